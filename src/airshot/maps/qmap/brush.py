"""A brush, and the five shapes: each is a box cut by planes given in the box's fractions."""

from typing import Final, final

from airshot.core.vec import Vec, add, dot, highest, length, scale, sub
from airshot.world.convex import Plane
from airshot.world.polytope import Polytope, cuboid

# `a p + b q + c t <= d` for each quarter turn, with p and q across the base and t above it.
_SLOPES: Final[dict[str, list[list[Plane]]]] = {
    "wedge": [
        [(-1.0, 0.0, 1.0, 0.0)],
        [(1.0, 0.0, 1.0, 1.0)],
        [(0.0, -1.0, 1.0, 0.0)],
        [(0.0, 1.0, 1.0, 1.0)],
    ],
    "corner": [
        [(1.0, 0.0, 1.0, 1.0), (0.0, 1.0, 1.0, 1.0)],
        [(-1.0, 0.0, 1.0, 0.0), (0.0, 1.0, 1.0, 1.0)],
        [(-1.0, 0.0, 1.0, 0.0), (0.0, -1.0, 1.0, 0.0)],
        [(1.0, 0.0, 1.0, 1.0), (0.0, -1.0, 1.0, 0.0)],
    ],
    "tetra": [
        [(1.0, 1.0, 1.0, 1.0)],
        [(-1.0, 1.0, 1.0, 0.0)],
        [(-1.0, -1.0, 1.0, -1.0)],
        [(1.0, -1.0, 1.0, 0.0)],
    ],
}
SLOPED_SHAPES: Final = ("wedge", "corner", "tetra")
ORIENTATIONS: Final = 24

# Metres. A plane through a flatter box than this would lie along it, and so cut nothing.
_THINNEST_CUT: Final = 0.001


@final
class Brush:
    """Each of `cuts` keeps `a X + b Y + c Z <= d`, where X, Y and Z run from 0 to 1 in the box."""

    def __init__(self, material: int, low: Vec, high: Vec, cuts: list[Plane], line: int) -> None:
        self.material: Final = material
        self.low: Final = low
        self.high: Final = high
        self.cuts: Final = cuts
        self.line: Final = line
        self.piece = -1  # its number among the level's pieces, once it is known to break

    def polytope(self) -> Polytope | None:
        """None if the cuts leave nothing."""
        if not self.cuts:
            return cuboid(self.low, self.high)
        high = highest(self.high, add(self.low, (_THINNEST_CUT, _THINNEST_CUT, _THINNEST_CUT)))
        size = sub(high, self.low)
        shape = cuboid(self.low, high)
        for a, b, c, d in self.cuts:
            normal = (a / size[0], b / size[1], c / size[2])
            to_unit = 1.0 / length(normal)
            rest = shape.cut(scale(normal, to_unit), (d + dot(normal, self.low)) * to_unit)
            if rest is None:
                return None
            shape = rest
        return shape


def slope_cuts(shape: str, orientation: int) -> list[Plane]:
    """The planes of a wedge, a corner or a tetra."""
    base = orientation // 4
    cuts: list[Plane] = []
    for p, q, t, d in _SLOPES[shape][orientation % 4]:
        if base % 2:  # on the high side of its axis, so t is 1 minus that axis's fraction
            t, d = -t, d - t
        cuts.append((p, t, q, d) if base < 2 else (t, p, q, d) if base < 4 else (p, q, t, d))
    return cuts
