"""Blasts: whom they hurt and push, what they break, and what else they set off."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, clamp, distance, length, raised, scale, sub, unit
from airshot.game.body import Body
from airshot.game.breaking import blast_pieces
from airshot.game.events import BLAST
from airshot.game.machines.contact import blast_machines
from airshot.game.scene import ORIGIN_SHARE, Scene, shoved_from
from airshot.game.weapons.arsenal import Fire
from airshot.game.weapons.chance import share_of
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
# Of a blast with a `falloff`.
_OWN_SHARE: Final = 0.5
_CORNER_SHARE: Final = 15.0 / 16.0  # of half a hull's width
_DISCHARGE_MARGIN: Final = 1.25  # metres beyond where it has lost half


@final
class Blast:
    def __init__(self, owner: Body, fire: Fire, centre: Vec, seen: i64) -> None:
        self.owner: Final = owner
        self.fire: Final = fire
        self.centre: Final = centre
        self.seen: Final = seen
        self.origin = owner.motion.feet  # when it fired
        self.damage = fire.damage
        self.radius = fire.blast_radius
        self.direct_damage = fire.direct_damage


def explode(
    scene: Scene, owner: Body, projectile: Projectile, centre: Vec, seen: i64, direct: Body | None
) -> None:
    blast = Blast(owner, projectile.fire, centre, seen)
    blast.origin = projectile.source
    blast.direct_damage += projectile.fire.direct_extra * share_of(projectile.launched, 0)
    _spread(scene, blast, direct)


def discharge(scene: Scene, owner: Body, fire: Fire, rounds: i64, seen: i64) -> None:
    blast = Blast(owner, fire, raised(owner.motion.feet, owner.probe.hull.height * 0.5), seen)
    blast.damage = fire.discharge * float(rounds)
    blast.radius = blast.damage * 0.5 / max(fire.falloff, 1.0) + _DISCHARGE_MARGIN
    _spread(scene, blast, None)


def _spread(scene: Scene, blast: Blast, direct: Body | None) -> None:
    owner, fire, centre, seen = blast.owner, blast.fire, blast.centre, blast.seen
    is_radial = fire.falloff > 0.0 or fire.blast_radius == 0.0
    event = scene.emit(BLAST, owner.number)
    event.weapon, event.alt, event.position = fire.weapon, fire.is_alt, centre
    met_enemy = False
    for body in scene.bodies:
        if is_target(body, owner, seen):
            if is_radial:
                met = _radiate(scene, blast, body, body.feet_at(seen, scene.now), body is direct)
            else:
                met = _blast_other(scene, blast, body, body is direct)
            met_enemy = met_enemy or (met and scene.are_enemies(owner, body))
        if body.arms.projectiles and can_touch(owner, body):
            _set_off_near(scene, owner, body, centre, blast.radius, seen)
    if met_enemy:
        owner.tally.hits[fire.weapon] += 1
    if owner.alive and is_radial:
        _radiate(scene, blast, owner, owner.motion.feet, False)
    elif owner.alive:
        _blast_owner(scene, owner, fire, centre)
    if scene.wreckage.is_possible and fire.wrecks and fire.blast_radius > 0.0:
        blast_pieces(scene, owner, fire, centre)
    if scene.machines.shootable and blast.damage > 0.0:
        blast_machines(scene, owner, centre, blast.radius, blast.damage)


def position_of(scene: Scene, projectile: Projectile, time: i64, seen: i64) -> Vec:
    """Where it is at `time`, if its host is where it was at `seen`."""
    if projectile.state != CARRIED:
        return projectile.position(time)
    host = scene.body(projectile.host)
    return (
        projectile.origin if host is None else add(host.feet_at(seen, scene.now), projectile.origin)
    )


def is_shootable(scene: Scene, projectile: Projectile) -> bool:
    fire = projectile.fire
    is_loose = projectile.state <= SLIDING or not fire.sticks
    return fire.shootable and is_loose and scene.settings.shootable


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
        sticks = projectile.fire.sticks
        if sticks or is_shootable(scene, projectile):
            spot = position_of(scene, projectile, time, seen)
            is_near = distance(spot, centre) < radius
            if is_near and (sticks or scene.ray.clear(centre, spot, STOPS_SHOTS)):
                set_off(scene, actor, owner, projectile)


def _radiate(scene: Scene, blast: Blast, victim: Body, feet: Vec, direct: bool) -> bool:
    """A blast with a `falloff`. Any damage for a direct hit stands in place of it."""
    owner, fire, hull = blast.owner, blast.fire, victim.probe.hull
    middle = raised(feet, hull.height * 0.5)
    gap = distance(middle, blast.centre)
    damage = blast.damage - gap * fire.falloff
    if direct and blast.direct_damage > 0.0:
        damage = blast.direct_damage
    elif gap > blast.radius or damage <= 0.0 or _is_covered(scene.ray, blast.centre, hull, feet):
        return False
    damage *= scene.might(owner) * (_OWN_SHARE if victim is owner else 1.0)
    speed = damage * fire.shove + fire.knockback * max(1.0 - gap / blast.radius, 0.0)
    push = scale(shoved_from(blast.centre, victim, feet), speed * scene.physics.knockback)
    if victim is owner:
        owner.motion.push(push)
    hit = scene.hit(owner, victim, fire.weapon)
    hit.add(damage, ZERO if victim is owner else push, False, direct)
    hit.origin = blast.origin
    return True


def _is_covered(ray: Ray, centre: Vec, hull: Hull, feet: Vec) -> bool:
    """Whether a blast sees neither the body's origin nor a corner at that height."""
    origin, half = raised(feet, hull.height * ORIGIN_SHARE), hull.half_width * _CORNER_SHARE
    if ray.clear(centre, origin, STOPS_SHOTS):
        return False
    for corner in range(4):
        offset = (half if corner & 1 else -half, 0.0, half if corner & 2 else -half)
        if ray.clear(centre, add(origin, offset), STOPS_SHOTS):
            return False
    return True


