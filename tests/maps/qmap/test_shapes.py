"""The five shapes, groups and ladders, against the solids that the format describes."""

from itertools import product

import pytest

from airshot.core.vec import ZERO
from airshot.maps.qmap.generated import generated_brushes
from airshot.maps.qmap.parser import parse
from airshot.maps.qmap.reader import read_qmap
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import Ray

# The height of the solid over each point of its base, for each quarter turn.
HEIGHTS = {
    "wedge": lambda p, q: (p, 1 - p, q, 1 - q),
    "corner": lambda p, q: (min(1 - p, 1 - q), min(p, 1 - q), min(p, q), min(1 - p, q)),
    "tetra": lambda p, q: (1 - p - q, p - q, p + q - 1, q - p),
}
BOX = "1 2 3 3 6 11"


def assert_solid_where(lines, inside):
    ray = Ray(read_qmap(f"version 13\nspawn a 0 0 0\n{lines}", "shape.qmap"))
    for x, y, z in product(
        (0.07, 0.33, 0.61, 0.9), (0.12, 0.43, 0.81), (0.035, 0.245, 0.525, 0.955)
    ):
        assert ray.cast((1 + 2 * x, 2 + 4 * y, 3 + 8 * z), ZERO, STOPS_SHOTS) == inside(x, y, z)


def generated(lines):
    brushes = generated_brushes(parse(lines, "group.qmap"))
    return [tuple(round(number, 4) for number in brush.low + brush.high) for brush in brushes]


@pytest.mark.parametrize("shape", HEIGHTS)
@pytest.mark.parametrize("orientation", range(24))
def test_every_orientation(shape, orientation):
    def inside(x, y, z):
        bases = (x, z, y), (x, z, 1 - y), (y, z, x), (y, z, 1 - x), (x, y, z), (x, y, 1 - z)
        p, q, t = bases[orientation // 4]
        return t <= HEIGHTS[shape](p, q)[orientation % 4]

    assert_solid_where(f"{shape} 0 {orientation} {BOX}", inside)


@pytest.mark.parametrize(
    "lines",
    [
        f"cut 0 2 10 10 0 12 0 -1 2 1 {BOX}",
        "group custom 0 0 1 2 3 5 4 7\npart 0 0 0 0 0.5 2 2 cut 2 10 10 0 12 0 -1 2 1",
    ],
)
def test_a_cut_is_in_fractions_of_its_own_box(lines):
    assert_solid_where(lines, lambda x, y, z: x + y <= 1.2 and 2 * z - y <= 1)


def test_stairs_climb_in_their_direction():
    assert generated("group stairs 0 0 0 0 0 4 1 2") == [(0, 0, 0, 2, 0.5, 2), (2, 0, 0, 4, 1, 2)]
    assert generated("group stairs 0 3 0 0 0 4 1.2 3") == [
        (0, 0, 2, 4, 0.4, 3),
        (0, 0, 1, 4, 0.8, 2),
        (0, 0, 0, 4, 1.2, 1),
    ]


def test_a_room_has_a_door_in_each_wall_that_can_hold_one():
    assert generated("group room 0 0 0 0 0 6 4 2")[:5] == [
        (0, 0, 0, 6, 0.25, 2),
        (0, 3.75, 0, 6, 4, 2),
        (0, 0.25, 0, 2.2, 3.75, 0.25),
        (3.8, 0.25, 0, 6, 3.75, 0.25),
        (2.2, 2.65, 0, 3.8, 3.75, 0.25),
    ]
    assert generated("group room 0 0 0 0 0 6 4 2")[8:] == [
        (0, 0.25, 0.25, 0.25, 3.75, 1.75),
        (5.75, 0.25, 0.25, 6, 3.75, 1.75),
    ]
    assert generated("group room 0 0 0 0 0 6 0.002 2") == []


def test_an_auto_ladder_has_rails_and_rungs():
    assert generated("ladder 0 0 0 1 2 1\nladder 0 0 0 0.5 2 1 auto") == [
        (0.21, 0, 0, 0.29, 1, 0.08),
        (0.21, 0, 0.92, 0.29, 1, 1),
        (0.22, 0.32, 0.08, 0.28, 0.38, 0.92),
        (0.22, 0.72, 0.08, 0.28, 0.78, 0.92),
    ]
