"""One step of movement. It changes nothing but the `Motion` that it is given."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, along, length, raised, scale
from airshot.game.command import DASH, JUMP, Command
from airshot.game.movement.dash import note_footing, refill, run_dash
from airshot.game.movement.forces import climb, fly, run, soak
from airshot.game.movement.grapple import pull, reel
from airshot.game.movement.jump import jump, land
from airshot.game.movement.motion import HARD_LANDING, LANDING_BOUNCE, TELEPORTED, Motion
from airshot.game.movement.physics import QUAKE_UNIT, Physics
from airshot.game.movement.quake_forces import hop, soar, stride
from airshot.game.movement.quake_slide import find_footing, travel
from airshot.game.movement.slide import find_floor, follow_ramp, skims_floor, slide
from airshot.game.movement.swim import sound_depth, swim_or_vault
from airshot.world.level import DEADLY, LIQUID, SET_SPEED, TELEPORT, THROWS, WALK_SPEED, Volume
from airshot.world.liquids import POOLS, WATER
from airshot.world.material import PLAIN
from airshot.world.probe import Probe

# Metres outside a teleporter's exit: too far to touch it, or to be drawn down onto it.
EXIT_GAP: Final = 0.06
_HARD_FALL: Final = 650.0 * QUAKE_UNIT  # m/s


def step(
    physics: Physics, probe: Probe, motion: Motion, command: Command, now: i64, ms: i64
) -> bool:
    """Moves the probe's hull for `ms` from world time `now`. False if the world has killed it."""
    if physics.tuning is None:
        return _step(physics, probe, motion, command, now, ms)
    stood = motion.grounded
    lives = _step(physics.tuning.apply(physics, motion), probe, motion, command, now, ms)
    motion.stance_ms = motion.stance_ms + ms if motion.grounded == stood else 0
    return lives


def place(probe: Probe, motion: Motion, feet: Vec, yaw: float, velocity: Vec) -> bool:
    """Puts a body where its hull fits, at or close to `feet`. False if there is no such place."""
    spot = probe.nearest_fit(feet)
    if spot is None:
        return False
    motion.warp(spot, yaw, velocity)
    find_floor(probe, motion, 0.0)
    return True


def _step(
    physics: Physics, probe: Probe, motion: Motion, command: Command, now: i64, ms: i64
) -> bool:
    seconds = float(ms) * 0.001
    if motion.eventful:
        motion.settle()
    if physics.whole_steps:
        return _quake_step(physics, probe, motion, command, now, seconds)
    if command.buttons & JUMP or motion.jump_held or now < motion.jump_until:
        jump(physics, probe, motion, command, now, _climbing(motion, now))
    if _is_dash_due(motion, command, now):
        run_dash(physics, motion, command, now)
    climbing = _climbing(motion, now)
    if motion.within or motion.vault_until or motion.is_roped():
        if not motion.dashing:
            _apply_forces(physics, probe, motion, command, now, seconds, climbing)
    elif not motion.dashing:
        _run_or_fly(physics, motion, command, seconds, motion.grounded)

    start, velocity = motion.feet, motion.velocity
    end = along(start, velocity, seconds)
    if motion.is_plain() and probe.is_clear(start, end, motion.grounded):
        motion.feet = end
        if motion.grounded:
            _stand(physics, motion, command, now, False)
        return end[1] >= probe.level.void
    lives = _collide(physics, probe, motion, command, now, seconds, climbing)
    if ms == 1:  # longer steps leave a clearing too soon to pay for finding it
        probe.look_around(motion.feet, motion.grounded)
    return lives


def _quake_step(
    physics: Physics, probe: Probe, motion: Motion, command: Command, now: i64, seconds: float
) -> bool:
    stood, fall = motion.grounded, -motion.velocity[1] * motion.up
    if not (stood or motion.dashing or _climbing(motion, now)):
        find_footing(probe, motion)  # a weak push leaves a body standing
    if command.buttons & JUMP or motion.jump_held or motion.jump_spent or now < motion.jump_until:
        hop(physics, probe, motion, command, now, _climbing(motion, now))
    if _is_dash_due(motion, command, now):
        run_dash(physics, motion, command, now)
    if motion.dashing:
        lives = _collide(physics, probe, motion, command, now, seconds, False)
        motion.surfing = False
        return lives
    climbing = _climbing(motion, now)
    _apply_forces(physics, probe, motion, command, now, seconds, climbing)
    start, velocity = motion.feet, motion.velocity
    if velocity != ZERO:
        travel(physics, probe, motion, now, seconds)
    if motion.vault_until:
        motion.velocity = velocity
    if motion.smashed < 0:
        find_footing(probe, motion)
    if motion.grounded or climbing:
        _stand(physics, motion, command, now, False)
    lives = _touch_volumes(physics, probe, motion, start, velocity)
    if not stood and motion.trick != TELEPORTED:
        _note_fall(physics, motion, fall)
    return lives


