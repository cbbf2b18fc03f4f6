"""Checks a mode's merged keys, and brings them into one form however they were typed."""

import re
from collections.abc import Mapping
from functools import cache

from airshot.core.declared import Declared, Given, Sheet
from airshot.core.errors import InputError, nearest, unknown
from airshot.game.settings import MOST_MAPS, Settings
from airshot.script.diagnostics import Place, Report
from airshot.script.printer import print_number

# Keys about the file itself, with their help. All others are declared by Settings.
FILE_KEYS = {
    "custommode": "The mode's name, as its label shows it.",
    "mode": "The built-in mode that this one stands on.",
    "alias": "Another name by which `mode` and `base` know a built-in.",
}
# Keys that quark's files may hold, and that do nothing here.
_IDLE = (
    "weapon weaponset wsline label rocketride move_crouch_speed move_bounce_gain "
    "move_bounce_max move_dash_jump_window move_super_dash_boost move_super_dash_jump "
    "move_super_dash_max move_dash_bounce_angle move_air_drift"
)
_LONGEST_NAME = 40
_LONGEST_MAP_NAME = 200


@cache
def declared_keys() -> dict[str, Declared]:
    sheet = Sheet()
    Settings(sheet)
    return sheet.declared


def is_key(name: str) -> bool:
    return name in declared_keys() or name in FILE_KEYS or _is_idle(name)


def place_of(given: Given) -> Place:
    return Place(given.file, given.line)


def normal_keys(keys: Mapping[str, Given], params: list[str], report: Report) -> dict[str, str]:
    """The valid settings that differ from their defaults, in the order of their declaration."""
    for name, given in keys.items():
        if _is_idle(name):
            report.warn(place_of(given), f"the key {name} has no effect in Airshot yet")
        elif not is_key(name) and not report.is_full:
            _report_stranger(name, place_of(given), params, report)
    normal = {}
    for name, declared in declared_keys().items():
        try:
            if name in keys and (value := _value(declared, keys[name])) != declared.default:
                normal[name] = value if isinstance(value, str) else print_number(float(value))
        except InputError as error:
            report.refuse(error)
    return normal


def custom_name(given: Given | None, report: Report) -> str:
    if not given:
        return ""
    name = re.sub(r"[^\w -]", "_", given.text)[:_LONGEST_NAME].rstrip()
    if name != given.text:
        rule = f"a name holds up to {_LONGEST_NAME} letters, digits, spaces, '-' and '_'"
        report.warn(place_of(given), f"{rule}, so this one becomes {name!r}")
    return name


def _is_idle(name: str) -> bool:
    return name not in declared_keys() and (name in _IDLE.split() or name.startswith("expr."))


def _report_stranger(name: str, at: Place, params: list[str], report: Report) -> None:
    """A slip of the finger is an error. Any other key may be some editor's own."""
    known = [*declared_keys(), *FILE_KEYS, *_IDLE.split()]
    if param := next((param for param in params if param.lower() == name), ""):
        report.error(at, f"{param} is a param, not a key; set it with a 'param' line in the logic")
    elif nearest(name, known):
        report.error(at, unknown("key", name, known))
    else:
        report.warn(at, f"unknown key {name!r}, which has no effect")


def _value(declared: Declared, given: Given) -> float | bool | str:
    name, default, sheet = declared.name, declared.default, Sheet({declared.name: given})
    if isinstance(default, bool):
        return sheet.switch(name, default, "")
    if name == "maps":
        return _map_list(Settings(sheet).maps, place_of(given))
    if isinstance(default, str):
        if len(given.text) > _LONGEST_NAME or not given.text.isprintable():
            raise place_of(given).refusal(f"{name} must be up to {_LONGEST_NAME} plain characters")
        return given.text
    Settings(sheet)  # which knows the range, and whether it must be whole
    return float(given.text)


def _map_list(names: list[str], at: Place) -> str:
    if len(names) > MOST_MAPS:
        raise at.refusal(f"maps lists {len(names)} names, and the most is {MOST_MAPS}")
    if any(len(name) > _LONGEST_MAP_NAME or not name.isprintable() for name in names):
        raise at.refusal(f"each name in maps must be up to {_LONGEST_MAP_NAME} plain characters")
    return ",".join(names)
