"""A seat's Board, from the server to its player. Only the parts that have changed are sent."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.angles import TURN
from airshot.core.vec import ZERO, Vec, along, clamp, length, sub
from airshot.game.board import (
    LOOKS,
    MOST_BARS,
    MOST_LINES,
    MOST_MARKERS,
    MOST_ROWS,
    NO_PROGRESS,
    PIN,
    Bar,
    Board,
    Marker,
)
from airshot.game.body import MOST_BODIES, NO_TEAM, NOBODY
from airshot.game.seat import MOST_SEATS
from airshot.net.bits import Bits, rounded
from airshot.net.messages import (
    BOARD,
    TIME_ORDER,
    begin,
    exchange_seat,
    exchange_team,
    exchange_whole,
)

# Characters. The rest is cut off.
LONGEST_LABEL: Final = 24
LONGEST_LINE: Final = 100

_STEPS_A_METRE: Final = 64.0
_STEPS_A_RADIAN: Final = 512.0 / TURN
_SHARE_STEPS: Final = 255.0
_SHARE_BITS: Final = 8

# The parts of a marker, each of which travels alone.
_PLACE: Final = 1
_PROGRESS: Final = 2
_STATE: Final = 4
_SHAPE: Final = 8
_LABEL: Final = 16
_PART_BITS: Final = 5

_LONGEST_COAST_MS: Final = 400.0  # on a velocity, with no news
_EASE_MS: Final = 100.0
_LEAP: Final = 3.0  # metres; a marker that is off by more does not glide there

_BLANK: Final = Marker(PIN, ZERO)


def board_news(told: Board, board: Board, place: i64, now: i64) -> bytes | None:
    """What turns `told` into `board`, if they differ. `told` becomes what the client will hold."""
    parts = [
        _changed_parts(told.markers[number] if number < len(told.markers) else _BLANK, marker)
        for number, marker in enumerate(board.markers)
    ]
    if len(parts) == len(told.markers) and not any(parts) and _reads_the_same(told, board):
        return None
    bits = begin(BOARD)
    bits.natural(place)
    bits.natural(now, TIME_ORDER)
    _exchange(bits, told, board, parts)
    return bits.finish()


@final
class _Course:
    """Where a marker was said to be, and how far from there it was being drawn."""

    def __init__(self, marker: Marker, time: i64, slack: Vec) -> None:
        self._origin: Final = marker.feet
        self._velocity: Final = marker.velocity
        self._time: Final = time
        self._slack: Final = slack

    def at(self, time: i64) -> Vec:
        ms = clamp(float(time - self._time), -_EASE_MS, _LONGEST_COAST_MS)
        coasted = along(self._origin, self._velocity, ms * 0.001)
        return along(coasted, self._slack, clamp(1.0 - ms / _EASE_MS, 0.0, 1.0))


@final
class BoardFollower:
    """Keeps a client's Board, in which markers glide from one report to the next."""

    def __init__(self, board: Board) -> None:
        self._board: Final = board
        self._courses: Final[list[_Course]] = []  # by marker

    def learn(self, bits: Bits) -> None:
        board, courses, time = self._board, self._courses, bits.natural(0, TIME_ORDER)
        parts: list[int] = []
        _exchange(bits, board, board, parts)
        del courses[len(parts) :]
        for number, marker in enumerate(board.markers):
            if number == len(courses):
                courses.append(_Course(marker, time, ZERO))
            elif parts[number] & _PLACE:
                slack = sub(courses[number].at(time), marker.feet)
                glides = length(slack) < _LEAP and not parts[number] & _SHAPE
                courses[number] = _Course(marker, time, slack if glides else ZERO)

    def move(self, time: i64) -> None:
        for number, course in enumerate(self._courses):
            self._board.markers[number].feet = course.at(time)


def _changed_parts(told: Marker, marker: Marker) -> int:
    parts = 0 if told.label == marker.label else _LABEL
    if (
        _apart(told.feet, marker.feet)
        or _apart(told.velocity, marker.velocity)
        or _differ(told.yaw, marker.yaw, _STEPS_A_RADIAN)
    ):
        parts |= _PLACE
    if _differ(told.progress, marker.progress, _SHARE_STEPS):
        parts |= _PROGRESS
    if (
        told.team != marker.team
        or told.pinned != marker.pinned
        or told.faint != marker.faint
        or told.alarmed != marker.alarmed
    ):
        parts |= _STATE
    if (
        told.look != marker.look
        or told.body != marker.body
        or told.mover != marker.mover
        or told.weapon != marker.weapon
        or _apart(told.size, marker.size)
        or _differ(told.reach, marker.reach, _STEPS_A_METRE)
    ):
        parts |= _SHAPE
    return parts


def _reads_the_same(told: Board, board: Board) -> bool:
    if (
        len(told.bars) != len(board.bars)
        or told.banner != board.banner
        or told.blinds != board.blinds
    ):
        return False
    for number, bar in enumerate(board.bars):
        known = told.bars[number]
        if _differ(known.share, bar.share, _SHARE_STEPS) or not _is_same_bar(known, bar):
            return False
    return (
        told.scores == board.scores
        and told.lines == board.lines
        and told.notes == board.notes
        and told.table == board.table
    )


def _is_same_bar(told: Bar, bar: Bar) -> bool:
    return told.text == bar.text and told.team == bar.team


