"""Keeping away: running while seen, and otherwise hiding and keeping still."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.errands.errand import Errand
from airshot.bots.graph import Node
from airshot.bots.senses import Contact, Senses
from airshot.bots.travel import ALL_BUT_THERE, Travel
from airshot.core.vec import ZERO, Vec, distance, raised, scale
from airshot.game.goal import Goal
from airshot.world.material import STOPS_SIGHT
from airshot.world.ray import Ray

_JUDGES_EVERY_MS: Final = 300
_RUNS_ON_MS: Final = 2500  # once out of sight
# Metres from a threat at which to run, whether it can see or not.
_SEEN_WITHIN: Final = 40.0
_TOO_NEAR: Final = 5.0
# Metres of route: a shorter run ends at a wall too soon, and a longer one is no better.
_SHORTEST_RUN: Final = 10.0
_LONG_RUN: Final = 40.0
_CLEAR_RUN: Final = 2  # cells
_LOYALTY: Final = 0.25
_HIDEOUTS_WEIGHED: Final = 10


@final
class Fleeing(Errand):
    def __init__(self, travel: Travel, goal: Goal, senses: Senses, ray: Ray, pace: float) -> None:
        super().__init__(travel, goal)
        self._senses: Final = senses
        self._ray: Final = ray
        self._pace: Final = pace
        self._threat = ZERO
        self._is_threatened = False  # `_threat` is where one is, or last was
        self._judges_at: i64 = 0
        self._runs_until: i64 = 0
        self._hideout: Node | None = None

    def begin(self, now: i64) -> None:
        self._is_threatened, self._hideout = False, None
        self._judges_at = self._runs_until = 0

    def stops_for(self, foe: Contact, is_near: bool, wanted_range: float) -> bool:
        return False

    def pursue(self, now: i64, view: Vec, enemy: Contact | None, is_calm: bool) -> None:
        travel = self.travel
        is_due = now >= self._judges_at or (now < self._runs_until and travel.legs.goal is None)
        if is_due and travel.may_plan(now):
            self._judges_at = now + _JUDGES_EVERY_MS
            self._judge(now)
        hideout = self._hideout
        if hideout is None:
            travel.carry_on(now, view, is_calm)
            if travel.legs.straight >= _CLEAR_RUN and not travel.intent.is_raw:
                travel.intent.direction = scale(travel.intent.direction, self._pace)
        elif distance(hideout.feet, self.motion.feet) < ALL_BUT_THERE * 0.3:
            travel.keep_still(now)
        else:
            travel.approach(hideout.feet, 0.0, now, view, is_calm)

    def _judge(self, now: i64) -> None:
        travel, feet, here = self.travel, self.motion.feet, self.travel.legs.here()
        if self._notes_threat():
            gap = distance(self._threat, feet)
            if gap < _TOO_NEAR or (gap < _SEEN_WITHIN and self._is_exposed(feet)):
                self._runs_until, self._hideout = now + _RUNS_ON_MS, None
        if here is None:
            return
        threat = travel.places.stand_for(self._threat, None) if self._is_threatened else None
        if now < self._runs_until and threat is not None:
            end = self._way_out(here, threat)
            if end is not travel.legs.goal or end is None:
                travel.go_or_wander(end, now)
        elif self._hideout is None:
            self._hideout = self._choose_hideout(here, threat)
            travel.begin(now)

    def _notes_threat(self) -> bool:
        body, contact = self.goal.body, self._senses.target
        if body is not None and body.alive:
            self._threat = body.shown
        elif body is None and contact is not None:
            self._threat = contact.feet
        else:
            return False
        self._is_threatened = True
        return True

    def _is_exposed(self, feet: Vec) -> bool:
        eye = self.travel.body.physics.eye
        return self._ray.clear(raised(self._threat, eye), raised(feet, eye), STOPS_SIGHT)

    def _way_out(self, here: Node, threat: Node) -> Node | None:
        """The post to which it keeps most of its lead, with room to run on from there."""
        places = self.travel.places
        lead = max(places.router.cost(threat, here), distance(threat.feet, here.feet), 1.0)
        best: Node | None = None
        highest = -1e30
        for post in places.posts:
            run = places.router.cost(here, post)
            kept = min((places.router.cost(threat, post) - run) / lead, 1.0)
            worth = kept + 0.6 * min(run / _LONG_RUN, 1.0) - 0.5 * places.remoteness(post)
            worth -= 1.5 if run < _SHORTEST_RUN else 0.0
            worth += _LOYALTY if post is self.travel.legs.goal else 0.0
            if worth > highest and places.may_reach(here, post):
                best, highest = post, worth
        return best

    def _choose_hideout(self, here: Node, threat: Node | None) -> Node:
        places, rng = self.travel.places, self.travel.rng
        best, least = here, 1e30
        for _ in range(_HIDEOUTS_WEIGHED if places.nooks else 0):
            # The best hidden come first, and are drawn most often.
            nook = places.nooks[i64(rng.share() * rng.share() * float(len(places.nooks)))]
            run = places.router.cost(here, nook)
            rank = max(run, _LONG_RUN)
            if threat is not None:
                lead = min(places.router.cost(threat, nook) - run, _LONG_RUN)
                rank += (100.0 if self._is_exposed(nook.feet) else 0.0) - 2.0 * lead
            if rank < least and places.may_reach(here, nook):
                best, least = nook, rank
        return best
