"""The faces worth drawing: none that is hidden, and no two on the same piece of a plane."""

from typing import Final, final

from airshot.core.vec import Vec, add, along, boxes_overlap, cross, distance, dot, scale, sub
from airshot.world.convex import Convex, box
from airshot.world.index import Index
from airshot.world.polytope import ON_PLANE, Polytope, Side, clip_polygon, polygon_bounds

# Metres. Faces this close share a plane: it is the spacing of 32-bit floats at the map's edge.
_FLUSH: Final = 5e-4
_SLACK: Final[Vec] = (_FLUSH, _FLUSH, _FLUSH)
# Metres. A see-through face floats this far above an opaque one, which must still show.
_LIFT: Final = 0.004
_MOST_LAYERS: Final = 3.0
_LEAST_AREA: Final = 1e-10
# Effort counts tests of a corner or a plane against a plane, and is allowed in step with a map's
# size. Only a heap of brushes in one place spends it all; what remains is then drawn as it is.
_LEAST_EFFORT: Final = 2_000_000
_BODY_EFFORT: Final = 50_000
_MOST_EFFORT: Final = 600_000_000
_LOOK_EFFORT: Final = 8  # at a neighbour, besides its planes
# For each piece of a side past its second. A lattice would otherwise fill the memory.
_PIECE_EFFORT: Final = 3000
_ALL_PIECES: Final = 1 << 30


@final
class Body:
    """A brush that is drawn. `order` is its place among the bodies, and `tag` its material."""

    def __init__(self, shape: Polytope, tag: int, opaque: bool, order: int, piece: int) -> None:
        self.shape: Final = shape
        self.tag: Final = tag
        self.opaque: Final = opaque
        self.order: Final = order
        self.piece: Final = piece
        low, high = shape.bounds()
        self.low: Final = sub(low, _SLACK)
        self.high: Final = add(high, _SLACK)


