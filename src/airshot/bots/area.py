"""Where a goal wants a bot to be: in a zone, or near a spot."""

from typing import Final, final

from airshot.bots.graph import holds
from airshot.core.vec import Vec, flat_length, sub
from airshot.game.goal import Goal

# Shares of the radius, across and upward: a cylinder that lies well within the sphere.
_ACROSS: Final = 0.8
_UPWARD: Final = 0.55
# Metres. No bot can keep to less.
_LEAST_ACROSS: Final = 0.4
_LEAST_UPWARD: Final = 0.9


@final
class Area:
    def __init__(self, goal: Goal) -> None:
        self._goal: Final = goal

    def radius(self) -> float:
        return max(self._goal.radius * _ACROSS, _LEAST_ACROSS)

    def holds(self, feet: Vec) -> bool:
        goal = self._goal
        zone = goal.zone
        if zone is not None:
            return holds(zone, feet)
        away = sub(feet, goal.spot)
        is_level = abs(away[1]) <= max(goal.radius * _UPWARD, _LEAST_UPWARD)
        return is_level and flat_length(away) <= self.radius()
