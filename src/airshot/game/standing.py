"""How the match stands: the part of its state that every player is shown."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.game.body import MOST_TEAMS, NO_TEAM

WARMUP: Final = 0
FREEZE: Final = 1
LIVE: Final = 2
ROUND_END: Final = 3
MATCH_END: Final = 4
PHASE_NAMES: Final = ("warmup", "freeze", "live", "roundEnd", "matchEnd")


@final
class Standing:
    def __init__(self) -> None:
        self.phase: i64 = WARMUP
        self.phase_end: i64 = 0  # a world time, or 0 for none
        self.round: i64 = 0
        self.rounds_to_win: i64 = 0
        self.team_scores: Final = vec[i64]([0] * MOST_TEAMS)
        self.result = ""  # of the round or match that has just ended
        # What the mode's logic puts on screen.
        self.clock = 0.0  # seconds
        self.target: i64 = 0
        self.owner: i64 = NO_TEAM
        self.overtime = False
        self.contested = False
        self.draining = False

    def enter(self, phase: i64, ends: i64) -> None:
        self.phase, self.phase_end = phase, ends

    def begin_round(self) -> None:
        self.round += 1
        self.enter(FREEZE, 0)
        self._clear_indicators()

    def clear(self) -> None:
        self.round = self.target = 0
        for team in range(MOST_TEAMS):
            self.team_scores[team] = 0
        self._clear_indicators()

    def _clear_indicators(self) -> None:
        self.result, self.clock, self.owner = "", 0.0, NO_TEAM
        self.overtime = self.contested = self.draining = False
