"""Quake's classes for where players start and flags stand, and for brushes that are only drawn."""

from functools import partial

from airshot.core.angles import DEGREE
from airshot.core.vec import Vec, raised
from airshot.maps.classes import MOST, coordinates, spawns_of
from airshot.maps.quake import units
from airshot.maps.quake.entities import Record
from airshot.maps.quake.translation import Table, Translation
from airshot.world.level import Spawn

# Quake lifts a player this far above a spawn's origin, and above a teleporter destination's.
_SPAWN_LIFT = 1 * units.UNIT
_EXIT_LIFT = 27 * units.UNIT


def arrival(record: Record) -> Vec:
    """The feet of a player who starts at it, or is teleported to it."""
    if record.kind == "info_teleport_destination":
        return raised(record.origin, _EXIT_LIFT - units.ORIGIN_HEIGHT)
    lift = _SPAWN_LIFT if record.kind.startswith(("info_player", "airshot_spawn")) else 0.0
    return raised(record.origin, lift - units.ORIGIN_HEIGHT)


def spawn_at(record: Record, side: str = "any") -> Spawn:
    return Spawn(arrival(record), record.yaw, side)


def _spawn(side: str, translation: Translation, record: Record) -> None:
    if translation.has_room(record, record.kind, MOST["spawn"]):
        translation.spawns.append(spawn_at(record, side))


def team_spawn(team: str, translation: Translation, record: Record) -> None:
    fields = {"team": team, "at": coordinates(arrival(record)), "yaw": str(record.yaw / DEGREE)}
    if entity := translation.add(record, "spawn", fields):
        translation.spawns += spawns_of([entity])


def _flag(team: str, translation: Translation, record: Record) -> None:
    translation.add(record, "flag", {"team": team, "at": coordinates(record.origin)}, falls=True)


def _illusion(translation: Translation, record: Record) -> None:
    if record.text("model").endswith(".mdl"):  # a way to place a model of Quake's own
        return
    if translation.box(record):
        translation.illusions.append(record)


# Quake's team 1 is red, as our b is.
TABLE: Table = {
    "info_player_deathmatch": partial(_spawn, "any"),
    "info_teleport_destination": partial(_spawn, "arena"),
    "info_player_team1": partial(team_spawn, "b"),
    "info_player_team2": partial(team_spawn, "a"),
    "info_player_team3": partial(team_spawn, "c"),
    "info_player_team4": partial(team_spawn, "d"),
    "item_flag_team1": partial(_flag, "b"),
    "item_flag_team2": partial(_flag, "a"),
    "item_flag": partial(_flag, "neutral"),
    "func_illusionary": _illusion,
}
