"""Pictures for textures that a map only names, as indices and a palette like any other."""

from collections.abc import Callable
from functools import cache

import numpy as np

from airshot.client.render.fields import (
    SIZE,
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
from airshot.client.render.patterns import PATTERN_LAYERS, slopes
from airshot.client.render.polygons import Array
from airshot.world.material import Look
from airshot.world.paint import FENCE, SKY, Picture

SIDE = 256

_STEP = SIZE // SIDE
# A palette has this many mixes of the look's two colours, each at so many brightnesses.
_MIXES, _SHADES = 8, 32
_DARKEST, _BRIGHTEST = 0.3, 1.8


def stand_in(picture: Picture) -> tuple[Array, Array]:
    look = picture.look
    mix, shade = np.divmod(np.arange(256), _SHADES)
    mix, shade = mix / (_MIXES - 1), _DARKEST + shade / (_SHADES - 1) * (_BRIGHTEST - _DARKEST)
    if picture.kind == SKY:
        return _clouds(), _palette(look, mix, shade, mix > 0)
    alpha = mix > 0.5 if picture.kind == FENCE else np.full(256, look.glow)
    return _pattern(look.pattern), _palette(look, mix, shade, alpha)


def _palette(look: Look, mix: Array, shade: Array, alpha: Array) -> Array:
    colors = np.outer(1 - mix, look.color) + np.outer(mix, look.detail)
    palette: Array = np.clip(np.column_stack([np.sqrt(colors) * shade[:, None], alpha]), 0, 1) * 255
    return palette.astype("u1")


@cache
def _pattern(name: str) -> Array:
    """A lightmap brings out no relief, so that is painted in, with some grime."""
    mix, shade, height = (_CHUNKY.get(name) or PATTERN_LAYERS[name])()
    across, up = slopes(height)
    relief = 1 + np.clip(up * 0.6 - across * 0.3, -0.55, 0.55)
    shade = shade * relief * (1 + clouds(8) * 0.08 + clouds(64) * 0.1)
    return _indices(_shrunk(mix), _shrunk(shade))[::-1]


@cache
def _clouds() -> Array:
    near, far = _shrunk(clouds(4)), _shrunk(clouds(8)).T
    mix = np.hstack([ramp(-0.05, 0.7, near), 0.2 + far * 0.05])
    return _indices(mix, np.hstack([0.9 + far * 0.1, 0.9 + far * 0.25]))


def _shrunk(field: Array) -> Array:
    field = np.broadcast_to(field, (SIZE, SIZE))
    mean: Array = np.mean([field[at::_STEP, at::_STEP] for at in range(_STEP)], axis=0)
    return mean


def _indices(mix: Array, shade: Array) -> Array:
    mix, shade = np.clip([mix, (shade - _DARKEST) / (_BRIGHTEST - _DARKEST)], 0, 1)
    indices: Array = np.rint(mix * (_MIXES - 1)) * _SHADES + np.rint(shade * (_SHADES - 1))
    return indices.astype("u1")


def _plates() -> Layers:
    """Riveted, and streaked where water has run."""
    edge, tone = blocks(2, 4, 0.5)
    row = np.hypot(to_edge(X + 1 / 16, 8), to_edge(Y, 4) - 0.16)
    rivets, seam = ramp(0.065, 0.02, row), ramp(0.035, 0.01, edge)
    stains = ramp(0.1, 1.0, clouds(8) + noise(64, 4) * 0.4)
    height = ramp(0, 0.08, edge) * 0.04 + rivets * 0.045
    return seam + stains * 0.45, 1.05 + tone * 0.12 + rivets * 0.2 + clouds(4) * 0.1, height


def _panels() -> Layers:
    """Framed, with slats sunk into every other one."""
    edge, tone = blocks(2, 2)
    sunk = ramp(0.26, 0.33, edge)
    slats = ramp(0.42, 0.45, edge) * ramp(0.05, 0.02, to_edge(Y, 16)) * ((X < 0.5) == (Y < 0.5))
    rivets = studs(2, 0.15, 0.04)
    height = ramp(0, 0.07, edge) * 0.05 - sunk * 0.05 - slats * 0.03 + rivets * 0.02
    return ramp(0.03, 0.01, edge) + slats * 0.7, 1.1 + tone * 0.08 - sunk * 0.16, height


def _slabs() -> Layers:
    edge, tone = blocks(4, 4)
    height = ramp(0, 0.07, edge) * 0.035 + clouds(16) * 0.01
    return ramp(0.03, 0.01, edge), 1.05 + tone * 0.13 + clouds(16) * 0.08, height


# The patterns that would be too fine to see at the size of a Quake texel.
_CHUNKY: dict[str, Callable[[], Layers]] = {"metal": _plates, "panel": _panels, "tile": _slabs}
