"""Where a body goes into a pool, or comes out of one."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage.batch import PUFF, TRACER, Ink
from airshot.client.stage.emitter import Emitter
from airshot.core.vec import ZERO, Vec, distance, lerp, raised, scale
from airshot.game.body import MOST_BODIES
from airshot.world.level import Level
from airshot.world.liquids import LAVA, POOLS, SLIME, WATER, liquid_at

_COLORS: Final[dict[int, Vec]] = {
    WATER: (0.5, 0.6, 0.66),
    SLIME: (0.35, 0.6, 0.15),
    LAVA: (1.0, 0.4, 0.08),
}
_SLOWEST: Final = 3.0  # m/s, up or down
_LONGEST_STEP: Final = 3.0  # metres between two looks; a body that went further was put there


@final
class Splashes:
    def __init__(self, emitter: Emitter, level: Level) -> None:
        self._emitter: Final = emitter
        self._triggers: Final = level.triggers
        self._has_pools: Final = any(volume.kind & POOLS for volume in level.volumes)
        self._feet: Final = [ZERO] * MOST_BODIES

    def follow(self, body: i64, feet: Vec, rise: float) -> None:
        if self._has_pools:
            before, self._feet[body] = self._feet[body], feet
            if abs(rise) > _SLOWEST and distance(before, feet) < _LONGEST_STEP:
                self._cross(*((before, feet) if rise < 0.0 else (feet, before)))

    def _cross(self, dry: Vec, wet: Vec) -> None:
        liquid = liquid_at(self._triggers, wet)
        if not liquid or liquid_at(self._triggers, dry):
            return
        for _ in range(5):
            middle = lerp(dry, wet, 0.5)
            dry, wet = (dry, middle) if liquid_at(self._triggers, middle) else (middle, wet)
        emitter, color = self._emitter, _COLORS[liquid]
        emitter.ripple(color, raised(dry, 0.02), (0.0, 1.0, 0.0), 1.5)
        emitter.sparks(Ink(TRACER, color, 0.7, 0.2), 14, dry, (0.0, 5.0, 0.0), 2.5)
        emitter.puff(Ink(PUFF, scale(color, 0.5), 0.4), 0.4, dry, (0.0, 0.5, 0.0), 0.6)
