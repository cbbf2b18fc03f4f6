"""Draws the batch's models in one call, however many kinds there are.

A mesh is cut into rows of a texture, and an instance of the call is one row of one model.
"""

import moderngl
import numpy as np

from airshot.client.art.models import BUILDERS
from airshot.client.render.gpu import UNITS, Gpu, Instances
from airshot.client.stage.batch import Batch
from airshot.client.stage.models import MODEL_COUNT

_RECORD = "origin:4f right:4f up:4f back:4f blaze:1f row:1f"
_FIELDS = 18
_CORNERS = 32 * 3  # in a row
_ROWS = 2048
_TEXELS = [0, 1, 2, 9, 3, 4, 5, 10, 6, 7, 8, 8]  # a vertex's columns, as model.glsl reads them
_PHANTOM_OPACITY = 0.22


class Models:
    def __init__(self, gpu: Gpu) -> None:
        self._meshes = gpu.gl.texture((_CORNERS * 3, _ROWS), 4, dtype="f4")
        self._meshes.filter = moderngl.NEAREST, moderngl.NEAREST
        self._instances = Instances(gpu, "model", _RECORD, _CORNERS)
        self._program = gpu.program("model")
        self._program["opacity"] = 1.0
        # By model. One that has not been drawn yet has no rows.
        self._counts = np.zeros(MODEL_COUNT, np.intp)
        self._ends = np.zeros(MODEL_COUNT, np.intp)

    def draw(self, batch: Batch) -> None:
        if batch.models:
            self._draw(batch.models.getvalue())

    def draw_phantoms(self, batch: Batch) -> None:
        if batch.phantoms:
            self._program["opacity"] = _PHANTOM_OPACITY
            self._draw(batch.phantoms.getvalue())
            self._program["opacity"] = 1.0

    def _draw(self, packed: bytes) -> None:
        records = np.frombuffer(packed, np.float32).reshape(-1, _FIELDS)
        models = records[:, -1].astype(np.intp)
        counts = self._counts[models]
        if np.count_nonzero(counts) < len(counts):
            for model in set(models[counts == 0].tolist()):
                self._build(model)
            counts = self._counts[models]
        rows = records.repeat(counts, 0)
        rows[:, -1] = (self._ends[models] - counts.cumsum()).repeat(counts) + np.arange(len(rows))
        self._meshes.use(UNITS["meshes"])
        self._instances.draw(rows.tobytes())

    def _build(self, model: int) -> None:
        vertices = BUILDERS[model]().vertices()[:, _TEXELS]
        # The last corner, repeated, fills the last row with triangles of no area.
        texels = np.pad(vertices, ((0, -len(vertices) % _CORNERS), (0, 0)), "edge")
        first, count = int(self._ends.max()), len(texels) // _CORNERS
        self._meshes.write(texels.tobytes(), (0, first, _CORNERS * 3, count))
        self._counts[model], self._ends[model] = count, first + count
