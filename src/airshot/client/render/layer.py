"""Those of a level's faces that one call draws, and their order."""

from math import inf

import moderngl
import numpy as np

from airshot.client.render.gpu import Gpu
from airshot.client.render.polygons import Array, Polygons
from airshot.core.vec import Vec, distance

# Triangles. More than this take long enough to sort that it waits for a longer walk.
_MANY = 4000
# Metres that the eye moves.
_OPAQUE_SORTS_EVERY = 3.0
_CLEAR_SORTS_EVERY = 0.5


class Layer:
    """Of its programs, the last is for a frame with a flash, and the first for any other."""

    def __init__(
        self,
        gpu: Gpu,
        programs: list[moderngl.Program],
        buffers: list[tuple[moderngl.Buffer, str]],
        polygons: Polygons,
        chosen: Array,
    ) -> None:
        self._is_software = gpu.is_software
        self._indices, self._middles = polygons.indices(chosen), polygons.middles(chosen)
        self._order = gpu.gl.buffer(self._indices)
        self._sorted_from = (inf, inf, inf)
        self._arrays = [gpu.vertex_array(each, *buffers, indices=self._order) for each in programs]

    def draw(self, has_flash: bool = False) -> None:
        self._arrays[-has_flash].render()

    def draw_opaque(self, eye: Vec, has_flash: bool) -> None:
        """Nearest first where a software rasteriser would otherwise shade many pixels twice."""
        if self._is_software:
            self._sort(eye, _OPAQUE_SORTS_EVERY, farthest_first=False)
        self.draw(has_flash)

    def draw_clear(self, eye: Vec, has_flash: bool) -> None:
        self._sort(eye, _CLEAR_SORTS_EVERY, farthest_first=True)
        self.draw(has_flash)

    def _sort(self, eye: Vec, every: float, farthest_first: bool) -> None:
        """By the middles of the faces, once the eye has moved `every` metres."""
        if distance(eye, self._sorted_from) > every * max(len(self._indices) / _MANY, 1.0) ** 0.5:
            self._sorted_from = eye
            offsets = self._middles - np.array(eye, "f4")
            order = np.argsort(np.einsum("ij,ij->i", offsets, offsets))
            self._order.write(self._indices.take(order[::-1] if farthest_first else order, axis=0))
