"""What every built-in arena promises. The race courses have promises of their own."""

from functools import cache
from heapq import heappop, heappush
from itertools import combinations, pairwise, product
from random import Random
from statistics import mean

import pytest
from pytest import approx

from airshot.bots.surveying.survey import survey
from airshot.content.levels import load_level, map_names, sketch_level
from airshot.content.modes import load_mode, mode_names
from airshot.content.setup import maps_for
from airshot.core.angles import view_direction
from airshot.core.declared import Sheet
from airshot.core.vec import distance, lerp, raised, scale, unit
from airshot.game.movement.physics import Physics
from airshot.world.hull import Hull
from airshot.world.material import STOPS_HOOK, STOPS_PLAYERS, STOPS_SIGHT
from airshot.world.probe import Probe
from airshot.world.ray import Ray

ARENAS = [name for name in map_names(True) if not sketch_level(name).zones_of("checkpoint")]
PLAYER, GIANT, EYE = Hull(0.4, 1.8), Hull(0.8, 3.6), 1.6

level_of = cache(load_level)


@cache
def graph_of(name):
    return survey(level_of(name), Physics(Sheet()), load_mode("ffa").arsenal)


def starts(name, side):
    return [spawn.feet for spawn in level_of(name).spawns if (spawn.side, spawn.mode) == (side, "")]


def run(name, side, goals):
    """Metres from the middling spawn of a side to the nearest of some nodes."""
    graph, sources = graph_of(name), {}
    for node in graph.nodes:
        for link in node.links:
            sources.setdefault(link.to.number, []).append((link.cost, node.number))
    costs, waiting = {}, sorted((0.0, node.number) for node in goals)
    while waiting:
        cost, number = heappop(waiting)
        if number not in costs:
            costs[number] = cost
            for more, source in sources.get(number, []):
                heappush(waiting, (cost + more, source))
    return mean(costs[graph.near(feet).number] for feet in starts(name, side))


def inside(name, kind, place=0):
    return graph_of(name).inside(level_of(name).zones_of(kind)[place])


def turned(place, quarters=2):
    x, y, z = place
    return ((x, y, z), (z, y, -x), (-x, y, -z), (-z, y, x))[quarters]


def rounded(places):
    return sorted(tuple(round(number, 2) for number in place) for place in places)


@pytest.mark.parametrize("name", map_names(True))
def test_a_sketch_has_all_but_the_geometry(name):
    def things(level):
        zones = [(zone.kind, zone.name, zone.low, zone.high) for zone in level.zones]
        return zones, level.spawns, level.entities, level.track, level.facts.modes

    assert things(sketch_level(name)) == things(level_of(name))
    assert level_of(name).facts.warnings == []


@pytest.mark.parametrize("name", mode_names())
def test_each_mode_has_a_map_and_suits_all_that_name_it(name):
    naming = [one for one in map_names(True) if name in sketch_level(one).facts.modes]
    assert naming and sorted(maps_for(load_mode(name))) == sorted(naming)


@pytest.mark.parametrize("name", ARENAS)
def test_spawns_stand_on_a_floor_and_face_open_space(name):
    level = level_of(name)
    probe = Probe(level, PLAYER)
    for spawn in level.spawns:
        feet = raised(spawn.feet, 0.01)
        assert probe.fits(feet) and probe.sweep(feet, (0.0, -0.02, 0.0)), spawn
        assert not probe.sweep(feet, scale(view_direction(spawn.yaw, 0.0), 3.0)), spawn
    for side in {spawn.side for spawn in level.spawns}:
        assert all(distance(*pair) > 1.5 for pair in combinations(starts(name, side), 2)), side


@pytest.mark.parametrize("name", ARENAS)
def test_flags_and_items_stand_on_a_floor_with_room_for_a_player(name):
    level = level_of(name)
    probe = Probe(level, PLAYER)
    for thing in level.entities_of("flag") + level.entities_of("item"):
        feet = raised(thing.feet, 0.01)
        assert probe.fits(feet) and probe.sweep(feet, (0.0, -0.02, 0.0)), thing


@pytest.mark.parametrize("name", ARENAS)
def test_bots_get_from_everywhere_to_every_spawn_and_objective(name):
    level, graph = level_of(name), graph_of(name)
    assert [node.feet for node in graph.nodes if not node.connected or node.perilous] == []
    for zone in level.zones:
        assert len(graph.inside(zone)) >= 16, (zone.kind, zone.name)
    for feet in [thing.feet for thing in level.spawns + level.entities_of("flag")] + level.track:
        assert distance(graph.near(feet).feet, feet) < 1.0, feet
    assert all(graph.near(item.feet) for item in level.entities_of("item"))


@pytest.mark.parametrize("name", ARENAS)
def test_there_is_no_way_out(name):
    """A ray that bounces about at random always meets a wall."""
    level, chance = level_of(name), Random(1)
    ray, at = Ray(level), raised(level.spawns[0].feet, EYE)
    for _ in range(3000):
        way = unit((chance.gauss(0, 1), chance.gauss(0, 1), chance.gauss(0, 1)))
        assert ray.cast(at, scale(way, 300.0), STOPS_PLAYERS), (at, way)
        at = lerp(at, ray.end, chance.uniform(0.3, 0.95))
        assert at[1] > level.void


