"""The bolt of `lg`, and its discharge in a liquid."""

from typing import Final

from mypy_extensions import i64

from airshot.client.stage.batch import BEAM, RING, STAR, TRACER, Batch, Ink
from airshot.client.stage.emitter import Emitter
from airshot.client.stage.particles import Flash, Trace
from airshot.core.vec import ZERO, Vec, add, distance, lerp, scale

_BLUE: Final[Vec] = (0.3, 0.5, 1.0)
_CORE: Final = Ink(BEAM, _BLUE, 0.7, 1.0)
_HALO: Final = Ink(BEAM, _BLUE, 0.0)
_KINKS_APART: Final = 0.9  # metres
_MOST_KINKS: Final = 20


def draw_bolt(batch: Batch, emitter: Emitter, start: Vec, end: Vec) -> None:
    """Two strands that meet at both ends, and never stray far from the true line."""
    kinks: i64 = min(i64(distance(start, end) / _KINKS_APART) + 2, _MOST_KINKS)
    batch.streak(_HALO, 0.25, start, end, 0.09)
    for radius in (0.026, 0.012):
        last = start
        for kink in range(1, kinks + 1):
            point = lerp(start, end, float(kink) / float(kinks))
            if kink < kinks:
                point = add(point, emitter.scatter(min(0.04 + 0.03 * float(kink), 0.2)))
            batch.streak(_CORE, 1.0, last, point, radius)
            last = point


def show_discharge(emitter: Emitter, centre: Vec) -> None:
    emitter.add(Flash(scale(_BLUE, 9.0), 0.5, centre, 16.0))
    emitter.puff(Ink(RING, _BLUE, 0.6, 0.7), 0.4, centre, ZERO, 5.0)
    emitter.puff(Ink(STAR, _BLUE, 0.5, 1.0), 0.3, centre, ZERO, 3.0)
    emitter.sparks(Ink(TRACER, _BLUE, 0.8, 1.0), 20, centre, (0.0, 5.0, 0.0), 12.0)
    for _ in range(14):
        last, stride, life = centre, emitter.scatter(1.4), emitter.rng.between(0.3, 0.6)
        for _ in range(5):
            point = add(add(last, stride), emitter.scatter(0.7))
            emitter.add(Trace(_CORE, life, last, point, 0.04))
            last = point
