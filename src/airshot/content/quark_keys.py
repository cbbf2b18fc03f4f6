"""Where the keys of a file written for quark mean something else than they would in one of ours."""

from contextlib import suppress
from dataclasses import replace
from math import isfinite

from airshot.content.mode_file import ModeFile
from airshot.content.mode_keys import declared_keys
from airshot.content.mode_weapons import locate_set
from airshot.core.declared import Given
from airshot.core.errors import InputError
from airshot.script.diagnostics import Report, place_of

# quark writes these into every file, where their defaults stand for whatever the base does.
_ALWAYS_WRITTEN = (
    "weapons gravity speed jump knockback health dash grapple selfdamage instagib vampire regen "
    "timelimit scorelimit rounds"
)


def amendments(file: ModeFile, report: Report) -> dict[str, str | None]:
    """The keys to read otherwise: each with its value, or with None to pass over it."""
    changes: dict[str, str | None] = {}
    for name, given in file.keys.items() if file.is_quarks else ():
        if name == "weaponset" and given.text and "wsline" not in file.keys:
            try:
                locate_set(given)
            except InputError as error:
                report.warn(place_of(given), f"standard weapons are used: {error.cause}")
                changes[name] = None
        with suppress(ValueError):
            changes |= _amended(name, float(given.text), given, report)
    return changes


def as_quark_reads(file: ModeFile, report: Report) -> ModeFile:
    keys, lines = dict(file.keys), dict(file.key_lines)
    for name, text in amendments(file, report).items():
        if text is None:
            del keys[name], lines[name]
        else:
            keys[name] = replace(keys[name], text=text)
    return replace(file, keys=keys, key_lines=lines)


def _amended(name: str, value: float, given: Given, report: Report) -> dict[str, str | None]:
    key = declared_keys().get(name)
    if name in _ALWAYS_WRITTEN.split() and value == (key.default if key else 0):
        return {name: None}
    is_number = key and not isinstance(key.default, bool | str)
    if not key or not is_number or not isfinite(value) or key.low <= value <= key.high:
        return {}
    held = f"{min(max(value, key.low), key.high):g}"
    report.warn(place_of(given), f"{name} goes from {key.low:g} to {key.high:g}, so this is {held}")
    return {name: held}
