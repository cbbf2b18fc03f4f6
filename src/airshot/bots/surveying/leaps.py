"""Jumps that are aimed, after a run-up: over gaps, and to places that nothing else leads to."""

from typing import Final

from mypy_extensions import i64

from airshot.bots.flight import keys_to_land, second_jump
from airshot.bots.graph import LEAP, Link, Node, nearest_way
from airshot.bots.surveying.marking import Reach
from airshot.bots.surveying.scout import TRICK_COST, Scout
from airshot.core.vec import distance, dot, flat, flat_length, sub, unit
from airshot.game.command import JUMP
from airshot.world.liquids import WAIST

_RUN_UP: Final = 2  # cells
_STEP_MS: Final = 13
_LONGEST_MS: Final = 3000
# Metres: how far short of the edge or the wall to jump, in the order tried, and a good landing.
_SHORT_OF_IT: Final = (0.4, 1.4)
_LANDED: Final = 0.9
_FURTHEST: Final = 13
_DEEPEST_FALL: Final = 12.0
_PERIL_COST: Final = 15.0  # metres of running, where a slip is death
_TRIES_A_NODE: Final = 3
_MOST_TRIES: Final = 600
_MOST_EDGES: Final = 3000


def leap(scout: Scout, edge: Node, end: Node) -> Node | None:
    """Links a node just behind the edge to the end, if the jump works. Gives that node."""
    start, back = edge, nearest_way(sub(edge.feet, end.feet))
    for _ in range(_RUN_UP):
        start = start.beside[back] or start
    if start.is_fleeting or end.is_fleeting:
        return None
    if any(link.to is end for link in start.links):
        return None
    room = _runway(scout, start, end)
    for short in _SHORT_OF_IT:
        run = max(room - short, 0.0)
        if _fly(scout, start, end, run):
            cost = 2.0 * TRICK_COST + float(scout.flight_ms) * 0.001 * scout.physics.speed
            link = Link(LEAP, end, unit(flat(sub(end.feet, start.feet))), cost + _risk(edge, end))
            link.run = run
            start.links.append(link)
            return start
        if run == 0.0:
            break
    return None


def join_islands(scout: Scout, starts: list[Node]) -> None:
    """Leaps to what the map's heart has no way to, and out of what has no way back to it."""
    reach = Reach(scout.graph, starts)
    tried: set[tuple[int, int]] = set()
    has_grown = True
    while has_grown and len(tried) < _MOST_TRIES:
        has_grown = False
        for _, first, last in sorted(_candidates(scout, reach)):
            edge, end = scout.graph.nodes[first], scout.graph.nodes[last]
            if len(tried) < _MOST_TRIES and (first, last) not in tried and reach.gains(edge, end):
                tried.add((first, last))
                start = leap(scout, edge, end)
                if start is not None:
                    reach.join(start, end)
                    has_grown = True


def _candidates(scout: Scout, reach: Reach) -> list[tuple[float, int, int]]:
    """The easiest few for each node at the rim of an island: how hard, from where, to where."""
    graph = scout.graph
    rims = [node for node in graph.nodes if not reach.is_joined(node) and _is_rim(node)]
    found: list[tuple[float, int, int]] = []
    for rim in rims[:: len(rims) // _MOST_EDGES + 1]:
        own: list[tuple[float, int, int]] = []
        for other in graph.around(rim.feet, _FURTHEST):
            for edge, end in ((other, rim), (rim, other)):
                if reach.gains(edge, end):
                    effort = _effort(scout, edge, end)
                    if effort < 1.0:
                        own.append((effort, int(edge.number), int(end.number)))
        found.extend(sorted(own)[:_TRIES_A_NODE])
    return found


def _is_rim(node: Node) -> bool:
    return node.ground.depth < WAIST and any(other is None for other in node.beside)


def _effort(scout: Scout, edge: Node, end: Node) -> float:
    """As a share of the most that a jump could do, or 1 for one that is not worth a try."""
    physics, way = scout.physics, sub(end.feet, edge.feet)
    jumps = float(min(physics.air_jumps, 1) + 1)
    height, gap = edge.ground.jump_height * jumps, flat_length(way)
    if edge.ground.depth >= WAIST or edge.beside[nearest_way(way)] is not None or gap < 0.5:
        return 1.0
    if not -_DEEPEST_FALL < way[1] < height or end.ground.is_shunned:
        return 1.0
    seconds = edge.ground.air_time * jumps * 0.5 * (1.0 + (1.0 - way[1] / height) ** 0.5)
    effort = gap / (physics.speed * seconds + 3.0)
    if effort >= 1.0:
        return 1.0
    # A wall is the usual thing between two places that look so near.
    over = (edge.feet[0], max(edge.feet[1], end.feet[1]) + physics.step, edge.feet[2])
    is_walled = not scout.probe.fits(over) or scout.probe.sweep(over, flat(way))
    return 1.0 if is_walled and abs(way[1]) < physics.step else effort * 0.5 + 0.5 * is_walled


def _risk(edge: Node, end: Node) -> float:
    return _PERIL_COST if edge.perilous or end.perilous else 0.0


def _runway(scout: Scout, start: Node, end: Node) -> float:
    """Metres of floor toward the end, as far as an edge or a wall."""
    motion, heading = scout.motion, unit(flat(sub(end.feet, start.feet)))
    scout.stand_on(start, heading)
    room = 0.0
    while scout.step(_STEP_MS) and motion.grounded and room < float(_RUN_UP) * 3.0:
        onward = dot(sub(motion.feet, start.feet), heading)
        if onward < room + 0.005:
            break
        room = onward
    return room


def _fly(scout: Scout, start: Node, end: Node, run: float) -> bool:
    physics, motion, keys = scout.physics, scout.motion, scout.keys
    heading = unit(flat(sub(end.feet, start.feet)))
    scout.stand_on(start, heading)
    warps: i64 = motion.warps
    has_jumped = False
    while scout.flight_ms < _LONGEST_MS and not (has_jumped and scout.has_landed()):
        if has_jumped:
            scout.press(keys_to_land(physics, motion, end.feet))
            keys.buttons = second_jump(physics, motion, end.feet)
        elif dot(sub(motion.feet, start.feet), heading) >= run:
            keys.buttons, has_jumped = JUMP, True
        scout.flight_ms += _STEP_MS
        if not scout.step(_STEP_MS) or motion.warps != warps:
            return False
    is_level = abs(motion.feet[1] - end.feet[1]) < physics.step
    return scout.has_landed() and is_level and distance(motion.feet, end.feet) < _LANDED
