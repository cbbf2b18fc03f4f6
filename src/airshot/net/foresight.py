"""What a client's own commands have broken or set off, until the server has had its say."""

from typing import Final, final

from mypy_extensions import i64

from airshot.game.scene import Scene
from airshot.net.stirs import StirFollower
from airshot.world.wreckage import FOR_GOOD, WHOLE, Condition

# A guess that the server has not answered this long after running it was wrong.
_UNANSWERED_MS: Final = 1500


@final
class _Guess:
    def __init__(self, time: i64, seat: i64, piece: i64, condition: Condition) -> None:
        self.time: Final = time
        self.seat: Final = seat
        self.piece: Final = piece
        self.condition: Final = condition


@final
class Foresight:
    def __init__(self, scene: Scene) -> None:
        self.stirs: Final = StirFollower(scene.machines)
        self._wreckage: Final = scene.wreckage
        self._told: Final[dict[int, Condition]] = {}
        self._guesses: list[_Guess] = []

    def note(self, time: i64, seat: i64) -> None:
        """After a predicted step."""
        wreckage = self._wreckage
        if wreckage.changed:
            for piece in wreckage.changed:
                self._guesses.append(_Guess(time, seat, piece, wreckage.conditions[piece]))
            wreckage.changed.clear()

    def rewind(self, time: i64, seat: i64) -> None:
        """The seat's commands from `time` on are about to run again."""
        self._keep([one for one in self._guesses if one.time < time or one.seat != seat])

    def expire(self, server_time: i64) -> None:
        self.stirs.expire(server_time)
        oldest = server_time - _UNANSWERED_MS
        if self._guesses and self._guesses[0].time < oldest:
            self._keep([one for one in self._guesses if one.time >= oldest])

    def learn(self, piece: i64, told: Condition) -> None:
        """Later guesses still stand, unless nothing is left of the piece."""
        self._told[piece] = told
        until = FOR_GOOD if told.is_lost() else told.settled
        self._guesses = [one for one in self._guesses if one.piece != piece or one.time >= until]
        self._restore({piece})

    def _keep(self, guesses: list[_Guess]) -> None:
        if len(guesses) < len(self._guesses):
            pieces: set[int] = {one.piece for one in self._guesses}
            self._guesses = guesses
            self._restore(pieces)

    def _restore(self, pieces: set[int]) -> None:
        latest: dict[int, Condition] = {one.piece: one.condition for one in self._guesses}
        for piece in pieces:
            self._wreckage.put(piece, latest.get(piece) or self._told.get(piece, WHOLE))
