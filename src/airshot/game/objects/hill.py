"""The object `hill`: a zone that counts for whoever has it to themselves."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.board import AREA, Board
from airshot.game.body import NO_TEAM
from airshot.game.goal import HOLD, Goal
from airshot.game.logic.bound import Bound, seconds
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.logic.zones import overlaps
from airshot.game.seat import Seat
from airshot.script.catalog import Entry
from airshot.script.runtime.node import NONE, Node


@final
class Hill(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "hill",
        "",
        "",
        "The map's hill. Naming the zone `hill` is enough to bring its marker and bots.",
        needs="hill",
        since=2,
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._zones: Final = self.match.scene.level.zones_of("hill")
        self.king: i64 = NONE

    def begin_round(self) -> None:
        self.king = NONE

    def forget(self, seat: Seat) -> None:
        self.king = NONE

    def count(self) -> i64:
        match, zone = self.match, self._zones[0]
        first: Seat | None = None
        contested = False
        for seat in match.seats:
            if seat.body.alive and overlaps(seat.body, zone):
                seat.objective_time += seconds(match.tick_ms)
                if first is None:
                    first, self.king = seat, seat.number
                else:
                    self.king = NONE
                    contested = contested or match.scene.are_enemies(first.body, seat.body)
        if first is None:
            self.king = NONE
        match.standing.contested = contested
        match.standing.owner = NO_TEAM if first is None or contested else first.body.team
        return match.standing.owner

    def show(self, viewer: Seat, board: Board) -> None:
        standing = self.match.standing
        owner = standing.owner if self.match.settings.teams else NO_TEAM
        for zone in self._zones:
            board.mark_zone(AREA, zone, "HILL", owner).alarmed = standing.contested

    def direct(self, bot: Seat, goal: Goal) -> None:
        for zone in self._zones:
            goal.set_zone(HOLD, zone)


class _OfHill(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.hill: Final = referee.object_of(Hill)


@final
class HillStep(_OfHill):
    entry: ClassVar = Entry(
        "action",
        "hillStep",
        "",
        "team",
        "Call it each tick. Gives the team that has the hill to itself, or none, and sets "
        "`hud.owner`, `hud.contested` and `objTime`.",
        owner="hill",
        since=2,
    )

    def whole(self) -> i64:
        return self.hill.count()


@final
class King(_OfHill):
    entry: ClassVar = Entry(
        "field",
        "hill.king",
        "",
        "player",
        "The one player on the hill at the last `hillStep()`; none if there were more or fewer.",
        owner="hill",
        since=2,
    )

    def whole(self) -> i64:
        return self.hill.king
