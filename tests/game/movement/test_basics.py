from math import atan2, degrees, sqrt

import pytest
from pytest import approx

from airshot.core.vec import length
from airshot.game.movement.dash import charges
from airshot.game.movement.step import step
from airshot.game.weapons.arsenal import FELL, HAZARD
from airshot.world.hull import Hull
from airshot.world.probe import Probe
from playground import EAST, FLOOR, Playground

SKY = (0, 2000, 0)


def test_full_speed_comes_in_83_ms():
    play = Playground()
    assert play.until(lambda: play.speed >= 9.4999, forward=1) == approx(83, rel=0.02)


def test_stopping_from_a_run_takes_1_21_m():
    play = Playground(velocity=(9.5, 0, 0)).hold(1000)
    assert (play.feet[0], play.speed) == (approx(1.21, rel=0.02), 0)


def test_a_diagonal_is_no_faster():
    assert Playground().hold(500, forward=1, side=1).speed == approx(9.5)


def test_a_standing_jump_is_1_22_m_high():
    play = Playground().hold(1, buttons="jump").hold(1000)
    assert max(y for _, y, _ in play.path) == approx(1.22, rel=0.01)


def test_a_running_jump_is_6_m_long():
    play = Playground(velocity=(9.5, 0, 0)).hold(1, forward=1, yaw=EAST, buttons="jump")
    play.until(lambda: play.motion.grounded, forward=1, yaw=EAST)
    assert play.feet[0] == approx(6.0, rel=0.01)


def test_hopping_loses_no_speed():
    assert Playground(velocity=(20, 0, 0)).hold(3000, buttons="jump").speed == 20


@pytest.mark.parametrize(("early_ms", "jumps"), [(80, True), (130, False)])
def test_a_tap_just_before_landing_jumps(early_ms, jumps):
    falling = Playground(at=(0, 1, 0))
    fall_ms = falling.until(lambda: falling.motion.grounded)
    play = Playground(at=(0, 1, 0)).hold(fall_ms - early_ms).hold(1, buttons="jump").hold(200)
    assert (play.feet[1] > 0.3) == jumps


def test_a_side_key_gains_speed_in_the_air():
    play = Playground(at=SKY, velocity=(0, 0, -5))
    push = 22 * 1.15 * 2.53 / 1000
    for _ in range(400):
        x, _, z = play.motion.velocity
        lean = degrees(atan2(2.53 - push, sqrt(play.speed**2 - (2.53 - push) ** 2)))
        play.hold(1, side=1, yaw=degrees(atan2(-x, -z)) + lean)
    assert play.speed == approx(sqrt(5**2 + 400 * push * (2 * 2.53 - push)), rel=0.002)


def test_over_turning_brakes_at_35_percent():
    play = Playground(at=SKY, velocity=(-10, 0, 0)).hold(1, side=1)
    assert 10 - play.speed == approx(0.35 * 22 * 1.15 * 2.53 / 1000)


@pytest.mark.parametrize(("speed", "rate"), [(8, 3.6), (30, 34.2 / 30)])
def test_forward_alone_turns_the_heading_and_keeps_the_speed(speed, rate):
    play = Playground(at=SKY, velocity=(0, 0, -speed)).hold(10, forward=1, yaw=-30)
    x, _, z = play.motion.velocity
    assert (play.speed, atan2(x, -z)) == (approx(speed), approx(rate * 0.5 * 0.01, rel=0.03))


@pytest.mark.parametrize(("height", "climbs"), [(0.3, True), (0.55, True), (0.57, False)])
@pytest.mark.parametrize("start", [0, 2.598])
def test_a_stair_is_climbed_at_full_speed_and_from_rest(height, climbs, start):
    play = Playground(FLOOR + f"box 3 0 -5 30 {height} 5", at=(start, 0, 0))
    play.hold(600, forward=1, yaw=EAST)
    assert play.feet[1] == approx(height if climbs else 0, abs=0.002)
    assert play.speed == approx(9.5 if climbs else 0)


def test_a_runner_stays_on_stairs_going_down():
    play = Playground(FLOOR + "group stairs 0 1 0 0 -2 6 3 2", at=(0, 3, 0))
    for _ in range(1000):
        assert play.hold(1, forward=1, yaw=EAST).motion.grounded
    assert play.feet[1] == approx(0, abs=0.002)


