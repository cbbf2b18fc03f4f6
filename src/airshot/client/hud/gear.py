"""The bottom of the screen: health, dashes, the grapple and the weapons."""

from math import ceil
from typing import Final

from mypy_extensions import i64

from airshot.client.hud.canvas import ALARM, BOLD, INK, LOUD, MIST, SLANT, Canvas, Type
from airshot.client.hud.finds import title_of
from airshot.client.hud.icons import CHEVRON, CROSS, HOOK, SHIELD
from airshot.client.stage.styles import (
    GOLD,
    MEGA_BLUE,
    WHITE,
    armour_color,
    is_quake,
    style_of,
)
from airshot.core.vec import Vec, clamp
from airshot.game.body import Body
from airshot.game.movement.dash import charges
from airshot.game.objects.item import MOST_MEGA
from airshot.game.weapons.arms import Arms
from airshot.game.weapons.arsenal import Weapon
from airshot.net.view import View

_HEALTH: Final = Type(LOUD, 46.0)
_HIGH_HEALTH: Final = Type(LOUD, 36.0)
_KEY: Final = Type(BOLD, 12.0)
_COUNT: Final = Type(BOLD, 12.0, 1.0)
_NAME: Final = Type(LOUD, 14.0, 0.5)
_READY: Final[Vec] = (0.3, 0.9, 1.0)
_ARMOUR: Final = Type(LOUD, 21.0)
_PLATE: Final[Vec] = (0.45, 0.7, 1.0)
_LOW_HEALTH: Final = 0.3
_MARGIN: Final = 32.0
_SEGMENTS: Final = 10
_WIDEST_SLOT: Final = 78.0
_NARROWEST_SLOT: Final = 58.0
_LEFT_OF_WEAPONS: Final = 380.0


def draw_health(canvas: Canvas, view: View, body: Body) -> None:
    share = clamp(body.health / body.most_health, 0.0, 1.0)
    extra = (body.health / body.most_health - 1.0) / (MOST_MEGA - 1.0)
    color = ALARM if share <= _LOW_HEALTH else MEGA_BLUE if extra > 0.0 else WHITE
    top = canvas.height - 80.0
    canvas.box(_MARGIN, top, 324.0, 54.0, INK, 0.66, SLANT)
    canvas.icon(CROSS, _MARGIN + 27.0, top + 27.0, 20.0, color)
    health = str(ceil(body.health))
    canvas.text(
        health, _MARGIN + 44.0, top + 27.0, _HEALTH if len(health) < 4 else _HIGH_HEALTH, color
    )
    for segment in range(_SEGMENTS):
        x = _MARGIN + 158.0 + float(segment) * 15.0
        filled = clamp(share * _SEGMENTS - float(segment), 0.0, 1.0)
        canvas.box(x, top + 16.0, 12.0, 22.0, WHITE, 0.16, SLANT)
        canvas.box(x, top + 16.0, 12.0 * filled, 22.0, WHITE if extra > 0.0 else color, 1.0, SLANT)
        over = clamp(extra * _SEGMENTS - float(segment), 0.0, 1.0)
        canvas.box(x, top + 16.0, 12.0 * over, 22.0, MEGA_BLUE, 1.0, SLANT)
    if body.armour > 0.0:
        plate = armour_color(body.armour_share) if is_quake(view) else _PLATE
        _draw_armour(canvas, body.armour, top, plate)


def _draw_armour(canvas: Canvas, armour: float, top: float, color: Vec) -> None:
    """A plate above the end of the health bar."""
    x = _MARGIN + 237.0
    canvas.box(x, top - 32.0, 96.0, 28.0, color, 1.0, SLANT)
    canvas.icon(SHIELD, x + 18.0, top - 18.0, 18.0, INK)
    canvas.text(str(ceil(armour)), x + 34.0, top - 18.0, _ARMOUR, INK)


