"""What one's own body reports: speed, moves, harm and healing, and what has hold of it."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.hud.canvas import (
    ALARM,
    BOLD,
    INK,
    LOUD,
    MIDDLE,
    MIST,
    RIGHT,
    SLANT,
    Canvas,
    Type,
)
from airshot.client.stage.styles import GOLD, HEALING, TRICKS, WHITE
from airshot.core.vec import Vec, clamp, flat_length, lerp
from airshot.game.body import Body
from airshot.game.events import TRICK, Event
from airshot.game.movement.motion import TELEPORTED
from airshot.game.weapons.flight import CARRIED
from airshot.net.view import View

_SPEED: Final = Type(LOUD, 22.0, RIGHT)
_UNIT: Final = Type(BOLD, 11.0)
_MOVE: Final = Type(LOUD, 15.0, MIDDLE)
_WARNING: Final = Type(LOUD, 17.0, MIDDLE)
_GAIN: Final = Type(LOUD, 26.0)
_SKID: Final[Vec] = (0.4, 0.9, 1.0)

# Seconds.
_MOVE_LIFE: Final = 0.9
_GLOW_LIFE: Final = 0.5
_GAIN_LIFE: Final = 1.0


@final
class Senses:
    def __init__(self, view: View, body: Body) -> None:
        self._view: Final = view
        self._body: Final = body
        self._born: i64 = -1
        self._health = 0.0
        self._move, self._move_color, self._move_left = "", WHITE, 0.0
        self._glow_color, self._glow_left = WHITE, 0.0
        self._gain = self._gain_left = 0.0

    def hear(self, event: Event) -> None:
        if event.kind == TRICK and event.actor == self._body.number and event.weapon in TRICKS:
            self._move, self._move_color = TRICKS[event.weapon]
            self._move_left = _MOVE_LIFE
            if event.weapon == TELEPORTED:
                self._glow_color, self._glow_left = self._move_color, _GLOW_LIFE

    def age(self, seconds: float) -> None:
        body, motion = self._body, self._body.motion
        self._move_left -= seconds
        self._glow_left -= seconds
        self._gain_left -= seconds
        if motion.sliding or motion.surfing:
            self._move, self._move_color = "SURF" if motion.surfing else "SLIDE", _SKID
            self._move_left = _MOVE_LIFE * 0.5
        change = (
            body.health - self._health if body.born == self._born and self._health > 0.0 else 0.0
        )
        self._born, self._health = body.born, body.health if body.alive else 0.0
        rots = -1.0 <= change < 0.0 and body.health >= body.most_health
        if change != 0.0 and not rots and body.alive and change < body.most_health * 0.5:
            self._glow_color = HEALING if change > 0.0 else ALARM
            self._glow_left = max(self._glow_left, _GLOW_LIFE * min(0.5 + abs(change) * 0.04, 1.0))
            if change > 0.0:
                self._gain = change + (self._gain if self._gain_left > 0.0 else 0.0)
                self._gain_left = _GAIN_LIFE

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.width * 0.5, canvas.height - 122.0
        if self._glow_left > 0.0:
            canvas.glow(self._glow_color, 0.45 * self._glow_left / _GLOW_LIFE, 0.1)
        self._draw_speed(canvas, x, y)
        if self._move_left > 0.0:
            canvas.opacity = min(self._move_left * 4.0, 1.0)
            canvas.tag(self._move, x + 5.0, y - 31.0, _MOVE, self._move_color)
        if self._gain_left > 0.0:
            canvas.opacity = min(self._gain_left * 3.0, 1.0)
            left = 380.0 if self._body.armour > 0.0 else 280.0
            canvas.caption(f"+{round(self._gain)}", left, canvas.height - 100.0, _GAIN, HEALING)
        canvas.opacity = 1.0
        canvas.tag(self._warning(), x, canvas.height * 0.38, _WARNING, GOLD)

    def _draw_speed(self, canvas: Canvas, x: float, y: float) -> None:
        """Along the ground. It turns gold as it leaves a run behind."""
        speed = flat_length(self._body.motion.velocity)
        runs = speed / max(self._body.physics.speed, 1.0)
        color = lerp(WHITE, GOLD, clamp(runs - 1.0, 0.0, 1.0))
        canvas.opacity = clamp(0.4 + runs * 0.6, 0.0, 1.0)
        canvas.box(x - 46.0, y - 15.0, 92.0, 30.0, INK, 0.55, SLANT)
        canvas.box(x - 49.0, y + 15.0, 92.0 * runs / (runs + 2.0), 3.0, color)
        unit = self._body.physics.unit
        canvas.text(str(round(speed * float(unit))), x + 8.0, y, _SPEED, color)
        canvas.text("m/s" if unit == 1 else "u/s", x + 13.0, y + 4.0, _UNIT, MIST)
        canvas.opacity = 1.0

    def _warning(self) -> str:
        for missile in self._view.missiles:
            if missile.projectile.state == CARRIED and missile.projectile.host == self._body.number:
                return "A STICKY IS ON YOU"
        return "HOOKED  ·  DASH TO BREAK FREE" if self._body.motion.holder >= 0 else ""
