"""How the match stands: the bar at the top of the screen, and the scoreboard."""

from math import ceil
from typing import Final

from mypy_extensions import i64

from airshot.client.hud.canvas import (
    ALARM,
    BOLD,
    INK,
    LOUD,
    MIDDLE,
    MIST,
    PLAIN,
    RIGHT,
    SLANT,
    Canvas,
    Type,
)
from airshot.client.stage.styles import ENEMY, GOLD, WHITE, team_color
from airshot.core.vec import Vec, clamp
from airshot.game.body import MOST_TEAMS, SPECTATOR, team_name
from airshot.game.standing import LIVE, MATCH_END, WARMUP
from airshot.net.view import Own, Player, View

_CLOCK: Final = Type(LOUD, 26.0, MIDDLE)
_PHASE: Final = Type(LOUD, 17.0, MIDDLE)
_SCORE: Final = Type(LOUD, 28.0, MIDDLE)
_TAG: Final = Type(BOLD, 13.0, MIDDLE)
_TITLE: Final = Type(LOUD, 28.0)
_NOTE: Final = Type(PLAIN, 14.0, RIGHT)
_HEADING: Final = Type(LOUD, 18.0)
_COLUMN: Final = Type(BOLD, 11.0, RIGHT)
_NAME: Final = Type(PLAIN, 16.0)
_FIGURE: Final = Type(BOLD, 16.0, RIGHT)
_BENCH: Final = Type(PLAIN, 14.0)

_TABLE_WIDTH: Final = 480.0
_COLUMNS: Final = [
    ("SCORE", 262.0),
    ("KILLS", 310.0),
    ("DEATHS", 370.0),
    ("ACC.", 422.0),
    ("PING", 470.0),
]
_MOST_ROWS: Final = 16
_ROW: Final = 27.0


def draw_top_bar(canvas: Canvas, view: View, own: Own) -> None:
    standing, middle = view.standing, canvas.width * 0.5
    canvas.box(middle - 56.0, 16.0, 112.0, 40.0, INK, 0.72, SLANT)
    if standing.phase == WARMUP:
        canvas.text("WARM-UP", middle, 36.0, _PHASE, WHITE)
    elif standing.clock > 0.0 or (standing.phase == LIVE and standing.phase_end):
        color = ALARM if standing.clock <= 10.0 else WHITE
        canvas.text(clock_text(standing.clock), middle, 36.0, _CLOCK, color)
    else:
        canvas.text("VS", middle, 36.0, _CLOCK, MIST)
    if view.settings.teams:
        for team in range(2):
            side = 1.0 if team else -1.0
            is_own = team == own.body.team
            _draw_score(
                canvas, view, side, standing.team_scores[team], team_color(team), "YOU" * is_own
            )
    else:
        _draw_solo_scores(canvas, view, own)
    canvas.tag(_goal(view), middle - 6.0, 69.0, _TAG, WHITE)
    y = 82.0
    for is_shown, word in (
        (standing.contested, "CONTESTED"),
        (standing.overtime, "OVERTIME"),
        (standing.draining, "HEALTH DRAINS"),
    ):
        if is_shown:
            canvas.box(middle - 72.0, y, 128.0, 22.0, GOLD, 1.0, SLANT)
            canvas.text(word, middle - 8.0, y + 11.0, _TAG, INK)
            y += 25.0


def clock_text(seconds: float) -> str:
    whole = ceil(min(seconds, 5999.0))
    return f"{whole // 60}:{whole % 60 // 10}{whole % 10}"


def ranked(players: list[Player]) -> list[Player]:
    return sorted(players, key=_rank)


def _rank(player: Player) -> tuple[int, int, int]:
    return -player.score, -player.kills, player.deaths


def _goal(view: View) -> str:
    standing = view.standing
    if standing.phase == WARMUP:
        return ""
    if standing.target:
        return f"FIRST TO {standing.target}"
    if standing.rounds_to_win > 1:
        return f"ROUND {standing.round}  ·  FIRST TO {standing.rounds_to_win}"
    return ""


def _draw_solo_scores(canvas: Canvas, view: View, own: Own) -> None:
    rival: Player | None = None
    for player in view.players:
        if player.seat == own.seat:
            _draw_score(canvas, view, -1.0, player.score, GOLD, "YOU")
        elif player.team != SPECTATOR and (rival is None or player.score > rival.score):
            rival = player
    if rival is not None:
        _draw_score(canvas, view, 1.0, rival.score, ENEMY, rival.name)


