"""Messages that arrive once and in order, as a stream of bytes that rides on other datagrams."""

from typing import Final, final

from mypy_extensions import i64

from airshot.net.bits import unwrap

OFFSET_BITS: Final = 20
MOST_BACKLOG: Final = 1 << 18  # bytes; well under half of what an offset can tell apart
_MOST_EARLY_PIECES: Final = 512


@final
class Outflow:
    """Sends every byte twice running, so that a single loss costs no round trip."""

    def __init__(self) -> None:
        self.offset: i64 = 0  # of the piece last taken
        self._backlog = b""
        self._confirmed: i64 = 0
        self._sent_once: i64 = 0
        self._sent_twice: i64 = 0
        self._waiting_since: i64 = 0

    def backlog(self) -> i64:
        return len(self._backlog)

    def write(self, message: bytes) -> None:
        self._backlog += len(message).to_bytes(2, "little") + message

    def confirm(self, low: i64, now: i64) -> None:
        reached = unwrap(low, self._confirmed, OFFSET_BITS)
        if self._confirmed < reached <= self._confirmed + len(self._backlog):
            self._backlog = self._backlog[reached - self._confirmed :]
            self._confirmed, self._waiting_since = reached, now
            self._sent_once = max(self._sent_once, reached)
            self._sent_twice = max(self._sent_twice, reached)

    def take(self, room: i64, now: i64, patience: i64) -> bytes:
        """The piece to send now, if any. It starts over after `patience` ms with no progress."""
        if self._sent_once == self._confirmed or now - self._waiting_since > patience:
            self._sent_once = self._sent_twice = self._confirmed
            self._waiting_since = now
        start = self._sent_twice - self._confirmed
        if start == len(self._backlog):
            return b""
        piece = self._backlog[start : start + room]
        self.offset = self._sent_twice
        end = self.offset + len(piece)
        self._sent_twice, self._sent_once = min(self._sent_once, end), max(self._sent_once, end)
        return piece


@final
class Inflow:
    def __init__(self) -> None:
        self.received: i64 = 0
        self._unread = b""
        self._early: Final[dict[int, bytes]] = {}

    def accept(self, low: i64, piece: bytes) -> None:
        offset = unwrap(low, self.received, OFFSET_BITS)
        if offset > self.received:
            if len(self._early) < _MOST_EARLY_PIECES:
                self._early[offset] = piece
            return
        self._extend(offset, piece)
        for early in sorted(self._early):
            if early <= self.received:
                self._extend(early, self._early.pop(early))

    def read(self) -> bytes | None:
        """The next message, once all of it is here."""
        if len(self._unread) < 2:
            return None
        end = 2 + int.from_bytes(self._unread[:2], "little")
        if len(self._unread) < end:
            return None
        message, self._unread = self._unread[2:end], self._unread[end:]
        return message

    def _extend(self, offset: i64, piece: bytes) -> None:
        fresh = piece[self.received - offset :]
        self._unread += fresh
        self.received += len(fresh)
