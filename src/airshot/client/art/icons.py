"""Paints icons, white on clear. A weapon's is the outline of its model."""

from functools import cache
from math import cos, hypot, sin, tau

import numpy as np
import pygame

from airshot.client.art.emblems import AMMO_SIGNS, QUAD_SIGN, RUNE_SIGNS, Sign, star_strokes
from airshot.client.art.weapons import weapon
from airshot.client.hud import icons
from airshot.client.stage.styles import STYLES
from airshot.game.powers import PENTAGRAM, QUAD, RING, SUIT

_SIZE = 100  # shapes are given in hundredths of their height
_SOLID, _CLEAR = (255, 255, 255, 255), (255, 255, 255, 0)


def paint_icon(icon: int, height: int) -> pygame.Surface:
    large = _large(icon)
    width = max(round(large.width * height / large.height), 1)
    return pygame.transform.smoothscale(large, (width, height))


@cache
def _large(icon: int) -> pygame.Surface:
    if icon < icons.SKULL:
        return _weapon(list(STYLES)[icon])
    surface = pygame.Surface((_SIZE * (10 if icon == icons.ARC else 2), _SIZE * 2), pygame.SRCALPHA)
    for color, outline in _SHAPES[icon]:
        pygame.draw.polygon(surface, color, [(x * 2, y * 2) for x, y in outline])
    return surface


