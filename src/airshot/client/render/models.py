"""Draws the batch's models. Each is built when it is first seen."""

from airshot.client.art.mesh import LAYOUT
from airshot.client.art.models import BUILDERS
from airshot.client.render.gpu import Gpu, Instances
from airshot.client.stage.batch import Batch, Cast

_RECORD = "origin:4f right:4f up:4f back:4f blaze:1f"
_PHANTOM_OPACITY = 0.22


class Models:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._built: dict[int, Instances] = {}
        self._program = gpu.program("model")
        self._program["opacity"] = 1.0

    def draw(self, batch: Batch) -> None:
        self._draw(batch.models)

    def draw_phantoms(self, batch: Batch) -> None:
        if batch.phantoms.used:
            self._program["opacity"] = _PHANTOM_OPACITY
            self._draw(batch.phantoms)
            self._program["opacity"] = 1.0

    def _draw(self, cast: Cast) -> None:
        built, records = self._built, cast.records
        for model in cast.used:
            if model not in built:
                mesh = self._gpu.gl.buffer(BUILDERS[model]().vertices())
                built[model] = Instances(self._gpu, "model", _RECORD, (mesh, LAYOUT))
            built[model].draw(records[model].getvalue())
