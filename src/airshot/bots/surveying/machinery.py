"""The ways that a machine opens, and those that it closes: lifts, doors and bridges.

The floor near one is surveyed again with it at the far end of its run. Each link that needs it at
one end or the other says so, and `Works` sees to that in play.
"""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import DROP, JUMP, LAUNCH, RIDE, WALK, Link, Need, Node, Switch
from airshot.bots.surveying.scout import TRICK_COST, Scout
from airshot.bots.surveying.stances import Stance
from airshot.core.vec import (
    ZERO,
    Vec,
    add,
    boxes_overlap,
    distance,
    flat_length,
    highest,
    lerp,
    lowest,
    raised,
    sub,
)
from airshot.game.machines.blueprint import causes_of
from airshot.game.machines.machine import BUTTON, LIFT, NEVER, TRAIN, Machine
from airshot.world.liquids import WAIST
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import Ray

_AROUND: Final[Vec] = (2.1, 2.1, 2.1)  # metres from a machine within which a node may feel it
# Metres of running that a bot will spend to avoid a switch, a step on a lift, or its shaft.
_SWITCH_COST: Final = 25.0
_DECK_COST: Final = 3.0
_SHAFT_COST: Final = 80.0
_SHORTEST_RIDE: Final = 1.0  # metres
_ARMS_LENGTH: Final = 1.6
_LONGEST_SHOT: Final = 25  # cells
_SHOTS_TRIED: Final = 200


@final
class _Gang:
    """Machines that are set off together."""

    def __init__(self, causes: list[Machine]) -> None:
        self.causes: Final = causes
        self.stances: Final[list[Stance]] = []
        self.switches: Final[list[Switch]] = []
        self.own: Final[set[int]] = set()  # nodes that are only there while they are at the far end
        self.done: i64 = 0  # nodes

    def is_near(self, feet: Vec) -> bool:
        low, high = sub(feet, _AROUND), add(feet, _AROUND)
        for stance in self.stances:
            if stance.home.may_enter(low, high) or stance.far.may_enter(low, high):
                return True
        return False

    def opener(self, start: Vec, end: Vec) -> Stance | None:
        """The one without which a way could not be taken."""
        for stance in self.stances:
            if stance.bears(end, True) or stance.bears(start, True) or _bars(stance, start, end):
                return stance
        return None


