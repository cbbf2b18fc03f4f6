"""Catalog entries that end rounds and matches, and that act on players."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.body import NO_TEAM, NOBODY, SPECTATOR
from airshot.game.logic.bound import Bound
from airshot.game.logic.referee import Referee
from airshot.game.match import milliseconds
from airshot.game.seat import Seat
from airshot.game.weapons.arsenal import GAVE_UP
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NONE, Node, real_of, whole_of
from airshot.script.runtime.numbers import wrapped

_MOST_LETTERS: Final = 240  # of a text; a list of names can run longer than a screen
_OUTSIDE_A_MATCH: Final = ("reset", "warmup")
_OUTSIDE_A_ROUND: Final = (*_OUTSIDE_A_MATCH, "roundOver")


def _words(text: Node) -> str:
    return text.text()[:_MOST_LETTERS]


class Ending(Bound):
    """Its winner is a team or a player. With teams, a player stands for their team."""

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.names_player: Final = self.third.text() == "player"

    @final
    def winner(self) -> tuple[i64, Seat | None]:
        if not self.names_player:
            team = whole_of(self.first)
            return NO_TEAM if team == SPECTATOR else team, None
        seat = self.seat()
        if seat is None or not self.match.settings.teams:
            return NO_TEAM, seat
        return NO_TEAM if seat.body.team == SPECTATOR else seat.body.team, seat

    @final
    def end_round(self, scores: bool) -> None:
        match, reason = self.match, _words(self.second)
        team, seat = self.winner()
        seat = None if match.settings.teams else seat
        title = match.team_title(team) if seat is None else seat.name
        result = "Drawn round" if team == NO_TEAM and seat is None else f"{title} wins the round"
        match.end_round(team, f"{result} ({reason})" if reason else result, scores, seat)


@final
class EndRound(Ending):
    entry: ClassVar = Entry(
        "action",
        "endRound",
        "winner team|player, reason text",
        "",
        "Ends the round with a point for the winner; none draws.",
        ends=True,
        idle_in=_OUTSIDE_A_ROUND,
    )

    def run(self) -> i64:
        self.end_round(True)
        return GO_ON


@final
class EndRoundNoScore(Ending):
    entry: ClassVar = Entry(
        "action",
        "endRoundNoScore",
        "winner team|player, reason text",
        "",
        "Ends the round, and gives no point.",
        ends=True,
        idle_in=_OUTSIDE_A_ROUND,
    )

    def run(self) -> i64:
        self.end_round(False)
        return GO_ON


@final
class EndRoundText(Bound):
    entry: ClassVar = Entry(
        "action",
        "endRoundText",
        "result text",
        "",
        "Ends the round with no winner.",
        ends=True,
        idle_in=_OUTSIDE_A_ROUND,
    )

    def run(self) -> i64:
        self.match.end_round(NO_TEAM, _words(self.first), False)
        return GO_ON


@final
class EndMatch(Ending):
    entry: ClassVar = Entry(
        "action",
        "endMatch",
        "winner team|player, result text",
        "",
        "Ends the match. With teams a player wins for their team too; none draws.",
        ends=True,
        idle_in=_OUTSIDE_A_MATCH,
    )

    def run(self) -> i64:
        match = self.match
        team, seat = self.winner()
        if team != NO_TEAM and not match.settings.teams:
            members = [each for each in match.seats if each.body.team == team]
            team, seat = NO_TEAM, members[0] if len(members) == 1 else None
        match.end_match(team, seat, _words(self.second))
        return GO_ON


@final
class Announce(Bound):
    entry: ClassVar = Entry(
        "action",
        "announce",
        "message text",
        "",
        "Tells everyone, at most four times a second.",
        weight=200,
    )

    def run(self) -> i64:
        self.match.announce(_words(self.first))
        return GO_ON


@final
class Log(Bound):
    entry: ClassVar = Entry(
        "action",
        "log",
        "message text",
        "",
        "Writes to the host's log alone, at most 100 times a second.",
        weight=200,
    )

    def run(self) -> i64:
        self.referee.log(_words(self.first))
        return GO_ON


@final
class AddScore(Bound):
    entry: ClassVar = Entry(
        "action",
        "addScore",
        "p player, points int",
        "",
        "Adds to a player's score.",
        ignores_none=True,
    )

    def run(self) -> i64:
        seat, points = self.seat(), whole_of(self.second)
        if seat is not None:
            seat.score = wrapped(seat.score + points)
        return GO_ON


@final
class Kill(Bound):
    entry: ClassVar = Entry(
        "action",
        "kill",
        "victim player, killer player, weapon weapon",
        "",
        "Kills a living player, which runs the slot `kill`.",
        weight=100,
        ignores_none=True,
    )

    def run(self) -> i64:
        victim, killer = self.seat(), self.match.seat(whole_of(self.second))
        weapon = whole_of(self.third)
        if victim is not None:
            credited = None if killer is None else killer.body
            self.match.kill(victim.body, credited, GAVE_UP if weapon == NONE else weapon)
        return GO_ON


@final
class Damage(Bound):
    entry: ClassVar = Entry(
        "action",
        "damage",
        "p player, amount f32",
        "",
        "Takes health, with no attacker and no query. A negative amount heals.",
        weight=100,
        ignores_none=True,
    )

    def run(self) -> i64:
        seat, amount = self.seat(), real_of(self.second)
        if seat is not None:
            self.match.damage(seat.body, amount)
        return GO_ON


@final
class Respawn(Bound):
    entry: ClassVar = Entry(
        "action",
        "respawn",
        "p player",
        "",
        "Spawns a player now, dead or alive.",
        weight=800,
        ignores_none=True,
    )

    def run(self) -> i64:
        seat = self.seat()
        if seat is not None:
            self.match.respawn(seat)
        return GO_ON


@final
class Freeze(Bound):
    entry: ClassVar = Entry(
        "action",
        "freeze",
        "p player, seconds f32",
        "",
        "Sets `freezeUntil[p]`, for a `frozen` slot to act on.",
        ignores_none=True,
    )

    def run(self) -> i64:
        seat, length = self.seat(), milliseconds(real_of(self.second))
        if seat is not None:
            seat.frozen_until = self.match.now + length
        return GO_ON


@final
class Trigger(Bound):
    entry: ClassVar = Entry(
        "action",
        "trigger",
        "name text",
        "",
        "Sets off the map's doors, lifts and other machines that have this name.",
        weight=200,
        since=2,
    )

    def run(self) -> i64:
        self.match.scene.machines.fire(_words(self.first).lower(), NOBODY, self.match.now)
        return GO_ON
