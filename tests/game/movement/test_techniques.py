"""What a dash, a jump and a side key can be made to do."""

from math import asin, atan2, degrees, radians, sin, sqrt

import pytest
from pytest import approx

from airshot.core.vec import length
from airshot.game.movement import motion as moves
from airshot.game.movement.dash import charges
from playground import EAST, FLOOR, WEST, Playground

SKY = (0, 4000, 0)
RUN = {"forward": 1, "yaw": EAST}
WALL = FLOOR + "box 3 0 -50 4 50 50\n"
RAMP = "wedge 0 0 0 0 -900 400 600 900\n"  # 56 degrees, climbing toward +x


def in_hand(play):
    return charges(play.scene.physics, play.motion)


def runner(world=FLOOR, speed=9.5, **keys):
    return Playground(world, velocity=(speed, 0, 0), **keys)


@pytest.mark.parametrize(
    "presses",
    [
        [(1, "jump+dash")],
        [(60, "dash"), (1, "jump")],
        [(1, "jump"), (95, ""), (1, "dash")],
    ],
)
def test_a_dash_jump_keeps_the_burst_and_the_charge(presses):
    play = runner()
    for ms, buttons in presses:
        play.hold(ms, buttons=buttons, **RUN)
    assert play.motion.velocity == approx((24, 7.67, 0), abs=0.03)
    assert (play.tricks, play.motion.dashing, in_hand(play)) == ([moves.DASH_JUMP], False, 2)


def test_a_dash_long_after_a_jump_is_an_air_dash():
    play = runner().hold(1, buttons="jump", **RUN).hold(110, **RUN).hold(1, buttons="dash", **RUN)
    assert (play.tricks, play.motion.dashing, in_hand(play)) == ([], True, 1)


@pytest.mark.parametrize(("late_ms", "tricks"), [(90, [moves.DASH_JUMP]), (110, [])])
def test_a_dash_off_a_ledge_can_still_be_jumped(late_ms, tricks):
    play = runner("box -5 -1 -5 1 0 5\nvoid -99")
    play.until(lambda: not play.motion.grounded, buttons="dash", **RUN)
    assert play.hold(late_ms, **RUN).hold(1, buttons="jump", **RUN).tricks == tricks


def test_a_straight_down_super_dash_from_a_run():
    play = runner().hold(1, pitch=-90, buttons="jump+dash", **RUN)
    x, y, _ = play.motion.velocity
    assert (length(play.motion.velocity), y, x) == approx((14.5, 13.05, 6.3), rel=0.01)
    assert (play.tricks, in_hand(play)) == ([moves.SUPER_DASH], 1)


@pytest.mark.parametrize(
    ("pitch", "before", "after"), [(-14.6, 20, 25), (-30, 0, 11), (-30, 34, 36)]
)
def test_a_super_dash_leaves_at(pitch, before, after):
    play = runner(speed=before).hold(1, pitch=pitch, buttons="jump+dash", **RUN)
    assert length(play.motion.velocity) == approx(after, rel=0.01)
    assert play.motion.velocity[1] == approx(after * 0.9 * sin(radians(-pitch)), rel=0.01)


def test_a_shallower_aim_is_a_dash_jump():
    assert runner().hold(1, pitch=-14.4, buttons="jump+dash", **RUN).tricks == [moves.DASH_JUMP]


def test_a_dive_from_the_air_with_jump_held_is_a_super_dash():
    play = Playground(at=(0, 1, 0), velocity=(15, 0, 0))
    play.until(lambda: play.tricks, pitch=-45, buttons="jump+dash", **RUN)
    assert (play.tricks, length(play.motion.velocity)) == ([moves.SUPER_DASH], approx(20, rel=0.01))


def test_a_dive_with_no_jump_slides_until_running_speed_or_a_jump():
    play = runner(speed=20).hold(121, pitch=-20, buttons="dash", **RUN)
    speed = play.speed
    assert play.hold(500).speed == approx(speed * 2.71828 ** (-7 * 0.08 * 0.5), rel=0.01)
    play.until(lambda: not play.motion.sliding)
    assert play.speed == approx(9.5, rel=0.02)
    play = runner(speed=20).hold(121, pitch=-20, buttons="dash", **RUN).hold(1, buttons="jump")
    assert not play.motion.sliding


@pytest.mark.parametrize(("off", "bounces"), [(0, True), (44, True), (46, False)])
def test_a_dash_bounces_off_a_wall_that_it_meets_head_on(off, bounces):
    play = Playground(WALL, at=(1.5, 9, 0)).hold(121, yaw=EAST + off, buttons="dash")
    assert play.tricks == [moves.WALL_BOUNCE] * bounces
    if bounces:
        x, _, z = play.motion.velocity
        assert (play.speed, degrees(atan2(-z, -x))) == approx((16, off), abs=0.01)


