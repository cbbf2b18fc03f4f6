"""A client with a socket and real time: all that a window needs in order to play."""

from contextlib import suppress
from time import monotonic_ns

from airshot.core.errors import InputError
from airshot.net.channel import MOST_BYTES
from airshot.net.client import Client
from airshot.net.view import View
from airshot.server.address import connect, parse_address, show_address
from airshot.server.secret import own_secret
from airshot.world.level import Level

__all__ = ["Link", "parse_address"]

_MOST_DATAGRAMS_A_FRAME = 4096


class Link:
    def __init__(self, address: tuple[str, int], names: list[str], *levels: Level) -> None:
        self._client = Client(names, *levels, secret=own_secret())
        self.statistics = self._client.statistics
        self._where = show_address(address)
        self._port = connect(address)
        self._port.setblocking(False)
        self._bounced = False

    @property
    def view(self) -> View | None:
        """None until joined, and again while the next map loads."""
        return self._client.view

    @property
    def level(self) -> Level | None:
        return self._client.level

    def update(self) -> None:
        """Once a frame, after setting the controls. Raises InputError when the game is over."""
        datagrams = self._receive()
        try:
            self._send(self._client.update(datagrams, monotonic_ns() // 1_000_000))
        except InputError as error:
            raise InputError(str(error), self._where) from None
        if self._bounced and not datagrams:
            cause = "no server is running there" if self.level is None else "the server is gone"
            raise InputError(cause, self._where)
        self._bounced = self._bounced and not datagrams

    def close(self) -> None:
        self._send(self._client.leave())
        self._port.close()

    def _receive(self) -> list[bytes]:
        datagrams = []
        for _ in range(_MOST_DATAGRAMS_A_FRAME):
            try:
                datagrams.append(self._port.recv(MOST_BYTES + 1))
            except ConnectionError:
                self._bounced = True  # a farewell may still be waiting behind it
            except OSError:
                break
        return datagrams

    def _send(self, datagrams: list[bytes]) -> None:
        for datagram in datagrams:
            with suppress(OSError):  # one more kind of packet loss
                self._port.send(datagram)
