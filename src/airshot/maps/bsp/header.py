"""The head of a BSP file: which format it is in, and where its lumps lie."""

from struct import iter_unpack, unpack_from
from typing import Final, final

from airshot.core.errors import InputError


@final
class Layout:
    """The records that differ between the formats, and how many of a kind there may be."""

    def __init__(
        self, edge: str, face: str, leaf: str, node: str, clip_node: str, most: int, wrap: int
    ) -> None:
        self.edge: Final = edge
        self.face: Final = face
        self.leaf: Final = leaf
        self.node: Final = node
        self.clip_node: Final = clip_node
        self.most: Final = most
        self.wrap: Final = wrap  # a child counts down from here to mean a negative number


_LAYOUTS: Final = {
    b"\x1d\0\0\0": Layout("<2H", "<HHIHH4si", "<i24x", "<iHH16x", "<iHH", 2**16, 2**16),
    b"BSP2": Layout("<2I", "<5I4si", "<i40x", "<iII32x", "<iII", 2**20, 2**32),
    b"2PSB": Layout("<2I", "<5I4si", "<i28x", "<iII20x", "<iII", 2**20, 2**32),
}
_OTHER_FORMATS: Final = {
    b"\x1e\0\0\0": "is a Half-Life map",
    b"IBSP": "is a Quake II or Quake III map",
    b"QBSP": "is a Quake II map",
    b"VBSP": "is a Source map",
}
_LUMPS: Final = (
    "entities",
    "planes",
    "textures",
    "vertices",
    "visibility",
    "nodes",
    "texture mappings",
    "faces",
    "lighting",
    "clip nodes",
    "leaves",
    "leaf faces",
    "edges",
    "face edges",
    "models",
)
_HEADER_SIZE: Final = 124


def checked_layout(data: bytes, file: str) -> Layout:
    start = data[:4]
    if start in _OTHER_FORMATS:
        raise InputError(f"{_OTHER_FORMATS[start]}; only Quake's BSP29 and BSP2 can be read", file)
    if not any(version.startswith(start) for version in _LAYOUTS):
        raise InputError("is not a Quake map: it starts with neither version 29 nor BSP2", file)
    if len(data) < _HEADER_SIZE:
        raise InputError(f"is cut short: {len(data)} bytes hold no header", file)
    for name in _LUMPS:
        first, size = _place(data, name)
        if size and first + size > len(data):
            cause = f"its {name} end at byte {first + size}, and it has only {len(data)}"
            raise InputError(f"is cut short: {cause}", file)
    return _LAYOUTS[start]


def lump_of(data: bytes, name: str) -> bytes:
    """Of a file that has been checked."""
    start, size = _place(data, name)
    return data[start : start + size]


def extra_lump_of(data: bytes, name: bytes) -> bytes:
    """One of those that newer compilers list after the last lump, as BSPX. Empty if it is not."""
    end = max(sum(_place(data, each)) for each in _LUMPS)
    end += -end % 4
    count = int.from_bytes(data[end + 4 : end + 8], "little")
    listing = data[end + 8 : end + 8 + 32 * count]
    if data[end : end + 4] == b"BSPX" and len(listing) == 32 * count:
        for listed, start, size in iter_unpack("<24sII", listing):
            if listed.rstrip(b"\0") == name:
                return data[int(start) : int(start + size)]
    return b""


def _place(data: bytes, name: str) -> tuple[int, int]:
    start, size = unpack_from("<II", data, 4 + 8 * _LUMPS.index(name))
    return start, size
