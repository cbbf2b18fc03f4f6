"""What one frame draws, packed as the shaders read it. Colours here are the screen's, 0 to 1."""

from typing import Final, final

from librt.strings import BytesWriter, write_f32_le
from mypy_extensions import i64

from airshot.client.stage.camera import Camera, zoom_of
from airshot.client.stage.models import MODEL_COUNT
from airshot.core.angles import cos, sin
from airshot.core.vec import ZERO, Vec, along, cross, distance, lerp, scale, sub, unit
from airshot.world.convex import Convex

# The shapes of sprites, in the order in which render/sprites.py paints them.
GLOW: Final = 0
PUFF: Final = 1
STAR: Final = 2
RING: Final = 3
BEAM: Final = 4
TRACER: Final = 5
CURTAIN: Final = 6
CORD: Final = 7
BUBBLE: Final = 8
PLUS: Final = 9
SLASH: Final = 10
SPLINTER: Final = 11
EYEPIECE: Final = 12
SHEET: Final = 13
NETTING: Final = 14

# A piece's mark is its wear, from 0 to `WORN_OUT`, plus `SHAKING` if it is about to fall.
WORN_OUT: Final = 126
SHAKING: Final = 128
GONE: Final = 255

# The state of an entity's model, as in shifts.glsl.
AT_EASE: Final = 0.0
PRESSED: Final = 1.0
REMOVED: Final = 2.0

_HAND_ZOOM: Final = zoom_of(78.0) * 16.0 / 9.0  # upward, so that a wide window shows no less
_THINNEST: Final = 0.0022  # of a streak's distance; a thinner one would fall between pixels


@final
class Ink:
    """A sprite adds its colour and a white core of `heat`, and hides the share `cover`."""

    def __init__(self, shape: i64, color: Vec, cover: float, heat: float = 0.0) -> None:
        self.shape: Final = shape
        self.color: Final = color
        self.cover: Final = cover
        self.heat: Final = heat


@final
class Pose:
    """A place and three directions. A model's own axes are right, up and back."""

    def __init__(self, origin: Vec, right: Vec, up: Vec, back: Vec) -> None:
        self.origin: Final = origin
        self.right: Final = right
        self.up: Final = up
        self.back: Final = back

    def at(self, local: Vec) -> Vec:
        beside = along(along(self.origin, self.right, local[0]), self.up, local[1])
        return along(beside, self.back, local[2])

    def moved(self, local: Vec) -> "Pose":
        return Pose(self.at(local), self.right, self.up, self.back)

    def scaled(self, size: float) -> "Pose":
        return Pose(
            self.origin, scale(self.right, size), scale(self.up, size), scale(self.back, size)
        )

    def pitched(self, angle: float) -> "Pose":
        up, back = _turned(self.up, self.back, angle)
        return Pose(self.origin, self.right, up, back)

    def yawed(self, angle: float) -> "Pose":
        back, right = _turned(self.back, self.right, angle)
        return Pose(self.origin, right, self.up, back)

    def rolled(self, angle: float) -> "Pose":
        right, up = _turned(self.right, self.up, angle)
        return Pose(self.origin, right, up, self.back)


def upright(origin: Vec, size: float) -> Pose:
    return Pose(origin, (size, 0.0, 0.0), (0.0, size, 0.0), (0.0, 0.0, size))


def facing(origin: Vec, direction: Vec) -> Pose:
    back = unit(scale(direction, -1.0))
    right = unit(cross((0.0, 1.0, 0.0) if abs(back[1]) < 0.99 else (1.0, 0.0, 0.0), back))
    return Pose(origin, right, cross(back, right), back)


def _turned(first: Vec, second: Vec, angle: float) -> tuple[Vec, Vec]:
    kept, crossed = cos(angle), sin(angle)
    return along(scale(first, kept), second, crossed), along(scale(second, kept), first, -crossed)


@final
class Cast:
    """The records of each model. A frame uses few of the models, and visits only those."""

    def __init__(self) -> None:
        self.records: Final = [BytesWriter() for _ in range(MODEL_COUNT)]
        self.used: Final[list[int]] = []

    def records_of(self, model: i64) -> BytesWriter:
        records = self.records[model]
        if len(records) == 0:
            self.used.append(model)
        return records

    def clear(self) -> None:
        for model in self.used:
            self.records[model].truncate(0)
        self.used.clear()


