"""One stretch of input. People and bots send the same."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.angles import QUARTER_TURN, TURN, cos, sin, wrap
from airshot.core.vec import ZERO, clamp, flat_length, scale

JUMP: Final = 1
DASH: Final = 2
GRAPPLE: Final = 4
FIRE: Final = 8
ALT: Final = 16
USE: Final = 32
BUTTONS: Final = {
    "jump": JUMP,
    "dash": DASH,
    "grapple": GRAPPLE,
    "fire": FIRE,
    "alt": ALT,
    "use": USE,
}

FULL: Final = 127  # a movement key held all the way
FULL_PRESSURE: Final = 255  # a trigger pulled all the way, or any button
TICKS_A_TURN: Final = 1 << 20  # angles travel as whole numbers, so both ends hold the same
KEEP_WEAPON: Final = -1


@final
class Command:
    """Runs from world time `at` for `ms` milliseconds, aimed at others as they were at `seen`."""

    def __init__(self) -> None:
        self.at: i64 = 0
        self.ms: i64 = 1
        self.seen: i64 = 0
        self.buttons: i64 = 0
        self.weapon: i64 = KEEP_WEAPON  # the number of the weapon wanted
        self.pressure: i64 = FULL_PRESSURE  # on the trigger, while it fires
        # Set these four through `steer`, which works out the directions below from them.
        self.forward: i64 = 0
        self.side: i64 = 0
        self.yaw: i64 = 0
        self.pitch: i64 = 0
        self.view = (0.0, 0.0, -1.0)
        self.ahead = (0.0, 0.0, -1.0)
        self.wish = ZERO
        self.wish_share = 0.0

    def steer(self, forward: i64, side: i64, yaw: i64, pitch: i64) -> None:
        """Takes any whole numbers, and holds each to its range."""
        self.turn(yaw, pitch)
        self.walk(forward, side)

    def turn(self, yaw: i64, pitch: i64) -> None:
        """The first half of `steer`, which `walk` must follow."""
        self.yaw = yaw & (TICKS_A_TURN - 1)
        self.pitch = max(-TICKS_A_TURN // 4, min(pitch, TICKS_A_TURN // 4))
        x, z = -sin(radians(self.yaw)), -cos(radians(self.yaw))
        level = cos(radians(self.pitch))
        self.ahead = (x, 0.0, z)
        self.view = (x * level, sin(radians(self.pitch)), z * level)

    def walk(self, forward: i64, side: i64) -> None:
        self.forward = max(-FULL, min(forward, FULL))
        self.side = max(-FULL, min(side, FULL))
        x, _, z = self.ahead
        onward, right = float(self.forward) / FULL, float(self.side) / FULL
        wish = (x * onward - z * right, 0.0, z * onward + x * right)
        size = flat_length(wish)
        self.wish = scale(wish, 1.0 / size) if size > 0.0 else ZERO
        self.wish_share = min(size, 1.0)

    def steer_by(self, forward: float, side: float, yaw: float, pitch: float) -> None:
        """`steer`, from shares between -1 and 1 and angles in radians."""
        pitch = clamp(pitch, -QUARTER_TURN, QUARTER_TURN)
        self.steer(round(forward * FULL), round(side * FULL), ticks(yaw), ticks(pitch))


def ticks(angle: float) -> i64:
    return round(wrap(angle) * (TICKS_A_TURN / TURN))


def radians(angle: i64) -> float:
    return float(angle) * (TURN / TICKS_A_TURN)
