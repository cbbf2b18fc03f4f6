"""A map's source beside its compiled form, and how loading grows with a source's size."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import cos, dist, sin, tau
from pathlib import Path
from random import Random
from time import process_time

from airshot.content.levels import load_level
from airshot.core.garbage import uncollected
from airshot.core.vec import Vec, scale, unit
from airshot.game.settings import settings_from
from airshot.maps.quake import units
from airshot.maps.source.reader import read_map
from airshot.world.hull import Hull
from airshot.world.level import Level
from airshot.world.probe import Probe
from figure import Figure, Unmeasured, quake_map

_SWEEPS = 100_000
_TOLERANCE = units.UNIT / 8  # the step in which QuakeWorld sends positions
_REPEATS = 5
_AGREEMENT = (
    "agreeing sweeps both hit or both miss, and end within 1/8 unit. Starts are uniform over"
    " the open space of the .bsp, in any direction, and 0.1 to 32 m long"
)


def measure() -> Iterator[Figure]:
    compiled = quake_map().with_name("dm4.bsp")
    source = compiled.parents[1] / "mapsrc" / "dm4.map"
    if not (compiled.is_file() and source.is_file()):
        raise Unmeasured(f"it needs {compiled} and {source}")
    levels = load_level(str(source)), load_level(str(compiled))
    for name, hull, must in (
        ("Quake's", units.PLAYER, 100.0),
        ("the arena's", settings_from({}).physics.hull, None),
    ):
        work = f"dm4.map and dm4.bsp disagree, {name} hull"
        yield Figure(work, _misses(*levels, hull), f"of {_SWEEPS:,} sweeps", must, note=_AGREEMENT)
    for copies in (1, 10):
        loading, drawing = _seconds(source, copies)
        yield Figure(f"Load dm4.map x {copies}", loading, "s", 0.5 * copies)
        yield Figure("  and make its faces", drawing, "s")
    yield Figure("Load and draw a heap of 300 brushes of 128 sides", _heap_seconds(), "s", 2.0)


def _misses(source: Level, compiled: Level, hull: Hull) -> int:
    ours, theirs = Probe(source, hull, roam=0.0), Probe(compiled, hull, roam=0.0)
    rng, misses = Random(1), 0
    for _ in range(_SWEEPS):
        while not theirs.fits(start := _within(compiled, rng)):
            pass
        way = unit((rng.gauss(), rng.gauss(), rng.gauss()))
        path = scale(way, 10 ** rng.uniform(-1.0, 1.5))
        is_alike = ours.sweep(start, path) == theirs.sweep(start, path)
        misses += not is_alike or dist(ours.end, theirs.end) > _TOLERANCE
    return misses


def _within(level: Level, rng: Random) -> Vec:
    x, y, z = map(rng.uniform, level.low, level.high)
    return x, y, z


def _seconds(source: Path, copies: int) -> tuple[float, float]:
    text = source.read_text("latin-1")
    data = "".join(_moved(text, 2048 * copy) for copy in range(copies)).encode("latin-1")
    times = []
    for _ in range(_REPEATS):
        with uncollected():
            began = process_time()
            level = read_map(data, source.name)
            loaded = process_time()
            level.scenery()
            times.append((loaded - began, process_time() - loaded))
    loading, drawing = map(min, zip(*times, strict=True))
    return loading, drawing


def _moved(text: str, east: int) -> str:
    return re.sub(r'(\( |"origin"\s+")(-?\d+)', lambda x: f"{x[1]}{int(x[2]) + east}", text)


def _heap_seconds() -> float:
    """The costliest that the limits let through: all in one place, with flush ends."""
    world = '{\n"classname" "worldspawn"\n' + "".join(_prism(n / 7) for n in range(300)) + "}\n"
    spawn = '{\n"classname" "info_player_deathmatch"\n"origin" "0 0 100"\n}\n'
    with uncollected():
        began = process_time()
        read_map((world + spawn).encode(), "heap.map").scenery()
        return process_time() - began


def _prism(turn: float) -> str:
    angles = [turn + tau * n / 126 for n in range(127)]
    rim = [f"( {128 * cos(angle)} {128 * sin(angle)}" for angle in angles]
    sides = [f"{one} 0 ) {one} 1 ) {other} 0 )" for one, other in pairwise(rim)]
    sides += ["( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 )", "( 0 0 64 ) ( 0 1 64 ) ( 1 0 64 )"]
    return "{\n" + "".join(f"{side} wall 0 0 0 1 1\n" for side in sides) + "}\n"
