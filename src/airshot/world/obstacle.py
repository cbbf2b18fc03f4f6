"""A mover as one hull meets it: its planes, grown by the hull, at one moment."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, along, boxes_overlap, dot, highest, lowest, sub
from airshot.world.clearing import SKIN
from airshot.world.hull import Hull
from airshot.world.material import STOPS_PLAYERS
from airshot.world.mover import Mover
from airshot.world.nearby import Nearby
from airshot.world.wreckage import Wreckage

# Metres from a mover within which feet count as inside it.
INSIDE: Final = 0.25 * SKIN

_ROAM: Final[Vec] = (0.9, 0.9, 0.9)
_MARGIN: Final[Vec] = (5.0 * SKIN, 5.0 * SKIN, 5.0 * SKIN)


@final
class Obstacle:
    """`near` has the planes where the map has the model, which is now `shift` away from there."""

    def __init__(self, mover: Mover, hull: Hull, uses_cells: bool, wreckage: Wreckage) -> None:
        model = mover.model
        self.mover: Final = mover
        self.near: Final = Nearby(wreckage)
        self.shift = ZERO
        self.path = ZERO  # that the mover takes in this step
        self.until: i64 = 0  # when that ends
        self.is_solid = True
        self.is_blocked = False  # by the body, which it could not push out of its way
        # Around where the feet may not be.
        self.low = ZERO
        self.high = ZERO
        self._down: Final[Vec] = (hull.half_width, hull.height, hull.half_width)
        self._up: Final[Vec] = (hull.half_width, 0.0, hull.half_width)
        self._uses_cells: Final = uses_cells and model is not None and model.cells is not None
        self._covered_low = (1.0, 1.0, 1.0)
        self._covered_high = ZERO

    def set_at(self, time: i64) -> None:
        mover = self.mover
        mover.look_at(time)
        self.low, self.high = sub(mover.low, self._down), add(mover.high, self._up)
        if mover.model is None:
            self.near.hold_box(self.low, self.high)
        else:
            self.shift = mover.offset

    def nudge(self, path: Vec) -> None:
        """Of a model."""
        self.low, self.high = add(self.low, path), add(self.high, path)
        self.shift = add(self.shift, path)

    def cover(self, start: Vec, end: Vec) -> bool:
        """Readies `near` for a path of the feet. False if that stays well clear of the mover."""
        low, high = sub(lowest(start, end), _MARGIN), add(highest(start, end), _MARGIN)
        if not boxes_overlap(low, high, self.low, self.high):
            return False
        low, high, model = sub(low, self.shift), sub(high, self.shift), self.mover.model
        is_covered = boxes_overlap(high, low, self._covered_low, self._covered_high)
        if model is not None and not is_covered:
            low = self._covered_low = sub(low, _ROAM)
            high = self._covered_high = add(high, _ROAM)
            if self._uses_cells:
                self.near.collect(model.index(True), -1, low, high, ZERO, ZERO)
            else:
                self.near.collect(model.index(), STOPS_PLAYERS, low, high, self._down, self._up)
        return True

    def holds(self, feet: Vec, slop: float = INSIDE) -> bool:
        """Whether the feet are inside it, or no more than `slop` away."""
        return self.cover(feet, feet) and self._holder(sub(feet, self.shift), slop) >= 0

    def way_out(self, feet: Vec, way: Vec, most: float) -> float:
        """How far along the unit `way` the feet are clear of it, or `most` if that is less."""
        self.cover(feet, along(feet, way, most))
        near, start, gone = self.near, sub(feet, self.shift), 0.0
        for _ in range(near.count):
            point = along(start, way, gone)
            shape = self._holder(point, INSIDE)
            if shape < 0:
                break
            planes, further = near.planes, most
            for at in range(near.ends[shape - 1] if shape else 0, near.ends[shape], 4):
                normal = (planes[at], planes[at + 1], planes[at + 2])
                rate = dot(normal, way)
                if rate > 1e-9:
                    further = min(further, (planes[at + 3] + SKIN - dot(normal, point)) / rate)
            gone += further
            if gone >= most:
                return most
        return gone

    def _holder(self, point: Vec, slop: float) -> i64:
        near = self.near
        planes, ends = near.planes, near.ends
        at: i64 = 0
        for shape in range(near.count):
            last = ends[shape]
            while at < last:
                if dot((planes[at], planes[at + 1], planes[at + 2]), point) - planes[at + 3] > slop:
                    break
                at += 4
            if at == last:
                return shape
            at = last
        return -1
