"""A board's words: its bars under the scores, and its lines and table down the left side."""

from typing import Final

from airshot.client.hud.canvas import BOLD, INK, LOUD, MIDDLE, MIST, PLAIN, SLANT, Canvas, Type
from airshot.client.stage.styles import GOLD, WHITE, team_color
from airshot.core.vec import lerp
from airshot.game.board import Board
from airshot.game.body import MOST_TEAMS

SIDE_TOP: Final = 68.0  # of what runs down each side, clear of the widest row of scores
MIDDLE_WIDTH: Final = 440.0  # between the sides

_BAR: Final = Type(BOLD, 13.0, MIDDLE)
_LINE: Final = Type(BOLD, 16.0)
_TITLE: Final = Type(LOUD, 15.0)
_ROW: Final = Type(PLAIN, 14.0)
_MARGIN: Final = 32.0
_BAR_HEIGHT: Final = 22.0


def side_width(canvas: Canvas) -> float:
    return min((canvas.width - MIDDLE_WIDTH) * 0.5 - _MARGIN - 32.0, 420.0)


def draw_bars(canvas: Canvas, board: Board, y: float) -> float:
    """Returns where they end, as do the others here. More than one go in pairs."""
    count = len(board.bars)
    for place, bar in enumerate(board.bars):
        is_alone = place == count - 1 and count % 2 == 1
        width = 320.0 if is_alone else MIDDLE_WIDTH * 0.5 - 8.0
        x = canvas.width * 0.5 + (-0.5 * width if is_alone else 3.0 if place % 2 else -3.0 - width)
        color = team_color(bar.team) if 0 <= bar.team < MOST_TEAMS else GOLD
        canvas.box(x, y, width, _BAR_HEIGHT, INK, 0.72, SLANT)
        canvas.box(x, y, width * bar.share, _BAR_HEIGHT, lerp(color, INK, 0.3), 1.0, SLANT)
        canvas.box(x - 2.0, y + _BAR_HEIGHT - 3.0, width * bar.share, 3.0, color, 1.0, SLANT)
        text = canvas.fitted(bar.text, _BAR, width - 16.0)
        canvas.caption(text, x + width * 0.5, y + _BAR_HEIGHT * 0.5 - 1.0, _BAR, WHITE)
        if is_alone or place % 2:
            y += _BAR_HEIGHT + 4.0
    return y


def draw_title(canvas: Canvas, title: str) -> None:
    title = canvas.fitted(title.upper(), _TITLE, canvas.width * 0.5 - 430.0)
    canvas.tag(title, _MARGIN + 11.0, 36.0, _TITLE, WHITE)


def draw_lines(canvas: Canvas, lines: list[str]) -> float:
    y, width = SIDE_TOP, side_width(canvas)
    for line in lines:
        if line:
            y = _draw_plate(canvas, _in_two(canvas, line, width), _LINE, y) + 4.0
    return y


def draw_table(canvas: Canvas, board: Board, y: float) -> float:
    """As much as fits above the gear. The scoreboard has all of it."""
    room, width = int((canvas.height - 230.0 - y) / _pitch(_ROW)), side_width(canvas)
    rows = [canvas.fitted(row, _ROW, width) for row in board.table[: max(room, 0)]]
    return _draw_plate(canvas, rows, _ROW, y) if rows else y


def _draw_plate(canvas: Canvas, rows: list[str], type: Type, y: float) -> float:
    width = max([canvas.measure(row, type) for row in rows])
    height = float(len(rows)) * _pitch(type) + 8.0
    canvas.box(_MARGIN, y, width + 26.0, height, INK, 0.66)
    canvas.box(_MARGIN, y, 4.0, height, GOLD if type is _LINE else MIST)
    for place, row in enumerate(rows):
        canvas.text(row, _MARGIN + 15.0, y + 4.0 + (float(place) + 0.5) * _pitch(type), type, WHITE)
    return y + height


def _pitch(type: Type) -> float:
    return type.size + 5.0


def _in_two(canvas: Canvas, line: str, width: float) -> list[str]:
    first = canvas.fitted(line, _LINE, width)
    space = first.rfind(" ")
    if first == line or space <= 0:
        return [first]
    return [line[:space], canvas.fitted(line[space + 1 :], _LINE, width)]
