"""Catalog entries for the slot `botGoal`: where one bot goes, and whom it fights."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.vec import clamp
from airshot.game.goal import CHASE, FLEE, HOLD, REACH, ROAM, SEEK
from airshot.game.logic.bound import Bound
from airshot.game.logic.places import unpacked
from airshot.game.logic.zones import OfZones
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, real_of, whole_of

_TOUCHING: Final = 0.8  # metres
_WIDEST_GUARD: Final = 100.0


def _order(name: str, takes: str, help: str) -> Entry:
    return Entry("action", name, takes, "", help, since=2, within="botGoal")


@final
class GoTo(Bound):
    entry: ClassVar = _order("goTo", "spot place", "Runs right up to a place, a player or a zone.")

    def run(self) -> i64:
        spot = whole_of(self.first)
        if spot >= 0:
            self.referee.goal.set_spot(REACH, unpacked(spot), _TOUCHING)
        return GO_ON


@final
class Guard(Bound):
    entry: ClassVar = _order("guard", "spot place, radius f32", "Keeps within that many metres.")

    def run(self) -> i64:
        spot, radius = whole_of(self.first), real_of(self.second)
        if spot >= 0 and radius == radius:
            radius = clamp(radius, _TOUCHING, _WIDEST_GUARD)
            self.referee.goal.set_spot(HOLD, unpacked(spot), radius)
        return GO_ON


@final
class GuardZone(OfZones):
    entry: ClassVar = _order("guardZone", "z zone", "Gets into a zone, and stays there.")

    def run(self) -> i64:
        boxes = self.boxes(self.first)
        if boxes:
            self.referee.goal.set_zone(HOLD, boxes[0])
        return GO_ON


@final
class Chase(Bound):
    entry: ClassVar = _order("chase", "who player", "Goes after a living player, seen or not.")

    def run(self) -> i64:
        seat = self.seat()
        if seat is not None and seat.body.alive:
            self.referee.goal.set(CHASE, seat.body)
        return GO_ON


@final
class Flee(Bound):
    entry: ClassVar = _order(
        "flee", "who player", "Runs from a player, or with none from every enemy, and hides."
    )

    def run(self) -> i64:
        seat = self.seat()
        self.referee.goal.set(FLEE, None if seat is None else seat.body)
        return GO_ON


@final
class Seek(Bound):
    entry: ClassVar = _order("seek", "", "Searches the map for enemies who hide.")

    def run(self) -> i64:
        self.referee.goal.set(SEEK)
        return GO_ON


@final
class Roam(Bound):
    entry: ClassVar = _order("roam", "", "Looks for a fight, whatever the objects have said.")

    def run(self) -> i64:
        self.referee.goal.set(ROAM)
        return GO_ON


@final
class Hurry(Bound):
    entry: ClassVar = _order("hurry", "", "After an order: does not stop to fight on the way.")

    def run(self) -> i64:
        self.referee.goal.urgent = True
        return GO_ON


@final
class HoldUse(Bound):
    entry: ClassVar = _order("holdUse", "", "After an order: once there, holds the use key.")

    def run(self) -> i64:
        self.referee.goal.uses = True
        return GO_ON


@final
class Fight(Bound):
    entry: ClassVar = _order("fight", "who player", "Shoots at this enemy before any other.")

    def run(self) -> i64:
        seat = self.seat()
        self.referee.goal.prey = None if seat is None else seat.body
        return GO_ON


@final
class Wield(Bound):
    entry: ClassVar = _order("wield", "w weapon", "Fights with this alone, even at arm's length.")

    def run(self) -> i64:
        weapon = self.match.scene.arsenal.numbered(whole_of(self.first))
        self.referee.goal.weapon = -1 if weapon is None else weapon.number
        return GO_ON


@final
class Spare(Bound):
    entry: ClassVar = _order("spare", "who player", "Does not shoot at this player.")

    def run(self) -> i64:
        seat = self.seat()
        if seat is not None:
            self.referee.goal.spared |= 1 << seat.number
        return GO_ON
