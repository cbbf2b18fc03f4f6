"""A hand on a mouse: it turns at a limited speed, and wanders around what it aims at."""

from math import sqrt
from typing import Final, final

from airshot.bots.skill import Skill
from airshot.core.angles import pitch_of, wrap, yaw_of
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, along, clamp, cross, length

# Looking about is done at this share of the speed of aiming.
_GLANCE: Final = 0.5
# Metres. The nearer a target, the wider the angle at which a shot still seems on it.
_TARGET_HALF_WIDTH: Final = 0.35
# An even draw up to this has a deviation of 1. The error sums many, and so is close to normal.
_EVEN: Final = 1.732


@final
class Aim:
    def __init__(self, skill: Skill, rng: Rng) -> None:
        self._skill: Final = skill
        self._rng: Final = rng
        self.yaw = 0.0
        self.pitch = 0.0
        self._yaw_error = 0.0  # in deviations
        self._pitch_error = 0.0

    def glance(self, direction: Vec, seconds: float) -> None:
        pitch = 0.0 if direction[1] == 0.0 else pitch_of(direction)
        self._turn(yaw_of(direction), pitch, seconds * _GLANCE)

    def point(self, toward: Vec, seconds: float) -> bool:
        """`track`, for something that keeps still."""
        return self.track(toward, ZERO, 1.0, seconds)

    def track(self, toward: Vec, relative: Vec, shake: float, seconds: float) -> bool:
        """Turns to a point that moves by `relative`, and says whether it feels on target.

        `shake` multiplies the error: a scope, or a target that does not shoot back, lessens it.
        """
        skill, rng = self._skill, self._rng
        gap = max(length(toward), 0.5)
        crossing = length(cross(toward, relative)) / (gap * gap)
        error = (skill.aim_error + skill.crossing_error * min(crossing, 2.0)) * 0.5 * shake
        drift = min(seconds / skill.error_drift, 1.0)
        kick = sqrt(drift * (2.0 - drift)) * _EVEN
        self._yaw_error += rng.between(-kick, kick) - drift * self._yaw_error
        self._pitch_error += rng.between(-kick, kick) - drift * self._pitch_error
        # A hand keeps pace with a crossing target, and does not trail it by its own slowness.
        toward = along(toward, relative, 1.0 / skill.tracking)
        yaw = yaw_of(toward) + self._yaw_error * error
        pitch = pitch_of(toward) + self._pitch_error * error
        self._turn(yaw, pitch, seconds)
        off = abs(wrap(yaw - self.yaw)) + abs(pitch - self.pitch) - crossing / skill.tracking
        return off < skill.shoots_within * shake + _TARGET_HALF_WIDTH / gap

    def _turn(self, yaw: float, pitch: float, seconds: float) -> None:
        share = min(self._skill.tracking * seconds, 1.0)
        most = self._skill.turn_speed * seconds
        self.yaw = wrap(self.yaw + clamp(wrap(yaw - self.yaw) * share, -most, most))
        self.pitch += clamp((clamp(pitch, -1.5, 1.5) - self.pitch) * share, -most, most)
