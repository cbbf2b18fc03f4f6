"""Finds the items that a body has passed through, without looking at the rest."""

from math import floor
from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, boxes_overlap, highest, lowest, sub
from airshot.game.objects.item import Item
from airshot.world.hull import Hull
from airshot.world.ray import MISS, enters_box, reciprocal

_CELL: Final = 8.0  # metres
_ROW: Final = 1 << 20  # cells
_TALL: Final = 1.0  # metres
_BOX_TALL: Final = 1.78125  # of an item with a reach of its own: 57 of Quake's units


@final
class ItemGrid:
    """`reach` is that of the items with none of their own."""

    def __init__(self, reach: float) -> None:
        self._reach: Final = reach
        self._cells: Final[dict[int, list[Item]]] = {}

    def add(self, item: Item) -> None:
        for cell in self._cells_of(item):
            self._cells.setdefault(cell, []).append(item)

    def remove(self, item: Item) -> None:
        for cell in self._cells_of(item):
            self._cells[cell].remove(item)
            if not self._cells[cell]:
                del self._cells[cell]

    def collect(self, hull: Hull, start: Vec, end: Vec, clock: i64, found: list[Item]) -> None:
        """Adds those that are there by `clock`, and that the hull meets between two places."""
        low, high = hull.low(lowest(start, end)), hull.high(highest(start, end))
        for x in range(_line(low[0]), _line(high[0]) + 1):
            for z in range(_line(low[2]), _line(high[2]) + 1):
                items = self._cells.get(x * _ROW + z)
                if items is not None:
                    for item in items:
                        if item.since <= clock and self._meets(item, hull, start, end, low, high):
                            found += [] if item in found else [item]

    def _meets(self, item: Item, hull: Hull, start: Vec, end: Vec, low: Vec, high: Vec) -> bool:
        reach, tall = item.reach or self._reach, _BOX_TALL if item.reach else _TALL
        near, far = sub(item.feet, (reach, 0.0, reach)), add(item.feet, (reach, tall, reach))
        if not boxes_overlap(near, far, low, high):
            return False
        half = hull.half_width
        near, far = sub(near, (half, hull.height, half)), add(far, (half, 0.0, half))
        return start == end or enters_box(start, reciprocal(sub(end, start)), near, far) != MISS

    def _cells_of(self, item: Item) -> list[int]:
        reach, (x, _, z) = item.reach or self._reach, item.feet
        return [
            across * _ROW + along
            for across in range(_line(x - reach), _line(x + reach) + 1)
            for along in range(_line(z - reach), _line(z + reach) + 1)
        ]


def _line(metres: float) -> i64:
    return floor(metres / _CELL)
