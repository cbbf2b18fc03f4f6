"""One player's running of a route. Times are milliseconds."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO
from airshot.world.level import Zone

WAITING: Final = -1  # on the pad, in place of the time at which it was left


@final
class Run:
    def __init__(self) -> None:
        self.began: i64 = 0  # by the round's clock
        self.pad = Zone("start", ZERO, ZERO)
        self.splits: Final[list[int]] = []  # from `began`
        self.best: list[int] = []  # the splits of its fastest finish
        self.furthest: i64 = 0  # of gates, whatever restarts there have been
        self.wants_next = False  # route
        self.was_alive = False  # so that a gate just short of a death still counts
        self.feet = ZERO  # where its path was last swept to
        self.warps: i64 = -1

    def forget(self) -> None:
        self.splits.clear()
        self.best, self.furthest, self.wants_next, self.began = [], 0, False, 0

    def at(self, clock: i64) -> i64:
        """Its own clock, when the round's shows that."""
        return 0 if self.began == WAITING else max(clock - self.began, 0)

    def best_time(self) -> i64:
        return self.best[-1] if self.best else 0

    def keep_if_best(self) -> None:
        if not self.best or self.splits[-1] < self.best[-1]:
            self.best = self.splits.copy()


def race_time(ms: i64) -> str:
    """As in 7.250 or 1:07.250."""
    minutes, rest = ms // 60_000, f"{ms // 1000 % 60}.{ms % 1000:03}"
    return f"{minutes}:{rest.zfill(6)}" if minutes else rest
