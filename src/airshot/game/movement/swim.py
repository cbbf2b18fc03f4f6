"""Swimming and climbing out, which are the same under every physics. The figures are Quake's."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, along, dot, flat, length, raised, scale
from airshot.game.command import FULL, JUMP, Command
from airshot.game.movement.forces import gravity
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import QUAKE_UNIT, Physics
from airshot.world.liquids import DRY, EYES, FEET, SLIME, WAIST, WATER, kinds_at, liquid_at
from airshot.world.material import STOPS_PLAYERS
from airshot.world.probe import Probe

_PACE: Final = 0.7  # of the speed wished for
_GRIP: Final = 10.0  # a second
_DRAG: Final = 4.0  # a second, for each degree of depth
_SINKING: Final = 60.0 * QUAKE_UNIT
_RISE_IN_WATER: Final = 100.0 * QUAKE_UNIT
_RISE_IN_SLIME: Final = 80.0 * QUAKE_UNIT
_RISE_IN_LAVA: Final = 50.0 * QUAKE_UNIT
STILL: Final = QUAKE_UNIT  # m/s; friction ends anything slower

# A bank is solid this far ahead of the hull at this share of its height, and open at its top.
_BANK_AHEAD: Final = 8.0 * QUAKE_UNIT
_BANK_SHARE: Final = 32.0 / 56.0
_PLUNGING: Final = 180.0 * QUAKE_UNIT  # too fast to catch hold of one
_VAULT_ONWARD: Final = 50.0 * QUAKE_UNIT
_VAULT_RISE: Final = 310.0 * QUAKE_UNIT
_LONGEST_VAULT_MS: Final = 2000


def sound_depth(physics: Physics, probe: Probe, motion: Motion) -> None:
    """For a body whose hull has touched a pool."""
    pools, height = probe.level.triggers, probe.hull.height
    motion.pool = liquid_at(pools, _above_soles(probe, motion, QUAKE_UNIT))
    if not motion.pool:
        motion.depth = DRY
    elif not liquid_at(pools, _above_soles(probe, motion, 0.5 * height)):
        motion.depth = FEET
    else:
        motion.depth = EYES if liquid_at(pools, _above_soles(probe, motion, physics.eye)) else WAIST


def swim_or_vault(
    physics: Physics, probe: Probe, motion: Motion, command: Command, now: i64, seconds: float
) -> bool:
    """Sets the velocity and says so, unless the body is neither swimming nor climbing out."""
    if motion.depth == WAIST and not motion.vault_until and _faces_bank(probe, motion, command):
        motion.velocity = raised(scale(command.ahead, _VAULT_ONWARD), _VAULT_RISE * motion.up)
        motion.vault_until, motion.grounded, motion.jump_spent = (
            now + _LONGEST_VAULT_MS,
            False,
            True,
        )
    if motion.velocity[1] * motion.up < 0.0 or motion.grounded or now >= motion.vault_until:
        motion.vault_until = 0
    if motion.depth >= WAIST:
        motion.air_jumps = motion.jump_until = 0
        if not motion.vault_until:
            _swim(physics, motion, command, seconds)
        return True
    if motion.vault_until:
        motion.velocity = raised(motion.velocity, -gravity(physics, motion) * motion.up * seconds)
    return motion.vault_until != 0


def _swim(physics: Physics, motion: Motion, command: Command, seconds: float) -> None:
    velocity = motion.velocity
    if command.buttons & JUMP:
        pool = motion.pool
        rise = (
            _RISE_IN_WATER if pool == WATER else _RISE_IN_SLIME if pool == SLIME else _RISE_IN_LAVA
        )
        velocity, motion.grounded = raised(flat(velocity), rise * motion.up), False
    if length(velocity) < STILL:
        velocity = (0.0, velocity[1], 0.0)
    else:
        velocity = scale(velocity, max(1.0 - _DRAG * float(motion.depth) * seconds, 0.0))
    way, wanted = (0.0, -motion.up, 0.0), _SINKING
    if command.wish_share > 0.0:
        right = (-command.ahead[2], 0.0, command.ahead[0])
        wish = along(scale(command.view, float(command.forward)), right, float(command.side))
        way, wanted = scale(wish, 1.0 / length(wish)), min(length(wish) / FULL, 1.0) * physics.speed
    wanted *= _PACE
    gain = min(_GRIP * seconds * wanted, wanted - dot(velocity, way))
    motion.velocity = along(velocity, way, max(gain, 0.0))


def _faces_bank(probe: Probe, motion: Motion, command: Command) -> bool:
    if motion.velocity[1] * motion.up < -_PLUNGING:
        return False
    level, hull = probe.level, probe.hull
    ahead = scale(command.ahead, hull.half_width + _BANK_AHEAD)
    low = add(_above_soles(probe, motion, hull.height * _BANK_SHARE), ahead)
    high = add(_above_soles(probe, motion, hull.height), ahead)
    is_bank = kinds_at(level.solids, low, STOPS_PLAYERS) != 0 or (
        probe.is_obstructed and _faces_low_mover(probe, motion, command)
    )
    return (
        is_bank
        and not kinds_at(level.solids, high, STOPS_PLAYERS)
        and not liquid_at(level.triggers, high)
    )


def _faces_low_mover(probe: Probe, motion: Motion, command: Command) -> bool:
    """Movers are known only as the hull meets them, so it is the feet that are tried."""
    ahead, height = along(motion.feet, command.ahead, _BANK_AHEAD), probe.hull.height * motion.up
    low, high = raised(ahead, height * _BANK_SHARE), raised(ahead, height)
    is_bank = False
    for obstacle in probe.obstacles:
        if obstacle.holds(high):
            return False
        is_bank = is_bank or (obstacle.holds(low) and obstacle.holds(ahead))
    return is_bank


def _above_soles(probe: Probe, motion: Motion, height: float) -> Vec:
    return raised(motion.feet, height if motion.up > 0.0 else probe.hull.height - height)
