"""Carrying a body along its velocity: walls, slopes, stairs and the floor under it."""

from typing import Final

from airshot.core.vec import ZERO, Vec, along, cross, dot, flat, length, scale, unit
from airshot.game.movement.motion import Motion
from airshot.world.probe import SKIN, Probe

# The least upward share of a floor's normal: 45 degrees, and a little for rounding in map files.
FLOOR: Final = 0.707
# A wall whose normal has less of an upward share can be a stair's riser.
_UPRIGHT: Final = 0.01
# Metres. A falling body this near a floor stands on it.
_FLOOR_REACH: Final = 0.05
# m/s. A body rising faster has left the floor. The grapple lifts by less than this in a step.
_RISING: Final = 0.01
_MOST_SURFACES: Final = 5


def slide(probe: Probe, motion: Motion, seconds: float, stair: float) -> None:
    path = scale(motion.velocity, seconds)
    earlier = ZERO
    for _ in range(_MOST_SURFACES):
        blocked = probe.sweep(motion.feet, path)
        motion.feet = probe.end
        if not blocked:
            return
        path = scale(path, 1.0 - probe.fraction)
        normal = probe.normal
        upright = abs(normal[1]) < _UPRIGHT
        if motion.dashing and not upright and normal[1] < 1.0:
            _turn_dash_along(motion, normal)
        if normal[1] >= FLOOR:
            # A floor lifts the path and costs no level speed.
            path = (path[0], -dot(flat(path), normal) / normal[1], path[2])
            if motion.velocity[1] < 0.0:
                motion.velocity = flat(motion.velocity)
            continue
        if upright and _step_up(probe, motion, path, normal, stair):
            return
        if motion.grounded and not motion.dashing and normal[1] > -1.0:
            # Running at a steep face never lifts a body.
            normal, path = unit(flat(normal)), flat(path)
        path = _clipped(path, normal, earlier)
        motion.velocity = _clipped(motion.velocity, normal, earlier)
        earlier = normal
    motion.velocity = ZERO  # wedged


def find_floor(probe: Probe, motion: Motion, stair: float) -> None:
    """Sets `grounded`. A body that was standing follows the floor down by up to `stair`."""
    was_grounded = motion.grounded
    motion.grounded = False
    if motion.velocity[1] > (0.0 if motion.hooked else _RISING):
        return
    if not probe.sweep(motion.feet, (0.0, -_FLOOR_REACH, 0.0)) and not (
        was_grounded and probe.sweep(motion.feet, (0.0, -stair, 0.0))
    ):
        return
    if probe.normal[1] >= FLOOR:
        motion.feet = probe.end
    elif not _floor_beside(probe, motion.feet, probe.normal):
        return
    motion.grounded = True
    motion.velocity = flat(motion.velocity)


def _floor_beside(probe: Probe, feet: Vec, steep: Vec) -> bool:
    """At the foot of a steep face, that face hides the floor from a sweep straight down."""
    probe.sweep(feet, scale(unit(flat(steep)), 4.0 * SKIN))
    return probe.sweep(probe.end, (0.0, -3.0 * SKIN, 0.0)) and probe.normal[1] >= FLOOR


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
    start = motion.feet
    probe.sweep(start, (0.0, stair, 0.0))
    if probe.sweep(probe.end, across) and probe.fraction == 0.0:
        return False
    top = probe.end
    if not probe.sweep(top, (0.0, start[1] - top[1], 0.0)) or probe.normal[1] < FLOOR:
        return False
    if probe.end[1] <= start[1]:
        return False
    motion.feet = probe.end
    return True


def _turn_dash_along(motion: Motion, normal: Vec) -> None:
    turned = _clipped(motion.dash_direction, normal, ZERO)
    if length(turned) > 1e-3:
        motion.dash_direction = unit(turned)
        motion.velocity = scale(motion.dash_direction, length(motion.velocity))
