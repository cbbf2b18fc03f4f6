"""When a weapon fires: switching, the one cooldown, and held and early clicks."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, clamp, distance, raised
from airshot.game.body import Body
from airshot.game.command import ALT, FIRE, FULL_PRESSURE, Command
from airshot.game.events import SHOT
from airshot.game.scene import FIND, MEND, Scene
from airshot.game.weapons.arms import Arms
from airshot.game.weapons.arsenal import BEAM, DETONATE, HEAL, LOCATE, PROJECTILE, Arsenal, Fire
from airshot.game.weapons.hitbox import is_target
from airshot.game.weapons.projectiles import launch
from airshot.game.weapons.rays import pellet_direction, shoot_ray

_EARLY_CLICK_MS: Final = 100
_MOST_SHOTS_A_STEP: Final = 16


def switch_weapon(arsenal: Arsenal, arms: Arms, number: i64, now: i64) -> None:
    wanted = arsenal.numbered(number)
    if wanted is not None and wanted is not arms.weapon and not arms.is_away(number, now):
        arms.take(wanted)


def is_idle(arms: Arms, buttons: i64, now: i64, ms: i64) -> bool:
    """Whether the trigger has nothing to do: it is up, or still held through a cooldown."""
    down = buttons & (FIRE | ALT)
    if down != arms.held or now < max(arms.click_until, arms.swing_until):
        return False
    return down == 0 or (down == FIRE and arms.ready_us >= (now + ms) * 1000 and not arms.beaming)


def run_trigger(scene: Scene, body: Body, command: Command, now: i64, ms: i64, seen: i64) -> None:
    arms = body.arms
    down = command.buttons & (FIRE | ALT)
    pressed = down & ~arms.held
    arms.held, arms.beaming = down, arms.beaming and down & FIRE != 0
    arms.awaits_release &= down
    if now < arms.swing_until and _shoot(scene, body, arms.last_fire, command.view, seen, True):
        arms.swing_until = 0
    if not down & arms.weapon.buttons:
        arms.burst = 0
    if pressed & FIRE and arms.weapon.primary.keeps_click:
        arms.click_until = now + _EARLY_CLICK_MS + 1
    usable = down & ~arms.awaits_release | (FIRE if now < arms.click_until else 0)
    fire = _wanted_fire(arms, usable, now)
    if fire is None or not arms.is_armed or (arms.thrown and arms.is_thrown(fire.weapon, now)):
        arms.beaming = False
        return
    # A held trigger carries the fraction of a step over, so that its cadence is exact.
    arms.ready_us = max(arms.ready_us, now * 1000)
    for _ in range(_MOST_SHOTS_A_STEP):
        if arms.ready_us >= (now + ms) * 1000:
            return
        arms.ready_us += _refire_us(fire, command.pressure)
        arms.click_until, arms.last_fire = 0, fire
        _fire(scene, body, fire, command.view, now, seen)
        arms.burst += 1
        if fire.throws_ms:
            _throw_away(arms, now, now + fire.throws_ms)
            return


def _wanted_fire(arms: Arms, buttons: i64, now: i64) -> Fire | None:
    """Detonating takes no turn of the cooldown, and so is done here."""
    alt = arms.weapon.alt
    if alt is not None and buttons & ALT:
        if alt.kind == DETONATE:
            _detonate(arms, alt, now)
        elif buttons & FIRE or not alt.with_fire:
            return alt
    return arms.weapon.primary if buttons & FIRE else None


def _detonate(arms: Arms, fire: Fire, now: i64) -> None:
    for projectile in arms.projectiles:
        if projectile.is_armed(now) and projectile.fire.weapon == fire.weapon:
            arms.set_off(projectile)


def _refire_us(fire: Fire, pressure: i64) -> i64:
    if fire.light_rate == 1.0:
        return fire.refire_us
    rate = fire.light_rate + (1.0 - fire.light_rate) * float(pressure) / FULL_PRESSURE
    return i64(float(fire.refire_us) / rate + 0.5)


def _fire(scene: Scene, body: Body, fire: Fire, view: Vec, now: i64, seen: i64) -> None:
    arms = body.arms
    body.fired_at, arms.beaming = now, fire.kind == BEAM
    body.tally.uses[fire.weapon] += 1
    if fire.kind != BEAM:
        event = scene.emit(SHOT, body.number)
        event.weapon, event.alt, event.amount = fire.weapon, fire.is_alt, float(arms.burst)
        event.position, event.direction = raised(body.motion.feet, body.physics.eye), view
    if fire.kind == HEAL:
        scene.hit(body, body, fire.weapon, MEND).damage += fire.heals
    elif fire.kind == LOCATE:
        scene.hit(body, body, fire.weapon, FIND)
    elif fire.kind == DETONATE:
        _detonate(arms, fire, now)
    elif not _shoot(scene, body, fire, view, seen, False) and fire.swing_ms:
        arms.swing_until = now + fire.swing_ms


def _shoot(scene: Scene, body: Body, fire: Fire, view: Vec, seen: i64, again: bool) -> bool:
    """Says whether a ray met a body."""
    eye, met = raised(body.motion.feet, body.physics.eye), False
    pellets = _volley_size(scene, body, fire, seen) if fire.near_pellets else fire.pellets
    if not again and fire.damage > 0.0:
        body.tally.shots[fire.weapon] += pellets
    for pellet in range(pellets):
        direction = pellet_direction(fire, view, pellet, pellets, body.arms.burst)
        if fire.kind == PROJECTILE:
            slowing = (1.0 - fire.slowest) * float(pellet) / float(max(pellets - 1, 1))
            launch(scene, body, fire, eye, direction, fire.speed * (1.0 - slowing))
        elif shoot_ray(scene, body, fire, eye, direction, seen, again):
            met = True
    return met


def _volley_size(scene: Scene, body: Body, fire: Fire, seen: i64) -> i64:
    nearest = 1e9
    for other in scene.bodies:
        if is_target(other, body, seen) and scene.are_enemies(body, other):
            nearest = min(nearest, distance(other.feet_at(seen, scene.now), body.motion.feet))
    share = clamp((nearest - fire.near) / max(fire.far - fire.near, 1e-6), 0.0, 1.0)
    return round(float(fire.near_pellets) + share * float(fire.pellets - fire.near_pellets))


def _throw_away(arms: Arms, now: i64, back_at: i64) -> None:
    arms.thrown[:] = [entry for entry in arms.thrown if now < entry[1]]
    arms.thrown.append((arms.weapon.number, back_at))
    for weapon in [arms.previous, *arms.loadout]:
        if not arms.is_away(weapon.number, now):
            arms.take(weapon)
            return