@final
class Machinery:
    def __init__(self, scout: Scout) -> None:
        self._scout: Final = scout
        self._graph: Final = scout.graph
        gangs: dict[tuple[int, ...], _Gang] = {}
        for stance in scout.stances.all:
            machine = stance.machine
            is_idle = stance.opens_itself or stance.last == 0 or machine.kind == BUTTON
            causes = [] if is_idle else causes_of(machine, scout.stances.machines)
            if causes and not (machine.kind == TRAIN and machine.loops_to >= 0):
                key = tuple([int(cause.number) for cause in causes])
                gangs.setdefault(key, _Gang(causes)).stances.append(stance)
        self._gangs: Final = list(gangs.values())
        self.own: Final[set[int]] = set()  # of all the gangs

    def explore(self) -> bool:
        """From every node that is new to a gang. Says whether there was one."""
        nodes, stances = self._graph.nodes, self._scout.stances
        waiting = [gang for gang in self._gangs if gang.done < len(nodes)]
        for gang in waiting:
            stances.put(gang.stances, True)
            known: i64 = len(nodes)
            while gang.done < len(nodes):
                node = nodes[gang.done]
                gang.done += 1
                is_own = node.number in gang.own
                is_usual = node.number < known and node.number not in self.own
                if (is_own or is_usual) and node.ground.depth < WAIST and gang.is_near(node.feet):
                    self._explore_from(gang, node)
            gang.done = min(gang.done, known) if len(nodes) > known else gang.done
            stances.put(gang.stances, False)
        return len(waiting) > 0

    def find_switches(self) -> None:
        """Takes back the ways through what no bot can set off."""
        for gang in self._gangs:
            for cause in gang.causes:
                gang.switches.extend([Switch(cause, stand) for stand in self._stands(gang, cause)])
            for stance in gang.stances if not gang.switches else []:
                for node in self._near(stance) if stance.machine.kind != LIFT else []:
                    node.links[:] = [link for link in node.links if not _is_of(gang, link)]

    def mark_needs(self) -> None:
        """Of the ordinary links, once there are no more to come."""
        for stance in self._scout.stances.all:
            if stance.opens_itself:
                self._mark_doorway(stance)
        for gang in self._gangs:
            for stance in gang.stances:
                self._mark_at_home(gang, stance)

    def _explore_from(self, gang: _Gang, node: Node) -> None:
        scout = self._scout
        scout.stances.meet(node.feet)
        for stance in gang.stances if node.number not in gang.own else []:
            if stance.bears(node.feet, False) and not stance.bears(node.feet, True):
                self._ride(gang, stance, node)
                return
            if stance.blocks(node.feet, True):
                return
        for way in range(8):
            target, count = scout.target(node, way), len(self._graph.nodes)
            kind = scout.set_off(node, target, False)
            kind = (
                JUMP if kind < 0 and node.number in gang.own and self._hops(node, target) else kind
            )
            opener = gang.opener(node.feet, scout.motion.feet) if 0 <= kind != LAUNCH else None
            is_lift = opener is not None and opener.machine.kind == LIFT
            if opener is not None and (node.number in gang.own or not is_lift):
                links = len(node.links)
                there = scout.link(node, kind, target, self._toll(gang, opener, node))
                if there.number >= count and gang.opener(there.feet, there.feet) is not None:
                    self._adopt(gang, there)
                self._keep_if_new(node, links, self._need(gang, opener, True, there))

    def _hops(self, node: Node, target: Vec) -> bool:
        return self._scout.set_off(node, target, True) == JUMP

    def _keep_if_new(self, node: Node, links: i64, need: Need) -> None:
        if len(node.links) > links:
            link = node.links.pop()
            if all(other.to is not link.to for other in node.links):
                link.need, self._graph.has_machines = need, True
                node.links.append(link)

    def _ride(self, gang: _Gang, stance: Stance, node: Node) -> None:
        scout, machine = self._scout, stance.machine
        run, hull = sub(machine.stops[-1], machine.stops[0]), scout.physics.hull
        feet, end = node.feet, add(node.feet, run)
        is_lift = machine.kind == LIFT
        low, high = machine.field_low, machine.field_high
        if is_lift and not boxes_overlap(hull.low(feet), hull.high(feet), low, high):
            return
        if distance(feet, end) < _SHORTEST_RIDE or not scout.probe.fits(lerp(feet, end, 0.5)):
            return
        if scout.probe.fits(end) and not any(link.kind == RIDE for link in node.links):
            there = self._graph.at(end)
            if there is None:
                there = self._graph.add(end, scout.plain)
                self._adopt(gang, there)
            seconds = float(machine.travel_ms(ZERO, run)) * 0.001
            toll = TRICK_COST if is_lift else self._toll(gang, stance, node)
            node.links.append(Link(RIDE, there, ZERO, seconds * scout.physics.speed + toll))
            self._keep_if_new(node, len(node.links) - 1, self._need(gang, stance, True, there))

    def _adopt(self, gang: _Gang, node: Node) -> None:
        gang.own.add(node.number)
        self.own.add(node.number)
        node.is_fleeting = True

    def _toll(self, gang: _Gang, stance: Stance, node: Node) -> float:
        if node.number in gang.own:
            return 0.0
        trips = [distance(node.feet, lerp(one.low, one.high, 0.5)) for one in gang.causes]
        return _SWITCH_COST + (0.0 if stance.machine.wait_ms == NEVER else min(trips))

    def _need(self, gang: _Gang, stance: Stance, is_far: bool, end: Node) -> Need:
        stop = stance.last if is_far else 0
        return Need(stance.machine, stop, stance.bears(end.feet, is_far), gang.switches)

    def _near(self, stance: Stance) -> list[Node]:
        low, high = (
            lowest(stance.home.low, stance.far.low),
            highest(stance.home.high, stance.far.high),
        )
        cells = i64(max(high[0] - low[0], high[2] - low[2]) * 0.5) + 8
        return self._graph.around(lerp(low, high, 0.5), cells)

    def _mark_doorway(self, stance: Stance) -> None:
        for node in self._near(stance):
            for link in node.links:
                if (
                    link.need is None
                    and link.kind == WALK
                    and _bars(stance, node.feet, link.to.feet)
                ):
                    link.need = Need(stance.machine, stance.last, False, [])
                    node.is_fleeting = self._graph.has_machines = True

    def _mark_at_home(self, gang: _Gang, stance: Stance) -> None:
        is_lift = stance.machine.kind == LIFT
        for node in self._near(stance):
            for link in node.links:
                end = link.to
                is_borne = stance.bears(end.feet, False) and not stance.bears(end.feet, True)
                if link.need is None and (is_borne or stance.blocks(end.feet, True)):
                    link.need = Need(stance.machine, 0, True, gang.switches)
                    end.is_fleeting = self._graph.has_machines = True
                    is_a_fall = link.kind >= DROP and node.feet[1] > end.feet[1] + _AROUND[1]
                    link.cost += (_SHAFT_COST if is_a_fall else _DECK_COST) if is_lift else 0.0

    def _stands(self, gang: _Gang, cause: Machine) -> list[Node]:
        """Where to work it from. What is shot may be shot from either of two sides."""
        low, high = (cause.field_low, cause.field_high) if cause.has_field else cause.box_at(0)
        middle, hull = lerp(low, high, 0.5), self._scout.physics.hull
        is_shot = not (cause.has_field or cause.is_pressed)
        cells = _LONGEST_SHOT if is_shot else i64(flat_length(sub(high, middle))) + 3
        ranked: list[tuple[float, int]] = []
        for node in self._graph.around(middle, cells):
            nearest = highest(low, lowest(high, raised(node.feet, hull.height * 0.5)))
            gap = sub(nearest, raised(node.feet, hull.height * 0.5))
            is_in_reach = flat_length(gap) < _ARMS_LENGTH and abs(gap[1]) < hull.height
            if (is_shot or is_in_reach) and node.number not in gang.own:
                door = gang.stances[0].home
                goal = lerp(door.low, door.high, 0.5) if is_shot else middle
                ranked.append((distance(node.feet, goal), int(node.number)))
        nodes = [self._graph.nodes[number] for _, number in sorted(ranked)]
        if not is_shot:
            return nodes[:1]
        ray, eye = Ray(self._scout.level, self._scout.wreckage), self._scout.physics.eye
        sides: dict[tuple[bool, bool], Node] = {}
        for node in nodes[:_SHOTS_TRIED]:
            side = (node.feet[0] < middle[0], node.feet[2] < middle[2])
            start = raised(node.feet, eye)
            if side not in sides and ray.clear(start, lerp(start, middle, 0.97), STOPS_SHOTS):
                sides[side] = node
        return list(sides.values())


def _is_of(gang: _Gang, link: Link) -> bool:
    return link.need is not None and link.need.switches is gang.switches


def _bars(stance: Stance, start: Vec, end: Vec) -> bool:
    """While it is at home."""
    middle = lerp(start, end, 0.5)
    return stance.blocks(start, False) or stance.blocks(middle, False) or stance.blocks(end, False)
