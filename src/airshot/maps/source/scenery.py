"""What is drawn of a source: the sides of its brushes that no other brush hides."""

from functools import cache
from pathlib import PureWindowsPath

from airshot.core.vec import ZERO, Vec, sub
from airshot.maps.quake import units
from airshot.maps.quake.companions import Companions
from airshot.maps.quake.entities import Record
from airshot.maps.quake.painter import Painter
from airshot.maps.source.alignment import texture_axes
from airshot.maps.source.brushes import Brushes, Drawn
from airshot.maps.source.contents import LIQUIDS, plain_name
from airshot.maps.trimming import Body, Trimmer, is_sliver
from airshot.world.level import Face, Scenery
from airshot.world.paint import Paint

SWATCHES = "airshot.wad"  # only for an editor to show: the stand-ins for its names look better

# Where two bodies are flush, the one of the later kind shows.
_LIQUID, _WALL, _VEIL = range(3)


def build_scenery(brushes: Brushes, records: list[Record], companions: Companions) -> Scenery:
    painter = Painter(companions)
    wads = (records[0].text("wad") or records[0].text("_wad")).split(";")
    real = [wad for wad in wads if PureWindowsPath(wad.strip().lower()).name != SWATCHES]
    painter.open_wads(";".join(real))
    maker = _FaceMaker(painter)
    faces = [face for entity, drawn in brushes.drawn.items() for face in maker.faces(drawn, entity)]
    return painter.scenery(faces, records)


class _FaceMaker:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._paint = cache(self._new_paint)

    def faces(self, group: list[Drawn], entity: int) -> list[Face]:
        """Of brushes that move together, and so may hide each other."""
        kinds = sorted(((self._kind(drawn), drawn) for drawn in group), key=lambda pair: pair[0])
        bodies = [
            Body(drawn.brush.polytope, _stuff(drawn, kind), kind == _WALL, order, -1)
            for order, (kind, drawn) in enumerate(kinds)
        ]
        trimmer = Trimmer(bodies, layered=True)
        faces: list[Face] = []
        for body, (kind, drawn) in zip(bodies, kinds, strict=True):
            for side in body.shape.sides:
                written = drawn.brush.sides.get(side.normal)
                if written is None or written.texture not in drawn.materials:
                    continue
                name, material = plain_name(written.texture), drawn.materials[written.texture]
                is_seen = not is_sliver(side.corners, side.normal)
                for corners in trimmer.parts(body, side) if is_seen else []:
                    paint = self._paint(
                        name, written.alignment, side.normal, drawn.opacity, drawn.brush.shift
                    )
                    faces.append(Face(corners, side.normal, material, entity=entity, paint=paint))
                    if kind == _LIQUID:
                        back = sub(ZERO, side.normal)
                        faces.append(
                            Face(corners[::-1], back, material, entity=entity, paint=paint)
                        )
        return faces

    def _kind(self, drawn: Drawn) -> int:
        if drawn.brush.contents in LIQUIDS:
            return _LIQUID
        textures = [side.texture for side in drawn.brush.sides.values()]
        is_see_through = drawn.opacity < 1.0 or any("{" in texture for texture in textures)
        is_seen = not drawn.materials.keys().isdisjoint(textures)
        return _WALL if drawn.is_wall and is_seen and not is_see_through else _VEIL

    def _new_paint(
        self, name: str, alignment: str, normal: Vec, opacity: float, shift: Vec
    ) -> Paint:
        across, down = texture_axes(alignment, units.in_quake(normal))
        return self._painter.paint(name, across, down, opacity, shift)


def _stuff(drawn: Drawn, kind: int) -> int:
    """Bodies of one stuff join without a seam: pools of one liquid, or veils of one texture."""
    if kind == _VEIL:
        return max(drawn.materials.get(side.texture, 0) for side in drawn.brush.sides.values())
    return drawn.brush.contents if kind == _LIQUID else -1
