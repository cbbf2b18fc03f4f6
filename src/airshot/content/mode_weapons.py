"""From a mode's weapon keys to what its players carry."""

import json
import os
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path

from airshot.content import find
from airshot.content.arsenals import weapon_data
from airshot.content.mode_overrides import SET
from airshot.content.weapon_sets import (
    Design,
    newer_names,
    read_weapon_set,
    set_lines,
    standard_designs,
)
from airshot.core.declared import Given, Sheet
from airshot.core.errors import InputError, nearest, unknown
from airshot.game.mode import ArsenalData
from airshot.game.settings import Settings
from airshot.game.weapons.arsenal import HOOK
from airshot.script.diagnostics import Report, place_of
from airshot.script.terms import Program

_SUFFIX = ".toml"
_FOR_TEAMMATES = "syringe"
_DAMAGES = (
    "damage",
    "head_damage",
    "direct_damage",
    "direct_extra",
    "falloff",
    "discharge",
    "heals",
)
_LAVISH_AXE = 3.75  # 75 in place of 20, where a life begins with 250 health
_MOST_DATA = 32 * 1024  # bytes: half of the welcome, which the formulas may all but fill


class Armament:
    """Each layer has all the lines of each of its keys. Raises InputError if it cannot go on."""

    def __init__(
        self,
        keys: Mapping[str, Given],
        layers: Sequence[Mapping[str, list[Given]]],
        settings: Settings,
        reserved: Collection[str],
        report: Report,
    ) -> None:
        self._settings, self._lines = settings, _set_in_force(layers)
        lines = self._lines
        arsenal = settings.supplies.arsenal
        standard = standard_designs(arsenal)
        designs = read_weapon_set(lines, reserved, report, arsenal) if lines else standard
        self._designs = designs
        # Of every weapon that the logic may name, carried or not.
        known = standard_designs() | standard | designs
        self.numbers = {name: each.number for name, each in known.items()}
        aliases = {_alias(each): each.number for each in designs.values() if _alias(each)}
        others = newer_names() | aliases
        self.aliases = {name: number for name, number in others.items() if name not in known}
        self.lacks_hook = False  # though the arsenal has one, so that nobody grapples
        self.is_sound = not (report.has_errors and lines)
        if not self.is_sound:
            return
        self._factors: dict[str, dict[str, float]] = {}
        for layer in layers:
            found = _multipliers(layer.get("weapon", []), self.aliases | self.numbers, report)
            self._factors |= {self._own(name): factors for name, factors in found.items()}
        if settings.supplies.is_lavish:
            self._multiply("axe", "damage", _LAVISH_AXE)
        self._multiply("gl", "drop", settings.physique.gravity_factor())
        listed = _listed(keys.get("weapons"), self.numbers, self.aliases)
        is_foreign = not listed <= {*standard, *designs}
        listed = self._listed = {self._own(name) for name in listed}
        hooks = {name for name, each in (standard | designs).items() if _is_hook(each)}
        if not settings.physique.build.grapples:
            designs = self._designs = {k: each for k, each in designs.items() if k not in hooks}
        self._is_found = any(_is_found(each) for each in standard.values())
        if self._is_found:
            # A list written for the arena keeps the grapple, and any weapon that has no like here.
            lent = {k: each for k, each in standard_designs().items() if not _alias(each)}
            designs = designs | {k: _issued(each) for k, each in lent.items() if k in listed}
            wanted = _wanted(designs, listed | hooks if is_foreign else listed, settings, self._own)
            designs = self._designs = {k: each for k, each in designs.items() if k in wanted}
        self.lacks_hook = bool(hooks) and hooks.isdisjoint(designs)
        names = list(designs) if self._is_found else _carried(designs, listed, settings, False)
        if not names:
            blame = keys["weapons"] if listed else keys["ruleset"] if settings.ruleset else lines[0]
            raise place_of(blame).refusal("this leaves no weapon to carry")
        left = [name for name in designs if name not in (*names, *standard)]
        if left and listed:
            advice = f"this leaves out {', '.join(left)} of the weapon set; 0 allows all"
            report.warn(place_of(keys["weapons"]), advice)

    def _multiply(self, weapon: str, field: str, factor: float) -> None:
        factors = self._factors.setdefault(weapon, {})
        factors[field] = factors.get(field, 1.0) * factor

    def _own(self, name: str) -> str:
        """A name from the other arsenal means the weapon whose alias it is."""
        if name in self._designs:
            return name
        return next((own for own, each in self._designs.items() if _alias(each) == name), name)

    def data(self, program: Program) -> ArsenalData:
        """Those that a life begins with and, if the logic can hand out others, those too."""
        designs, has_one_life = self._designs, program.params.get("respawnTime", 0) < 0
        issued = _carried(designs, self._listed, self._settings, has_one_life)
        issued = issued or _carried(designs, self._listed, self._settings, False)
        if self._is_found:
            issued = _first_kit(designs)
        if self._is_found or self._settings.items or any(entry.stocks for entry in program.named):
            named = {entry.name for entry in program.named if entry.kind == "constant"}
            taken = {design.number for design in designs.values()}
            if self._is_found:  # no other weapon stands in for one that has been left out
                arsenal = self._settings.supplies.arsenal
                taken |= {design.number for design in standard_designs(arsenal).values()}
            lacking = (standard_designs().keys() - designs.keys()) & named
            designs = designs | {
                name: design
                for name, design in standard_designs().items()
                if name in lacking and design.number not in taken
            }
        else:
            designs = {name: designs[name] for name in issued}
        data = {
            name: weapon_data(name, design, self._factors.get(name, {}), name in issued)
            for name, design in designs.items()
        }
        if len(json.dumps(data, separators=(",", ":"))) > _MOST_DATA:
            cause = (
                f"these weapons come to over {_MOST_DATA // 1024} KiB, too much to send to players"
            )
            raise InputError(cause, self._lines[0].file)
        return data


