"""Keeps a client's View: its own seats in the near future, and everything else in the near past."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import MalformedError
from airshot.core.vec import add
from airshot.game.body import NOBODY
from airshot.game.events import BLAST, TRICK, Event
from airshot.game.weapons.blast import position_of
from airshot.game.weapons.flight import STUCK
from airshot.net import messages
from airshot.net.bits import Bits
from airshot.net.boards import BoardFollower
from airshot.net.courses import follow_course
from airshot.net.envelope import Envelope
from airshot.net.foresight import Foresight
from airshot.net.inputs import MOST_AHEAD_MS, SEND_MS, Input, step_end
from airshot.net.line import Line
from airshot.net.messages import Flight
from airshot.net.missiles import Missiles
from airshot.net.others import Others
from airshot.net.prediction import Predictor
from airshot.net.snapshot import Frame
from airshot.net.view import Missile, Player, View
from airshot.world.wreckage import Condition

_FIRST_LEAD_MS: Final = 20
_LEAD_MARGIN_MS: Final = 2
_DELAY_MARGIN_MS: Final = 2
_STALL_MS: Final = 60  # a longer silence says nothing about jitter
_LONGEST_GAP_MS: Final = 60_000  # between two snapshots; any connection has timed out by then
_STEP_GRACE: Final = 2  # steps without a new one, after which the last is sent again
_STALE_MS: Final = 300  # a shot or blast this late is not shown
_BLAST_ECHO_MS: Final = 3000


@final
class Replica:
    """`clock` is the client's own time in ms. World times are `clock` plus or minus an envelope."""

    def __init__(self, view: View, line: Line, round_trip: i64, clock: i64) -> None:
        first = line.arrived[-1]
        self.view: Final = view
        self._line: Final = line
        self._foresight: Final = Foresight(view.scene)
        self._predictors: Final = [Predictor(view, own, self._foresight) for own in view.own]
        self._boards: Final = [BoardFollower(own.board) for own in view.own]
        self._missiles: Final = Missiles(view.scene)
        self._others: Final = Others(view.scene)
        self._others.add(first)
        self._newest = first
        self._newest_at = clock
        self._drawn = first.time
        self._step_ms: Final = view.scene.physics.step_ms
        self._until: i64 = 0  # that prediction has reached
        self._lateness: Final = Envelope(clock - first.time, clock)
        self._lead: Final = Envelope(first.time - clock + round_trip + _FIRST_LEAD_MS, clock)
        self._sent: Final[list[tuple[i64, i64]]] = []  # where the input ended, and the clock then
        self._sent_at = clock - SEND_MS
        self._pending: Final[list[Event]] = []
        self._predicted_blasts: list[Event] = []

    def is_ready(self) -> bool:
        for predictor in self._predictors:
            if predictor.time < 0:
                return False
        return len(self.view.players) > 0

    def update(self, clock: i64) -> bytes | None:
        """Returns a datagram if one is due."""
        self._take_frames(clock)
        self._take_messages()
        self._foresight.expire(self._newest.time)
        ready = self.is_ready()
        if ready:
            self._predict(clock)
        # Only now, since this frame's input was aimed from the view as it was.
        for frame in self._line.arrived:
            self._correct(frame)
        self._line.arrived.clear()
        self._draw(clock)
        pause = clock - self._sent_at
        is_old_news = len(self._sent) > 0 and self._sent[-1][0] == self._until
        if pause < SEND_MS or (is_old_news and pause < _STEP_GRACE * self._step_ms):
            return None
        self._sent_at = clock
        return self._line.send(self._input(clock) if ready else Input())

    def _take_frames(self, clock: i64) -> None:
        for frame in self._line.arrived:
            newest = self._newest
            if frame.time - newest.time > _LONGEST_GAP_MS:
                raise MalformedError("a time is out of range")
            if frame.time > newest.time:
                self._others.add(frame)
                if frame.heard_until > newest.heard_until:
                    self._time_input(frame, clock)
                self._newest, self._newest_at = frame, clock
        for place, predictor in enumerate(self._predictors):
            predictor.known_until = self._newest.time
            predictor.take_vitals(self._newest.vitals[place])
        if clock - self._newest_at < _STALL_MS:
            self._lateness.note(clock - self._newest.time, clock)

    def _time_input(self, frame: Frame, clock: i64) -> None:
        """Input sent at some clock had to last until this frame, when more of it arrived."""
        sent = self._sent
        if not sent:
            return
        earlier = sent[0][1]
        while len(sent) > 1 and sent[1][0] <= frame.heard_until:
            sent.pop(0)
        if sent[0][0] == frame.heard_until:
            needed_at = frame.time - self._step_ms + 1
            self._lead.note(needed_at - max(earlier, sent[0][1] - _STALL_MS), clock)

    def _correct(self, frame: Frame) -> None:
        correction, statistics = frame.correction, self._line.statistics
        if correction is not None and abs(correction.time - self._newest.time) < MOST_AHEAD_MS // 2:
            predictor = self._predictors[correction.place]
            whole = predictor.assemble(correction)
            if whole is not None:
                statistics.full_states += 1
                statistics.corrections += predictor.correct(whole)

    def _predict(self, clock: i64) -> None:
        view = self.view
        wanted = clock + self._lead.value(clock) + _LEAD_MARGIN_MS
        now = min(wanted, self._newest.time + MOST_AHEAD_MS - self._step_ms + 1)
        for predictor in self._predictors:
            now = max(now, predictor.time - self._step_ms + 1)
        until = self._until = step_end(now - 1, self._step_ms)
        for predictor in self._predictors:
            predictor.fade(max(now - view.now, 0))
            predictor.advance(until, max(predictor.time - self._drawn, 0))
        view.now = min(max(view.now, now), until)
        for event in view.scene.events:
            if event.kind <= TRICK:
                view.events.append(event)
            if event.kind == BLAST:
                self._predicted_blasts.append(event)
        view.scene.events.clear()

    def _input(self, clock: i64) -> Input:
        given = Input()
        given.until = self._until
        for predictor in self._predictors:
            if predictor.time != given.until:
                return Input()
            given.seats.append(predictor.report(self._newest.heard_until))
        self._sent.append((given.until, clock))
        return given

    def _draw(self, clock: i64) -> None:
        view = self.view
        wanted = clock - self._lateness.value(clock) - _DELAY_MARGIN_MS
        drawn = self._drawn = max(self._drawn, min(wanted, self._newest.time))
        view.now = max(view.now, drawn)
        for predictor in self._predictors:
            predictor.show(view.now)
        view.figures = self._others.figures(drawn, view.now)
        for board in self._boards:
            board.move(drawn)
        self._missiles.fly_until(drawn)
        view.missiles = []
        for body in view.scene.bodies:
            for one in body.arms.projectiles:
                time = drawn if body.seat == NOBODY else max(view.now, one.launched)
                position = position_of(view.scene, one, time, drawn)
                if one.state == STUCK and 0 <= one.host < len(view.scene.movers.all):
                    position = add(position, view.scene.movers.all[one.host].travel(time, view.now))
                view.missiles.append(Missile(body.number, one, position, time - one.launched))
        while self._pending and self._pending[0].time <= drawn:
            event = self._pending.pop(0)
            if event.kind > TRICK or drawn - event.time < _STALE_MS:
                view.events.append(event)

    def _take_messages(self) -> None:
        view = self.view
        while (message := self._line.stream.read()) is not None:
            bits = Bits(message)
            kind = bits.natural(0)
            if kind == messages.EVENT:
                event = messages.exchange_event(bits, Event(0, 0))
                if event.time - self._newest.time > _LONGEST_GAP_MS:
                    raise MalformedError("a time is out of range")
                if event.kind != BLAST or not self._was_predicted(event):
                    self._pending.append(event)
            elif kind == messages.FLIGHT:
                flight = Flight()
                flight.exchange(bits)
                self._missiles.launch(self._others.body(flight.owner), flight)
            elif kind == messages.LANDING:
                flight = Flight()
                flight.exchange_landing(bits)
                self._missiles.land(flight)
            elif kind == messages.PIECE:
                told = Condition()
                number = messages.exchange_piece(bits, 0, told, len(view.scene.level.pieces))
                self._foresight.learn(number, told)
            elif kind == messages.WAYPOINT:
                follow_course(view.scene, bits)
            elif messages.STIR <= kind <= messages.MACHINES_SETTLED:
                self._foresight.stirs.learn(kind, bits, self._newest.time)
            elif kind == messages.STANDING:
                messages.exchange_standing(bits, view.standing)
            elif kind == messages.BOARD:
                self._boards[bits.count(0, len(self._boards) - 1)].learn(bits)
            elif kind == messages.PLAYER:
                row = messages.exchange_player(bits, Player(0))
                self._seat(row.seat, [row])
            elif kind == messages.VACANCY:
                self._seat(messages.exchange_seat(bits, 0), [])
            else:
                raise MalformedError("no such message")

    def _seat(self, seat: i64, rows: list[Player]) -> None:
        view = self.view
        before = [row for row in view.players if row.seat < seat]
        view.players = before + rows + [row for row in view.players if row.seat > seat]
        if rows and seat == view.own[0].seat:
            view.ping_ms = rows[0].ping_ms

    def _was_predicted(self, blast: Event) -> bool:
        """An own rocket that met someone only on the server still has its blast shown."""
        recent = [own for own in self._predicted_blasts if blast.time - own.time < _BLAST_ECHO_MS]
        self._predicted_blasts = recent
        for place, own in enumerate(recent):
            if own.actor == blast.actor and own.weapon == blast.weapon:
                recent.pop(place)
                return True
        return False
