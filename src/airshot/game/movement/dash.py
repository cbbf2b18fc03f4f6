"""The dash, its charges, and what a jump or a wall makes of it."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from airshot.core.angles import DEGREE, cos
from airshot.core.vec import Vec, clamp, dot, flat, flat_length, lerp, raised, rebound, scale, unit
from airshot.game.command import DASH, JUMP, Command
from airshot.game.movement.jump import jump_speed, leave_floor
from airshot.game.movement.motion import DASH_JUMP, SUPER_DASH, WALL_BOUNCE, Motion
from airshot.game.movement.physics import Physics

# A dash with this share aimed at the floor, 14.5 degrees by default, is a dive.
DIVE: Final = 0.225

# m/s. What every dash adds at the least, up to its fastest way out.
_LEAST_GAIN: Final = 1.0
_STEEPEST_SUPER_DASH: Final = 0.9
_ICE_SHARE: Final = 0.25
_BOUNCE_SPEED: Final = 16.0
_MOST_BOUNCES: Final = 2


def charges(physics: Physics, motion: Motion) -> i64:
    return max(physics.dash_charges - len(motion.spent_dashes), 0)


def can_dash(physics: Physics, motion: Motion, now: i64) -> bool:
    return not motion.dashing and now >= motion.dash_ready and charges(physics, motion) > 0


def run_dash(physics: Physics, motion: Motion, command: Command, now: i64) -> None:
    held = command.buttons & DASH != 0
    if held and not motion.dash_held:
        motion.dash_until = now + physics.dash_buffer + 1
    motion.dash_held = held
    if (held or now < motion.dash_until) and can_dash(physics, motion, now):
        _start(physics, motion, command, now)
    if motion.dashing:
        motion.dashing = now < motion.dash_ends
        speed = motion.dash_speed if motion.dashing else motion.dash_exit
        motion.velocity = scale(motion.dash_direction, speed)
        if motion.grounded:
            note_footing(physics, motion, now)
    if motion.dash_footing:
        _use_footing(physics, motion, command, now)


def note_footing(physics: Physics, motion: Motion, now: i64) -> None:
    motion.dash_footing = now + physics.dash_jump_window + 1 if motion.dashing else 0


def refill(physics: Physics, motion: Motion, now: i64, hopping: bool) -> None:
    """Standing returns every rested charge. A hop only makes sure of one."""
    spent = motion.spent_dashes
    while spent and spent[0] <= now and not (hopping and charges(physics, motion) > 0):
        spent.pop(0)


def bounce_off(physics: Physics, motion: Motion, wall: Vec, now: i64) -> bool:
    """Turns a dash back from an upright wall, if it came nearly head-on."""
    head_on = -dot(unit(flat(motion.dash_direction)), wall)
    if motion.dash_bounces == _MOST_BOUNCES or head_on < cos(physics.dash_bounce_angle * DEGREE):
        return False
    motion.dash_bounces += 1
    motion.dash_direction = rebound(motion.dash_direction, unit(flat(wall)), 1.0)
    motion.dash_from = motion.dash_speed = motion.dash_exit = _BOUNCE_SPEED
    motion.velocity = scale(motion.dash_direction, _BOUNCE_SPEED)
    refill(physics, motion, now, True)
    motion.perform(WALL_BOUNCE)
    return True


def _start(physics: Physics, motion: Motion, command: Command, now: i64) -> None:
    aim = command.view[1]
    rise = aim * (physics.dash_vertical if aim * motion.up > 0.0 else physics.dash_dive)
    heading = command.wish if command.wish_share > 0.0 else command.ahead
    level = sqrt(max(1.0 - rise * rise, 0.0))
    motion.dash_direction = (heading[0] * level, rise, heading[2] * level)
    motion.dash_dive, motion.dash_from = -rise * motion.up, flat_length(motion.velocity)
    # A dive has to reach the floor again, unless the jump came in this very step.
    earliest = now + physics.dash_jump_window if motion.dash_dive >= DIVE else now
    after_jump = motion.jumped_until > earliest
    motion.dash_exit = _exit_speed(physics, motion.dash_from, motion.grounded or after_jump)
    motion.dash_speed = max(physics.dash_speed, motion.dash_exit)
    motion.dash_until = motion.dash_bounces = motion.dash_footing = 0
    motion.holder = -1
    motion.spent_dashes.append(0)
    if motion.floor.slick:
        wanted = scale(motion.dash_direction, motion.dash_exit)
        level_velocity = flat(lerp(motion.velocity, wanted, _ICE_SHARE))
        motion.velocity = raised(level_velocity, motion.velocity[1])
        _end_at(physics, motion, now)
        return
    motion.dashing = True
    _end_at(physics, motion, now + physics.dash_time)
    if after_jump:
        _leap(physics, motion, now)


def _exit_speed(physics: Physics, speed: float, from_floor: bool) -> float:
    gain = _LEAST_GAIN
    if not from_floor:
        gain = max(gain, physics.dash_keep * (physics.dash_exit_max - speed))
    return clamp(speed + gain, physics.dash_exit_min, physics.dash_exit_max)


def _end_at(physics: Physics, motion: Motion, time: i64) -> None:
    motion.dash_ends = time
    motion.dash_ready = time + physics.dash_cooldown
    if motion.spent_dashes:
        motion.spent_dashes[-1] = time + physics.dash_recharge


def _use_footing(physics: Physics, motion: Motion, command: Command, now: i64) -> None:
    wants_jump = command.buttons & JUMP != 0 or now < motion.jump_until
    if now >= motion.dash_footing:
        motion.dash_footing = 0
    elif motion.dash_dive >= DIVE:
        motion.dash_footing = 0
        if wants_jump:
            _leap(physics, motion, now)
        else:
            motion.sliding = True
    elif wants_jump:
        _leap(physics, motion, now)


def _leap(physics: Physics, motion: Motion, now: i64) -> None:
    """A super dash out of a dive, and a dash jump out of any other dash."""
    if motion.dashing:
        _end_at(physics, motion, now)
    heading, dives = unit(flat(motion.dash_direction)), motion.dash_dive >= DIVE
    if dives:
        least = _exit_speed(physics, motion.dash_from, True)
        speed = min(max(least, motion.dash_from + physics.super_dash_boost), physics.super_dash_max)
        share = min(motion.dash_dive * physics.super_dash_jump, _STEEPEST_SUPER_DASH)
        motion.velocity = scale(heading, speed * sqrt(1.0 - share * share))
        leave_floor(motion, speed * share)
    else:
        motion.velocity = scale(heading, motion.dash_speed)
        leave_floor(motion, jump_speed(physics, motion))
        if motion.spent_dashes:
            motion.spent_dashes.pop()
    refill(physics, motion, now, dives)
    motion.dashing = motion.sliding = False
    motion.dash_footing = motion.jumped_until = 0
    motion.perform(SUPER_DASH if dives else DASH_JUMP)
