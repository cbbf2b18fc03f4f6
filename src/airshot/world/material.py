"""What a surface stops, and how it looks."""

from dataclasses import dataclass
from typing import Final

from airshot.core.vec import Vec

STOPS_PLAYERS: Final = 1
STOPS_SHOTS: Final = 2
STOPS_SIGHT: Final = 4
STOPS_HOOK: Final = 8
STOPS_ALL: Final = 15

# Families of procedural pattern. A renderer draws each in its look's two colours.
PATTERNS: Final = (
    "plain",
    "panel",
    "brick",
    "tile",
    "concrete",
    "stone",
    "rock",
    "ground",
    "wood",
    "metal",
    "grate",
    "hazard",
    "liquid",
    "sky",
    *("ice", "studs", "mud", "road", "lava", "bubbles", "rapids", "ooze", "smoke", "glints"),
    *("hexagons", "net", "bars", "mosaic", "crate", "cracks", "chevrons", "flips", "crosses"),
    *("caustics", "rings", "checks"),
)


@dataclass(frozen=True)
class Look:
    pattern: str
    color: Vec  # linear, 0 to 1
    detail: Vec  # the colour of joints, grain, stripes or veins
    size: float = 1.0  # multiplies the size of the pattern's pieces
    glow: float = 0.0  # the share of its colour that it shows unlit
    opacity: float = 1.0  # 0 is never drawn
    detail_opacity: float = 0.0  # where that is more, as on the wires of a net
    detail_glow: float = 0.0  # it throbs
    gloss: float = 0.0  # how well it mirrors the sky
    ripple: float = 0.0  # how much it churns, as a liquid does
    flow: Vec = (0.0, 0.0, 0.0)  # m/s at which its pattern drifts
    rim: float = 0.0  # metres of the detail colour along a face's edges


@dataclass(frozen=True)
class Material:
    name: str
    look: Look
    stops: int = STOPS_ALL
    holds_hook: bool = True
    deadly: bool = False
