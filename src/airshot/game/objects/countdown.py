"""The object `countdown`: before a round, players can move but not fire."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.board import Board
from airshot.game.body import SPECTATOR
from airshot.game.command import FIRE
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.seat import Seat
from airshot.game.standing import FREEZE
from airshot.script.catalog import Entry

_BLINK_MS: Final = 120  # a board is drawn up some 20 times a second


@final
class Countdown(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "countdown",
        "",
        "",
        "In the freeze, players can move but not fire, and the screen blinks if they try. Then it "
        "announces FIGHT.",
        since=2,
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._triggers: i64 = 0  # a bit for each seat that holds fire
        self._blinks_until: Final[dict[int, int]] = {}  # by seat
        self.match.stepping.append(self)

    def step(self) -> None:
        match = self.match
        if match.standing.phase != FREEZE:
            return
        held: i64 = 0
        for seat in match.seats:
            body = seat.body
            if body.alive and body.team != SPECTATOR:
                body.arms.hold_fire_until(match.standing.phase_end)
                if body.buttons & FIRE:
                    held |= 1 << seat.number
                    if not self._triggers >> seat.number & 1:
                        self._blinks_until[seat.number] = match.now + _BLINK_MS
        self._triggers = held

    def show(self, viewer: Seat, board: Board) -> None:
        match = self.match
        if match.standing.phase == FREEZE and match.now < self._blinks_until.get(viewer.number, 0):
            board.blinds = True
