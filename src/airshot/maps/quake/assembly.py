"""From a map's entities and its geometry to a `Level`, in the same way for both formats.

A reader calls `translate`, builds the world with the `fixed` brushes and the `illusions` that it
lists, and hands both to `assemble`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import PurePath

from airshot.core.errors import InputError
from airshot.core.vec import raised
from airshot.maps.quake import courses, machines, pickups, places, units
from airshot.maps.quake.entities import Record, readable
from airshot.maps.quake.translation import Brushwork, Translation
from airshot.world.convex import Convex
from airshot.world.entity import Entity
from airshot.world.level import DEADLY, Level, MapFacts, Rooms, Scenery, Volume
from airshot.world.material import STOPS_PLAYERS, Material
from airshot.world.probe import Probe
from airshot.world.ray import Ray

_TABLES = (places.TABLE, pickups.TABLE, machines.TABLE, courses.TABLE)
# What is drawn, heard, aimed at by a light, or meant for a compiler or a game played alone.
_WITHOUT_EFFECT = re.compile(
    r"light.*|ambient_.*|air_bubbles|info_(null|notnull|intermission|player_(start2?|coop))"
    r"|func_(group|detail.*)|worldspawn"
)
_FALL = (0.0, -256 * units.UNIT, 0.0)

# What fills a leaf of a compiled map, or a brush of a source.
WATER, SLIME, LAVA = -3, -4, -5


@dataclass
class Geometry:
    """The world and its fixed brushes. `liquids` has shapes of any mask and tag, by contents."""

    materials: list[Material]
    solids: list[Convex]
    liquids: dict[int, list[Convex]]
    scenery: Callable[[], Scenery]
    rooms: Rooms | None = None


def translate(records: list[Record], brushwork: Brushwork, file: str) -> Translation:
    """`file` holds the entities' text, and is named in warnings."""
    translation = Translation(records, brushwork, file)
    for record in translation.records[1:]:
        actions = [table[record.kind] for table in _TABLES if record.kind in table]
        for act in actions:
            act(translation, record)
        if not actions and not _WITHOUT_EFFECT.fullmatch(record.kind):
            translation.unknown[readable(record.kind) or "(no classname)"] += 1
    if not translation.of("info_player_deathmatch"):
        starts = translation.of("info_player_start", "info_player_coop")
        translation.spawns += map(places.spawn_at, starts)
    translation.spawns.sort(key=lambda spawn: spawn.side != "any")
    if all(spawn.side == "arena" for spawn in translation.spawns):
        cause = "has no info_player_deathmatch or info_player_start for a player to start at"
        raise InputError(cause, file)
    return translation


def assemble(translation: Translation, geometry: Geometry, file: str, digest: str) -> Level:
    """`file` is the map's own, which gives it its name."""
    title = readable(translation.records[0].text("message"))
    facts = MapFacts(PurePath(file).stem, title, digest, warnings=translation.warnings)
    facts.unknown = dict(translation.unknown)
    volumes, triggers = translation.volumes, translation.triggers
    for contents in (SLIME, LAVA):
        shapes = geometry.liquids.get(contents, [])
        triggers += [shape.grown(0.0, DEADLY, len(volumes)) for shape in shapes]
        volumes.append(Volume(DEADLY))
    level = Level(
        facts,
        geometry.materials,
        geometry.solids,
        volumes,
        triggers,
        translation.spawns,
        [],
        geometry.scenery,
        rooms=geometry.rooms,
        entities=translation.entities,
    )
    _drop_buried_spawns(level, translation.file)
    for at in translation.falling:
        level.entities[at] = _settled(level, level.entities[at])
    return level


def _settled(level: Level, entity: Entity) -> Entity:
    """Quake lets its items and flags fall to the floor as a map starts."""
    ray = Ray(level)
    if not ray.cast(raised(entity.feet, 0.2), _FALL, STOPS_PLAYERS):
        return entity
    return replace(entity, feet=ray.end)


def _drop_buried_spawns(level: Level, file: str) -> None:
    probe = Probe(level, units.PLAYER)
    free = [spawn for spawn in level.spawns if probe.nearest_fit(spawn.feet)]
    if all(spawn.side == "arena" for spawn in free):
        raise InputError("has no spawn at which a player fits", file)
    if buried := len(level.spawns) - len(free):
        cause = f"{buried} of its spawns are inside walls, and are left out"
        level.facts.warnings.append(f"{file}: {cause}")
    level.spawns[:] = free
