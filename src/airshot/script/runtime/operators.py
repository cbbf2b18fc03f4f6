"""Arithmetic, comparisons, logic, curves and text."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.script.runtime.node import NIL, NONE, Node, real_of, whole_of
from airshot.script.runtime.numbers import (
    floored,
    quotient,
    remainder,
    root,
    rounded,
    sign,
    single,
    truncated,
    wrapped,
)
from airshot.script.runtime.powers import exponential, logarithm, power

ADD: Final = 0
SUBTRACT: Final = 1
MULTIPLY: Final = 2
DIVIDE: Final = 3  # the remainder, for ints
LEAST: Final = 4
GREATEST: Final = 5
POWER: Final = 6
DIVIDE_WHOLE: Final = 7

NEGATE: Final = 0
ABSOLUTE: Final = 1
ROOT: Final = 2
EXPONENTIAL: Final = 3
KEEP: Final = 4
LOGARITHM: Final = 5
FLOOR: Final = 6
CEILING: Final = 7
ROUND: Final = 8
SIGN: Final = 9

# A comparison is the set of outcomes that it accepts.
LESS: Final = 1
EQUAL: Final = 2
GREATER: Final = 4
UNORDERED: Final = 8
ANY_OUTCOME: Final = 15


class Pair(Node):
    def __init__(self, left: Node, right: Node, code: i64 = 0, rounds: bool = False) -> None:
        super().__init__()
        self.left: Final = left
        self.right: Final = right
        self.code: Final = code
        self.rounds: Final = rounds


class Lone(Node):
    def __init__(self, operand: Node, code: i64 = 0, rounds: bool = False) -> None:
        super().__init__()
        self.operand: Final = operand
        self.code: Final = code
        self.rounds: Final = rounds


@final
class WholeMaths(Pair):
    def whole(self) -> i64:
        left, right, code = whole_of(self.left), whole_of(self.right), self.code
        if code == ADD:
            return wrapped(left + right)
        if code == SUBTRACT:
            return wrapped(left - right)
        if code == MULTIPLY:
            return wrapped(left * right)
        if code == DIVIDE:
            return remainder(left, right)
        if code == DIVIDE_WHOLE:
            return wrapped((left - remainder(left, right)) // right) if right else NIL
        return right if (right < left) == (code == LEAST) else left


@final
class RealMaths(Pair):
    def real(self) -> float:
        left, right, code = real_of(self.left), real_of(self.right), self.code
        if code == ADD:
            result = left + right
        elif code == SUBTRACT:
            result = left - right
        elif code == MULTIPLY:
            result = left * right
        elif code == DIVIDE:
            result = quotient(left, right)
        elif code == LEAST:
            result = right if right < left else left
        elif code == GREATEST:
            result = right if right > left else left
        else:
            result = power(left, right)
        return single(result) if self.rounds else result


@final
class RealFunction(Lone):
    def real(self) -> float:
        value, code = real_of(self.operand), self.code
        if code == NEGATE:
            value = -value
        elif code == ABSOLUTE:
            value = abs(value)
        elif code == ROOT:
            value = root(value)
        elif code == EXPONENTIAL:
            value = exponential(value)
        elif code == LOGARITHM:
            value = logarithm(value)
        elif code == FLOOR:
            value = floored(value)
        elif code == CEILING:
            value = 0.0 - floored(-value)
        elif code == ROUND:
            value = rounded(value)
        elif code == SIGN:
            value = sign(value)
        return single(value) if self.rounds else value


@final
class Widen(Lone):
    def real(self) -> float:
        value = float(whole_of(self.operand))
        return single(value) if self.rounds else value


@final
class Truncate(Lone):
    def whole(self) -> i64:
        return truncated(real_of(self.operand))


class Triple(Node):
    def __init__(self, first: Node, second: Node, third: Node) -> None:
        super().__init__()
        self.first: Final = first
        self.second: Final = second
        self.third: Final = third


@final
class Clamp(Triple):
    def whole(self) -> i64:
        value, low, high = whole_of(self.first), whole_of(self.second), whole_of(self.third)
        return (high if value > high else value) if value >= low else low

    def real(self) -> float:
        value, low, high = real_of(self.first), real_of(self.second), real_of(self.third)
        return (high if value > high else value) if value >= low else low


@final
class Choice(Triple):
    def whole(self) -> i64:
        return whole_of(self.second) if whole_of(self.first) else whole_of(self.third)

    def real(self) -> float:
        return real_of(self.second) if whole_of(self.first) else real_of(self.third)

    def text(self) -> str:
        return self.second.text() if whole_of(self.first) else self.third.text()


@final
class WholeComparison(Pair):
    def whole(self) -> i64:
        left, right = whole_of(self.left), whole_of(self.right)
        outcome: i64 = LESS if left < right else EQUAL if left == right else GREATER
        return 1 if self.code & outcome else 0


@final
class RealComparison(Pair):
    def whole(self) -> i64:
        left, right = real_of(self.left), real_of(self.right)
        outcome: i64 = UNORDERED
        if left < right:
            outcome = LESS
        elif left > right:
            outcome = GREATER
        elif left == right:
            outcome = EQUAL
        return 1 if self.code & outcome else 0


@final
class Both(Pair):
    def whole(self) -> i64:
        return whole_of(self.right) if whole_of(self.left) else NIL


@final
class Either(Pair):
    def whole(self) -> i64:
        holds = whole_of(self.left)
        return holds if holds else whole_of(self.right)


@final
class Not(Lone):
    def whole(self) -> i64:
        return whole_of(self.operand) ^ 1


@final
class After(Pair):
    """Runs the statement on the left, and then gives the value on the right."""

    def whole(self) -> i64:
        self.left.run()
        return whole_of(self.right)

    def real(self) -> float:
        self.left.run()
        return real_of(self.right)


@final
class Table(Node):
    """A curve of steps, which has one more y than x, or of points joined by lines."""

    def __init__(self, operand: Node, xs: list[float], ys: list[float]) -> None:
        super().__init__()
        self.operand: Final = operand
        self.xs: Final = vec[float]([single(x) for x in xs])
        self.ys: Final = vec[float]([single(y) for y in ys])

    def real(self) -> float:
        x, xs, ys = real_of(self.operand), self.xs, self.ys
        passed: i64 = 0
        while passed < len(xs) and xs[passed] < x:
            passed += 1
        if len(ys) > len(xs) or passed == 0:
            return ys[passed]
        if passed == len(xs):
            return ys[passed - 1]
        share = (x - xs[passed - 1]) / (xs[passed] - xs[passed - 1])
        return single(ys[passed - 1] * (1.0 - share) + ys[passed] * share)


@final
class Words(Node):
    def __init__(self, words: str) -> None:
        super().__init__()
        self.words: Final = words

    def text(self) -> str:
        return self.words


@final
class Decimals(Lone):
    """A real as text, to a tenth at most."""

    def text(self) -> str:
        value = real_of(self.operand)
        if not abs(value) < 1e15:
            return "?" if value != value else "inf" if value > 0.0 else "-inf"
        tenths = i64(rounded(abs(value) * 10.0))
        minus = "-" if value < 0.0 and tenths else ""
        return f"{minus}{tenths // 10}.{tenths % 10}" if tenths % 10 else f"{minus}{tenths // 10}"


@final
class Offset(Pair):
    """The place of one member's cell in a run of `code` that begins on the left, or none."""

    def whole(self) -> i64:
        member = whole_of(self.right)
        return whole_of(self.left) + member if 0 <= member < self.code else NONE


@final
class Join(Node):
    def __init__(self, parts: list[Node]) -> None:
        super().__init__()
        self.parts: Final = parts

    def text(self) -> str:
        return "".join([part.text() for part in self.parts])
