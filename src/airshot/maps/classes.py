"""The classes of entity, each declared once for every map format.

A class is a function that asks its `Fields` for values. A reader hands over the fields as text, so
the same lines check a `.qmap`'s `entity` statement and what a Quake entity is translated into.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from math import isfinite

from airshot.core.angles import DEGREE, wrap
from airshot.core.declared import Declared, Given, Sheet
from airshot.core.errors import InputError, nearest
from airshot.core.vec import ZERO, Vec, highest, lowest
from airshot.world.entity import NEUTRAL, Entity
from airshot.world.level import Spawn, Zone

MAX_COORDINATE = 4096.0
TEAMS = ("a", "b", "c", "d", "e", "f", "g", "h")
NEEDED = "needed"  # in place of a default

_NAME = re.compile(r"[a-z][a-z0-9_-]{0,31}")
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

Values = dict[str, float | int | str]


class Fields(Sheet):
    """A sheet that also knows places, names and teams. With no `given` it only declares."""

    def __init__(self, given: Mapping[str, Given] | None = None) -> None:
        super().__init__(given)
        self._declaring = given is None
        self.feet = self.low = self.high = ZERO
        self.doubts: list[str] = []

    def at(self, help: str) -> None:
        x, y, z = self._coordinates("at", "x,y,z", help)
        self.feet = (x, y, z)

    def box(self, help: str) -> None:
        x0, y0, z0, x1, y1, z1 = self._coordinates("box", "x0,y0,z0,x1,y1,z1", help)
        self.low, self.high = (
            lowest((x0, y0, z0), (x1, y1, z1)),
            highest((x0, y0, z0), (x1, y1, z1)),
        )
        self.feet = ((x0 + x1) / 2, self.low[1], (z0 + z1) / 2)

    def name(self, key: str, default: str, help: str) -> str:
        word = self.text(key, default, help).lower()
        if default == NEEDED:
            self._need(key, "NAME")
        if not _NAME.fullmatch(word):
            raise self._refusal(key, "up to 32 letters, digits, - and _, the first a letter")
        return word

    def team(self, default: str, help: str, besides: tuple[str, ...] = ()) -> int:
        word = self.text("team", default, help).lower()
        if default == NEEDED:
            self._need("team", "LETTER")
        if word not in (*TEAMS, *besides) and not self._declaring:
            raise self._refusal("team", " or ".join(["a letter from a to h", *besides]))
        return TEAMS.index(word) if word in TEAMS else NEUTRAL

    def _need(self, key: str, form: str) -> None:
        if key not in self._given and not self._declaring:
            meant = nearest(key, self._given)
            raise InputError(f"needs {key}={form}" + (f"; is {meant!r} misspelt?" if meant else ""))

    def _coordinates(self, key: str, form: str, help: str) -> list[float]:
        count = form.count(",") + 1
        self.declared[key] = Declared(key, NEEDED, "m", -MAX_COORDINATE, MAX_COORDINATE, help)
        self._need(key, form)
        if self._declaring:
            return [0.0] * count
        text = self._given[key].text.strip("()[] ")
        try:
            numbers = [float(word) for word in text.split("," if "," in text else None)]
        except ValueError:
            numbers = []
        if len(numbers) != count or "_" in text or not all(map(isfinite, numbers)):
            raise self._refusal(key, f"{count} numbers, {form}, with a point for decimals")
        if max(map(abs, numbers)) > MAX_COORDINATE:
            raise self._refusal(key, f"within {MAX_COORDINATE:g} m of the origin")
        return numbers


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


CLASSES: dict[str, Callable[[Fields], Values]] = {
    "flag": _flag,
    "item": _item,
    "zone": _zone,
    "spawn": _spawn,
}
MOST = {"flag": 16, "item": 1024, "zone": 64, "spawn": 256}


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
