"""Carrying a body along its velocity: walls, slopes, stairs and the floor under it."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import (
    ZERO,
    Vec,
    along,
    cross,
    dot,
    flat,
    length,
    raised,
    rebound,
    scale,
    sub,
    unit,
)
from airshot.game.movement.dash import DIVE, bounce_off
from airshot.game.movement.jump import FLOOR, SPRINGS_FROM, note_wall
from airshot.game.movement.motion import REBOUND, Motion
from airshot.game.movement.physics import Physics
from airshot.world.clearing import FLOOR_REACH, ROUNDING, SKIN
from airshot.world.convex import Convex
from airshot.world.material import GLASS, PLAIN
from airshot.world.probe import Probe

# A wall whose normal has less of an upward share can be a stair's riser.
_UPRIGHT: Final = 0.01
# m/s. A body rising faster has left the floor. The grapple lifts by less than this in a step.
_RISING: Final = 0.01
_MOST_SURFACES: Final = 5
# Metres from a ramp at which surf physics still grips it.
_RAMP_REACH: Final = 0.03
# Metres. Rounding in a map file leaves the pieces of one ramp up to this far out of line.
_LIP: Final = 0.05
# m/s. A softer knock in the air costs too little to look for a lip.
_KNOCK: Final = 1.0


def slide(physics: Physics, probe: Probe, motion: Motion, now: i64, seconds: float) -> None:
    path = scale(motion.velocity, seconds)
    earlier, was_surfing = ZERO, motion.surfing
    motion.surfing = False
    for _ in range(_MOST_SURFACES):
        blocked = probe.sweep(motion.feet, path)
        motion.feet = probe.end
        if not blocked:
            return
        path = scale(path, 1.0 - probe.fraction)
        normal, special = probe.normal, probe.special()
        if special is not None and gives_way(probe, motion, special):
            motion.smashed, motion.eventful = special.piece, True
            return  # it is gone by the next step, and has cost no speed
        rise = normal[1] * motion.up
        upright = abs(rise) < _UPRIGHT
        if motion.grounded:
            may_be_lip = rise < FLOOR and not upright
        else:
            may_be_lip = (rise < FLOOR or was_surfing) and -dot(motion.velocity, normal) > _KNOCK
        if may_be_lip and _ride_over_lip(probe, motion, normal):
            continue
        if motion.dashing and not upright and rise < 1.0:
            _turn_dash_along(motion, normal)
        if rise >= FLOOR:
            # A floor lifts the path and costs no level speed.
            path = _lifted(path, normal)
            if motion.velocity[1] * motion.up < 0.0:
                motion.velocity = flat(motion.velocity)
            continue
        if upright and _step_up(probe, motion, path, normal, physics.step):
            return
        if motion.dashing:
            if upright and bounce_off(physics, motion, normal, now):
                return
        elif special is not None and springs_back(probe, motion, special, normal):
            return
        elif motion.grounded and rise > -1.0:
            # Running at a steep face never lifts a body.
            normal, path = unit(flat(normal)), flat(path)
        elif rise >= _UPRIGHT:
            motion.surfing, motion.ramp = True, normal if physics.surf else ZERO
        if physics.wall_jump:
            note_wall(motion, normal, now)
        path = _clipped(path, normal, earlier)
        motion.velocity = _clipped(motion.velocity, normal, earlier)
        earlier = normal
    motion.velocity = ZERO  # wedged


def follow_ramp(probe: Probe, motion: Motion) -> None:
    if not motion.surfing and not probe.sweep(motion.feet, scale(motion.ramp, -_RAMP_REACH)):
        motion.ramp = ZERO


def skims_floor(probe: Probe, motion: Motion) -> bool:
    """Whether a body that rises too fast to stand is only following a slope."""
    return (
        probe.sweep(motion.feet, (0.0, -FLOOR_REACH * motion.up, 0.0))
        and probe.normal[1] * motion.up >= FLOOR
        and dot(motion.velocity, probe.normal) < _RISING
    )


def find_floor(probe: Probe, motion: Motion, stair: float) -> None:
    """Sets `grounded`. A body that was standing follows the floor down by up to `stair`."""
    motion.grounded = _meets_floor(probe, motion, stair if motion.grounded else 0.0)
    if motion.grounded:
        motion.velocity = flat(motion.velocity)
    note_floor(probe, motion)


def note_floor(probe: Probe, motion: Motion) -> None:
    """What is underfoot, just after the sweep that set `grounded`."""
    special = probe.special() if motion.grounded else None
    if special is not None:
        motion.floor = probe.level.materials[special.tag].effect
        motion.stood_on, motion.eventful = special.piece, True
    elif not motion.floor.is_plain:
        motion.floor = PLAIN


def _meets_floor(probe: Probe, motion: Motion, stair: float) -> bool:
    up = motion.up
    if motion.velocity[1] * up > (0.0 if motion.is_roped() else _RISING):
        return False
    if not probe.sweep(motion.feet, (0.0, -FLOOR_REACH * up, 0.0)) and not (
        stair > 0.0 and probe.sweep(motion.feet, (0.0, -stair * up, 0.0))
    ):
        return False
    if probe.normal[1] * up >= FLOOR:
        if abs(probe.end[1] - motion.feet[1]) > ROUNDING:
            motion.feet = probe.end
        return True
    return floor_beside_slope(probe, motion, FLOOR)


def floor_beside_slope(probe: Probe, motion: Motion, least: float) -> bool:
    """At the foot of a steep face, that face hides the floor from a sweep straight down."""
    up = motion.up
    probe.sweep(motion.feet, scale(unit(flat(probe.normal)), 4.0 * SKIN))
    return probe.sweep(probe.end, (0.0, -3.0 * SKIN * up, 0.0)) and probe.normal[1] * up >= least


def gives_way(probe: Probe, motion: Motion, shape: Convex) -> bool:
    if shape.piece < 0:
        return False
    frailty = probe.level.pieces[shape.piece].frailty
    if motion.dashing and frailty.dashes:
        # Only a dive goes through a floor.
        return probe.normal[1] * motion.up < FLOOR or motion.dash_dive >= DIVE
    pulled_to_it = motion.hooked and motion.anchor_piece == shape.piece
    return frailty.contact or (pulled_to_it and frailty.kind == GLASS)


def springs_back(probe: Probe, motion: Motion, shape: Convex, normal: Vec) -> bool:
    bounce = probe.level.materials[shape.tag].effect.bounce
    if bounce == 0.0 or -dot(motion.velocity, normal) <= SPRINGS_FROM:
        return False
    motion.velocity = rebound(motion.velocity, normal, bounce)
    motion.perform(REBOUND)
    return True


def _lifted(vector: Vec, floor: Vec) -> Vec:
    return (vector[0], -dot(flat(vector), floor) / floor[1], vector[2])


def _clipped(vector: Vec, normal: Vec, earlier: Vec) -> Vec:
    """What is left along one surface, or along the crease of two. It is never longer."""
    vector = along(vector, normal, -min(dot(vector, normal), 0.0))
    if dot(vector, earlier) >= -1e-12:
        return vector
    crease = unit(cross(normal, earlier))
    return scale(crease, dot(vector, crease))


def _step_up(probe: Probe, motion: Motion, path: Vec, riser: Vec, stair: float) -> bool:
    # However short the path, it has to cross the gap that sweeps leave, or it finds no tread.
    across = along(flat(path), flat(riser), -max(2.0 * SKIN + dot(flat(path), riser), 0.0))
    start, up = motion.feet, motion.up
    probe.sweep(start, (0.0, stair * up, 0.0))
    if probe.sweep(probe.end, across) and probe.fraction == 0.0:
        return False
    top = probe.end
    if not probe.sweep(top, (0.0, start[1] - top[1], 0.0)) or probe.normal[1] * up < FLOOR:
        return False
    if (probe.end[1] - start[1]) * up <= 0.0:
        return False
    motion.feet = probe.end
    return True


def _ride_over_lip(probe: Probe, motion: Motion, edge: Vec) -> bool:
    """Lifts a body level with the surface that goes on just behind the `edge` in its way."""
    start, velocity, up = motion.feet, motion.velocity, motion.up
    probe.sweep(start, (0.0, _LIP * up, 0.0))
    room = (probe.end[1] - start[1]) * up
    if not probe.sweep(probe.end, scale(unit(velocity), _LIP)) and not probe.sweep(
        probe.end, (0.0, -2.0 * _LIP * up, 0.0)
    ):
        return False
    beyond = probe.normal
    rise = beyond[1] * up
    if rise < FLOOR:
        is_gentler = dot(velocity, beyond) > 0.5 * dot(velocity, edge)
        if motion.grounded or rise < _UPRIGHT or not is_gentler:
            return False
    lift = dot(sub(probe.end, start), beyond) / rise
    if not ROUNDING < lift <= room:
        return False
    motion.feet = raised(start, lift * up)
    return True


def _turn_dash_along(motion: Motion, normal: Vec) -> None:
    """A floor leaves the heading alone. So a dive is never sent back down what it has met."""
    way = motion.dash_direction
    if normal[1] * motion.up >= FLOOR:
        turned = _lifted(way, normal)
    else:
        turned = _clipped(
            flat(way) if motion.grounded and way[1] * motion.up < 0.0 else way, normal, ZERO
        )
    if length(turned) > 1e-3:
        motion.dash_direction = unit(turned)
        motion.velocity = scale(motion.dash_direction, length(motion.velocity))
