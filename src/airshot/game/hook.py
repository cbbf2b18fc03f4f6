"""What the grapple or the thrown hook catches, and how long it holds."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, along, distance, dot, length, raised, scale, sub, unit
from airshot.game.body import Body
from airshot.game.breaking import go_through, shatter
from airshot.game.command import Command
from airshot.game.movement.grapple import let_go
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics, tuned
from airshot.game.scene import SEIZE, Scene
from airshot.game.weapons.arsenal import GRAPPLED
from airshot.game.weapons.flight import FLYING, Projectile
from airshot.game.weapons.hitbox import can_touch
from airshot.game.weapons.rays import first_struck
from airshot.world.material import GLASS, STOPS_HOOK
from airshot.world.ray import enters_box, reciprocal

_DAMAGE: Final = 10.0
_HEAD_DAMAGE: Final = 15.0
_LONGEST_HOLD_MS: Final = 3000
_BITES_EVERY_MS: Final = 500  # or a thrown hook would outshoot a shotgun, with no ammo
_ROCKET_HALF: Final[Vec] = (0.4, 0.4, 0.4)
_ROCKET_CLEAR: Final = 1.2  # metres; a nearer one is still leaving the barrel
_GLASS_HOLDS_FROM: Final = 1.0  # m/s toward it


def run_hook(
    scene: Scene, body: Body, command: Command, is_held: bool, now: i64, ms: i64, seen: i64
) -> None:
    motion = body.motion
    physics = tuned(body.physics, motion)
    eye = raised(motion.feet, physics.eye)
    if not is_held or physics.hook_range == 0.0:
        motion.hook_used = False
        if motion.hooked or motion.hook_flying:
            let_go(physics, motion, now)
        return
    if not motion.hook_used and now >= motion.hook_ready:
        if physics.throws_hook:
            motion.hook_used = motion.hook_flying = True
            motion.hook_since, motion.anchor = now, eye
            motion.anchor_velocity = scale(command.view, physics.hook_throw)
        else:
            _catch(scene, body, physics, eye, scale(command.view, physics.hook_range), seen)
    if motion.hook_flying:
        path = scale(motion.anchor_velocity, float(ms) * 0.001)
        flown = length(motion.anchor_velocity) * float(now - motion.hook_since) * 0.001
        if flown < physics.hook_range and not _catch(
            scene, body, physics, motion.anchor, path, seen
        ):
            motion.anchor = add(motion.anchor, path)
        elif not motion.hooked:
            let_go(physics, motion, now)
    if motion.hooked and not _holds(scene, body, physics, now, ms, seen):
        let_go(physics, motion, now)


def follow_holder(scene: Scene, motion: Motion, seen: i64) -> None:
    holder = scene.body(motion.holder)
    if holder is None:
        motion.holder = -1
    else:
        motion.tow = raised(holder.feet_at(seen, scene.now), holder.physics.chest)


def _catch(scene: Scene, body: Body, physics: Physics, start: Vec, path: Vec, seen: i64) -> bool:
    """Says whether it met anything, with or without a hold."""
    ray, motion = scene.ray, body.motion
    met_wall = ray.cast(start, path, STOPS_HOOK)
    wall, material, piece, mover = ray.end, ray.met(), ray.piece, ray.mover
    nearest = ray.fraction
    struck = first_struck(scene, body, start, path, seen, None, 0.0, physics.throws_hook)
    while struck is not None and not _can_be_held(scene, body, struck.body):
        struck = first_struck(scene, body, start, path, seen, struck, 0.0, physics.throws_hook)
    if struck is not None and struck.share > nearest:
        struck = None
    path_to_it = scale(path, nearest if struck is None else struck.share)
    if physics.rides_rockets and body.rides and _catch_rocket(scene, body, start, path_to_it, seen):
        return True
    if struck is not None:
        _take_hold(motion, body.clock, -1, struck.body.number, -1)
        if physics.throws_hook:
            motion.hook_ready = body.clock + _BITES_EVERY_MS
        damage = _HEAD_DAMAGE if struck.head else _DAMAGE
        scene.hit(body, struck.body, GRAPPLED, SEIZE).add(damage, ZERO, struck.head)
        return True
    if met_wall and material.holds_hook:
        if _is_glass(scene, piece) and dot(motion.velocity, unit(path)) < _GLASS_HOLDS_FROM:
            shatter(scene, body, piece, scale(unit(path), -1.0), False)
            motion.hook_used = True
            let_go(physics, motion, body.clock)
        else:
            _take_hold(motion, body.clock, piece, -1, -1)
            motion.anchor, motion.anchor_mover = wall, -1 if mover is None else mover.number
    return met_wall


def _can_be_held(scene: Scene, body: Body, other: Body) -> bool:
    if other.is_ball:
        return True
    return scene.are_enemies(body, other) and not other.frozen and other.motion.holder < 0


def _catch_rocket(scene: Scene, body: Body, start: Vec, path: Vec, seen: i64) -> bool:
    inverse, nearest = reciprocal(path), 1.0
    eye = raised(body.motion.feet, body.physics.eye)
    for owner in scene.bodies:
        time = body.clock if owner is body else seen
        for rocket in owner.arms.projectiles:
            is_there = rocket.launched <= time and can_touch(body, owner)
            if is_there and rocket.fire.rideable and rocket.state == FLYING:
                middle = rocket.position(time)
                low, high = sub(middle, _ROCKET_HALF), add(middle, _ROCKET_HALF)
                share = enters_box(start, inverse, low, high)
                if share < nearest and distance(middle, eye) > _ROCKET_CLEAR:
                    nearest = share
                    _take_hold(body.motion, body.clock, -1, owner.number, rocket.serial)
    return nearest < 1.0


def _take_hold(motion: Motion, now: i64, piece: i64, body: i64, rocket: i64) -> None:
    motion.hooked = motion.hook_used = True
    motion.hook_flying, motion.hook_since, motion.anchor_velocity = False, now, ZERO
    motion.anchor_piece, motion.anchor_body, motion.anchor_rocket = piece, body, rocket
    motion.holder = motion.anchor_mover = -1


def _holds(scene: Scene, body: Body, physics: Physics, now: i64, ms: i64, seen: i64) -> bool:
    """Moves the anchor with whatever it is on."""
    motion = body.motion
    chest, piece = raised(motion.feet, physics.chest), motion.anchor_piece
    if motion.anchor_body >= 0:
        other = scene.body(motion.anchor_body)
        if other is None:
            return False
        if motion.anchor_rocket >= 0:
            return _follow_rocket(motion, other.arms.projectiles, now)
        motion.anchor = raised(other.feet_at(seen, scene.now), other.physics.chest)
        motion.anchor_velocity = other.shown_velocity
        if physics.throws_hook:  # following what the rope itself hauls in would speed both up
            away = unit(sub(motion.anchor, chest))
            hauled = min(dot(motion.anchor_velocity, away), 0.0)
            motion.anchor_velocity = along(motion.anchor_velocity, away, -hauled)
        if (
            not (other.alive and can_touch(body, other))
            or (now - motion.hook_since >= _LONGEST_HOLD_MS and not other.is_ball)
            or distance(chest, motion.anchor) > physics.hook_range
            or not _is_in_view(scene, motion.feet, motion.anchor, physics)
        ):
            return False
    elif 0 <= motion.anchor_mover < len(scene.movers.all):
        mover = scene.movers.all[motion.anchor_mover]
        path = mover.travel(now, now + ms)
        motion.anchor = add(motion.anchor, path)
        motion.anchor_velocity = scale(path, 1000.0 / float(ms))
        if not mover.is_there:
            return False
    elif 0 <= piece < len(scene.level.pieces) and not _stands_at(scene, piece, motion.anchor):
        return False
    if distance(chest, motion.anchor) > physics.hook_release:
        return True
    if _is_glass(scene, piece):
        go_through(scene, body, piece)
        return False
    return physics.throws_hook and motion.anchor_body < 0


def _follow_rocket(motion: Motion, rockets: list[Projectile], now: i64) -> bool:
    for rocket in rockets:
        if rocket.serial == motion.anchor_rocket:
            motion.anchor, motion.anchor_velocity = rocket.position(now), scale(rocket.pace, 1000.0)
            return True
    return False


def _is_in_view(scene: Scene, feet: Vec, chest: Vec, physics: Physics) -> bool:
    """Chest to chest or eye to eye, so that a head above a low wall can be held."""
    own, taller = raised(feet, physics.chest), physics.eye - physics.chest
    return scene.ray.clear(own, chest, STOPS_HOOK) or scene.ray.clear(
        raised(own, taller), raised(chest, taller), STOPS_HOOK
    )


def _stands_at(scene: Scene, piece: i64, point: Vec) -> bool:
    remains = scene.wreckage.remains(piece)
    if remains is None:
        return True
    inverse, start = reciprocal((0.02, 0.02, 0.02)), along(point, (1.0, 1.0, 1.0), -0.01)
    return any(enters_box(start, inverse, part.low, part.high) <= 1.0 for part in remains)


def _is_glass(scene: Scene, piece: i64) -> bool:
    return 0 <= piece < len(scene.level.pieces) and scene.level.pieces[piece].frailty.kind == GLASS
