"""Taking one link that is not a walk: a drop, a jump, a climb, a swim or a teleporter."""

from typing import Final, final

from airshot.bots import graph
from airshot.bots.flight import is_worth_steering, keys_to_land, second_jump, stroke
from airshot.bots.graph import CLIMB_OUT, LADDER, LAUNCH, LEAP, RIDE, SWIM, TELEPORT, Link, Node
from airshot.bots.steering import Intent, without_drift
from airshot.core.vec import ZERO, along, dot, flat, flat_length, length, lerp, scale, sub, unit
from airshot.game.body import Body
from airshot.game.command import JUMP
from airshot.world.liquids import EYES, WAIST

# Metres: from a link's start at which to set off, and from its end at which it is over.
_AT_TAKE_OFF: Final = 0.4
_LANDED: Final = 1.2
_SWUM: Final = 0.7
_OFF_DEPTH: Final = 0.35
_LEVEL: Final = 0.2
_ABOARD: Final = 2.0


@final
class Crossing:
    def __init__(self, body: Body) -> None:
        self._body: Final = body
        self._motion: Final = body.motion
        self.committed = False  # in the middle of a trick, which a dodge would spoil
        self.needs_view = False
        self._airborne = False
        self._warped = False

    def end(self) -> None:
        self.committed = self.needs_view = self._airborne = False

    def come_through(self) -> None:
        self.committed = self._airborne = self._warped = True

    def take_flight(self) -> None:
        self.committed = self._airborne = True
        self._warped = False

    def is_over(self, link: Link) -> bool:
        motion = self._motion
        left = sub(link.to.feet, motion.feet)
        if link.kind == SWIM:
            return flat_length(left) < _SWUM and abs(left[1]) < _SWUM
        if link.kind == RIDE:
            return abs(left[1]) < _LEVEL and flat_length(left) < _ABOARD and motion.grounded
        if link.to.ground.depth >= WAIST:
            return self._airborne and motion.depth >= WAIST and flat_length(left) < _LANDED
        has_landed = motion.grounded or link.to.ground.floor.bounce > 0.0
        return self._airborne and has_landed and length(left) < _LANDED

    def has_missed(self, link: Link) -> bool:
        """It has come down, but not where the link ends."""
        motion = self._motion
        if motion.depth >= WAIST:
            return self._airborne and link.kind != CLIMB_OUT
        return self._airborne and motion.grounded

    def perform(self, start: Node, link: Link, intent: Intent) -> None:
        motion = self._motion
        if link.kind == SWIM:
            self._swim(link, intent)
            return
        if link.kind == RIDE:
            self._ride(start, link, intent)
            return
        self.needs_view = link.kind == LADDER or start.ground.depth >= WAIST
        to_start = flat(sub(start.feet, motion.feet))
        intent.buttons = stroke(motion) if start.ground.depth == WAIST else 0
        if not self.committed and flat_length(to_start) > _AT_TAKE_OFF:
            intent.direction = intent.watch = without_drift(motion, unit(to_start))
            return
        if not self.committed:
            self.committed, self._warped = True, False
            intent.buttons |= JUMP if link.kind == graph.JUMP else 0
        if link.kind != TELEPORT and not motion.grounded and motion.depth < WAIST:
            self._airborne = True
        intent.is_raw = not self._warped
        to_end = flat(sub(link.to.feet, motion.feet))
        if self._warped:
            intent.direction = intent.watch = scale(to_end, 1.0 / max(flat_length(to_end), 1.0))
        elif link.kind in (LADDER, CLIMB_OUT) or not self._airborne:
            self._set_off(start, link, intent)
        else:
            intent.direction = intent.watch = unit(to_end)
            self._fly(link, intent)

    def _set_off(self, start: Node, link: Link, intent: Intent) -> None:
        motion = self._motion
        intent.watch = link.heading
        intent.direction = without_drift(motion, link.heading)
        if link.kind == LEAP:
            intent.direction, intent.is_raw = unit(flat(sub(link.to.feet, motion.feet))), False
            if dot(sub(motion.feet, start.feet), link.heading) >= link.run:
                intent.buttons = JUMP
        elif link.kind == CLIMB_OUT:
            self._airborne = self._airborne or motion.depth < WAIST

    def _fly(self, link: Link, intent: Intent) -> None:
        physics, motion, end = self._body.physics, self._motion, link.to.feet
        if link.kind == LAUNCH and not is_worth_steering(motion):
            intent.direction = ZERO
        elif physics.whole_steps or link.kind in (LEAP, LAUNCH) or link.to.wary:
            intent.direction = keys_to_land(physics, motion, end)
            intent.buttons = second_jump(physics, motion, end)

    def _ride(self, start: Node, link: Link, intent: Intent) -> None:
        """It keeps a little way in from the rim, where it might catch on something."""
        need, feet = link.need, self._motion.feet
        self.committed = True
        intent.direction = ZERO
        if need is not None and flat_length(sub(link.to.feet, start.feet)) < _LEVEL:
            inward = flat(sub(lerp(need.machine.low, need.machine.high, 0.5), start.feet))
            spot = along(start.feet, inward, min(1.0 / max(flat_length(inward), 1e-6), 1.0))
            toward = flat(sub(spot, feet))
            intent.direction = scale(toward, 0.5) if flat_length(toward) > _LEVEL else ZERO

    def _swim(self, link: Link, intent: Intent) -> None:
        motion = self._motion
        toward = sub(link.to.feet, motion.feet)
        is_under = link.to.ground.depth == EYES
        intent.direction = intent.watch = unit(flat(toward))
        intent.dives = self.needs_view = is_under and toward[1] < -_OFF_DEPTH
        if intent.dives:
            intent.watch = along(toward, (1.0, 0.0, 0.0), 0.01)  # straight down has no yaw
        elif not is_under or toward[1] > _OFF_DEPTH:
            intent.buttons = stroke(motion)
