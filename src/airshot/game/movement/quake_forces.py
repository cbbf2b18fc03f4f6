"""Jumping, running and air strafing as in QuakeWorld."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, along, dot, flat, length, raised, rebound, scale, sub
from airshot.game.command import JUMP, Command
from airshot.game.movement.forces import gain_toward, gravity
from airshot.game.movement.jump import jump_in_the_air, kick_off_ladder, leave_floor, take_off_speed
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import QUAKE_UNIT, Physics
from airshot.game.movement.quake_slide import FOOTING
from airshot.game.movement.swim import STILL
from airshot.world.liquids import WAIST
from airshot.world.material import ICE, PLAIN
from airshot.world.probe import Probe

# Friction doubles where the hull, this far ahead, would be free between these two depths.
_EDGE_AHEAD: Final = 16.0 * QUAKE_UNIT
_EDGE_TOP: Final = 24.0 * QUAKE_UNIT
_EDGE_BOTTOM: Final = 58.0 * QUAKE_UNIT
_EDGE_FRICTION: Final = 2.0


def hop(
    physics: Physics, probe: Probe, motion: Motion, command: Command, now: i64, climbing: bool
) -> None:
    """One jump for each press, which may come before the landing if the key is then held."""
    held = command.buttons & JUMP != 0
    pressed = held and not motion.jump_held
    motion.jump_held, motion.jump_spent = held, held and motion.jump_spent
    if motion.dashing or physics.jump == 0.0 or motion.depth >= WAIST or motion.vault_until:
        return
    if climbing:
        if pressed:
            kick_off_ladder(physics, motion, command, now)
    elif motion.grounded:
        motion.jump_until = 0
        if held and not motion.jump_spent:
            _jump_off_floor(physics, probe, motion, now)
    elif physics.air_jumps > 0 or physics.wall_jump:
        if pressed:
            motion.jump_until = now + physics.jump_buffer + 1
        if now < motion.jump_until and jump_in_the_air(physics, probe, motion, now):
            motion.jump_spent = held


def stride(physics: Physics, probe: Probe, motion: Motion, command: Command, seconds: float) -> Vec:
    """The velocity after a step on a floor."""
    velocity, floor, liquid = motion.velocity, motion.floor, motion.liquid
    braking, grip = physics.friction * seconds, physics.ground_accel * seconds
    wanted = command.wish_share * physics.speed
    is_plain = floor is PLAIN and liquid is PLAIN and not motion.sliding
    if not is_plain:
        motion.sliding = motion.sliding and length(velocity) > physics.speed
        underfoot = ICE if motion.sliding else floor
        braking *= underfoot.friction * liquid.friction
        grip *= underfoot.grip * liquid.grip
        wanted *= floor.speed * liquid.speed
        velocity = sub(velocity, liquid.current)
    speed = length(velocity)
    if speed < STILL:
        velocity = (0.0, 0.0, 0.0)
    else:
        if _is_at_edge(probe, motion, scale(flat(velocity), _EDGE_AHEAD / speed)):
            braking *= _EDGE_FRICTION
        left = max(speed - max(speed, physics.stop_speed) * braking, 0.0)
        velocity = scale(flat(velocity), left / speed)
    velocity = add(velocity, gain_toward(velocity, command.wish, wanted, grip))
    return velocity if is_plain else flat(add(velocity, liquid.current))


def soar(physics: Physics, motion: Motion, command: Command, seconds: float) -> Vec:
    """The air gives little speed in any one direction, but gives it at the rate of a full run."""
    velocity, wanted = motion.velocity, command.wish_share * physics.speed
    lacking = min(wanted, physics.air_cap) - dot(velocity, command.wish)
    if lacking > 0.0:
        velocity = along(velocity, command.wish, min(physics.air_accel * seconds * wanted, lacking))
    return raised(velocity, -gravity(physics, motion) * motion.up * seconds)


def _jump_off_floor(physics: Physics, probe: Probe, motion: Motion, now: i64) -> None:
    up = motion.up
    # A fall that ended just short of a slope has yet to be turned along it.
    is_falling = motion.velocity[1] * up < 0.0
    if is_falling and probe.sweep(motion.feet, (0.0, -FOOTING * up, 0.0)):  # noqa: SIM102
        if dot(motion.velocity, probe.normal) < 0.0:
            motion.velocity = rebound(motion.velocity, probe.normal, 0.0)
    leave_floor(motion, take_off_speed(physics, motion) + max(motion.velocity[1] * up, 0.0))
    motion.jump_spent, motion.sliding = True, False
    if physics.dash_charges > 0:
        motion.jumped_until = now + physics.dash_jump_window + 1


def _is_at_edge(probe: Probe, motion: Motion, ahead: Vec) -> bool:
    spot = add(motion.feet, ahead)
    # The sweep starts higher than it need, so that it meets a mover underfoot.
    return probe.fits(raised(spot, -_EDGE_TOP * motion.up)) and not probe.sweep(
        spot, (0.0, -_EDGE_BOTTOM * motion.up, 0.0)
    )
