"""Power-ups: each lasts to a world time. They are predicted, as a quad adds to a rocket jump."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.packing import Exchange

QUAD: Final = 0  # multiplies damage
PENTAGRAM: Final = 1  # no damage reaches health
RING: Final = 2  # only the eyes are seen
SUIT: Final = 3  # against slime, lava and drowning
POWERS: Final = ("quad", "pentagram", "ring", "suit")
POWER_COUNT: Final = 4


@final
class Powers:
    def __init__(self) -> None:
        self._last: i64 = 0  # none holds from then on
        self.until: Final = vec[i64]([0] * POWER_COUNT)

    def has(self, power: i64, now: i64) -> bool:
        return now < self._last and now < self.until[power]

    def held(self, now: i64) -> i64:
        """A bit for each."""
        bits: i64 = 0
        if now < self._last:
            for power in range(POWER_COUNT):
                if now < self.until[power]:
                    bits |= 1 << power
        return bits

    def grant(self, power: i64, until: i64) -> None:
        self.until[power] = until
        self._last = max(max(self.until[0], self.until[1]), max(self.until[2], self.until[3]))

    def clear(self) -> None:
        if self._last:
            for power in range(POWER_COUNT):
                self.grant(power, 0)

    def put_off(self, ms: i64, since: i64) -> None:
        """The match has stood still for `ms` from `since`."""
        for power in range(POWER_COUNT):
            if self.until[power] > since:
                self.grant(power, self.until[power] + ms)

    def exchange(self, wire: Exchange) -> None:
        if wire.flag(self._last != 0):
            for power in range(POWER_COUNT):
                self.grant(power, wire.whole(self.until[power]))
        else:
            self.clear()
