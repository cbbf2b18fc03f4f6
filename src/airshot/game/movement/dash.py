"""The dash and its charges."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from airshot.core.vec import clamp, flat_length, scale
from airshot.game.command import DASH, JUMP, Command
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics

# m/s. What every dash adds at the least, up to its fastest way out.
_LEAST_GAIN: Final = 1.0


def charges(physics: Physics, motion: Motion) -> i64:
    return physics.dash_charges - len(motion.spent_dashes)


def can_dash(physics: Physics, motion: Motion, now: i64) -> bool:
    return not motion.dashing and now >= motion.dash_ready and charges(physics, motion) > 0


def run_dash(physics: Physics, motion: Motion, command: Command, now: i64) -> None:
    if command.buttons & DASH and can_dash(physics, motion, now):
        _start(physics, motion, command, now)
    if motion.dashing:
        motion.dashing = now < motion.dash_ends
        speed = motion.dash_speed if motion.dashing else motion.dash_exit
        motion.velocity = scale(motion.dash_direction, speed)


def refill(physics: Physics, motion: Motion, command: Command, now: i64) -> None:
    """Standing returns every rested charge. A hop only makes sure of one."""
    spent = motion.spent_dashes
    while spent and spent[0] <= now:
        if command.buttons & JUMP and charges(physics, motion) > 0:
            return
        spent.pop(0)


def _start(physics: Physics, motion: Motion, command: Command, now: i64) -> None:
    aim = command.view[1]
    rise = aim * (physics.dash_vertical if aim > 0.0 else physics.dash_dive)
    heading = command.wish if command.wish_share > 0.0 else command.ahead
    level = sqrt(max(1.0 - rise * rise, 0.0))
    motion.dash_direction = (heading[0] * level, rise, heading[2] * level)

    speed = flat_length(motion.velocity)
    gain = _LEAST_GAIN
    if not motion.grounded:
        gain = max(gain, physics.dash_keep * (physics.dash_exit_max - speed))
    motion.dash_exit = clamp(speed + gain, physics.dash_exit_min, physics.dash_exit_max)
    motion.dash_speed = max(physics.dash_speed, motion.dash_exit)
    motion.dashing = True
    motion.dash_ends = now + physics.dash_time
    motion.dash_ready = motion.dash_ends + physics.dash_cooldown
    motion.spent_dashes.append(motion.dash_ends + physics.dash_recharge)
