"""The few shapes of an index that are near a body, asked for again only when it has moved on."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, boxes_overlap, dot, sub
from airshot.world.convex import Convex
from airshot.world.hull import Hull
from airshot.world.index import Index

_ROAM: Final[Vec] = (1.5, 1.0, 1.5)  # metres
# Metres: more than a millisecond at that speed, and all that a step looks ahead.
_MARGIN: Final = 0.5
_FASTEST: Final = 200.0
_RETRY_AFTER: Final = 50  # steps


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


@final
class Calm:
    """A box of feet around which there is nothing of two indices, for steps of a millisecond."""

    def __init__(self) -> None:
        self._low = (1.0, 1.0, 1.0)
        self._high = ZERO
        self._looks_in: i64 = 0

    def holds(self, feet: Vec, velocity: Vec) -> bool:
        is_within = boxes_overlap(feet, feet, self._low, self._high)
        return is_within and dot(velocity, velocity) < _FASTEST * _FASTEST

    def forget(self) -> None:
        self._low, self._high = (1.0, 1.0, 1.0), ZERO

    def is_worth_a_look(self) -> bool:
        self._looks_in -= 1
        return self._looks_in <= 0

    def look(self, one: Index, other: Index, hull: Hull, feet: Vec, stair: float) -> None:
        low, high = sub(feet, _ROAM), add(feet, _ROAM)
        margin = (_MARGIN, _MARGIN + stair, _MARGIN)
        found: list[Convex] = []
        for index in (one, other):
            index.gather(sub(hull.low(low), margin), add(hull.high(high), margin), -1, found)
        if found:
            self._looks_in = _RETRY_AFTER
        else:
            self._low, self._high = low, high
