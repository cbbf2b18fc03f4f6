"""The first reliable message: what is being played, and which seats are the newcomer's."""

import json
import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from airshot.content.arsenals import arsenal_from
from airshot.content.levels import copies_of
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
from airshot.maps.quake.companions import KINDS, MOST_BYTES
from airshot.net.greeting import parse_json
from airshot.net.names import plain
from airshot.net.view import Own, View
from airshot.script.diagnostics import Report
from airshot.world.level import Level

_LONGEST_MESSAGE = 65535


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
    if facts.addenda:
        welcome["addenda"] = {kind: len(data) for kind, data in facts.addenda.items()}
    message = json.dumps(welcome, separators=(",", ":")).encode()
    longer = message + _packed(*facts.addenda.values()) if facts.addenda else message
    return longer if len(longer) <= _LONGEST_MESSAGE else message


@lru_cache(maxsize=1)
def _packed(*files: bytes) -> bytes:
    return b"\0" + zlib.compress(b"".join(files), 9)


def _unpacked(sizes: dict[str, int], packed: bytes) -> dict[str, bytes] | None:
    """None if the map has addenda that were too long to send."""
    if not all(kind in KINDS and size in range(MOST_BYTES + 1) for kind, size in sizes.items()):
        raise MalformedError("the welcome has the wrong addenda")
    if not packed:
        return None if sizes else {}
    data, files = zlib.decompressobj().decompress(packed, sum(sizes.values()) + 1), {}
    for kind, size in sizes.items():
        files[kind], data = data[:size], data[size:]
    return files


def read_welcome(message: bytes, seat_count: int, known: Sequence[Level]) -> View:
    """Loads the map, unless it is among the `known`."""
    text, _, packed = message.partition(b"\0")
    welcome = parse_json(text)
    try:
        name, digest, label = (plain(welcome[key]) for key in ("map", "digest", "label"))
        keys = {plain(key): plain(value) for key, value in welcome["keys"].items()}
        arsenal_data = welcome["arsenal"]
        seats = [(int(seat), range(MOST_BODIES).index(body)) for seat, body in welcome["seats"]]
        sizes = {kind: int(size) for kind, size in welcome.get("addenda", {}).items()}
        addenda = _unpacked(sizes, packed)
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError, zlib.error):
        raise MalformedError("the welcome lacks a field") from None
    if len(seats) != seat_count:
        raise MalformedError("the welcome has the wrong seats")
    settings, arsenal = _rules(keys, arsenal_data)
    level = _find_level(name, digest, known, addenda, settings.entities)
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


def _find_level(
    name: str, digest: str, known: Sequence[Level], addenda: dict[str, bytes] | None, entities: str
) -> Level:
    """A server never gets to choose a path."""
    namesakes = [level for level in known if level.facts.name.lower() == name.lower()]
    is_here, paths = False, {level.facts.path for level in namesakes}
    for level in chain(namesakes, copies_of(name, addenda, entities, paths)):
        if level.facts.digest == digest:
            return level
        is_here = True
    if not is_here:
        raise InputError(
            f"the server plays the map {name!r}, which you do not have; put a copy in the maps "
            "folder of your Airshot folder, or name a Quake folder with --quake-data"
        )
    cause = f"your map {name!r} differs from the server's"
    if addenda is None:
        cause += f", or you lack its {' or '.join(KINDS)} file, which is too long to be sent"
    raise InputError(cause)
