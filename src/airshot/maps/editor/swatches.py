"""A WAD for mappers who have none. Each picture is a grid in the colour of its name's stand-in."""

from math import dist
from struct import pack

from airshot.maps.quake.looks import look_of

_NAMES = (
    *(
        "stone",
        "brick",
        "brick_red",
        "brick_grey",
        "concrete",
        "concrete_white",
        "rock",
        "rock_tan",
    ),
    *("ground", "grass", "tile", "tile_blue", "tile_red", "wood", "crate", "metal", "metal_grey"),
    *("copper", "panel", "panel_blue", "panel_red", "grate", "hazard", "lamp", "{bars", "sky"),
    *("*water", "*slime", "*lava", "*teleport"),
)
_TOOLS = {"clip": (160, 0, 0), "trigger": (200, 120, 30), "skip": (110, 130, 120)}
_SIDE = 64
_LEVELS = 4
_MIPPED = 0x44
_LIT = 224  # the colours after these glow


def swatch_wad(palette: bytes) -> bytes:
    colors = {name: tuple(255 * part**0.5 for part in look_of(name).color) for name in _NAMES}
    lumps, directory = b"", b""
    for name, color in (colors | _TOOLS).items():
        lump = _picture(name, _nearest(palette, color), _nearest(palette, [p / 2 for p in color]))
        directory += pack(
            "<3IB3x16s", 12 + len(lumps), len(lump), len(lump), _MIPPED, name.encode()
        )
        lumps += lump
    return pack("<4s2I", b"WAD2", len(colors | _TOOLS), 12 + len(lumps)) + lumps + directory


def _nearest(palette: bytes, color: list[float] | tuple[float, ...]) -> int:
    return min(range(_LIT), key=lambda index: dist(palette[3 * index : 3 * index + 3], color))


def _picture(name: str, fill: int, line: int) -> bytes:
    starts, texels = [], b""
    for level in range(_LEVELS):
        side = _SIDE >> level
        starts.append(40 + len(texels))
        texels += bytes([line] * side + [line, *[fill] * (side - 1)] * (side - 1))
    return pack("<16s6I", name.encode(), _SIDE, _SIDE, *starts) + texels
