"""The object `ncart`: a cart in the middle of the track, which A and B push opposite ways."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.vec import clamp
from airshot.game.board import PAD, Board
from airshot.game.body import NO_TEAM
from airshot.game.goal import Goal
from airshot.game.logic.bound import Bound
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.objects.wagon import Wagon
from airshot.game.seat import Seat
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, Node


@final
class NeutralCart(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "ncart",
        "",
        "",
        "A solid cart that A pushes toward the track's last node, and B toward its first.",
        needs="track",
    )
    without_teams: ClassVar[str] = "everyone pushes the cart the same way"
    beyond_two_teams: ClassVar[str] = "only A and B push the cart, and the others block it"

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._wagon: Final = referee.object_of(Wagon)
        self._wagon.roll_out()

    def begin_round(self) -> None:
        self._wagon.reset(self._wagon.track.length * 0.5)

    def push(self) -> None:
        match, wagon, standing = self.match, self._wagon, self.match.standing
        everyone = wagon.count_near()
        team: i64 = 0 if wagon.near[0] else 1
        pushers = wagon.near[team]
        standing.contested = 0 < pushers < everyone
        standing.owner = team if 0 < pushers == everyone else NO_TEAM
        if everyone:
            wagon.credit_those_near()
        end = self._end_for(team)
        if standing.owner == team and wagon.distance != end:
            moved = wagon.distance + _onward(team) * wagon.stride(pushers)
            wagon.distance = clamp(moved, 0.0, wagon.track.length)
            if wagon.distance == end:
                match.feat("deliver", None, wagon.at(end)).team = team

    def show(self, viewer: Seat, board: Board) -> None:
        match, wagon = self.match, self._wagon
        team, half = viewer.body.team, wagon.track.length * 0.5
        wagon.mark(board, "PUSH" if team <= 1 else "CART", match.standing.owner)
        for side in range(2):
            board.mark(PAD, wagon.at(self._end_for(side)), "END", side).pinned = side == team
        lead = wagon.distance - half
        leader: i64 = NO_TEAM if lead == 0.0 else 0 if lead > 0.0 else 1
        text = f"{match.team_title(leader)} leads by {abs(lead):.1f} m" if lead else "Level"
        board.bar(abs(lead) / max(half, 1e-9), text, leader)

    def direct(self, bot: Seat, goal: Goal) -> None:
        wagon, team = self._wagon, bot.body.team
        needs_all = self.match.standing.owner != team or wagon.is_time_short()
        wagon.escort(bot, goal, _onward(team), needs_all)

    def _end_for(self, team: i64) -> float:
        return self._wagon.track.length if team == 0 else 0.0


def _onward(team: i64) -> float:
    return 1.0 if team == 0 else -1.0


@final
class NeutralCartStep(Bound):
    entry: ClassVar = Entry(
        "action",
        "neutralCartStep",
        "",
        "",
        "Call it each tick. A team alone in range moves the cart. Sets `hud.owner`, "
        "`hud.contested` and `objTime`.",
        owner="ncart",
        reads=("cartRange", "cartSpeed"),
    )

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.cart: Final = referee.object_of(NeutralCart)

    def run(self) -> i64:
        self.cart.push()
        return GO_ON
