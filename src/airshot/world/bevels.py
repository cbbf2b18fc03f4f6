"""A solid's bevels: its outline as seen along an axis. Without them a box would catch on air."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.vec import Vec, cross, dot, length, scale, sub
from airshot.world.packed import ON_PLANE, is_axial, normal_at, point_at, with_plane

# Normals whose dot product is above this point the same way.
_SAME_WAY: Final = 1.0 - 1e-10


def with_outline(planes: vec[float], points: vec[float], axis: Vec, across: Vec) -> vec[float]:
    one, other = _farthest(points, across), _farthest(points, scale(across, -1.0))
    return _with_arc(_with_arc(planes, points, axis, one, other), points, axis, other, one)


def _with_arc(
    planes: vec[float], points: vec[float], axis: Vec, start: Vec, end: Vec
) -> vec[float]:
    """Adds the outline between two of its corners, but for planes that a box or `planes` have."""
    outward = cross(sub(end, start), axis)
    span = length(outward)
    if span < ON_PLANE:
        return planes
    normal = scale(outward, 1.0 / span)
    apex = _farthest(points, normal)
    if dot(sub(apex, start), normal) > ON_PLANE:
        return _with_arc(_with_arc(planes, points, axis, start, apex), points, axis, apex, end)
    if is_axial(normal):
        return planes
    for known in range(len(planes) // 4):
        if dot(normal_at(planes, known), normal) >= _SAME_WAY:
            return planes
    return with_plane(planes, normal, dot(apex, normal))


def _farthest(points: vec[float], direction: Vec) -> Vec:
    best: i64 = 0
    most = -1e30
    for number in range(len(points) // 3):
        reach = dot(point_at(points, number), direction)
        if reach > most:
            best, most = number, reach
    return point_at(points, best)
