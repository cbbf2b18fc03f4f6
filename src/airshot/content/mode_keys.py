"""Checks a mode's merged keys, and brings them into one form however they were typed."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import cache

from airshot.content.mode_file import ModeFile
from airshot.content.mode_formulas import FORMULA_PREFIX, formula_keys, read_formulas
from airshot.content.normal import NormalSheet, as_given
from airshot.core.declared import Declared, Given, Sheet
from airshot.core.errors import InputError, nearest
from airshot.game import formats
from airshot.game.physics_keys import MOVE_PREFIX, read_multipliers
from airshot.game.rulesets import RULESETS
from airshot.game.settings import MOST_MAPS, Settings
from airshot.script.diagnostics import Place, Report, place_of
from airshot.script.limits import NEWEST

# Keys about the file itself, with their help. Settings declares all but these and the next.
FILE_KEYS = {
    "custommode": "The mode's name, as its label shows it.",
    "mode": "The built-in mode that this one stands on.",
    "alias": "Another name by which `mode` and `base` know a built-in.",
    "public": "The names that a built-in shows to a `logic 1` file.",
    "label": "Ignored: the label is always worked out anew.",
}
WEAPON_KEYS = {
    "weapons": "Those carried: their names, or a sum with bit n for weapon n. 0 is the usual ones.",
    "weapon": "`NAME,RATE,DAMAGE,SPEED`: three multipliers for one weapon, on a line for each.",
    "weaponset": "The name of a [weapon set](weapon-sets.md).",
    "wsline": "One line of a weapon set that is written out in the mode.",
}
_SLIP_LIKENESS = 0.75
_LONGEST_NAME = 40
_LONGEST_BRIEF = 80
_LONGEST_MAP_NAME = 200


@cache
def declared_keys() -> dict[str, Declared]:
    sheet = Sheet()
    Settings(sheet)
    return sheet.declared


def key_names() -> list[str]:
    return [*declared_keys(), *FILE_KEYS, *WEAPON_KEYS, *formula_keys()]


def read_settings(
    keys: Mapping[str, Given], params: list[str], report: Report, forgives: bool = False
) -> tuple[dict[str, str], Settings]:
    """Also gives the valid keys that differ from their defaults, in a fixed order."""
    known = key_names()
    for name, given in keys.items():
        if name not in known and not report.is_full:
            _report_stranger(name, place_of(given), params, report, forgives)
    normal: dict[str, str] = {}
    # The physics comes first, since it decides the defaults of other keys.
    for name in filter(keys.__contains__, dict.fromkeys(["physics", *declared_keys()])):
        try:
            normal |= _normal(name, keys[name], normal.get("physics", "arena"))
        except InputError as error:
            report.refuse(error)
    if "fitformat" in normal and "format" in normal:
        _fit_format(keys["format"], normal, report)
    formulas = read_formulas(keys, normal, report)
    normal |= formulas.keys
    sheet = NormalSheet(as_given(normal))
    settings = Settings(sheet, formulas.moving)
    normal = sheet.normal | {key: normal[key] for key in formula_keys() if key in normal}
    _check_format(keys, normal, settings, report)
    _warn_of_idle_keys(keys, normal, settings, report)
    return normal, settings


def custom_name(given: Given | None, report: Report) -> str:
    if not given:
        return ""
    name = re.sub(r"[^\w -]", "_", given.text)[:_LONGEST_NAME].rstrip()
    if name != given.text:
        rule = f"a name holds up to {_LONGEST_NAME} letters, digits, spaces, '-' and '_'"
        report.warn(place_of(given), f"{rule}, so this one becomes {name!r}")
    return name


def report_strays(file: ModeFile, report: Report) -> None:
    """A line that begins like a key, or stands alone, is a slip. Any other may be some editor's."""
    for stray in file.strays:
        words = re.findall(r"[\w.]+", stray.text.lower())
        is_slip = not (file.keys or file.header) or (words and words[0] in key_names())
        cause = f"expected KEY=VALUE, or the line 'logic {NEWEST}' that begins the logic"
        if is_slip and not file.is_quarks:
            report.error(place_of(stray), cause)
        else:
            report.warn(place_of(stray), f"{cause}; this line is passed over")


