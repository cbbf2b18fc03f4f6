"""The object `ball`: a body with no seat, which two teams drive into each other's goals."""

from dataclasses import replace
from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.core.vec import ZERO, Vec, along, boxes_overlap, distance, flat, raised, sub, unit
from airshot.game.board import BALL, NET, PAD, Board, floor_of
from airshot.game.body import MOST_BODIES, Body
from airshot.game.goal import DRIVE, HOLD, Goal
from airshot.game.logic.bound import Bound, param
from airshot.game.logic.places import packed
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.movement.riding import meet_movers
from airshot.game.movement.rolling import roll
from airshot.game.objects.pitch import Pitch
from airshot.game.objects.touches import Touches
from airshot.game.scene import Hit
from airshot.game.seat import Seat
from airshot.game.standing import LIVE
from airshot.game.trail import Trail
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NONE, Node

_PARAMS: Final = (
    param("ball", "ballPause", 3, "s", 0, 60, "Out of play, after a goal or a fall."),
    param("ball", "ballReturn", 30, "s", 0, 600, "Left alone so long, it is put back; 0 is never."),
)
ENTRIES: Final = (
    *[replace(entry, since=2) for entry in _PARAMS],
    Entry(
        "event",
        "goal",
        "scorers team, p player",
        "",
        "From `ballStep()`, once the goal is counted. `p` touched the ball last, and may be none.",
        since=2,
    ),
)

# Metres, for bots: the keeper's post before the goal, and how near a ball draws the keeper out.
_KEEPS_AT: Final = 5.0
_CLEARS_WITHIN: Final = 16.0
_BACKS_UP_AT: Final = 9.0
_POST: Final = 3.0
_KEEPER_FROM: Final = 3  # players
_DRIVERS: Final = 2


