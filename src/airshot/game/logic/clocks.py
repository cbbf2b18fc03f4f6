"""Catalog entries for the round's clock, overtime and timers."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.logic.bound import Bound, flag, seconds
from airshot.game.logic.referee import Referee
from airshot.game.match import LONGEST_SECONDS, milliseconds
from airshot.game.seat import NEVER
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, Node, real_of, whole_of
from airshot.script.runtime.numbers import single


@final
class SetClock(Bound):
    entry: ClassVar = Entry(
        "action",
        "setClock",
        "seconds f32",
        "",
        "Makes this phase's clock run out that long from now.",
    )

    def run(self) -> i64:
        self.standing.phase_end = max(self.match.now + milliseconds(real_of(self.first)), 1)
        return GO_ON


@final
class AddTime(Bound):
    entry: ClassVar = Entry(
        "action", "addTime", "seconds f32", "", "Adds to the clock, or to now if it has run out."
    )

    def run(self) -> i64:
        added = real_of(self.first)
        begins = max(self.standing.phase_end, self.match.now)
        ends = max(begins + milliseconds(added) - milliseconds(-added), 1)
        self.standing.phase_end = min(ends, self.match.now + milliseconds(LONGEST_SECONDS))
        return GO_ON


@final
class TouchObjective(Bound):
    entry: ClassVar = Entry(
        "action", "touchObjective", "", "", "Notes the moment, for `holdOvertime()`."
    )

    def run(self) -> i64:
        self.referee.objective_touched = self.match.now
        return GO_ON


@final
class HoldOvertime(Bound):
    entry: ClassVar = Entry(
        "action",
        "holdOvertime",
        "",
        "bool",
        "Whether the objective was touched in the last `overtime` seconds. Shows it too.",
        reads=("overtime",),
    )

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.lasts: Final = milliseconds(referee.params["overtime"])

    def whole(self) -> i64:
        left = self.referee.objective_touched + self.lasts - self.match.now
        if left > 0:
            self.standing.clock = seconds(left)
            if not self.standing.overtime:
                self.match.announce("Overtime")
        self.standing.overtime = left > 0
        return flag(left > 0)


@final
class StartTimer(Bound):
    entry: ClassVar = Entry(
        "action",
        "startTimer",
        "t timer, seconds f32",
        "",
        "Starts a timer, or starts it again.",
        in_queries=True,
    )

    def run(self) -> i64:
        due = self.match.now + milliseconds(real_of(self.second))
        self.referee.timers.start(whole_of(self.first), due)
        return GO_ON


@final
class StopTimer(Bound):
    entry: ClassVar = Entry("action", "stopTimer", "t timer", "", "Stops a timer.", in_queries=True)

    def run(self) -> i64:
        self.referee.timers.set(whole_of(self.first), NEVER)
        return GO_ON


@final
class TimerLeft(Bound):
    entry: ClassVar = Entry(
        "function",
        "timerLeft",
        "t timer",
        "f32",
        "Seconds until a timer is due; 0 if it is stopped.",
    )

    def real(self) -> float:
        due = self.referee.timers.due(whole_of(self.first))
        return 0.0 if due == NEVER else single(seconds(max(due - self.match.now, 0)))
