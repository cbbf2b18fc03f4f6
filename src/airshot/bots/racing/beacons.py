"""A rough guess at the way on: straight to the next gate, or to a teleporter that leads there."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, distance, highest, lerp, lowest
from airshot.world.level import TELEPORT, Level, Zone

_CLIMB: Final = 2.0  # metres of running that a metre of height is worth


@final
class _Beacon:
    def __init__(self, low: Vec, high: Vec, beyond: float) -> None:
        self.low: Final = low
        self.high: Final = high
        self.beyond: Final = beyond  # metres from it to the finish


@final
class Beacons:
    def __init__(self, level: Level, gates: list[Zone]) -> None:
        doors = [shape for shape in level.triggers.shapes if shape.mask & TELEPORT]
        self._legs: Final[list[list[_Beacon]]] = []
        self.toward = ZERO  # what `remaining` has found
        for gate in reversed(gates):
            beyond = self._rate(self._legs[0], _middle(gate.low, gate.high)) if self._legs else 0.0
            own = [_Beacon(gate.low, gate.high, beyond)]
            ways = own.copy()
            for door in doors:
                further = self._rate(own, level.volumes[door.tag].exit_feet)
                if further < self._rate(own, _middle(door.low, door.high)):
                    ways.append(_Beacon(door.low, door.high, further))
            self._legs.insert(0, ways)

    def remaining(self, feet: Vec, passed: i64) -> float:
        """Metres to the finish."""
        return self._rate(self._legs[passed], feet) if passed < len(self._legs) else 0.0

    def _rate(self, ways: list[_Beacon], feet: Vec) -> float:
        least = 1e30
        for way in ways:
            nearest = lowest(highest(feet, way.low), way.high)
            metres = distance(feet, nearest) + _CLIMB * max(nearest[1] - feet[1], 0.0) + way.beyond
            if metres < least:
                least, self.toward = metres, _middle(way.low, way.high)
        return least


def _middle(low: Vec, high: Vec) -> Vec:
    middle = lerp(low, high, 0.5)
    return (middle[0], low[1], middle[2])
