"""Writes small BSP files, in Quake's units. Each tree simply tries one brush after another."""

import struct
from dataclasses import dataclass
from math import hypot

from maps.bsp.reference import EMPTY, LAVA, SKY, SOLID

_AXES = [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
_PLAYER_LOW, _PLAYER_HIGH = (-16, -16, -24), (16, 16, 32)
_LEAVES = [SOLID, EMPTY, LAVA, SKY]

VERSIONS = {
    "29": (b"\x1d\0\0\0", "<ihh16x", "<ihh", "<hhihh8x", "<i24x", "<2H"),
    "BSP2": (b"BSP2", "<3i32x", "<3i", "<5i8x", "<i40x", "<2I"),
    "2PSB": (b"2PSB", "<3i20x", "<3i", "<5i8x", "<i28x", "<2I"),
}


@dataclass
class Brush:
    low: tuple
    high: tuple
    texture: str = "wbrick1"
    contents: int = SOLID
    slope: tuple = ()  # a, b, c, d: only the part with ax + by + cz <= d is there

    def planes(self):
        for axis, normal in enumerate(_AXES):
            yield normal, self.high[axis]
            yield tuple(-each for each in normal), -self.low[axis]
        if self.slope:
            size = hypot(*self.slope[:3])
            yield tuple(each / size for each in self.slope[:3]), self.slope[3] / size


HALL = [
    Brush((-512, -512, -16), (512, 512, 0), "sfloor1"),
    Brush((-512, -512, 256), (512, 512, 272), "sky1", SKY),
    Brush((512, -528, -16), (528, 528, 272)),
    Brush((-528, -528, -16), (-512, 528, 272)),
    Brush((-512, 512, -16), (512, 528, 272)),
    Brush((-512, -528, -16), (512, -512, 272)),
]
SPAWN = {"classname": "info_player_deathmatch", "origin": "0 0 24"}


def tiny_map(brushes=(), entities=(SPAWN,), world=None, hall=HALL, version="29"):
    """A hall 32 m square and 8 m high. An entity's `brush` becomes its model."""
    file = _File(version)
    file.add_model([*hall, *brushes])
    entities = [{"classname": "worldspawn", **(world or {})}, *map(dict, entities)]
    for entity in entities:
        if "brush" in entity:
            entity["model"] = f"*{len(file.models)}"
            file.add_model([entity.pop("brush")])
    return file.written(entity_text(entities))


def entity_text(entities):
    blocks = ("".join(f'"{key}" "{value}"\n' for key, value in one.items()) for one in entities)
    return "".join(f"{{\n{block}}}\n" for block in blocks)


def lump_place(data, number):
    return struct.unpack_from("<ii", data, 4 + 8 * number)


def with_lump(data, number, lump):
    header = struct.pack("<ii", len(data), len(lump))
    return data[: 4 + 8 * number] + header + data[12 + 8 * number :] + lump


class _File:
    def __init__(self, version):
        self.start, self.node, self.clip_node, self.face, self.leaf, self.edge = VERSIONS[version]
        self.planes, self.nodes, self.clip_nodes, self.models = [], [], [], []
        self.vertices, self.faces, self.textures = [], [], []

    def add_model(self, brushes):
        root, clip_root, first_face = -1 - _LEAVES.index(EMPTY), EMPTY, len(self.faces)
        for brush in brushes:
            if brush.texture != "clip":
                leaf = -1 - _LEAVES.index(brush.contents)
                root = self._chain(self.nodes, self.node, brush.planes(), root, leaf)
            if brush.contents != LAVA:
                grown = [(normal, offset + _reach(normal)) for normal, offset in brush.planes()]
                clip_root = self._chain(self.clip_nodes, self.clip_node, grown, clip_root, SOLID)
            self._add_faces(brush)
        low = [min(brush.low[axis] for brush in brushes) + 1 for axis in range(3)]
        high = [max(brush.high[axis] for brush in brushes) - 1 for axis in range(3)]
        faces = first_face, len(self.faces) - first_face
        self.models.append(struct.pack("<6f12x2i12x2i", *low, *high, root, clip_root, *faces))

    def _chain(self, nodes, layout, planes, outside, inside):
        for normal, offset in planes:
            nodes.append(struct.pack(layout, self._plane(normal, offset), outside, inside))
            inside = len(nodes) - 1
        return inside

    def _plane(self, normal, offset):
        self.planes.append(struct.pack("<4f4x", *normal, offset))
        return len(self.planes) - 1

    def _add_faces(self, brush):
        """The top and the bottom, clockwise as Quake has them."""
        if brush.texture not in self.textures:
            self.textures.append(brush.texture)
        (x0, y0, z0), (x1, y1, z1) = brush.low, brush.high
        top = [(x0, y0), (x0, y1), (x1, y1), (x1, y0)]
        for flipped, height, corners in ((0, z1, top), (1, z0, top[::-1])):
            plane, texture = self._plane((0, 0, 1), height), self.textures.index(brush.texture)
            self.faces.append(
                struct.pack(self.face, plane, flipped, len(self.vertices), 4, texture)
            )
            self.vertices += [struct.pack("<3f", x, y, height) for x, y in corners]

    def written(self, entity_text):
        count, corners = len(self.textures), range(len(self.vertices))
        starts = [4 + 4 * count + 40 * index for index in range(count)]
        textures = [struct.pack("<16s24x", name.encode()) for name in self.textures]
        lumps = {
            0: [entity_text.encode("latin-1"), b"\0"],
            1: self.planes,
            2: [struct.pack(f"<{count + 1}i", count, *starts), *textures],
            3: self.vertices,
            5: self.nodes,
            6: [struct.pack("<32xi4x", index) for index in range(count)],
            7: self.faces,
            9: self.clip_nodes,
            10: [struct.pack(self.leaf, contents) for contents in _LEAVES],
            12: [struct.pack(self.edge, at, at - 3 if at % 4 == 3 else at + 1) for at in corners],
            13: [struct.pack("<i", at) for at in corners],
            14: self.models,
        }
        data = self.start + bytes(120)
        for number, records in lumps.items():
            data = with_lump(data, number, b"".join(records))
        return data


def _reach(normal):
    return sum(
        -n * (low if n > 0 else high)
        for n, low, high in zip(normal, _PLAYER_LOW, _PLAYER_HIGH, strict=True)
    )
