"""How one body's size and moves differ from its mode's."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import Exchange, MalformedError

# Factors are whole thousandths, so that they cross the network exactly.
USUAL: Final = 1000
SMALLEST: Final = 250
WEAKEST: Final = 100
GREATEST: Final = 3000
MOST_AIR_JUMPS: Final = 10


@final
class Build:
    def __init__(self) -> None:
        self.size: i64 = USUAL
        self.speed: i64 = USUAL
        self.jump: i64 = USUAL
        self.gravity: i64 = USUAL
        self.dash_wait: i64 = USUAL
        self.air_jumps: i64 = 0
        self.walks = True
        self.dashes = True
        self.grapples = True

    def copy(self, other: "Build") -> None:
        self.size, self.speed, self.jump = other.size, other.speed, other.jump
        self.gravity, self.dash_wait = other.gravity, other.dash_wait
        self.air_jumps = other.air_jumps
        self.walks, self.dashes, self.grapples = other.walks, other.dashes, other.grapples

    def exchange(self, wire: Exchange) -> None:
        self.size = exchange_factor(wire, self.size, SMALLEST)
        self.speed = exchange_factor(wire, self.speed, WEAKEST)
        self.jump = exchange_factor(wire, self.jump, 0)
        self.gravity = exchange_factor(wire, self.gravity, WEAKEST)
        self.dash_wait = exchange_factor(wire, self.dash_wait, WEAKEST)
        self.air_jumps = wire.count(self.air_jumps, MOST_AIR_JUMPS)
        self.walks = wire.flag(self.walks)
        self.dashes = wire.flag(self.dashes)
        self.grapples = wire.flag(self.grapples)


def thousandths(factor: float, least: i64) -> i64:
    """Of a factor that logic has worked out, which may be out of range or not a number."""
    if factor != factor:
        return USUAL
    return i64(min(max(factor * USUAL, float(least)), float(GREATEST)) + 0.5)


def factor_of(thousandths: i64) -> float:
    return float(thousandths) / USUAL


def exchange_factor(wire: Exchange, value: i64, least: i64) -> i64:
    value = wire.count(value, GREATEST)
    if value < least:
        raise MalformedError("a factor is out of range")
    return value
