"""Whole numbers in few bits.

A message is one routine that passes each field through `Bits` and keeps what comes back. While
writing, that is the value given; while reading, it is the value read.
"""

from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64, mypyc_attr, u8

from airshot.core.packing import MalformedError
from airshot.core.vec import Vec, clamp, nearest_whole
from airshot.net.names import plain

_WIDEST: Final = 48
_MOST_HELD: Final = 62  # bits, so that they never overflow
_LARGEST: Final = 1e12
_LONGEST_TEXT: Final = 400  # characters


@final
@mypyc_attr(acyclic=True)
class Bits:
    """Reads `data`, or writes if there is none."""

    def __init__(self, data: bytes | None = None) -> None:
        self.reading: Final = data is not None
        self._data: Final = b"" if data is None else data
        self._written: Final = BytesWriter()
        self._at: i64 = 0
        self._held: i64 = 0
        self._held_count: i64 = 0

    def size(self) -> i64:
        """The bytes written so far."""
        return len(self._written) + (self._held_count + 7 >> 3)

    def finish(self) -> bytes:
        self._align()
        return self._written.getvalue()

    def fixed(self, value: i64, width: i64) -> i64:
        """The lowest `width` bits of a value."""
        if self.reading:
            return self._take(width)
        value &= _power(width) - 1
        self._put(value, width)
        return value

    def flag(self, value: bool) -> bool:
        if self.reading:
            return self._take(1) != 0
        self._put(1 if value else 0, 1)
        return value

    def natural(self, value: i64, order: i64 = 0) -> i64:
        """An exponential Golomb code: `order` + 1 bits, and two more for each doubling beyond."""
        width = order
        if self.reading:
            while self._take(1) == 0:
                width += 1
                if width > _WIDEST:
                    raise MalformedError("a number does not end")
            return _power(width) + self._take(width) - _power(order)
        shifted = value + _power(order)
        while shifted >> (width + 1):
            width += 1
        self._put(_power(width - order), width - order + 1)
        self._put(shifted - _power(width), width)
        return value

    def count(self, value: i64, most: i64, order: i64 = 0) -> i64:
        value = self.natural(value, order)
        if value > most:
            raise MalformedError("a count is out of range")
        return value

    def signed(self, value: i64, order: i64 = 0) -> i64:
        folded = self.natural(value * 2 if value >= 0 else -value * 2 - 1, order)
        return -(folded >> 1) - 1 if folded & 1 else folded >> 1

    def change(self, value: i64, before: i64, order: i64 = 0) -> i64:
        """A value that is often what it was `before`, and then takes one bit."""
        return before + self.signed(value - before, order) if self.flag(value != before) else before

    def real(self, value: float, steps: float, order: i64) -> float:
        """Arrives rounded to `steps` a unit."""
        read = self.signed(rounded(value * steps), order)
        return float(read) / steps if self.reading else value

    def vector(self, value: Vec, steps: float, order: i64) -> Vec:
        x = self.real(value[0], steps, order)
        y = self.real(value[1], steps, order)
        return (x, y, self.real(value[2], steps, order))

    def blob(self, value: bytes) -> bytes:
        size = self.natural(len(value), 4)
        self._align()
        if not self.reading:
            self._written.write(value)
            return value
        self._at += size
        if self._at > len(self._data):
            raise MalformedError("the data ends early")
        return self._data[self._at - size : self._at]

    def text(self, value: str) -> str:
        """Arrives as one short line that is safe to show."""
        data = self.blob(value[:_LONGEST_TEXT].encode("utf-8", "replace"))
        return plain(data.decode("utf-8", "replace")) if self.reading else value

    def _put(self, value: i64, width: i64) -> None:
        if self._held_count + width > _MOST_HELD:
            self._spill()
        self._held |= value << self._held_count
        self._held_count += width

    def _spill(self) -> None:
        while self._held_count >= 8:
            self._written.append(u8(self._held & 0xFF))
            self._held >>= 8
            self._held_count -= 8

    def _take(self, width: i64) -> i64:
        while self._held_count < width:
            if self._at == len(self._data):
                raise MalformedError("the data ends early")
            byte: i64 = self._data[self._at]
            self._held |= byte << self._held_count
            self._held_count += 8
            self._at += 1
        value = self._held & (_power(width) - 1)
        self._held >>= width
        self._held_count -= width
        return value

    def _align(self) -> None:
        """Moves on to the next whole byte."""
        if not self.reading:
            self._put(0, -self._held_count & 7)
            self._spill()
        self._held = self._held_count = 0


def _power(width: i64) -> i64:
    one: i64 = 1
    return one << width


def rounded(value: float) -> i64:
    """Any float, even one that a mode's logic has made, as a whole number that `Bits` can carry."""
    return nearest_whole(clamp(value, -_LARGEST, _LARGEST) if value == value else 0.0)


def unwrap(low: i64, near: i64, width: i64) -> i64:
    """The number closest to `near` whose lowest `width` bits are `low`."""
    half = _power(width - 1)
    return near + ((low - near + half) & (2 * half - 1)) - half
