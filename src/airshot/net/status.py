"""What a server tells anyone who asks: JSON, cut into datagrams."""

import json
from hashlib import sha256
from typing import Any

from airshot.core.errors import InputError
from airshot.core.packing import MalformedError
from airshot.game.match import Match
from airshot.game.standing import PHASE_NAMES
from airshot.net.channel import MOST_BYTES
from airshot.net.greeting import ASK, STATUS, cookie_in, knock, parse_json
from airshot.net.messages import player_row
from airshot.net.names import plain

_MARK_BYTES = 4  # of the report's hash, so that pieces of two reports are never joined
_HEADER_BYTES = 1 + _MARK_BYTES + 2
_LONGEST_TEXT = 200
_SERVER_FIELDS = {"name": str, "map": str, "mode": str, "label": str, "phase": str, "players": list}
_PLAYER_FIELDS = {"name": str, "bot": bool} | dict.fromkeys(
    ("team", "score", "kills", "deaths", "ping"), int
)


def describe(name: str, match: Match, pings: dict[int, int]) -> dict[str, Any]:
    rows = [player_row(seat, pings.get(seat.number, 0)) for seat in match.seats]
    return {
        "name": name[:_LONGEST_TEXT],
        "map": match.scene.level.facts.name,
        "mode": match.mode.name,
        "label": match.mode.label,
        "phase": PHASE_NAMES[match.standing.phase],
        "players": [
            {
                "name": row.name,
                "bot": row.is_bot,
                "team": row.team,
                "score": row.score,
                "kills": row.kills,
                "deaths": row.deaths,
                "ping": row.ping_ms,
            }
            for row in rows
        ],
    }


def status_pieces(report: dict[str, Any]) -> list[bytes]:
    data = json.dumps(report, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "replace")
    head, room = STATUS + sha256(data).digest()[:_MARK_BYTES], MOST_BYTES - _HEADER_BYTES
    starts = range(0, len(data), room)
    return [head + bytes([n, len(starts)]) + data[at : at + room] for n, at in enumerate(starts)]


class Inquiry:
    """Send `request` now and then, and again whenever it changes, until there is a `report`."""

    def __init__(self) -> None:
        self.request = knock()
        self.report: dict[str, Any] | None = None
        self._mark = b""
        self._pieces: dict[int, bytes] = {}

    def receive(self, datagram: bytes) -> None:
        if cookie := cookie_in(datagram):
            self.request = ASK + cookie
        elif datagram[:1] == STATUS and len(datagram) > _HEADER_BYTES:
            mark, (number, count) = datagram[1 : 1 + _MARK_BYTES], datagram[:_HEADER_BYTES][-2:]
            if mark != self._mark:
                self._mark, self._pieces = mark, {}
            self._pieces[number] = datagram[_HEADER_BYTES:]
            if all(n in self._pieces for n in range(count)):
                self.report = _read(b"".join(self._pieces[n] for n in range(count)))


def _read(data: bytes) -> dict[str, Any]:
    try:
        report = _checked(parse_json(data), _SERVER_FIELDS)
        return report | {"players": [_checked(row, _PLAYER_FIELDS) for row in report["players"]]}
    except MalformedError:
        raise InputError("the server's answer cannot be read") from None


def _checked(record: Any, fields: dict[str, Any]) -> dict[str, Any]:
    if not isinstance(record, dict) or any(type(record.get(k)) is not fields[k] for k in fields):
        raise MalformedError("a field is missing")
    return {key: plain(record[key]) if kind is str else record[key] for key, kind in fields.items()}
