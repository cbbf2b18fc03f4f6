"""The object `drain`, which ends a round in which nobody is fighting."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.logic.bound import Bound, param, seconds
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.match import milliseconds
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, Node
from airshot.script.runtime.numbers import truncated

ENTRIES: Final = (
    param("drain", "stalemate", 30, "s", 0, 600, "Quiet time before the drain."),
    param("drain", "drainRate", 5, "hp/s", 0, 100, "How fast it drains."),
)


@final
class Drain(BoundObject):
    entry: ClassVar = Entry("object", "drain", "", "", "Drains everyone's health in a stalemate.")


@final
class StalemateDrain(Bound):
    entry: ClassVar = Entry(
        "action",
        "stalemateDrain",
        "",
        "",
        "Call it each tick. It counts down while nobody hurts anybody, then drains.",
        owner="drain",
        reads=("stalemate", "drainRate"),
    )

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.wait: Final = milliseconds(referee.params["stalemate"])
        self.rate: Final = referee.params["drainRate"]

    def run(self) -> i64:
        match, standing = self.match, self.standing
        overdue = match.now - match.last_progress - self.wait
        standing.draining = overdue >= 0
        if standing.phase_end == 0:
            standing.clock = seconds(max(-overdue, 0))
        if overdue > 0:
            points = self._drained(overdue) - self._drained(max(overdue - match.tick_ms, 0))
            if points > 0:
                first = match.rng.below(len(match.seats))  # no seat is always first to die
                for seat in match.seats[first:] + match.seats[:first]:
                    match.damage(seat.body, float(points))
        return GO_ON

    def _drained(self, ms: i64) -> i64:
        """In all, in whole points, that long after it began."""
        return truncated(self.rate * float(ms) / 1000.0)