def _report_stranger(
    name: str, at: Place, params: list[str], report: Report, forgives: bool
) -> None:
    """A slip of the finger is an error. Any other key may be some editor's own."""
    complain = report.warn if forgives else report.error
    prefix = next((each for each in (FORMULA_PREFIX, MOVE_PREFIX) if name.startswith(each)), "")
    alike = [key.removeprefix(prefix) for key in key_names() if key.startswith(prefix)]
    if param := next((param for param in params if param.lower() == name), ""):
        complain(at, f"{param} is a param, not a key; set it with a 'param' line in the logic")
    elif meant := nearest(name.removeprefix(prefix), alike):
        is_slip = SequenceMatcher(None, name.removeprefix(prefix), meant).ratio() >= _SLIP_LIKENESS
        (complain if is_slip else report.warn)(
            at, f"unknown key {name!r}; did you mean {prefix + meant!r}?"
        )
    else:
        report.warn(at, f"unknown key {name!r}, which has no effect")


def _normal(name: str, given: Given, physics: str) -> dict[str, str]:
    if name == "ruleset":
        return {name: _ruleset(given)}
    if name in ("format", "formats"):
        return {name: _format(name, given)}
    sheet = NormalSheet({"physics": Given(physics), name: given})
    settings = Settings(sheet)
    if name == "maps":
        return {name: _map_list(settings.maps, place_of(given))}
    is_text = isinstance(sheet.declared[name].default, str)
    most = _LONGEST_BRIEF if name == "brief" else _LONGEST_NAME
    if is_text and (len(given.text) > most or not given.text.isprintable()):
        raise place_of(given).refusal(f"{name} must be up to {most} plain characters")
    return sheet.normal


def _format(name: str, given: Given) -> str:
    try:
        if name == "format":
            return formats.format_name(given.text)
        return ",".join(formats.offer_names(given.text))
    except InputError as error:
        raise place_of(given).refusal(error.cause) from None


def _fit_format(given: Given, normal: dict[str, str], report: Report) -> None:
    asked, offer = normal["format"], Settings(NormalSheet(as_given(normal))).formats
    if not formats.is_offered(asked, offer):
        fitted = normal["format"] = formats.nearest_offered(asked, offer)
        report.warn(place_of(given), f"this mode has no format {asked}, so it is played {fitted}")


def _check_format(
    keys: Mapping[str, Given], normal: Mapping[str, str], settings: Settings, report: Report
) -> None:
    """An author may choose any number of teams. A host is held to what the author offers."""
    offer = settings.formats
    is_hosts = "teams" in keys and keys["teams"].line == 0 and settings.format == formats.OPEN
    if is_hosts and "formats" not in normal:
        offer = formats.own_offer(min(settings.team_count, 2), settings.team_size)
    ways = f"this mode can be played {formats.describe(offer)}"
    if not formats.is_offered(settings.format, offer):
        report.error(place_of(keys["format"]), f"{ways}, but not as {settings.format}")
    elif is_hosts and not formats.has_teams(offer, settings.team_count):
        report.error(place_of(keys["teams"]), f"{ways}, but not with {settings.team_count} teams")


def _ruleset(given: Given) -> str:
    by_number = {str(number): name for number, name in enumerate(RULESETS)}
    name = by_number.get(given.text, given.text.lower())
    if name and name not in RULESETS:
        meant = nearest(name, RULESETS)
        advice = f"did you mean {meant!r}?" if meant else f"choose from {', '.join(RULESETS)}"
        raise place_of(given).refusal(f"unknown ruleset {given.text!r}; {advice}")
    return name


def _warn_of_idle_keys(
    keys: Mapping[str, Given], normal: Mapping[str, str], settings: Settings, report: Report
) -> None:
    ignored, under = settings.physique.profile.ignores, f"physics={normal.get('physics')}"
    for key in filter(normal.__contains__, ignored):
        report.warn(place_of(keys[key]), f"{key} has no effect under {under}")
    for name, multiplier in read_multipliers(Sheet(as_given(normal))).items():
        spellings = [key for key in (FORMULA_PREFIX + name, multiplier.key.name) if key in keys]
        if not multiplier.targets and normal.keys() & {*spellings, multiplier.key.name}:
            lacks = f"{under} has" if name in ignored else "there is"
            cause = f"{spellings[0]} has no effect: {lacks} no {name.replace('_', ' ')} to multiply"
            report.warn(place_of(keys[spellings[0]]), cause)
    for key in ("hookspeed", "hookpull"):
        if key in normal and not settings.physics.throws_hook:
            report.warn(place_of(keys[key]), f"{key} has no effect without throwhook=1")


def _map_list(names: list[str], at: Place) -> str:
    if len(names) > MOST_MAPS:
        raise at.refusal(f"maps lists {len(names)} names, and the most is {MOST_MAPS}")
    if any(len(name) > _LONGEST_MAP_NAME or not name.isprintable() for name in names):
        raise at.refusal(f"each name in maps must be up to {_LONGEST_MAP_NAME} plain characters")
    return ",".join(names)
