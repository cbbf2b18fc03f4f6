"""A level's machines, from its entities: their stops, their fields, and who sets off whom."""

from typing import Final

from airshot.core.vec import ZERO, Vec, add, boxes_overlap, highest, lowest, sub
from airshot.game.machines.machine import (
    BUTTON,
    COUNTER,
    DOOR,
    HURT,
    KINDS,
    LIFT,
    NEVER,
    PUSH,
    RELAY,
    SECRET_DOOR,
    SHORTEST_MS,
    TELEPORTER,
    TRAIN,
    TRIGGER,
    Machine,
)
from airshot.world.convex import box
from airshot.world.entity import Entity
from airshot.world.fixtures import TOUCH_REACH, is_fixture
from airshot.world.level import Level
from airshot.world.material import STOPS_BULLETS, STOPS_SHOTS
from airshot.world.model import Model

STALL_MS: Final = 100  # that a blocked machine waits before it pushes again

_UNIT: Final = 1.0 / 32.0  # metres; the sizes below are QuakeWorld's
_DOOR_FIELD: Final[Vec] = (60.0 * _UNIT, 8.0 * _UNIT, 60.0 * _UNIT)
_LIFT_RIM: Final = 25.0 * _UNIT
_LIFT_FIELD: Final = 8.0 * _UNIT
_ADJOINING: Final[Vec] = (1e-4, 1e-4, 1e-4)
_FRAME_MS: Final = 13.0  # a door that keeps pushing does its damage this often
_SLOW_CRUSH_MS: Final = 500
_TRAIN_PAUSE_MS: Final = 100
_LIFT_WAIT_MS: Final = 3000
_HURT_EVERY_MS: Final = 1000
_ANY_DAMAGE: Final = 1e-6


def machines_of(level: Level) -> list[Machine]:
    machines: list[Machine] = []
    corners = {one.text("name"): one for one in reversed(level.entities_of("corner"))}
    for index, entity in enumerate(level.entities):
        if entity.kind in KINDS:
            machine = Machine(len(machines), KINDS.index(entity.kind), index, entity)
            _read_common(machine, entity)
            _read_own(machine, entity, corners)
            machines.append(machine)
        elif entity.kind == "item" and entity.text("name"):
            # It does nothing but stand for the item, so that a `killtarget` can remove that.
            machines.append(Machine(len(machines), RELAY, index, entity))
            machines[-1].name = entity.text("name")
    named = by_name(machines)
    for machine in machines:
        machine.targets = named.get(machine.target, [])
        machine.removes = named.get(machine.killtarget, [])
        if is_fixture(machine.entity):
            machine.has_field = machine.kind == TELEPORTER and machine.has_effects()
    _link_doors([machine for machine in machines if machine.kind == DOOR])
    return machines


def by_name(machines: list[Machine]) -> dict[str, list[Machine]]:
    named: dict[str, list[Machine]] = {}
    for machine in machines:
        if machine.name:
            named.setdefault(machine.name, []).append(machine)
    return named


def causes_of(machine: Machine, machines: list[Machine]) -> list[Machine]:
    """What a player can work by hand to set it off, itself included, the most direct first."""
    chain, seen = machine.group.copy(), set(machine.group)
    for link in chain:
        for other in machines:
            if other not in seen and link in other.targets:
                chain.extend(other.group)
                seen.update(other.group)
    return [one for one in chain if one.is_worked_by_hand()]


def _read_common(machine: Machine, entity: Entity) -> None:
    """The fields that mean the same in each class that has them."""
    values = entity.values
    machine.name = entity.text("name")
    if "target" in values:
        machine.target, machine.killtarget = entity.text("target"), entity.text("killtarget")
        machine.message = entity.text("message")
        machine.delay_ms = _ms(entity.number("delay")) if entity.number("delay") else 0
    if "wait" in values:
        machine.wait_ms = _ms(entity.number("wait"))
    machine.speed = float(values.get("speed", 1.0))
    machine.health = float(values.get("health", 0.0))
    machine.damage = float(values.get("damage", 0.0))


