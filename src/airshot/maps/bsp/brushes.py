"""The models of a compiled map as solids, materials and faces to draw."""

from collections import Counter

from airshot.core.errors import InputError
from airshot.core.vec import Vec, add, sub
from airshot.maps.bsp.cells import Cell, Cutter, Placed
from airshot.maps.bsp.lumps import Bsp, Polygon
from airshot.maps.bsp.scenery import Batch
from airshot.maps.bsp.shell import exposed, merged, sky_panes
from airshot.maps.quake import looks, units
from airshot.maps.quake.entities import Record, readable
from airshot.world.convex import Convex
from airshot.world.model import Model
from airshot.world.polytope import Polytope

_MISSING = -1  # the last texture stands for any that the file lacks
_STORED_SMALLER: Vec = (units.UNIT, units.UNIT, units.UNIT)  # a model's box, on each side


class Brushes:
    """One file's `Brushwork`. It gathers the materials and faces of each model that is used."""

    def __init__(self, bsp: Bsp, entity_file: str) -> None:
        self.cutter = Cutter(bsp)
        self.materials = looks.Materials()
        self.batches: list[Batch] = []
        self._bsp = bsp
        self._entity_file = entity_file
        textures = dict(enumerate(bsp.textures))
        self._drawn = {at for at in textures if looks.is_drawn(textures[at])}
        self._skies = {at for at in textures if looks.is_sky(textures[at])}
        self._hard = {at for at in self._drawn if not looks.is_liquid(textures[at])}

    def box(self, record: Record) -> tuple[Vec, Vec] | None:
        if not record.text("model").startswith("*"):
            return None
        return _box(self.placed(record))

    def model(self, record: Record, entity: int) -> Model:
        placed = self.placed(record)
        solids = self.joined(self.solids(placed, self.cutter.leaves(placed), entity))
        cells = [cell.shape.to_convex(1, 0) for cell in self.cutter.blocks(placed)]
        return Model(*_box(placed), solids, merged(cells, [0]))

    def placed(self, record: Record) -> Placed:
        number, models = record.text("model")[1:10], self._bsp.models
        if not number.isdecimal() or not 0 < int(number) < len(models):
            cause = (
                f"a {readable(record.kind)} uses model {readable(number)!r}, which the map lacks"
            )
            raise InputError(cause, self._entity_file, record.line)
        return Placed(models[int(number)], record.origin, record.opacity)

    def draw(self, placed: Placed, entity: int = -1) -> list[Polygon]:
        first, count = placed.model.first_face, placed.model.face_count
        self.cutter.spend(10 * count)
        faces = self._bsp.faces[first : first + count]
        materials = {
            texture: self._material(texture, placed.opacity, texture in self._skies)
            for texture in sorted({face.texture for face in faces} & self._drawn)
        }
        self.batches.append((faces, placed, materials, entity))
        return faces

    def solids(self, placed: Placed, leaves: list[Cell], entity: int = -1) -> list[Convex]:
        """Also has it drawn."""
        faces = [face for face in self.draw(placed, entity) if face.texture in self._hard]
        pieces = exposed(leaves, faces, self._skies, placed.origin, self.cutter)
        uses = Counter(piece.texture for piece in pieces if piece.texture >= 0)
        usual = max(uses, key=uses.__getitem__, default=_MISSING)
        solids: list[Convex] = []
        for piece in pieces:
            if piece.is_sky():
                solids.append(self._sky(piece.trimmed()))
            else:
                texture = piece.texture if piece.texture >= 0 else usual
                material = self._material(texture, placed.opacity, False)
                solids.append(self._solid(piece.trimmed(), material))
        return solids + [self._sky(pane) for pane in sky_panes(pieces, placed.origin, self.cutter)]

    def joined(self, solids: list[Convex]) -> list[Convex]:
        return merged(solids, [2 * each.stops + each.holds_hook for each in self.materials.all])

    def _material(self, texture: int, opacity: float, is_sky: bool) -> int:
        return self.materials.index(self._bsp.textures[texture], opacity, is_sky)

    def _sky(self, shape: Polytope) -> Convex:
        texture = min(self._skies, default=_MISSING)
        return self._solid(shape, self._material(texture, 1.0, True))

    def _solid(self, shape: Polytope, material: int) -> Convex:
        return shape.to_convex(self.materials.all[material].stops, material)


def _box(placed: Placed) -> tuple[Vec, Vec]:
    return sub(placed.low, _STORED_SMALLER), add(placed.high, _STORED_SMALLER)
