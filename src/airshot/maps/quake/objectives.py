"""Our own classes, with which a Quake map gets what Quake has no word for: hills, sites, tracks."""

from functools import partial
from itertools import accumulate, pairwise

from airshot.core.angles import DEGREE
from airshot.core.errors import unknown
from airshot.core.vec import distance
from airshot.maps.classes import coordinates, declared_fields, zones_of
from airshot.maps.fields import TEAMS
from airshot.maps.qmap.parser import MOST_PLACED
from airshot.maps.quake.entities import Record, readable
from airshot.maps.quake.places import spawn_at, team_spawn
from airshot.maps.quake.translation import Table, Translation
from airshot.world.convex import box
from airshot.world.level import LADDER, Level, Volume, Zone

ZONES = ("hill", "site", "point", "checkpoint")
SIDES = (*TEAMS, "race", *(f"{role}{stage}" for role in ("att", "def") for stage in range(10)))
# The fields that an entity's own place, angle and brushes stand for.
PLACING = ("at", "box", "yaw")


def add_objectives(level: Level, translation: Translation) -> None:
    """Those that are taken in order, which need all of their class at once."""
    for kind in ZONES:
        boxes = map(translation.box, _ordered(translation, f"airshot_{kind}", kind))
        level.zones.extend(Zone(kind, *found) for found in boxes if found)
    level.zones.extend(zones_of(level.entities))
    stops = _ordered(translation, "airshot_track", "path")
    level.track.extend(stop.origin for stop in stops)
    reached = list(accumulate(distance(*leg) for leg in pairwise(level.track)))
    checks = [
        far for stop, far in zip(stops[1:], reached, strict=True) if stop.number("checkpoint")
    ]
    shares = {far / reached[-1] for far in checks if 0.0 < far < reached[-1]}
    level.track_checks.extend(sorted(shares)[: MOST_PLACED["cartcheck"]])


def _ordered(translation: Translation, classname: str, statement: str) -> list[Record]:
    records = sorted(translation.of(classname), key=lambda record: record.number("order"))
    most = MOST_PLACED[statement]
    for record in records[most:]:
        translation.warn(record, f"is left out: a map has at most {most}")
    return records[:most]


def _later(translation: Translation, record: Record) -> None:
    """`add_objectives` takes it."""


def _ladder(translation: Translation, record: Record) -> None:
    found = translation.box(record)
    if found and translation.has_room(record, record.kind, MOST_PLACED["ladder"]):
        translation.triggers.append(box(*found, LADDER, len(translation.volumes)))
        translation.volumes.append(Volume(LADDER))


def _spawn(translation: Translation, record: Record) -> None:
    side = record.text("team").strip().lower() or TEAMS[0]
    if side not in SIDES:
        translation.warn(record, f"is left out: {unknown('team', readable(side), SIDES)}")
    elif side in TEAMS:
        team_spawn(side, translation, record)
    elif translation.has_room(record, record.kind, MOST_PLACED["spawn"]):
        translation.spawns.append(spawn_at(record, side))


def _declared(kind: str, translation: Translation, record: Record) -> None:
    """Its keys are the fields of our class of that name."""
    names = [field.name for field in declared_fields(kind)]
    fields = {name: record.text(name) for name in names if record.text(name).strip()}
    if "yaw" in names:
        fields["yaw"] = str(record.yaw / DEGREE)
    if "at" in names:
        translation.add(record, kind, fields | {"at": coordinates(record.origin)}, falls=True)
    elif found := translation.box(record):
        translation.add(record, kind, fields | {"box": coordinates(*found)})


TABLE: Table = {
    **{f"airshot_{kind}": _later for kind in (*ZONES, "track")},
    **{f"airshot_{kind}": partial(_declared, kind) for kind in ("zone", "flag", "item")},
    "airshot_ladder": _ladder,
    "airshot_spawn": _spawn,
}
