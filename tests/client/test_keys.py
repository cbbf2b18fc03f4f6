from math import pi, radians, tan

import pygame
import pytest

from airshot.game.command import ALT, FIRE
from pictures import EVERY_WEAPON, Duel


@pytest.fixture
def duel(gpu, screen):
    return Duel(gpu, screen)


def send(duel, kind, **fields):
    duel.keys.handle(pygame.Event(kind, **fields), duel.stage.director.turn_share)


def tap(duel, scancode):
    send(duel, pygame.KEYDOWN, scancode=scancode)
    send(duel, pygame.KEYUP, scancode=scancode)


def test_taps_shorter_than_a_frame_reach_the_server(duel):
    tap(duel, pygame.KSCAN_SPACE)
    send(duel, pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT)
    send(duel, pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT)
    duel.run(80)
    assert duel.me.seat.body.motion.feet[1] > 0.2
    assert len(duel.me.seat.body.arms.projectiles) == 1
    assert duel.me.controls.buttons == 0


@pytest.mark.parametrize(("early_ms", "dashes"), [(70, True), (140, False)])
def test_an_early_dash_is_kept_for_a_tenth_of_a_second(duel, early_ms, dashes):
    motion = duel.me.body.motion
    tap(duel, pygame.KSCAN_LSHIFT)
    duel.run(20)
    first = motion.dash_ends
    duel.run(motion.dash_ready - duel.me.view.now - early_ms)
    tap(duel, pygame.KSCAN_LSHIFT)
    duel.run(300)
    assert (motion.dash_ends > first) == dashes


def in_hand_after(duel, *choices):
    """A digit is its key, and any other number a turn of the wheel toward the player."""
    held = []
    for choice in choices:
        if isinstance(choice, str):
            tap(duel, getattr(pygame, f"KSCAN_{choice}"))
        else:
            send(duel, pygame.MOUSEWHEEL, y=-choice)
        duel.run(20)
        held.append(duel.me.body.arms.weapon.name)
    return " ".join(held)


def test_number_keys_and_the_wheel_choose_weapons(gpu, screen):
    duel = Duel(gpu, screen, weapons=EVERY_WEAPON)
    assert in_hand_after(duel, *"36789") == "laser sticky crossbow bubble knife"
    assert in_hand_after(duel, *"00010") == "syringe locator syringe rocket syringe"
    assert in_hand_after(duel, 1, 2, -1, -1) == "locator rifle rocket locator"


def test_a_weapon_keeps_its_key_when_others_are_barred(gpu, screen):
    duel = Duel(gpu, screen, ruleset="quirky")
    assert in_hand_after(duel, *"7162") == "crossbow crossbow sticky rifle"


def test_a_thrown_weapon_is_passed_over_until_it_is_back(duel):
    in_hand_after(duel, "8", "9")
    duel.press(duel.me, ALT)
    duel.run(20)
    duel.press(duel.me, 0)
    assert in_hand_after(duel, "9", 1, -1) == "bubble rocket bubble"
    duel.run(4000)
    assert in_hand_after(duel, 1) == "knife"


def test_a_trigger_fires_with_its_pressure_and_the_mouse_with_all(duel):
    def squeeze(share):
        axis = pygame.CONTROLLER_AXIS_TRIGGERRIGHT
        send(duel, pygame.CONTROLLERAXISMOTION, axis=axis, value=round(share * 32767))
        duel.run(50)
        return duel.me.seat.body.buttons, duel.me.controls.pressure

    assert squeeze(0.03)[0] == 0
    assert squeeze(0.54) == (FIRE, pytest.approx(0.5, abs=0.01))
    duel.press(duel.me, FIRE)
    assert squeeze(0.54) == (FIRE, 1)
    duel.press(duel.me, 0)
    assert squeeze(1) == (FIRE, 1)
    send(duel, pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    duel.run(50)
    assert duel.me.seat.body.buttons == 0


def test_the_scope_zooms_and_slows_the_mouse_alike(duel):
    assert duel.camera.zoom == pytest.approx(1 / tan(radians(50)))
    tap(duel, pygame.KSCAN_5)
    send(duel, pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT)
    duel.run(200)
    assert duel.camera.zoom == pytest.approx(1 / tan(radians(22.5)))
    send(duel, pygame.MOUSEMOTION, rel=(-100, 1_000_000))
    assert duel.me.controls.yaw == pytest.approx(
        radians(4.4) * tan(radians(22.5)) / tan(radians(50))
    )
    assert duel.me.controls.pitch == -pi / 2


def test_opening_a_menu_lets_go_of_every_key(duel):
    send(duel, pygame.KEYDOWN, scancode=pygame.KSCAN_W)
    duel.run(20)
    assert duel.me.controls.forward == 1
    duel.keys.release_all()
    duel.run(20)
    assert duel.me.controls.forward == 0
