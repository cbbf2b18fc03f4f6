from math import pi, radians, tan

import pygame
import pytest

from pictures import Duel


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


def test_number_keys_and_the_wheel_choose_weapons(duel):
    held = []
    for choose in (
        lambda: tap(duel, pygame.KSCAN_3),
        lambda: tap(duel, pygame.KSCAN_9),
        lambda: send(duel, pygame.MOUSEWHEEL, y=-1),
        lambda: [send(duel, pygame.MOUSEWHEEL, y=-1) for _ in range(2)],
        lambda: send(duel, pygame.MOUSEWHEEL, y=1),
    ):
        choose()
        duel.run(20)
        held.append(duel.me.body.arms.weapon.name)
    assert held == ["laser", "laser", "shotgun", "rocket", "sniper"]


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
