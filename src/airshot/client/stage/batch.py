"""What one frame draws, packed as the shaders read it. Colours here are the screen's, 0 to 1."""

from typing import Final, final

from librt.strings import BytesWriter, write_f32_le
from mypy_extensions import i64

from airshot.client.stage.camera import Camera, zoom_of
from airshot.core.vec import ZERO, Vec, along, distance, scale

# Models, in the order in which render/models.py builds them.
HEAD: Final = 0
TRUNK: Final = 1
THIGH: Final = 2
SHIN: Final = 3
ARMS: Final = 4
MISSILE: Final = 5
SHARD: Final = 6
CLAW: Final = 7
HANDS: Final = 8
FIRST_WEAPON: Final = 9
WEAPON_MODELS: Final = ("rifle", "rocket", "laser", "shotgun", "sniper")

# The shapes of sprites, in the order in which render/sprites.py paints them.
GLOW: Final = 0
PUFF: Final = 1
STAR: Final = 2
RING: Final = 3
BEAM: Final = 4
TRACER: Final = 5
CURTAIN: Final = 6
CORD: Final = 7

HAND_ZOOM: Final = zoom_of(78.0)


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


@final
class Batch:
    def __init__(self) -> None:
        self.camera: Final = Camera()
        self.seconds = 0.0
        self.models: Final = [BytesWriter() for _ in range(FIRST_WEAPON + len(WEAPON_MODELS))]
        self.sprites: Final = BytesWriter()
        self._flash = ZERO
        self._flash_color = ZERO
        self._flash_reach = 1.0
        self._flash_rank = 0.0

    def clear(self) -> None:
        for instances in self.models:
            instances.truncate(0)
        self.sprites.truncate(0)
        self._flash_color, self._flash_rank = ZERO, 0.0

    def model(self, model: i64, pose: Pose, tint: Vec, blaze: float, held: bool = False) -> None:
        """`blaze` whitens it. What is `held` stays in front of the world, and does not zoom."""
        out = self.models[model]
        _write(out, pose.origin, 1.0 if held else 0.0)
        _write(out, pose.right, tint[0])
        _write(out, pose.up, tint[1])
        _write(out, pose.back, tint[2])
        write_f32_le(out, blaze)

    def quad(
        self, shape: i64, centre: Vec, across: Vec, up: Vec, color: Vec, shine: float, cover: float
    ) -> None:
        """It adds `shine` times its colour to the picture, and hides the share `cover` of it."""
        out = self.sprites
        _write(out, centre, float(shape))
        _write(out, across, 0.0)
        _write(out, up, 0.0)
        _write(out, scale(color, shine), cover)

    def flash(self, position: Vec, reach: float, color: Vec) -> None:
        """Lights its surroundings, if no other passing light matters more to the picture."""
        rank = (color[0] + color[1] + color[2]) * reach / (distance(position, self.camera.eye) + 4)
        if rank > self._flash_rank:
            self._flash, self._flash_reach, self._flash_color = position, reach, color
            self._flash_rank = rank

    def frame_block(self) -> bytes:
        """The `Frame` block of scene.glsl."""
        out, camera = BytesWriter(), self.camera
        _write(out, camera.eye, self.seconds)
        _write(out, camera.right, camera.zoom)
        _write(out, camera.up, camera.zoom * camera.aspect)
        _write(out, camera.forward, HAND_ZOOM * 16.0 / 9.0 / camera.aspect)
        _write(out, self._flash, 1.0 / (self._flash_reach * self._flash_reach))
        _write(out, self._flash_color, 0.0)
        return out.getvalue()


def _write(out: BytesWriter, vector: Vec, last: float) -> None:
    write_f32_le(out, vector[0])
    write_f32_le(out, vector[1])
    write_f32_le(out, vector[2])
    write_f32_le(out, last)
