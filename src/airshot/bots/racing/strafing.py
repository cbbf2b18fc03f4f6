"""Which way to press the keys in the air or on a ramp, to hold a heading and gain speed."""

from math import sqrt
from typing import Final

from airshot.core.vec import ZERO, Vec, along, dot, flat, flat_length, scale, sub, unit
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics

# m/s. Sideways errors that are left alone: in the air, and down a ramp, where gravity mends them.
_STRAIGHT_ENOUGH: Final = 0.03
_LEFT_TO_GRAVITY: Final = 1.5


def strafe(physics: Physics, motion: Motion, heading: Vec, gain: float, seconds: float) -> Vec:
    """The keys for the next `seconds`. `gain` is the wanted rise in speed, in m/s2.

    The air pushes only until the speed along the keys reaches a cap. So their angle decides how
    far the velocity turns, and it never turns too far. Every such push adds speed, and with no
    turn to make, pushes to one side and then the other do.
    """
    velocity = flat(motion.velocity)
    speed, cap = flat_length(velocity), physics.air_cap * physics.strafe_cap
    if speed <= cap or cap == 0.0:
        return heading
    right = right_of(scale(velocity, 1.0 / speed))
    across = dot(heading, right)
    aside = right if across >= 0.0 else scale(right, -1.0)
    push = abs(across) * speed if dot(heading, velocity) > 0.0 else speed
    if dot(aside, motion.ramp) > 0.0 and push < _LEFT_TO_GRAVITY:
        return ZERO
    if not motion.surfing:
        strongest = physics.air_accel * physics.strafe_accel * seconds * cap
        push = max(push, min(speed * gain * seconds / cap, strongest))
    if push < _STRAIGHT_ENOUGH:
        return ZERO
    onward = max(cap - push, 0.0) / speed
    return along(scale(velocity, onward / speed), aside, sqrt(1.0 - onward * onward))


def right_of(way: Vec) -> Vec:
    return (-way[2], 0.0, way[0])


def brake(motion: Motion, heading: Vec, speed: float) -> Vec:
    return unit(sub(scale(heading, speed), flat(motion.velocity)))
