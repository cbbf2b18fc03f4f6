"""What patterns are made of: noise, cells and grids, over a square that repeats."""

from functools import cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[Any]
Layers = tuple[Field, Field, Field]  # detail from 0 to 1, brightness around 1, height in metres

SIZE = 512
METRES = 4.0  # of one square, at a look's size of 1

X = ((np.arange(SIZE, dtype=np.float32) + 0.5) / SIZE)[None, :]
Y = X.T


@cache
def noise(columns: int, rows: int) -> Field:
    """Smooth, from -1 to 1, with that many bumps each way."""
    knots = np.random.default_rng([columns, rows]).uniform(-1, 1, (rows, columns))
    field = knots.astype(np.float32)
    for count in (columns, rows):
        place = X[0] * count
        before = place.astype(np.intp)
        share = ramp(0, 1, place % 1)
        field = (field[:, before] * (1 - share) + field[:, (before + 1) % count] * share).T
    return np.ascontiguousarray(field)


@cache
def clouds(bumps: int) -> Field:
    """Noise with finer noise on top."""
    coarse = noise(bumps, bumps) * np.float32(0.6)
    return coarse if bumps >= 128 else coarse + clouds(bumps * 2) * np.float32(0.55)


def ramp(low: float, high: float, value: Field) -> Field:
    share = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def to_edge(place: Field, count: int) -> Field:
    """Metres to the nearest of `count` evenly spaced lines."""
    along = place * count
    gap: Field = np.abs(along - np.rint(along))
    return gap * (METRES / count)


def blocks(columns: int, rows: int, stagger: float = 0.0) -> tuple[Field, Field]:
    """The distance to a block's edge, and a tone from -1 to 1 for each block."""
    row = np.floor(Y * rows)
    x = X + row * stagger / columns
    tones = np.random.default_rng([columns, rows]).uniform(-1, 1, (rows, columns))
    tone = tones.astype(np.float32)[row.astype(np.intp), (x * columns).astype(np.intp) % columns]
    return np.minimum(to_edge(x, columns), to_edge(Y, rows)), tone


def studs(count: int, inset: float, radius: float) -> Field:
    gap = np.hypot(to_edge(X, count) - inset, to_edge(Y, count) - inset)
    return ramp(radius + 0.01, radius - 0.01, gap)


@cache
def cells(count: int) -> tuple[Field, Field, Field]:
    """Crazy paving: metres to a cell's edge and to its seed, and a tone from -1 to 1 for each."""
    seeds = np.random.default_rng(count).uniform(0.1, 0.9, (3, count, count)).astype(np.float32)
    column, row = (X * count).astype(np.intp), (Y * count).astype(np.intp)
    nearest = second = tone = np.full((SIZE, SIZE), 9, np.float32)
    for across, up in product((-1, 0, 1), repeat=2):
        x, y, own = seeds[:, (row + up) % count, (column + across) % count]
        gap = np.hypot(x + across - X * count % 1, y + up - Y * count % 1)
        tone, second = np.where(gap < nearest, own, tone), np.clip(gap, nearest, second)
        nearest = np.minimum(nearest, gap)
    return (second - nearest) * (METRES / count / 2), nearest * (METRES / count), tone * 2.5 - 1.25


def tiled(count: int) -> tuple[Field, Field]:
    """Across and up, from -1 to 1 in each of `count` by `count` squares."""
    return X * count % 1 * 2 - 1, Y * count % 1 * 2 - 1
