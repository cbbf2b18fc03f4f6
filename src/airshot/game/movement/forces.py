"""What the keys, gravity and liquids do to a body's velocity: on a floor, aloft, on a ladder."""

from math import sqrt
from typing import Final

from airshot.core.vec import (
    Vec,
    add,
    along,
    clamp,
    dot,
    flat,
    flat_length,
    lerp,
    raised,
    scale,
    sub,
    unit,
)
from airshot.game.command import FULL, JUMP, Command
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics
from airshot.world.level import LOW_GRAVITY
from airshot.world.material import ICE

# m/s. A side key's boost and its extra turning grow between these two speeds.
_BOOST_FROM: Final = 12.65
_BOOST_FULL: Final = 15.8
# m/s. Above this, a side key's gain is multiplied by `strafe_carry` for each further m/s.
_CARRY_FROM: Final = 19.0
_SURF_CARRY: Final = 3.0
_SURF_GRIP: Final = 2.0
_SURFING_GRAVITY: Final = 0.5
_FIELD_GRAVITY: Final = 0.5
# m/s. Anything slower has no heading worth turning.
_STEERABLE: Final = 0.5
# The sine of 0.45 rad. Looking further down than this, forward climbs down.
_LOOKING_DOWN: Final = -0.435
# A second: how quickly a current takes hold of a body that is off the floor.
_CURRENT_GRIP: Final = 2.0
# m/s. A liquid that throws a fall back lets a slower one sink.
_THROWN_BACK_FROM: Final = 3.0


def gravity(physics: Physics, motion: Motion) -> float:
    pull = physics.gravity
    if motion.is_roped():
        pull *= physics.hook_gravity
    if motion.surfing:
        pull *= _SURFING_GRAVITY
    if motion.within:
        pull *= motion.liquid.gravity * (_FIELD_GRAVITY if motion.within & LOW_GRAVITY else 1.0)
    return pull


def soak(motion: Motion, seconds: float) -> None:
    """A liquid's drag, current and bounce."""
    liquid = motion.liquid
    velocity = scale(motion.velocity, 1.0 / (1.0 + liquid.drag * seconds))
    flow = flat_length(liquid.current)
    if flow > 0.0 and not motion.grounded:
        way = scale(liquid.current, 1.0 / flow)
        velocity = add(velocity, gain_toward(velocity, way, flow, _CURRENT_GRIP * seconds))
    if liquid.bounce > 0.0 and velocity[1] * motion.up < -_THROWN_BACK_FROM:
        velocity = (velocity[0], -velocity[1] * liquid.bounce, velocity[2])
    motion.velocity = velocity


def run(physics: Physics, motion: Motion, command: Command, seconds: float) -> Vec:
    if motion.sliding:
        fast = flat_length(motion.velocity) > physics.speed
        motion.sliding = fast and not command.buttons & JUMP
    if motion.floor.is_plain and motion.liquid.is_plain and not motion.sliding:
        return _run(physics, motion.velocity, command, 1.0, seconds, seconds)
    floor, liquid = motion.floor, motion.liquid
    underfoot = ICE if motion.sliding else floor
    braking = seconds * underfoot.friction * liquid.friction
    pushing = seconds * underfoot.grip * liquid.grip
    # A current moves the floor, as far as running is concerned.
    relative = sub(motion.velocity, liquid.current)
    relative = _run(physics, relative, command, floor.speed * liquid.speed, braking, pushing)
    return add(relative, liquid.current)


def fly(physics: Physics, motion: Motion, command: Command, seconds: float) -> Vec:
    velocity = raised(motion.velocity, -gravity(physics, motion) * motion.up * seconds)
    if command.wish_share == 0.0:
        return velocity
    wanted = command.wish_share * physics.speed
    grip = physics.air_accel * seconds * (1.0 if motion.ramp[1] == 0.0 else _SURF_GRIP)
    if command.side != 0:
        return _strafe(physics, velocity, command.wish, wanted, grip)
    velocity = add(
        velocity, gain_toward(velocity, command.wish, min(wanted, physics.air_cap), grip)
    )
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


def _run(
    physics: Physics, velocity: Vec, command: Command, pace: float, braking: float, pushing: float
) -> Vec:
    """`braking` and `pushing` are the step's seconds, scaled by what is underfoot."""
    square, drop = dot(flat(velocity), flat(velocity)), physics.friction * braking
    if 0.0 < square < physics.stop_speed * physics.stop_speed:
        drop *= physics.stop_speed / sqrt(square)
    velocity = scale(flat(velocity), max(1.0 - drop, 0.0))
    target = command.wish_share * physics.speed * pace
    return flat(
        add(velocity, gain_toward(velocity, command.wish, target, physics.ground_accel * pushing))
    )


def _strafe(physics: Physics, velocity: Vec, wish: Vec, wanted: float, grip: float) -> Vec:
    speed = flat_length(velocity)
    fast = clamp((speed - _BOOST_FROM) / (_BOOST_FULL - _BOOST_FROM), 0.0, 1.0)
    grip *= physics.strafe_accel * (1.0 + physics.strafe_boost * fast)
    target = min(wanted, physics.air_cap * physics.strafe_cap)
    push = gain_toward(velocity, wish, target, grip)
    against = dot(push, velocity)
    if against < 0.0 and speed > 1e-6:
        push = along(push, flat(velocity), (physics.overstrafe - 1.0) * against / (speed * speed))
    pushed = add(velocity, push)
    if fast == 0.0:
        return pushed
    # At speed, the same gain counts for more, and a second push turns without adding any.
    gain = dot(flat(pushed), flat(pushed)) - speed * speed
    if gain > 0.0:
        carry = physics.strafe_carry * (_SURF_CARRY if physics.surf else 1.0)
        gain *= 1.0 + carry * max(speed - _CARRY_FROM, 0.0)
    turned = add(pushed, gain_toward(pushed, wish, target, grip * physics.strafe_turn * fast))
    level = scale(unit(flat(turned)), sqrt(max(speed * speed + gain, 0.0)))
    return raised(level, velocity[1])


def gain_toward(velocity: Vec, direction: Vec, target: float, share: float) -> Vec:
    """Up to `share` of the target speed, and never past it along `direction`."""
    return scale(direction, max(min(share * target, target - dot(velocity, direction)), 0.0))
