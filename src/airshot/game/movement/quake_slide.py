"""Carrying a body along its velocity as QuakeWorld does.

Unlike in `slide`, a floor turns the velocity as a wall does, which is what throws a fast body up
a ramp. Nothing draws a body down a stair, and nothing lifts one up a stair in mid-air.
"""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, cross, dot, flat, flat_length, raised, rebound, scale, sub
from airshot.game.movement.jump import note_wall
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import QUAKE_UNIT, Physics
from airshot.game.movement.slide import floor_beside_slope, gives_way, note_floor, springs_back
from airshot.world.clearing import ROUNDING
from airshot.world.liquids import WAIST
from airshot.world.probe import Probe

# Metres. A body this near a floor stands on it.
FOOTING: Final = QUAKE_UNIT
_FLOOR: Final = 0.7  # the least upward share of its normal
_LIFT_OFF: Final = 180.0 * QUAKE_UNIT  # a body rising faster stands on nothing
_HEAVY_LANDING: Final = 300.0 * QUAKE_UNIT
_MOST_SURFACES: Final = 4
_INTO: Final = -1e-12  # a dot product below this is more than rounding


def travel(physics: Physics, probe: Probe, motion: Motion, now: i64, seconds: float) -> None:
    """A walker or swimmer that is hindered tries again a stair higher, and takes the longer way."""
    start, velocity, up = motion.feet, motion.velocity, motion.up
    may_step = motion.grounded or motion.depth >= WAIST
    if not _glide(physics, probe, motion, now, seconds) or not may_step:
        return
    low_feet, low_velocity = motion.feet, motion.velocity
    probe.sweep(start, (0.0, physics.step * up, 0.0))
    motion.feet, motion.velocity = probe.end, velocity
    _glide(physics, probe, motion, now, seconds)
    is_steep = probe.sweep(motion.feet, (0.0, -physics.step * up, 0.0)) and not _is_floor(probe, up)
    way = sub(probe.end, start)
    is_further = flat_length(way) > flat_length(sub(low_feet, start)) + ROUNDING
    if is_further and not is_steep and way[1] * up > -ROUNDING:
        motion.feet, motion.velocity = probe.end, raised(flat(motion.velocity), low_velocity[1])
    else:
        motion.feet, motion.velocity = low_feet, low_velocity


def find_footing(probe: Probe, motion: Motion) -> None:
    """Sets `grounded`. The velocity keeps its upward part, which a jump adds to."""
    up = motion.up
    rise = motion.velocity[1] * up
    is_lifted = rise > (0.0 if motion.is_roped() else _LIFT_OFF)
    motion.grounded = not is_lifted and probe.sweep(motion.feet, (0.0, -FOOTING * up, 0.0))
    if motion.grounded and not _is_floor(probe, up):
        motion.grounded = floor_beside_slope(probe, motion, _FLOOR)
    elif motion.grounded:
        if motion.depth < WAIST and abs(probe.end[1] - motion.feet[1]) > ROUNDING:
            motion.feet = probe.end
        if rise < -_HEAVY_LANDING and dot(motion.velocity, probe.normal) < 0.0:
            motion.velocity = rebound(motion.velocity, probe.normal, 0.0)
    note_floor(probe, motion)


def _glide(physics: Physics, probe: Probe, motion: Motion, now: i64, seconds: float) -> bool:
    """Says whether a plain surface hindered it."""
    wanted = motion.velocity
    last = before_last = ZERO  # the surfaces that it is touching
    for attempt in range(_MOST_SURFACES):
        blocked = probe.sweep(motion.feet, scale(motion.velocity, seconds))
        motion.feet = probe.end
        if not blocked:
            return attempt > 0
        if probe.fraction > ROUNDING:
            last = before_last = ZERO
        seconds *= 1.0 - probe.fraction
        normal, special = probe.normal, probe.special()
        if special is not None:
            if gives_way(probe, motion, special):
                motion.smashed, motion.eventful = special.piece, True
                return False
            if springs_back(probe, motion, special, normal):
                return False
        if physics.wall_jump:
            note_wall(motion, normal, now)
        motion.velocity = _turned(wanted, normal, last, before_last)
        if dot(motion.velocity, wanted) <= 0.0:
            motion.velocity = ZERO
            break
        last, before_last = normal, last
    return True


def _turned(velocity: Vec, normal: Vec, last: Vec, before_last: Vec) -> Vec:
    """Along one surface, or the crease of two. Three leave no way on."""
    turned = rebound(velocity, normal, 0.0)
    if dot(turned, last) >= _INTO and dot(turned, before_last) >= _INTO:
        return turned
    # Not made a unit, since in QuakeWorld a crease that is not square costs speed.
    crease = cross(last, normal) if before_last == ZERO else ZERO
    return scale(crease, dot(velocity, crease))


def _is_floor(probe: Probe, up: float) -> bool:
    return probe.normal[1] * up >= _FLOOR
