"""The server's end of one connection, for one match."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import MalformedError
from airshot.game.board import Board
from airshot.game.match import Match
from airshot.game.seat import Seat
from airshot.net.bits import Bits, unwrap
from airshot.net.channel import MOST_PAYLOAD, SEQUENCE_BITS, TIMEOUT_MS, Channel
from airshot.net.inputs import MOST_AHEAD_MS, Input
from airshot.net.pilot import Pilot
from airshot.net.snapshot import FRAMES_KEPT, Frame, Pose
from airshot.net.stream import MOST_BACKLOG, Outflow

_STREAM_HEADER: Final = 8  # bytes
# A client that is loading or stalled gets few snapshots, which its socket can hold.
_QUIET_AFTER_MS: Final = 300
_QUIET_SNAPSHOT_MS: Final = 50
LOADING_TIMEOUT_MS: Final = 120_000  # a client says nothing while it loads a map
_PING_SMOOTHING: Final = 0.05
_NOTHING: Final = Frame(0, [])


@final
class Peer:
    """`clock` is real time in ms, which goes on when an overloaded match's own time does not."""

    def __init__(
        self,
        match: Match,
        changes: i64,
        channel: Channel,
        address: object,
        seats: list[Seat],
        heard_at: i64,
    ) -> None:
        self.channel: Final = channel
        self.address: Final = address
        self.pilots: Final = [Pilot(match, seat, place) for place, seat in enumerate(seats)]
        self.boards: Final = [Board() for _ in seats]  # as it has been told them
        self.stream: Final = Outflow()
        self.owed_pieces: Final[set[int]] = set()  # whose conditions it has yet to be sent
        self.ping = 0.0
        self.has_left = False
        self.is_loading = True  # until its first input
        self.heard_at = heard_at
        self._match: Final = match
        self._changes: Final = changes  # of match, since the server started
        self._first_sequence: Final[i64] = channel.sent
        self._heard_until: i64 = match.now
        self._sent_at: i64 = -_QUIET_SNAPSHOT_MS
        self._base = _NOTHING
        self._unconfirmed: Final[list[Frame]] = []

    def plays(self, body: i64) -> bool:
        for pilot in self.pilots:  # noqa: SIM110  a generator would be slower compiled
            if pilot.seat.body.number == body:
                return True
        return False

    def why_lost(self, clock: i64) -> str:
        """Nothing while the connection holds."""
        if clock - self.heard_at > (LOADING_TIMEOUT_MS if self.is_loading else TIMEOUT_MS):
            return "the server stopped hearing from you"
        if self.stream.backlog() > MOST_BACKLOG:
            return "more happened in the match than your connection could carry"
        return ""

    def receive(self, datagram: bytes, clock: i64) -> None:
        payload = self.channel.open(datagram)
        if payload is None:
            return
        bits, given = Bits(payload), Input()
        try:
            if bits.flag(False):
                self.has_left = True
                return
            given.exchange(bits, len(self.pilots), self._heard_until, 0)
        except MalformedError:
            return
        self.heard_at = clock
        acknowledged = unwrap(given.snapshot, self.channel.sent, SEQUENCE_BITS)
        if not self._first_sequence <= acknowledged < self.channel.sent:
            return  # it was meant for an earlier match
        self.stream.confirm(given.stream, clock)
        self._confirm(acknowledged)
        if given.seats and self._heard_until < given.until <= self._match.now + MOST_AHEAD_MS:
            self._heard_until, self.is_loading = given.until, False
            for pilot, seat in zip(self.pilots, given.seats):  # noqa: B905  strict is not compiled
                pilot.accept(seat, given.until)

    def snapshot(self, poses: list[Pose | None], clock: i64) -> bytes | None:
        quiet = clock - self.heard_at > _QUIET_AFTER_MS
        if quiet and clock - self._sent_at < _QUIET_SNAPSHOT_MS:
            return None
        self._sent_at = clock
        frame = self._frame(poses)
        if frame.sequence - self._base.sequence >= FRAMES_KEPT:
            self._base = _NOTHING
        bits, base = Bits(), self._base
        bits.flag(False)
        bits.natural(0 if base is _NOTHING else frame.sequence - base.sequence, 3)
        if base is _NOTHING:
            bits.natural(self._changes)
        frame.exchange_state(bits, base, len(self.pilots), len(self._match.seats))
        room = max(MOST_PAYLOAD - _STREAM_HEADER - bits.size(), 0)
        frame.stream_piece = self.stream.take(room, clock, i64(self.ping * 1.25) + 50)
        frame.stream_offset = self.stream.offset
        frame.exchange_stream(bits)
        if len(self._unconfirmed) == FRAMES_KEPT:
            self._unconfirmed.pop(0)
        self._unconfirmed.append(frame)
        return self.channel.seal(bits.finish())

    def _frame(self, poses: list[Pose | None]) -> Frame:
        frame = Frame(self.channel.sent, poses.copy())
        frame.time, frame.heard_until = self._match.now, self._heard_until
        for pilot in self.pilots:
            frame.poses[pilot.seat.body.number] = None
            frame.vitals.append(pilot.vitals())
            if frame.correction is None:
                frame.correction = pilot.take_correction()
        return frame

    def _confirm(self, sequence: i64) -> None:
        frames = self._unconfirmed
        if frames and frames[0].sequence <= sequence <= frames[-1].sequence:
            while frames and frames[0].sequence <= sequence:
                self._base = frames.pop(0)
            trip = float(self._match.now - self._base.time)
            self.ping += (trip - self.ping) * (_PING_SMOOTHING if self.ping else 1.0)
