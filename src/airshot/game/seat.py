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

    def __init__(self, number: i64, name: str, is_bot: bool, body: Body, arrival: i64) -> None:
        self.number: Final = number
        self.name: Final = name
        self.is_bot: Final = is_bot
        self.body: Final = body
        self.arrival: Final = arrival  # greater than that of everyone who was there before
        self.respawn_at: i64 = NEVER
        self.frozen_until: i64 = 0  # only noted here; the mode's `frozen` slot acts on it
        self.score: i64 = 0
        self.kills: i64 = 0
        self.deaths: i64 = 0
        self.objective_time = 0.0

    def clear_score(self) -> None:
        self.score = self.kills = self.deaths = 0
        self.body.tally = Tally()
        self.objective_time = 0.0
