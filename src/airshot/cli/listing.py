"""`airshot mode list` and `airshot map list`."""

import json
from argparse import Namespace
from collections.abc import Callable
from typing import TypeVar

from airshot.cli.output import print_table, warn
from airshot.content.levels import known_maps, sketch_levels
from airshot.content.modes import load_mode, mode_names
from airshot.content.quake_data.shelf import listed_once
from airshot.content.setup import maps_for
from airshot.core.errors import InputError

Content = TypeVar("Content")


def list_modes(arguments: Namespace) -> int:
    rows = [
        (name, mode.settings.title, maps_for(mode))
        for name, mode in _load_all(load_mode, mode_names()).items()
    ]
    return _show("mode", "maps", rows, arguments.json)


@listed_once()
def list_maps(arguments: Namespace) -> int:
    modes = _load_all(load_mode, mode_names())
    maps = known_maps()
    sets = {"", *(mode.settings.entities for mode in modes.values())}

    def row(name: str) -> tuple[str, str, list[str]]:
        levels = sketch_levels(maps[name], sets)
        fits = [key for key, mode in modes.items() if mode.suits(levels[mode.settings.entities])]
        return name, levels[""].facts.title, fits

    return _show("map", "modes", list(_load_all(row, list(maps)).values()), arguments.json)


def _load_all(load: Callable[[str], Content], names: list[str]) -> dict[str, Content]:
    """One broken file in the user's folder must not hide all the others."""
    loaded = {}
    for name in names:
        try:
            loaded[name] = load(name)
        except InputError as error:
            warn(error)
    return loaded


def _show(kind: str, others: str, rows: list[tuple[str, str, list[str]]], as_json: bool) -> int:
    if as_json:
        print(
            json.dumps([{"name": name, "title": title, others: fit} for name, title, fit in rows])
        )
    else:
        headings = [kind.title(), "Title", others.title()]
        print_table(headings, [(name, title, ", ".join(fit)) for name, title, fit in rows])
    return 0
