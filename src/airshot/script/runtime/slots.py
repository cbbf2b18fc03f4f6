"""Running a slot, and the bounds on slots that set off slots through their actions."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.rng import Rng
from airshot.script.runtime.meter import Bill, Meter
from airshot.script.runtime.node import GO_ON, NIL, STOP, Cell, Node, real_of, whole_of
from airshot.script.runtime.ranging import Order

MOST_NESTED: Final = 4
_STEPS_A_CELL: Final = 8
# Steps in a tick, for all events and queries together. benchmarks/slots.py times the worst of them.
BUDGET: Final = 80_000
# The same for each passive slot. Having its own, it can never change how a match goes.
PASSIVE_BUDGET: Final = 25_000


class Host:
    """The surroundings of a running script. A game derives its own."""

    def __init__(self, rng: Rng) -> None:
        self.rng: Final = rng
        self.depth: i64 = 0
        self.meter: Final = Meter(BUDGET)
        self.passive_meters: Final[list[Meter]] = []
        self.orders: Final[dict[str, Order]] = {}  # by the type of member; the host draws them

    def stage(self) -> i64:
        """A slot stops after an action that changes this."""
        raise NotImplementedError

    def skipped(self, where: str) -> None:
        """The slot there was not run, since MOST_NESTED were already running."""
        raise NotImplementedError


@final
class Do(Node):
    def __init__(self, host: Host, bill: Bill, action: Node, ends: bool) -> None:
        super().__init__()
        self.host: Final = host
        self.bill: Final = bill
        self.action: Final = action
        self.ends: Final = ends

    def run(self) -> i64:
        if not self.bill.is_paid():
            return STOP
        stage = self.host.stage()
        self.action.run()
        return STOP if self.ends or self.host.stage() != stage else GO_ON


@final
class Ask(Node):
    """An action within an expression. It raises `halted` where a statement would stop the slot."""

    def __init__(self, host: Host, bill: Bill, action: Node, halted: Cell) -> None:
        super().__init__()
        self.host: Final = host
        self.bill: Final = bill
        self.action: Final = action
        self.halted: Final = halted

    def whole(self) -> i64:
        if self.halted.stored_whole or not self.bill.is_paid():
            self.halted.stored_whole = 1
            return NIL
        stage = self.host.stage()
        answer = self.action.whole()
        if self.host.stage() != stage:
            self.halted.stored_whole = 1
        return answer


@final
class Halt(Node):
    """Follows each expression that has an `Ask`."""

    def __init__(self, halted: Cell) -> None:
        super().__init__()
        self.halted: Final = halted

    def run(self) -> i64:
        return STOP if self.halted.stored_whole else GO_ON


class Routine:
    """`cells` are its arguments, at least three whether used or not, and then its locals."""

    def __init__(self, host: Host, body: Node, cells: list[Cell], bill: Bill) -> None:
        self.host: Final = host
        self.body: Final = body
        self.cells: Final = cells
        self.bill: Final = bill
        self.first: Final = cells[0]
        self.second: Final = cells[1]
        self.third: Final = cells[2]

    @final
    def enter(self, first: i64, second: i64, third: i64) -> bool:
        self.first.stored_whole = first
        self.second.stored_whole = second
        self.third.stored_whole = third
        return self.bill.is_paid()


@final
class Query(Routine):
    """Nothing can run inside it. Past the budget, it answers 0."""

    def whole(self, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> i64:
        return whole_of(self.body) if self.enter(first, second, third) else NIL

    def real(self, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> float:
        return real_of(self.body) if self.enter(first, second, third) else 0.0


@final
class Event(Routine):
    """`fallback` runs in its place where it would be one slot too many."""

    def __init__(self, host: Host, body: Node, cells: list[Cell], bill: Bill) -> None:
        super().__init__(host, body, cells, bill)
        self.fallback: Event | None = None
        self._is_running = False

    def fire(self, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> None:
        if self.host.depth >= MOST_NESTED:
            self.host.skipped(self.bill.where)
            if self.fallback is not None and self.host.depth == MOST_NESTED:
                self.fallback._run(first, second, third)
        elif self._is_running:
            self._run_again(first, second, third)
        else:
            self._is_running = True
            self._run(first, second, third)
            self._is_running = False

    def _run(self, first: i64, second: i64, third: i64) -> None:
        if self.enter(first, second, third):
            self.host.depth += 1
            self.body.run()
            self.host.depth -= 1

    def _run_again(self, first: i64, second: i64, third: i64) -> None:
        """It is running further out, so its cells are put aside meanwhile."""
        if self.bill.meter.pay(_STEPS_A_CELL * len(self.cells), self.bill.where):
            aside = [Cell(cell.stored_whole, cell.stored_real) for cell in self.cells]
            self._run(first, second, third)
            for at, cell in enumerate(self.cells):
                cell.copy(aside[at])
