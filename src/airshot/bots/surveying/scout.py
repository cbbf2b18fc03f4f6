"""The body that the survey sends out, and the nodes and links that it leaves behind."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import (
    CELL,
    DROP,
    JUMP,
    LADDER,
    LAUNCH,
    TELEPORT,
    WALK,
    Graph,
    Link,
    Node,
    cell_middle,
    same_cell,
)
from airshot.bots.ground import FELT, Ground
from airshot.bots.steering import air_keys
from airshot.bots.surveying.stances import Stances
from airshot.core.angles import yaw_of
from airshot.core.vec import ZERO, Vec, distance, dot, flat, flat_length, raised, scale, sub, unit
from airshot.game import command as input_
from airshot.game.command import Command
from airshot.game.machines.blueprint import machines_of
from airshot.game.movement.jump import FLOOR
from airshot.game.movement.motion import REBOUND, Motion
from airshot.game.movement.physics import Physics
from airshot.game.movement.step import place, step
from airshot.game.movement.swim import sound_depth
from airshot.world.level import ACID, FLIPPED_GRAVITY, LIQUID, THROWS, Level
from airshot.world.liquids import LAVA, POOLS, WAIST, liquid_at
from airshot.world.material import PLAIN, Effect
from airshot.world.probe import Probe
from airshot.world.wreckage import Wreckage

# In place of a kind of link, where a try makes none.
DIED: Final = -1
FAILED: Final = -2

LONGEST_FLIGHT_MS: Final = 10_000
# Metres of running that a bot will spend to avoid a jump, a drop or a climb.
TRICK_COST: Final = 5.0

# Metres a step. Long strides keep the survey quick; bots travel on the ordinary short ones.
_STRIDE: Final = 0.5
_FLIGHT_STEP_MS: Final = 40
# Metres. Ending this near a node counts as reaching it.
_ARRIVED: Final = 0.35
_STEERED_STEP_MS: Final = 10
_OFF_A_PAD: Final = 0.7  # of running speed
_GLIDING: Final = Effect(friction=0.0)
# Quake's air brakes well and gives little, so a flight is surveyed at a speed that anyone has.
_SURE_PACE: Final = 0.45
_FLOATS_AT: Final = 0.65  # of a body's height, under the surface
_SOUNDING: Final = 0.1  # metres


@final
class Scout:
    def __init__(self, level: Level, physics: Physics) -> None:
        self.graph: Final = Graph()
        self.level: Final = level
        self.physics: Final = physics
        self.wreckage: Final = Wreckage(level.pieces)
        # Its roam has room for all eight ways.
        self.probe: Final = Probe(level, physics.hull, self.wreckage, 2.0 * CELL)
        self.stances: Final = Stances(machines_of(level), self.probe)
        self.motion: Final = Motion()
        self.keys: Final = Command()
        self.plain: Final = Ground(level, physics, self.motion)
        self.worst = self.plain  # that the last walk crossed
        self.flight_ms: i64 = 0
        self._grounds: Final[dict[tuple[Effect, Effect, int, int, int], Ground]] = {}
        self._now: i64 = 0

    def start_at(self, feet: Vec) -> Node | None:
        self.keys.steer(0, 0, 0, 0)
        self.keys.buttons = self.flight_ms = 0
        self.stances.meet(feet)
        is_placed = place(self.probe, self.motion, feet, 0.0, ZERO) and self.step(1)
        return self.node_here() if is_placed and self.land(DROP, ZERO) >= 0 else None

    def target(self, node: Node, way: i64) -> Vec:
        middle = cell_middle(node.feet, way)
        known = self.graph.at(middle)
        return middle if known is None else known.feet

    def stand_on(self, node: Node, heading: Vec) -> None:
        """At rest, with the forward key down."""
        motion, ground = self.motion, node.ground
        motion.warp(node.feet, 0.0, ZERO)
        motion.enter(ground.within, ground.liquid)
        motion.depth, motion.pool, motion.floor = ground.depth, ground.pool, ground.floor
        motion.grounded, motion.air_jumps = ground.depth < WAIST, 0
        motion.jump_held = motion.jump_spent = False
        self.flight_ms, self.worst = 0, self.plain
        self.keys.steer_by(1.0, 0.0, yaw_of(heading), 0.0)
        self.keys.buttons = 0

    def set_off(self, node: Node, target: Vec, jumping: bool, is_bold: bool = False) -> i64:
        """Runs at the target, and says how the body came to rest.

        The floor is crossed at full speed whatever it is made of: `Ground` knows the real one.
        """
        motion, keys, ground, speed = self.motion, self.keys, node.ground, self.physics.speed
        heading = unit(flat(sub(target, node.feet)))
        self.stand_on(node, heading)
        keys.buttons = input_.JUMP if jumping else 0
        warps = motion.warps
        way = flat_length(sub(target, node.feet))
        strides = i64(way / _STRIDE) + 1
        ms: i64 = max(round(1000.0 * way / (speed * float(strides))), 1)
        for _ in range(strides):
            motion.velocity = scale(heading, speed * (ground.pace if keys.buttons else 1.0))
            if not keys.buttons:
                motion.floor, motion.liquid = _GLIDING, PLAIN
            if not self.step(ms):
                return DIED
            keys.buttons = 0
            if motion.warps != warps:
                return self.come_out(heading)
            if motion.within & THROWS:
                return FAILED if jumping else LAUNCH
            if not motion.grounded and self.physics.whole_steps and motion.depth < WAIST:
                if not jumping and not self._step_down():
                    return DIED
                if not (motion.grounded or is_bold):
                    slowed = scale(flat(motion.velocity), _SURE_PACE)
                    motion.velocity = raised(slowed, motion.velocity[1])
            if not motion.grounded or motion.depth >= WAIST:
                return self.land(JUMP if jumping else DROP, heading)
            crossed = self.ground()
            if not crossed.bears:
                return DIED
            if crossed.health < min(self.worst.health, ground.health):
                self.worst = crossed
        there = self.graph.at(motion.feet)
        if not same_cell(motion.feet, target) or (
            there is not None and flat_length(sub(there.feet, motion.feet)) > _ARRIVED
        ):
            return FAILED
        return WALK

    def come_out(self, heading: Vec) -> i64:
        """Of a teleporter. Off a pad in a floor, a body has to steer, or it falls back in."""
        motion = self.motion
        self.keys.steer(0, 0, 0, 0)
        if motion.warp_turns:
            return self.land(TELEPORT, heading)
        feet, velocity, began = motion.feet, motion.velocity, self.flight_ms
        for _ in range(4):
            motion.warp(feet, 0.0, velocity)
            self.flight_ms = began
            if self.steer_down(scale(heading, _OFF_A_PAD)):
                return TELEPORT
            heading = (-heading[2], 0.0, heading[0])
        return FAILED

    def steer_down(self, direction: Vec) -> bool:
        motion = self.motion
        warps = motion.warps
        while not self.has_landed() and self.flight_ms < LONGEST_FLIGHT_MS:
            self.press(air_keys(self.physics, motion, direction))
            self.flight_ms += _STEERED_STEP_MS
            if not self.step(_STEERED_STEP_MS) or motion.warps != warps:
                return False
        return self.has_landed()

    def press(self, way: Vec) -> None:
        self.keys.steer_by(-way[2], way[0], 0.0, 0.0)

    def has_landed(self) -> bool:
        return self.motion.grounded or self.motion.depth >= WAIST

    def land(self, kind: i64, heading: Vec) -> i64:
        motion = self.motion
        warps = motion.warps
        while not self.has_landed():
            if self.flight_ms >= LONGEST_FLIGHT_MS:
                return FAILED
            kind = LADDER if motion.at_ladder() and kind != TELEPORT else kind
            before = motion.feet
            if not self.step(_FLIGHT_STEP_MS):
                return DIED
            self.flight_ms += _FLIGHT_STEP_MS
            if motion.warps != warps:
                return self.come_out(heading)
            if motion.within & THROWS and kind != LAUNCH and kind != TELEPORT:
                return DIED  # or as good as: it is thrown who knows where
            if motion.trick == REBOUND and motion.floor.bounce > 0.0:
                break  # it is there, though it will not keep still
            if not motion.grounded and distance(before, motion.feet) == 0.0:
                return FAILED
        return kind if self.ground().bears else DIED

    def step(self, ms: i64) -> bool:
        """False for death, and for what is as bad."""
        motion = self.motion
        self._now += ms
        motion.jump_until = 0
        self.stances.meet(motion.feet)
        lives = step(self.physics, self.probe, motion, self.keys, self._now, ms)
        return lives and motion.pool != LAVA and not self.stances.hurts(motion.feet)

    def ground(self) -> Ground:
        motion = self.motion
        if motion.floor is PLAIN and not motion.within & FELT and motion.stood_on < 0:
            return self.plain
        felt = motion.within & FELT
        key = (motion.floor, motion.liquid, int(felt), int(motion.stood_on), int(motion.depth))
        if key not in self._grounds:
            self._grounds[key] = Ground(self.level, self.physics, motion)
        return self._grounds[key]

    def node_here(self) -> Node:
        """For a swimmer, the one that it would float up to."""
        motion, probe = self.motion, self.probe
        if motion.depth >= WAIST:
            return self.node_in_pool(self.afloat(motion.feet))
        known = self.graph.at(motion.feet)
        if known is not None:
            return known
        if motion.within & (LIQUID | ACID):  # the last step may only have brushed it
            within = probe.touched(motion.feet, motion.feet) | motion.within & FLIPPED_GRAVITY
            motion.enter(within, probe.liquid if within & LIQUID else PLAIN)
        return self.graph.add(motion.feet, self.ground())

    def afloat(self, feet: Vec) -> Vec:
        """Straight up from a place in a pool, as far as its surface or a ceiling."""
        height = self.physics.hull.height * _FLOATS_AT
        rise = 0.0
        for stride in (CELL, _SOUNDING):
            while liquid_at(self.level.triggers, raised(feet, height + rise + stride)):
                rise += stride
        self.probe.sweep(feet, (0.0, rise, 0.0))
        return self.probe.end

    def node_in_pool(self, feet: Vec) -> Node:
        motion, known = self.motion, self.graph.at(feet)
        if known is not None:
            return known
        motion.warp(feet, 0.0, ZERO)
        motion.settle()
        motion.enter(self.probe.touched(feet, feet) & POOLS, PLAIN)
        sound_depth(self.physics, self.probe, motion)
        return self.graph.add(feet, self.ground())

    def link(self, node: Node, kind: i64, target: Vec, toll: float) -> Node:
        """To where the last try ended."""
        there, speed = self.node_here(), self.physics.speed
        heading = unit(flat(sub(target, node.feet)))
        cost = distance(node.feet, there.feet)
        if kind == WALK:
            ground = there.ground if self.worst is self.plain else self.worst
            ground = node.ground if node.ground.flows and ground is self.plain else ground
            cost *= 1.0 if ground is self.plain else ground.cost(heading, speed)
        else:
            flight = TRICK_COST + float(self.flight_ms) * 0.001 * speed
            cost = flight if kind == TELEPORT else max(flight, cost)
            cost += there.ground.cost(heading, speed) - 1.0
        # A ladder that was only brushed, or a flight bent by a wall, cannot be repeated at will.
        climbed = there.feet[1] > node.feet[1] + 1.0
        straight = dot(unit(flat(sub(there.feet, node.feet))), heading) > 0.5
        if there is not node and (kind >= TELEPORT or (straight and (kind != LADDER or climbed))):
            node.links.append(Link(kind, there, heading, cost + toll))
        return there

    def _step_down(self) -> bool:
        """Quake's stepping flies down a stair, but a bot may take that as a walk."""
        motion, probe = self.motion, self.probe
        is_met = probe.sweep(motion.feet, (0.0, -self.physics.step * motion.up, 0.0))
        if not is_met or probe.normal[1] * motion.up < FLOOR:
            return True
        motion.feet, motion.velocity = probe.end, ZERO
        return self.step(1)
