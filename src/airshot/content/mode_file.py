"""Reads one .qmode or .qlogic file: its key lines, and the tree of its logic."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from airshot.content.mode_formulas import FORMULA_PREFIX
from airshot.core.declared import Given
from airshot.core.errors import InputError
from airshot.core.files import read_text
from airshot.game.physics_keys import MOVE_PREFIX
from airshot.script import tree
from airshot.script.diagnostics import Place, Report
from airshot.script.limits import BY_VERSION, NEWEST
from airshot.script.parser import parse, split_lines

_MOST_BYTES = 256 * 1024
_MOST_KEYS = 500
_HEADER = re.compile(r"logic(\s|#|[0-9]|$)(?!\s*=)", re.IGNORECASE)
_KEY = re.compile(r"[\w.-]+")
_DECLARATION = re.compile(r"(base|param|state|curve|use|timer|proc|slot)\s")
_REPEATABLE = ("weapon", "wsline")


@dataclass
class ModeFile:
    """Keys are in lower case. A `base` line is taken out of the declarations."""

    path: Path
    keys: dict[str, Given] = field(default_factory=dict)
    key_lines: dict[str, list[Given]] = field(default_factory=dict)  # each key's, in order
    header: Place | None = None
    version: int = NEWEST
    base: Given | None = None
    declarations: list[tree.Declaration] = field(default_factory=list)


def key_name(typed: str) -> str:
    """A formula may name its key with `move_` or without."""
    return typed.lower().replace(FORMULA_PREFIX + MOVE_PREFIX, FORMULA_PREFIX)


def read_lines(path: Path) -> list[str]:
    return split_lines(read_text(path, _MOST_BYTES))


def read_mode_file(path: Path, report: Report) -> ModeFile:
    """Reports the faults among its keys. Raises InputError if its logic does not parse."""
    found = ModeFile(path)
    lines = read_lines(path)
    for number, line in enumerate(map(str.strip, lines), 1):
        at = Place(str(path), number)
        if _HEADER.match(line):
            _read_logic(found, line, lines[number:], at)
            break
        if _DECLARATION.match(line):
            raise at.refusal(f"logic must begin with the line 'logic {NEWEST}'")
        if line and not line.startswith("#"):
            if len(found.keys) == _MOST_KEYS:
                raise at.refusal(f"a mode has at most {_MOST_KEYS} keys")
            _read_key(found, lines[number - 1], at, report)
    if not found.keys and not found.header and not report.has_errors:
        raise InputError("holds no keys and no logic", str(path))
    return found


def _read_key(found: ModeFile, line: str, at: Place, report: Report) -> None:
    line = unicodedata.normalize("NFC", line).replace("\N{NO-BREAK SPACE}", " ")
    key, equals, value = (part.strip() for part in line.partition("="))
    key = key_name(key)
    if not equals or not _KEY.fullmatch(key):
        report.error(at, f"expected KEY=VALUE, or the line 'logic {NEWEST}' that begins the logic")
        return
    earlier = found.keys.get(key)
    if earlier and earlier.text != value and key not in _REPEATABLE:
        report.warn(at, f"{key} is also set on line {earlier.line}; this line wins")
    column = len(line.rstrip()) - len(value) + 1
    found.keys[key] = Given(value, at.file, at.line, column)
    found.key_lines.setdefault(key, []).append(found.keys[key])


def _read_logic(found: ModeFile, header: str, lines: list[str], at: Place) -> None:
    version = header.partition("#")[0][len("logic") :].strip()
    if version not in map(str, BY_VERSION):
        raise at.refusal("this line must read 'logic 1' or 'logic 2'")
    found.header, found.version = at, int(version)
    found.declarations = parse("\n".join(lines), at.file, at.line + 1).declarations
    if found.declarations and found.declarations[0].kind == "base":
        base = found.declarations.pop(0)
        found.base = Given(base.name, at.file, base.at.line)
