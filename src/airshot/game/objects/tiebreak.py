"""The object `tiebreak`: a shared first place goes to objective time, then rock paper scissors."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.game.board import Board
from airshot.game.body import NO_TEAM, SPECTATOR
from airshot.game.logic.bound import Bound, flag, param
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.requests import CHOOSE_1
from airshot.game.seat import Seat
from airshot.game.standing import MATCH_END, ROUND_END, WARMUP
from airshot.script.catalog import Entry
from airshot.script.runtime.node import Node

_SHAPES: Final = ("rock", "paper", "scissors")  # each beats the one before it
_PROMPT: Final = "Press 1 for rock, 2 for paper or 3 for scissors"
_UNCHOSEN: Final = -1
_WINS_NEEDED: Final = 2
_BOTS_THINK_MS: Final = 1000

ENTRIES: Final = (
    param("tiebreak", "rpsPickTime", 6, "s", 1, 60, "To choose a shape."),
    param("tiebreak", "rpsRevealTime", 3, "s", 0, 60, "For which the throws are shown."),
)


@final
class _Thrower:
    def __init__(self, seat: Seat) -> None:
        self.seat: Final = seat
        self.shape: i64 = _UNCHOSEN
        self.wins: i64 = 0


@final
class Tiebreak(BoundObject):
    entry: ClassVar = Entry(
        "object", "tiebreak", "", "", "Settles a shared first place among players."
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._throwers: list[_Thrower] = []
        self._is_running = False
        self._is_revealed = False
        self._waited_ms: i64 = 0
        self.match.stepping.append(self)

    def begin_round(self) -> None:
        self._throwers, self._is_running = [], False

    def note_departure(self, seat: Seat) -> None:
        self._throwers = [each for each in self._throwers if each.seat is not seat]

    def start(self) -> bool:
        match = self.match
        if self._is_running or match.standing.phase in (WARMUP, MATCH_END):
            return self._is_running
        players = [seat for seat in match.seats if seat.body.team != SPECTATOR]
        top = max([seat.score for seat in players], default=0)
        leaders = [seat for seat in players if seat.score == top]
        if len(leaders) < 2:
            return False
        longest = max([_time_ms(seat) for seat in leaders])
        leaders = [seat for seat in leaders if _time_ms(seat) == longest]
        if len(leaders) == 1:
            self._award(leaders[0], "on time")
            return True
        match.end_round(NO_TEAM, "", False)
        self._throwers, self._is_running = [_Thrower(seat) for seat in leaders], True
        self._begin_throw()
        return True

    def request(self, seat: Seat, code: i64) -> None:
        for each in self._throwers:
            if each.seat is seat and not self._is_revealed and 0 <= code - CHOOSE_1 < len(_SHAPES):
                each.shape = code - CHOOSE_1

    def step(self) -> None:
        if not self._is_running or self.match.standing.phase != ROUND_END:
            return
        self._waited_ms += self.match.tick_ms
        if not self._is_revealed:
            if len(self._throwers) < 2:
                self._go_on()
            elif self._waited_ms >= self.param_ms("rpsPickTime") or self._have_all_chosen():
                self._reveal()
        elif self._waited_ms >= self.param_ms("rpsRevealTime"):
            self._go_on()

    def _have_all_chosen(self) -> bool:
        for each in self._throwers:
            waits = self._waited_ms < _BOTS_THINK_MS if each.seat.is_bot else each.shape < 0
            if waits:
                return False
        return True

    def _begin_throw(self) -> None:
        for each in self._throwers:
            each.shape = _UNCHOSEN
        self.match.standing.result = "A tie: rock, paper, scissors"
        self._hold("rpsPickTime", False)

    def _reveal(self) -> None:
        for each in self._throwers:
            if each.shape == _UNCHOSEN:
                each.shape = self.match.rng.below(len(_SHAPES))
        shape = self._winning_shape()
        if len(self._throwers) == 2:
            for each in self._throwers:
                each.wins += flag(each.shape == shape)
        self.match.standing.result = self._outcome(shape)
        self._hold("rpsRevealTime", True)

    def _outcome(self, shape: i64) -> str:
        if shape == _UNCHOSEN:
            return "No winner: throw again"
        names = " & ".join([each.seat.name for each in self._throwers if each.shape == shape])
        return f"{_SHAPES[shape]} beats {_SHAPES[shape - 1]}: {names}"

    def _winning_shape(self) -> i64:
        """There is one only if exactly two shapes were thrown."""
        thrown = {each.shape for each in self._throwers}
        for shape in thrown:
            if len(thrown) == 2 and (shape + 2) % 3 in thrown:
                return shape
        return _UNCHOSEN

    def _go_on(self) -> None:
        throwers, shape = self._throwers, self._winning_shape()
        if len(throwers) > 2 and shape != _UNCHOSEN:
            throwers = [each for each in throwers if each.shape == shape]
        self._throwers = [each for each in throwers if each.wins == _WINS_NEEDED] or throwers
        if len(self._throwers) > 1:
            self._begin_throw()
        elif self._throwers:
            self._award(self._throwers[0].seat, "at rock, paper, scissors")
        else:
            self.match.end_match(NO_TEAM, None, "Nobody is left to break the tie")

    def _hold(self, length: str, is_revealed: bool) -> None:
        """Keeps the round's pause from running out. `step` comes before the phase is looked at."""
        self._is_revealed, self._waited_ms = is_revealed, 0
        self.match.standing.phase_end = self.match.now + max(self.param_ms(length), 1)

    def _award(self, seat: Seat, how: str) -> None:
        self._is_running = False
        team = seat.body.team if self.match.settings.teams else NO_TEAM
        winner = seat if team == NO_TEAM else None
        self.match.end_match(team, winner, f"{seat.name} wins the tie {how}")

    def show(self, viewer: Seat, board: Board) -> None:
        if not self._is_running:
            return
        for each in self._throwers:
            shape = "choosing" if each.shape == _UNCHOSEN else "ready"
            if each.shape != _UNCHOSEN and (self._is_revealed or each.seat is viewer):
                shape = _SHAPES[each.shape]
            wins = f"  ({each.wins} of {_WINS_NEEDED})" if len(self._throwers) == 2 else ""
            board.table.append(f"{each.seat.name}: {shape}{wins}")
            if each.seat is viewer and not self._is_revealed:
                board.banner = _PROMPT if each.shape == _UNCHOSEN else f"You throw {shape}"

    def pack(self, packer: Packer) -> None:
        for each in self._throwers:
            for whole in (each.seat.number, each.shape, each.wins):
                packer.whole(whole)


def _time_ms(seat: Seat) -> int:
    return round(seat.objective_time * 1000.0)


@final
class StartTiebreak(Bound):
    entry: ClassVar = Entry(
        "action",
        "startTiebreak",
        "",
        "bool",
        "Yes if the top score is shared. The object then ends the match, by the longest `objTime` "
        "or else by rock paper scissors.",
        owner="tiebreak",
        weight=400,
    )

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.tiebreak: Final = referee.object_of(Tiebreak)

    def whole(self) -> i64:
        return flag(self.tiebreak.start())
