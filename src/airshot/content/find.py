"""Turning the name of a map or mode into a file: a built-in, the user's own, or a path."""

import os
from pathlib import Path

from platformdirs import user_data_path

from airshot.core.errors import InputError, unknown
from airshot.core.files import is_file

BUILT_IN = Path(__file__).with_name("builtin")


def home() -> Path:
    """The user's folder. It may not exist yet."""
    return Path(os.environ.get("AIRSHOT_HOME") or user_data_path("airshot", appauthor=False))


def built_in(kind: str, suffixes: tuple[str, ...]) -> dict[str, Path]:
    """The shipped files of a kind, such as `map`, by name."""
    return files_in(BUILT_IN / f"{kind}s", suffixes)


def users_own(kind: str, suffixes: tuple[str, ...]) -> dict[str, Path]:
    return files_in(home() / f"{kind}s", suffixes)


def locate(kind: str, name: str, known: dict[str, Path]) -> Path:
    """A known name, in any letter case, wins over a file of that name in the current folder."""
    if name.lower() in known:
        return known[name.lower()]
    path = Path(name)
    if is_file(path):
        return path
    for file in known.values():
        if name.lower() == file.name.lower():
            return file
    if path.suffix or len(path.parts) > 1:
        raise InputError(f"no such {kind} file", name)
    raise InputError(unknown(kind, name, known))


def files_in(folder: Path, suffixes: tuple[str, ...]) -> dict[str, Path]:
    return {
        path.stem.lower(): path
        for path in sorted(folder.glob("*"))
        if path.suffix.lower() in suffixes and not path.name.startswith(("_", "."))
    }
