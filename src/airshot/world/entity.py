"""A thing that a map places, whatever the map's format. `maps.classes` declares the kinds."""

from dataclasses import dataclass, field
from typing import Final

from airshot.core.vec import ZERO, Vec
from airshot.world.model import Model

NEUTRAL: Final = -1  # the team of what belongs to none


@dataclass(frozen=True)
class Entity:
    """`values` has every field of its class, checked. One that fills a box has `low` and `high`."""

    kind: str
    feet: Vec
    values: dict[str, float | int | str] = field(default_factory=dict)
    low: Vec = ZERO
    high: Vec = ZERO
    model: Model | None = None  # its own brushes, which are not among the level's solids

    def number(self, name: str) -> float:
        return float(self.values[name])

    def whole(self, name: str) -> int:
        return int(self.values[name])

    def point(self, name: str) -> Vec:
        return (self.number(f"{name}.x"), self.number(f"{name}.y"), self.number(f"{name}.z"))

    def text(self, name: str) -> str:
        return str(self.values[name])
