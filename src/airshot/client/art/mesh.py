"""A kit of bevelled solids. A model's axes are right, up and back, in metres."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, pi, sin

import numpy as np
from numpy.typing import NDArray

from airshot.client.stage.batch import Pose, facing
from airshot.core.vec import Vec, add, distance, sub

LAYOUT = "position:3f normal:3f color:3f finish:2f"

Flat = tuple[float, float]


@dataclass(frozen=True)
class Paint:
    color: Vec  # linear
    tinted: float = 0.0  # how far the player's colour dyes it
    glow: float = 0.0


SHELL = Paint((0.7, 0.7, 0.68))
STEEL = Paint((0.13, 0.145, 0.18))
DARK = Paint((0.028, 0.032, 0.045))
TEAM = Paint((0.85, 0.85, 0.85), tinted=1.0)
TEAM_LIGHT = Paint((1.0, 1.0, 1.0), tinted=0.92, glow=1.0)


class Mesh:
    def __init__(self) -> None:
        self._corners: list[Vec] = []
        self._solids: list[tuple[int, Paint]] = []  # how many triangles each has

    def slab(
        self, paint: Paint, half_width: float, outline: Sequence[Flat], x: float = 0.0
    ) -> None:
        """A convex outline of (z, y), seen from the side, with its edges bevelled."""
        zs, ys = zip(*outline, strict=True)
        long, tall = max(zs) - min(zs), max(ys) - min(ys)
        z0, y0 = min(zs) + long / 2, min(ys) + tall / 2
        bevel = min(half_width * 0.4, long * 0.2, tall * 0.2)
        inset = [
            (z - (z - z0) * 2 * bevel / long, y - (y - y0) * 2 * bevel / tall) for z, y in outline
        ]
        inner = half_width - bevel
        layers = ((-half_width, inset), (-inner, outline), (inner, outline), (half_width, inset))
        self._skin(paint, [[(x + out, y, z) for z, y in ring] for out, ring in layers])

    def box(self, paint: Paint, half_width: float, z: Flat, y: Flat, x: float = 0.0) -> None:
        self.plate(paint, half_width, [(z[0], y[0]), (z[1], y[0]), (z[1], y[1]), (z[0], y[1])], x)

    def plate(
        self, paint: Paint, half_width: float, outline: Sequence[Flat], x: float = 0.0
    ) -> None:
        """A slab with no bevel."""
        sides = (-half_width, half_width)
        self._skin(paint, [[(x + out, y, z) for z, y in outline] for out in sides])

    def tube(
        self, paint: Paint, y: float, profile: Sequence[Flat], x: float = 0.0, sides: int = 8
    ) -> None:
        """Round about a line that runs back to front. The profile lists (z, radius)."""
        ring = _circle(sides)
        self._skin(paint, [[(x + a * r, y + b * r, z) for a, b in ring] for z, r in profile])

    def stack(
        self, paint: Paint, floors: Sequence[tuple[float, float, float, float]], x: float = 0.0
    ) -> None:
        """Upright, with cut corners. Each floor is (y, half its width, front z, back z)."""
        ring = [(a / cos(pi / 8), b / cos(pi / 8)) for a, b in _circle(8)]
        rings = [
            [(x + a * wide, y, (front + back + b * (back - front)) / 2) for a, b in ring]
            for y, wide, front, back in floors
        ]
        self._skin(paint, rings)

    def limb(self, paint: Paint, start: Vec, end: Vec, radii: Flat, sides: int = 6) -> None:
        pose, long = facing(start, sub(end, start)), distance(start, end)
        ends = ((0.0, radii[0]), (-long, radii[1]))
        self._skin(
            paint, [[pose.at((a * r, b * r, z)) for a, b in _circle(sides)] for z, r in ends]
        )

    def ball(self, paint: Paint, centre: Vec, radius: float, sides: int = 8) -> None:
        x, y, z = centre
        angles = [pi * (ring + 0.5) / (sides // 2 + 1) for ring in range(sides // 2 + 1)]
        self.tube(paint, y, [(z + radius * cos(a), radius * sin(a)) for a in angles], x, sides)

    def hoop(self, paint: Paint, centre: Vec, radius: float, thick: float, sides: int) -> None:
        """Round about a line that runs back to front."""
        rim = [add(centre, (a * radius, b * radius, 0.0)) for a, b in _circle(sides)]
        for start, end in pairwise([*rim, rim[0]]):
            self.limb(paint, start, end, (thick, thick), 4)

    def put(self, part: "Mesh", pose: Pose) -> None:
        self._corners += map(pose.at, part._corners)
        self._solids += part._solids

    def vertices(self) -> NDArray[np.float32]:
        """Three rows of `LAYOUT` for each triangle."""
        corners = np.array(self._corners).reshape(-1, 3, 3)
        counts = [count for count, _ in self._solids]
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        # A solid whose rings ran the other way has a negative volume, and is turned right side out.
        volumes = np.add.reduceat((normals * corners[:, 0]).sum(1), np.cumsum(counts) - counts)
        inverted = np.repeat(volumes < 0, counts)
        corners[inverted], normals[inverted] = corners[inverted, ::-1], -normals[inverted]
        normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
        paints = [(*paint.color, paint.tinted, paint.glow) for _, paint in self._solids]
        shared = np.hstack([normals, np.repeat(paints, counts, axis=0)]).repeat(3, axis=0)
        return np.hstack([corners.reshape(-1, 3), shared], dtype=np.float32)

    def _skin(self, paint: Paint, rings: list[list[Vec]]) -> None:
        corners: list[Vec] = []
        for near, far in pairwise(rings):
            for at in range(len(near)):
                corners += (near[at - 1], near[at], far[at], near[at - 1], far[at], far[at - 1])
        for cap in (rings[0][::-1], rings[-1]):
            for second, third in pairwise(cap[1:]):
                corners += (cap[0], second, third)
        self._corners += corners
        self._solids.append((len(corners) // 3, paint))


def _circle(sides: int) -> list[Flat]:
    return [(cos(a), sin(a)) for a in (pi * (2 * side + 1) / sides for side in range(sides))]
