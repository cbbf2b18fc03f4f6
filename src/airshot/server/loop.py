"""Gives the server a socket and real time."""

from select import select
from socket import socket
from time import monotonic_ns, sleep
from typing import Final, final

from mypy_extensions import i64

from airshot.net.channel import MOST_BYTES
from airshot.server.authority import Authority

_NS_A_MS: Final = 1_000_000
_IDLE_SECONDS: Final = 0.1
_MOST_BEHIND_MS: Final = 500  # of a longer hiccup, the rest is not played
_MOST_TICKS_A_TURN: Final = 20  # so that players are heard and answered while it catches up
_MOST_DATAGRAMS_A_TURN: Final = 512


@final
class Loop:
    """Call `wait` and `turn` by turns."""

    def __init__(self, authority: Authority, port: socket) -> None:
        port.setblocking(False)
        self._authority: Final = authority
        self._port: Final = port
        self._receive: Final = port.recvfrom
        self._send: Final = port.sendto
        self._origin: Final[i64] = monotonic_ns()
        self._played: i64 = 0  # ms since the origin

    def wait(self) -> None:
        """Until the next snapshot is due.

        Nobody could tell whether the ticks before it ran on time or just before it, and each
        waking finds the processor's caches cold. With nobody connected, it waits longer still.
        """
        now: i64 = monotonic_ns()
        early = self._origin + (self._played + self._authority.idle_ms()) * _NS_A_MS - now
        if early > 0 and self._authority.peers:
            sleep(float(early) * 1e-9)
        elif early > 0:
            select([self._port], [], [], _IDLE_SECONDS)

    def turn(self) -> None:
        authority = self._authority
        now: i64 = monotonic_ns()
        clock = (now - self._origin) // _NS_A_MS
        self._played = max(self._played, clock - _MOST_BEHIND_MS)
        if not authority.peers:
            self._play(clock)  # first, so that whoever joins finds the present
        receive = self._receive
        for _ in range(_MOST_DATAGRAMS_A_TURN):
            try:
                datagram, address = receive(MOST_BYTES + 1)
            except OSError:  # nothing is waiting, or an earlier datagram has bounced
                break
            authority.receive(datagram, address, clock)
        self._play(min(clock, self._played + _MOST_TICKS_A_TURN))
        authority.publish(clock)
        self._flush()

    def close(self) -> None:
        self._authority.close()
        self._flush()

    def _play(self, until: i64) -> None:
        while self._played < until:
            self._authority.tick()
            self._played += 1

    def _flush(self) -> None:
        outbox, send = self._authority.outbox, self._send
        for datagram, address in outbox:
            try:
                send(datagram, address)  # type: ignore[call-overload]
            except OSError:  # a full buffer or a lost route is one more kind of packet loss
                continue
        outbox.clear()
