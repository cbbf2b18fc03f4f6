"""Jumps: off a floor, a ladder, a wall and thin air, and the bounce of a landing."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, along, dot, flat, raised, rebound, scale, unit
from airshot.game.command import JUMP, Command
from airshot.game.movement.forces import gravity
from airshot.game.movement.motion import (
    DOUBLE_JUMP,
    KICKED,
    LANDING_BOUNCE,
    REBOUND,
    WALL_JUMP,
    Motion,
)
from airshot.game.movement.physics import Physics
from airshot.world.clearing import FLOOR_REACH
from airshot.world.liquids import WAIST
from airshot.world.probe import Probe

# The least upward share of a floor's normal: 45 degrees, and a little for rounding in map files.
FLOOR: Final = 0.707
# m/s. Rubber takes a softer knock like any other surface.
SPRINGS_FROM: Final = 3.0

_LADDER_KICK: Final = 4.0
_LADDER_JUMP_SHARE: Final = 0.7
# Long enough to clear a ladder's volume, which would otherwise catch the jumper again at once.
_LADDER_LEAVE_MS: Final = 300
# A face whose normal has less of a vertical share can be jumped off.
_WALL: Final = 0.3
_WALL_GRACE_MS: Final = 150
_LEAST_WALL_KICK: Final = 5.0
_SAME_WALL: Final = 0.9  # the least dot product of two normals
# m/s into the wall last kicked off. The air alone gives less, or any wall would be a ladder.
_KICKS_AGAIN_FROM: Final = 3.0


def jump_speed(physics: Physics, motion: Motion) -> float:
    return physics.jump * motion.floor.jump * motion.liquid.jump


def take_off_speed(physics: Physics, motion: Motion) -> float:
    """With what a rising lift adds."""
    lift = max(motion.carried[1] * motion.up, 0.0)
    return jump_speed(physics, motion) + lift * physics.lift_jump


def leave_floor(motion: Motion, rise: float) -> None:
    motion.velocity = raised(flat(motion.velocity), rise * motion.up)
    motion.grounded = False
    motion.jump_until = 0


def jump(
    physics: Physics, probe: Probe, motion: Motion, command: Command, now: i64, climbing: bool
) -> None:
    held = command.buttons & JUMP != 0
    pressed = held and not motion.jump_held
    motion.jump_held = held
    if pressed:
        motion.jump_until = now + physics.jump_buffer + 1
    tapped = now < motion.jump_until
    if motion.dashing or not (held or tapped) or physics.jump == 0.0:
        return
    if motion.depth >= WAIST or motion.vault_until:
        return
    if climbing:
        if pressed:
            kick_off_ladder(physics, motion, command, now)
    elif motion.grounded:
        leave_floor(motion, take_off_speed(physics, motion))
        motion.jumped_until = now + physics.dash_jump_window + 1
    elif tapped and not motion.dash_footing:
        jump_in_the_air(physics, probe, motion, now)


def kick_off_ladder(physics: Physics, motion: Motion, command: Command, now: i64) -> None:
    motion.velocity = scale(command.ahead, -_LADDER_KICK)
    leave_floor(motion, physics.jump * _LADDER_JUMP_SHARE)
    motion.climbs_from = now + _LADDER_LEAVE_MS


def note_wall(motion: Motion, normal: Vec, now: i64) -> None:
    """Remembers the speed that a wall is about to take, which a wall jump gives back."""
    if not motion.grounded and _can_kick_off(motion, normal):
        wall = unit(flat(normal))
        speed = -dot(motion.velocity, wall)
        is_new = now >= motion.wall_until or dot(wall, motion.wall) < _SAME_WALL
        if is_new or speed > motion.wall_speed:
            motion.wall, motion.wall_speed = wall, speed
            motion.wall_until = now + _WALL_GRACE_MS


def _can_kick_off(motion: Motion, normal: Vec) -> bool:
    is_same = motion.wall_until == KICKED and dot(normal, motion.wall) >= _SAME_WALL
    is_spent = is_same and -dot(motion.velocity, motion.wall) < _KICKS_AGAIN_FROM
    return abs(normal[1]) < _WALL and not is_spent


def land(
    physics: Physics, motion: Motion, command: Command, now: i64, fall: float, normal: Vec
) -> bool:
    """Says whether the body has bounced off the floor that it has just met."""
    rise = 0.0
    if command.buttons & JUMP or now + 1 < motion.jump_until:
        hop = jump_speed(physics, motion)
        if fall > hop > 0.0:
            rise = hop + min(physics.bounce_gain * (fall - hop), physics.bounce_max)
    if motion.floor.bounce > 0.0:
        arrival = raised(flat(motion.velocity), -fall * motion.up)
        sprung = rebound(arrival, normal, motion.floor.bounce)
        least = max(rise, jump_speed(physics, motion) if command.buttons & JUMP else 0.0)
        if -dot(arrival, normal) > SPRINGS_FROM and sprung[1] * motion.up > least:
            motion.velocity = sprung
            leave_floor(motion, sprung[1] * motion.up)
            motion.perform(REBOUND)
            return True
    if rise == 0.0:
        return False
    leave_floor(motion, rise)
    motion.jumped_until = now + physics.dash_jump_window + 1
    if rise > jump_speed(physics, motion) + 1.0:
        motion.perform(LANDING_BOUNCE)
    return True


def jump_in_the_air(physics: Physics, probe: Probe, motion: Motion, now: i64) -> bool:
    """Off a wall, or else off nothing. Says whether it did."""
    if now < motion.wall_until:
        kick = max(motion.wall_speed, _LEAST_WALL_KICK) - dot(motion.velocity, motion.wall)
        motion.velocity = along(motion.velocity, motion.wall, max(kick, 0.0))
        motion.wall_until = KICKED
        motion.perform(WALL_JUMP)
    elif motion.air_jumps < physics.air_jumps and not _has_better_use(physics, probe, motion, now):
        motion.air_jumps += 1
        motion.perform(DOUBLE_JUMP)
    else:
        return False
    leave_floor(motion, max(jump_speed(physics, motion), motion.velocity[1] * motion.up))
    return True


def _has_better_use(physics: Physics, probe: Probe, motion: Motion, now: i64) -> bool:
    """Whether a floor, or a wall to jump off, will be there while the tap still waits."""
    seconds = float(motion.jump_until - now - 1) * 0.001
    drop = 0.5 * gravity(physics, motion) * seconds * seconds
    path = raised(scale(motion.velocity, seconds), -drop * motion.up)
    if probe.sweep(motion.feet, path):
        if probe.normal[1] * motion.up >= FLOOR:
            return path[1] * motion.up < 0.0
        if physics.wall_jump and _can_kick_off(motion, probe.normal):
            return True
    rest = path[1] * (1.0 - probe.fraction) - FLOOR_REACH * motion.up
    return (
        path[1] * motion.up < 0.0
        and probe.sweep(probe.end, (0.0, rest, 0.0))
        and probe.normal[1] * motion.up >= FLOOR
    )
