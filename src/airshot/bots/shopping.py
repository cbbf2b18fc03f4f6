"""Which pickup to go for: the one worth most for the length of the way to it."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import Node
from airshot.bots.senses import Contact
from airshot.bots.travel import Travel
from airshot.core.vec import distance
from airshot.game.goal import REACH, ROAM, Goal, Lure

_RADIUS: Final = 0.5  # metres
# Shares of a lure's worth: with nobody about, with an enemy in sight, on an errand, in a hurry.
_AT_LEISURE: Final = 1.7
_IN_A_FIGHT: Final = 0.4
_ON_AN_ERRAND: Final = 0.3
_IN_A_HURRY: Final = 0.06
_LOYALTY: Final = 1.4  # to the one already chosen
_TASTE: Final = 0.5
_OVERHEAD: Final = 12.0  # metres, so that a trifle at hand does not always beat a prize
_WORTH_A_RUN: Final = 3.0  # times the way to it, for which no fight is stopped for
_BY_TELEPORTER: Final = 0.5  # no way is taken to be shorter than this share of a straight line
_WAITS_MS: Final = 1500  # for one to come back
# A trip that takes this many times as long as it should has failed, as has a wait at the end of it.
_SLACK: Final = 3.0
_GRACE_MS: Final = 4000
_IN_VAIN_MS: Final = 1000
_SHUNS_MS: Final = 20_000


@final
class Shopper:
    def __init__(self, travel: Travel, goal: Goal) -> None:
        self._travel: Final = travel
        self._places: Final = travel.places
        self._goal: Final = goal
        self._body: Final = travel.body
        self._chosen: Lure | None = None
        self._takings: i64 = 0
        self._due: i64 = 0
        self._shunned: Final[dict[Lure, int]] = {}  # until when
        self._taste: i64 = 0

    def begin_life(self) -> None:
        self._chosen, self._taste = None, -1
        self._shunned.clear()

    def is_outdated(self) -> bool:
        """Someone has just taken what it was after."""
        chosen = self._chosen
        if chosen is None or chosen.takings == self._takings:
            return False
        self._chosen = None
        return True

    def choose(self, now: i64, enemy: Contact | None) -> None:
        """Turns the goal to one of its lures, if any is worth the way."""
        goal, travel, chosen = self._goal, self._travel, self._chosen
        if chosen is not None and now > self._due:
            self._shunned[chosen], chosen = now + _SHUNS_MS, None
        if self._taste < 0:
            self._taste = travel.rng.below(1 << 16)
        here = travel.legs.here()
        best = chosen if chosen in goal.lures else None
        if goal.uses:
            best = None
        elif here is not None and not travel.legs.committed:
            share = _AT_LEISURE if enemy is None else _IN_A_FIGHT if enemy.visible else 1.0
            if goal.urgent or goal.aim != ROAM:
                share = _IN_A_HURRY if goal.urgent else _ON_AN_ERRAND
            best = self._best(here, now, share, chosen)
        self._chosen = best
        if best is None:
            return
        self._takings = best.takings
        way = 0.0 if here is None else self._way(here, best)
        if best is not chosen:
            self._due = now + _GRACE_MS + i64(self._ms_for(way) * _SLACK)
        elif travel.has_arrived and best.wait_ms == 0:
            self._due = min(self._due, now + _IN_VAIN_MS)
        is_urgent = goal.urgent or best.worth > (way + _OVERHEAD) * _WORTH_A_RUN
        goal.set_spot(REACH, best.feet, _RADIUS)
        goal.urgent = is_urgent

    def _best(self, here: Node, now: i64, share: float, chosen: Lure | None) -> Lure | None:
        best: Lure | None = None
        highest = 0.0
        for lure in self._goal.lures:
            worth = lure.worth * share * (_LOYALTY if lure is chosen else 1.0)
            taste = (self._taste * (2 * lure.number + 1) >> 5) & 255
            worth *= 1.0 + _TASTE * (float(taste) / 255.0 - 0.5)
            gap = distance(here.feet, lure.feet) * _BY_TELEPORTER
            if worth <= gap or worth <= highest * (gap + _OVERHEAD):
                continue
            way = self._way(here, lure)
            is_in_time = float(lure.wait_ms) < self._ms_for(way) + _WAITS_MS
            if way < worth and worth / (way + _OVERHEAD) > highest and is_in_time:  # noqa: SIM102
                if now >= self._shunned.get(lure, 0):
                    best, highest = lure, worth / (way + _OVERHEAD)
        return best

    def _way(self, here: Node, lure: Lure) -> float:
        stand = self._places.stand_by(lure)
        if stand is None:
            return 1e9
        return self._places.router.cost(here, stand) + distance(stand.feet, lure.feet)

    def _ms_for(self, metres: float) -> float:
        return 1000.0 * min(metres, 1e4) / max(self._body.physics.speed, 1.0)
