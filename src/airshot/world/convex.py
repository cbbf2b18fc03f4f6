"""The one collision shape: a box cut by planes."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.vec import Vec, add, sub

# A unit normal and a distance. Points with `normal . point <= distance` are inside.
Plane = tuple[float, float, float, float]


@final
class Convex:
    """Of the packed `planes`, the first `faces` are the slanted sides. The rest are bevels, which
    cut nothing off, but round off a swept box's path.

    `mask` says which queries meet it, and `tag` is its owner's index: a material or a volume.
    """

    def __init__(
        self, low: Vec, high: Vec, planes: vec[float], faces: i64, mask: i64, tag: i64
    ) -> None:
        self.low: Final = low
        self.high: Final = high
        self.planes: Final = planes
        self.faces_end: Final[i64] = 4 * faces
        self.mask: Final = mask
        self.tag: Final = tag
        self.piece: i64 = -1  # the number of the level's breakable piece that it is

    def thickness(self) -> float:
        """Of two solids that share a surface, the thinner is an inlay, and is what is touched."""
        x, y, z = sub(self.high, self.low)
        return min(x, min(y, z))

    def grown(self, margin: float, mask: i64, tag: i64) -> "Convex":
        planes, more = self.planes[:], (margin, margin, margin)
        for at in range(3, len(planes), 4):
            planes[at] += margin
        low, high = sub(self.low, more), add(self.high, more)
        return Convex(low, high, planes, self.faces_end // 4, mask, tag)


def box(low: Vec, high: Vec, mask: i64, tag: i64) -> Convex:
    return Convex(low, high, vec[float](), 0, mask, tag)
