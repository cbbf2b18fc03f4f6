"""Building a course one leg at a time, each as its racers see it."""

from collections.abc import Sequence
from itertools import pairwise

from airshot.core.angles import DEGREE, view_direction
from airshot.core.vec import Vec, along, raised
from airshot.maps.kit import Flat, Kit, Span
from airshot.world.polytope import polygon_bounds

_INLAY = 0.05
_GATE_DEPTH = 3.0


class Leg:
    """Places are metres to the right of its line, up from y = 0, and ahead of its origin."""

    def __init__(self, kit: Kit, origin: Flat, yaw: float) -> None:
        """`yaw` is in degrees. Boxes, and so gates, need it to be a multiple of 90."""
        self.kit = kit
        self._origin = (origin[0], 0.0, origin[1])
        x, _, z = view_direction(yaw * DEGREE, 0.0)
        x, z = round(x, 9), round(z, 9)
        self._ahead, self._right = (x, 0.0, z), (-z, 0.0, x)

    def at(self, right: float, y: float, ahead: float) -> Vec:
        return raised(along(along(self._origin, self._right, right), self._ahead, ahead), y)

    def on_plan(self, right: float, ahead: float) -> Flat:
        x, _, z = self.at(right, 0.0, ahead)
        return (x, z)

    def box(self, keyword: str, right: Span, y: Span, ahead: Span, *more: str) -> None:
        low, high = polygon_bounds(
            [self.at(*corner) for corner in zip(right, y, ahead, strict=True)]
        )
        self.kit.box(keyword, (low[0], high[0]), (low[1], high[1]), (low[2], high[2]), *more)

    def lathe(
        self, material: str, right: float, ahead: float, profile: Sequence[Flat], sides: int = 8
    ) -> None:
        self.kit.lathe(material, self.on_plan(right, ahead), profile, sides)

    def rail(self, material: str, section: Sequence[Flat], profile: Sequence[Flat]) -> None:
        """A convex section of (right, up) pairs, drawn along a profile of (ahead, y) pairs."""
        ends = [[self.at(right, y + up, ahead) for right, up in section] for ahead, y in profile]
        for first, second in pairwise(ends):
            self.kit.loft(material, first, second)

    def chevron(self, material: str, right: float, y: float, ahead: float, turn: float = 0) -> None:
        """Set flush into a floor at `y`. It points ahead, or `turn` degrees to the right."""
        left, _, behind = view_direction(-turn * DEGREE, 0.0)
        for side in (-1.4, 1.4):
            outline = [
                self.on_plan(
                    right - across * behind + on * left, ahead - across * left - on * behind
                )
                for across, on in ((0, 0.9), (side, -0.4), (side, -1.0), (0, 0.3))
            ]
            self.kit.prism(material, "y", (y - _INLAY, y), outline)

    def checkpoint(
        self, half_width: float, y: Span, ahead: float, depth: float = _GATE_DEPTH
    ) -> None:
        self.box("checkpoint", (-half_width, half_width), y, (ahead - depth / 2, ahead + depth / 2))

    def chequers(self, half_width: float, y: float, ahead: Span, size: float) -> None:
        """Set flush into a floor at `y`."""
        floor = (y - _INLAY, y)
        self.box("whiteconcrete", (-half_width, half_width), (y - 2 * _INLAY, y), ahead)
        for row in range(round((ahead[1] - ahead[0]) / size)):
            for column in range(row % 2, round(2 * half_width / size), 2):
                left, near = column * size - half_width, ahead[0] + row * size
                self.box("blacksquaretile", (left, left + size), floor, (near, near + size))

    def starting_line(self, half_width: float, y: float, ahead: float, places: int = 8) -> None:
        for place in range(places):
            right = half_width * (2 * place / (places - 1) - 1)
            self.kit.spawn("race", self.at(right, y, ahead), self.on_plan(right, ahead + 1))
