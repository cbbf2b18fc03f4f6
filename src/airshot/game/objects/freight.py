"""Items that lie where a mover can come. They ride it, and fall when it has gone."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, scale, sub
from airshot.game.objects.item import Item
from airshot.game.objects.item_grid import ItemGrid
from airshot.game.objects.ride import Ride, is_in_a_movers_way
from airshot.game.scene import Scene


@final
class _Load:
    def __init__(self, item: Item, ride: Ride) -> None:
        self.item: Final = item
        self.home: Final = item.feet
        self.ride = ride


@final
class Freight:
    def __init__(self, scene: Scene, grid: ItemGrid) -> None:
        self.loads: list[_Load] = []
        self._scene: Final = scene
        self._grid: Final = grid
        self._moved_at: i64 = 0

    def add(self, item: Item) -> None:
        if is_in_a_movers_way(self._scene, item.feet):
            self.loads.append(_Load(item, Ride(self._scene)))

    def remove(self, item: Item) -> None:
        if self.loads:
            self.loads = [load for load in self.loads if load.item is not item]

    def reset(self) -> None:
        for load in self.loads:
            load.ride, load.item.velocity = Ride(self._scene), ZERO
            self._put(load.item, load.home)

    def move(self, now: i64, longest_ms: i64) -> None:
        """Since the last call, or for `longest_ms` if that was longer ago."""
        ms = min(now - self._moved_at, longest_ms)
        self._moved_at = now
        for load in self.loads:
            feet = load.ride.next_place(load.item.feet, now, ms)
            load.item.velocity = scale(sub(feet, load.item.feet), 1000.0 / float(ms))
            self._put(load.item, feet)

    def _put(self, item: Item, feet: Vec) -> None:
        if feet != item.feet:
            self._grid.remove(item)
            item.feet = feet
            self._grid.add(item)
