"""The faults that other shooters have shipped, at up to 130 m/s and on walls 5 mm thin."""

from itertools import pairwise
from math import cos, hypot, radians, sin

import numpy as np
import pytest
from pytest import approx

from airshot.core.errors import InputError
from airshot.game.events import KILL
from airshot.game.scene import SLAY
from playground import EAST, FLOOR, Playground
from skirmish import Skirmish

SPEEDS = [10, 45, 130]
FAR_EXIT = "teleporter 200 0 -2 200.005 4 2 tp 1 0\n"


def surf(world, at, velocity, ms):
    """Plays it with no keys, under which nothing but gravity may add speed."""
    play = Playground(world + "\nvoid -4000", at=at, velocity=velocity)
    for _ in range(ms):
        before = hypot(*play.motion.velocity)
        assert hypot(*play.hold(1).motion.velocity) <= before + 0.024 + 1e-9
        assert play.body.probe.fits(play.feet)
    return play


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("piece", [0.005, 0.7, 9])
def test_seams_between_ramp_pieces_cost_nothing(speed, piece):
    count = min(round(speed * 0.5 / piece) + 4, 600)
    ends = [-9, *(number * piece for number in range(count)), 900]
    ramp = "".join(f"wedge 0 0 0 0 {z:.4f} 40 60 {end:.4f}\n" for z, end in pairwise(ends))
    play = surf(ramp, (30, 45.61, -0.5), (0, 0, speed), 500)
    assert play.motion.velocity[2] == speed and play.motion.surfing


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("climb", [-40, -4, 0, 4, 40])
@pytest.mark.parametrize("backed", [False, True])
def test_a_seam_across_the_slope_costs_nothing(speed, climb, backed):
    pieces = ""
    for n in range(280):
        x, y = n / 4, n * 3 / 8
        pieces += f"wedge 0 0 {x} {y} -9 {x + 0.25} {y + 0.375} 900\n"
        pieces += f"box {x + 0.25} {y} -9 99 {y + 0.375} 900\n" * backed
    start = (30, 45.61, 0), (climb * 2 / 3, climb, speed), 700
    whole, pieced = surf("wedge 0 0 0 0 -9 70 105 900", *start), surf(pieces, *start)
    assert pieced.motion.velocity == approx(whole.motion.velocity, abs=0.02)


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize(("lip", "kept"), [(0.0005, 1), (0.003, 1), (0.04, 1), (0.3, 0)])
def test_ramp_pieces_a_little_out_of_line_cost_nothing(speed, lip, kept):
    pieces = [f"wedge 0 0 0 {n * lip} {n / 2} 40 {60 + n * lip} {n / 2 + 0.5}" for n in range(140)]
    world = "\n".join(["wedge 0 0 0 0 -9 40 60 0", *pieces])
    assert surf(world, (30, 45.61, -1), (0, 0, speed), 500).motion.velocity[2] == speed * kept


def prism(corners, digits):
    """A cut from one triangle to the next, with its planes rounded as a map file has them."""
    points = np.array(corners)
    low, high, planes = points.min(axis=0).round(3), points.max(axis=0).round(3), []
    for a, b, c in points[[[0, 1, 2], [3, 4, 5], [0, 1, 3]]]:
        normal = np.cross(b - a, c - a)
        normal *= np.sign(normal @ (a - points.mean(axis=0)))
        plane = np.array([*normal * (high - low), normal @ (a - low)])
        planes += list((plane / abs(plane[:3]).max()).round(digits))
    return f"cut 0 3 {' '.join(map(str, [*planes, *low, *high]))}\n"


