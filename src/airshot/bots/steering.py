"""Which way to press the keys to go a wanted way: in the air, on ice, or in a current."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.ground import is_slick
from airshot.core.vec import ZERO, Vec, along, dot, flat, flat_length, scale, sub, unit
from airshot.game.body import Body
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics
from airshot.world.liquids import WAIST
from airshot.world.material import PLAIN

LEVEL_VIEW: Final = -0.2  # looking further down turns a dash into a dive

_CLOSE_ENOUGH: Final = 0.5  # m/s
# The share of the air's cap that a push is aimed to start at, so that all of it counts.
_BITE: Final = 0.6
# Seconds of the present velocity to steer against, so that a turn does not drift wide.
_DRIFT: Final = 0.08
_SKIDDING: Final = 1.5  # m/s off the wanted velocity
_LEAST_HEADWAY: Final = 0.5  # of the running speed, against a current that is too strong


@final
class Intent:
    """What the parts of a bot that move it have settled on."""

    def __init__(self) -> None:
        self.direction = ZERO  # its length is a share of running speed; in the air, even above 1
        self.is_raw = False  # press just that way, as the survey did
        self.dives = False  # swim the way that it looks
        self.buttons: i64 = 0
        self.watch = ZERO  # where to look, when there is nothing to aim at
        self.ball: Body | None = None  # worth a shot from here
        self.draws_ball = False  # toward the bot, and not away


def keys_for(physics: Physics, motion: Motion, direction: Vec) -> Vec:
    if not motion.grounded:
        is_held = motion.at_ladder() or motion.depth >= WAIST
        return direction if is_held else air_keys(physics, motion, direction)
    share = flat_length(direction)
    direction = scale(direction, 1.0 / share) if share > 1.0 else direction
    if motion.floor is PLAIN and motion.liquid is PLAIN:
        if not physics.whole_steps:
            return direction
        # Quake's floors brake so little that a body has to stop itself.
        skid = sub(scale(direction, physics.speed), flat(motion.velocity))
        return unit(skid) if flat_length(skid) > _SKIDDING else direction
    if is_slick(motion):
        error = sub(scale(direction, physics.speed), flat(motion.velocity))
        return unit(error) if flat_length(error) > _CLOSE_ENOUGH else direction
    current = motion.liquid.current
    if flat_length(current) == 0.0:
        return direction
    own, heading = physics.speed * motion.floor.speed * motion.liquid.speed, unit(direction)
    across = along(current, heading, -dot(current, heading))
    sideways = along(heading, unit(current), -dot(heading, unit(current)))
    is_hopeless = dot(current, heading) < 0.0 and flat_length(current) > own
    if is_hopeless and flat_length(sideways) > 0.1:
        return unit(sideways)  # the quickest way to a bank
    headway = sqrt(max(own * own - dot(across, across), own * own * _LEAST_HEADWAY))
    return unit(sub(scale(heading, headway), across))


def without_drift(motion: Motion, direction: Vec) -> Vec:
    if not motion.grounded and not motion.at_ladder():
        return direction
    velocity = flat(motion.velocity)
    sideways = along(velocity, direction, -dot(velocity, direction))
    return unit(along(direction, sideways, -_DRIFT))


def air_keys(physics: Physics, motion: Motion, direction: Vec) -> Vec:
    """The air gives little along the way that a body already goes, so speed comes from the side."""
    velocity = flat(motion.velocity)
    error = sub(scale(direction, physics.speed), velocity)
    if flat_length(error) < _CLOSE_ENOUGH:
        return unit(direction)
    wish, bite = unit(error), physics.air_cap * _BITE
    if dot(wish, velocity) <= bite:
        return wish
    speed = flat_length(velocity)
    aside = (-velocity[2] / speed, 0.0, velocity[0] / speed)
    onward = bite / speed
    sideways = sqrt(1.0 - onward * onward) * (1.0 if dot(aside, wish) > 0.0 else -1.0)
    return along(scale(velocity, onward / speed), aside, sideways)
