"""Quake's classes for what players pick up."""

from functools import partial

from airshot.core.angles import DEGREE
from airshot.core.vec import ZERO, Vec, add
from airshot.maps.classes import coordinates
from airshot.maps.quake import units
from airshot.maps.quake.entities import Record
from airshot.maps.quake.machines import relay_for, removable
from airshot.maps.quake.translation import Table, Translation

_SMALL, _MEGA = 1, 2  # a health box's spawnflags
_LARGE = 1  # an ammo box's
_OLD_SHELLS, _OLD_ROCKETS, _OLD_NAILS, _OLD_LARGE = 1, 2, 4, 8  # those of `item_weapon`
_BOX_MIDDLE = units.point(16, 16, 0)  # a box has its origin at a corner
# Half an item's box, the 15 that Quake adds to make it easy to take, and the 1 added to a player.
_REACH = 32 * units.UNIT
_BOXES = {"shells": 20, "nails": 25, "rockets": 5, "cells": 6}  # a large one has twice as much


def _put(offset: Vec, fields: dict[str, str], translation: Translation, record: Record) -> None:
    place = {
        "at": coordinates(add(record.origin, offset)),
        "yaw": f"{record.yaw / DEGREE:.6g}",
        "reach": f"{_REACH:g}",
        "target": relay_for(translation, record),
        **removable(translation, record),
    }
    translation.add(record, "item", fields | place, falls=True)


def _health(translation: Translation, record: Record) -> None:
    if record.has_flag(_SMALL):
        fields = {"amount": "15"}
    else:
        fields = {"gives": "megahealth"} if record.has_flag(_MEGA) else {}
    _put(_BOX_MIDDLE, fields, translation, record)


def _ammo(kind: str, large_flag: int, translation: Translation, record: Record) -> None:
    amount = _BOXES[kind] * (2 if record.has_flag(large_flag) else 1)
    _put(_BOX_MIDDLE, {"gives": kind, "amount": str(amount)}, translation, record)


def _old_ammo(translation: Translation, record: Record) -> None:
    """The earliest maps have one class for all ammo."""
    for flag, kind in ((_OLD_ROCKETS, "rockets"), (_OLD_NAILS, "nails"), (_OLD_SHELLS, "shells")):
        if record.has_flag(flag):
            _ammo(kind, _OLD_LARGE, translation, record)
            return


_ARMOURS = {"1": ("100", "0.3"), "2": ("150", "0.6"), "Inv": ("200", "0.8")}
_POWERS = {
    "super_damage": "quad",
    "invulnerability": "pentagram",
    "invisibility": "ring",
    "envirosuit": "suit",
}
_WEAPONS = {
    "supershotgun": "ssg",
    "nailgun": "ng",
    "supernailgun": "sng",
    "grenadelauncher": "gl",
    "rocketlauncher": "rl",
    "lightning": "lg",
}

TABLE: Table = {
    "item_health": _health,
    "item_shells": partial(_ammo, "shells", _LARGE),
    "item_spikes": partial(_ammo, "nails", _LARGE),
    "item_rockets": partial(_ammo, "rockets", _LARGE),
    "item_cells": partial(_ammo, "cells", _LARGE),
    "item_weapon": _old_ammo,
    **{
        f"item_armor{name}": partial(
            _put, ZERO, {"gives": "armour", "amount": points, "share": share}
        )
        for name, (points, share) in _ARMOURS.items()
    },
    **{
        f"item_artifact_{name}": partial(_put, ZERO, {"gives": power})
        for name, power in _POWERS.items()
    },
    **{
        f"weapon_{name}": partial(_put, ZERO, {"gives": weapon, "respawn": "30"})
        for name, weapon in _WEAPONS.items()
    },
}
