"""A second opinion on a BSP file: its trees walked directly, in Quake's own axes and units."""

import re
import struct
from functools import cache

from airshot.maps.bsp.reader import read_bsp
from airshot.world.hull import Hull

MAPS = ["dm2", "dm3", "dm4", "lqdm3", "lqdm8", "lqdm9", "lqdm13", "lq1m1"]
HULLS = {
    "quake": Hull(0.5, 1.75),
    "ours": Hull(0.4, 1.8),
    "small": Hull(0.24, 1.08),
    "large": Hull(0.8, 3.6),
}
EMPTY, SOLID, WATER, SLIME, LAVA, SKY = -1, -2, -3, -4, -5, -6


@cache
def load(path):
    data = path.read_bytes()
    return read_bsp(data, str(path)), Trees(data)


class Trees:
    """Takes points in our space: for hull 0 any point, and for hull 1 a player's feet."""

    def __init__(self, data):
        def lump(number):
            start, size = struct.unpack_from("<ii", data, 4 + 8 * number)
            return data[start : start + size]

        wide = data[:4] == b"BSP2"
        leaf, node, clip_node = ("<i40x", "<3i32x", "<3i") if wide else ("<i24x", "<ihh16x", "<ihh")
        self.planes = list(struct.iter_unpack("<4f4x", lump(1)))
        leaves = [contents for (contents,) in struct.iter_unpack(leaf, lump(10))]
        nodes = [
            (plane, *(child if child >= 0 else leaves[-1 - child] for child in children))
            for plane, *children in struct.iter_unpack(node, lump(5))
        ]
        self.hulls = [nodes, list(struct.iter_unpack(clip_node, lump(9)))]
        models = list(struct.iter_unpack("<6f12x2i20x", lump(14)))
        blocks = re.findall(r"\{(.*?)\}", lump(0).decode("latin-1"), re.S)
        self.entities = [dict(re.findall(r'"(.*?)" "(.*?)"', block)) for block in blocks]
        self.roots = [models[0][6:]]
        for entity in self.entities:
            if entity["classname"] == "func_wall" and "targetname" not in entity:
                self.roots.append(models[int(entity["model"][1:])][6:])

    def contents(self, hull, point):
        spot = in_quake(hull, point)
        found = []
        for roots in self.roots:
            node = roots[hull]
            while node >= 0:
                plane, front, back = self.hulls[hull][node]
                node = front if self._height(plane, spot) >= 0 else back
            found.append(node)
        return SOLID if SOLID in found else found[0]

    def is_open(self, hull, point):
        return self.contents(hull, point) not in (SOLID, SKY)

    def trace(self, hull, start, end):
        """The share of the way at which it first meets a solid, and the normal there; or None."""
        a, b = in_quake(hull, start), in_quake(hull, end)
        hits = [self._walk(hull, roots[hull], a, b, 0.0, 1.0, None) for roots in self.roots]
        return min(filter(None, hits), default=None, key=lambda hit: hit[0])

    def _walk(self, hull, node, a, b, first, last, normal):
        if node < 0:
            return (first, normal) if node in (SOLID, SKY) else None
        plane, front, back = self.hulls[hull][node]
        at_a, at_b = self._height(plane, a), self._height(plane, b)
        before, after = (at_a + (at_b - at_a) * share for share in (first, last))
        near, far = (front, back) if before >= 0 else (back, front)
        if (before >= 0) == (after >= 0):
            return self._walk(hull, near, a, b, first, last, normal)
        middle = at_a / (at_a - at_b)
        x, y, z = (number if before >= 0 else -number for number in self.planes[plane][:3])
        return self._walk(hull, near, a, b, first, middle, normal) or self._walk(
            hull, far, a, b, middle, last, (x, z, -y)
        )

    def _height(self, plane, spot):
        x, y, z, distance = self.planes[plane]
        return x * spot[0] + y * spot[1] + z * spot[2] - distance


def in_quake(hull, point):
    return point[0] * 32, -point[2] * 32, point[1] * 32 + 24 * hull


def open_spots(level, trees, hull, rng, count):
    """Points in open space, half of them close to the level's own surfaces."""
    faces = level.scenery().faces
    while count:
        if rng.random() < 0.5:
            spot = tuple(map(rng.uniform, level.low, level.high))
        else:
            spot = tuple(each + rng.uniform(-2, 2) for each in rng.choice(faces).corners[0])
        if trees.is_open(hull, spot):
            count -= 1
            yield spot


def random_path(rng):
    """Of any length up to some 30 m. One in three runs along an axis or a plane of two."""
    size = 10 ** rng.uniform(-1, 1.3)
    path = [rng.gauss(0, size) for _ in range(3)]
    if rng.random() < 1 / 3:
        path[rng.randrange(3)] = path[rng.randrange(3)] = 0.0
    return tuple(path)
