"""Pictures and ready-made light on a level's faces, for the formats that have them."""

from dataclasses import dataclass
from typing import Final

from airshot.world.material import Look

# A point's place along an axis is its dot product with the first three numbers, plus the last.
Axis = tuple[float, float, float, float]

# How a picture is drawn, and what its palette's alpha means.
WALL: Final = 0  # alpha is the share of its colour that shows unlit
FENCE: Final = 1  # 0 is a hole
LIQUID: Final = 2  # as a wall, but it churns
SKY: Final = 3  # its left half drifts over its right half, and 0 is a gap in it

FRAMES_A_SECOND: Final = 5
BEATS_A_SECOND: Final = 10
FULL_LIGHT: Final = 128  # the sample that shows a picture as it is; more overbrightens it


@dataclass(frozen=True, eq=False)
class Picture:
    """One without texels is drawn as its look's pattern, at this size."""

    name: str
    kind: int
    width: int
    height: int
    look: Look
    texels: bytes = b""  # indices into the palette, in rows from the top
    palette: bytes = b""  # 256 times red, green, blue and alpha, as the screen shows them


@dataclass(frozen=True, eq=False)
class Paint:
    """Its frames show in turn, and the first gives the kind and size. The axes count texels."""

    frames: tuple[Picture, ...]
    pressed: tuple[Picture, ...]  # the frames of a button while it is in
    across: Axis
    down: Axis
    opacity: float = 1.0


@dataclass(frozen=True)
class Lightmap:
    """A grid of samples for each style, one after another. The first lies at 0 on both axes."""

    start: int  # in `Lighting.samples`, counted in samples
    width: int
    height: int
    across: Axis
    down: Axis
    styles: bytes  # 1 to 4 indices into `Lighting.styles`; their light adds up


@dataclass(frozen=True)
class Lighting:
    """Where a level has this, a face with no lightmap is dark, unless it is a liquid."""

    samples: bytes  # red, green and blue
    styles: list[list[float]]  # of each, its strength at every beat of a round that repeats