@final
class Batch:
    def __init__(self) -> None:
        self.camera: Final = Camera()
        self.seconds = 0.0
        self.models: Final = Cast()
        self.phantoms: Final = Cast()  # models that can be seen through
        self.is_phantom = False  # every model that is added next
        self.sprites: Final = BytesWriter()
        # For each entity with a model, its offset and state. None at all leave them at rest.
        self.shifts: Final = BytesWriter()
        # These two last from frame to frame. No marks at all stand for a level that is whole.
        self.marks = bytearray()
        self.walls: Final[dict[int, list[Convex]]] = {}  # what is left of those with holes
        self._flash = ZERO
        self._flash_color = ZERO
        self._flash_reach = 1.0
        self._flash_rank = 0.0

    def clear(self) -> None:
        self.models.clear()
        self.phantoms.clear()
        self.sprites.truncate(0)
        self._flash_color, self._flash_rank = ZERO, 0.0

    def model(self, model: i64, pose: Pose, tint: Vec, blaze: float, held: bool = False) -> None:
        """`blaze` whitens it, or from 0 down lights it.

        What is `held` stays in front of the world, and does not zoom.
        """
        out = (self.phantoms if self.is_phantom else self.models).records_of(model)
        write_four(out, pose.origin, 1.0 if held else 0.0)
        write_four(out, pose.right, tint[0])
        write_four(out, pose.up, tint[1])
        write_four(out, pose.back, tint[2])
        write_f32_le(out, blaze)

    def beside_held(self, point: Vec) -> Vec:
        """The point of the world that appears where this point of a held model does."""
        camera = self.camera
        right, up, ahead = camera.relative(point)
        ratio = _HAND_ZOOM / camera.aspect / camera.zoom
        return camera.absolute((right * ratio, up * ratio, ahead))

    def quad(
        self, ink: Ink, strength: float, centre: Vec, across: Vec, up: Vec, taper: float = 1.0
    ) -> None:
        """`across` and `up` reach from its centre to its edges. `taper` scales its top edge."""
        out = self.sprites
        write_four(out, centre, float(ink.shape))
        write_four(out, across, taper)
        write_four(out, up, ink.heat * strength)
        write_four(out, scale(ink.color, strength), ink.cover * strength)

    def spot(self, ink: Ink, strength: float, centre: Vec, radius: float, turn: float) -> None:
        """A sprite that faces the camera. Drawn nearer than it is, it is not cut by the floor."""
        camera = self.camera
        if camera.may_see(centre, radius):
            across, up = _turned(camera.right, camera.up, turn)
            share = 1.0 - 0.7 * radius / max(distance(centre, camera.eye), 2.0 * radius)
            centre, radius = lerp(camera.eye, centre, share), radius * share
            self.quad(ink, strength, centre, scale(across, radius), scale(up, radius))

    def stain(self, ink: Ink, strength: float, centre: Vec, normal: Vec, radius: float) -> None:
        """A sprite that lies on a surface."""
        if self.camera.may_see(centre, radius):
            pose = facing(along(centre, normal, 0.015), normal)
            self.quad(ink, strength, pose.origin, scale(pose.right, radius), scale(pose.up, radius))

    def streak(self, ink: Ink, strength: float, start: Vec, end: Vec, radius: float) -> None:
        eye, middle = self.camera.eye, lerp(start, end, 0.5)
        first = max(radius, distance(start, eye) * _THINNEST)
        last = max(radius, distance(end, eye) * _THINNEST)
        across = scale(unit(cross(sub(end, start), sub(start, eye))), first)
        self.quad(ink, strength, middle, across, sub(end, middle), last / first)

    def flash(self, position: Vec, reach: float, color: Vec) -> None:
        """Lights its surroundings, if no other passing light matters more to the picture."""
        rank = (color[0] + color[1] + color[2]) * reach / (distance(position, self.camera.eye) + 4)
        if rank > self._flash_rank:
            self._flash, self._flash_reach, self._flash_color = position, reach, color
            self._flash_rank = rank

    def has_flash(self) -> bool:
        return self._flash_rank > 0.0

    def frame_block(self, murk: Vec, thickness: float) -> bytes:
        """The `Frame` block of scene.glsl."""
        out, camera = BytesWriter(), self.camera
        write_four(out, camera.eye, self.seconds)
        write_four(out, camera.right, camera.zoom)
        write_four(out, camera.up, camera.zoom * camera.aspect)
        write_four(out, camera.forward, _HAND_ZOOM / camera.aspect)
        write_four(out, self._flash, 1.0 / self._flash_reach)
        write_four(out, self._flash_color, 0.0)
        write_four(out, murk, thickness)
        return out.getvalue()


def write_four(out: BytesWriter, vector: Vec, last: float) -> None:
    write_f32_le(out, vector[0])
    write_f32_le(out, vector[1])
    write_f32_le(out, vector[2])
    write_f32_le(out, last)
