"""Getting past a moving box, which no route knows of."""

from typing import Final

from airshot.bots.steering import Intent
from airshot.core.vec import add, dot, flat, flat_length, lerp, raised, scale, sub, unit
from airshot.game.body import Body
from airshot.game.command import JUMP
from airshot.game.scene import Scene
from airshot.world.ray import MISS, enters_box, reciprocal

_LOOKS_AHEAD: Final = 0.8  # metres
_HEMMED_IN: Final = 0.5  # m/s


def go_round_movers(scene: Scene, body: Body, intent: Intent) -> bool:
    """Turns a run at one into a run along its side, or over it. Says whether one was in the way."""
    motion, half = body.motion, body.probe.hull.half_width
    knee, way = raised(motion.feet, body.physics.step), unit(flat(intent.direction))
    around = (half + _LOOKS_AHEAD, 0.1, half + _LOOKS_AHEAD)
    for mover in scene.movers.boxes:
        if not (mover.is_there and mover.may_enter(sub(knee, around), add(knee, around))):
            continue
        mover.look_at(scene.now)
        low, high = sub(mover.low, (half, 0.0, half)), add(mover.high, (half, 0.0, half))
        if 0.0 < enters_box(knee, reciprocal(scale(way, _LOOKS_AHEAD)), low, high) < MISS:
            side = (1.0, 0.0, 0.0) if low[0] < knee[0] < high[0] else (0.0, 0.0, 1.0)
            # Toward the side of its middle that the run would pass already.
            right = (-way[2], 0.0, way[0])
            passes = 1.0 if dot(sub(knee, lerp(low, high, 0.5)), right) > 0.0 else -1.0
            pace = flat_length(intent.direction)
            intent.direction = scale(side, pace if dot(side, right) * passes > 0.0 else -pace)
            if not motion.grounded or flat_length(motion.velocity) < _HEMMED_IN:
                intent.direction = add(intent.direction, way)
                intent.buttons |= 0 if motion.jump_held or not motion.grounded else JUMP
            return True
    return False
