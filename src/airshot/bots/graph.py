"""Where a body can stand and how it gets from place to place: one node for each floor of a cell."""

from math import floor
from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec, dot, raised, sub
from airshot.world.level import Zone

CELL: Final = 1.0
# The eight neighbouring cells as steps in x and z, by rising yaw from 0.
AROUND: Final = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]

# How a link is travelled.
WALK: Final = 0
DROP: Final = 1
JUMP: Final = 2
LADDER: Final = 3
TELEPORT: Final = 4

# Metres. Places in one cell that are nearer in height are the same floor.
_SAME_FLOOR: Final = 0.6
_ROW: Final = 1 << 20
_HALF_WAY: Final = 0.41421356  # the tangent of half the angle between two ways


@final
class Link:
    def __init__(self, kind: i64, to: "Node", heading: Vec, cost: float) -> None:
        self.kind: Final = kind
        self.to: Final = to
        self.heading: Final = heading  # the level direction in which to set off
        self.cost: Final = cost  # metres of running that it takes


@final
class Node:
    def __init__(self, number: i64, feet: Vec) -> None:
        self.number: Final = number
        self.feet: Final = feet
        self.links: Final[list[Link]] = []
        self.beside: Final[list[Node | None]] = [None] * 8  # a plain walk away, as in `AROUND`
        self.perilous = False  # one of the eight ways from here is death
        self.wary = False  # it or a neighbour is perilous
        self.open = False  # even floor all round, and not wary
        self.connected = False  # in the main part of the map, with a way there and a way back


@final
class Graph:
    def __init__(self) -> None:
        self.nodes: Final[list[Node]] = []
        self._cells: Final[dict[int, list[Node]]] = {}

    def add(self, feet: Vec) -> Node:
        node = Node(len(self.nodes), feet)
        self.nodes.append(node)
        self._cells.setdefault(_cell(feet), []).append(node)
        return node

    def at(self, feet: Vec) -> Node | None:
        """The node of this very cell and floor."""
        for node in self._cells.get(_cell(feet), _NO_NODES):
            if abs(node.feet[1] - feet[1]) < _SAME_FLOOR:
                return node
        return None

    def near(self, feet: Vec, below: float = 1.2) -> Node | None:
        """Also finds a node one cell to the side, or as far as `below` under a body in the air."""
        best = self.at(feet)
        if best is not None:
            return best
        least = 1e30
        for x in range(-1, 2):
            for z in range(-1, 2):
                for node in self._cells.get(_cell(feet) + x * _ROW + z, _NO_NODES):
                    gap = sub(node.feet, feet)
                    if -below < gap[1] < _SAME_FLOOR and dot(gap, gap) < least:
                        best, least = node, dot(gap, gap)
        return best

    def inside(self, zone: Zone) -> list[Node]:
        return [node for node in self.nodes if holds(zone, node.feet)]


_NO_NODES: Final[list[Node]] = []


def holds(zone: Zone, feet: Vec) -> bool:
    """Whether a body standing there is well within the zone."""
    x, y, z = raised(feet, 0.5)
    low, high = zone.low, zone.high
    return low[0] <= x <= high[0] and low[2] <= z <= high[2] and low[1] - 1.0 <= y <= high[1] + 0.4


def nearest_way(direction: Vec) -> i64:
    """The index in `AROUND` that is closest to a direction."""
    x, _, z = direction
    if abs(x) < abs(z) * _HALF_WAY:
        return 0 if z < 0.0 else 4
    if abs(z) < abs(x) * _HALF_WAY:
        return 2 if x < 0.0 else 6
    if x < 0.0:
        return 1 if z < 0.0 else 3
    return 7 if z < 0.0 else 5


def same_cell(one: Vec, other: Vec) -> bool:
    return _cell(one) == _cell(other)


def cell_middle(feet: Vec, way: i64) -> Vec:
    """The middle of the neighbouring cell, at the same height."""
    x, z = AROUND[way]
    return (
        (float(floor(feet[0] / CELL) + x) + 0.5) * CELL,
        feet[1],
        (float(floor(feet[2] / CELL) + z) + 0.5) * CELL,
    )


def _cell(feet: Vec) -> int:
    return floor(feet[0] / CELL) * _ROW + floor(feet[2] / CELL)
