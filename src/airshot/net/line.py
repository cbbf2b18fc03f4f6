"""The client's end of a connection: datagrams in, frames and messages out, and input back."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import MalformedError
from airshot.net.bits import Bits
from airshot.net.channel import MOST_PAYLOAD, Channel
from airshot.net.inputs import Input
from airshot.net.snapshot import FRAMES_KEPT, Frame
from airshot.net.stream import Inflow

_INPUT_OVERHEAD: Final = 50  # bytes a seat: the header, and a long stroke that starts within room
_NOTHING: Final = Frame(0, [])


@final
class Statistics:
    def __init__(self) -> None:
        self.snapshots: i64 = 0
        self.snapshot_bytes: i64 = 0  # of UDP payload
        self.full_states: i64 = 0  # times that the server sent an own body's exact state
        self.corrections: i64 = 0  # those of them that changed a living body's prediction


@final
class Line:
    def __init__(self, channel: Channel, seats: i64, statistics: Statistics) -> None:
        self.channel: Final = channel
        self.statistics: Final = statistics
        self.changes: i64 = -1  # of match, as the server counts them
        self.stream = Inflow()
        self.arrived: Final[list[Frame]] = []  # whoever uses them empties the list
        self.newest: i64 = -1
        self.farewell: str | None = None
        self._seats: Final = seats
        self._kept = [_NOTHING] * FRAMES_KEPT

    def receive(self, datagram: bytes) -> bool:
        """Says whether it came from the server."""
        payload = self.channel.open(datagram)
        if payload is None:
            return False
        bits, sequence = Bits(payload), self.channel.opened
        if bits.flag(False):
            self.farewell = bits.text("")
            return True
        distance = bits.count(0, FRAMES_KEPT - 1, 3)
        base = self._kept[(sequence - distance) & (FRAMES_KEPT - 1)] if distance else _NOTHING
        if distance and (base is _NOTHING or base.sequence != sequence - distance):
            return True  # so late that its base is gone
        if not distance:
            changes = bits.natural(0)
            if changes < self.changes:
                return True
            if changes > self.changes:
                self._begin_match(changes)
        frame = Frame(sequence, [])
        frame.exchange_state(bits, base, self._seats, 0)
        frame.exchange_stream(bits)
        if frame.time < 0:
            raise MalformedError("a time is out of range")
        self._kept[sequence & (FRAMES_KEPT - 1)] = frame
        self.newest = max(self.newest, sequence)
        self.arrived.append(frame)
        if frame.stream_piece:
            self.stream.accept(frame.stream_offset, frame.stream_piece)
        self.statistics.snapshots += 1
        self.statistics.snapshot_bytes += len(datagram)
        return True

    def send(self, given: Input) -> bytes:
        given.snapshot, given.stream = self.newest, self.stream.received
        bits = Bits()
        bits.flag(False)
        given.exchange(bits, self._seats, 0, MOST_PAYLOAD // self._seats - _INPUT_OVERHEAD)
        return self.channel.seal(bits.finish())

    def _begin_match(self, changes: i64) -> None:
        """A late snapshot of the last match then finds no base."""
        self.changes, self.stream = changes, Inflow()
        self.arrived.clear()
        self._kept = [_NOTHING] * FRAMES_KEPT
