"""Above the weapons: ammo, and the power-ups that are running."""

from math import ceil
from typing import Final

from mypy_extensions import i64

from airshot.client.hud import icons
from airshot.client.hud.canvas import ALARM, INK, LOUD, MIST, RIGHT, SLANT, Canvas, Type
from airshot.client.stage.styles import AMMO_COLORS, POWER_COLORS, WHITE, ink_on
from airshot.core.vec import lerp
from airshot.game.body import Body
from airshot.game.powers import POWER_COUNT
from airshot.game.weapons.ammo import AMMO_COUNT
from airshot.game.weapons.arms import Arms
from airshot.net.view import View

_IN_HAND: Final = Type(LOUD, 40.0, RIGHT)
_COUNT: Final = Type(LOUD, 17.0, RIGHT)
_SECONDS: Final = Type(LOUD, 26.0, RIGHT)
_MARGIN: Final = 22.0
_LOW_SHOTS: Final = 3
_FADES_MS: Final = 3000  # before its end, a power-up blinks


def draw_ammo(canvas: Canvas, view: View, body: Body) -> None:
    arsenal, arms = view.scene.arsenal, body.arms
    if not arsenal.has_ammo or view.settings.supplies.endless_ammo or not _needs_any(arms):
        return
    fire, right, top = arms.weapon.primary, canvas.width - _MARGIN, canvas.height - 146.0
    if fire.cost:
        left = arms.ammo[fire.ammo]
        color = ALARM if left <= fire.cost * _LOW_SHOTS else WHITE
        canvas.box(right - 144.0, top, 140.0, 48.0, INK, 0.66, SLANT)
        canvas.icon(icons.AMMO + fire.ammo, right - 120.0, top + 24.0, 24.0, AMMO_COLORS[fire.ammo])
        canvas.text(str(left), right - 16.0, top + 24.0, _IN_HAND, color)
    for kind in range(AMMO_COUNT - 1, -1, -1):
        if arsenal.burns(kind):
            top -= 28.0
            left = arms.ammo[kind]
            canvas.box(right - 74.0, top, 74.0, 24.0, INK, 0.66, SLANT)
            canvas.opacity = 1.0 if left else 0.4
            canvas.icon(icons.AMMO + kind, right - 58.0, top + 12.0, 15.0, AMMO_COLORS[kind])
            canvas.text(str(left), right - 9.0, top + 12.0, _COUNT, WHITE if left else MIST)
            canvas.opacity = 1.0


def draw_tint(canvas: Canvas, view: View, body: Body) -> None:
    for power in range(POWER_COUNT):
        left: i64 = body.powers.until[power] - view.now
        if left > 0:
            canvas.glow(POWER_COLORS[power], 0.1 if _blinks(left) else 0.24, 0.22)


def draw_powers(canvas: Canvas, view: View, body: Body) -> None:
    x, y = canvas.width - _MARGIN - 112.0, canvas.height - 286.0
    for power in range(POWER_COUNT):
        left: i64 = body.powers.until[power] - view.now
        if left > 0:
            color = lerp(POWER_COLORS[power], WHITE, 0.6 if _blinks(left) else 0.0)
            seconds = str(min(ceil(float(left) * 0.001), 999))
            canvas.box(x, y - 18.0, 112.0, 36.0, color, 0.9, SLANT)
            canvas.icon(icons.POWER + power, x + 24.0, y, 27.0, ink_on(color))
            canvas.text(seconds, x + 100.0, y, _SECONDS, ink_on(color))
            y -= 42.0


def _needs_any(arms: Arms) -> bool:
    for weapon in arms.loadout:  # noqa: SIM110  a generator would be slower compiled
        if weapon.primary.cost:
            return True
    return False


def _blinks(left_ms: i64) -> bool:
    return left_ms < _FADES_MS and left_ms % 1000 > 700
