"""From a mode's weapon keys to what its players carry."""

import json
import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from airshot.content import find
from airshot.content.arsenals import weapon_data
from airshot.content.mode_overrides import SET
from airshot.content.weapon_sets import Design, read_weapon_set, set_lines, standard_designs
from airshot.core.declared import Given, Sheet
from airshot.core.errors import InputError, nearest, unknown
from airshot.game.mode import ArsenalData
from airshot.game.settings import Settings
from airshot.script.diagnostics import Report, place_of

_SUFFIX = ".toml"
_FOR_TEAMMATES = "syringe"
_DAMAGES = ("damage", "head_damage", "direct_damage", "heals")
_MOST_DATA = 32 * 1024  # bytes: half of the welcome, which the formulas may all but fill


@dataclass
class Armament:
    carried: ArsenalData
    numbers: dict[str, int]  # of every weapon that the logic may name, carried or not


def read_armament(
    keys: Mapping[str, Given],
    layers: Sequence[Mapping[str, list[Given]]],
    settings: Settings,
    reserved: Collection[str],
    report: Report,
) -> Armament:
    """Each layer has all the lines of each of its keys. Raises InputError if it cannot go on."""
    lines = _set_in_force(layers)
    designs = read_weapon_set(lines, reserved, report) if lines else standard_designs()
    numbers = {name: each.number for name, each in (standard_designs() | designs).items()}
    if report.has_errors and lines:
        return Armament({}, numbers)
    factors: dict[str, dict[str, float]] = {}
    for layer in layers:
        factors |= _multipliers(layer.get("weapon", []), numbers, report)
    listed = _listed(keys.get("weapons"), numbers)
    names = _carried(designs, listed, settings)
    if not names:
        blamed = keys["weapons"] if listed else keys["ruleset"] if settings.ruleset else lines[0]
        raise place_of(blamed).refusal("this leaves no weapon to carry")
    if left := [name for name in designs if name not in (*names, *standard_designs()) and listed]:
        advice = f"this leaves out {', '.join(left)} of the weapon set; 0 allows all"
        report.warn(place_of(keys["weapons"]), advice)
    carried = {name: weapon_data(name, designs[name], factors.get(name, {})) for name in names}
    if len(json.dumps(carried, separators=(",", ":"))) > _MOST_DATA:
        cause = f"these weapons come to over {_MOST_DATA // 1024} KiB, too much to send to players"
        raise InputError(cause, lines[0].file)
    return Armament(carried, numbers)


def _set_in_force(layers: Sequence[Mapping[str, list[Given]]]) -> list[Given]:
    """The last layer's that has one. Its text wins over its name, which then needs no file."""
    for layer in reversed(layers):
        if "wsline" in layer:
            return layer["wsline"]
        if "weaponset" in layer:
            given = layer["weaponset"][-1]
            return set_lines(_locate(given)) if given.text else []
    return []


def _locate(given: Given) -> Path:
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


def _listed(given: Given | None, numbers: Mapping[str, int]) -> set[str]:
    """What the key `weapons` names, by a bit for each or in words. None is no restriction."""
    if given is None:
        return set()
    words = given.text.replace(",", " ").split()
    try:
        if all(word[0].isalpha() for word in words):
            return {_named(word, numbers) for word in words}
        mask = int(given.text) if given.text.isdecimal() and len(given.text) <= 20 else -1
        if mask & ~sum(1 << number for number in numbers.values()):
            bits = ", ".join(f"{1 << number} {name}" for name, number in numbers.items())
            raise InputError(f"name weapons, with commas, or add up those you want from {bits}")
    except InputError as error:
        raise place_of(given).refusal(f"weapons: {error.cause}") from None
    return {name for name, number in numbers.items() if mask >> number & 1}


def _carried(designs: Mapping[str, Design], listed: set[str], settings: Settings) -> list[str]:
    usual = {name for name, design in designs.items() if design.weapon(name).issued}
    ruleset = settings.ruleset
    if ruleset or not settings.teams or settings.team_size == 1:
        usual.discard(_FOR_TEAMMATES)
    if ruleset and ruleset.weapons:
        usual = designs.keys() & ruleset.weapons.split()
    common = listed & usual if ruleset else set()
    allowed = common or listed or usual
    return [name for name in designs if name in allowed]
