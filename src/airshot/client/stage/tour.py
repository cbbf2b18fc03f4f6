"""A slowly swaying view of any level, for when there is nobody to watch."""

from typing import Final, final

from airshot.client.stage.camera import Camera, zoom_of
from airshot.core.angles import QUARTER_TURN, sin, view_direction, yaw_of
from airshot.core.vec import ZERO, Vec, along, distance, dot, flat, length, lerp, raised, scale, sub
from airshot.world.level import Level
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import Ray

_WALL_CLEARANCE: Final = 0.35  # metres, as are the next three
_HEADROOM: Final = 11.0  # it rises half of the way to a ceiling, or to this
_SWAY: Final = 0.8
_GOOD_DISTANCE: Final = 28.0  # from the middle of the level
_MOST_CANDIDATES: Final = 64
_OFF_CENTRE: Final = 0.33  # radians; the menu covers the left of the picture


@final
class Tour:
    """It stands above the spawn that overlooks the most, best with the sun at its back."""

    def __init__(self, level: Level, sun: Vec) -> None:
        self._ray: Final = Ray(level)
        self._eye, self._yaw = raised(level.high, 2.0), 0.0
        middle, best = ZERO, -1e9
        for spawn in level.spawns:
            middle = along(middle, spawn.feet, 1.0 / len(level.spawns))
        for spawn in level.spawns[:_MOST_CANDIDATES]:
            chest = raised(spawn.feet, 1.0)
            eye = lerp(chest, reach(self._ray, chest, (0.0, 1.0, 0.0), _HEADROOM), 0.5)
            inward = flat(sub(middle, eye))
            self._ray.cast(eye, inward, STOPS_SHOTS)
            overview = min(length(inward) / _GOOD_DISTANCE, 1.0) * self._ray.fraction
            for yaw, bonus in ((yaw_of(inward), 0.4 * overview), (spawn.yaw, 0.0)):
                worth = self._worth(eye, yaw) + bonus - 0.1 * dot(sun, view_direction(yaw, 0.0))
                if worth > best:
                    self._eye, self._yaw, best = eye, yaw, worth

    def place(self, camera: Camera, seconds: float) -> None:
        swing = sin(seconds * 0.12)
        eye = self._swayed(self._eye, self._yaw, swing)
        camera.look(eye, self._yaw + _OFF_CENTRE + swing * 0.08, -0.06)
        camera.zoom = zoom_of(85.0)

    def _swayed(self, eye: Vec, yaw: float, swing: float) -> Vec:
        aside = view_direction(yaw + (QUARTER_TURN if swing < 0.0 else -QUARTER_TURN), 0.0)
        return along(eye, sub(reach(self._ray, eye, aside, _SWAY), eye), abs(swing))

    def _worth(self, eye: Vec, yaw: float) -> float:
        """Far walls count for it, near ones against it, and open sky for little."""
        total = 0.0
        for step in range(-9, 18):
            start = self._swayed(eye, yaw, float(step % 3 - 1))
            path = scale(view_direction(yaw + 0.05 * float(step), -0.1), 80.0)
            met = self._ray.cast(start, path, STOPS_SHOTS)
            total += min(self._ray.fraction * 3.0 - 0.5, 0.4) if met else 0.2
        return total / 27.0


def reach(ray: Ray, start: Vec, direction: Vec, metres: float) -> Vec:
    """As far as that, but short of any wall."""
    ray.cast(start, scale(direction, metres + _WALL_CLEARANCE), STOPS_SHOTS)
    return along(start, direction, max(distance(start, ray.end) - _WALL_CLEARANCE, 0.0))
