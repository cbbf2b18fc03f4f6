"""Convex solids with their corners, as map readers cut them. Used at load, never in a tick."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from airshot.core.vec import Vec, dot, highest, lerp, lowest
from airshot.world.bevels import with_outline
from airshot.world.convex import Convex
from airshot.world.knife import Knife
from airshot.world.packed import ON_PLANE as ON_PLANE
from airshot.world.packed import is_axial, normal_at, point_at, with_plane, with_point

_X: Final[Vec] = (1.0, 0.0, 0.0)
_Y: Final[Vec] = (0.0, 1.0, 0.0)
_Z: Final[Vec] = (0.0, 0.0, 1.0)
# A box's corner n is high in x if n has bit 1, in y if bit 2, and in z if bit 4.
_BOX_LOOPS: Final = vec[i64](
    [1, 3, 7, 5, 0, 4, 6, 2, 2, 6, 7, 3, 0, 1, 5, 4, 4, 5, 7, 6, 0, 2, 3, 1]
)
_BOX_STARTS: Final = vec[i64]([0, 4, 8, 12, 16, 20, 24])


@final
class Side:
    """One face: its plane, and its corners counter-clockwise as seen from outside."""

    def __init__(self, normal: Vec, offset: float, corners: list[Vec]) -> None:
        self.normal: Final = normal
        self.offset: Final = offset
        self.corners: Final = corners


@final
class Polytope:
    """Packed into flat arrays, since one map may need 360,000 cuts.

    Side n has the corners whose numbers are in `loops`, from `starts[n]` to `starts[n + 1]`.
    """

    def __init__(
        self, points: vec[float], planes: vec[float], loops: vec[i64], starts: vec[i64]
    ) -> None:
        self.side_count: Final[i64] = len(starts) - 1
        self._points: Final = points
        self._planes: Final = planes
        self._loops: Final = loops
        self._starts: Final = starts
        self._sides: list[Side] | None = None

    @property
    def sides(self) -> list[Side]:
        if self._sides is None:
            points, planes, loops, starts = self._points, self._planes, self._loops, self._starts
            corners = [point_at(points, number) for number in range(len(points) // 3)]
            self._sides = [
                Side(
                    normal_at(planes, side),
                    planes[4 * side + 3],
                    [corners[loops[at]] for at in range(starts[side], starts[side + 1])],
                )
                for side in range(self.side_count)
            ]
        return self._sides

    def cut(self, normal: Vec, offset: float) -> "Polytope | None":
        """The part with `normal . point <= offset`, or None if there is none. `normal` is unit."""
        nearest, farthest = self.extent(normal)
        if farthest <= offset + ON_PLANE:
            return self
        if nearest >= offset - ON_PLANE:
            return None
        old_planes, old_loops, old_starts = self._planes, self._loops, self._starts
        knife = Knife(self._points, normal, offset)
        planes = vec[float](capacity=len(old_planes) + 4)
        loops = vec[i64](capacity=len(old_loops) + 4 * self.side_count)
        starts = append(vec[i64](capacity=len(old_starts) + 1), 0)
        for side in range(self.side_count):
            loops = knife.trim(old_loops, old_starts[side], old_starts[side + 1], loops)
            if len(loops) > starts[len(starts) - 1]:
                planes = with_plane(planes, normal_at(old_planes, side), old_planes[4 * side + 3])
                starts = append(starts, len(loops))
        for corner in knife.wound_rim(normal):
            loops = append(loops, corner)
        if len(loops) == 0:
            return None
        planes, starts = with_plane(planes, normal, offset), append(starts, len(loops))
        return Polytope(knife.points, planes, loops, starts)

    def extent(self, direction: Vec) -> tuple[float, float]:
        """The least and the most of `direction . corner`."""
        points = self._points
        least, most = 1e30, -1e30
        for number in range(len(points) // 3):
            reach = dot(point_at(points, number), direction)
            least, most = min(least, reach), max(most, reach)
        return least, most

    def has_slant_before(self, other: "Polytope", gap: float) -> bool:
        """Whether all of `other` is more than `gap` beyond one of its slanted sides."""
        planes = self._planes
        for side in range(self.side_count):
            normal = normal_at(planes, side)
            if not is_axial(normal) and other.extent(normal)[0] > planes[4 * side + 3] + gap:
                return True
        return False

    def bounds(self) -> tuple[Vec, Vec]:
        points = self._points
        low, high = (1e30, 1e30, 1e30), (-1e30, -1e30, -1e30)
        for number in range(len(points) // 3):
            corner = point_at(points, number)
            low, high = lowest(low, corner), highest(high, corner)
        return low, high

    def to_convex(self, mask: i64, tag: i64) -> Convex:
        own, points = self._planes, self._points
        planes = vec[float](capacity=4 * len(own))
        for side in range(self.side_count):
            if not is_axial(normal_at(own, side)):
                planes = with_plane(planes, normal_at(own, side), own[4 * side + 3])
        faces = len(planes) // 4
        if faces:
            planes = with_outline(planes, points, _X, _Y)
            planes = with_outline(planes, points, _Y, _Z)
            planes = with_outline(planes, points, _Z, _X)
        low, high = self.bounds()
        return Convex(low, high, planes[:], faces, mask, tag)


def cuboid(low: Vec, high: Vec) -> Polytope:
    points, planes = vec[float](capacity=24), vec[float](capacity=24)
    for n in range(i64(8)):
        x, y, z = (
            (high if n & 1 else low)[0],
            (high if n & 2 else low)[1],
            (high if n & 4 else low)[2],
        )
        points = with_point(points, (x, y, z))
    planes = with_plane(with_plane(planes, _X, high[0]), (-1.0, 0.0, 0.0), -low[0])
    planes = with_plane(with_plane(planes, _Y, high[1]), (0.0, -1.0, 0.0), -low[1])
    planes = with_plane(with_plane(planes, _Z, high[2]), (0.0, 0.0, -1.0), -low[2])
    return Polytope(points, planes, _BOX_LOOPS, _BOX_STARTS)


def clip_polygon(corners: list[Vec], normal: Vec, offset: float) -> list[Vec]:
    """The part with `normal . point <= offset`, which is `corners` itself if that is all of it."""
    if not corners:
        return corners
    kept: list[Vec] = []
    whole = True
    before = corners[-1]
    height_before = dot(before, normal) - offset
    for corner in corners:
        height = dot(corner, normal) - offset
        if min(height, height_before) < -ON_PLANE and max(height, height_before) > ON_PLANE:
            kept.append(lerp(before, corner, height_before / (height_before - height)))
        if height > ON_PLANE:
            whole = False
        else:
            kept.append(corner)
        before, height_before = corner, height
    return corners if whole else kept


def polygon_bounds(corners: list[Vec]) -> tuple[Vec, Vec]:
    low, high = (1e30, 1e30, 1e30), (-1e30, -1e30, -1e30)
    for corner in corners:
        low, high = lowest(low, corner), highest(high, corner)
    return low, high
