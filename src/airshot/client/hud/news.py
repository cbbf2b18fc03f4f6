"""Words that come and go: the kill feed, announcements, results and countdowns."""

from math import ceil
from typing import Final, final

from mypy_extensions import i64

from airshot.client.hud.canvas import BOLD, INK, LOUD, MIDDLE, MIST, PLAIN, SLANT, Canvas, Type
from airshot.client.hud.icons import DROP, FLAME, GLASS, HOOK, SIGHT, SKULL
from airshot.client.stage.styles import GOLD, WHITE, player_color, style_of
from airshot.core.vec import Vec, lerp
from airshot.game.body import NOBODY, SPECTATOR
from airshot.game.events import ANNOUNCE, JOIN, KILL, LEAVE, Event
from airshot.game.standing import FREEZE, MATCH_END, ROUND_END, WARMUP
from airshot.game.weapons.arsenal import DISSOLVED, GRAPPLED, HAZARD, SHARDS
from airshot.net.view import Own, Player, View

_FEED: Final = Type(BOLD, 14.0)
_COUNT: Final = Type(LOUD, 96.0, MIDDLE)
_BANNER: Final = Type(LOUD, 36.0, MIDDLE)
_NOTICE: Final = Type(LOUD, 22.0, MIDDLE)
_HINT: Final = Type(PLAIN, 16.0, MIDDLE)

_FEED_ROWS: Final = 6
_FEED_LIFE: Final = 6.0  # seconds
_NOTICE_LIFE: Final = 3.0
_NO_ICON: Final = -1
_CAUSES: Final = {SHARDS: GLASS, DISSOLVED: DROP, GRAPPLED: HOOK, HAZARD: FLAME}


