"""The short-handed pause: a match that loses the players it needs waits for them, with no clock."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from airshot.game.lineup import people_playing
from airshot.game.seat import NEVER
from airshot.game.standing import MATCH_END, WARMUP

if TYPE_CHECKING:
    from airshot.game.match import Match


@final
class Pause:
    """World time never stops, since commands run on it. Each deadline is put off instead."""

    def __init__(self, match: "Match") -> None:
        self.is_on = False
        self.is_due = False  # for `attend`
        self.ends: i64 = 0
        self.total: i64 = 0  # ms, which the mode's own time leaves out
        self._match: Final = match
        self._had_enough = False  # a match that is started short goes on short
        self._had_people = False

    def begin_match(self) -> None:
        self.is_on = self.is_due = False
        self._had_enough = self._match.rules.can_auto_start()
        self._had_people = bool(people_playing(self._match))

    def note_change(self) -> None:
        """Someone has come, gone or changed sides."""
        self.is_due = True

    def attend(self) -> None:
        match, was_on = self._match, self.is_on
        self.is_on = self.is_due = WARMUP < match.standing.phase < MATCH_END and self._is_short()
        if not self.is_on:
            return
        if not was_on:
            self.ends = match.now + match.settings.short_pause * 1000
        if match.now < self.ends:
            self._put_off(match.tick_ms)
        else:
            self.is_on = self.is_due = False
            self._give_up()

    def _is_short(self) -> bool:
        match = self._match
        if all(seat.is_watching for seat in match.seats):
            return True
        if match.settings.locked and self._had_people and not people_playing(match):
            return True  # or its bots would keep every newcomer on the bench
        has_enough = match.rules.can_auto_start()
        self._had_enough = self._had_enough or has_enough
        return self._had_enough and not has_enough and match.settings.short_pause > 0

    def _put_off(self, ms: i64) -> None:
        match = self._match
        self.total += ms
        if match.standing.phase_end:
            match.standing.phase_end += ms
        match.live_since += ms
        match.round_start_time += ms
        match.last_progress += ms
        for seat in match.seats:
            if seat.respawn_at != NEVER:
                seat.respawn_at += ms
            seat.body.powers.put_off(ms, match.now - ms)
            seat.body.submerged_since += ms
            if seat.frozen_until:
                seat.frozen_until += ms
            if seat.protected_until:
                seat.protected_until += ms
        match.rules.put_off(ms)
        for each in match.objects:
            each.put_off(ms)

    def _give_up(self) -> None:
        match = self._match
        left = [team for team in range(match.settings.team_count) if match.team_count(team)]
        if len(left) == 1:
            match.end_match(left[0], None, f"{match.team_title(left[0])} wins by forfeit")
        else:
            match.announce("Too few players are left: back to warm-up")
            match.enter_warmup()
