"""Statements, loops and aggregates."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.rng import Rng
from airshot.script.runtime.node import (
    BREAK,
    GO_ON,
    NIL,
    NONE,
    RETURN,
    Cell,
    Node,
    real_of,
    whole_of,
)
from airshot.script.runtime.operators import Lone, Pair, Triple


@final
class Signal(Node):
    def __init__(self, signal: i64) -> None:
        super().__init__()
        self.signal: Final = signal

    def run(self) -> i64:
        return self.signal


@final
class Steps(Node):
    """Two to four statements. A longer block is steps of steps."""

    def __init__(self, steps: list[Node]) -> None:
        super().__init__()
        self.first: Final = steps[0]
        self.second: Final = steps[1]
        self.third: Final = steps[min(2, len(steps) - 1)]
        self.fourth: Final = steps[-1]
        self.count: Final[i64] = len(steps)

    def run(self) -> i64:
        signal = self.first.run()
        if signal == GO_ON:
            signal = self.second.run()
        if signal == GO_ON and self.count > 2:
            signal = self.third.run()
        if signal == GO_ON and self.count > 3:
            signal = self.fourth.run()
        return signal


@final
class Arm(Triple):
    """A condition, its body, and what runs otherwise."""

    def run(self) -> i64:
        if self.first.whole():
            return self.second.run()
        # The arms of a long chain follow in a loop, which needs no deep stack.
        rest = self.third
        while isinstance(rest, Arm):
            if rest.first.whole():
                return rest.second.run()
            rest = rest.third
        return rest.run()


@final
class When(Pair):
    """An `if` with no other arm."""

    def run(self) -> i64:
        return self.right.run() if self.left.whole() else GO_ON


@final
class Proc(Lone):
    def run(self) -> i64:
        signal = self.operand.run()
        return GO_ON if signal == RETURN else signal


@final
class SetWhole(Pair):
    def run(self) -> i64:
        if self.left.is_stored:
            self.left.stored_whole = whole_of(self.right)
        else:
            self.left.put_whole(whole_of(self.right))
        return GO_ON


@final
class SetReal(Pair):
    def run(self) -> i64:
        if self.left.is_stored:
            self.left.stored_real = real_of(self.right)
        else:
            self.left.put_real(real_of(self.right))
        return GO_ON


@final
class Member(Pair):
    def whole(self) -> i64:
        member, members = whole_of(self.left), whole_of(self.right)
        return NIL if member < 0 else (members >> member) & 1


@final
class Sifted(Pair):
    """The set on the left, less those who fail the test on the right."""

    def whole(self) -> i64:
        return self.right.sift(whole_of(self.left))


def lowest(members: i64) -> i64:
    """The first member of a set that has one."""
    # The lowest bit, times a de Bruijn sequence, has a different top five bits for each place.
    return _PLACES[(((members & -members) * _DE_BRUIJN) >> 27) & 31]


_DE_BRUIJN: Final = 0x077CB531
_PLACES: Final = vec[i64](sorted(range(32), key=lambda place: ((_DE_BRUIJN << place) >> 27) & 31))


class Ranging(Node):
    """Puts each member of a set in `variable`, lowest first, and heeds those that pass `where`."""

    def __init__(self, variable: Cell, members: Node, where: Node, each: Node, rng: Rng) -> None:
        super().__init__()
        self.variable: Final = variable
        self.members: Final = members
        self.where: Final = where
        self.each: Final = each
        self.rng: Final = rng

    @final
    def advance(self, rest: i64) -> i64:
        """Drops members until the lowest passes, and leaves that one in the variable."""
        while rest:
            self.variable.stored_whole = lowest(rest)
            if whole_of(self.where):
                break
            rest &= rest - 1
        return rest

    @final
    def first(self) -> i64:
        return self.advance(whole_of(self.members))

    @final
    def after(self, rest: i64) -> i64:
        return self.advance(rest & (rest - 1))


@final
class For(Ranging):
    def run(self) -> i64:
        rest = self.first()
        while rest:
            signal = self.each.run()
            if signal != GO_ON:
                return GO_ON if signal == BREAK else signal
            rest = self.after(rest)
        return GO_ON


@final
class Count(Ranging):
    def whole(self) -> i64:
        count: i64 = 0
        rest = self.first()
        while rest:
            count += 1
            rest = self.after(rest)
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
        rest = self.first()
        while rest:
            passed |= rest & -rest
            count += 1
            rest = self.after(rest)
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
        rest = self.first()
        while rest:
            rating = real_of(self.each)
            if best == NONE or rating > greatest:
                best, greatest = self.variable.stored_whole, rating
            rest = self.after(rest)
        return best


@final
class Names(Ranging):
    def text(self) -> str:
        names = []
        rest = self.first()
        while rest:
            names.append(self.each.text())
            rest = self.after(rest)
        return ", ".join(names)