@final
class _Item:
    """A row of the feed: a name or nothing, an icon or nothing, and another name or some words."""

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
class News:
    def __init__(self, view: View, own: Own) -> None:
        self._view: Final = view
        self._own: Final = own
        self._feed: list[_Item] = []
        self._announcements: list[_Item] = []
        self._trophies: list[_Item] = []
        self._death = ""

    def hear(self, event: Event) -> None:
        if event.kind == KILL:
            self._hear_kill(event)
        elif event.kind == ANNOUNCE:
            self._announcements.append(_Item(event.text, WHITE))
        elif event.kind in (JOIN, LEAVE) and event.actor != self._own.body.number:
            verb = "joined" if event.kind == JOIN else "left"
            self._feed.append(_Item(f"{event.text} {verb}", MIST))

    def age(self, seconds: float) -> None:
        self._feed = _aged(self._feed[-_FEED_ROWS:], seconds, _FEED_LIFE)
        self._announcements = _aged(self._announcements[-3:], seconds, _NOTICE_LIFE)
        self._trophies = _aged(self._trophies[-2:], seconds, _NOTICE_LIFE * 0.6)

    def draw_feed(self, canvas: Canvas) -> None:
        y = 20.0
        for item in self._feed:
            canvas.opacity = min((_FEED_LIFE - item.age) * 2.0, 1.0)
            first, last = (
                canvas.fitted(item.first, _FEED, 115.0),
                canvas.fitted(item.last, _FEED, 170.0),
            )
            gap = 0.0 if item.icon == _NO_ICON else 30.0 if item.icon >= SKULL else 68.0
            gap += 20.0 if item.headshot else 0.0
            before = canvas.measure(first, _FEED)
            width = before + gap + canvas.measure(last, _FEED)
            x = canvas.width - 40.0 - width + max(0.12 - item.age, 0.0) * 300.0
            canvas.box(x - 12.0, y, width + 24.0, 25.0, INK, 0.85 if item.is_own else 0.6, SLANT)
            if item.is_own:
                canvas.box(x - 16.0, y, 4.0, 25.0, GOLD, 1.0, SLANT)
            canvas.text(first, x, y + 12.5, _FEED, item.first_color)
            if item.headshot:
                canvas.icon(SIGHT, x + before + gap - 14.0, y + 12.5, 16.0, GOLD)
            if item.icon != _NO_ICON:
                middle = x + before + (15.0 if item.icon >= SKULL else 34.0)
                canvas.icon(item.icon, middle, y + 12.5, 16.0, WHITE)
            canvas.text(last, x + before + gap, y + 12.5, _FEED, item.last_color)
            y += 28.0
        canvas.opacity = 1.0

    def draw_notices(self, canvas: Canvas, watched: i64) -> None:
        _draw_lines(canvas, self._announcements, canvas.height * 0.2, _NOTICE_LIFE)
        _draw_lines(canvas, self._trophies, canvas.height * 0.64, _NOTICE_LIFE * 0.6)
        self._draw_phase(canvas)
        if not self._own.body.alive and self._view.standing.phase != MATCH_END:
            self._draw_wait(canvas, watched)

    def _draw_phase(self, canvas: Canvas) -> None:
        standing, x, y = self._view.standing, canvas.width * 0.5, canvas.height * 0.3
        if standing.phase == FREEZE and standing.phase_end > self._view.now:
            canvas.caption(self._seconds_to(standing.phase_end), x, y, _COUNT, WHITE)
        elif standing.phase == ROUND_END:
            _draw_banner(canvas, standing.result.upper(), y, GOLD)
        elif standing.phase == WARMUP:
            line = "Waiting for players"
            if standing.phase_end:
                line = f"The match starts in {self._seconds_to(standing.phase_end)}"
            canvas.tag(line, x, 76.0, _HINT, WHITE)

    def _draw_wait(self, canvas: Canvas, watched: i64) -> None:
        own, player, y = self._own, self._player(watched), canvas.height * 0.78
        if player is not None:
            _draw_banner(canvas, f"WATCHING {player.name}", y, WHITE)
        elif own.body.team != SPECTATOR:
            _draw_banner(canvas, self._death, y, WHITE)
        hint = "You play when a place is free" if own.body.team == SPECTATOR else "Back next round"
        if own.respawn_at:
            hint = f"Back in {self._seconds_to(own.respawn_at)}"
        elif player is not None:
            hint += "  ·  click to watch another"
        canvas.tag(hint, canvas.width * 0.5, y + 48.0, _HINT, WHITE)

    def _hear_kill(self, event: Event) -> None:
        own, arsenal = self._own.body.number, self._view.scene.arsenal
        victim = self._player(event.target)
        killer = None if event.actor == event.target else self._player(event.actor)
        if victim is None:
            return
        item = _Item(victim.name, self._color(victim))
        item.icon, item.headshot = _CAUSES.get(event.weapon, SKULL), event.headshot
        item.is_own = own in (event.actor, event.target)
        if arsenal.numbered(event.weapon) is not None:
            item.icon = style_of(arsenal, event.weapon).index
        if killer is not None:
            item.first, item.first_color = killer.name, self._color(killer)
        self._feed.append(item)
        if event.target == own:
            self._death = "YOU DIED" if killer is None else f"KILLED BY {killer.name}"
        elif event.actor == own:
            self._trophies.append(_Item(f"You killed {victim.name}", GOLD))

    def _player(self, body: i64) -> Player | None:
        for player in self._view.players:
            if player.body == body != NOBODY:
                return player
        return None

    def _color(self, player: Player) -> Vec:
        is_own = player.seat == self._own.seat
        if is_own or self._view.settings.teams:
            return lerp(player_color(self._view, player.team, is_own), WHITE, 0.3)
        return WHITE

    def _seconds_to(self, time: i64) -> str:
        return str(max(ceil(float(time - self._view.now) * 0.001), 1))


def _aged(items: list[_Item], seconds: float, life: float) -> list[_Item]:
    for item in items:
        item.age += seconds
    return [item for item in items if item.age < life]


def _draw_lines(canvas: Canvas, items: list[_Item], y: float, life: float) -> None:
    for item in items:
        canvas.opacity = min((life - item.age) * 3.0, 1.0)
        line = canvas.fitted(item.last, _NOTICE, canvas.width - 80.0)
        canvas.tag(line, canvas.width * 0.5, y, _NOTICE, item.last_color)
        y += 36.0
    canvas.opacity = 1.0


def _draw_banner(canvas: Canvas, text: str, y: float, color: Vec) -> None:
    if text:
        line = canvas.fitted(text, _BANNER, canvas.width - 160.0)
        width = canvas.measure(line, _BANNER) + 72.0
        canvas.box((canvas.width - width) * 0.5, y - 28.0, width, 56.0, INK, 0.75, SLANT)
        canvas.text(line, canvas.width * 0.5, y, _BANNER, color)
