"""Where a body can stand and how it gets from place to place: one node for each floor of a cell."""

from math import floor
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.ground import Ground
from airshot.core.vec import Vec, distance, dot, flat_length, lerp, raised, sub
from airshot.game.machines.machine import Machine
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
SWIM: Final = 5
CLIMB_OUT: Final = 6  # of a pool
LEAP: Final = 7  # a jump that is aimed, after a run-up
LAUNCH: Final = 8  # by a push
RIDE: Final = 9  # on a machine

# Metres. Places in one cell that are nearer in height are the same floor.
_SAME_FLOOR: Final = 0.6
_ROW: Final = 1 << 20
_TABLE_SIDE: Final = 256  # cells that far apart share a place in the table
_REFUGE_WITHIN: Final = 8  # cells
_CONNECTED_WITHIN: Final = 10
_MUCH_SLOWER: Final = 0.7
_HALF_WAY: Final = 0.41421356  # the tangent of half the angle between two ways
_NO_WALLS: Final[list[int]] = []


@final
class Switch:
    """A machine that a player can set off, and where to do that from."""

    def __init__(self, cause: Machine, stand: "Node") -> None:
        self.cause: Final = cause
        self.stand: Final = stand


@final
class Need:
    """A link is open only while this machine is at this stop."""

    def __init__(self, machine: Machine, stop: i64, bears: bool, switches: list[Switch]) -> None:
        self.machine: Final = machine
        self.stop: Final = stop
        self.bears: Final = bears  # so it is no good pressing on until it is there
        self.switches: Final = switches


@final
class Link:
    def __init__(self, kind: i64, to: "Node", heading: Vec, cost: float) -> None:
        self.kind: Final = kind
        self.to: Final = to
        self.heading: Final = heading  # the level direction in which to set off
        self.cost = cost  # in metres of running
        self.walls = _NO_WALLS  # the pieces to break first
        self.need: Need | None = None
        self.run = 0.0  # metres before a leap's take-off


@final
class Node:
    def __init__(self, number: i64, feet: Vec, ground: Ground) -> None:
        self.number: Final = number
        self.feet: Final = feet
        self.ground: Final = ground
        self.cell: Final = _cell(feet)
        self.next: Node | None = None  # in its place in the table
        self.links: Final[list[Link]] = []
        self.beside: Final[list[Node | None]] = [None] * 8  # a plain walk away, as in `AROUND`
        self.perilous = False  # one of the eight ways from here is death, harm or a teleporter
        self.wary = False  # near enough to that to slip into it
        self.open = False  # even, lasting floor all round, and not wary
        self.roomy = False  # open, and with nothing near that makes it a risk to cut a corner
        self.is_fleeting = False  # a machine may take its floor, or come down on it
        self.rooms: i64 = 0  # four bits for each way: how many safe cells lie in a row
        self.connected = False  # in the main part of the map, with a way there and a way back

    def room(self, way: i64) -> i64:
        return self.rooms >> (4 * way) & 15

    def is_safe(self) -> bool:
        """To dodge onto, without a second look."""
        ground = self.ground
        is_slippery = self.wary and ground.is_slick
        return not (self.perilous or self.is_fleeting or ground.is_shunned or is_slippery)


