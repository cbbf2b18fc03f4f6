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
        self.ringing: i64 = -1  # the one whose slot is running
        self._overdue: i64 = 0

    def due(self, timer: i64) -> i64:
        return self._due[timer] if timer >= 0 else i64(NEVER)

    def set(self, timer: i64, due: i64) -> None:
        if timer >= 0:
            self._due[timer] = due
            self.soonest = min(self.soonest, due)

    def ring(self, timer: i64, now: i64, tick_ms: i64) -> None:
        """Stops one that is due."""
        late = now - self._due[timer]
        self.ringing, self._overdue = timer, late if late < tick_ms else 0
        self._due[timer] = NEVER

    def start(self, timer: i64, due: i64) -> None:
        """One that starts itself again counts from when it was due, so long ticks add no drift."""
        self.set(timer, due - self._overdue if timer == self.ringing else due)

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
