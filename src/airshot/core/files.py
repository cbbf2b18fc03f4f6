"""Reading a file that someone named, so that every reader fails in the same words."""

import os
from pathlib import Path

from airshot.core.errors import InputError


def is_file(name: str | Path) -> bool:
    return os.path.isfile(name)  # noqa: PTH113  Path.is_file raises on an over-long name


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", str(path)) from None
    if len(data) > limit:
        raise InputError(f"is larger than the limit of {limit // 1024} KiB", str(path))
    return data


def decode(data: bytes, file: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError("is not UTF-8 text; save it as UTF-8", file, line) from None


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))