def test_a_slope_of_45_degrees_is_a_floor():
    play = Playground(FLOOR + "wedge 0 0 2 0 -5 22 20 5").hold(1000, forward=1, yaw=EAST)
    assert play.motion.grounded
    assert play.speed == approx(9.5)
    assert play.feet[1] == approx(play.feet[0] + 0.4 - 2, abs=0.003)
    rested = play.hold(1000).feet
    assert play.hold(500).feet == approx(rested)


def test_running_at_a_steep_face_never_lifts():
    play = Playground(FLOOR + "wedge 0 0 2 0 -50 6 5 50").hold(500, forward=1, yaw=EAST)
    for _ in range(500):
        assert play.hold(1, forward=1, yaw=-60).motion.grounded
    assert max(y for _, y, _ in play.path) < 0.002
    assert play.speed > 4


def test_a_seam_between_two_steep_pieces_costs_no_speed():
    pieces = "".join(f"wedge 0 0 0 0 {z} 40 60.1 {z + 3.3:.1f}\n" for z in (0, 3.3, 6.6, 9.9))
    play = Playground(pieces, at=(30, 45.8, 1), velocity=(0, 0, 20)).hold(550)
    assert play.motion.velocity[2] == approx(20)
    assert play.motion.velocity[0] < -3


def test_a_wall_5_mm_thin_stops_130_m_a_second():
    play = Playground(FLOOR + "box 9 0 -5 9.005 50 5", at=(0, 9, 0), velocity=(130, 0, 0))
    assert play.hold(200).feet[0] == approx(8.599, abs=1e-4)


LADDER = FLOOR + "box 2 0 -5 30 6 5\nladder 1.4 0 -1 2 7 1"


def test_a_ladder_is_climbed_hung_on_and_left_at_the_top():
    play = Playground(LADDER).hold(600, forward=1, yaw=EAST)
    assert play.motion.velocity[1] == approx(6.75)
    height = play.feet[1]
    assert play.hold(300, yaw=EAST).feet[1] == height
    assert play.hold(10, forward=1, yaw=EAST, pitch=-40).motion.velocity[1] == approx(-6.75)
    play.hold(1500, forward=1, yaw=EAST)
    assert (play.feet[1], play.motion.grounded) == (approx(6, abs=0.002), True)


def test_a_jump_leaves_a_ladder_backward():
    play = Playground(LADDER).hold(600, forward=1, yaw=EAST).hold(1, yaw=EAST, buttons="jump")
    assert play.motion.velocity == approx((-4, 0.7 * 7.67, 0), abs=0.03)
    assert play.hold(500, yaw=EAST).feet[0] < 0


@pytest.mark.parametrize(("before", "after"), [(0, 11.2), (10, 17.7), (25, 27.5), (40, 32)])
def test_an_air_dash_leaves_at(before, after):
    play = Playground(at=SKY, velocity=(0, 0, -before)).hold(1, buttons="dash").hold(119)
    assert play.speed == approx(max(24, after), rel=0.005)
    assert play.feet[1] == SKY[1]
    assert play.hold(1).speed == approx(after, rel=0.005)


@pytest.mark.parametrize(("before", "after"), [(0, 11), (20, 21)])
def test_a_floor_dash_leaves_at(before, after):
    play = Playground(velocity=(0, 0, -before)).hold(121, buttons="dash")
    assert play.speed == approx(after, rel=0.01)


@pytest.mark.parametrize(("pitch", "rise"), [(30, 0.25), (-30, -0.45)])
def test_a_dash_follows_the_keys_and_a_share_of_the_aim(pitch, rise):
    play = Playground(at=SKY).hold(50, side=1, pitch=pitch, buttons="dash")
    assert play.motion.velocity == approx((24 * sqrt(1 - rise**2), 24 * rise, 0), abs=1e-3)


def dash_starts(play, ms, buttons="dash"):
    starts = []
    for now in range(ms):
        before = play.motion.dashing
        if play.hold(1, buttons=buttons).motion.dashing and not before:
            starts.append(now)
    return starts


