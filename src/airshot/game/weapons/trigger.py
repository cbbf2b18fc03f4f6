"""When a weapon fires: switching, the one cooldown, and held and early clicks."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import raised
from airshot.game.body import Body
from airshot.game.command import ALT, FIRE, Command
from airshot.game.events import SHOT
from airshot.game.scene import Scene
from airshot.game.weapons.arms import Arms
from airshot.game.weapons.arsenal import BEAM, PROJECTILE, Arsenal
from airshot.game.weapons.projectiles import launch
from airshot.game.weapons.rays import pellet_direction, shoot_ray

_EARLY_CLICK_MS: Final = 100


def switch_weapon(arsenal: Arsenal, arms: Arms, number: i64) -> None:
    wanted = arsenal.numbered(number)
    if wanted is not None and wanted is not arms.weapon:
        arms.weapon = wanted
        arms.awaits_release = arms.trigger_held
        arms.click_until = 0


def run_trigger(scene: Scene, body: Body, command: Command, now: i64, ms: i64, seen: i64) -> None:
    arms = body.arms
    held = command.buttons & FIRE != 0
    pressed = held and not arms.trigger_held
    arms.trigger_held, arms.beaming = held, False
    if not held:
        arms.awaits_release = False
        arms.burst = 0
    elif pressed and arms.weapon.keeps_click:
        arms.click_until = now + _EARLY_CLICK_MS + 1
    if arms.awaits_release or not (held or now < arms.click_until):
        return
    # A held trigger carries the fraction of a step over, so that its cadence is exact.
    arms.ready_us = max(arms.ready_us, now * 1000)
    while arms.ready_us < (now + ms) * 1000:
        weapon = arms.weapon
        arms.ready_us += weapon.scoped_refire_us if command.buttons & ALT else weapon.refire_us
        arms.click_until = 0
        _fire(scene, body, command, now, seen)
        arms.burst += 1


def _fire(scene: Scene, body: Body, command: Command, now: i64, seen: i64) -> None:
    arms, weapon = body.arms, body.arms.weapon
    eye = raised(body.motion.feet, scene.physics.eye)
    body.fired_at = now
    if weapon.kind == BEAM:
        arms.beaming = True
    else:
        event = scene.emit(SHOT, body.number)
        event.weapon, event.amount = weapon.number, float(arms.burst)
        event.position, event.direction = eye, command.view
    for pellet in range(weapon.pellets):
        direction = pellet_direction(weapon, command.view, pellet, arms.burst)
        if weapon.kind == PROJECTILE:
            launch(scene, body, weapon, eye, direction, now)
        else:
            shoot_ray(scene, body, weapon, eye, direction, seen)
