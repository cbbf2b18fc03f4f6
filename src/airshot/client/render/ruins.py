"""What is broken, as the GPU holds it: a byte for each piece, and the remains of holed walls."""

import moderngl
import numpy as np

from airshot.client.render.gpu import Gpu
from airshot.client.render.polygons import Array
from airshot.client.render.surfaces import LAYOUT, Surfaces
from airshot.client.stage.batch import GONE, Batch
from airshot.world.convex import Convex

_ROW = 256  # as in marks.glsl


class Ruins:
    def __init__(self, gpu: Gpu, surfaces: Surfaces, pieces: int) -> None:
        self._surfaces = surfaces
        self._marks = bytes(pieces)
        self._walls: dict[int, list[Convex]] = {}
        self._meshes: dict[int, Array] = {}
        self._texels = np.zeros((pieces // _ROW + 1) * _ROW, np.uint8)
        self._whole = bytes(pieces)
        self.marks = gpu.gl.texture((_ROW, pieces // _ROW + 1), 1, self._texels, dtype="u1")
        self.marks.filter = moderngl.NEAREST, moderngl.NEAREST
        self._buffer = gpu.gl.buffer(reserve=4, dynamic=True)
        self._vertices = 0
        self._arrays = {
            shader: gpu.vertex_array(gpu.program(shader), (self._buffer, LAYOUT))
            for shader in ("world", "sun_depth")
        }

    def follow(self, batch: Batch) -> list[int]:
        """Returns the pieces whose shape has changed."""
        reshaped: list[int] = []
        marks = batch.marks or self._whole
        if marks != self._marks:
            self._marks = bytes(marks)
            texels, fresh = self._texels[: len(marks)], np.frombuffer(self._marks, np.uint8)
            reshaped += np.flatnonzero((texels == GONE) != (fresh == GONE)).tolist()
            texels[:] = fresh
            self.marks.write(self._texels)
        if batch.walls != self._walls:
            for piece in batch.walls.keys() | self._walls.keys():
                if batch.walls.get(piece) != self._walls.get(piece):
                    reshaped.append(piece)
                    self._meshes.pop(piece, None)
            self._rebuild(batch.walls)
        return reshaped

    def draw_walls(self, shader: str) -> None:
        if self._vertices:
            self._arrays[shader].render(vertices=self._vertices)

    def _rebuild(self, walls: dict[int, list[Convex]]) -> None:
        self._walls = dict(walls)
        for piece in walls.keys() - self._meshes.keys():
            self._meshes[piece] = self._surfaces.remains(piece, walls[piece])
        self._vertices = sum(map(len, self._meshes.values()))
        if self._vertices:
            rows = np.vstack(list(self._meshes.values()))
            self._buffer.orphan(rows.nbytes)
            self._buffer.write(rows)
