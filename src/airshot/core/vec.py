"""Vectors as plain tuples, which stay unboxed when compiled. Metres, +y up."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

Vec = tuple[float, float, float]

ZERO: Final[Vec] = (0.0, 0.0, 0.0)


def add(a: Vec, b: Vec) -> Vec:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2])


def sub(a: Vec, b: Vec) -> Vec:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def scale(a: Vec, factor: float) -> Vec:
    return (a[0] * factor, a[1] * factor, a[2] * factor)


def along(start: Vec, direction: Vec, amount: float) -> Vec:
    """`start + direction * amount`."""
    return (
        start[0] + direction[0] * amount,
        start[1] + direction[1] * amount,
        start[2] + direction[2] * amount,
    )


def raised(a: Vec, height: float) -> Vec:
    return (a[0], a[1] + height, a[2])


def flat(a: Vec) -> Vec:
    return (a[0], 0.0, a[2])


def dot(a: Vec, b: Vec) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vec, b: Vec) -> Vec:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def length(a: Vec) -> float:
    return sqrt(dot(a, a))


def flat_length(a: Vec) -> float:
    return sqrt(a[0] * a[0] + a[2] * a[2])


def distance(a: Vec, b: Vec) -> float:
    return length(sub(a, b))


def unit(a: Vec) -> Vec:
    """The direction of `a`, or zero if it has none."""
    size = length(a)
    return scale(a, 1.0 / size) if size > 1e-12 else (0.0, 0.0, 0.0)


def lerp(a: Vec, b: Vec, share: float) -> Vec:
    return along(a, sub(b, a), share)


def lowest(a: Vec, b: Vec) -> Vec:
    return (min(a[0], b[0]), min(a[1], b[1]), min(a[2], b[2]))


def highest(a: Vec, b: Vec) -> Vec:
    return (max(a[0], b[0]), max(a[1], b[1]), max(a[2], b[2]))


def rebound(velocity: Vec, normal: Vec, share: float) -> Vec:
    """Off a surface that gives back `share` of the speed into it."""
    return along(velocity, normal, -(1.0 + share) * dot(velocity, normal))


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def nearest_whole(value: float) -> i64:
    """Halves go away from zero. `round` is a call into Python even when compiled."""
    return i64(value + 0.5) if value >= 0.0 else i64(value - 0.5)


def boxes_overlap(low_a: Vec, high_a: Vec, low_b: Vec, high_b: Vec) -> bool:
    """Mere touching is not overlap."""
    return (
        low_a[0] < high_b[0]
        and high_a[0] > low_b[0]
        and low_a[2] < high_b[2]
        and high_a[2] > low_b[2]
        and low_a[1] < high_b[1]
        and high_a[1] > low_b[1]
    )
