"""Catalog entries for one player's ammo, kind of armour, power-ups and rate of fire."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.vec import clamp
from airshot.game import traits
from airshot.game.body import Body
from airshot.game.logic.bound import Bound, seconds
from airshot.game.logic.traits import Reader, Setter, reads, sets
from airshot.game.match import milliseconds
from airshot.game.movement.build import WEAKEST, thousandths
from airshot.game.powers import POWER_COUNT, POWERS
from airshot.game.weapons.ammo import AMMO, AMMO_COUNT, MOST_AMMO, MOST_SET
from airshot.game.weapons.switching import switch_weapon
from airshot.script.catalog import Entry
from airshot.script.runtime.node import NIL, real_of, whole_of

ENTRIES: Final = [
    Entry("constant", f"{type}.{name}", "", type, "", code, since=2)
    for type, names in (("ammo", list(AMMO)), ("power", list(POWERS)))
    for code, name in enumerate(names)
]


@final
class Ammo(Bound):
    entry: ClassVar = Entry(
        "function", "ammo", "p player, kind ammo", "int", "How much of it is left.", since=2
    )

    def whole(self) -> i64:
        seat, kind = self.seat(), whole_of(self.second)
        if seat is None or not (seat.body.alive and 0 <= kind < AMMO_COUNT):
            return NIL
        return seat.body.arms.ammo[kind]


@final
class SetAmmo(Setter):
    entry: ClassVar = sets(
        "setAmmo", "kind ammo, amount int", f"Up to {MOST_SET}, which is more than pickups give."
    )

    def change(self, body: Body) -> None:
        kind = whole_of(self.second)
        if 0 <= kind < AMMO_COUNT and self.match.scene.arsenal.burns(kind):
            body.arms.ammo[kind] = min(max(whole_of(self.third), NIL), MOST_SET)


@final
class FillAmmo(Setter):
    entry: ClassVar = sets("fillAmmo", "", "Of each kind, as much as pickups can give.")

    def change(self, body: Body) -> None:
        for kind in range(AMMO_COUNT):
            if self.match.scene.arsenal.burns(kind):
                body.arms.stock(kind, MOST_AMMO[kind])


@final
class GiveEveryWeapon(Setter):
    entry: ClassVar = sets("giveEveryWeapon", "", "All that the match has.", 60, True)

    def change(self, body: Body) -> None:
        traits.arm(self.match.scene, body, self.match.scene.arsenal.every)


@final
class ReadyWeapon(Setter):
    entry: ClassVar = sets("readyWeapon", "w weapon", "Switches to one that is carried and loaded.")

    def change(self, body: Body) -> None:
        switch_weapon(self.match.scene.arsenal, body.arms, whole_of(self.second), self.match.now)


@final
class GiveArmour(Setter):
    entry: ClassVar = sets(
        "giveArmour", "points f64, share f64", "As `setArmour`, but it takes this share of a hit."
    )

    def change(self, body: Body) -> None:
        share = real_of(self.third)
        traits.set_armour(body, real_of(self.second))
        if share == share:
            body.armour_share = clamp(share, 0.0, 1.0)


@final
class ArmourShare(Reader):
    entry: ClassVar = reads("armourShare", "f32", "Of a hit, that the player's armour takes.")

    def read(self, body: Body) -> float:
        return body.armour_share if body.armour > 0.0 else 0.0


@final
class GivePower(Setter):
    entry: ClassVar = sets("givePower", "power power, seconds f64", "From now. 0 ends it.")

    def change(self, body: Body) -> None:
        power, ms = whole_of(self.second), milliseconds(real_of(self.third))
        if 0 <= power < POWER_COUNT:
            body.powers.grant(power, self.match.now + ms if ms else 0)


@final
class PowerLeft(Reader):
    entry: ClassVar = Entry(
        "function", "powerLeft", "p player, power power", "f32", "In seconds, or 0.", since=2
    )

    def read(self, body: Body) -> float:
        power = whole_of(self.second)
        left = body.powers.until[power] - self.match.now if 0 <= power < POWER_COUNT else NIL
        return seconds(max(left, NIL))


@final
class SetFireRate(Setter):
    entry: ClassVar = sets("setFireRate", "factor f64", "Of every weapon's, from 0.1 to 3.")

    def change(self, body: Body) -> None:
        body.arms.haste = thousandths(real_of(self.second), WEAKEST)


@final
class HoldFire(Setter):
    entry: ClassVar = sets("holdFire", "seconds f64", "The player cannot fire for so long.")

    def change(self, body: Body) -> None:
        body.arms.hold_fire_until(self.match.now + milliseconds(real_of(self.second)))
