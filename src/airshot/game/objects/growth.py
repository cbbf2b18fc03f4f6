"""Players who are to grow, and wait for room to do it in."""

from typing import Final, final

from mypy_extensions import i64

from airshot.game.body import Body
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.seat import MOST_SEATS
from airshot.game.traits import resize

_TURN_MS: Final = 4  # one seat is tried at a time


@final
class Growth(BoundObject):
    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._waiting: i64 = 0  # a bit for each seat
        self._turn: i64 = 0
        self._tries_at: i64 = 0
        self.match.stepping.append(self)

    def resize(self, body: Body, size: i64) -> None:
        body.grows_to = 0 if resize(self.match.scene, body, size) else size
        if body.grows_to:
            self._waiting |= 1 << body.seat

    def step(self) -> None:
        if not self._waiting or self.match.now < self._tries_at:
            return
        self._tries_at, self._turn = self.match.now + _TURN_MS, (self._turn + 1) % MOST_SEATS
        if self._waiting >> self._turn & 1:
            self._waiting &= ~(1 << self._turn)
            seat = self.match.seat(self._turn)
            if seat is not None and seat.body.alive and seat.body.grows_to:
                self.resize(seat.body, seat.body.grows_to)
