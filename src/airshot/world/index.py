"""The spatial index: a tree of boxes laid out flat, in which a miss skips a whole branch."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from airshot.core.vec import Vec, boxes_overlap, highest, lowest, sub
from airshot.world.convex import Convex
from airshot.world.packed import with_point

_BINS: Final = 12
_FAR: Final = 1e30


@final
class Index:
    """Node n has its box at `boxes[6n:6n+6]`, and a miss goes on at node `skips[n]`.

    `leaves[n]` is the index of the node's one shape, or -1 if its children follow it.
    """

    def __init__(self, shapes: list[Convex]) -> None:
        self.shapes: Final = vec[Convex](shapes)
        self.boxes = vec[float]()
        self.skips = vec[i64]()
        self.leaves = vec[i64]()
        self._groups: Final = [_Group() for _ in range(_BINS)]
        if shapes:
            self._grow(vec[i64](range(len(shapes))))

    def gather(self, low: Vec, high: Vec, mask: i64, found: list[Convex]) -> None:
        """Adds the shapes whose boxes overlap this one, always in the same order."""
        boxes, skips, leaves, shapes = self.boxes, self.skips, self.leaves, self.shapes
        node: i64 = 0
        while node < len(skips):
            at = node * 6
            node_low = (boxes[at], boxes[at + 1], boxes[at + 2])
            node_high = (boxes[at + 3], boxes[at + 4], boxes[at + 5])
            if not boxes_overlap(low, high, node_low, node_high):
                node = skips[node]
                continue
            leaf = leaves[node]
            if leaf >= 0 and shapes[leaf].mask & mask:
                found.append(shapes[leaf])
            node += 1

    def _grow(self, members: vec[i64]) -> None:
        low, high = (_FAR, _FAR, _FAR), (-_FAR, -_FAR, -_FAR)
        for member in members:
            shape = self.shapes[member]
            low, high = lowest(low, shape.low), highest(high, shape.high)
        node = len(self.skips)
        self.boxes = with_point(with_point(self.boxes, low), high)
        self.skips = append(self.skips, 0)
        self.leaves = append(self.leaves, members[0] if len(members) == 1 else -1)
        if len(members) > 1:
            first, second = self._split(members)
            self._grow(first)
            self._grow(second)
        self.skips[node] = len(self.skips)

    def _split(self, members: vec[i64]) -> tuple[vec[i64], vec[i64]]:
        """The two groups that a random ray is least likely to have to search."""
        if len(members) == 2:
            return members[:1], members[1:]
        best_cost = _FAR
        best_bins = vec[i64]()
        best_edge: i64 = 0
        for axis in range(3):
            bins = self._bins(members, axis)
            edge, cost = self._cheapest_edge(members, bins)
            if cost < best_cost:
                best_cost, best_bins, best_edge = cost, bins, edge
        if best_cost == _FAR:
            return members[: len(members) // 2], members[len(members) // 2 :]
        first, second = vec[i64](capacity=len(members)), vec[i64](capacity=len(members))
        for place in range(len(members)):
            if best_bins[place] < best_edge:
                first = append(first, members[place])
            else:
                second = append(second, members[place])
        return first, second

    def _bins(self, members: vec[i64], axis: i64) -> vec[i64]:
        middles = vec[float]([_middle(self.shapes[member], axis) for member in members])
        least, most = _FAR, -_FAR
        for middle in middles:
            least, most = min(least, middle), max(most, middle)
        per_metre = _BINS / (most - least + 1e-6)
        return vec[i64]([i64((middle - least) * per_metre) for middle in middles])

    def _cheapest_edge(self, members: vec[i64], bins: vec[i64]) -> tuple[i64, float]:
        groups = self._groups
        for group in groups:
            group.clear()
        for place in range(len(members)):
            shape = self.shapes[members[place]]
            groups[bins[place]].take(shape.low, shape.high, 1)
        above = _Group()
        costs_above = vec[float]([0.0] * _BINS)
        for edge in range(_BINS - 1, 0, -1):
            above.merge(groups[edge])
            costs_above[edge] = above.cost()
        below = _Group()
        best_edge: i64 = 0
        best_cost = _FAR
        for edge in range(1, _BINS):
            below.merge(groups[edge - 1])
            cost = below.cost() + costs_above[edge]
            if cost < best_cost:
                best_edge, best_cost = edge, cost
        return best_edge, best_cost


@final
class _Group:
    def __init__(self) -> None:
        self.low = (_FAR, _FAR, _FAR)
        self.high = (-_FAR, -_FAR, -_FAR)
        self.count: i64 = 0

    def clear(self) -> None:
        self.low, self.high, self.count = (_FAR, _FAR, _FAR), (-_FAR, -_FAR, -_FAR), 0

    def merge(self, other: "_Group") -> None:
        if other.count:
            self.take(other.low, other.high, other.count)

    def take(self, low: Vec, high: Vec, count: i64) -> None:
        self.low, self.high = lowest(self.low, low), highest(self.high, high)
        self.count += count

    def cost(self) -> float:
        if self.count == 0:
            return _FAR
        x, y, z = sub(self.high, self.low)
        return (x * y + y * z + z * x) * float(self.count)


def _middle(shape: Convex, axis: i64) -> float:
    if axis == 0:
        return (shape.low[0] + shape.high[0]) * 0.5
    if axis == 1:
        return (shape.low[1] + shape.high[1]) * 0.5
    return (shape.low[2] + shape.high[2]) * 0.5
