"""What the map promises to those who play it."""

from collections import defaultdict
from itertools import combinations, product

import pytest

from airshot.content.levels import load_level
from airshot.core.vec import distance, raised
from airshot.world.hull import Hull
from airshot.world.level import LADDER
from airshot.world.material import STOPS_HOOK, STOPS_PLAYERS, STOPS_SIGHT
from airshot.world.probe import Probe
from airshot.world.ray import Ray

PLAYER = Hull(0.4, 1.8)
EYE, STEP, STRIDE, GRAPPLE_RANGE = 1.6, 0.55, 0.5, 45.0
LANDMARKS = {
    "hill": (0, 4, 0),
    "west tunnel": (-26, 0, 0),
    "hall": (-26, 4, 6),
    "hall roof": (-26, 9, 0),
    "rotunda": (-22, 9, -30),
    "summit": (0, 13, -24.5),
    "quay": (14, 0, -31),
}


@pytest.fixture(scope="module")
def level():
    return load_level("meridian")


def spawns(level, side, mode=""):
    return [spawn for spawn in level.spawns if (spawn.side, spawn.mode) == (side, mode)]


def turned(place):
    return (-place[0], place[1], -place[2])


def cell(feet):
    return (round(feet[0] / STRIDE), round(feet[1] + 0.01), round(feet[2] / STRIDE))


def walks(level, hull, start, drop):
    """For each place reached on foot, dropping at most so far, those one stride from it."""
    probe, links = Probe(level, hull), defaultdict(set)
    waiting, seen = [raised(start, 0.01)], {cell(start)}
    for feet in waiting:
        for x, z in ((STRIDE, 0.0), (-STRIDE, 0.0), (0.0, STRIDE), (0.0, -STRIDE)):
            probe.sweep(feet, (0.0, STEP, 0.0))
            if probe.sweep(probe.end, (x, 0.0, z)):
                continue
            if probe.sweep(probe.end, (0.0, -STEP - drop, 0.0)):
                links[cell(feet)].add(cell(probe.end))
                if cell(probe.end) not in seen:
                    seen.add(cell(probe.end))
                    waiting.append(probe.end)
    return links


def test_stays_small(level):
    assert (len(level.zones_of("hill")), level.facts.warnings) == (1, [])
    assert len(level.solids.shapes) < 800


def test_is_the_same_for_both_sides(level):
    def rounded(*corners):
        return tuple(round(number, 2) for corner in corners for number in corner)

    ray = Ray(level)
    for x, z, y in product(range(-43, 44, 2), range(-33, 34, 2), (2.1, 6.1, 30.1)):
        depths = []
        for start in ((x + 0.137, y, z + 0.291), turned((x + 0.137, y, z + 0.291))):
            ray.cast(start, (0.0, -50.0, 0.0), STOPS_PLAYERS)
            depths.append(ray.fraction)
        assert depths[0] == pytest.approx(depths[1], abs=1e-4)
    for mode in ("", "1v1"):
        ours, theirs = spawns(level, "a", mode), spawns(level, "b", mode)
        assert {rounded(turned(s.feet)) for s in ours} == {rounded(s.feet) for s in theirs}


def test_spawns_are_many_and_apart(level):
    for side, least, gap in (("a", 8, 3), ("b", 8, 3), ("any", 24, 6)):
        places = [spawn.feet for spawn in spawns(level, side)]
        assert len(places) >= least
        assert min(distance(*pair) for pair in combinations(places, 2)) >= gap


@pytest.mark.parametrize(("mode", "nearest", "farthest"), [("", 70, 95), ("1v1", 20, 45)])
def test_the_sides_start_out_of_each_others_sight(level, mode, nearest, farthest):
    pairs = list(product(spawns(level, "a", mode), spawns(level, "b", mode)))
    assert pairs
    for ours, theirs in pairs:
        assert nearest < distance(ours.feet, theirs.feet) < farthest
        assert not Ray(level).clear(raised(ours.feet, EYE), raised(theirs.feet, EYE), STOPS_SIGHT)


def test_no_team_spawn_is_seen_from_the_hill(level):
    ray = Ray(level)
    for spawn, x, z in product(spawns(level, "a"), range(-4, 5), range(-4, 5)):
        assert not ray.clear((x, 4 + EYE, z), raised(spawn.feet, EYE), STOPS_SIGHT), spawn


def test_a_body_two_and_a_half_metres_wide_walks_to_every_landmark(level):
    reached = walks(level, Hull(1.24, 2.4), (0.0, 4.0, 0.0), STEP)
    for name, place in LANDMARKS.items():
        assert cell(place) in reached, name
        assert cell(turned(place)) in reached, name


def test_wherever_a_walker_drops_to_they_live_and_can_walk_to_every_spawn(level):
    links = walks(level, PLAYER, (0.0, 4.0, 0.0), 50.0)
    assert min(height for _, height, _ in links) > level.void
    assert all(cell(spawn.feet) in links for spawn in level.spawns)
    sources = defaultdict(list)
    for place, onward in links.items():
        for other in onward:
            sources[other].append(place)
    returning = [cell(LANDMARKS["hill"])]
    for place in returning:
        returning += sources.pop(place, [])
    assert not sources


def test_every_ladder_leads_from_a_floor_to_a_floor(level):
    probe = Probe(level, PLAYER)
    ladders = [shape for shape in level.triggers.shapes if shape.mask == LADDER]
    assert len(ladders) >= 2
    for ladder in ladders:
        x, z = (ladder.low[0] + ladder.high[0]) / 2, (ladder.low[2] + ladder.high[2]) / 2
        foot = probe.nearest_fit((x, ladder.low[1], z))
        assert not probe.sweep(foot, (0.0, ladder.high[1] - ladder.low[1], 0.0))
        ledge = ladder.high[1] - 1
        assert any(
            probe.fits((x + dx, ledge + 0.01, z + dz))
            and not probe.fits((x + dx, ledge - 0.01, z + dz))
            for dx, dz in ((1, 0), (-1, 0), (0, 1), (0, -1))
        )


def test_the_sphere_over_the_hill_is_in_grapple_range_of_every_high_place(level):
    ray = Ray(level)
    for name in ("hall roof", "rotunda", "summit"):
        x, y, z = raised(LANDMARKS[name], EYE)
        assert ray.cast((x, y, z), (-x, 16 - y, -z), STOPS_HOOK)
        assert level.materials[ray.material].holds_hook
        assert distance(ray.end, (x, y, z)) < GRAPPLE_RANGE, name
        assert distance(ray.end, (0.0, 16.0, 0.0)) < 8, name