def draw_moves(canvas: Canvas, view: View, body: Body) -> None:
    physics, motion = body.physics, body.motion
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
        color = _draw_meter(
            canvas, x, top, share, WHITE if motion.hooked or motion.hook_flying else GOLD
        )
        canvas.icon(HOOK, x + 25.0, top + 14.0, 19.0, color)


def draw_weapons(canvas: Canvas, view: View, body: Body) -> None:
    """The slots narrow to fit. Of very many weapons, those around the one in hand are shown."""
    weapons, room = body.arms.loadout, canvas.width - _MARGIN - _LEFT_OF_WEAPONS
    if body.arms.weapon not in weapons:
        return
    count = min(len(weapons), int(room / _NARROWEST_SLOT))
    first = max(min(weapons.index(body.arms.weapon) - count // 2, len(weapons) - count), 0)
    pitch = float(int(min(room / float(count), _WIDEST_SLOT)))
    x = canvas.width - _MARGIN - float(count) * pitch
    for weapon in weapons[first : first + count]:
        _draw_slot(canvas, view, body.arms, weapon, x, pitch - 4.0)
        x += pitch


def _draw_slot(
    canvas: Canvas, view: View, arms: Arms, weapon: Weapon, x: float, width: float
) -> None:
    style, top = style_of(view.scene.arsenal, weapon.number), canvas.height - 66.0
    in_hand, back = weapon is arms.weapon, _share_back(arms, weapon, view.now)
    canvas.box(
        x, top, width, 40.0, style.color if in_hand else INK, 1.0 if in_hand else 0.66, SLANT
    )
    if back < 1.0:
        canvas.box(x, top, width * back, 40.0, style.color, 0.35, SLANT)
        canvas.opacity = 0.3
    elif not arms.can_afford(weapon.primary):
        canvas.opacity = 0.3
    elif weapon is arms.selected and not in_hand:
        canvas.box(x, top, width, 40.0, style.color, 0.45, SLANT)
    height = min(18.0, width * 0.27)
    canvas.icon(style.index, x + width * 0.5, top + 25.0, height, INK if in_hand else WHITE)
    canvas.opacity = 1.0
    canvas.text(str(weapon.key), x + 8.0, top + 9.0, _KEY, INK if in_hand else MIST)
    if weapon.primary.sticks:
        laid = len([one for one in arms.projectiles if one.fire.weapon == weapon.number])
        if laid:
            canvas.text(
                f"\N{MULTIPLICATION SIGN}{laid}",
                x + width - 2.0,
                top + 9.0,
                _COUNT,
                INK if in_hand else GOLD,
            )
    if in_hand:
        name = canvas.fitted(title_of(weapon).upper(), _NAME, 240.0)
        middle = min(x + width * 0.5 + 7.0, canvas.width - 16.0 - canvas.measure(name, _NAME) * 0.5)
        canvas.tag(name, middle, top - 14.0, _NAME, WHITE)
        refire_us = arms.last_fire.refire_us
        if refire_us > 300_000:
            waiting = float(arms.ready_us - view.now * 1000) / float(refire_us)
            canvas.box(x - 5.0, top + 43.0, width * clamp(waiting, 0.0, 1.0), 4.0, WHITE)


def _share_back(arms: Arms, weapon: Weapon, now: i64) -> float:
    """How near a thrown weapon is to its return. 1 for one that is not away."""
    for number, back_at in arms.thrown:
        if number == weapon.number and now < back_at:
            away_ms = max(
                weapon.primary.throws_ms, 0 if weapon.alt is None else weapon.alt.throws_ms
            )
            return max(1.0 - float(back_at - now) / float(max(away_ms, 1)), 0.0)
    return 1.0


def _draw_meter(canvas: Canvas, x: float, top: float, share: float, color: Vec) -> Vec:
    """Returns the colour for the icon on it."""
    if share >= 1.0:
        canvas.box(x, top, 50.0, 28.0, color, 1.0, SLANT)
        return INK
    canvas.box(x, top, 50.0, 28.0, INK, 0.66, SLANT)
    canvas.box(x, top, 50.0 * max(share, 0.0), 28.0, color, 0.35, SLANT)
    return MIST
