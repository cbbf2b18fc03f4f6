"""Where a bot goes: to the objective, round an enemy, after a noise, or on patrol."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import Node, holds
from airshot.bots.legs import Legs
from airshot.bots.places import Objective, Places
from airshot.bots.senses import Contact
from airshot.bots.skill import Skill
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, along, distance, dot, flat, flat_length, scale, sub, unit
from airshot.game.command import DASH, JUMP
from airshot.game.movement.motion import Motion

# Metres either side of the range that a bot wants to fight at.
_RANGE_SLACK: Final = 3.0
_REPLAN_MS: Final = 1500
_RETRY_MS: Final = 300
# Cells of safe floor that a sidestep, a jump and a dash each need.
_STEP_ROOM: Final = 2
_JUMP_ROOM: Final = 6
_DASH_ROOM: Final = 6


@final
class Tactics:
    def __init__(self, places: Places, motion: Motion, skill: Skill, rng: Rng) -> None:
        self._places: Final = places
        self._motion: Final = motion
        self._skill: Final = skill
        self._rng: Final = rng
        self.legs: Final = Legs(places.graph, places.router, motion)
        self._objective: Objective | None = None
        self._plans_at: i64 = 0
        self._side = 0.0  # -1, 0 or 1
        self._side_changes_at: i64 = 0
        # What `decide` wants.
        self.direction = ZERO
        self.buttons: i64 = 0

    def begin_life(self) -> None:
        objectives = self._places.objectives
        self._objective = objectives[self._rng.below(len(objectives))] if objectives else None
        self._plans_at = 0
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
                return
        self._choose_goal(now, enemy)
        self._travel(now, seconds)

    def _choose_goal(self, now: i64, enemy: Contact | None) -> None:
        legs, feet, objective = self.legs, self._motion.feet, self._objective
        goal = legs.goal
        if legs.committed or now < self._plans_at:
            return
        if objective is None and enemy is not None:
            if goal is not None and distance(goal.feet, enemy.feet) < _RANGE_SLACK:
                return
            spot = self._places.graph.near(enemy.feet)
            if spot is not None and spot.connected and self._go(spot, now):
                self._plans_at = now + _REPLAN_MS
                return
        if legs.goal is None:
            if objective is None:
                spot = self._places.patrol_spot(feet, self._rng)
            else:
                spot = objective.nodes[self._rng.below(len(objective.nodes))]
            if not self._go(spot, now):
                self._go(self._places.wander_spot(feet, self._rng), now)
                self._plans_at = now + _RETRY_MS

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
            elif self._chance(2.0, seconds):  # somewhere uncharted: any way off it will do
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
