"""The object `items`: the pickups that a map or a mode puts about."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.core.vec import Vec, distance, raised
from airshot.game.board import ARMOUR, HEALTH, ORB, WEAPON, Board
from airshot.game.body import MOST_TEAMS, NO_TEAM, Body
from airshot.game.goal import REACH, ROAM, Goal
from airshot.game.logic.bound import Bound, param
from airshot.game.logic.places import packed, unpacked
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.match import milliseconds
from airshot.game.objects.item import Item, item_of
from airshot.game.objects.squad import drawn
from airshot.game.seat import Seat
from airshot.game.standing import LIVE, WARMUP
from airshot.game.traits import MOST_HEALTH
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NIL, NONE, Node, real_of, whole_of
from airshot.script.runtime.numbers import single
from airshot.world.material import STOPS_PLAYERS

_LOOK_EVERY_MS: Final = 20
_MOST_PLACED: Final = 64  # one more removes the oldest
_MOST_SHOWN: Final = 48  # the nearest, which leaves room on the board for the mode's own markers
_MIDDLE: Final = 0.5  # metres above its floor
_LONGEST_FALL: Final = 500.0
# Metres that a bot goes out of its way: with nothing else to do, when in need, and on an errand.
_WORTH_A_WALK: Final = 20.0
_WORTH_A_TRIP: Final = 45.0
_WORTH_A_STEP: Final = 6.0
_WORTH_A_SEARCH: Final = 500.0  # for a weapon, when it has none
_HURT: Final = 0.6  # of full health
# Of every three such spells a bot ignores an item for one, in case there is no way to it.
_SPELL_MS: Final = 8000

_REACH: Final = param("items", "itemReach", 0.6, "m", 0, 10, "From an item to a player's side.")
_MOST_ARMOUR: Final = param("items", "mostArmour", 100, "", 0, 1000, "That items can give.")
_LIFE: Final = param("items", "itemLife", 30, "s", 0, 600, "Of one that never comes back.")
ENTRIES: Final = (
    Entry("event", "pickup", "p player", "", "p has taken an item.", owner="items", since=2),
    _REACH,
    _MOST_ARMOUR,
    _LIFE,
)


@final
class Items(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "items",
        "",
        "",
        "The map's health, armour and weapons, for whoever has a use for them. It runs by itself.",
        since=2,
        stocks=True,
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        scene, params = self.match.scene, referee.params
        # The key `items` brings no params.
        self._reach: Final = float(params.get(_REACH.name, _REACH.value))
        self._most_armour: Final = float(params.get(_MOST_ARMOUR.name, _MOST_ARMOUR.value))
        self._life_ms: Final = milliseconds(float(params.get(_LIFE.name, _LIFE.value)))
        found = [item_of(scene, entity) for entity in scene.level.entities_of("item")]
        self._of_map: Final = [item for item in found if item is not None]
        self._placed: list[Item] = []
        self._clock: i64 = 0  # which runs only while items can be taken
        self._looks_at: i64 = 0
        self.taken: Item | None = None  # during the slot `pickup`
        self.match.stepping.append(self)

    def begin_round(self) -> None:
        self._placed = []
        for item in self._of_map:
            item.since = self._clock

    def place(self, kind: i64, spot: Vec, amount: float, again: float, team: i64) -> None:
        """It falls to the floor, and is lost if there is none."""
        ray = self.match.scene.ray
        if ray.cast(raised(spot, _MIDDLE), (0.0, -_LONGEST_FALL, 0.0), STOPS_PLAYERS):
            item = Item(kind, ray.end, amount, milliseconds(again))
            item.since, item.team = self._clock, team
            self._placed = [*self._placed[1 - _MOST_PLACED :], item]

    def step(self) -> None:
        if self._is_open():
            self._clock += self.match.tick_ms
            if self._clock >= self._looks_at:
                self._looks_at = self._clock + _LOOK_EVERY_MS
                self._look()

    def _is_open(self) -> bool:
        return self.match.standing.phase in (LIVE, WARMUP)

    def _look(self) -> None:
        if self._placed:
            oldest = self._clock - self._life_ms
            self._placed = [item for item in self._placed if item.again_ms or item.since > oldest]
        for item in self._of_map + self._placed:
            if item.since <= self._clock:
                takers = self._takers(item)
                taker = drawn(self.match, takers) if takers and self._is_open() else None
                if taker is not None:
                    self._take(item, taker)

    def _takers(self, item: Item) -> i64:
        takers: i64 = 0
        x, near = item.feet[0], self._reach + self.match.scene.widest
        for seat in self.match.seats:
            body = seat.body
            if abs(body.motion.feet[0] - x) <= near and self._can_take(item, body):
                takers |= 1 << seat.number
        return takers

    def _can_take(self, item: Item, body: Body) -> bool:
        if not (body.alive and item.is_touched_by(body, self._reach)) or body.is_onlooker():
            return False
        chest = raised(body.motion.feet, body.physics.chest)
        return item.is_of_use_to(body, self._most_armour) and self.match.scene.ray.clear(
            raised(item.feet, _MIDDLE), chest, STOPS_PLAYERS
        )

    def _take(self, item: Item, taker: Seat) -> None:
        item.since = self._clock + item.again_ms
        if not item.again_ms:
            self._placed = [other for other in self._placed if other is not item]
        item.give(self.match.scene, taker.body, self._most_armour)
        self.match.feat("pickup", taker, item.feet)
        self.taken = item
        self.referee.fire("pickup", taker.number)
        self.taken = None

    def show(self, viewer: Seat, board: Board) -> None:
        items, feet = self._of_map + self._placed, viewer.body.motion.feet
        if len(items) > _MOST_SHOWN:
            furthest = sorted([distance(item.feet, feet) for item in items])[_MOST_SHOWN - 1]
            items = [item for item in items if distance(item.feet, feet) <= furthest][:_MOST_SHOWN]
        for item in items:
            marker = board.mark(item.kind, item.feet, "", item.team)
            marker.pinned, marker.faint = False, item.since > self._clock
            marker.weapon = i64(item.amount) if item.kind == WEAPON else NIL

    def direct(self, bot: Seat, goal: Goal) -> None:
        if goal.urgent or goal.uses:
            return
        body, spell = bot.body, self._clock // _SPELL_MS + bot.number
        best: Item | None = None
        least = 1.0
        for item in self._of_map + self._placed:
            spell += 1
            if (
                spell % 3
                and item.since <= self._clock
                and item.is_of_use_to(body, self._most_armour)
            ):
                worth = _worth(item, body) if goal.aim == ROAM else _WORTH_A_STEP
                share = distance(item.feet, body.motion.feet) / worth
                if share < least:
                    best, least = item, share
        if best is not None:
            goal.set_spot(REACH, best.feet, _MIDDLE)

    def pack(self, packer: Packer) -> None:
        for item in self._of_map + self._placed:
            packer.whole(item.since)
            packer.vector(item.feet)


def _worth(item: Item, body: Body) -> float:
    """How far a bot will go for it."""
    if item.kind == HEALTH:
        return _WORTH_A_TRIP if body.health < body.most_health * _HURT else _WORTH_A_STEP
    if item.kind == ARMOUR:
        return _WORTH_A_WALK
    if item.kind == WEAPON and not body.arms.is_armed:
        return _WORTH_A_SEARCH
    return _WORTH_A_TRIP if item.kind == ORB or len(body.arms.loadout) < 3 else _WORTH_A_WALK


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
        return single(self.amount(HEALTH, 0.0))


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
