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

MOST_BYTES = 256 * 1024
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
    strays: list[Given] = field(default_factory=list)  # lines among the keys that are not keys

    @property
    def public(self) -> frozenset[str]:
        given = self.keys.get("public")
        return frozenset(given.text.replace(",", " ").split() if given else ())

    @property
    def is_quarks(self) -> bool:
        """Whether quark could load it, in which case what quark forgives is only warned of."""
        return "custommode" in self.keys and (self.version == 1 or not self.header)


def key_name(typed: str) -> str:
    """A formula may name its key with `move_` or without."""
    return typed.lower().replace(FORMULA_PREFIX + MOVE_PREFIX, FORMULA_PREFIX)


def key_of(line: str) -> str:
    """The key that a line sets, or nothing."""
    key, equals, _ = _plain(line).partition("=")
    return key_name(key.strip()) if equals and _KEY.fullmatch(key.strip()) else ""


def is_header(line: str) -> bool:
    return bool(_HEADER.match(line.strip()))


def read_lines(path: Path) -> list[str]:
    return split_lines(read_text(path, MOST_BYTES))


def read_mode_file(path: Path, report: Report) -> ModeFile:
    """Reports the faults among its keys. Raises InputError if its logic does not parse."""
    found = ModeFile(path)
    lines = read_lines(path)
    for number, line in enumerate(map(str.strip, lines), 1):
        at = Place(str(path), number)
        if is_header(line):
            _read_logic(found, line, lines[number:], at, report)
            break
        if _DECLARATION.match(line) and not key_of(line):
            raise at.refusal(f"logic must begin with the line 'logic {NEWEST}'")
        if line and not line.startswith("#"):
            if len(found.keys) + len(found.strays) == _MOST_KEYS:
                raise at.refusal(f"a mode has at most {_MOST_KEYS} keys")
            _read_key(found, lines[number - 1], at, report)
    if not found.keys and not found.header and not found.strays:
        raise InputError("holds no keys and no logic", str(path))
    return found


def read_script(path: Path) -> tree.Script:
    """All its logic, header and comments included. Raises InputError if that does not parse."""
    file = read_mode_file(path, Report())
    if not file.header:
        return tree.Script([])
    header, *lines = read_lines(path)[file.header.line - 1 :]
    comment = "".join(header.partition("#")[1:])
    script = parse(
        "\n".join([f"logic {file.version} {comment}", *lines]), str(path), file.header.line
    )
    if file.base and script.declarations[1].comments == [""]:
        script.declarations[1].comments.clear()  # quark allows no line between the two
    return script


def _plain(line: str) -> str:
    return unicodedata.normalize("NFC", line).replace("\N{NO-BREAK SPACE}", " ")


def _read_key(found: ModeFile, line: str, at: Place, report: Report) -> None:
    line, key = _plain(line), key_of(line)
    if not key:
        found.strays.append(Given(line.strip(), at.file, at.line))
        return
    value = line.partition("=")[2].strip()
    earlier = found.keys.get(key)
    if earlier and earlier.text != value and key not in _REPEATABLE:
        report.warn(at, f"{key} is also set on line {earlier.line}; this line wins")
    column = len(line.rstrip()) - len(value) + 1
    found.keys[key] = Given(value, at.file, at.line, column)
    found.key_lines.setdefault(key, []).append(found.keys[key])


def _read_logic(found: ModeFile, header: str, lines: list[str], at: Place, report: Report) -> None:
    version = header.partition("#")[0][len("logic") :].strip()
    if version not in map(str, BY_VERSION):
        raise at.refusal("this line must read 'logic 1' or 'logic 2'")
    found.header, found.version = at, int(version)
    found.declarations = parse("\n".join(lines), at.file, at.line + 1, report).declarations
    if found.declarations and found.declarations[0].kind == "base":
        base = found.declarations.pop(0)
        found.base = Given(base.name, at.file, base.at.line)
