"""What a mode's logic can ask of the object `race`, and have it do."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.logic.bound import Bound, flag, seconds
from airshot.game.logic.referee import Referee
from airshot.game.objects.race import Race
from airshot.game.seat import MOST_SEATS
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, Node, whole_of


def _entry(kind: str, name: str, takes: str, gives: str, help: str, weight: int = 0) -> Entry:
    return Entry(kind, name, takes, gives, help, owner="race", since=2, weight=weight)


class _OfRace(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.race: Final = referee.object_of(Race)


@final
class RaceStep(_OfRace):
    entry: ClassVar = Entry(
        "action",
        "raceStep",
        "",
        "",
        "Call it each tick. Fires `checkpoint` and `finish`, for the earliest crossing first.",
        owner="race",
    )

    def run(self) -> i64:
        self.race.sweep(True)
        return GO_ON


@final
class RacePractice(_OfRace):
    entry: ClassVar = Entry(
        "action",
        "racePractice",
        "",
        "",
        "`raceStep` for warm-up: no times or events, and the finish leads back to the start.",
        owner="race",
    )

    def run(self) -> i64:
        self.race.sweep(False)
        return GO_ON


@final
class Passed(_OfRace):
    entry: ClassVar = Entry(
        "array", "race.checkpoint", "p player", "int", "How many checkpoints the player has passed."
    )

    def whole(self) -> i64:
        seat = self.seat()
        return 0 if seat is None else self.race.passed(seat)


@final
class Finished(_OfRace):
    entry: ClassVar = Entry(
        "array", "race.finished", "p player", "bool", "Whether the player has finished this round."
    )

    def whole(self) -> i64:
        seat = self.seat()
        return flag(seat is not None and self.race.has_finished(seat))


@final
class Time(_OfRace):
    entry: ClassVar = Entry(
        "array",
        "race.time",
        "p player",
        "f64",
        "Seconds on the player's clock at their latest checkpoint; 0 before the first.",
        owner="race",
        since=2,
    )

    def real(self) -> float:
        seat = self.seat()
        return 0.0 if seat is None else seconds(self.race.time_of(seat))


@final
class Place(_OfRace):
    entry: ClassVar = Entry(
        "array",
        "race.place",
        "p player",
        "int",
        "From 1, by checkpoints passed and then by who got there first; 0 before the first.",
        owner="race",
        since=2,
    )

    def whole(self) -> i64:
        seat = self.seat()
        return 0 if seat is None else self.race.place_of(seat)


@final
class Elapsed(_OfRace):
    entry: ClassVar = _entry(
        "array",
        "race.elapsed",
        "p player",
        "f64",
        "Seconds since the player's clock started, or 0.",
    )

    def real(self) -> float:
        seat = self.seat()
        return 0.0 if seat is None else seconds(self.race.runs[seat.number].at(self.race.clock))


@final
class Best(_OfRace):
    entry: ClassVar = _entry(
        "array", "race.best", "p player", "f64", "Their best time on this route this round, or 0."
    )

    def real(self) -> float:
        seat = self.seat()
        return 0.0 if seat is None else seconds(self.race.runs[seat.number].best_time())


@final
class Timeout(_OfRace):
    entry: ClassVar = _entry(
        "field", "race.timeout", "", "f64", "Seconds that the route allows a run; 0 for no limit."
    )

    def real(self) -> float:
        return self.race.route.timeout


@final
class ArmedAfter(_OfRace):
    entry: ClassVar = _entry(
        "field",
        "race.armedAfter",
        "",
        "f64",
        "Seconds into a run from which the route allows weapons; negative for never.",
    )

    def real(self) -> float:
        return self.race.route.armed_after


@final
class Restart(_OfRace):
    entry: ClassVar = _entry(
        "action",
        "raceRestart",
        "p player",
        "",
        "Ends the player's run, and puts them at the start.",
        800,
    )

    def run(self) -> i64:
        seat = self.seat()
        if seat is not None:
            self.race.restart(seat)
        return GO_ON


@final
class SetRoute(_OfRace):
    entry: ClassVar = _entry(
        "action",
        "setRoute",
        "n int",
        "",
        "Moves everyone to that route, and wipes their times.",
        800 * MOST_SEATS,
    )

    def run(self) -> i64:
        self.race.take_route(whole_of(self.first))
        return GO_ON
