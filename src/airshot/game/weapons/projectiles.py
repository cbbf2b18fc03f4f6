"""Launching projectiles, and what comes of their meeting a body or a wall.

They fly on their owner's commands, against others as the owner saw them. So a rocket jump is
predicted exactly, and a rocket that meets a target on screen meets it on the server.
"""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, along, cross, distance, length, scale, sub, unit
from airshot.game.body import Body
from airshot.game.breaking import strike_piece
from airshot.game.events import BLAST
from airshot.game.machines.contact import strike_machine
from airshot.game.scene import MEND, REFRESH, Scene, shoved_from
from airshot.game.weapons.arms import MOST_PROJECTILES
from airshot.game.weapons.arsenal import Fire
from airshot.game.weapons.blast import explode, is_shootable, position_of
from airshot.game.weapons.flight import (
    CARRIED,
    CLEAR_OF_SURFACE,
    DROPPING,
    FLYING,
    STUCK,
    Projectile,
    inherited,
    next_leg,
)
from airshot.game.weapons.hitbox import is_target
from airshot.game.weapons.kicks import kick_of_missile
from airshot.game.weapons.rays import Struck, first_struck, right_of, shoot_projectiles
from airshot.world.material import STOPS_SHOTS

# Metres a millisecond. No body is faster, so a far one need not be looked at for a while.
_FASTEST_BODY: Final = 0.14
_LONGEST_UNWATCHED_MS: Final = 48  # bodies also spawn and teleport
_TROD_EVERY_MS: Final = 13  # between two looks for someone on a resting grenade
_UNDERFOOT: Final[Vec] = (0.0, 0.001, 0.0)
_HAIR_OFF: Final = 0.002  # metres; a blast with a `falloff` loses damage on every one
_SHOOTABLE_REACH: Final = 0.5  # metres


def launch(
    scene: Scene, owner: Body, fire: Fire, eye: Vec, direction: Vec, speed: float, seen: i64
) -> None:
    arms = owner.arms
    flying = arms.projectiles
    if len(flying) >= fire.most:
        alike = [projectile for projectile in flying if projectile.fire is fire]
        if len(alike) >= fire.most:
            flying.remove(alike[0])
        elif len(flying) == MOST_PROJECTILES:
            flying.pop(0)
    start = along(eye, direction, fire.muzzle_ahead)
    if fire.muzzle_ahead > 0.0 and not scene.ray.clear(eye, start, STOPS_SHOTS):
        start = eye
    velocity = add(scale(direction, speed), inherited(fire, direction, owner.motion.velocity))
    if fire.loft > 0.0:
        velocity = along(velocity, cross(right_of(direction), direction), fire.loft)
    arms.launches += 1
    arms.due = 0
    projectile = Projectile(fire, arms.launches, start, velocity, owner.clock)
    projectile.source = owner.motion.feet
    if not fire.head_start_ms or _gets_away(scene, owner, projectile, seen):
        flying.append(projectile)


def _gets_away(scene: Scene, owner: Body, projectile: Projectile, seen: i64) -> bool:
    """Flies its head start in no time. False if that was the end of it."""
    now = projectile.launched
    end = now + projectile.fire.head_start_ms
    while now < end:
        if _fly(scene, owner, projectile, now, seen):
            return False
        now = max(now + 1, min(projectile.until, projectile.looks_at))
    velocity = ZERO if projectile.state >= STUCK else projectile.velocity_at(end)
    host = projectile.host
    projectile.restart(projectile.state, projectile.position(end), velocity, projectile.launched)
    projectile.host = host
    return True


def fly_projectiles(scene: Scene, owner: Body, now: i64, seen: i64) -> None:
    """One millisecond."""
    arms = owner.arms
    flying = arms.projectiles
    arms.due = now + 1000
    place: i64 = 0
    while place < len(flying):
        projectile = flying[place]
        expires = projectile.launched + projectile.fire.life_ms
        is_due = projectile.fused or now >= min(projectile.until, projectile.looks_at)
        if now >= expires and projectile.fire.fuse:
            explode(scene, owner, projectile, position_of(scene, projectile, now, seen), seen, None)
        if now >= expires or (is_due and _fly(scene, owner, projectile, now, seen)):
            flying.pop(place)
        else:
            arms.due = min(min(arms.due, expires), min(projectile.until, projectile.looks_at))
            place += 1


def _fly(scene: Scene, owner: Body, projectile: Projectile, now: i64, seen: i64) -> bool:
    """Says whether that was the end of it."""
    fire, ray = projectile.fire, scene.ray
    if projectile.state == CARRIED and not _hold_on(scene, projectile, now, seen):
        return True
    if projectile.fused:
        host = scene.body(projectile.host) if projectile.state == CARRIED else None
        explode(scene, owner, projectile, position_of(scene, projectile, now, seen), seen, host)
        return True
    turns, flies_on = projectile.turns, True
    if now >= projectile.until:
        flies_on = next_leg(ray, projectile)
    if projectile.state >= STUCK:
        projectile.looks_at = projectile.until
        return not fire.sticks and _is_trodden_on(scene, owner, projectile, now, seen)
    start = projectile.position(now)
    path = projectile.pace if flies_on else sub(ray.end, start)
    if now >= projectile.looks_at and projectile.turns == turns:
        struck = _look(scene, owner, projectile, start, path, now, seen)
        if struck is not None:
            return _meet_body(
                scene, owner, projectile, struck, along(start, path, struck.share), seen
            )
    if not flies_on and not (fire.whole_hull and ray.met().look.pattern == "sky"):
        if fire.blast_radius == 0.0 and ray.piece >= 0 and fire.wrecks:
            strike_piece(scene, owner, fire, ray.piece, unit(projectile.pace))
        if fire.blast_radius == 0.0:
            strike_machine(scene, owner, ray.mover, fire.damage)
        _burst(scene, owner, projectile, add(start, path), seen, None)
    return not flies_on


