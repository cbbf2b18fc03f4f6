"""From a map's entities and its geometry to a `Level`, in the same way for both formats.

A reader calls `translate`, builds the world with the `fixed` brushes and the `illusions` that it
lists, and hands both to `assemble`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath

from airshot.core.errors import InputError
from airshot.core.vec import raised
from airshot.maps.classes import MOST
from airshot.maps.quake import courses, machines, objectives, pickups, places, units
from airshot.maps.quake.entities import Record, readable
from airshot.maps.quake.settling import settle
from airshot.maps.quake.translation import Brushwork, Shapeless, Translation
from airshot.world import liquids
from airshot.world.convex import Convex
from airshot.world.fixtures import add_fixtures
from airshot.world.level import Level, MapFacts, Rooms, Scenery, Spawn, Volume
from airshot.world.material import Material
from airshot.world.probe import Probe

TABLES = (places.TABLE, pickups.TABLE, machines.TABLE, courses.TABLE, objectives.TABLE)
# What is drawn, heard, aimed at by a light, or meant for a compiler or a game played alone.
_WITHOUT_EFFECT = re.compile(
    r"light.*|ambient_.*|air_bubbles|info_(null|notnull|intermission|player_(start2?|coop))"
    r"|func_(group|detail.*)|worldspawn"
)
_PLACED = re.compile(r"item_|weapon_|info_(player|teleport)_|race_route_")
_MOST_BURIED_NAMED = 8
_STAIR = 18 * units.UNIT
_USUAL_GRAVITY = 800.0
_MOST_GRAVITY = 8.0  # times that

# What fills a leaf of a compiled map, or a brush of a source.
WATER, SLIME, LAVA = -3, -4, -5
_LIQUIDS = {WATER: liquids.WATER, SLIME: liquids.SLIME, LAVA: liquids.LAVA}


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
        actions = [table[record.kind] for table in TABLES if record.kind in table]
        for act in actions:
            act(translation, record)
        if not actions and not _WITHOUT_EFFECT.fullmatch(record.kind):
            name = readable(record.kind) or "(no classname)"
            translation.unknown[name] += 1
            translation.unknown_at.setdefault(name, (file, record.line))
    _find_slips(translation, records)
    if not translation.of("info_player_deathmatch"):
        starts = translation.of("info_player_start", "info_player_coop")
        translation.spawns += map(places.spawn_at, starts[: MOST["spawn"]])
    translation.spawns.sort(key=lambda spawn: spawn.side != "any")
    if all(spawn.side == "arena" for spawn in translation.spawns):
        cause = "has no info_player_deathmatch or info_player_start for a player to start at"
        raise InputError(cause, file)
    return translation


def assemble(translation: Translation, geometry: Geometry, file: str, digest: str) -> Level:
    """`file` is the map's own, which gives it its name."""
    title = readable(translation.records[0].text("message"))
    facts = MapFacts(PurePath(file).stem, title, digest, warnings=translation.warnings)
    facts.player, facts.stair = units.PLAYER, _STAIR
    if (gravity := translation.records[0].number("gravity")) > 0.0:
        facts.gravity = min(gravity / _USUAL_GRAVITY, _MOST_GRAVITY)
    facts.remarks, facts.unknown = translation.remarks, dict(translation.unknown)
    facts.unknown_at = translation.unknown_at
    volumes, triggers = translation.volumes, translation.triggers
    for contents, kind in _LIQUIDS.items():
        if shapes := geometry.liquids.get(contents):
            triggers += [shape.grown(0.0, kind, len(volumes)) for shape in shapes]
            volumes.append(Volume(kind))
    add_fixtures(translation.entities, volumes, triggers)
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
        routes=translation.routes,
    )
    level.exits.extend(courses.exits(translation))
    objectives.add_objectives(level, translation)
    _drop_buried_spawns(level, translation.file)
    settle(level, translation.falling)
    return level


def sketch(records: list[Record], records_file: str, file: str) -> Level:
    """Entities in an empty world, which is enough to tell the modes that a map suits."""
    nothing = Geometry([], [], {}, lambda: Scenery([]))
    return assemble(translate(records, Shapeless(), records_file), nothing, file, "")


def _find_slips(translation: Translation, everything: list[Record]) -> None:
    names = {record.text("targetname") for record in everything}
    for record in translation.records[1:]:
        for key in ("target", "killtarget"):
            if (name := record.text(key)) and name not in names:
                translation.remark(record, f"has the {key} {readable(name)!r}, which names nothing")
        if record.text("origin") and not record.has_three_numbers("origin"):
            origin = readable(record.text("origin"))
            translation.warn(record, f"has the origin {origin!r}, which is not three numbers")
        elif not record.text("origin") and _PLACED.match(record.kind):
            translation.remark(record, "has no origin, and so stands at 0 0 0")


def _drop_buried_spawns(level: Level, file: str) -> None:
    probe = Probe(level, units.PLAYER)
    free, buried = list[Spawn](), list[Spawn]()
    for spawn in level.spawns:
        (free if probe.nearest_fit(spawn.feet) else buried).append(spawn)
    if all(spawn.side == "arena" for spawn in free):
        raise InputError("has no spawn at which a player fits", file)
    for spawn in buried[:_MOST_BURIED_NAMED]:
        near = units.written(raised(spawn.feet, units.ORIGIN_HEIGHT))
        notes = level.facts.remarks if spawn.side == "arena" else level.facts.warnings
        notes.append(f"{file}: the spawn near {near} is inside a wall, and is left out")
    level.spawns[:] = free