def _apart(one: Vec, other: Vec) -> bool:
    return (
        _differ(one[0], other[0], _STEPS_A_METRE)
        or _differ(one[1], other[1], _STEPS_A_METRE)
        or _differ(one[2], other[2], _STEPS_A_METRE)
    )


def _differ(one: float, other: float, steps: float) -> bool:
    return one != other and rounded(one * steps) != rounded(other * steps)


def _exchange(bits: Bits, told: Board, board: Board, parts: list[int]) -> None:
    """A reader passes its one board twice, and gets `parts` filled."""
    count = bits.count(len(board.markers), MOST_MARKERS)
    del told.markers[count:]
    for number in range(count):
        if number == len(told.markers):
            told.markers.append(Marker(PIN, ZERO))
        if bits.reading:
            parts.append(0)
        if bits.flag(parts[number] != 0):
            parts[number] = bits.fixed(parts[number], _PART_BITS)
            _exchange_marker(bits, told.markers[number], board.markers[number], parts[number])
    _exchange_bars(bits, told.bars, board.bars)
    _exchange_lines(bits, told.lines, board.lines, MOST_LINES)
    _exchange_lines(bits, told.table, board.table, MOST_ROWS)
    _exchange_notes(bits, told.notes, board.notes)
    if bits.flag(told.scores != board.scores):
        _exchange_scores(bits, told.scores, board.scores)
    told.blinds = bits.flag(board.blinds)
    if bits.flag(told.banner != board.banner):
        told.banner = _exchange_text(bits, board.banner, LONGEST_LINE)


def _exchange_marker(bits: Bits, told: Marker, marker: Marker, parts: i64) -> None:
    if parts & _PLACE:
        told.feet = bits.vector(marker.feet, _STEPS_A_METRE, 11)
        told.velocity = bits.vector(marker.velocity, _STEPS_A_METRE, 0)
        told.yaw = bits.real(marker.yaw, _STEPS_A_RADIAN, 0)
    if parts & _PROGRESS:
        has_any = bits.flag(marker.progress >= 0.0)
        told.progress = _exchange_share(bits, marker.progress) if has_any else NO_PROGRESS
    if parts & _STATE:
        told.team = exchange_team(bits, marker.team)
        told.pinned = bits.flag(marker.pinned)
        told.faint = bits.flag(marker.faint)
        told.alarmed = bits.flag(marker.alarmed)
    if parts & _SHAPE:
        told.look = bits.count(marker.look, len(LOOKS) - 1, 3)
        told.body = bits.count(marker.body - NOBODY, MOST_BODIES) + NOBODY
        told.mover = bits.natural(marker.mover - NOBODY) + NOBODY
        told.weapon = bits.signed(marker.weapon)
        told.size = bits.vector(marker.size, _STEPS_A_METRE, 0)
        told.reach = bits.real(marker.reach, _STEPS_A_METRE, 0)
    if parts & _LABEL:
        told.label = _exchange_text(bits, marker.label, LONGEST_LABEL)


def _exchange_bars(bits: Bits, told: list[Bar], bars: list[Bar]) -> None:
    count = bits.count(len(bars), MOST_BARS)
    del told[count:]
    for number in range(count):
        if number == len(told):
            told.append(Bar(0.0, "", NO_TEAM))
        known, bar = told[number], bars[number]
        known.share = _exchange_share(bits, bar.share)
        if bits.flag(not _is_same_bar(known, bar)):
            known.team = exchange_team(bits, bar.team)
            known.text = _exchange_text(bits, bar.text, LONGEST_LINE)


def _exchange_lines(bits: Bits, told: list[str], lines: list[str], most: i64) -> None:
    count = bits.count(min(len(lines), most), most)
    del told[count:]
    for number in range(count):
        if number == len(told):
            told.append("")
        if bits.flag(told[number] != lines[number]):
            told[number] = _exchange_text(bits, lines[number], LONGEST_LINE)
    if not bits.reading:
        told += lines[count:]  # or they would count as news every time


def _exchange_notes(bits: Bits, told: dict[int, str], notes: dict[int, str]) -> None:
    changed = [seat for seat in range(MOST_SEATS) if told.get(seat) != notes.get(seat)]
    for place in range(bits.count(len(changed), MOST_SEATS)):
        seat = exchange_seat(bits, 0 if bits.reading else changed[place])
        if bits.flag(seat in notes):
            told[seat] = _exchange_text(bits, notes.get(seat, ""), LONGEST_LABEL)
        else:
            told.pop(seat, "")


def _exchange_scores(bits: Bits, told: dict[int, int], scores: dict[int, int]) -> None:
    sides = list(scores)
    told.clear()
    for place in range(bits.count(len(sides), MOST_SEATS)):
        side = exchange_seat(bits, 0 if bits.reading else sides[place])
        told[side] = exchange_whole(bits, scores.get(side, 0))


def _exchange_share(bits: Bits, share: float) -> float:
    steps = bits.fixed(rounded(clamp(share, 0.0, 1.0) * _SHARE_STEPS), _SHARE_BITS)
    return float(steps) / _SHARE_STEPS if bits.reading else share


def _exchange_text(bits: Bits, text: str, longest: i64) -> str:
    arrived = bits.text(text[:longest])
    return arrived[:longest] if bits.reading else text
