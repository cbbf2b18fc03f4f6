"""A map's track, measured in metres from its first node."""

from bisect import bisect_right
from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, clamp, distance, lerp, sub


@final
class Track:
    def __init__(self, nodes: list[Vec]) -> None:
        self._nodes: Final = [*nodes[:1]] or [ZERO]
        self._marks: Final = [0.0]  # how far along each node is
        for node in nodes:
            if node != self._nodes[-1]:
                self._marks.append(self._marks[-1] + distance(node, self._nodes[-1]))
                self._nodes.append(node)
        self.length: Final = self._marks[-1]

    def at(self, metres: float) -> Vec:
        if self.length == 0.0:
            return self._nodes[0]
        leg = self._leg(metres)
        share = (metres - self._marks[leg]) / (self._marks[leg + 1] - self._marks[leg])
        return lerp(self._nodes[leg], self._nodes[leg + 1], clamp(share, 0.0, 1.0))

    def heading(self, metres: float) -> Vec:
        """Of any length."""
        if self.length == 0.0:
            return ZERO
        leg = self._leg(metres)
        return sub(self._nodes[leg + 1], self._nodes[leg])

    def _leg(self, metres: float) -> i64:
        return max(min(bisect_right(self._marks, metres), len(self._marks) - 1) - 1, 0)
