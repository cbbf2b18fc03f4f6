"""Flat signs that a pickup and its icon share. Each is convex outlines in a square of side 1."""

from itertools import pairwise
from math import cos, sin, tau

from airshot.client.art.mesh import Flat

Sign = list[list[Flat]]  # right and up, from the middle


def star_strokes(radius: float) -> list[tuple[Flat, Flat]]:
    """The five lines of a star that stands on a point."""
    tips = [(sin(tau * tip / 5) * radius, -cos(tau * tip / 5) * radius) for tip in range(5)]
    return [(tips[tip - 2], tips[tip]) for tip in range(5)]


def _box(left: float, bottom: float, right: float, top: float) -> list[Flat]:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def _chevron(y: float) -> Sign:
    return [[(0, y + 0.26), (x, y - 0.1), (x, y - 0.34), (0, y + 0.02)] for x in (-0.42, 0.42)]


def _quad() -> Sign:
    """An angular Q."""
    rim = [(sin(tau * (side + 0.5) / 8), cos(tau * (side + 0.5) / 8)) for side in range(9)]
    sides = [
        [(x * 0.3, y * 0.3), (x * 0.48, y * 0.48), (a * 0.48, b * 0.48), (a * 0.3, b * 0.3)]
        for (x, y), (a, b) in pairwise(rim)
    ]
    return [*sides, [(0.02, -0.02), (0.34, -0.2), (0.5, -0.5), (0.2, -0.34)]]


QUAD_SIGN: Sign = _quad()
CROSS: Sign = [_box(-0.17, -0.5, 0.17, 0.5), _box(-0.5, -0.17, 0.5, 0.17)]
_BOLT: Sign = [
    [(0.24, 0.5), (-0.34, -0.08), (0.06, -0.08)],
    [(-0.24, -0.5), (0.34, 0.1), (-0.06, 0.1)],
]
# Shells, nails, rockets and cells.
AMMO_SIGNS: list[Sign] = [
    [
        outline
        for x in (-0.24, 0.24)
        for outline in (_box(x - 0.16, -0.2, x + 0.16, 0.5), _box(x - 0.2, -0.5, x + 0.2, -0.28))
    ],
    [
        outline
        for x in (-0.34, 0.0, 0.34)
        for outline in (
            [(x - 0.07, 0.4), (x - 0.07, -0.2), (x, -0.5), (x + 0.07, -0.2), (x + 0.07, 0.4)],
            _box(x - 0.14, 0.38, x + 0.14, 0.5),
        )
    ],
    [
        [(0.0, 0.5), (-0.16, 0.2), (-0.16, -0.3), (0.16, -0.3), (0.16, 0.2)],
        [(-0.16, -0.08), (-0.36, -0.5), (0.36, -0.5), (0.16, -0.08)],
    ],
    _BOLT,
]
# Resistance, strength, haste and regeneration.
RUNE_SIGNS: list[Sign] = [
    [[(0.0, 0.48), (0.4, 0.34), (0.34, -0.14), (0.0, -0.5), (-0.34, -0.14), (-0.4, 0.34)]],
    [
        [(0.0, 0.5), (-0.13, 0.32), (-0.11, -0.16), (0.11, -0.16), (0.13, 0.32)],
        _box(-0.34, -0.27, 0.34, -0.14),
        _box(-0.07, -0.5, 0.07, -0.25),
    ],
    _chevron(0.24) + _chevron(-0.16),
    CROSS,
]
