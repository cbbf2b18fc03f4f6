"""The entity text of a map: blocks of quoted keys and values."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from dataclasses import dataclass

from airshot.core.errors import InputError
from airshot.core.vec import Vec, clamp
from airshot.maps.quake import units

_MOST_CHARACTERS = 4 * 1024 * 1024
_MOST_ENTITIES = 16384
_NOT_IN_DEATHMATCH = 2048
_LARGEST = 2.0**24  # the last whole number that Quake can count to

_TOKEN = re.compile(r'"[^"]*"|\n+|//[^\n]*|[{}"]|[^\x00-\x20{}"]+')
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")


@dataclass(frozen=True, eq=False)
class Record:
    """One entity as the map has it. As in Quake, a number that is missing or is none is 0."""

    values: dict[str, str]
    line: int = 0  # of a file that a person can open

    def __post_init__(self) -> None:
        """Keys and classes may be in any letter case. Quake has one class with a capital."""
        values = {key.strip().lower(): value for key, value in self.values.items()}
        kind = values.get("classname", "").strip().lower()
        values["classname"] = "item_armorInv" if kind == "item_armorinv" else kind
        object.__setattr__(self, "values", values)

    def text(self, key: str) -> str:
        return self.values.get(key.lower(), "")

    def has_three_numbers(self, key: str) -> bool:
        words = self.text(key).split(maxsplit=3)
        return len(words) == 3 and all(map(_NUMBER.fullmatch, words))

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
    def opacity(self) -> float:
        alpha = self.number("alpha")
        return round(alpha, 1) if 0.0 < alpha < 1.0 else 1.0

    @property
    def in_deathmatch(self) -> bool:
        return not self.has_flag(_NOT_IN_DEATHMATCH)

    def has_flag(self, flag: int) -> bool:
        return bool(int(self.number("spawnflags")) & flag)


def read_entities(lump: bytes, file: str) -> list[Record]:
    """Those inside a compiled map. The first is the world's own."""
    try:
        return [Record(values) for values, _ in _blocks(lump.partition(b"\0")[0], file)]
    except InputError as error:
        if not error.line:
            raise
        cause = f"is damaged: line {error.line} of its entity text {error.cause}"
        raise InputError(cause, file) from None


def read_ent(data: bytes, file: str) -> list[Record]:
    """Those of an `.ent` file, which a person may have edited."""
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raise InputError("is UTF-16 text; save it as UTF-8", file)
    text = data.removeprefix(BOM_UTF8).rstrip(b"\0").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    records = [Record(values, line) for values, line in _blocks(text, file)]
    if records[0].kind != "worldspawn":
        cause = 'should start with the entity that has "classname" "worldspawn"'
        raise InputError(cause, file, records[0].line)
    return records


def _blocks(data: bytes, file: str) -> list[tuple[dict[str, str], int]]:
    """The keys and values of each entity, and the line on which it starts."""
    if len(data) > _MOST_CHARACTERS or data.count(b"{") > _MOST_ENTITIES:
        limit = f"{_MOST_ENTITIES} entities in {_MOST_CHARACTERS // 1024} KiB"
        raise InputError(f"has more entity text than the limit of {limit}", file)
    blocks: list[tuple[dict[str, str], int]] = []
    words: list[str] | None = None
    line = start = 1
    for token in _TOKEN.findall(data.decode("latin-1")):
        if token[0] == "\n":
            line += len(token)
        elif token == '"':
            raise InputError("opens a quote that is never closed", file, line)
        elif token.startswith("//"):
            continue
        elif words is None:
            if token != "{":
                raise InputError("should start an entity with '{'", file, line)
            words, start = [], line
        elif token == "{":
            raise InputError("starts an entity inside another", file, line)
        elif token != "}":
            if "\n" in token and len(words) % 2 == 0:  # only a value may run over several lines
                raise InputError("has a quote too many or too few", file, line)
            words.append(token.strip('"'))
            line += token.count("\n")
        elif len(words) % 2:
            raise InputError("ends an entity in which a key has no value", file, line)
        else:
            blocks.append((dict(zip(words[::2], words[1::2], strict=True)), start))
            words = None
    if words is not None:
        raise InputError("ends in the middle of an entity", file, line)
    if not blocks:
        raise InputError("has no entities", file)
    return blocks


def readable(text: str) -> str:
    """Quake's letters as one line of ASCII. Those from 128 up are the same ones in red."""
    plain = "".join(chr(ord(letter) % 128) for letter in text[:80]).replace("\\n", " ")
    return " ".join(re.sub(r"[^ -~]", " ", plain).split())


def _number(word: str) -> float:
    match = _NUMBER.match(word)
    return clamp(float(match[0]), -_LARGEST, _LARGEST) if match else 0.0
