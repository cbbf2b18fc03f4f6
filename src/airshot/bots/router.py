"""Shortest routes over the graph."""

from itertools import accumulate
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from airshot.bots.graph import Graph, Link, Node

_FAR: Final = 1e9
_LANDMARKS: Final = 8
# Trusting the estimate a little too much finds a route that is as good in a fraction of the time.
_GREED: Final = 1.3
# Metres of running that a bot will spend to keep off a wall, away from death, and off a link on
# which one of them has got stuck.
_WALL_COST: Final = 1.5
_PERIL_COST: Final = 4.0
_FAILURE_COST: Final = 10.0


@final
class Router:
    """A* whose estimate comes from exact distances out of a few far-flung landmarks.

    A straight line is a poor guess where floors lie above each other or teleporters join them.
    """

    def __init__(self, graph: Graph) -> None:
        self._nodes: Final = graph.nodes
        count = len(graph.nodes)
        # The links again, packed: a search through the objects would mostly wait for memory.
        self._links: Final = [link for node in graph.nodes for link in node.links]
        self._first_link: Final = vec[i64](
            accumulate([len(node.links) for node in graph.nodes], initial=0)
        )
        self._leads_to: Final = vec[i32]([i32(link.to.number) for link in self._links])
        self._link_cost: Final = vec[float]([link.cost + _dislike(link.to) for link in self._links])
        self._floors: Final = vec[i32]([i32(node.ground.piece) for node in graph.nodes])
        self._cost: Final = vec[float]([0.0] * count)
        self._came_from: Final = vec[i64]([0] * count)
        self._came_by: Final = vec[i64]([0] * count)
        self._reached_in: Final = vec[i64]([0] * count)
        self._closed_in: Final = vec[i64]([0] * count)
        self._search_number: i64 = 0
        self._queue: Final = _Queue()
        self._from_landmarks: Final = vec[float]([0.0] * (count * _LANDMARKS))
        self._place_landmarks([node for node in graph.nodes if node.connected])

    def route(self, start: Node, goal: Node, missing: set[int] | None = None) -> list[Link] | None:
        """The links to take, the last one first, off the floor pieces that are `missing`."""
        if not self._search(start.number, goal.number, missing or None):
            return None
        links: list[Link] = []
        at = goal.number
        while at != start.number:
            links.append(self._links[self._came_by[at]])
            at = self._came_from[at]
        return links

    def avoid(self, start: Node, link: Link) -> None:
        place = self._first_link[start.number] + start.links.index(link)
        self._link_cost[place] += _FAILURE_COST + (link.cost if link.walls else 0.0)

    def _place_landmarks(self, candidates: list[Node]) -> None:
        if not candidates:
            return
        remoteness = [_FAR] * len(candidates)
        landmark = candidates[0]
        for column in range(_LANDMARKS):
            self._search(landmark.number, -1, None)
            for node in self._nodes:
                if self._reached_in[node.number] == self._search_number:
                    self._from_landmarks[node.number * _LANDMARKS + column] = self._cost[
                        node.number
                    ]
            for place, node in enumerate(candidates):
                remoteness[place] = min(remoteness[place], self._cost[node.number])
            landmark = candidates[remoteness.index(max(remoteness))]

    def _search(self, start: i64, goal: i64, missing: set[int] | None) -> bool:
        """With a goal of -1, finds the cost of every node that can be reached."""
        self._search_number += 1
        search, queue, cost = self._search_number, self._queue, self._cost
        reached_in, closed_in, known = self._reached_in, self._closed_in, self._from_landmarks
        first_link, leads_to, link_cost = self._first_link, self._leads_to, self._link_cost
        came_from, came_by = self._came_from, self._came_by
        queue.size = 0
        queue.push(0.0, start)
        cost[start], reached_in[start] = 0.0, search
        while queue.size:
            at = queue.pop()
            if at == goal:
                return True
            if closed_in[at] == search:
                continue
            closed_in[at] = search
            if missing is not None and at != start and int(self._floors[at]) in missing:
                continue
            for place in range(first_link[at], first_link[at + 1]):
                to, total = i64(leads_to[place]), cost[at] + link_cost[place]
                if reached_in[to] != search or (total < cost[to] and closed_in[to] != search):
                    cost[to], reached_in[to] = total, search
                    came_from[to], came_by[to] = at, place
                    queue.push(total if goal < 0 else total + _estimate(known, to, goal), to)
        return False


def _estimate(from_landmarks: vec[float], number: i64, goal: i64) -> float:
    least = 0.0
    for column in range(_LANDMARKS):
        # Most links go both ways, so the difference is taken either way round.
        there = from_landmarks[goal * _LANDMARKS + column]
        least = max(least, abs(there - from_landmarks[number * _LANDMARKS + column]))
    return least * _GREED


def _dislike(node: Node) -> float:
    return _PERIL_COST if node.perilous else 0.0 if node.open else _WALL_COST


@final
class _Queue:
    """A binary heap of numbers. `heapq` would box every entry, which costs more than the search."""

    def __init__(self) -> None:
        self.size: i64 = 0
        self._keys = vec[float]()
        self._items = vec[i64]()

    def push(self, key: float, item: i64) -> None:
        if self.size == len(self._keys):
            self._keys, self._items = append(self._keys, key), append(self._items, item)
        keys, items = self._keys, self._items
        at = self.size
        self.size += 1
        while at > 0 and keys[(at - 1) >> 1] > key:
            parent = (at - 1) >> 1
            keys[at], items[at] = keys[parent], items[parent]
            at = parent
        keys[at], items[at] = key, item

    def pop(self) -> i64:
        keys, items = self._keys, self._items
        first = items[0]
        self.size -= 1
        key, item = keys[self.size], items[self.size]
        at: i64 = 0
        while 2 * at + 1 < self.size:
            child = 2 * at + 1
            if child + 1 < self.size and keys[child + 1] < keys[child]:
                child += 1
            if keys[child] >= key:
                break
            keys[at], items[at] = keys[child], items[child]
            at = child
        keys[at], items[at] = key, item
        return first
