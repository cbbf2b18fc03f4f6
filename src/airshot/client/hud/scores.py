"""How the match stands, at the top of the screen."""

from math import ceil
from typing import Final

from mypy_extensions import i64

from airshot.client.hud.canvas import ALARM, BOLD, INK, LOUD, MIDDLE, MIST, SLANT, Canvas, Type
from airshot.client.stage.styles import ENEMY, GOLD, WHITE, ink_on, team_color
from airshot.core.vec import Vec, clamp
from airshot.game.body import SPECTATOR
from airshot.game.standing import LIVE, WARMUP
from airshot.net.view import Own, Player, View

_CLOCK: Final = Type(LOUD, 26.0, MIDDLE)
_PHASE: Final = Type(LOUD, 17.0, MIDDLE)
_SCORE: Final = Type(LOUD, 28.0, MIDDLE)
_LONG_SCORE: Final = Type(LOUD, 20.0, MIDDLE)
_TAG: Final = Type(BOLD, 13.0, MIDDLE)
_CLOCK_REACH: Final = 59.0  # from the middle to the first score
_CELL: Final = 76.0


def draw_top_bar(canvas: Canvas, view: View, own: Own, with_alerts: bool) -> float:
    """Returns where it ends."""
    standing, middle = view.standing, canvas.width * 0.5
    canvas.box(middle - 56.0, 16.0, 112.0, 40.0, INK, 0.72, SLANT)
    if standing.phase == WARMUP:
        canvas.text("WARM-UP", middle, 36.0, _PHASE, WHITE)
    elif standing.clock > 0.0 or (standing.phase == LIVE and standing.phase_end):
        color = ALARM if standing.clock <= 10.0 else WHITE
        canvas.text(clock_text(standing.clock), middle, 36.0, _CLOCK, color)
    else:
        canvas.text("VS", middle, 36.0, _CLOCK, MIST)
    count = view.settings.team_count
    if count > 2:
        _draw_many_teams(canvas, view, own)
    elif count:
        for team in range(count):
            name = "YOU" if team == own.body.team else players_of(view, team)
            score = own.board.scores.get(team, standing.team_scores[team])
            _draw_side(canvas, view, 1.0 if team else -1.0, score, team_color(team), name)
            _draw_living(canvas, view, team)
    else:
        _draw_solo_scores(canvas, view, own)
    goal = _goal(view)
    canvas.tag(goal, middle - 6.0, 69.0, _TAG, WHITE)
    end = 82.0 if goal else 62.0
    return _draw_alerts(canvas, view, end) if with_alerts else end


def clock_text(seconds: float) -> str:
    whole = ceil(min(seconds, 5999.0))
    return f"{whole // 60}:{whole % 60 // 10}{whole % 10}"


def players_of(view: View, team: i64) -> str:
    """Nothing, unless teams go by their players' names."""
    if not view.settings.team_names:
        return ""
    return " & ".join([player.name for player in view.players if player.team == team])


def _goal(view: View) -> str:
    standing = view.standing
    if standing.phase == WARMUP:
        return ""
    if standing.target:
        return f"FIRST TO {standing.target}"
    if standing.rounds_to_win > 1:
        return f"ROUND {standing.round}  ·  FIRST TO {standing.rounds_to_win}"
    return ""


def _draw_alerts(canvas: Canvas, view: View, y: float) -> float:
    standing = view.standing
    words = ["CONTESTED"] if standing.contested else []
    if standing.overtime:
        words.append("OVERTIME")
    if standing.draining:
        words.append("HEALTH DRAINS")
    x = canvas.width * 0.5 - 8.0 - 66.0 * float(len(words) - 1)
    for word in words:
        canvas.box(x - 64.0, y, 128.0, 22.0, GOLD, 1.0, SLANT)
        canvas.text(word, x, y + 11.0, _TAG, INK)
        x += 132.0
    return y + 26.0 if words else y


