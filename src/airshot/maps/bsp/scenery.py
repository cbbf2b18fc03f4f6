"""What is drawn of a compiled map: its faces, with their textures and lightmaps."""

from array import array
from collections.abc import Iterator
from math import ceil, floor
from pathlib import PurePath
from struct import iter_unpack

from airshot.core.garbage import uncollected
from airshot.core.vec import ZERO, Vec, add
from airshot.maps.bsp.cells import Placed
from airshot.maps.bsp.header import extra_lump_of
from airshot.maps.bsp.lumps import Bsp, Polygon
from airshot.maps.quake.companions import Companions
from airshot.maps.quake.entities import Record
from airshot.maps.quake.painter import Painter, our_axis
from airshot.maps.quake.textures import lump_textures
from airshot.world.level import Face, Scenery
from airshot.world.paint import Axis, Lightmap, Paint

# A model's faces, its place, the material of each of their textures that is drawn, and its entity.
Batch = tuple[list[Polygon], Placed, dict[int, int], int]

_TEXELS_A_SAMPLE = 16
_UNLIT = 1  # a texture mapping's flag
_NO_STYLE = b"\xff"
_LIT_HEADER = b"QLIT\1\0\0\0"
_LONGEST_SIDE = 512  # samples
_MOST_SAMPLES = 12_000_000  # in a file, and in all of its faces' grids


@uncollected()
def build_scenery(
    bsp: Bsp, batches: list[Batch], entities: list[Record], companions: Companions
) -> Scenery:
    painter = Painter(companions)
    textures = lump_textures(bsp.lump("textures"))
    painter.add_textures(textures)
    if any(texture.name and not texture.texels for texture in textures):
        painter.open_wads(entities[0].text("wad"))
    light = _colored_light(bsp, painter)
    faces = list(_faces(bsp, batches, painter, len(light) // 3))
    grids = [face.lightmap for face in faces if face.lightmap]
    if sum(grid.width * grid.height for grid in grids) > _MOST_SAMPLES:
        painter.warnings.append(f"its light is not used: the limit is {_MOST_SAMPLES} samples")
        grids = []
    return painter.scenery(faces, entities, light if grids else b"")


def _faces(bsp: Bsp, batches: list[Batch], painter: Painter, samples: int) -> Iterator[Face]:
    mappings = list(iter_unpack("<8f4xI", bsp.lump("texture mappings")))
    for polygons, placed, materials, entity in batches:
        origin = placed.origin
        known: dict[int, tuple[Paint, Axis, Axis]] = {}
        for polygon in polygons:
            if polygon.texture not in materials or len(polygon.corners) < 3:
                continue
            mapping = mappings[polygon.mapping]
            if polygon.mapping not in known:
                name, s, t = bsp.textures[polygon.texture], mapping[:4], mapping[4:8]
                paint = painter.paint(name, s, t, placed.opacity, origin)
                known[polygon.mapping] = paint, our_axis(s, ZERO), our_axis(t, ZERO)
            paint, across, down = known[polygon.mapping]
            is_lit = polygon.light_at >= 0 and not mapping[8] & _UNLIT
            yield Face(
                [add(each, origin) for each in polygon.corners] if any(origin) else polygon.corners,
                polygon.normal,
                materials[polygon.texture],
                entity=entity,
                paint=paint,
                lightmap=_lightmap(polygon, paint, across, down, samples) if is_lit else None,
            )


def _lightmap(
    polygon: Polygon, paint: Paint, across: Axis, down: Axis, samples: int
) -> Lightmap | None:
    """The file holds no size: that follows from the axes, as they were before any move."""
    left, width = _span(polygon.corners, across)
    top, height = _span(polygon.corners, down)
    styles = polygon.styles.partition(_NO_STYLE)[0]
    end = polygon.light_at + width * height * len(styles)
    if not styles or end > samples or max(width, height) > _LONGEST_SIDE:
        return None
    axes = _in_samples(paint.across, left), _in_samples(paint.down, top)
    return Lightmap(polygon.light_at, width, height, *axes, styles)


def _span(corners: list[Vec], axis: Axis) -> tuple[int, int]:
    """Rounded to 32 bits as a compiler's were, or a corner on a grid line would add a column."""
    a, b, c, d = axis
    places = array("f", [a * x + b * y + c * z + d for x, y, z in corners])
    first = floor(min(places) / _TEXELS_A_SAMPLE)
    return first, ceil(max(places) / _TEXELS_A_SAMPLE) - first + 1


def _in_samples(axis: Axis, first: int) -> Axis:
    a, b, c, d = axis
    size = _TEXELS_A_SAMPLE
    return a / size, b / size, c / size, d / size - first


def _colored_light(bsp: Bsp, painter: Painter) -> bytes:
    """From a .lit file, or else the map's own colours, or else its shades of grey."""
    grey = bsp.lump("lighting")
    name, size = f"{PurePath(bsp.file).stem}.lit", 3 * len(grey)
    if len(grey) > _MOST_SAMPLES:
        painter.warnings.append(f"its light is not used: the limit is {_MOST_SAMPLES} samples")
        return b""
    if grey and (lit := painter.companion(f"maps/{name}")) is not None:
        if not lit.startswith(_LIT_HEADER):
            painter.warnings.append(f"{name} is not used: it does not start with QLIT version 1")
        elif (held := len(lit) - len(_LIT_HEADER)) != size:
            cause = f"it holds {held} bytes of light, and this map needs {size}"
            painter.warnings.append(f"{name} is not used: {cause}")
        else:
            return lit[len(_LIT_HEADER) :]
    if len(own := extra_lump_of(bsp.data, b"RGBLIGHTING")) == size:
        return own
    colored = bytearray(size)
    colored[0::3] = colored[1::3] = colored[2::3] = grey
    return bytes(colored)
