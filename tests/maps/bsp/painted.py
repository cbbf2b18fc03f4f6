"""Gives a tiny map textures and lightmaps, and writes the files that go with one."""

import struct

import numpy as np

from airshot.maps.bsp.reader import read_bsp
from maps.bsp.tiny import lump_place, tiny_map, with_lump

# Indices into `PALETTE`, which is grey elsewhere. The last glows.
GREY, RED, GREEN, BLUE, GLOWING = 1, 2, 3, 4, 250
_COLORS = {RED: (100, 0, 0), GREEN: (0, 100, 0), BLUE: (0, 0, 100), GLOWING: (200, 200, 0)}
PALETTE = b"".join(bytes(_COLORS.get(index, (100, 100, 100))) for index in range(256))
FLOOR_SAMPLES = 65  # each way, on the hall's floor, which is the first face
FULL = 128


def plain(index, width=16, height=16):
    """One texel differs, or a map of these would count as one whose textures were blanked."""
    texels = np.full((height, width), index, "u1")
    texels[0, 0] = 9
    return texels


def miptex(name, texels):
    if texels is None:
        return struct.pack("<16s24x", name.encode())
    height, width = texels.shape
    return struct.pack("<16s3I12x", name.encode(), width, height, 40) + texels.tobytes()


def wad(textures):
    body = listing = b""
    for name, texels in textures.items():
        one = miptex(name, texels)
        listing += struct.pack("<3IB3x16s", 12 + len(body), len(one), len(one), 0x44, name.encode())
        body += one
    return struct.pack("<4sII", b"WAD2", len(textures), 12 + len(body)) + body + listing


def lump(data, number):
    start, size = lump_place(data, number)
    return data[start : start + size]


def painted_map(textures=None, floor_light=(FULL,), styles=(0,), **layout):
    """Textures run east and south, a texel a unit. `floor_light` has a level or a grid for each
    style, and all other faces have full light."""
    data = tiny_map(**layout)
    old = lump(data, 2)
    count = old[0]
    names = [old[4 + 4 * count + 40 * at :][:16].rstrip(b"\0").decode() for at in range(count)]
    textures = {name: plain(GREY) for name in names} | (textures or {})
    parts = [miptex(name, texels) for name, texels in textures.items()]
    starts = 4 + 4 * len(parts) + np.cumsum([0, *map(len, parts[:-1])])
    head = struct.pack(f"<{len(parts) + 1}i", len(parts), *starts)
    data = with_lump(data, 2, head + b"".join(parts))
    mappings = [
        struct.pack("<8f2i", 1, 0, 0, 0, 0, -1, 0, 0, at, name.startswith(("*", "sky")))
        for at, name in enumerate(names)
    ]
    data = with_lump(data, 6, b"".join(mappings))

    shape = (FLOOR_SAMPLES, FLOOR_SAMPLES)
    grids = b"".join(np.broadcast_to(each, shape).astype("u1").tobytes() for each in floor_light)
    faces = bytearray(lump(data, 7))
    for at in range(0, len(faces), 20):
        faces[at + 12 : at + 20] = struct.pack("<4si", b"\0\xff\xff\xff", len(grids))
    faces[12:20] = bytes(styles).ljust(4, b"\xff") + bytes(4)
    light = grids + bytes([FULL]) * 68 * 68 if floor_light else b""
    return with_lump(with_lump(data, 7, bytes(faces)), 8, light)


def lit_file(data, tint):
    grey = np.frombuffer(lump(data, 8), "u1")
    return b"QLIT\1\0\0\0" + np.outer(grey, tint).astype("u1").tobytes()


def with_bspx(data, name, content):
    data += bytes(-len(data) % 4)
    return data + struct.pack("<4sI24sII", b"BSPX", 1, name, len(data) + 40, len(content)) + content


def level_of(data, files=None):
    files = {"gfx/palette.lmp": PALETTE} | (files or {})
    level = read_bsp(data, "tiny.bsp", files.get)
    level.facts.digest += str(hash(tuple(files.items())))  # a renderer knows a level by this
    return level
