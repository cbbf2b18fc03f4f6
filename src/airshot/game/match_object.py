"""The points at which a match tells an object what has happened, and asks what it has to show."""

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.game.board import Board
from airshot.game.goal import Goal
from airshot.game.scene import Hit
from airshot.game.seat import Seat
from airshot.world.level import Spawn


class MatchObject:
    """A bomb, a flag, a queue: mechanics that any mode can use. `objects/` has them."""

    def clear(self) -> None:
        """Warm-up or a match begins."""

    def begin_round(self) -> None:
        """Just before the slot `roundSetup`. Also follows `clear` in warm-up."""

    def step(self) -> None:
        """Each tick of every phase, ahead of the slots, for those in `match.stepping`."""

    def put_off(self, ms: i64) -> None:
        """The match has stood still for that long: add it to any world time that is kept."""

    def spawn_side(self, seat: Seat) -> i64:
        """What `mapSpawn` should give, as an index into `SPAWN_SIDES`; negative for no say."""
        return -1

    def spawn_spot(self, seat: Seat) -> Spawn | None:
        """Where the player's next life begins, if not at one of the map's spawns."""
        return None

    def keeps_out(self, seat: Seat) -> bool:
        """Whether the player may not spawn."""
        return False

    def note_spawn(self, seat: Seat) -> None:
        pass

    def note_death(self, seat: Seat) -> None:
        """A life has ended: just before the slot `kill`, or with no death at all."""

    def note_kill(self, seat: Seat) -> None:
        """Follows `note_death`, where that was a death."""

    def note_point(self, team: i64) -> None:
        """The team has been given a point for a round."""

    def note_departure(self, seat: Seat) -> None:
        """The player is about to leave their team, and the slot for that has run."""

    def forget(self, seat: Seat) -> None:
        """The seat is free again: nothing may stay with its number.

        For a player who may reconnect, this comes only once the match is over.
        """

    def request(self, seat: Seat, code: i64) -> None:
        """A player has asked for something."""

    def intercept(self, hit: Hit) -> bool:
        """Whether it deals with this hit in place of damage and push. The victim may be its own."""
        return False

    def absorb(self, hit: Hit) -> bool:
        """Whether it takes this damage, from one player to another, in place of the victim."""
        return False

    def show(self, viewer: Seat, board: Board) -> None:
        """Must change nothing but the board: a match with no viewer has to play the same."""

    def direct(self, bot: Seat, goal: Goal) -> None:
        pass

    def pack(self, packer: Packer) -> None:
        """Its state, for a match's hash."""
