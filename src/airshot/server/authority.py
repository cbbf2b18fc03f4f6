"""The server itself: a match at a time, its bots and connections. It holds no socket or clock."""

from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64

from airshot.bots.crew import Crew
from airshot.game.body import SPECTATOR
from airshot.game.events import JOIN, KILL, Event
from airshot.game.lineup import by_claim, turn_queue
from airshot.game.match import Match
from airshot.game.mode import Mode
from airshot.game.roster import join, leave, spectate
from airshot.game.seat import Seat
from airshot.game.standing import MATCH_END, WARMUP
from airshot.net.channel import FAREWELL_COPIES, Channel, is_sealed
from airshot.net.gate import Gate
from airshot.net.names import safe_name
from airshot.net.news import News
from airshot.net.peer import Peer
from airshot.net.snapshot import SNAPSHOT_MS, capture
from airshot.net.status import describe
from airshot.net.welcome import write_welcome
from airshot.server.house import House
from airshot.server.staffing import Staffing
from airshot.world.level import Level

_LONGEST_WAIT_MS: Final = 30_000  # of those who have loaded the next map, for those who have not
_STAFFING_MS: Final = 100
_SUPERSEDED_MS: Final = (
    1000  # of silence, after which its player's new connection replaces an old one
)


@final
class Upcoming:
    """A match that nobody has joined yet, on a map that its bots know."""

    def __init__(self, match: Match, crew: Crew) -> None:
        self.match: Final = match
        self.crew: Final = crew


