"""What passes between a ball and the players' bodies: nudges, knocks and grapples."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import (
    ZERO,
    Vec,
    add,
    along,
    boxes_overlap,
    dot,
    flat,
    length,
    raised,
    scale,
    sub,
    unit,
)
from airshot.game.body import Body
from airshot.game.match import Match
from airshot.game.seat import Seat
from airshot.game.weapons.arsenal import BOWLED

_SENT_ON: Final = 1.3  # of the speed at which the two meet
_LIFT: Final = 2.0
_CROWN: Final = 0.25  # metres; a ball that reaches no further down is headed
_HURTS_FROM: Final = 20.0  # m/s, and as many points of health
_HURTS_AT_MOST: Final = 60.0
_KNOCK: Final = 0.5
_KNOCKED_UP: Final = 4.0
_REBOUND: Final = 0.5
_HURTS_EVERY_MS: Final = 300
_REEL: Final = 30.0  # m/s2
_REELS_UP_TO: Final = 20.0


@final
class Touches:
    def __init__(self, match: Match, ball: Body) -> None:
        self._match: Final = match
        self._ball: Final = ball
        self._struck_at: Final[dict[int, int]] = {}  # by seat
        self.last: Seat | None = None
        self.last_at: i64 = 0

    def note(self, seat: Seat | None) -> None:
        self.last, self.last_at = seat, self._match.now

    def forget(self, seat: Seat) -> None:
        self._struck_at.pop(seat.number, None)
        if self.last is seat:
            self.last = None

    def run(self) -> None:
        """One millisecond. All meet the ball as it was, so that no seat gains by being first."""
        ball = self._ball
        motion, hull = ball.motion, ball.probe.hull
        low, high = hull.low(motion.feet), hull.high(motion.feet)
        reeled, sent = ZERO, ZERO
        touchers: i64 = 0
        toucher: Seat | None = None
        for seat in self._match.seats:
            body = seat.body
            feet, shape = body.motion.feet, body.probe.hull
            if body.motion.hooked and self._is_hooked_by(body):
                reeled = add(reeled, self._reel(body))
            is_solid = body.alive and not body.ghost
            if is_solid and boxes_overlap(low, high, shape.low(feet), shape.high(feet)):
                velocity = self._after_meeting(seat)
                if velocity is not None:
                    sent, touchers = add(sent, velocity), touchers + 1
                    if touchers == 1 or self._match.rng.below(touchers) == 0:
                        toucher = seat
        if touchers:
            motion.velocity = scale(sent, 1.0 / float(touchers))
            self.note(toucher)
        motion.velocity = add(motion.velocity, reeled)

    def _is_hooked_by(self, body: Body) -> bool:
        return body.motion.anchor_body == self._ball.number and body.motion.anchor_rocket < 0

    def _reel(self, body: Body) -> Vec:
        ball = self._ball
        chest = raised(body.motion.feet, body.physics.chest)
        way = unit(sub(chest, raised(ball.motion.feet, ball.probe.hull.height * 0.5)))
        closing = dot(sub(ball.motion.velocity, body.motion.velocity), way)
        return scale(way, _REEL * 0.001) if closing < _REELS_UP_TO else ZERO

    def _after_meeting(self, seat: Seat) -> Vec | None:
        """The ball's velocity, or None if the two are parting."""
        own, motion = self._ball.motion, seat.body.motion
        away = sub(own.feet, motion.feet)
        relative = sub(own.velocity, motion.velocity)
        if away[1] > seat.body.probe.hull.height - _CROWN:
            normal = (0.0, 1.0, 0.0)
        else:
            normal = unit(flat(away if away[0] or away[2] else scale(relative, -1.0)))
        closing = -dot(relative, normal)
        if closing <= 0.0:
            return None
        # Whoever dashes into a slow ball has struck it, and not been struck.
        is_shot = length(relative) > _HURTS_FROM and length(own.velocity) > length(motion.velocity)
        now = self._match.now
        if is_shot and now - self._struck_at.get(seat.number, -_HURTS_EVERY_MS) >= _HURTS_EVERY_MS:
            self._struck_at[seat.number] = now
            rebounding = along(motion.velocity, relative, -_REBOUND)
            self._knock(seat.body, relative)
            return rebounding
        sent = along(own.velocity, normal, _SENT_ON * closing)
        return (sent[0], max(sent[1], _LIFT), sent[2])

    def _knock(self, victim: Body, relative: Vec) -> None:
        knock = scale(relative, _KNOCK)
        victim.motion.push((knock[0], max(knock[1], _KNOCKED_UP), knock[2]))
        last = self.last
        hit = self._match.scene.hit(None if last is None else last.body, victim, BOWLED)
        hit.damage += min(length(relative), _HURTS_AT_MOST)
