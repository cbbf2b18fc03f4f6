"""The classes of entity, each declared once for every map format.

A class is a function that asks its `Fields` for values. A reader hands over the fields as text, so
the same lines check a `.qmap`'s `entity` statement and what a Quake entity is translated into.
"""

from collections.abc import Callable, Iterable, Mapping

from airshot.core.angles import DEGREE, wrap
from airshot.core.declared import Declared, Given
from airshot.core.errors import nearest
from airshot.core.vec import Vec
from airshot.maps.fields import NEEDED, TEAMS, Fields, Values
from airshot.maps.machine_classes import MACHINE_CLASSES, MOST_MACHINES
from airshot.maps.route_class import MOST_ROUTES, route_fields
from airshot.world.entity import Entity
from airshot.world.level import Spawn, Zone
from airshot.world.liquids import POOL_KINDS

# What an item can give besides a weapon, with its usual amount and the seconds until it is back.
_SUPPLIES = {
    "health": (25, 20),
    "megahealth": (100, 20),
    "armour": (25, 20),
    "shells": (20, 30),
    "nails": (25, 30),
    "rockets": (5, 30),
    "cells": (6, 30),
    "quad": (30, 60),
    "pentagram": (30, 300),
    "ring": (30, 300),
    "suit": (30, 60),
}


def _flag(fields: Fields) -> Values:
    """A flag's stand, for modes that use the object `flag`."""
    fields.at("Its foot.")
    return {"team": fields.team("neutral", "Whose it is: `a` to `h`, or `neutral`.", ("neutral",))}


def _item(fields: Fields) -> Values:
    """A pickup, for modes that use the object `items`."""
    fields.at("The floor under it.")
    gives = fields.name("gives", "health", f"A weapon's name, or `{'`, `'.join(_SUPPLIES)}`.")
    gives = "armour" if gives == "armor" else gives
    if gives not in (*_SUPPLIES, "rocket") and (meant := nearest(gives, _SUPPLIES)):
        fields.doubts.append(f"takes {gives!r} for a weapon's name; did you mean {meant!r}?")
    amount, wait = _SUPPLIES.get(gives, _SUPPLIES["health"])
    much = "Or rounds, or a power-up's seconds. The defaults depend on `gives`."
    replaces = "Armour that takes this share of a hit, and replaces any worse."
    reach = "To a player's side, walls or not. 0 is the mode's, in sight."
    return {
        "gives": gives,
        "amount": fields.whole("amount", amount, "points", 1, 1000, much),
        "respawn": fields.number("respawn", wait, "s", 1, 600, "How long it is gone once taken."),
        "share": fields.number("share", 0, "x", 0, 1, replaces),
        "yaw": fields.number("yaw", 0, "degrees", -360, 360, "The way that it faces."),
        "reach": fields.number("reach", 0, "m", 0, 10, reach),
        "name": fields.name("name", "", "For a machine's `killtarget`."),
        "target": fields.name("target", "", "The [machines](machines.md) that taking it sets off."),
    }


def _zone(fields: Fields) -> Values:
    """A box that a mode's logic finds by its name."""
    fields.box("Two opposite corners.")
    return {"name": fields.name("name", NEEDED, "What the logic calls it.")}


def _spawn(fields: Fields) -> Values:
    """A spawn for any of the eight teams."""
    fields.at("The feet.")
    return {
        "team": fields.team(NEEDED, "Whose it is: `a` to `h`."),
        "yaw": fields.number("yaw", 0, "degrees", -360, 360, "0 faces -z and 90 faces -x."),
    }


def _pool(fields: Fields) -> Values:
    """A box of liquid to swim in."""
    fields.box("Two opposite corners.")
    kinds = tuple(POOL_KINDS)
    return {"liquid": fields.text("liquid", "water", "`water`, `slime` or `lava`.", kinds)}


CLASSES: dict[str, Callable[[Fields], Values]] = {
    "flag": _flag,
    "item": _item,
    "zone": _zone,
    "spawn": _spawn,
    "pool": _pool,
    "route": route_fields,
    **MACHINE_CLASSES,
}
MOST = {
    "flag": 16,
    "item": 1024,
    "zone": 64,
    "spawn": 256,
    "pool": 256,
    "route": MOST_ROUTES,
} | MOST_MACHINES


def make_entity(kind: str, given: Mapping[str, str]) -> tuple[Entity, list[str]]:
    """Also returns what deserves a warning. Errors and warnings name no file or line."""
    fields = Fields({key: Given(text) for key, text in given.items()})
    values = CLASSES[kind](fields)
    skipped = [f"skipped {error.cause}" for error in fields.undeclared()]
    return Entity(kind, fields.feet, values, fields.low, fields.high), fields.doubts + skipped


def declared_fields(kind: str) -> list[Declared]:
    fields = Fields()
    CLASSES[kind](fields)
    return list(fields.declared.values())


def spawns_of(entities: Iterable[Entity]) -> list[Spawn]:
    return [
        Spawn(one.feet, wrap(one.number("yaw") % 360.0 * DEGREE), TEAMS[one.whole("team")])
        for one in entities
        if one.kind == "spawn"
    ]


def zones_of(entities: Iterable[Entity]) -> list[Zone]:
    return [
        Zone("zone", one.low, one.high, one.text("name")) for one in entities if one.kind == "zone"
    ]


def coordinates(*points: Vec) -> str:
    """As the fields `at` and `box` take them."""
    return ",".join(f"{number:.8g}" for point in points for number in point)
