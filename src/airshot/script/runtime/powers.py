"""Exponentials, logarithms and powers from + - * / alone, which every machine rounds alike.

The platform's own differ in their last bit between systems, and prediction would drift.
"""

from math import copysign, inf, isinf, isnan, nan, sqrt
from typing import Final

from mypy_extensions import i64

from airshot.script.runtime.numbers import floored, quotient

# ln 2 in two parts. The first is short enough that its product with any exponent is exact.
_LN2_HIGH: Final = 0.6931471803691238
_LN2_LOW: Final = 1.9082149292705877e-10
_ROOT_TWO: Final = 1.4142135623730951
_TWO_TO_16: Final = 65536.0
_OVERFLOWS: Final = 709.782712893384
_UNDERFLOWS: Final = -746.0
_MOST_SQUARINGS: Final = 1024.0  # a whole exponent up to this is multiplied out, so 10^2 is 100


def exponential(value: float) -> float:
    if not _UNDERFLOWS < value <= _OVERFLOWS:
        return value if isnan(value) else inf if value > 0.0 else 0.0
    doublings = floored(value / _LN2_HIGH + 0.5)
    x = (value - doublings * _LN2_HIGH) - doublings * _LN2_LOW
    tail = 1.0 / 3628800.0 + x * (1.0 / 39916800.0 + x * (1.0 / 479001600.0 + x / 6227020800.0))
    tail = 1.0 / 720.0 + x * (1.0 / 5040.0 + x * (1.0 / 40320.0 + x * (1.0 / 362880.0 + x * tail)))
    tail = 0.5 + x * (1.0 / 6.0 + x * (1.0 / 24.0 + x * (1.0 / 120.0 + x * tail)))
    # In two halves, since 2^1024 is no double.
    base, count = 2.0 if doublings > 0.0 else 0.5, i64(abs(doublings))
    half = count >> 1
    return (1.0 + (x + x * x * tail)) * _repeated(base, half) * _repeated(base, count - half)


def logarithm(value: float) -> float:
    if not 0.0 < value < inf:
        return -inf if value == 0.0 else inf if value > 0.0 else nan
    doublings = 0.0
    while value > _TWO_TO_16:
        value, doublings = value / _TWO_TO_16, doublings + 16.0
    while value < 1.0 / _TWO_TO_16:
        value, doublings = value * _TWO_TO_16, doublings - 16.0
    while value > _ROOT_TWO:
        value, doublings = value * 0.5, doublings + 1.0
    while value < _ROOT_TWO / 2.0:
        value, doublings = value * 2.0, doublings - 1.0
    excess = value - 1.0
    ratio = excess / (value + 1.0)
    s = ratio * ratio
    tail = 1.0 / 13.0 + s * (1.0 / 15.0 + s * (1.0 / 17.0 + s * (1.0 / 19.0 + s / 21.0)))
    tail = 1.0 / 3.0 + s * (0.2 + s * (1.0 / 7.0 + s * (1.0 / 9.0 + s * (1.0 / 11.0 + s * tail))))
    near_one = excess - ratio * (excess - 2.0 * s * tail)
    return doublings * _LN2_HIGH + (near_one + doublings * _LN2_LOW)


def power(base: float, exponent: float) -> float:
    is_whole = floored(exponent) == exponent
    if is_whole and abs(exponent) <= _MOST_SQUARINGS:
        product = _repeated(base, i64(abs(exponent)))
        return quotient(1.0, product) if exponent < 0.0 else product
    if base < 0.0 and not is_whole and not isinf(base):
        return nan
    if exponent == 0.5:
        return sqrt(abs(base))
    size = 1.0 if abs(base) == 1.0 else exponential(exponent * logarithm(abs(base)))
    is_odd = is_whole and floored(exponent * 0.5) * 2.0 != exponent
    return copysign(size, base) if is_odd else size


def _repeated(base: float, count: i64) -> float:
    product = 1.0
    while count:
        if count & 1:
            product *= base
        base *= base
        count >>= 1
    return product
