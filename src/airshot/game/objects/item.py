"""One pickup: what it gives, and who has a use for it."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec, boxes_overlap
from airshot.game.board import ARMOUR, HEALTH, WEAPON
from airshot.game.body import NO_TEAM, Body
from airshot.game.scene import Scene
from airshot.game.traits import arm
from airshot.game.weapons.arsenal import bit_of
from airshot.world.entity import Entity

_TALL: Final = 1.0  # metres


@final
class Item:
    """`kind` is its look. `amount` is points, a weapon's number, or a token's value."""

    def __init__(self, kind: i64, feet: Vec, amount: float, again_ms: i64) -> None:
        self.kind: Final = kind
        self.feet: Final = feet
        self.amount: Final = amount
        self.again_ms: Final = again_ms  # from being taken; 0 for never
        self.since: i64 = 0  # when it was put there, or will be back
        self.team: i64 = NO_TEAM  # whose colour it has

    def is_touched_by(self, body: Body, reach: float) -> bool:
        (x, y, z), hull, feet = self.feet, body.probe.hull, body.motion.feet
        low, high = (x - reach, y, z - reach), (x + reach, y + _TALL, z + reach)
        return boxes_overlap(low, high, hull.low(feet), hull.high(feet))

    def is_of_use_to(self, body: Body, most_armour: float) -> bool:
        if self.kind == HEALTH:
            return body.health < body.most_health
        if self.kind == ARMOUR:
            return body.armour < most_armour
        return self.kind != WEAPON or not body.arms.carries(i64(self.amount))

    def give(self, scene: Scene, body: Body, most_armour: float) -> None:
        if self.kind == HEALTH:
            body.heal(self.amount)
        elif self.kind == ARMOUR:
            body.armour = min(body.armour + self.amount, most_armour)
        elif self.kind == WEAPON:
            arm(scene, body, body.arms.carried | bit_of(i64(self.amount)))


def item_of(scene: Scene, entity: Entity) -> Item | None:
    """None for a weapon that the match does not have."""
    gives, again_ms = entity.text("gives"), round(entity.number("respawn") * 1000.0)
    if gives in ("health", "armour"):
        kind = HEALTH if gives == "health" else ARMOUR
        return Item(kind, entity.feet, entity.number("amount"), again_ms)
    for weapon in scene.arsenal.weapons:
        if weapon.name == gives:
            return Item(WEAPON, entity.feet, float(weapon.number), again_ms)
    return None
