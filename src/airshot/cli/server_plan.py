"""What `airshot server` is to run: its flags, laid over any config."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from airshot.cli.arguments import DEFAULT_MODE, DEFAULT_SERVER_NAME, DEFAULT_SKILL
from airshot.content.quake_data.search import choose_data, chosen_data, data_round
from airshot.content.rtx import Wishes, wishes_of
from airshot.content.server_config import read_config
from airshot.content.setup import Schedule, default_bots, load_schedule
from airshot.core.errors import InputError
from airshot.game.mode import Mode
from airshot.game.seat import MOST_SEATS
from airshot.server.house import House


@dataclass(frozen=True)
class Plan:
    schedule: Schedule
    house: House
    warnings: list[str]


def plan_of(arguments: Namespace, meanwhile: Callable[[], None] = lambda: None) -> Plan:
    """`meanwhile` is called between maps, which take a while to load."""
    wishes = _wishes(arguments)
    mode = wishes.load(arguments.set)
    named = wishes.map if arguments.map is None else None
    try:
        schedule = load_schedule(named.text if named else arguments.map, mode, meanwhile)
    except InputError as error:
        if named is None or error.line:
            raise
        raise InputError(str(error), named.file, named.line) from None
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
    of_maps = [
        warning
        for level in schedule.levels()
        for warning in level.facts.warnings + mode.misgivings(level)
    ]
    return Plan(schedule, house, [*wishes.notes, *of_maps, *mode.warnings, *_crowding(house, mode)])


def _crowding(house: House, mode: Mode) -> list[str]:
    settings = mode.settings
    wanted = sum(settings.team_sizes) if settings.locked else house.bots
    if wanted <= house.most_players:
        return []
    who = f"the {wanted} players of {settings.format}" if settings.locked else f"{wanted} bots"
    return [f"{who} do not fit in {house.most_players} seats; raise maxclients or --max-players"]


def _wishes(arguments: Namespace) -> Wishes:
    if arguments.config is None:
        return Wishes(arguments.mode or DEFAULT_MODE)
    path = Path(arguments.config)
    config = read_config(path)
    if chosen_data() is None and (data := data_round(path)):
        choose_data(str(data))
    return wishes_of(config, arguments.mode)


def _first(flag: int | None, wish: int | None, default: int) -> int:
    return next(value for value in (flag, wish, default) if value is not None)
