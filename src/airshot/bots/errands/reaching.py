"""Getting into a zone or onto a spot, as soon as can be."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.errands.errand import Errand
from airshot.bots.places import Objective
from airshot.bots.senses import Contact
from airshot.bots.travel import Travel
from airshot.core.vec import Vec, distance
from airshot.game.goal import Goal

_WORTH_A_RISK: Final = 6.0  # metres left, for which no fight is stopped for


@final
class Reaching(Errand):
    def __init__(self, travel: Travel, goal: Goal) -> None:
        super().__init__(travel, goal)
        self._objective: Objective | None = None

    def review(self, now: i64) -> None:
        self._objective = self.travel.places.objective(self.goal.zone, self._objective)
        self.haste = 0.4 if self.goal.urgent else 0.1

    def stops_for(self, foe: Contact, is_near: bool, wanted_range: float) -> bool:
        is_a_step_away = distance(self.motion.feet, self._spot()) < _WORTH_A_RISK
        return is_near and (self.goal.uses or not is_a_step_away)

    def pursue(self, now: i64, view: Vec, enemy: Contact | None, is_calm: bool) -> None:
        self.travel.approach(self._spot(), self.goal.radius, now, view, is_calm)

    def _spot(self) -> Vec:
        objective = self._objective
        return self.goal.spot if objective is None else objective.heart.feet
