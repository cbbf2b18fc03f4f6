"""Builds the graph from geometry alone, by sending a body out from spawns and objectives."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.breach import UNBREAKABLE, passage, seconds_through
from airshot.bots.graph import CELL, DROP, JUMP, LAUNCH, WALK, Graph, Link, Node
from airshot.bots.surveying.leaps import join_islands, leap
from airshot.bots.surveying.machinery import Machinery
from airshot.bots.surveying.marking import mark
from airshot.bots.surveying.pads import Pads
from airshot.bots.surveying.pools import explore_pool
from airshot.bots.surveying.scout import DIED, FAILED, Scout
from airshot.core.vec import Vec, distance, flat, raised, sub, unit
from airshot.game.board import floor_of
from airshot.game.machines.machine import KINDS
from airshot.game.movement.physics import Physics
from airshot.game.weapons.arsenal import Arsenal
from airshot.world.convex import Convex
from airshot.world.level import Level
from airshot.world.liquids import WAIST
from airshot.world.material import STOPS_PLAYERS
from airshot.world.wreckage import FOR_GOOD, WHOLE, Condition

# About 400 metres square of floor. Further from the spawns than that, bots do not plan.
_MOST_NODES: Final = 150_000


def survey(
    level: Level, physics: Physics, arsenal: Arsenal, meanwhile: Callable[[], None] | None = None
) -> Graph:
    scout = Scout(level, physics)
    surveyor = _Surveyor(scout, arsenal)
    found = [scout.start_at(spawn.feet) for spawn in level.spawns]
    graph, objectives = scout.graph, _objectives(level)
    done = turns = 0
    machinery = Machinery(scout)
    while done < _MOST_NODES:
        # Walls come later, so that a cell which can be walked into has its node outside them.
        if done < len(graph.nodes):
            if done not in machinery.own:
                surveyor.explore(graph.nodes[done])
            done += 1
        elif surveyor.barred:
            surveyor.break_through(*surveyor.barred.pop())
        elif not machinery.explore():
            if not objectives:
                break
            if graph.near(spot := objectives.pop()) is None:
                scout.start_at(spot)  # nobody walks there, but a leap or a blast may get there
        turns += 1
        if meanwhile is not None and turns % 8 == 0:
            meanwhile()
    machinery.find_switches()
    for edge, end in surveyor.gaps:
        leap(scout, edge, end)
    starts = [start for start in found if start is not None]
    if starts and physics.speed > 0.0:
        join_islands(scout, starts)
    machinery.mark_needs()
    mark(graph, starts, 2.0 * physics.hull.half_width >= CELL)
    return graph


def _objectives(level: Level) -> list[Vec]:
    floors = [floor_of(zone) for zone in level.zones]
    things = [one for one in level.entities if one.kind not in KINDS and one.kind != "corner"]
    return floors + [one.feet for one in things] + level.track


@final
class _Surveyor:
    def __init__(self, scout: Scout, arsenal: Arsenal) -> None:
        self.barred: Final[list[tuple[Node, int]]] = []  # ways that may be open but for a piece
        self.gaps: Final[list[tuple[Node, Node]]] = []  # that a jump at full speed has crossed
        self._scout: Final = scout
        self._pads: Final = Pads(scout)
        self._graph: Final = scout.graph
        self._physics: Final = scout.physics
        self._arsenal: Final = arsenal

    def explore(self, node: Node) -> None:
        scout = self._scout
        scout.stances.meet(node.feet)
        if node.ground.depth >= WAIST:
            explore_pool(scout, node)
            return
        is_buried = scout.wreckage.is_possible and not scout.probe.fits(node.feet)
        for way in range(8):
            target = scout.target(node, way)
            known = self._graph.at(target)
            if is_buried:
                self.barred.append((node, way))
            elif known is not None and self._is_walk_back(node, way, known):
                node.beside[way] = known
                heading = unit(flat(sub(target, node.feet)))
                node.links.append(Link(WALK, known, heading, distance(node.feet, target)))
            else:
                self._try_way(node, way, target)

    def break_through(self, node: Node, way: int) -> None:
        scout, target = self._scout, self._scout.target(node, way)
        shapes: list[Convex] = []
        low, high = passage(self._physics, node.feet, target)
        scout.level.breakables.gather(low, high, STOPS_PLAYERS, shapes)
        walls = [int(shape.piece) for shape in shapes]
        frailties = [scout.level.pieces[number].frailty for number in walls]
        seconds = sum([seconds_through(self._arsenal, self._physics, one) for one in frailties])
        if not walls or seconds >= UNBREAKABLE:
            return
        gone = Condition()
        gone.gone_until = FOR_GOOD
        for number in walls:
            scout.wreckage.put(number, gone)
        if scout.set_off(node, target, False) == WALK:
            count = len(node.links)
            scout.link(node, WALK, target, 1.0 + seconds * self._physics.speed)
            if len(node.links) > count:
                node.links[-1].walls, self._graph.has_walls = walls, True
        for number in walls:
            scout.wreckage.put(number, WHOLE)

    def _is_walk_back(self, node: Node, way: i64, known: Node) -> bool:
        """Whether a plain, level walk has already been made from the other end."""
        if known.beside[way ^ 4] is not node or abs(node.feet[1] - known.feet[1]) > 0.01:
            return False
        return node.ground is self._scout.plain and known.ground is self._scout.plain

    def _try_way(self, node: Node, way: i64, target: Vec) -> None:
        scout = self._scout
        kind = scout.set_off(node, target, False)
        if kind == WALK:
            there = scout.link(node, WALK, target, 0.0)
            if scout.worst is scout.plain or scout.worst is there.ground:
                node.beside[way] = there
            else:
                node.perilous = True  # a strip of something lies between them
            return
        if kind == LAUNCH:
            self._pads.fly(node, target)
            return
        rest = scout.motion.feet
        if kind == DIED:
            node.perilous = True
        elif kind != FAILED:
            scout.link(node, kind, target, 0.0)
        elif scout.wreckage.is_possible:
            self.barred.append((node, way))
        if self._physics.whole_steps and kind in (DROP, DIED):
            if scout.set_off(node, target, True, True) == JUMP and self._gained(rest):
                self.gaps.append((node, scout.node_here()))
        elif kind == DROP or (kind == FAILED and self._may_be_jumped_onto(node, target)):  # noqa: SIM102
            if scout.set_off(node, target, True) == JUMP and self._gained(rest):
                scout.link(node, JUMP, target, 0.0)

    def _may_be_jumped_onto(self, node: Node, target: Vec) -> bool:
        reach, probe = node.ground.jump_height + self._physics.step, self._scout.probe
        return probe.fits(raised(target, reach)) or probe.fits(raised(target, reach * 0.6))

    def _gained(self, without_jump: Vec) -> bool:
        return self._scout.motion.feet[1] > without_jump[1] + self._physics.step
