"""The map as all the bots of a match know it: the ways through it, and where it is worth going."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import Node
from airshot.bots.legs import IN_A_JUMP
from airshot.bots.racing.course import Course
from airshot.bots.router import Router
from airshot.bots.surveying.survey import survey
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, along, distance, lerp, raised
from airshot.game.goal import Lure
from airshot.game.match import Match
from airshot.world.level import Zone
from airshot.world.material import STOPS_SIGHT
from airshot.world.ray import Ray

# Metres from an objective within which an attacker is ready to go in.
GATHER_WITHIN: Final = 30.0

_CANDIDATES: Final = 3
# Metres. A patrol to somewhere nearer would show a bot nothing new.
_WORTH_A_TRIP: Final = 12.0
_POSTS: Final = 24
_OFF_THE_BEAT: Final = 0.15
_WANDER_LINKS: Final = 12
_MOST_SAMPLED: Final = 256
_DOORS: Final = 4
_MOST_OBJECTIVES: Final = 256
_MOST_PREPARED: Final = 128  # items
_MOST_LURES: Final = 4096
_NOOKS: Final = 96
_IN_A_CORNER: Final = 4  # neighbours at most
_HEAD: Final = 1.5  # metres
_BRISK: Final = 0.8  # of running speed


@final
class Objective:
    def __init__(self, zone: Zone, nodes: list[Node], haunts: list[Node], ray: Ray) -> None:
        self.zone: Final = zone
        self.nodes: Final = _best_of(nodes)
        self.middle: Final = lerp(zone.low, zone.high, 0.5)
        self.heart: Final = _nearest(self.nodes, self.middle)
        # Long routes end at one of a few, which the router then gets used to.
        self._doors: Final = _sample(self.nodes, _DOORS)
        around = [
            node
            for node in haunts
            if GATHER_WITHIN * 0.5 < distance(node.feet, self.middle) < GATHER_WITHIN * 0.9
        ]
        # Covered places a short run away, where attackers can gather.
        self.approaches: Final = [
            node
            for node in _sample(around, _MOST_SAMPLED)
            if not ray.clear(self.middle, raised(node.feet, _HEAD), STOPS_SIGHT)
        ]

    def door(self, rng: Rng) -> Node:
        return self._doors[rng.below(len(self._doors))]

    def approach_near(self, feet: Vec, rng: Rng) -> Node:
        """One of the nearer ones, so that attackers come from several sides."""
        best = self.approaches[rng.below(len(self.approaches))]
        for _ in range(_CANDIDATES):
            node = self.approaches[rng.below(len(self.approaches))]
            best = node if distance(node.feet, feet) < distance(best.feet, feet) else best
        return best


@final
class Places:
    def __init__(self, match: Match, meanwhile: Callable[[], None] | None = None) -> None:
        level = match.scene.level
        self.graph: Final = survey(level, match.scene.physics, match.scene.arsenal, meanwhile)
        self.router: Final = Router(self.graph)
        self.course: Final = Course(level, match.scene.physics)
        connected = [node for node in self.graph.nodes if node.connected]
        self._haunts: Final = _best_of(connected)
        springs = [node for node in connected if node.ground.health > 0.0 and node.is_safe()]
        self._springs: Final = _sample(springs, _MOST_SAMPLED)
        middle = ZERO
        for node in self._haunts:
            middle = along(middle, node.feet, 1.0 / len(self._haunts))
        self._middle: Final = middle
        # Most patrols end at one of these, since a long route to anywhere else is dear to find.
        self.posts: Final = _sample(self._haunts, _POSTS)
        for post in self.posts:
            self.router.prepare(post)
            if meanwhile is not None:
                meanwhile()
        for entity in level.entities_of("item")[:_MOST_PREPARED]:
            stand = self.graph.near(entity.feet)
            if stand is not None:
                self.router.prepare(stand)
            if meanwhile is not None:
                meanwhile()
        self._lures: i64 = 0
        self._lure_stands: Final[list[Node | None]] = [None] * _MOST_LURES
        self._radius: Final = max([distance(post.feet, middle) for post in self.posts] + [1.0])
        self._ray: Final = match.scene.ray
        self._spread: Final = _sample(self._haunts, _MOST_SAMPLED)
        self._objectives: Final[dict[tuple[Vec, Vec], Objective | None]] = {}
        # Corners to hide in, those seen from the fewest posts first.
        self.nooks: Final = sorted(_sample(_corners(connected), _NOOKS), key=self._exposure)

    def objective(self, zone: Zone | None, last: Objective | None) -> Objective | None:
        """None for a zone with no floor in it. `last` is the answer that it most likely is."""
        if zone is None or (last is not None and last.zone is zone):
            return None if zone is None else last
        known, box = self._objectives, (zone.low, zone.high)
        if box not in known:
            if len(known) == _MOST_OBJECTIVES:
                known.clear()
            nodes = self.graph.inside(zone)
            nodes = [node for node in nodes if node.connected] or nodes
            known[box] = Objective(zone, nodes, self._haunts, self._ray) if nodes else None
        return known[box]

    def may_reach(self, start: Node | None, goal: Node) -> bool:
        return start is None or self.router.may_reach(start, goal)

    def stand_for(self, spot: Vec, start: Node | None) -> Node | None:
        """The node nearest to a spot, of those that there may be a way to."""
        node = self.graph.near(spot, IN_A_JUMP)
        if node is not None and self.may_reach(start, node):
            return node
        node = self.graph.nearest_connected(spot)
        if node is None and self._spread:
            return _nearest(self._spread, spot)
        return node

    def stand_by(self, lure: Lure) -> Node | None:
        """The node from which to take it."""
        if lure.number < max(self._lures - _MOST_LURES, 0):
            lure.number = self._lures
            self._lures += 1
            self._lure_stands[lure.number % _MOST_LURES] = self.graph.near(lure.feet, _HEAD * 2.0)
        return self._lure_stands[lure.number % _MOST_LURES]

    def remoteness(self, node: Node) -> float:
        """0 in the middle of the map, and about 1 at its far ends."""
        return distance(node.feet, self._middle) / self._radius

    def patrol_spot(self, feet: Vec, rng: Rng) -> Node | None:
        """Somewhere else, more often central than not, since that is where people meet."""
        best: Node | None = None
        least = 1e30
        choice = self._haunts if rng.share() < _OFF_THE_BEAT else self.posts
        for _ in range(_CANDIDATES if choice else 0):
            node = choice[rng.below(len(choice))]
            rank = distance(node.feet, self._middle) * rng.between(0.5, 1.5)
            rank += 1e6 if distance(node.feet, feet) < _WORTH_A_TRIP else 0.0
            if rank < least:
                best, least = node, rank
        return best

    def spring_near(self, feet: Vec, within: float) -> Node | None:
        """Somewhere that heals."""
        best: Node | None = None
        for node in self._springs:
            if distance(node.feet, feet) < within:
                best, within = node, distance(node.feet, feet)
        return best

    def wander_spot(self, feet: Vec, rng: Rng) -> Node | None:
        """Somewhere that can surely be reached, for a bot cut off from the rest of the map."""
        node = self.graph.near(feet)
        for _ in range(_WANDER_LINKS):
            if node is not None and node.links:
                onward = node.links[rng.below(len(node.links))].to
                node = onward if onward.is_safe() or not node.is_safe() else node
        return node

    def _exposure(self, node: Node) -> int:
        head = raised(node.feet, _HEAD)
        return sum(
            [self._ray.clear(raised(post.feet, _HEAD), head, STOPS_SIGHT) for post in self.posts]
        )


def _sample(nodes: list[Node], most: int) -> list[Node]:
    return nodes[:: len(nodes) // most + 1]


def _nearest(nodes: list[Node], spot: Vec) -> Node:
    gaps = [distance(node.feet, spot) for node in nodes]
    return nodes[gaps.index(min(gaps))]


def _corners(nodes: list[Node]) -> list[Node]:
    """With walls on two sides or more, and not merely drops."""
    return [
        node
        for node in nodes
        if len(node.links) <= _IN_A_CORNER and not (node.wary or node.ground.is_shunned)
    ]


def _best_of(nodes: list[Node]) -> list[Node]:
    """Those most worth going to, and standing on."""
    lasting = [node for node in nodes if not (node.ground.is_shunned or node.is_fleeting)] or nodes
    roomy = [node for node in lasting if node.open] or lasting
    brisk = [node for node in roomy if node.ground.pace > _BRISK]
    return brisk if len(brisk) * 4 > len(roomy) else roomy
