"""Keeping to a line: doing what was done at each point, and steering out the difference."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.racing.line import ALOFT, FLOOR, LADDER, POINT_MS, RAMP, Point, footing_of
from airshot.bots.racing.strafing import brake, right_of, strafe
from airshot.core.vec import (
    ZERO,
    Vec,
    along,
    clamp,
    distance,
    dot,
    flat,
    flat_length,
    sub,
    unit,
)
from airshot.game.command import DASH, GRAPPLE, JUMP
from airshot.game.movement.forces import gravity
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics

_MENDS: Final = 3.5  # m/s back toward the line, for each metre off it
_CATCHES_UP: Final = 12.0  # a second
_TOO_FAST_BY: Final = 0.6  # m/s
_LOST_BEYOND: Final = 7.0  # metres
_STALLED_AFTER: Final = 1.0  # seconds at one point
# Points: how early or late a jump may be made, and how early the view goes to an anchor.
_EARLY: Final = 6
_LATE: Final = 8
_AIMS_AHEAD: Final = 12
_WARPS_WITHIN: Final = 30
_CORNER: Final = 4


@final
class Follower:
    def __init__(self, line: list[Point], place: i64, motion: Motion) -> None:
        self._line: Final = line
        self.place = place  # of the last point passed
        self._warps = motion.warps
        self._pressed: i64 = place - 1  # the last point whose jump or dash has been made
        self._pressed_before = self._pressed
        self._buffered: i64 = -1  # the point whose jump is being held for the landing
        self._stalled = 0.0
        self.drift = 0.0  # metres to the right of the line that it aims for
        # What `steer` wants.
        self.wish = ZERO
        self.heading = ZERO
        self.buttons: i64 = 0
        self.anchor: Vec | None = None  # to look at

    @property
    def point(self) -> Point:
        return self._line[self.place]

    def steer(self, physics: Physics, motion: Motion, seconds: float) -> bool:
        """Says whether it is still on the line."""
        before = self.place
        if motion.warps != self._warps and not self._come_through(motion):
            return False
        self._advance(motion.feet)
        self._stalled = self._stalled + seconds if self.place == before else 0.0
        point = self.point
        if self._stalled > _STALLED_AFTER or distance(point.feet, motion.feet) > _LOST_BEYOND:
            return False
        self._choose_buttons(physics, motion)
        speed = max(flat_length(point.velocity), physics.speed * 0.5)
        way = unit(flat(point.velocity)) if flat_length(point.velocity) > 1.0 else point.heading
        off = dot(sub(motion.feet, point.feet), right_of(way)) - self.drift
        # A ramp yields slowly to the keys, so there the velocity says more than the heading did.
        heading = unit(flat(self._next().velocity)) if point.footing == RAMP else point.heading
        back = clamp(-off * _MENDS / speed, -0.6, 0.6)
        self.heading = unit(along(heading, right_of(heading), back))
        self.wish = self._keys(physics, motion, seconds)
        return True

    def hold_back(self) -> None:
        """What `steer` last asked for has not been done."""
        self._stalled, self._pressed = 0.0, self._pressed_before

    def _next(self) -> Point:
        point = self.point
        return point if point.warps else self._line[min(self.place + 1, len(self._line) - 1)]

    def _come_through(self, motion: Motion) -> bool:
        self._warps = motion.warps
        for place in range(self.place, min(self.place + _WARPS_WITHIN, len(self._line) - 1)):
            if self._line[place].warps:
                self.place, self._pressed = place + 1, place
                return True
        return False

    def _advance(self, feet: Vec) -> None:
        line = self._line
        while self.place + 1 < len(line) and not line[self.place].warps:
            here, ahead = line[self.place], line[self.place + 1]
            way = sub(ahead.feet, here.feet)
            if here.footing != LADDER and flat_length(way) > 0.05:
                way = flat(way)
            if dot(sub(feet, ahead.feet), way) < 0.0 and not self._has_cut_corner(feet):
                break
            self.place += 1

    def _has_cut_corner(self, feet: Vec) -> bool:
        line, place = self._line, self.place
        later = line[min(place + _CORNER, len(line) - 1)]
        gap = min(distance(feet, line[place].feet), distance(feet, line[place + 1].feet))
        return distance(feet, later.feet) < gap

    def _choose_buttons(self, physics: Physics, motion: Motion) -> None:
        line, place = self._line, self.place
        self.buttons, self.anchor = line[place].buttons & GRAPPLE, None
        if self._buffered >= 0 and motion.velocity[1] > 0.0:
            self._pressed = self._buffered
        self._pressed_before, self._buffered = self._pressed, -1
        # One who lands short of a hop must not wait for it, or the floor takes their speed.
        last = min(place + (_EARLY if line[place].footing == ALOFT else 0), len(line) - 1)
        for due in range(max(self._pressed + 1, place - _LATE), last + 1):
            buttons = line[due].buttons & (JUMP | DASH)
            if buttons and (motion.grounded if buttons & JUMP else due <= place):
                self.buttons, self._pressed = self.buttons | buttons, due
            elif buttons == JUMP and physics.air_jumps == 0 and _lands_softly(physics, motion):
                self.buttons, self._buffered = self.buttons | JUMP, due
            if buttons:
                break
        if physics.hook_range > 0.0 and not motion.hook_used:
            for soon in range(place, min(place + _AIMS_AHEAD, len(line))):
                if line[soon].buttons & DASH:
                    break
                if line[soon].buttons & GRAPPLE:
                    self.anchor = line[soon].anchor
                    break

    def _keys(self, physics: Physics, motion: Motion, seconds: float) -> Vec:
        footing, heading = footing_of(motion), self.heading
        if (
            self.buttons & DASH
            or footing == LADDER
            or (footing == FLOOR and not self.buttons & JUMP)
        ):
            return heading
        wanted = flat_length(self._next().velocity)
        if footing == ALOFT:
            wanted *= self._haste(physics, motion, max(wanted, 1.0))
        short = wanted - flat_length(motion.velocity)
        if short < -_TOO_FAST_BY and footing == ALOFT:
            return brake(motion, heading, wanted)
        return strafe(physics, motion, heading, max(short, 0.0) * _CATCHES_UP, seconds)

    def _haste(self, physics: Physics, motion: Motion, speed: float) -> float:
        """Whoever is lower than the line has less time to reach its landing."""
        point = self._line[max(self.place, min(self._pressed + 1, len(self._line) - 1))]
        landing = point.landing
        if landing is None:
            return 1.0
        pull, floor = gravity(physics, motion), landing.feet[1]
        planned = _fall_time(point.feet[1] - floor, point.velocity[1], pull)
        planned += dot(sub(point.feet, motion.feet), point.heading) / speed
        haste = planned / _fall_time(motion.feet[1] - floor, motion.velocity[1], pull)
        return clamp(haste + 0.02, 0.75 if landing.footing == FLOOR else 1.0, 1.3)


def _lands_softly(physics: Physics, motion: Motion) -> bool:
    """A harder landing with jump held would bounce it above the line."""
    return -1.2 * physics.jump < motion.velocity[1] < 0.0


def _fall_time(height: float, rise: float, pull: float) -> float:
    """With a little added, so that the ratio of two short ones stays near 1."""
    fall = sqrt(max(rise * rise + 2.0 * pull * height, 0.0))
    return max(rise + fall, 0.0) / max(pull, 1.0) + 3.0 * POINT_MS / 1000
