"""The grapple: an instant catch, then a pull with no rope length."""

from mypy_extensions import i64

from airshot.core.vec import along, length, raised, scale, sub
from airshot.game.command import GRAPPLE, Command
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics
from airshot.world.material import STOPS_HOOK
from airshot.world.ray import Ray


def run_grapple(
    physics: Physics, ray: Ray, motion: Motion, command: Command, now: i64, seconds: float
) -> None:
    if not command.buttons & GRAPPLE:
        motion.hook_used = False
        if motion.hooked:
            _let_go(physics, motion, now)
        return
    if not motion.hook_used and now >= motion.hook_ready:
        _throw(physics, ray, motion, command)
    if motion.hooked:
        _pull(physics, motion, now, seconds)


def _throw(physics: Physics, ray: Ray, motion: Motion, command: Command) -> None:
    eye = raised(motion.feet, physics.eye)
    if (
        physics.hook_range > 0.0
        and ray.cast(eye, scale(command.view, physics.hook_range), STOPS_HOOK)
        and ray.level.materials[ray.material].holds_hook
    ):
        motion.hooked = motion.hook_used = True
        motion.anchor = ray.end


def _pull(physics: Physics, motion: Motion, now: i64, seconds: float) -> None:
    rope = sub(motion.anchor, raised(motion.feet, physics.chest))
    reach = length(rope)
    if reach <= physics.hook_release:
        _let_go(physics, motion, now)
    elif not motion.dashing:
        limit = max(physics.hook_max, length(motion.velocity))
        pulled = along(motion.velocity, rope, physics.hook_accel * seconds / reach)
        speed = length(pulled)
        motion.velocity = scale(pulled, limit / speed) if speed > limit else pulled


def _let_go(physics: Physics, motion: Motion, now: i64) -> None:
    motion.hooked = False
    motion.hook_ready = now + physics.hook_cooldown
