"""The level: what every map format becomes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, highest, lowest
from airshot.world.convex import Convex
from airshot.world.entity import Entity
from airshot.world.hull import Hull
from airshot.world.index import Index
from airshot.world.liquids import POOLS
from airshot.world.material import PLAIN, STOPS_SHOTS, Effect, Look, Material
from airshot.world.paint import Lighting, Lightmap, Paint
from airshot.world.piece import Piece

LADDER: Final = 1
DEADLY: Final = 2
TELEPORT: Final = 4
LIQUID: Final = 8
ACID: Final = 16
LOW_GRAVITY: Final = 32
FLIPPED_GRAVITY: Final = 64
CONTACT: Final = 128  # around a piece that has to know who is there
SLOW_MOTION: Final = 256
THROWS: Final = 512  # at its `exit_velocity`
FELT_BY_BODIES: Final = 255 | THROWS | POOLS

# How fast a body leaves a teleporter.
SET_SPEED: Final = 0
CARRY_SPEED: Final = 1
WALK_SPEED: Final = 2

VOID_BELOW_BOUNDS: Final = 20.0
NEVER_ARMED: Final = -1.0


@final
class Volume:
    """A region that acts on whoever overlaps it. Only a teleporter has an exit.

    Where that keeps a body's speed, `exit_feet` is the middle of the face that it comes out of, and
    `exit_velocity` that face's normal.
    """

    def __init__(
        self, kind: i64, exit_feet: Vec = ZERO, exit_yaw: float = 0.0, exit_velocity: Vec = ZERO
    ) -> None:
        self.kind: Final = kind
        self.exit_feet: Final = exit_feet
        self.exit_yaw: Final = exit_yaw
        self.exit_velocity: Final = exit_velocity
        self.exit_speed: i64 = SET_SPEED
        self.effect = PLAIN  # a liquid's
        self.piece: i64 = -1


@final
class Zone:
    """A box that rules ask about. `kind` is `hill`, `site`, `point`, `checkpoint` or `zone`.

    Only the last has a name. Boxes that share a name are parts of one place.
    """

    def __init__(self, kind: str, low: Vec, high: Vec, name: str = "") -> None:
        self.kind: Final = kind
        self.name: Final = name
        self.low: Final = low
        self.high: Final = high


@dataclass(frozen=True)
class Spawn:
    feet: Vec
    yaw: float
    side: str = "any"  # a to h, any, arena, race, att0 to att9, def0 to def9
    mode: str = ""  # the one mode whose own set it belongs to


@dataclass
class Route:
    """A way to race. With no `start` it begins at the map's spawns."""

    name: str = ""
    about: str = ""
    start: Spawn | None = None
    pad: Zone | None = None  # that a runner leaves to start their clock, if not where they stand
    gates: list[Zone] = field(default_factory=list)  # the last is the finish
    timeout: float = 0.0  # seconds; 0 is none
    armed_after: float = NEVER_ARMED  # seconds into a run


@dataclass
class Exit:
    """A box that may cut any route short. A route file finds it by its name."""

    name: str
    zone: Zone
    fails: bool = False  # to touch it ends the run
    ends: bool = False  # it stands for the finish


@dataclass(frozen=True)
class Face:
    """A convex polygon, counter-clockwise as seen from its front."""

    corners: list[Vec]
    normal: Vec
    material: int
    look: Look | None = None  # in place of its material's
    piece: int = -1  # that it goes with
    entity: int = -1  # whose model it belongs to, by its place in `Level.entities`
    paint: Paint | None = None  # in place of a look; a level's faces all have it, or none has
    lightmap: Lightmap | None = None


@dataclass(frozen=True)
class Light:
    position: Vec
    radius: float
    intensity: float
    color: Vec = (1.0, 1.0, 1.0)


@dataclass
class Scenery:
    """All that is only drawn. Built on demand, since a server never needs it."""

    faces: list[Face]
    lights: list[Light] = field(default_factory=list)
    sun: Vec = (0.36, 0.9, 0.225)  # toward the sun
    sky: Vec = (0.3, 0.5, 0.9)
    mists: list[Convex] = field(default_factory=list)  # they tint the view from inside
    # The rest is for painted faces. Without `lighting`, theirs comes from the lamps and the sun.
    lighting: Lighting | None = None
    sunlight: Vec = ZERO  # this and a lamp's intensity: 1 shows a picture as it is
    skylight: Vec = ZERO
    flames: list[tuple[Vec, float]] = field(default_factory=list)  # the foot and height of each
    warnings: list[str] = field(default_factory=list)


