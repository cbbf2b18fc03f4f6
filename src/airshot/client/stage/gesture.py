"""What an arm does with its weapon after a shot, for one's own arm and for others' alike."""

from typing import Final, final

from airshot.client.stage.batch import Pose
from airshot.client.stage.styles import Style
from airshot.core.angles import PI, sin
from airshot.core.vec import clamp
from airshot.game.weapons.arsenal import HEAL, Fire

# Seconds.
_MUZZLE_FLASH: Final = 0.045
_CUT: Final = 0.16
_RECOVERY: Final = 0.3
_INJECTION: Final = 0.55
_THROW: Final = 0.22


@final
class Gesture:
    def __init__(self) -> None:
        self._fire: Fire | None = None
        self.style: Style | None = None
        self.age = 0.0

    def begin(self, fire: Fire, style: Style) -> None:
        self._fire, self.style, self.age = fire, style, 0.0

    def flashes(self, style: Style) -> bool:
        return self.age < _MUZZLE_FLASH and style is self.style

    def cut(self) -> float:
        """From 0 to 1 while a blade crosses."""
        return self.age / _CUT if self._fire is not None and self._fire.swing_ms else 1.0

    def throws(self) -> bool:
        """The hand is empty until this is over."""
        return self._fire is not None and self._fire.throws_ms > 0 and self.age < _THROW

    def is_spent(self, style: Style) -> bool:
        """Whether the next shot is yet to be loaded."""
        fire = self._fire
        return (
            fire is not None and style is self.style and self.age < float(fire.refire_us) * 0.8e-6
        )

    def swung(self, arms: Pose, style: Style) -> Pose:
        """Another player's arms, which turn as one about the shoulders."""
        fire, age = self._fire, self.age
        if self.throws():
            return arms.pitched(1.2 - 1.4 * age / _THROW)
        if fire is None or style is not self.style:
            return arms
        if fire.windup_ms:
            return arms.pitched(_chop(fire, age) * -0.9)
        if fire.swing_ms:
            return arms.yawed((1.8 * min(age / _CUT, 1.0) - 0.8) * _reach(age))
        if fire.kind == HEAL:
            return arms.pitched(-0.6 * _injection(age)).yawed(0.5 * _injection(age))
        return arms.pitched(_kick(style, age) * 0.15)

    def held(self, grip: Pose, style: Style) -> Pose:
        """One's own weapon, from where its grip rests."""
        fire, age, tilt = self._fire, self.age, style.tilt
        if self.throws():
            out = age / _THROW
            return grip.moved(
                (-0.1 * out, 0.14 - 0.45 * out * out * out * out, -0.2 * out)
            ).pitched(0.8 - 0.9 * out)
        if fire is None or style is not self.style:
            return grip.pitched(tilt)
        if fire.windup_ms:
            down = _chop(fire, age)
            pose = grip.moved((-0.24 * down, 0.1 * abs(down), -0.14 * down)).rolled(-0.45 * down)
            return pose.pitched(tilt - 0.95 * down)
        if fire.swing_ms:
            across = min(age / _CUT, 1.0)
            across, out = across * (2.0 - across), _reach(age)
            reach = (0.2 - 0.75 * across, 0.2 - 0.2 * across, -0.12 * sin(across * PI))
            pose = grip.moved((reach[0] * out, reach[1] * out, reach[2] * out))
            return (
                pose.yawed((1.7 * across - 0.6) * out)
                .pitched(tilt * (1.0 - 0.7 * out))
                .rolled(-1.2 * out)
            )
        if fire.kind == HEAL:
            inward = _injection(age)
            pose = grip.moved((-0.1 * inward, 0.08 * inward, -0.05 * inward)).yawed(1.25 * inward)
            return pose.pitched(tilt - 1.05 * inward)
        kick = _kick(style, age)
        return grip.moved((0.0, 0.0, kick * 0.085)).pitched(tilt + kick * 0.13)


def _reach(age: float) -> float:
    """1 during a cut, and then it eases to 0."""
    left = clamp((_CUT + _RECOVERY - age) / _RECOVERY, 0.0, 1.0)
    return left * left * (3.0 - 2.0 * left)


def _chop(fire: Fire, age: float) -> float:
    """Below 0 as it is raised, 1 as the blow lands, and then it eases to 0."""
    windup = float(fire.windup_ms) * 0.001
    share = age / windup
    return share * (4.0 * share - 3.0) if share < 1.0 else _reach(age - windup + _CUT)


def _injection(age: float) -> float:
    return min(sin(min(age / _INJECTION, 1.0) * PI) * 1.8, 1.0)


def _kick(style: Style, age: float) -> float:
    left = max(1.0 - age * 3.5, 0.0)
    return style.kick * left * left * left
