"""A hand on a mouse: it turns at a limited speed, and wanders around what it aims at."""

from math import sqrt
from typing import Final, final

from airshot.bots.senses import Contact
from airshot.bots.skill import Skill
from airshot.core.angles import pitch_of, wrap, yaw_of
from airshot.core.rng import Rng
from airshot.core.vec import Vec, along, clamp, cross, distance, length, raised, sub
from airshot.game.weapons.arsenal import PROJECTILE, Weapon

# Looking about is done at this share of the speed of aiming.
_GLANCE: Final = 0.5
# Metres. The nearer a target, the wider the angle at which a shot still seems on it.
_TARGET_HALF_WIDTH: Final = 0.35
_FEET_AIM: Final = 0.15


@final
class Aim:
    def __init__(self, skill: Skill, rng: Rng) -> None:
        self.skill: Final = skill
        self._rng: Final = rng
        self.yaw = 0.0
        self.pitch = 0.0
        self._yaw_error = 0.0  # in deviations
        self._pitch_error = 0.0

    def glance(self, direction: Vec, seconds: float) -> None:
        self._turn(yaw_of(direction), pitch_of(direction), seconds * _GLANCE)

    def track(
        self, eye: Vec, velocity: Vec, enemy: Contact, weapon: Weapon, seconds: float
    ) -> bool:
        """Turns toward where a shot should go, and says whether it feels on target."""
        skill = self.skill
        toward = sub(self._aim_point(eye, enemy, weapon), eye)
        gap = max(length(toward), 0.5)
        relative = sub(enemy.velocity, velocity)
        crossing = length(cross(toward, relative)) / (gap * gap)
        error = (skill.aim_error + skill.crossing_error * min(crossing, 2.0)) * 0.5
        drift = min(seconds / skill.error_drift, 1.0)
        kick = sqrt(drift * (2.0 - drift))
        self._yaw_error += kick * self._rng.bell() - drift * self._yaw_error
        self._pitch_error += kick * self._rng.bell() - drift * self._pitch_error
        # A hand keeps pace with a crossing target, and does not trail it by its own slowness.
        toward = along(toward, relative, 1.0 / skill.tracking)
        yaw = yaw_of(toward) + self._yaw_error * error
        pitch = pitch_of(toward) + self._pitch_error * error
        self._turn(yaw, pitch, seconds)
        off = abs(wrap(yaw - self.yaw)) + abs(pitch - self.pitch) - crossing / skill.tracking
        return off < skill.shoots_within + _TARGET_HALF_WIDTH / gap

    def _aim_point(self, eye: Vec, enemy: Contact, weapon: Weapon) -> Vec:
        skill = self.skill
        if weapon.primary.kind != PROJECTILE:
            return raised(enemy.feet, skill.aim_height)
        flight = distance(eye, enemy.feet) / max(weapon.primary.speed, 1.0)
        led = along(enemy.feet, enemy.velocity, flight * skill.lead)
        at_feet = skill.blasts_feet and weapon.primary.blast_radius > 0.0 and enemy.grounded
        height = _FEET_AIM if at_feet and eye[1] > led[1] + 0.5 else skill.aim_height
        return raised(led, height + 0.5 * weapon.primary.drop * flight * flight)

    def _turn(self, yaw: float, pitch: float, seconds: float) -> None:
        share = min(self.skill.tracking * seconds, 1.0)
        most = self.skill.turn_speed * seconds
        self.yaw = wrap(self.yaw + clamp(wrap(yaw - self.yaw) * share, -most, most))
        self.pitch += clamp((clamp(pitch, -1.5, 1.5) - self.pitch) * share, -most, most)