def _draw_score(canvas: Canvas, view: View, side: float, score: i64, color: Vec, name: str) -> None:
    middle = canvas.width * 0.5 + side * 97.0
    goal = view.standing.target or view.standing.rounds_to_win
    canvas.box(middle - 38.0, 16.0, 76.0, 40.0, color, 1.0, SLANT)
    canvas.text(str(score), middle, 36.0, _SCORE, INK if color == GOLD else WHITE)
    if goal > 1:
        start = middle + side * 42.0
        canvas.box(start, 46.0, side * 96.0, 10.0, INK, 0.6, SLANT)
        share = clamp(float(score) / float(goal), 0.0, 1.0)
        canvas.box(start, 46.0, side * 96.0 * share, 10.0, color, 1.0, SLANT)
    type = Type(BOLD, 13.0, 0.5 - side * 0.5)
    canvas.tag(canvas.fitted(name, type, 110.0), middle + side * 50.0 + 4.0, 32.0, type, WHITE)


def draw_scoreboard(canvas: Canvas, view: View, own: Own) -> None:
    players = ranked(view.players)
    tables = _tables(view, [player for player in players if player.team != SPECTATOR])
    bench = ", ".join([player.name for player in players if player.team == SPECTATOR])
    rows = min(max([len(table) for table in tables]), _MOST_ROWS)
    width = float(len(tables)) * (_TABLE_WIDTH + 16.0) + 24.0
    height = 112.0 + float(rows) * _ROW + (26.0 if bench else 0.0)
    left, top = (canvas.width - width) * 0.5, max((canvas.height - height) * 0.45, 104.0)
    canvas.box(left, top, width, height, INK, 0.88)
    canvas.box(left, top, width, 3.0, GOLD)
    is_over = view.standing.phase == MATCH_END
    facts = view.scene.level.facts
    place = "" if is_over else canvas.fitted(facts.title or facts.name, _NOTE, 150.0)
    title = view.standing.result if is_over else view.settings.title or view.label
    title = canvas.fitted(title.upper(), _TITLE, width - 50.0 - canvas.measure(place, _NOTE))
    canvas.text(title, left + 20.0, top + 33.0, _TITLE, GOLD if is_over else WHITE)
    canvas.text(place, left + width - 20.0, top + 36.0, _NOTE, MIST)
    for column, table in enumerate(tables):
        x = left + 20.0 + float(column) * (_TABLE_WIDTH + 16.0)
        _draw_heading(canvas, view, column, x, top + 62.0)
        for row, player in enumerate(_shown(table, own)):
            _draw_row(canvas, player, player.seat == own.seat, x, top + 96.0 + float(row) * _ROW)
    if bench:
        line = canvas.fitted(f"Watching: {bench}", _BENCH, width - 40.0)
        canvas.text(line, left + 20.0, top + height - 22.0, _BENCH, MIST)


def _tables(view: View, playing: list[Player]) -> list[list[Player]]:
    if view.settings.teams:
        return [[player for player in playing if player.team == team] for team in range(2)]
    if len(playing) > _MOST_ROWS:
        return [playing[:_MOST_ROWS], playing[_MOST_ROWS:]]
    return [playing]


def _shown(table: list[Player], own: Own) -> list[Player]:
    """The best who fit, and oneself in any case."""
    cut = [player for player in table[_MOST_ROWS:] if player.seat == own.seat]
    return table[: _MOST_ROWS - len(cut)] + cut


def _draw_heading(canvas: Canvas, view: View, team: i64, x: float, y: float) -> None:
    if view.settings.teams and team < MOST_TEAMS:
        canvas.box(x, y, _TABLE_WIDTH, 30.0, team_color(team), 0.85)
        heading = f"TEAM {team_name(team)}   {view.standing.team_scores[team]}"
        canvas.text(heading, x + 10.0, y + 15.0, _HEADING, WHITE)
    else:
        canvas.box(x, y, _TABLE_WIDTH, 30.0, WHITE, 0.14)
    for word, right in _COLUMNS:
        canvas.text(word, x + right, y + 15.0, _COLUMN, WHITE)


def _draw_row(canvas: Canvas, player: Player, is_own: bool, x: float, y: float) -> None:
    canvas.box(x, y, _TABLE_WIDTH, _ROW - 2.0, GOLD if is_own else WHITE, 0.2 if is_own else 0.05)
    color, y = GOLD if is_own else WHITE, y + _ROW * 0.5 - 1.0
    canvas.opacity = 1.0 if player.alive else 0.6
    canvas.text(canvas.fitted(player.name, _NAME, 200.0), x + 10.0, y, _NAME, color)
    canvas.text(str(player.score), x + _COLUMNS[0][1], y, _FIGURE, color)
    ping = "bot" if player.is_bot else str(player.ping_ms)
    for column, figure in enumerate(
        [str(player.kills), str(player.deaths), f"{player.accuracy}%", ping]
    ):
        canvas.text(figure, x + _COLUMNS[column + 1][1], y, _NOTE, MIST)
    canvas.opacity = 1.0
