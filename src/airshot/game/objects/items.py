"""The object `items`: the pickups that a map, a mode or a player puts about."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.core.vec import ZERO, Vec, distance, raised
from airshot.game.board import MEGA, WEAPON, Board
from airshot.game.body import SPECTATOR, Body
from airshot.game.command import USE
from airshot.game.goal import Goal
from airshot.game.logic.bound import param
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.match import milliseconds
from airshot.game.objects.freight import Freight
from airshot.game.objects.item import Item, item_of, loaded_weapon
from airshot.game.objects.item_drops import (
    MIDDLE,
    drop_ammo,
    drop_weapon,
    floor_under,
    given_up,
    remains_of,
)
from airshot.game.objects.item_grid import ItemGrid
from airshot.game.objects.item_rot import Rot
from airshot.game.objects.item_worth import worth_of
from airshot.game.objects.squad import drawn
from airshot.game.requests import DROP_AMMO, DROP_WEAPON
from airshot.game.seat import MOST_SEATS, NEVER, Seat
from airshot.game.standing import LIVE, WARMUP
from airshot.script.catalog import Entry
from airshot.world.material import STOPS_PLAYERS

_LOOK_EVERY_MS: Final = 13
_LONGEST_STRIDE: Final = 12.0  # metres between two looks; a body that went further was put there
_MOST_PLACED: Final = 64  # one more removes the oldest
_MOST_SHOWN: Final = 144  # the nearest, which leaves room on the board for the mode's own markers
_DROP_LIFE_MS: Final = 120_000
_OWN_DROP_MS: Final = 1000  # until it can be taken back
_FORESEEN_MS: Final = 10_000  # by bots, of an item's return

_REACH: Final = param("items", "itemReach", 0.6, "m", 0, 10, "From an item to a player's side.")
_MOST_ARMOUR: Final = param("items", "mostArmour", 100, "", 0, 1000, "That items can add up to.")
_LIFE: Final = param("items", "itemLife", 30, "s", 0, 600, "Of one that never comes back.")
ENTRIES: Final = (
    Entry("event", "pickup", "p player", "", "p has taken an item.", owner="items", since=2),
    _REACH,
    _MOST_ARMOUR,
    _LIFE,
)


@final
class _Walker:
    """A seat as the last look left it."""

    def __init__(self) -> None:
        self.feet = ZERO
        self.warps: i64 = -1
        self.holds_use = False
        self.has_used = False
        self.swap: Item | None = None  # the weapon that `use` would take


@final
class Items(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "items",
        "",
        "",
        "The map's pickups, for whoever has a use for them. It runs by itself.",
        since=2,
        stocks=True,
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        params = referee.params
        self._scene: Final = self.match.scene
        self._supplies: Final = self.match.settings.supplies
        # The key `items` brings no params.
        self._most_armour: Final = float(params.get(_MOST_ARMOUR.name, _MOST_ARMOUR.value))
        self._life_ms: Final = milliseconds(float(params.get(_LIFE.name, _LIFE.value)))
        self._grid: Final = ItemGrid(float(params.get(_REACH.name, _REACH.value)))
        self._freight: Final = Freight(self._scene, self._grid)
        self._of_map: Final[list[Item]] = []
        self._placed: Final[list[Item]] = []
        self._removable: Final[list[tuple[Item, int]]] = []  # by a machine, with their entities
        self._rots: list[Rot] = []
        self._walkers: Final = [_Walker() for _ in range(MOST_SEATS)]
        self._met: Final[list[Item]] = []
        self.clock: i64 = 0  # which runs only while items can be taken
        self._looks_at: i64 = 0
        self.taken: Item | None = None  # during the slot `pickup`
        self.match.stepping.append(self)

    def stock_map(self) -> None:
        """Without this, there is only what players drop."""
        for index, entity in enumerate(self._scene.level.entities):
            item = item_of(self._scene, entity) if entity.kind == "item" else None
            if item is not None:
                if entity.text("name"):
                    self._removable.append((item, index))
                item.most_armour = self._most_armour
                self._of_map.append(item)
                self._grid.add(item)
                self._freight.add(item)

    def all(self) -> list[Item]:
        return self._of_map + self._placed

    def is_there(self, item: Item) -> bool:
        return item.since <= self.clock

    def begin_round(self) -> None:
        for item in self._placed.copy():
            self._remove(item)
        self._rots = []
        self._freight.reset()
        for item in self._of_map:
            item.since = self.clock

    def place(self, kind: i64, spot: Vec, amount: float, again: float, team: i64) -> None:
        """It falls to the floor, and is lost if there is none."""
        scene, again_ms = self._scene, milliseconds(again)
        feet = floor_under(scene, spot)
        if feet is not None:
            weapon = scene.arsenal.numbered(i64(amount)) if kind == WEAPON else None
            if weapon is None:
                item = Item(scene, kind, feet, amount, again_ms)
            else:
                item = loaded_weapon(scene, weapon, feet, again_ms)
            item.team, item.most_armour = team, self._most_armour
            self._put(item, self._life_ms)

    def note_death(self, seat: Seat) -> None:
        self._walkers[seat.number].swap = None

    def note_kill(self, seat: Seat) -> None:
        if self._supplies.backpacks and self._is_open() and seat.body.team != SPECTATOR:
            self._put(remains_of(self._scene, seat.body), _DROP_LIFE_MS)

    def request(self, seat: Seat, code: i64) -> None:
        body = seat.body
        if self._supplies.drops and self._is_open() and _can_take(body):
            if code == DROP_AMMO:
                self._put(drop_ammo(self._scene, body), _DROP_LIFE_MS)
            elif code == DROP_WEAPON and len(body.arms.loadout) > 1:
                self._put(drop_weapon(self._scene, body, body.arms.selected, True), _DROP_LIFE_MS)

    def _put(self, item: Item | None, life_ms: i64) -> None:
        if item is not None:
            if len(self._placed) == _MOST_PLACED:
                self._remove(self._placed[0])
            item.since, item.ends = self.clock, NEVER if item.again_ms else self.clock + life_ms
            self._placed.append(item)
            self._grid.add(item)
            self._freight.add(item)

    def _remove(self, item: Item) -> None:
        self._placed.remove(item)
        self._grid.remove(item)
        self._freight.remove(item)
        item.since = NEVER

    def step(self) -> None:
        if self._is_open():
            self.clock += self.match.tick_ms
            if self._supplies.carry:
                self._listen_for_use()
            if self.clock >= self._looks_at:
                self._looks_at = self.clock + _LOOK_EVERY_MS
                self._age()
                for item, entity in self._removable:
                    if not self._scene.machines.is_there(entity, self.match.now):
                        item.since = NEVER
                if self._freight.loads:
                    self._freight.move(self.match.now, _LOOK_EVERY_MS + self.match.tick_ms)
                if self._of_map or self._placed:
                    self._look()

    def _is_open(self) -> bool:
        return self.match.standing.phase == LIVE or self.match.standing.phase == WARMUP

    def _listen_for_use(self) -> None:
        for seat in self.match.seats:
            walker, is_down = self._walkers[seat.number], seat.body.buttons & USE != 0
            walker.has_used = walker.has_used or (is_down and not walker.holds_use)
            walker.holds_use = is_down

    def _age(self) -> None:
        for item in self._placed:
            if item.ends <= self.clock:
                self._remove(item)
                self._age()
                return
        for rot in self._rots:
            if rot.due <= self.clock:
                self._rots = [one for one in self._rots if one.run(self.clock)]
                return

    def _look(self) -> None:
        wanted: dict[Item, int] | None = None  # with a bit for each seat
        for seat in self.match.seats:
            walker = self._walkers[seat.number]
            uses, walker.has_used, walker.swap = walker.has_used, False, None
            for item in self._passed(seat.body, walker):
                is_swap = walker.swap is None and item.kind == WEAPON and item.needs_swap(seat.body)
                if is_swap:
                    walker.swap = item
                if uses if is_swap else item.is_of_use_to(seat.body):
                    wanted = {} if wanted is None else wanted
                    wanted[item] = wanted.get(item, 0) | 1 << int(seat.number)
        if wanted is not None:
            for item, takers in wanted.items():
                taker = drawn(self.match, takers)
                if taker is not None and self._is_open() and self.is_there(item):
                    self._offer(item, taker)

    def _passed(self, body: Body, walker: _Walker) -> list[Item]:
        """The items that it has touched since the last look."""
        met, feet, start = self._met, body.motion.feet, walker.feet
        met.clear()
        if walker.warps != body.motion.warps or distance(start, feet) > _LONGEST_STRIDE:
            start = feet
        walker.feet, walker.warps = feet, body.motion.warps
        if _can_take(body):
            self._grid.collect(body.probe.hull, start, feet, self.clock, met)
        return [item for item in met if self._is_within_grasp(item, body)] if met else met

    def _is_within_grasp(self, item: Item, body: Body) -> bool:
        if item.dropper == body.number and self.clock < item.since + _OWN_DROP_MS:
            return False
        chest = raised(body.motion.feet, body.physics.chest)
        return item.reach > 0.0 or self._scene.ray.clear(
            raised(item.feet, MIDDLE), chest, STOPS_PLAYERS
        )

    def _offer(self, item: Item, taker: Seat) -> None:
        """What the taker has just had from another item may have changed things."""
        body, walker = taker.body, self._walkers[taker.number]
        if walker.swap is item and body.alive:
            walker.swap = None
            self._put(drop_weapon(self._scene, body, given_up(body), False), _DROP_LIFE_MS)
        if body.alive and self.is_there(item) and item.is_of_use_to(body):
            self._take(item, taker)

    def _take(self, item: Item, taker: Seat) -> None:
        if item.kind == MEGA and not self._supplies.is_lavish:
            item.since = NEVER
            self._rots.append(Rot(item, taker.body, self.clock))
        elif item.ends and not item.again_ms:
            self._remove(item)
        elif not item.stays:
            item.since = self.clock + item.again_ms if item.again_ms else NEVER
        item.lure.takings += 1
        if item.needs_swap(taker.body):
            self._put(item.unpacked_weapon(), _DROP_LIFE_MS)
        item.give(taker.body, not taker.is_bot)  # a bot chooses for itself
        self._scene.machines.fire(item.target, taker.body.number, self.match.now)
        event = self.match.feat("pickup", taker, item.feet)
        event.amount = float(item.kind)
        self.taken = item
        self.referee.fire("pickup", taker.number)
        self.taken = None

    def show(self, viewer: Seat, board: Board) -> None:
        items, feet = self.all(), viewer.body.motion.feet
        if len(items) > _MOST_SHOWN:
            furthest = sorted([distance(item.feet, feet) for item in items])[_MOST_SHOWN - 1]
            items = [item for item in items if distance(item.feet, feet) <= furthest][:_MOST_SHOWN]
        for item in items:
            marker = board.mark(item.kind, item.feet, "", item.team)
            marker.pinned, marker.faint = False, item.since > self.clock
            marker.weapon, marker.yaw = item.variant(), item.yaw
            marker.velocity = item.velocity
        swap = self._walkers[viewer.number].swap
        weapon = None if swap is None else swap.weapon()
        if weapon is not None:
            board.say(f"Press use to swap {given_up(viewer.body).name} for {weapon.name}")

    def direct(self, bot: Seat, goal: Goal) -> None:
        body = bot.body
        if not (_can_take(body) and self._is_open()):
            return
        best_rank = float(body.arms.best(True, False).rank) if body.arms.is_armed else 0.0
        for item in self.all():
            if item.since < self.clock + _FORESEEN_MS and item.is_of_use_to(body):
                item.lure.worth = worth_of(item, body, best_rank)
                item.lure.wait_ms = max(item.since - self.clock, 0)
                goal.lures.append(item.lure)

    def pack(self, packer: Packer) -> None:
        for item in self.all():
            packer.whole(item.since)
            packer.vector(item.feet)


def _can_take(body: Body) -> bool:
    return body.alive and body.team != SPECTATOR
