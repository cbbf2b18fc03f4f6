"""The liquid or field that the eye is in, which tints the picture."""

import numpy as np

from airshot.core.vec import ZERO, Vec, lerp, scale
from airshot.world.convex import Convex
from airshot.world.index import Index
from airshot.world.level import Level, Scenery
from airshot.world.liquids import LAVA, SLIME, WATER, liquid_at

_POOLS: dict[int, tuple[Vec, float]] = {
    WATER: ((0.03, 0.075, 0.11), 0.42),
    SLIME: ((0.03, 0.1, 0.01), 0.6),
    LAVA: ((0.9, 0.08, 0.0), 0.8),
}


class Murk:
    def __init__(self, level: Level, scenery: Scenery) -> None:
        self._level, self._mists = level, Index(scenery.mists)

    def at(self, eye: Vec) -> tuple[Vec, float]:
        """Its colour and thickness."""
        around: list[Convex] = []
        self._mists.gather(eye, eye, 1, around)
        for mist in around:
            if _holds(mist, eye):
                look = self._level.materials[mist.tag].look
                color = scale(lerp(look.color, look.detail, 0.2), 0.9 + look.glow)
                return color, look.opacity * 0.65
        return _POOLS.get(liquid_at(self._level.triggers, eye), (ZERO, 0.0))


def _holds(shape: Convex, point: Vec) -> bool:
    planes = np.reshape(list(shape.planes), (-1, 4))
    return bool((planes[:, :3] @ point <= planes[:, 3]).all())
