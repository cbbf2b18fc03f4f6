"""One spelling for declared values, however they were typed: for labels, and for the network."""

from collections.abc import Mapping
from typing import TypeVar

from airshot.core.declared import Given, Sheet
from airshot.script.printer import print_number

_Value = TypeVar("_Value", float, int, bool, str)


class NormalSheet(Sheet):
    """Keeps in `normal` each value that it has handed out, unless that is the default."""

    def __init__(
        self, given: Mapping[str, Given], multipliers: Mapping[str, float] | None = None
    ) -> None:
        super().__init__(given, multipliers)
        self.normal: dict[str, str] = {}

    def number(
        self, name: str, default: float, unit: str, low: float, high: float, help: str
    ) -> float:
        return self._kept(name, super().number(name, default, unit, low, high, help))

    def whole(self, name: str, default: int, unit: str, low: int, high: int, help: str) -> int:
        return self._kept(name, super().whole(name, default, unit, low, high, help))

    def switch(self, name: str, default: bool, help: str) -> bool:
        return self._kept(name, super().switch(name, default, help))

    def text(self, name: str, default: str, help: str, choices: tuple[str, ...] = ()) -> str:
        return self._kept(name, super().text(name, default, help, choices))

    def _kept(self, name: str, value: _Value) -> _Value:
        if value != self.declared[name].default:
            self.normal[name] = value if isinstance(value, str) else print_number(float(value))
        return value


def as_given(values: Mapping[str, str]) -> dict[str, Given]:
    return {name: Given(text) for name, text in values.items()}
