"""Getting back over a safe floor, after a push, a bounce or a jump that falls short."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.flight import second_jump
from airshot.bots.graph import Graph, Node, nearest_way
from airshot.bots.skill import Skill
from airshot.bots.steering import Intent
from airshot.core.vec import along, flat, flat_length, scale, sub, unit
from airshot.game.body import Body
from airshot.game.command import DASH
from airshot.game.movement.dash import can_dash

_CHECKS_EVERY_MS: Final = 50
_FORESIGHT: Final = 0.3  # seconds
_SLOWS_WITHIN: Final = 2.0  # metres
_DASH_BEYOND: Final = 3.5  # metres


@final
class Rescue:
    def __init__(self, graph: Graph, body: Body, intent: Intent, skill: Skill) -> None:
        self._body: Final = body
        self._graph: Final = graph
        self._motion: Final = body.motion
        self._intent: Final = intent
        self._skill: Final = skill
        self._checks_at: i64 = 0
        self._refuge: Node | None = None
        self._is_over_nothing = False
        self._is_on_pad = False

    def watch(self, now: i64) -> bool:
        """In the air. Says whether it has taken over."""
        motion, intent = self._motion, self._intent
        if now >= self._checks_at:
            self._checks_at = now + _CHECKS_EVERY_MS
            self._refuge = self._needed_refuge()
        refuge = self._refuge
        if refuge is None:
            return False
        toward = flat(sub(refuge.feet, motion.feet))
        gap = flat_length(toward)
        intent.direction = scale(toward, 1.0 / max(gap, _SLOWS_WITHIN))
        intent.buttons = 0
        if self._is_over_nothing and gap > _SLOWS_WITHIN * 0.75:
            self.stretch_jump(refuge)
            is_worth_a_dash = motion.feet[1] > refuge.feet[1] and gap > _DASH_BEYOND
            if (
                is_worth_a_dash
                and self._skill.knows_tricks
                and can_dash(self._body.physics, motion, now)
            ):
                intent.direction, intent.is_raw, intent.buttons = unit(toward), True, DASH
        return True

    def come_through(self) -> None:
        self._checks_at, self._is_on_pad = 0, not self._motion.warp_turns

    def leave_pad(self, now: i64) -> None:
        """A slow exit from a teleporter in a floor leaves no time to steer off it but by a dash."""
        if not self._is_on_pad:
            return
        self._is_on_pad = False
        motion, intent = self._motion, self._intent
        if abs(motion.velocity[1]) > self._body.physics.jump or not can_dash(
            self._body.physics, motion, now
        ):
            return
        way = unit(intent.direction) if flat_length(intent.direction) > 0.0 else (1.0, 0.0, 0.0)
        for _ in range(4):
            end = self._graph.under(along(motion.feet, way, _DASH_BEYOND + 1.0))
            if end is not None and end.is_safe() and end.room(nearest_way(way)) > 0:
                intent.direction, intent.is_raw, intent.buttons = way, True, DASH
                return
            way = (-way[2], 0.0, way[0])

    def stretch_jump(self, end: Node) -> None:
        """Jumps again, at the last moment, where the physics allows it."""
        if self._skill.knows_alts:
            self._intent.buttons |= second_jump(self._body.physics, self._motion, end.feet)

    def _needed_refuge(self) -> Node | None:
        graph, motion = self._graph, self._motion
        below = graph.under(motion.feet)
        self._is_over_nothing = below is None
        if motion.up < 0.0:
            return None if motion.velocity[1] > 0.0 else graph.refuge(motion.feet)
        if below is not None and not below.wary:
            return None
        ahead = graph.under(along(motion.feet, flat(motion.velocity), _FORESIGHT))
        if ahead is not None and not ahead.perilous and not ahead.ground.is_shunned:
            is_in_time = below is not None or motion.feet[1] > ahead.feet[1] + 1.0
            if is_in_time:
                return None
        return graph.refuge(motion.feet)
