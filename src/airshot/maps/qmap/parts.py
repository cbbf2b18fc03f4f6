"""Sorts a map's brushes into what a level is made of: solids, breakable pieces and volumes."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.angles import yaw_of
from airshot.core.vec import Vec, add, along, dot, lerp, sub
from airshot.maps.qmap.brush import Brush
from airshot.maps.qmap.document import Document, Teleporter
from airshot.maps.qmap.parser import warn
from airshot.world.convex import Convex, box
from airshot.world.level import (
    CARRY_SPEED,
    CONTACT,
    FLIPPED_GRAVITY,
    LADDER,
    TELEPORT,
    WALK_SPEED,
    Volume,
)
from airshot.world.liquids import POOL_KINDS
from airshot.world.material import (
    CRUMBLING,
    MASONRY,
    PLAIN,
    SPECIAL,
    STOPS_BULLETS,
    STOPS_WRECKING,
    Frailty,
    Material,
)
from airshot.world.piece import Piece
from airshot.world.polytope import Polytope

# Metres: an eighth, and a little for rounding in map files.
_THIN: Final = 0.126
_FLIP_HEIGHT: Final = 64.0
# Metres from a solid that count as touching it. A body stops a millimetre short.
_TOUCH: Final = 0.01
_CONTACT: Final = 0.05
_FACES: Final[list[Vec]] = [
    (1.0, 0.0, 0.0),
    (-1.0, 0.0, 0.0),
    (0.0, 1.0, 0.0),
    (0.0, -1.0, 0.0),
    (0.0, 0.0, 1.0),
    (0.0, 0.0, -1.0),
]


@final
class Parts:
    def __init__(self, document: Document, materials: list[Material], file: str) -> None:
        self.solids: Final[list[Convex]] = []
        self.pieces: Final[list[Piece]] = []
        self.volumes: Final[list[Volume]] = []
        self.triggers: Final[list[Convex]] = []
        self._document: Final = document
        self._materials: Final = materials
        self._file: Final = file
        for ladder in document.ladders:
            self._add_volume(Volume(LADDER), ladder.box[0], ladder.box[1], 0.0)
        for pool in document.entities:
            if pool.kind == "pool":
                self._add_volume(Volume(POOL_KINDS[pool.text("liquid")]), pool.low, pool.high, 0.0)
        links: dict[int, list[Teleporter]] = {}
        for teleporter in document.teleporters:
            links.setdefault(teleporter.link, []).append(teleporter)
        for ring in links.values():
            for place in range(len(ring) if len(ring) > 1 else 0):
                self._add_teleporter(ring[place - 1], ring[place])

    def add(self, brush: Brush, tag: i64) -> None:
        """In the order of the map, which decides between two liquids."""
        material = self._materials[tag]
        if material.volume == FLIPPED_GRAVITY:
            low = (brush.low[0], brush.high[1], brush.low[2])
            high = add(brush.high, (0.0, _FLIP_HEIGHT, 0.0))
            self._add_volume(Volume(FLIPPED_GRAVITY), low, high, 0.0)
        elif material.volume and material.volume != TELEPORT:
            volume = Volume(material.volume)
            volume.effect = material.effect
            self._add_volume(volume, brush.low, brush.high, 0.0)
        if material.stops:
            shape = self.solid_of(brush, tag)
            if shape is not None:
                self.solids.append(shape)

    def solid_of(self, brush: Brush, tag: i64) -> Convex | None:
        material = self._materials[tag]
        size = sub(brush.high, brush.low)
        is_thin = min(size[0], min(size[1], size[2])) <= _THIN
        frailty = material.frailty
        if frailty is not None and frailty.kind == MASONRY and (brush.cuts or not is_thin):
            frailty = None
        mask: i64 = material.stops
        if is_thin or material.name == "wallbang":
            mask &= ~STOPS_BULLETS
        if frailty is not None:
            mask = mask & ~STOPS_WRECKING | SPECIAL
        if material.effect is not PLAIN:
            mask |= SPECIAL
        slanted = brush.polytope() if brush.cuts else None
        if brush.cuts and slanted is None:
            cause = "the planes of this cut leave nothing of its box"
            warn(self._document, cause, self._file, brush.line)
            return None
        shape = (
            box(brush.low, brush.high, mask, tag)
            if slanted is None
            else slanted.to_convex(mask, tag)
        )
        if frailty is not None:
            self._add_piece(shape, frailty, slanted)
            brush.piece = shape.piece
        return shape

    def _add_piece(self, shape: Convex, frailty: Frailty, slanted: Polytope | None) -> None:
        shape.piece = len(self.pieces)
        self.pieces.append(Piece(shape, frailty, slanted))
        if frailty.contact or frailty.kind == CRUMBLING:
            volume = Volume(CONTACT)
            volume.piece = shape.piece
            self.triggers.append(shape.grown(_CONTACT, CONTACT, len(self.volumes)))
            self.volumes.append(volume)

    def _add_teleporter(self, entry: Teleporter, partner: Teleporter) -> None:
        way_in, way_out = self._document.brushes[entry.brush], self._document.brushes[partner.brush]
        outward = _FACES[partner.exit_face]
        depth = abs(dot(sub(way_out.high, way_out.low), outward))
        mouth = along(lerp(way_out.low, way_out.high, 0.5), outward, depth * 0.5)
        volume = Volume(TELEPORT, mouth, yaw_of(outward), outward)
        volume.exit_speed = WALK_SPEED if entry.walk else CARRY_SPEED
        self._add_volume(volume, way_in.low, way_in.high, _TOUCH)

    def _add_volume(self, volume: Volume, low: Vec, high: Vec, margin: float) -> None:
        more = (margin, margin, margin)
        self.triggers.append(box(sub(low, more), add(high, more), volume.kind, len(self.volumes)))
        self.volumes.append(volume)
