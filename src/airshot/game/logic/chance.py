"""Catalog entries for random numbers. They follow the match's seed."""

from typing import ClassVar, final

from mypy_extensions import i64

from airshot.game.logic.bound import Bound, flag
from airshot.script.catalog import Entry
from airshot.script.runtime.node import real_of, whole_of


def _draw(name: str, takes: str, type: str, help: str) -> Entry:
    return Entry("function", name, takes, type, help, since=2, draws=True)


@final
class Roll(Bound):
    entry: ClassVar = _draw("roll", "", "f32", "A number from 0 up to, but never, 1.")

    def real(self) -> float:
        return float(self.match.rng.word() >> 8) / 16777216.0  # all the bits that an f32 has


@final
class Dice(Bound):
    entry: ClassVar = _draw("dice", "low int, high int", "int", "One of these, or one between.")

    def whole(self) -> i64:
        one, other = whole_of(self.first), whole_of(self.second)
        low = min(one, other)
        return low + i64(self.match.rng.share() * float(max(one, other) - low + 1))


@final
class Chance(Bound):
    entry: ClassVar = _draw("chance", "share f32", "bool", "Yes that often: 0 never, 1 always.")

    def whole(self) -> i64:
        return flag(self.match.rng.share() < real_of(self.first))
