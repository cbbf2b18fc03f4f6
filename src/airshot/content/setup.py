"""Choosing what to play: a mode, a map that goes with it, and how many bots."""

from collections.abc import Sequence

from airshot.content.levels import load_level, map_names
from airshot.content.modes import load_mode
from airshot.core.errors import InputError
from airshot.game.mode import Mode
from airshot.world.level import Level


def load_setup(
    map_name: str | None, mode_name: str, overrides: Sequence[tuple[str, str]] = ()
) -> tuple[Level, Mode]:
    """With no map named, takes the first built-in one that suits the mode."""
    mode = load_mode(mode_name, overrides)
    if map_name is not None:
        return load_level(map_name), mode
    for name in map_names(built_in_only=True):
        level = load_level(name)
        if mode.suits(level):
            return level, mode
    raise InputError("no built-in map suits this mode; name one with --map", mode_name)


def default_bots(mode: Mode, people: int) -> int:
    settings = mode.settings
    places = settings.team_size * (2 if settings.teams else 1) or settings.players
    return max(min(settings.players, places) - people, 0)
