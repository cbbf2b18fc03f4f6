"""Going from one value to another, straight or along a named curve."""

from typing import Final, final

from mypy_extensions import i64

from airshot.script.runtime.node import real_of
from airshot.script.runtime.operators import Lone, Triple
from airshot.script.runtime.powers import power

# An easing is a shape, which starts slowly, and the way in which that is used.
_LINE: Final = 0
_SQUARE: Final = 1
_CUBE: Final = 2
_SMOOTH: Final = 3
_SMOOTHER: Final = 4
_DOUBLING: Final = 5
_BACK: Final = 6
_SHAPES: Final = 7
_OUT: Final = 8
_IN_OUT: Final = 16

EASINGS: Final = {
    "linear": _LINE,
    "in": _SQUARE,
    "out": _SQUARE | _OUT,
    "inout": _SQUARE | _IN_OUT,
    "in3": _CUBE,
    "out3": _CUBE | _OUT,
    "inout3": _CUBE | _IN_OUT,
    "smooth": _SMOOTH,
    "smoother": _SMOOTHER,
    "expo": _DOUBLING,
    "outexpo": _DOUBLING | _OUT,
    "back": _BACK,
    "outback": _BACK | _OUT,
}
_WIND_UP: Final = 1.70158  # dips a tenth of the way


@final
class Ease(Lone):
    """0 up to 0, and 1 from 1."""

    def real(self) -> float:
        t, shape = real_of(self.operand), self.code & _SHAPES
        if t <= 0.0 or t >= 1.0:
            return 1.0 if t >= 1.0 else 0.0
        if self.code & _OUT:
            return 1.0 - _shaped(shape, 1.0 - t)
        if not self.code & _IN_OUT:
            return _shaped(shape, t)
        if t < 0.5:
            return 0.5 * _shaped(shape, 2.0 * t)
        return 1.0 - 0.5 * _shaped(shape, 2.0 - 2.0 * t)


@final
class Blend(Triple):
    def real(self) -> float:
        start = real_of(self.first)
        return start + (real_of(self.second) - start) * real_of(self.third)


@final
class Share(Triple):
    """How far the first is on the way from the second to the third. With no way, it steps."""

    def real(self) -> float:
        start = real_of(self.second)
        gone, way = real_of(self.first) - start, real_of(self.third) - start
        if way == 0.0:
            return 1.0 if gone >= 0.0 else 0.0 if gone < 0.0 else gone
        return gone / way


def _shaped(shape: i64, t: float) -> float:
    if shape == _SQUARE:
        return t * t
    if shape == _CUBE:
        return t * t * t
    if shape == _SMOOTH:
        return t * t * (3.0 - 2.0 * t)
    if shape == _SMOOTHER:
        return t * t * t * (t * (6.0 * t - 15.0) + 10.0)
    if shape == _DOUBLING:
        return power(2.0, 10.0 * t - 10.0)
    if shape == _BACK:
        return t * t * ((_WIND_UP + 1.0) * t - _WIND_UP)
    return t
