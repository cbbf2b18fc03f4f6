"""When a weapon fires: the one cooldown, ammo, and held and early clicks."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, along, clamp, distance, flat, raised
from airshot.game.body import Body
from airshot.game.command import ALT, FIRE, FULL_PRESSURE, Command
from airshot.game.events import SHOT
from airshot.game.movement.build import USUAL
from airshot.game.scene import FIND, MEND, Scene
from airshot.game.weapons.arms import Arms
from airshot.game.weapons.arsenal import BEAM, DETONATE, HEAL, HOOK, LOCATE, PROJECTILE, Fire
from airshot.game.weapons.blast import discharge
from airshot.game.weapons.hitbox import is_target
from airshot.game.weapons.projectiles import launch
from airshot.game.weapons.rays import pellet_direction, right_of, shoot_ray
from airshot.world.liquids import WAIST

_EARLY_CLICK_MS: Final = 100
_MOST_SHOTS_A_STEP: Final = 16
_PATTERNS: Final = 1024  # of pellets that fall by chance


def is_idle(arms: Arms, buttons: i64, now: i64, ms: i64) -> bool:
    """Whether the trigger has nothing to do: it is up, or still held through a cooldown."""
    down = buttons & (FIRE | ALT)
    if down != arms.held or now < max(arms.click_until, arms.swing_until):
        return False
    if arms.selected.number != arms.weapon.number:
        return False
    return down == 0 or (down == FIRE and arms.ready_us >= (now + ms) * 1000 and not arms.beaming)


def run_trigger(scene: Scene, body: Body, command: Command, now: i64, ms: i64, seen: i64) -> None:
    arms = body.arms
    down = command.buttons & (FIRE | ALT)
    pressed = down & ~arms.held
    arms.held, arms.beaming = down, arms.beaming and down & FIRE != 0
    arms.awaits_release &= down
    if now < arms.swing_until:
        _swing_on(scene, body, command.view, now + ms, seen)
    if arms.selected.number != arms.weapon.number and now + ms > arms.busy_until:
        arms.take(arms.selected)
    if not down & arms.weapon.buttons:
        arms.burst = 0
    if pressed & FIRE and arms.weapon.primary.keeps_click:
        arms.click_until = now + _EARLY_CLICK_MS + 1
    usable = down & ~arms.awaits_release | (FIRE if now < arms.click_until else 0)
    fire = _wanted_fire(arms, usable, now)
    is_out = not arms.is_armed or (len(arms.thrown) > 0 and arms.is_thrown(arms.weapon.number, now))
    if fire is None or is_out or fire.kind == HOOK:
        arms.beaming = False
        return
    # A held trigger carries the fraction of a step over, so that its cadence is exact.
    arms.ready_us = max(arms.ready_us, now * 1000)
    for _ in range(_MOST_SHOTS_A_STEP):
        if arms.ready_us >= (now + ms) * 1000:
            return
        loaded = fire if arms.can_afford(fire) else _make_do(scene, body, fire)
        if loaded is None:
            return
        arms.ready_us += _refire_us(fire, command.pressure) * USUAL // arms.haste
        arms.click_until, arms.last_fire = 0, loaded
        if arms.weapon.waits:
            arms.busy_until = arms.ready_us // 1000
        _fire(scene, body, loaded, command.view, now, seen)
        arms.burst += 1
        if fire.throws_ms:
            _throw_away(arms, now, now + fire.throws_ms)
            return


def _swing_on(scene: Scene, body: Body, view: Vec, until: i64, seen: i64) -> None:
    arms, fire = body.arms, body.arms.last_fire
    if not fire.windup_ms:
        if _shoot(scene, body, fire, view, seen, True):
            arms.swing_until = 0
    elif until >= arms.swing_until:
        arms.swing_until = 0
        _shoot(scene, body, fire, view, seen, False)


def _make_do(scene: Scene, body: Body, fire: Fire) -> Fire | None:
    """What the last of the ammo can pay for. With none, another weapon comes to hand."""
    arms, lesser = body.arms, scene.arsenal.named(fire.when_short)
    if lesser is not None and arms.can_afford(lesser.primary):
        return lesser.primary
    arms.beaming = False
    best = arms.best(False, body.motion.depth >= WAIST)
    if best is not arms.weapon and not arms.can_afford(arms.weapon.primary):
        arms.take(best)
    return None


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
    if fire.cost and _spend(scene, body, fire, seen):
        return
    if fire.spread_up > 0.0:
        arms.launches += 1
    if fire.kind != BEAM:
        event = scene.emit(SHOT, body.number)
        event.weapon, event.alt, event.amount = (
            fire.weapon,
            fire.is_alt,
            float(_pattern(arms, fire)),
        )
        event.position, event.direction = _muzzle(body, fire, view), view
    if fire.kind == HEAL:
        scene.hit(body, body, fire.weapon, MEND).damage += fire.heals
    elif fire.kind == LOCATE:
        scene.hit(body, body, fire.weapon, FIND)
    elif fire.kind == DETONATE:
        _detonate(arms, fire, now)
    elif fire.windup_ms:
        arms.swing_until = now + fire.windup_ms
    elif not _shoot(scene, body, fire, view, seen, False) and fire.swing_ms:
        arms.swing_until = now + fire.swing_ms


def _spend(scene: Scene, body: Body, fire: Fire, seen: i64) -> bool:
    """Says whether all the ammo went at once, in place of a shot."""
    arms = body.arms
    if fire.discharge > 0.0 and body.motion.depth >= WAIST:
        discharge(scene, body, fire, arms.ammo[fire.ammo], seen)
        arms.ammo[fire.ammo], arms.beaming = 0, False
        return True
    if not scene.settings.supplies.endless_ammo:
        arms.ammo[fire.ammo] -= fire.cost
    return False


def _pattern(arms: Arms, fire: Fire) -> i64:
    return arms.launches % _PATTERNS if fire.spread_up > 0.0 else arms.burst


def _muzzle(body: Body, fire: Fire, view: Vec) -> Vec:
    eye = body.physics.eye
    spot = raised(body.motion.feet, max(eye - fire.muzzle_below, eye * 0.25))
    if fire.muzzle_out == 0.0 and fire.muzzle_aside == 0.0:
        return spot
    room = body.probe.hull.half_width  # so that a small body's is not in a wall
    aside = min(fire.muzzle_aside, room) * (-1.0 if body.arms.burst & 1 else 1.0)
    return along(along(spot, flat(view), min(fire.muzzle_out, room)), right_of(view), aside)


def _shoot(scene: Scene, body: Body, fire: Fire, view: Vec, seen: i64, again: bool) -> bool:
    """Says whether a ray met a body."""
    eye, met, pattern = _muzzle(body, fire, view), False, _pattern(body.arms, fire)
    pellets = _volley_size(scene, body, fire, seen) if fire.near_pellets else fire.pellets
    if not again and fire.damage > 0.0:
        body.tally.shots[fire.weapon] += pellets
    for pellet in range(pellets):
        direction = pellet_direction(fire, view, pellet, pellets, pattern)
        if fire.kind == PROJECTILE:
            slowing = (1.0 - fire.slowest) * float(pellet) / float(max(pellets - 1, 1))
            launch(scene, body, fire, eye, direction, fire.speed * (1.0 - slowing), seen)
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
