"""Items that lie where a mover can come. They ride it, and fall when it has gone."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, raised, scale, sub
from airshot.game.objects.item import Item
from airshot.game.objects.item_drops import MIDDLE
from airshot.game.objects.item_grid import ItemGrid
from airshot.game.scene import Scene
from airshot.world.convex import Convex
from airshot.world.material import STOPS_PLAYERS
from airshot.world.mover import Mover

_FALL: Final = 0.01  # metres a millisecond
_AROUND: Final[Vec] = (0.1, 0.1, 0.1)


@final
class _Load:
    def __init__(self, item: Item) -> None:
        self.item: Final = item
        self.home: Final = item.feet
        self.carrier: Mover | None = None
        self.is_falling = False


@final
class Freight:
    def __init__(self, scene: Scene, grid: ItemGrid) -> None:
        self.loads: list[_Load] = []
        self._scene: Final = scene
        self._grid: Final = grid
        self._moved_at: i64 = 0

    def add(self, item: Item) -> None:
        near: list[Convex] = []
        self._scene.movers.reaches.gather(sub(item.feet, _AROUND), add(item.feet, _AROUND), 1, near)
        if near:
            self.loads.append(_Load(item))

    def remove(self, item: Item) -> None:
        if self.loads:
            self.loads = [load for load in self.loads if load.item is not item]

    def reset(self) -> None:
        for load in self.loads:
            load.carrier, load.is_falling, load.item.velocity = None, False, ZERO
            self._put(load.item, load.home)

    def move(self, now: i64, longest_ms: i64) -> None:
        """Since the last call, or for `longest_ms` if that was longer ago."""
        ms = min(now - self._moved_at, longest_ms)
        self._moved_at = now
        for load in self.loads:
            feet = self._next_place(load, now, ms)
            load.item.velocity = scale(sub(feet, load.item.feet), 1000.0 / float(ms))
            self._put(load.item, feet)

    def _next_place(self, load: _Load, now: i64, ms: i64) -> Vec:
        ray, feet, carrier = self._scene.ray, load.item.feet, load.carrier
        if carrier is not None:
            ahead = add(feet, carrier.travel(now - ms, now))
            if ray.clear_of_level(raised(feet, MIDDLE), raised(ahead, MIDDLE), STOPS_PLAYERS):
                feet = ahead
        is_loose, fall = load.is_falling or carrier is not None, _FALL * float(ms)
        is_held = ray.cast(raised(feet, MIDDLE), (0.0, -MIDDLE - fall, 0.0), STOPS_PLAYERS)
        load.carrier = ray.mover if is_held and ray.fraction > 0.0 else None
        load.is_falling = is_loose and not is_held and feet[1] > ray.level.void
        settles = ray.fraction > 0.0 and (is_held or load.is_falling)
        return ray.end if settles and abs(ray.end[1] - feet[1]) > 1e-6 else feet

    def _put(self, item: Item, feet: Vec) -> None:
        if feet != item.feet:
            self._grid.remove(item)
            item.feet = feet
            self._grid.add(item)
