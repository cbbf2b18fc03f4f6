"""The seeded generator. Its arithmetic stays within 63 bits, so both builds draw alike."""

from hashlib import sha256
from typing import Final, final

from mypy_extensions import i64

_WORD: Final = 0xFFFFFFFF


@final
class Rng:
    """Doty-Humphrey's SFC32 design. Each named stream of a seed is independent of the others."""

    def __init__(self, seed: int, stream: str = "") -> None:
        state = sha256(f"{seed}:{stream}".encode()).digest()
        self._a: i64 = int.from_bytes(state[0:4], "little")
        self._b: i64 = int.from_bytes(state[4:8], "little")
        self._c: i64 = int.from_bytes(state[8:12], "little")
        self._draws: i64 = 1

    def word(self) -> i64:
        """32 random bits."""
        b, c = self._b, self._c
        result = (self._a + b + self._draws) & _WORD
        self._draws = (self._draws + 1) & _WORD
        self._a = b ^ (b >> 9)
        self._b = (c + (c << 3)) & _WORD
        self._c = (((c << 21) | (c >> 11)) + result) & _WORD
        return result

    def below(self, count: i64) -> i64:
        """A whole number from 0 up to, but not including, `count`."""
        return (self.word() * count) >> 32

    def share(self) -> float:
        """From 0 up to, but not including, 1."""
        return float(self.word()) * (1.0 / 4294967296.0)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.share()

    def bell(self) -> float:
        """Close to normal, with mean 0 and deviation 1, and never beyond 3."""
        return (self.share() + self.share() + self.share() - 1.5) * 2.0
