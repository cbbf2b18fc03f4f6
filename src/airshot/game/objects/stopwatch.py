"""The object `stopwatch`: how far and how fast each team's attack went."""

from typing import ClassVar, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.game.body import MOST_TEAMS
from airshot.game.logic.bound import Bound, seconds
from airshot.game.logic.referee import BoundObject, Referee
from airshot.script.catalog import Entry
from airshot.script.runtime.node import Node, whole_of
from airshot.script.runtime.numbers import single


@final
class Stopwatch(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "stopwatch",
        "",
        "",
        "A attacks, then B, and the better attack wins. `cart` and `points` keep its records.",
        since=2,
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.best: Final = vec[float]([0.0] * MOST_TEAMS)
        self.best_time: Final = vec[float]([0.0] * MOST_TEAMS)
        self.completed: Final = vec[float]([0.0] * MOST_TEAMS)

    def clear(self) -> None:
        for team in range(MOST_TEAMS):
            self.best[team] = self.best_time[team] = self.completed[team] = 0.0

    def note_progress(self, team: i64, progress: float) -> None:
        if single(progress) > self.best[team]:
            self.best[team] = single(progress)
            self.best_time[team] = single(seconds(self.match.now - self.match.live_since))

    def pack(self, packer: Packer) -> None:
        for team in range(MOST_TEAMS):
            packer.vector((self.best[team], self.best_time[team], self.completed[team]))


class _Record(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.stopwatch: Final = referee.object_of(Stopwatch)

    def cells(self) -> vec[float]:
        raise NotImplementedError

    def real(self) -> float:
        team = whole_of(self.first)
        return self.cells()[team] if 0 <= team < MOST_TEAMS else 0.0

    def put_real(self, value: float) -> None:
        team, cells = whole_of(self.first), self.cells()
        if 0 <= team < MOST_TEAMS:
            cells[team] = value if value == value else 0.0


@final
class Best(_Record):
    entry: ClassVar = Entry(
        "array",
        "cart.best",
        "t team",
        "f32",
        "A team's best attack: metres, or zones taken and 0.99 of the share of the next.",
        writable=True,
    )

    def cells(self) -> vec[float]:
        return self.stopwatch.best


@final
class BestTime(_Record):
    entry: ClassVar = Entry(
        "array", "cart.bestTime", "t team", "f32", "Seconds into the round at which it got there."
    )

    def cells(self) -> vec[float]:
        return self.stopwatch.best_time


@final
class Completed(_Record):
    entry: ClassVar = Entry(
        "array",
        "cart.completed",
        "t team",
        "f32",
        "Seconds that a finished attack took; 0 if it is unfinished.",
        writable=True,
    )

    def cells(self) -> vec[float]:
        return self.stopwatch.completed
