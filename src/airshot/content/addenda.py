"""The small files beside a Quake map that change how it plays. A server sends them to clients."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from airshot.content.quake_data.search import MapFile
from airshot.content.quake_data.shelf import Stored, loose
from airshot.core.errors import InputError
from airshot.core.files import is_file
from airshot.maps.quake.companions import ENTITIES, KINDS, MOST_BYTES, ROUTES, Addendum
from airshot.maps.quake.route_file import add_routes
from airshot.world.level import Level

_QUAKE_MAPS = (".bsp", ".map")
_CLASSES = {
    "hill": "an airshot_hill",
    "site": "an airshot_site",
    "second site": "another airshot_site",
    "point": "an airshot_point",
    "track": "two or more of airshot_track",
}

Addenda = dict[str, Addendum]  # by kind


def find_addenda(map: MapFile, entities: str = "", chosen: str = "") -> Addenda:
    """`entities` is a set to use if it is there. `chosen` is a set or a file that must be."""
    found = {ENTITIES: _entity_file(map, entities, chosen), ROUTES: _route_file(map)}
    return {kind: Addendum(one.file, one.read(MOST_BYTES)) for kind, one in found.items() if one}


def advice_for(map: MapFile, entities: str) -> dict[str, str]:
    """How a Quake map gets each thing that a mode may need."""
    if map.suffix not in _QUAKE_MAPS:
        return {}
    name, places = map.name.lower(), " or ".join(str(place) for place in map.places)

    def beside_or_in(folder: str, file: str) -> str:
        return f"{file} beside the map" + (f", or in {folder} under {places}" if places else "")

    flags = "flags are item_flag_team1 and item_flag_team2"
    if map.suffix == ".bsp":
        file = f"{entities}/{name}{ENTITIES}".lstrip("/")
        flags += f", in the map or in {beside_or_in('maps', file)}"
    return {need: f"add {what} to it" for need, what in _CLASSES.items()} | {
        "checkpoint": f"a route is looked for as {beside_or_in('race/routes', name + ROUTES)}",
        "flag": flags,
    }


def sent_addenda(sent: Mapping[str, bytes]) -> Addenda:
    return {kind: Addendum(f"the server's {kind}", sent[kind]) for kind in KINDS if kind in sent}


def record_addenda(level: Level, addenda: Addenda) -> Level:
    facts = level.facts
    if routes := addenda.get(ROUTES):
        add_routes(level, routes.data, routes.file)
    for kind in sorted(addenda):
        facts.addenda[kind] = addenda[kind].data
        facts.addenda_files.append(addenda[kind].file)
        facts.digest = sha256(f"{facts.digest}{kind}".encode() + addenda[kind].data).hexdigest()
    return level


def _entity_file(map: MapFile, entities: str, chosen: str) -> Stored | None:
    if map.suffix != ".bsp":
        if chosen:
            raise InputError(f"the map {map.name} is no .bsp, so its entities cannot be replaced")
        return None
    if not chosen:
        return map.find(*(_names_in_set(map, entities) if entities else []), f"maps/{map.name}.ent")
    if is_file(chosen):
        return loose(Path(chosen))
    if Path(chosen).suffix or len(Path(chosen).parts) > 1:
        raise InputError("no such entity file", chosen)
    names = _names_in_set(map, chosen)
    if found := map.find(*names):
        return found
    raise InputError(
        f"has no entity set {chosen!r}: there is no {' or '.join(names)}", map.stored.file
    )


def _route_file(map: MapFile) -> Stored | None:
    names = [f"{folder}/{map.name}{ROUTES}" for folder in ("maps", "race/routes")]
    return map.find(*names) if map.suffix in _QUAKE_MAPS else None


def _names_in_set(map: MapFile, name: str) -> list[str]:
    return [f"maps/{name}/{map.name}.ent", f"maps/{map.name}#{name}.ent"]
