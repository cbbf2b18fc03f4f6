"""Words down the middle that come and go: announcements, feats, results and countdowns."""

from math import ceil
from typing import Final, final

from mypy_extensions import i64

from airshot.client.hud.canvas import LOUD, MIDDLE, PLAIN, Canvas, Type
from airshot.client.hud.room import Box, first_free
from airshot.client.stage.director import Director
from airshot.client.stage.styles import GOLD, WHITE, player_color, team_color
from airshot.core.vec import Vec, lerp
from airshot.game.body import NO_TEAM, NOBODY, SPECTATOR, Body
from airshot.game.events import ANNOUNCE, FEAT, FEATS, KILL, RESULT, ROUND, SPAWN, Event
from airshot.game.standing import FREEZE, ROUND_END, WARMUP
from airshot.net.view import Own, View

_COUNT: Final = Type(LOUD, 96.0, MIDDLE)
_BANNER: Final = Type(LOUD, 36.0, MIDDLE)
_NOTICE: Final = Type(LOUD, 22.0, MIDDLE)
_HINT: Final = Type(PLAIN, 16.0, MIDDLE)

_LIFE: Final = 3.0  # seconds
_TROPHY_LIFE: Final = 1.8
_HEADLINES: Final = [
    FEATS.index(name)
    for name in ("plant", "defuse", "explode", "capture", "finish", "goal", "deliver", "tag")
]
_OUT: Final = FEATS.index("out")


def verdict(result: Event, body: Body, won: str, lost: str) -> str:
    """A result names a team, which a player may not know for their own."""
    if body.team == SPECTATOR or (result.team == NO_TEAM and result.actor == NOBODY):
        return ""
    return won if result.actor == body.number or result.team == body.team else lost


def is_headline(feat: Event) -> bool:
    return feat.weapon in _HEADLINES


@final
class _Notice:
    def __init__(self, text: str, color: Vec, life: float) -> None:
        self.text: Final = text
        self.color: Final = color
        self.left = life


