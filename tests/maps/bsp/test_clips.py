"""Bodies of every size among clip brushes, which exist only as the walls of `Rooms`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from airshot.core.vec import add
from airshot.maps.bsp.reader import read_bsp
from airshot.world.clearing import SKIN
from airshot.world.material import STOPS_SHOTS
from airshot.world.probe import Probe
from airshot.world.ray import Ray
from maps.bsp.reference import HULLS
from maps.bsp.tiny import Brush, tiny_map

# A clip wall 4 m east of the middle, whose northern half is real. The lamps overhead touch
# nobody, but their planes cut the rooms under them.
LAMPS = [Brush((x, y, 240), (x + 8, y + 8, 256)) for x, y in ((0, 64), (60, -100), (90, -200))]
LEVEL = read_bsp(
    tiny_map(
        [
            Brush((128, -512, 0), (192, 0, 256), "clip"),
            Brush((128, 0, 0), (192, 512, 256)),
            Brush((-256, -512, 0), (-128, 512, 64), "clip", slope=(1, 0, 2, -128)),
            *LAMPS,
        ]
    ),
    "clips.bsp",
)
SOUTH, NORTH = (0.0, SKIN, 8.0), (0.0, SKIN, -8.0)

pytestmark = pytest.mark.parametrize("hull", HULLS.values(), ids=HULLS)


def test_a_body_gets_to_its_own_distance_from_a_real_wall(hull):
    probe = Probe(LEVEL, hull)
    assert probe.sweep(NORTH, (10.0, 0.0, 0.0))
    assert probe.end[0] == approx(4 - hull.half_width - SKIN)


def test_a_clip_stops_a_body_and_no_shot(hull):
    probe = Probe(LEVEL, hull)
    assert probe.sweep(SOUTH, (10.0, 0.0, 0.0))
    assert probe.end[0] == approx(4 - min(hull.half_width, 0.5) - SKIN)
    assert probe.normal == (-1, 0, 0)
    assert not probe.fits((5.0, 1.0, 8.0))
    assert Ray(LEVEL).clear((0.0, 1.0, 8.0), (10.0, 1.0, 8.0), STOPS_SHOTS)


def test_a_clip_ramp_carries_a_body(hull):
    probe = Probe(LEVEL, hull)
    assert probe.sweep((-6.0, 3.0, 0.0), (0.0, -3.0, 0.0))
    assert probe.normal == approx((5**-0.5, 2 * 5**-0.5, 0))
    assert probe.end[1] == approx(1 + min(hull.half_width, 0.5) / 2, abs=2 * SKIN)


@given(push=st.sampled_from([0.01, 1e-3, 1e-5, 1e-7]) | st.floats(0, 0.02))
def test_sliding_along_a_clip_meets_no_seam_and_keeps_its_distance(hull, push):
    probe = Probe(LEVEL, hull)
    probe.sweep((0.0, SKIN, 9.0 + SKIN), (10.0, 0.0, 0.0))
    feet, wall = probe.end, probe.end[0] + SKIN
    for _ in range(800 if hull.half_width > 0.5 else 1200):  # a wide body sinks into the clip
        if probe.sweep(feet, (push, 0.0, -0.01)):
            assert probe.normal == (-1, 0, 0)
            assert not probe.sweep(probe.end, (0.0, 0.0, -0.01 * (1 - probe.fraction)))
        feet = probe.end
        assert feet[0] < wall - 0.02 * SKIN


def test_a_diagonal_through_the_corner_of_a_seam_and_a_wall_meets_the_wall(hull):
    probe = Probe(LEVEL, hull)
    wall = 4 - min(hull.half_width, 0.5)
    widening = max(0.5 - hull.half_width, 0)
    seams = {room.low[2] - widening for room in LEVEL.rooms.cells.shapes if 2 < room.low[2] < 9}
    assert seams
    for seam in seams:
        for gap in (SKIN, 0.003, 0.25):
            corner = (wall, SKIN, seam)
            assert probe.sweep(add(corner, (-gap, 0.0, gap)), (0.5, 0.0, -0.5))
            assert probe.normal == (-1, 0, 0)
