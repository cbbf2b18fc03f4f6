"""One millisecond of a ball: it falls lightly, glides on floors, and bounces off the rest."""

from typing import Final

from airshot.core.declared import Given, Sheet
from airshot.core.vec import (
    ZERO,
    Vec,
    dot,
    flat_length,
    length,
    raised,
    rebound,
    scale,
    unit,
)
from airshot.game.movement.jump import FLOOR
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics
from airshot.world.level import DEADLY
from airshot.world.liquids import LAVA
from airshot.world.probe import Probe

# Only its shape counts: it falls and glides by a share of the players' physics.
BALL: Final = Physics(Sheet({"width": Given("1"), "height": Given("1"), "chest": Given("0.5")}))

_SECONDS: Final = 0.001
_TOP_SPEED: Final = 60.0
# Shares of a player's.
_GRAVITY: Final = 0.5
_FRICTION: Final = 0.08
_BOUNCE: Final = 0.85
_BOUNCES_FROM: Final = 3.0  # m/s into a face
# A face whose normal has less of an upward share is a wall, and with more it is level.
_UPRIGHT: Final = 0.01
_LEVEL: Final = 0.9999
_MOST_FACES: Final = 4


def roll(physics: Physics, probe: Probe, motion: Motion) -> bool:
    """False once it is in lava or the void."""
    start, velocity = motion.feet, motion.velocity
    speed = flat_length(velocity)
    if motion.grounded and speed > 0.0:
        drop = physics.friction * _FRICTION * max(speed, physics.stop_speed) * _SECONDS
        kept = max(speed - drop, 0.0) / speed
        velocity = (velocity[0] * kept, velocity[1], velocity[2] * kept)
    velocity = raised(velocity, -physics.gravity * _GRAVITY * _SECONDS)
    velocity = scale(velocity, _TOP_SPEED / max(length(velocity), _TOP_SPEED))
    motion.grounded, left = False, _SECONDS
    for _ in range(_MOST_FACES):
        is_stopped = probe.sweep(motion.feet, scale(velocity, left))
        motion.feet = probe.end
        if not is_stopped:
            break
        left *= 1.0 - probe.fraction
        motion.grounded = motion.grounded or probe.normal[1] >= FLOOR
        velocity = _off(velocity, probe.normal)
    else:
        velocity = ZERO  # wedged
    motion.velocity = velocity
    is_burnt = probe.touched(start, motion.feet) & (DEADLY | LAVA)
    return motion.feet[1] >= probe.level.void and not is_burnt


def _off(velocity: Vec, normal: Vec) -> Vec:
    is_hard = -dot(velocity, normal) > _BOUNCES_FROM
    if not _UPRIGHT < abs(normal[1]) < _LEVEL:
        return rebound(velocity, normal, _BOUNCE if is_hard else 0.0)
    if is_hard and velocity[1] * normal[1] < 0.0 and abs(velocity[1]) > _BOUNCES_FROM:
        return rebound(velocity, normal, _BOUNCE)
    return scale(unit(rebound(velocity, normal, 0.0)), length(velocity))
