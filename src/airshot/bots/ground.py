"""What it is like to stand somewhere, and what crossing it costs."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec, along, dot, flat_length
from airshot.game.movement.forces import gravity
from airshot.game.movement.jump import jump_speed
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics
from airshot.world.level import ACID, FLIPPED_GRAVITY, LIQUID, LOW_GRAVITY, Level
from airshot.world.liquids import EYES, POOLS, SLIME, WAIST
from airshot.world.material import CRUMBLING

FELT: Final = LIQUID | ACID | LOW_GRAVITY | FLIPPED_GRAVITY | POOLS

# Of full health a second, with the sting of going in spread over a short wade.
_ACID_HARM: Final = 0.3
_SLIME_HARM: Final = 0.04  # for each degree of depth
# Metres of running that a bot will spend to keep all of its health.
_LIFE_COST: Final = 1000.0
# These multiply the cost of a metre.
_CRUMBLING_COST: Final = 3.0
_ROTTEN_COST: Final = 10.0
_BOUNCY_COST: Final = 1.2
_SLICK_COST: Final = 1.2
_AIRLESS_COST: Final = 1.5
_SWEPT_AWAY_COST: Final = 12.0
_SLICK: Final = 0.3  # of the usual braking
_SWIMMING_PACE: Final = 0.55


@final
class Ground:
    """That of a body standing as `motion` is."""

    def __init__(self, level: Level, physics: Physics, motion: Motion) -> None:
        floor, liquid = motion.floor, motion.liquid
        self.floor: Final = floor
        self.liquid: Final = liquid
        self.within: Final[i64] = motion.within & FELT
        self.piece: Final[i64] = motion.stood_on  # if the floor can break
        self.depth: Final[i64] = motion.depth
        self.pool: Final[i64] = motion.pool

        braking = physics.friction * floor.friction * liquid.friction + liquid.drag
        pushing = physics.ground_accel * floor.grip * liquid.grip
        reached = min(pushing / max(braking, 1e-6), 1.0) if pushing > 0.0 else 1.0
        reached *= _SWIMMING_PACE if motion.depth >= WAIST else 1.0
        self.pace: Final = floor.speed * liquid.speed * reached
        rise = jump_speed(physics, motion)
        self.air_time: Final = 2.0 * rise / max(gravity(physics, motion), 0.1)
        self.jump_height: Final = rise * self.air_time * 0.25
        harm = _ACID_HARM if motion.within & ACID else 0.0
        harm += _SLIME_HARM * float(motion.depth) if motion.pool == SLIME else 0.0
        self.health: Final = floor.health + liquid.health - harm
        self.flows: Final = flat_length(liquid.current) > 0.0
        self.is_slick: Final = is_slick(motion)

        self._dislike = _BOUNCY_COST if floor.bounce + liquid.bounce > 0.0 else 1.0
        self._dislike *= _SLICK_COST if self.is_slick else 1.0
        self._dislike *= _AIRLESS_COST if motion.depth == EYES else 1.0
        self.is_fragile = False
        self.bears = True
        if self.piece >= 0:
            frailty = level.pieces[self.piece].frailty
            self.is_fragile = frailty.kind == CRUMBLING or frailty.bears_ms > 0
            self.bears = not frailty.contact
            if self.is_fragile:
                self._dislike *= _ROTTEN_COST if frailty.bears_ms else _CRUMBLING_COST
        # Somewhere to cross if need be, but never to stay.
        self.is_shunned: Final = (
            self.health < 0.0 or self.is_fragile or self.flows or motion.depth == EYES
        )
        # Jumps and dashes from here go as they usually do.
        is_odd = self.within != 0 or self.is_slick or self.is_shunned or self.piece >= 0
        self.is_firm: Final = not is_odd and floor.bounce == 0.0 and floor.jump == 1.0

    def cost(self, heading: Vec, running: float) -> float:
        """Of one metre, in metres of plain running."""
        own, current = max(self.pace, 0.05) * running, self.liquid.current
        helping = dot(current, heading)
        across = flat_length(along(current, heading, -helping))
        speed = helping + sqrt(own * own - across * across) if own > across else 0.0
        slowness = running / max(speed, running / _SWEPT_AWAY_COST)
        return slowness * (self._dislike + max(-self.health, 0.0) * _LIFE_COST / running)


def is_slick(motion: Motion) -> bool:
    return motion.floor.friction * motion.liquid.friction < _SLICK
