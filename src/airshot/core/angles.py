"""Angles in radians. Yaw 0 faces -z and a quarter turn faces -x; a positive pitch looks up.

The trigonometry uses only + - * / and square roots, which every machine rounds alike. The
platform's own `sin` differs in its last bit between systems, and prediction would drift.
"""

from math import floor, sqrt
from typing import Final

from airshot.core.vec import Vec, flat_length

PI: Final = 3.141592653589793
TURN: Final = 6.283185307179586
QUARTER_TURN: Final = 1.5707963267948966
DEGREE: Final = 0.017453292519943295


def wrap(angle: float) -> float:
    """The same direction, from -pi to pi."""
    if -PI <= angle <= PI:
        return angle
    return angle - TURN * float(floor(angle / TURN + 0.5))


def sin(angle: float) -> float:
    x = wrap(angle)
    if x > QUARTER_TURN:
        x = PI - x
    elif x < -QUARTER_TURN:
        x = -PI - x
    s = x * x
    square = s * s
    # The series in pairs of terms, which the processor works out side by side.
    head = (1.0 - s * (1.0 / 6.0)) + square * (1.0 / 120.0 - s * (1.0 / 5040.0))
    tail = (1.0 / 362880.0 - s * (1.0 / 39916800.0)) + square * (
        1.0 / 6227020800.0 - s * (1.0 / 1307674368000.0)
    )
    return x * (head + square * square * tail)


def cos(angle: float) -> float:
    return sin(angle + QUARTER_TURN)


def atan2(y: float, x: float) -> float:
    """Good to 1e-7."""
    rise, run = abs(y), abs(x)
    if rise == 0.0 and run == 0.0:
        return 0.0
    slope = min(rise, run) / max(rise, run)
    half = slope / (1.0 + sqrt(1.0 + slope * slope))  # the series converges quickly on half
    s = half * half
    tail = 1.0 / 9.0 + s * (-1.0 / 11.0 + s * (1.0 / 13.0 - s * (1.0 / 15.0)))
    angle = 2.0 * half * (1.0 + s * (-1.0 / 3.0 + s * (1.0 / 5.0 + s * (-1.0 / 7.0 + s * tail))))
    if rise > run:
        angle = QUARTER_TURN - angle
    if x < 0.0:
        angle = PI - angle
    return -angle if y < 0.0 else angle


def view_direction(yaw: float, pitch: float) -> Vec:
    level = cos(pitch)
    return (-sin(yaw) * level, sin(pitch), -cos(yaw) * level)


def yaw_of(direction: Vec) -> float:
    return atan2(-direction[0], -direction[2])


def pitch_of(direction: Vec) -> float:
    return atan2(direction[1], flat_length(direction))
