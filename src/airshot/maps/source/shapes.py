"""The solid that a brush's sides enclose."""

from typing import Final, final

from airshot.core.vec import ZERO, Vec, add, cross, dot, length, scale, sub
from airshot.maps.quake import units
from airshot.maps.source.parser import Outline, Side
from airshot.world.polytope import ON_PLANE, Polytope, cuboid

_REACH: Final = units.FARTHEST * units.UNIT
# Editors write 63.99999999 for 64. A normal that leans by less than this stands straight.
_LEAN: Final = 1e-6
# Square units. Points that span less lie on a line.
_LEAST_SPAN: Final = 1e-6


@final
class Shape:
    """`polytope` is None if nothing is enclosed. `flaw` words whatever was wrong, if anything."""

    def __init__(self, outline: Outline, shift: Vec) -> None:
        self.flaw = ""
        self.sides: Final[dict[Vec, Side]] = {}  # by their normals in our space
        self._offsets: Final[dict[Vec, float]] = {}
        for side in outline.sides:
            self._add(side, shift)
        self.polytope = _enclosed(self._offsets)
        if self.polytope is None:
            turned = {sub(ZERO, normal): -offset for normal, offset in self._offsets.items()}
            other = _enclosed(turned)
            is_turned = other is not None and _is_closed(other)
            self.flaw = "is left out: it " + ("is inside out" if is_turned else "encloses nothing")
        elif not _is_closed(self.polytope):
            self.polytope = None
            self.flaw = (
                f"is left out: it is open on one side, or reaches past {units.FARTHEST:g} units"
            )

    def _add(self, side: Side, shift: Vec) -> None:
        x, y, z = cross(sub(side.first, side.second), sub(side.third, side.second))
        span = length((x, y, z))
        if not _LEAST_SPAN < span < 1e30:
            self.flaw = "has a side whose three points make no plane"
            return
        normal = units.direction(_straight(x, span), _straight(y, span), _straight(z, span))
        span = length(normal)
        normal = (normal[0] / span, normal[1] / span, normal[2] / span)
        x, y, z = side.second
        offset = dot(normal, add(units.point(x, y, z), shift))
        known = self._offsets.get(normal)
        if known is not None and abs(known - offset) <= ON_PLANE:
            self.flaw = "has two sides on one plane"
        elif known is None or offset < known:
            self._offsets[normal], self.sides[normal] = offset, side


def _straight(part: float, span: float) -> float:
    return 0.0 if abs(part) < _LEAN * span else part


def _enclosed(offsets: dict[Vec, float]) -> Polytope | None:
    """The upright sides make the first box, so that their corners carry no rounding."""
    high = (
        _offset(offsets, (1.0, 0.0, 0.0)),
        _offset(offsets, (0.0, 1.0, 0.0)),
        _offset(offsets, (0.0, 0.0, 1.0)),
    )
    low = (
        0.0 - _offset(offsets, (-1.0, 0.0, 0.0)),
        0.0 - _offset(offsets, (0.0, -1.0, 0.0)),
        0.0 - _offset(offsets, (0.0, 0.0, -1.0)),
    )
    x, y, z = sub(high, low)
    if min(x, min(y, z)) <= ON_PLANE:
        return None
    shape = cuboid(low, high)
    for normal, offset in offsets.items():
        rest = shape.cut(normal, offset)
        if rest is None:
            return None
        shape = rest
    return shape


def _offset(offsets: dict[Vec, float], normal: Vec) -> float:
    return min(offsets.get(normal, _REACH), _REACH)


def _is_closed(shape: Polytope) -> bool:
    low, high = shape.bounds()
    x, y, z = scale(low, -1.0)
    return max(max(x, max(y, z)), max(high[0], max(high[1], high[2]))) < _REACH - ON_PLANE