@dataclass
class MapFacts:
    """What a map says about itself."""

    name: str
    title: str = ""
    digest: str = ""  # SHA-256 of its content and its addenda, in hex
    made_for: str = ""
    modes: list[str] = field(default_factory=list)  # empty offers every mode that fits
    hold_fire: float = 0.0  # seconds without shooting once a round is live
    gravity: float = 1.0  # multiplies that of any physics
    player: Hull | None = None  # for whom its gaps were made; any physics then takes this size
    stair: float = 0.0  # metres that any physics has to be able to step up
    warnings: list[str] = field(default_factory=list)
    path: str = ""  # of its file, if it was read from a path
    remarks: list[str] = field(default_factory=list)  # warnings that only its author needs
    addenda: dict[str, bytes] = field(default_factory=dict)  # files that changed it, by suffix
    unknown: dict[str, int] = field(default_factory=dict)  # classes left out, and how many of each
    unknown_at: dict[str, tuple[str, int]] = field(default_factory=dict)  # the first's file, line
    addenda_files: list[str] = field(default_factory=list)
    advice: dict[str, str] = field(default_factory=dict)  # how it gets what a mode may need


@final
class Rooms:
    """Where the feet of one size of player may be, as convex cells.

    A compiled Quake map keeps its clip brushes only in this form. A body of that very size
    collides with the rooms alone. Any other collides with the solids, and must also stay in the
    rooms, which are widened by as much as it is smaller.
    """

    def __init__(self, hull: Hull, cells: list[Convex]) -> None:
        self.hull: Final = hull
        self.cells: Final = Index(cells)


@final
class Level:
    """A solid's tag is an index into `materials`, and a trigger's into `volumes`.

    A solid's mask is its material's `stops`, a trigger's its volume's `kind`, and a room's 1.
    """

    def __init__(
        self,
        facts: MapFacts,
        materials: list[Material],
        solids: list[Convex],
        volumes: list[Volume],
        triggers: list[Convex],
        spawns: list[Spawn],
        zones: list[Zone],
        scenery: Callable[[], Scenery],
        void: float | None = None,
        rooms: Rooms | None = None,
        pieces: list[Piece] | None = None,
        entities: list[Entity] | None = None,
        routes: list[Route] | None = None,
        track: list[Vec] | None = None,
        track_checks: list[float] | None = None,
    ) -> None:
        self.facts: Final = facts
        self.materials: Final = materials
        self.solids: Final = Index(solids)
        self.volumes: Final = volumes
        self.triggers: Final = Index(triggers)
        self.spawns: Final = spawns
        self.zones: Final = zones
        self.entities: Final = entities or []
        self.track: Final = track or []  # where a cart's base runs, in straight lines
        self.track_checks: Final = track_checks or []  # shares of its length, in order
        self.routes: Final = routes or []  # besides any that its checkpoints make
        self.exits: Final[list[Exit]] = []
        self.scenery: Final = scenery
        self.rooms: Final = rooms
        self.pieces: Final = pieces or []
        self.breakables: Final = Index([piece.shape for piece in self.pieces])
        self.effects: Final[list[Effect]] = [PLAIN]
        self.effects.extend([each.effect for each in materials if each.effect is not PLAIN])
        self.slows: Final = any(volume.kind == SLOW_MOTION for volume in volumes)
        self.throws: Final = any(volume.kind == THROWS for volume in volumes)
        low, high = _bounds([solid for solid in solids if solid.mask & STOPS_SHOTS] or solids)
        self.low: Final = low
        self.high: Final = high
        self.void: Final = low[1] - VOID_BELOW_BOUNDS if void is None else void

    def volume_in(self, low: Vec, high: Vec, kind: i64) -> Volume | None:
        """One of that kind whose box overlaps this one."""
        found: list[Convex] = []
        self.triggers.gather(low, high, kind, found)
        return self.volumes[found[0].tag] if found else None

    def zones_of(self, kind: str) -> list[Zone]:
        return [zone for zone in self.zones if zone.kind == kind]

    def entities_of(self, kind: str) -> list[Entity]:
        return [entity for entity in self.entities if entity.kind == kind]


def _bounds(shapes: list[Convex]) -> tuple[Vec, Vec]:
    if not shapes:
        return ZERO, ZERO
    low, high = shapes[0].low, shapes[0].high
    for shape in shapes:
        low, high = lowest(low, shape.low), highest(high, shape.high)
    return low, high
