"""Furniture that several maps share. Most stand at the origin of their kit: use `kit.at`."""

from collections.abc import Sequence
from itertools import pairwise

from airshot.core.angles import TURN, view_direction
from airshot.core.rng import Rng
from airshot.core.vec import Vec, along, cross, distance, lerp, scale, sub, unit
from airshot.maps.kit import Flat, Kit, Span

_HORIZON = 1500.0
_GAUGE = 1.3
_SLEEPERS_APART = 1.4
_CRAGS_APART = 6.0


def enclose(kit: Kit, x: Span, y: Span, z: Span) -> None:
    """Unseen walls and a lid, just outside that box."""
    outer = (x[0] - 2, x[1] + 2), (y[0], y[1] + 2), (z[0] - 2, z[1] + 2)
    kit.carved("clip", *outer, (x, y, z))


def land(kit: Kit, x: Span, z: Span, north: float = -_HORIZON) -> None:
    """Level country from round that oblong out to the horizon, for those who see over the walls."""
    kit.carved("far", (-_HORIZON, _HORIZON), (-1, -0.05), (north, _HORIZON), (x, (-1, 0), z))


def hills(kit: Kit, chance: Rng, away: float, height: float, bearings: Span = (0, 1)) -> None:
    """A skyline, over the part of the compass between two shares of a turn."""
    count = round(26 * (bearings[1] - bearings[0]))
    for number in range(count):
        share = bearings[0] + (bearings[1] - bearings[0]) * (number + chance.share()) / count
        x, _, z = scale(view_direction(share * TURN, 0), away * chance.between(0.85, 1.2))
        top, radius = height * chance.between(0.5, 1), away * chance.between(0.18, 0.3)
        kit.lathe("far", (x, z), [(radius, -6), (radius * 0.1, top)], 5, chance.between(0, 72))


def crag(kit: Kit, chance: Rng, strata: Sequence[str], radius: float, height: float) -> None:
    """A faceted rock that narrows upward, in a band of each material."""
    sides, spin = 5 + chance.below(2), chance.between(1, 60)
    crowding = chance.between(0.5, 0.9)
    tops = [height * ((n + 1) / len(strata)) ** crowding for n in range(len(strata))]
    for material, (bottom, top) in zip(strata, pairwise([0.0, *tops]), strict=True):
        narrower = radius * chance.between(0.8, 0.97)
        kit.lathe(material, (0, 0), [(radius, bottom), (narrower, top)], sides, spin)
        radius = narrower


def cliff(kit: Kit, chance: Rng, strata: Sequence[str], line: Sequence[Flat], height: Span) -> None:
    """Crags on a wall along a line. They reach up to 5 m from it."""
    for (x0, z0), (x1, z1) in pairwise(line):
        start, end, tall = (x0, 0.0, z0), (x1, 0.0, z1), height[0] * 0.9
        kit.beam(strata[0], (x0, tall / 2, z0), (x1, tall / 2, z1), 3, tall)
        count = max(round(distance(start, end) / _CRAGS_APART), 1)
        for number in range(count):
            foot = kit.at(*lerp(start, end, number / count))
            crag(foot, chance, strata, chance.between(3.2, 4.1), chance.between(*height))


def rails(kit: Kit, track: Sequence[Vec]) -> None:
    """A cart's track, which nobody trips on. Its sleepers take the palette's accent."""
    for start, end in pairwise(track):
        across = unit(cross(sub(end, start), (0.0, 1.0, 0.0)))
        for side in (-_GAUGE / 2, _GAUGE / 2):
            kit.beam("far", along(start, across, side), along(end, across, side), 0.12, 0.24)
        count = round(distance(start, end) / _SLEEPERS_APART)
        for number in range(count):
            first, second = (lerp(start, end, (number + share) / count) for share in (0.37, 0.63))
            kit.beam("trim", first, second, _GAUGE + 0.7, 0.1)


def roof(kit: Kit, tiles: str, gables: str, length: float, depth: float, rise: float) -> None:
    """Pitched over an oblong that is centred on the origin, with its ridge along x."""
    half, eaves, thick = depth / 2, depth / 2 + 0.5, 0.35
    kit.prism(gables, "x", (-length / 2, length / 2), [(0, -half), (rise, 0), (0, half)])
    drop = -rise * 0.5 / half
    for side in (-eaves, eaves):
        slab = [(drop, side), (rise, 0.0), (rise + thick, 0.0), (drop + thick, side)]
        kit.prism(tiles, "x", (-length / 2 - 0.4, length / 2 + 0.4), slab)


def shelter(kit: Kit, walls: str, tiles: str, team: str) -> None:
    """Six spawns in a shed of 12 by 6 m. A screen on its -z side leaves a door at each end."""
    inside = (-5.6, 5.6), (0.0, 4.0), (-2.6, 2.6)
    doors = [((2.6 * side, 5.6 * side), (0.0, 3.2), (-3.0, 0.0)) for side in (-1, 1)]
    kit.carved(walls, (-6, 6), (0, 4), (-3, 3), inside, *doors)
    roof(kit.at(0, 4, 0), tiles, walls, 12, 6, 1.8)
    kit.box(tiles, (-2, 2), (1.4, 3), (-3, -2.9))
    kit.box("glow", (-3, 3), (4, 4.05), (-0.15, 0.15))
    kit.light((0, 3, 0), 9, 0.9)
    for x in (-4.5, -2.7, -0.9, 0.9, 2.7, 4.5):
        kit.spawn(team, (x, 0, 1.5), (4.1 if x > 0 else -4.1, -3))


def lamp(kit: Kit, height: float = 4.0) -> None:
    kit.lathe("wroughtiron", (0, 0), [(0.16, 0), (0.08, height)], 4)
    kit.lathe("glow", (0, 0), [(0.16, height), (0.28, height + 0.55)], 4)
    kit.lathe("wroughtiron", (0, 0), [(0.38, height + 0.55), (0, height + 1)], 4)


def crates(kit: Kit) -> None:
    """One to hide behind, and one to jump on."""
    kit.box("largecratewood", (-1.6, 0.6), (0, 2.1), (-1.1, 1.1))
    kit.box("cratewood", (0.6, 1.8), (0, 1.05), (-0.9, 0.5))


def barrel(kit: Kit, material: str) -> None:
    kit.lathe(material, (0, 0), [(0.45, 0), (0.55, 0.65), (0.45, 1.3)])


def tree(kit: Kit, chance: Rng, leaves: str, height: float) -> None:
    kit.lathe("treebark", (0, 0), [(0.05 * height, 0), (0.025 * height, 0.7 * height)], 5)
    for number in range(4):
        x, _, z = scale(view_direction(number * TURN / 3 + height, 0), 0.17 * height * (number < 3))
        size = height * chance.between(0.16, 0.21)
        y = height * (chance.between(0.6, 0.7) if number < 3 else 0.84)
        ball = [(size * 0.55, y - size * 0.6), (size, y), (size * 0.45, y + size * 0.8)]
        kit.lathe(leaves, (x, z), ball, 6, chance.between(1, 60))
