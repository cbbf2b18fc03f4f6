"""The two boxes that a body can be hit in: a full-width trunk, and a narrow head on top."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, distance, highest, lowest, raised, sub
from airshot.game.body import Body
from airshot.world.hull import Hull
from airshot.world.ray import MISS, enters_box

NECK_SHARE: Final = 0.8
HEAD_WIDTH_SHARE: Final = 0.45


def is_target(body: Body, shooter: Body, seen: i64) -> bool:
    """A life that began after the moment in view was not there to be aimed at."""
    return body.alive and body is not shooter and body.born <= seen and can_touch(body, shooter)


def can_touch(one: Body, other: Body) -> bool:
    """Also what the other has fired."""
    return one is other or not (one.ghost or other.ghost)


def strike(hull: Hull, feet: Vec, start: Vec, inverse: Vec, wider: float) -> tuple[float, bool]:
    """The share of a path at which it meets a body, or `MISS`, and whether it meets the head."""
    more = (wider, 0.0, wider)
    if enters_box(start, inverse, sub(hull.low(feet), more), add(hull.high(feet), more)) == MISS:
        return MISS, False
    trunk_low, trunk_high = _trunk(hull, feet)
    head_low, head_high = _head(hull, feet)
    trunk = enters_box(start, inverse, sub(trunk_low, more), add(trunk_high, more))
    head = enters_box(start, inverse, sub(head_low, more), add(head_high, more))
    return min(trunk, head), head < trunk


def strike_hull(hull: Hull, feet: Vec, start: Vec, inverse: Vec, wider: float) -> float:
    """The same, for a weapon that knows no head."""
    more = (wider, 0.0, wider)
    return enters_box(start, inverse, sub(hull.low(feet), more), add(hull.high(feet), more))


def nearest_point(hull: Hull, feet: Vec, point: Vec) -> Vec:
    trunk_low, trunk_high = _trunk(hull, feet)
    head_low, head_high = _head(hull, feet)
    on_trunk = highest(trunk_low, lowest(point, trunk_high))
    on_head = highest(head_low, lowest(point, head_high))
    return on_head if distance(on_head, point) < distance(on_trunk, point) else on_trunk


def _trunk(hull: Hull, feet: Vec) -> tuple[Vec, Vec]:
    return hull.low(feet), raised(hull.high(feet), hull.height * (NECK_SHARE - 1.0))


def _head(hull: Hull, feet: Vec) -> tuple[Vec, Vec]:
    half = hull.half_width * HEAD_WIDTH_SHARE
    x, y, z = feet
    return (x - half, y + hull.height * NECK_SHARE, z - half), (x + half, y + hull.height, z + half)
