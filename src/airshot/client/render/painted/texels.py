"""A picture's texels as red, green, blue and alpha. One that has none gets a stand-in."""

import numpy as np

from airshot.client.render.painted.stand_ins import SIDE, stand_in
from airshot.client.render.polygons import Array
from airshot.world.paint import FENCE, SKY, Picture

# Pictures that were made for a tube are dark on a flat screen.
_LIFTED = np.rint(np.linspace(0, 1, 256) ** 0.9 * 255).astype("u1")


def size_of(picture: Picture) -> tuple[int, int]:
    """Of each of its layers."""
    if not picture.texels:
        return SIDE, SIDE
    return max(picture.width // 2, 1) if picture.kind == SKY else picture.width, picture.height


def layers_of(picture: Picture, width: int, height: int) -> list[Array]:
    """At that size. A sky has two: the near clouds, and what is behind them."""
    if picture.texels:
        indices = np.frombuffer(picture.texels, "u1").reshape(picture.height, picture.width)
        palette = np.frombuffer(picture.palette, "u1").reshape(256, 4).copy()
        palette[:, :3] = _LIFTED[palette[:, :3]]
    else:
        indices, palette = stand_in(picture)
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
            share = np.expand_dims((share * 256).astype("u2"), (1 - axis, 2))
            texels = (first * (256 - share) + second * share + 128 >> 8).astype("u1")
    return texels
