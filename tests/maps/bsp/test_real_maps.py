import random

import pytest

from airshot.core.vec import add, along, cross, distance, dot, scale, unit
from airshot.world import liquids
from airshot.world.clearing import SKIN
from airshot.world.level import TELEPORT, Level
from airshot.world.material import STOPS_HOOK, STOPS_SHOTS
from airshot.world.probe import Probe
from airshot.world.ray import Ray
from maps.bsp.reference import HULLS, LAVA, MAPS, SLIME, WATER, load, open_spots, random_path


@pytest.fixture(params=MAPS)
def real(request, quake_maps):
    return *load(quake_maps / f"{request.param}.bsp"), random.Random(request.param)


def agrees(ours, was_hit, theirs, path, gap):
    if theirs is None or not was_hit:
        return theirs is None and not was_hit
    share, normal = theirs
    return (
        dot(normal, ours.normal) > 0.9999 and abs((share - ours.fraction) * dot(path, normal)) < gap
    )


def test_a_quake_sized_body_sweeps_the_files_own_hull(real):
    level, trees, rng = real
    probe, misses = Probe(level, HULLS["quake"]), 0
    for feet in open_spots(level, trees, 1, rng, 8000):
        path = random_path(rng)
        theirs = trees.trace(1, feet, add(feet, path))
        misses += not agrees(probe, probe.sweep(feet, path), theirs, path, 1.1 * SKIN)
        assert probe.fits(probe.end)
    assert misses <= 8


def test_rays_meet_the_files_own_solids(real):
    level, trees, rng = real
    ray = Ray(level)
    for start in open_spots(level, trees, 0, rng, 3000):
        path = random_path(rng)
        theirs = trees.trace(0, start, add(start, path))
        assert agrees(ray, ray.cast(start, path, STOPS_SHOTS), theirs, path, 0.2 * SKIN)


@pytest.mark.parametrize("size", ["ours", "small", "large"])
def test_other_sizes_are_held_back_from_the_solids_only_where_quakes_player_is(real, size):
    level, trees, rng = real
    hull = HULLS[size]
    solids = list(level.solids.shapes)
    bare = Level(level.facts, level.materials, solids, [], [], [], [], level.scenery)
    probe, unclipped = Probe(level, hull), Probe(bare, hull)
    reached = 0
    for feet in filter(probe.fits, open_spots(level, trees, 1, rng, 600)):
        path = random_path(rng)
        probe.sweep(feet, path)
        was_hit = unclipped.sweep(feet, path)
        assert probe.fraction <= unclipped.fraction
        if distance(probe.end, unclipped.end) < 1e-9:
            reached += was_hit
        else:
            assert not trees.is_open(1, along(probe.end, probe.normal, -3 * SKIN))
    assert reached > 50


def slide(probe, feet, path):
    """One step along whatever is met, which must really be there, and be met only once."""
    met = []
    while probe.sweep(feet, path):
        feet, normal, path = probe.end, probe.normal, scale(path, 1 - probe.fraction)
        assert normal not in met
        if probe.met() is None:
            # The wall is behind its normal, or begins within the step.
            beside = (along(feet, path, quarters / 4) for quarters in range(9))
            assert not all(probe.fits(along(spot, normal, -2 * SKIN)) for spot in beside)
        met.append(normal)
        path = along(path, normal, -dot(path, normal))
        if len(met) == 3:
            return feet
        if dot(path, met[0]) < -1e-12:
            crease = unit(cross(*met))
            path = scale(crease, dot(path, crease))
    return probe.end


@pytest.mark.parametrize("size", HULLS)
def test_sliding_neither_snags_nor_leaks(real, size):
    level, trees, rng = real
    probe, travelled = Probe(level, HULLS[size]), 0.0
    for feet in filter(probe.fits, open_spots(level, trees, 1, rng, 60)):
        x, z = (rng.choice([-1, 1, rng.gauss(0, 1)]) for _ in "xz")
        wish = unit((x, rng.choice([-1, -0.3, 0, 0.2]), z))
        probe.sweep(feet, scale(wish, 30))
        feet = start = probe.end
        for _ in range(300):
            feet = slide(probe, feet, scale(wish, 0.01))
            assert probe.fits(feet)
        travelled += distance(start, feet)
    assert travelled > 10


def test_players_fit_at_every_spawn_and_exit(real):
    level, trees, _ = real
    kinds = [entity["classname"] for entity in trees.entities]
    exits = [volume.exit_feet for volume in level.volumes if volume.kind == TELEPORT]
    starts = kinds.count("info_player_deathmatch") or 4  # lq1m1 has a start and three for coop
    assert [spawn.side for spawn in level.spawns].count("any") == starts
    assert exits
    probe = Probe(level, HULLS["ours"])
    for feet in [spawn.feet for spawn in level.spawns] + exits:
        assert distance(probe.nearest_fit(feet), feet) < 0.1
        assert probe.touched(feet, feet) == 0


def test_liquids_are_where_the_file_has_them(real):
    level, trees, rng = real
    kinds = {WATER: liquids.WATER, SLIME: liquids.SLIME, LAVA: liquids.LAVA}
    for spot in open_spots(level, trees, 0, rng, 2000):
        assert liquids.liquid_at(level.triggers, spot) == kinds.get(trees.contents(0, spot), 0)


def test_the_hook_holds_on_what_is_drawn_but_for_the_sky(real):
    level, trees, _ = real
    ray = Ray(level)
    for face in level.scenery().faces:
        middle = scale(tuple(map(sum, zip(*face.corners, strict=True))), 1 / len(face.corners))
        before = along(middle, face.normal, 0.01)
        if trees.is_open(0, before) and ray.cast(before, scale(face.normal, -0.02), STOPS_HOOK):
            is_sky = level.materials[face.material].look.pattern == "sky"
            assert level.materials[ray.material].holds_hook != is_sky
