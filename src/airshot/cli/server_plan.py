"""What `airshot server` is to run: its flags, laid over any config."""

from argparse import Namespace
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from airshot.cli.arguments import DEFAULT_MODE, DEFAULT_SERVER_NAME, DEFAULT_SKILL
from airshot.content.modes import load_mode
from airshot.content.quake_data.search import choose_data, chosen_data
from airshot.content.rtx import Wishes, wishes_of
from airshot.content.server_config import read_config
from airshot.content.setup import Schedule, default_bots, load_schedule
from airshot.core.errors import InputError
from airshot.game.seat import MOST_SEATS
from airshot.server.house import House


@dataclass(frozen=True)
class Plan:
    schedule: Schedule
    house: House
    warnings: list[str]


def plan_of(arguments: Namespace) -> Plan:
    wishes = _wishes(arguments)
    mode = load_mode(wishes.mode, [*wishes.overrides, *arguments.set])
    named = wishes.map if arguments.map is None else None
    try:
        schedule = load_schedule(named.text if named else arguments.map, mode)
    except InputError as error:
        if named is None or error.line:
            raise
        advice = "" if chosen_data() else "; name your Quake folder with --quake-data"
        raise InputError(f"{error}{advice}", named.file, named.line) from None
    unasked = default_bots(mode, 0) if mode.settings.locked else 0
    # rtx sends its bots home from an empty server.
    stay = arguments.config is None or arguments.bots is not None
    house = House(
        name=arguments.name or wishes.name or DEFAULT_SERVER_NAME,
        bots=_first(arguments.bots, wishes.bots, unasked),
        skill=_first(arguments.skill, wishes.skill, DEFAULT_SKILL),
        most_players=_first(arguments.max_players, wishes.most_players, MOST_SEATS),
        bots_alone=bool(_first(arguments.bots_alone, wishes.bots_alone, stay)),
    )
    of_maps = [warning for level in schedule.levels() for warning in level.facts.warnings]
    return Plan(schedule, house, [*wishes.notes, *of_maps, *mode.warnings])


def _wishes(arguments: Namespace) -> Wishes:
    if arguments.config is None:
        return Wishes(arguments.mode or DEFAULT_MODE)
    path = Path(arguments.config)
    config = read_config(path)
    # A Quake server's config lies in its game folder.
    for folder in (path.absolute().parent, path.absolute().parent.parent):
        if chosen_data() is None:
            with suppress(InputError):
                choose_data(str(folder))
    return wishes_of(config, arguments.mode)


def _first(flag: int | None, wish: int | None, default: int) -> int:
    return next(value for value in (flag, wish, default) if value is not None)
