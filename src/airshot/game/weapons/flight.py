"""A projectile, and its way through the level. Bodies are no concern of this module.

It flies in legs: straight stretches that stay within a few millimetres of its curve, each cleared
by one ray. Between the ends of two legs it costs nothing.
"""

from math import ceil, sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import Exchange
from airshot.core.vec import (
    ZERO,
    Vec,
    add,
    along,
    dot,
    flat,
    highest,
    length,
    lowest,
    raised,
    rebound,
    scale,
    sub,
    unit,
)
from airshot.game.weapons.arsenal import Fire
from airshot.world.level import SET_SPEED, SLOW_MOTION, TELEPORT, THROWS
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import Ray

FLYING: Final = 0
DROPPING: Final = 1  # off a teammate or the dead, whom it now passes
SLIDING: Final = 2  # on ice
STUCK: Final = 3
CARRIED: Final = 4  # by `host`; `origin` is then its offset from their feet

# Metres. A blast right on a surface would be shielded by it from everyone.
CLEAR_OF_SURFACE: Final = 0.05

_SAG: Final = 0.004  # metres between a leg and the curve
_LONGEST_LEG_MS: Final = 128
_SLIDING_LEG_MS: Final = 16
_RESTING_LEG_MS: Final = 50  # between two looks at a support that can break or move
_RIDING_LEG_MS: Final = 16
_LEG_AMONG_MOVERS_MS: Final = 8
_DEEPEST_IN_A_MOVER: Final = 0.25  # metres, that one can come in such a leg
_SLOW_RATE: Final = 0.5
_ICE_BRAKING: Final = 1.5
_HOLDS_BELOW: Final = 0.5  # m/s
_REBOUNDS_FROM: Final = 1.0  # m/s into rubber
_FLOOR: Final = 0.7  # a normal's upward part
_SETTLES_BELOW: Final = 1.875  # m/s upward, after a bounce on a floor
_LEAST_BOUNCE: Final = 0.5  # m/s, or one that rolls down a steep face would bounce all the time
_NEAR: Final[Vec] = (1e-3, 1e-3, 1e-3)


@final
class Projectile:
    def __init__(self, fire: Fire, serial: i64, origin: Vec, velocity: Vec, launched: i64) -> None:
        self.fire = fire
        self.serial = serial  # with its owner, its identity
        self.launched = launched
        self.source = origin  # its owner's feet at launch, which only the server knows
        self.state: i64 = FLYING
        self.fused = False  # it goes off in its owner's next step
        self.normal = ZERO  # of what it slides or rests on
        self.host: i64 = -1  # a body; or, while it is stuck, a mover
        # The present leg, which was planned to last `span` and ends at `until`.
        self.origin = origin
        self.velocity = velocity  # at its start
        self.since = launched
        self.until = launched
        self.span: i64 = 0
        self.slowed = False
        self.pace = ZERO  # metres a millisecond
        self.turns: i64 = 0  # counts the changes of course that its velocity does not foretell
        self.looks_at: i64 = 0  # no body can be near before then

    def position(self, time: i64) -> Vec:
        return along(self.origin, self.pace, float(time - self.since))

    def velocity_at(self, time: i64) -> Vec:
        return along(self.velocity, self.acceleration(), self.seconds(time - self.since))

    def is_armed(self, time: i64) -> bool:
        return time - self.launched >= self.fire.arms_ms

    def restart(self, state: i64, origin: Vec, velocity: Vec, time: i64) -> None:
        self.state, self.origin, self.velocity = state, origin, velocity
        self.since = self.until = time
        self.pace, self.span, self.looks_at = ZERO, 0, 0
        self.host = -1
        self.turns += 1

    def plan(self, span: i64, slowed: bool) -> None:
        self.span, self.slowed = span, slowed
        mean = along(self.velocity, self.acceleration(), 0.5 * self.seconds(span))
        self.pace = scale(mean, self.seconds(1)) if span else ZERO

    def seconds(self, ms: i64) -> float:
        return float(ms) * (0.001 * _SLOW_RATE if self.slowed else 0.001)

    def acceleration(self) -> Vec:
        fall = (0.0, -self.fire.drop, 0.0)
        if self.state == SLIDING:
            return along(rebound(fall, self.normal, 0.0), unit(self.velocity), -_ICE_BRAKING)
        thrust = self.fire.thrust
        return along(fall, unit(self.velocity), thrust) if thrust > 0.0 else fall

    def exchange(self, wire: Exchange) -> None:
        self.serial = wire.whole(self.serial)
        self.launched = wire.whole(self.launched)
        self.state = wire.count(self.state, CARRIED)
        self.fused = wire.flag(self.fused)
        self.origin = wire.vector(self.origin)
        self.since = self.launched + wire.whole(self.since - self.launched)
        self.until = self.since + wire.whole(self.until - self.since)
        if self.state == CARRIED:
            self.host = wire.whole(self.host)
        elif self.state >= SLIDING:
            self.normal = wire.vector(self.normal)
        if self.state == STUCK:
            self.host = wire.whole(self.host)
            self.pace = wire.vector(self.pace) if self.host >= 0 else ZERO
        if self.state <= SLIDING:
            self.velocity = wire.vector(self.velocity)
            self.plan(wire.count(self.span, _LONGEST_LEG_MS), wire.flag(self.slowed))