@final
class Authority:
    """Call `receive`, `tick` for each millisecond, then `publish`, and send what is in `outbox`."""

    def __init__(self, match: Match, house: House, seed: int) -> None:
        self.match = match
        self.peers: Final[list[Peer]] = []
        self.outbox: Final[list[tuple[bytes, object]]] = []
        self.log: Callable[[Event], None] | None = None  # hears all but shots, blasts and hits
        self.starts_on_join = False
        self.lingers = False  # on a match's result until `change`, in place of playing again
        self.house = house
        self._seed: Final = seed
        self._changes: i64 = 0
        self._awaited: list[Peer] = []  # came along from the last match, and are still loading
        self._crew = Crew(match, seed)
        if match.settings.balance or (house.bots and not house.bots_alone):
            self._crew.learn_map(lambda: None)  # or the first bot would stall a match
        self._staffing = Staffing(match, self._crew, house)
        self._by_address: Final[dict[object, Peer]] = {}
        self._news = News(match, self.peers)
        self._clock: i64 = 0
        self._snapshot_at: i64 = 0
        self._waited: i64 = 0  # ms since the last step
        self._gate = Gate(self._admit, self._status)
        self._staffing.review()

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

    def idle_ms(self) -> i64:
        """How many more calls of `tick` it takes until there is something new to publish."""
        return max(self.match.scene.physics.step_ms - self._waited, SNAPSHOT_MS)

    def tick(self) -> None:
        """The match moves on by whole steps of its physics."""
        ms = self.match.scene.physics.step_ms
        self._waited += 1
        if self._waited < ms:
            return
        self._waited = 0
        for peer in self.peers:
            for pilot in peer.pilots:
                pilot.run()
        self._crew.play(ms)
        if self.lingers and self.is_over():
            self.match.standing.phase_end = self.match.now + ms + 1
        self.match.advance(ms)
        if self.starts_on_join and self.match.standing.phase == WARMUP:
            self.match.standing.phase_end = 0  # or the bots would begin alone
        if self._awaited:
            self._hold_warmup()
        if self.match.now % _STAFFING_MS < ms:
            self._staffing.review()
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

    def keep_house(self, house: House) -> None:
        self.house = self._staffing.house = house

    def is_over(self) -> bool:
        """Whether the match's result has been shown for as long as its mode asks."""
        match, standing = self.match, self.match.standing
        return standing.phase == MATCH_END and match.now + match.tick_ms >= standing.phase_end

    def prepare(self, level: Level, mode: Mode, meanwhile: Callable[[], None]) -> Upcoming:
        """Can take seconds, so it keeps calling `meanwhile`, which should run this server."""
        seed = self._seed + int(self._changes) + 1
        match = Match(level, mode, seed, keeps_trails=True)
        crew = Crew(match, seed)
        if self.house.bots or mode.settings.balance:
            crew.learn_map(meanwhile)
        return Upcoming(match, crew)

    def change(self, upcoming: Upcoming) -> None:
        """Takes everyone there, in any phase. Only names, connections and the queue carry over."""
        turn_queue(self.match, self.match.winning_team)
        people = [seat for seat in by_claim(self.match) if not seat.is_bot]
        people.sort(key=lambda seat: seat.body.team == SPECTATOR)
        match = self.match = upcoming.match
        self._crew = upcoming.crew
        self._staffing = Staffing(match, self._crew, self.house)
        self._changes += 1
        self._snapshot_at = 0
        self._news = News(match, self.peers)
        before = self.peers.copy()
        self.peers.clear()
        moved: dict[Seat, Seat] = {}
        for seat in people:
            moved[seat] = self._join(seat.name, seat.identity)
            if seat.is_watching:
                spectate(match, moved[seat])
        seats = [[moved[pilot.seat] for pilot in peer.pilots] for peer in before]
        self._staffing.review()
        events = match.scene.events
        events[:] = [event for event in events if event.kind != JOIN]
        for place, peer in enumerate(before):
            self._connect(peer.address, peer.channel, seats[place], peer.heard_at)
        self._awaited = self.peers.copy()

    def close(self) -> None:
        for peer in self.peers.copy():
            self._dismiss(peer, "the server has shut down")

    def _hold_warmup(self) -> None:
        """Keeps the countdown from starting while people are loading the map."""
        match = self.match
        self._awaited = [peer for peer in self._awaited if peer.is_loading and peer in self.peers]
        keeps_others = len(self._awaited) < len(self.peers)
        if match.standing.phase != WARMUP or (keeps_others and match.now > _LONGEST_WAIT_MS):
            self._awaited.clear()
        if self._awaited:
            match.standing.phase_end = 0

    def _report(self) -> None:
        events, log = self.match.scene.events, self.log
        if self.peers:
            self._news.spread()
        if events:
            for event in events:
                if log is not None and event.kind >= KILL:
                    log(event)
            events.clear()

    def _admit(self, address: Any, channel: Channel, names: list[str], key: bytes) -> str:
        match = self.match
        identities = [f"{key.hex()} {name}" for name in names]
        for peer in self.peers.copy():
            is_theirs = any(pilot.seat.identity in identities for pilot in peer.pilots)
            is_dead = not peer.is_loading and self._clock - peer.heard_at > _SUPERSEDED_MS
            if peer.address == address or (is_theirs and is_dead):
                self._drop(peer)
        if sum(len(peer.pilots) for peer in self.peers) + len(names) > self.house.most_players:
            return "the server is full"
        seats: list[Seat] = []
        for place, name in enumerate(names):
            if len(match.seats) >= self.house.most_players:
                self._crew.remove_one()
                self._report()
            taken = [other.name for other in match.seats + match.kept]
            seats.append(self._join(safe_name(name, taken), identities[place]))
        self._staffing.review()
        if self.starts_on_join:
            self.starts_on_join = False
            match.start()
        self._connect(address, channel, seats, self._clock)
        return ""

    def _join(self, name: str, identity: str) -> Seat:
        seat = join(self.match, name, identity=identity)
        assert seat is not None
        return seat

    def _connect(self, address: object, channel: Channel, seats: list[Seat], heard_at: i64) -> None:
        peer = Peer(self.match, self._changes, channel, address, seats, heard_at)
        peer.stream.write(write_welcome(self.match, seats))
        self._news.brief(peer)
        self.peers.append(peer)
        self._by_address[address] = peer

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
        self._staffing.review()

    def _status(self) -> dict[str, Any]:
        return describe(self.house.name, self.match, self._news.pings)
