"""Shortest routes over the graph."""

from itertools import accumulate
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from airshot.bots.graph import JUMP, Graph, Link, Need, Node
from airshot.core.vec import distance

_FAR: Final = 1e9
_CUT_OFF: Final = 1e6  # metres, where there is no way at all
_HOPELESS: Final = _CUT_OFF * 0.5
_MOST_HABITS: Final = 24
_LANDMARKS: Final = 8
_COLUMNS: Final = 2 * _LANDMARKS
# Trusting the estimate a little too much finds a route that is as good in a fraction of the time.
_TIE_BREAK: Final = 1.1
_GREED: Final = 1.7
_GREED_BY_SHORT_CUTS: Final = 1.3  # more would overlook a fast road or a teleporter
# Metres of running that a bot will spend to keep off a wall, away from death, and off a link on
# which one of them has got stuck.
_WALL_COST: Final = 1.5
_PERIL_COST: Final = 4.0
_FAILURE_COST: Final = 10.0


@final
class Router:
    """A* whose estimate comes from exact distances from and to a few far-flung landmarks.

    A straight line alone is a poor guess between storeys, or where teleporters join places.
    """

    def __init__(self, graph: Graph) -> None:
        self._nodes: Final = graph.nodes
        count = len(graph.nodes)
        self._links: Final = [link for node in graph.nodes for link in node.links]
        onward: list[list[tuple[int, float]]] = [
            [(int(link.to.number), link.cost + _dislike(link)) for link in node.links]
            for node in graph.nodes
        ]
        self._ways: Final = _Ways(onward)
        self._backward: Final = _reversed(onward)
        self._prepared: Final[dict[int, vec[float]]] = {}
        self._habits: Final[list[int]] = []  # goals that were prepared for being asked for often
        self._spent: Final = vec[i32]([i32(0)] * count)  # nodes searched for each goal
        # Scaled by the least that a metre can cost, so that no way beats a straight line.
        cheapest = min(
            [_price(node, link) for node in graph.nodes for link in node.links], default=1.0
        )
        self._places: Final = vec[float]([x * cheapest for node in graph.nodes for x in node.feet])
        self._greed: Final = _GREED if cheapest > 0.95 else _GREED_BY_SHORT_CUTS
        self._floors: Final = vec[i32]([i32(node.ground.piece) for node in graph.nodes])
        self._cost: Final = vec[float]([0.0] * count)
        self._came_from: Final = vec[i32]([i32(0)] * count)
        self._came_by: Final = vec[i32]([i32(0)] * count)
        self._marks: Final = vec[i64]([0] * count)  # `_reached` or one more, once it is closed
        self._reached: i64 = 0
        self._queue: Final = _Queue()
        # For each node, the cost from each landmark, then less that to each, in tenths of a metre.
        self._bounds: Final = vec[i32]([i32(0)] * (count * _COLUMNS))
        self._place_landmarks([node for node in graph.nodes if node.connected])

    def route(self, start: Node, goal: Node, missing: set[int] | None = None) -> list[Link] | None:
        """The links to take, the last one first, off the floor pieces that are `missing`."""
        if i64(self._spent[goal.number]) > len(self._nodes):
            self._get_used_to(goal)
        if not self._search(self._ways, start.number, goal.number, missing or None):
            return None
        links: list[Link] = []
        at = goal.number
        while at != start.number:
            links.append(self._links[i64(self._came_by[at])])
            at = i64(self._came_from[at])
        return links

    def prepare(self, goal: Node) -> None:
        """Notes every node's exact cost to a goal, so that routes there need no searching."""
        self._search(self._backward, goal.number, -1, None)
        self._prepared[goal.number] = vec[float]([self._found(node) for node in self._nodes])

    def cost(self, start: Node, goal: Node) -> float:
        """With no search: exact for a prepared goal, and otherwise no more than it is."""
        if goal.number in self._prepared:
            return self._prepared[goal.number][start.number]
        return _estimate(self._bounds, self._places, start.number, goal.number)

    def may_reach(self, start: Node, goal: Node) -> bool:
        """False only if there is surely no route."""
        return (start.connected and goal.connected) or self.cost(start, goal) < _HOPELESS

    def avoid(self, start: Node, link: Link) -> None:
        place = i64(self._ways.first[start.number]) + start.links.index(link)
        self._ways.cost[place] += _FAILURE_COST + (link.cost if link.walls else 0.0)

    def avoid_machine(self, need: Need, toll: float) -> None:
        """It cannot be set off, or not in time."""
        for place, link in enumerate(self._links):
            own = link.need
            if own is not None and own.switches is need.switches and own.stop == need.stop:
                self._ways.cost[place] += toll

    def _get_used_to(self, goal: Node) -> None:
        """Searches for it have by now cost as much as preparing it does."""
        self._spent[goal.number] = 0
        if len(self._habits) == _MOST_HABITS:
            del self._prepared[self._habits.pop(0)]
        self._habits.append(goal.number)
        self.prepare(goal)

    def _place_landmarks(self, candidates: list[Node]) -> None:
        if not candidates:
            return
        remoteness = [_FAR] * len(candidates)
        landmark = candidates[0]
        for column in range(_LANDMARKS):
            self._measure(self._backward, landmark, _LANDMARKS + column, -10.0)
            self._measure(self._ways, landmark, column, 10.0)
            for place, node in enumerate(candidates):
                remoteness[place] = min(remoteness[place], self._cost[node.number])
            landmark = candidates[remoteness.index(max(remoteness))]

    def _measure(self, ways: "_Ways", landmark: Node, column: i64, factor: float) -> None:
        self._search(ways, landmark.number, -1, None)
        for node in self._nodes:
            self._bounds[node.number * _COLUMNS + column] = i32(i64(self._found(node) * factor))

    def _found(self, node: Node) -> float:
        is_reached = self._marks[node.number] >= self._reached
        return min(self._cost[node.number], _CUT_OFF) if is_reached else _CUT_OFF

    def _search(self, ways: "_Ways", start: i64, goal: i64, missing: set[int] | None) -> bool:
        """With a goal of -1, finds the cost of every node that can be reached."""
        self._reached += 2
        reached, closed, queue = self._reached, self._reached + 1, self._queue
        cost, marks, bounds, places = self._cost, self._marks, self._bounds, self._places
        first, leads_to, link_cost = ways.first, ways.leads_to, ways.cost
        came_from, came_by, spent = self._came_from, self._came_by, self._spent
        is_prepared = goal in self._prepared
        exact = self._prepared[goal] if is_prepared else cost
        queue.size = 0
        queue.push(0.0, start)
        cost[start], marks[start] = 0.0, reached
        while queue.size:
            at = queue.pop()
            if at == goal:
                return True
            if marks[at] == closed:
                continue
            marks[at] = closed
            if goal >= 0 and not is_prepared:
                spent[goal] += 1
            if missing is not None and at != start and int(self._floors[at]) in missing:
                continue
            for place in range(i64(first[at]), i64(first[at + 1])):
                to, total = i64(leads_to[place]), cost[at] + link_cost[place]
                if marks[to] < reached or (marks[to] == reached and total < cost[to]):
                    cost[to], marks[to] = total, reached
                    came_from[to], came_by[to] = i32(at), i32(place)
                    if is_prepared:
                        total += exact[to] * _TIE_BREAK
                    elif goal >= 0:
                        total += _estimate(bounds, places, to, goal) * self._greed
                    if total < _HOPELESS:
                        queue.push(total, to)
        return False


