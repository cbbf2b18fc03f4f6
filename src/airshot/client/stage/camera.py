"""Where the picture is seen from."""

from math import tan
from typing import Final, final

from airshot.core.angles import DEGREE, cos, sin, view_direction
from airshot.core.vec import ZERO, Vec, along, cross, dot, sub

FIELD_OF_VIEW: Final = 100.0  # degrees, from left to right
_NEAREST: Final = 0.1


@final
class Camera:
    def __init__(self) -> None:
        self.eye = ZERO
        self.right = (1.0, 0.0, 0.0)
        self.up = (0.0, 1.0, 0.0)
        self.forward = (0.0, 0.0, -1.0)
        self.zoom = zoom_of(FIELD_OF_VIEW)
        self.aspect = 16.0 / 9.0

    def look(self, eye: Vec, yaw: float, pitch: float) -> None:
        self.eye = eye
        self.forward = view_direction(yaw, pitch)
        self.right = (cos(yaw), 0.0, -sin(yaw))
        self.up = cross(self.right, self.forward)

    def relative(self, point: Vec) -> Vec:
        """Metres to the right, above and ahead."""
        offset = sub(point, self.eye)
        return (dot(offset, self.right), dot(offset, self.up), dot(offset, self.forward))

    def absolute(self, relative: Vec) -> Vec:
        beside = along(along(self.eye, self.right, relative[0]), self.up, relative[1])
        return along(beside, self.forward, relative[2])

    def project(self, point: Vec) -> Vec:
        """Right and up, which are -1 and 1 at the picture's edges, and the metres ahead."""
        right, up, ahead = self.relative(point)
        size = self.zoom / max(ahead, _NEAREST)
        return (right * size, up * size * self.aspect, ahead)

    def may_see(self, centre: Vec, radius: float) -> bool:
        right, up, ahead = self.relative(centre)
        reach = (ahead + radius) / self.zoom
        return abs(right) - radius < reach and abs(up) - radius < reach / self.aspect


def zoom_of(degrees: float) -> float:
    return 1.0 / tan(degrees * DEGREE * 0.5)
