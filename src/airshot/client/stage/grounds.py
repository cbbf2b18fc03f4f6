"""What marks out the ground: zones, gates, goals and a cart's track."""

from math import sqrt
from typing import Final, final

from airshot.client.stage.batch import (
    BAR,
    CURTAIN,
    NETTING,
    SHEET,
    TRACER,
    Batch,
    Ink,
    Pose,
    facing,
)
from airshot.client.stage.sightings import Sighting
from airshot.core.vec import ZERO, Vec, add, along, distance, length, lerp, raised, scale, sub
from airshot.world.level import Level

_CURTAIN_HEIGHT: Final = 1.4
_LIFT: Final = 0.03  # off the floor
_FAINT: Final = 0.35
_IRON: Final[Vec] = (0.2, 0.22, 0.27)
_TIE_GAP: Final = 1.3
_MOST_TIES: Final = 200
_GAUGE: Final = 0.76  # from the middle to a rail


def draw_area(batch: Batch, seen: Sighting) -> None:
    """A rim with a low curtain of light. Its floor fills as it is taken."""
    marker, color, (wide, high, long) = seen.marker, seen.color, seen.size
    strength = _FAINT if marker.faint else 1.0
    curtain, post = Ink(CURTAIN, color, 1.0, 0.12), Ink(TRACER, color, 0.8, 0.5)
    corners = _corners(seen)
    for side in range(4):
        start, end = corners[side], corners[(side + 1) % 4]
        middle, up = lerp(start, end, 0.5), (0.0, _CURTAIN_HEIGHT * 0.5 * strength, 0.0)
        batch.quad(curtain, strength, add(middle, up), sub(middle, start), up)
        if not marker.faint:
            batch.streak(post, 1.0, raised(start, high), start, 0.07)
            batch.model(BAR, _bar(start, end, 0.07, 0.04), color, 0.0)
    if marker.progress > 0.0 and not marker.faint:
        half, centre = sqrt(marker.progress) * 0.5, raised(seen.feet, _LIFT)
        across, onward = (wide * half, 0.0, 0.0), (0.0, 0.0, long * half)
        batch.quad(Ink(SHEET, color, 1.0), 0.4, centre, across, onward)


def draw_gate(batch: Batch, seen: Sighting) -> None:
    wide, high, long = seen.size
    if seen.marker.faint:
        _draw_frame(batch, seen, 0.035, lerp(seen.color, _IRON, 0.45))
        return
    _draw_frame(batch, seen, 0.1 + min(high, 12.0) * 0.012, seen.color)
    across = (wide * 0.5, 0.0, 0.0) if wide > long else (0.0, 0.0, long * 0.5)
    centre, up = raised(seen.feet, high * 0.5), (0.0, high * 0.5, 0.0)
    batch.quad(Ink(CURTAIN, seen.color, 0.8), 0.6, centre, across, up)


def draw_net(batch: Batch, seen: Sighting) -> None:
    _draw_frame(batch, seen, 0.1, seen.color)
    corners, up = _corners(seen), (0.0, seen.size[1] * 0.5, 0.0)
    for side in range(4):
        middle = lerp(corners[side], corners[(side + 1) % 4], 0.5)
        across = scale(sub(middle, corners[side]), 0.995)
        centre = add(lerp(middle, seen.feet, 0.01), up)  # clear of a wall that it lines
        batch.quad(Ink(NETTING, seen.color, 1.0), 0.55, centre, across, up)


@final
class Track:
    """Rails on ties, with a lit line between them."""

    def __init__(self, level: Level) -> None:
        self._iron: Final[list[Pose]] = []
        self._lines: Final[list[Pose]] = []
        nodes = level.track
        legs = [distance(nodes[leg], nodes[leg + 1]) for leg in range(len(nodes) - 1)]
        gap = max(_TIE_GAP, sum(legs) / _MOST_TIES)
        for leg, long in enumerate(legs):
            if long > 0.0:
                self._lay(nodes[leg], nodes[leg + 1], gap)

    def draw(self, batch: Batch, color: Vec) -> None:
        for pose in self._iron:
            if batch.camera.may_see(pose.origin, length(pose.back) + 1.0):
                batch.model(BAR, pose, _IRON, 0.0)
        for pose in self._lines:
            batch.model(BAR, pose, color, 0.0)

    def _lay(self, start: Vec, end: Vec, gap: float) -> None:
        right = facing(ZERO, sub(end, start)).right
        self._lines.append(_bar(start, end, 0.09, 0.04))
        for side in (-_GAUGE, _GAUGE):
            self._iron.append(_bar(along(start, right, side), along(end, right, side), 0.05, 0.055))
        ties = int(distance(start, end) / gap + 0.5)
        for tie in range(ties):
            at = lerp(start, end, (float(tie) + 0.5) / float(ties))
            self._iron.append(_bar(along(at, right, -0.9), along(at, right, 0.9), 0.09, 0.025))


def _draw_frame(batch: Batch, seen: Sighting, thick: float, color: Vec) -> None:
    """The twelve edges of its box."""
    wide, high, long = scale(seen.size, 0.5)
    middle = raised(seen.feet, high)
    if not batch.camera.may_see(middle, length(seen.size) * 0.5):
        return
    x, y, z = (thick, 0.0, 0.0), (0.0, thick, 0.0), (0.0, 0.0, thick)
    for edge in range(4):
        one, other = 1.0 if edge & 1 else -1.0, 1.0 if edge & 2 else -1.0
        across = add(middle, (0.0, high * one, long * other))
        batch.model(BAR, Pose(across, (wide + thick, 0.0, 0.0), y, z), color, 0.0)
        upward = add(middle, (wide * one, 0.0, long * other))
        batch.model(BAR, Pose(upward, x, (0.0, high, 0.0), z), color, 0.0)
        onward = add(middle, (wide * one, high * other, 0.0))
        batch.model(BAR, Pose(onward, x, y, (0.0, 0.0, long)), color, 0.0)


def _corners(seen: Sighting) -> list[Vec]:
    x, z, feet = seen.size[0] * 0.5, seen.size[2] * 0.5, seen.feet
    return [
        add(feet, (-x, 0.0, -z)),
        add(feet, (x, 0.0, -z)),
        add(feet, (x, 0.0, z)),
        add(feet, (-x, 0.0, z)),
    ]


def _bar(start: Vec, end: Vec, half_width: float, half_height: float) -> Pose:
    middle = lerp(start, end, 0.5)
    pose = facing(middle, sub(end, start))
    return Pose(
        middle, scale(pose.right, half_width), scale(pose.up, half_height), sub(start, middle)
    )
