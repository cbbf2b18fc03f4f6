"""Searching for those who hide: where one was last noticed, then every nook in turn."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.errands.chasing import Hunt
from airshot.bots.footwork import Footwork
from airshot.bots.graph import Node
from airshot.bots.senses import Contact, Senses
from airshot.bots.travel import ALL_BUT_THERE, Travel
from airshot.core.vec import ZERO, Vec, along, distance, flat, raised
from airshot.game.goal import Goal

_GLANCES_EVERY_MS: Final = 100
_PLAIN_WITHIN: Final = 20.0  # metres at which a place in view is seen to be empty
_SAME_TRAIL: Final = 8.0  # metres
_TRAIL_LASTS_MS: Final = 20_000
_WARM_MS: Final = 1500  # for so long, the way goes on from where someone was lost
_RUNS_ON: Final = 0.4  # seconds
_PATIENCE_MS: Final = 20_000


@final
class Seeking(Hunt):
    def __init__(self, travel: Travel, goal: Goal, footwork: Footwork, senses: Senses) -> None:
        super().__init__(travel, goal, footwork)
        self._senses: Final = senses
        self.heals_within = 20.0
        self._unsearched: Final[list[Node]] = []
        self._next: Node | None = None
        self._gives_up_at: i64 = 0
        self._glances_at: i64 = 0
        self._trail = ZERO  # it outlasts the memory of who was there
        self._trail_until: i64 = 0
        self._noted_at: i64 = 0

    def begin(self, now: i64) -> None:
        self._unsearched.clear()
        self._next, self._trail_until = None, 0

    def pursue(self, now: i64, view: Vec, enemy: Contact | None, is_calm: bool) -> None:
        travel = self.travel
        if self._senses.target is not None:
            self._note(self._senses.target, now)
        if now >= self._glances_at:
            self._glances_at = now + _GLANCES_EVERY_MS
            self._glance(now, view)
        self.haste = 0.8 if now < self._trail_until else 0.0
        if enemy is not None and enemy.visible:
            self.run_down(enemy.feet, enemy.velocity, now, view, is_calm)
        elif now < self._trail_until:
            travel.approach(self._trail, ALL_BUT_THERE, now, view, is_calm)
        else:
            is_on_way = self._next is not None and travel.legs.goal is self._next
            if not is_on_way and travel.may_plan(now):
                travel.go_or_wander(self._nearest_unsearched(now), now)
            travel.carry_on(now, view, is_calm)

    def _note(self, enemy: Contact, now: i64) -> None:
        """A locator shows one after another, and turning for each would find none of them."""
        if enemy.noticed_at <= self._noted_at:
            return
        self._noted_at, feet = enemy.noticed_at, self.motion.feet
        is_nearer = distance(feet, enemy.feet) < distance(feet, self._trail)
        is_same = distance(enemy.feet, self._trail) < _SAME_TRAIL
        if enemy.visible or is_nearer or is_same or now >= self._trail_until:
            self._trail = along(enemy.feet, flat(enemy.velocity), _RUNS_ON)
            self._trail_until = now + _TRAIL_LASTS_MS

    def _glance(self, now: i64, view: Vec) -> None:
        """Crosses off the place that it is making for, and one other, if they are plainly empty."""
        is_cold = now < self._trail_until and now - self._noted_at > _WARM_MS
        if is_cold and (self.travel.has_arrived or self._is_empty(self._trail, view)):
            self._trail_until, self.travel.has_arrived = 0, False
        unsearched, end = self._unsearched, self._next
        if end is not None and (now >= self._gives_up_at or self._is_empty(end.feet, view)):
            self._next = None
        if unsearched:
            place = self.travel.rng.below(len(unsearched))
            if self._is_empty(unsearched[place].feet, view):
                unsearched.pop(place)

    def _is_empty(self, spot: Vec, view: Vec) -> bool:
        feet, height = self.motion.feet, self.travel.body.physics.eye
        gap = distance(feet, spot)
        return gap < ALL_BUT_THERE or (
            gap < _PLAIN_WITHIN
            and self._senses.sees(raised(feet, height), view, raised(spot, height))
        )

    def _nearest_unsearched(self, now: i64) -> Node | None:
        places, here, unsearched = self.travel.places, self.travel.legs.here(), self._unsearched
        if self._next is not None or here is None:
            return self._next
        if not unsearched:
            unsearched.extend(places.nooks + places.posts)
        if unsearched:
            costs = [places.router.cost(here, node) for node in unsearched]
            self._next = unsearched.pop(costs.index(min(costs)))
            self._gives_up_at = now + _PATIENCE_MS
        return self._next
