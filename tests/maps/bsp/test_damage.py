"""Whatever is done to a file, it gives one message or a level that can be played and drawn."""

import random
import struct
from math import isfinite

import pytest
from damage_maps import damaged
from hypothesis import given, settings
from hypothesis import strategies as st

from airshot.core.errors import InputError
from airshot.maps.bsp.reader import read_bsp
from airshot.world.hull import Hull
from airshot.world.material import STOPS_SHOTS
from airshot.world.probe import Probe
from airshot.world.ray import Ray
from maps.bsp.reference import LAVA
from maps.bsp.tiny import SPAWN, Brush, lump_place, tiny_map, with_lump

BLOCK = Brush((128, -64, 0), (256, 64, 128), slope=(-1, 0, 1, -128))
SAMPLE = tiny_map(
    [BLOCK, Brush((-256, 0, 0), (-128, 64, 16), "*lava1", LAVA)],
    [
        SPAWN | {"targetname": "home", "angle": "45"},
        {"classname": "func_wall", "brush": BLOCK, "origin": "0 256 0", "alpha": "0.5"},
        {"classname": "trigger_teleport", "brush": BLOCK, "target": "home"},
        {"classname": "light", "origin": "0 0 99", "light": "200", "wait": "2", "_color": "1 1 0"},
    ],
    {"_sun_mangle": "30 -60 0"},
)


def refusal(data):
    """The message, or None if the level loads and works."""
    try:
        level = read_bsp(data, "hurt.bsp")
    except InputError as error:
        assert str(error).startswith("hurt.bsp: ")
        assert str(error).isprintable()
        return str(error)
    probe, ray = Probe(level, Hull(0.4, 1.8)), Ray(level)
    probe.sweep(level.spawns[0].feet, (9.0, -1.0, 4.0))
    ray.cast(level.spawns[0].feet, (9.0, -1.0, 4.0), STOPS_SHOTS)
    scenery = level.scenery()
    numbers = [*probe.end, *ray.end, *level.low, *level.high, *scenery.sun, *scenery.sky]
    numbers += [number for face in scenery.faces for number in face.corners[0]]
    numbers += [sum(light.color) + light.radius + light.intensity for light in scenery.lights]
    assert all(map(isfinite, numbers))
    assert all(face.material < len(level.materials) for face in scenery.faces)
    return None


def test_the_sample_loads():
    assert refusal(SAMPLE) is None


@given(st.integers(0, len(SAMPLE) - 1))
def test_a_truncated_file_says_so(size):
    assert "is cut short" in refusal(SAMPLE[:size])


@settings(max_examples=500)
@given(st.integers())
def test_a_mutated_file_loads_or_is_refused(seed):
    refusal(damaged(SAMPLE, ".bsp", random.Random(seed)))


def test_a_mutated_real_map_loads_or_is_refused(quake_maps):
    data, rng = (quake_maps / "lqdm9.bsp").read_bytes(), random.Random(1)
    outcomes = {refusal(damaged(data, ".bsp", rng)) is None for _ in range(40)}
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("start", "cause"),
    [(b"\x1e\0\0\0", "Half-Life"), (b"IBSP", "Quake III"), (b"<htm", "is not a Quake map")],
)
def test_another_format_is_named(start, cause):
    assert cause in refusal(start + SAMPLE[4:])


@pytest.mark.parametrize(("lump", "layout"), [(5, "<ihh16x"), (9, "<ihh")])
def test_a_tree_that_loops_is_refused(lump, layout):
    count = lump_place(SAMPLE, lump)[1] // struct.calcsize(layout)
    nodes = [struct.pack(layout, at, (at + 1) % count, (at + 2) % count) for at in range(count)]
    assert "trees loop" in refusal(with_lump(SAMPLE, lump, b"".join(nodes)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b'{\n"classname" "worldspawn"\n}\n{\n"origin" "0 0', "line 5 of its entity text opens a"),
        (b'{\n"classname"\n}', "line 3 of its entity text ends an entity in which a key has no"),
        (b'{\n"a" "b"\n{', "line 3 of its entity text starts an entity inside another"),
        (b'{\n"a" "b"', "line 2 of its entity text ends in the middle"),
        (b"{}" * 40000, "more entity text than the limit"),
        (b"", "no entities"),
    ],
    ids=range(6),
)
def test_broken_entity_text_is_named_by_its_line(text, cause):
    assert cause in refusal(with_lump(SAMPLE, 0, text))
