"""The language's 32-bit ints and floats, worked out the same way compiled or interpreted."""

from math import copysign, inf, isnan, nan, sqrt
from typing import Final

from mypy_extensions import i64

INT_MAX: Final = 2147483647
INT_MIN: Final = -2147483648

_SPLITTER: Final = 536870913.0  # 2^29 + 1: Veltkamp's split leaves the top 24 bits
_LEAST_NORMAL: Final = 1.1754943508222875e-38
_OVERFLOWS: Final = 3.4028235677973366e38  # halfway from the greatest f32 to 2^128
_SUBNORMAL_GRID: Final = 9.466330862652142e-30  # 1.5 * 2^-97, whose last bit is worth 2^-149
_ALL_WHOLE: Final = 4503599627370496.0  # 2^52, from which no double has a fraction


def single(value: float) -> float:
    """The nearest f32."""
    size = abs(value)
    if size >= _OVERFLOWS:
        return copysign(inf, value)
    if size < _LEAST_NORMAL:
        return copysign((size + _SUBNORMAL_GRID) - _SUBNORMAL_GRID, value)
    scaled = value * _SPLITTER
    return scaled - (scaled - value)


def wrapped(value: i64) -> i64:
    return ((value - INT_MIN) & 0xFFFFFFFF) + INT_MIN


def remainder(left: i64, right: i64) -> i64:
    """Takes the sign of the left side, and is 0 for a zero divisor."""
    if right == 0:
        return 0
    size = (-left if left < 0 else left) % (-right if right < 0 else right)
    return -size if left < 0 else size


def truncated(value: float) -> i64:
    if isnan(value):
        return 0
    if value >= 2147483647.0:
        return INT_MAX
    if value <= -2147483648.0:
        return INT_MIN
    return i64(value)


def quotient(left: float, right: float) -> float:
    if right != 0.0:
        return left / right
    return left * copysign(inf, right)


def root(value: float) -> float:
    return nan if value < 0.0 else sqrt(value)


def floored(value: float) -> float:
    if not abs(value) < _ALL_WHOLE:
        return value
    whole = float(i64(value))
    return whole - 1.0 if whole > value else whole


def rounded(value: float) -> float:
    """A half goes away from zero."""
    whole = floored(abs(value))
    return copysign(whole + 1.0 if abs(value) - whole >= 0.5 else whole, value)


def sign(value: float) -> float:
    return 1.0 if value > 0.0 else -1.0 if value < 0.0 else value
