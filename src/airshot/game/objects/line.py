"""The object `line`: the queue turns after each round, and round wins stay with the players."""

from typing import ClassVar, final

from mypy_extensions import i64

from airshot.game.body import NO_TEAM, SPECTATOR
from airshot.game.lineup import send_to_back, turn_queue
from airshot.game.logic.bound import Bound, flag
from airshot.game.logic.referee import BoundObject
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON


@final
class Line(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "line",
        "",
        "",
        "A queue that turns each round. A round's point goes to the winning team's players, and "
        "`teamScore` shows the best score on each team.",
    )

    def begin_round(self) -> None:
        self._mirror_scores()

    def note_point(self, team: i64) -> None:
        for seat in self.match.seats:
            seat.score += flag(seat.body.team == team)
        self._mirror_scores()

    def turn(self) -> None:
        match = self.match
        winner, match.round_winner = match.round_winner, NO_TEAM
        turn_queue(match, winner)
        self._mirror_scores()

    def _mirror_scores(self) -> None:
        match = self.match
        for team in range(match.settings.team_count):
            scores = [seat.score for seat in match.seats if seat.body.team == team]
            match.standing.team_scores[team] = max(scores, default=0)


@final
class WinnerStays(Bound):
    entry: ClassVar = Entry(
        "action",
        "winnerStays",
        "",
        "",
        "For `roundOver`. The losers go to the back, and the first in line take any empty places.",
        owner="line",
        weight=3000,
    )

    def run(self) -> i64:
        self.referee.object_of(Line).turn()
        return GO_ON


@final
class ToBack(Bound):
    entry: ClassVar = Entry(
        "action",
        "sendToBack",
        "p player",
        "",
        "Takes a player off their side, and to the back of the queue.",
        owner="line",
        since=2,
        weight=400,
    )

    def run(self) -> i64:
        seat = self.seat()
        if seat is not None:
            send_to_back(self.match, seat)
        return GO_ON


@final
class LineLength(Bound):
    entry: ClassVar = Entry(
        "field",
        "line.length",
        "",
        "int",
        "How many are waiting to play.",
        owner="line",
        since=2,
        weight=16,
    )

    def whole(self) -> i64:
        count: i64 = 0
        for seat in self.match.seats:
            count += flag(seat.body.team == SPECTATOR and not seat.is_watching)
        return count
