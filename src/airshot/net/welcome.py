"""The first reliable message: what is being played, and which seats are the newcomer's."""

import json
from collections.abc import Sequence

from airshot.content.arsenals import arsenal_from
from airshot.content.levels import load_level, map_names
from airshot.content.mode_formulas import read_formulas
from airshot.content.normal import as_given
from airshot.core.errors import InputError
from airshot.core.packing import MalformedError
from airshot.game.body import MOST_BODIES
from airshot.game.match import Match
from airshot.game.mode import ArsenalData
from airshot.game.scene import Scene
from airshot.game.seat import Seat
from airshot.game.settings import Settings, settings_from
from airshot.game.weapons.arsenal import Arsenal
from airshot.net.greeting import parse_json
from airshot.net.names import plain
from airshot.net.view import Own, View
from airshot.script.diagnostics import Report
from airshot.world.level import Level


def write_welcome(match: Match, seats: list[Seat]) -> bytes:
    facts, mode = match.scene.level.facts, match.mode
    welcome = {
        "map": facts.name,
        "digest": facts.digest,
        "label": mode.label,
        "keys": {key: value for key, value in mode.keys.items() if key != "maps"},
        "arsenal": mode.arsenal_data,
        "seats": [[seat.number, seat.body.number] for seat in seats],
    }
    return json.dumps(welcome, separators=(",", ":")).encode()


def read_welcome(message: bytes, seat_count: int, known: Sequence[Level]) -> View:
    """Loads the map, unless it is among the `known`."""
    welcome = parse_json(message)
    try:
        name, digest, label = (plain(welcome[key]) for key in ("map", "digest", "label"))
        keys = {plain(key): plain(value) for key, value in welcome["keys"].items()}
        arsenal_data = welcome["arsenal"]
        seats = [(int(seat), range(MOST_BODIES).index(body)) for seat, body in welcome["seats"]]
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise MalformedError("the welcome lacks a field") from None
    if len(seats) != seat_count:
        raise MalformedError("the welcome has the wrong seats")
    level = _find_level(name, digest, known)
    settings, arsenal = _rules(keys, arsenal_data)
    scene = Scene(level, settings, arsenal)
    view = View(scene, settings, label)
    for seat, number in seats:
        body = scene.new_body(number)
        body.seat = seat
        view.own.append(Own(seat, body))
    return view


def _rules(keys: dict[str, str], arsenal_data: ArsenalData) -> tuple[Settings, Arsenal]:
    """A formula that is ignored here would make every prediction wrong."""
    report = Report()
    try:
        formulas = read_formulas(as_given(keys), keys, report)
        if faults := report.in_order():
            raise InputError(faults[0].message)
        return settings_from(keys | formulas.keys, formulas.moving), arsenal_from(arsenal_data)
    except InputError as error:
        raise InputError(
            f"the server's rules cannot be played: {plain(error.cause)[:200]}"
        ) from None


def _find_level(name: str, digest: str, known: Sequence[Level]) -> Level:
    """A server never gets to choose a path."""
    namesakes = [level for level in known if level.facts.name.lower() == name.lower()]
    if all(level.facts.digest != digest for level in namesakes) and name.lower() in map_names():
        namesakes.append(load_level(name))
    if not namesakes:
        raise InputError(
            f"the server plays the map {name!r}, which you do not have; "
            "put a copy in the maps folder of your Airshot folder"
        )
    for level in namesakes:
        if level.facts.digest == digest:
            return level
    raise InputError(f"your map {name!r} differs from the server's")
