"""Builds the graph from geometry alone, by sending a body out from each spawn on real steps."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import (
    CELL,
    DROP,
    JUMP,
    LADDER,
    TELEPORT,
    WALK,
    Graph,
    Link,
    Node,
    cell_middle,
    same_cell,
)
from airshot.core.angles import yaw_of
from airshot.core.vec import ZERO, Vec, distance, dot, flat, flat_length, raised, scale, sub, unit
from airshot.game import command as input_
from airshot.game.command import Command
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics
from airshot.game.movement.step import place, step
from airshot.world.level import Level
from airshot.world.probe import Probe

# About 400 metres square of floor. Further from the spawns than that, bots do not plan.
_MOST_NODES: Final = 150_000
# Metres a step. Long strides keep the survey quick; bots travel on the ordinary short ones.
_STRIDE: Final = 0.5
_FLIGHT_STEP_MS: Final = 40
_LONGEST_FLIGHT_MS: Final = 10_000
# Metres. Ending this near a node counts as reaching it.
_ARRIVED: Final = 0.35
# Metres by which a floor may bend over three cells and still be even.
_UNEVEN: Final = 0.55
# Metres of running that a bot will spend to avoid a jump, a drop or a climb.
_TRICK_COST: Final = 5.0
# What `_set_off` gives when it makes no link.
_DIED: Final = -1
_FAILED: Final = -2


def survey(level: Level, physics: Physics, meanwhile: Callable[[], None] | None = None) -> Graph:
    surveyor = _Surveyor(level, physics)
    starts = [surveyor.start_at(spawn.feet) for spawn in level.spawns]
    graph = surveyor.graph
    done = 0
    while done < min(len(graph.nodes), _MOST_NODES):
        surveyor.explore(graph.nodes[done])
        done += 1
        if meanwhile is not None and done % 8 == 0:
            meanwhile()
    for node in graph.nodes:
        beside = [other for other in node.beside if other is not None]
        node.wary = node.perilous or any(other.perilous for other in beside)
        node.open = len(beside) == 8 and not node.wary and _is_even(node, beside)
    _mark_connected(graph, [start for start in starts if start is not None])
    return graph


@final
class _Surveyor:
    def __init__(self, level: Level, physics: Physics) -> None:
        self.graph: Final = Graph()
        self._physics: Final = physics
        self._probe: Final = Probe(level, physics.hull, None, 2.0 * CELL)  # room for all eight ways
        self._motion: Final = Motion()
        self._keys: Final = Command()
        self._now: i64 = 0
        self._flight_ms: i64 = 0

    def start_at(self, feet: Vec) -> Node | None:
        self._keys.steer(0, 0, 0, 0)
        self._keys.buttons = 0
        if place(self._probe, self._motion, feet, 0.0, ZERO) and self._land(DROP) >= 0:
            return self._node_here()
        return None

    def explore(self, node: Node) -> None:
        for way in range(8):
            target = cell_middle(node.feet, way)
            known = self.graph.at(target)
            target = target if known is None else known.feet
            if known is not None and known.beside[way ^ 4] is node and _is_level(node, known):
                # That walk has been made from the other end.
                node.beside[way] = known
                heading = unit(flat(sub(target, node.feet)))
                node.links.append(Link(WALK, known, heading, distance(node.feet, target)))
                continue
            kind = self._set_off(node, target, False)
            if kind == WALK:
                node.beside[way] = self._link(node, WALK, target)
                continue
            if kind == _DIED:
                # A jump from here might clear the danger, but a bot that slips would die.
                node.perilous = True
                continue
            if kind != _FAILED:
                self._link(node, kind, target)
            if kind == DROP or (kind == _FAILED and self._may_be_jumped_onto(target)):
                plain = self._motion.feet
                if self._set_off(node, target, True) == JUMP and self._gained(plain):
                    self._link(node, JUMP, target)

    def _may_be_jumped_onto(self, target: Vec) -> bool:
        physics = self._physics
        reach = physics.jump * physics.jump / (2.0 * physics.gravity) + physics.step
        return self._probe.fits(raised(target, reach)) or self._probe.fits(
            raised(target, reach * 0.6)
        )

    def _gained(self, without_jump: Vec) -> bool:
        return self._motion.feet[1] > without_jump[1] + self._physics.step

    def _set_off(self, node: Node, target: Vec, jumping: bool) -> i64:
        """Runs at the target, and says how the body came to rest."""
        motion, keys = self._motion, self._keys
        heading = unit(flat(sub(target, node.feet)))
        motion.warp(node.feet, 0.0, scale(heading, self._physics.speed))
        motion.grounded = True
        self._flight_ms = 0
        keys.steer_by(1.0, 0.0, yaw_of(heading), 0.0)
        keys.buttons = input_.JUMP if jumping else 0
        warps = motion.warps
        way = flat_length(sub(target, node.feet))
        strides = i64(way / _STRIDE) + 1
        ms: i64 = max(round(1000.0 * way / (self._physics.speed * float(strides))), 1)
        for _ in range(strides):
            if not self._step(ms):
                return _DIED
            keys.buttons = 0
            if motion.warps != warps:
                keys.steer(0, 0, 0, 0)
                return self._land(TELEPORT)
            if not motion.grounded:
                return self._land(JUMP if jumping else DROP)
        there = self.graph.at(motion.feet)
        if not same_cell(motion.feet, target) or (
            there is not None and flat_length(sub(there.feet, motion.feet)) > _ARRIVED
        ):
            return _FAILED
        return WALK

    def _land(self, kind: i64) -> i64:
        motion = self._motion
        warps = motion.warps
        while not motion.grounded:
            if self._flight_ms >= _LONGEST_FLIGHT_MS:
                return _FAILED
            kind = LADDER if motion.at_ladder() and kind != TELEPORT else kind
            before = motion.feet
            if not self._step(_FLIGHT_STEP_MS):
                return _DIED
            if motion.warps != warps:
                kind, warps = TELEPORT, motion.warps
                self._keys.steer(0, 0, 0, 0)
            elif not motion.grounded and distance(before, motion.feet) == 0.0:
                return _FAILED
            self._flight_ms += _FLIGHT_STEP_MS
        return kind

    def _step(self, ms: i64) -> bool:
        self._now += ms
        self._motion.jump_until = 0
        return step(self._physics, self._probe, self._motion, self._keys, self._now, ms)

    def _node_here(self) -> Node:
        return self.graph.at(self._motion.feet) or self.graph.add(self._motion.feet)

    def _link(self, node: Node, kind: i64, target: Vec) -> Node:
        there = self._node_here()
        heading = unit(flat(sub(target, node.feet)))
        cost = distance(node.feet, there.feet)
        if kind != WALK:
            cost = _TRICK_COST + float(self._flight_ms) * 0.001 * self._physics.speed
            if kind != TELEPORT:
                cost = max(cost, distance(node.feet, there.feet))
        # A ladder that was only brushed, or a flight bent by a wall, cannot be repeated at will.
        climbed = there.feet[1] > node.feet[1] + 1.0
        straight = dot(unit(flat(sub(there.feet, node.feet))), heading) > 0.5
        if there is not node and (kind == TELEPORT or (straight and (kind != LADDER or climbed))):
            node.links.append(Link(kind, there, heading, cost))
        return there


def _is_even(node: Node, beside: list[Node]) -> bool:
    """Flat, or one steady slope. At the side of a stair, a corner cannot be cut."""
    for way in range(4):
        if abs(beside[way].feet[1] + beside[way + 4].feet[1] - 2.0 * node.feet[1]) > _UNEVEN:
            return False
    return True


def _is_level(one: Node, other: Node) -> bool:
    return abs(one.feet[1] - other.feet[1]) < 0.01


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
