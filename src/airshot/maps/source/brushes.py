"""The brushes of a source as solids, liquids and things to draw."""

from dataclasses import dataclass
from functools import reduce

from airshot.core.errors import InputError
from airshot.core.vec import ZERO, Vec, highest, lowest
from airshot.maps.quake.entities import Record
from airshot.maps.quake.looks import Materials, is_drawn, is_liquid, is_sky
from airshot.maps.source import contents
from airshot.maps.source.parser import Outline, Side
from airshot.maps.source.shapes import Shape
from airshot.world.convex import Convex
from airshot.world.material import STOPS_PLAYERS, Look, Material
from airshot.world.model import Model
from airshot.world.polytope import Polytope

_MOST_WARNINGS = 50
_CLIP = Material("clip", Look("plain", ZERO, ZERO, opacity=0.0), STOPS_PLAYERS, holds_hook=False)


@dataclass(frozen=True)
class Brush:
    polytope: Polytope
    sides: dict[Vec, Side]  # by their normals
    contents: int
    shift: Vec  # from where the file has it


@dataclass(frozen=True)
class Drawn:
    """A brush, and how its entity has it drawn. Only a `wall` hides what is inside it."""

    brush: Brush
    materials: dict[str, int]  # of the textures that are drawn
    opacity: float
    is_wall: bool


class Brushes:
    """One file's `Brushwork`. `drawn` gathers by entity, with -1 for the world."""

    def __init__(self, file: str) -> None:
        self.materials = Materials()
        self.drawn: dict[int, list[Drawn]] = {}
        self.warnings: list[str] = []
        self._file = file
        self._of: dict[Record, list[Brush]] = {}
        self._clip = len(self.materials.all)
        self.materials.all.append(_CLIP)

    def add(self, record: Record, outlines: list[Outline], in_world: bool) -> None:
        """An entity's `origin` moves its brushes, unless an origin brush takes the key's place."""
        kinds = [contents.contents_of(outline.sides, in_world) for outline in outlines]
        stays = in_world or any(kind == contents.ORIGIN for kind, _ in kinds)
        shift = ZERO if stays else record.origin
        brushes = self._of[record] = []
        for outline, (kind, is_mixed) in zip(outlines, kinds, strict=True):
            shape = Shape(outline, shift)
            if shape.flaw:
                self._warn(shape.flaw, outline)
            elif is_mixed:
                self._warn("mixes textures of different contents; its first side counts", outline)
            if shape.polytope is not None and kind not in (contents.HINT, contents.ORIGIN):
                brushes.append(Brush(shape.polytope, shape.sides, kind, shift))

    def box(self, record: Record) -> tuple[Vec, Vec] | None:
        boxes = [brush.polytope.bounds() for brush in self._of.get(record, [])]
        if not boxes:
            return None
        lows, highs = zip(*boxes, strict=True)
        return reduce(lowest, lows), reduce(highest, highs)

    def model(self, record: Record, entity: int) -> Model:
        self.draw(record, entity)
        return Model(*(self.box(record) or (ZERO, ZERO)), self.solids(record))

    def draw(self, record: Record, entity: int = -1, is_wall: bool = True) -> None:
        opacity = record.opacity
        seen = [brush for brush in self._of[record] if brush.contents != contents.CLIP]
        textures = {side.texture for brush in seen for side in brush.sides.values()}
        materials = {
            texture: self.materials.index(name, opacity, is_sky(name))
            for texture in sorted(textures)
            if is_drawn(name := contents.plain_name(texture))
        }
        group = self.drawn.setdefault(entity, [])
        group += [Drawn(brush, materials, opacity, is_wall) for brush in seen]

    def solids(self, record: Record) -> list[Convex]:
        solids, opacity = [], record.opacity
        for brush in self._of[record]:
            if brush.contents not in contents.LIQUIDS:
                material = self._material(brush, opacity)
                stops = self.materials.all[material].stops
                solids.append(brush.polytope.to_convex(stops, material))
        return solids

    def liquid(self, record: Record, kind: int) -> list[Convex]:
        pools = (brush for brush in self._of[record] if brush.contents == kind)
        return [brush.polytope.to_convex(1, 0) for brush in pools]

    def _material(self, brush: Brush, opacity: float) -> int:
        if brush.contents == contents.CLIP:
            return self._clip
        names = (contents.plain_name(side.texture) for side in brush.sides.values())
        name = next((name for name in names if is_drawn(name) and not is_liquid(name)), "skip")
        return self.materials.index(name, opacity, is_sky(name))

    def _warn(self, flaw: str, outline: Outline) -> None:
        if len(self.warnings) < _MOST_WARNINGS:
            self.warnings.append(str(InputError(f"a brush {flaw}", self._file, outline.line)))
        elif len(self.warnings) == _MOST_WARNINGS:
            self.warnings.append(f"{self._file}: has more than {_MOST_WARNINGS} faulty brushes")
