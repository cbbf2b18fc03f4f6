"""Ends what a mode's own logic would leave going for ever."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from airshot.game.body import NO_TEAM, SPECTATOR
from airshot.game.seat import NEVER

if TYPE_CHECKING:
    from airshot.game.match import Match

_LOOK_EVERY_MS: Final = 1000
_DESERTED_LOOKS: Final = 30  # long enough for a mode that brings its dead back in waves


@final
class Backstop:
    def __init__(self, match: "Match") -> None:
        self.looks_at: i64 = 0
        self._match: Final = match
        self._deserted: i64 = 0
        self._draws: i64 = 0
        self._scores: list[int] = []

    def begin_round(self) -> None:
        if self._match.standing.round == 1:
            self._draws = 0
        self._deserted, self._scores = 0, self._all_scores()

    def look(self) -> None:
        """A round with no clock, nobody alive and nobody due back is drawn."""
        match = self._match
        self.looks_at = match.now + _LOOK_EVERY_MS
        has_life = any(seat.body.alive or seat.respawn_at != NEVER for seat in match.seats)
        self._deserted = 0 if has_life or match.standing.phase_end else self._deserted + 1
        if self._deserted > _DESERTED_LOOKS:
            match.end_round(NO_TEAM, "Drawn round (nobody is left)", True)

    def note_result(self, is_won: bool, is_drawn: bool) -> None:
        """A round that is neither counts as a draw if it changed no score."""
        is_idle = is_drawn or (not is_won and self._scores == self._all_scores())
        self._draws = self._draws + 1 if is_idle else 0

    def end_endless_draws(self) -> None:
        """As the match stands."""
        match = self._match
        if not 0 < match.settings.most_draws <= self._draws:
            return
        why = f"after {self._draws} drawn rounds"
        seats = [seat for seat in match.seats if seat.body.team != SPECTATOR]
        scores = self._all_scores()[: match.settings.team_count] or [one.score for one in seats]
        if not scores or scores.count(max(scores)) > 1:
            match.end_match(NO_TEAM, None, f"Drawn match, {why}")
        elif match.settings.teams:
            team = scores.index(max(scores))
            match.end_match(team, None, f"{match.team_title(team)} wins, {why}")
        else:
            seat = seats[scores.index(max(scores))]
            match.end_match(NO_TEAM, seat, f"{seat.name} wins, {why}")

    def _all_scores(self) -> list[int]:
        match = self._match
        return [int(score) for score in match.standing.team_scores] + [
            seat.score for seat in match.seats
        ]
