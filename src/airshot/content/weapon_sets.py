"""Reads a weapon set: changes to the standard weapons, which are themselves such a file."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from airshot.content.find import BUILT_IN
from airshot.content.toml_file import Toml
from airshot.core.declared import Declared, Given, Sheet
from airshot.core.errors import InputError, nearest, unknown
from airshot.core.files import read_text
from airshot.game.supplies import ARSENALS
from airshot.game.weapons.arsenal import MOST_WEAPONS, WEAPON_FIELDS, Weapon
from airshot.script.diagnostics import Place, Report, place_of
from airshot.script.parser import split_lines

WEAPON_NAME = re.compile(r"[a-z][a-z0-9_]{0,19}")
# What a weapon's table may say besides its fields, with the help.
DIRECTIONS = {
    "like": "Starts as a copy of that weapon, with its alt fire and look.",
    "remove": "`true` takes the weapon out.",
    "alt": "A table of what differs in the alt fire, or `false` for no alt fire.",
}
# The fields that only some kinds of fire read.
KIND_FIELDS = {
    "hitscan beam projectile": "damage head_damage knockback spread pellets near_pellets near far "
    "wrecks smashes shove whole_hull spread_up muzzle_below muzzle_out muzzle_aside windup "
    "discharge falloff",
    "hitscan beam": "range pierces ricochets swing width",
    "projectile": "speed slowest inherits thrust drop life most sticks arms rebounds rideable "
    "shootable blast_radius direct_damage direct_extra refreshes loft fuse bounce muzzle_ahead "
    "head_start",
    "projectile heal": "heals",
}
_ALT_FIELDS = ("with_fire", "fov")
_MOST_BYTES = 64 * 1024
_TOO_MANY = f"there can be {MOST_WEAPONS} weapons at most, the standard ones included"

Fields = dict[str, Given]


@dataclass
class Design:
    """A weapon as files describe it. Its alt has only what differs from the main fire."""

    fields: Fields = field(default_factory=dict)
    alt: Fields | None = None

    def copy(self) -> "Design":
        return Design(dict(self.fields), None if self.alt is None else dict(self.alt))

    def whole_alt(self) -> Fields | None:
        shared = {name: given for name, given in self.fields.items() if name not in WEAPON_FIELDS}
        return None if self.alt is None else shared | self.alt

    def weapon(self, name: str) -> Weapon:
        alt = self.whole_alt()
        return Weapon(name, Sheet(self.fields), None if alt is None else Sheet(alt))

    @property
    def number(self) -> int:
        return round(float(self.fields["number"].text))


@cache
def declared_fields() -> dict[str, Declared]:
    sheet = Sheet()
    Weapon("", sheet, None)
    return sheet.declared


def kinds_reading(name: str) -> list[str]:
    """None if every kind reads that field."""
    return next(
        (kinds.split() for kinds, names in KIND_FIELDS.items() if name in names.split()), []
    )


def set_lines(path: Path) -> list[Given]:
    lines = split_lines(read_text(path, _MOST_BYTES).replace("\N{NO-BREAK SPACE}", " "))
    return [Given(line, str(path), number, 1) for number, line in enumerate(lines, 1)]


@cache
def standard_designs(arsenal: str = "arena") -> dict[str, Design]:
    toml = Toml(set_lines(BUILT_IN / "arsenals" / f"{arsenal}.toml"))
    return {name: _written(toml, name) for name in _names(toml)}


@cache
def built_in_designs() -> dict[str, Design]:
    """Of every arsenal."""
    return {name: one for arsenal in ARSENALS for name, one in standard_designs(arsenal).items()}


def newer_names() -> dict[str, int]:
    """The built-in weapons that logic 1 lacks, with their numbers."""
    older = standard_designs()
    return {name: one.number for name, one in built_in_designs().items() if name not in older}


def read_weapon_set(
    lines: Sequence[Given], reserved: Collection[str], report: Report, arsenal: str = "arena"
) -> dict[str, Design]:
    """The standard weapons as the set leaves them, then those that it adds."""
    toml, designs = Toml(lines), dict(standard_designs(arsenal))
    names = _names(toml)
    if not names:
        raise InputError("the weapon set names no weapon", lines[0].file, lines[0].line)
    removed = []
    for name in names:
        try:
            written, at = _written(toml, name), place_of(toml.tables[name,])
            if _is_removed(name, written, at, arsenal):
                removed.append(name)
                continue
            if name not in designs:
                _check_new(name, written, at, reserved, arsenal)
            designs[name] = _changed(name, written, designs, at)
            _check_names(written, {*designs, *names}, reserved)
            _warn_of_idle_fields(name, written, designs[name], report)
        except InputError as error:
            report.refuse(error)
            if report.is_full:
                break
    return {name: design for name, design in designs.items() if name not in removed}


def _names(toml: Toml) -> list[str]:
    for key, given in toml.values.items():
        if len(key) == 1:
            raise place_of(given).refusal(f"{key[0]} must stand under a weapon, such as [rocket]")
    for key, given in toml.tables.items():
        if key[1:] not in ((), ("alt",)):
            cause = f"unknown table {'.'.join(key)!r}; a weapon has only [{key[0]}.alt]"
            raise place_of(given).refusal(cause)
    names = [key[0] for key in toml.tables if len(key) == 1]
    if len(names) > MOST_WEAPONS:
        raise place_of(toml.tables[names[MOST_WEAPONS],]).refusal(_TOO_MANY)
    return names


def _written(toml: Toml, name: str) -> Design:
    """What the file itself says of a weapon, directions included."""
    design = Design({}, {} if (name, "alt") in toml.tables else None)
    for key, given in toml.values.items():
        if key[0] == name:
            is_alt = len(key) == 3
            known = {*declared_fields()} - {*WEAPON_FIELDS} if is_alt else _all_names()
            if is_alt and key[2] in _all_names() - known:
                raise place_of(given).refusal(f"{key[2]} belongs under [{name}], not its alt")
            if key[-1] not in known:
                raise place_of(given).refusal(unknown("field", key[-1], sorted(known)))
            (design.alt if is_alt and design.alt is not None else design.fields)[key[-1]] = given
    return design


def _all_names() -> set[str]:
    return {*declared_fields(), *DIRECTIONS}


def _is_removed(name: str, written: Design, at: Place, arsenal: str) -> bool:
    if not Sheet(written.fields).switch("remove", False, ""):
        return False
    if name not in standard_designs(arsenal):
        raise at.refusal(unknown("standard weapon", name, standard_designs(arsenal)))
    return True


def _check_new(
    name: str, written: Design, at: Place, reserved: Collection[str], arsenal: str
) -> None:
    if "like" not in written.fields and "kind" not in written.fields:
        meant = nearest(name, standard_designs(arsenal))
        slip = f"did you mean {meant!r}? If not, " if meant else ""
        raise at.refusal(f"unknown weapon {name!r}; {slip}give a new weapon a 'kind' or a 'like'")
    if not WEAPON_NAME.fullmatch(name):
        raise at.refusal("a weapon's name is a letter, then up to 19 letters, digits and '_'")
    if name in reserved:
        raise at.refusal(f"the mode language already uses the name {name!r}; choose another")


def _check_names(written: Design, weapons: Collection[str], reserved: Collection[str]) -> None:
    for fields in (written.fields, written.alt or {}):
        lesser = fields.get("when_short", Given(""))
        if (word := lesser.text.strip().lower()) and word not in weapons:
            raise place_of(lesser).refusal(unknown("weapon", lesser.text, sorted(weapons)))
    alias = written.fields.get("alias", Given(""))
    word = alias.text.strip().lower()
    if word and (not WEAPON_NAME.fullmatch(word) or word in reserved or word in weapons):
        raise place_of(alias).refusal(f"the alias {alias.text!r} is taken, or is not a plain name")


def _changed(name: str, written: Design, designs: dict[str, Design], at: Place) -> Design:
    design = _start(name, written.fields.get("like"), designs, at)
    design.fields |= {key: given for key, given in written.fields.items() if key not in DIRECTIONS}
    if "alt" in written.fields:
        if written.fields["alt"].text != "false":
            raise place_of(written.fields["alt"]).refusal(
                f"write alt = false, or a table [{name}.alt]"
            )
        design.alt = None
    elif written.alt is not None:
        design.alt = (design.alt or {}) | written.alt
    number = design.weapon(name).number
    if given := written.fields.get("number"):
        if name in designs and number != designs[name].number:
            raise place_of(given).refusal(
                f"a standard weapon keeps its number, {designs[name].number}"
            )
        for other, each in designs.items():
            if each.number == number and other != name:
                raise place_of(given).refusal(f"the number {number} is taken by {other}")
    return design


def _start(name: str, like: Given | None, designs: dict[str, Design], at: Place) -> Design:
    own = designs.get(name)
    if like is None:
        design = own.copy() if own else Design()
    elif (model := like.text.strip().lower()) in (models := built_in_designs() | designs):
        design = models[model].copy()
        design.fields.pop("issued", None)
        design.fields.pop("alias", None)
        if model in built_in_designs():
            design.fields.setdefault("look", Given(model))
    else:
        raise place_of(like).refusal(unknown("weapon", like.text, models))
    if own:
        design.fields |= {
            key: own.fields[key] for key in ("number", "key", "alias") if key in own.fields
        }
        return design
    free = set(range(MOST_WEAPONS)) - {
        each.number for each in (*designs.values(), *standard_designs().values())
    }
    if not free:
        raise at.refusal(_TOO_MANY)
    design.fields["number"] = Given(str(min(free)))
    return design


def _warn_of_idle_fields(name: str, written: Design, design: Design, report: Report) -> None:
    """A field of the weapon counts if either of its fires reads it."""
    main, alt = design.fields, design.whole_alt()
    for fields, fires in ((written.fields, [main, alt]), (written.alt or {}, [alt])):
        for key, given in fields.items():
            users = [fire for fire in fires if fire is not None and fire.get(key) is given]
            kinds = {_kind(fire) for fire in users}
            is_off = given.text in ("0", "0.0", "false")
            if key in _ALT_FIELDS and fields is written.fields and not is_off:
                report.warn(place_of(given), f"{key} is for an alt fire; put it under [{name}.alt]")
            elif (reading := kinds_reading(key)) and not kinds & {*reading} and not is_off:
                cause = (
                    f"{key} has no effect on a {_kind(users[0])}, only on a {' or '.join(reading)}"
                )
                report.warn(place_of(given), cause)


def _kind(fire: Fields) -> str:
    return fire["kind"].text.strip().lower()
