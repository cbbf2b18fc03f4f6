"""The server's side of the greeting. It keeps nothing for an address until a cookie proves it."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass
from secrets import token_bytes
from typing import Any

from airshot.core.packing import MalformedError
from airshot.net import greeting
from airshot.net.channel import TIMEOUT_MS, Channel
from airshot.net.greeting import COOKIE_BYTES, MOST_SEATS_A_CONNECTION, signature
from airshot.net.noise import Handshake, new_key
from airshot.net.status import status_pieces

_COOKIE_MS = 15_000  # a cookie holds for this long at least, and for twice as long at most
_MOST_VISITS = 512
_MOST_VISITS_A_HOST = 64


@dataclass
class _Visit:
    began: int
    hello: bytes
    answer: bytes
    handshake: Handshake
    verdict: list[bytes] | None = None


class Gate:
    """`admit` is handed an address, its channel, names and key. It returns a refusal or nothing."""

    def __init__(
        self,
        admit: Callable[[Any, Channel, list[str], bytes], str],
        status: Callable[[], dict[str, Any]],
    ) -> None:
        self._admit = admit
        self._status = status
        self._secret = token_bytes(32)
        self._key = new_key()
        self._visits: dict[Any, _Visit] = {}

    def receive(self, datagram: bytes, address: Any, now: int) -> list[bytes]:
        """The replies."""
        kind, body = datagram[:1], datagram[1:]
        try:
            if kind == greeting.KNOCK and len(datagram) >= greeting.KNOCK_BYTES:
                return self._knock(body, address, now)
            if kind == greeting.HELLO and self._is_proven(body, address, now):
                return self._hello(body[COOKIE_BYTES:], address, now)
            if kind == greeting.PROOF and address in self._visits:
                return self._proof(body, address)
            if kind == greeting.ASK and self._is_proven(body, address, now):
                return status_pieces(self._status())
        except MalformedError:
            pass
        return []

    def _knock(self, body: bytes, address: Any, now: int) -> list[bytes]:
        if body.startswith(signature()):
            return [greeting.COOKIE + self._cookie(address, now)]
        return [greeting.OTHER_VERSION + signature()] if body.startswith(greeting.MAGIC) else []

    def _cookie(self, address: Any, now: int) -> bytes:
        claim = f"{now // _COOKIE_MS} {address[0]} {address[1]}".encode()
        return hmac.digest(self._secret, claim, "sha256")[:COOKIE_BYTES]

    def _is_proven(self, body: bytes, address: Any, now: int) -> bool:
        return any(
            hmac.compare_digest(body[:COOKIE_BYTES], self._cookie(address, issued))
            for issued in (now, now - _COOKIE_MS)
        )

    def _hello(self, hello: bytes, address: Any, now: int) -> list[bytes]:
        visit = self._visits.get(address)
        if visit is None or visit.hello != hello:
            self._visits = {
                other: kept for other, kept in self._visits.items() if now - kept.began < TIMEOUT_MS
            }
            from_host = sum(other[0] == address[0] for other in self._visits)
            if len(self._visits) >= _MOST_VISITS or from_host >= _MOST_VISITS_A_HOST:
                return []
            handshake = Handshake(False, signature(), self._key, new_key())
            handshake.read(hello)
            answer = greeting.ANSWER + handshake.write()
            visit = self._visits[address] = _Visit(now, hello, answer, handshake)
        return [visit.answer]

    def _proof(self, proof: bytes, address: Any) -> list[bytes]:
        visit = self._visits[address]
        if visit.verdict is None:
            names = visit.handshake.read(proof).decode("utf-8", "replace").split("\n")
            channel = visit.handshake.channel()
            refusal = f"a connection carries 1 to {MOST_SEATS_A_CONNECTION} players"
            if len(names) <= MOST_SEATS_A_CONNECTION:
                refusal = self._admit(address, channel, names, visit.handshake.remote_key())
            visit.verdict = [channel.farewell(refusal)] if refusal else []
        # Anyone can forge a repeat of a proof, so a short one earns no reply.
        return [reply for reply in visit.verdict if len(reply) <= len(proof)]