@final
class _Ways:
    """The links again, packed: a search through the objects would mostly wait for memory."""

    def __init__(self, ends: list[list[tuple[int, float]]]) -> None:
        starts = accumulate([len(each) for each in ends], initial=0)
        self.first: Final = vec[i32]([i32(start) for start in starts])
        self.leads_to: Final = vec[i32]([i32(to) for each in ends for to, _ in each])
        self.cost: Final = vec[float]([cost for each in ends for _, cost in each])


def _reversed(onward: list[list[tuple[int, float]]]) -> _Ways:
    backward: list[list[tuple[int, float]]] = [[] for _ in onward]
    for number, ends in enumerate(onward):
        for to, cost in ends:
            backward[to].append((number, cost))
    return _Ways(backward)


def _estimate(bounds: vec[i32], places: vec[float], number: i64, goal: i64) -> float:
    """By the triangle inequality, no way can be shorter than any of these differences."""
    least: i64 = 0
    for column in range(i64(_COLUMNS)):
        gap = i64(bounds[goal * _COLUMNS + column] - bounds[number * _COLUMNS + column])
        least = gap if gap > least else least
    here = (places[3 * number], places[3 * number + 1], places[3 * number + 2])
    there = (places[3 * goal], places[3 * goal + 1], places[3 * goal + 2])
    return max(float(least) * 0.1, distance(here, there))


def _price(start: Node, link: Link) -> float:
    return link.cost / max(distance(start.feet, link.to.feet), 1e-6)


def _dislike(link: Link) -> float:
    # A greedy search would take every long jump, however easily it could walk.
    leap = link.cost * (_GREED - 1.0) if link.kind == JUMP else 0.0
    return leap + (_PERIL_COST if link.to.perilous else 0.0 if link.to.open else _WALL_COST)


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