def _read_own(machine: Machine, entity: Entity, corners: dict[str, Entity]) -> None:
    kind = machine.kind
    if kind == DOOR:
        _read_door(machine, entity)
    elif kind == SECRET_DOOR:
        first = entity.point("first")
        machine.stops = [ZERO, first, add(first, entity.point("move"))]
        machine.health = _ANY_DAMAGE if entity.whole("shootable") or not machine.name else 0.0
        machine.hint, machine.message = machine.message, ""
        machine.damage_every_ms = _SLOW_CRUSH_MS
    elif kind == LIFT:
        _read_lift(machine, entity)
    elif kind == BUTTON:
        machine.stops = [ZERO, entity.point("move")]
        machine.is_pressed = machine.health == 0.0
    elif kind == TRAIN:
        _read_train(machine, entity, corners)
    elif kind == COUNTER:
        machine.count, machine.counts_aloud = entity.whole("count"), not entity.whole("quiet")
    elif kind == TRIGGER:
        machine.facing = entity.point("facing")
        if machine.health > 0.0:
            mark = box(machine.low, machine.high, STOPS_SHOTS | STOPS_BULLETS, -1)
            machine.model = Model(machine.low, machine.high, [mark])
        elif entity.whole("touch"):
            _give_field(machine, machine.low, machine.high)
    elif kind in (TELEPORTER, PUSH, HURT):
        _give_field(machine, machine.low, machine.high)
        machine.wait_ms = NEVER if kind == PUSH and entity.whole("once") else 0
        machine.damage_every_ms = _HURT_EVERY_MS if kind == HURT else 0


def _read_door(door: Machine, entity: Entity) -> None:
    move = entity.point("move")
    door.stops = [move, ZERO] if entity.whole("open") else [ZERO, move]
    door.hint, door.message = door.message, ""
    door.toggles = entity.whole("toggle") != 0
    door.turns_back = door.wait_ms != NEVER
    if not door.turns_back:
        door.damage *= STALL_MS / _FRAME_MS


def _read_lift(lift: Machine, entity: Entity) -> None:
    low, high = lift.low, lift.high
    height = entity.number("height") or max(high[1] - low[1] - _LIFT_FIELD, 0.0)
    lift.stops, lift.wait_ms, lift.turns_back = [(0.0, -height, 0.0), ZERO], _LIFT_WAIT_MS, True
    rim_x = min(_LIFT_RIM, (high[0] - low[0]) * 0.5)
    rim_z = min(_LIFT_RIM, (high[2] - low[2]) * 0.5)
    bottom = high[1] - height
    top = (bottom if entity.whole("low") else high[1]) + _LIFT_FIELD
    _give_field(
        lift, (low[0] + rim_x, bottom, low[2] + rim_z), (high[0] - rim_x, top, high[2] - rim_z)
    )


def _read_train(train: Machine, entity: Entity, corners: dict[str, Entity]) -> None:
    middle = (
        (train.low[0] + train.high[0]) * 0.5,
        train.low[1],
        (train.low[2] + train.high[2]) * 0.5,
    )
    handle = add(middle, entity.point("handle"))
    places: dict[str, int] = {}
    stops: list[Vec] = []
    name = entity.text("path")
    while name in corners and name not in places:
        corner, places[name] = corners[name], len(stops)
        stops.append(sub(corner.feet, handle))
        wait = corner.number("wait")
        train.pauses.append(_ms(wait) if wait else _TRAIN_PAUSE_MS)
        name = corner.text("next")
    train.stops, train.loops_to = stops or [ZERO], places.get(name, -1)
    train.damage_every_ms = _SLOW_CRUSH_MS


def _link_doors(doors: list[Machine]) -> None:
    waiting = doors.copy()
    while waiting:
        group = [waiting.pop(0)]
        for door in group:
            door.group = group
            linked = [other for other in waiting if _are_linked(door, other)]
            if linked:
                group.extend(linked)
                waiting = [other for other in waiting if other not in linked]
        hint = next((door.hint for door in group if door.hint), "")
        low, high = group[0].low, group[0].high
        for door in group:
            door.hint, low, high = hint, lowest(low, door.low), highest(high, door.high)
        if not any(door.name or door.health > 0.0 for door in group):
            _give_field(group[0], sub(low, _DOOR_FIELD), add(high, _DOOR_FIELD))


def _are_linked(one: Machine, other: Machine) -> bool:
    touch = boxes_overlap(
        sub(one.low, _ADJOINING), add(one.high, _ADJOINING), other.low, other.high
    )
    return touch and one.entity.whole("link") != 0 and other.entity.whole("link") != 0


def _give_field(machine: Machine, low: Vec, high: Vec) -> None:
    machine.has_field = True
    machine.field_low, machine.field_high = sub(low, TOUCH_REACH), add(high, TOUCH_REACH)


def _ms(seconds: float) -> int:
    return NEVER if seconds < 0.0 else max(round(seconds * 1000.0), SHORTEST_MS)
