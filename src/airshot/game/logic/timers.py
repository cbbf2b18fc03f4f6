"""A mode's timers: one for the match, or one for each player."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.game.seat import NEVER


@final
class Timers:
    """Each goes by its number. A negative one, as for nobody's timer, is never running."""

    def __init__(self, runs: list[range]) -> None:
        self._due: Final = vec[i64]([NEVER] * sum([len(run) for run in runs]))
        self._firsts_by_player: Final = [run.start for run in runs if len(run) > 1]
        self.soonest: i64 = NEVER  # none is due before this

    def due(self, timer: i64) -> i64:
        return self._due[timer] if timer >= 0 else i64(NEVER)

    def set(self, timer: i64, due: i64) -> None:
        if timer >= 0:
            self._due[timer] = due
            self.soonest = min(self.soonest, due)

    def find_soonest(self) -> None:
        soonest: i64 = NEVER
        for due in self._due:
            soonest = min(soonest, due)
        self.soonest = soonest

    def stop_all(self) -> None:
        for timer in range(len(self._due)):
            self._due[timer] = NEVER

    def forget(self, player: i64) -> None:
        for first in self._firsts_by_player:
            self._due[first + player] = NEVER

    def put_off(self, ms: i64) -> None:
        for timer in range(len(self._due)):
            if self._due[timer] != NEVER:
                self._due[timer] += ms