def _alias(design: Design) -> str:
    return design.fields.get("alias", Given("")).text.strip().lower()


def _issued(design: Design) -> Design:
    return Design({**design.fields, "issued": Given("true")}, design.alt)


def _is_hook(design: Design) -> bool:
    return design.weapon("").primary.kind == HOOK


def _is_found(design: Design) -> bool:
    weapon = design.weapon("")
    return weapon.rank > 0 and not weapon.issued


def _wanted(
    designs: Mapping[str, Design], listed: set[str], settings: Settings, own: Callable[[str], str]
) -> Collection[str]:
    """Where weapons are found on the map, a list says which exist at all."""
    ruled = {own(name) for name in settings.ruleset.weapons.split()} if settings.ruleset else set()
    if ruled:
        ruled |= {name for name, design in designs.items() if _is_hook(design)}
    return listed & ruled or listed or ruled or designs.keys()


def _first_kit(designs: Mapping[str, Design]) -> list[str]:
    """If a list leaves none of the usual ones to fight with, the least of the rest joins them."""
    weapons = [design.weapon(name) for name, design in designs.items()]
    kit = [weapon for weapon in weapons if weapon.issued]
    rest = [weapon for weapon in weapons if not weapon.issued]
    if rest and all(weapon.primary.kind == HOOK for weapon in kit):
        kit.append(min(rest, key=lambda weapon: weapon.rank))
    return [weapon.name for weapon in kit]


def _set_in_force(layers: Sequence[Mapping[str, list[Given]]]) -> list[Given]:
    """The last layer's that has one. Its text wins over its name, which then needs no file."""
    for layer in reversed(layers):
        if "wsline" in layer:
            return layer["wsline"]
        if "weaponset" in layer:
            given = layer["weaponset"][-1]
            return set_lines(locate_set(given)) if given.text else []
    return []


