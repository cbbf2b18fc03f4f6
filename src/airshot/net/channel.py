"""Sealed datagrams: each is numbered, and is accepted once, in any order."""

from collections.abc import Callable
from typing import Final, final

from librt.strings import BytesWriter, write_i32_le, write_i64_le
from librt.vecs import vec
from mypy_extensions import i64, u8

from airshot.net.bits import Bits, unwrap

MOST_BYTES: Final = 1200  # of a datagram, which then passes any IPv6 path whole
TAG_BYTES: Final = 16
MOST_PAYLOAD: Final = MOST_BYTES - TAG_BYTES - 2
SEQUENCE_BITS: Final = 15
TIMEOUT_MS: Final = 10_000
FAREWELL_COPIES: Final = 3
_SEALED: Final = 0x80
_WINDOW: Final = 1024

Cipher = Callable[[bytes, bytes, None], bytes]


@final
class Channel:
    """`decrypt` raises `forgery` on a datagram that the other end did not seal."""

    def __init__(self, encrypt: Cipher, decrypt: Cipher, forgery: type[Exception]) -> None:
        self._encrypt: Final = encrypt
        self._decrypt: Final = decrypt
        self._forgery: Final = forgery
        self.sent: i64 = 0  # the number of the next datagram
        self.opened: i64 = -1  # the number of the datagram that `open` last accepted
        self.newest: i64 = -1
        self._accepted: Final = vec[i64]([-1] * _WINDOW)

    def seal(self, payload: bytes) -> bytes:
        datagram = BytesWriter()
        datagram.append(u8(_SEALED | (self.sent >> 8) & 0x7F))
        datagram.append(u8(self.sent & 0xFF))
        encrypt = self._encrypt
        datagram.write(encrypt(nonce(self.sent), payload, None))
        self.sent += 1
        return datagram.getvalue()

    def open(self, datagram: bytes) -> bytes | None:
        """The payload, unless the datagram is forged, repeated or very old."""
        if not is_sealed(datagram):
            return None
        high: i64 = datagram[0]
        low: i64 = datagram[1]
        number = unwrap((high & 0x7F) << 8 | low, self.newest, SEQUENCE_BITS)
        slot = number & (_WINDOW - 1)
        if number <= self.newest - _WINDOW or number <= self._accepted[slot]:
            return None
        decrypt = self._decrypt
        try:
            payload = decrypt(nonce(number), datagram[2:], None)
        except self._forgery:
            return None
        self._accepted[slot] = self.opened = number
        self.newest = max(self.newest, number)
        return payload

    def farewell(self, reason: str) -> bytes:
        """Ends the connection. Every other payload begins with a zero bit."""
        bits = Bits()
        bits.flag(True)
        bits.text(reason)
        return self.seal(bits.finish())


def is_sealed(datagram: bytes) -> bool:
    return 2 + TAG_BYTES < len(datagram) <= MOST_BYTES and datagram[0] >= _SEALED


def nonce(number: i64) -> bytes:
    writer = BytesWriter()
    write_i32_le(writer, 0)
    write_i64_le(writer, number)
    return writer.getvalue()
