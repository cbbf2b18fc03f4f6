"""The procedural patterns, each a square that repeats. Colours come later, from a `Look`.

A texel holds the share of the detail colour, a brightness, and the surface's slope both ways.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from airshot.client.render.fields import (
    METRES,
    SIZE,
    Field,
    Layers,
    X,
    Y,
    blocks,
    clouds,
    noise,
    ramp,
    studs,
    to_edge,
)
from airshot.client.render.signs import SIGNS


@cache
def pattern_texels(name: str) -> bytes:
    detail, brightness, height = PATTERN_LAYERS[name]()
    across, up = slopes(height)
    # Edges that face up catch more of the sky, so relief shows in the shade too.
    brightness = brightness * (1 + 0.3 * np.clip(up, -1, 1))
    texels = np.empty((SIZE, SIZE, 4), np.uint8)
    for place, field in enumerate((detail, brightness / 2, across / 2 + 0.5, up / 2 + 0.5)):
        texels[..., place] = np.clip(field, 0, 1) * 255 + 0.5
    return texels.tobytes()


def slopes(height: Field) -> tuple[Field, Field]:
    """How much the surface faces across, and upward."""
    height = np.broadcast_to(height, (SIZE, SIZE))
    across, up = (np.roll(height, 1, axis) - np.roll(height, -1, axis) for axis in (1, 0))
    return across * (SIZE / METRES / 2), up * (SIZE / METRES / 2)


def _masonry(columns: int, rows: int, stagger: float, joint: float, rough: float) -> Layers:
    edge, tone = blocks(columns, rows, stagger)
    edge = edge + clouds(32) * (0.008 * rough)
    brightness = 1 + tone * (0.07 + 0.08 * rough) + clouds(8) * 0.07 + clouds(64) * 0.07 * rough
    height = ramp(0, joint * 3, edge) * joint + clouds(16) * (0.012 * rough)
    return ramp(joint * 1.4, joint * 0.4, edge), brightness, height


def _plain() -> Layers:
    return ramp(0, 1.5, clouds(4)) * 0.2, 1 + clouds(16) * 0.035, clouds(32) * 0.002


def _panel() -> Layers:
    edge, tone = blocks(2, 2)
    seam, rivets = ramp(0.02, 0.008, edge), studs(2, 0.1, 0.022)
    height = ramp(0, 0.04, edge) * 0.02 - ramp(0.2, 0.23, edge) * 0.012 + rivets * 0.01
    return seam + rivets * 0.5, 1 + tone * 0.07 + clouds(4) * 0.07, height


def _concrete() -> Layers:
    edge, tone = blocks(1, 2)
    marks = ramp(0.016, 0.004, edge) + studs(2, 0.5, 0.025)
    brightness = 1 + tone * 0.04 + clouds(4) * 0.12 + noise(32, 2) * 0.03 + clouds(128) * 0.07
    return marks * 0.8, brightness, clouds(64) * 0.003 - marks * 0.008


def _rock() -> Layers:
    ridges = np.abs(clouds(4) + noise(2, 8) * 0.5)
    cracks = ramp(0.05, 0.0, ridges)
    return cracks * 0.5, 0.9 + ridges * 0.3 + clouds(32) * 0.14, ridges * 0.2 + clouds(16) * 0.04


def _ground() -> Layers:
    return ramp(-0.2, 0.8, clouds(8)) * 0.7, 1 + clouds(64) * 0.28, clouds(32) * 0.025


def _wood() -> Layers:
    edge, tone = blocks(2, 16, 0.375)
    grain = noise(4, 128) * 0.6 + noise(8, 256) * 0.4
    gap = ramp(0.012, 0.003, edge)
    return gap + ramp(0, 1, grain) * 0.4, 1 + tone * 0.16 + grain * 0.06, gap * -0.008


def _metal() -> Layers:
    edge, tone = blocks(2, 2)
    seam, rivets = ramp(0.014, 0.004, edge), studs(2, 0.07, 0.016)
    brightness = 1 + tone * 0.08 + noise(4, 256) * 0.04 + clouds(4) * 0.12
    return seam + ramp(0.2, 1, clouds(8)) * 0.3, brightness, (rivets - seam) * 0.01


def _grate() -> Layers:
    hole = ramp(0.018, 0.034, blocks(24, 24)[0]) * ramp(0.06, 0.07, blocks(2, 2)[0])
    return hole, 1.1 - hole * 0.6, hole * -0.012


def _hazard() -> Layers:
    stripes = ramp(0.194, 0.206, to_edge(X + Y, 5))
    return stripes, 1 + clouds(16) * 0.1, clouds(64) * 0.001


def _liquid() -> Layers:
    return ramp(0.25, 0, np.abs(clouds(4))), 1 + clouds(4) * 0.2, clouds(4) * 0.12


def _sky() -> Layers:
    """Its detail is the cloud cover, and its slope tells which side of a cloud is lit."""
    return clouds(4) * 0.6 + 0.5, 1 + clouds(16), clouds(4) * 0.2


PATTERN_LAYERS: dict[str, Callable[[], Layers]] = {
    "plain": _plain,
    "panel": _panel,
    "brick": lambda: _masonry(8, 20, 0.5, 0.012, 0.8),
    "tile": lambda: _masonry(6, 6, 0.0, 0.009, 0.15),
    "concrete": _concrete,
    "stone": lambda: _masonry(4, 8, 0.375, 0.012, 0.7),
    "rock": _rock,
    "ground": _ground,
    "wood": _wood,
    "metal": _metal,
    "grate": _grate,
    "hazard": _hazard,
    "liquid": _liquid,
    "sky": _sky,
    **SIGNS,
}
