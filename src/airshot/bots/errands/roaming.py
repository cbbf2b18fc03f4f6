"""Looking for a fight: after the enemy last noticed, or on patrol."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.errands.errand import Errand
from airshot.bots.footwork import RANGE_SLACK
from airshot.bots.legs import IN_A_JUMP
from airshot.bots.senses import Contact
from airshot.bots.travel import RETRY_MS, Travel
from airshot.core.vec import Vec, distance
from airshot.game.goal import Goal

_REPLAN_MS: Final = 1500


@final
class Roaming(Errand):
    def __init__(self, travel: Travel, goal: Goal) -> None:
        super().__init__(travel, goal)
        self.charges, self.heals_within = True, 60.0

    def pursue(self, now: i64, view: Vec, enemy: Contact | None, is_calm: bool) -> None:
        travel = self.travel
        is_idle = travel.legs.goal is None
        if (is_idle or enemy is not None) and travel.may_plan(now):
            if enemy is not None:
                self._go_after(enemy, now)
            if travel.legs.goal is None:
                travel.go_or_wander(travel.places.patrol_spot(self.motion.feet, travel.rng), now)
        travel.carry_on(now, view, is_calm)

    def _go_after(self, enemy: Contact, now: i64) -> None:
        travel, end = self.travel, self.travel.legs.goal
        gap = distance(self.motion.feet, enemy.feet)
        leeway = max(gap * 0.25, 1.0 if enemy.visible else RANGE_SLACK)
        if end is not None and distance(end.feet, enemy.feet) < leeway:
            return
        spot = travel.places.graph.near(enemy.feet, IN_A_JUMP)
        is_fit = spot is not None and spot.connected and not spot.ground.is_shunned
        is_close = enemy.visible and gap < 3.0 * RANGE_SLACK
        is_settled = is_fit and travel.go(spot, now) and not is_close
        travel.plans_at = now + (_REPLAN_MS if is_settled else RETRY_MS)
