"""A bot whose goal is a checkpoint: it picks a line, follows it as well as it can, and resets."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.aim import Aim
from airshot.bots.racing.course import Course
from airshot.bots.racing.follower import Follower
from airshot.bots.racing.line import Point
from airshot.bots.racing.style import style_for
from airshot.bots.skill import Skill
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, distance, dot, raised, sub, unit
from airshot.game.command import DASH, GRAPPLE
from airshot.game.goal import REACH, Goal
from airshot.game.match import Match
from airshot.game.requests import RESET, RESTART, request
from airshot.game.seat import NEVER, Seat

# A line is taken up within so many metres, where each m/s of difference counts for this many.
_JOINS_WITHIN: Final = 3.5
_METRES_A_SPEED: Final = 0.3
_SEEKS_EVERY_MS: Final = 200
_RESETS_AFTER_MS: Final = 1400  # off every line, or past a gate that it missed
# After so many failures at one gate it takes care, and after more it tries the router for a while.
_CAREFUL_AFTER: Final = 2
_GIVES_UP_EVERY: Final = 6
_WALKS_FOR_MS: Final = 20_000
_WANDERS_EVERY_MS: Final = 700
_LAPSE_MS: Final = 450
_ON_ANCHOR: Final = 0.9995  # a cosine
# How much quicker than a glance the view turns: along the line, and to an anchor.
_BRISK: Final = 3.0
_FLICK: Final = 10.0


@final
class Racer:
    def __init__(
        self, match: Match, seat: Seat, course: Course, goal: Goal, aim: Aim, skill: Skill, rng: Rng
    ) -> None:
        self._match: Final = match
        self._seat: Final = seat
        self._course: Final = course
        self._goal: Final = goal
        self._aim: Final = aim
        self._skill: Final = skill
        self._rng: Final = rng
        self._gates: Final = match.scene.level.zones_of("checkpoint")
        self._follower: Follower | None = None
        self._passed: i64 = 0
        self._failures: i64 = 0
        self._idles_until: i64 = 0
        self._walks_until: i64 = 0
        self._seeks_at: i64 = 0
        self._resets_at: i64 = NEVER
        self._wanders_at: i64 = 0
        self._watch = ZERO
        # What `drive` wants.
        self.wish = ZERO
        self.buttons: i64 = 0
        self.needs_view = False

    def begin_life(self, now: i64) -> None:
        if not self._gates:
            return
        self._follower, self._seeks_at, self._resets_at = None, 0, NEVER
        self._failures += 1
        if self._failures % _GIVES_UP_EVERY == 0:
            self._walks_until = now + _WALKS_FOR_MS
        self._hesitate(now)

    def wait(self, now: i64) -> None:
        """While frozen."""
        if self._gates:
            self._follower, self._resets_at = None, NEVER
            self._failures = self._walks_until = 0
            self._hesitate(now)

    def drive(self, now: i64, seconds: float, view: Vec) -> bool:
        """Says whether it has taken over from the bot's tactics."""
        zone = self._goal.zone
        if not self._gates or zone is None or self._goal.aim != REACH or zone not in self._gates:
            self._follower = None
            return False
        passed: i64 = self._gates.index(zone)
        if passed != self._passed:
            self._passed, self._failures, self._walks_until = passed, 0, 0
        if now < self._walks_until:
            return False
        if now >= self._resets_at:
            self._follower, self._resets_at = None, NEVER
            request(self._match, self._seat, self._way_back())
            return False
        if self._follower is None and now >= self._seeks_at:
            self._seek_line(now)
        follower, body = self._follower, self._seat.body
        if follower is None or not follower.steer(body.physics, body.motion, seconds):
            self._follower = None
            return False
        is_in_order = follower.point.passed <= passed
        self._resets_at = NEVER if is_in_order else min(self._resets_at, now + _RESETS_AFTER_MS)
        self._err(now, follower)
        self._work_keys(now, follower, view)
        return True

    def look(self, seconds: float) -> None:
        self._aim.glance(self._watch, seconds * (_FLICK if self.needs_view else _BRISK))

    def _hesitate(self, now: i64) -> None:
        self._idles_until = now + i64(self._skill.reaction_ms * self._rng.between(0.5, 2.0))

    def _way_back(self) -> i64:
        """Some gates cannot be left from a standstill, and then only a fresh run will do."""
        lines = self._course.lines(style_for(self._skill.skill))
        return RESET if any(line[0].passed == self._passed for line in lines) else RESTART

    def _seek_line(self, now: i64) -> None:
        motion, least = self._seat.body.motion, _JOINS_WITHIN
        best: list[Point] | None = None
        place: i64 = 0
        self._seeks_at = now + _SEEKS_EVERY_MS
        for line in self._course.lines(style_for(self._skill.skill)):
            if not line[0].passed <= self._passed < line[-1].passed:
                continue
            self._resets_at = min(self._resets_at, now + _RESETS_AFTER_MS)
            for number in range(i64(len(line))):
                point = line[number]
                if point.passed > self._passed:
                    break
                if point.passed == self._passed and not point.buttons & GRAPPLE:
                    gap = distance(point.feet, motion.feet)
                    gap += _METRES_A_SPEED * distance(point.velocity, motion.velocity)
                    if gap < least:
                        best, place, least = line, number, gap
        if best is not None:
            self._follower = Follower(best, place, motion)

    def _err(self, now: i64, follower: Follower) -> None:
        """Nobody keeps exactly to a line, and now and then the hands stop."""
        if now >= self._wanders_at:
            self._wanders_at, skill = now + _WANDERS_EVERY_MS, self._skill
            slack = 1.0 if self._failures <= _CAREFUL_AFTER else 0.3
            follower.drift = self._rng.between(-slack, slack) * skill.wanders
            if self._rng.share() < slack * skill.lapses * _WANDERS_EVERY_MS * 0.001:
                self._idles_until = now + _LAPSE_MS

    def _work_keys(self, now: i64, follower: Follower, view: Vec) -> None:
        body, anchor = self._seat.body, follower.anchor
        self.wish, self.buttons, self._watch = follower.wish, follower.buttons, follower.heading
        self.needs_view = anchor is not None or self.buttons & DASH != 0 or body.motion.at_ladder()
        if anchor is not None:
            self._watch = sub(anchor, raised(body.motion.feet, body.physics.eye))
            if dot(unit(self._watch), view) < _ON_ANCHOR:
                self.buttons &= ~GRAPPLE
        if now < self._idles_until:
            self.wish = ZERO
            follower.hold_back()
            self.buttons &= GRAPPLE
