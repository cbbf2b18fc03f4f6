"""The bytes of a BSP29, BSP2 or 2PSB file as checked values in our space.

Every index and number is checked here, so that nothing later can fail on one.
"""

from collections.abc import Iterator
from struct import calcsize, iter_unpack
from typing import Any, Final, NoReturn, final

from mypy_extensions import i64

from airshot.core.errors import InputError
from airshot.core.vec import Vec, highest, length, lowest, scale
from airshot.maps.bsp.header import checked_layout, lump_of
from airshot.maps.quake import units
from airshot.maps.quake.textures import lump_textures

# What fills a leaf of a tree.
EMPTY: Final = -1
SOLID: Final = -2
SKY: Final = -6


_EDGES_PER_FACE: Final = 8  # at most, in a file that has the most faces
_MOST_TEXTURES: Final = 4096
_KINDS_OF_CONTENTS: Final = 16


@final
class Node:
    """A child is the index of a node or, if negative, the contents of a leaf."""

    def __init__(self, plane: tuple[Vec, float], front: i64, back: i64) -> None:
        self.normal: Final = plane[0]
        self.offset: Final = plane[1]
        self.front: Final = front
        self.back: Final = back


@final
class Polygon:
    def __init__(
        self,
        corners: list[Vec],
        normal: Vec,
        texture: int,
        mapping: int,
        styles: bytes,
        light_at: int,
    ) -> None:
        self.corners: Final = corners  # counter-clockwise as seen from the front
        self.normal: Final = normal
        self.texture: Final = texture
        self.mapping: Final = mapping  # its record among the texture mappings
        self.styles: Final = styles  # of its four lightmaps; 255 for one that it lacks
        self.light_at: Final = light_at  # into the lighting, unchecked; negative for none


@final
class Model:
    """The world, or the brushes of one entity."""

    def __init__(
        self, low: Vec, high: Vec, root: i64, clip_root: i64, first_face: int, face_count: int
    ) -> None:
        self.low: Final = low
        self.high: Final = high
        self.root: Final = root  # of hull 0, in `nodes`
        self.clip_root: Final = clip_root  # of hull 1, in `clip_nodes`
        self.first_face: Final = first_face
        self.face_count: Final = face_count


