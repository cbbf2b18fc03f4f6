"""Everything that a map file says, as typed values."""

from dataclasses import dataclass, field
from typing import Final

from airshot.core.vec import Vec, unit
from airshot.maps.qmap.brush import Brush
from airshot.world.entity import Entity
from airshot.world.level import Light, Route, Spawn

VERSION: Final = 13

Box = tuple[Vec, Vec]  # the low corner and the high


@dataclass(frozen=True)
class Palette:
    base: Vec = (0.42, 0.43, 0.45)
    accent: Vec = (0.75, 0.28, 0.07)
    metal: Vec = (0.16, 0.18, 0.21)
    glow: Vec = (0.25, 0.8, 1.0)
    sky: Vec = (0.3, 0.5, 0.9)


@dataclass(frozen=True)
class Teleporter:
    brush: int  # an index into the document's brushes
    link: int
    exit_face: int  # +x, -x, +y, -y, +z, -z
    walk: bool


@dataclass(frozen=True)
class Ladder:
    box: Box
    auto: bool
    line: int


@dataclass(frozen=True)
class Group:
    """A part's box is in fractions of the group's."""

    kind: str
    material: int
    direction: int  # +x, -x, +z, -z
    box: Box
    line: int
    parts: list[Brush] = field(default_factory=list)


@dataclass(frozen=True)
class StairsNote:
    """Describes a staircase that other lines build."""

    low: Vec
    high: Vec
    axis: str
    rising: float
    solid: bool


@dataclass
class Document:
    version: int = 1
    digest: str = ""
    title: str = ""
    setting: str = ""
    handmade: bool = True
    made_for: str = ""
    modes: list[str] = field(default_factory=list)
    ranked: list[str] = field(default_factory=list)
    sun: Vec = field(default_factory=lambda: unit((0.4, 1.0, 0.25)))
    palette: Palette = field(default_factory=Palette)
    void: float | None = None
    indoor: float | None = None
    hold_fire: float = 0.0
    race_default: float | None = None
    brushes: list[Brush] = field(default_factory=list)  # those written, without generated ones
    teleporters: list[Teleporter] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    ladders: list[Ladder] = field(default_factory=list)
    spawns: list[Spawn] = field(default_factory=list)
    zones: list[tuple[str, Box]] = field(default_factory=list)  # gates follow the checkpoints
    entities: list[Entity] = field(default_factory=list)
    entity_lines: list[int] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)
    path: list[Vec] = field(default_factory=list)
    cart_checks: list[float] = field(default_factory=list)
    lights: list[Light] = field(default_factory=list)
    stairs: list[StairsNote] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
