import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from airshot.core.vec import scale, unit
from airshot.world.polytope import cuboid
from geometry import directions, numbers, solids


def area_vector(side):
    corners = np.array(side.corners)
    return np.cross(corners, np.roll(corners, -1, axis=0)).sum(axis=0) / 2


def volume(shape):
    return sum(area_vector(side) @ side.corners[0] for side in shape.sides) / 3 if shape else 0.0


@given(solids(0.5), directions)
def test_cuts_leave_the_solid_that_their_planes_describe(solid, way):
    reaches = solid.corners @ way
    assert solid.polytope().extent(way) == pytest.approx((reaches.min(), reaches.max()), abs=1e-3)


@given(solids(0.5))
def test_sides_are_flat_face_outward_and_close_the_solid(solid):
    sides = solid.polytope().sides
    for side in sides:
        assert np.array(side.corners) @ side.normal == pytest.approx(side.offset, abs=2e-5)
        assert area_vector(side) @ side.normal > 0
    assert sum(map(area_vector, sides)) == pytest.approx(0, abs=1e-3)


@given(solids(0.5), directions, numbers(-4, 4))
def test_the_two_parts_of_a_cut_make_the_whole(solid, way, offset):
    whole = solid.polytope()
    parts = whole.cut(way, offset), whole.cut(scale(way, -1.0), -offset)
    assert sum(map(volume, parts)) == pytest.approx(volume(whole), abs=1e-3)


@given(solids(0.5), directions, st.integers(0, 2))
def test_its_planes_trace_its_outline_along_each_axis(solid, way, axis):
    """So a line along the axis that clears the solid is kept out by one of them alone."""
    across = np.array(way) * (np.arange(3) != axis)
    assume(np.linalg.norm(across) > 0.1)
    across /= np.linalg.norm(across)
    shape = solid.polytope().to_convex(1, 0)
    planes = np.array(list(shape.planes)).reshape(-1, 4)
    assert (solid.corners @ planes[:, :3].T).max(0) == pytest.approx(planes[:, 3], abs=1e-3)
    planes = planes[np.abs(planes[:, axis]) < 1e-4]
    corners = solid.corners
    for share in (0.0, 0.5):
        nearest = corners[np.argsort(corners @ across)[-2:]]
        point = nearest[1] + (nearest[0] - nearest[1]) * share
        point += across * ((corners @ across).max() + 0.01 - point @ across)
        beyond_box = np.delete(np.maximum(point - shape.high, shape.low - point), axis)
        assert max([*beyond_box, *(planes[:, :3] @ point - planes[:, 3])]) > 0


def test_a_plane_that_only_grazes_cuts_nothing():
    cube = cuboid((0.0, 0.0, 0.0), (1.0, 1.0, 1.0))
    assert cube.cut(unit((1.0, 1.0, 1.0)), 3**0.5 - 5e-6) is cube
    assert cube.cut((1.0, 0.0, 0.0), 5e-6) is None
