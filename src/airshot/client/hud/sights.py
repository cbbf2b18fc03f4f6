"""All that is tied to the aim: the crosshair, hits given and taken, the scope, and names."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.client.hud.canvas import ALARM, BOLD, INK, LOUD, MIDDLE, SLANT, Canvas, Type
from airshot.client.hud.icons import ARC, CHEVRON, SIGHT
from airshot.client.stage.camera import Camera
from airshot.client.stage.missiles import is_armed
from airshot.client.stage.styles import GOLD, HEALING, WHITE, player_color
from airshot.core.angles import PI, QUARTER_TURN, cos, sin, yaw_of
from airshot.core.vec import Vec, clamp, distance, lerp, raised, sub
from airshot.game.body import SPECTATOR, Body
from airshot.game.events import HEALED, Event
from airshot.game.weapons.arsenal import Weapon
from airshot.net.view import Own, View

_DAMAGE: Final = Type(LOUD, 24.0, MIDDLE)
_MARKER: Final = Type(BOLD, 12.0, MIDDLE)
_MOST_PIPS: Final = 16
_TELEFRAG: Final = 50_000.0  # damage, which is not worth a number

# Seconds.
_HIT_MARK: Final = 0.22
_KILL_MARK: Final = 0.5
_NUMBER_LIFE: Final = 0.9
_WOUND_LIFE: Final = 1.2
_LOCATED_LIFE: Final = 1.0


@final
class _Tally:
    """Damage that has lately passed between oneself and one other body."""

    def __init__(self, body: i64) -> None:
        self.body: Final = body
        self.amount = 0.0
        self.age = 0.0
        self.place = (0.0, 0.0, 0.0)
        self.headshot = False
        self.heals = False


@final
class Sights:
    def __init__(self) -> None:
        self._given: list[_Tally] = []
        self._taken: list[_Tally] = []
        self._since_kill = _KILL_MARK
        self._located: list[_Tally] = []

    def hit_given(self, view: View, event: Event) -> None:
        tally = _tally(self._given, event.target, event)
        body = view.scene.body(event.target)
        if body is not None:
            tally.place = raised(body.shown, body.physics.hull.height)

    def locate(self, event: Event) -> None:
        _tally(self._located, event.target, event).place = event.position

    def hit_taken(self, event: Event) -> None:
        _tally(self._taken, event.actor, event).place = event.position

    def kill_made(self) -> None:
        self._since_kill = 0.0

    def age(self, seconds: float) -> None:
        self._since_kill += seconds
        for tally in self._given + self._taken + self._located:
            tally.age += seconds
        self._given = [tally for tally in self._given if tally.age < _NUMBER_LIFE]
        self._taken = [tally for tally in self._taken if tally.age < _WOUND_LIFE]
        self._located = [tally for tally in self._located if tally.age < _LOCATED_LIFE]

    def draw_hits(self, canvas: Canvas, camera: Camera) -> None:
        x, y = canvas.width * 0.5, canvas.height * 0.5
        for tally in self._taken:
            angle = yaw_of(camera.forward) - yaw_of(sub(tally.place, camera.eye))
            canvas.opacity = min(2.0 - 2.0 * tally.age / _WOUND_LIFE, 0.9)
            canvas.icon(ARC, x + sin(angle) * 130.0, y - cos(angle) * 130.0, 24.0, ALARM, angle)
        for tally in self._given:
            color = HEALING if tally.heals else GOLD if tally.headshot else WHITE
            across, down, ahead = on_canvas(canvas, camera, tally.place)
            if ahead > 0.0 and tally.amount < _TELEFRAG:
                canvas.opacity = min(3.0 - 3.0 * tally.age / _NUMBER_LIFE, 1.0)
                number = (
                    f"+{round(tally.amount)}" if tally.heals else str(max(round(tally.amount), 1))
                )
                canvas.caption(
                    number, across + 22.0, down - 24.0 - tally.age * 26.0, _DAMAGE, color
                )
            _draw_mark(canvas, 1.0 - tally.age / _HIT_MARK, 9.0, color)
        _draw_mark(canvas, 1.0 - self._since_kill / _KILL_MARK, 15.0, ALARM)
        canvas.opacity = 1.0

    def draw_located(self, canvas: Canvas, camera: Camera, view: View) -> None:
        for tally in self._located:
            body = view.scene.body(tally.body)
            if body is not None and body.alive:
                tally.place = body.shown
            chest = raised(
                tally.place, (view.scene.physics if body is None else body.physics).chest
            )
            size = 42.0 + 3.0 * float(int(max(8.0 - tally.age * 50.0, 0.0)))  # it closes in
            x, y = _marker_place(canvas, camera, chest)
            canvas.opacity = min((_LOCATED_LIFE - tally.age) * 6.0, 1.0)
            canvas.icon(SIGHT, x + 1.0, y + 1.0, size, INK)
            canvas.icon(SIGHT, x, y, size, GOLD)
            canvas.tag(f"{round(distance(chest, camera.eye))} m", x, y + 36.0, _MARKER, WHITE)
        canvas.opacity = 1.0


def draw_stickies(canvas: Canvas, view: View, body: Body) -> None:
    """A pip under the crosshair for each of one's own, lit once it is armed."""
    laid = [one for one in view.missiles if one.owner == body.number and one.projectile.fire.sticks]
    laid = laid[-_MOST_PIPS:]
    x, y = canvas.width * 0.5 - 6.0 * float(len(laid)) + 2.0, canvas.height * 0.5 + 34.0
    for missile in laid:
        canvas.box(x - 1.0, y - 1.0, 10.0, 7.0, INK, 0.75, SLANT)
        canvas.box(
            x,
            y,
            8.0,
            5.0,
            GOLD if is_armed(missile) else WHITE,
            1.0 if is_armed(missile) else 0.3,
            SLANT,
        )
        x += 12.0


