"""Loading a map by its name or path, whatever its format."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from runpy import run_path

from airshot.content.addenda import (
    Addenda,
    advice_for,
    find_addenda,
    record_addenda,
    sent_addenda,
)
from airshot.content.find import built_in, locate, users_own
from airshot.content.quake_data.search import MapFile, chosen_data, loose_map, quake_maps
from airshot.content.quake_data.shelf import listed_once, loose
from airshot.core.errors import InputError, unknown
from airshot.core.files import decode, is_file
from airshot.core.garbage import uncollected
from airshot.maps.bsp.reader import read_bsp, sketch_bsp
from airshot.maps.kit import Kit, Sketch
from airshot.maps.qmap.reader import read_qmap
from airshot.maps.quake.companions import ENTITIES
from airshot.maps.source.reader import read_map, sketch_map
from airshot.world.level import Level

_MIB = 2**20
_MOST_BSP_BYTES = 256 * _MIB
_MOST_TEXT_BYTES = 32 * _MIB
_MOST_NAMESAKES = 4


def _qmap(map: MapFile, addenda: Addenda) -> Level:
    file = map.stored.file
    return read_qmap(decode(map.stored.read(_MOST_TEXT_BYTES), file), file)


def _bsp(map: MapFile, addenda: Addenda) -> Level:
    data = map.stored.read(_MOST_BSP_BYTES)
    return read_bsp(data, map.stored.file, map.companion, addenda.get(ENTITIES))


def _source(map: MapFile, addenda: Addenda) -> Level:
    return read_map(map.stored.read(_MOST_TEXT_BYTES), map.stored.file, map.companion)


_FORMATS: dict[str, Callable[[MapFile, Addenda], Level]] = {
    ".qmap": _qmap,
    ".bsp": _bsp,
    ".map": _source,
}


@uncollected()
@listed_once()
def load_level(wanted: str, entities: str = "") -> Level:
    """`wanted` is a name or a path, and may end in `#` and the set or file of entities to use.

    `entities` names a set that is used if the map has one, such as `ctf`.
    """
    map, chosen = _resolved(wanted)
    if map.suffix == ".py" and not chosen:
        return _built(Path(map.stored.file), Kit())
    level = _read(map, find_addenda(map, entities, chosen))
    level.facts.advice = advice_for(map, entities)
    return level


def copies_of(
    name: str, sent: Mapping[str, bytes] | None, entities: str, paths: Iterable[str]
) -> Iterator[Level]:
    """Those files and each listed map of that name, with a server's addenda or else our own.

    One that cannot be read is passed over for the next, and raises if there is none.
    """
    if name.lower() in _programs():
        yield load_level(name)
    maps = [loose_map(Path(path)) for path in paths if path]
    maps += [map for known, map in _listed() if known == name.lower()][:_MOST_NAMESAKES]
    for map in maps:
        try:
            with uncollected():
                level = _read(
                    map, find_addenda(map, entities) if sent is None else sent_addenda(sent)
                )
        except InputError:
            if map is maps[-1]:
                raise
        else:
            yield level


def sketch_level(name: str) -> Level:
    """Enough of a listed map to tell which modes it suits. It may have no geometry."""
    return sketch_levels(_located(name), [""])[""]


def sketch_levels(map: MapFile, sets: Iterable[str]) -> dict[str, Level]:
    """A sketch for each of those sets of entities."""
    found = {each: tuple(find_addenda(map, each).items()) for each in sets}
    sketches = {addenda: _sketch(map, dict(addenda)) for addenda in set(found.values())}
    return {each: sketches[addenda] for each, addenda in found.items()}


def known_maps() -> dict[str, MapFile]:
    """The built-in maps, the user's, then those in the Quake data. The first of a name wins."""
    maps = {name: MapFile(loose(path), []) for name, path in _programs().items()}
    for name, map in _listed():
        maps.setdefault(name, map)
    return maps


def map_names(built_in_only: bool = False) -> list[str]:
    return list(_programs() if built_in_only else known_maps())


def _sketch(map: MapFile, addenda: Addenda) -> Level:
    file, read = map.stored
    if map.suffix == ".bsp":
        level = sketch_bsp(read(_MOST_BSP_BYTES), file, addenda.get(ENTITIES))
    elif map.suffix == ".map":
        level = sketch_map(read(_MOST_TEXT_BYTES), file)
    else:
        level = _sketched(Path(file)) if map.suffix == ".py" else _qmap(map, addenda)
    return record_addenda(level, addenda)


def _read(map: MapFile, addenda: Addenda) -> Level:
    level = _FORMATS[map.suffix](map, addenda)
    level.facts.path = map.stored.file if map.folder else ""
    return record_addenda(level, addenda)


def _resolved(wanted: str) -> tuple[MapFile, str]:
    """A path may have a `#` of its own, on either side."""
    for at in [at for at, letter in enumerate(wanted) if letter == "#"]:
        if is_file(wanted[:at]) or wanted[:at].lower() in map_names():
            return _located(wanted[:at]), wanted[at + 1 :]
    try:
        return _located(wanted), ""
    except InputError:
        if "#" not in wanted or is_file(wanted):
            raise
    name, _, chosen = wanted.partition("#")
    return _located(name), chosen


def _located(name: str) -> MapFile:
    programs = _programs()
    own = users_own("map", tuple(_FORMATS)) | programs
    if name.lower() not in own and not (Path(name).suffix and is_file(name)):
        bare = name.lower().removeprefix("maps/")
        if bare and (found := quake_maps(tuple(_FORMATS), bare)):
            return found[0][1]
        if not is_file(name) and not Path(name).suffix and len(Path(name).parts) < 2:
            raise InputError(_unknown_map(name))
    path = locate("map", name, own)
    if path in programs.values():
        return MapFile(loose(path), [])
    if path.suffix.lower() == ".pak":
        raise InputError("is an archive: give it to --quake-data, and name a map in it", str(path))
    if path.suffix.lower() not in _FORMATS:
        raise InputError(f"is not a map: its name must end in {' or '.join(_FORMATS)}", str(path))
    return loose_map(path)


def _unknown_map(name: str) -> str:
    cause, data = unknown("map", name, map_names()), chosen_data()
    if data is not None:
        return f"{cause} (the Quake data is {data})"
    advice = "; for a Quake map, name your Quake folder with --quake-data"
    return cause if cause.endswith("?") else cause + advice


@listed_once()
def _listed() -> list[tuple[str, MapFile]]:
    own = users_own("map", tuple(_FORMATS))
    return [(name, loose_map(path)) for name, path in own.items()] + quake_maps(tuple(_FORMATS))


def _programs() -> dict[str, Path]:
    """The built-in maps, each a module whose `build` fills a kit. No other file is run."""
    return built_in("map", (".py",))


@cache
def _sketched(path: Path) -> Level:
    return _built(path, Sketch())


def _built(path: Path, kit: Kit) -> Level:
    run_path(str(path))["build"](kit)
    return read_qmap(kit.text(), f"{path.stem}.qmap")
