"""QuakeWorld's figures, as `airshot trial` prints them. Lengths here are Quake's units."""

from collections import namedtuple
from math import asin, atan2, degrees, hypot, sqrt

import pytest
from pytest import approx

from airshot.cli.arguments import parser
from airshot.cli.trial import trial

Step = namedtuple("Step", "ms x y z vx vy vz ground alive")
Step.speed = property(lambda step: hypot(step.vx, step.vz))
EAST = -90


def block(kind, *corners):
    return f"{kind} {' '.join(str(each / 32) for each in corners)}\n"


def pool(liquid, *corners):
    return f"entity pool liquid={liquid} box={','.join(str(each / 32) for each in corners)}\n"


def row(steps, forward=0, side=0, yaw=EAST, pitch=0, buttons=""):
    return f"{13 * steps},{forward},{side},{yaw},{pitch},{buttons}\n"


FLOOR = block("box", -9600, -32, -9600, 9600, 0, 9600)
WALL = block("box", 200, 0, -3200, 232, 3200, 3200)


@pytest.fixture
def run(tmp_path, capsys):
    def run(*rows, world=FLOOR, at=(0, 0, 0), velocity=(0, 0, 0), **keys):
        (tmp_path / "yard.qmap").write_text(f"version 13\n{world}spawn any 0 0 0\n")
        (tmp_path / "keys.csv").write_text("ms,forward,side,yaw,pitch,buttons\n" + "".join(rows))
        words = ["trial", "--map", str(tmp_path / "yard.qmap"), str(tmp_path / "keys.csv")]
        for name, vector in (("at", at), ("velocity", velocity)):
            words.append(f"--{name}={','.join(str(each / 32) for each in vector)}")
        for key, value in ({"physics": "quake"} | keys).items():
            words += ["--set", f"{key}={value}"]
        assert trial(parser().parse_args(words)) == 0
        lines = [map(float, line.split(",")) for line in capsys.readouterr().out.split()[1:]]
        return [
            Step(ms, *[32 * each for each in state], on, alive) for ms, *state, on, alive in lines
        ]

    return run


def top(path):
    return max(step.y for step in path) - 1 / 32  # a body rests this far above the floor


def test_a_row_a_step_of_13_ms(run):
    assert [step.ms for step in run("30,0,0,0,0,\n", row(1))] == [13, 26, 30, 43]


def test_running_reaches_320(run):
    path = run(row(77, forward=1))
    # 41.6 a step, less friction as if at 100.
    assert [step.speed for step in path[:3]] == approx([41.6, 78.0, 114.4], abs=0.001)
    assert path[8].speed < 319 and path[9].speed == path[-1].speed == approx(320)


@pytest.mark.parametrize(("forward", "side", "speed"), [(1, 1, 320), (-1, 0, 320), (0.5, 0, 160)])
def test_no_keys_run_faster(run, forward, side, speed):
    assert run(row(77, forward, side))[-1].speed == approx(speed, rel=0.01)


def test_stopping_takes_half_a_second_and_64_units(run):
    path = run(row(77), velocity=(320, 0, 0))
    assert path[0].speed == approx(320 * (1 - 4 * 0.013))
    assert next(step.ms for step in path if step.speed == 0) == 546
    assert path[-1].x == approx(64.0, rel=0.01)


def test_friction_doubles_over_an_edge(run):
    ledge = block("box", -999, -200, -99, 0, 0, 99)

    def loss(x, below=""):
        return 200 - run(row(1), world=ledge + below, at=(x, 0, 0), velocity=(200, 0, 0))[0].vx

    assert (loss(-1), loss(1)) == approx((10.4, 20.8))
    assert loss(1, block("box", 0, -200, -99, 99, -57, 99)) == approx(10.4)
    assert loss(1, block("box", 0, -200, -99, 99, -59, 99)) == approx(20.8)


def test_gravity_is_800(run):
    assert run(row(100), at=(0, 2000, 0))[-1].vy == approx(-800 * 1.3)


def test_a_jump_leaves_at_270_and_rises_43_8_in_a_flight_of_663_ms(run):
    path = run(row(1, buttons="jump"), row(77))
    assert path[0].vy == approx(270 - 10.4)
    assert top(path) == approx(43.8, abs=0.05)
    assert next(step.ms for step in path if step.ground) == 663


