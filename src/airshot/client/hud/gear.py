"""The bottom of the screen: health, dashes, the grapple and the weapons."""

from math import ceil
from typing import Final

from airshot.client.hud.canvas import ALARM, BOLD, INK, LOUD, MIST, SLANT, Canvas, Type
from airshot.client.hud.icons import CHEVRON, CROSS, HOOK
from airshot.client.stage.styles import GOLD, WHITE, style_of
from airshot.core.vec import Vec, clamp
from airshot.game.body import Body
from airshot.game.movement.dash import charges
from airshot.net.view import View

_HEALTH: Final = Type(LOUD, 46.0)
_KEY: Final = Type(BOLD, 12.0)
_NAME: Final = Type(LOUD, 14.0, 0.5)
_READY: Final[Vec] = (0.3, 0.9, 1.0)
_LOW_HEALTH: Final = 0.3
_MARGIN: Final = 32.0
_SEGMENTS: Final = 10
_SLOT: Final = 74.0


def draw_health(canvas: Canvas, view: View, body: Body) -> None:
    share = clamp(body.health / view.settings.health, 0.0, 1.0)
    color = ALARM if share <= _LOW_HEALTH else WHITE
    top = canvas.height - 80.0
    canvas.box(_MARGIN, top, 324.0, 54.0, INK, 0.66, SLANT)
    canvas.icon(CROSS, _MARGIN + 27.0, top + 27.0, 20.0, color)
    canvas.text(str(ceil(body.health)), _MARGIN + 44.0, top + 27.0, _HEALTH, color)
    for segment in range(_SEGMENTS):
        x = _MARGIN + 158.0 + float(segment) * 15.0
        filled = clamp(share * _SEGMENTS - float(segment), 0.0, 1.0)
        canvas.box(x, top + 16.0, 12.0, 22.0, WHITE, 0.16, SLANT)
        canvas.box(x, top + 16.0, 12.0 * filled, 22.0, color, 1.0, SLANT)


def draw_moves(canvas: Canvas, view: View, body: Body) -> None:
    physics, motion = view.scene.physics, body.motion
    x, top, ready = _MARGIN + 9.0, canvas.height - 112.0, charges(physics, motion)
    for charge in range(physics.dash_charges):
        share = 1.0
        if charge >= ready:
            left = float(motion.spent_dashes[charge - ready] - view.now)
            share = min(1.0 - left / float(max(physics.dash_recharge, 1)), 0.99)
        color = _draw_meter(canvas, x, top, share, _READY)
        canvas.icon(CHEVRON, x + 20.0, top + 14.0, 16.0, color)
        canvas.icon(CHEVRON, x + 31.0, top + 14.0, 16.0, color)
        x += 54.0
    if physics.hook_range > 0.0:
        share = 1.0 - float(motion.hook_ready - view.now) / float(max(physics.hook_cooldown, 1))
        color = _draw_meter(canvas, x, top, share, WHITE if motion.hooked else GOLD)
        canvas.icon(HOOK, x + 25.0, top + 14.0, 19.0, color)


def draw_weapons(canvas: Canvas, view: View, body: Body) -> None:
    arsenal, top = view.scene.arsenal, canvas.height - 66.0
    x = canvas.width - _MARGIN - float(len(arsenal.weapons)) * (_SLOT + 4.0)
    for key, weapon in enumerate(arsenal.weapons):
        style = style_of(arsenal, weapon.number)
        in_hand = weapon is body.arms.weapon
        canvas.box(
            x, top, _SLOT, 40.0, style.color if in_hand else INK, 1.0 if in_hand else 0.66, SLANT
        )
        canvas.icon(style.index, x + _SLOT * 0.5, top + 24.0, 18.0, INK if in_hand else WHITE)
        canvas.text(str(key + 1), x + 8.0, top + 9.0, _KEY, INK if in_hand else MIST)
        if in_hand:
            canvas.tag(weapon.name.upper(), x + _SLOT * 0.5 + 7.0, top - 14.0, _NAME, WHITE)
            waiting = float(body.arms.ready_us - view.now * 1000) / float(weapon.primary.refire_us)
            if weapon.primary.refire_us > 300_000:
                canvas.box(x - 5.0, top + 43.0, _SLOT * clamp(waiting, 0.0, 1.0), 4.0, WHITE)
        x += _SLOT + 4.0


def _draw_meter(canvas: Canvas, x: float, top: float, share: float, color: Vec) -> Vec:
    """Returns the colour for the icon on it."""
    if share >= 1.0:
        canvas.box(x, top, 50.0, 28.0, color, 1.0, SLANT)
        return INK
    canvas.box(x, top, 50.0, 28.0, INK, 0.66, SLANT)
    canvas.box(x, top, 50.0 * max(share, 0.0), 28.0, color, 0.35, SLANT)
    return MIST
