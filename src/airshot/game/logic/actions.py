"""Catalog entries that end rounds and matches, and that act on players."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.body import NO_TEAM, SPECTATOR
from airshot.game.logic.bound import Bound
from airshot.game.match import Match, milliseconds
from airshot.game.weapons.arsenal import GAVE_UP
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NONE, Node, real_of, whole_of
from airshot.script.runtime.numbers import wrapped

_MOST_LETTERS: Final = 240  # of a text; a list of names can run longer than a screen


def _words(text: Node) -> str:
    return text.text()[:_MOST_LETTERS]


def _end_round(match: Match, winner: i64, reason: str, scores: bool) -> None:
    winner = NO_TEAM if winner == SPECTATOR else winner
    result = "Drawn round" if winner == NO_TEAM else f"{match.team_title(winner)} wins the round"
    match.end_round(winner, f"{result} ({reason})" if reason else result, scores)


@final
class EndRound(Bound):
    entry: ClassVar = Entry(
        "action",
        "endRound",
        "winner team, reason text",
        "",
        "Ends the round with a point for the winner; none draws.",
        ends=True,
    )

    def run(self) -> i64:
        _end_round(self.match, whole_of(self.first), _words(self.second), True)
        return GO_ON


@final
class EndRoundNoScore(Bound):
    entry: ClassVar = Entry(
        "action",
        "endRoundNoScore",
        "winner team, reason text",
        "",
        "Ends the round, and gives no point.",
        ends=True,
    )

    def run(self) -> i64:
        _end_round(self.match, whole_of(self.first), _words(self.second), False)
        return GO_ON


@final
class EndRoundText(Bound):
    entry: ClassVar = Entry(
        "action", "endRoundText", "result text", "", "Ends the round with no winner.", ends=True
    )

    def run(self) -> i64:
        self.match.end_round(NO_TEAM, _words(self.first), False)
        return GO_ON


@final
class EndMatch(Bound):
    entry: ClassVar = Entry(
        "action",
        "endMatch",
        "winner side, result text",
        "",
        "Ends the match. The winner is a team, or without teams a player; none draws.",
        ends=True,
    )

    def run(self) -> i64:
        match, winner = self.match, whole_of(self.first)
        if match.settings.teams:
            match.end_match(NO_TEAM if winner == SPECTATOR else winner, None, _words(self.second))
        else:
            match.end_match(NO_TEAM, match.seat(winner), _words(self.second))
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
        "action", "addScore", "p player, points int", "", "Adds to a player's score."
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
    )

    def run(self) -> i64:
        seat, amount = self.seat(), real_of(self.second)
        if seat is not None:
            self.match.damage(seat.body, amount)
        return GO_ON


@final
class Respawn(Bound):
    entry: ClassVar = Entry(
        "action", "respawn", "p player", "", "Spawns a player now, dead or alive.", weight=3000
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
    )

    def run(self) -> i64:
        seat, length = self.seat(), milliseconds(real_of(self.second))
        if seat is not None:
            seat.frozen_until = self.match.now + length
        return GO_ON
