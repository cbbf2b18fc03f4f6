"""Builds the graph from geometry alone, by sending a body out from spawns and objectives."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.breach import UNBREAKABLE, passage, seconds_through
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
from airshot.bots.ground import FELT, Ground
from airshot.bots.marking import mark
from airshot.bots.steering import air_keys
from airshot.core.angles import yaw_of
from airshot.core.vec import ZERO, Vec, distance, dot, flat, flat_length, raised, scale, sub, unit
from airshot.game import command as input_
from airshot.game.board import floor_of
from airshot.game.command import Command
from airshot.game.movement.motion import REBOUND, Motion
from airshot.game.movement.physics import Physics
from airshot.game.movement.step import place, step
from airshot.game.weapons.arsenal import Arsenal
from airshot.world.convex import Convex
from airshot.world.level import ACID, FLIPPED_GRAVITY, LIQUID, Level
from airshot.world.material import PLAIN, STOPS_PLAYERS, Effect
from airshot.world.probe import Probe
from airshot.world.wreckage import FOR_GOOD, WHOLE, Condition, Wreckage

# About 400 metres square of floor. Further from the spawns than that, bots do not plan.
_MOST_NODES: Final = 150_000
# Metres a step. Long strides keep the survey quick; bots travel on the ordinary short ones.
_STRIDE: Final = 0.5
_FLIGHT_STEP_MS: Final = 40
_LONGEST_FLIGHT_MS: Final = 10_000
# Metres. Ending this near a node counts as reaching it.
_ARRIVED: Final = 0.35
_STEERED_STEP_MS: Final = 10
_OFF_A_PAD: Final = 0.7  # of running speed
_GLIDING: Final = Effect(friction=0.0)
# Metres of running that a bot will spend to avoid a jump, a drop or a climb.
_TRICK_COST: Final = 5.0
# What `_set_off` gives when it makes no link.
_DIED: Final = -1
_FAILED: Final = -2


def survey(
    level: Level, physics: Physics, arsenal: Arsenal, meanwhile: Callable[[], None] | None = None
) -> Graph:
    surveyor = _Surveyor(level, physics, arsenal)
    starts = [surveyor.start_at(spawn.feet) for spawn in level.spawns]
    graph, objectives = surveyor.graph, _objectives(level)
    done = turns = 0
    while done < _MOST_NODES and (done < len(graph.nodes) or surveyor.barred or objectives):
        # Walls come later, so that a cell which can be walked into has its node outside them.
        if done < len(graph.nodes):
            surveyor.explore(graph.nodes[done])
            done += 1
        elif surveyor.barred:
            surveyor.break_through(*surveyor.barred.pop())
        elif graph.near(spot := objectives.pop()) is None:
            surveyor.start_at(spot)  # nobody walks there, but a hook or a blast may get one there
        turns += 1
        if meanwhile is not None and turns % 8 == 0:
            meanwhile()
    mark(graph, [start for start in starts if start is not None])
    return graph


def _objectives(level: Level) -> list[Vec]:
    floors = [floor_of(zone) for zone in level.zones]
    return floors + [entity.feet for entity in level.entities] + level.track


@final
class _Surveyor:
    def __init__(self, level: Level, physics: Physics, arsenal: Arsenal) -> None:
        self.graph: Final = Graph()
        self.barred: Final[list[tuple[Node, int]]] = []  # ways that may be open but for a piece
        self._level: Final = level
        self._physics: Final = physics
        self._arsenal: Final = arsenal
        self._wreckage: Final = Wreckage(level.pieces)
        # Its roam has room for all eight ways.
        self._probe: Final = Probe(level, physics.hull, self._wreckage, 2.0 * CELL)
        self._motion: Final = Motion()
        self._keys: Final = Command()
        self._plain: Final = Ground(level, physics, self._motion)
        self._grounds: Final[dict[tuple[Effect, Effect, int, int], Ground]] = {}
        self._worst = self._plain  # that the last walk crossed
        self._now: i64 = 0
        self._flight_ms: i64 = 0

    def start_at(self, feet: Vec) -> Node | None:
        self._keys.steer(0, 0, 0, 0)
        self._keys.buttons = self._flight_ms = 0
        is_placed = place(self._probe, self._motion, feet, 0.0, ZERO) and self._step(1)
        return self._node_here() if is_placed and self._land(DROP, ZERO) >= 0 else None

    def explore(self, node: Node) -> None:
        is_buried = self._wreckage.is_possible and not self._probe.fits(node.feet)
        for way in range(8):
            target = self._target(node, way)
            known = self.graph.at(target)
            if is_buried:
                self.barred.append((node, way))
            elif known is not None and self._is_walk_back(node, way, known):
                node.beside[way] = known
                heading = unit(flat(sub(target, node.feet)))
                node.links.append(Link(WALK, known, heading, distance(node.feet, target)))
            else:
                self._try_way(node, way, target)

    def break_through(self, node: Node, way: int) -> None:
        target, wreckage = self._target(node, way), self._wreckage
        shapes: list[Convex] = []
        low, high = passage(self._physics, node.feet, target)
        self._level.breakables.gather(low, high, STOPS_PLAYERS, shapes)
        walls = [int(shape.piece) for shape in shapes]
        frailties = [self._level.pieces[number].frailty for number in walls]
        seconds = sum([seconds_through(self._arsenal, self._physics, one) for one in frailties])
        if not walls or seconds >= UNBREAKABLE:
            return
        gone = Condition()
        gone.gone_until = FOR_GOOD
        for number in walls:
            wreckage.put(number, gone)
        if self._set_off(node, target, False) == WALK:
            count = len(node.links)
            self._link(node, WALK, target, 1.0 + seconds * self._physics.speed)
            if len(node.links) > count:
                node.links[-1].walls, self.graph.has_walls = walls, True
        for number in walls:
            wreckage.put(number, WHOLE)

    def _target(self, node: Node, way: i64) -> Vec:
        middle = cell_middle(node.feet, way)
        known = self.graph.at(middle)
        return middle if known is None else known.feet

    def _is_walk_back(self, node: Node, way: i64, known: Node) -> bool:
        """Whether a plain, level walk has already been made from the other end."""
        if known.beside[way ^ 4] is not node or abs(node.feet[1] - known.feet[1]) > 0.01:
            return False
        return node.ground is self._plain and known.ground is self._plain

    def _try_way(self, node: Node, way: i64, target: Vec) -> None:
        kind = self._set_off(node, target, False)
        if kind == WALK:
            there = self._link(node, WALK, target, 0.0)
            if self._worst is self._plain or self._worst is there.ground:
                node.beside[way] = there
            else:
                node.perilous = True  # a strip of something lies between them
            return
        if kind == _DIED:
            # A jump from here might clear the danger, but a bot that slips would die.
            node.perilous = True
            return
        if kind != _FAILED:
            self._link(node, kind, target, 0.0)
        elif self._wreckage.is_possible:
            self.barred.append((node, way))
        if kind == DROP or (kind == _FAILED and self._may_be_jumped_onto(node, target)):
            plain = self._motion.feet
            if self._set_off(node, target, True) == JUMP and self._gained(plain):
                self._link(node, JUMP, target, 0.0)

    def _may_be_jumped_onto(self, node: Node, target: Vec) -> bool:
        reach, probe = node.ground.jump_height + self._physics.step, self._probe
        return probe.fits(raised(target, reach)) or probe.fits(raised(target, reach * 0.6))

    def _gained(self, without_jump: Vec) -> bool:
        return self._motion.feet[1] > without_jump[1] + self._physics.step

    def _set_off(self, node: Node, target: Vec, jumping: bool) -> i64:
        """Runs at the target, and says how the body came to rest.

        The floor is crossed at full speed whatever it is made of: `Ground` knows the real one.
        """
        motion, keys, ground, speed = self._motion, self._keys, node.ground, self._physics.speed
        heading = unit(flat(sub(target, node.feet)))
        motion.warp(node.feet, 0.0, ZERO)
        motion.enter(ground.within, ground.liquid)
        motion.grounded, motion.floor, motion.jump_held = True, ground.floor, False
        self._flight_ms, self._worst = 0, self._plain
        keys.steer_by(1.0, 0.0, yaw_of(heading), 0.0)
        keys.buttons = input_.JUMP if jumping else 0
        warps = motion.warps
        way = flat_length(sub(target, node.feet))
        strides = i64(way / _STRIDE) + 1
        ms: i64 = max(round(1000.0 * way / (speed * float(strides))), 1)
        for _ in range(strides):
            motion.velocity = scale(heading, speed * (ground.pace if keys.buttons else 1.0))
            if not keys.buttons:
                motion.floor, motion.liquid = _GLIDING, PLAIN
            if not self._step(ms):
                return _DIED
            keys.buttons = 0
            if motion.warps != warps:
                return self._come_out(heading)
            if not motion.grounded:
                return self._land(JUMP if jumping else DROP, heading)
            crossed = self._ground()
            if not crossed.bears:
                return _DIED
            if crossed.health < min(self._worst.health, ground.health):
                self._worst = crossed
        there = self.graph.at(motion.feet)
        if not same_cell(motion.feet, target) or (
            there is not None and flat_length(sub(there.feet, motion.feet)) > _ARRIVED
        ):
            return _FAILED
        return WALK

    def _come_out(self, heading: Vec) -> i64:
        """Of a teleporter. Off a pad in a floor, a body has to steer, or it falls back in."""
        motion, keys = self._motion, self._keys
        keys.steer(0, 0, 0, 0)
        if motion.warp_turns:
            return self._land(TELEPORT, heading)
        feet, velocity, began = motion.feet, motion.velocity, self._flight_ms
        for _ in range(4):
            motion.warp(feet, 0.0, velocity)
            self._flight_ms = began
            if self._steer_down(heading):
                return TELEPORT
            heading = (-heading[2], 0.0, heading[0])
        return _FAILED

    def _steer_down(self, heading: Vec) -> bool:
        motion = self._motion
        warps = motion.warps
        while not motion.grounded and self._flight_ms < _LONGEST_FLIGHT_MS:
            press = air_keys(self._physics, motion, scale(heading, _OFF_A_PAD))
            self._keys.steer_by(-press[2], press[0], 0.0, 0.0)
            self._flight_ms += _STEERED_STEP_MS
            if not self._step(_STEERED_STEP_MS) or motion.warps != warps:
                return False
        return motion.grounded

    def _land(self, kind: i64, heading: Vec) -> i64:
        motion = self._motion
        warps = motion.warps
        while not motion.grounded:
            if self._flight_ms >= _LONGEST_FLIGHT_MS:
                return _FAILED
            kind = LADDER if motion.at_ladder() and kind != TELEPORT else kind
            before = motion.feet
            if not self._step(_FLIGHT_STEP_MS):
                return _DIED
            self._flight_ms += _FLIGHT_STEP_MS
            if motion.warps != warps:
                return self._come_out(heading)
            if motion.trick == REBOUND and motion.floor.bounce > 0.0:
                break  # it is there, though it will not keep still
            if not motion.grounded and distance(before, motion.feet) == 0.0:
                return _FAILED
        return kind if self._ground().bears else _DIED

    def _step(self, ms: i64) -> bool:
        self._now += ms
        self._motion.jump_until = 0
        return step(self._physics, self._probe, self._motion, self._keys, self._now, ms)

    def _ground(self) -> Ground:
        motion = self._motion
        if motion.floor is PLAIN and not motion.within & FELT and motion.stood_on < 0:
            return self._plain
        key = (motion.floor, motion.liquid, int(motion.within & FELT), int(motion.stood_on))
        if key not in self._grounds:
            self._grounds[key] = Ground(self._level, self._physics, motion)
        return self._grounds[key]

    def _node_here(self) -> Node:
        motion, probe = self._motion, self._probe
        known = self.graph.at(motion.feet)
        if known is not None:
            return known
        if motion.within & (LIQUID | ACID):  # the last step may only have brushed it
            within = probe.touched(motion.feet, motion.feet) | motion.within & FLIPPED_GRAVITY
            motion.enter(within, probe.liquid if within & LIQUID else PLAIN)
        return self.graph.add(motion.feet, self._ground())

    def _link(self, node: Node, kind: i64, target: Vec, toll: float) -> Node:
        there, speed = self._node_here(), self._physics.speed
        heading = unit(flat(sub(target, node.feet)))
        cost = distance(node.feet, there.feet)
        if kind == WALK:
            ground = there.ground if self._worst is self._plain else self._worst
            ground = node.ground if node.ground.flows and ground is self._plain else ground
            cost *= 1.0 if ground is self._plain else ground.cost(heading, speed)
        else:
            flight = _TRICK_COST + float(self._flight_ms) * 0.001 * speed
            cost = flight if kind == TELEPORT else max(flight, cost)
            cost += there.ground.cost(heading, speed) - 1.0
        # A ladder that was only brushed, or a flight bent by a wall, cannot be repeated at will.
        climbed = there.feet[1] > node.feet[1] + 1.0
        straight = dot(unit(flat(sub(there.feet, node.feet))), heading) > 0.5
        if there is not node and (kind == TELEPORT or (straight and (kind != LADDER or climbed))):
            node.links.append(Link(kind, there, heading, cost + toll))
        return there
