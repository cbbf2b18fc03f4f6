"""The catalog entries of the object `items`."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.board import ARMOUR, HEALTH, MEGA, ORB, POWER, WEAPON
from airshot.game.body import MOST_TEAMS, NO_TEAM
from airshot.game.logic.bound import Bound, flag
from airshot.game.logic.places import packed, unpacked
from airshot.game.logic.referee import Referee
from airshot.game.objects.items import Items
from airshot.game.traits import MOST_HEALTH
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NONE, Node, real_of, whole_of
from airshot.script.runtime.numbers import single


class _OfItems(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.items: Final = referee.object_of(Items)

    @final
    def amount(self, kind: i64, otherwise: float) -> float:
        item = self.items.taken
        return item.amount if item is not None and item.kind == kind else otherwise

    @final
    def put(self, kind: i64, amount: float, team: i64 = NO_TEAM) -> i64:
        spot = whole_of(self.first)
        if spot >= 0:
            self.items.place(kind, unpacked(spot), amount, real_of(self.third), team)
        return GO_ON

    @final
    def put_points(self, kind: i64) -> i64:
        points = real_of(self.second)
        return self.put(kind, min(points, MOST_HEALTH)) if points > 0.0 else GO_ON


def _field(name: str, type: str, help: str) -> Entry:
    return Entry("field", f"item.{name}", "", type, help, owner="items", since=2)


def _placing(name: str, what: str, help: str) -> Entry:
    takes = f"spot place, {what}, again f64"
    return Entry("action", name, takes, "", help, owner="items", weight=600, since=2)


@final
class Health(_OfItems):
    entry: ClassVar = _field("health", "f32", "In `pickup`: the health that the item holds, or 0.")

    def real(self) -> float:
        return single(self.amount(HEALTH, self.amount(MEGA, 0.0)))


@final
class Armour(_OfItems):
    entry: ClassVar = _field("armour", "f32", "Its armour, or 0.")

    def real(self) -> float:
        return single(self.amount(ARMOUR, 0.0))


@final
class Weapon(_OfItems):
    entry: ClassVar = _field("weapon", "weapon", "Its weapon, or none.")

    def whole(self) -> i64:
        return i64(self.amount(WEAPON, float(NONE)))


@final
class Power(_OfItems):
    entry: ClassVar = _field("power", "bool", "Whether it is a power-up.")

    def whole(self) -> i64:
        item = self.items.taken
        return flag(item is not None and item.kind == POWER)


@final
class Token(_OfItems):
    entry: ClassVar = _field("token", "int", "Its value as a token, or 0.")

    def whole(self) -> i64:
        return i64(self.amount(ORB, 0.0))


@final
class Team(_OfItems):
    entry: ClassVar = _field("team", "team", "Whose tag it is, or none.")

    def whole(self) -> i64:
        item = self.items.taken
        return NONE if item is None or item.team == NO_TEAM else item.team


@final
class Place(_OfItems):
    entry: ClassVar = _field("place", "place", "Where it lay.")

    def whole(self) -> i64:
        item = self.items.taken
        return NONE if item is None else packed(item.feet)


@final
class PlaceHealth(_OfItems):
    entry: ClassVar = _placing(
        "placeHealth",
        "hp f64",
        "Puts an item on the floor below, for this round. Once taken, it is back in `again` "
        "seconds. With 0 it never is, and it lasts for `itemLife`.",
    )

    def run(self) -> i64:
        return self.put_points(HEALTH)


@final
class PlaceArmour(_OfItems):
    entry: ClassVar = _placing("placeArmour", "points f64", "Likewise, with armour.")

    def run(self) -> i64:
        return self.put_points(ARMOUR)


@final
class PlaceWeapon(_OfItems):
    entry: ClassVar = _placing("placeWeapon", "w weapon", "Likewise, with a weapon.")

    def run(self) -> i64:
        weapon = self.match.scene.arsenal.numbered(whole_of(self.second))
        return GO_ON if weapon is None else self.put(WEAPON, float(weapon.number))


@final
class PlaceToken(_OfItems):
    entry: ClassVar = _placing(
        "placeToken", "value int", "Likewise, with a token: anyone takes it, and `pickup` acts."
    )

    def run(self) -> i64:
        return self.put(ORB, float(whole_of(self.second)))


@final
class PlaceTag(_OfItems):
    entry: ClassVar = _placing(
        "placeTag", "t team", "Likewise, with a token of value 1 in a team's colour."
    )

    def run(self) -> i64:
        team = whole_of(self.second)
        return self.put(ORB, 1.0, team if 0 <= team < MOST_TEAMS else NO_TEAM)