@final
class Trimmer:
    """With `layered`, as in Quake, the later of two flush bodies is on top, and what is see-through
    is cut to just what shows.
    """

    def __init__(self, bodies: list[Body], layered: bool = False) -> None:
        self._layered: Final = layered
        self._bodies: Final = bodies
        self._index: Final = Index([box(body.low, body.high, 1, body.order) for body in bodies])
        self._effort = min(_LEAST_EFFORT + _BODY_EFFORT * len(bodies), _MOST_EFFORT)

    def parts(self, body: Body, side: Side) -> list[list[Vec]]:
        covers: list[Body] = []
        rivals: list[Body] = []
        lifted = False
        for other in self._neighbours(side):
            if other is body or other.piece >= 0:  # what can break must hide nothing
                continue
            if not _shares_plane(other, side):
                if _hides(other, body) and _reaches_over(other, side):
                    covers.append(other)
            elif not self._is_on_top(other, body, side.normal):
                lifted = lifted or (other.opaque and not body.opaque)
            elif other.opaque or not body.opaque:
                rivals.append(other)
        # A face that is only partly covered stays whole, unless what shows is a single piece.
        is_exact = self._layered and not body.opaque
        pieces = self._uncovered(side, covers + rivals, _ALL_PIECES if is_exact else 2)
        if len(pieces) > 1 and not is_exact:
            pieces = self._uncovered(side, rivals, _ALL_PIECES)
        if lifted:
            return [[along(corner, side.normal, _LIFT) for corner in piece] for piece in pieces]
        return pieces

    def whole(self, body: Body, side: Side) -> list[list[Vec]]:
        """A breakable's side is never cut. It rises or sinks out of a plane that it shares."""
        covers: list[Body] = []
        layer, sinks = 0.0, False
        for other in self._neighbours(side):
            if other is body:
                continue
            if not _shares_plane(other, side):
                if other.piece < 0 and other.opaque and _reaches_over(other, side):
                    covers.append(other)
            elif side.corners not in _outside(side.corners, side, other.shape):
                if self._is_on_top(body, other, side.normal):
                    layer += 1.0
                else:
                    sinks = sinks or other.piece < 0
        if not self._uncovered(side, covers, 1):
            return []
        lift = -_LIFT if sinks else _LIFT * min(layer, _MOST_LAYERS)
        return [[along(at, side.normal, lift) for at in side.corners] if lift else side.corners]

    def _is_on_top(self, body: Body, other: Body, normal: Vec) -> bool:
        return body.order > other.order if self._layered else _is_inlay(body, other, normal)

    def _neighbours(self, side: Side) -> list[Body]:
        found: list[Convex] = []
        if self._effort > 0:
            low, high = polygon_bounds(side.corners)
            self._index.gather(low, high, 1, found)
        near = [self._bodies[shape.tag] for shape in found]
        for other in near:
            self._effort -= _LOOK_EFFORT + 2 * other.shape.side_count
        return near

    def _uncovered(self, side: Side, cutters: list[Body], enough: int) -> list[list[Vec]]:
        """The convex pieces of a side that lie outside all `cutters`, or the first `enough`."""
        pieces: list[list[Vec]] = []
        pending = [(side.corners, cutters)]
        while pending and len(pieces) < enough:
            corners, near = pending.pop()
            low, high = polygon_bounds(corners)
            self._effort -= _LOOK_EFFORT * len(near)
            near = [other for other in near if boxes_overlap(low, high, other.low, other.high)]
            if not near or self._effort <= 0:
                pieces.append(corners)
                self._effort -= _PIECE_EFFORT if len(pieces) > 2 else 0
                continue
            cutter = near.pop(len(near) // 2)  # the middle one halves what is left to look at
            self._effort -= cutter.shape.side_count * (_LOOK_EFFORT + len(corners))
            for piece in _outside(corners, side, cutter.shape):
                self._effort -= _LOOK_EFFORT * (len(corners) + len(piece))
                pending.append((piece, near))
        return pieces


def _hides(cover: Body, body: Body) -> bool:
    """Two blocks of one see-through material read as one."""
    return cover.opaque or cover.tag == body.tag


def _lies_on(side: Side, plane: Side) -> bool:
    if abs(dot(side.normal, plane.normal)) < 0.99:
        return False
    return all(abs(dot(corner, plane.normal) - plane.offset) <= _FLUSH for corner in side.corners)


def _shares_plane(body: Body, side: Side) -> bool:
    return any(
        dot(own.normal, side.normal) > 0.0 and _lies_on(side, own) for own in body.shape.sides
    )


def _reaches_over(body: Body, side: Side) -> bool:
    return body.shape.extent(side.normal)[1] > side.offset + _FLUSH


def _is_inlay(body: Body, other: Body, normal: Vec) -> bool:
    """The shallower brush wins, then the higher material number, then the later brush."""
    shallower = body.shape.extent(normal)[0] - other.shape.extent(normal)[0]
    if abs(shallower) > _FLUSH:
        return shallower > 0.0
    return body.tag > other.tag if body.tag != other.tag else body.order > other.order


def _outside(corners: list[Vec], side: Side, cutter: Polytope) -> list[list[Vec]]:
    """What is left of a piece of `side` once a solid is taken out of it."""
    pieces: list[list[Vec]] = []
    inside = corners
    for plane in cutter.sides:
        if _lies_on(side, plane):
            continue
        within = clip_polygon(inside, plane.normal, plane.offset)
        if within is inside:
            continue
        if is_sliver(within, side.normal):
            return [corners]
        beyond = clip_polygon(inside, scale(plane.normal, -1.0), -plane.offset)
        if not is_sliver(beyond, side.normal):
            pieces.append(beyond)
        inside = within
    return pieces


def is_sliver(corners: list[Vec], normal: Vec) -> bool:
    area, span = 0.0, 0.0
    for place in range(2, len(corners)):
        spoke, next_spoke = sub(corners[place - 1], corners[0]), sub(corners[place], corners[0])
        area += 0.5 * dot(cross(spoke, next_spoke), normal)
        span = max(span, distance(corners[place - 1], corners[0]))
    return area < max(_LEAST_AREA, span * ON_PLANE)
