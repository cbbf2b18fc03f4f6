"""The procedural patterns, each a square that repeats. Colours come later, from a `Look`.

A texel holds the share of the detail colour, a brightness, and the surface's slope both ways.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[Any]
Layers = tuple[Field, Field, Field]  # detail from 0 to 1, brightness around 1, height in metres

SIZE = 512
METRES = 4.0  # of one square, at a look's size of 1

_X = ((np.arange(SIZE, dtype=np.float32) + 0.5) / SIZE)[None, :]
_Y = _X.T


@cache
def pattern_texels(name: str) -> bytes:
    detail, brightness, height = _PATTERNS[name]()
    height = np.broadcast_to(height, (SIZE, SIZE))
    across, up = (
        (np.roll(height, 1, axis) - np.roll(height, -1, axis)) * (SIZE / METRES / 2)
        for axis in (1, 0)
    )
    # Edges that face up catch more of the sky, so relief shows in the shade too.
    brightness = brightness * (1 + 0.3 * np.clip(up, -1, 1))
    texels = np.empty((SIZE, SIZE, 4), np.uint8)
    for place, field in enumerate((detail, brightness / 2, across / 2 + 0.5, up / 2 + 0.5)):
        texels[..., place] = np.clip(field, 0, 1) * 255 + 0.5
    return texels.tobytes()


@cache
def _noise(columns: int, rows: int) -> Field:
    """Smooth, from -1 to 1, with that many bumps each way."""
    knots = np.random.default_rng([columns, rows]).uniform(-1, 1, (rows, columns))
    field = knots.astype(np.float32)
    for count in (columns, rows):
        place = _X[0] * count
        before = place.astype(np.intp)
        share = ramp(0, 1, place % 1)
        field = (field[:, before] * (1 - share) + field[:, (before + 1) % count] * share).T
    return np.ascontiguousarray(field)


@cache
def _clouds(bumps: int) -> Field:
    """Noise with finer noise on top."""
    coarse = _noise(bumps, bumps) * np.float32(0.6)
    return coarse if bumps >= 128 else coarse + _clouds(bumps * 2) * np.float32(0.55)


def ramp(low: float, high: float, value: Field) -> Field:
    share = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def _to_edge(place: Field, count: int) -> Field:
    """Metres to the nearest of `count` evenly spaced lines."""
    along = place * count
    gap: Field = np.abs(along - np.rint(along))
    return gap * (METRES / count)


def _blocks(columns: int, rows: int, stagger: float = 0.0) -> tuple[Field, Field]:
    """The distance to a block's edge, and a tone from -1 to 1 for each block."""
    row = np.floor(_Y * rows)
    x = _X + row * stagger / columns
    tones = np.random.default_rng([columns, rows]).uniform(-1, 1, (rows, columns))
    tone = tones.astype(np.float32)[row.astype(np.intp), (x * columns).astype(np.intp) % columns]
    return np.minimum(_to_edge(x, columns), _to_edge(_Y, rows)), tone


def _studs(count: int, inset: float, radius: float) -> Field:
    gap = np.hypot(_to_edge(_X, count) - inset, _to_edge(_Y, count) - inset)
    return ramp(radius + 0.01, radius - 0.01, gap)


def _masonry(columns: int, rows: int, stagger: float, joint: float, rough: float) -> Layers:
    edge, tone = _blocks(columns, rows, stagger)
    edge = edge + _clouds(32) * (0.008 * rough)
    brightness = 1 + tone * (0.07 + 0.08 * rough) + _clouds(8) * 0.07 + _clouds(64) * 0.07 * rough
    height = ramp(0, joint * 3, edge) * joint + _clouds(16) * (0.012 * rough)
    return ramp(joint * 1.4, joint * 0.4, edge), brightness, height


def _plain() -> Layers:
    return ramp(0, 1.5, _clouds(4)) * 0.2, 1 + _clouds(16) * 0.035, _clouds(32) * 0.002


def _panel() -> Layers:
    edge, tone = _blocks(2, 2)
    seam, rivets = ramp(0.02, 0.008, edge), _studs(2, 0.1, 0.022)
    height = ramp(0, 0.04, edge) * 0.02 - ramp(0.2, 0.23, edge) * 0.012 + rivets * 0.01
    return seam + rivets * 0.5, 1 + tone * 0.07 + _clouds(4) * 0.07, height


def _concrete() -> Layers:
    edge, tone = _blocks(1, 2)
    marks = ramp(0.016, 0.004, edge) + _studs(2, 0.5, 0.025)
    brightness = 1 + tone * 0.04 + _clouds(4) * 0.12 + _noise(32, 2) * 0.03 + _clouds(128) * 0.07
    return marks * 0.8, brightness, _clouds(64) * 0.003 - marks * 0.008


def _rock() -> Layers:
    ridges = np.abs(_clouds(4) + _noise(2, 8) * 0.5)
    cracks = ramp(0.05, 0.0, ridges)
    return cracks * 0.5, 0.9 + ridges * 0.3 + _clouds(32) * 0.14, ridges * 0.2 + _clouds(16) * 0.04


def _ground() -> Layers:
    return ramp(-0.2, 0.8, _clouds(8)) * 0.7, 1 + _clouds(64) * 0.28, _clouds(32) * 0.025


def _wood() -> Layers:
    edge, tone = _blocks(2, 16, 0.375)
    grain = _noise(4, 128) * 0.6 + _noise(8, 256) * 0.4
    gap = ramp(0.012, 0.003, edge)
    return gap + ramp(0, 1, grain) * 0.4, 1 + tone * 0.16 + grain * 0.06, gap * -0.008


def _metal() -> Layers:
    edge, tone = _blocks(2, 2)
    seam, rivets = ramp(0.014, 0.004, edge), _studs(2, 0.07, 0.016)
    brightness = 1 + tone * 0.08 + _noise(4, 256) * 0.04 + _clouds(4) * 0.12
    return seam + ramp(0.2, 1, _clouds(8)) * 0.3, brightness, (rivets - seam) * 0.01


def _grate() -> Layers:
    hole = ramp(0.018, 0.034, _blocks(24, 24)[0]) * ramp(0.06, 0.07, _blocks(2, 2)[0])
    return hole, 1.1 - hole * 0.6, hole * -0.012


def _hazard() -> Layers:
    stripes = ramp(0.194, 0.206, _to_edge(_X + _Y, 5))
    return stripes, 1 + _clouds(16) * 0.1, _clouds(64) * 0.001


def _liquid() -> Layers:
    return ramp(0.25, 0, np.abs(_clouds(4))), 1 + _clouds(4) * 0.2, _clouds(4) * 0.12


def _sky() -> Layers:
    """Its detail is the cloud cover, and its slope tells which side of a cloud is lit."""
    return _clouds(4) * 0.6 + 0.5, 1 + _clouds(16), _clouds(4) * 0.2


_PATTERNS: dict[str, Callable[[], Layers]] = {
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
}
