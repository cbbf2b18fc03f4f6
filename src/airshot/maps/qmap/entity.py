"""The statement `entity CLASS key=value...`."""

import re

from airshot.core.errors import InputError
from airshot.maps.classes import make_entity
from airshot.maps.qmap.line import Line, shortened
from airshot.world.entity import Entity

_LONGEST = 500  # characters after the class
_KEY = re.compile(r"(?:^|[ ,;])([^ ,;=]+) ?=")
_QUOTED = re.compile(r'(?<==) ?"[^"]*"')
_KEPT_EQUALS = "\n"  # stands for an = inside quotes, as no line holds one


def read_entity(line: Line, kind: str) -> tuple[Entity, list[str]]:
    """The rest of the line, and what deserves a warning. A value runs up to the next key."""
    try:
        return make_entity(kind, _pairs(line.rest()))
    except InputError as error:
        raise InputError(f"entity {kind}: {error.cause}", line.file, line.number) from None


def _pairs(text: str) -> dict[str, str]:
    if len(text) > _LONGEST:
        raise InputError(f"its fields may take at most {_LONGEST} characters")
    stray, *parts = _KEY.split(_QUOTED.sub(lambda it: it[0].replace("=", _KEPT_EQUALS), text))
    if stray.strip(" ,;"):
        raise InputError(f"fields are written key=value, not {shortened(stray.strip())!r}")
    pairs: dict[str, str] = {}
    for key, value in zip(map(str.lower, parts[::2]), parts[1::2], strict=True):
        if key in pairs:
            raise InputError(f"{shortened(key)} is given twice")
        value = value.rstrip(" ,;").strip(" \"'").replace(_KEPT_EQUALS, "=")
        pairs[key] = value if key == "message" else value.lower()
    return pairs
