"""Somewhere that files are looked up by the names that Quake uses, such as `maps/dm3.bsp`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from airshot.core.files import is_file, read_bytes

_listings: ContextVar[dict[Path, dict[str, Path]]] = ContextVar("listings")


class Stored(NamedTuple):
    file: str  # for messages; it ends in the file's own name
    read: Callable[[int], bytes]  # refuses one of more than that many bytes


class Shelf(Protocol):
    """Names are given to it as `normal` writes them."""

    def find(self, name: str) -> Stored | None: ...

    def names_in(self, folder: str) -> list[str]:
        """Without the folder's."""


def normal(name: str) -> str:
    return "/".join(part for part in name.lower().replace("\\", "/").split("/") if part != ".")


def loose(path: Path) -> Stored:
    return Stored(str(path), partial(read_bytes, path))


@contextmanager
def listed_once() -> Iterator[None]:
    """For many look-ups together, in folders that may hold thousands of maps."""
    token = _listings.set(_listings.get({}))
    try:
        yield
    finally:
        _listings.reset(token)


def listing(folder: Path) -> Mapping[str, Path]:
    """By name in lower case, which wins over other spellings. Empty if it cannot be listed."""
    known = _listings.get({})
    if folder not in known:
        try:
            known[folder] = {path.name.lower(): path for path in sorted(folder.iterdir(), key=str)}
        except OSError:
            known[folder] = {}
    return known[folder]


class Folder:
    """A name is only ever compared with what a folder lists, so none can lead out of it."""

    def __init__(self, root: Path, prefix: str = "") -> None:
        self._root = root
        self._prefix = prefix  # that the root stands for

    def find(self, name: str) -> Stored | None:
        path = self._follow(name)
        return loose(path) if path and is_file(path) else None

    def names_in(self, folder: str) -> list[str]:
        path = self._follow(folder)
        return list(listing(path)) if path else []

    def _follow(self, name: str) -> Path | None:
        if not name.startswith(self._prefix):
            return None
        path = self._root
        for part in name.removeprefix(self._prefix).split("/"):
            if (inner := listing(path).get(part)) is None:
                return None
            path = inner
        return path