def _weapon(name: str) -> pygame.Surface:
    surface = pygame.Surface((_SIZE * 7 // 2, _SIZE), pygame.SRCALPHA)
    vertices = weapon(name, close_up=True).vertices()
    # A crossbow shows its shape only from above.
    facing, axis, squash = (4, 0, 0.6) if name == "crossbow" else (3, 1, 1.0)
    side = vertices[vertices[:, facing] > 0.01][:, [2, axis]] * (-1.0, -squash)
    side *= min(520, *np.divide(surface.size, np.ptp(side, axis=0)))
    side += np.divide(surface.size, 2) - (side.min(0) + side.max(0)) / 2
    for triangle in side.reshape(-1, 3, 2).tolist():
        pygame.draw.polygon(surface, _SOLID, triangle)
        if axis == 0:
            pygame.draw.polygon(surface, _SOLID, triangle, 5)  # or its limbs would be too thin
    return surface


def _arc(x: float, y: float, radius: float, start: float = 0, end: float = 6.2832) -> "Outline":
    return [(x + radius * sin(a), y - radius * cos(a)) for a in np.linspace(start, end, 40)]


def _box(left: float, top: float, right: float, bottom: float) -> "Outline":
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _tooth(left: float) -> "Outline":
    return [(left, 52), (left + 30, 52), (left + 15, 76)]


def _drawn(sign: Sign) -> "Shape":
    return [(_SOLID, [(50 + x * 98, 50 - y * 98) for x, y in part]) for part in sign]


def _star(radius: float, points: int) -> "Outline":
    turns = [tau * point / points for point in range(points)]
    return [(50 + radius * sin(a), 50 - radius * cos(a)) for a in turns]


def _stroke(x: float, y: float, to_x: float, to_y: float, half_width: float) -> "Outline":
    share = half_width / hypot(to_x - x, to_y - y)
    a, b = (to_y - y) * share, (x - to_x) * share
    return [(x + a, y + b), (to_x + a, to_y + b), (to_x - a, to_y - b), (x - a, y - b)]


Outline = list[tuple[float, float]]
Shape = list[tuple[tuple[int, int, int, int], Outline]]

_SHAPES: dict[int, Shape] = {
    icons.SKULL: [
        (_SOLID, _arc(50, 43, 42)),
        (_SOLID, _box(27, 60, 73, 98)),
        (_CLEAR, _arc(32, 48, 12)),
        (_CLEAR, _arc(68, 48, 12)),
        (_CLEAR, _box(39, 82, 44, 100)),
        (_CLEAR, _box(56, 82, 61, 100)),
    ],
    icons.SIGHT: [
        (_SOLID, _arc(50, 50, 40)),
        (_SOLID, _box(45, 0, 55, 100)),
        (_SOLID, _box(0, 45, 100, 55)),
        (_CLEAR, _arc(50, 50, 29)),
        (_SOLID, _arc(50, 50, 14)),
    ],
    icons.ARC: [
        (_SOLID, _arc(250, 600, 565, -0.45, 0.45) + _arc(250, 900, 828, 0.3, -0.3)),
        (_SOLID, [(215, 42), (250, 0), (285, 42)]),
    ],
    icons.DIAMOND: [
        (_SOLID, [(50, 1), (99, 50), (50, 99), (1, 50)]),
        (_CLEAR, [(50, 17), (83, 50), (50, 83), (17, 50)]),
        (_SOLID, [(50, 30), (70, 50), (50, 70), (30, 50)]),
    ],
    icons.CHEVRON: [(_SOLID, [(18, 6), (46, 6), (86, 50), (46, 94), (18, 94), (58, 50)])],
    icons.HOOK: [
        (_SOLID, _arc(50, 50, 46, -1.7, 1.7) + _arc(50, 60, 41, 1.45, -1.45)),
        (_SOLID, _box(43, 8, 57, 78)),
        (_SOLID, _arc(50, 83, 16)),
        (_CLEAR, _arc(50, 83, 6)),
    ],
    icons.GLASS: [
        (_SOLID, [(4, 4), (58, 4), (42, 42), (4, 62)]),
        (_SOLID, [(70, 4), (98, 4), (98, 58), (54, 44)]),
        (_SOLID, [(46, 54), (58, 98), (8, 76)]),
        (_SOLID, [(58, 56), (94, 70), (72, 96)]),
    ],
    icons.DROP: [
        (_SOLID, [(50, 0), *_arc(50, 64, 35, 1.0, 5.28)]),
        (_CLEAR, _arc(40, 72, 10)),
        (_CLEAR, _arc(60, 54, 7)),
    ],
    icons.FLAME: [
        (_SOLID, [(52, 0), (70, 30), (80, 20), *_arc(50, 63, 37, 1.3, 5.1), (26, 26), (34, 38)]),
        (_CLEAR, [(50, 50), *_arc(50, 80, 15, 1.1, 5.2)]),
    ],
    icons.DISC: [(_SOLID, _arc(50, 50, 49))],
    icons.BOMB: [
        (_SOLID, _arc(43, 61, 37)),
        (_SOLID, _stroke(50, 54, 75, 29, 13)),
        (_SOLID, _stroke(70, 34, 86, 16, 4)),
        (_SOLID, _arc(88, 12, 10)),
        (_CLEAR, _arc(29, 52, 8)),
    ],
    icons.CART: [
        (_SOLID, [(0, 30), (100, 30), (88, 70), (12, 70)]),
        (_SOLID, _arc(50, 44, 36, -1.05, 1.05)),
        *[(_CLEAR, _arc(x, 78, 21)) for x in (27, 73)],
        *[(_SOLID, _arc(x, 78, 15)) for x in (27, 73)],
    ],
    icons.BALL: [
        (_SOLID, _arc(50, 50, 49)),
        (_CLEAR, _arc(50, 50, 41)),
        (_SOLID, _star(22, 5)),
        *[(_SOLID, _stroke(50, 50, x, y, 4)) for x, y in _star(46, 5)],
    ],
    icons.FLAG: [
        (_SOLID, _box(12, 0, 25, 100)),
        (_SOLID, [(25, 6), (96, 6), (76, 33), (96, 60), (25, 60)]),
    ],
    icons.GATE: [(_SOLID, _box(4, 6, 96, 94)), (_CLEAR, _box(22, 28, 78, 100))],
    icons.NET: [
        (_SOLID, _box(0, 12, 100, 88)),
        *[(_CLEAR, _box(x, y, x + 20, y + 18)) for x in (14, 40, 66) for y in (26, 50, 74)],
    ],
    icons.ORB: [(_SOLID, _arc(50, 50, 49)), (_CLEAR, _arc(50, 50, 39)), (_SOLID, _arc(50, 50, 29))],
    icons.SHIELD: [(_SOLID, [(50, 0), (92, 16), (86, 64), (50, 100), (14, 64), (8, 16)])],
    icons.FLAKE: [
        *[(_SOLID, _stroke(50, 50, x, y, 5.5)) for x, y in _star(50, 6)],
        *[(_SOLID, _arc(x, y, 10)) for x, y in _star(33, 6)],
    ],
    icons.CROWN: [(_SOLID, [(0, 20), (29, 48), (50, 8), (71, 48), (100, 20), (88, 86), (12, 86)])],
    icons.CROSS: [(_SOLID, _box(33, 2, 67, 98)), (_SOLID, _box(2, 33, 98, 67))],
    icons.PORTAL: [
        (_SOLID, _arc(50, 50, 49)),
        (_CLEAR, _arc(50, 50, 38)),
        (
            _SOLID,
            [
                point
                for pair in zip(_star(42, 8), _star(12, 8)[1:] + _star(12, 8)[:1], strict=True)
                for point in pair
            ],
        ),
    ],
    icons.PRESS: [
        (_SOLID, _box(38, 0, 62, 30)),
        (_SOLID, _box(4, 28, 96, 52)),
        *[(_SOLID, _tooth(x)) for x in (4, 35, 66)],
        (_SOLID, _box(0, 86, 100, 100)),
    ],
    icons.POWER + QUAD: _drawn(QUAD_SIGN),
    icons.POWER + PENTAGRAM: [
        (_SOLID, _arc(50, 50, 49)),
        (_CLEAR, _arc(50, 50, 41)),
        *[
            (_SOLID, _stroke(50 + x, 50 - y, 50 + a, 50 - b, 3.5))
            for (x, y), (a, b) in star_strokes(45)
        ],
    ],
    icons.POWER + RING: [
        (_SOLID, _arc(50, 62, 37)),
        (_CLEAR, _arc(50, 62, 24)),
        (_SOLID, [(38, 0), (62, 0), (72, 13), (50, 34), (28, 13)]),
    ],
    icons.POWER + SUIT: [
        (_SOLID, _arc(50, 42, 41)),
        (_SOLID, [(24, 70), (76, 70), (96, 100), (4, 100)]),
        (_CLEAR, _arc(50, 42, 26)),
    ],
    **{
        first + kind: _drawn(sign)
        for first, signs in ((icons.AMMO, AMMO_SIGNS), (icons.RUNE, RUNE_SIGNS))
        for kind, sign in enumerate(signs)
    },
}
