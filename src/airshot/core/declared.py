"""Values that people may set, each declared once with its unit, range, default and help.

A class declares its values by asking a `Sheet` for them in its constructor. The same line reads
the value, checks it, and records the declaration for menus and reference pages.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from airshot.core.errors import InputError, unknown

_SWITCH_WORDS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


@dataclass(frozen=True)
class Declared:
    name: str
    default: float | int | bool | str
    unit: str
    low: float
    high: float
    help: str


@dataclass(frozen=True)
class Given:
    """A value as someone typed it, and where."""

    text: str
    file: str = ""
    line: int = 0
    column: int = 0


class Sheet:
    """Hands out declared values: the given one, else the default times its multiplier."""

    def __init__(
        self,
        given: Mapping[str, Given] | None = None,
        multipliers: Mapping[str, float] | None = None,
    ) -> None:
        self._given = given or {}
        self._multipliers = multipliers or {}
        self.declared: dict[str, Declared] = {}

    def number(
        self, name: str, default: float, unit: str, low: float, high: float, help: str
    ) -> float:
        self.declared[name] = Declared(name, default, unit, low, high, help)
        return self._within(name, default, low, high)

    def whole(self, name: str, default: int, unit: str, low: int, high: int, help: str) -> int:
        self.declared[name] = Declared(name, default, unit, low, high, help)
        value = self._within(name, default, low, high)
        if name in self._given and name not in self._multipliers and value != round(value):
            raise self._refusal(name, "a whole number")
        return round(value)

    def switch(self, name: str, default: bool, help: str) -> bool:
        self.declared[name] = Declared(name, default, "", 0, 1, help)
        if name not in self._given:
            return default
        word = self._given[name].text.strip().lower()
        try:
            return _SWITCH_WORDS[word] if word in _SWITCH_WORDS else int(word) != 0
        except ValueError:
            raise self._refusal(name, "0 or 1") from None

    def text(self, name: str, default: str, help: str, choices: tuple[str, ...] = ()) -> str:
        self.declared[name] = Declared(name, default, "", 0, 0, help)
        if name not in self._given:
            return default
        given = self._given[name]
        word = given.text.strip()
        if choices and word.lower() not in choices:
            raise InputError(unknown(name, word, choices), given.file, given.line)
        return word.lower() if choices else word

    def undeclared(self) -> list[InputError]:
        """A message for each given name that nothing asked for."""
        return [
            InputError(unknown("key", name, self.declared), given.file, given.line)
            for name, given in self._given.items()
            if name not in self.declared
        ]

    def _within(self, name: str, default: float, low: float, high: float) -> float:
        value = float(default)
        if name in self._given:
            try:
                value = float(self._given[name].text)
            except ValueError:
                raise self._refusal(name, "a number, with a point for decimals") from None
            if not low <= value <= high:
                raise self._refusal(name, f"from {low:g} to {high:g}")
        return float(min(max(value * self._multipliers.get(name, 1.0), low), high))

    def _refusal(self, name: str, wanted: str) -> InputError:
        given = self._given[name]
        cause = f"{name} must be {wanted}, not {given.text.strip()!r}"
        return InputError(cause, given.file, given.line)
