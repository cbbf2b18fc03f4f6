"""Generated solids, and slow but plain answers about them that share no code with the engine."""

from itertools import combinations

import numpy as np
from hypothesis import strategies as st

from airshot.core.vec import unit
from airshot.world.convex import box
from airshot.world.level import Level, MapFacts, Scenery
from airshot.world.material import STOPS_ALL
from airshot.world.polytope import cuboid

AXES = np.eye(3)


def numbers(least, most):
    """On a grid half the time, since things go wrong where they line up."""
    on_grid = st.integers(int(least * 2), int(most * 2)).map(lambda halves: halves / 2)
    return on_grid | st.integers(int(least * 9973), int(most * 9973)).map(lambda n: n / 9973)


def points(reach):
    return st.tuples(*[numbers(-reach, reach)] * 3)


directions = points(1).filter(lambda way: max(map(abs, way)) > 0.1).map(unit)


class Solid:
    def __init__(self, low, high, planes=()):
        self.low, self.high, self.planes = low, high, list(planes)
        self.normals = np.array([*AXES, *-AXES, *(normal for normal, _ in planes)])
        self.offsets = np.array([*high, *-np.array(low), *(offset for _, offset in planes)])
        triples = np.array(list(combinations(range(len(self.offsets)), 3)))
        triples = triples[abs(np.linalg.det(self.normals[triples])) > 1e-9]
        meets = np.linalg.solve(self.normals[triples], self.offsets[triples][..., None])[..., 0]
        self.corners = meets[(meets @ self.normals.T - self.offsets).max(axis=1) < 1e-9]
        edges = [np.cross(a, b) for a, b in combinations(self.normals, 2)]
        ways = np.array([*self.normals, *np.cross(np.array(edges)[:, None], AXES).reshape(-1, 3)])
        sizes = np.linalg.norm(ways, axis=1)
        self._ways = ways[sizes > 1e-9] / sizes[sizes > 1e-9, None]

    def __repr__(self):
        return f"Solid({self.low}, {self.high}, {self.planes})"

    def polytope(self):
        shape = cuboid(self.low, self.high)
        for normal, offset in self.planes:
            shape = shape.cut(normal, offset)
        return shape

    def entry(self, low, high, path, margin):
        """The share of `path` at which a box, or a point, first comes within `margin`; or None.

        Two convex solids are apart exactly when some direction among `_ways` separates them.
        """
        middle, half = np.add(low, high) / 2, np.subtract(high, low) / 2
        reach = abs(self._ways) @ half + margin
        shadow = self.corners @ self._ways.T - self._ways @ middle
        least, most = shadow.min(axis=0) - reach, shadow.max(axis=0) + reach
        rate = self._ways @ np.array(path)
        rate[rate == 0] = 1e-30
        enter = max(np.where(rate > 0, least / rate, most / rate).max(), 0.0)
        leave = min(np.where(rate > 0, most / rate, least / rate).min(), 1.0)
        return enter if enter <= leave else None


@st.composite
def solids(draw, thinnest=0.0):
    low, size = draw(points(3)), draw(st.tuples(*[numbers(thinnest, 4)] * 3))
    high, middle = tuple(map(float, np.add(low, size))), np.add(low, np.divide(size, 2))
    cuts = draw(st.lists(st.tuples(directions, numbers(0, 1)), max_size=4))
    planes = [(way, float(np.dot(way, middle)) + beyond) for way, beyond in cuts[:1]]
    planes += [(way, float(np.dot(way, middle)) + beyond + 0.1) for way, beyond in cuts[1:]]
    return Solid(low, high, planes if min(size) >= 0.5 else [])


worlds = st.lists(solids(), min_size=1, max_size=8)


def first_entry(world, low, high, path, margin):
    entries = [solid.entry(low, high, path, margin) for solid in world]
    return min((entry for entry in entries if entry is not None), default=None)


def level_of(world, volumes=(), triggers=()):
    shapes = [
        solid.polytope().to_convex(STOPS_ALL, tag)
        if solid.planes
        else box(solid.low, solid.high, STOPS_ALL, tag)
        for tag, solid in enumerate(world)
    ]
    facts, scenery = MapFacts("generated"), lambda: Scenery([])
    return Level(facts, [], shapes, list(volumes), list(triggers), [], [], scenery)
