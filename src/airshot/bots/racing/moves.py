"""One move of a line: a stretch of floor or ramp, or a whole flight up to the next footing."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.racing.dummy import Dummy
from airshot.bots.racing.line import ALOFT, FLOOR, LADDER, POINT_MS, Point, footing_of
from airshot.bots.racing.strafing import brake, right_of, strafe
from airshot.bots.racing.style import Style
from airshot.core.angles import PI, cos, sin, view_direction
from airshot.core.rng import Rng
from airshot.core.vec import (
    ZERO,
    Vec,
    along,
    clamp,
    dot,
    flat,
    flat_length,
    lerp,
    raised,
    scale,
    sub,
    unit,
)
from airshot.game.command import DASH, GRAPPLE, JUMP
from airshot.game.movement.dash import can_dash
from airshot.world.convex import Convex
from airshot.world.level import ACID
from airshot.world.material import STOPS_HOOK, STOPS_PLAYERS

FAILED: Final = -1.0

_SECONDS: Final = POINT_MS / 1000
_NEVER: Final = 1000
# Points: a stretch of floor or ramp, the shortest flight that is one, and the longest move.
_STRETCH: Final = 10
_HOP: Final = 4
_LONGEST: Final = 200
# m/s2 and rad/s. It turns well within what the air allows, which leaves room for corrections.
_TURNING: Final = 28.0
_FASTEST_TURN: Final = 5.0
_STIFFER: Final = 2.0  # on a ramp
_OVERHEAD: Final = 2.0  # metres; it does not turn for a point this near
_SURF_PACE: Final = 1.9
_DARES: Final = 1.7  # times its pace
# A knock that takes this many m/s is hard to repeat, and costs so many seconds.
_KNOCK: Final = 5.0
_KNOCK_COST: Final = 0.6
_HOOK_QUALMS: Final = 8.0
_ANCHOR_TRIES: Final = 4
_LANDING_TRIES: Final = 6


@final
class Move:
    """Drawn at random for the dummy as it stands. Times count points from its start."""

    def __init__(self, dummy: Dummy, style: Style, beacon: Vec, rng: Rng) -> None:
        motion, physics = dummy.motion, dummy.physics
        self._style: Final = style
        self._beacon = beacon
        self._heading = _any_heading(dummy, beacon, rng)
        self._homes_at: i64 = 8 + rng.below(30) if rng.below(2) else _NEVER
        self._pace = physics.speed * style.pace * (_SURF_PACE if physics.surf else 1.0)
        self._top = self._pace * _DARES  # it brakes above this speed
        if rng.below(6) == 0:
            self._pace = max(flat_length(motion.velocity), physics.speed) * rng.between(0.5, 0.9)
            self._top = self._pace + 1.0
        self._takes_off: i64 = JUMP if motion.grounded and rng.below(5) < 3 else 0
        self._dashes_at: i64 = _NEVER
        self._hooks_at: i64 = _NEVER
        self._lets_go_at: i64 = 0
        self._anchor = ZERO
        trick = rng.below(8) if self._takes_off else -1
        if trick < 0:
            return
        if rng.below(2):
            self._find_landing(dummy, rng)
        if trick < 2 and physics.dash_charges > 0:
            self._dashes_at = 6 + rng.below(12)
        elif trick == 2 and style.leaps and can_dash(physics, motion, dummy.now):
            self._takes_off |= DASH
        elif 3 <= trick < 5 and style.hooks and dummy.has_hook() and self._find_anchor(dummy, rng):
            self._hooks_at = 6
            self._lets_go_at = 16 + rng.below(45)
            self._heading = unit(flat(sub(self._anchor, motion.feet)))

    def play(self, dummy: Dummy, line: list[Point] | None, skew: float, drag: float) -> float:
        """Gives what it cost in seconds, qualms included, or `FAILED`. Adds its points to `line`.

        A careless try is `skew` radians off its heading, and loses `drag` m/s each second.
        """
        motion, physics, qualm = dummy.motion, dummy.physics, self._style.qualm
        cost = qualm if self._takes_off else 0.0
        cost += qualm * _HOOK_QUALMS if self._hooks_at != _NEVER else 0.0
        is_running = motion.grounded and flat_length(motion.velocity) < 1.1 * physics.speed
        is_free = (is_running and not self._takes_off) or flat_length(motion.velocity) < 3.0
        heading = self._heading if is_free else unit(flat(motion.velocity))
        aloft: i64 = 0
        for time in range(i64(_LONGEST)):
            wanted = self._heading
            if time >= self._homes_at:
                toward = flat(sub(self._beacon, motion.feet))
                wanted = unit(toward) if flat_length(toward) > _OVERHEAD else heading
            speed, warps = flat_length(motion.velocity), motion.warps
            heading = _turned(heading, wanted, speed * (_STIFFER if motion.surfing else 1.0))
            buttons = self._buttons(dummy, time)
            cost += _SECONDS + (2.0 * qualm if buttons & DASH else 0.0)
            if line is not None:
                line.append(Point(motion, dummy.passed, heading, buttons))
                line[-1].anchor = self._anchor
            if drag != 0.0:
                motion.velocity = along(motion.velocity, heading, -drag * _SECONDS)
            wish = self._keys(dummy, along(heading, right_of(heading), skew), buttons)
            if not dummy.move(wish, heading, buttons, self._anchor, POINT_MS):
                return FAILED
            if dummy.passed == len(dummy.gates):
                return cost
            if motion.warps != warps:
                if line is not None:
                    line[-1].warps = True
                if motion.warp_turns:
                    return cost
            elif speed - flat_length(motion.velocity) > _KNOCK and not self._dashes(time):
                cost += _KNOCK_COST
            if motion.within & ACID or motion.floor.health + motion.liquid.health < 0.0:
                cost += 3.0 * _SECONDS
            if footing_of(motion) == ALOFT or buttons & GRAPPLE or motion.dashing:
                aloft += 1
            elif aloft >= _HOP or time >= _STRETCH:
                return cost
        return FAILED

    def _dashes(self, time: i64) -> bool:
        return self._dashes_at <= time <= self._dashes_at + 6

    def _buttons(self, dummy: Dummy, time: i64) -> i64:
        if time == 0:
            return self._takes_off
        if time == self._dashes_at and can_dash(dummy.physics, dummy.motion, dummy.now):
            return DASH
        is_held = time == self._hooks_at or (time < self._lets_go_at and dummy.motion.hooked)
        return GRAPPLE if is_held else 0

    def _keys(self, dummy: Dummy, heading: Vec, buttons: i64) -> Vec:
        motion = dummy.motion
        footing, speed = footing_of(motion), flat_length(motion.velocity)
        if buttons & DASH or footing == LADDER or (footing == FLOOR and not buttons & JUMP):
            return heading
        if footing == ALOFT and speed > self._top:
            return brake(motion, heading, self._pace)
        gain = self._style.gain if speed < self._pace else 0.0
        return strafe(dummy.physics, motion, heading, gain, _SECONDS)

    def _find_landing(self, dummy: Dummy, rng: Rng) -> None:
        """Aims at a floor beyond a gap, which a heading drawn blindly would seldom meet."""
        feet, physics = dummy.motion.feet, dummy.physics
        for _ in range(_LANDING_TRIES):
            way = _rotated(self._heading, rng.between(-1.5, 1.5))
            reach = rng.between(0.5, 1.3) * max(flat_length(dummy.motion.velocity), physics.speed)
            spot = along(feet, way, reach)
            if _has_floor(dummy, spot) and not _has_floor(dummy, lerp(feet, spot, 0.5)):
                self._heading, self._beacon, self._homes_at = way, spot, 0
                self._pace = reach * physics.gravity / max(2.0 * physics.jump, 1.0)
                self._top = self._pace + 2.0
                return

    def _find_anchor(self, dummy: Dummy, rng: Rng) -> bool:
        """The middle of something overhead and onward, which leaves room for a poor aim."""
        feet, reach = dummy.motion.feet, dummy.physics.hook_range * 0.5
        middle = along(raised(feet, reach + 4.0), self._heading, reach)
        shapes: list[Convex] = []
        corner = (reach, reach, reach)
        dummy.level.solids.gather(
            sub(middle, corner), along(middle, corner, 1.0), STOPS_HOOK, shapes
        )
        for _ in range(_ANCHOR_TRIES if shapes else 0):
            shape = shapes[rng.below(len(shapes))]
            self._anchor = lerp(shape.low, shape.high, 0.5)
            is_onward = dot(unit(flat(sub(self._anchor, feet))), self._heading) > 0.6
            is_broad = shape.thickness() > 1.0 and self._anchor[1] > feet[1] + 3.0
            if is_onward and is_broad and dummy.finds_hold(self._anchor):
                return True
        return False


def _has_floor(dummy: Dummy, spot: Vec) -> bool:
    return not dummy.ray.clear(raised(spot, 1.2), raised(spot, -3.0), STOPS_PLAYERS)


def _any_heading(dummy: Dummy, beacon: Vec, rng: Rng) -> Vec:
    motion = dummy.motion
    is_under_way = flat_length(motion.velocity) > 3.0 and rng.below(2) == 0
    way = unit(flat(motion.velocity if is_under_way else sub(beacon, motion.feet)))
    if flat_length(way) == 0.0:
        way = view_direction(motion.warp_yaw, 0.0)
    spread = rng.share()
    widest = PI if motion.grounded else 1.2
    return _rotated(way, rng.between(-widest, widest) * (0.04 + 0.96 * spread * spread))


def _turned(heading: Vec, wanted: Vec, speed: float) -> Vec:
    most = min(_TURNING / max(speed, 1.0), _FASTEST_TURN) * _SECONDS
    right = right_of(heading)
    across = dot(wanted, right)
    if dot(wanted, heading) < 0.0:
        across = 1.0 if across >= 0.0 else -1.0
    return unit(along(heading, right, clamp(across, -most, most)))


def _rotated(way: Vec, angle: float) -> Vec:
    return along(scale(way, cos(angle)), right_of(way), sin(angle))
