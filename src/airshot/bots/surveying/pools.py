"""The ways through water: each cell has a node at the surface or ceiling, and one on the bed."""

from typing import Final

from mypy_extensions import i64

from airshot.bots.flight import stroke
from airshot.bots.graph import CLIMB_OUT, SWIM, TELEPORT, Link, Node, cell_middle
from airshot.bots.surveying.scout import DIED, FAILED, Scout
from airshot.core.vec import Vec, distance, flat, raised, sub, unit
from airshot.world import level as volumes
from airshot.world.liquids import EYES, LAVA, WAIST, liquid_at

_DEEPEST: Final = 64.0  # metres
_SCAN: Final = 0.2  # metres between the heights at which a wall is tried for an opening
_STROKE_MS: Final = 25
_LONGEST_CLIMB_MS: Final = 1200


def explore_pool(scout: Scout, node: Node) -> None:
    top, bed = scout.afloat(node.feet), _bed(scout, node.feet)
    for end in (top, bed):
        _swim_to(scout, node, end)
    is_top = top[1] - node.feet[1] <= node.feet[1] - bed[1]
    is_alone = scout.graph.at(top) is scout.graph.at(bed)
    for way in range(8):
        middle = cell_middle(node.feet, way)
        span = 0.0 if way & 1 else (bed if is_top else top)[1] - node.feet[1]
        beyond = _opening(scout, node.feet, middle, span)
        if beyond is not None:
            if is_top or is_alone:
                _swim_to(scout, node, scout.afloat(beyond))
            if not is_top or is_alone:
                _swim_to(scout, node, _bed(scout, beyond))
        is_at_bank = beyond is None or beyond[1] != node.feet[1]
        if is_at_bank and (node.ground.depth < EYES or _is_gate(scout, node.feet, middle)):
            kind = _climb_out(scout, node, middle)
            if kind >= 0:
                scout.link(node, kind, middle, 0.0)


def _bed(scout: Scout, feet: Vec) -> Vec:
    """Straight down, as far as a floor or the underside of the pool."""
    depth = 0.0
    while depth < _DEEPEST and _swims_at(scout, raised(feet, -depth - 1.0)):
        depth += 1.0
    is_floor = scout.probe.sweep(feet, (0.0, -depth - 1.0, 0.0))
    return scout.probe.end if is_floor else raised(feet, -depth)


def _opening(scout: Scout, start: Vec, end: Vec, span: float) -> Vec | None:
    """`end`, at the first height within `span` at which it can be swum to."""
    probe = scout.probe
    for count in range(i64(abs(span) / _SCAN) + 1):
        rise = float(count) * (_SCAN if span > 0.0 else -_SCAN)
        beyond = raised(end, rise)
        if probe.fits(beyond) and _swims_at(scout, beyond):
            begun = raised(start, rise)
            is_safe = not probe.touched(begun, beyond) & (volumes.DEADLY | volumes.TELEPORT)
            if is_safe and not probe.sweep(begun, sub(beyond, begun)):
                return beyond
    return None


def _swims_at(scout: Scout, feet: Vec) -> bool:
    pool = liquid_at(scout.level.triggers, raised(feet, 0.5 * scout.physics.hull.height))
    return pool != 0 and pool != LAVA


def _is_gate(scout: Scout, start: Vec, end: Vec) -> bool:
    return scout.probe.touched(start, end) & volumes.TELEPORT != 0


def _swim_to(scout: Scout, node: Node, feet: Vec) -> None:
    if scout.probe.touched(feet, feet) & (volumes.DEADLY | volumes.TELEPORT | LAVA):
        return
    there = scout.node_in_pool(feet)
    if there is not node and all(link.to is not there for link in node.links):
        heading = unit(flat(sub(there.feet, node.feet)))
        cost = distance(node.feet, there.feet) * there.ground.cost(heading, scout.physics.speed)
        node.links.append(Link(SWIM, there, heading, cost))


def _climb_out(scout: Scout, node: Node, target: Vec) -> i64:
    motion, heading = scout.motion, unit(flat(sub(target, node.feet)))
    scout.stand_on(node, heading)
    warps = motion.warps
    while scout.flight_ms < _LONGEST_CLIMB_MS:
        scout.keys.buttons = stroke(motion)
        scout.flight_ms += _STROKE_MS
        if not scout.step(_STROKE_MS):
            return DIED
        if motion.warps != warps:
            scout.keys.buttons = 0
            return TELEPORT if scout.come_out(heading) >= 0 else FAILED
        if motion.grounded and motion.depth < WAIST:
            return CLIMB_OUT
        if distance(motion.feet, node.feet) > 3.0:
            break
    return FAILED
