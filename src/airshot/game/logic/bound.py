"""The base of every catalog entry that reads or changes the match.

To add an entry, write a class with an `entry` in a module that catalog.py lists. The checker, the
compiler and the reference page all learn of it from there.
"""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.logic.referee import Referee
from airshot.game.seat import Seat
from airshot.script.catalog import Entry
from airshot.script.runtime.node import Cell, Node, whole_of


class Bound(Node):
    """`first`, `second` and `third` are its arguments, or an array's index."""

    entry: ClassVar[Entry]

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__()
        self.referee: Final = referee
        self.match: Final = referee.match
        self.standing: Final = referee.match.standing
        padded = [*operands, Cell(), Cell(), Cell()]
        self.first: Final = padded[0]
        self.second: Final = padded[1]
        self.third: Final = padded[2]

    @final
    def seat(self) -> Seat | None:
        """The player that the first argument names."""
        return self.match.seat(whole_of(self.first))

    @final
    def moment(self, time: i64) -> float:
        """A world time as logic sees it, whose clock stops in a pause. 0 stays 0, for never."""
        return seconds(time - self.match.pause.total) if time else 0.0


def flag(holds: bool) -> i64:
    return 1 if holds else 0


def seconds(ms: i64) -> float:
    return float(ms) / 1000.0


def switch(owner: str, name: str, default: bool, help: str) -> Entry:
    """A bool that comes with an object."""
    return Entry("param", name, "", "bool", help, int(default), owner=owner, since=2, high=1)


def param(
    owner: str, name: str, default: float, unit: str, low: float, high: float, help: str
) -> Entry:
    """An f32 that comes with an object."""
    return Entry(
        "param", name, "", "f32", help, default, owner=owner, unit=unit, low=low, high=high
    )
