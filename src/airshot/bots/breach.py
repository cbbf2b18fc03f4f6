"""Getting through something breakable that stands on a route."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.armoury import Use, breaker, seconds_to_break
from airshot.bots.graph import Link, Node
from airshot.bots.legs import Legs
from airshot.bots.steering import Intent
from airshot.core.vec import (
    ZERO,
    Vec,
    boxes_overlap,
    distance,
    flat,
    highest,
    lowest,
    raised,
    scale,
    sub,
    unit,
)
from airshot.game.body import Body
from airshot.game.command import DASH
from airshot.game.movement.dash import can_dash
from airshot.game.movement.physics import Physics
from airshot.game.scene import Scene
from airshot.game.weapons.arsenal import Arsenal
from airshot.world.convex import Convex
from airshot.world.material import GLASS, STOPS_SHOTS, Frailty

UNBREAKABLE: Final = 1e9

_DASH_SECONDS: Final = 0.5
_LONGEST_SECONDS: Final = 12.0
_PATIENCE_MS: Final = 15_000
_LINKS_AHEAD: Final = 8
_DASH_FROM: Final = 1.5  # metres
_STAND_OFF: Final = 1.2  # metres, beyond any blast
_SHARDS_FALL_MS: Final = 500.0  # from 1 m
_SHARDS_REACH: Final = 3.5


def seconds_through(arsenal: Arsenal, physics: Physics, frailty: Frailty) -> float:
    if frailty.contact:
        return 0.0
    tool = breaker(arsenal.among(arsenal.issued), frailty)
    seconds = UNBREAKABLE if tool is None else seconds_to_break(tool.fire, frailty)
    if frailty.dashes and physics.dash_charges > 0:
        seconds = min(seconds, _DASH_SECONDS)
    return seconds if seconds <= _LONGEST_SECONDS else UNBREAKABLE


def passage(physics: Physics, start: Vec, end: Vec) -> tuple[Vec, Vec]:
    """The box that a walking body sweeps, less what it steps over."""
    hull = physics.hull
    return raised(hull.low(lowest(start, end)), physics.step), hull.high(highest(start, end))


@final
class Breach:
    def __init__(self, scene: Scene, body: Body, legs: Legs) -> None:
        self._scene: Final = scene
        self._body: Final = body
        self._motion: Final = body.motion
        self._legs: Final = legs
        self._link: Link | None = None
        self._since: i64 = 0
        self._pane: i64 = -1  # the glass last shot at
        self.tool: Use | None = None  # to be fired at `point`
        self.point = ZERO

    def work(self, intent: Intent, now: i64) -> bool:
        """After the legs have had their say. True while something stands in their way."""
        legs = self._legs
        if self._pane >= 0 and self._waits_for_shards(now):
            intent.direction = ZERO
            return True
        place = legs.next_breach(_LINKS_AHEAD)
        if place < 0:
            return False
        link = legs.link_ahead(place)
        wall = self._standing(legs.start_ahead(place), link)
        if wall is None:
            return False
        if link is not self._link or now - self._since > 2 * _PATIENCE_MS:
            self._link, self._since = link, now
        elif now - self._since > _PATIENCE_MS:
            self._link = None
            legs.give_up(place, now)
            return False
        return self._attack(intent, wall, link, place == 0, now)

    def _attack(self, intent: Intent, wall: Convex, link: Link, is_next: bool, now: i64) -> bool:
        scene, motion = self._scene, self._motion
        physics, frailty = self._body.physics, scene.level.pieces[wall.piece].frailty
        if frailty.contact:
            return False
        tool = breaker(self._body.arms.loadout, frailty)
        eye = raised(motion.feet, physics.eye)
        self.point = highest(wall.low, lowest(raised(link.to.feet, physics.chest), wall.high))
        gap = distance(self.point, eye)
        # Glass cuts whoever goes through it, and a dash may carry on over an edge.
        is_dash_wise = frailty.kind != GLASS and not link.to.wary and can_dash(physics, motion, now)
        if frailty.dashes and (is_dash_wise or tool is None):
            if is_next and gap < _DASH_FROM + physics.hull.half_width:
                intent.direction, intent.buttons = link.heading, DASH
            return is_next
        if tool is None or not (is_next or self._is_in_reach(eye, wall, tool)):
            return False
        self.tool = tool
        self._pane = wall.piece if frailty.kind == GLASS else -1
        least = tool.fire.blast_radius + _STAND_OFF
        if gap < least + 0.5:
            back = unit(flat(sub(eye, self.point)))
            can_back = gap < least and tool.fire.blast_radius > 0.0 and self._legs.has_room(back, 1)
            intent.direction = scale(back, 0.6) if can_back else ZERO
        return True

    def _waits_for_shards(self, now: i64) -> bool:
        condition = self._scene.wreckage.conditions[self._pane]
        if not condition.is_gone(now):
            return False
        height = self._scene.level.pieces[self._pane].shape.high[1] - self._motion.feet[1]
        if float(now - condition.gone_from) > _SHARDS_FALL_MS * sqrt(max(height, 1.0)):
            self._pane = -1
        return distance(self.point, self._motion.feet) < _SHARDS_REACH

    def _is_in_reach(self, eye: Vec, wall: Convex, tool: Use) -> bool:
        ray, toward = self._scene.ray, sub(self.point, eye)
        if distance(eye, self.point) > tool.reach:
            return False
        return not ray.cast(eye, toward, STOPS_SHOTS) or ray.piece == wall.piece

    def _standing(self, start: Node, link: Link) -> Convex | None:
        scene = self._scene
        low, high = passage(self._body.physics, start.feet, link.to.feet)
        for number in link.walls:
            remains = scene.wreckage.remains(number)
            for part in [scene.level.pieces[number].shape] if remains is None else remains:
                if boxes_overlap(low, high, part.low, part.high):
                    return part
        return None
