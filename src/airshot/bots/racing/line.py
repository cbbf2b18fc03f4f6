"""A way through a course, as one body really took it."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec
from airshot.game.movement.motion import Motion

POINT_MS: Final = 30

ALOFT: Final = 0
FLOOR: Final = 1
RAMP: Final = 2
LADDER: Final = 3


@final
class Point:
    """Where the body was, and what it did for the next `POINT_MS`. A line is a list of them."""

    def __init__(self, motion: Motion, passed: i64, heading: Vec, buttons: i64) -> None:
        self.feet: Final = motion.feet
        self.velocity: Final = motion.velocity
        self.footing: Final = footing_of(motion)
        self.passed: Final = passed  # gates
        self.heading: Final = heading
        self.buttons: Final = buttons
        self.anchor = ZERO  # of the grapple
        self.warps = False  # the next point is beyond a teleporter
        self.landing: Point | None = None  # where a free fall from here ends


def footing_of(motion: Motion) -> i64:
    if motion.at_ladder():
        return LADDER
    if motion.grounded:
        return FLOOR
    return RAMP if motion.surfing or motion.ramp[1] != 0.0 else ALOFT
