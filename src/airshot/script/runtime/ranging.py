"""Loops and aggregates, and the order in which they take the members of a set."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.rng import Rng
from airshot.script.runtime.meter import Bill
from airshot.script.runtime.node import (
    BREAK,
    CONTINUE,
    GO_ON,
    NIL,
    NONE,
    Cell,
    Node,
    real_of,
    whole_of,
)
from airshot.script.runtime.numbers import wrapped
from airshot.script.runtime.operators import Pair

_SIZE: Final = 32
_ALL: Final = 0xFFFFFFFF
_DE_BRUIJN: Final = 0x077CB531
_PLACES: Final = vec[i64](sorted(range(32), key=lambda place: ((_DE_BRUIJN << place) >> 27) & 31))


def lowest(members: i64) -> i64:
    """The first member of a set that has one."""
    # The lowest bit, times a de Bruijn sequence, has a different top five bits for each place.
    return _PLACES[(((members & -members) * _DE_BRUIJN) >> 27) & 31]


@final
class Order:
    """An order of all that a set can hold. One lot then settles every tie, until the next."""

    def __init__(self) -> None:
        self.members: Final = vec[i64](list(range(_SIZE)))

    def draw(self, present: i64, rng: Rng) -> None:
        """Those present come first, so that a loop soon finds them all."""
        members = self.members
        count: i64 = 0
        last: i64 = _SIZE - 1
        for member in range(_SIZE):
            if (present >> member) & 1:
                place = rng.below(count + 1)
                members[count] = members[place]
                members[place] = member
                count += 1
            else:
                members[last] = member
                last -= 1


@final
class Member(Pair):
    def whole(self) -> i64:
        member, members = whole_of(self.left), whole_of(self.right)
        return (members >> member) & 1 if 0 <= member < _SIZE else NIL


@final
class Sifted(Pair):
    """The set on the left, less those who fail the test on the right."""

    def whole(self) -> i64:
        return self.right.sift(whole_of(self.left))


class Ranging(Node):
    """Puts each member of a set in `variable`, and heeds those that pass `where`.

    With no order, the lowest comes first. A cursor holds the members yet to come in its low 32
    bits, and above them how far along the order it is, plus one; it is 0 at the end.
    """

    def __init__(
        self, parts: list[Node], variable: Cell, bills: list[Bill], order: Order | None, rng: Rng
    ) -> None:
        super().__init__()
        self.members: Final = parts[0]
        self.where: Final = parts[1]
        self.each: Final = parts[2]
        self.variable: Final = variable
        self.for_testing: Final = bills[0]
        self.for_each: Final = bills[1]
        self.is_ordered: Final = order is not None
        self.order: Final = order or Order()
        self.rng: Final = rng

    @final
    def first(self) -> i64:
        members = whole_of(self.members)
        return self.after(members | (1 << _SIZE)) if members else NIL

    @final
    def after(self, cursor: i64) -> i64:
        """Leaves the next member that passes in the variable."""
        rest, place = cursor & _ALL, cursor >> _SIZE
        while rest:
            if self.is_ordered and rest & (rest - 1):
                member = self.order.members[place - 1]
                place += 1
                if not (rest >> member) & 1:
                    continue
            else:
                member = lowest(rest)
            rest ^= 1 << member
            self.variable.stored_whole = member
            if not self.for_testing.is_paid():
                break
            if whole_of(self.where):
                return rest | (place << _SIZE) if self.for_each.is_paid() else NIL
        return NIL


@final
class For(Ranging):
    def run(self) -> i64:
        cursor = self.first()
        while cursor:
            signal = self.each.run()
            if signal != GO_ON and signal != CONTINUE:
                return GO_ON if signal == BREAK else signal
            cursor = self.after(cursor)
        return GO_ON


@final
class Count(Ranging):
    def whole(self) -> i64:
        count: i64 = 0
        cursor = self.first()
        while cursor:
            count += 1
            cursor = self.after(cursor)
        return count


@final
class AnyOf(Ranging):
    def whole(self) -> i64:
        return 1 if self.first() else 0


@final
class First(Ranging):
    def whole(self) -> i64:
        return self.variable.stored_whole if self.first() else NONE


@final
class Random(Ranging):
    def whole(self) -> i64:
        passed: i64 = 0
        count: i64 = 0
        cursor = self.first()
        while cursor:
            passed |= 1 << self.variable.stored_whole
            count += 1
            cursor = self.after(cursor)
        if count == 0:
            return NONE
        for _ in range(self.rng.below(count)):
            passed &= passed - 1
        return lowest(passed)


@final
class Best(Ranging):
    def whole(self) -> i64:
        best: i64 = NONE
        greatest = 0.0
        cursor = self.first()
        while cursor:
            rating = real_of(self.each)
            if best == NONE or rating > greatest:
                best, greatest = self.variable.stored_whole, rating
            cursor = self.after(cursor)
        return best


@final
class Sum(Ranging):
    """Reals are added as f64s. The compiler rounds the total of f32s."""

    def whole(self) -> i64:
        total: i64 = 0
        cursor = self.first()
        while cursor:
            total += whole_of(self.each)
            cursor = self.after(cursor)
        return wrapped(total)

    def real(self) -> float:
        total = 0.0
        cursor = self.first()
        while cursor:
            total += real_of(self.each)
            cursor = self.after(cursor)
        return total


@final
class Names(Ranging):
    def text(self) -> str:
        names = []
        cursor = self.first()
        while cursor:
            names.append(self.each.text())
            cursor = self.after(cursor)
        return ", ".join(names)