def test_a_dash_bounces_twice_at_most():
    shaft = FLOOR + "box 0.6 0 -5 2 50 5\nbox -2 0 -5 -0.6 50 5"
    play = Playground(shaft, at=(0, 9, 0)).hold(121, yaw=EAST, buttons="dash")
    assert play.tricks == [moves.WALL_BOUNCE] * 2


def test_a_wall_bounce_brings_back_one_rested_charge():
    play = Playground("box 40 0 -5 41 4000 5\n" + FLOOR, at=(37.7, 3000, 0))
    play.hold(721, yaw=WEST, buttons="dash").hold(700)
    play.motion.feet, play.motion.spent_dashes[1] = (39.0, 3000.0, 0.0), 0
    assert in_hand(play) == 0
    play.motion.spent_dashes.pop()
    assert in_hand(play.hold(100, yaw=EAST, buttons="dash")) == 1


def test_an_early_dash_press_waits_briefly():
    for early_ms, dashes in ((90, True), (110, False)):
        play = Playground(at=SKY).hold(1, buttons="dash").hold(719 - early_ms)
        assert play.hold(1, buttons="dash").hold(150).motion.dashing == dashes


@pytest.mark.parametrize(("fall", "rise"), [(7, 7.67), (15, 11.335), (60, 15.67)])
@pytest.mark.parametrize("taps", [False, True])
def test_a_landing_bounce(fall, rise, taps):
    play = Playground(at=(0, 0.07, 0), velocity=(0, -fall, 0)).hold(1, buttons="jump")
    play.until(lambda: play.motion.velocity[1] > 0, buttons="" if taps else "jump")
    assert play.motion.velocity[1] == approx(rise, rel=0.01)


def strafe_perfectly(play, ms):
    """Turns so that each step's whole push just fits under the side key's cap."""
    physics = play.scene.physics
    for _ in range(ms):
        x, _, z = play.motion.velocity
        boost = physics.strafe_boost * min((play.speed - 12.65) / 3.15, 1)
        lean = asin((2.53 - 22 * 1.15 * (1 + boost) * 2.53 / 1000) / play.speed)
        play.hold(1, side=1, yaw=degrees(atan2(-x, -z) + lean))
    return play.speed


@pytest.mark.parametrize(("keys", "speeds"), [({}, (47, 88)), ({"surf": 1}, (56, 123))])
def test_perfect_strafing_from_15(keys, speeds):
    play = Playground(at=SKY, velocity=(0, 0, -15), **keys)
    assert (strafe_perfectly(play, 5000), strafe_perfectly(play, 10_000)) == approx(
        speeds, rel=0.03
    )


def test_perfect_strafing_without_the_high_speed_terms():
    play = Playground(at=SKY, velocity=(0, 0, -15))
    play.scene.physics.strafe_carry = play.scene.physics.strafe_boost = 0.0
    speeds = strafe_perfectly(play, 5000), strafe_perfectly(play, 10_000)
    assert speeds == approx((41, 71), rel=0.05)


def test_at_speed_a_side_key_turns_half_as_hard_again_for_no_more_speed():
    play = Playground(at=SKY, velocity=(0, 0, -30)).hold(1, side=1)
    push = 22 * 1.15 * 1.1 * 2.53 / 1000
    assert play.motion.velocity[0] == approx(1.5 * push, rel=0.001)
    assert play.speed == approx(sqrt(30**2 + push**2), abs=2e-5)


def on_the_ramp(**keys):
    play = Playground(RAMP, at=(300, 450.61, 0), velocity=(0, 0, 30), **keys)
    play.until(lambda: play.motion.surfing)
    return play


def test_surfing_returns_half_of_gravity():
    play = on_the_ramp()
    before = sqrt(length(play.motion.velocity) ** 2 - 30**2)
    gained = sqrt(length(play.hold(1000).motion.velocity) ** 2 - 30**2) - before
    assert gained == approx(12 * sin(atan2(3, 2)), rel=0.01)


def test_holding_into_a_ramp_holds_a_surfer_up():
    play = on_the_ramp(surf=1).hold(3000, side=1, yaw=180).hold(0)
    assert play.feet[1] < 410  # the wrong key
    play = on_the_ramp(surf=1).hold(3000, side=-1, yaw=180)
    assert play.feet[1] > 450 and play.motion.velocity[2] > 29


