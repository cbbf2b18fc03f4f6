"""Catalog entries that read players and teams."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.vec import clamp
from airshot.game.body import SPECTATOR
from airshot.game.command import USE
from airshot.game.logic.bound import Bound, flag
from airshot.game.rules import ANY_SPAWN
from airshot.script.catalog import Entry
from airshot.script.runtime.node import NIL, NONE, whole_of
from airshot.script.runtime.numbers import single

_LONGEST: Final = 1e7  # seconds


@final
class Everyone(Bound):
    entry: ClassVar = Entry(
        "set", "everyone", "", "player", "All in the match, spectators included."
    )

    def whole(self) -> i64:
        seats = self.match.seats
        count: i64 = len(seats)
        if count == 0 or seats[count - 1].number == count - 1:  # no gaps, as is usual
            return (1 << count) - 1
        members: i64 = 0
        for seat in seats:
            members |= 1 << seat.number
        return members


@final
class Playing(Bound):
    entry: ClassVar = Entry("set", "playing", "", "player", "All but the spectators.")

    def whole(self) -> i64:
        members: i64 = 0
        for seat in self.match.seats:
            members |= flag(seat.body.team != SPECTATOR) << seat.number
        return members


@final
class TeamMembers(Bound):
    entry: ClassVar = Entry("set", "team", "t team", "player", "The players of one team.")

    def whole(self) -> i64:
        team = whole_of(self.first)
        members: i64 = 0
        for seat in self.match.seats:
            members |= flag(seat.body.team == team) << seat.number
        return members


@final
class Score(Bound):
    entry: ClassVar = Entry(
        "array", "score", "p player", "int", "A player's score. 0 at match start.", writable=True
    )

    def whole(self) -> i64:
        seat = self.seat()
        return NIL if seat is None else seat.score

    def put_whole(self, value: i64) -> None:
        seat = self.seat()
        if seat is not None:
            seat.score = value


@final
class ObjectiveTime(Bound):
    entry: ClassVar = Entry(
        "array",
        "objTime",
        "p player",
        "f32",
        "Seconds on the objective, for the scoreboard.",
        writable=True,
    )

    def real(self) -> float:
        seat = self.seat()
        return 0.0 if seat is None else seat.objective_time

    def put_real(self, value: float) -> None:
        seat = self.seat()
        if seat is not None:
            seat.objective_time = clamp(value, 0.0, _LONGEST) if value == value else 0.0


@final
class Kills(Bound):
    entry: ClassVar = Entry("array", "kills", "p player", "int", "Enemies killed in this match.")

    def whole(self) -> i64:
        seat = self.seat()
        return NIL if seat is None else seat.kills


@final
class Deaths(Bound):
    entry: ClassVar = Entry("array", "deaths", "p player", "int", "Deaths in this match.")

    def whole(self) -> i64:
        seat = self.seat()
        return NIL if seat is None else seat.deaths


@final
class FreezeUntil(Bound):
    entry: ClassVar = Entry(
        "array", "freezeUntil", "p player", "f64", "Set by `freeze(...)`. Cleared each round."
    )

    def real(self) -> float:
        seat = self.seat()
        return 0.0 if seat is None else self.moment(seat.frozen_until)


@final
class Alive(Bound):
    entry: ClassVar = Entry("function", "alive", "p player", "bool", "Whether the player is alive.")

    def whole(self) -> i64:
        seat = self.seat()
        return NIL if seat is None else flag(seat.body.alive)


@final
class IsBot(Bound):
    entry: ClassVar = Entry("function", "isBot", "p player", "bool", "Whether the player is a bot.")

    def whole(self) -> i64:
        seat = self.seat()
        return NIL if seat is None else flag(seat.is_bot)


@final
class OnGround(Bound):
    entry: ClassVar = Entry(
        "function", "onGround", "p player", "bool", "Whether the player is standing on something."
    )

    def whole(self) -> i64:
        seat = self.seat()
        return NIL if seat is None else flag(seat.body.motion.grounded)


@final
class UseHeld(Bound):
    entry: ClassVar = Entry(
        "function", "useHeld", "p player", "bool", "Whether the player holds the use key."
    )

    def whole(self) -> i64:
        seat = self.seat()
        return NIL if seat is None else flag(seat.body.buttons & USE != 0)


@final
class Health(Bound):
    entry: ClassVar = Entry(
        "function", "health", "p player", "f32", "The player's health; 0 if dead."
    )

    def real(self) -> float:
        seat = self.seat()
        return 0.0 if seat is None else single(seat.body.health)


@final
class Team(Bound):
    entry: ClassVar = Entry(
        "function",
        "team",
        "p player",
        "team",
        "The player's team. A spectator's is not A, B or none.",
    )

    def whole(self) -> i64:
        seat = self.seat()
        return NONE if seat is None else seat.body.team


@final
class MapSpawn(Bound):
    entry: ClassVar = Entry(
        "function",
        "mapSpawn",
        "p player",
        "spawn",
        "What the objects in use choose; else the team's own, or `spawn.any` without teams.",
    )

    def whole(self) -> i64:
        seat = self.seat()
        if seat is None:
            return ANY_SPAWN
        return self.match.map_spawn(seat)


@final
class Other(Bound):
    entry: ClassVar = Entry(
        "function",
        "other",
        "t team",
        "team",
        "The next team in play: B for A, and A after the last.",
    )

    def whole(self) -> i64:
        following = whole_of(self.first) + 1
        return following if following < max(self.match.settings.team_count, 2) else 0


@final
class TeamCount(Bound):
    entry: ClassVar = Entry(
        "function", "teamCount", "t team", "int", "How many play on the team.", weight=16
    )

    def whole(self) -> i64:
        return self.match.team_count(whole_of(self.first))


@final
class AliveCount(Bound):
    entry: ClassVar = Entry(
        "function", "aliveCount", "t team", "int", "How many of the team are alive.", weight=16
    )

    def whole(self) -> i64:
        team = whole_of(self.first)
        count: i64 = 0
        for seat in self.match.seats:
            count += flag(seat.body.team == team and seat.body.alive)
        return count