@final
class Bsp:
    def __init__(self, data: bytes, file: str) -> None:
        self.file: Final = file
        self.data: Final = data
        self._layout: Final = checked_layout(data, file)
        self._planes: Final = self._read_planes()
        self.textures: Final = self._read_textures()
        self.faces: Final = self._read_faces()
        self.nodes: Final = self._read_nodes()
        self.clip_nodes: Final = self._read_clip_nodes()
        self.models: Final = self._read_models()

    def damaged(self, cause: str) -> NoReturn:
        raise InputError(f"is damaged: {cause}", self.file)

    def lump(self, name: str) -> bytes:
        return lump_of(self.data, name)

    def _records(self, name: str, layout: str, times: int = 1) -> Iterator[Any]:
        lump, size, most = self.lump(name), calcsize(layout), times * self._layout.most
        if len(lump) % size:
            self.damaged(f"its {name} do not come in whole records of {size} bytes")
        if len(lump) > most * size:
            self.damaged(f"it has {len(lump) // size} {name}, and the limit is {most}")
        return iter_unpack(layout, lump)

    def _index(self, index: int, count: int, kind: str) -> int:
        if not 0 <= index < count:
            self.damaged(f"it refers to {kind} {index}, but has only {count}")
        return index

    def _vertex(self, x: float, y: float, z: float) -> Vec:
        if not (abs(x) <= units.FARTHEST and abs(y) <= units.FARTHEST and abs(z) <= units.FARTHEST):
            self.damaged(f"a vertex lies more than {units.FARTHEST:.0f} units from the origin")
        return units.point(x, y, z)

    def _plane(self, index: int) -> tuple[Vec, float]:
        return self._planes[self._index(index, len(self._planes), "plane")]

    def _read_planes(self) -> list[tuple[Vec, float]]:
        planes: list[tuple[Vec, float]] = []
        for x, y, z, offset in self._records("planes", "<4f4x", 2):
            normal = units.direction(x, y, z)
            size = length(normal)
            if not (0.99 < size < 1.01 and abs(offset) <= 2.0 * units.FARTHEST):
                self.damaged(f"plane {len(planes)} has an impossible normal or distance")
            planes.append((scale(normal, 1.0 / size), offset * units.UNIT / size))
        return planes

    def _read_textures(self) -> list[str]:
        """Their names. A map may leave out any, or all. The last one stands for those."""
        lump = self.lump("textures")
        count = int.from_bytes(lump[:4], "little")
        if count > _MOST_TEXTURES or (count and 4 + 4 * count > len(lump)):
            self.damaged(f"it claims {count} textures")
        return [*(texture.name for texture in lump_textures(lump)), ""]

    def _read_corners(self) -> list[Vec]:
        """The vertex at which each face edge starts."""
        vertices = [self._vertex(x, y, z) for x, y, z in self._records("vertices", "<3f")]
        edges: list[tuple[int, int]] = list(
            self._records("edges", self._layout.edge, _EDGES_PER_FACE)
        )
        corners: list[Vec] = []
        for record in self._records("face edges", "<i", _EDGES_PER_FACE):
            edge: int = record[0]
            ends = edges[self._index(abs(edge), len(edges), "edge")]
            vertex = ends[0] if edge >= 0 else ends[1]
            corners.append(vertices[self._index(vertex, len(vertices), "vertex")])
        return corners

    def _read_faces(self) -> list[Polygon]:
        corners = self._read_corners()
        missing = len(self.textures) - 1
        mappings = [
            min(record[0], missing) for record in self._records("texture mappings", "<32xI4x")
        ]
        faces: list[Polygon] = []
        used = 0
        for record in self._records("faces", self._layout.face):
            plane, flipped, first, count, mapping, styles, light_at = record
            used += count
            if first + count > len(corners) or used > 2 * len(corners):
                self.damaged(f"face {len(faces)} has edges that the file lacks")
            normal = scale(self._plane(plane)[0], -1.0 if flipped else 1.0)
            texture = mappings[self._index(mapping, len(mappings), "texture mapping")]
            outline = corners[first : first + count][::-1]
            faces.append(Polygon(outline, normal, texture, mapping, styles, light_at))
        return faces

    def _read_nodes(self) -> list[Node]:
        leaves: list[int] = [record[0] for record in self._records("leaves", self._layout.leaf)]
        if any(not -_KINDS_OF_CONTENTS < contents < 0 for contents in leaves):
            self.damaged("a leaf is filled with something unknown")
        records = list(self._records("nodes", self._layout.node))
        return [
            Node(
                self._plane(plane),
                self._child(front, len(records), leaves),
                self._child(back, len(records), leaves),
            )
            for plane, front, back in records
        ]

    def _child(self, child: int, node_count: int, leaves: list[int]) -> int:
        """Leaves are numbered down from the top of the range."""
        if child < node_count:
            return child
        return leaves[self._index(self._layout.wrap - 1 - child, len(leaves), "leaf")]

    def _read_clip_nodes(self) -> list[Node]:
        records = list(self._records("clip nodes", self._layout.clip_node))
        count = len(records)
        return [
            Node(self._plane(plane), self._clip_child(front, count), self._clip_child(back, count))
            for plane, front, back in records
        ]

    def _clip_child(self, child: int, count: int) -> int:
        """Large BSP29 maps use every number for a node that is not needed for contents."""
        if child >= self._layout.wrap - _KINDS_OF_CONTENTS:
            return child - self._layout.wrap
        return self._index(child, count, "clip node")

    def _read_models(self) -> list[Model]:
        models: list[Model] = []
        for record in self._records("models", "<6f12x2i12x2I"):
            x0, y0, z0, x1, y1, z1, root, clip_root, first_face, face_count = record
            if first_face + face_count > len(self.faces):
                self.damaged(f"model {len(models)} has faces that the file lacks")
            a, b = _within_reach(x0, y0, z0), _within_reach(x1, y1, z1)
            root = self._index(root, len(self.nodes), "node") if root >= 0 else EMPTY
            if clip_root >= 0:
                self._index(clip_root, len(self.clip_nodes), "clip node")
            models.append(
                Model(lowest(a, b), highest(a, b), root, clip_root, first_face, face_count)
            )
        if not models:
            self.damaged("it has no world model")
        return models


def _within_reach(x: float, y: float, z: float) -> Vec:
    """Compilers leave huge numbers in the box of a model that has nothing to draw."""
    x, y, z = [number if abs(number) <= units.FARTHEST else 0.0 for number in (x, y, z)]
    return units.point(x, y, z)
