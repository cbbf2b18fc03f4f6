"""What follows for each node from those around it: danger, room, and a way back."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import TELEPORT, WALK, Graph, Node

# Metres by which a floor may bend over three cells and still be even.
_UNEVEN: Final = 0.55
_SKID: Final = 3  # cells of slick floor that it takes to stop
_MOST_ROOM: Final = 8


def mark(graph: Graph, starts: list[Node], is_snug: bool) -> None:
    """`is_snug` says that a hull fills a cell, and so catches on the corner of a wall."""
    for node in graph.nodes:
        for link in node.links:
            if link.kind == TELEPORT or link.to.ground.health < 0.0 <= node.ground.health:
                node.perilous = True
    for node in graph.nodes:
        node.wary = node.perilous or any(other.perilous for other in _around(node))
    slick = [node for node in graph.nodes if node.ground.is_slick]
    for _ in range(_SKID):
        for node in [node for node in slick if any(other.wary for other in _around(node))]:
            node.wary = True
    for node in graph.nodes:
        beside = _around(node)
        node.open = len(beside) == 8 and not node.wary and _is_even(node, beside)
        for other in [node, *beside] if node.open else []:
            is_lasting = other.ground.piece < 0 and not other.is_fleeting
            node.open = node.open and is_lasting and not other.ground.is_shunned
        for way in range(i64(8)):
            node.rooms |= _room(node, way) << (4 * way)
    for node in graph.nodes:
        node.roomy = node.open and all(
            other.open or not (is_snug or _is_at_brink(other)) for other in _around(node)
        )
    for number in Reach(graph, starts).joined() if starts else set():
        graph.nodes[number].connected = True


def _around(node: Node) -> list[Node]:
    return [other for other in node.beside if other is not None]


def _is_at_brink(node: Node) -> bool:
    return node.perilous or any(link.kind != WALK for link in node.links)


def _room(node: Node, way: i64) -> i64:
    cells: i64 = 0
    onward = node.beside[way]
    while cells < _MOST_ROOM and onward is not None and onward.is_safe():
        cells, onward = cells + 1, onward.beside[way]
    return cells


def _is_even(node: Node, beside: list[Node]) -> bool:
    """Flat, or one steady slope. At the side of a stair, a corner cannot be cut."""
    for way in range(4):
        if abs(beside[way].feet[1] + beside[way + 4].feet[1] - 2.0 * node.feet[1]) > _UNEVEN:
            return False
    return True


@final
class Reach:
    """The nodes that the heart of a map has a way to, and those that have a way to it."""

    def __init__(self, graph: Graph, starts: list[Node]) -> None:
        self._onward: Final = [[int(link.to.number) for link in node.links] for node in graph.nodes]
        self._backward: Final[list[list[int]]] = [[] for _ in graph.nodes]
        for number, ends in enumerate(self._onward):
            for end in ends:
                self._backward[end].append(number)
        heart = self._heart_among(starts)
        self._reached: Final = _spread(self._onward, heart, set())
        self._returning: Final = _spread(self._backward, heart, set())

    def _heart_among(self, starts: list[Node]) -> int:
        """The start in the largest part of the map in which every trip has a way back."""
        heart, most = starts[0], 0
        covered: set[int] = set()
        for start in starts:
            if start.number not in covered:
                part = _spread(self._onward, start.number, set())
                if len(part) > most:
                    part &= _spread(self._backward, start.number, set())
                    covered |= part
                    if len(part) > most:
                        heart, most = start, len(part)
        return heart.number

    def joined(self) -> set[int]:
        return self._reached & self._returning

    def is_joined(self, node: Node) -> bool:
        return node.number in self._reached and node.number in self._returning

    def gains(self, start: Node, end: Node) -> bool:
        """Whether a link between them would add to either."""
        if start.number not in self._reached:
            return False
        is_a_way_back = end.number in self._returning and start.number not in self._returning
        return is_a_way_back or end.number not in self._reached

    def join(self, start: Node, end: Node) -> None:
        self._onward[start.number].append(end.number)
        self._backward[end.number].append(start.number)
        if start.number in self._reached:
            _spread(self._onward, end.number, self._reached)
        if end.number in self._returning:
            _spread(self._backward, start.number, self._returning)


def _spread(ends: list[list[int]], start: int, reached: set[int]) -> set[int]:
    reached.add(start)
    waiting = [start]
    while waiting:
        for end in ends[waiting.pop()]:
            if end not in reached:
                reached.add(end)
                waiting.append(end)
    return reached
