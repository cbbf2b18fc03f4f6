"""Which folders and paks are searched, and in what order."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from airshot.content.find import home
from airshot.content.quake_data.pak import is_pak, open_pak
from airshot.content.quake_data.shelf import Folder, Shelf, Stored, listing, loose, normal
from airshot.core.errors import InputError

VARIABLE = "AIRSHOT_QUAKE_DATA"
# The game folders that a QuakeWorld server has open, the one that wins first.
_STACK = ("ktx", "qw", "id1")
_ITEM_MODEL = re.compile(r"b_(batt|bh|exbox|explob|nail|rock|shell)\d*\.bsp")
_DEEPEST_CONFIG = 5  # as ktx/configs/usermodes/1on1/ra/default.cfg
_MOST_COMPANION_BYTES = 128 * 2**20


class MapFile(NamedTuple):
    """A map, and where the files that go with it are looked for."""

    stored: Stored
    places: list[Path]  # game folders and paks, the one that wins first
    folder: Path | None = None  # its own, if it is in no pak

    @property
    def name(self) -> str:
        return PurePath(self.stored.file).stem

    @property
    def suffix(self) -> str:
        return PurePath(self.stored.file).suffix.lower()

    def find(self, *names: str) -> Stored | None:
        """The first of those names that is anywhere."""
        found = (shelf.find(normal(name)) for name in names for shelf in self._shelves())
        return next(filter(None, found), None)

    def companion(self, name: str) -> bytes | None:
        """As `Companions`."""
        stored = self._wad(normal(name)) if name.lower().endswith(".wad") else self.find(name)
        return stored and stored.read(_MOST_COMPANION_BYTES)

    def _wad(self, name: str) -> Stored | None:
        """An editor names a WAD by the way from the map to it, or by a path on its own machine."""
        if self.folder and (ups := re.match(r"(\.\./){1,8}", name)):
            above = self.folder.joinpath(*[".."] * ups[0].count("/"))
            if stored := Folder(above).find(name[ups.end() :]):
                return stored
        last = name.rpartition("/")[2]
        return self.find(name, last, *(f"{each}/{last}" for each in ("maps", "wads", "gfx")))

    def _shelves(self) -> Iterator[Shelf]:
        if self.folder:
            yield from (Folder(self.folder, "maps/"), Folder(self.folder))
            yield Folder(self.folder.absolute() / "..")
        yield from _shelves(self.places)


def loose_map(path: Path) -> MapFile:
    """One in a `maps` folder belongs to the game folder above."""
    folder = Path(os.path.abspath(path.parent))  # noqa: PTH100  links are not to be followed
    own = _stack(folder.parent) if folder.name.lower() == "maps" else []
    searches = _searches(chosen_data())
    return MapFile(loose(path), own + (searches[0][1] if searches else []), path.parent)


def quake_maps(suffixes: tuple[str, ...], only: str = "") -> list[tuple[str, MapFile]]:
    """Every map in the Quake data, with its name. Of namesakes, the one that wins is first.

    `only` is a name in lower case, with or without its suffix.
    """
    wanted = [only + suffix for suffix in ("", *suffixes) if normal(only) == only.split("/")[0]]
    maps = []
    for place, places in _searches(chosen_data()):
        for shelf in _shelves([place]):
            for name in sorted(wanted if only else shelf.names_in("maps")):
                stem, suffix = os.path.splitext(name)  # noqa: PTH122  it is no path
                is_map = suffix in suffixes and not _ITEM_MODEL.fullmatch(name)
                if is_map and name[0] != "." and (stored := shelf.find(f"maps/{name}")):
                    maps.append((stem, MapFile(stored, places)))
    return maps


def chosen_data() -> Path | None:
    """What `--quake-data` or the variable names, or else `quake` in the user's folder."""
    if named := os.environ.get(VARIABLE):
        return Path(named).expanduser()
    return home() / "quake" if os.path.isdir(home() / "quake") else None  # noqa: PTH112


def choose_data(name: str) -> None:
    """For this process and those that it starts."""
    _searches(Path(name).expanduser())
    os.environ[VARIABLE] = name


def data_round(config: Path) -> Path | None:
    """The game folder that a server's config lies under, or else the Quake folder."""
    for folder in Path(os.path.abspath(config)).parents[:_DEEPEST_CONFIG]:  # noqa: PTH100
        if _is_game(folder) or folder.name.lower() in _STACK:
            return folder
        if any(map(os.path.isdir, filter(None, map(listing(folder).get, _STACK)))):
            return folder
    return None


def game_folders(data: Path) -> list[Path]:
    """Those that are open together, the one that wins first."""
    return _searches(data)[0][1]


def _searches(data: Path | None) -> list[tuple[Path, list[Path]]]:
    """Each place whose maps are offered, with the places that are searched for their companions."""
    if data is None:
        return []
    whole = Path(os.path.abspath(data))  # noqa: PTH100
    if is_pak(data):
        return [(data, [data, *_stack(whole.parent)])]
    if not os.path.isdir(data):  # noqa: PTH112
        cause = "is neither a folder nor a .pak" if os.path.exists(data) else "does not exist"  # noqa: PTH110
        raise InputError(f"is named as the Quake data, but {cause}", str(data))
    inside = listing(data)
    stack = [inside[name] for name in _STACK if name in inside]
    mods = [path for path in inside.values() if path not in stack and _is_game(path)]
    if not stack and whole.name.lower() == "maps":
        stack = _stack(whole.parent)
    elif _is_game(data) or whole.name.lower() in _STACK:
        stack = [*stack, data] if stack else _stack(whole)
    if not stack and not mods:
        cause = "is named as the Quake data, but holds no id1, qw or maps folder and no .pak"
        raise InputError(cause, str(data))
    return [(game, stack) for game in stack] + [(mod, [mod, *stack]) for mod in mods]


def _is_game(folder: Path) -> bool:
    inside = listing(folder)
    has_routes = "race" in inside and "routes" in listing(inside["race"])
    return "maps" in inside or has_routes or any(map(is_pak, inside.values()))


def _stack(game: Path) -> list[Path]:
    """A game folder, and those beside it that Quake would lay it over."""
    name, beside = game.name.lower(), listing(game.parent)
    below = _STACK[_STACK.index(name) + 1 :] if name in _STACK else _STACK[1:]
    return [game, *(beside[each] for each in below if each in beside)]


def _shelves(places: Iterable[Path]) -> Iterator[Shelf]:
    """As in Quake, a later pak wins over an earlier one, and any pak over the loose files."""
    for place in places:
        if is_pak(place):
            yield open_pak(place)
        else:
            paks = sorted(filter(is_pak, listing(place).values()), key=_pak_rank, reverse=True)
            yield from map(open_pak, paks)
            yield Folder(place)


def _pak_rank(path: Path) -> tuple[bool, int, str]:
    numbered = re.fullmatch(r"pak([0-9]+)", path.stem.lower())
    return not numbered, int(numbered[1]) if numbered else 0, path.name.lower()
