"""The few shapes of an index that are near a body, asked for again only when it has moved on."""

from typing import Final, final

from airshot.core.vec import ZERO, Vec, add, boxes_overlap, sub
from airshot.world.convex import Convex
from airshot.world.index import Index

_ROAM: Final[Vec] = (1.5, 1.0, 1.5)  # metres


@final
class Vicinity:
    def __init__(self) -> None:
        self._shapes: Final[list[Convex]] = []
        self._low = (1.0, 1.0, 1.0)
        self._high = ZERO

    def around(self, index: Index, low: Vec, high: Vec) -> list[Convex]:
        """All that overlap the box and perhaps more, in order. Always pass the same index."""
        if not boxes_overlap(high, low, self._low, self._high):  # swapped, this tests for within
            self._low, self._high = sub(low, _ROAM), add(high, _ROAM)
            self._shapes.clear()
            index.gather(self._low, self._high, -1, self._shapes)
        return self._shapes
