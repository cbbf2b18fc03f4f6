"""What follows for each node from those around it: danger, room, and a way back."""

from typing import Final

from mypy_extensions import i64

from airshot.bots.graph import TELEPORT, Graph, Node

# Metres by which a floor may bend over three cells and still be even.
_UNEVEN: Final = 0.55
_SKID: Final = 3  # cells of slick floor that it takes to stop
_MOST_ROOM: Final = 8


def mark(graph: Graph, starts: list[Node]) -> None:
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
            node.open = node.open and not other.ground.is_shunned and other.ground.piece < 0
        for way in range(i64(8)):
            node.rooms |= _room(node, way) << (4 * way)
    _mark_connected(graph, starts)


def _around(node: Node) -> list[Node]:
    return [other for other in node.beside if other is not None]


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


def _mark_connected(graph: Graph, starts: list[Node]) -> None:
    """Marks the largest part of the map, around some spawn, in which every trip has a way back."""
    onward = [[link.to.number for link in node.links] for node in graph.nodes]
    backward: list[list[int]] = [[] for _ in graph.nodes]
    for number, ends in enumerate(onward):
        for end in ends:
            backward[end].append(number)
    largest: set[int] = set()
    covered: set[int] = set()
    for start in starts:
        if start.number not in covered:
            part = _reach(onward, start.number) & _reach(backward, start.number)
            covered |= part
            largest = part if len(part) > len(largest) else largest
    for number in largest:
        graph.nodes[number].connected = True


def _reach(ends: list[list[int]], start: int) -> set[int]:
    reached, waiting = {start}, [start]
    while waiting:
        for end in ends[waiting.pop()]:
            if end not in reached:
                reached.add(end)
                waiting.append(end)
    return reached
