"""What is drawn beyond a brush's own faces: a floor's spikes, a flip's updraught, a pool's murk."""

from itertools import pairwise, product
from math import sqrt

from airshot.core.vec import Vec, add, along, cross, dot, sub, unit
from airshot.maps.qmap.brush import Brush
from airshot.maps.qmap.telling import SPIKE, UPDRAUGHT
from airshot.world.convex import Convex
from airshot.world.level import Face
from airshot.world.material import STOPS_PLAYERS, Material
from airshot.world.polytope import cuboid, polygon_bounds

# Metres.
_SPIKE_SPACING = 0.5
_SPIKE_RADIUS = 0.1
_SPIKE_HEIGHT = 0.24
_UPDRAUGHT_HEIGHT = 3.0
_MOST_SPIKES = 3000  # in a map; beyond that they stand further apart


def trimmings(faces: list[Face], materials: list[Material]) -> list[Face]:
    def tops(name: str) -> list[Face]:
        return [f for f in faces if f.normal[1] > 0.7 and materials[f.material].name == name]

    beds = tops("spikefloor")
    sizes = [sub(*polygon_bounds(bed.corners)) for bed in beds]
    spacing = max(_SPIKE_SPACING, sqrt(sum(x * z for x, _, z in sizes) / _MOST_SPIKES))
    spikes = [side for bed in beds for side in _spikes(bed, spacing)]
    return spikes + [side for tile in tops("gravityflip") for side in _updraught(tile)]


def mists(brushes: list[Brush], tags: dict[int, int], materials: list[Material]) -> list[Convex]:
    """The liquids, fields and smoke that an eye can be inside."""
    inviting = [
        not material.stops & STOPS_PLAYERS and (material.look.opacity < 1 or material.look.ripple)
        for material in materials
    ]
    shapes = [(b.polytope(), tags[b.material]) for b in brushes if inviting[tags[b.material]]]
    return [shape.to_convex(1, tag) for shape, tag in shapes if shape is not None]


def _spikes(bed: Face, spacing: float) -> list[Face]:
    low, high = polygon_bounds(bed.corners)
    edges = list(pairwise([*bed.corners, bed.corners[0]]))
    inward = [(start, unit(cross(bed.normal, sub(end, start)))) for start, end in edges]
    faces = []
    for x, z in product(_spread(low[0], high[0], spacing), _spread(low[2], high[2], spacing)):
        foot = (x, dot(sub(bed.corners[0], (x, 0.0, z)), bed.normal) / bed.normal[1], z)
        if all(dot(sub(foot, start), way) >= _SPIKE_RADIUS for start, way in inward):
            faces += _pyramid(foot, bed)
    return faces


def _spread(low: float, high: float, spacing: float) -> list[float]:
    count = int((high - low) / spacing + 1e-3)
    return [low + (high - low) * (place + 0.5) / count for place in range(count)]


def _pyramid(foot: Vec, bed: Face) -> list[Face]:
    across = unit(cross(bed.normal, (0.0, 0.0, 1.0)))
    onward, tip = cross(bed.normal, across), along(foot, bed.normal, _SPIKE_HEIGHT)
    rim = [
        along(foot, way, reach)
        for reach in (_SPIKE_RADIUS, -_SPIKE_RADIUS)
        for way in (across, onward)
    ]
    return [
        Face([a, b, tip], unit(cross(sub(b, a), sub(tip, a))), bed.material, SPIKE)
        for a, b in pairwise([*rim, rim[0]])
    ]


def _updraught(tile: Face) -> list[Face]:
    low, high = polygon_bounds(tile.corners)
    column = cuboid((low[0], high[1], low[2]), add(high, (0.0, _UPDRAUGHT_HEIGHT, 0.0)))
    upright = [side for side in column.sides if side.normal[1] == 0]
    return [Face(side.corners, side.normal, tile.material, UPDRAUGHT) for side in upright]
