"""What `Tactics` asks of whatever follows a goal."""

from typing import Final

from mypy_extensions import i64

from airshot.bots.area import Area
from airshot.bots.senses import Contact
from airshot.bots.travel import Travel
from airshot.core.vec import Vec
from airshot.game.goal import Goal


class Errand:
    """It moves the bot through `travel`. `goal` is filled afresh a few times a second."""

    def __init__(self, travel: Travel, goal: Goal) -> None:
        self.travel: Final = travel
        self.goal: Final = goal
        self.motion: Final = travel.body.motion
        self.keeps_to: Area | None = None  # even in a fight
        self.charges = False  # may hook a distant enemy
        self.haste = 0.0  # dashes a second along a route, beyond its habit
        self.heals_within = 0.0  # metres that it will go out of its way

    def begin(self, now: i64) -> None:
        """A life has begun, or the aim has changed to this one."""

    def review(self, now: i64) -> None:
        """The goal has been filled again. Also follows `begin`."""

    def stops_for(self, foe: Contact, is_near: bool, wanted_range: float) -> bool:
        """Whether to circle an enemy that it can shoot at."""
        return is_near

    def pursue(self, now: i64, view: Vec, enemy: Contact | None, is_calm: bool) -> None:
        """`enemy` may be out of sight. `is_calm` says that there is nobody to shoot at."""
        raise NotImplementedError
