"""Quake's classes for what players pick up."""

from functools import partial

from airshot.core.vec import add
from airshot.maps.classes import coordinates
from airshot.maps.quake import units
from airshot.maps.quake.entities import Record
from airshot.maps.quake.translation import Table, Translation

_SMALL, _MEGA = 1, 2  # a health box's spawnflags
_HEALTH_MIDDLE = units.point(16, 16, 0)  # a health box has its origin at a corner


def _health(translation: Translation, record: Record) -> None:
    amount = "15" if record.has_flag(_SMALL) else "100" if record.has_flag(_MEGA) else "25"
    at = coordinates(add(record.origin, _HEALTH_MIDDLE))
    translation.add(record, "item", {"gives": "health", "amount": amount, "at": at}, falls=True)


def _armour(amount: str, translation: Translation, record: Record) -> None:
    at = coordinates(record.origin)
    translation.add(record, "item", {"gives": "armour", "amount": amount, "at": at}, falls=True)


TABLE: Table = {
    "item_health": _health,
    "item_armor1": partial(_armour, "30"),
    "item_armor2": partial(_armour, "90"),
    "item_armorInv": partial(_armour, "160"),
}
