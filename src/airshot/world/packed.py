"""Points and planes in flat arrays: three numbers a point, and four a plane."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from airshot.core.vec import Vec

# Metres. A corner this near a plane lies on it, so that float noise cuts off no slivers.
ON_PLANE: Final = 1e-5


def point_at(points: vec[float], number: i64) -> Vec:
    return (points[3 * number], points[3 * number + 1], points[3 * number + 2])


def normal_at(planes: vec[float], number: i64) -> Vec:
    return (planes[4 * number], planes[4 * number + 1], planes[4 * number + 2])


def with_point(numbers: vec[float], point: Vec) -> vec[float]:
    return append(append(append(numbers, point[0]), point[1]), point[2])


def with_plane(planes: vec[float], normal: Vec, offset: float) -> vec[float]:
    return append(with_point(planes, normal), offset)


def is_axial(normal: Vec) -> bool:
    return max(abs(normal[0]), max(abs(normal[1]), abs(normal[2]))) > 1.0 - 1e-14
