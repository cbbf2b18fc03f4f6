"""Weapons that arrive at once: bullets, pellets, beams and blades."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, along, cross, flat, raised, rebound, scale, sub, unit
from airshot.game.body import MOST_BODIES, Body
from airshot.game.breaking import shoot_pieces
from airshot.game.machines.contact import shoot_machines
from airshot.game.scene import Scene, shoved_from
from airshot.game.weapons.arsenal import Fire
from airshot.game.weapons.blast import is_shootable, position_of, set_off
from airshot.game.weapons.hitbox import can_touch, is_target, strike, strike_hull
from airshot.game.weapons.kicks import kick_of_ray
from airshot.world.material import STOPS_BULLETS, STOPS_SHOTS
from airshot.world.ray import MISS, Ray, enters_box, reciprocal

_WALLBANG: Final = 0.5
_OFF_THE_WALL: Final = 0.002  # metres
_SHOOTABLE_HALF: Final[Vec] = (0.25, 0.25, 0.25)


@final
class Struck:
    def __init__(self, body: Body, share: float, head: bool, seen: i64) -> None:
        self.body = body
        self.share = share
        self.head = head
        # Bodies against one wall are met at the very same point. Each takes its turn to be first.
        self._rank: Final[i64] = body.number ^ (seen & (MOST_BODIES - 1))

    def is_before(self, other: "Struck") -> bool:
        return self.share < other.share or (self.share == other.share and self._rank < other._rank)


def pellet_direction(fire: Fire, view: Vec, pellet: i64, pellets: i64, shot: i64) -> Vec:
    if fire.spread == 0.0 and fire.spread_up == 0.0:
        return view
    lean_right, lean_up = fire.scatter(pellet, pellets, shot)
    right = right_of(view)
    return unit(along(along(view, right, lean_right), cross(right, view), lean_up))


def right_of(view: Vec) -> Vec:
    level = unit(flat(view))
    return (1.0, 0.0, 0.0) if abs(view[1]) > 0.999999 else (-level[2], 0.0, level[0])


def first_struck(
    scene: Scene,
    shooter: Body,
    start: Vec,
    path: Vec,
    seen: i64,
    after: Struck | None = None,
    wider: float = 0.0,
    whole_hull: bool = False,
) -> Struck | None:
    """The first body on a path, walls aside, or the next `after` one that it has met."""
    first: Struck | None = None
    now = scene.now
    lane = (scene.widest + wider) * (abs(path[0]) + abs(path[2]))
    for body in scene.bodies:
        feet = body.feet_at(seen, now)
        # Seen from above, most bodies are nowhere near the line.
        aside = (feet[0] - start[0]) * path[2] - (feet[2] - start[2]) * path[0]
        if abs(aside) <= lane and is_target(body, shooter, seen):
            hull, inverse = body.probe.hull, reciprocal(path)
            if whole_hull:
                share, head = strike_hull(hull, feet, start, inverse, wider), False
            else:
                share, head = strike(hull, feet, start, inverse, wider)
            if share != MISS:
                one = Struck(body, share, head, seen)
                if (after is None or after.is_before(one)) and (
                    first is None or one.is_before(first)
                ):
                    first = one
    return first


def trace(ray: Ray, fire: Fire, eye: Vec, direction: Vec) -> list[Vec]:
    """A ray's start, the walls that it glances off, and its end. Bodies do not count."""
    points, left = [eye], fire.range
    mask = STOPS_SHOTS if fire.ricochets else STOPS_BULLETS
    for _ in range(fire.ricochets + 1):
        if not ray.cast(points[-1], scale(direction, left), mask):
            points.append(ray.end)
            break
        points.append(along(ray.end, direction, -_OFF_THE_WALL))
        direction, left = rebound(direction, ray.normal, 1.0), left * (1.0 - ray.fraction)
    return points


def shoot_ray(
    scene: Scene, shooter: Body, fire: Fire, eye: Vec, direction: Vec, seen: i64, again: bool
) -> bool:
    """Says whether it met a body. `again` is a swing that goes on, and now cuts only bodies."""
    if not fire.ricochets:
        return _shoot_along(scene, shooter, fire, eye, scale(direction, fire.range), seen, again)
    points = trace(scene.ray, fire, eye, direction)
    for place in range(1, len(points)):
        path = sub(points[place], points[place - 1])
        path = along(path, unit(path), 2.0 * _OFF_THE_WALL)
        if _shoot_along(scene, shooter, fire, points[place - 1], path, seen, again):
            return True
    return False


def _shoot_along(
    scene: Scene, shooter: Body, fire: Fire, start: Vec, path: Vec, seen: i64, again: bool
) -> bool:
    # Bodies come first: they are far cheaper to test than walls, and most rays meet none.
    ray, met, met_enemy, reach = scene.ray, False, False, 1.0
    struck = first_struck(scene, shooter, start, path, seen, None, fire.width, fire.whole_hull)
    while struck is not None:
        point, share = along(start, path, struck.share), 1.0
        if not ray.clear(start, point, STOPS_SHOTS):
            if not ray.clear(start, point, STOPS_BULLETS):
                break
            share = _WALLBANG
        if struck.body.is_ball:
            kick = scale(kick_of_ray(fire, unit(path), struck.body), share)
            scene.hit(shooter, struck.body, fire.weapon).add(0.0, kick, False)
        else:
            middle = raised(shooter.motion.feet, shooter.probe.hull.height * 0.5)
            away = shoved_from(middle, struck.body, struck.body.feet_at(seen, scene.now))
            scene.wound(shooter, struck.body, fire, unit(path), struck.head, share, away)
        met, met_enemy = True, met_enemy or scene.are_enemies(shooter, struck.body)
        if not fire.pierces:
            reach = struck.share
            break
        struck = first_struck(
            scene, shooter, start, path, seen, struck, fire.width, fire.whole_hull
        )
    if met_enemy:
        shooter.tally.hits[fire.weapon] += 1
    if not again and fire.damage > 0.0:
        if scene.wreckage.is_possible and fire.wrecks:
            shoot_pieces(scene, shooter, fire, start, scale(path, reach))
        if scene.machines.shootable:
            shoot_machines(scene, shooter, start, scale(path, reach), fire)
        if scene.settings.shootable:
            shoot_projectiles(scene, shooter, start, scale(path, reach), seen)
    return met


def shoot_projectiles(scene: Scene, shooter: Body, start: Vec, path: Vec, seen: i64) -> None:
    inverse = reciprocal(path)
    for owner in scene.bodies:
        time = shooter.clock if owner is shooter else seen
        for projectile in owner.arms.projectiles:
            is_there = projectile.launched <= time and can_touch(shooter, owner)
            if is_there and is_shootable(scene, projectile):
                middle = position_of(scene, projectile, time, seen)
                low, high = sub(middle, _SHOOTABLE_HALF), add(middle, _SHOOTABLE_HALF)
                share = enters_box(start, inverse, low, high)
                if share != MISS and scene.ray.clear(start, middle, STOPS_BULLETS):
                    set_off(scene, shooter, owner, projectile)
