"""Convex solids with their corners, as map readers cut them. Used at load, never in a tick."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec, cross, dot, highest, length, lerp, lowest, scale, sub, unit
from airshot.world.convex import Convex, Plane

# Metres. A corner this near a plane lies on it, so that float noise cuts off no slivers.
ON_PLANE: Final = 1e-5
# Normals whose dot product is above this point the same way.
_SAME_WAY: Final = 1.0 - 1e-10


@final
class Side:
    """One face: its plane, and its corners counter-clockwise as seen from outside."""

    def __init__(self, normal: Vec, offset: float, corners: list[Vec]) -> None:
        self.normal: Final = normal
        self.offset: Final = offset
        self.corners: Final = corners


@final
class Polytope:
    def __init__(self, sides: list[Side]) -> None:
        self.sides: Final = sides

    def cut(self, normal: Vec, offset: float) -> "Polytope | None":
        """The part with `normal . point <= offset`, or None if there is none. `normal` is unit."""
        nearest, farthest = self.extent(normal)
        if farthest <= offset + ON_PLANE:
            return self
        if nearest >= offset - ON_PLANE:
            return None
        sides: list[Side] = []
        rim: list[Vec] = []
        for side in self.sides:
            corners = _cut_polygon(side.corners, normal, offset, rim)
            if corners is side.corners:
                sides.append(side)
            elif len(corners) >= 3:
                sides.append(Side(side.normal, side.offset, corners))
        sides.append(Side(normal, offset, _wound(rim, normal)))
        return Polytope(sides)

    def extent(self, direction: Vec) -> tuple[float, float]:
        """The least and the most of `direction . corner`."""
        least, most = 1e30, -1e30
        for side in self.sides:
            for corner in side.corners:
                reach = dot(corner, direction)
                least, most = min(least, reach), max(most, reach)
        return least, most

    def bounds(self) -> tuple[Vec, Vec]:
        low, high = (1e30, 1e30, 1e30), (-1e30, -1e30, -1e30)
        for side in self.sides:
            side_low, side_high = polygon_bounds(side.corners)
            low, high = lowest(low, side_low), highest(high, side_high)
        return low, high

    def to_convex(self, mask: i64, tag: i64) -> Convex:
        low, high = self.bounds()
        slanted = [side for side in self.sides if not _is_axial(side.normal)]
        faces = [_plane(side.normal, side.offset) for side in slanted]
        return Convex(low, high, faces, self._bevels(slanted), mask, tag)

    def _bevels(self, slanted: list[Side]) -> list[Plane]:
        """Planes along each edge and an axis. Without them a box would catch on air by the edge."""
        known = [side.normal for side in slanted]
        bevels: list[Plane] = []
        for side in slanted:
            for index, corner in enumerate(side.corners):
                edge = unit(sub(corner, side.corners[index - 1]))
                x, y, z = edge
                for across in ((0.0, z, -y), (-z, 0.0, x), (y, -x, 0.0)):
                    normal = unit(across)
                    if length(across) < 1e-3 or _is_axial(normal):
                        continue
                    least, most = self.extent(normal)
                    offset = dot(normal, corner)
                    if offset > most - ON_PLANE:
                        offset = most
                    elif offset < least + ON_PLANE:
                        normal, offset = scale(normal, -1.0), -least
                    else:
                        continue
                    if all(dot(normal, other) < _SAME_WAY for other in known):
                        known.append(normal)
                        bevels.append(_plane(normal, offset))
        return bevels


def cuboid(low: Vec, high: Vec) -> Polytope:
    x0, y0, z0 = low
    x1, y1, z1 = high
    return Polytope(
        [
            Side((1.0, 0.0, 0.0), x1, [(x1, y0, z0), (x1, y1, z0), (x1, y1, z1), (x1, y0, z1)]),
            Side((-1.0, 0.0, 0.0), -x0, [(x0, y0, z0), (x0, y0, z1), (x0, y1, z1), (x0, y1, z0)]),
            Side((0.0, 1.0, 0.0), y1, [(x0, y1, z0), (x0, y1, z1), (x1, y1, z1), (x1, y1, z0)]),
            Side((0.0, -1.0, 0.0), -y0, [(x0, y0, z0), (x1, y0, z0), (x1, y0, z1), (x0, y0, z1)]),
            Side((0.0, 0.0, 1.0), z1, [(x0, y0, z1), (x1, y0, z1), (x1, y1, z1), (x0, y1, z1)]),
            Side((0.0, 0.0, -1.0), -z0, [(x0, y0, z0), (x0, y1, z0), (x1, y1, z0), (x1, y0, z0)]),
        ]
    )


def clip_polygon(corners: list[Vec], normal: Vec, offset: float) -> list[Vec]:
    """The part with `normal . point <= offset`, which is `corners` itself if that is all of it."""
    return _cut_polygon(corners, normal, offset, [])


def polygon_bounds(corners: list[Vec]) -> tuple[Vec, Vec]:
    low, high = (1e30, 1e30, 1e30), (-1e30, -1e30, -1e30)
    for corner in corners:
        low, high = lowest(low, corner), highest(high, corner)
    return low, high


def _plane(normal: Vec, offset: float) -> Plane:
    return (normal[0], normal[1], normal[2], offset)


def _is_axial(normal: Vec) -> bool:
    return max(abs(normal[0]), max(abs(normal[1]), abs(normal[2]))) > 1.0 - 1e-14


def _cut_polygon(corners: list[Vec], normal: Vec, offset: float, rim: list[Vec]) -> list[Vec]:
    """The inside part, or `corners` itself if whole. Corners on the plane are added to `rim`."""
    if not corners:
        return corners
    kept: list[Vec] = []
    whole = True
    before = corners[-1]
    height_before = dot(before, normal) - offset
    for corner in corners:
        height = dot(corner, normal) - offset
        if min(height, height_before) < -ON_PLANE and max(height, height_before) > ON_PLANE:
            crossing = lerp(before, corner, height_before / (height_before - height))
            kept.append(crossing)
            _add_once(rim, crossing)
        if height > ON_PLANE:
            whole = False
        else:
            kept.append(corner)
            if height >= -ON_PLANE:
                _add_once(rim, corner)
        before, height_before = corner, height
    return corners if whole else kept


def _add_once(points: list[Vec], point: Vec) -> None:
    for other in points:
        gap = sub(other, point)
        if dot(gap, gap) < ON_PLANE * ON_PLANE:
            return
    points.append(point)


def _wound(points: list[Vec], normal: Vec) -> list[Vec]:
    """The corners of a convex polygon in order. All others lie within half a turn of the first."""
    ordered: list[Vec] = points[:1]
    for point in points[1:]:
        spoke = sub(point, points[0])
        place = 1
        while (
            place < len(ordered) and dot(cross(sub(ordered[place], points[0]), spoke), normal) > 0.0
        ):
            place += 1
        ordered.insert(place, point)
    return ordered
