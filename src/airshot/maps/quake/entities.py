"""The entity text of a map: blocks of quoted keys and values."""

import re
from dataclasses import dataclass

from airshot.core.errors import InputError
from airshot.core.vec import Vec, clamp
from airshot.maps.quake import units

_MOST_CHARACTERS = 2 * 1024 * 1024
_MOST_ENTITIES = 16384
_NOT_IN_DEATHMATCH = 2048
_LARGEST = 2.0**24  # the last whole number that Quake can count to

_TOKEN = re.compile(r'"[^"]*"|//[^\n]*|[{}"]|[^\x00-\x20{}"]+')
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")


@dataclass(frozen=True, eq=False)
class Record:
    """One entity as the map has it. As in Quake, a number that is missing or is none is 0."""

    values: dict[str, str]
    line: int = 0  # of a file that a person can open

    def text(self, key: str) -> str:
        return self.values.get(key, "")

    def triple(self, key: str) -> Vec:
        x, y, z = [*self.text(key).split(maxsplit=3), "", "", ""][:3]
        return _number(x), _number(y), _number(z)

    def number(self, key: str) -> float:
        return self.triple(key)[0]

    @property
    def kind(self) -> str:
        return self.text("classname")

    @property
    def origin(self) -> Vec:
        return units.point(*self.triple("origin"))

    @property
    def yaw(self) -> float:
        return units.yaw(self.number("angle") or self.triple("angles")[1])

    @property
    def in_deathmatch(self) -> bool:
        return not self.has_flag(_NOT_IN_DEATHMATCH)

    def has_flag(self, flag: int) -> bool:
        return bool(int(self.number("spawnflags")) & flag)


def read_entities(text: str, file: str) -> list[Record]:
    """The first is the world's own."""
    if len(text) > _MOST_CHARACTERS or text.count("{") > _MOST_ENTITIES:
        limit = f"{_MOST_ENTITIES} entities in {_MOST_CHARACTERS // 1024} KiB"
        raise InputError(f"has more entity text than the limit of {limit}", file)

    def fault(cause: str, position: int) -> InputError:
        line = text.count("\n", 0, position) + 1
        return InputError(f"is damaged: line {line} of its entity text {cause}", file)

    entities: list[Record] = []
    words: list[str] | None = None
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token.startswith("//"):
            continue
        if token == '"':
            raise fault("opens a quote that is never closed", match.start())
        if words is None:
            if token != "{":
                raise fault("should start an entity with '{'", match.start())
            words = []
        elif token == "{":
            raise fault("starts an entity inside another", match.start())
        elif token != "}":
            words.append(token.strip('"'))
        elif len(words) % 2:
            raise fault("ends an entity in which a key has no value", match.start())
        else:
            keys = [key.strip() for key in words[::2]]
            entities.append(Record(dict(zip(keys, words[1::2], strict=True))))
            words = None
    if words is not None:
        raise fault("ends in the middle of an entity", len(text))
    if not entities:
        raise InputError("is damaged: it has no entities", file)
    return entities


def readable(text: str) -> str:
    """Quake's letters as one line of ASCII. Those from 128 up are the same ones in red."""
    plain = "".join(chr(ord(letter) % 128) for letter in text[:80]).replace("\\n", " ")
    return " ".join(re.sub(r"[^ -~]", " ", plain).split())


def _number(word: str) -> float:
    match = _NUMBER.match(word)
    return clamp(float(match[0]), -_LARGEST, _LARGEST) if match else 0.0
