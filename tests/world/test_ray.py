import pytest
from hypothesis import given, settings

from airshot.core.vec import dot, sub
from airshot.world.material import STOPS_ALL
from airshot.world.ray import Ray
from geometry import Solid, first_entry, level_of, points, worlds

# Metres. A ray that passes this near a surface may count as either a hit or a miss.
TOUCH = 1e-4


@settings(max_examples=300)
@given(worlds, points(6), points(4))
def test_meets_the_first_solid_and_the_side_that_faces_it(world, start, end):
    ray, path = Ray(level_of(world)), sub(end, start)
    earliest = first_entry(world, start, start, path, TOUCH)
    latest = first_entry(world, start, start, path, -TOUCH)
    hit = ray.cast(start, path, STOPS_ALL)
    if hit:
        assert earliest <= ray.fraction
        assert world[ray.material].entry(ray.end, ray.end, (0, 0, 0), TOUCH) == 0
        assert ray.fraction == 0 or dot(ray.normal, path) < 0
    if latest is not None:
        assert hit
        assert ray.fraction <= latest
    assert ray.clear(start, end, STOPS_ALL) != hit


@pytest.mark.parametrize("side", [-1.0, 1.0])
def test_a_sheet_without_thickness_faces_whoever_shoots_it(side):
    ray = Ray(level_of([Solid((0.3, -1.0, -1.0), (0.3, 1.0, 1.0))]))
    assert ray.cast((side * 3, 0.1, 0.2), (side * -7, 0.0, 0.0), STOPS_ALL)
    assert ray.normal == (side, 0.0, 0.0)


def test_no_ray_slips_between_two_solids_that_touch():
    left, right = Solid((-1.0, 0.0, 0.0), (0.0, 1.0, 1.0)), Solid((0.0, 0.0, 0.0), (1.0, 1.0, 1.0))
    assert not Ray(level_of([left, right])).clear((0.0, 0.5, -2.0), (0.0, 0.5, 2.0), STOPS_ALL)


def test_passes_what_its_mask_leaves_out():
    ray = Ray(level_of([Solid((0.0, 0.0, 0.0), (1.0, 1.0, 1.0))]))
    assert ray.clear((0.5, 0.5, -2.0), (0.5, 0.5, 2.0), STOPS_ALL + 1)
