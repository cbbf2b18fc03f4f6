"""One's own weapon: how it bobs, sways, kicks and is drawn from its holster."""

from typing import Final, final

from airshot.client.stage.batch import Batch, Pose
from airshot.client.stage.gesture import Gesture
from airshot.client.stage.models import BOLT, EMPTY_HAND, GRAPNEL, HELD, ROTOR
from airshot.client.stage.styles import STYLES, Style
from airshot.core.angles import sin, wrap
from airshot.core.vec import ZERO, Vec, clamp, flat_length, scale
from airshot.net.view import Own

_REST: Final[Vec] = (0.32, -0.37, -0.7)  # the grip, from the eye
_ONE_HANDED_REST: Final[Vec] = (0.33, -0.29, -0.7)
_NOCK: Final[Vec] = (0.0, 0.12, -0.39)
AXLE: Final[Vec] = (0.0, 0.11, 0.0)  # of the barrels of `sng`
_CROSSBOW: Final = STYLES["crossbow"]
_HOOK: Final = STYLES["hook"]
_SNG: Final = STYLES["sng"]


@final
class Hands:
    def __init__(self) -> None:
        self.muzzle = ZERO  # the point of the world that it appears at
        self.gesture: Final = Gesture()
        self._style: Style | None = None
        self._lowered = 1.0
        self._cycle = 0.0
        self._bob = 0.0
        self._float = 0.0
        self._spin = self._spun = 0.0
        self._is_hook_out = False
        self._yaw = self._pitch = 0.0
        self._yaw_lag = self._pitch_lag = 0.0

    def follow(self, own: Own, style: Style, seconds: float) -> None:
        motion, controls = own.body.motion, own.controls
        if style is not self._style or self.gesture.throws():
            self._style, self._lowered = style, 1.0
        ease, speed = min(seconds * 11.0, 1.0), flat_length(motion.velocity)
        self._lowered = max(self._lowered - seconds * 6.0, 0.0)
        self.gesture.age += seconds
        self._cycle += min(speed, 12.0) * seconds * 0.85
        self._bob += ((min(speed * 0.1, 1.0) if motion.grounded else 0.0) - self._bob) * ease
        self._float += (clamp(motion.velocity[1], -10.0, 10.0) - self._float) * ease
        turned, tilted = wrap(self._yaw - controls.yaw), self._pitch - controls.pitch
        self._yaw_lag = clamp((self._yaw_lag + turned * 0.12) * (1.0 - ease), -0.06, 0.06)
        self._pitch_lag = clamp((self._pitch_lag + tilted * 0.12) * (1.0 - ease), -0.05, 0.05)
        self._yaw, self._pitch = controls.yaw, controls.pitch
        self._spin = 16.0 if self.gesture.is_spent(style) else self._spin * (1.0 - ease * 0.3)
        self._spun = wrap(self._spun + self._spin * seconds)
        self._is_hook_out = motion.hooked or motion.hook_flying

    def draw(self, batch: Batch, style: Style, color: Vec, scoped: float, beaming: bool) -> None:
        camera, throws = batch.camera, self.gesture.throws()
        lowered = 0.0 if throws else self._lowered * self._lowered
        swing = sin(self._cycle) * self._bob
        hum = sin(batch.seconds * 90.0) * 0.0015 if beaming else 0.0
        rise = swing * swing * 0.011 - self._float * 0.0016 + sin(batch.seconds * 1.7) * 0.002
        pose = Pose(camera.eye, camera.right, camera.up, scale(camera.forward, -1.0))
        pose = pose.yawed(self._yaw_lag).pitched(self._pitch_lag)
        pose = pose.moved(_ONE_HANDED_REST if style.one_handed or throws else _REST)
        pose = pose.moved((swing * 0.012, rise + hum - lowered * 0.14 - scoped * 0.6, 0.0))
        pose = pose.yawed(0.22 if style.one_handed else 0.1).pitched(lowered * -0.5).rolled(0.06)
        pose = self.gesture.held(pose, style)
        self.muzzle = batch.beside_held(pose.at(style.muzzle))
        batch.model(EMPTY_HAND if throws else HELD + style.index, pose, color, 0.0, True)
        if style is _SNG:
            batch.model(ROTOR, pose.moved(AXLE).rolled(self._spun), color, 0.0, True)
        elif style is _HOOK and not self._is_hook_out:
            batch.model(GRAPNEL, pose.moved(style.muzzle), color, 0.0, True)
        elif style is _CROSSBOW and not throws and not self.gesture.is_spent(style):
            batch.model(BOLT, pose.moved(_NOCK), color, 0.0, True)