def _blast_other(scene: Scene, blast: Blast, victim: Body, direct: bool) -> bool:
    owner, fire, centre = blast.owner, blast.fire, blast.centre
    hull, feet = victim.probe.hull, victim.feet_at(blast.seen, scene.now)
    strength = _strength(scene.ray, fire, centre, hull, feet)
    if strength == 0.0 and not direct:
        return False
    knockback = max(fire.knockback, WEAKEST_BLAST) if victim.is_ball else fire.knockback
    damage = max(fire.damage * strength, blast.direct_damage if direct else 0.0)
    damage *= scene.might(owner)
    push = scale(_away(centre, hull, feet), knockback * strength + damage * fire.shove)
    push = scale((push[0], push[1] * _OTHERS_LIFT, push[2]), scene.physics.knockback)
    hit = scene.hit(owner, victim, fire.weapon)
    hit.add(damage, push, False, direct)
    hit.origin = blast.origin
    return True


def _blast_owner(scene: Scene, owner: Body, fire: Fire, centre: Vec) -> None:
    hull, feet = owner.probe.hull, owner.motion.feet
    strength = _strength(scene.ray, fire, centre, hull, feet)
    if strength > 0.0:
        damage = fire.damage * strength * scene.might(owner)
        push = (
            (fire.knockback * strength + damage * fire.shove) * _OWN_PUSH * scene.physics.knockback
        )
        owner.motion.push(scale(_away(centre, hull, feet), push))
        height = centre[1] - feet[1] if owner.motion.up > 0.0 else feet[1] + hull.height - centre[1]
        height = (height - _JUMP_BLAST_BELOW) / (_FULL_BLAST_ABOVE - _JUMP_BLAST_BELOW)
        share = _JUMP_BLAST_SHARE + (1.0 - _JUMP_BLAST_SHARE) * clamp(height, 0.0, 1.0)
        scene.hit(owner, owner, fire.weapon).add(damage * share, ZERO, False, False)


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
