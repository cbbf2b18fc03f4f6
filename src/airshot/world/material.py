"""What a material stops, what it does to a body, how it breaks, and how it looks."""

from dataclasses import dataclass
from typing import Final, final

from airshot.core.vec import ZERO, Vec

STOPS_PLAYERS: Final = 1
STOPS_SHOTS: Final = 2
STOPS_SIGHT: Final = 4
STOPS_HOOK: Final = 8
STOPS_BULLETS: Final = 16  # of those that stop shots, the ones too thick for a wallbang
STOPS_WRECKING: Final = 32  # of those that stop shots, the ones that never break
STOPS_ALL: Final = 63
# In a solid's mask: touching it does more than stop a body.
SPECIAL: Final = 64

# How a material breaks.
GLASS: Final = 0  # into shards that hurt
MASONRY: Final = 1  # a hole at a time
BLOCK: Final = 2  # once it has taken its strength in damage
CRUMBLING: Final = 3  # for a while, soon after it is stood on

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


@final
class Effect:
    """What a floor or a liquid does to a body. The first five multiply its physics."""

    def __init__(
        self,
        speed: float = 1.0,
        jump: float = 1.0,
        friction: float = 1.0,
        grip: float = 1.0,
        gravity: float = 1.0,
        drag: float = 0.0,
        current: Vec = ZERO,
        bounce: float = 0.0,
        health: float = 0.0,
        slick: bool = False,
    ) -> None:
        self.is_plain = False  # compiled, this is quicker to ask than `is PLAIN`
        self.speed: Final = speed
        self.jump: Final = jump
        self.friction: Final = friction
        self.grip: Final = grip
        self.gravity: Final = gravity
        self.drag: Final = drag  # a second, on the whole velocity
        self.current: Final = current
        self.bounce: Final = bounce  # the share of an impact that it gives back
        self.health: Final = health  # the share of full health gained in a second
        self.slick: Final = slick  # gives a dash no purchase, and a sticky no hold


PLAIN: Final = Effect()
PLAIN.is_plain = True
ICE: Final = Effect(friction=0.08, grip=0.2, slick=True)


@final
class Frailty:
    """`bullets` and `blasts` multiply the damage that counts toward a block's `strength`."""

    def __init__(
        self,
        kind: int,
        strength: float = 1.0,
        bullets: float = 1.0,
        blasts: float = 1.0,
        dashes: bool = False,
        contact: bool = False,
        bears_ms: int = 0,
    ) -> None:
        self.kind: Final = kind
        self.strength: Final = strength
        self.bullets: Final = bullets
        self.blasts: Final = blasts
        self.dashes: Final = dashes  # a dash goes through it
        self.contact: Final = contact  # so does anything else
        self.bears_ms: Final = bears_ms  # how long it can be stood on; 0 is for ever


@dataclass(frozen=True)
class Material:
    name: str
    look: Look
    stops: int = STOPS_ALL
    holds_hook: bool = True
    volume: int = 0  # the kind of volume that its box is, if any
    effect: Effect = PLAIN
    frailty: Frailty | None = None
