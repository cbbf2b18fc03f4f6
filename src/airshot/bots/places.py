"""The map as all the bots of a match know it: the ways through it, and where it is worth going."""

from collections.abc import Callable
from typing import Final, final

from airshot.bots.graph import Node
from airshot.bots.router import Router
from airshot.bots.survey import survey
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, along, distance, lerp, raised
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
_MOST_SPRINGS: Final = 256
_BRISK: Final = 0.8  # of running speed


@final
class Objective:
    def __init__(self, zone: Zone, nodes: list[Node], haunts: list[Node], ray: Ray) -> None:
        self.zone: Final = zone
        self.nodes: Final = _best_of(nodes)
        self.middle: Final = lerp(zone.low, zone.high, 0.5)
        # Covered places a short run away, where attackers can gather.
        self.approaches: Final = [
            node
            for node in haunts
            if GATHER_WITHIN * 0.5 < distance(node.feet, self.middle) < GATHER_WITHIN * 0.9
            and not ray.clear(self.middle, raised(node.feet, 1.5), STOPS_SIGHT)
        ]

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
        connected = [node for node in self.graph.nodes if node.connected]
        self._haunts: Final = _best_of(connected)
        springs = [node for node in connected if node.ground.health > 0.0 and node.is_safe()]
        self._springs: Final = springs[:: len(springs) // _MOST_SPRINGS + 1]
        middle = ZERO
        for node in self._haunts:
            middle = along(middle, node.feet, 1.0 / len(self._haunts))
        self._middle: Final = middle
        # Most patrols end at one of these, since a long route to anywhere else is dear to find.
        self._posts: Final = self._haunts[:: len(self._haunts) // _POSTS + 1]
        for post in self._posts:
            self.router.prepare(post)
            if meanwhile is not None:
                meanwhile()
        self.objectives: Final[list[Objective]] = []
        for zone in level.zones:
            if zone.kind in match.mode.zones:
                nodes = self.graph.inside(zone)
                nodes = [node for node in nodes if node.connected] or nodes
                if nodes:
                    self.objectives.append(Objective(zone, nodes, self._haunts, match.scene.ray))

    def patrol_spot(self, feet: Vec, rng: Rng) -> Node | None:
        """Somewhere else, more often central than not, since that is where people meet."""
        best: Node | None = None
        least = 1e30
        choice = self._haunts if rng.share() < _OFF_THE_BEAT else self._posts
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


def _best_of(nodes: list[Node]) -> list[Node]:
    """Those most worth going to, and standing on."""
    lasting = [node for node in nodes if not node.ground.is_shunned] or nodes
    roomy = [node for node in lasting if node.open] or lasting
    brisk = [node for node in roomy if node.ground.pace > _BRISK]
    return brisk if len(brisk) * 4 > len(roomy) else roomy
