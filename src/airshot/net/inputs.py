"""What a client sends: its seats' input, its acknowledgements, and a checksum of its prediction."""

from typing import Final, final
from zlib import crc32

from mypy_extensions import i64, mypyc_attr

from airshot.core.packing import Packer
from airshot.game.body import Body
from airshot.game.command import FULL_PRESSURE, KEEP_WEAPON, Command
from airshot.game.requests import REQUEST_CODES
from airshot.game.weapons.arsenal import Arsenal
from airshot.net.bits import Bits
from airshot.net.channel import SEQUENCE_BITS
from airshot.net.stream import OFFSET_BITS

SEND_MS: Final = 4  # the least between two datagrams, however fast the client draws
WAIT_MS: Final = 250  # past its time, for a missing command
MOST_AHEAD_MS: Final = 2000
MOST_REWIND_MS: Final = 500
NO_REQUEST: Final = -1
MOST_STROKES: Final = 255
_LONGEST_STROKE_MS: Final = 1 << 20
_BUTTON_BITS: Final = 6


@final
@mypyc_attr(acyclic=True)
class Stroke:
    """A command as it travels: input that holds from world time `at` until `end`."""

    def __init__(self, at: i64, end: i64) -> None:
        self.at = at
        self.end = end
        self.lag: i64 = 0  # how far behind `at` the others were drawn
        self.buttons: i64 = 0
        self.weapon: i64 = KEEP_WEAPON
        self.pressure: i64 = FULL_PRESSURE
        self.forward: i64 = 0
        self.side: i64 = 0
        self.yaw: i64 = 0
        self.pitch: i64 = 0

    def has_keys_of(self, other: "Stroke") -> bool:
        return (
            self.buttons == other.buttons
            and self.weapon == other.weapon
            and self.pressure == other.pressure
            and self.forward == other.forward
            and self.side == other.side
        )

    def load(self, command: Command) -> None:
        command.buttons, command.weapon, command.pressure = self.buttons, self.weapon, self.pressure
        command.steer(self.forward, self.side, self.yaw, self.pitch)

    def exchange(self, bits: Bits, later: "Stroke") -> None:
        """As changes from the stroke after it."""
        self.end = later.at
        self.at = self.end - 1 - bits.count(self.end - self.at - 1, _LONGEST_STROKE_MS, 2)
        self.lag = bits.change(self.lag, later.lag)
        self.yaw = bits.change(self.yaw, later.yaw, 11)
        self.pitch = bits.change(self.pitch, later.pitch, 10)
        if bits.flag(not self.has_keys_of(later)):
            self.buttons = bits.fixed(self.buttons, _BUTTON_BITS)
            self.weapon = bits.change(self.weapon, later.weapon, 2)
            self.pressure = bits.change(self.pressure, later.pressure, 4) & FULL_PRESSURE
            self.forward = bits.change(self.forward, later.forward, 8)
            self.side = bits.change(self.side, later.side, 8)
        else:
            self.buttons, self.weapon, self.pressure = later.buttons, later.weapon, later.pressure
            self.forward, self.side = later.forward, later.side


def step_end(at: i64, step_ms: i64) -> i64:
    """Steps end at whole multiples of their length, however a client cuts its strokes.

    Shorter ones would strafe faster under quake physics.
    """
    return at + step_ms - at % step_ms


def idle(at: i64, end: i64, yaw: i64, pitch: i64) -> Stroke:
    """What both ends put in place of missing input."""
    stroke = Stroke(at, end)
    stroke.yaw, stroke.pitch = yaw, pitch
    return stroke


@final
@mypyc_attr(acyclic=True)
class SeatInput:
    def __init__(self) -> None:
        self.checksum: i64 = 0  # of the state that these strokes lead to
        self.request: i64 = NO_REQUEST  # repeated until acknowledged
        self.is_odd = False  # flips with each request, which tells a new one from a repeat
        self.strokes: list[Stroke] = []  # contiguous, the newest first


@final
@mypyc_attr(acyclic=True)
class Input:
    def __init__(self) -> None:
        self.snapshot: i64 = 0  # the newest one read
        self.stream: i64 = 0  # the bytes of it received
        self.until: i64 = 0  # where each seat's strokes end
        self.seats: Final[list[SeatInput]] = []  # none until the client has a state to predict from

    def exchange(self, bits: Bits, seats: i64, floor: i64, room: i64) -> None:
        """Writing stops at `room` bytes a seat. Reading drops the strokes that end by `floor`."""
        self.snapshot = bits.fixed(self.snapshot, SEQUENCE_BITS)
        self.stream = bits.fixed(self.stream, OFFSET_BITS)
        if not bits.flag(len(self.seats) > 0):
            return
        self.until = bits.natural(self.until, 20)
        for place in range(seats):
            if bits.reading:
                self.seats.append(SeatInput())
            seat = self.seats[place]
            seat.checksum = bits.fixed(seat.checksum, 32)
            if bits.flag(seat.request != NO_REQUEST):
                seat.request = bits.count(seat.request, REQUEST_CODES - 1, 2)
                seat.is_odd = bits.flag(seat.is_odd)
            later, full = Stroke(self.until, self.until), bits.size() + room
            for number in range(MOST_STROKES):
                if not bits.flag(number < len(seat.strokes) and bits.size() < full):
                    break
                stroke = Stroke(0, 0) if bits.reading else seat.strokes[number]
                stroke.exchange(bits, later)
                if bits.reading and stroke.end > floor:
                    seat.strokes.append(stroke)
                elif bits.reading and place == seats - 1:
                    return
                later = stroke


def packed_state(body: Body, arsenal: Arsenal) -> bytes:
    packer = Packer()
    body.exchange_predicted(packer, arsenal)
    return packer.bytes.getvalue()


def checksum(state: bytes) -> i64:
    return crc32(state)
