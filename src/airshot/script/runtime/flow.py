"""Statements."""

from typing import Final, final

from mypy_extensions import i64

from airshot.script.runtime.node import (
    GO_ON,
    RETURN,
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
