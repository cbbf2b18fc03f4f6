"""Water, slime and lava: the liquids deep enough to swim in.

A map's reader adds `Volume(WATER)` to the level's volumes, and each convex of that liquid to its
triggers, with `WATER` as the mask and the volume's place as the tag. Likewise for the other two.
"""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, dot, sub
from airshot.world.convex import Convex
from airshot.world.index import Index

WATER: Final = 1 << 12
SLIME: Final = 1 << 13
LAVA: Final = 1 << 14
POOLS: Final = WATER | SLIME | LAVA
POOL_KINDS: Final = {"water": WATER, "slime": SLIME, "lava": LAVA}

# How deep a body is in one.
DRY: Final = 0
FEET: Final = 1
WAIST: Final = 2
EYES: Final = 3

# Metres. A point on the seam between two pieces of one pool is in it.
_SEAM: Final = 1e-6


def kinds_at(index: Index, point: Vec, mask: i64) -> i64:
    """Of `mask`, the bits that the shapes round a point have."""
    found: list[Convex] = []
    index.gather(sub(point, (_SEAM, _SEAM, _SEAM)), add(point, (_SEAM, _SEAM, _SEAM)), mask, found)
    kinds: i64 = 0
    for shape in found:
        if _is_behind_its_sides(shape, point):
            kinds |= shape.mask & mask
    return kinds


def liquid_at(triggers: Index, point: Vec) -> i64:
    """`WATER`, `SLIME`, `LAVA` or 0. Where they overlap, the worst."""
    kinds = kinds_at(triggers, point, POOLS)
    return LAVA if kinds & LAVA else SLIME if kinds & SLIME else kinds


def _is_behind_its_sides(shape: Convex, point: Vec) -> bool:
    planes = shape.planes
    for at in range(0, shape.faces_end, 4):
        if dot((planes[at], planes[at + 1], planes[at + 2]), point) > planes[at + 3] + _SEAM:
            return False
    return True
