"""The scoreboard: each team, the bench, and the board's table."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.hud.canvas import BOLD, INK, LOUD, MIST, PLAIN, RIGHT, Canvas, Type
from airshot.client.hud.scores import clock_text
from airshot.client.stage.styles import GOLD, WHITE, ink_on, team_color
from airshot.core.vec import Vec, clamp
from airshot.game.body import SPECTATOR, team_name
from airshot.game.standing import MATCH_END
from airshot.net.view import Own, Player, View

_TITLE: Final = Type(LOUD, 28.0)
_FIGURE: Final = Type(PLAIN, 14.0, RIGHT)
_HEADING: Final = Type(LOUD, 16.0)
_COLUMN: Final = Type(BOLD, 10.0, RIGHT)
_NAME: Final = Type(PLAIN, 16.0)
_NOTE: Final = Type(BOLD, 11.0)
_SCORE: Final = Type(BOLD, 16.0, RIGHT)
_TABLE: Final = Type(PLAIN, 14.0)

_WIDTH: Final = 530.0  # of a column
_GAP: Final = 14.0
_TOP: Final = 86.0
_TITLE_HEIGHT: Final = 72.0
_FIGURE_WIDTH: Final = 51.0
_TALLEST_ROW: Final = 27.0
_SHORTEST_ROW: Final = 19.0
_TABLE_ROW: Final = 19.0
_TABLE_DEPTH: Final = 10  # rows, before it takes another column
_MOST_IN_ONE_COLUMN: Final = 17
_SLATE: Final[Vec] = (0.2, 0.23, 0.3)


@final
class _Group:
    def __init__(self, heading: str, color: Vec, players: list[Player]) -> None:
        self.heading: Final = heading
        self.color: Final = color
        self.players = players


def draw_scoreboard(canvas: Canvas, view: View, own: Own, verdict: str) -> None:
    table, groups = own.board.table, _groups(view)
    is_wide = view.settings.teams or _rows(groups) > _MOST_IN_ONE_COLUMN
    columns = _dealt(groups, 2 if is_wide or len(table) > _TABLE_DEPTH else 1)
    table_depth = min(len(table) if len(columns) == 1 else (len(table) + 1) // 2, _TABLE_DEPTH)
    table_height = float(table_depth) * _TABLE_ROW + (10.0 if table else 0.0)
    room = canvas.height - _TOP - _TITLE_HEIGHT - table_height - 24.0
    for column in columns:
        _trim(column, int(room / _SHORTEST_ROW), own)
    rows = float(max([_rows(column) for column in columns]))
    pitch = float(int(clamp(room / max(rows, 1.0), _SHORTEST_ROW, _TALLEST_ROW)))
    width = float(len(columns)) * (_WIDTH + _GAP) + _GAP
    height = _TITLE_HEIGHT + rows * pitch + table_height + 12.0
    left, top = (canvas.width - width) * 0.5, max((canvas.height - height) * 0.45, _TOP)
    canvas.box(left, top, width, height, INK, 0.9)
    _draw_title(canvas, view, verdict, left, top, width)
    is_timed = any([player.objective_seconds > 0 for player in view.players])  # noqa: C419
    for place, column in enumerate(columns):
        x, y = left + _GAP + float(place) * (_WIDTH + _GAP), top + _TITLE_HEIGHT
        for group in column:
            _draw_heading(canvas, group, is_timed, x, y, pitch)
            y += pitch
            for player in group.players:
                _draw_row(canvas, own, player, is_timed, x, y, pitch)
                y += pitch
    if table:
        each = (width - _GAP * 2.0) / float((len(table) + table_depth - 1) // table_depth)
        for place, row in enumerate(table):
            x = left + _GAP + 10.0 + float(place // table_depth) * each
            y = top + height - table_height + 7.0 + float(place % table_depth) * _TABLE_ROW
            canvas.text(canvas.fitted(row, _TABLE, each - 20.0), x, y, _TABLE, WHITE)


def _rank(player: Player) -> tuple[int, int, int]:
    return -player.score, -player.kills, player.deaths


def _groups(view: View) -> list[_Group]:
    players, groups = sorted(view.players, key=_rank), []
    for team in range(view.settings.team_count):
        heading = f"TEAM {team_name(team)}  ·  {view.standing.team_scores[team]}"
        members = [player for player in players if player.team == team]
        groups.append(_Group(heading, team_color(team), members))
    if not view.settings.teams:
        groups += _halved(
            "", [player for player in players if player.team != SPECTATOR], _MOST_IN_ONE_COLUMN
        )
    bench = [player for player in players if player.team == SPECTATOR]
    return groups + _halved("BENCH", bench, 4 if view.settings.teams else _MOST_IN_ONE_COLUMN)


def _halved(heading: str, players: list[Player], many: int) -> list[_Group]:
    """In two if they are that many."""
    half = len(players) if len(players) < many else (len(players) + 1) // 2
    return [_Group(heading, _SLATE, part) for part in (players[:half], players[half:]) if part]


def _dealt(groups: list[_Group], count: i64) -> list[list[_Group]]:
    """Each goes to the shortest column."""
    columns: list[list[_Group]] = [[] for _ in range(count)]
    for group in groups:
        columns[-1 if _rows(columns[-1]) < _rows(columns[0]) else 0].append(group)
    return columns


def _rows(groups: list[_Group]) -> int:
    return len(groups) + sum([len(group.players) for group in groups])


def _trim(column: list[_Group], most: int, own: Own) -> None:
    """The longest group loses its last players, but never oneself."""
    for _ in range(_rows(column) - most):
        sizes = [len(group.players) for group in column]
        players = column[sizes.index(max(sizes))].players
        if len(players) > 1:
            players.pop(-2 if players[-1].seat == own.seat else -1)


def _draw_title(
    canvas: Canvas, view: View, verdict: str, left: float, top: float, width: float
) -> None:
    is_over, facts = view.standing.phase == MATCH_END, view.scene.level.facts
    place = "" if is_over else canvas.fitted(facts.title or facts.name, _FIGURE, 150.0)
    title, brief = view.settings.title or view.label, view.settings.brief
    if is_over:
        title, brief = (verdict, view.standing.result) if verdict else (view.standing.result, brief)
    title = canvas.fitted(title.upper(), _TITLE, width - 50.0 - canvas.measure(place, _FIGURE))
    canvas.box(left, top, width, 3.0, GOLD)
    canvas.text(title, left + 20.0, top + 29.0, _TITLE, GOLD if is_over else WHITE)
    canvas.text(place, left + width - 20.0, top + 32.0, _FIGURE, MIST)
    type, color = (_HEADING, WHITE) if is_over and verdict else (_TABLE, MIST)
    canvas.text(canvas.fitted(brief, type, width - 40.0), left + 20.0, top + 56.0, type, color)


def _draw_heading(
    canvas: Canvas, group: _Group, is_timed: bool, x: float, y: float, pitch: float
) -> None:
    canvas.box(x, y, _WIDTH, pitch - 2.0, group.color, 0.9)
    color, y = ink_on(group.color), y + pitch * 0.5 - 1.0
    canvas.text(canvas.fitted(group.heading, _HEADING, 190.0), x + 10.0, y, _HEADING, color)
    words = ["SCORE", "KILLS", "DEATHS", "OBJ.", "ACC.", "PING"]
    if not is_timed:
        words.pop(3)
    for place, word in enumerate(words):
        canvas.text(word, x + _right_of(place, len(words)), y, _COLUMN, color)


def _draw_row(
    canvas: Canvas, own: Own, player: Player, is_timed: bool, x: float, y: float, pitch: float
) -> None:
    is_own = player.seat == own.seat
    canvas.box(x, y, _WIDTH, pitch - 2.0, GOLD if is_own else WHITE, 0.2 if is_own else 0.05)
    color, y = GOLD if is_own else WHITE, y + pitch * 0.5 - 1.0
    figures = [str(player.score), str(player.kills), str(player.deaths)]
    if is_timed:
        figures.append(clock_text(float(max(player.objective_seconds, 0))))
    figures += [f"{player.accuracy}%", "bot" if player.is_bot else str(player.ping_ms)]
    room = _right_of(0, len(figures)) - _FIGURE_WIDTH - 10.0
    note = canvas.fitted(own.board.notes.get(player.seat, ""), _NOTE, room * 0.5)
    name = canvas.fitted(player.name, _NAME, room - canvas.measure(note, _NOTE) - 8.0)
    canvas.text(note, x + 18.0 + canvas.measure(name, _NAME), y + 1.0, _NOTE, GOLD)
    canvas.opacity = 1.0 if player.alive else 0.6
    canvas.text(name, x + 10.0, y, _NAME, color)
    for place, figure in enumerate(figures):
        type, right = _FIGURE if place else _SCORE, x + _right_of(place, len(figures))
        shown = canvas.fitted(figure, type, _FIGURE_WIDTH + (-4.0 if place else 4.0))
        canvas.text(shown, right, y, type, MIST if place else color)
    canvas.opacity = 1.0


def _right_of(place: int, count: int) -> float:
    return _WIDTH - 10.0 - float(count - 1 - place) * _FIGURE_WIDTH