@pytest.mark.parametrize(
    ("name", "pairs"),
    [
        ("drydock", ["a b"]),
        ("rime", ["a b"]),
        ("gables", ["a b"]),
        ("lantern", ["a b", "a c", "a d", "c d"]),
        ("switchback", ["a b", "att0 def0", "att1 def1", "att2 def2"]),
    ],
)
def test_opponents_start_out_of_each_others_sight(name, pairs):
    ray = Ray(level_of(name))
    for pair in pairs:
        ours, theirs = (starts(name, side) for side in pair.split())
        assert ours and theirs
        for one, other in product(ours, theirs):
            assert not ray.clear(raised(one, EYE), raised(other, EYE), STOPS_SIGHT), (one, other)


@pytest.mark.parametrize(
    ("name", "quarters", "ours", "theirs"),
    [("rime", 2, "a", "b"), ("floodlight", 2, "a", "b"), ("lantern", 1, "acdb", "dabc")],
)
def test_a_turn_maps_one_side_onto_the_other(name, quarters, ours, theirs):
    level, chance = level_of(name), Random(2)
    ray = Ray(level)
    for _ in range(1500):
        start = (chance.uniform(-55, 55), chance.uniform(-3, 15), chance.uniform(-30, 30))
        path = (chance.uniform(-20, 20), chance.uniform(-20, 20), chance.uniform(-20, 20))
        ray.cast(start, path, STOPS_PLAYERS)
        fraction = ray.fraction
        ray.cast(turned(start, quarters), turned(path, quarters), STOPS_PLAYERS)
        assert ray.fraction == approx(fraction, abs=1e-3)
    for one, other in zip(ours, theirs, strict=True):
        assert rounded(turned(feet, quarters) for feet in starts(name, one)) == rounded(
            starts(name, other)
        )
    corners = [corner for zone in level.zones for corner in (zone.low, zone.high)]
    things = [thing.feet for thing in level.entities if thing.kind != "spawn"] + level.track
    assert rounded(turned(feet, quarters) for feet in things) == rounded(things)
    assert rounded((-x, 0, -z) for x, _, z in corners) == rounded((x, 0, z) for x, _, z in corners)


@pytest.mark.parametrize("name", ["meridian", "rime"])
def test_both_sides_run_as_far_to_the_hill_and_to_the_other_flag(name):
    hill, graph = inside(name, "hill"), graph_of(name)
    flags = {
        flag.whole("team"): [graph.near(flag.feet)] for flag in level_of(name).entities_of("flag")
    }
    assert run(name, "a", hill) == approx(run(name, "b", hill), rel=0.02)
    assert run(name, "a", flags[1]) == approx(run(name, "b", flags[0]), rel=0.02)
    assert run(name, "a", flags[0]) < run(name, "a", flags[-1]) < run(name, "a", flags[1])


def test_defenders_reach_each_bomb_site_first_by_a_few_seconds():
    for place in (0, 1):
        site = inside("drydock", "site", place)
        assert 2.5 < (run("drydock", "a", site) - run("drydock", "b", site)) / 9.5 < 6


def test_each_stage_of_switchback_is_a_short_run_for_both_and_longer_to_attack():
    leads = []
    for stage in range(3):
        point = inside("switchback", "point", stage)
        attack, defence = (run("switchback", f"{role}{stage}", point) for role in ("att", "def"))
        assert 30 < attack < 80 and 30 < defence < 80
        leads.append(defence - attack)
    assert leads[0] > leads[1] > leads[2]


@pytest.mark.parametrize("name", ["switchback", "rime"])
def test_a_cart_runs_on_the_floor_with_room_beside_it(name):
    level = level_of(name)
    probe, ray = Probe(level, Hull(2.0, 2.2)), Ray(level)
    for (start, end), step in product(pairwise(level.track), range(21)):
        at = lerp(start, end, step / 20)
        assert ray.cast(raised(at, 1.0), (0.0, -2.0, 0.0), STOPS_PLAYERS)
        assert ray.end[1] == approx(at[1], abs=0.02), at
        assert probe.fits(raised(at, 0.55)), at


def test_a_giant_fits_at_each_of_lanterns_spawns_and_the_grapple_finds_a_hold():
    level = level_of("lantern")
    probe, ray = Probe(level, GIANT), Ray(level)
    assert {spawn.side for spawn in level.spawns} == {*"abcdefgh", "any"}
    for spawn in level.spawns:
        assert probe.fits(raised(spawn.feet, 0.01)), spawn
        x, y, z = eye = raised(spawn.feet, EYE)
        assert ray.cast(eye, scale(unit((-x, 13 - y, -z)), 45.0), STOPS_HOOK)
        assert level.materials[ray.material].holds_hook