def locate_set(given: Given) -> Path:
    """Only the command line may name a path: a mode may be a stranger's."""
    is_typed = given.file == SET.file
    if is_typed and os.path.isfile(given.text):  # noqa: PTH113  Path.is_file raises on a long name
        return Path(given.text)
    beside = find.files_in(Path() if is_typed else Path(given.file).parent, (_SUFFIX,))
    known = find.users_own("weapon", (_SUFFIX,)) | beside
    name = given.text.lower().removesuffix(_SUFFIX)
    if name in known:
        return known[name]
    near = "in this folder" if is_typed else "beside the mode"
    advice = f"there is no {name}{_SUFFIX} {near}, nor in {find.home() / 'weapons'}"
    if meant := nearest(name, known):
        advice = f"did you mean {meant!r}?"
    raise place_of(given).refusal(f"unknown weapon set {given.text!r}; {advice}")


def _multipliers(
    lines: list[Given], numbers: Mapping[str, int], report: Report
) -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = {}
    for given in lines:
        try:
            name, factors = _multiplier_line(given, numbers)
        except InputError as error:
            report.error(place_of(given), f"weapon: {error.cause}")
            continue
        if found.get(name, factors) != factors and given.file != SET.file:
            report.warn(place_of(given), f"{name} already has a weapon line; this one wins")
        found[name] = factors
    return found


def _multiplier_line(given: Given, numbers: Mapping[str, int]) -> tuple[str, dict[str, float]]:
    which, *texts = (part.strip() for part in given.text.split(","))
    if len(texts) != 3:
        raise InputError("write weapon=NAME,RATE,DAMAGE,SPEED, with a point for decimals")
    sheet = Sheet(dict(zip(("rate", "damage", "speed"), map(Given, texts), strict=True)))
    factors = dict.fromkeys(_DAMAGES, sheet.number("damage", 1, "x", 0, 10, ""))
    factors["refire"] = 1 / sheet.number("rate", 1, "x", 0.1, 10, "")
    factors["speed"] = sheet.number("speed", 1, "x", 0.1, 5, "")
    by_number = {str(number): name for name, number in numbers.items()}
    if which.isdigit() and which not in by_number:
        raise InputError(f"no weapon has the number {which}")
    return by_number.get(which) or _named(which, numbers), factors


def _named(word: str, numbers: Mapping[str, int]) -> str:
    if word.lower() not in numbers:
        raise InputError(unknown("weapon", word, numbers))
    return word.lower()


def _listed(
    given: Given | None, numbers: Mapping[str, int], aliases: Mapping[str, int]
) -> set[str]:
    """What the key `weapons` names, by a bit for each or in words. None is no restriction."""
    if given is None:
        return set()
    words = given.text.replace(",", " ").split()
    try:
        if all(word[0].isalpha() for word in words):
            return {_named(word, {**numbers, **aliases}) for word in words}
        mask = int(given.text) if given.text.isdecimal() and len(given.text) <= 20 else -1
        if mask & ~sum(1 << number for number in set(numbers.values())):
            bits = ", ".join(f"{1 << number} {name}" for name, number in numbers.items())
            raise InputError(f"name weapons, with commas, or add up those you want from {bits}")
    except InputError as error:
        raise place_of(given).refusal(f"weapons: {error.cause}") from None
    return {name for name, number in numbers.items() if mask >> number & 1}


def _carried(
    designs: Mapping[str, Design], listed: set[str], settings: Settings, has_one_life: bool
) -> list[str]:
    usual = {name for name, design in designs.items() if design.weapon(name).issued}
    ruleset = settings.ruleset
    if ruleset or has_one_life or not settings.teams or settings.team_size == 1:
        usual.discard(_FOR_TEAMMATES)
    if ruleset and ruleset.weapons:
        usual = designs.keys() & ruleset.weapons.split()
    common = listed & usual if ruleset else set()
    allowed = common or listed or usual
    return [name for name in designs if name in allowed]
