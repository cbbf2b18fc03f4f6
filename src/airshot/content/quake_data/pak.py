"""A `.pak` archive, read in place. Its names are keys of a table and never become paths."""

from functools import lru_cache, partial
from pathlib import Path
from struct import Struct

from airshot.content.quake_data.shelf import Stored, normal
from airshot.core.errors import InputError
from airshot.core.files import is_file

_HEADER = Struct("<4sII")
_ENTRY = Struct("<56sII")
_MOST_ENTRIES = 131072


class Pak:
    def __init__(self, path: Path, size: int) -> None:
        self._path = path
        self._size = size
        self._entries: dict[str, tuple[int, int]] = {}
        for raw, start, length in _ENTRY.iter_unpack(self._directory()):
            name = raw.partition(b"\0")[0].decode("latin-1")
            if name.isascii() and name.isprintable():
                self._entries.setdefault(normal(name), (start, length))  # Quake takes the first

    def find(self, name: str) -> Stored | None:
        if name not in self._entries:
            return None
        file = f"{self._path}/{name}"
        return Stored(file, partial(self._read_entry, file, *self._entries[name]))

    def names_in(self, folder: str) -> list[str]:
        splits = (name.rpartition("/") for name in self._entries)
        return [name for parent, _, name in splits if parent == folder]

    def _directory(self) -> bytes:
        file, header = str(self._path), self._read(0, _HEADER.size)
        if not b"PACK".startswith(header[:4]):
            raise InputError("is not a Quake pak: it does not start with PACK", file)
        if len(header) < _HEADER.size:
            raise InputError(f"is cut short: {len(header)} bytes hold no header", file)
        _, start, length = _HEADER.unpack(header)
        if length % _ENTRY.size:
            cause = f"its directory does not come in whole entries of {_ENTRY.size} bytes"
            raise InputError(f"is damaged: {cause}", file)
        if (count := length // _ENTRY.size) > _MOST_ENTRIES:
            raise InputError(f"claims {count} files, and the limit is {_MOST_ENTRIES}", file)
        directory = self._read(start, length)
        if len(directory) < length:
            cause = f"its directory ends at byte {start + length}, and it has only {self._size}"
            raise InputError(f"is cut short: {cause}", file)
        return directory

    def _read_entry(self, file: str, start: int, length: int, limit: int) -> bytes:
        if start + length > self._size:
            cause = f"it ends at byte {start + length}, and the pak has only {self._size}"
            raise InputError(f"is cut short: {cause}", file)
        if length > limit:
            raise InputError(f"is larger than the limit of {limit // 1024} KiB", file)
        return self._read(start, length)

    def _read(self, start: int, length: int) -> bytes:
        try:
            with self._path.open("rb") as file:
                file.seek(start)
                return file.read(length)
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}", str(self._path)) from None


def is_pak(path: Path) -> bool:
    return path.suffix.lower() == ".pak" and is_file(path)


def open_pak(path: Path) -> Pak:
    """Its directory is read again only if the file has changed."""
    status = path.stat()
    return _opened(path, status.st_size, status.st_ctime_ns)


@lru_cache(maxsize=64)
def _opened(path: Path, size: int, changed: int) -> Pak:
    return Pak(path, size)
