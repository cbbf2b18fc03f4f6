"""`airshot mode check`."""

import json
from argparse import Namespace
from functools import cache
from pathlib import Path

from airshot.cli.output import counted
from airshot.content.levels import load_level
from airshot.content.mode_file import key_of, read_lines
from airshot.content.mode_keys import key_names
from airshot.content.modes import check_mode
from airshot.content.setup import listed_level
from airshot.core.errors import InputError
from airshot.game.mode import Mode
from airshot.script.diagnostics import Diagnostic, Place, Report

_WIDEST_EXCERPT = 100


def check(arguments: Namespace) -> int:
    level = load_level(arguments.map) if arguments.map else None
    mode, diagnostics = check_mode(arguments.file, arguments.set, level)
    if mode and (unplayable := _unplayable_maps(mode)):
        mode, diagnostics = None, sorted(diagnostics + unplayable, key=lambda fault: fault.at)
    diagnostics = [_with_column(diagnostic) for diagnostic in diagnostics]
    if arguments.json:
        faults = [diagnostic.record() for diagnostic in diagnostics]
        print(json.dumps({"label": mode and mode.label, "diagnostics": faults}))
        return 0 if mode else 1
    for at, severity, message in diagnostics:
        print(_plain(str(at.refusal(f"{severity}: {message}"))), *_excerpt(at), sep="\n")
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    tally = f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"
    print(f"{mode.label}: {tally}" if mode else tally)
    return 0 if mode else 1


def _unplayable_maps(mode: Mode) -> list[Diagnostic]:
    report = Report()
    for name in dict.fromkeys(mode.settings.maps):
        try:
            listed_level(mode, name)
        except InputError as error:
            report.refuse(error)
    return report.in_order()


def _with_column(fault: Diagnostic) -> Diagnostic:
    """A fault in a key line lies in its value, unless the key is unknown or there is none."""
    at = fault.at
    if at.column or not 0 < at.line <= len(_source(at.file)):
        return fault
    line = _source(at.file)[at.line - 1]
    rest = line.partition("=")[2] if key_of(line) in key_names() else line
    return fault._replace(at=at._replace(column=len(line) - len(rest.lstrip()) + 1))


def _excerpt(at: Place) -> list[str]:
    """The source line, or the part of a long one that matters, with a caret under the column."""
    lines = _source(at.file) if at.line else []
    if not 0 < at.line <= len(lines):
        return []
    start = max(at.column - _WIDEST_EXCERPT + 20, 0)
    shown = "    " + _plain(lines[at.line - 1][start : start + _WIDEST_EXCERPT]).rstrip()
    return [shown, "    " + "^".rjust(max(at.column - start, 1))]


@cache
def _source(file: str) -> list[str]:
    try:
        return read_lines(Path(file))
    except InputError:  # which is then the very fault being shown
        return []


def _plain(text: str) -> str:
    """A file must not send escape codes to the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
