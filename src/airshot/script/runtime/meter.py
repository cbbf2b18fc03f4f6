"""The counted budget of a tick, and the nodes that charge to it."""

from typing import Final, final

from mypy_extensions import i64

from airshot.script.runtime.node import NIL, Node


@final
class Meter:
    """Work is paid for before it is done, and none is done once the steps have run out."""

    def __init__(self, steps: i64) -> None:
        self.steps: Final = steps
        self.left: i64 = steps
        self.least_left: i64 = steps  # at the end of any tick so far
        self.culprit = ""  # the place that first found too few left

    def pay(self, steps: i64, where: str) -> bool:
        self.left -= steps
        if self.left < 0 and not self.culprit:
            self.culprit = where
        return self.left >= 0

    def surcharge(self, steps: i64) -> None:
        """For work that proved dearer than its weight. Whatever is charged next takes the blame."""
        self.left -= min(steps, max(self.left, 0))

    def refill(self) -> None:
        self.least_left = min(self.least_left, self.left)
        if self.left < 0:
            self.culprit = ""
        self.left = self.steps


@final
class Bill:
    """What one place in a script charges each time."""

    def __init__(self, meter: Meter, steps: i64, where: str) -> None:
        self.meter: Final = meter
        self.steps: Final = steps
        self.where: Final = where

    def is_paid(self) -> bool:
        meter = self.meter
        if meter.left < self.steps:
            return meter.pay(self.steps, self.where)
        meter.left -= self.steps
        return True


@final
class Charged(Node):
    """A dear entry. Unpaid, it reads as nothing and is not written."""

    def __init__(self, bill: Bill, entry: Node) -> None:
        super().__init__()
        self.bill: Final = bill
        self.entry: Final[Node] = entry

    def whole(self) -> i64:
        return self.entry.whole() if self.bill.is_paid() else NIL

    def real(self) -> float:
        return self.entry.real() if self.bill.is_paid() else 0.0

    def text(self) -> str:
        return self.entry.text() if self.bill.is_paid() else ""

    def put_whole(self, value: i64) -> None:
        if self.bill.is_paid():
            self.entry.put_whole(value)

    def put_real(self, value: float) -> None:
        if self.bill.is_paid():
            self.entry.put_real(value)