def _collide(
    physics: Physics,
    probe: Probe,
    motion: Motion,
    command: Command,
    now: i64,
    seconds: float,
    climbing: bool,
) -> bool:
    start, velocity, stood = motion.feet, motion.velocity, motion.grounded
    slide(physics, probe, motion, now, seconds)
    if motion.vault_until:
        motion.velocity = velocity
    if motion.ramp[1] != 0.0:
        follow_ramp(probe, motion)
    if motion.smashed < 0:
        held_up = climbing or motion.is_roped() or motion.dashing
        find_floor(probe, motion, 0.0 if held_up else physics.step)
    if climbing:
        motion.air_jumps = motion.wall_until = 0
    elif motion.grounded:
        fall, may_bounce = -velocity[1] * motion.up, not stood and not motion.dashing
        bounced = may_bounce and land(physics, motion, command, now, fall, probe.normal)
        if may_bounce:
            _note_fall(physics, motion, fall)
        _stand(physics, motion, command, now, bounced)
    elif motion.dashing and skims_floor(probe, motion):
        note_footing(physics, motion, now + 1)
    return _touch_volumes(physics, probe, motion, start, velocity)


def _stand(physics: Physics, motion: Motion, command: Command, now: i64, bounced: bool) -> None:
    motion.air_jumps = motion.wall_until = 0
    if len(motion.spent_dashes) > 0 and not motion.dashing and not motion.is_roped():
        refill(physics, motion, now, bounced or command.buttons & JUMP != 0)


def _note_fall(physics: Physics, motion: Motion, fall: float) -> None:
    is_hard = fall > _HARD_FALL and motion.pool != WATER and not motion.is_roped()
    if (
        is_hard
        and physics.fall_damage > 0.0
        and (motion.grounded or motion.trick == LANDING_BOUNCE)
    ):
        motion.perform(HARD_LANDING)


def _is_dash_due(motion: Motion, command: Command, now: i64) -> bool:
    is_asked = command.buttons & DASH != 0 or motion.dash_held or now < motion.dash_until
    return is_asked or motion.dashing or motion.dash_footing != 0


def _apply_forces(
    physics: Physics,
    probe: Probe,
    motion: Motion,
    command: Command,
    now: i64,
    seconds: float,
    climbing: bool,
) -> None:
    if motion.within & LIQUID:
        soak(motion, seconds)
    roped = motion.is_roped()
    if roped:
        if motion.hooked and physics.throws_hook:
            motion.vault_until = 0
            reel(physics, motion, seconds)
            return
        if motion.hooked:
            pull(physics, motion, motion.anchor, seconds)
        if motion.holder >= 0:
            pull(physics, motion, motion.tow, seconds)
    if climbing:
        motion.velocity, motion.vault_until = climb(physics, command), 0
    elif (motion.depth or motion.vault_until) and swim_or_vault(
        physics, probe, motion, command, now, seconds
    ):
        return
    elif physics.whole_steps:
        if motion.grounded and not roped:
            motion.velocity = stride(physics, probe, motion, command, seconds)
        else:
            motion.velocity = soar(physics, motion, command, seconds)
    else:
        _run_or_fly(physics, motion, command, seconds, motion.grounded and not roped)


def _run_or_fly(
    physics: Physics, motion: Motion, command: Command, seconds: float, runs: bool
) -> None:
    if runs:
        motion.velocity = run(physics, motion, command, seconds)
    else:
        motion.sliding = motion.sliding and not command.buttons & JUMP
        motion.velocity = fly(physics, motion, command, seconds)


def _climbing(motion: Motion, now: i64) -> bool:
    return (
        motion.at_ladder()
        and now >= motion.climbs_from
        and not (motion.dashing or motion.is_roped())
    )


def _touch_volumes(physics: Physics, probe: Probe, motion: Motion, start: Vec, before: Vec) -> bool:
    touched = probe.touched(start, motion.feet)
    if touched or motion.within:
        motion.enter(touched, probe.liquid if touched & LIQUID else PLAIN)
        motion.eventful = True
        if touched & POOLS:
            sound_depth(physics, probe, motion)
        if touched & DEADLY:
            return False
        if touched & THROWS:
            motion.launch(probe.throw)
        gate = probe.teleporter
        if touched & TELEPORT and gate is not None:
            # The block itself has just stopped the body, which must cost nothing.
            speed = length(before)
            if gate.exit_speed == WALK_SPEED:
                speed = min(speed, physics.speed)
            if _teleport(probe, motion, gate, speed):
                motion.perform(TELEPORTED)
    return motion.feet[1] >= probe.level.void


def _teleport(probe: Probe, motion: Motion, gate: Volume, speed: float) -> bool:
    if gate.exit_speed == SET_SPEED:
        return place(probe, motion, gate.exit_feet, gate.exit_yaw, gate.exit_velocity)
    hull, outward = probe.hull, gate.exit_velocity
    is_level = outward[1] == 0.0
    depth = hull.half_width if is_level else hull.height * 0.5
    feet = raised(along(gate.exit_feet, outward, depth + EXIT_GAP), hull.height * -0.5)
    if not place(probe, motion, feet, gate.exit_yaw, scale(outward, speed)):
        return False
    motion.warp_turns = is_level
    return True
