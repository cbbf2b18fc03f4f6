"""Choosing what to play: a mode, the maps that go with it, and how many bots."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from airshot.content.levels import load_level, map_names, sketch_level
from airshot.content.modes import load_mode, mode_names
from airshot.core.errors import InputError
from airshot.core.files import is_file
from airshot.game.mode import Mode
from airshot.game.seat import MOST_SEATS
from airshot.world.level import Level, MapFacts


class Setup(NamedTuple):
    level: Level
    mode: Mode


class Schedule(NamedTuple):
    """What a server starts on, and what it then goes round. With no `cycle` it stays."""

    first: Setup
    cycle: list[Setup]

    def levels(self) -> list[Level]:
        """Each once."""
        return list(dict.fromkeys(setup.level for setup in [self.first, *self.cycle]))


def load_setup(
    map_name: str | None, mode_name: str, overrides: Sequence[tuple[str, str]] = ()
) -> Setup:
    """For a single match."""
    mode = load_mode(mode_name, overrides)
    if map_name is None and mode.settings.maps:
        return Setup(listed_level(mode, mode.settings.maps[0]), mode)
    return Setup(_chosen_level(map_name, mode), mode)


def load_schedule(
    map_name: str | None, mode: Mode, meanwhile: Callable[[], None] = lambda: None
) -> Schedule:
    """A named map comes first. The mode's list goes on from it, or else from its own start.

    `meanwhile` is called after each listed map.
    """
    listed = listed_levels(mode, meanwhile)
    first = listed[0] if listed and map_name is None else _chosen_level(map_name, mode)
    if refusal := mode.refusal(first):
        raise InputError(refusal, first.facts.name)
    place = next((n for n, level in enumerate(listed) if _is_same(level, first)), -1)
    cycle = listed[place + 1 :] + listed[: place + 1] if len(listed) > 1 else []
    first = first if place < 0 else listed[place]
    return Schedule(Setup(first, mode), [Setup(level, mode) for level in cycle])


def listed_levels(mode: Mode, meanwhile: Callable[[], None] = lambda: None) -> list[Level]:
    names, levels = mode.settings.maps, {}
    for name in dict.fromkeys(names):
        levels[name] = listed_level(mode, name)
        meanwhile()
    return [levels[name] for name in names]


def listed_level(mode: Mode, name: str) -> Level:
    """An entry of the key `maps`: a name, or a file that may lie beside the mode's own."""
    given = mode.sources["maps"]
    beside = Path(given.file).parent / name
    is_beside = is_file(beside) and name.lower() not in map_names()
    try:
        level = load_level(str(beside) if is_beside else name, mode.settings.entities)
        if refusal := mode.refusal(level):
            raise InputError(f"{level.facts.name} {refusal}")
    except InputError as error:
        raise InputError(f"maps: {error}", given.file, given.line) from None
    return level


def maps_for(mode: Mode) -> list[str]:
    """The built-in maps that suit a mode, the best first."""
    levels = {name: sketch_level(name) for name in map_names(built_in_only=True)}
    suited = [name for name, level in levels.items() if mode.suits(level)]
    # A mode may need what no map of its base has, such as a track in a free-for-all.
    suited = suited or [name for name, level in levels.items() if not mode.lacks(level)]
    return sorted(suited, key=lambda name: _rank(mode, levels[name].facts))


def default_bots(mode: Mode, people: int) -> int:
    """As many as fill a format, or else as suit the mode, in even teams."""
    settings = mode.settings
    players, places = settings.players, sum(settings.team_sizes)
    players += -players % max(settings.team_count, 1)
    has_queue = settings.team_size == 1 and "players" in mode.keys and players > places
    if settings.locked or (0 < places <= max(players, 4) and not has_queue):
        players = places
    return max(min(players, MOST_SEATS) - people, 0)


def _chosen_level(map_name: str | None, mode: Mode) -> Level:
    """With no map named, takes the built-in one that suits the mode best."""
    if map_name is not None:
        return load_level(map_name, mode.settings.entities)
    if names := maps_for(mode):
        return load_level(names[0])
    raise InputError("no built-in map suits this mode; name one with --map", mode.name)


def _rank(mode: Mode, facts: MapFacts) -> tuple[int, int]:
    """Low for a map made for the mode, or that names it early. Then for one that serves many."""
    if mode.base == facts.made_for:
        return -1, 0
    if mode.base in facts.modes:
        return facts.modes.index(mode.base), -len(facts.modes)
    # A mode without a base is at home where one with the same needs is.
    has_kin = bool(mode.needs) and facts.made_for in mode_names()
    shared = set(mode.needs) & set(load_mode(facts.made_for).needs if has_kin else ())
    return -len(shared), -len(facts.modes)


def _is_same(one: Level, other: Level) -> bool:
    return (one.facts.name, one.facts.digest) == (other.facts.name, other.facts.digest)
