"""One statement of a map, read a word at a time into bounded, typed values."""

from collections.abc import Collection
from math import nan
from struct import Struct
from typing import Final, final

from mypy_extensions import i64

from airshot.core.errors import InputError, unknown
from airshot.core.vec import Vec, highest, lowest
from airshot.maps.fields import MAX_COORDINATE as _FARTHEST

MAX_COORDINATE: Final = _FARTHEST

_SINGLE: Final = Struct("f")
_MAX_SINGLE: Final = 3.4028235e38
_LEAST_SINGLE: Final = 1.1754944e-38  # with all of its 24 bits
_SPLITTER: Final = 536870913.0  # 2**29 + 1
_EXACT_DIGITS: Final = 15
_QUOTED_LETTERS: Final = 40


def single(number: float) -> float:
    """The nearest 32-bit float, which is what the format holds."""
    if _LEAST_SINGLE <= abs(number) <= _MAX_SINGLE:
        spread = number * _SPLITTER  # Veltkamp's split, whose high half is the rounded number
        return spread - (spread - number)
    rounded: float = _SINGLE.unpack(_SINGLE.pack(number))[0]
    return rounded


def shortened(word: str) -> str:
    return word if len(word) <= _QUOTED_LETTERS else word[:_QUOTED_LETTERS] + "..."


def read_number(word: str) -> float:
    """NaN if it is none. Short decimals, which most are, need only one exact division."""
    digits: i64 = 0
    divisor = 0.0  # until the point
    first: i64 = 1 if word.startswith("-") else 0
    if len(word) > _EXACT_DIGITS:
        return _read_any_number(word)
    for place in range(first, len(word)):
        letter: i64 = ord(word[place])
        if ord("0") <= letter <= ord("9"):
            digits, divisor = digits * 10 + letter - ord("0"), divisor * 10.0
        elif letter == ord(".") and divisor == 0.0:
            divisor = 1.0
        else:
            return _read_any_number(word)
    if digits == 0:
        return _read_any_number(word)
    return float(-digits if first else digits) / max(divisor, 1.0)


def _read_any_number(word: str) -> float:
    try:
        return float(word) if "_" not in word and word.isascii() else nan
    except ValueError:
        return nan


@final
class Line:
    """`words` are in lower case and without the comment. A blank line has no `keyword`."""

    def __init__(self, text: str, file: str, number: int) -> None:
        self.text: Final = text.partition("#")[0]
        self.words: Final = self.text.lower().split()
        self.keyword: Final = self.words[0] if self.words else ""
        self.file: Final = file
        self.number: Final = number
        self._next: i64 = 1

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.keyword}: {cause}", self.file, self.number)

    def has_more(self) -> bool:
        return self._next < len(self.words)

    def word(self, what: str) -> str:
        if not self.has_more():
            raise self.error(f"the line ends before {what}")
        self._next += 1
        return self.words[self._next - 1]

    def peek(self) -> str:
        return self.words[self._next] if self.has_more() else ""

    def takes(self, word: str) -> bool:
        """Steps past the next word if it is this one."""
        found = self.peek() == word
        if found:
            self._next += 1
        return found

    def rest(self) -> str:
        """All the words not yet read, as they were typed."""
        first, self._next = self._next, len(self.words)
        return " ".join(self.text.split()[first:])

    def choice(self, kind: str, names: Collection[str]) -> str:
        word = self.word(f"the {kind}")
        if word not in names:
            raise self.error(unknown(kind, shortened(word), names))
        return word

    def whole(self, what: str, least: int, most: int) -> int:
        word = self.word(what)
        digits = word.removeprefix("+")
        if digits.isascii() and digits.isdigit() and len(digits) < 12:
            value = int(digits)
            if least <= value <= most:
                return value
        raise self.error(
            f"{what} must be a whole number from {least} to {most}, not {shortened(word)!r}"
        )

    def decimal(self, what: str, least: float = -_MAX_SINGLE, most: float = _MAX_SINGLE) -> float:
        word = self.word(what)
        value = read_number(word)
        if value != value:
            raise self._not_a_number(what, word)
        if abs(value) <= _MAX_SINGLE:
            value = single(value)
        if not least <= value <= most:
            raise self.error(f"{what} must be from {least:g} to {most:g}, not {shortened(word)}")
        return value

    def coordinate(self, what: str) -> float:
        return self.decimal(what, -MAX_COORDINATE, MAX_COORDINATE)

    def point(self) -> Vec:
        return (self.coordinate("x"), self.coordinate("y"), self.coordinate("z"))

    def box(self) -> tuple[Vec, Vec]:
        """The low and the high corner."""
        first = (self.coordinate("x0"), self.coordinate("y0"), self.coordinate("z0"))
        second = (self.coordinate("x1"), self.coordinate("y1"), self.coordinate("z1"))
        return lowest(first, second), highest(first, second)

    def _not_a_number(self, what: str, word: str) -> InputError:
        hint = "; write decimals with a point, and spaces between numbers" if "," in word else ""
        return self.error(f"{what} must be a number, not {shortened(word)!r}{hint}")
