"""The points at which a match asks its mode. The answers come from the mode's text."""

from typing import Final

from mypy_extensions import i64

from airshot.game.board import Board
from airshot.game.body import Body
from airshot.game.goal import Goal
from airshot.game.scene import Hit
from airshot.game.seat import Seat

# The mode language's `spawn` values, in order, by the side that a map gives its spawns.
SPAWN_SIDES: Final = (
    *("a", "b", "any", "race", "attack", "defend"),
    *("c", "d", "e", "f", "g", "h", "arena"),
)
A_SPAWN: Final = 0
B_SPAWN: Final = 1
ANY_SPAWN: Final = 2
RACE_SPAWN: Final = 3
ATTACK_SPAWN: Final = 4
DEFEND_SPAWN: Final = 5
C_SPAWN: Final = 6


class Rules:
    """One method a slot. Lengths are seconds."""

    def param(self, name: str) -> float:
        """A param of the shared layer, such as `roundEndTime`."""
        raise NotImplementedError

    def forget(self, seat: Seat) -> None:
        """The seat is free again: no state may stay with its number or point at it."""
        raise NotImplementedError

    def set_aside(self, seat: Seat) -> None:
        """Its player has gone but may come back: their state stays, and none points at them."""
        raise NotImplementedError

    def put_off(self, ms: i64) -> None:
        """The match has stood still for that long, and so must the timers."""
        raise NotImplementedError

    def memory(self) -> list[float]:
        """Every value that the mode has stored."""
        raise NotImplementedError

    def show(self, viewer: Seat, board: Board) -> None:
        """The objects in use, then the slot `hud`."""
        raise NotImplementedError

    def direct(self, bot: Seat, goal: Goal) -> None:
        """The objects in use, then the slot `botGoal`."""
        raise NotImplementedError

    def clear(self) -> None:
        """All state is as declared, before anyone spawns for a warm-up."""
        raise NotImplementedError

    def reset(self) -> None:
        raise NotImplementedError

    def warmup(self) -> None:
        raise NotImplementedError

    def match_start(self) -> None:
        raise NotImplementedError

    def round_setup(self) -> None:
        raise NotImplementedError

    def round_start(self) -> None:
        raise NotImplementedError

    def live(self) -> None:
        raise NotImplementedError

    def tick(self) -> None:
        """The timers that are due, then the `tick` slot."""
        raise NotImplementedError

    def end_tick(self) -> None:
        """In every phase. Ends the match if the slots went past their budget."""
        raise NotImplementedError

    def time_up(self) -> None:
        raise NotImplementedError

    def kill(self, victim: Seat, killer: Seat | None, weapon: i64) -> None:
        raise NotImplementedError

    def joined(self, seat: Seat) -> None:
        raise NotImplementedError

    def spawned(self, seat: Seat) -> None:
        raise NotImplementedError

    def leave(self, seat: Seat) -> None:
        raise NotImplementedError

    def spectate(self, seat: Seat) -> None:
        raise NotImplementedError

    def round_over(self) -> None:
        raise NotImplementedError

    def freeze_length(self) -> float:
        raise NotImplementedError

    def round_length(self) -> float:
        raise NotImplementedError

    def rounds_to_win(self) -> i64:
        raise NotImplementedError

    def respawn_delay(self, seat: Seat) -> float:
        raise NotImplementedError

    def can_damage(self, attacker: Seat, victim: Seat, weapon: i64) -> bool:
        raise NotImplementedError

    def can_hit(self, attacker: Seat, victim: Seat, weapon: i64) -> bool:
        raise NotImplementedError

    def weigh(self, hit: Hit, attacker: Body, hurts: bool) -> None:
        """May change the hit's push and, if it `hurts`, its damage."""
        raise NotImplementedError

    def weigh_harm(self, hit: Hit) -> None:
        """May change the damage of the world's own hit."""
        raise NotImplementedError

    def hit(self, hit: Hit, attacker: Body) -> None:
        """It has landed, and any death that it brings is yet to come."""
        raise NotImplementedError

    def frozen(self, seat: Seat) -> bool:
        raise NotImplementedError

    def spawn_type(self, seat: Seat) -> i64:
        """An index into `SPAWN_SIDES`."""
        raise NotImplementedError

    def team_locked(self) -> bool:
        raise NotImplementedError

    def can_auto_start(self) -> bool:
        raise NotImplementedError
