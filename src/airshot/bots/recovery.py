"""Going to a floor or a pool that heals, and staying until well."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import Node
from airshot.bots.travel import ALL_BUT_THERE, RETRY_MS, Travel
from airshot.core.vec import Vec, distance, flat, sub, unit

# Shares of full health: at which to make for somewhere that heals, and to leave it.
_HURT: Final = 0.55
_HEALED: Final = 0.95
_SEEKS_EVERY_MS: Final = 2000


@final
class Recovery:
    def __init__(self, travel: Travel) -> None:
        self._travel: Final = travel
        self._body: Final = travel.body
        self._spring: Node | None = None  # that it is making for, or resting at
        self._seeks_at: i64 = 0

    def forget(self) -> None:
        self._spring = None

    def work(self, now: i64, view: Vec, is_calm: bool, within: float) -> bool:
        """Says whether it has taken over. It goes no further than `within` metres."""
        body, travel, spring = self._body, self._travel, self._spring
        if body.health > body.most_health * (_HURT if spring is None else _HEALED):
            self._spring = None
            return False
        motion = body.motion
        if is_calm and spring is not None:
            if motion.floor.health + motion.liquid.health > 0.0:
                travel.keep_still(now)
                return True
            if distance(spring.feet, motion.feet) < ALL_BUT_THERE:
                travel.intent.direction = unit(flat(sub(spring.feet, motion.feet)))
                travel.progress_at = now
                return True
        if spring is not None and travel.legs.goal is spring:
            travel.carry_on(now, view, is_calm)
            return True
        if is_calm and now >= self._seeks_at and motion.grounded:
            spring = travel.places.spring_near(motion.feet, within)
            self._spring = spring if travel.go(spring, now) else None
            self._seeks_at = now + (_SEEKS_EVERY_MS if self._spring is None else RETRY_MS)
            return self._spring is not None
        return False
