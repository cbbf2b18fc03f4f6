"""The brushes that groups and `auto` ladders stand for."""

from collections.abc import Iterator
from math import ceil

from airshot.core.vec import Vec, sub
from airshot.maps.qmap.brush import Brush
from airshot.maps.qmap.document import Box, Document, Group
from airshot.maps.qmap.line import single
from airshot.maps.qmap.materials import NUMBERS

X, Y, Z = 0, 1, 2

_THINNEST_PIECE = 0.001
_STEP_HEIGHT = 0.5
_MAX_STEPS = 128
_RAIL, _RUNG = 0.08, 0.06
_FIRST_RUNG, _RUNG_SPACING = 0.35, 0.4


def generated_brushes(document: Document) -> Iterator[Brush]:
    for ladder in document.ladders:
        if ladder.auto:
            for low, high in _ladder(ladder.box):
                yield Brush(NUMBERS["trim"], _held(low), _held(high), [], ladder.line)
    for group in document.groups:
        for part in group.parts:
            low, high = placed(part, group.box)
            yield Brush(part.material, low, high, part.cuts, part.line)
        if group.kind != "custom":
            for low, high in _room(group.box) if group.kind == "room" else _stairs(group):
                if min(sub(high, low)) > _THINNEST_PIECE:
                    yield Brush(group.material, _held(low), _held(high), [], group.line)


def placed(part: Brush, frame: Box) -> Box:
    """A part's box in the world."""
    (x, y, z), (width, height, depth) = frame[0], sub(frame[1], frame[0])
    low, high = (
        _held((x + share[X] * width, y + share[Y] * height, z + share[Z] * depth))
        for share in (part.low, part.high)
    )
    return low, high


def shell_thickness(room: Box) -> float:
    return min(0.25, min(sub(room[1], room[0])) / 4)


def _held(point: Vec) -> Vec:
    """Rounded as written numbers are, so that generated and written brushes meet exactly."""
    return (single(point[X]), single(point[Y]), single(point[Z]))


def _slice(box: Box, axis: int, start: float, end: float) -> Box:
    low, high = list(box[0]), list(box[1])
    low[axis], high[axis] = start, end
    return (low[X], low[Y], low[Z]), (high[X], high[Y], high[Z])


def _centred(box: Box, axis: int, size: float) -> Box:
    middle = (box[0][axis] + box[1][axis]) / 2
    return _slice(box, axis, middle - size / 2, middle + size / 2)


def _ends(box: Box, axis: int, thickness: float) -> tuple[Box, Box, Box]:
    """A slab off each end of a box, and what lies between them."""
    start, end = box[0][axis], box[1][axis]
    return (
        _slice(box, axis, start, start + thickness),
        _slice(box, axis, end - thickness, end),
        _slice(box, axis, start + thickness, end - thickness),
    )


def _stairs(group: Group) -> Iterator[Box]:
    low, high = group.box
    height = high[Y] - low[Y]
    steps = min(max(ceil(height / _STEP_HEIGHT - 0.0001), 1), _MAX_STEPS)
    axis = X if group.direction < 2 else Z
    tread = (high[axis] - low[axis]) / steps
    for step in range(steps):
        place = steps - 1 - step if group.direction % 2 else step
        strip = _slice(group.box, axis, low[axis] + place * tread, low[axis] + (place + 1) * tread)
        yield _slice(strip, Y, low[Y], low[Y] + height * (step + 1) / steps)


def _room(box: Box) -> Iterator[Box]:
    shell = shell_thickness(box)
    floor, ceiling, inside = _ends(box, Y, shell)
    north, south, inside = _ends(inside, Z, shell)
    west, east, _ = _ends(inside, X, shell)
    yield from (floor, ceiling)
    for wall, axis in ((north, X), (south, X), (west, Z), (east, Z)):
        low, high = wall
        width = min(1.6, high[axis] - low[axis] - 2 * shell - 0.5)
        height = min(2.4, 0.85 * (high[Y] - low[Y]))
        if width < 0.9 or height < 1.0:
            yield wall
        else:
            left, right, door = _ends(wall, axis, (high[axis] - low[axis] - width) / 2)
            yield from (left, right, _slice(door, Y, low[Y] + height, high[Y]))


def _ladder(volume: Box) -> Iterator[Box]:
    low, high = volume
    wide, narrow = (X, Z) if high[X] - low[X] >= high[Z] - low[Z] else (Z, X)
    top = max(low[Y] + 0.5, high[Y] - 1.0)
    frame = _centred(_slice(volume, Y, low[Y], top), narrow, _RAIL)
    left, right, between = _ends(frame, wide, _RAIL)
    yield from (left, right)
    if high[wide] - low[wide] > 2 * _RAIL:
        for rung in range(ceil((top - low[Y] - _FIRST_RUNG) / _RUNG_SPACING)):
            level = low[Y] + _FIRST_RUNG + rung * _RUNG_SPACING
            yield _slice(_centred(between, narrow, _RUNG), Y, level - _RUNG / 2, level + _RUNG / 2)
