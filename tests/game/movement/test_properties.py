"""What holds for any input, on generated geometry."""

from math import hypot
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airshot.content.levels import load_level
from airshot.core.packing import Packer
from airshot.game.movement.motion import Motion
from airshot.game.movement.step import place as place_at
from airshot.game.movement.step import step
from airshot.maps.qmap.materials import NUMBERS
from airshot.net.inputs import packed_state
from airshot.world.probe import Probe
from playground import FLOOR, Playground, command_of, level_of

place = st.floats(-6, 6).map(lambda number: round(number, 2))
size = st.floats(0.005, 7).map(lambda number: round(number, 3))


INERT = ["box", "ice", "rubber", "mud", "breakableglass", "paperscreen", "crumbleplatform"]
LIVELY = [*INERT, "gravityflip", "teleporter", "breakablebrick", "whiterapids", "woodencrate"]


def brush(material, shape, turn, x, y, z, width, height, depth):
    cut = f"cut {NUMBERS[material]} 2 1 {turn / 9 - 1} 0.4 1.1 -0.7 0.3 {turn % 5 - 2} 0.5"
    start = {"": material, "cut": cut}.get(shape, f"{shape} {NUMBERS[material]} {turn}")
    return f"{start} {x} {y / 2} {z} {x + width} {y / 2 + height} {z + depth}"


def worlds(materials):
    shapes = st.sampled_from(["", "wedge", "corner", "tetra", "cut"])
    one = st.builds(
        brush, st.sampled_from(materials), shapes, st.integers(0, 23), *[place] * 3, *[size] * 3
    )
    room = "group room 0 0 -9 -0.25 -9 9 20 9\n" + FLOOR
    return st.lists(one, min_size=4, max_size=14).map(lambda lines: room + "\n".join(lines))


inputs = st.lists(
    st.fixed_dictionaries(
        {
            "ms": st.sampled_from([40, 200, 400]),
            "forward": st.sampled_from([1, 0, -1]),
            "side": st.sampled_from([0, 1, -1]),
            "yaw": st.integers(-180, 180),
            "pitch": st.integers(-90, 90),
            "buttons": st.sampled_from(["", "jump", "dash", "grapple", "fire", "jump+dash", "alt"]),
            "weapon": st.sampled_from(["rocket", "sticky", "shotgun", "bubble"]),
        }
    ),
    min_size=4,
    max_size=10,
)
launch = st.tuples(st.floats(-60, 60), st.floats(-100, 0), st.floats(-60, 60))
moves = st.sampled_from([{}, {"doublejump": 1, "walljump": 1, "throwhook": 1}, {"surf": 1}])


@settings(max_examples=80)
@given(worlds(LIVELY), launch, inputs, moves)
def test_no_input_ends_a_step_inside_a_solid(world, velocity, script, keys):
    play = Playground(world, at=(0, 12, 0), velocity=velocity, **keys)
    for row in script:
        for _ in range(row["ms"]):
            assert play.hold(**row | {"ms": 1}).body.probe.fits(play.feet)


@settings(max_examples=120)
@given(worlds(LIVELY), launch, inputs, st.sampled_from([1, 13, 50]), st.booleans())
def test_nor_does_any_under_quake_physics(world, velocity, script, ms, has_moves):
    keys = dict.fromkeys(("doublejump", "walljump", "grapple", "dash"), int(has_moves))
    world += "\nentity pool box=-9,0,-9,0,3,9"
    play = Playground(world, at=(0, 12, 0), velocity=velocity, physics="quake", **keys)
    for row in script:
        for _ in range(row["ms"] // 8):
            assert play.hold(**row | {"ms": ms}, command_ms=ms).body.probe.fits(play.feet)


@settings(max_examples=80)
@given(worlds(INERT), launch)
def test_surfaces_never_add_speed(world, velocity):
    play = Playground(world, at=(0, 12, 0), velocity=velocity)
    for _ in range(1500):
        before = hypot(*play.motion.velocity)
        assert hypot(*play.hold(1).motion.velocity) <= before + 0.024 + 1e-9


@settings(max_examples=25)
@given(worlds(LIVELY), inputs, moves)
def test_one_input_gives_one_path_at_125_250_500_and_1000_hz(world, script, keys):
    paths = set()
    for command_ms in (1, 2, 4, 8):
        play = Playground(world, at=(0, 12, 0), **keys)
        for row in script:
            play.hold(**row, command_ms=command_ms)
        every_8_ms = play.path[8 // command_ms - 1 :: 8 // command_ms]
        paths.add((*every_8_ms, packed_state(play.body, play.scene.arsenal)))
    assert len(paths) == 1


def assert_clearings_change_nothing(level, at, script, keys):
    """A new probe knows of no clearing, so it takes every step by sweeps."""
    play = Playground(level=level, at=at, **keys)
    scene, swept, skipped = play.scene, Motion(), 0
    place_at(Probe(level, scene.physics.hull), swept, tuple(map(float, at)), 0.0, (0.0, 0.0, 0.0))
    for row in script:
        command = command_of(scene.arsenal, **{key: row[key] for key in row.keys() - {"ms"}})
        for _ in range(row["ms"]):
            scene.now += 1
            start, stood = play.feet, play.motion.grounded
            step(scene.physics, play.body.probe, play.motion, command, scene.now, 1)
            step(scene.physics, Probe(level, scene.physics.hull), swept, command, scene.now, 1)
            assert packed(play.motion, level) == packed(swept, level)
            skipped += play.body.probe.is_clear(start, play.feet, stood)
    return skipped / scene.now


def packed(motion, level):
    packer = Packer()
    motion.exchange(packer, level.effects)
    return packer.bytes.getvalue()


@settings(max_examples=40)
@given(worlds(["box", "box", "box", "ice", "honey", "gravityflip"]), inputs, moves)
def test_a_clearing_only_says_what_sweeps_would(world, script, keys):
    assert_clearings_change_nothing(level_of(world), (0, 12, 0), [{"ms": 900}, *script], keys)


@pytest.mark.parametrize("name", ["meridian", "lqdm3.bsp"])
def test_clearings_spare_most_sweeps_on_real_maps_and_change_nothing(name, request):
    path = request.getfixturevalue("quake_maps") / name if "." in name else name
    level, chance, shares = load_level(str(path)), Random(1), []
    for spawn in level.spawns[:6]:
        script = [
            {
                "ms": 300,
                "forward": 1,
                "yaw": chance.uniform(0, 360),
                "buttons": chance.choice(["", "", "jump"]),
            }
            for _ in range(8)
        ]
        shares.append(assert_clearings_change_nothing(level, spawn.feet, script, {}))
    assert sum(shares) / len(shares) > 0.5
