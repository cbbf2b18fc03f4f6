"""A client, from its first knock to its farewell. Datagrams and time go in, and datagrams out."""

from airshot.core.errors import InputError
from airshot.core.packing import MalformedError
from airshot.net.channel import FAREWELL_COPIES, TIMEOUT_MS
from airshot.net.greeting import Caller
from airshot.net.inputs import Input
from airshot.net.line import Line, Statistics
from airshot.net.replica import Replica
from airshot.net.view import View
from airshot.net.welcome import read_welcome
from airshot.world.level import Level

_GREETING_MS = 5000
_ACKNOWLEDGE_MS = 10


class Client:
    def __init__(self, names: list[str], *levels: Level, secret: bytes = b"") -> None:
        """The server's maps are looked for among `levels` first, and then by name.

        Whoever comes back with the same `secret` and name has their seat back.
        """
        self.view: View | None = None  # none while joining or loading, and new for each map
        self.level: Level | None = None  # set an update or more before the view that shows it
        self.statistics = Statistics()
        self._seats = len(names)
        self._levels = levels
        self._caller = Caller(names, secret)
        self._line: Line | None = None
        self._changes = -1
        self._loaded: View | None = None
        self._is_behind = False
        self._replica: Replica | None = None
        self._heard_at: int | None = None
        self._acknowledged_at = -_ACKNOWLEDGE_MS

    def update(self, datagrams: list[bytes], clock: int) -> list[bytes]:
        """`clock` is in ms. Raises InputError once the connection is over."""
        try:
            self._receive(datagrams, clock)
            return self._respond(clock)
        except MalformedError as error:
            raise InputError(f"the server sent something that cannot be read: {error}") from None

    def leave(self) -> list[bytes]:
        line = self._line
        return [line.channel.farewell("") for _ in range(FAREWELL_COPIES)] if line else []

    def _receive(self, datagrams: list[bytes], clock: int) -> None:
        if self._heard_at is None:
            self._heard_at = clock
        for datagram in datagrams:
            if self._line is None:
                self._caller.receive(datagram, clock)
                if self._caller.channel is not None:
                    self._line = Line(self._caller.channel, self._seats, self.statistics)
                    self._heard_at = clock
            elif self._line.receive(datagram):
                self._heard_at = clock
        if self._line is None:
            if clock - self._heard_at > _GREETING_MS:
                raise InputError("no server answers")
        elif self._line.farewell is not None:
            raise InputError(self._line.farewell)
        elif clock - self._heard_at > TIMEOUT_MS:
            raise InputError(f"the server has been silent for {TIMEOUT_MS // 1000} seconds")

    def _respond(self, clock: int) -> list[bytes]:
        line = self._line
        if line is None or line.newest < 0:
            return self._caller.due(clock)
        if self._changes != line.changes:
            self._changes = line.changes
            self.view = self._loaded = self._replica = None
            return self._acknowledge(line, clock)  # a window gets to say so before it stalls
        if self._loaded is None:
            self._load(line)
            return self._acknowledge(line, clock)
        if self._replica is None:
            if self._is_behind or not line.arrived:
                self._is_behind = False
                return self._acknowledge(line, clock)
            self._replica = Replica(self._loaded, line, self._caller.round_trip, clock)
        datagram = self._replica.update(clock)
        if self.view is None and self._replica.is_ready():
            self.view = self._replica.view
        return [] if datagram is None else [datagram]

    def _load(self, line: Line) -> None:
        welcome = line.stream.read()
        if welcome is not None:
            known = [*self._levels, self.level] if self.level else self._levels
            self._loaded = read_welcome(welcome, self._seats, known)
            self.level = self._loaded.scene.level
            self._is_behind = True  # snapshots grow old while it is loaded and first drawn

    def _acknowledge(self, line: Line, clock: int) -> list[bytes]:
        line.arrived.clear()
        if clock - self._acknowledged_at < _ACKNOWLEDGE_MS:
            return []
        self._acknowledged_at = clock
        return [line.send(Input())]