def inherited(fire: Fire, aim: Vec, own: Vec) -> Vec:
    """What a projectile takes of its shooter's velocity: the rise, and the part along the aim."""
    if fire.inherits == 0.0:
        return ZERO
    ahead = unit(flat(aim))
    return scale(raised(scale(ahead, dot(own, ahead)), own[1]), fire.inherits)


def next_leg(ray: Ray, projectile: Projectile) -> bool:
    """Begins the leg after `until`. False if a wall ends the flight, and `ray` then holds it."""
    time = projectile.until
    if projectile.state >= STUCK:
        _rest(ray, projectile, time)
        return True
    projectile.origin, projectile.velocity = projectile.position(time), projectile.velocity_at(time)
    projectile.since = time
    if projectile.state == SLIDING and not _slides_on(ray, projectile, time):
        return True
    if ray.level.throws and projectile.fire.bounce > 0.0:
        _feel_pushes(ray, projectile, time)
    _plan(ray, projectile)
    span = projectile.span
    if not ray.cast(projectile.origin, scale(projectile.pace, float(span)), STOPS_SHOTS):
        projectile.until = time + span
        return True
    clear_ms: i64 = ceil(ray.fraction * float(span)) - 1
    projectile.until = time + max(clear_ms, 1)
    return clear_ms > 0 or _meet_wall(ray, projectile, time + 1)


def _plan(ray: Ray, projectile: Projectile) -> None:
    span: i64 = _SLIDING_LEG_MS
    if projectile.state != SLIDING:
        bend = max(abs(projectile.fire.drop) + projectile.fire.thrust, 1e-6)
        span = i64(min(1000.0 * sqrt(8.0 * _SAG / bend), float(_LONGEST_LEG_MS)))
    projectile.plan(span, False)
    level, start = ray.level, projectile.origin
    if ray.movers.exist:
        since = projectile.since
        end = projectile.position(since + span)
        if ray.movers.are_moving_in(lowest(start, end), highest(start, end), since, since + span):
            span = min(span, _LEG_AMONG_MOVERS_MS)
            projectile.plan(span, False)
    if level.slows:
        end = projectile.position(projectile.since + span)
        if level.volume_in(lowest(start, end), highest(start, end), SLOW_MOTION) is not None:
            projectile.plan(1, level.volume_in(start, start, SLOW_MOTION) is not None)


def _feel_pushes(ray: Ray, projectile: Projectile, time: i64) -> None:
    """A grenade is thrown as a player is, from the end of the leg that took it there."""
    end = projectile.origin
    start = along(end, projectile.pace, -float(projectile.span))
    push = ray.level.volume_in(lowest(start, end), highest(start, end), THROWS)
    if push is not None:
        projectile.restart(FLYING, end, push.exit_velocity, time)


