"""Staying in a zone or near a spot: gathering outside it, going in, and guarding it."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.area import Area
from airshot.bots.errands.errand import Errand
from airshot.bots.graph import Node, runs_straight
from airshot.bots.legs import IN_A_JUMP
from airshot.bots.places import GATHER_WITHIN, Objective
from airshot.bots.senses import Contact
from airshot.bots.travel import Travel
from airshot.core.angles import TURN, cos, sin
from airshot.core.vec import Vec, along, distance, flat, scale, sub
from airshot.game.body import NO_TEAM
from airshot.game.goal import Goal
from airshot.game.match import Match

_STROLL: Final = 0.5  # of running speed
# Attackers who arrive one by one die one by one, so they wait for each other, but only so long.
_GATHERS_FOR_MS: Final = 9000
_ENOUGH_GATHERED: Final = 0.75
_TRIES: Final = 4
_CLEAR_OF_IT: Final = 2.5  # metres


@final
class Holding(Errand):
    def __init__(self, travel: Travel, goal: Goal, match: Match) -> None:
        super().__init__(travel, goal)
        self._match: Final = match
        self._area: Final = Area(goal)
        self.keeps_to, self.heals_within = self._area, 20.0
        self._objective: Objective | None = None  # of a zone with a floor in it
        self._gathering = False

    def begin(self, now: i64) -> None:
        self._gathering = False

    def review(self, now: i64) -> None:
        objective = self.travel.places.objective(self.goal.zone, self._objective)
        if objective is not self._objective:
            self._objective, self._gathering = objective, False
            self.travel.begin(now)

    def stops_for(self, foe: Contact, is_near: bool, wanted_range: float) -> bool:
        return self._area.holds(self.motion.feet)

    def pursue(self, now: i64, view: Vec, enemy: Contact | None, is_calm: bool) -> None:
        travel, objective = self.travel, self._objective
        if self.motion.grounded and self._area.holds(self.motion.feet):
            self._guard(now)
        elif objective is None or not travel.places.may_reach(travel.legs.here(), objective.heart):
            travel.approach(self.goal.spot, self._area.radius(), now, view, is_calm)
        else:
            if travel.may_plan(now):
                self._close_in(now, objective)
            travel.carry_on(now, view, is_calm)

    def _close_in(self, now: i64, objective: Objective) -> None:
        travel = self.travel
        if self._gathering != self._should_gather(now, objective):
            self._gathering = not self._gathering
            travel.legs.stop()
        if travel.legs.goal is None:
            feet, rng = self.motion.feet, travel.rng
            end = objective.approach_near(feet, rng) if self._gathering else objective.door(rng)
            travel.go_or_wander(end, now)

    def _should_gather(self, now: i64, objective: Objective) -> bool:
        match, me = self._match, self.travel.body
        owner = match.standing.owner
        if now - me.born > _GATHERS_FOR_MS or owner == NO_TEAM or owner == me.team:
            return False
        if self.goal.urgent or not objective.approaches:
            return False
        if not self._gathering and self.travel.legs.goal is not None:
            return False
        ready = 0.0
        for body in match.scene.bodies:
            if body.team == me.team:
                near = body.alive and distance(body.shown, objective.middle) < GATHER_WITHIN
                ready += 1.0 - _ENOUGH_GATHERED if near else -_ENOUGH_GATHERED
        return ready < 0.0

    def _guard(self, now: i64) -> None:
        """Strolls about, and watches one way in after another."""
        travel, objective = self.travel, self._objective
        intent, here, end = travel.intent, travel.legs.here(), travel.legs.goal
        must_move = here is not None and here.ground.is_shunned
        if travel.look_round(now) or (must_move and end is None):
            travel.go(self._post(), now)
            if objective is not None and objective.approaches:
                way_in = objective.approach_near(self.motion.feet, travel.rng)
                travel.watched = flat(sub(way_in.feet, self.motion.feet))
        elif end is not None and not travel.legs.committed and not self._area.holds(end.feet):
            travel.legs.stop()
        travel.follow(now)
        intent.watch, travel.progress_at = travel.watched, now
        if not (must_move or intent.is_raw):
            intent.direction = scale(intent.direction, _STROLL)

    def _post(self) -> Node | None:
        travel, objective = self.travel, self._objective
        rng, here = travel.rng, travel.legs.here()
        if objective is not None:
            return objective.nodes[rng.below(len(objective.nodes))]
        for tries in range(1, _TRIES + 1):  # not the very middle, where the thing itself may be
            angle, out = rng.share() * TURN, self._area.radius() * rng.between(0.6, 0.9)
            out = max(out / float(tries), min(out, _CLEAR_OF_IT))  # the floor may be cramped
            spot = along(self.goal.spot, (sin(angle), 0.0, cos(angle)), out)
            node = travel.places.graph.near(spot, IN_A_JUMP)
            is_fit = node is not None and node.is_safe() and self._area.holds(node.feet)
            if is_fit and node is not None and here is not None:
                is_near = (
                    travel.places.router.cost(here, node) < distance(here.feet, node.feet) * 1.3
                )
                if runs_straight(here, node, False) or (is_near and not here.roomy):
                    return node
        return None
