"""Changing one body's traits. Each change lasts until its next spawn."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, clamp, length, raised, scale, sub, unit
from airshot.game.body import Body
from airshot.game.movement.slide import find_floor
from airshot.game.scene import Scene
from airshot.game.weapons.arsenal import bit_of
from airshot.world.probe import Probe

MOST_HEALTH: Final = 9999.0  # and armour
_FASTEST_PUSH: Final = 120.0  # m/s, which a projectile allows for when it looks out for bodies
_SIDEWAYS: Final = (0.0, -1.0, 1.0)
_CLEARANCE: Final = 0.01  # metres


def arm(scene: Scene, body: Body, weapons: int) -> None:
    """`weapons` has a bit for each weapon's number. With none, the body is unarmed."""
    arms, arsenal = body.arms, scene.arsenal
    if arsenal.has_ammo:  # a new weapon has at least the ammo that comes with it
        for weapon in arsenal.among(weapons & ~arms.carried):
            kind = weapon.primary.ammo
            arms.stock(kind, weapon.rounds - arms.ammo[kind] if weapon.primary.cost else 0)
    arms.carry(arsenal, weapons)


def arm_only(scene: Scene, body: Body, weapons: int) -> None:
    """A hook stays, as the grapple does."""
    hook = scene.arsenal.hook
    arm(scene, body, weapons | (0 if hook is None else body.arms.carried & bit_of(hook.number)))


def restore(scene: Scene, body: Body) -> None:
    """The mode's standard, before the body is placed for a new life."""
    scene.outfit.equip(body, scene.now)
    body.ghost, body.grows_to = False, 0
    if body.is_rebuilt():
        body.unbuild()
        scene.measure()


def set_most_health(body: Body, most: float) -> None:
    """A body at full health stays full."""
    if most == most:
        is_full = body.health >= body.most_health
        body.most_health = clamp(most, 1.0, MOST_HEALTH)
        if body.alive and (is_full or body.health > body.most_health):
            body.health = body.most_health


def set_armour(body: Body, armour: float) -> None:
    if armour == armour:
        body.armour = clamp(armour, 0.0, MOST_HEALTH)


def push(body: Body, impulse: Vec) -> None:
    speed = length(impulse)
    if body.alive and speed < 1e30:
        motion = body.motion
        motion.push(impulse)
        if length(motion.velocity) > _FASTEST_PUSH:
            motion.velocity = scale(unit(motion.velocity), _FASTEST_PUSH)


def resize(scene: Scene, body: Body, size: i64) -> bool:
    """In thousandths. Where the hull does not fit, the size stays as it is and this says so."""
    if size == body.build.size:
        return True
    motion = body.motion
    probe = body.probe.resized(body.hull_at(size))
    # Under flipped gravity it stands on its top, and so grows downward.
    sunk = 0.0 if motion.up > 0.0 else probe.hull.height - body.probe.hull.height
    feet: Vec | None = raised(motion.feet, -sunk)
    if size > body.build.size:
        feet = _room_to_grow(body.probe, probe, motion.feet, sunk)
    if feet is None:
        return False
    body.build.size, body.probe, motion.feet = size, probe, feet
    body.rebuild()
    find_floor(probe, motion, 0.0)
    scene.measure()
    return True


def _room_to_grow(small: Probe, large: Probe, feet: Vec, sunk: float) -> Vec | None:
    """A place close by that the small hull can get to, so that no wall is passed."""
    wider = large.hull.half_width - small.hull.half_width + _CLEARANCE
    taller = large.hull.height - small.hull.height
    start = raised(feet, -sunk)
    # On the level; then up a slope or a stair; then down from a ceiling.
    for rise in (0.0, min(wider, taller), sunk - taller):
        for x in _SIDEWAYS:
            for z in _SIDEWAYS:
                spot = add(start, (x * wider, rise, z * wider))
                if large.fits(spot) and not small.sweep(feet, sub(raised(spot, sunk), feet)):
                    return spot
    return None