def draw_crosshair(canvas: Canvas, camera: Camera, weapon: Weapon, scoped: float) -> None:
    x, y = canvas.width * 0.5, canvas.height * 0.5
    gap = max(weapon.primary.spread * camera.zoom * x, 5.0)
    for arm in range(4):
        angle = QUARTER_TURN * float(arm)
        canvas.opacity = 0.85
        canvas.ray(x, y, angle, (gap - 1.0, gap + 7.0), 4.0, INK)
        canvas.opacity = 0.6 * scoped
        if scoped > 0.0:
            canvas.ray(x, y, angle, (24.0, 150.0), 2.0, INK)
            canvas.ray(x, y, angle, (150.0, 300.0), 6.0, INK)
        canvas.opacity = 1.0
        canvas.ray(x, y, angle, (gap, gap + 6.0), 2.0, WHITE)
    canvas.box(x - 2.0, y - 2.0, 4.0, 4.0, INK, 0.85)
    canvas.box(x - 1.0, y - 1.0, 2.0, 2.0, WHITE)


def draw_rush(canvas: Canvas, rush: float) -> None:
    """Lines of speed, out at the edges where they hide nothing."""
    x, y = canvas.width * 0.5, canvas.height * 0.5
    canvas.opacity = rush * 0.4
    for line in range(22):
        angle = float(line) * 2.4
        edge = 1.0 / sqrt((sin(angle) / x) ** 2 + (cos(angle) / y) ** 2)
        start = edge * (1.1 - rush * 0.35 + float(line % 4) * 0.07)
        canvas.ray(x, y, angle, (start, start + 130.0), 2.0, WHITE)
    canvas.opacity = 1.0


def draw_names(canvas: Canvas, camera: Camera, view: View, own: Own) -> None:
    """A teammate has a mark, through walls too, and a name when aimed at or while one is out.

    Someone on the bench sees every name.
    """
    team = own.body.team
    if team != SPECTATOR and not view.settings.teams:
        return
    for player in view.players:
        is_shown = player.alive and team in (player.team, SPECTATOR)
        body = view.scene.body(player.body) if is_shown else None
        if body is not None and body is not own.body and not _is_pinned(own, body):
            above = raised(body.shown, body.physics.hull.height + 0.3)
            x, y, ahead = on_canvas(canvas, camera, above)
            if ahead > 1.0:
                color = lerp(player_color(view, player.team, False), WHITE, 0.55)
                canvas.icon(CHEVRON, x, y, 11.0, color, QUARTER_TURN)
                aside, off = abs(x - canvas.width * 0.5), abs(y - canvas.height * 0.5)
                if off < 160.0 and (aside < 24.0 or (ahead < 25.0 and not own.body.alive)):
                    canvas.tag(player.name, x, y - 17.0, _MARKER, color)


def _is_pinned(own: Own, body: Body) -> bool:
    for marker in own.board.markers:  # noqa: SIM110  a generator would be slower compiled
        if marker.body == body.number and marker.pinned:
            return True
    return False


def _marker_place(canvas: Canvas, camera: Camera, point: Vec) -> tuple[float, float]:
    """Out of view, a marker waits at the edge toward which to turn."""
    x, y, ahead = on_canvas(canvas, camera, point)
    if ahead <= 0.0:
        x, y = (0.0 if x < canvas.width * 0.5 else canvas.width), canvas.height * 0.5
    return clamp(x, 50.0, canvas.width - 50.0), clamp(y, 140.0, canvas.height - 170.0)


def on_canvas(canvas: Canvas, camera: Camera, point: Vec) -> Vec:
    right, up, ahead = camera.project(point)
    return ((0.5 + right * 0.5) * canvas.width, (0.5 - up * 0.5) * canvas.height, ahead)


def _draw_mark(canvas: Canvas, left: float, size: float, color: Vec) -> None:
    if left > 0.0:
        canvas.opacity = min(left * 2.0, 1.0)
        x, y, start = canvas.width * 0.5, canvas.height * 0.5, 13.0 - left * 4.0
        for arm in range(4):
            angle = QUARTER_TURN * float(arm) + PI / 4.0
            canvas.ray(x, y, angle, (start, start + size), size * 0.24, color)


def _tally(tallies: list[_Tally], body: i64, event: Event) -> _Tally:
    matching = [tally for tally in tallies if tally.body == body]
    if not matching:
        matching.append(_Tally(body))
        tallies.append(matching[0])
    tally = matching[0]
    tally.amount, tally.age, tally.headshot = tally.amount + event.amount, 0.0, event.headshot
    tally.heals = event.kind == HEALED
    return tally
