"""Catalog entries for the match as a whole: its time, phase, settings and team scores."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.body import MOST_TEAMS, SPECTATOR
from airshot.game.logic.bound import Bound, flag, seconds
from airshot.game.match import milliseconds
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NIL, NONE, whole_of
from airshot.script.runtime.numbers import single

_SHOWN_MOST: Final = 32767


def _shown(value: i64) -> i64:
    """A figure on screen has 16 bits."""
    return max(-_SHOWN_MOST - 1, min(value, _SHOWN_MOST))


@final
class Now(Bound):
    entry: ClassVar = Entry("field", "now", "", "f64", "Seconds of game time.")

    def real(self) -> float:
        return self.moment(self.match.now)


@final
class TickLength(Bound):
    entry: ClassVar = Entry("field", "dt", "", "f32", "Seconds since the last tick.")

    def real(self) -> float:
        return single(float(self.match.tick_ms) * 0.001)


@final
class TickRate(Bound):
    entry: ClassVar = Entry("field", "tickRate", "", "int", "Ticks a second.")

    def whole(self) -> i64:
        return 1000 // max(self.match.tick_ms, 1)


@final
class Phase(Bound):
    entry: ClassVar = Entry("field", "phase", "", "phase", "Where the match stands.")

    def whole(self) -> i64:
        return self.standing.phase


@final
class RoundNumber(Bound):
    entry: ClassVar = Entry("field", "roundNo", "", "int", "1 in the first round.")

    def whole(self) -> i64:
        return self.standing.round


@final
class PhaseEnd(Bound):
    entry: ClassVar = Entry(
        "field", "phaseEnd", "", "f64", "When this phase's clock runs out; 0 for never."
    )

    def real(self) -> float:
        return self.moment(self.standing.phase_end)


@final
class OutOfTime(Bound):
    entry: ClassVar = Entry(
        "field", "outOfTime", "", "bool", "Whether there is a clock, and it has run out.", since=2
    )

    def whole(self) -> i64:
        return flag(0 < self.standing.phase_end <= self.match.now)


@final
class LiveSince(Bound):
    entry: ClassVar = Entry("field", "liveSince", "", "f64", "When play last went live.")

    def real(self) -> float:
        return self.moment(self.match.live_since)


@final
class RoundStartTime(Bound):
    entry: ClassVar = Entry(
        "field", "roundStartTime", "", "f64", "When this round goes or went live."
    )

    def real(self) -> float:
        return self.moment(self.match.round_start_time)


@final
class LastProgress(Bound):
    entry: ClassVar = Entry(
        "field", "lastProgress", "", "f64", "When play went live or one player last hurt another."
    )

    def real(self) -> float:
        return self.moment(self.match.last_progress)


@final
class Teams(Bound):
    entry: ClassVar = Entry(
        "field",
        "teams",
        "",
        "bool",
        "Whether there are teams. Without them, everyone plays on A.",
        fixed=True,
    )

    def whole(self) -> i64:
        return flag(self.match.settings.teams)


@final
class TimeLimit(Bound):
    entry: ClassVar = Entry(
        "field", "cfg.timeLimit", "", "int", "The key `timelimit`; 0 if unset.", fixed=True
    )

    def whole(self) -> i64:
        return self.match.settings.time_limit


@final
class ScoreLimit(Bound):
    entry: ClassVar = Entry(
        "field", "cfg.scoreLimit", "", "int", "The key `scorelimit`; 0 if unset.", fixed=True
    )

    def whole(self) -> i64:
        return self.match.settings.score_limit


@final
class RoundLimit(Bound):
    entry: ClassVar = Entry(
        "field", "cfg.roundsToWin", "", "int", "The key `rounds`; 0 if unset.", fixed=True
    )

    def whole(self) -> i64:
        return self.match.settings.rounds


@final
class Teamplay(Bound):
    entry: ClassVar = Entry(
        "field", "cfg.teamplay", "", "int", "The key `teamplay`.", fixed=True, since=2
    )

    def whole(self) -> i64:
        return self.match.settings.teamplay


@final
class Ghosts(Bound):
    entry: ClassVar = Entry(
        "field", "cfg.ghosts", "", "bool", "The key `ghosts`.", fixed=True, since=2
    )

    def whole(self) -> i64:
        return flag(self.match.settings.ghosts)


@final
class Clock(Bound):
    entry: ClassVar = Entry(
        "field",
        "hud.clock",
        "",
        "f32",
        "The seconds shown. A round's clock sets it before each tick.",
        writable=True,
    )

    def real(self) -> float:
        return single(self.standing.clock)

    def put_real(self, value: float) -> None:
        self.standing.clock = seconds(milliseconds(value))


@final
class Overtime(Bound):
    entry: ClassVar = Entry(
        "field", "hud.overtime", "", "bool", "Shows overtime. Cleared each round.", writable=True
    )

    def whole(self) -> i64:
        return flag(self.standing.overtime)

    def put_whole(self, value: i64) -> None:
        self.standing.overtime = value != 0


@final
class Contested(Bound):
    entry: ClassVar = Entry(
        "field",
        "hud.contested",
        "",
        "bool",
        "Shows a contested objective. Cleared each round.",
        writable=True,
    )

    def whole(self) -> i64:
        return flag(self.standing.contested)

    def put_whole(self, value: i64) -> None:
        self.standing.contested = value != 0


@final
class Draining(Bound):
    entry: ClassVar = Entry(
        "field",
        "hud.drain",
        "",
        "bool",
        "Shows that health is draining. Cleared each round.",
        writable=True,
    )

    def whole(self) -> i64:
        return flag(self.standing.draining)

    def put_whole(self, value: i64) -> None:
        self.standing.draining = value != 0


@final
class Target(Bound):
    entry: ClassVar = Entry(
        "field",
        "hud.target",
        "",
        "int",
        "The score shown as the goal. 0 at match start.",
        writable=True,
    )

    def whole(self) -> i64:
        return self.standing.target

    def put_whole(self, value: i64) -> None:
        self.standing.target = _shown(value)


@final
class Owner(Bound):
    entry: ClassVar = Entry(
        "field",
        "hud.owner",
        "",
        "team",
        "Who is shown holding the objective. Cleared each round.",
        writable=True,
    )

    def whole(self) -> i64:
        return self.standing.owner

    def put_whole(self, value: i64) -> None:
        self.standing.owner = NONE if value == SPECTATOR else value


@final
class RoundsToWin(Bound):
    entry: ClassVar = Entry(
        "field", "hud.roundsToWin", "", "int", "What the slot `roundsToWin` answered."
    )

    def whole(self) -> i64:
        return self.standing.rounds_to_win


@final
class TeamScore(Bound):
    entry: ClassVar = Entry(
        "array",
        "teamScore",
        "t team",
        "int",
        "Rounds won, or whatever the mode counts.",
        writable=True,
    )

    def whole(self) -> i64:
        team = whole_of(self.first)
        return self.standing.team_scores[team] if 0 <= team < MOST_TEAMS else NIL

    def put_whole(self, value: i64) -> None:
        team = whole_of(self.first)
        if 0 <= team < MOST_TEAMS:
            self.standing.team_scores[team] = _shown(value)


@final
class AddTeamScore(Bound):
    entry: ClassVar = Entry(
        "action", "addTeamScore", "t team, points int", "", "Adds to a team's score."
    )

    def run(self) -> i64:
        team, points = whole_of(self.first), whole_of(self.second)
        if 0 <= team < MOST_TEAMS:
            self.standing.team_scores[team] = _shown(self.standing.team_scores[team] + points)
        return GO_ON
