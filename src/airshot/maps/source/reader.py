"""A Quake map's source as a `Level`."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from functools import cache, partial
from hashlib import sha256

from airshot.core.errors import InputError
from airshot.maps.quake.assembly import Geometry, assemble, sketch, translate
from airshot.maps.quake.companions import Companions, no_companions
from airshot.maps.quake.entities import Record
from airshot.maps.source.brushes import Brushes
from airshot.maps.source.contents import LIQUIDS
from airshot.maps.source.layers import exported, is_omitted
from airshot.maps.source.parser import Block, parse
from airshot.maps.source.scenery import build_scenery
from airshot.world.level import Level

# The classes that a compiler makes part of the world: whether each stops, and whether it hides.
_WORLDLY = {
    "worldspawn": (True, True),
    "func_group": (True, True),
    "func_detail": (True, True),
    "func_detail_wall": (True, True),
    "func_detail_fence": (True, False),
    "func_detail_illusionary": (False, False),
}


def read_map(data: bytes, file: str, companions: Companions = no_companions) -> Level:
    """Line ends and a byte order mark do not change the digest."""
    data, brushes = _plain(data, file), Brushes(file)
    blocks = _exported(parse(data.decode("latin-1"), file), file)
    records = list(blocks)
    for record, block in blocks.items():
        brushes.add(record, block.outlines, record.kind in _WORLDLY)
    worldly = [record for record in records if record.kind in _WORLDLY]
    for record in worldly:
        brushes.draw(record, is_wall=_WORLDLY[record.kind][1])
    translation = translate(records, brushes, file)
    translation.warnings[:0] = brushes.warnings
    for record in translation.fixed:
        brushes.draw(record)
    for record in translation.illusions:
        brushes.draw(record, is_wall=False)
    standing = [record for record in worldly if _WORLDLY[record.kind][0]]
    solids = [solid for record in standing + translation.fixed for solid in brushes.solids(record)]
    if not solids:
        cause = "has no solid brush to stand on"
        raise InputError("; ".join([cause, *brushes.warnings[:1]]), file, records[0].line)
    geometry = Geometry(
        brushes.materials.all,
        solids,
        {
            kind: [pool for one in standing for pool in brushes.liquid(one, kind)]
            for kind in LIQUIDS
        },
        cache(partial(build_scenery, brushes, translation.records, companions)),
    )
    return assemble(translation, geometry, file, sha256(data).hexdigest())


def sketch_map(data: bytes, file: str) -> Level:
    """Its entities in an empty world."""
    blocks = parse(_plain(data, file).decode("latin-1"), file, skims=True)
    return sketch(list(_exported(blocks, file)), file, file)


def _plain(data: bytes, file: str) -> bytes:
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raise InputError("is UTF-16 text; save it as UTF-8", file, 1)
    return data.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _exported(blocks: list[Block], file: str) -> dict[Record, Block]:
    """The entities that count, the world's first."""
    records = {block: Record(block.values, block.line) for block in blocks}
    world = next((block for block in blocks if records[block].kind == "worldspawn"), None)
    if world is None:
        raise InputError('has no entity whose "classname" is "worldspawn"', file, 1)
    if is_omitted(world):
        world.outlines.clear()
    kept = [world, *exported(world, [block for block in blocks if block is not world])]
    return {records[block]: block for block in kept}
