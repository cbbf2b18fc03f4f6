import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from airshot.core.vec import ZERO, add, along, dot, scale, sub
from airshot.world.clearing import SKIN
from airshot.world.convex import box
from airshot.world.hull import Hull
from airshot.world.level import DEADLY, TELEPORT, Volume
from airshot.world.probe import Probe
from geometry import Solid, directions, first_entry, level_of, points, worlds

HULL = Hull(0.4, 1.8)
# Metres. Bevels that nearly repeat another plane are left out, so edges are this inexact.
EDGE = 2e-3


def entry(world, feet, path, margin):
    return first_entry(world, HULL.low(feet), HULL.high(feet), path, margin)


@given(worlds, st.lists(points(5), min_size=5, max_size=5))
def test_fits_where_the_hull_overlaps_nothing(world, places):
    probe = Probe(level_of(world), HULL)
    for feet in places:
        if probe.fits(feet):
            assert entry(world, feet, ZERO, -1e-4) is None
        else:
            assert entry(world, feet, ZERO, EDGE) is not None


@settings(max_examples=300)
@given(worlds, points(7), points(3))
def test_a_sweep_stops_just_short_of_the_first_solid(world, start, end):
    probe, path = Probe(level_of(world), HULL), sub(end, start)
    assume(probe.fits(start))
    hit = probe.sweep(start, path)
    assert entry(world, start, sub(probe.end, start), -1e-4) is None
    assert probe.fits(probe.end)
    if hit:
        assert entry([world[probe.met().tag]], probe.end, ZERO, 5 * SKIN + EDGE) is not None
        assert dot(probe.normal, path) < 0
    else:
        assert probe.end == pytest.approx(end)


@given(worlds, points(7), st.lists(points(3), min_size=3, max_size=6), st.sampled_from([0.01, 0.5]))
def test_sliding_along_whatever_it_meets_never_ends_inside(world, feet, targets, stride):
    probe = Probe(level_of(world), HULL)
    assume(probe.fits(feet))
    for target in targets:
        probe.sweep(feet, sub(target, feet))
        feet, push = probe.end, scale(sub(target, probe.end), stride)
        for _ in range(10):
            path = push
            for _ in range(3):
                probe.sweep(feet, path)
                feet, path = probe.end, along(path, probe.normal, -dot(path, probe.normal))
                assert probe.fits(feet)
        assert entry(world, feet, ZERO, -1e-4) is None


@given(worlds, points(6), points(3), st.lists(directions, min_size=1, max_size=20))
def test_no_answer_depends_on_earlier_questions(world, feet, target, ways):
    level = level_of(world)
    used = Probe(level, HULL)
    assume(used.fits(feet))
    for path in [sub(target, feet), *(scale(way, 0.2) for way in ways)]:
        fresh = Probe(level, HULL)
        hit = used.sweep(feet, path)
        assert (hit, used.end) == (fresh.sweep(feet, path), fresh.end)
        assert not hit or (used.normal, used.met()) == (fresh.normal, fresh.met())
        feet = used.end


@given(worlds, points(4))
def test_the_nearest_fit_fits(world, feet):
    probe = Probe(level_of(world), HULL)
    spot = probe.nearest_fit(feet)
    assert spot is None or probe.fits(spot)


def test_the_seam_between_two_floors_stops_nobody():
    floors = [Solid((x, -1.0, -2.0), (x + 2, 0.0, 2.0)) for x in (-2.0, 0.0, 2.0)]
    assert not Probe(level_of(floors), HULL).sweep((-1.5, SKIN, 0.0), (5.0, 0.0, 0.0))


def test_thin_volumes_are_met_at_any_speed_and_in_order():
    volumes = [Volume(TELEPORT), Volume(TELEPORT), Volume(DEADLY)]
    sheets = [
        box((x, -5.0, -5.0), (x, 5.0, 5.0), volumes[tag].kind, tag)
        for tag, x in enumerate((8.0, 4.0, 12.0))
    ]
    probe = Probe(level_of([], volumes, sheets), HULL)
    assert probe.touched(ZERO, add(ZERO, (50.0, 0.0, 0.0))) == TELEPORT
    assert probe.teleporter is volumes[1]
    assert probe.touched((50.0, 0.0, 0.0), ZERO) == DEADLY | TELEPORT
    assert probe.teleporter is volumes[0]
    assert probe.touched(ZERO, (3.0, 0.0, 0.0)) == 0
