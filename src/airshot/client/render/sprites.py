"""Draws the batch's sprites. A shape's texel holds how much it covers, and its white-hot core."""

import numpy as np

from airshot.client.render.fields import Field, ramp
from airshot.client.render.gpu import UNITS, Gpu, Instances
from airshot.client.stage.batch import Batch

_SIZE = 96


class Sprites:
    def __init__(self, gpu: Gpu) -> None:
        shapes = np.array([np.dstack(np.broadcast_arrays(*shape, _X, _Y)) for shape in _shapes()])
        texels = (np.clip(shapes, 0, 1) * 255).astype(np.uint8)
        self._shapes = gpu.gl.texture_array((_SIZE, _SIZE, len(shapes)), 4, texels)
        self._shapes.repeat_x = self._shapes.repeat_y = False
        self._quads = Instances(gpu, "sprite", "centre:4f across:4f upward:4f color:4f")

    def draw(self, batch: Batch) -> None:
        self._shapes.use(UNITS["shapes"])
        self._quads.draw(batch.sprites.getvalue())


_X = np.linspace(-1, 1, _SIZE)[None, :]
_Y = _X.T


def _shapes() -> list[tuple[Field, Field]]:
    radius, angle, aside = np.hypot(_X, _Y), np.arctan2(_Y, _X), np.abs(_X)
    billow = radius * (1.14 + 0.07 * np.sin(angle * 5) + 0.06 * np.sin(angle * 3 + 1))
    spikes = radius / (0.3 + 0.7 * np.cos(angle * 4) ** 8 * (0.68 + 0.32 * np.sin(angle * 3 + 1)))
    halo = ramp(1, 0, radius) ** 2
    tail = ramp(-1, 0.7, _Y) * ramp(1, 0.85, _Y)
    line, core = ramp(1, 0.1, aside), ramp(0.45, 0.05, aside)
    foot = ramp(-0.82, -0.88, _Y)
    film = (0.14 + 0.86 * ramp(0.55, 0.97, radius) ** 2) * ramp(1, 0.95, radius)
    highlight = ramp(0.24, 0.1, np.hypot(_X + 0.36, _Y - 0.42))
    plus = ramp(0.34, 0.26, np.minimum(aside, abs(_Y))) * ramp(
        0.95, 0.87, np.maximum(aside, abs(_Y))
    )
    crescent = (
        ramp(1, 0.97, radius) * ramp(0.8, 1.15, np.hypot(_X * 0.95, _Y + 0.22)) * ramp(1, -0.4, _X)
    )
    inside = np.minimum(
        np.minimum(_Y + 0.7 - _X * 0.25, 0.5 - _Y * 0.42 - _X * 0.75), 0.3 - _Y * 0.6 + _X * 0.72
    )
    from_cord = np.minimum(abs(np.sin(_X * 4 * np.pi)), abs(np.sin(_Y * 4 * np.pi)))
    return [
        (ramp(1, 0.05, radius), halo),
        (ramp(1, 0.55, billow), ramp(0.75, 0, billow)),
        (np.maximum(ramp(1, 0.5, spikes), halo * 0.8), ramp(0.7, 0.15, spikes)),
        (ramp(0.6, 0.95, radius) ** 3 * ramp(1, 0.95, radius), ramp(0.04, 0, abs(radius - 0.94))),
        (line, core),
        (line * tail, core * tail),
        (np.maximum(ramp(1, -1, _Y) ** 2 * 0.5, foot), foot),
        (ramp(1, 0.6, aside), core),
        (film, highlight + ramp(0.05, 0, abs(radius - 0.93)) * 0.4),
        (plus, plus * 0.3),
        (crescent, crescent**2),
        (
            ramp(0, 0.03, inside) * (0.6 + 0.4 * ramp(0.14, 0.04, inside)),
            ramp(0, 0.03, inside) * ramp(0.9, -0.6, _X + _Y),
        ),
        (ramp(0.44, 0.47, radius) * 0.8 + ramp(0.3, 0.47, radius) * 0.2, radius * 0),
        (0.6 + 0.4 * ramp(0.9, 0.97, np.maximum(aside, abs(_Y))), radius * 0),
        (0.2 + 0.8 * ramp(0.3, 0.1, from_cord), radius * 0),
    ]
