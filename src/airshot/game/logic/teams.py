"""Catalog entries for who is on which side, and what each side's role is."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.body import MOST_TEAMS, SPECTATOR, team_name
from airshot.game.logic.bound import Bound, flag
from airshot.game.roster import set_team
from airshot.game.rules import C_SPAWN, SPAWN_SIDES
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NONE, whole_of

ENTRIES: Final = [
    Entry("constant", team_name(team), "", "team", "", team, since=2)
    for team in range(2, MOST_TEAMS)
] + [
    Entry("constant", f"spawn.{SPAWN_SIDES[code]}", "", "spawn", "", code, since=2)
    for code in range(C_SPAWN, len(SPAWN_SIDES))
]


@final
class Sides(Bound):
    entry: ClassVar = Entry(
        "set", "sides", "", "team", "The teams in play, empty or not; none without teams.", since=2
    )

    def whole(self) -> i64:
        return (1 << self.match.settings.team_count) - 1


@final
class SideOf(Bound):
    entry: ClassVar = Entry(
        "function",
        "sideOf",
        "p player",
        "side",
        "Who wins if the player does: their team, or without teams the player.",
        since=2,
    )

    def whole(self) -> i64:
        seat = self.seat()
        if seat is None:
            return NONE
        return seat.body.team if self.match.settings.teams else seat.number


@final
class SetTeam(Bound):
    entry: ClassVar = Entry(
        "action",
        "setTeam",
        "p player, t team",
        "",
        "Moves a player, dead or alive, to a team in play; none is the bench.",
        weight=400,
        since=2,
    )

    def run(self) -> i64:
        seat, team = self.seat(), whole_of(self.second)
        if seat is not None and (team == SPECTATOR or team < len(self.match.settings.team_sizes)):
            set_team(self.match, seat, SPECTATOR if team == NONE else team)
        return GO_ON


@final
class Attackers(Bound):
    entry: ClassVar = Entry(
        "field",
        "attackers",
        "",
        "team",
        "The attacking team. A at match start.",
        writable=True,
        ignores_none=True,
    )

    def whole(self) -> i64:
        return self.match.attackers

    def put_whole(self, value: i64) -> None:
        if 0 <= value < MOST_TEAMS:
            self.match.attackers = value


@final
class ArenaSpawns(Bound):
    entry: ClassVar = Entry(
        "field",
        "arenaSpawns",
        "",
        "bool",
        "Whether the map has two or more of `spawn.arena`: a Quake map's teleport destinations.",
        fixed=True,
        since=2,
    )

    def whole(self) -> i64:
        return flag(self.match.spawner.has_arena)


@final
class Stay(Bound):
    entry: ClassVar = Entry(
        "action",
        "stay",
        "p player",
        "",
        "For `roundSetup`. A living player begins the round where they are, but as if spawned.",
        since=2,
    )

    def run(self) -> i64:
        seat = self.seat()
        if seat is not None:
            seat.stays = True
        return GO_ON


@final
class StagedSpawns(Bound):
    entry: ClassVar = Entry(
        "field",
        "stagedSpawns",
        "",
        "bool",
        "Whether the map has spawns that move on with the attack.",
        fixed=True,
    )

    def whole(self) -> i64:
        return flag(self.match.spawner.is_staged)
