"""Quake's textures, from a compiled map's lump or from a WAD2 file."""

from dataclasses import dataclass
from struct import iter_unpack, unpack_from

from airshot.core.errors import InputError

_HEADER_SIZE = 40
_LONGEST_SIDE = 4096
_MOST_ENTRIES = 65536
_ENTRY_SIZE = 32
_MIPPED = 0x44  # a WAD entry's type


@dataclass(frozen=True)
class Texture:
    """Its texels are empty where the file has only its name, or is damaged. Nothing is copied."""

    name: str
    width: int = 0
    height: int = 0
    texels: memoryview = memoryview(b"")  # noqa: RUF009


def lump_textures(lump: bytes) -> list[Texture]:
    count = min(int.from_bytes(lump[:4], "little"), max(len(lump) // 4 - 1, 0), _MOST_ENTRIES)
    view = memoryview(lump)
    return [_texture(view[start:]) for (start,) in iter_unpack("<I", view[4 : 4 + 4 * count])]


def wad_textures(data: bytes, file: str) -> list[Texture]:
    if data[:4] != b"WAD2" or len(data) < 12:
        raise InputError("is not a WAD2 file", file)
    count, start = unpack_from("<II", data, 4)
    if count > _MOST_ENTRIES:
        raise InputError(f"has {count} entries, and the limit is {_MOST_ENTRIES}", file)
    if start + count * _ENTRY_SIZE > len(data):
        raise InputError("is cut short: its directory lies past its end", file)
    view = memoryview(data)
    entries = iter_unpack("<II4xBB2x16s", view[start : start + count * _ENTRY_SIZE])
    return [
        _texture(view[at : at + size], name)
        for at, size, kind, is_packed, name in entries
        if kind == _MIPPED and not is_packed
    ]


def _texture(data: memoryview, listed_as: bytes = b"") -> Texture:
    if len(data) < _HEADER_SIZE:
        return Texture(_name(listed_as))
    own_name, width, height, first = unpack_from("<16s3I", data)
    name, end = _name(listed_as or own_name), first + width * height
    if not (0 < width <= _LONGEST_SIDE and 0 < height <= _LONGEST_SIDE):
        return Texture(name)
    return Texture(name, width, height, data[first:end] if first and end <= len(data) else data[:0])


def _name(field: bytes) -> str:
    return field.partition(b"\0")[0].decode("latin-1").lower()
