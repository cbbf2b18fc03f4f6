"""A solid that can break, and the boxes that are left of a wall with holes in it."""

from math import ceil, floor, sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec, along, dot, highest, lowest, sub
from airshot.world.convex import Convex, box
from airshot.world.material import Frailty
from airshot.world.polytope import Polytope, cuboid

# Metres. Holes take whole bricks of this size.
_BRICK: Final = 0.25
_CENTIMETRE: Final = 0.01


@final
class Hole:
    """In whole centimetres, across and up from a wall's low corner, so that it travels exactly."""

    def __init__(self, time: i64, across: i64, up: i64, radius: i64) -> None:
        self.time: Final = time  # when it is first open
        self.across: Final = across
        self.up: Final = up
        self.radius: Final = radius


@final
class Piece:
    def __init__(self, shape: Convex, frailty: Frailty, slanted: Polytope | None) -> None:
        self.number: Final = shape.piece
        self.shape: Final = shape  # its tag is the material
        self.frailty: Final = frailty
        self._slanted: Final = slanted

    def polytope(self) -> Polytope:
        return self._slanted or cuboid(self.shape.low, self.shape.high)

    def nearest_point(self, point: Vec) -> Vec:
        """Exact for a box, and close for a slope."""
        shape = self.shape
        planes = shape.planes
        for _ in range(4 if shape.faces_end else 1):
            for at in range(0, shape.faces_end, 4):
                normal = (planes[at], planes[at + 1], planes[at + 2])
                point = along(point, normal, min(planes[at + 3] - dot(normal, point), 0.0))
            point = highest(shape.low, lowest(point, shape.high))
        return point

    def hole_at(self, time: i64, point: Vec, radius: float) -> Hole:
        across, up, _ = self._flat(sub(point, self.shape.low))
        return Hole(time, _centimetres(across), _centimetres(up), _centimetres(radius))

    def centre_of(self, hole: Hole) -> Vec:
        place = (float(hole.across), float(hole.up), 0.0)
        return along(self.shape.low, self._flat(place), _CENTIMETRE)

    def without(self, holes: list[Hole]) -> list[Convex]:
        """What stands of a wall, as runs of bricks. Courses that no hole reaches stay one box."""
        width, height, _ = self._flat(sub(self.shape.high, self.shape.low))
        gaps: dict[int, list[tuple[float, float]]] = {}
        for hole in holes:
            _add_gaps(hole, height, gaps)
        boxes: list[Convex] = []
        whole_from = 0.0
        for course in sorted(gaps):
            bottom, top = course * _BRICK, min((course + 1) * _BRICK, height)
            self._add_box(boxes, 0.0, width, whole_from, bottom)
            left = 0.0
            for start, end in sorted(gaps[course]):
                self._add_box(boxes, left, min(start, width), bottom, top)
                left = max(left, end)
            self._add_box(boxes, left, width, bottom, top)
            whole_from = top
        self._add_box(boxes, 0.0, width, whole_from, height)
        return boxes

    def share_left(self, remains: list[Convex]) -> float:
        area = 0.0
        for part in remains:
            area += self._area(part)
        return area / max(self._area(self.shape), 1e-9)

    def _area(self, part: Convex) -> float:
        width, height, _ = self._flat(sub(part.high, part.low))
        return width * height

    def _add_box(
        self, boxes: list[Convex], left: float, right: float, bottom: float, top: float
    ) -> None:
        if right > left and top > bottom:
            shape = self.shape
            depth = self._flat(sub(shape.high, shape.low))[2]
            low = along(shape.low, self._flat((left, bottom, 0.0)), 1.0)
            high = along(shape.low, self._flat((right, top, depth)), 1.0)
            boxes.append(box(low, high, shape.mask, shape.tag))
            boxes[-1].piece = shape.piece

    def _flat(self, vector: Vec) -> Vec:
        """Swaps the wall's thinnest axis with z. Doing it twice undoes it."""
        x, y, z = sub(self.shape.high, self.shape.low)
        if z <= min(x, y):
            return vector
        return (vector[2], vector[1], vector[0]) if x <= y else (vector[0], vector[2], vector[1])


def _add_gaps(hole: Hole, height: float, gaps: dict[int, list[tuple[float, float]]]) -> None:
    across, up = float(hole.across) * _CENTIMETRE, float(hole.up) * _CENTIMETRE
    radius = float(hole.radius) * _CENTIMETRE
    lowest_course = max(floor((up - radius) / _BRICK), 0)
    for course in range(lowest_course, ceil(min(up + radius, height) / _BRICK)):
        rise = (course + 0.5) * _BRICK - up
        half = sqrt(max(radius * radius - rise * rise, 0.0))
        start, end = round((across - half) / _BRICK), round((across + half) / _BRICK)
        if start < end:
            gaps.setdefault(course, []).append((start * _BRICK, end * _BRICK))


def _centimetres(metres: float) -> i64:
    return round(metres / _CENTIMETRE)
