"""Projectiles and their blasts.

They fly on their owner's commands, against others as the owner saw them. So a rocket jump is
predicted exactly, and a rocket that meets a target on screen meets it on the server.
"""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, along, clamp, distance, length, raised, scale, sub, unit
from airshot.game.body import Body
from airshot.game.events import BLAST
from airshot.game.scene import Scene
from airshot.game.weapons.arms import MOST_PROJECTILES, Projectile
from airshot.game.weapons.arsenal import Weapon
from airshot.game.weapons.hitbox import is_target, nearest_point
from airshot.game.weapons.rays import first_struck
from airshot.world.hull import Hull
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import Ray

_MUZZLE: Final = 0.3
_LOOK_AHEAD: Final = 8.0
# Metres. A blast right on a surface would be shielded by it from everyone.
_CLEAR_OF_SURFACE: Final = 0.05
_OWN_PUSH: Final = 1.3
_OTHERS_LIFT: Final = 2.0
# One's own blast hurts little under the feet, and fully from the chest up.
_JUMP_BLAST_SHARE: Final = 0.1
_JUMP_BLAST_BELOW: Final = 0.3
_FULL_BLAST_ABOVE: Final = 1.2
_SHOULDER_SHARE: Final = 0.85


def launch(scene: Scene, owner: Body, weapon: Weapon, eye: Vec, direction: Vec, now: i64) -> None:
    flying = owner.arms.projectiles
    if len(flying) == MOST_PROJECTILES:
        flying.pop(0)
    start = along(eye, direction, _MUZZLE)
    if not scene.ray.clear(eye, start, STOPS_SHOTS):
        start = eye
    flying.append(Projectile(weapon, start, scale(direction, weapon.speed), now))


def accelerated(weapon: Weapon, velocity: Vec, seconds: float) -> Vec:
    velocity = raised(velocity, -weapon.drop * seconds)
    return along(velocity, unit(velocity), weapon.thrust * seconds)


def fly_projectiles(scene: Scene, owner: Body, now: i64, ms: i64, seen: i64) -> None:
    flying = owner.arms.projectiles
    place: i64 = 0
    while place < len(flying):
        projectile = flying[place]
        expired = now - projectile.launched >= projectile.weapon.life_ms
        if expired or _fly(scene, owner, projectile, float(ms) * 0.001, seen):
            flying.pop(place)
        else:
            place += 1


def _fly(scene: Scene, owner: Body, projectile: Projectile, seconds: float, seen: i64) -> bool:
    """Says whether it met something."""
    weapon, start = projectile.weapon, projectile.position
    projectile.velocity = accelerated(weapon, projectile.velocity, seconds)
    path = scale(projectile.velocity, seconds)
    reached = _share_before_wall(scene.ray, projectile, path)
    projectile.position = along(start, path, reached)
    struck = first_struck(scene, owner, start, path, seen)
    direct: Body | None = None
    if struck is not None and struck.share <= reached:
        direct, projectile.position = struck.body, along(start, path, struck.share)
    elif reached == 1.0:
        return False
    centre = along(projectile.position, unit(path), -_CLEAR_OF_SURFACE)
    event = scene.emit(BLAST, owner.number)
    event.weapon, event.position = weapon.number, centre
    for body in scene.bodies:
        if is_target(body, owner, seen):
            _blast_other(scene, owner, weapon, centre, body, seen, body is direct)
    if owner.alive:
        _blast_owner(scene, owner, weapon, centre)
    return True


def _share_before_wall(ray: Ray, projectile: Projectile, path: Vec) -> float:
    stride = length(path)
    if projectile.clear_for <= stride and stride > 0.0:
        # One that flies straight can look far ahead once, in place of a little at every step.
        reach = max(stride, _LOOK_AHEAD) if projectile.weapon.drop == 0.0 else stride
        ray.cast(projectile.position, scale(path, reach / stride), STOPS_SHOTS)
        projectile.clear_for = reach * ray.fraction
        if projectile.clear_for < stride:
            return projectile.clear_for / stride
    projectile.clear_for -= stride
    return 1.0


def _blast_other(
    scene: Scene, owner: Body, weapon: Weapon, centre: Vec, victim: Body, seen: i64, direct: bool
) -> None:
    hull, feet = victim.probe.hull, victim.feet_at(seen, scene.now)
    strength = _strength(scene.ray, weapon, centre, hull, feet)
    if strength > 0.0 or direct:
        push = scale(_away(centre, hull, feet), weapon.knockback * strength)
        push = scale((push[0], push[1] * _OTHERS_LIFT, push[2]), scene.physics.knockback)
        damage = max(weapon.damage * strength, weapon.direct_damage if direct else 0.0)
        scene.hit(owner, victim, weapon.number).add(damage, push, False)


def _blast_owner(scene: Scene, owner: Body, weapon: Weapon, centre: Vec) -> None:
    hull, feet = owner.probe.hull, owner.motion.feet
    strength = _strength(scene.ray, weapon, centre, hull, feet)
    if strength > 0.0:
        push = weapon.knockback * strength * _OWN_PUSH * scene.physics.knockback
        owner.motion.push(scale(_away(centre, hull, feet), push))
        height = (centre[1] - feet[1] - _JUMP_BLAST_BELOW) / (_FULL_BLAST_ABOVE - _JUMP_BLAST_BELOW)
        share = _JUMP_BLAST_SHARE + (1.0 - _JUMP_BLAST_SHARE) * clamp(height, 0.0, 1.0)
        scene.hit(owner, owner, weapon.number).add(weapon.damage * strength * share, ZERO, False)


def _strength(ray: Ray, weapon: Weapon, centre: Vec, hull: Hull, feet: Vec) -> float:
    """From 1 at the centre to 0 at the rim or behind cover."""
    nearest = nearest_point(hull, feet, centre)
    gap = distance(nearest, centre)
    if gap < weapon.blast_radius and (
        ray.clear(centre, raised(feet, hull.height * 0.5), STOPS_SHOTS)
        or ray.clear(centre, nearest, STOPS_SHOTS)
        or ray.clear(centre, raised(feet, hull.height * _SHOULDER_SHARE), STOPS_SHOTS)
    ):
        return 1.0 - gap / weapon.blast_radius
    return 0.0


def _away(centre: Vec, hull: Hull, feet: Vec) -> Vec:
    outward = sub(raised(feet, hull.height * 0.5), centre)
    return unit(outward) if length(outward) > 1e-6 else (0.0, 1.0, 0.0)
