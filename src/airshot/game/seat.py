"""A seat: a named place in the match, with a score. The mode language calls it a player."""

from typing import Final, final

from mypy_extensions import i64

from airshot.game.body import Body
from airshot.game.weapons.tally import Tally

MOST_SEATS: Final = 32
NEVER: Final = 1 << 55


@final
class Seat:
    """Made anew for each joiner, so nobody inherits anything from a leaver."""

    def __init__(
        self, number: i64, name: str, is_bot: bool, body: Body, turn: i64, identity: str
    ) -> None:
        self.number: Final = number
        self.name: Final = name
        self.is_bot: Final = is_bot
        self.body: Final = body
        self.identity: Final = identity  # by which its player can claim it back; empty for never
        self.turn = turn  # the lower, the sooner off the bench
        self.is_watching = False  # by choice, and so not in the queue
        self.is_ready = False
        self.moved_at: i64 = -NEVER  # to a side, at its own request
        self.told = ""  # why its last request was refused
        self.told_at: i64 = 0
        self.protected_until: i64 = 0
        self.objective_time_at_spawn = 0.0
        self.respawn_at: i64 = NEVER
        self.may_spawn_at: i64 = NEVER  # sooner than that, at a press of fire or jump
        self.stays = False  # where it is, as the coming round begins
        self.frozen_until: i64 = 0  # only noted here; the mode's `frozen` slot acts on it
        self.score: i64 = 0
        self.kills: i64 = 0
        self.deaths: i64 = 0
        self.objective_time = 0.0

    def tell(self, text: str, now: i64) -> None:
        self.told, self.told_at = text, now

    def clear_score(self) -> None:
        self.is_ready = False
        self.score = self.kills = self.deaths = self.frozen_until = 0
        self.body.tally = Tally()
        self.objective_time = 0.0