@final
class Ball(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "ball",
        "",
        "",
        "A ball, and the map's first two sites as the goals of A and B.",
        needs="second site",
    )
    beyond_two_teams: ClassVar[str] = "only A and B have goals, and only they can score"

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        match, scene = self.match, self.match.scene
        body = scene.new_body(next(free for free in range(MOST_BODIES) if scene.body(free) is None))
        scene.make_ball(body)
        body.trail = Trail() if match.keeps_trails else None
        self.body: Final = body
        self.touches: Final = Touches(match, body)
        self._pitch: Final = Pitch(body.probe)
        self._pause: Final = self.param_ms("ballPause")
        self._patience: Final = self.param_ms("ballReturn")
        self._returns_at: i64 = 0  # while it is out of play
        self._played_at: i64 = -1
        match.stepping.append(self)

    def begin_round(self) -> None:
        self.body.alive, self._returns_at = False, 0

    def step(self) -> None:
        if not self.body.alive and self.match.now >= self._returns_at:
            self._put_back()

    def note_departure(self, seat: Seat) -> None:
        self.touches.forget(seat)

    def put_off(self, ms: i64) -> None:
        self._returns_at += ms
        self.touches.last_at += ms

    def forget(self, seat: Seat) -> None:
        self.touches.forget(seat)

    def intercept(self, hit: Hit) -> bool:
        if hit.victim is not self.body:
            return False
        match = self.match
        # A ball that the mode is not playing would store up every push.
        if hit.attacker is not None and self._played_at >= match.now - match.tick_ms:
            self.body.motion.push(hit.push)
            self.touches.note(match.seat(hit.attacker.seat))
        return True

    def play(self) -> None:
        match, body = self.match, self.body
        if self._played_at == match.now:
            return
        self._played_at = match.now
        for time in range(match.now - match.tick_ms, match.now):
            if not body.alive:
                return
            self.touches.run()
            if not self._roll(time):
                self._take_out()
                match.announce("The ball is lost")
            elif self._is_in(0) or self._is_in(1):
                self._score(1 if self._is_in(0) else 0)
        is_left = body.alive and 0 < self._patience <= match.now - self.touches.last_at
        if is_left and distance(body.motion.feet, self._pitch.spot) > _POST:
            self._put_back()
            match.announce("The ball is back in the middle")

    def centre(self) -> Vec:
        return raised(self.body.motion.feet, self.body.probe.hull.height * 0.5)

    def show(self, viewer: Seat, board: Board) -> None:
        team = viewer.body.team
        for side, zone in enumerate(self._pitch.goals):
            label = "GOAL" if team > 1 else "DEFEND" if team == side else "SCORE"
            board.mark_zone(NET, zone, label, side)
        if self.body.alive:
            board.mark_body(BALL, self.body, "BALL")
        else:
            board.mark(PAD, self._pitch.spot, "KICK-OFF").faint = True

    def direct(self, bot: Seat, goal: Goal) -> None:
        me, pitch = bot.body, self._pitch
        own, theirs = floor_of(pitch.goals[me.team & 1]), floor_of(pitch.goals[1 - (me.team & 1)])
        ball = self.body.shown if self.body.alive else pitch.spot
        mates = [seat.body for seat in self.match.seats if seat.body.team == me.team]
        living = [mate for mate in mates if mate.alive]
        keeper = _nearest(living, own) if len(mates) >= _KEEPER_FROM else None
        gap = distance(me.shown, ball)
        nearer = [one for one in living if one is not keeper and distance(one.shown, ball) < gap]
        if me is keeper and len(living) > 1 and distance(ball, own) > _CLEARS_WITHIN:
            goal.set_spot(HOLD, along(own, unit(flat(sub(ball, own))), _KEEPS_AT), _POST)
        elif self.body.alive and (me is keeper or len(nearer) < _DRIVERS):
            goal.set(DRIVE, self.body)
            goal.spot, goal.zone = own, pitch.goals[1 - (me.team & 1)]
        else:
            goal.set_spot(HOLD, along(ball, unit(flat(sub(own, theirs))), _BACKS_UP_AT), _POST)

    def pack(self, packer: Packer) -> None:
        packer.vector(self.body.motion.feet)
        packer.vector(self.body.motion.velocity)

    def _roll(self, time: i64) -> bool:
        scene, body = self.match.scene, self.body
        if scene.has_movers:
            meet_movers(scene.movers, body.probe, body.motion, 0.0, time, 1)
        is_in_play = roll(scene.physics, body.probe, body.motion)
        body.probe.release()
        return is_in_play

    def _is_in(self, goal: i64) -> bool:
        zone, centre = self._pitch.goals[goal], self.centre()
        return boxes_overlap(centre, centre, zone.low, zone.high)

    def _score(self, team: i64) -> None:
        match, last = self.match, self.touches.last
        self._take_out()
        if match.standing.phase != LIVE:
            return
        match.standing.team_scores[team] += 1
        text = f"Goal for {match.team_title(team)}"
        if last is not None and last.body.team == team:
            last.score += 1
            text += f", by {last.name}"
        elif last is not None:
            text += f", off {last.name}"
        match.feat("goal", last, self.centre(), text).team = team
        self.referee.fire("goal", team, NONE if last is None else last.number)

    def _take_out(self) -> None:
        self.body.alive, self._returns_at = False, self.match.now + self._pause

    def _put_back(self) -> None:
        body = self.body
        body.motion.warp(self._pitch.spot, 0.0, ZERO)
        body.alive, body.born, body.shown = True, self.match.now, self._pitch.spot
        self.touches.note(None)


def _nearest(bodies: list[Body], spot: Vec) -> Body | None:
    return min(bodies, key=lambda body: distance(body.shown, spot), default=None)


class _OfBall(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.ball: Final = referee.object_of(Ball)


@final
class BallStep(_OfBall):
    entry: ClassVar = Entry(
        "action",
        "ballStep",
        "",
        "",
        "Call it each tick. Moves the ball, and in live play adds goals to `teamScore`.",
        owner="ball",
        reads=("ballPause", "ballReturn"),
    )

    def run(self) -> i64:
        self.ball.play()
        return GO_ON


@final
class Place(_OfBall):
    entry: ClassVar = Entry(
        "field",
        "ball.place",
        "",
        "place",
        "The ball's centre; none while it is out of play.",
        owner="ball",
        since=2,
    )

    def whole(self) -> i64:
        return packed(self.ball.centre()) if self.ball.body.alive else NONE


@final
class Toucher(_OfBall):
    entry: ClassVar = Entry(
        "field",
        "ball.toucher",
        "",
        "player",
        "Who last touched, shot or hooked the ball; none since it was put back.",
        owner="ball",
        since=2,
    )

    def whole(self) -> i64:
        last = self.ball.touches.last
        return NONE if last is None else last.number
