"""The server itself: one match, its bots and its connections. It holds no socket or clock."""

from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64

from airshot.bots.crew import Crew
from airshot.game.events import KILL, Event
from airshot.game.match import Match
from airshot.game.roster import join, leave
from airshot.game.seat import MOST_SEATS, Seat
from airshot.net.channel import FAREWELL_COPIES, Channel, is_sealed
from airshot.net.gate import Gate
from airshot.net.names import safe_name
from airshot.net.news import News
from airshot.net.peer import Peer
from airshot.net.snapshot import SNAPSHOT_MS, capture
from airshot.net.status import describe
from airshot.net.welcome import write_welcome


@final
class Authority:
    """Call `receive`, `tick` for each millisecond, then `publish`, and send what is in `outbox`."""

    def __init__(self, match: Match, name: str, bots: int, skill: int, seed: int) -> None:
        self.match: Final = match
        self.peers: Final[list[Peer]] = []
        self.outbox: Final[list[tuple[bytes, object]]] = []
        self.log: Callable[[Event], None] | None = None  # hears all but shots, blasts and hits
        self.starts_on_join = False
        self._name: Final = name
        self._bots: Final = bots
        self._skill: Final = skill
        self._crew: Final = Crew(match, seed)
        self._by_address: Final[dict[object, Peer]] = {}
        self._news: Final = News(match, self.peers)
        self._clock: i64 = 0
        self._snapshot_at: i64 = 0
        self._gate = Gate(self._admit, self._status)
        self._seat_bots()

    def receive(self, datagram: bytes, address: object, clock: i64) -> None:
        self._clock = clock
        if is_sealed(datagram):
            peer = self._by_address.get(address)
            if peer is not None:
                peer.receive(datagram, clock)
                if peer.has_left:
                    self._drop(peer)
        else:
            for reply in self._gate.receive(datagram, address, clock):
                self.outbox.append((reply, address))

    def tick(self) -> None:
        for peer in self.peers:
            for pilot in peer.pilots:
                pilot.run()
        self._crew.play(1)
        self.match.advance(1)
        self._report()

    def publish(self, clock: i64) -> None:
        if not self.peers or self.match.now < self._snapshot_at:
            return
        self._snapshot_at = self.match.now + SNAPSHOT_MS
        poses = capture(self.match.scene.bodies)
        lost: Peer | None = None
        for peer in self.peers:
            datagram = peer.snapshot(poses, clock)
            if datagram is not None:
                self.outbox.append((datagram, peer.address))
            if peer.why_lost(clock):
                lost = peer
        if lost is not None:
            self._dismiss(lost, lost.why_lost(clock))

    def close(self) -> None:
        for peer in self.peers.copy():
            self._dismiss(peer, "the server has shut down")

    def _report(self) -> None:
        events, log = self.match.scene.events, self.log
        if self.peers:
            self._news.spread()
        if events:
            for event in events:
                if log is not None and event.kind >= KILL:
                    log(event)
            events.clear()

    def _admit(self, address: Any, channel: Channel, names: list[str]) -> str:
        match = self.match
        if address in self._by_address:
            self._drop(self._by_address[address])
        if sum(len(peer.pilots) for peer in self.peers) + len(names) > MOST_SEATS:
            return "the server is full"
        seats: list[Seat] = []
        for name in names:
            if len(match.seats) == MOST_SEATS:
                self._crew.remove_one()
                self._report()
            seat = join(match, safe_name(name, [other.name for other in match.seats]))
            assert seat is not None
            seats.append(seat)
        if self.starts_on_join:
            self.starts_on_join = False
            match.start()
        peer = Peer(match, channel, address, seats, self._clock)
        peer.stream.write(write_welcome(match, seats))
        self._news.brief(peer)
        self.peers.append(peer)
        self._by_address[address] = peer
        return ""

    def _dismiss(self, peer: Peer, reason: str) -> None:
        for _ in range(FAREWELL_COPIES):
            self.outbox.append((peer.channel.farewell(reason), peer.address))
        self._drop(peer)

    def _drop(self, peer: Peer) -> None:
        self.peers.remove(peer)
        del self._by_address[peer.address]
        for pilot in peer.pilots:
            leave(self.match, pilot.seat)
        self._report()
        self._seat_bots()

    def _seat_bots(self) -> None:
        seated = sum(seat.is_bot for seat in self.match.seats)
        while seated < self._bots and self._crew.add(self._skill) is not None:
            seated += 1

    def _status(self) -> dict[str, Any]:
        return describe(self._name, self.match, self._news.pings)
