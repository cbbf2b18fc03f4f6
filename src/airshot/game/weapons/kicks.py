"""How hard each kind of weapon moves a ball, which takes no damage."""

from typing import Final

from airshot.core.vec import Vec, flat, length, raised, scale, unit
from airshot.game.body import Body
from airshot.game.weapons.arsenal import BEAM, Fire

# m/s. The ball is light, so a blast that barely moves a player still throws it.
WEAKEST_BLAST: Final = 11.0

_FOR_EACH_DAMAGE: Final = 0.12  # m/s
_HARDEST_BULLET: Final = 12.0
_BEAM: Final = 60.0  # m/s2
_FLICK: Final = 1.5
_FLICKED_UP_TO: Final = 7.0
_MISSILE_SHARE: Final = 0.25
_HARDEST_MISSILE: Final = 15.0


def kick_of_ray(fire: Fire, way: Vec, ball: Body) -> Vec:
    if fire.kind == BEAM:
        gain = _BEAM * float(fire.refire_us) * 1e-6
        return scale(way, -gain if fire.knockback < 0.0 else gain)
    if fire.swing_ms:
        lift = max(_FLICKED_UP_TO - ball.shown_velocity[1], 0.0)
        return raised(scale(unit(flat(way)), _FLICK), lift)
    return scale(way, min(_FOR_EACH_DAMAGE * fire.damage, _HARDEST_BULLET))


def kick_of_missile(velocity: Vec) -> Vec:
    return scale(unit(velocity), min(_MISSILE_SHARE * length(velocity), _HARDEST_MISSILE))
