"""Playing a ball: getting behind it, and running or shooting it along a way to the goal."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.errands.errand import Errand
from airshot.bots.graph import Node, runs_straight
from airshot.bots.legs import IN_A_JUMP
from airshot.bots.senses import Contact
from airshot.bots.travel import Travel
from airshot.core.angles import PI, cos, sin
from airshot.core.vec import (
    ZERO,
    Vec,
    along,
    distance,
    dot,
    flat,
    flat_length,
    highest,
    lerp,
    lowest,
    raised,
    scale,
    sub,
    unit,
)
from airshot.game.board import floor_of
from airshot.game.body import Body
from airshot.game.command import JUMP
from airshot.game.goal import Goal
from airshot.world.material import STOPS_PLAYERS
from airshot.world.ray import Ray

_KICKED: Final = 12.0  # m/s that a run gives a ball
_LONGEST_LEAD: Final = 0.7  # seconds
_TO_THE_MIDDLE: Final = 0.7  # of the way from the nearest point of a goal
_MOST_LINKS: Final = 24
# Metres from the ball: within which it steers by itself, to line up, to pass it, and to shoot.
_AT_ITS_FEET: Final = 4.0
_RUN_UP: Final = 2.2
_ROUND_IT: Final = 1.9
_ROOM_BEHIND: Final = 1.2
_SHOOTS_FROM: Final = 2.5
_FREES_FROM: Final = 5.5
# The cosine of the angle by which a shot may miss the way that the ball should be kicked.
_IN_LINE: Final = 0.95
_AT_REST: Final = 3.0  # m/s
# A ball that lies still beside a bot so long is freed from afar, and after so long barged into.
_FREES_AFTER_MS: Final = 2000
_BARGES_AFTER_MS: Final = 5000
_BEGINS_AGAIN_MS: Final = 6500
_TURNS: Final = (0.0, 0.125, -0.125, 0.25, -0.25, 0.375, -0.375)  # of half a circle


@final
class Driving(Errand):
    def __init__(self, travel: Travel, goal: Goal, ray: Ray) -> None:
        super().__init__(travel, goal)
        self._ray: Final = ray
        self._target = ZERO  # the goal, or the furthest point in sight on the way there
        self._stuck_since: i64 = 0
        self.haste = 0.6

    def begin(self, now: i64) -> None:
        self._stuck_since = now

    def review(self, now: i64) -> None:
        ball, zone = self.goal.body, self.goal.zone
        if ball is not None and zone is not None:
            nearest = highest(zone.low, lowest(ball.shown, zone.high))
            self._target = lerp(nearest, floor_of(zone), _TO_THE_MIDDLE)
            graph = self.travel.places.graph
            start, end = graph.near(ball.shown, IN_A_JUMP), graph.near(floor_of(zone), IN_A_JUMP)
            if start is not None and end is not None and not runs_straight(start, end, False):
                self._follow_route(start, end)

    def stops_for(self, foe: Contact, is_near: bool, wanted_range: float) -> bool:
        return False

    def pursue(self, now: i64, view: Vec, enemy: Contact | None, is_calm: bool) -> None:
        travel, ball, feet = self.travel, self.goal.body, self.motion.feet
        if ball is None or not ball.alive:
            travel.keep_still(now)
            return
        gap, rolling = distance(feet, ball.shown), flat(ball.shown_velocity)
        spot = self._meeting_place(ball, gap)
        way = unit(flat(sub(self._target, spot)))
        wanted = unit(sub(scale(way, max(_KICKED, dot(rolling, way) + 0.25 * _KICKED)), rolling))
        kick = self._open_kick(spot, wanted)
        stuck_ms = self._stuck_for(ball, gap, kick is None, now)
        if stuck_ms >= _BARGES_AFTER_MS:
            self._run_to(ball.shown, ball, gap, now, view, is_calm)
        elif stuck_ms >= _FREES_AFTER_MS:
            self._free(ball, way, now, view, is_calm)
        else:
            self._run_to(_lining_up(feet, spot, kick or wanted), ball, gap, now, view, is_calm)
            if gap > _SHOOTS_FROM and dot(unit(flat(sub(ball.shown, feet))), wanted) > _IN_LINE:
                travel.intent.ball, travel.intent.draws_ball = ball, False

    def _stuck_for(self, ball: Body, gap: float, is_cornered: bool, now: i64) -> i64:
        is_loose = flat_length(ball.shown_velocity) > _AT_REST or gap > 2.0 * _FREES_FROM
        if is_loose or now - self._stuck_since >= _BEGINS_AGAIN_MS:
            self._stuck_since = now
        elif is_cornered:
            self._stuck_since = min(self._stuck_since, now - _FREES_AFTER_MS)
        return now - self._stuck_since

    def _follow_route(self, start: Node, end: Node) -> None:
        links = self.travel.places.router.route(start, end)
        if links:
            for ahead in range(min(len(links), _MOST_LINKS), 0, -1):
                node = links[len(links) - ahead].to
                if ahead <= 2 or runs_straight(start, node, False):
                    self._target = node.feet
                    return

    def _meeting_place(self, ball: Body, gap: float) -> Vec:
        """Where the ball will be by then, short of any wall."""
        lead = min(max(gap - 1.0, 0.0) / max(self.travel.body.physics.speed, 1.0), _LONGEST_LEAD)
        path = scale(flat(ball.shown_velocity), lead)
        self._ray.cast(raised(ball.shown, 0.5), path, STOPS_PLAYERS)
        clear = max(flat_length(path) * self._ray.fraction - 0.5, 0.0)
        return along(ball.shown, unit(path), clear)

    def _open_kick(self, spot: Vec, wanted: Vec) -> Vec | None:
        """The nearest way to that from which there is room to come. None in a corner."""
        centre, aside = raised(spot, 0.7), (-wanted[2], 0.0, wanted[0])
        for turn in _TURNS:
            kick = along(scale(wanted, cos(turn * PI)), aside, sin(turn * PI))
            if self._ray.clear(centre, along(centre, kick, -_ROOM_BEHIND), STOPS_PLAYERS):
                return kick
        return None

    def _free(self, ball: Body, way: Vec, now: i64, view: Vec, is_calm: bool) -> None:
        """Stands off, to draw the ball out or to blast it off the wall."""
        travel = self.travel
        travel.approach(along(ball.shown, way, _FREES_FROM), 1.0, now, view, is_calm)
        if distance(self.motion.feet, ball.shown) > _AT_ITS_FEET:
            travel.intent.ball, travel.intent.draws_ball = ball, True

    def _run_to(
        self, spot: Vec, ball: Body, gap: float, now: i64, view: Vec, is_calm: bool
    ) -> None:
        travel, motion = self.travel, self.motion
        here, rise = travel.legs.here(), ball.shown[1] - motion.feet[1]
        is_safe = here is not None and not here.wary and not travel.legs.committed
        if gap > _AT_ITS_FEET or not is_safe or not self._sees(ball):
            travel.approach(spot, 1.0, now, view, is_calm)
            return
        travel.keep_still(now)
        travel.intent.direction = unit(flat(sub(spot, motion.feet)))
        travel.intent.watch = flat(sub(ball.shown, motion.feet))
        is_overhead = rise > travel.body.physics.hull.height and ball.shown_velocity[1] <= 0.0
        if is_overhead and motion.grounded and not motion.jump_held:
            travel.intent.buttons = JUMP

    def _sees(self, ball: Body) -> bool:
        return self._ray.clear(
            raised(self.motion.feet, 0.7), raised(ball.shown, 0.7), STOPS_PLAYERS
        )


def _lining_up(feet: Vec, ball: Vec, kick: Vec) -> Vec:
    """Where to run next, so as to arrive going along `kick`, and touch the ball no sooner."""
    offset = flat(sub(feet, ball))
    behind = -dot(offset, kick)
    aside = along(offset, kick, behind)
    off_line = flat_length(aside)
    if behind > 0.8:
        return along(ball, kick, 0.3 - min(2.0 * off_line, _RUN_UP + 0.3))
    outward = unit(aside) if off_line > 1e-3 else (-kick[2], 0.0, kick[0])
    is_clear_of_it = off_line > _ROUND_IT * 0.7
    return along(along(ball, outward, _ROUND_IT), kick, -_RUN_UP if is_clear_of_it else 0.0)