def test_a_held_key_jumps_once_but_may_be_pressed_before_the_landing(run):
    def jumps(*rows):
        return sum(step.vy > 259 for step in run(*rows))

    assert jumps(row(200, buttons="jump")) == 1
    assert jumps(row(9, buttons="jump"), row(1), row(190, buttons="jump")) == 2
    assert jumps(row(9, buttons="jump"), row(38), row(1, buttons="jump"), row(99)) == 1


def test_bunny_hops_keep_all_speed_and_a_late_one_loses_a_steps_friction(run):
    hop = [row(10, buttons="jump"), row(10), row(31, buttons="jump")]
    assert run(*hop * 5, velocity=(500, 0, 0))[-1].speed == approx(500)
    late = run(*hop[:2], row(32), row(1, buttons="jump"), velocity=(500, 0, 0))
    assert late[-1].speed == approx(474)


def test_the_air_gives_30_ahead_and_no_steering(run):
    assert run(row(77, forward=1), at=(0, 2000, 0))[-1].speed == approx(30)


def test_a_perfect_air_strafe_adds_900_to_the_square_of_the_speed_each_step(run):
    rows, yaw, speed = [], EAST, 320
    for _ in range(77):
        rows.append(row(1, side=-1, yaw=f"{yaw:.5f}"))
        speed = sqrt(speed**2 + 900)
        yaw += degrees(asin(30 / speed))
    path = run(*rows, at=(0, 2000, 0), velocity=(320, 0, 0))
    assert path[-1].speed == approx(414.4, abs=0.1)


def test_a_short_step_caps_the_airs_push(run):
    assert run("5,0,1,-90,0,\n", at=(0, 2000, 0))[0].vz == approx(10 * 320 * 0.005)


@pytest.mark.parametrize(("height", "reached"), [(18, 18), (18.1, 0)])
def test_a_stair_is_18_high_and_costs_no_speed(run, height, reached):
    path = run(row(77, forward=1), world=FLOOR + block("box", 99, 0, -99, 999, height, 99))
    assert top(path) == approx(reached, abs=0.01)
    assert path[-1].speed == approx(320 if reached else 0)


@pytest.mark.parametrize(("height", "reached"), [(43, True), (45, False)])
def test_nothing_steps_up_in_mid_air(run, height, reached):
    crate = block("box", 17, 0, -99, 999, height, 99)
    path = run(row(99, forward=1, buttons="jump"), world=FLOOR + crate)
    assert (path[-1].y > 40) == reached


def ramp(rise):
    return FLOOR + block("wedge 0 0", 100, 0, -999, 1100, rise, 999)


@pytest.mark.parametrize(("rise", "stands"), [(1015, True), (1025, False)])
def test_a_floor_has_a_normal_above_0_7(run, rise, stands):
    path = run(row(30), world=ramp(rise), at=(584, rise / 2 + 2, 0))
    assert bool(path[-1].ground) == stands


def test_a_ramp_throws_a_body_that_it_turns_upward_at_over_180(run):
    """Of a slope of 3 in 4, which turns 0.48 of a level speed upward."""
    fast = run(row(30), world=ramp(750), at=(83, 2, 0), velocity=(700, 0, 0))
    assert (fast[0].vx, fast[0].vy) == approx((448 - 4.99, 336 - 3.74), abs=0.1)
    # With no friction, it loses only gravity's share.
    assert not any(step.ground for step in fast)
    assert fast[-1].vy == approx(336 - 800 * 0.36 * 0.39, abs=0.1)
    slow = run(row(30), world=ramp(750), at=(83, 2, 0), velocity=(370, 0, 0))
    assert all(step.ground for step in slow)


def test_a_jump_up_a_ramp_adds_to_the_climb(run):
    path = run(row(70, forward=1), row(1, forward=1, buttons="jump"), world=ramp(400))
    assert path[-2].ground and path[-2].vy > 100
    assert path[-1].vy == approx(path[-2].vy + 270 - 10.4)


