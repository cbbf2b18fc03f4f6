"""One step of movement."""

from mypy_extensions import i64

from airshot.core.vec import Vec, raised
from airshot.game.command import Command
from airshot.game.movement.dash import refill, run_dash
from airshot.game.movement.forces import climb, fly, jump, run
from airshot.game.movement.grapple import run_grapple
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics
from airshot.game.movement.slide import find_floor, slide
from airshot.world.level import DEADLY, LADDER, TELEPORT
from airshot.world.probe import Probe
from airshot.world.ray import Ray


def step(
    physics: Physics, probe: Probe, ray: Ray, motion: Motion, command: Command, now: i64, ms: i64
) -> bool:
    """Moves the probe's hull for `ms` from world time `now`. False if the world has killed it."""
    seconds = float(ms) * 0.001
    jump(physics, motion, command, now, _climbing(motion, now))
    run_dash(physics, motion, command, now)
    run_grapple(physics, ray, motion, command, now, seconds)
    climbing = _climbing(motion, now)
    if climbing:
        motion.velocity = climb(physics, command)
    elif motion.grounded and not motion.dashing and not motion.hooked:
        motion.velocity = run(physics, motion.velocity, command, seconds)
    elif not motion.dashing:
        gravity = physics.gravity * (physics.hook_gravity if motion.hooked else 1.0)
        steered = fly(physics, motion.velocity, command, seconds)
        motion.velocity = raised(steered, -gravity * seconds)

    start = motion.feet
    slide(probe, motion, seconds, physics.step)
    held_up = climbing or motion.hooked or motion.dashing
    find_floor(probe, motion, 0.0 if held_up else physics.step)
    if motion.grounded and not held_up:
        refill(physics, motion, command, now)
    return _touch_volumes(probe, motion, start)


def place(probe: Probe, motion: Motion, feet: Vec, yaw: float, velocity: Vec) -> bool:
    """Puts a body where its hull fits, at or close to `feet`. False if there is no such place."""
    spot = probe.nearest_fit(feet)
    if spot is None:
        return False
    motion.warp(spot, yaw, velocity)
    find_floor(probe, motion, 0.0)
    return True


def _climbing(motion: Motion, now: i64) -> bool:
    return (
        motion.at_ladder and now >= motion.climbs_from and not motion.hooked and not motion.dashing
    )


def _touch_volumes(probe: Probe, motion: Motion, start: Vec) -> bool:
    touched = probe.touched(start, motion.feet)
    motion.at_ladder = touched & LADDER != 0
    if touched & TELEPORT:
        gate = probe.teleporter
        if gate is not None and place(
            probe, motion, gate.exit_feet, gate.exit_yaw, gate.exit_velocity
        ):
            return True
    return not touched & DEADLY and motion.feet[1] >= probe.level.void
