"""The catalog's set of numbers, with which a mode keeps several of one thing."""

from typing import ClassVar, final

from mypy_extensions import i64

from airshot.game.logic.bound import Bound
from airshot.script.catalog import Entry
from airshot.script.limits import NUMBERED
from airshot.script.runtime.node import NIL, whole_of


@final
class Range(Bound):
    entry: ClassVar = Entry(
        "set",
        "range",
        "n int",
        "int",
        f"The numbers from 0 to n - 1, in order; at most {NUMBERED} of them.",
        fixed=True,
        since=2,
    )

    def whole(self) -> i64:
        count = whole_of(self.first)
        return (1 << min(count, NUMBERED)) - 1 if count > 0 else NIL
