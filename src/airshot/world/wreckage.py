"""What is broken in one match. A level never changes, so that matches can share it.

Each break carries its time, and every question is about `now`. So a command gets the same answer
whether the server runs it late, or a client early or for a second time.
"""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO
from airshot.world.convex import Convex
from airshot.world.piece import Hole, Piece

FOR_GOOD: Final = 1 << 45
MOST_HOLES: Final = 512

_NOTHING_LEFT: Final[list[Convex]] = []


@final
class Condition:
    """One piece's state. It is not changed once it is in a `Wreckage`: a copy takes its place."""

    def __init__(self) -> None:
        self.damage: i64 = 0  # in millionths of a health point
        self.gone_from: i64 = 0
        self.gone_until: i64 = 0
        self.holes: list[Hole] = []
        self.blow = ZERO  # the way that it flew apart
        self.violent = False
        self.settled: i64 = 0  # on a client: the own commands before this are counted in it
        self._open_holes: i64 = 0
        self._remains: list[Convex] | None = None

    def copy(self) -> "Condition":
        other = Condition()
        other.damage, other.holes, other.settled = self.damage, self.holes, self.settled
        other.gone_from, other.gone_until = self.gone_from, self.gone_until
        other.blow, other.violent = self.blow, self.violent
        return other

    def is_lost(self) -> bool:
        """Until the next repair."""
        return self.gone_until == FOR_GOOD

    def is_gone(self, time: i64) -> bool:
        return self.gone_from <= time < self.gone_until

    def remains(self, piece: Piece, time: i64) -> list[Convex] | None:
        if self.is_gone(time):
            return _NOTHING_LEFT
        count: i64 = len(self.holes)
        while count and self.holes[count - 1].time > time:
            count -= 1
        if count != self._open_holes:
            self._open_holes = count
            self._remains = piece.without(self.holes[:count]) if count else None
        return self._remains


WHOLE: Final = Condition()


@final
class Wreckage:
    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces: Final = pieces
        self.is_possible: Final = len(pieces) > 0
        self.now: i64 = 0
        self.conditions: Final[list[Condition]] = [WHOLE] * len(pieces)
        self.touched: Final[set[int]] = set()  # all whose condition is not `WHOLE`
        self.changed: Final[set[int]] = set()  # by play, since whoever passes it on last looked
        self.watchers: Final[list[set[int]]] = []  # each gains every piece that is `put`
        self.holes: i64 = 0

    def remains(self, number: i64) -> list[Convex] | None:
        """None while it is whole. The same list for as long as its shape stays the same."""
        condition = self.conditions[number]
        return None if condition is WHOLE else condition.remains(self.pieces[number], self.now)

    def change(self, number: i64, condition: Condition) -> bool:
        """False if the server has already told this client the outcome."""
        if self.now < self.conditions[number].settled:
            return False
        self.put(number, condition)
        self.changed.add(number)
        return True

    def put(self, number: i64, condition: Condition) -> None:
        self.holes += len(condition.holes) - len(self.conditions[number].holes)
        self.conditions[number] = condition
        for watcher in self.watchers:
            watcher.add(number)
        if condition is WHOLE:
            self.touched.discard(number)
        else:
            self.touched.add(number)

    def repair(self) -> None:
        for number in sorted(self.touched):
            self.change(number, WHOLE)