def test_charges_come_back_only_on_a_floor():
    assert dash_starts(Playground(at=SKY), 4000) == [0, 720]
    assert dash_starts(Playground(), 2500) == [0, 720, 1440, 2160]


def test_a_hop_refills_only_one_charge():
    play = Playground(at=(0, 60, 0)).hold(900, buttons="dash").hold(4000, buttons="jump")
    assert charges(play.scene.physics, play.motion) == 1
    assert charges(play.scene.physics, play.hold(1000).motion) == 2


def test_a_dash_turns_up_a_steep_slope_at_full_speed():
    play = Playground(FLOOR + "wedge 0 0 1 0 -5 6 10 5").hold(100, yaw=EAST, buttons="dash")
    assert length(play.motion.velocity) == approx(24)
    assert play.motion.velocity[1] > 20


def test_the_grapple_pulls_at_38_with_half_gravity_up_to_24():
    play = Playground(FLOOR + "box -9 44 -9 9 45 9").hold(500, pitch=90, buttons="grapple")
    assert play.motion.velocity[1] == approx((38 - 12) * 0.5, rel=0.01)
    assert play.hold(1000, pitch=90, buttons="grapple").motion.velocity[1] == approx(24, rel=0.01)
    play.until(lambda: not play.motion.hooked, pitch=90, buttons="grapple")
    assert 44 - (play.feet[1] + 1) == approx(1.2, abs=0.05)


def test_the_grapple_catches_once_a_press_and_then_cools_down():
    play = Playground(FLOOR + "box -9 4 -9 9 5 9").hold(3000, pitch=90, buttons="grapple")
    assert not play.motion.hooked
    assert play.hold(1).hold(1, pitch=90, buttons="grapple").motion.hooked
    assert play.hold(1).until(lambda: play.motion.hooked, pitch=90, buttons="grapple") == 1000


@pytest.mark.parametrize(
    "roof", ["box -9 47 -9 9 48 9", "nograpple -9 9 -9 9 10 9", "clip -9 9 -9 9 10 9"]
)
def test_the_grapple_finds_no_hold(roof):
    play = Playground(f"{FLOOR}{roof}\nbox -9 47 -9 9 48 9")
    assert not play.hold(10, pitch=90, buttons="grapple").motion.hooked


@pytest.mark.parametrize(
    ("world", "cause"),
    [("box 9 0 9 10 1 10\nvoid -5", FELL), (FLOOR + "lava -1 1 -1 1 1.005 1", HAZARD)],
)
def test_the_void_and_lava_kill(world, cause):
    play = Playground(world, at=(0, 5, 0), velocity=(0, -130, 0)).hold(100)
    assert [(hit.attacker, hit.weapon) for hit in play.scene.hits] == [(None, cause)]


def test_keys_scale_and_switch_off_moves():
    play = Playground(speed=2, dash=0, grapple=0)
    play.hold(1000, forward=1, pitch=-30, buttons="dash+grapple")
    assert (play.speed, play.motion.hooked) == (approx(19), False)


def test_a_frozen_body_only_falls():
    play = Playground(at=(0, 2, 0), velocity=(5, 5, 5))
    play.body.frozen = True
    play.hold(1000, forward=1, buttons="jump+dash+fire")
    assert (play.feet, play.scene.events) == (approx((0, 0, 0), abs=0.002), [])


@pytest.mark.parametrize("command_ms", [1, 8])
def test_no_current_carries_a_frozen_body_off(command_ms):
    play = Playground(FLOOR + "whiterapids -9 0 -9 9 3 9")
    play.body.frozen = True
    assert play.hold(1000, command_ms=command_ms).feet == approx((0, 0, 0), abs=0.002)


def test_the_hull_and_the_step_length_are_arguments():
    play = Playground(FLOOR + "box 2 1 -5 4 9 5")
    play.hold(1, forward=1, yaw=EAST)
    scene, small = play.scene, Probe(play.scene.level, Hull(0.2, 0.9))
    keys = scene.no_input
    keys.steer_by(1, 0, -1.5707963, 0)
    for now in range(0, 1300, 13):
        step(scene.physics, small, play.motion, keys, now, 13)
    assert play.feet[0] == approx(12, abs=0.3)
