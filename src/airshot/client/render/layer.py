"""Those of a level's faces that one call draws, and their order."""

from math import inf

import moderngl
import numpy as np

from airshot.client.render.gpu import Gpu
from airshot.client.render.surfaces import Array, Surfaces
from airshot.core.vec import Vec, distance

# Triangles. More than this take long enough to sort that it waits for a longer walk.
_MANY = 4000


class Layer:
    def __init__(
        self,
        gpu: Gpu,
        program: moderngl.Program,
        buffers: list[tuple[moderngl.Buffer, str]],
        surfaces: Surfaces,
        chosen: Array,
    ) -> None:
        self._indices, self._middles = surfaces.indices(chosen), surfaces.middles(chosen)
        self._order = gpu.gl.buffer(self._indices)
        self._sorted_from = (inf, inf, inf)
        self.array = gpu.vertex_array(program, *buffers, indices=self._order)

    def sort(self, eye: Vec, every: float, farthest_first: bool) -> None:
        """By the middles of the faces, once the eye has moved `every` metres."""
        if distance(eye, self._sorted_from) > every * max(len(self._indices) / _MANY, 1.0) ** 0.5:
            self._sorted_from = eye
            offsets = self._middles - np.array(eye, "f4")
            order = np.argsort(np.einsum("ij,ij->i", offsets, offsets))
            self._order.write(self._indices.take(order[::-1] if farthest_first else order, axis=0))
