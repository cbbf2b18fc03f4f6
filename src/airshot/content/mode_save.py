"""Saves changes to a mode's file, and keeps every other byte as it was."""

import os
import re
import shutil
from codecs import BOM_UTF8
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile

from airshot.content.mode_file import MOST_BYTES, is_header, key_of
from airshot.core.errors import InputError
from airshot.core.files import decode, read_bytes

# Each key's new value. A list stands for all the lines of that key, so an empty one removes it.
Keys = Mapping[str, str | Sequence[str]]

_LINE = re.compile(r"([^\r\n]*)(\r*\n|\r|$)")
_AROUND_VALUE = re.compile(r"([^=]*=\s*).*?(\s*)")


def save_mode(path: Path, keys: Keys | None = None, logic: str | None = None) -> bool:
    """Whether anything changed. `logic` begins with its header line, or is empty for none."""
    old = read_bytes(path, MOST_BYTES)
    new = patched(old, str(path), keys or {}, logic)
    if new != old:
        _replace(path.resolve(), new)
    return new != old


def patched(data: bytes, file: str, keys: Keys, logic: str | None = None) -> bytes:
    lines = [(code, end) for code, end in _LINE.findall(decode(data, file)) if code or end]
    newline = next((end for _, end in lines if end), "\n")
    header = next((at for at, (code, _) in enumerate(lines) if is_header(code)), len(lines))
    head, tail = lines[:header], lines[header:]
    for key, values in keys.items():
        head = _with_key(head, key, values, newline)
    if logic is not None and logic.split("\n") != [*(code for code, _ in tail), ""]:
        tail = [(code, newline) for code in logic.removesuffix("\n").split("\n") if logic]
    *closed, last = [*head, *tail] or [("", "")]
    text = "".join(code + (end or newline) for code, end in closed) + "".join(last)
    new = (BOM_UTF8 if data.startswith(BOM_UTF8) else b"") + text.encode()
    if len(new) > MOST_BYTES:
        raise InputError(f"would be larger than the limit of {MOST_BYTES // 1024} KiB", file)
    return new


def _with_key(
    lines: list[tuple[str, str]], key: str, values: str | Sequence[str], newline: str
) -> list[tuple[str, str]]:
    name = key_of(f"{key}=")
    places = [at for at, (code, _) in enumerate(lines) if key_of(code) == name]
    if isinstance(values, str):
        places, values = places[-1:], [values]  # the last line is the one in force
    if not name or is_header(key) or re.search(r"[\r\n]", "".join([key, *values])):
        raise InputError(f"{key!r} cannot be saved as one KEY=VALUE line")
    lines = list(lines)
    for at, value in zip(places, values, strict=False):
        code, end = lines[at]
        around = _AROUND_VALUE.fullmatch(code)
        assert around
        lines[at] = around[1] + value + around[2], end
    for at in reversed(places[len(values) :]):
        del lines[at]
    others = [at for at, (code, _) in enumerate(lines) if key_of(code)]
    after = (places or others or [len(lines) - 1])[-1] + 1
    lines[after:after] = [(f"{key}={value}", newline) for value in values[len(places) :]]
    return lines


def _replace(path: Path, data: bytes) -> None:
    """A reader finds the old file or the new one, and never a part of either."""
    spare = None
    try:
        if not os.access(path, os.W_OK):
            raise InputError("is read-only", str(path))
        with NamedTemporaryFile(dir=path.parent, prefix=".", delete=False) as file:
            spare = Path(file.name)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        shutil.copymode(path, spare)
        spare.replace(path)
    except OSError as error:
        if spare:
            spare.unlink(missing_ok=True)
        raise InputError(f"cannot be written: {error.strerror}", str(path)) from None
