"""The datagrams that come before a connection, and the client's side of them.

KNOCK -> COOKIE, or OTHER_VERSION     then either
HELLO -> ANSWER, PROOF -> sealed      to join, or
ASK -> STATUS, in pieces              to look.
"""

import json
from typing import Any

from airshot.core.errors import InputError
from airshot.core.packing import MalformedError
from airshot.net.channel import Channel
from airshot.net.noise import Handshake, new_key

VERSION = 1
# KNOCK and OTHER_VERSION keep their form in every version.
KNOCK, COOKIE, OTHER_VERSION, HELLO, ANSWER, PROOF, ASK, STATUS = (bytes([n]) for n in range(1, 9))
MAGIC = b"airshot"
COOKIE_BYTES = 16
KNOCK_BYTES = 32  # padded, so that no reply is longer
MOST_SEATS_A_CONNECTION = 4
RETRY_MS = 200
_LONGEST_WANTED_NAME = 60


def signature() -> bytes:
    return MAGIC + VERSION.to_bytes(2, "little")


def knock() -> bytes:
    return (KNOCK + signature()).ljust(KNOCK_BYTES, b"\0")


def cookie_in(datagram: bytes) -> bytes:
    """The cookie in a reply to `knock`, or nothing."""
    if datagram.startswith(OTHER_VERSION + MAGIC):
        theirs = int.from_bytes(datagram[1 + len(MAGIC) :][:2], "little")
        older = "this game" if theirs > VERSION else "the server"
        raise InputError(
            f"the server speaks protocol {theirs} and this game {VERSION}; {older} needs an update"
        )
    return datagram[1:] if datagram[:1] == COOKIE and len(datagram) == 1 + COOKIE_BYTES else b""


def parse_json(data: bytes) -> Any:
    try:
        return json.loads(data.decode("utf-8"))
    except (ValueError, RecursionError):
        raise MalformedError("it is not JSON") from None


class Caller:
    """Repeats each step until the server answers it."""

    def __init__(self, names: list[str], secret: bytes = b"") -> None:
        if not 1 <= len(names) <= MOST_SEATS_A_CONNECTION:
            raise InputError(f"a connection carries 1 to {MOST_SEATS_A_CONNECTION} players")
        wanted = [name[:_LONGEST_WANTED_NAME].replace("\n", " ") for name in names]
        self._names = "\n".join(wanted).encode("utf-8", "replace")
        self._handshake = Handshake(True, signature(), new_key(secret), new_key())
        self._request = knock()
        self._sent_at: int | None = None
        self.round_trip = 0
        self.channel: Channel | None = None

    def receive(self, datagram: bytes, now: int) -> None:
        step = self._request[:1]
        if step == KNOCK and (cookie := cookie_in(datagram)):
            self._advance(HELLO + cookie + self._handshake.write(), now)
        elif step == HELLO and datagram[:1] == ANSWER:
            try:
                self._handshake.read(datagram[1:])
            except MalformedError:
                return
            self._advance(PROOF + self._handshake.write(self._names), now)
            self.channel = self._handshake.channel()

    def due(self, now: int) -> list[bytes]:
        if self._sent_at is not None and now - self._sent_at < RETRY_MS:
            return []
        self._sent_at = now
        return [self._request]

    def _advance(self, request: bytes, now: int) -> None:
        if self._sent_at is not None:
            self.round_trip = now - self._sent_at
        self._request, self._sent_at = request, None
