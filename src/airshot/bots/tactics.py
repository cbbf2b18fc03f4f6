"""Where a bot goes: to the objective, round an enemy, after a noise, or on patrol."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import Node, holds
from airshot.bots.legs import IN_A_JUMP, Legs
from airshot.bots.places import GATHER_WITHIN, Objective, Places
from airshot.bots.senses import Contact
from airshot.bots.skill import Skill
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, along, distance, dot, flat, flat_length, scale, sub, unit
from airshot.game.body import NO_TEAM, Body
from airshot.game.command import DASH, JUMP
from airshot.game.match import Match

# Metres either side of the range that a bot wants to fight at.
_RANGE_SLACK: Final = 3.0
_REPLAN_MS: Final = 1500
_RETRY_MS: Final = 300
# Less progress than this many metres in this long is being stuck.
_PROGRESS: Final = 3.0
_STUCK_MS: Final = 2000
_SHAKE_MS: Final = 400
_STROLL: Final = 0.5  # of running speed
# Attackers who arrive one by one die one by one, so they wait for each other, but only so long.
_GATHERS_FOR_MS: Final = 9000
_ENOUGH_GATHERED: Final = 0.75
# Cells of safe floor that a sidestep, a jump and a dash each need.
_STEP_ROOM: Final = 2
_JUMP_ROOM: Final = 6
_DASH_ROOM: Final = 6


@final
class Tactics:
    def __init__(self, match: Match, body: Body, places: Places, skill: Skill, rng: Rng) -> None:
        self._match: Final = match
        self._body: Final = body
        self._places: Final = places
        self._motion: Final = body.motion
        self._skill: Final = skill
        self._rng: Final = rng
        self.legs: Final = Legs(places.graph, places.router, body.motion)
        self._objective: Objective | None = None
        self._plans_at: i64 = 0
        self._gathering = False
        self._guards_until: i64 = 0
        self._progress = ZERO  # where it last was, and when, on having got somewhere
        self._progress_at: i64 = 0
        self._shakes_until: i64 = 0
        self._side = 0.0  # -1, 0 or 1
        self._side_changes_at: i64 = 0
        # What `decide` wants.
        self.direction = ZERO
        self.buttons: i64 = 0
        self.watch = ZERO  # where to look, when no enemy is known

    def begin_life(self) -> None:
        objectives = self._places.objectives
        self._objective = objectives[self._rng.below(len(objectives))] if objectives else None
        self._plans_at = 0
        self._gathering = False
        self.legs.stop()

    def decide(self, now: i64, seconds: float, enemy: Contact | None, wanted_range: float) -> None:
        self.buttons = 0
        feet, objective = self._motion.feet, self._objective
        on_post = objective is None or holds(objective.zone, feet)
        if enemy is not None and enemy.visible and on_post and not self.legs.committed:
            gap = distance(enemy.feet, feet)
            near_enough = objective is not None or gap < wanted_range * 1.5 + _RANGE_SLACK
            if near_enough and self._circle(now, seconds, enemy, gap - wanted_range):
                self.legs.pause(now)
                self._progress_at = now
                return
        if objective is not None and on_post and self._motion.grounded:
            self._guard(now, seconds, objective)
            self._progress_at = now
        elif not self._shake_loose(now):
            self._choose_goal(now, enemy)
            self._travel(now, seconds)
            self.watch = self.direction

    def _shake_loose(self, now: i64) -> bool:
        """Whatever has kept a traveller in one place, a blind run and a new route may cure it."""
        feet = self._motion.feet
        if distance(feet, self._progress) > _PROGRESS:
            self._progress, self._progress_at = feet, now
        elif now - self._progress_at > _STUCK_MS:
            self._progress_at, self._shakes_until = now, now + _SHAKE_MS
            self.legs.try_another_way(now)
            way = unit((self._rng.bell(), 0.0, self._rng.bell()))
            here = self._places.graph.near(feet)
            self.direction = ZERO if here is not None and here.wary else way
            self.buttons = JUMP
        if now < self._shakes_until:
            self.legs.pause(now)
        return now < self._shakes_until

    def _guard(self, now: i64, seconds: float, objective: Objective) -> None:
        """Strolls about the objective, and watches one way in after another."""
        if now >= self._guards_until:
            self._guards_until = now + i64(self._rng.between(1000.0, 2500.0))
            self._go(objective.nodes[self._rng.below(len(objective.nodes))], now)
            self.watch = (self._rng.bell(), 0.0, self._rng.bell())
            if objective.approaches:
                way_in = objective.approach_near(self._motion.feet, self._rng)
                self.watch = flat(sub(way_in.feet, self._motion.feet))
        self._travel(now, seconds)
        self.direction, self.buttons = scale(self.direction, _STROLL), self.buttons & JUMP

    def _choose_goal(self, now: i64, enemy: Contact | None) -> None:
        legs, feet, objective = self.legs, self._motion.feet, self._objective
        goal = legs.goal
        if legs.committed or now < self._plans_at or not self._motion.grounded:
            return
        if objective is None and enemy is not None:
            if goal is not None and distance(goal.feet, enemy.feet) < _RANGE_SLACK:
                return
            spot = self._places.graph.near(enemy.feet, IN_A_JUMP)
            if spot is not None and spot.connected and self._go(spot, now):
                self._plans_at = now + _REPLAN_MS
                return
        if objective is not None and self._gathering != self._should_gather(now, objective):
            self._gathering = not self._gathering
            legs.stop()
        if legs.goal is None:
            if objective is None:
                spot = self._places.patrol_spot(feet, self._rng)
            elif self._gathering:
                spot = objective.approach_near(feet, self._rng)
            else:
                spot = objective.nodes[self._rng.below(len(objective.nodes))]
            if not self._go(spot, now):
                self._go(self._places.wander_spot(feet, self._rng), now)
                self._plans_at = now + _RETRY_MS

    def _should_gather(self, now: i64, objective: Objective) -> bool:
        match, me = self._match, self._body
        owner = match.standing.owner
        if now - me.born > _GATHERS_FOR_MS or owner == NO_TEAM or owner == me.team:
            return False
        if not objective.approaches or (not self._gathering and self.legs.goal is not None):
            return False
        ready = 0.0
        for body in match.scene.bodies:
            if body.team == me.team:
                near = body.alive and distance(body.shown, objective.middle) < GATHER_WITHIN
                ready += 1.0 - _ENOUGH_GATHERED if near else -_ENOUGH_GATHERED
        return ready < 0.0

    def _go(self, spot: Node | None, now: i64) -> bool:
        return spot is not None and self.legs.head_for(spot, now)

    def _travel(self, now: i64, seconds: float) -> None:
        legs, motion = self.legs, self._motion
        if legs.goal is not None:
            legs.follow(now)
        if legs.goal is None:
            self._plans_at = min(self._plans_at, now + _RETRY_MS // 3)
            if motion.grounded and self._places.graph.near(motion.feet) is not None:
                self.direction = ZERO
            elif motion.at_ladder():
                self.buttons = JUMP if self._rng.below(2) else 0  # a fresh press lets go
            elif motion.grounded and flat_length(motion.velocity) < 1.0:
                # Somewhere uncharted, such as a ledge that a blast threw it on: any way off it.
                self.direction = unit((self._rng.bell(), 0.0, self._rng.bell()))
            return
        self.direction = legs.direction
        if legs.jump:
            self.buttons = JUMP
        elif (
            legs.straight >= _DASH_ROOM
            and self._chance(self._skill.travel_dashes, seconds)
            and legs.room(legs.direction, _DASH_ROOM) is not None
        ):
            self.buttons = DASH

    def _circle(self, now: i64, seconds: float, enemy: Contact, too_far: float) -> bool:
        """Sidesteps round an enemy at the wanted range. False if there is no floor to do it on."""
        skill, rng, motion = self._skill, self._rng, self._motion
        if now >= self._side_changes_at:
            self._side_changes_at = now + i64(rng.between(500.0, 1500.0) / skill.side_changes)
            turned = -self._side if self._side != 0.0 else 1.0 if rng.below(2) else -1.0
            self._side = turned if rng.share() < skill.strafing else 0.0
        toward = unit(flat(sub(enemy.feet, motion.feet)))
        across = (-toward[2], 0.0, toward[0])
        closing = 1.0 if too_far > _RANGE_SLACK else -0.6 if too_far < -_RANGE_SLACK else 0.0
        approach = scale(toward, closing)
        if not (
            self._step(along(approach, across, self._side)) or self._step(scale(across, self._side))
        ):
            self._side = -self._side
            if not self._step(scale(across, self._side)):
                return False
        if motion.grounded and flat_length(self.direction) > 0.0:
            heading = unit(flat(motion.velocity))
            if self._chance(skill.fight_jumps, seconds) and dot(heading, self.direction) > 0.7:
                self.buttons = JUMP if self._has_room(heading, _JUMP_ROOM) else 0
            elif self._chance(skill.fight_dashes, seconds):
                self.buttons = DASH if self._has_room(self.direction, _DASH_ROOM) else 0
        return True

    def _step(self, direction: Vec) -> bool:
        if flat_length(direction) > 0.0 and not self._has_room(direction, _STEP_ROOM):
            return False
        self.direction = unit(direction)
        return True

    def _has_room(self, direction: Vec, cells: i64) -> bool:
        end, objective = self.legs.room(direction, cells), self._objective
        return end is not None and (objective is None or holds(objective.zone, end.feet))

    def _chance(self, a_second: float, seconds: float) -> bool:
        return self._rng.share() < a_second * seconds