@final
class Notices:
    def __init__(self, view: View, own: Own) -> None:
        self._view: Final = view
        self._own: Final = own
        self._announcements: list[_Notice] = []
        self._trophies: list[_Notice] = []
        self._death = ""
        self._round_verdict = ""
        self.verdict = ""  # of the match, for one who played in it

    def hear(self, event: Event) -> None:
        if event.kind == KILL:
            self._hear_kill(event)
        elif event.kind == SPAWN and event.actor == self._own.body.number:
            self._death = ""
        elif event.kind == FEAT and event.weapon == _OUT and event.actor == self._own.body.number:
            self._death = "YOU ARE OUT"
        elif event.kind == ROUND:
            self._round_verdict = verdict(event, self._own.body, "ROUND WON", "ROUND LOST")
        elif event.kind == RESULT:
            self.verdict = verdict(event, self._own.body, "VICTORY", "DEFEAT")
        elif event.kind == ANNOUNCE:
            self._announce(event.text, WHITE)
        elif event.kind == FEAT and is_headline(event):
            has_team = self._view.settings.teams and event.team != NO_TEAM
            self._announce(
                event.text, lerp(team_color(event.team), WHITE, 0.4) if has_team else GOLD
            )

    def age(self, seconds: float) -> None:
        self._announcements = _aged(self._announcements[-2:], seconds)
        if self._view.standing.phase in (WARMUP, FREEZE):
            self._round_verdict = self.verdict = ""
        self._trophies = _aged(self._trophies[-2:], seconds)

    def draw(self, canvas: Canvas, taken: list[Box], director: Director) -> None:
        """Each keeps clear of what is `taken`, and adds itself."""
        view, standing = self._view, self._view.standing
        if standing.phase == WARMUP and standing.phase_end:
            line = f"The match starts in {self._seconds_to(standing.phase_end)}"
            _place(canvas, taken, line, 0.0, _HINT, WHITE)
        elif standing.phase == WARMUP and not self._own.board.lines:
            _place(canvas, taken, "Waiting for players", 0.0, _HINT, WHITE)
        _place(canvas, taken, self._own.board.banner, canvas.height * 0.2, _NOTICE, GOLD)
        _place_all(canvas, taken, self._announcements, canvas.height * 0.2)
        if standing.phase == FREEZE and standing.phase_end > view.now:
            count = self._seconds_to(standing.phase_end)
            y = _claim(canvas, taken, canvas.height * 0.3, canvas.measure(count, _COUNT), 84.0)
            canvas.caption(count, canvas.width * 0.5, y, _COUNT, WHITE)
        elif standing.phase == ROUND_END:
            _place(canvas, taken, standing.result.upper(), canvas.height * 0.3, _BANNER, GOLD)
            _place(canvas, taken, self._round_verdict, canvas.height * 0.3, _NOTICE, WHITE)
        _place_all(canvas, taken, self._trophies, canvas.height * 0.64)
        if not self._own.body.alive and not director.is_overlooking:
            self._draw_wait(canvas, taken, director.watched)

    def _draw_wait(self, canvas: Canvas, taken: list[Box], watched: i64) -> None:
        view, own, y = self._view, self._own, canvas.height - 72.0
        player, is_benched = view.player(watched), own.body.team == SPECTATOR
        hints = [] if is_benched else ["Out for now"]
        if own.respawn_at:
            hints = [f"Back in {self._seconds_to(own.respawn_at)}"]
        if player is not None:
            color = lerp(player_color(view, player.team, False), WHITE, 0.5)
            _place(canvas, taken, f"WATCHING {player.name}", y, _NOTICE, color)
            hints.append("click to watch another")
        elif not is_benched:
            _place(canvas, taken, self._death, y - 12.0, _BANNER, WHITE)
        _place(canvas, taken, "  ·  ".join(hints), y + 36.0, _HINT, WHITE)

    def _announce(self, text: str, color: Vec) -> None:
        if text:
            others = [one for one in self._announcements if one.text != text]
            self._announcements = [*others, _Notice(text, color, _LIFE)]

    def _hear_kill(self, event: Event) -> None:
        own, victim = self._own.body.number, self._view.player(event.target)
        killer = None if event.actor == event.target else self._view.player(event.actor)
        if event.target == own:
            self._death = "YOU DIED" if killer is None else f"KILLED BY {killer.name}"
        elif event.actor == own and victim is not None:
            self._trophies.append(_Notice(f"You killed {victim.name}", GOLD, _TROPHY_LIFE))

    def _seconds_to(self, time: i64) -> str:
        return str(max(ceil(float(time - self._view.now) * 0.001), 1))


def _aged(notices: list[_Notice], seconds: float) -> list[_Notice]:
    for notice in notices:
        notice.left -= seconds
    return [notice for notice in notices if notice.left > 0.0]


def _place_all(canvas: Canvas, taken: list[Box], notices: list[_Notice], y: float) -> None:
    for notice in notices:
        canvas.opacity = min(notice.left * 3.0, 1.0)
        _place(canvas, taken, notice.text, y, _NOTICE, notice.color)
    canvas.opacity = 1.0


def _place(canvas: Canvas, taken: list[Box], text: str, y: float, type: Type, color: Vec) -> None:
    if text:
        line = canvas.fitted(text, type, canvas.width - 160.0)
        width = canvas.measure(line, type) + type.size * 1.6
        y = _claim(canvas, taken, y, width, type.size * 1.5 + 4.0)
        canvas.tag(line, canvas.width * 0.5, y, type, color)


def _claim(canvas: Canvas, taken: list[Box], y: float, width: float, height: float) -> float:
    """The middle of the first free room, from `y` down."""
    left, right = (canvas.width - width) * 0.5, (canvas.width + width) * 0.5
    top = first_free(taken, (left, y - height * 0.5, right, y + height * 0.5))
    taken.append((left, top, right, top + height))
    return top + height * 0.5