def test_a_wall_takes_only_the_speed_into_it_and_a_corner_all(run):
    path = run(row(60), world=FLOOR + WALL, at=(0, 2000, 0), velocity=(400, 0, 300))
    assert (path[-1].x, path[-1].vx, path[-1].vz) == approx((184, 0, 300), abs=0.05)
    corner = FLOOR + WALL + block("box", -99, 0, 200, 232, 3200, 232)
    last = run(row(70), world=corner, at=(0, 2000, 0), velocity=(400, 0, 300))[-1]
    assert (last.x, last.z, last.speed, last.vy) == approx((184, 184, 0, -728), abs=0.05)


@pytest.mark.parametrize(("height", "lives"), [(260, 1), (285, 0)])
def test_a_landing_at_over_650_hurts_by_5(run, height, lives):
    assert run(row(99), at=(0, height, 0), health=5)[-1].alive == lives
    assert run(row(99), at=(0, height, 0), health=6)[-1].alive


def test_a_fall_into_a_teleporter_is_no_landing(run):
    gate = "entity teleporter box=-1,2,-1,1,3,1 to=20,0,0\n"
    path = run(row(150), world=FLOOR + gate, at=(0, 600, 0), health=5)
    assert path[-1].alive and path[-1].x == approx(640)


def test_water_breaks_a_fall(run):
    world = FLOOR + pool("water", -99, 0, -99, 99, 8, 99)
    assert run(row(99), world=world, at=(0, 500, 0), health=5)[-1].alive


def sea(liquid="water"):
    return {"world": FLOOR + pool(liquid, -9000, 0, -9000, 9000, 2000, 9000), "at": (0, 999, 0)}


def test_swimming_and_sinking(run):
    # 0.7 of the wish, at a grip of 10 against a drag of 12.
    assert run(row(77, forward=1), **sea())[-1].speed == approx(186.7, abs=0.1)
    assert run(row(77), **sea())[-1].vy == approx(-35, abs=0.1)
    assert run(row(77, forward=1, pitch=-90), **sea())[-1].vy == approx(-186.7, abs=0.1)


@pytest.mark.parametrize(("liquid", "rise"), [("water", 100), ("slime", 80), ("lava", 50)])
def test_jump_swims_up(run, liquid, rise):
    path = run(row(9, forward=1, buttons="jump"), **sea(liquid))
    assert path[-1].vy == approx(rise * (1 - 12 * 0.013))


def bank(height, is_machine=False):
    world = FLOOR + pool("water", -999, 0, -999, 200, 200, 999)
    shore = block("box", 200, 0, -999, 999, 200 + height, 999)
    if is_machine:
        shore = f"entity wall name=shore material=accent box={','.join(shore.split()[1:])}\n"
    return {"world": world + shore, "at": (99, 150, 0)}


def test_a_water_jump_leaves_at_310_and_lands_on_the_bank(run):
    path = run(row(150, forward=1, buttons="jump"), **bank(16))
    assert next((step.vx, step.vy) for step in path if step.vy > 200) == approx((50, 310))
    assert path[-1].ground and path[-1].y == approx(216, abs=0.1)


@pytest.mark.parametrize("physics", ["quake", "arena"])
@pytest.mark.parametrize(("height", "is_out"), [(0, True), (24, True), (48, False)])
@pytest.mark.parametrize("is_machine", [False, True])
def test_only_a_low_bank_can_be_climbed(run, physics, height, is_out, is_machine):
    keys = row(60, forward=1, buttons="jump"), row(99, forward=1)
    path = run(*keys, physics=physics, **bank(height, is_machine))
    assert (path[-1].x > 200) == is_out


@pytest.mark.parametrize(
    ("liquid", "deep", "health", "ms"),
    [
        ("lava", 10, 100, 1800),  # 10 at once, and then five times a second
        ("lava", 40, 100, 800),
        ("lava", 99, 100, 600),
        ("slime", 10, 12, 2000),
        ("slime", 99, 36, 2000),
        ("water", 99, 4, 12_000),
        ("water", 99, 4 + 6 + 8 + 10 + 12 + 14 + 10, 18_000),
        ("water", 99, 4 + 6 + 8 + 10 + 12 + 14 + 10 + 1, 19_000),
    ],
)
def test_how_long_a_liquid_takes_to_kill(run, liquid, deep, health, ms):
    world = FLOOR + pool(liquid, -99, 0, -99, 99, deep, 99)
    last = run(row(1500), world=world, health=health)[-1]
    assert not last.alive and ms <= last.ms <= ms + 26


