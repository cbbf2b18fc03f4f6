"""Where a bot goes: to the objective, round an enemy, after a noise, or on patrol."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.breach import Breach
from airshot.bots.dangers import Dangers
from airshot.bots.footwork import RANGE_SLACK, Footwork
from airshot.bots.graph import JUMP as JUMP_LINK
from airshot.bots.graph import Node, holds
from airshot.bots.legs import IN_A_JUMP, Legs
from airshot.bots.places import GATHER_WITHIN, Objective, Places
from airshot.bots.rescue import Rescue
from airshot.bots.rush import Rush
from airshot.bots.senses import Contact
from airshot.bots.skill import Skill
from airshot.bots.steering import Intent
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, distance, flat, flat_length, scale, sub, unit
from airshot.game.body import NO_TEAM, Body
from airshot.game.command import JUMP
from airshot.game.match import Match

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
# Shares of full health: at which to make for somewhere that heals, and to leave it.
_HURT: Final = 0.55
_HEALED: Final = 0.95
# Metres to such a place, without and with an objective to look after.
_SPRING_WITHIN: Final = 60.0
_SPRING_ON_DUTY: Final = 20.0
_SPRING_RETRY_MS: Final = 2000
_ALL_BUT_THERE: Final = 1.5  # metres; a route may end this far short


@final
class Tactics:
    def __init__(
        self, match: Match, body: Body, places: Places, dangers: Dangers, skill: Skill, rng: Rng
    ) -> None:
        scene, motion = match.scene, body.motion
        self._match: Final = match
        self._body: Final = body
        self._places: Final = places
        self._motion: Final = motion
        self._dangers: Final = dangers
        self._rng: Final = rng
        self.intent: Final = Intent()
        self.legs: Final = Legs(places.graph, places.router, motion, scene.wreckage)
        self.breach: Final = Breach(scene, body, self.legs)
        self._footwork: Final = Footwork(body, self.legs, self.intent, skill, rng)
        self._rush: Final = Rush(scene, body, self.legs, self.intent, skill, rng)
        self._rescue: Final = Rescue(places.graph, body, self.intent, skill)
        self._objective: Objective | None = None
        self._spring: Node | None = None  # that it is making for, or resting at
        self._seeks_spring_at: i64 = 0
        self._plans_at: i64 = 0
        self._gathering = False
        self._guards_until: i64 = 0
        self._guarded_way = ZERO
        self._progress = ZERO  # where it last was, and when, on having got somewhere
        self._progress_at: i64 = 0
        self._shakes_until: i64 = 0

    def begin_life(self, now: i64) -> None:
        objectives = self._places.objectives
        objective = objectives[self._rng.below(len(objectives))] if objectives else None
        self._objective, self._spring = objective, None
        self._footwork.keeps_to = None if objective is None else objective.zone
        self._plans_at, self._progress_at = 0, now
        self._gathering = False
        self.intent.direction = ZERO
        self._rescue.come_through()
        self.legs.stop()
        self._rush.stop(now)

    def wait(self, now: i64) -> None:
        """Being frozen is not being stuck."""
        self._progress_at = now
        self.legs.pause(now)

    def needs_view(self) -> bool:
        return self.legs.climbing or self._motion.at_ladder() or self._rush.needs_view()

    def come_through(self, now: i64) -> None:
        """A teleporter."""
        self.legs.come_through(now)
        self._rescue.come_through()
        self._rush.stop(now)
        self.intent.direction = ZERO

    def decide(self, now: i64, view: Vec, enemy: Contact | None, wanted_range: float) -> None:
        """`wanted_range` is 0 while an enemy cannot be shot at from here."""
        intent, legs, rush = self.intent, self.legs, self._rush
        intent.buttons, intent.is_raw, self.breach.tool = 0, False, None
        foe = enemy if enemy is not None and enemy.visible and wanted_range > 0.0 else None
        gap = 1e9 if foe is None else distance(foe.feet, self._motion.feet)
        is_near = gap < wanted_range * 1.5 + RANGE_SLACK
        if foe is not None and not rush.is_charging and (is_near or rush.needs_view()):
            rush.stop(now)
        if rush.carry_on(now):
            self._progress_at = now
        else:
            is_circling = foe is not None and self._circles(now, foe, gap, is_near, wanted_range)
            if not is_circling:
                self._go_about(now, view, enemy, foe is None)
            if foe is not None and self._objective is None and not legs.committed:
                rush.charge(now, view, self._places.graph, foe, wanted_range)
        motion = self._motion
        if not (legs.committed or motion.hooked) and self._footwork.evade(now, self._dangers):
            rush.stop(now)
            legs.pause(now)
        if not (motion.grounded or motion.hooked or motion.at_ladder()):
            if not legs.committed:
                if self._rescue.watch(now):
                    rush.stop(now)
            elif legs.link_ahead(0).kind == JUMP_LINK:
                self._rescue.stretch_jump(legs.link_ahead(0).to)
            self._rescue.leave_pad(now)
        self._footwork.break_hold(now)

    def _circles(self, now: i64, foe: Contact, gap: float, is_near: bool, wanted: float) -> bool:
        objective = self._objective
        is_placed = is_near if objective is None else holds(objective.zone, self._motion.feet)
        if not is_placed or self.legs.committed or not self._rush.walks():
            return False
        if not self._footwork.circle(now, foe, gap, wanted):
            return False
        self.legs.pause(now)
        self._progress_at = now
        return True

    def _go_about(self, now: i64, view: Vec, enemy: Contact | None, is_calm: bool) -> None:
        objective, motion = self._objective, self._motion
        if is_calm and self._recuperates(now):
            self._progress_at = now
        elif objective is not None and motion.grounded and holds(objective.zone, motion.feet):
            self._guard(now, objective)
            self._progress_at = now
        elif not self._shake_loose(now):
            self._choose_goal(now, enemy)
            # With only a hook to move by, a fight is stood through.
            if self._travel(now) and (is_calm or self._rush.walks()):
                self._rush.consider(now, view, is_calm)

    def _recuperates(self, now: i64) -> bool:
        """Makes for a floor or a pool that heals, and says whether it has got there."""
        share, legs = self._body.health / self._body.most_health, self.legs
        if share > (_HURT if self._spring is None else _HEALED):
            self._spring = None
            return False
        motion = self._motion
        if motion.floor.health + motion.liquid.health > 0.0 and self._spring is not None:
            self._look_round(now)
            self.intent.direction, self.intent.watch = ZERO, self._guarded_way
            legs.stop()
            return True
        if self._spring is not None and distance(self._spring.feet, motion.feet) < _ALL_BUT_THERE:
            self.intent.direction = unit(flat(sub(self._spring.feet, motion.feet)))
            return True
        is_on_way = self._spring is not None and legs.goal is self._spring
        if not is_on_way and now >= self._seeks_spring_at and motion.grounded:
            within = _SPRING_WITHIN if self._objective is None else _SPRING_ON_DUTY
            spring = self._places.spring_near(motion.feet, within)
            self._spring = spring if self._go(spring, now) else None
            self._seeks_spring_at = now + (_SPRING_RETRY_MS if self._spring is None else _RETRY_MS)
        return False

    def _shake_loose(self, now: i64) -> bool:
        """Whatever has kept a traveller in one place, a blind run and a new route may cure it."""
        feet = self._motion.feet
        if distance(feet, self._progress) > _PROGRESS:
            self._progress, self._progress_at = feet, now
        elif now - self._progress_at > (_STUCK_MS if self._rush.walks() else 3 * _STUCK_MS):
            self._progress_at, self._shakes_until = now, now + _SHAKE_MS
            self.legs.give_up(0, now)
            if not self._rush.walks():
                self.legs.stop()
            here = self.legs.here()
            is_wary = here is not None and here.wary
            self.intent.direction = ZERO if is_wary else self._any_way()
            self.intent.buttons = JUMP
        if now < self._shakes_until:
            self.legs.pause(now)
        return now < self._shakes_until

    def _look_round(self, now: i64) -> bool:
        """Says whether it has turned to watch another way."""
        if now < self._guards_until:
            return False
        self._guards_until = now + i64(self._rng.between(1000.0, 2500.0))
        self._guarded_way = self._any_way()
        return True

    def _guard(self, now: i64, objective: Objective) -> None:
        """Strolls about the objective, and watches one way in after another."""
        intent, here = self.intent, self.legs.here()
        must_move = here is not None and here.ground.is_shunned
        if self._look_round(now) or (must_move and self.legs.goal is None):
            if self._spring is None:
                self._go(objective.nodes[self._rng.below(len(objective.nodes))], now)
            if objective.approaches:
                way_in = objective.approach_near(self._motion.feet, self._rng)
                self._guarded_way = flat(sub(way_in.feet, self._motion.feet))
        self._travel(now)
        intent.watch = self._guarded_way
        if not (must_move or intent.is_raw):
            intent.direction = scale(intent.direction, _STROLL)

    def _choose_goal(self, now: i64, enemy: Contact | None) -> None:
        legs, feet, objective = self.legs, self._motion.feet, self._objective
        goal = legs.goal
        if legs.committed or now < self._plans_at or (goal is not None and goal is self._spring):
            return
        if not self._motion.grounded and not self._is_over_rubber():
            return
        if objective is None and enemy is not None:
            leeway = max(distance(feet, enemy.feet) * 0.25, 1.0 if enemy.visible else RANGE_SLACK)
            if goal is not None and distance(goal.feet, enemy.feet) < leeway:
                return
            spot = self._places.graph.near(enemy.feet, IN_A_JUMP)
            if spot is not None and spot.connected and not spot.ground.is_shunned:
                is_close = enemy.visible and distance(feet, enemy.feet) < 3.0 * RANGE_SLACK
                if self._go(spot, now):
                    self._plans_at = now + (_RETRY_MS if is_close else _REPLAN_MS)
                    return
            self._plans_at = now + _RETRY_MS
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

    def _is_over_rubber(self) -> bool:
        here = self.legs.here()
        return here is not None and here.ground.floor.bounce + here.ground.liquid.bounce > 0.0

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

    def _travel(self, now: i64) -> bool:
        """Says whether it is simply running along a route."""
        legs, intent = self.legs, self.intent
        if legs.goal is not None:
            legs.follow(now)
        if legs.goal is None:
            self._plans_at = min(self._plans_at, now + _RETRY_MS // 3)
            self._drift()
            return False
        intent.direction = intent.watch = legs.direction
        intent.is_raw, intent.buttons = legs.is_flying_link(), JUMP if legs.jump else 0
        if not self._rush.walks():
            legs.pause(now)
        if self._places.graph.has_walls and self.breach.work(intent, now):
            legs.pause(now)
            self._progress_at = now
            return False
        return not (legs.jump or legs.committed) or not self._rush.walks()

    def _drift(self) -> None:
        """With no route."""
        motion, intent = self._motion, self.intent
        if motion.grounded and self._places.graph.near(motion.feet) is not None:
            intent.direction = ZERO
        elif motion.at_ladder():
            intent.buttons = JUMP if self._rng.below(2) else 0  # a fresh press lets go
        elif motion.grounded and flat_length(motion.velocity) < 1.0:
            # Somewhere uncharted, such as a ledge that a blast threw it on: any way off it.
            intent.direction = self._any_way()
        elif flat_length(intent.direction) > 1.0:
            intent.direction = unit(intent.direction)

    def _any_way(self) -> Vec:
        return unit((self._rng.bell(), 0.0, self._rng.bell()))
