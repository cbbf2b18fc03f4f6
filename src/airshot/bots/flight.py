"""The keys that carry a body along a link off the floor. The survey and the bots press the same."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from airshot.bots.steering import air_keys
from airshot.core.vec import Vec, flat, flat_length, scale, sub, unit
from airshot.game.command import JUMP
from airshot.game.movement.forces import gravity
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics
from airshot.world.liquids import WAIST

_SOONEST: Final = 0.08  # seconds
_EARLY: Final = 0.85  # of the time left, since speed is easier to lose than to gain
_SHORT_BY: Final = 0.3  # metres
_NEAR_THE_TOP: Final = 10.0  # m/s


def keys_to_land(physics: Physics, motion: Motion, end: Vec) -> Vec:
    """Gains or loses speed, so as to come down on `end`."""
    toward = flat(sub(end, motion.feet))
    pull, rise = max(gravity(physics, motion), 0.1), motion.velocity[1]
    spare = rise * rise + 2.0 * pull * (motion.feet[1] - end[1])
    if spare < 0.0:  # this arc is too low, so it keeps what speed it has for the next
        share = max(flat_length(motion.velocity) / physics.speed, 1.0)
        return air_keys(physics, motion, scale(unit(toward), min(share, flat_length(toward))))
    seconds = max((rise + sqrt(spare)) / pull * _EARLY, _SOONEST)
    return air_keys(physics, motion, scale(toward, 1.0 / (seconds * physics.speed)))


def is_worth_steering(motion: Motion) -> bool:
    """After a push. Any sooner, and a body would meet the underside of what it is sent to."""
    return motion.velocity[1] < _NEAR_THE_TOP


def second_jump(physics: Physics, motion: Motion, end: Vec) -> i64:
    """The button, at the last moment, where the physics has a jump left."""
    is_sinking = motion.velocity[1] < 0.0 and motion.feet[1] < end[1] - 0.05
    is_short = is_sinking and flat_length(sub(end, motion.feet)) > _SHORT_BY
    return JUMP if is_short and motion.air_jumps < physics.air_jumps and not motion.jump_held else 0


def stroke(motion: Motion) -> i64:
    """The button that keeps a swimmer rising, and is let go of on the bank."""
    return JUMP if motion.depth >= WAIST else 0
