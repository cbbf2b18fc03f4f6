"""Teleporters, pushes and deadly hurts that nothing can switch. They are plain volumes.

So the movement step feels them by itself, and a bot's survey finds them.
"""

from typing import Final

from airshot.core.angles import DEGREE, view_direction, wrap
from airshot.core.vec import Vec, add, scale, sub
from airshot.world.convex import Convex, box
from airshot.world.entity import Entity
from airshot.world.level import DEADLY, TELEPORT, THROWS, Volume

# Metres beyond an entity's box at which a hull touches it, as in Quake.
TOUCH_REACH: Final[Vec] = (0.0625, 0.0625, 0.0625)
_DEADLY_DAMAGE: Final = 1000.0


def is_fixture(entity: Entity) -> bool:
    if entity.kind not in ("teleporter", "push", "hurt") or entity.text("name"):
        return False
    if entity.kind == "hurt":
        return entity.number("damage") >= _DEADLY_DAMAGE
    return entity.kind == "teleporter" or not entity.whole("once")


def add_fixtures(entities: list[Entity], volumes: list[Volume], triggers: list[Convex]) -> None:
    for entity in entities:
        if is_fixture(entity):
            volume = volume_of(entity)
            low, high = sub(entity.low, TOUCH_REACH), add(entity.high, TOUCH_REACH)
            triggers.append(box(low, high, volume.kind, len(volumes)))
            volumes.append(volume)


def volume_of(entity: Entity) -> Volume:
    if entity.kind == "push":
        return Volume(THROWS, exit_velocity=entity.point("velocity"))
    if entity.kind == "hurt":
        return Volume(DEADLY)
    yaw = wrap(entity.number("yaw") % 360.0 * DEGREE)
    velocity = scale(view_direction(yaw, 0.0), entity.number("speed"))
    return Volume(TELEPORT, entity.point("to"), yaw, velocity)