def test_surf_physics_grips_the_air_twice_as_well_near_a_ramp():
    def turn(play):
        before = play.motion.velocity[0]
        return before - play.hold(1, side=1, yaw=180).motion.velocity[0]

    assert turn(on_the_ramp(surf=1)) == approx(2 * turn(on_the_ramp()), rel=0.05)
    play = on_the_ramp(surf=1)
    play.motion.push((-8.0, 5.0, 0.0))
    assert play.hold(2).motion.ramp != (0, 0, 0) and play.hold(3).motion.ramp == (0, 0, 0)


@pytest.mark.parametrize(("shape", "top"), [("1 -1 0 1 0.2", 0.4), ("1 -1 0.2 0 0", 0)])
def test_a_cut_box_is_stepped_up_by_its_upright_side_only(shape, top):
    box = "2 0 -20 42 0.4 20" if top else "2 0 -20 3 0.4 20"
    play = runner(FLOOR + f"cut 0 {shape} {box}").hold(2500, **RUN)
    assert (play.feet[1], play.speed) == approx((top, 9.5 if top else 0), abs=0.002)


def test_the_extra_jumps_are_off_by_default():
    play = Playground(WALL, at=(2, 9, 0), velocity=(9, 0, 0)).hold(100).hold(1, buttons="jump")
    assert play.tricks == [] and play.motion.velocity[1] < 0


def test_a_double_jump_comes_once_for_each_flight():
    play = Playground(doublejump=1)
    for _ in range(2):
        for _ in range(3):
            play.hold(1, buttons="jump").hold(319)
        play.until(lambda: play.motion.grounded)
    assert play.tricks == [moves.DOUBLE_JUMP] * 2
    assert max(y for _, y, _ in play.path) == approx(2.44, rel=0.01)


@pytest.mark.parametrize("height", [0.3, 1, 40])
@pytest.mark.parametrize("speed", [0, 130])
@pytest.mark.parametrize("early_ms", [2, 30, 70, 99])
def test_a_tap_just_before_landing_never_spends_the_double_jump(height, speed, early_ms):
    start = {"at": (-200, height, 0), "velocity": (speed, 0, 0), "doublejump": 1}
    falling = Playground(**start)
    fall_ms = falling.until(lambda: falling.motion.grounded)
    play = Playground(**start).hold(fall_ms - early_ms).hold(1, buttons="jump").hold(early_ms + 50)
    assert moves.DOUBLE_JUMP not in play.tricks
    assert play.motion.velocity[1] > 6 and play.speed == speed


def test_holding_jump_spends_no_double_jump():
    assert Playground(doublejump=1).hold(3000, buttons="jump").tricks == []


@pytest.mark.parametrize("late_ms", [-80, 1, 120])
def test_a_wall_jump_mirrors_the_velocity(late_ms):
    play = Playground(WALL, at=(0.6, 20, 0), velocity=(20, 0, 7), walljump=1, doublejump=1)
    play.hold(100 + late_ms).hold(1, buttons="jump")
    play.until(lambda: play.tricks)
    assert play.tricks == [moves.WALL_JUMP]
    assert play.motion.velocity == approx((-20, 7.67, 7), abs=0.06)


def test_wall_jumps_climb_a_shaft():
    play = Playground(WALL + "box -1 0 -50 0 50 50", at=(1.5, 1, 0), velocity=(9, 0, 0), walljump=1)
    for _ in range(10):
        play.until(lambda: play.motion.wall_until > 0)
        play.hold(1, buttons="jump").hold(1)
    assert play.tricks == [moves.WALL_JUMP] * 10 and play.feet[1] > 10


HILL = "wedge 0 0 -50 -30 -50 50 30 50\n"  # 31 degrees, climbing toward +x


@pytest.mark.parametrize("height", [0, 0.5])
@pytest.mark.parametrize("late_ms", [1, 60, 115])
@pytest.mark.parametrize(
    ("pitch", "trick"), [(0, moves.DASH_JUMP), (-30, moves.SUPER_DASH), (-90, moves.SUPER_DASH)]
)
def test_a_dash_up_a_hill_is_on_the_floor_and_keeps_its_heading(height, late_ms, pitch, trick):
    play = Playground(HILL, at=(0, 0.241 + height, 0))
    keys = {"forward": 1, "yaw": EAST + 30, "pitch": pitch}
    play.hold(late_ms, buttons="dash", **keys).until(lambda: play.tricks, buttons="jump", **keys)
    x, _, z = play.motion.velocity
    assert (play.tricks, degrees(atan2(-z, x))) == ([trick], approx(30, abs=0.01))


def test_a_dive_along_the_floor_is_not_thrown_back_by_a_steep_face():
    play = Playground(FLOOR + "wedge 0 0 1 0 -9 3 4 9").hold(121, buttons="dash", pitch=-60, **RUN)
    assert play.feet[0] > 1 and play.feet[1] > 1