@pytest.mark.parametrize("speed", [30, 130])
@pytest.mark.parametrize("digits", [3, 4, 7])
def test_a_curved_ramp_of_rounded_cuts_keeps_a_surfers_speed(speed, digits):
    section = (60, 0), (80, 30), (80, 0)
    ribs = [[(r * cos(n / 20), y, r * sin(n / 20)) for r, y in section] for n in range(-1, 16)]
    bowl = "".join(prism(one + other, digits) for one, other in pairwise(ribs))
    play = surf(bowl, (68, 12.8, 0), (0, 0, speed), 40_000 // speed)
    assert play.feet[2] > 35 and hypot(*play.motion.velocity) > 0.95 * speed


@pytest.mark.parametrize(("lip", "passes"), [(0.004, True), (0.2, False)])
def test_a_runner_crosses_a_floor_piece_that_stands_a_little_proud(lip, passes):
    play = Playground(FLOOR + f"cut 0 1 -30 1 0 0 2 -1 -5 32 {lip} 5")
    assert (play.hold(900, forward=1, yaw=EAST).feet[0] > 7) == passes


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("other", ["box 27.995 0 -9 28 90 900", "wedge 0 1 16 27 -9 40 63 900"])
def test_a_ramp_that_meets_a_wall_or_a_ramp_keeps_the_speed_along_both(speed, other):
    play = surf(f"wedge 0 0 0 0 -9 40 60 900\n{other}", (29.5, 46.5, 0), (0, 0, speed), 2000)
    assert play.motion.velocity == approx((0, 0, speed), abs=0.03)


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("turn", [2, 10])
def test_a_bend_in_a_ramp_keeps_the_speed_along_it(speed, turn):
    # The second piece leans into the surfer's way.
    normal = (-3 * cos(radians(turn)), 2, -3 * sin(radians(turn)))
    plane = f"{normal[0] * 80} {normal[1] * 120} {normal[2] * 200} {normal[0] * 70 + 2 * 105}"
    world = f"wedge 0 0 0 0 -9 40 60 0\ncut 0 1 {plane} -40 -60 0 40 60 200"
    play = surf(world, (30, 45.61, -2), (0, 0, speed), 500)
    assert play.feet[2] > 1 and play.speed > speed * cos(radians(turn)) * 0.99


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("angle", [0, 30, 80])
@pytest.mark.parametrize("material", ["box", "glass", "clip", "breakableglass", "woodencrate"])
def test_nothing_passes_a_wall_5_mm_thin(speed, angle, material):
    velocity = (speed * cos(radians(angle)), 0, speed * sin(radians(angle)))
    play = surf(f"{material} 0.7 -99 -99 0.705 99 99", (0, 0, 0), velocity, 300)
    assert (play.feet[0], play.motion.velocity[2]) == approx((0.299, velocity[2]), abs=1e-4)


@pytest.mark.parametrize("speed", SPEEDS)
def test_nothing_falls_through_a_floor_5_mm_thin(speed):
    assert surf("box -9 -0.005 -9 9 0 9", (0, 2, 0), (0, -speed, 0), 300).motion.grounded


@pytest.mark.parametrize("speed", [0, *SPEEDS])
def test_jump_height_and_strafe_gain_are_the_same_at_every_rate(speed):
    ends = set()
    for command_ms in (1, 2, 4, 8):
        play = Playground(at=(-250, 0, 0), velocity=(speed, 0, 0))
        for turn in range(100):
            play.hold(8, side=1, yaw=EAST - turn * 0.1, buttons="jump", command_ms=command_ms)
        ends.add((play.feet, play.motion.velocity))
    assert len(ends) == 1 and play.speed > speed


@pytest.mark.parametrize("size", [0.6, 1, 2])
@pytest.mark.parametrize("face", range(6))
@pytest.mark.parametrize("speed", SPEEDS)
def test_a_teleport_leaves_nobody_in_the_floor(size, face, speed):
    way_in = "teleporter 1 0 -2 1.005 4 2\n"
    world = FLOOR + way_in + f"teleporter 99 0 -1 101 2 1 tp 1 {face}"
    play = Playground(world, at=(0, 0.1, 0), velocity=(speed, 0, 0), size=size)
    for _ in range(80):
        assert play.hold(1).body.probe.fits(play.feet)
    assert (play.feet[0] > 50) == (face != 3)  # under the floor there is no room


@pytest.mark.parametrize("size", [0.6, 1, 2])
def test_a_spawn_leaves_nobody_in_the_floor_or_a_ceiling(size):
    world = FLOOR + "box -5 2 -5 5 3 5\nspawn any 20 -0.4 0\nspawn any 40 0 0\nbox 40.5 0 -1 41 9 1"
    play = Skirmish((60, 0, 0), world=world, size=size)
    (body,), spots = play.bodies, set()
    for _ in range(60):
        play.match.respawn(play.seats[0])
        assert body.probe.fits(body.motion.feet)
        spots.add(round(body.motion.feet[0] / 20))
    assert spots == ({1, 2} if size == 2 else {0, 1, 2})


def test_a_map_with_no_room_for_a_size_is_refused():
    world = FLOOR + "box -999 2 -999 999 30 999"
    with pytest.raises(InputError, match="no spawn has room"):
        Skirmish((0, 0, 0), world=world, size=2)


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("offset", [0, 0.03, 0.07, 0.11])
@pytest.mark.parametrize("lava_first", [True, False])
def test_thin_volumes_fire_in_the_order_met(speed, offset, lava_first):
    lava = 1 if lava_first else 1.04
    world = FLOOR + f"lava {lava} 0 -2 {lava + 0.005} 4 2\nteleporter 1.025 0 -2 1.03 4 2\n"
    play = Playground(world + FAR_EXIT, at=(offset, 1, 0), velocity=(speed, 0, 0))
    play.until(lambda: play.scene.hits or play.feet[0] > 100)
    assert [hit.act for hit in play.scene.hits] == [SLAY] * lava_first


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("command_ms", [1, 8])
def test_a_thin_sheet_of_acid_stings(speed, command_ms):
    play = Playground(FLOOR + "acid 1 0 -2 1.005 4 2", at=(0, 1, 0), velocity=(speed, 0, 0))
    assert 10 < play.hold(200, command_ms=command_ms).damage_to(play.body) < 11


def test_a_fall_at_130_through_a_thin_kill_zone_is_one_death():
    play = Skirmish((0, 9, 0), world=FLOOR + "liquidvoid -5 5 -5 5 5.005 5")
    play.bodies[0].motion.push((0.0, -130.0, 0.0))
    assert len(play.hold(200).heard(KILL)) == 1
