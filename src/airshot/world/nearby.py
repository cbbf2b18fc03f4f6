"""The few planes that matter inside one small region.

A body moves a centimetre a step, so its sweeps are answered from here and not from the index.
Each shape is grown by the body's box, which turns the body into a point at its feet, and the
planes that do not cross the region are dropped: a floor is left with one.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, boxes_overlap, dot, lerp, scale, sub
from airshot.world.convex import Convex
from airshot.world.index import Index
from airshot.world.material import SPECIAL
from airshot.world.wreckage import Wreckage

# Metres. Shapes and planes this close to the region are kept, so that no answer depends on
# where the region happens to end.
_MARGIN: Final = 0.01


@final
class Nearby:
    """Shape n has the planes from `ends[n - 1]` to `ends[n]`, four numbers each."""

    def __init__(self, wreckage: Wreckage) -> None:
        self.count: i64 = 0
        self.has_special = False
        self.has_pieces = False
        self.shapes: Final[list[Convex]] = []
        self.planes = vec[float]()
        self.ends = vec[i64]()
        self.guards = vec[i64]()  # for each shape, the plane that is worth trying first
        self._used: i64 = 0
        self._middle = ZERO
        self._reach = ZERO
        self._found: list[Convex] = []
        self._wreckage: Final = wreckage
        self._pieces: Final[list[Convex]] = []
        self._remains: Final[list[list[Convex] | None]] = []  # of each, when they were collected

    def is_outdated(self) -> bool:
        """Whether a piece here has broken or come back."""
        for place in range(len(self._pieces)):
            if self._wreckage.remains(self._pieces[place].piece) is not self._remains[place]:
                return True
        return False

    def collect(self, index: Index, mask: i64, low: Vec, high: Vec, down: Vec, up: Vec) -> None:
        """Takes the shapes that, grown by `down` and `up`, reach into `low` to `high`."""
        margin = (_MARGIN, _MARGIN, _MARGIN)
        low, high = sub(low, margin), add(high, margin)
        self._middle = lerp(low, high, 0.5)
        self._reach = sub(high, self._middle)
        self.count = self._used = 0
        self._found.clear()
        self.shapes.clear()
        self.has_special = False
        index.gather(sub(low, up), add(high, down), mask, self._found)
        if self._wreckage.is_possible:
            self._take_out_broken(sub(low, up), add(high, down))
        for shape in self._found:
            first = self._used
            if self._take(shape, down, up):
                if self._used == first:  # it holds the whole region, but still needs a plane
                    self._store((0.0, 1.0, 0.0), shape.high[1] + up[1])
                if self.count == len(self.ends):
                    self.ends, self.guards = append(self.ends, 0), append(self.guards, 0)
                self.ends[self.count] = self._used
                self.shapes.append(shape)
                self.has_special = self.has_special or shape.mask & SPECIAL != 0
                self.guards[self.count] = first
                self.count += 1
            else:
                self._used = first

    def hold_box(self, low: Vec, high: Vec) -> None:
        """Takes all six planes of one box, which has been grown already."""
        self._used = 0
        self._store((0.0, 1.0, 0.0), high[1])
        self._store((1.0, 0.0, 0.0), high[0])
        self._store((-1.0, 0.0, 0.0), -low[0])
        self._store((0.0, 0.0, 1.0), high[2])
        self._store((0.0, 0.0, -1.0), -low[2])
        self._store((0.0, -1.0, 0.0), -low[1])
        if self.count == 0:
            self.ends, self.guards = append(self.ends, self._used), append(self.guards, 0)
            self.count = 1

    def _take_out_broken(self, low: Vec, high: Vec) -> None:
        self._pieces.clear()
        self._remains.clear()
        standing: list[Convex] = []
        for shape in self._found:
            remains: list[Convex] | None = None
            if shape.piece >= 0:
                remains = self._wreckage.remains(shape.piece)
                self._pieces.append(shape)
                self._remains.append(remains)
            if remains is None:
                standing.append(shape)
            else:
                standing += [one for one in remains if boxes_overlap(low, high, one.low, one.high)]
        self._found, self.has_pieces = standing, len(self._pieces) > 0

    def _take(self, shape: Convex, down: Vec, up: Vec) -> bool:
        shift, spread = scale(sub(up, down), 0.5), scale(add(up, down), 0.5)
        planes = shape.planes
        for at in range(0, len(planes), 4):
            normal = (planes[at], planes[at + 1], planes[at + 2])
            offset = planes[at + 3] + dot(normal, shift) + _support(normal, spread)
            if not self._keep(normal, offset):
                return False
        low, high = sub(shape.low, down), add(shape.high, up)
        return (
            self._keep((0.0, 1.0, 0.0), high[1])
            and self._keep((1.0, 0.0, 0.0), high[0])
            and self._keep((-1.0, 0.0, 0.0), -low[0])
            and self._keep((0.0, 0.0, 1.0), high[2])
            and self._keep((0.0, 0.0, -1.0), -low[2])
            and self._keep((0.0, -1.0, 0.0), -low[1])
        )

    def _keep(self, normal: Vec, offset: float) -> bool:
        """Stores a plane that crosses the region. False if the whole region is outside it."""
        height = dot(normal, self._middle) - offset
        reach = _support(normal, self._reach)
        if height > reach:
            return False
        if height > -reach:
            self._store(normal, offset)
        return True

    def _store(self, normal: Vec, offset: float) -> None:
        at = self._used
        while len(self.planes) < at + 4:
            self.planes = append(self.planes, 0.0)
        planes = self.planes
        planes[at], planes[at + 1], planes[at + 2] = normal
        planes[at + 3] = offset
        self._used = at + 4


def _support(normal: Vec, half_size: Vec) -> float:
    return dot((abs(normal[0]), abs(normal[1]), abs(normal[2])), half_size)
