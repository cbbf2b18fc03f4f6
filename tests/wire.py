"""A server and its clients, joined by an in-memory network that can be as bad as a test likes."""

import heapq
from itertools import count
from random import Random

from airshot.content.modes import load_mode
from airshot.game.match import Match
from airshot.game.movement.step import place
from airshot.net.channel import MOST_BYTES
from airshot.net.client import Client
from airshot.server.authority import Authority
from airshot.server.house import House
from playground import FLOOR, level_of

BAD = {"delay": 50, "jitter": 4, "loss": 0.1, "duplicates": 0.05}  # 100 ms there and back


class Player:
    """`script(player)` sets the controls before each frame."""

    def __init__(self, wire, client, address, frame_ms):
        self.wire, self.client, self.address, self.frame_ms = wire, client, address, frame_ms
        self.script = None
        self.stalled = False
        self.inbox, self.events, self.sent = [], [], []

    view = property(lambda self: self.client.view)
    statistics = property(lambda self: self.client.statistics)
    body = property(lambda self: self.view.own[0].body)
    controls = property(lambda self: self.view.own[0].controls)
    seat = property(lambda self: self.wire.match.seat(self.view.own[0].seat))

    def frame(self):
        if self.view and self.script:
            self.script(self)
        arrived, self.inbox = self.inbox, []
        # Its clock has nothing in common with the server's.
        for datagram in self.client.update(arrived, self.wire.clock + 77_000_000):
            self.sent.append(datagram)
            self.wire.carry(datagram, self, True)
        if self.view:
            self.events += self.view.events
            self.view.events.clear()

    def heard(self, kind):
        return [event for event in self.events if event.kind == kind]


class Wire:
    def __init__(
        self, level=None, mode="ffa", keys=(), bots=0, delay=0, jitter=0, loss=0, duplicates=0
    ):
        self.level = level or level_of(FLOOR + "spawn any 40 0 40 0\nspawn any -40 0 40 0")
        overrides = [(key, str(value)) for key, value in dict(keys).items()]
        self.match = Match(self.level, load_mode(mode, overrides), 1, keeps_trails=True)
        self.server = Authority(self.match, House("Test", bots, 5), 1)
        self.log = []
        self.server.log = self.log.append
        self.delay, self.jitter, self.loss, self.duplicates = delay, jitter, loss, duplicates
        self.clock = 0
        self.players = {}
        self._chance = Random(1)
        self._order = count()
        self._in_flight = []

    def connect(self, *names, frame_ms=7):
        address = ("192.0.2.1", 1000 + next(self._order))
        player = Player(self, Client(list(names), self.level), address, frame_ms)
        self.players[address] = player
        return player

    def join(self, *names, frame_ms=7):
        player = self.connect(*names, frame_ms=frame_ms)
        self.until(lambda: player.view)
        return player

    def carry(self, datagram, player, upward):
        assert len(datagram) <= MOST_BYTES
        chance = self._chance
        for _ in range(1 + (chance.random() < self.duplicates)):
            if chance.random() >= self.loss:
                due = self.clock + self.delay + chance.randint(0, self.jitter)
                heapq.heappush(self._in_flight, (due, next(self._order), datagram, player, upward))

    def run(self, ms):
        for _ in range(ms):
            self.clock += 1
            while self._in_flight and self._in_flight[0][0] <= self.clock:
                _, _, datagram, player, upward = heapq.heappop(self._in_flight)
                if upward:
                    self.server.receive(datagram, player.address, self.clock)
                else:
                    player.inbox.append(datagram)
            self.server.tick()
            self.server.publish(self.clock)
            for datagram, address in self.server.outbox:
                if address in self.players:
                    self.carry(datagram, self.players[address], False)
            self.server.outbox.clear()
            for player in self.players.values():
                if self.clock % player.frame_ms == 0 and not player.stalled:
                    player.frame()

    def until(self, done, limit=20_000):
        for ms in range(limit):
            if done():
                return ms
            self.run(1)
        raise AssertionError("it never happened")

    def put(self, player, feet, yaw=0.0):
        """Begins a new life there, and waits until the player has heard of it."""
        body = player.seat.body
        self.match.respawn(player.seat)
        assert place(body.probe, body.motion, tuple(map(float, feet)), yaw, (0.0, 0.0, 0.0))
        self.until(lambda: player.body.born == body.born)


def arrive(wire, name, secret):
    player = wire.connect(name)
    player.client = Client([name], wire.level, secret=secret)
    wire.until(lambda: player.view)
    return player


def depart(wire, player):
    for datagram in player.client.leave():
        wire.server.receive(datagram, player.address, wire.clock)
    del wire.players[player.address]


def settled(wire, *names, player=None, **more):
    """A player, once the first states have stopped coming."""
    player = player or wire.join(*names or ["Ann"], **more)
    wire.run(400)
    player.states_before = player.statistics.full_states
    return player


def assert_never_corrected(player):
    player.wire.run(300)
    assert player.statistics.corrections == 0
    assert player.statistics.full_states == player.states_before


def hold(player, ms, watch=lambda body: None, **controls):
    """What `watch` saw of the server's body meanwhile."""
    for name, value in ({"forward": 0.0, "buttons": 0} | controls).items():
        setattr(player.controls, name, value)
    seen = []
    for _ in range(ms):
        player.wire.run(1)
        seen.append(watch(player.seat.body))
    return seen


def wander(seed):
    chance = Random(seed)

    def script(player):
        for own in player.view.own:
            controls = own.controls
            controls.yaw += chance.uniform(-0.02, 0.04)
            if chance.random() < 0.05:
                controls.forward, controls.side = chance.uniform(-0.3, 1), chance.uniform(-1, 1)
                controls.pitch, controls.buttons = chance.uniform(-1.6, 1), chance.randrange(64)
                controls.weapon = chance.choice([-1, 1, 40, *range(11)])

    return script
