"""Quake's classes for what moves, and for what sets it off."""

from airshot.core.angles import view_direction
from airshot.core.vec import Vec, add, scale, sub
from airshot.maps.quake import units
from airshot.maps.quake.entities import Record, readable
from airshot.maps.quake.places import arrival
from airshot.maps.quake.translation import Table, Translation
from airshot.world.convex import box
from airshot.world.level import DEADLY, TELEPORT, Volume

_EXIT_SPEED = 300 * units.UNIT
# Quake adds a unit to both boxes of a touch.
_TRIGGER_REACH: Vec = (2 * units.UNIT, 2 * units.UNIT, 2 * units.UNIT)
_LETHAL_DAMAGE = 100.0
_THICKEST_FLOOR = 18 * units.UNIT
_NARROWEST_FLOOR = 62 * units.UNIT


def _wall(translation: Translation, record: Record) -> None:
    if translation.box(record):
        translation.fixed.append(record)


def _door(translation: Translation, record: Record) -> None:
    """One that is a floor stays shut: without it there is a pit, and most often lava."""
    if found := translation.box(record):
        width, height, depth = sub(found[1], found[0])
        if height <= _THICKEST_FLOOR and min(width, depth) >= _NARROWEST_FLOOR:
            translation.fixed.append(record)


def _teleporter(translation: Translation, record: Record) -> None:
    if record.text("targetname"):  # it is shut until something sets it off
        return
    target = record.text("target")
    if not translation.named(target):
        translation.warn(record, f"is left out: nothing is named {readable(target)!r}")
        return
    goal = translation.named(target)[0]
    velocity = scale(view_direction(goal.yaw, 0.0), _EXIT_SPEED)
    _add_volume(translation, record, Volume(TELEPORT, arrival(goal), goal.yaw, velocity))


def _hurt(translation: Translation, record: Record) -> None:
    if record.number("dmg") >= _LETHAL_DAMAGE:
        _add_volume(translation, record, Volume(DEADLY))


def _add_volume(translation: Translation, record: Record, volume: Volume) -> None:
    if found := translation.box(record):
        low, high = sub(found[0], _TRIGGER_REACH), add(found[1], _TRIGGER_REACH)
        translation.triggers.append(box(low, high, volume.kind, len(translation.volumes)))
        translation.volumes.append(volume)


TABLE: Table = {
    "func_wall": _wall,
    "func_door": _door,
    "trigger_teleport": _teleporter,
    "trigger_hurt": _hurt,
}