def _meet_wall(ray: Ray, projectile: Projectile, time: i64) -> bool:
    fire, velocity, normal = projectile.fire, projectile.velocity, ray.normal
    material = ray.met()
    if material.volume == TELEPORT:
        gate = ray.level.volume_in(sub(ray.end, _NEAR), add(ray.end, _NEAR), TELEPORT)
        if gate is not None and gate.exit_speed != SET_SPEED:
            outward = gate.exit_velocity
            mouth = along(gate.exit_feet, outward, CLEAR_OF_SURFACE)
            projectile.restart(FLYING, mouth, scale(outward, length(velocity)), time)
            return True
    effect = material.effect
    clear = along(ray.end, unit(projectile.pace), -1e-3)
    mover, carried = ray.mover, ZERO
    if mover is not None and (fire.sticks or fire.bounce > 0.0):
        carried = scale(mover.travel(time - 1, time), 1000.0)
        if carried != ZERO and ray.fraction == 0.0 and _finds_surface(ray, unit(carried)):
            normal = ray.normal
            clear = along(ray.end, normal, 1e-3)
        clear = along(clear, normal, max(dot(carried, normal), 0.0) * 0.001)
    if fire.rebounds and effect.bounce > 0.0 and -dot(velocity, normal) >= _REBOUNDS_FROM:
        projectile.restart(FLYING, clear, rebound(velocity, normal, effect.bounce), time)
        return True
    if not fire.sticks and fire.bounce == 0.0:
        return False
    if not fire.sticks:
        into = -dot(sub(velocity, carried), normal)
        back = along(velocity, normal, into + max(into * fire.bounce, _LEAST_BOUNCE))
        if normal[1] <= _FLOOR or back[1] - carried[1] >= _SETTLES_BELOW:
            projectile.restart(FLYING, clear, back, time)
            return True
    # In a narrow corner, the way straight out of one wall leads into the other.
    ray.cast(clear, scale(normal, CLEAR_OF_SURFACE), STOPS_SHOTS)
    spot = along(clear, normal, CLEAR_OF_SURFACE * ray.fraction * 0.98)
    glide = rebound(velocity, normal, 0.0)
    projectile.normal = normal
    if fire.sticks and effect.slick and length(glide) >= _HOLDS_BELOW:
        projectile.restart(SLIDING if normal[1] > 0.0 else FLYING, spot, glide, time)
    else:
        projectile.restart(STUCK, spot, ZERO, time)
    return True


def _finds_surface(ray: Ray, way: Vec) -> bool:
    """Of a mover that has come that way, and has overtaken the start of the last cast."""
    depth = scale(way, _DEEPEST_IN_A_MOVER)
    met = ray.cast(add(ray.end, depth), sub(ZERO, depth), STOPS_SHOTS)
    return met and ray.mover is not None and ray.fraction > 0.0


def _slides_on(ray: Ray, projectile: Projectile, time: i64) -> bool:
    origin, velocity = projectile.origin, projectile.velocity
    if not _is_supported(ray, projectile):
        projectile.restart(FLYING, origin, velocity, time)
    elif not ray.met().effect.slick or length(velocity) < _HOLDS_BELOW:
        projectile.restart(STUCK, origin, ZERO, time)
    return projectile.state == SLIDING


def _rest(ray: Ray, projectile: Projectile, time: i64) -> None:
    projectile.until = time + _RESTING_LEG_MS
    if projectile.state == STUCK:
        if not ray.level.pieces and not ray.movers.exist:
            projectile.until = time + projectile.fire.life_ms
        elif not _ride(ray, projectile, time):
            projectile.restart(FLYING, projectile.origin, ZERO, time + 1)


def _ride(ray: Ray, projectile: Projectile, time: i64) -> bool:
    """Takes a stuck one along with what it rests on. False if that has gone, or a wall is met."""
    movers = ray.movers.all
    if 0 <= projectile.host < len(movers):
        spot = add(projectile.origin, movers[projectile.host].travel(projectile.since, time))
        if not ray.clear_of_level(projectile.origin, spot, STOPS_SHOTS):
            return False
        projectile.origin, projectile.since = spot, time
    if not _is_supported(ray, projectile):
        return False
    mover = ray.mover
    if mover is None:
        projectile.host, projectile.pace = -1, ZERO
    else:
        projectile.host, projectile.since = mover.number, time
        projectile.until = time + _RIDING_LEG_MS
        projectile.pace = scale(mover.travel(time, projectile.until), 1.0 / _RIDING_LEG_MS)
    return True


def _is_supported(ray: Ray, projectile: Projectile) -> bool:
    reach = scale(projectile.normal, -2.0 * CLEAR_OF_SURFACE)
    return ray.cast(projectile.origin, reach, STOPS_SHOTS)