def _draw_solo_scores(canvas: Canvas, view: View, own: Own) -> None:
    """One's own and the best rival's; for someone who only watches, the best two."""
    left = _best(view, None) if own.body.team == SPECTATOR else view.player(own.body.number)
    rival, scores = _best(view, left), own.board.scores
    if left is not None:
        name = "YOU" if left.seat == own.seat else left.name
        _draw_side(canvas, view, -1.0, scores.get(left.seat, left.score), GOLD, name)
    if rival is not None:
        _draw_side(canvas, view, 1.0, scores.get(rival.seat, rival.score), ENEMY, rival.name)


def _best(view: View, but: Player | None) -> Player | None:
    best: Player | None = None
    for player in view.players:
        is_rival = player is not but and player.team != SPECTATOR
        if is_rival and (best is None or player.score > best.score):
            best = player
    return best


def _draw_side(canvas: Canvas, view: View, side: float, score: i64, color: Vec, name: str) -> None:
    middle = canvas.width * 0.5 + side * (_CLOCK_REACH + _CELL * 0.5)
    _draw_cell(canvas, middle, score, color)
    _draw_way(canvas, view, middle + side * 42.0, 46.0, side * 96.0, 10.0, score, color)
    type = Type(BOLD, 13.0, 0.5 - side * 0.5)
    canvas.tag(canvas.fitted(name, type, 150.0), middle + side * 50.0 + 4.0, 32.0, type, WHITE)


def _draw_living(canvas: Canvas, view: View, team: i64) -> None:
    """A pip over the team's score for each player, lit while they live."""
    members = [player for player in view.players if player.team == team]
    living = len([player for player in members if player.alive])
    if len(members) > 1:
        pitch = (_CELL + 2.0) / float(len(members))
        x = canvas.width * 0.5 + 5.0 + (_CLOCK_REACH if team else -_CLOCK_REACH - _CELL)
        for pip in range(len(members)):
            color = WHITE if pip < living else INK
            canvas.box(x - 1.0, 7.0, pitch, 7.0, INK, 0.5, SLANT)
            canvas.box(x, 8.0, pitch - 2.0, 5.0, color, 1.0 if pip < living else 0.3, SLANT)
            x += pitch


def _draw_many_teams(canvas: Canvas, view: View, own: Own) -> None:
    """Half on each side of the clock, with a tab over one's own."""
    count, pitch = view.settings.team_count, _CELL + 3.0
    on_left = (count + 1) // 2
    for team in range(count):
        middle = canvas.width * 0.5 + (float(team - on_left) + 0.5) * pitch
        middle += (_CLOCK_REACH - 1.5) * (-1.0 if team < on_left else 1.0)
        score, color = own.board.scores.get(team, view.standing.team_scores[team]), team_color(team)
        _draw_cell(canvas, middle, score, color)
        _draw_way(canvas, view, middle - 42.0, 52.0, _CELL, 4.0, score, WHITE)
        if team == own.body.team:
            canvas.box(middle - 14.0, 2.0, 40.0, 14.0, WHITE, 1.0, SLANT)
            canvas.text("YOU", middle + 6.0, 9.0, _TAG, INK)


def _draw_cell(canvas: Canvas, middle: float, score: i64, color: Vec) -> None:
    text = str(score)
    type = _SCORE if len(text) < 4 else _LONG_SCORE
    canvas.box(middle - _CELL * 0.5, 16.0, _CELL, 40.0, color, 1.0, SLANT)
    canvas.text(canvas.fitted(text, type, _CELL - 6.0), middle, 36.0, type, ink_on(color))


def _draw_way(
    canvas: Canvas, view: View, x: float, y: float, wide: float, tall: float, score: i64, color: Vec
) -> None:
    """How far a score has come toward the one that wins."""
    goal = view.standing.target or view.standing.rounds_to_win
    if goal > 1:
        canvas.box(x, y, wide, tall, INK, 0.6, SLANT)
        share = clamp(float(score) / float(goal), 0.0, 1.0)
        canvas.box(x, y, wide * share, tall, color, 1.0, SLANT)
