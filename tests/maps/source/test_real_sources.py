import random

import pytest

from airshot.content.levels import load_level
from airshot.core.vec import add, dot
from airshot.maps.quake import units
from airshot.world.clearing import SKIN
from airshot.world.probe import Probe
from maps.bsp.reference import load, open_spots, random_path


@pytest.mark.parametrize(("name", "spawns"), [("dm4", 6), ("lqdm2", 8), ("lqdm13", 8)])
def test_a_real_source_loads_without_a_warning(quake_maps, name, spawns):
    level = load_level(str(quake_maps.parent / "mapsrc" / f"{name}.map"))
    assert level.facts.warnings == []
    assert sum(spawn.side == "any" for spawn in level.spawns) == spawns


def test_dm4s_source_stops_a_player_where_its_compiled_hull_does(quake_maps):
    source = load_level(str(quake_maps.parent / "mapsrc" / "dm4.map"))
    compiled, trees = load(quake_maps / "dm4.bsp")
    probe, rng, misses = Probe(source, units.PLAYER), random.Random(4), 0
    for feet in open_spots(compiled, trees, 1, rng, 4000):
        path = random_path(rng)
        theirs = trees.trace(1, feet, add(feet, path))
        if probe.sweep(feet, path) and theirs:
            misses += abs((theirs[0] - probe.fraction) * dot(path, theirs[1])) > 1.1 * SKIN
        else:
            misses += probe.fraction < 1 or theirs is not None
    assert misses <= 4
