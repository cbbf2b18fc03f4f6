"""Crossing open floor faster than a run: by dash, hop, dash jump or hook."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import Graph, Node, runs_straight
from airshot.bots.legs import Legs
from airshot.bots.senses import Contact
from airshot.bots.skill import Skill
from airshot.bots.steering import LEVEL_VIEW, Intent
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, distance, dot, flat, flat_length, raised, scale, sub, unit
from airshot.game.body import Body
from airshot.game.command import DASH, GRAPPLE, JUMP
from airshot.game.movement.dash import can_dash
from airshot.game.scene import Scene
from airshot.world.material import STOPS_HOOK

_NONE: Final = 0
_HOPPING: Final = 1
_AIMING: Final = 2  # the hook, while still following the route
_HOOKED: Final = 3

_CONSIDERS_EVERY_MS: Final = 250
_AIMS_FOR_MS: Final = 1200
_LONGEST_PULL_MS: Final = 2500
# Metres of straight floor: the least for a dash or a hook, and what a landing leaves to spare.
_DASH_ROOM: Final = 6.0
_HOOK_ROOM: Final = 14.0
_SPARE: Final = 2.0
_STOPS_IN: Final = 0.15  # seconds of the present speed
_WORTH_CLOSING: Final = 7.0  # metres beyond the wanted range
_CLOSES_A_SECOND: Final = 1.0
# Cosines: a view that is on an anchor, on an enemy, and a turn that a hop can make.
_ON_ANCHOR: Final = 0.9997
_ON_ENEMY: Final = 0.997
_GENTLE: Final = 0.9


@final
class Rush:
    def __init__(
        self, scene: Scene, body: Body, legs: Legs, intent: Intent, skill: Skill, rng: Rng
    ) -> None:
        self._scene: Final = scene
        self._body: Final = body
        self._motion: Final = body.motion
        self._legs: Final = legs
        self._intent: Final = intent
        self._skill: Final = skill
        self._rng: Final = rng
        self._state: i64 = _NONE
        self._since: i64 = 0
        self._considers_at: i64 = 0
        self._end = ZERO  # of the floor that is known to be safe
        self._heading = ZERO
        self._air_time = 0.0
        self._anchor = ZERO
        self.haste = 0.0  # dashes a second, beyond its habit
        self.is_charging = False  # at an enemy, and so not to be broken off for one

    def walks(self) -> bool:
        return self._body.physics.ground_accel > 0.0

    def needs_view(self) -> bool:
        return self._state == _AIMING

    def stop(self, now: i64) -> None:
        if self._state == _HOPPING or self._state == _HOOKED:
            self._legs.rejoin(now)
        self._state, self.is_charging = _NONE, False

    def carry_on(self, now: i64) -> bool:
        """Says whether it has taken over from the route."""
        if self._state == _NONE or self._state == _AIMING:
            return False
        motion, intent = self._motion, self._intent
        toward, speed = flat(sub(self._end, motion.feet)), flat_length(motion.velocity)
        left, age = dot(toward, self._heading), now - self._since
        intent.direction = intent.watch = unit(toward)
        if self._state == _HOOKED:
            is_out = motion.hooked or motion.hook_flying
            if is_out and left > speed * _STOPS_IN + _SPARE * 0.5 and age < _LONGEST_PULL_MS:
                intent.buttons = GRAPPLE
                return True
        elif left > _SPARE and (age < 200 or speed > self._body.physics.speed * 0.6):
            if now >= self._considers_at:
                self._extend(now)
            may_press = motion.grounded or not self._body.physics.whole_steps
            if may_press and left > speed * self._air_time + _SPARE:
                intent.buttons = JUMP
            if intent.buttons or not motion.grounded:
                if left > speed * _STOPS_IN + _SPARE:
                    share = max(speed / self._body.physics.speed, self._skill.hop_speed)
                    intent.direction = scale(intent.direction, share)
                return True
        self.stop(now)
        return False

    def consider(self, now: i64, view: Vec, may_look: bool) -> None:
        """While the legs follow a route. Without `may_look`, the view is needed for something."""
        if self._state == _AIMING:
            self._aim_hook(now, view, may_look)
        elif now >= self._considers_at and (self._motion.grounded or not self.walks()):
            self._considers_at = now + _CONSIDERS_EVERY_MS
            if not self.walks():
                self._haul(now)
            else:
                self._choose(now, view, may_look)

    def charge(self, now: i64, view: Vec, graph: Graph, enemy: Contact, wanted: float) -> None:
        """Hooks an enemy who is too far away. A miss catches the wall behind, which will do."""
        physics, motion = self._body.physics, self._motion
        if self._skill.hooks == 0.0 or not self._has_hook(now) or now < self._since + 100:
            return
        if self._scene.arsenal.hook is not None:
            return  # it would have to put its weapon away
        toward = sub(raised(enemy.feet, physics.chest - physics.eye), motion.feet)
        gap = flat_length(toward)
        if not wanted + _WORTH_CLOSING < gap < physics.hook_range * 0.7:
            return
        if dot(unit(toward), view) < _ON_ENEMY:
            return
        self._since = now
        here, there = self._legs.here(), graph.under(enemy.feet)
        if self._rng.share() > _CLOSES_A_SECOND * 0.1 or here is None or there is None:
            return
        if runs_straight(here, there, False):
            self._begin(_HOOKED, there, now)
            self._end = sub(self._end, scale(self._heading, wanted))
            self._intent.buttons, self.is_charging = GRAPPLE, True

    def _choose(self, now: i64, view: Vec, may_look: bool) -> None:
        physics, motion, skill, intent = self._body.physics, self._motion, self._skill, self._intent
        if may_look and self._chance(skill.hooks) and self._has_hook(now):
            far = self._legs.stretch(False)
            if far is not None and distance(far.feet, motion.feet) > _HOOK_ROOM:
                self._take_aim(far, now)
                return
        dashes = self._chance(skill.travel_dashes + self.haste) and can_dash(physics, motion, now)
        hops = may_look and skill.hop_speed > 1.0 and physics.jump > 0.0
        end = self._legs.stretch(True) if (dashes or hops) and self._legs.straight >= 2 else None
        if end is None:
            return
        toward = flat(sub(end.feet, motion.feet))
        room, self._air_time = flat_length(toward), end.ground.air_time
        is_under_way = dot(motion.velocity, toward) > physics.speed * room * _GENTLE
        hop = physics.speed * skill.hop_speed * self._air_time
        if dashes and room > _DASH_ROOM and view[1] > LEVEL_VIEW:
            intent.direction, intent.is_raw, intent.buttons = unit(toward), True, DASH
            leap = physics.dash_speed * (self._air_time + _STOPS_IN)
            if skill.dash_jumps and physics.jump > 0.0 and room > leap:
                self._begin(_HOPPING, end, now)
                intent.buttons |= JUMP
        elif hops and is_under_way and room > hop + _SPARE:
            self._begin(_HOPPING, end, now)

    def _extend(self, now: i64) -> None:
        """Hops on, if the route goes on much as it did."""
        self._considers_at = now + _CONSIDERS_EVERY_MS
        self._legs.rejoin(now)
        end = self._legs.stretch(True)
        if end is not None:
            feet = self._motion.feet
            heading = unit(flat(sub(end.feet, feet)))
            is_further = distance(end.feet, feet) > distance(self._end, feet)
            if is_further and dot(heading, self._heading) > _GENTLE:
                self._end, self._heading = end.feet, heading

    def _haul(self, now: i64) -> None:
        """Where nobody can walk, the hook is the only way to go anywhere."""
        if self._has_hook(now) and self._legs.goal is not None:
            self._take_aim(self._legs.stretch(False) or self._legs.link_ahead(2).to, now)

    def _take_aim(self, end: Node, now: i64) -> None:
        """At a wall beyond the end, or else at the floor there."""
        physics, ray = self._body.physics, self._scene.ray
        self._begin(_AIMING, end, now)
        eye = raised(self._motion.feet, physics.eye)
        way = unit(sub(raised(end.feet, physics.eye), eye))
        has_wall = ray.cast(eye, scale(way, physics.hook_range), STOPS_HOOK)
        self._anchor = ray.end if has_wall else end.feet

    def _aim_hook(self, now: i64, view: Vec, may_look: bool) -> None:
        physics, ray, feet = self._body.physics, self._scene.ray, self._motion.feet
        eye = raised(feet, physics.eye)
        self._intent.watch = sub(self._anchor, eye)
        self._intent.direction = unit(flat(sub(self._end, feet)))
        self._legs.rejoin(now)
        if not may_look or now - self._since > _AIMS_FOR_MS:
            self._state = _NONE
        elif dot(unit(self._intent.watch), view) > _ON_ANCHOR:
            self._state = _NONE
            if ray.cast(eye, scale(view, physics.hook_range), STOPS_HOOK):
                holds = ray.piece < 0 and ray.met().holds_hook
                if holds and distance(ray.end, eye) > distance(self._end, feet) * 0.6:
                    self._state, self._since, self._intent.buttons = _HOOKED, now, GRAPPLE

    def _begin(self, state: i64, end: Node, now: i64) -> None:
        self._state, self._since, self._end = state, now, end.feet
        self._heading = unit(flat(sub(end.feet, self._motion.feet)))

    def _has_hook(self, now: i64) -> bool:
        return self._body.physics.hook_range > 0.0 and now >= self._motion.hook_ready

    def _chance(self, a_second: float) -> bool:
        return self._rng.share() < a_second * _CONSIDERS_EVERY_MS * 0.001
