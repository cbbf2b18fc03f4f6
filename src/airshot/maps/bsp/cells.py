"""The leaves of a map's trees as convex cells, which the file holds only as chains of planes."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.errors import InputError
from airshot.core.vec import Vec, add, boxes_overlap, dot, scale, sub
from airshot.maps.bsp.lumps import SKY, SOLID, Bsp, Model, Node
from airshot.maps.quake import units
from airshot.world.polytope import Polytope, cuboid

# Metres around a model's box. An unsealed map is open this far, which is past its void.
_AROUND_WORLD: Final = 64.0
_AROUND_MODEL: Final = 1.0
# The work allowed, in sides of cells. Real maps take some 25 a node.
_WORK_PER_NODE: Final = 150
_LEAST_WORK: Final = 200_000


@final
class Cell:
    def __init__(self, shape: Polytope, contents: i64) -> None:
        self.shape: Final = shape
        self.contents: Final = contents
        low, high = shape.bounds()
        self.low: Final = low
        self.high: Final = high
        self.is_open: Final = _is_open(contents)


@final
class Placed:
    """A model where its entity puts it."""

    def __init__(self, model: Model, origin: Vec, opacity: float = 1.0) -> None:
        self.model: Final = model
        self.origin: Final = origin
        self.opacity: Final = opacity
        self.low: Final = add(model.low, origin)
        self.high: Final = add(model.high, origin)


@final
class Cutter:
    """Cuts one file's cells, and refuses the file once they have cost too much."""

    def __init__(self, bsp: Bsp) -> None:
        self._bsp: Final = bsp
        if _has_loop(bsp.nodes) or _has_loop(bsp.clip_nodes):
            bsp.damaged("its trees loop")
        nodes = len(bsp.nodes) + len(bsp.clip_nodes)
        self._work_left: i64 = _LEAST_WORK + _WORK_PER_NODE * nodes

    def spend(self, work: i64) -> None:
        self._work_left -= work
        if self._work_left < 0:
            cause = "is too intricate: its trees are damaged, or too many entities use them"
            raise InputError(cause, self._bsp.file)

    def leaves(self, placed: Placed) -> list[Cell]:
        """Hull 0: space as a point meets it."""
        space = _around(placed, _AROUND_MODEL)
        return self._descend(space, self._bsp.nodes, placed.model.root, placed.origin)

    def rooms(self, world: Placed, walls: list[Placed]) -> list[Cell]:
        """Hull 1: where a player's feet may be, outside the world's brushes and the walls'."""
        rooms = self._clip(_around(world, _AROUND_WORLD), world, True)
        for wall in walls:
            blocks = self._clip(_around(world, _AROUND_WORLD), wall, False)
            self.spend(len(rooms) * (1 + len(blocks)) // 100)
            outside: list[Cell] = []
            for room in rooms:
                if _meets_any(room, blocks):
                    outside += self._clip(room.shape, wall, True)
                else:
                    outside.append(room)
            rooms = outside
        return rooms

    def blocks(self, placed: Placed) -> list[Cell]:
        """Hull 1: where a player's feet may not be, for one entity's brushes."""
        return self._clip(_around(placed, _AROUND_WORLD), placed, False)

    def _clip(self, space: Polytope, placed: Placed, is_open: bool) -> list[Cell]:
        shift = sub(placed.origin, (0.0, units.ORIGIN_HEIGHT, 0.0))
        return self._descend(space, self._bsp.clip_nodes, placed.model.clip_root, shift, is_open)

    def _descend(
        self, space: Polytope, nodes: list[Node], root: i64, shift: Vec, is_open: bool | None = None
    ) -> list[Cell]:
        """The leaves that are open, or those that are not, or all."""
        cells: list[Cell] = []
        waiting: list[tuple[Polytope, int]] = [(space, root)]
        while waiting:
            shape, child = waiting.pop()
            sides = shape.side_count
            if child < 0:
                self.spend(sides * sides // 4)  # its bevels will cost this much
                if is_open is None or is_open == _is_open(child):
                    cells.append(Cell(shape, child))
                continue
            self.spend(1 + sides + sides * sides // 64)
            node = nodes[child]
            offset = node.offset + dot(node.normal, shift)
            front = shape.cut(scale(node.normal, -1.0), -offset)
            if front is not None:
                waiting.append((front, node.front))
            back = None if front is shape else shape.cut(node.normal, offset)
            if back is not None:
                waiting.append((back, node.back))
        return cells


def _is_open(contents: i64) -> bool:
    return contents != SOLID and contents != SKY


def _has_loop(nodes: list[Node]) -> bool:
    """Taking away the nodes without a parent, again and again, leaves only those of a loop."""
    parents = [0] * len(nodes)
    for node in nodes:
        for child in (node.front, node.back):
            if child >= 0:
                parents[child] += 1
    orphans = [at for at, count in enumerate(parents) if count == 0]
    while orphans:
        node = nodes[orphans.pop()]
        for child in (node.front, node.back):
            if child >= 0:
                parents[child] -= 1
                if parents[child] == 0:
                    orphans.append(child)
    return any(parents)


def _around(placed: Placed, margin: float) -> Polytope:
    reach = (margin, margin, margin)
    return cuboid(sub(placed.low, reach), add(placed.high, reach))


def _meets_any(cell: Cell, others: list[Cell]) -> bool:
    return any(boxes_overlap(cell.low, cell.high, other.low, other.high) for other in others)
