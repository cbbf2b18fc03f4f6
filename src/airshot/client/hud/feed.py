"""The rows at the top right: kills, small feats, and who joins or leaves."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.hud.canvas import BOLD, INK, MIST, SLANT, Canvas, Type
from airshot.client.hud.icons import DROP, FLAME, GLASS, HOOK, PORTAL, PRESS, SIGHT, SKULL
from airshot.client.hud.notices import is_headline
from airshot.client.hud.orders import SIDE_TOP, side_width
from airshot.client.stage.styles import GOLD, WHITE, player_color, style_of
from airshot.core.vec import Vec, lerp
from airshot.game.events import FEAT, JOIN, KILL, LEAVE, Event
from airshot.game.weapons.arsenal import (
    BURNED,
    CRUSHED,
    DISSOLVED,
    DROWNED,
    GRAPPLED,
    HAZARD,
    SHARDS,
    SLIMED,
    TELEFRAGGED,
)
from airshot.net.view import Own, View

_FEED: Final = Type(BOLD, 14.0)
_ROWS: Final = 6
_LIFE: Final = 6.0  # seconds
_NO_ICON: Final = -1
_CAUSES: Final = {
    SHARDS: GLASS,
    DISSOLVED: DROP,
    GRAPPLED: HOOK,
    HAZARD: FLAME,
    DROWNED: DROP,
    SLIMED: DROP,
    BURNED: FLAME,
    TELEFRAGGED: PORTAL,
    CRUSHED: PRESS,
}


@final
class _Row:
    """A name or nothing, an icon or nothing, and another name or some words."""

    def __init__(self, last: str, last_color: Vec) -> None:
        self.first = ""
        self.first_color = WHITE
        self.icon: i64 = _NO_ICON
        self.headshot = False
        self.last: Final = last
        self.last_color: Final = last_color
        self.is_own = False
        self.age = 0.0


@final
class Feed:
    def __init__(self, view: View, own: Own) -> None:
        self._view: Final = view
        self._own: Final = own
        self._rows: list[_Row] = []

    def hear(self, event: Event) -> None:
        if event.kind == KILL:
            self._hear_kill(event)
        elif event.kind == FEAT and event.text and not is_headline(event):
            self._rows.append(_Row(event.text, self._color(event.actor, event.team)))
            self._rows[-1].is_own = event.actor == self._own.body.number
        elif event.kind in (JOIN, LEAVE) and event.actor != self._own.body.number:
            verb = "joined" if event.kind == JOIN else "left"
            self._rows.append(_Row(f"{event.text} {verb}", MIST))

    def age(self, seconds: float) -> None:
        for row in self._rows:
            row.age += seconds
        self._rows = [row for row in self._rows[-_ROWS:] if row.age < _LIFE]

    def draw(self, canvas: Canvas) -> float:
        """Returns where it ends."""
        y, room = SIDE_TOP, side_width(canvas)
        for row in self._rows:
            canvas.opacity = min((_LIFE - row.age) * 2.0, 1.0)
            gap = 0.0 if row.icon == _NO_ICON else 30.0 if row.icon >= SKULL else 68.0
            gap += 20.0 if row.headshot else 0.0
            first = canvas.fitted(row.first, _FEED, (room - gap) * 0.5)
            before = canvas.measure(first, _FEED)
            last = canvas.fitted(row.last, _FEED, room - gap - before)
            width = before + gap + canvas.measure(last, _FEED)
            x = canvas.width - 40.0 - width + max(0.12 - row.age, 0.0) * 200.0
            canvas.box(x - 12.0, y, width + 24.0, 25.0, INK, 0.85 if row.is_own else 0.6, SLANT)
            if row.is_own:
                canvas.box(x - 16.0, y, 4.0, 25.0, GOLD, 1.0, SLANT)
            canvas.text(first, x, y + 12.5, _FEED, row.first_color)
            if row.headshot:
                canvas.icon(SIGHT, x + before + gap - 14.0, y + 12.5, 16.0, GOLD)
            if row.icon != _NO_ICON:
                middle = x + before + (15.0 if row.icon >= SKULL else 34.0)
                canvas.icon(row.icon, middle, y + 12.5, 16.0, WHITE)
            canvas.text(last, x + before + gap, y + 12.5, _FEED, row.last_color)
            y += 28.0
        canvas.opacity = 1.0
        return y

    def _hear_kill(self, event: Event) -> None:
        view, arsenal = self._view, self._view.scene.arsenal
        victim = view.player(event.target)
        killer = None if event.actor == event.target else view.player(event.actor)
        if victim is None:
            return
        row = _Row(victim.name, self._color(victim.body, victim.team))
        row.icon, row.headshot = _CAUSES.get(event.weapon, SKULL), event.headshot
        row.is_own = self._own.body.number in (event.actor, event.target)
        if arsenal.numbered(event.weapon) is not None:
            row.icon = style_of(arsenal, event.weapon).index
        if killer is not None:
            row.first, row.first_color = killer.name, self._color(killer.body, killer.team)
        self._rows.append(row)

    def _color(self, body: i64, team: i64) -> Vec:
        is_own = body == self._own.body.number
        if is_own or self._view.settings.teams:
            return lerp(player_color(self._view, team, is_own), WHITE, 0.3)
        return WHITE
