"""The object `pool`: health that a whole team shares."""

from math import ceil
from typing import ClassVar, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.core.vec import clamp
from airshot.game.board import Board
from airshot.game.body import MOST_TEAMS
from airshot.game.logic.bound import Bound, param
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.scene import Hit
from airshot.game.seat import Seat
from airshot.game.standing import LIVE
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, Node, whole_of
from airshot.script.runtime.numbers import rounded, single

_DEEPEST: Final = 1e9
_AS_GOOD_AS_EMPTY: Final = 1e-6

ENTRIES: Final = (param("pool", "poolPerPlayer", 2500, "hp", 1, 10000, "Each player's share."),)


@final
class Pool(BoundObject):
    entry: ClassVar = Entry(
        "object", "pool", "", "", "Enemies' damage comes out of a pool that the team shares."
    )
    without_teams: ClassVar[str] = "everyone shares the pool of A, and nobody is hurt"

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._share: Final = clamp(rounded(self.param("poolPerPlayer")), 0.0, _DEEPEST)
        self.left: Final = vec[float]([0.0] * MOST_TEAMS)
        self.most: Final = vec[float]([0.0] * MOST_TEAMS)
        self._is_counted = False  # since a player last came or went

    def begin_round(self) -> None:
        for team in range(MOST_TEAMS):
            self.left[team] = self.most[team] = 0.0
        self._is_counted = False
        self.count()

    def note_spawn(self, seat: Seat) -> None:
        self._is_counted = False

    def note_departure(self, seat: Seat) -> None:
        self._is_counted = False

    def count(self) -> None:
        if self._is_counted:
            return
        self._is_counted = True
        for team in range(MOST_TEAMS):
            most = self._share * float(self.match.team_count(team))
            self.left[team] = min(self.left[team] + max(most - self.most[team], 0.0), most)
            self.most[team] = most

    def absorb(self, hit: Hit) -> bool:
        attacker, team = hit.attacker, hit.victim.team
        if self._share == 0.0 or self.match.standing.phase != LIVE or attacker is None:
            return False
        if self.match.scene.are_enemies(attacker, hit.victim):
            left = self.left[team] - hit.damage
            self.left[team] = left if left > _AS_GOOD_AS_EMPTY else 0.0
        return True

    def show(self, viewer: Seat, board: Board) -> None:
        for team in range(MOST_TEAMS):
            if self.most[team] > 0.0:
                board.scores[team] = ceil(self.left[team])
                board.bar(self.left[team] / self.most[team], self.match.team_title(team), team)

    def pack(self, packer: Packer) -> None:
        for left in self.left:
            packer.number(left)


class _OfPool(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.pool: Final = referee.object_of(Pool)


@final
class PoolStep(_OfPool):
    entry: ClassVar = Entry(
        "action",
        "poolStep",
        "",
        "",
        "Call it each tick. A joiner adds a share, and a leaver takes one off the capacity.",
        owner="pool",
    )

    def run(self) -> i64:
        self.pool.count()
        return GO_ON


@final
class Left(_OfPool):
    entry: ClassVar = Entry(
        "array", "pool", "t team", "f32", "The health that a team has left.", writable=True
    )

    def real(self) -> float:
        team = whole_of(self.first)
        return single(self.pool.left[team]) if 0 <= team < MOST_TEAMS else 0.0

    def put_real(self, value: float) -> None:
        team = whole_of(self.first)
        if 0 <= team < MOST_TEAMS:
            self.pool.left[team] = min(value, _DEEPEST) if value > 0.0 else 0.0


@final
class Most(_OfPool):
    entry: ClassVar = Entry("array", "poolMax", "t team", "f32", "What its pool holds when full.")

    def real(self) -> float:
        team = whole_of(self.first)
        return single(self.pool.most[team]) if 0 <= team < MOST_TEAMS else 0.0
