"""The pull of a rope: the grapple's, which has no length, and the thrown hook's reel."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, along, length, raised, scale, sub
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics

# m/s2. Reaching the reel's speed takes a few frames, so that the view never jerks.
_REEL_GRIP: Final = 400.0
# A second. The reel slows over its last two metres, and then holds its holder there.
_REEL_EASING: Final = 12.0
_REEL_STOPS: Final = 0.5  # metres from the chest


def pull(physics: Physics, motion: Motion, toward: Vec, seconds: float) -> None:
    rope = sub(toward, raised(motion.feet, physics.chest))
    reach = length(rope)
    if reach > physics.hook_release:
        limit = max(physics.hook_max, length(motion.velocity))
        pulled = along(motion.velocity, rope, physics.hook_accel * seconds / reach)
        speed = length(pulled)
        motion.velocity = scale(pulled, limit / speed) if speed > limit else pulled


def reel(physics: Physics, motion: Motion, seconds: float) -> None:
    rope = sub(motion.anchor, raised(motion.feet, physics.chest))
    reach = max(length(rope), _REEL_STOPS)
    speed = min(physics.hook_reel, (reach - _REEL_STOPS) * _REEL_EASING)
    change = sub(along(motion.anchor_velocity, rope, speed / reach), motion.velocity)
    most = _REEL_GRIP * seconds
    motion.velocity = along(motion.velocity, change, most / max(length(change), most))


def let_go(physics: Physics, motion: Motion, now: i64) -> None:
    motion.hooked = motion.hook_flying = False
    motion.hook_ready = max(motion.hook_ready, now + physics.hook_cooldown)
