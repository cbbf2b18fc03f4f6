"""The sheet that a class of entity asks for its values."""

import re
from collections.abc import Mapping
from math import isfinite

from airshot.core.declared import Declared, Given, Sheet
from airshot.core.errors import InputError, nearest
from airshot.core.vec import ZERO, highest, lowest
from airshot.world.entity import NEUTRAL

MAX_COORDINATE = 4096.0
TEAMS = ("a", "b", "c", "d", "e", "f", "g", "h")
NEEDED = "needed"  # in place of a default

NAME = re.compile(r"[a-z][a-z0-9_-]{0,31}")
_LONGEST_SENTENCE = 120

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

    def point(self, key: str, help: str, default: str = NEEDED) -> Values:
        """As three values, which `Entity.point` reads. `default` says in words what 0,0,0 means."""
        if default == NEEDED or key in self._given:
            x, y, z = self._coordinates(key, "x,y,z", help)
        else:
            self.declared[key] = Declared(key, default, "m", -MAX_COORDINATE, MAX_COORDINATE, help)
            x, y, z = ZERO
        return {f"{key}.x": x, f"{key}.y": y, f"{key}.z": z}

    def sentence(self, key: str, help: str) -> str:
        text = " ".join(self.text(key, "", help).split())
        if len(text) > _LONGEST_SENTENCE or not text.isprintable():
            raise InputError(f"{key} must be at most {_LONGEST_SENTENCE} printable characters")
        return text

    def name(self, key: str, default: str, help: str) -> str:
        word = self.text(key, default, help).lower()
        if default == NEEDED:
            self._need(key, "NAME")
        if (word or default) and not NAME.fullmatch(word):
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
