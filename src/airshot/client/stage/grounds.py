"""What marks out the ground: zones, gates, goals and a cart's track."""

from math import sqrt
from typing import Final

from airshot.client.stage.batch import CURTAIN, NETTING, SHEET, TRACER, Batch, Ink, Pose, facing
from airshot.client.stage.models import BAR
from airshot.client.stage.sightings import Sighting
from airshot.core.vec import Vec, add, distance, length, lerp, raised, scale, sub

_CURTAIN_HEIGHT: Final = 1.4
_LIFT: Final = 0.03  # off the floor
_FAINT: Final = 0.35
_IRON: Final[Vec] = (0.2, 0.22, 0.27)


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


def draw_track(batch: Batch, nodes: list[Vec], color: Vec) -> None:
    """A lit line. Rails are the map's to build."""
    for leg in range(len(nodes) - 1):
        start, end = nodes[leg], nodes[leg + 1]
        if batch.camera.may_see(start, distance(start, end)):
            batch.model(BAR, _bar(start, end, 0.1, 0.067), color, 0.0)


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