@final
class Graph:
    def __init__(self) -> None:
        self.nodes: Final[list[Node]] = []
        self.has_walls = False  # on some link
        self.has_frail_floors = False
        self.has_machines = False
        self._table: Final[list[Node | None]] = [None] * (_TABLE_SIDE * _TABLE_SIDE)

    def add(self, feet: Vec, ground: Ground) -> Node:
        node = Node(len(self.nodes), feet, ground)
        self.nodes.append(node)
        self.has_frail_floors = self.has_frail_floors or ground.piece >= 0
        place = _place(node.cell)
        node.next, self._table[place] = self._table[place], node
        return node

    def at(self, feet: Vec) -> Node | None:
        """The node of this very cell and floor."""
        return self._highest(_cell(feet), feet[1] - _SAME_FLOOR, feet[1] + _SAME_FLOOR)

    def under(self, feet: Vec) -> Node | None:
        """That, or the one that a body would fall onto."""
        return self._highest(_cell(feet), -1e30, feet[1] + _SAME_FLOOR)

    def afloat(self, feet: Vec) -> Node | None:
        """For a swimmer: the nearest in height of this cell's nodes in a pool."""
        cell = _cell(feet)
        best: Node | None = None
        least = 1e30
        node = self._table[_place(cell)]
        while node is not None:
            if node.cell == cell and node.ground.depth and abs(node.feet[1] - feet[1]) < least:
                best, least = node, abs(node.feet[1] - feet[1])
            node = node.next
        return best

    def near(self, feet: Vec, below: float = 1.2) -> Node | None:
        """Also finds a node one cell to the side, or as far as `below` under a body in the air."""
        best = self.at(feet)
        if best is not None:
            return best
        least, cell = 1e30, _cell(feet)
        for x in range(i64(-1), i64(2)):
            for z in range(i64(-1), i64(2)):
                node = self._highest(cell + x * _ROW + z, feet[1] - below, feet[1] + _SAME_FLOOR)
                if node is not None:
                    gap = sub(node.feet, feet)
                    if dot(gap, gap) < least:
                        best, least = node, dot(gap, gap)
        return best

    def refuge(self, feet: Vec) -> Node | None:
        """The nearest safe floor that is not far above."""
        cell = _cell(feet)
        best: Node | None = None
        least = 1e30
        for ring in range(i64(_REFUGE_WITHIN + 1)):
            for x in range(-ring, ring + 1):
                z = -ring
                while z <= ring:
                    node = self._highest(cell + x * _ROW + z, -1e30, feet[1] + 1.5)
                    if node is not None and not node.ground.is_shunned:
                        gap = flat_length(sub(node.feet, feet)) + (1.5 if node.perilous else 0.0)
                        if gap < least:
                            best, least = node, gap
                    z += 1 if x == ring or x == -ring else 2 * ring
            if least <= float(ring) + 1.0:
                break
        return best

    def nearest_connected(self, feet: Vec) -> Node | None:
        """On any floor, a few cells round."""
        cell = _cell(feet)
        best: Node | None = None
        least = 1e30
        for ring in range(i64(_CONNECTED_WITHIN + 1)):
            for x in range(-ring, ring + 1):
                z = -ring
                while z <= ring:
                    node = self._table[_place(cell + x * _ROW + z)]
                    while node is not None:
                        is_fit = node.connected and not node.ground.is_shunned
                        if is_fit and distance(node.feet, feet) < least:
                            best, least = node, distance(node.feet, feet)
                        node = node.next
                    z += 1 if x == ring or x == -ring else 2 * ring
            if least <= float(ring) + 0.5:
                break
        return best

    def around(self, feet: Vec, cells: i64) -> list[Node]:
        """On every floor of a square."""
        found: list[Node] = []
        for x in range(-cells, cells + 1):
            for z in range(-cells, cells + 1):
                cell = _cell(feet) + x * _ROW + z
                node = self._table[_place(cell)]
                while node is not None:
                    if node.cell == cell:
                        found.append(node)
                    node = node.next
        return found

    def inside(self, zone: Zone) -> list[Node]:
        return [node for node in self.nodes if holds(zone, node.feet)]

    def _highest(self, cell: i64, above: float, below: float) -> Node | None:
        best: Node | None = None
        node = self._table[_place(cell)]
        while node is not None:
            if node.cell == cell and above < node.feet[1] < below:
                best, above = node, node.feet[1]
            node = node.next
        return best


def runs_straight(start: Node, end: Node, is_for_leaps: bool) -> bool:
    """Whether safe floor joins them in a straight line. For leaps, it is open and level too."""
    gap = sub(end.feet, start.feet)
    cells = i64(max(abs(gap[0]), abs(gap[2])) / CELL + 0.5)
    node = start
    for step in range(cells):
        point = lerp(start.feet, end.feet, float(step + 1) / float(cells))
        onward = node.beside[nearest_way(sub(point, node.feet))]
        if onward is None or onward.wary or onward.ground.is_shunned or onward.ground.piece >= 0:
            return False
        if onward.is_fleeting or onward.ground.pace < start.ground.pace * _MUCH_SLOWER:
            return False
        node = onward
        is_level = abs(node.feet[1] - start.feet[1]) < _SAME_FLOOR
        if is_for_leaps and not (node.open and is_level and node.ground.is_firm):
            return False
    return abs(node.feet[1] - end.feet[1]) < _SAME_FLOOR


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


def _cell(feet: Vec) -> i64:
    return i64(floor(feet[0] / CELL)) * _ROW + i64(floor(feet[2] / CELL)) + _ROW // 2


def _place(cell: i64) -> i64:
    return (cell // _ROW & _TABLE_SIDE - 1) * _TABLE_SIDE + (cell & _TABLE_SIDE - 1)
