"""Where each entity's model is, as the GPU holds it. Slot 0 is for all that stays still."""

import moderngl
import numpy as np

from airshot.client.render.gpu import Gpu
from airshot.client.render.polygons import Array
from airshot.client.stage.batch import Batch
from airshot.client.stage.machinery import modelled
from airshot.world.level import Face, Level

_ROW = 256  # as in shifts.glsl


class Shifts:
    def __init__(self, gpu: Gpu, level: Level) -> None:
        count = len(modelled(level))
        self._held = self._at_rest = bytes(16 * count)
        self._texels = bytearray(16 * _ROW * (count // _ROW + 1))
        self.texture = gpu.gl.texture((_ROW, count // _ROW + 1), 4, self._texels, dtype="f4")
        self.texture.filter = moderngl.NEAREST, moderngl.NEAREST

    def follow(self, batch: Batch) -> None:
        shifts = batch.shifts.getvalue() or self._at_rest
        if shifts != self._held:
            self._held = self._texels[16 : 16 + len(shifts)] = shifts
            self.texture.write(self._texels)


def slots_of(level: Level, faces: list[Face]) -> Array:
    slots = {entity: slot for slot, entity in enumerate(modelled(level), 1)}
    return np.array([slots.get(face.entity, 0) for face in faces], int)
