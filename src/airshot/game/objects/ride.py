"""A small thing that lies where a mover can come. It rides that, and falls when it has gone."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, raised, sub
from airshot.game.objects.item_drops import MIDDLE
from airshot.game.scene import Scene
from airshot.world.convex import Convex
from airshot.world.material import STOPS_PLAYERS
from airshot.world.mover import Mover

_FALL: Final = 0.01  # metres a millisecond
_AROUND: Final[Vec] = (0.1, 0.1, 0.1)


def is_in_a_movers_way(scene: Scene, feet: Vec) -> bool:
    if not scene.machines.exist:
        return False
    near: list[Convex] = []
    scene.movers.reaches.gather(sub(feet, _AROUND), add(feet, _AROUND), 1, near)
    return len(near) > 0


@final
class Ride:
    def __init__(self, scene: Scene) -> None:
        self._ray: Final = scene.ray
        self._carrier: Mover | None = None
        self._is_falling = False

    def next_place(self, feet: Vec, now: i64, ms: i64) -> Vec:
        """From where it was `ms` ago."""
        ray, carrier = self._ray, self._carrier
        if carrier is not None:
            ahead = add(feet, carrier.travel(now - ms, now))
            if ray.clear_of_level(raised(feet, MIDDLE), raised(ahead, MIDDLE), STOPS_PLAYERS):
                feet = ahead
        is_loose, fall = self._is_falling or carrier is not None, _FALL * float(ms)
        is_held = ray.cast(raised(feet, MIDDLE), (0.0, -MIDDLE - fall, 0.0), STOPS_PLAYERS)
        self._carrier = ray.mover if is_held and ray.fraction > 0.0 else None
        self._is_falling = is_loose and not is_held and feet[1] > ray.level.void
        settles = ray.fraction > 0.0 and (is_held or self._is_falling)
        return ray.end if settles and abs(ray.end[1] - feet[1]) > 1e-6 else feet
