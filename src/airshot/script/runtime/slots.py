"""Running a slot, and the bounds on slots that set off slots through their actions."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.rng import Rng
from airshot.script.runtime.node import GO_ON, STOP, Cell, Node, real_of, whole_of

MOST_NESTED: Final = 4
# Steps for one slot with all that it sets off: about a millisecond.
BUDGET: Final = 200_000


class Host:
    """The surroundings of a running script. A game derives its own."""

    def __init__(self, rng: Rng) -> None:
        self.rng: Final = rng
        self.depth: i64 = 0
        self.budget: i64 = 0
        self.culprit = ""

    def stage(self) -> i64:
        """A slot stops after an action that changes this."""
        raise NotImplementedError

    def skipped(self, where: str) -> None:
        """The slot there was not run, since MOST_NESTED were already running."""
        raise NotImplementedError

    def overran(self, where: str) -> None:
        """The action there used up the BUDGET, and every running slot has been stopped."""
        raise NotImplementedError


@final
class Do(Node):
    def __init__(self, host: Host, action: Node, ends: bool, weight: i64, where: str) -> None:
        super().__init__()
        self.host: Final = host
        self.action: Final = action
        self.ends: Final = ends
        self.weight: Final = weight
        self.where: Final = where

    def run(self) -> i64:
        host = self.host
        stage = host.stage()
        host.budget -= self.weight
        self.action.run()
        if host.budget < 0:
            host.culprit = host.culprit or self.where
            return STOP
        return STOP if self.ends or host.stage() != stage else GO_ON


class Routine:
    """`cells` are its three arguments, used or not, and then its locals."""

    def __init__(self, host: Host, body: Node, cells: list[Cell], cost: i64, where: str) -> None:
        self.host: Final = host
        self.body: Final = body
        self.cells: Final = cells
        self.cost: Final = cost
        self.where: Final = where
        self.first: Final = cells[0]
        self.second: Final = cells[1]
        self.third: Final = cells[2]

    @final
    def enter(self, first: i64, second: i64, third: i64) -> None:
        self.host.budget -= self.cost
        self.first.stored_whole = first
        self.second.stored_whole = second
        self.third.stored_whole = third


@final
class Query(Routine):
    """It calls no action, so nothing can run inside it."""

    def whole(self, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> i64:
        self.enter(first, second, third)
        return whole_of(self.body)

    def real(self, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> float:
        self.enter(first, second, third)
        return real_of(self.body)


@final
class Event(Routine):
    def __init__(self, host: Host, body: Node, cells: list[Cell], cost: i64, where: str) -> None:
        super().__init__(host, body, cells, cost, where)
        self._aside: Final = [Cell() for _ in range(len(cells) * MOST_NESTED)]

    def fire(self, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> None:
        host = self.host
        if host.depth:
            self._fire_nested(first, second, third)
            return
        host.depth, host.budget = 1, BUDGET
        self.enter(first, second, third)
        self.body.run()
        if host.budget < 0:
            # Still counted as running, so that what the host does about it fires no more slots.
            host.overran(host.culprit)
            host.culprit = ""
        host.depth = 0

    def _fire_nested(self, first: i64, second: i64, third: i64) -> None:
        """This very slot may be running further out, so its cells are put aside meanwhile."""
        host = self.host
        if host.budget < 0:
            return
        if host.depth == MOST_NESTED:
            host.skipped(self.where)
            return
        base = host.depth * len(self.cells)
        for at, cell in enumerate(self.cells):
            self._aside[base + at].copy(cell)
        host.depth += 1
        self.enter(first, second, third)
        self.body.run()
        host.depth -= 1
        for at, cell in enumerate(self.cells):
            cell.copy(self._aside[base + at])
