"""Where a body has been, so that a shot can be judged against what its shooter saw."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.vec import Vec, lerp

TRAIL_MS: Final = 1024


@final
class Trail:
    def __init__(self) -> None:
        self._points: Final = vec[float]([0.0] * (3 * TRAIL_MS))

    def record(self, now: i64, ms: i64, start: Vec, end: Vec) -> None:
        """Fills the `ms` milliseconds up to `now` with a straight line."""
        for back in range(ms):
            at = 3 * ((now - back) & (TRAIL_MS - 1))
            point = lerp(end, start, float(back) / float(ms))
            self._points[at], self._points[at + 1], self._points[at + 2] = point

    def at(self, time: i64) -> Vec:
        at = 3 * (time & (TRAIL_MS - 1))
        return (self._points[at], self._points[at + 1], self._points[at + 2])
