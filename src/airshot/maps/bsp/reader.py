"""A compiled Quake map as a `Level`."""

from functools import cache, partial
from hashlib import sha256

from airshot.core.vec import ZERO
from airshot.maps.bsp.brushes import Brushes
from airshot.maps.bsp.cells import Placed
from airshot.maps.bsp.header import checked_layout, lump_of
from airshot.maps.bsp.lumps import Bsp
from airshot.maps.bsp.scenery import build_scenery
from airshot.maps.bsp.shell import merged
from airshot.maps.quake import units
from airshot.maps.quake.assembly import LAVA, SLIME, WATER, Geometry, assemble, sketch, translate
from airshot.maps.quake.companions import Addendum, Companions, no_companions
from airshot.maps.quake.entities import Record, read_ent, read_entities
from airshot.world.convex import Convex
from airshot.world.level import Level, Rooms


def read_bsp(
    data: bytes, file: str, companions: Companions = no_companions, ent: Addendum | None = None
) -> Level:
    """`ent` takes the place of the file's own entities."""
    bsp = Bsp(data, file)
    brushes = Brushes(bsp, ent.file if ent else file)
    translation = translate(_records(data, file, ent), brushes, ent.file if ent else file)
    world = Placed(bsp.models[0], ZERO)
    walls = [brushes.placed(record) for record in translation.fixed]

    solids, liquids = _filling(brushes, world)
    for wall in walls:
        solids += brushes.solids(wall, brushes.cutter.leaves(wall))
    for illusion in translation.illusions:
        brushes.draw(brushes.placed(illusion))
    rooms = [cell.shape.to_convex(1, 0) for cell in brushes.cutter.rooms(world, walls)]
    materials = brushes.materials.all
    geometry = Geometry(
        materials,
        brushes.joined(solids),
        liquids,
        cache(partial(build_scenery, bsp, brushes.batches, translation.records, companions)),
        Rooms(units.PLAYER, merged(rooms, [0])),
    )
    return assemble(translation, geometry, file, sha256(data).hexdigest())


def sketch_bsp(data: bytes, file: str, ent: Addendum | None = None) -> Level:
    """Its entities in an empty world."""
    checked_layout(data, file)
    return sketch(_records(data, file, ent), ent.file if ent else file, file)


def _filling(brushes: Brushes, world: Placed) -> tuple[list[Convex], dict[int, list[Convex]]]:
    """The solids and the liquids. As in Quake, a liquid in an entity's brushes is only drawn."""
    leaves = brushes.cutter.leaves(world)
    liquids = {
        kind: merged([cell.shape.to_convex(1, 0) for cell in leaves if cell.contents == kind], [0])
        for kind in (WATER, SLIME, LAVA)
    }
    return brushes.solids(world, leaves), liquids


def _records(data: bytes, file: str, ent: Addendum | None) -> list[Record]:
    return read_ent(ent.data, ent.file) if ent else read_entities(lump_of(data, "entities"), file)
