"""Getting to a node or to any spot: when to plan, when to run straight, and what to do if stuck."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.breach import Breach
from airshot.bots.graph import Node, nearest_way, runs_straight
from airshot.bots.legs import IN_A_JUMP, Legs
from airshot.bots.places import Places
from airshot.bots.rush import Rush
from airshot.bots.skill import Skill
from airshot.bots.steering import Intent
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, distance, flat, flat_length, scale, sub, unit
from airshot.game.body import Body
from airshot.game.command import JUMP
from airshot.game.scene import Scene
from airshot.world.liquids import WAIST

RETRY_MS: Final = 300
ALL_BUT_THERE: Final = 1.5  # metres; a route may end this far short

# Less progress than this many metres in this long is being stuck.
_PROGRESS: Final = 3.0
_STUCK_MS: Final = 2000
_SHAKE_MS: Final = 400
# A route is kept until its spot has moved by this share of the way left, or by this many metres.
_LEEWAY: Final = 0.25
_LEAST_LEEWAY: Final = 1.0
_JUDGES_EVERY_MS: Final = 100
# Metres: from which a spot is run straight at, and how far from the graph one is still tried.
_STRAIGHT_WITHIN: Final = 10.0
_LAST_METRES: Final = 3.5
_LAST_BY_AN_EDGE: Final = 1.0
_ON_THE_SPOT: Final = 0.25
_JUMPS_FROM: Final = 2.0
# Off the graph, it tries for so long and then rests for as long.
_TRIES_FOR_MS: Final = 2500
_WARY_PACE: Final = 0.5


@final
class Travel:
    def __init__(self, scene: Scene, body: Body, places: Places, skill: Skill, rng: Rng) -> None:
        self.body: Final = body
        self.places: Final = places
        self.rng: Final = rng
        self._motion: Final = body.motion
        self.intent: Final = Intent()
        self.legs: Final = Legs(places.graph, places.router, body, scene.wreckage)
        self.breach: Final = Breach(scene, body, self.legs)
        self.rush: Final = Rush(scene, body, self.legs, self.intent, skill, rng)
        self.plans_at: i64 = 0
        self.progress_at: i64 = 0  # set it to say that keeping still is meant
        self._progress = ZERO  # where it last was, on having got somewhere
        self._shakes_until: i64 = 0
        self._stand: Node | None = None  # the nearest that it can get to `_aimed_at`
        self._aimed_at = ZERO
        self._judges_at: i64 = 0
        self._left_graph_at: i64 = -1_000_000
        self.is_straight = False  # running right at a spot, with no route
        self.has_arrived = False  # as near to the spot as it can get
        self._turns_at: i64 = 0
        self.watched = ZERO

    def begin(self, now: i64) -> None:
        """Drops the route, unless it is in the middle of a trick."""
        self.plans_at = self._judges_at = 0
        self.progress_at, self._stand, self.is_straight = now, None, False
        if not self.legs.committed:
            self.legs.stop()

    def go(self, node: Node | None, now: i64) -> bool:
        return node is not None and self.legs.head_for(node, now)

    def may_plan(self, now: i64) -> bool:
        if self.legs.committed or now < self.plans_at:
            return False
        return self._motion.grounded or self._motion.depth >= WAIST or self._is_over_rubber()

    def go_or_wander(self, node: Node | None, now: i64) -> None:
        if not self.go(node, now):
            self.go(self.places.wander_spot(self._motion.feet, self.rng), now)
            self.plans_at = now + RETRY_MS

    def carry_on(self, now: i64, view: Vec, is_calm: bool) -> None:
        """Along the route, as fast as it knows how."""
        # With only a hook to move by, a fight is stood through.
        if not self._shakes_loose(now) and self.follow(now) and (is_calm or self.rush.walks()):
            self.rush.consider(now, view, is_calm)

    def approach(self, spot: Vec, radius: float, now: i64, view: Vec, is_calm: bool) -> None:
        """Right onto a spot that may move, or else as near to it as there is a way."""
        feet, self.has_arrived = self._motion.feet, False
        if now >= self._judges_at and not self.legs.committed:
            self._judges_at = now + _JUDGES_EVERY_MS
            self.is_straight = self.rush.walks() and self._has_straight_run(spot, radius, now)
        if self.is_straight:
            self._run_at(spot, radius, now)
            return
        if self.may_plan(now):
            self._plan(spot, now)
        stand = self._stand
        if self.legs.goal is None and stand is not None and _is_by(stand, feet):
            self.has_arrived = True
            self.keep_still(now)
        else:
            self.carry_on(now, view, is_calm)

    def keep_still(self, now: i64) -> None:
        self.look_round(now)
        self.legs.stop()
        self.intent.direction, self.intent.watch, self.progress_at = ZERO, self.watched, now

    def look_round(self, now: i64) -> bool:
        """Says whether it has turned to watch another way, which is seldom a wall."""
        if now < self._turns_at:
            return False
        self._turns_at = now + i64(self.rng.between(1000.0, 2500.0))
        here = self.legs.here()
        most: i64 = -1
        for _ in range(3):
            way = self._any_way()
            room = 0 if here is None else here.room(nearest_way(way))
            if room > most:
                self.watched, most = way, room
        return True

    def follow(self, now: i64) -> bool:
        """Says whether it is simply running along a route."""
        legs, intent = self.legs, self.intent
        if legs.goal is not None:
            legs.follow(now, intent)
        if legs.goal is None:
            self.plans_at = min(self.plans_at, now + RETRY_MS // 3)
            self._drift()
            return False
        walks = self.rush.walks()
        if not walks:
            legs.pause(now)
        if self.places.graph.has_walls and self.breach.work(intent, now):
            legs.pause(now)
            self.progress_at = now
            return False
        return not (intent.buttons or legs.committed) or not walks

    def _plan(self, spot: Vec, now: i64) -> None:
        feet, stand = self._motion.feet, self._stand
        leeway = max(distance(feet, spot) * _LEEWAY, _LEAST_LEEWAY)
        is_current = stand is not None and distance(self._aimed_at, spot) < leeway
        if stand is not None and is_current and (self.legs.goal is stand or _is_by(stand, feet)):
            return
        stand = self.places.stand_for(spot, self.legs.here())
        self._stand, self._aimed_at, self.plans_at = stand, spot, now + RETRY_MS
        if stand is not None and _is_by(stand, feet):
            self.legs.stop()
        elif not self.go(stand, now) and self.legs.goal is None:
            self.go_or_wander(None, now)
            self.plans_at = now + _STUCK_MS

    def _has_straight_run(self, spot: Vec, radius: float, now: i64) -> bool:
        feet, here = self._motion.feet, self.legs.here()
        if distance(feet, spot) > _STRAIGHT_WITHIN or now < self._shakes_until:
            return False
        there = self.places.graph.near(spot, IN_A_JUMP)
        is_in_reach = there is not None and self._may_step_to(there, spot, radius)
        if is_in_reach and here is not None and there is not None:  # noqa: SIM102
            if runs_straight(here, there, False):
                return True
        stand = self._stand
        if stand is None or not self._may_step_to(stand, spot, radius):
            return False
        since = now - self._left_graph_at
        if since >= 2 * _TRIES_FOR_MS and _is_by(stand, feet):
            self._left_graph_at = now
            return True
        return since < _TRIES_FOR_MS and distance(stand.feet, feet) < _LAST_METRES + ALL_BUT_THERE

    def _may_step_to(self, stand: Node, spot: Vec, radius: float) -> bool:
        way = sub(spot, stand.feet)
        highest = stand.ground.jump_height + self.body.physics.chest + radius
        furthest = _LAST_BY_AN_EDGE if stand.perilous else _LAST_METRES
        return flat_length(way) < furthest + radius * 0.5 and -ALL_BUT_THERE < way[1] < highest

    def _run_at(self, spot: Vec, radius: float, now: i64) -> None:
        motion, intent = self._motion, self.intent
        way = sub(spot, motion.feet)
        gap, here = flat_length(way), self.legs.here()
        is_wary = here is not None and here.wary
        if gap < (max(radius * 0.5, _ON_THE_SPOT) if is_wary else _ON_THE_SPOT):
            self.has_arrived = True
            self.keep_still(now)
        elif self._shakes_loose(now):
            return
        else:
            self.legs.stop()
            intent.watch = unit(flat(way))
            intent.direction = scale(intent.watch, _WARY_PACE if is_wary else min(gap, 1.0))
            self.progress_at = now if gap < radius else self.progress_at
        is_above = way[1] > self.body.physics.step and distance(spot, motion.feet) > radius * 0.8
        if is_above and gap < _JUMPS_FROM and motion.grounded and not motion.jump_held:
            intent.buttons = JUMP

    def _shakes_loose(self, now: i64) -> bool:
        """Whatever has kept a traveller in one place, a blind run and a new route may cure it."""
        feet = self._motion.feet
        if distance(feet, self._progress) > _PROGRESS:
            self._progress, self.progress_at = feet, now
        elif now - self.progress_at > (_STUCK_MS if self.rush.walks() else 3 * _STUCK_MS):
            self.progress_at, self._shakes_until = now, now + _SHAKE_MS
            self.legs.give_up(0, now)
            if not self.rush.walks():
                self.legs.stop()
            here = self.legs.here()
            is_wary = here is not None and here.wary
            self.intent.direction = ZERO if is_wary else self._any_way()
            self.intent.buttons = JUMP
        if now < self._shakes_until:
            self.legs.pause(now)
        return now < self._shakes_until

    def _is_over_rubber(self) -> bool:
        here = self.legs.here()
        return here is not None and here.ground.floor.bounce + here.ground.liquid.bounce > 0.0

    def _drift(self) -> None:
        """With no route."""
        motion, intent = self._motion, self.intent
        if motion.grounded and self.places.graph.near(motion.feet) is not None:
            intent.direction = ZERO
        elif motion.at_ladder():
            intent.buttons = JUMP if self.rng.below(2) else 0  # a fresh press lets go
        elif motion.grounded and flat_length(motion.velocity) < 1.0:
            # Somewhere uncharted, such as a ledge that a blast threw it on: any way off it.
            intent.direction = self._any_way()
        elif flat_length(intent.direction) > 1.0:
            intent.direction = unit(intent.direction)

    def _any_way(self) -> Vec:
        return unit((self.rng.bell(), 0.0, self.rng.bell()))


def _is_by(node: Node, feet: Vec) -> bool:
    way = sub(node.feet, feet)
    return flat_length(way) < ALL_BUT_THERE and abs(way[1]) < 0.9