def _is_trodden_on(scene: Scene, owner: Body, projectile: Projectile, now: i64, seen: i64) -> bool:
    projectile.looks_at = now + _TROD_EVERY_MS
    spot = projectile.origin
    struck = first_struck(scene, owner, spot, _UNDERFOOT, seen, None, 0.0, True)
    return struck is not None and _meet_body(scene, owner, projectile, struck, spot, seen)


def _nearest_shootable(scene: Scene, owner: Body, point: Vec, seen: i64) -> float:
    gap = 1e9
    for body in scene.bodies:
        for other in body.arms.projectiles:
            if is_shootable(scene, other):
                spot = position_of(scene, other, owner.clock if body is owner else seen, seen)
                gap = min(gap, distance(spot, point) - _SHOOTABLE_REACH)
    return gap


def _look(
    scene: Scene, owner: Body, projectile: Projectile, start: Vec, path: Vec, now: i64, seen: i64
) -> Struck | None:
    """The body that it meets on this path, if any. Notes how soon it could meet another."""
    gap, widest, tallest = 1e9, scene.widest, scene.tallest
    for body in scene.bodies:
        if is_target(body, owner, seen):
            feet = body.feet_at(seen, scene.now)
            across = max(abs(feet[0] - start[0]), abs(feet[2] - start[2]))
            above = start[1] - feet[1]
            gap = min(gap, max(across - widest, max(above - tallest, -above)))
    fire, stride = projectile.fire, length(projectile.pace)
    if fire.whole_hull and not fire.shootable and scene.settings.shootable:
        gap = min(gap, _nearest_shootable(scene, owner, start, seen))
        if gap <= stride:
            shoot_projectiles(scene, owner, start, path, seen)
    wait = gap / (1.1 * stride + _FASTEST_BODY)
    if wait >= 1.0:
        projectile.looks_at = now + i64(min(wait, float(_LONGEST_UNWATCHED_MS)))
        return None
    struck = first_struck(scene, owner, start, path, seen, None, 0.0, fire.whole_hull)
    if struck is None or (
        projectile.state == DROPPING and not scene.are_enemies(owner, struck.body)
    ):
        return None
    return struck


def _meet_body(
    scene: Scene, owner: Body, projectile: Projectile, struck: Struck, point: Vec, seen: i64
) -> bool:
    fire, body = projectile.fire, struck.body
    is_enemy = scene.are_enemies(owner, body)
    if body.is_ball and (fire.sticks or fire.blast_radius == 0.0):
        kick = kick_of_missile(scale(projectile.pace, 1000.0))
        scene.hit(owner, body, fire.weapon).add(0.0, kick, False)
    if fire.sticks:
        if is_enemy:
            offset = sub(point, body.feet_at(seen, scene.now))
            projectile.restart(CARRIED, offset, ZERO, owner.clock + 1)
            projectile.host = body.number
        else:
            projectile.restart(DROPPING, point, ZERO, owner.clock + 1)
        return False
    if not is_enemy and fire.heals > 0.0:
        scene.hit(owner, body, fire.weapon, MEND).damage += fire.heals
    if not is_enemy and fire.refreshes:
        scene.hit(owner, body, fire.weapon, REFRESH)
    is_sharp = fire.blast_radius == 0.0 and (fire.damage > 0.0 or fire.knockback != 0.0)
    if is_sharp and not body.is_ball:
        away = shoved_from(point, body, body.feet_at(seen, scene.now))
        hit = scene.wound(owner, body, fire, unit(projectile.pace), struck.head, 1.0, away)
        hit.origin = projectile.source
        if is_enemy:
            owner.tally.hits[fire.weapon] += 1
    _burst(scene, owner, projectile, point, seen, body)
    return True


def _burst(
    scene: Scene, owner: Body, projectile: Projectile, point: Vec, seen: i64, direct: Body | None
) -> None:
    fire = projectile.fire
    centre = along(point, unit(projectile.pace), -(_HAIR_OFF if fire.falloff else CLEAR_OF_SURFACE))
    if fire.blast_radius > 0.0:
        explode(scene, owner, projectile, centre, seen, direct)
    else:
        event = scene.emit(BLAST, owner.number)
        event.weapon, event.alt, event.position = fire.weapon, fire.is_alt, centre


def _hold_on(scene: Scene, projectile: Projectile, now: i64, seen: i64) -> bool:
    """False if its host has left or begun a new life, so that it has nowhere to fall from."""
    host = scene.body(projectile.host)
    if host is None or host.born > projectile.since:
        return False
    if not host.alive:
        projectile.restart(FLYING, position_of(scene, projectile, now, seen), ZERO, now)
    return True