def test_a_breath_restores_all_air(run):
    dive = [row(600, forward=1, pitch=-90), row(99, buttons="jump")]
    world = FLOOR + pool("water", -999, 0, -999, 999, 80, 999)
    assert run(*dive * 2, world=world, health=1)[-1].alive


TAP = row(1, buttons="jump")


def test_the_bare_physics_has_no_extra_move(run):
    path = run(TAP, row(20), TAP, row(9, pitch=-80, buttons="dash+grapple"), row(60))
    assert top(path) == approx(43.8, abs=0.05) and path[-1].x == 0


def test_one_double_jump_a_flight(run):
    path = run(TAP, row(24), TAP, row(24), TAP, row(99), doublejump=1)
    assert top(path) == approx(2 * 43.8, abs=0.2)


@pytest.mark.parametrize("early", [1, 7, 14])
def test_a_press_just_before_the_landing_is_a_hop_and_no_double_jump(run, early):
    path = run(TAP, row(50 - early), row(30, buttons="jump"), velocity=(500, 0, 0), doublejump=1)
    assert [step.ms for step in path if step.vy > 259] == [13, 676]
    assert path[-1].speed == approx(500)


@pytest.mark.parametrize("physics", ["quake", "arena"])
def test_wall_jumps_climb_a_shaft_but_no_lone_wall(run, physics):
    toward, taps = ([row(16, keys), row(2, keys, buttons="jump")] * 20 for keys in (1, 0))
    keys = {"at": (150, 0, 0), "walljump": 1, "doublejump": 1, "physics": physics}
    assert 100 < top(run(*toward, world=FLOOR + WALL, **keys)) < 140
    shaft = FLOOR + WALL + block("box", 100, 0, -99, 132, 3200, 99)
    assert top(run(*toward[:4], *taps, world=shaft, **keys)) > 500


def test_a_wall_jump_mirrors_the_velocity(run):
    flight = {"world": FLOOR + WALL, "at": (150, 999, 0), "velocity": (400, 0, 300)}
    last = run(row(9), TAP, walljump=1, **flight)[-1]
    assert (last.vx, last.vy, last.vz) == approx((-400, 259.6, 300))


@pytest.mark.parametrize(
    ("keys", "throw", "reel"), [({}, 1000, 800), ({"hookspeed": 2, "hookpull": 0.5}, 1600, 400)]
)
def test_the_hook_flies_and_reels(run, keys, throw, reel):
    pitch = degrees(atan2(3, 4))
    path = run(
        row(199, pitch=pitch, buttons="grapple"),
        world=FLOOR + WALL,
        at=(-600, 0, 0),
        grapple=1,
        **keys,
    )
    assert next(step.ms for step in path if step.speed) == approx(1e6 / throw, abs=13)
    assert max(hypot(step.vx, step.vy) for step in path) == approx(reel)


def test_multipliers_and_formulas_start_from_quakes_figures(run):
    assert run(row(77, forward=1), speed=1.5)[-1].speed == approx(480)
    formula = {"expr.gravity": "p.height > 9 ? 12.5 / base.gravity : 1"}
    assert run(row(10), at=(0, 2000, 0), **formula)[-1].vy == approx(-52)


def test_materials_work(run):
    def last(extra, *rows, **more):
        return run(*rows, world=FLOOR + extra, **more)[-1]

    ice = block("ice", -999, 0, -99, 999, 8, 99)
    assert last(ice, row(1), at=(0, 8, 0), velocity=(300, 0, 0)).vx == approx(300 - 15.6 * 0.08)
    field = block("lowgravityfield", -99, 0, -99, 99, 999, 99)
    assert last(field, row(11), at=(0, 500, 0)).vy == approx(-10.4 - 52)
    rubber = block("rubber", 99, 0, -99, 120, 999, 99)
    assert last(rubber, row(20), at=(0, 500, 0), velocity=(400, 0, 0)).vx == approx(-340)
    gates = "teleporter 3 0 -2 4 4 2 tp 1 1\nteleporter 99 0 -1 101 4 1 tp 1 4\n"
    assert last(gates, row(50, forward=1)).x > 3000


def test_a_dash_can_be_turned_on(run):
    assert run(row(5, buttons="dash"), dash=1)[-1].speed == approx(768)
