from itertools import product
from random import Random

import pytest

from airshot.core.vec import add
from airshot.maps.kit import Kit
from airshot.maps.qmap.reader import read_qmap
from airshot.world.hull import Hull
from airshot.world.probe import Probe


def level_of(kit):
    kit.line("spawn any 0 90 0")
    return read_qmap(kit.text(), "kit.qmap")


def test_a_carved_box_is_solid_everywhere_but_in_its_holes():
    chance = Random(4)
    for _ in range(20):
        holes = [[chance.sample(range(-1, 7), 2) for _ in "xyz"] for _ in range(3)]
        kit = Kit()
        kit.box("box", (9, 10), (0, 1), (0, 1))
        kit.carved("box", (0, 5), (5, 0), (0, 5), *holes)
        probe = Probe(level_of(kit), Hull(0.1, 0.2))
        for point in product([0.5, 1.5, 2.5, 3.5, 4.5], repeat=3):
            is_open = any(
                all(min(s) < at < max(s) for s, at in zip(h, point, strict=True)) for h in holes
            )
            assert probe.fits(point) == is_open


@pytest.mark.parametrize("quarters", range(4))
def test_all_that_is_built_from_a_place_moves_and_turns_with_it(quarters):
    def build(kit):
        kit.stairs("box", (0, 4), (0, 3), (1, 3), "x")
        kit.ramp("box", (-4, -2), (0, 2), (3, -3), "z")
        kit.beam("box", (0, 1, -4), (3, 3, -1), 1)
        kit.lathe("box", (-1, -2), [(1.5, 0), (0.5, 3)], 5, 20)
        kit.solid("box", [(1, 0, -1), (4, 0, -1), (4, 0, 1), (3, 2, 0)])
        kit.entity("flag", (1, 2, 3))

    def placed(point):
        x, y, z = point
        return add((10, 1, -20), ((x, y, z), (z, y, -x), (-x, y, -z), (-z, y, x))[quarters])

    here, there, chance = Kit(), Kit(), Random(5)
    build(here)
    build(there.at(10, 1, -20, quarters))
    levels = level_of(here), level_of(there)
    first, second = (Probe(level, Hull(0.05, 0.1)) for level in levels)
    points = [
        (chance.uniform(-4, 4), chance.uniform(0, 3), chance.uniform(-4, 4)) for _ in range(500)
    ]
    fits = [first.fits(point) for point in points]
    assert fits == [second.fits(placed(point)) for point in points]
    assert 100 < fits.count(False) < 300
    assert levels[1].entities[0].feet == placed((1, 2, 3))
