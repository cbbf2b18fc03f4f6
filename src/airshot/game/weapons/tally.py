"""Shots and hits, counted for each weapon."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.game.weapons.arsenal import MOST_WEAPONS


@final
class Tally:
    def __init__(self) -> None:
        self.uses: Final = vec[i64]([0] * MOST_WEAPONS)
        self.shots: Final = vec[i64]([0] * MOST_WEAPONS)  # that can hurt; each pellet is one
        self.hits: Final = vec[i64]([0] * MOST_WEAPONS)  # of those, the ones that met an enemy

    def accuracy(self) -> float:
        """The mean of each fired weapon's own share, so that a beam cannot outweigh the rest."""
        total, fired = 0.0, 0.0
        for weapon in range(MOST_WEAPONS):
            if self.shots[weapon]:
                total += min(float(self.hits[weapon]) / float(self.shots[weapon]), 1.0)
                fired += 1.0
        return total / max(fired, 1.0)
