"""Blasts: whom they hurt and push, what they break, and what else they set off."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, clamp, distance, length, raised, scale, sub, unit
from airshot.game.body import Body
from airshot.game.breaking import blast_pieces
from airshot.game.events import BLAST
from airshot.game.scene import Scene
from airshot.game.weapons.arsenal import Fire
from airshot.game.weapons.flight import CARRIED, SLIDING, Projectile
from airshot.game.weapons.hitbox import can_touch, is_target, nearest_point
from airshot.game.weapons.kicks import WEAKEST_BLAST
from airshot.world.hull import Hull
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import Ray

_OWN_PUSH: Final = 1.3
_OTHERS_LIFT: Final = 2.0
# One's own blast hurts little under the feet, and fully from the chest up.
_JUMP_BLAST_SHARE: Final = 0.1
_JUMP_BLAST_BELOW: Final = 0.3
_FULL_BLAST_ABOVE: Final = 1.2
_SHOULDER_SHARE: Final = 0.85


def explode(
    scene: Scene, owner: Body, fire: Fire, centre: Vec, seen: i64, direct: Body | None
) -> None:
    event = scene.emit(BLAST, owner.number)
    event.weapon, event.alt, event.position = fire.weapon, fire.is_alt, centre
    met_enemy = False
    for body in scene.bodies:
        if is_target(body, owner, seen):
            met = _blast_other(scene, owner, fire, centre, body, seen, body is direct)
            met_enemy = met_enemy or (met and scene.are_enemies(owner, body))
        if body.arms.projectiles and can_touch(owner, body):
            _set_off_near(scene, owner, body, centre, fire.blast_radius, seen)
    if met_enemy:
        owner.tally.hits[fire.weapon] += 1
    if owner.alive:
        _blast_owner(scene, owner, fire, centre)
    if scene.wreckage.is_possible and fire.wrecks:
        blast_pieces(scene, owner, fire, centre)


def position_of(scene: Scene, projectile: Projectile, time: i64, seen: i64) -> Vec:
    """Where it is at `time`, if its host is where it was at `seen`."""
    if projectile.state != CARRIED:
        return projectile.position(time)
    host = scene.body(projectile.host)
    return (
        projectile.origin if host is None else add(host.feet_at(seen, scene.now), projectile.origin)
    )


def is_shootable(scene: Scene, projectile: Projectile) -> bool:
    return projectile.fire.shootable and projectile.state <= SLIDING and scene.settings.shootable


def set_off(scene: Scene, actor: Body, owner: Body, projectile: Projectile) -> None:
    if owner is actor:
        owner.arms.set_off(projectile)
    else:
        scene.fuses.append((owner, projectile))


def _set_off_near(
    scene: Scene, actor: Body, owner: Body, centre: Vec, radius: float, seen: i64
) -> None:
    time = actor.clock if owner is actor else seen
    for projectile in owner.arms.projectiles:
        is_touchy = projectile.fire.sticks or is_shootable(scene, projectile)
        if is_touchy and distance(position_of(scene, projectile, time, seen), centre) < radius:
            set_off(scene, actor, owner, projectile)


def _blast_other(
    scene: Scene, owner: Body, fire: Fire, centre: Vec, victim: Body, seen: i64, direct: bool
) -> bool:
    hull, feet = victim.probe.hull, victim.feet_at(seen, scene.now)
    strength = _strength(scene.ray, fire, centre, hull, feet)
    if strength == 0.0 and not direct:
        return False
    knockback = max(fire.knockback, WEAKEST_BLAST) if victim.is_ball else fire.knockback
    push = scale(_away(centre, hull, feet), knockback * strength)
    push = scale((push[0], push[1] * _OTHERS_LIFT, push[2]), scene.physics.knockback)
    damage = max(fire.damage * strength, fire.direct_damage if direct else 0.0)
    scene.hit(owner, victim, fire.weapon).add(damage, push, False, direct)
    return True


def _blast_owner(scene: Scene, owner: Body, fire: Fire, centre: Vec) -> None:
    hull, feet = owner.probe.hull, owner.motion.feet
    strength = _strength(scene.ray, fire, centre, hull, feet)
    if strength > 0.0:
        push = fire.knockback * strength * _OWN_PUSH * scene.physics.knockback
        owner.motion.push(scale(_away(centre, hull, feet), push))
        height = centre[1] - feet[1] if owner.motion.up > 0.0 else feet[1] + hull.height - centre[1]
        height = (height - _JUMP_BLAST_BELOW) / (_FULL_BLAST_ABOVE - _JUMP_BLAST_BELOW)
        share = _JUMP_BLAST_SHARE + (1.0 - _JUMP_BLAST_SHARE) * clamp(height, 0.0, 1.0)
        scene.hit(owner, owner, fire.weapon).add(fire.damage * strength * share, ZERO, False, False)


def _strength(ray: Ray, fire: Fire, centre: Vec, hull: Hull, feet: Vec) -> float:
    """From 1 at the centre to 0 at the rim or behind cover."""
    if distance(feet, centre) > fire.blast_radius + hull.height + hull.half_width:
        return 0.0
    nearest = nearest_point(hull, feet, centre)
    gap = distance(nearest, centre)
    if gap < fire.blast_radius and (
        ray.clear(centre, raised(feet, hull.height * 0.5), STOPS_SHOTS)
        or ray.clear(centre, nearest, STOPS_SHOTS)
        or ray.clear(centre, raised(feet, hull.height * _SHOULDER_SHARE), STOPS_SHOTS)
    ):
        return 1.0 - gap / fire.blast_radius
    return 0.0


def _away(centre: Vec, hull: Hull, feet: Vec) -> Vec:
    outward = sub(raised(feet, hull.height * 0.5), centre)
    return unit(outward) if length(outward) > 1e-6 else (0.0, 1.0, 0.0)
