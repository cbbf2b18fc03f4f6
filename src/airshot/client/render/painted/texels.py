"""A picture's texels as red, green, blue and alpha. One that has none gets a stand-in."""

from functools import cache

import numpy as np

from airshot.client.render.fields import SIZE, clouds, ramp
from airshot.client.render.patterns import pattern_texels
from airshot.client.render.polygons import Array
from airshot.world.material import Look
from airshot.world.paint import FENCE, SKY, Picture

_STAND_IN_SIDE = 256
# A stand-in's palette has this many mixes of its two colours, each at so many brightnesses.
_MIXES, _SHADES = 8, 32
_DARKEST, _BRIGHTEST = 0.4, 1.6


def size_of(picture: Picture) -> tuple[int, int]:
    """Of each of its layers."""
    if not picture.texels:
        return _STAND_IN_SIDE, _STAND_IN_SIDE
    return max(picture.width // 2, 1) if picture.kind == SKY else picture.width, picture.height


def layers_of(picture: Picture, width: int, height: int) -> list[Array]:
    """At that size. A sky has two: the near clouds, and what is behind them."""
    if picture.texels:
        indices = np.frombuffer(picture.texels, "u1").reshape(picture.height, picture.width)
        palette = np.frombuffer(picture.palette, "u1").reshape(256, 4).copy()
    else:
        indices, palette = _stand_in(picture)
    if picture.kind in (FENCE, SKY):
        # Filtering mixes in the colour of a hole, which would leave a fringe.
        sample = palette[indices.ravel()[:: indices.size // 4096 | 1]]
        if sample[:, 3].any():
            palette[palette[:, 3] == 0, :3] = sample[sample[:, 3] > 0, :3].mean(0)
    half = max(indices.shape[1] // 2, 1)
    parts = [indices[:, :half], indices[:, -half:]] if picture.kind == SKY else [indices]
    return [_resized(part, palette, width, height) for part in parts]


def _resized(indices: Array, palette: Array, width: int, height: int) -> Array:
    """Smoothly, and so that it still repeats without a seam."""
    rows, columns = indices.shape
    texels: Array = palette.take(
        indices[:: max(rows // height // 2, 1), :: max(columns // width // 2, 1)], axis=0
    )
    for axis, wanted in enumerate((height, width)):
        if (had := texels.shape[axis]) != wanted:
            before, share = np.divmod((np.arange(wanted) + 0.5) * had / wanted - 0.5, 1)
            first, second = (texels.take(before.astype(int) + n, axis, mode="wrap") for n in (0, 1))
            share = np.expand_dims(share.astype("f4"), (1 - axis, 2))
            texels = (first * (1 - share) + second * share + 0.5).astype("u1")
    return texels


def _stand_in(picture: Picture) -> tuple[Array, Array]:
    look = picture.look
    mix, shade = np.divmod(np.arange(256), _SHADES)
    mix, shade = mix / (_MIXES - 1), _DARKEST + shade / (_SHADES - 1) * (_BRIGHTEST - _DARKEST)
    if picture.kind == SKY:
        return _clouds(), _palette(look, mix, shade, mix > 0)
    alpha = mix > 0.5 if picture.kind == FENCE else np.full(256, look.glow)
    return _pattern(look.pattern), _palette(look, mix, shade, alpha)


def _palette(look: Look, mix: Array, shade: Array, alpha: Array) -> Array:
    colors = np.outer(1 - mix, look.color) + np.outer(mix, look.detail)
    colors = np.column_stack([np.sqrt(colors) * shade[:, None], alpha])
    return (np.clip(colors, 0, 1) * 255).astype("u1")


@cache
def _pattern(name: str) -> Array:
    step = SIZE // _STAND_IN_SIDE
    texels = np.frombuffer(pattern_texels(name), "u1").reshape(SIZE, SIZE, 4)[::-1, :, :2]
    mix, shade = sum(texels[at::step, at::step] / (255 * step) for at in range(step)).T  # type: ignore[union-attr]
    return _indices(mix.T, shade.T * 2 + clouds(32)[::step, ::step] * 0.08)


@cache
def _clouds() -> Array:
    step = SIZE // _STAND_IN_SIDE
    near, far = clouds(4)[::step, ::step], clouds(8)[::step, ::step].T
    mix = np.hstack([ramp(-0.05, 0.7, near), 0.2 + far * 0.05])
    return _indices(mix, np.hstack([0.9 + far * 0.1, 0.9 + far * 0.25]))


def _indices(mix: Array, shade: Array) -> Array:
    level = np.clip((shade - _DARKEST) / (_BRIGHTEST - _DARKEST), 0, 1)
    indices: Array = np.rint(mix * (_MIXES - 1)) * _SHADES + np.rint(level * (_SHADES - 1))
    return indices.astype("u1")
