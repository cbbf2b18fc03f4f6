"""The vehicle that the objects `cart` and `ncart` drive: where it is, who is near, and its box."""

from typing import ClassVar, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.angles import yaw_of
from airshot.core.packing import Packer
from airshot.core.vec import ZERO, Vec, add, dot, raised, scale, sub
from airshot.game.board import CART, Board, Marker
from airshot.game.body import MOST_TEAMS, NOBODY, Body
from airshot.game.goal import HOLD, Goal
from airshot.game.logic.bound import Bound, flag, param, seconds
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.objects.track import Track
from airshot.game.seat import Seat
from airshot.script.catalog import Entry
from airshot.script.runtime.node import Node, whole_of
from airshot.script.runtime.numbers import single
from airshot.world.mover import BoxMover, Waypoint

_USUAL_RANGE: Final = 4.0

ENTRIES: Final = (
    param("cart", "cartRange", _USUAL_RANGE, "m", 0, 40, "Players this near push or block."),
    param("cart", "cartSpeed", 1.6, "m/s", 0, 20, "With one pusher."),
)

_LONG: Final = 2.4
_WIDE: Final = 1.8
_HIGH: Final = 1.5
_EACH_MORE_PUSHER: Final = 0.25
_MOST_PUSHERS: Final = 5
# The box follows `distance` this much later. Clients therefore know its way before they get there,
# and predict riding it exactly.
_FOLLOWS_MS: Final = 250
_WAYPOINT_EVERY_MS: Final = 50
# For bots: one in so many goes so many metres ahead, and the rest keep within range.
_SCOUT_IN: Final = 3
_SCOUTS_AT: Final = 12.0
_SCOUTS_WITHIN: Final = 6.0
_SHORT_MS: Final = 15_000


@final
class Wagon(BoundObject):
    """`distance` counts from the track's last node while it `is_reversed`."""

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.track: Final = Track(self.match.scene.level.track)
        self.range: Final = float(referee.params.get("cartRange", _USUAL_RANGE))
        self.distance = 0.0
        self.is_reversed = False
        self.checkpoints_passed: i64 = 0
        self.near: Final = vec[i64]([0] * MOST_TEAMS)
        self._speed: Final = self.param("cartSpeed")
        self._box: BoxMover | None = None
        self._mover: i64 = NOBODY  # its place among the scene's
        self._is_placed = False
        self._plans_at: i64 = 0
        self._base = self.track.at(0.0)  # of the box

    def roll_out(self) -> None:
        """Makes it solid, for an object that is in use."""
        if self._box is None:
            self._mover = len(self.match.scene.movers.boxes)
            self._box = self.match.scene.new_mover()
            self.match.stepping.append(self)

    def reset(self, distance: float) -> None:
        self.distance, self.checkpoints_passed, self._is_placed = distance, 0, False
        self._base = self.at(distance)
        for team in range(MOST_TEAMS):
            self.near[team] = 0

    def turn(self, is_reversed: bool) -> None:
        if is_reversed != self.is_reversed:
            self.is_reversed, self._is_placed = is_reversed, False

    def step(self) -> None:
        box, now = self._box, self.match.now
        if box is None:
            return
        if not self._is_placed:
            self._is_placed = True
            box.put(self._waypoint(now))
        elif now >= self._plans_at:
            self._plans_at = now + _WAYPOINT_EVERY_MS
            last, due = box.waypoints[-1], self._waypoint(now + _FOLLOWS_MS)
            if due.low != last.low or due.high != last.high:
                if last.time < due.time - _WAYPOINT_EVERY_MS:
                    box.add(Waypoint(due.time - _WAYPOINT_EVERY_MS, last.low, last.high))
                box.add(due)
        self._base = box.base_at(now)

    def at(self, distance: float) -> Vec:
        return self.track.at(self._from_first_node(distance))

    def is_near(self, body: Body) -> bool:
        gap = sub(body.motion.feet, self._base)
        return dot(gap, gap) < self.range * self.range

    def count_near(self) -> i64:
        """Fills `near`, and returns their sum."""
        near = self.near
        for team in range(MOST_TEAMS):
            near[team] = 0
        count: i64 = 0
        for seat in self.match.seats:
            if seat.body.alive and self.is_near(seat.body):
                near[seat.body.team] += 1
                count += 1
        return count

    def credit_those_near(self) -> None:
        for seat in self.match.seats:
            if seat.body.alive and self.is_near(seat.body):
                seat.objective_time += seconds(self.match.tick_ms)

    def stride(self, pushers: i64) -> float:
        """Metres in this tick."""
        boost = _EACH_MORE_PUSHER * float(min(pushers, _MOST_PUSHERS) - 1)
        return self._speed * (1.0 + boost) * seconds(self.match.tick_ms)

    def mark(self, board: Board, label: str, team: i64) -> Marker:
        marker = board.mark(CART, ZERO, label, team)
        marker.mover, marker.reach, marker.yaw = self._mover, self.range, yaw_of(self._facing())
        marker.alarmed = self.match.standing.contested
        return marker

    def escort(self, bot: Seat, goal: Goal, onward: float, needs_all: bool) -> None:
        """`onward` is 1 or -1: the way in which `distance` runs toward this bot's enemies."""
        rank: i64 = 0
        for seat in self.match.seats:
            if seat.body.team == bot.body.team and seat.number <= bot.number:
                rank += 1
        if rank % _SCOUT_IN == 0 and not needs_all:
            goal.set_spot(HOLD, self.at(self.distance + onward * _SCOUTS_AT), _SCOUTS_WITHIN)
        else:
            goal.set_spot(HOLD, self._base, self.range)

    def is_time_short(self) -> bool:
        return 0 < self.match.standing.phase_end < self.match.now + _SHORT_MS

    def pack(self, packer: Packer) -> None:
        packer.number(self.distance)

    def _from_first_node(self, distance: float) -> float:
        return self.track.length - distance if self.is_reversed else distance

    def _facing(self) -> Vec:
        """Along x or z."""
        x, _, z = self.track.heading(self._from_first_node(self.distance))
        way = (1.0 if x > 0.0 else -1.0, 0.0, 0.0) if abs(x) >= abs(z) else (0.0, 0.0, z / abs(z))
        return scale(way, -1.0) if self.is_reversed else way

    def _waypoint(self, time: i64) -> Waypoint:
        base, is_along_x = self.at(self.distance), self._facing()[2] == 0.0
        half = scale((_LONG, 0.0, _WIDE) if is_along_x else (_WIDE, 0.0, _LONG), 0.5)
        return Waypoint(time, sub(base, half), raised(add(base, half), _HIGH))


