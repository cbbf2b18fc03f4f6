"""Loading a map by its name or path, whatever its format."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from runpy import run_path

from airshot.content.find import built_in, locate, users_own
from airshot.core.errors import InputError
from airshot.core.files import read_bytes, read_text
from airshot.core.garbage import uncollected
from airshot.maps.bsp.reader import read_bsp
from airshot.maps.kit import Kit, Sketch
from airshot.maps.qmap.reader import read_qmap
from airshot.world.level import Level

_MIB = 2**20

_FORMATS: dict[str, Callable[[Path], Level]] = {
    ".qmap": lambda path: read_qmap(read_text(path, 32 * _MIB), str(path)),
    ".bsp": lambda path: read_bsp(read_bytes(path, 64 * _MIB), str(path)),
}


@uncollected()
def load_level(name_or_path: str) -> Level:
    programs = _programs()
    path = locate("map", name_or_path, users_own("map", tuple(_FORMATS)) | programs)
    if path in programs.values():
        return _built(path, Kit())
    if path.suffix.lower() not in _FORMATS:
        raise InputError(f"is not a map: its name must end in {' or '.join(_FORMATS)}", str(path))
    return _FORMATS[path.suffix.lower()](path)


def sketch_level(name: str) -> Level:
    """Enough of a listed map to tell which modes it suits. A built-in one has no geometry."""
    path = _programs().get(name)
    return load_level(name) if path is None else _sketched(path)


def map_names(built_in_only: bool = False) -> list[str]:
    """The built-in maps, then the user's. A built-in name always means the built-in map."""
    users = {} if built_in_only else users_own("map", tuple(_FORMATS))
    return list(_programs() | users)


def _programs() -> dict[str, Path]:
    """The built-in maps, each a module whose `build` fills a kit. No other file is run."""
    return built_in("map", (".py",))


@cache
def _sketched(path: Path) -> Level:
    return _built(path, Sketch())


def _built(path: Path, kit: Kit) -> Level:
    run_path(str(path))["build"](kit)
    return read_qmap(kit.text(), f"{path.stem}.qmap")
