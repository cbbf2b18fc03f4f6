"""How a texture lies on a side, in either form of the format. All of it is in Quake's space."""

import re
from math import cos, isfinite, radians, sin

from airshot.core.vec import Vec, along, dot, scale

Axis = tuple[float, float, float, float]

_WORD = re.compile(r"[-+]?(?:nan|inf|[0-9.]+(?:e[-+]?[0-9]+)?)", re.IGNORECASE)
_LARGEST = 1e7
_UNALIGNED = [0.0, 0.0, 0.0, 1.0, 1.0]
_X, _Y, _Z = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)
# The standard form projects a picture along one axis: that, the picture's right, and its top.
_VIEWS = [(_Z, _X, _Y), (_X, _Y, _Z), (_Y, _X, _Z)]


def texture_axes(alignment: str, normal: Vec) -> tuple[Axis, Axis]:
    """A point is at texel `axis . point + shift`, across and then down the picture."""
    numbers = [float(word) for word in _WORD.findall(alignment)]
    if not all(isfinite(number) and abs(number) < _LARGEST for number in numbers):
        numbers = _UNALIGNED
    if len(numbers) == len(_UNALIGNED):
        across, down = _projected(normal, radians(numbers[2]))
        shift_across, shift_down = numbers[:2]
    else:  # Valve's form, whose axes have been turned already
        across, down = (numbers[0], numbers[1], numbers[2]), (numbers[4], numbers[5], numbers[6])
        shift_across, shift_down = numbers[3], numbers[7]
    return _axis(across, numbers[-2], shift_across), _axis(down, numbers[-1], shift_down)


def _projected(normal: Vec, turn: float) -> tuple[Vec, Vec]:
    """Of two views that face a side equally well, the first is taken."""
    _, right, top = max(_VIEWS, key=lambda view: round(abs(dot(view[0], normal)), 6))
    across = along(scale(right, cos(turn)), top, sin(turn))
    return across, along(scale(right, sin(turn)), top, -cos(turn))


def _axis(direction: Vec, stretch: float, shift: float) -> Axis:
    """A stretch of 0 means 1."""
    return (*scale(direction, 1.0 / stretch if abs(stretch) > 1e-6 else 1.0), shift)
