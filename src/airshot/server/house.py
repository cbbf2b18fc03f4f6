"""A server's own settings, which hold whatever it plays."""

from dataclasses import dataclass

from airshot.game.seat import MOST_SEATS


@dataclass(frozen=True)
class House:
    name: str
    bots: int
    skill: int
    most_players: int = MOST_SEATS  # bots among them, who give way to people
    bots_alone: bool = True  # they play on when no person is there
