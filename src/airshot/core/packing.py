"""Exact state as bytes.

A class lists its fields once, in a method that passes each through an `Exchange` and stores
what comes back. A `Packer` hands back what it was given; an `Unpacker` hands back what it read.
"""

from typing import Final, final

from librt.strings import BytesWriter, read_f64_le, write_f64_le
from mypy_extensions import i64, u8

from airshot.core.vec import Vec

_LONGEST_WHOLE_BITS: Final = 56
_LARGEST_NUMBER: Final = 1e9


class MalformedError(Exception):
    """The bytes are not what a `Packer` would have written."""


class Exchange:
    is_reading = False

    def number(self, value: float) -> float:
        raise NotImplementedError

    def whole(self, value: i64) -> i64:
        """Takes one byte from -64 to 63, and one more for each seven bits."""
        raise NotImplementedError

    def count(self, value: i64, most: i64) -> i64:
        value = self.whole(value)
        if not 0 <= value <= most:
            raise MalformedError("a count is out of range")
        return value

    def flag(self, value: bool) -> bool:
        return self.whole(1 if value else 0) != 0

    def vector(self, value: Vec) -> Vec:
        return (self.number(value[0]), self.number(value[1]), self.number(value[2]))


@final
class Packer(Exchange):
    def __init__(self) -> None:
        self.bytes: Final = BytesWriter()

    def number(self, value: float) -> float:
        write_f64_le(self.bytes, value + 0.0)  # minus zero equals zero, so it must pack alike
        return value

    def whole(self, value: i64) -> i64:
        rest = value * 2 if value >= 0 else -value * 2 - 1
        while rest >= 0x80:
            self.bytes.append(u8(rest & 0x7F | 0x80))
            rest >>= 7
        self.bytes.append(u8(rest))
        return value


@final
class Unpacker(Exchange):
    def __init__(self, data: bytes, at: i64 = 0) -> None:
        self.data: Final = data
        self.at = at
        self.is_reading = True

    def number(self, value: float) -> float:
        if self.at + 8 > len(self.data):
            raise MalformedError("the data ends early")
        value = read_f64_le(self.data, self.at)
        self.at += 8
        if not abs(value) <= _LARGEST_NUMBER:
            raise MalformedError("a number is out of range")
        return value

    def whole(self, value: i64) -> i64:
        rest: i64 = 0
        shift: i64 = 0
        while shift < _LONGEST_WHOLE_BITS and self.at < len(self.data):
            byte: i64 = self.data[self.at]
            self.at += 1
            rest |= (byte & 0x7F) << shift
            if byte < 0x80:
                return -(rest >> 1) - 1 if rest & 1 else rest >> 1
            shift += 7
        raise MalformedError("a whole number does not end")
