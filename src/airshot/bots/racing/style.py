"""How boldly a line is run."""

from typing import Final, final

from mypy_extensions import i64


@final
class Style:
    def __init__(self, pace: float, gain: float, qualm: float, greed: float) -> None:
        self.pace: Final = pace  # times running speed: where it stops strafing for more
        self.gain: Final = gain  # m/s2 from strafing
        self.qualm: Final = qualm  # seconds that it would lose sooner than jump, and more to dash
        # How much more the guess at the time left counts than the time spent. More is cruder.
        self.greed: Final = greed
        self.hooks: Final = qualm < 0.5
        self.leaps: Final = qualm == 0.0  # it knows the dash jump


STYLES: Final = [Style(1.1, 2.0, 0.8, 2.0), Style(1.5, 3.5, 0.3, 2.0), Style(2.4, 6.0, 0.0, 2.2)]


def style_for(skill: i64) -> i64:
    return min(skill // 3, len(STYLES) - 1)
