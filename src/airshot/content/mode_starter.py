"""Writes a new mode for its author to start from."""

import os
import re
from pathlib import Path

from airshot.content import find
from airshot.content.mode_keys import custom_name
from airshot.content.mode_layers import SHARED, SUFFIXES, built_in_files, built_in_named
from airshot.core.declared import Given
from airshot.core.errors import InputError
from airshot.script.diagnostics import Report

_STARTERS = find.BUILT_IN / "starters"


def write_starter(name_or_path: str, base: str) -> Path:
    """A bare name goes to the user's folder. It never overwrites a file."""
    path = _path_for(name_or_path)
    base = base and built_in_named(Given(base, "--base"))
    text = (_STARTERS / ("extending.qmode" if base else "alone.qmode")).read_text("utf-8")
    name = custom_name(Given(path.stem), Report())
    text = text.replace("mode=vs\n", f"mode={base}\n").replace("=starter\n", f"={name}\n")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        is_taken = os.path.lexists(path)
        cause = "already exists" if is_taken else f"cannot be written: {error.strerror}"
        raise InputError(cause, str(path)) from None
    return path


def _path_for(name: str) -> Path:
    path = Path(name)
    if path.suffix.lower() in SUFFIXES:
        return path
    if not re.fullmatch(r"[^\W_][\w -]*", path.name) or name != name.rstrip("/ "):
        raise InputError("a mode's name has only letters, digits, spaces, '-' and '_'", name)
    if path.name != name:
        return path.with_suffix(SUFFIXES[0])
    if name.lower() in (*built_in_files(), SHARED):
        raise InputError(f"is the name of a built-in; to stand on it, add --base {name}", name)
    return find.users_own("mode", SUFFIXES).get(
        name.lower(), find.home() / "modes" / f"{name}.qmode"
    )
