"""Finds the files that a mode stands on, and lays them in order.

Lowest first: `common`, each object in use, the base with any bases of its own, and the file.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from airshot.content import find
from airshot.content.mode_file import ModeFile, read_mode_file
from airshot.core.declared import Given
from airshot.core.errors import unknown
from airshot.script.catalog import Catalog
from airshot.script.diagnostics import Report, place_of
from airshot.script.layers import Layer, supplied

SUFFIXES = (".qmode", ".qlogic")
SHARED = "common"
SHARED_FILE = find.BUILT_IN / "modes" / f"{SHARED}.qmode"
_BASE_OF_BARE_KEYS = "ffa"  # the file format's default, for a file with no logic


@cache
def built_in_files() -> dict[str, Path]:
    return {name: path for name, path in find.built_in("mode", SUFFIXES).items() if name != SHARED}


def known_files() -> dict[str, Path]:
    """A built-in's name always means the built-in."""
    own = find.users_own("mode", SUFFIXES)
    own.pop(SHARED, None)
    return built_in_files() | own | built_in_files()


def read_file(path: Path, report: Report) -> ModeFile:
    return _shipped(path) if path in built_in_files().values() else read_mode_file(path, report)


def bases_of(file: ModeFile, key: Given | None) -> tuple[str, list[ModeFile]]:
    """The name of the topmost built-in, if any, and the files from `common` up to this one.

    `key` is what the key `mode` says.
    """
    is_shipped = file.path in built_in_files().values()
    if is_shipped and key in (None, file.keys.get("mode")):
        lower = built_in_named(file.base) if file.base else ""
        return file.path.stem, [*_files_up_to(lower), file]
    names = {built_in_named(given) for given in (key, file.base) if given}
    if file.base and len(names) > 1:
        raise place_of(file.base).refusal("this line and the key 'mode' name different bases")
    if file.header and file.version == 1 and not names:
        choices = ", ".join(built_in_files())
        raise file.header.refusal(
            f"name the base mode ({choices}) on a line 'base NAME' after this"
        )
    base = names.pop() if names else "" if file.header else _BASE_OF_BARE_KEYS
    return base, [*_files_up_to(base), file]


def inherited_keys(files: Sequence[ModeFile]) -> dict[str, Given]:
    """The formats that one file's logic can play say nothing of another's.

    It keeps only the one that it inherits as its default. Nor may ghosts keep every hit from a
    file that has its own say on who is hit. An object's keys lie just under its user's.
    """
    keys: dict[str, Given] = {}
    for file in files:
        slots = [each.name for each in file.declarations if each.kind == "slot"]
        if slots:
            keys.pop("formats", None)
            if "format" in keys:
                keys["formats"] = keys["format"]
        if "canHit" in slots:
            keys.pop("ghosts", None)
        for use in [each for each in file.declarations if each.kind == "use"]:
            if text := _object_file(use.name):
                keys |= text.keys
        keys |= file.keys
    return keys


def layers_of(files: Sequence[ModeFile], catalog: Catalog) -> list[Layer]:
    """A file inherits from those below it, and from the objects that it or they use."""
    shared = _layer(files[0], [])
    objects: dict[str, list[Layer]] = {}

    def brought_by(file: ModeFile) -> Iterator[Layer]:
        for name in [each.name for each in file.declarations if each.kind == "use"]:
            if name not in objects and catalog.find("object", name):
                objects[name] = [supplied(name, catalog)]
                if text := _object_file(name):
                    objects[name] = [*brought_by(text), *objects[name]]
                    objects[name].append(_layer(text, [shared], objects[name]))
            yield from objects.get(name, [])

    modes: list[Layer] = []
    used: list[Layer] = []
    for file in files[1:]:
        used += brought_by(file)
        modes.append(_layer(file, [shared, *used], modes))
    return _lowest_first(modes[-1])


def _lowest_first(top: Layer) -> list[Layer]:
    layers: dict[Layer, None] = {}

    def lay(layer: Layer) -> None:
        if layer not in layers:
            for lower in layer.over:
                lay(lower)
            layers[layer] = None

    lay(top)
    return list(layers)


def _layer(file: ModeFile, *over: Sequence[Layer]) -> Layer:
    lower = [each for some in over for each in some]
    return Layer(file.declarations, file.version, lower, file.public)


@cache
def _shipped(path: Path) -> ModeFile:
    return read_mode_file(path, Report())


@cache
def _object_file(name: str) -> ModeFile | None:
    path = find.BUILT_IN / "modes" / "objects" / f"{name}.qlogic"
    return _shipped(path) if path.is_file() else None


def _files_up_to(base: str) -> list[ModeFile]:
    if base:
        return bases_of(_shipped(built_in_files()[base]), None)[1]
    return [_shipped(SHARED_FILE)]


def built_in_named(given: Given) -> str:
    wanted = given.text.lower()
    if wanted in built_in_files():
        return wanted
    for name, path in built_in_files().items():
        if (alias := _shipped(path).keys.get("alias")) and alias.text == wanted:
            return name
    raise place_of(given).refusal(unknown("base mode", given.text, built_in_files()))