class _OfWagon(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.wagon: Final = referee.object_of(Wagon)


@final
class HasCart(Bound):
    entry: ClassVar = Entry(
        "field", "hasCart", "", "bool", "Whether the map has a track.", fixed=True
    )

    def whole(self) -> i64:
        return flag(len(self.match.scene.level.track) >= 2)


@final
class CheckpointCount(Bound):
    entry: ClassVar = Entry(
        "field", "cart.checkpointCount", "", "int", "Checkpoints on the map's track.", fixed=True
    )

    def whole(self) -> i64:
        return len(self.match.scene.level.track_checks)


@final
class Length(_OfWagon):
    entry: ClassVar = Entry("field", "cart.length", "", "f32", "Metres of track.", fixed=True)

    def real(self) -> float:
        return single(self.wagon.track.length)


@final
class Distance(_OfWagon):
    entry: ClassVar = Entry("field", "cart.dist", "", "f32", "How far along the track the cart is.")

    def real(self) -> float:
        return single(self.wagon.distance)


@final
class Checkpoint(_OfWagon):
    entry: ClassVar = Entry(
        "field", "cart.checkpoint", "", "int", "Checkpoints that it has passed this round."
    )

    def whole(self) -> i64:
        return self.wagon.checkpoints_passed


@final
class Near(_OfWagon):
    entry: ClassVar = Entry(
        "array", "cart.near", "t team", "int", "Living players in range at the cart's last step."
    )

    def whole(self) -> i64:
        team = whole_of(self.first)
        return self.wagon.near[team] if 0 <= team < MOST_TEAMS else 0


@final
class NearCart(_OfWagon):
    entry: ClassVar = Entry(
        "function",
        "nearCart",
        "p player",
        "bool",
        "Whether the player, alive or not, is within `cartRange` of the middle of the cart's base.",
        needs="track",
    )

    def whole(self) -> i64:
        seat = self.seat()
        return flag(seat is not None and self.wagon.is_near(seat.body))
