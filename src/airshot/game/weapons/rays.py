"""Weapons that arrive at once: bullets, pellets and beams."""

from typing import final

from mypy_extensions import i64

from airshot.core.vec import Vec, along, cross, flat, scale, unit
from airshot.game.body import Body
from airshot.game.scene import Scene
from airshot.game.weapons.arsenal import Weapon
from airshot.game.weapons.hitbox import is_target, strike
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import MISS, reciprocal


@final
class Struck:
    def __init__(self, body: Body, share: float, head: bool) -> None:
        self.body = body
        self.share = share
        self.head = head


def pellet_direction(weapon: Weapon, view: Vec, pellet: i64, shot: i64) -> Vec:
    if weapon.spread == 0.0:
        return view
    lean_right, lean_up = weapon.scatter(pellet, shot)
    level = unit(flat(view))
    right = (1.0, 0.0, 0.0) if abs(view[1]) > 0.999999 else (-level[2], 0.0, level[0])
    return unit(along(along(view, right, lean_right), cross(right, view), lean_up))


def first_struck(
    scene: Scene, shooter: Body, start: Vec, path: Vec, seen: i64, beyond: float = -1.0
) -> Struck | None:
    """The first body on a path, walls aside, that is further along it than the share `beyond`."""
    first: Struck | None = None
    nearest = MISS
    for body in scene.bodies:
        if is_target(body, shooter, seen):
            hull, feet = body.probe.hull, body.feet_at(seen, scene.now)
            # Seen from above, most bodies are nowhere near the line.
            aside = (feet[0] - start[0]) * path[2] - (feet[2] - start[2]) * path[0]
            if abs(aside) > hull.half_width * (abs(path[0]) + abs(path[2])):
                continue
            share, head = strike(hull, feet, start, reciprocal(path))
            if beyond < share < nearest:
                nearest, first = share, Struck(body, share, head)
    return first


def shoot_ray(
    scene: Scene, shooter: Body, weapon: Weapon, eye: Vec, direction: Vec, seen: i64
) -> None:
    # Bodies come first: they are far cheaper to test than walls, and most rays meet none.
    path = scale(direction, weapon.range)
    struck = first_struck(scene, shooter, eye, path, seen)
    while struck is not None and scene.ray.clear(eye, along(eye, path, struck.share), STOPS_SHOTS):
        headshot = struck.head and weapon.head_damage > 0.0
        damage = weapon.head_damage if headshot else weapon.damage
        push = scale(direction, weapon.knockback * scene.physics.knockback)
        scene.hit(shooter, struck.body, weapon.number).add(damage, push, headshot)
        if not weapon.pierces:
            return
        struck = first_struck(scene, shooter, eye, path, seen, struck.share)
