"""The object `bracket`: a knockout of one against one, played a pairing at a time."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.game.board import Board
from airshot.game.body import MOST_TEAMS, NO_TEAM, SPECTATOR
from airshot.game.lineup import bench, place_on
from airshot.game.logic.bound import Bound, flag
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.seat import Seat
from airshot.game.standing import MATCH_END, WARMUP
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, Node, whole_of

_STAGES: Final = {1: "Final", 2: "Semi-final", 4: "Quarter-final"}
_MOST_ROWS: Final = 15


@final
class Bracket(BoundObject):
    entry: ClassVar = Entry(
        "object", "bracket", "", "", "A knockout: two play on A and B while the others watch."
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        # Pairing n is between places 2n and 2n + 1, and its winner is added at the end.
        self._places: list[Seat | None] = []
        self._size = 0  # the entrants and byes

    def clear(self) -> None:
        self._places, self._size = [], 0

    def spawn_side(self, seat: Seat) -> i64:
        return seat.body.team if self._is_running() and seat.body.team < 2 else -1

    def begin(self) -> bool:
        """There are no ratings to seed by, so byes go by lot."""
        match = self.match
        seeds = match.drawn([seat for seat in match.seats if seat.body.team != SPECTATOR])
        if len(seeds) < 2 or self._size or not WARMUP < match.standing.phase < MATCH_END:
            return False
        order = [0]
        while len(order) < len(seeds):  # the best seed meets the worst, so no two byes meet
            order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
        self._places = _people_first([seeds[seed] if seed < len(seeds) else None for seed in order])
        self._size = len(order)
        self._seat_next()
        return True

    def walk_over(self) -> bool:
        if not self._is_running():
            return False
        for team in range(2):
            seat = self._places[2 * self._decided() + team]
            if seat is None or not self._is_here(seat) or seat.body.team != team:
                self.advance(1 - team, "has a walkover")
                return True
        return False

    def advance(self, team: i64, how: str) -> None:
        if not self._is_running() or not 0 <= team < 2:
            return
        winner = self._places[2 * self._decided() + team]
        self._places.append(winner)
        if winner is not None and self._is_running():
            self.match.announce(f"{winner.name} {how}")
            self.match.end_round(NO_TEAM, f"{winner.name} {how}", False)
        self._seat_next()

    def show(self, viewer: Seat, board: Board) -> None:
        if not self._size:
            return
        now = self._decided()
        played = [n for n in range(self._size - 1) if n >= self._size // 2 or self._has_both(n)]
        first = max(min(sum([n < now for n in played]) - 2, len(played) - _MOST_ROWS), 0)
        board.table.extend([self._row(n) for n in played[first : first + _MOST_ROWS]])
        if self._is_running():
            board.say(self._row(now))
        for each in self.match.seats:
            if each.body.team < 2 and not self.match.settings.teams:
                board.scores[each.number] = self.match.standing.team_scores[each.body.team]
        for n in range(now):
            for seat in self._places[2 * n : 2 * n + 2]:
                has_lost = seat is not self._places[self._size + n]
                if seat is not None and has_lost and self._is_here(seat):
                    board.notes[seat.number] = "out"
        if self._is_running() and viewer.body.team == SPECTATOR and viewer in self._places:
            is_in = viewer in self._places[2 * now :] and not viewer.is_watching
            board.say("You are still in: your turn will come" if is_in else "You are knocked out")

    def pack(self, packer: Packer) -> None:
        for seat in self._places:
            packer.whole(-1 if seat is None else seat.number)

    def _decided(self) -> int:
        return len(self._places) - self._size

    def _is_running(self) -> bool:
        return self._decided() < self._size - 1

    def _has_both(self, pairing: int) -> bool:
        return None not in self._places[2 * pairing : 2 * pairing + 2]

    def _is_here(self, seat: Seat) -> bool:
        return self.match.seat(seat.number) is seat and not seat.is_watching

    def _seat_next(self) -> None:
        """Passes over byes, and pairings that someone has left."""
        while self._is_running():
            pair = self._places[2 * self._decided() : 2 * self._decided() + 2]
            present = [seat for seat in pair if seat is not None and self._is_here(seat)]
            if len(present) == 2:
                self._seat(present)
                return
            self._places.append(present[0] if present else None)
        match, champion = self.match, self._places[-1]
        if champion is None or not self._is_here(champion):
            match.end_match(NO_TEAM, None, "Nobody is left to win the tourney")
        else:
            team = champion.body.team if match.settings.teams else NO_TEAM
            text = f"{champion.name} wins the tourney"
            match.end_match(NO_TEAM if team == SPECTATOR else team, champion, text)

    def _seat(self, pair: list[Seat]) -> None:
        match = self.match
        for seat in match.seats.copy():
            bench(match, seat)
        match.standing.round = 0
        for team in range(MOST_TEAMS):
            match.standing.team_scores[team] = 0
        for side, seat in enumerate(pair):
            place_on(match, seat, side, waits=True)

    def _row(self, pairing: int) -> str:
        left = 1 << ((self._size - 1 - pairing).bit_length() - 1)  # pairings in its stage
        stage = _STAGES.get(left, f"Last {2 * left}")
        one, other = self._name(2 * pairing), self._name(2 * pairing + 1)
        if pairing < self._decided():
            is_first = self._places[self._size + pairing] is self._places[2 * pairing]
            return f"{stage}: {one} beat {other}" if is_first else f"{stage}: {other} beat {one}"
        scores = self.match.standing.team_scores
        between = f"{scores[0]} : {scores[1]}" if pairing == self._decided() else "v"
        return f"{stage}: {one} {between} {other}"

    def _name(self, place: int) -> str:
        if place < len(self._places):
            seat = self._places[place]
            return "nobody" if seat is None else seat.name
        pairing = place - self._size  # whose winner it will be, which a bye has settled already
        if pairing < self._size // 2 and not self._has_both(pairing):
            return self._name(2 * pairing)
        return "?"


def _people_first(places: list[Seat | None]) -> list[Seat | None]:
    """The same pairings, in an order that spares people a wait for bots."""
    if len(places) == 2:
        return places
    upper = _people_first(places[: len(places) // 2])
    lower = _people_first(places[len(places) // 2 :])
    return upper + lower if any(seat and not seat.is_bot for seat in upper) else lower + upper


@final
class TourneyBegin(Bound):
    entry: ClassVar = Entry(
        "action",
        "tourneyBegin",
        "",
        "bool",
        "For `matchStart`. Enters all who play, and seats the first pairing; no if too few.",
        owner="bracket",
        weight=10000,
    )

    def whole(self) -> i64:
        return flag(self.referee.object_of(Bracket).begin())


@final
class TourneyWalkover(Bound):
    entry: ClassVar = Entry(
        "action",
        "tourneyWalkover",
        "",
        "bool",
        "Whether one of the pairing has left, in which case the other has advanced.",
        owner="bracket",
    )

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.bracket: Final = referee.object_of(Bracket)

    def whole(self) -> i64:
        return flag(self.bracket.walk_over())


@final
class TourneyAdvance(Bound):
    entry: ClassVar = Entry(
        "action",
        "tourneyAdvance",
        "winner team",
        "",
        "Settles the pairing and seats the next, from round 1. The final ends the match.",
        owner="bracket",
        weight=10000,
    )

    def run(self) -> i64:
        self.referee.object_of(Bracket).advance(whole_of(self.first), "goes through")
        return GO_ON
