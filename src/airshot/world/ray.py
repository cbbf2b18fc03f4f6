"""Rays: shots, sight and the grapple."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, along, dot, highest, lowest, sub
from airshot.world.convex import Convex, box
from airshot.world.index import Index
from airshot.world.level import Level
from airshot.world.material import STOPS_ALL, STOPS_SIGHT, Look, Material
from airshot.world.mover import Mover, Movers
from airshot.world.packed import point_at
from airshot.world.wreckage import Wreckage

MISS: Final = 2.0

_HUGE: Final = 1e30
# Of a moving box. Bots and spawns look past one, as it is soon somewhere else.
_MACHINERY: Final = Material("mover", Look("metal", ZERO, ZERO))
_STOPPED_BY_BOXES: Final = STOPS_ALL & ~STOPS_SIGHT


@final
class Ray:
    """Casts against one level, and holds the last hit, so that a cast allocates nothing."""

    def __init__(
        self, level: Level, wreckage: Wreckage | None = None, movers: Movers | None = None
    ) -> None:
        self.level: Final = level
        self._wreckage: Final = wreckage or Wreckage(level.pieces)
        self._index: Final = level.solids
        self.fraction = 1.0
        self.end = ZERO
        self.normal = ZERO
        self.material: i64 = -1  # -1 for a moving box
        self.piece: i64 = -1
        self._fragment = box(ZERO, ZERO, 0, 0)
        self.movers: Final = movers or Movers([])  # met where they are at the wreckage's `now`
        self.mover: Mover | None = None
        self._part = self._fragment  # of that mover's model

    def cast(self, start: Vec, path: Vec, mask: i64) -> bool:
        """Finds the first solid on the way to `start + path`. One around `start` is met at once."""
        hit = self._search(self._index, start, path, mask, False, -1.0)
        mover = self.mover = self._mover_before(start, path, mask) if self.movers.exist else None
        self.end = along(start, path, self.fraction)
        if mover is not None:
            self.material = self.piece = -1
            if mover.model is None:
                self.normal = _normal_at(box(mover.low, mover.high, 0, 0), self.end, path)
            else:
                self.material = self._part.tag
                self.normal = _normal_at(self._part, sub(self.end, mover.offset), path)
            return True
        if hit < 0:
            return False
        shape = self._index.shapes[hit]
        self.material, self.piece = shape.tag, shape.piece
        if shape.piece >= 0:
            shape = self._fragment
        self.normal = _normal_at(shape, self.end, path)
        return True

    def met(self) -> Material:
        """What the last cast hit."""
        return _MACHINERY if self.material < 0 else self.level.materials[self.material]

    def next_piece(self, start: Vec, path: Vec, beyond: float) -> i64:
        """The first piece met after the share `beyond`, whatever else is in the way, or -1."""
        hit = self._search(self.level.breakables, start, path, -1, False, beyond)
        return -1 if hit < 0 else self.level.breakables.shapes[hit].piece

    def clear(self, start: Vec, end: Vec, mask: i64) -> bool:
        """Whether nothing lies between two points. Quicker than a cast."""
        if not self.clear_of_level(start, end, mask):
            return False
        return not self.movers.exist or self._mover_before(start, sub(end, start), mask) is None

    def clear_of_level(self, start: Vec, end: Vec, mask: i64) -> bool:
        """Movers aside."""
        return self._search(self._index, start, sub(end, start), mask, True, -1.0) < 0

    def blocker(self, start: Vec, end: Vec, mask: i64, suspect: i64) -> i64:
        """Some solid between two points, or -1. The last answer makes a good `suspect`."""
        path = sub(end, start)
        any_mover: i64 = len(self._index.shapes)
        if 0 <= suspect < any_mover:
            shape = self._index.shapes[suspect]
            enter, leave = _slabs(start, reciprocal(path), shape.low, shape.high)
            if shape.piece < 0 and _through_faces(shape, start, path, enter, leave) < 1.0:
                return suspect
        hit = self._search(self._index, start, path, mask, True, -1.0)
        if hit < 0 and self.movers.exist and self._mover_before(start, path, mask) is not None:
            return any_mover
        return hit

    def _search(
        self, index: Index, start: Vec, path: Vec, mask: i64, any_will_do: bool, beyond: float
    ) -> i64:
        boxes, skips, leaves, shapes = index.boxes, index.skips, index.leaves, index.shapes
        inverse = reciprocal(path)
        nearest = 1.0
        hit: i64 = -1
        node: i64 = 0
        # Which of a box's two sides is entered, on each axis.
        x: i64 = 0 if inverse[0] > 0.0 else 3
        y: i64 = 0 if inverse[1] > 0.0 else 3
        z: i64 = 0 if inverse[2] > 0.0 else 3
        while node < len(skips):
            at = node * 6
            enter = max(
                max(
                    (boxes[at + x] - start[0]) * inverse[0],
                    (boxes[at + 1 + y] - start[1]) * inverse[1],
                ),
                max((boxes[at + 2 + z] - start[2]) * inverse[2], 0.0),
            )
            leave = min(
                min(
                    (boxes[at + 3 - x] - start[0]) * inverse[0],
                    (boxes[at + 4 - y] - start[1]) * inverse[1],
                ),
                (boxes[at + 5 - z] - start[2]) * inverse[2],
            )
            if enter > min(leave, nearest):
                node = skips[node]
                continue
            leaf = leaves[node]
            node += 1
            if leaf < 0:
                continue
            shape = shapes[leaf]
            if shape.mask & mask:
                enter = _through_faces(shape, start, path, enter, leave)
                if enter < nearest and shape.piece >= 0:
                    enter = self._through_remains(shape, start, inverse, enter, nearest)
                if beyond < enter < nearest:
                    nearest, hit = enter, leaf
                    if any_will_do:
                        break
                elif enter == nearest and hit >= 0 and _is_inlay(shape, shapes[hit]):
                    hit = leaf
        self.fraction = nearest
        return hit

    def _mover_before(self, start: Vec, path: Vec, mask: i64) -> Mover | None:
        """The first that comes before `fraction`, which it then shortens."""
        first: Mover | None = None
        reaches, inverse = self.movers.reaches, reciprocal(path)
        boxes, skips, leaves = reaches.boxes, reaches.skips, reaches.leaves
        node: i64 = 0
        while node < len(skips):
            low, high = point_at(boxes, 2 * node), point_at(boxes, 2 * node + 1)
            if enters_box(start, inverse, low, high) >= self.fraction:
                node = skips[node]
                continue
            if leaves[node] >= 0:
                mover = self.movers.all[leaves[node]]
                if self._meets(mover, start, path, mask):
                    first = mover
            node += 1
        if mask & _STOPPED_BY_BOXES:
            end = add(start, path)
            for cart in self.movers.boxes:
                is_near = cart.may_enter(lowest(start, end), highest(start, end))
                if is_near and self._meets(cart, start, path, mask):
                    first = cart
        return first

    def _meets(self, mover: Mover, start: Vec, path: Vec, mask: i64) -> bool:
        mover.look_at(self._wreckage.now)
        nearest, model = self.fraction, mover.model
        share = enters_box(start, reciprocal(path), mover.low, mover.high)
        if share >= nearest or not mover.is_there:
            return False
        if model is None:
            self.fraction = share
            return True
        index = model.index()
        hit = self._search(index, sub(start, mover.offset), path, mask, False, -1.0)
        if self.fraction >= nearest:
            self.fraction = nearest
            return False
        self._part = index.shapes[hit]
        return True

    def _through_remains(
        self, shape: Convex, start: Vec, inverse: Vec, enter: float, nearest: float
    ) -> float:
        remains = self._wreckage.remains(shape.piece)
        if remains is None:
            self._fragment = shape
            return enter
        for fragment in remains:
            enter = enters_box(start, inverse, fragment.low, fragment.high)
            if enter < nearest:
                nearest, self._fragment = enter, fragment
        return nearest


def _is_inlay(shape: Convex, other: Convex) -> bool:
    return shape.piece < 0 and shape.thickness() < other.thickness()


def reciprocal(path: Vec) -> Vec:
    return (_inverse(path[0]), _inverse(path[1]), _inverse(path[2]))


def enters_box(start: Vec, inverse: Vec, low: Vec, high: Vec) -> float:
    """The share of a path, given by its `reciprocal`, at which it enters a box; else `MISS`."""
    enter, leave = _slabs(start, inverse, low, high)
    return enter if enter <= min(leave, 1.0) else MISS


def _inverse(number: float) -> float:
    return 1.0 / number if abs(number) > 1e-20 else _HUGE


def _slabs(start: Vec, inverse: Vec, low: Vec, high: Vec) -> tuple[float, float]:
    x0, x1 = (low[0] - start[0]) * inverse[0], (high[0] - start[0]) * inverse[0]
    y0, y1 = (low[1] - start[1]) * inverse[1], (high[1] - start[1]) * inverse[1]
    z0, z1 = (low[2] - start[2]) * inverse[2], (high[2] - start[2]) * inverse[2]
    enter = max(max(min(x0, x1), min(y0, y1)), max(min(z0, z1), 0.0))
    return enter, min(min(max(x0, x1), max(y0, y1)), max(z0, z1))


def _through_faces(shape: Convex, start: Vec, path: Vec, enter: float, leave: float) -> float:
    planes = shape.planes
    at: i64 = 0
    while at < shape.faces_end:
        normal = (planes[at], planes[at + 1], planes[at + 2])
        height = dot(normal, start) - planes[at + 3]
        rate = -dot(normal, path)
        if rate > 0.0:
            enter = max(enter, height / rate)
        elif rate < 0.0:
            leave = min(leave, height / rate)
        elif height > 0.0:
            return MISS
        at += 4
    return enter if enter <= leave else MISS


def _normal_at(shape: Convex, point: Vec, path: Vec) -> Vec:
    """Of the sides that face `path`, the one that `point` is nearest to being outside of."""
    below, above = sub(shape.low, point), sub(point, shape.high)
    x = _outside_by(below[0], above[0], path[0])
    y = _outside_by(below[1], above[1], path[1])
    z = _outside_by(below[2], above[2], path[2])
    best = max(x, max(y, z))
    if y == best:
        normal = (0.0, -1.0 if path[1] > 0.0 else 1.0, 0.0)
    elif x == best:
        normal = (-1.0 if path[0] > 0.0 else 1.0, 0.0, 0.0)
    else:
        normal = (0.0, 0.0, -1.0 if path[2] > 0.0 else 1.0)
    planes = shape.planes
    for at in range(0, shape.faces_end, 4):
        slant = (planes[at], planes[at + 1], planes[at + 2])
        height = dot(slant, point) - planes[at + 3]
        if height > best and dot(slant, path) < 0.0:
            best, normal = height, slant
    return normal


def _outside_by(below: float, above: float, heading: float) -> float:
    return below if heading > 0.0 else above if heading < 0.0 else -_HUGE
