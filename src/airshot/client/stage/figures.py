"""Other players: their limbs, posed from how they move and aim."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage.batch import GLOW, STAR, TRACER, Batch, Ink, Pose, upright
from airshot.client.stage.gesture import Gesture
from airshot.client.stage.models import ARMS, CARRIED, EYES, HEAD, ONE_ARM, SHIN, THIGH, TRUNK
from airshot.client.stage.styles import Style
from airshot.core.angles import PI, cos, sin
from airshot.core.vec import (
    ZERO,
    Vec,
    along,
    clamp,
    cross,
    distance,
    dot,
    flat,
    flat_length,
    length,
    lerp,
    raised,
    scale,
    sub,
    unit,
)
from airshot.game.powers import RING
from airshot.game.scene import Scene
from airshot.game.weapons.arms import UNARMED
from airshot.game.weapons.arsenal import fire_code
from airshot.net.view import Figure
from airshot.world.material import STOPS_SHOTS

# Metres, on a figure of this height. The models are built to the same measures.
HEIGHT: Final = 1.8
HEAD_HEIGHT: Final = 1.62  # its middle
BONE: Final = 0.44  # a thigh, and a shin down to the ankle
GRIP: Final[Vec] = (0.17, -0.2, -0.3)  # from between the shoulders
_SHOULDERS: Final = -0.27  # from the head, as are the hips
_HIPS: Final = -0.7
_ANKLE: Final = 0.09
_OVERLAPS: Final = 0.45  # from its head to the camera, as players pass through each other
_STRIDE: Final = 4.2  # covered by two steps

_SHADOW: Final = Ink(GLOW, ZERO, 0.75)
_GLINT: Final = Ink(STAR, (0.6, 0.8, 1.0), 0.5, 1.0)
_SHADOW_REACH: Final = 12.0


@final
class Actor:
    """What is remembered of a body from frame to frame."""

    def __init__(self) -> None:
        self.cycle = 0.0
        self.stride = ZERO  # the way that it runs, at most 1 long
        self.airborne = 0.0
        self.gesture: Final = Gesture()
        self.skid = 0.0  # from 0 to 1, as it slides or surfs
        self.feet = ZERO
        self.left_from = ZERO  # where it was before its last leap through space
        self.velocity = ZERO
        self.blaze = 0.0
        self.muzzle = ZERO
        self.chest = ZERO
        self.ground = self.trunk = upright(ZERO, 1.0)
        self.color = ZERO
        self.is_unseen = False  # but for its eyes

    def follow(self, figure: Figure, run_speed: float, seconds: float) -> None:
        speed = flat_length(figure.velocity)
        ease = min(seconds * 12.0, 1.0)
        stride = scale(flat(figure.velocity), 1.0 / max(speed, run_speed * 0.6, 0.1))
        self.stride = lerp(self.stride, stride, ease)
        self.skid += ((1.0 if figure.sliding or figure.surfing else 0.0) - self.skid) * ease
        if distance(figure.feet, self.feet) > 1.0 + length(self.velocity) * seconds * 2.0:
            self.left_from = self.feet
        self.feet, self.velocity = figure.feet, figure.velocity
        self.airborne += ((0.0 if figure.grounded else 1.0) - self.airborne) * ease
        self.cycle += min(speed, 14.0) * seconds * (2.0 * PI / _STRIDE)
        self.gesture.age += seconds
        self.blaze = max(self.blaze - seconds * 6.0, 0.0)

    def draw(self, batch: Batch, scene: Scene, figure: Figure, style: Style) -> None:
        size = scene.physics.hull.height * figure.size / HEIGHT
        color, blaze = self.color, self.blaze
        ground = upright(figure.feet, size).yawed(figure.yaw)
        # The head stays where it can be hit, so a lean moves the hips instead.
        head = ground.moved((0.0, HEAD_HEIGHT, 0.0))
        onward, sideways = -dot(self.stride, ground.back), dot(self.stride, ground.right)
        trunk = head.pitched((0.5 * self.skid - 0.2) * onward / size).rolled(-0.1 * sideways / size)
        arms = Pose(trunk.at((0.0, _SHOULDERS, 0.0)), head.right, head.up, head.back)
        arms = self.gesture.swung(arms.pitched(figure.pitch), style)
        weapon = arms.moved(GRIP).pitched(style.tilt)
        self.ground, self.trunk = ground, trunk
        self.muzzle, self.chest = weapon.at(style.muzzle), arms.origin
        self.is_unseen = figure.powers >> RING & 1 != 0
        if self.is_unseen:
            batch.model(EYES, head, color, blaze)
            return
        if not batch.is_phantom:
            draw_shadow(batch, scene, figure.feet, size)
        fills_screen = distance(head.origin, batch.camera.eye) < _OVERLAPS * size
        if fills_screen or not batch.camera.may_see(arms.origin, 1.6 * size):
            return
        batch.model(HEAD, head.pitched(figure.pitch * 0.5), color, blaze)
        batch.model(TRUNK, trunk, color, blaze)
        is_bare = self.gesture.throws() or figure.weapon == UNARMED
        batch.model(ONE_ARM if style.one_handed or is_bare else ARMS, arms, color, blaze)
        if not is_bare:
            batch.model(CARRIED + style.index, weapon, color, 0.0)
        if figure.alt:
            _draw_glint(batch, scene, figure, weapon)
        for leg in range(2):
            self._draw_leg(batch, ground, trunk, leg, size)
        if figure.dashing:
            wake = along(arms.origin, figure.velocity, -0.12)
            batch.streak(Ink(TRACER, color, 0.5, 0.5), 0.8, wake, arms.origin, 0.5)

    def _draw_leg(self, batch: Batch, ground: Pose, trunk: Pose, leg: i64, size: float) -> None:
        side = 1.0 if leg else -1.0
        phase = self.cycle + (PI if leg else 0.0)
        effort = length(self.stride)
        lift = max(cos(phase) + 0.25, 0.0) * 0.3 * effort
        planted = ground.at(
            (side * (0.2 - 0.07 * effort), _ANKLE + lift, side * 0.1 * (1 - effort))
        )
        running = along(planted, self.stride, (sin(phase) * 0.46 - 0.14) * size)
        tucked = ground.at((side * 0.17, 0.3 - side * 0.13, 0.12 + side * 0.2))
        hip = trunk.at((side * 0.125, _HIPS, 0.0))
        braced = along(ground.at((side * 0.2, _ANKLE, 0.0)), self.stride, (0.3 + side * 0.4) * size)
        reach = sub(lerp(lerp(running, tucked, self.airborne), braced, self.skid), hip)
        down, half = unit(reach), min(length(reach) * 0.5, BONE * size * 0.995)
        right = unit(cross(ground.back, down))
        bend = sqrt(BONE * BONE * size * size - half * half)
        knee = along(along(hip, down, half), cross(right, down), bend)
        right = scale(right, size)
        batch.model(THIGH, _bone(hip, knee, right), self.color, self.blaze)
        batch.model(SHIN, _bone(knee, along(hip, down, 2.0 * half), right), self.color, self.blaze)


def _bone(top: Vec, bottom: Vec, right: Vec) -> Pose:
    up = scale(sub(top, bottom), 1.0 / BONE)
    return Pose(top, right, up, cross(right, unit(up)))


def _draw_glint(batch: Batch, scene: Scene, figure: Figure, weapon: Pose) -> None:
    """A scope in use catches the light, the more as it points this way."""
    alt, lens = scene.arsenal.fire(fire_code(figure.weapon, True)), weapon.at((0.0, 0.18, -0.33))
    if alt is not None and alt.fov > 0.0:
        aim = dot(unit(weapon.back), unit(sub(lens, batch.camera.eye)))
        radius = 0.12 + max(aim - 0.7, 0.0) * (0.5 + distance(lens, batch.camera.eye) * 0.04)
        batch.spot(_GLINT, 1.0, lens, radius, batch.seconds)


def draw_shadow(batch: Batch, scene: Scene, feet: Vec, size: float) -> None:
    """Straight below, where it tells how high a player is and where they will land."""
    ray = scene.ray
    if ray.cast(raised(feet, 0.3), (0.0, -_SHADOW_REACH, 0.0), STOPS_SHOTS):
        strength = clamp(0.85 - ray.fraction * 0.85, 0.0, 1.0)
        batch.stain(_SHADOW, strength, ray.end, ray.normal, (0.85 + ray.fraction) * size)
