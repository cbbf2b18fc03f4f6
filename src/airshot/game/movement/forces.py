"""What the keys do to a body's velocity on a floor, in the air and on a ladder."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, along, clamp, dot, flat, flat_length, lerp, scale, unit
from airshot.game.command import FULL, JUMP, Command
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics

# m/s. A side key's boost grows between these two speeds.
_BOOST_FROM: Final = 12.65
_BOOST_FULL: Final = 15.8
# m/s. Anything slower has no heading worth turning.
_STEERABLE: Final = 0.5
# The sine of 0.45 rad. Looking further down than this, forward climbs down.
_LOOKING_DOWN: Final = -0.435
_LADDER_KICK: Final = 4.0
_LADDER_JUMP_SHARE: Final = 0.7
# Long enough to clear a ladder's volume, which would otherwise catch the jumper again at once.
_LADDER_LEAVE_MS: Final = 300


def jump(physics: Physics, motion: Motion, command: Command, now: i64, climbing: bool) -> None:
    held = command.buttons & JUMP != 0
    pressed = held and not motion.jump_held
    motion.jump_held = held
    if pressed:
        motion.jump_until = now + physics.jump_buffer + 1
    if climbing:
        if not pressed:
            return
        kick = scale(command.ahead, -_LADDER_KICK)
        motion.velocity = (kick[0], physics.jump * _LADDER_JUMP_SHARE, kick[2])
        motion.climbs_from = now + _LADDER_LEAVE_MS
    elif motion.grounded and not motion.dashing and (held or now < motion.jump_until):
        motion.velocity = (motion.velocity[0], physics.jump, motion.velocity[2])
    else:
        return
    motion.grounded = False
    motion.jump_until = 0


def run(physics: Physics, velocity: Vec, command: Command, seconds: float) -> Vec:
    speed = flat_length(velocity)
    if speed > 0.0:
        drop = max(speed, physics.stop_speed) * physics.friction * seconds
        velocity = scale(flat(velocity), max(speed - drop, 0.0) / speed)
    target = command.wish_share * physics.speed
    push = _push(velocity, command.wish, target, physics.ground_accel * seconds)
    return flat(add(velocity, push))


def fly(physics: Physics, velocity: Vec, command: Command, seconds: float) -> Vec:
    if command.wish_share == 0.0:
        return velocity
    wanted = command.wish_share * physics.speed
    if command.side != 0:
        return _strafe(physics, velocity, command.wish, wanted, seconds)
    target = min(wanted, physics.air_cap)
    velocity = add(velocity, _push(velocity, command.wish, target, physics.air_accel * seconds))
    speed = flat_length(velocity)
    if speed <= _STEERABLE:
        return velocity
    rate = physics.air_control * min(physics.speed / speed, 1.0)
    heading = unit(lerp(scale(flat(velocity), 1.0 / speed), command.wish, rate * seconds))
    return (heading[0] * speed, velocity[1], heading[2] * speed)


def climb(physics: Physics, command: Command) -> Vec:
    rise = physics.ladder_speed * float(command.forward) / FULL
    level = scale(command.wish, physics.ladder_side * command.wish_share)
    return (level[0], -rise if command.view[1] < _LOOKING_DOWN else rise, level[2])


def _strafe(physics: Physics, velocity: Vec, wish: Vec, wanted: float, seconds: float) -> Vec:
    speed = flat_length(velocity)
    boost = clamp((speed - _BOOST_FROM) / (_BOOST_FULL - _BOOST_FROM), 0.0, 1.0)
    grip = physics.air_accel * physics.strafe_accel * (1.0 + physics.strafe_boost * boost)
    push = _push(velocity, wish, min(wanted, physics.air_cap * physics.strafe_cap), grip * seconds)
    against = dot(push, velocity)
    if against < 0.0 and speed > 1e-6:
        push = along(push, flat(velocity), (physics.overstrafe - 1.0) * against / (speed * speed))
    return add(velocity, push)


def _push(velocity: Vec, direction: Vec, target: float, share: float) -> Vec:
    """Up to `share` of the target speed, and never past it along `direction`."""
    return scale(direction, max(min(share * target, target - dot(velocity, direction)), 0.0))
