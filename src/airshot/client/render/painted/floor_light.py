"""The light on the floor beneath each point of a level, which is what a model there takes."""

import moderngl
import numpy as np

from airshot.client.render.gpu import Gpu
from airshot.client.render.polygons import Array, Polygons, dotted

_FINEST_CELL = 1.0  # metres
_MOST_CELLS = 400_000
_LONGEST_SIDE = 250  # cells
_LEAST_UPWARD = 0.5  # of a floor's normal
_USUAL = 80  # on the sheet's scale, for a place with no floor under it


class FloorLight:
    """A grid, from `low` and `size` metres large."""

    def __init__(
        self, gpu: Gpu, polygons: Polygons, solid: Array, sheet: moderngl.Texture, places: Array
    ) -> None:
        corners = polygons.corners if len(polygons.corners) else np.zeros((1, 3))
        self.low, extent = corners.min(0) - 1, np.ptp(corners, axis=0) + 2
        cell = max(_FINEST_CELL, np.cbrt(extent.prod() / _MOST_CELLS), extent.max() / _LONGEST_SIDE)
        shape = np.ceil(extent / cell).astype(int)
        self.size = shape * cell

        floors = polygons.indices(solid & (polygons.normals[:, 1] > _LEAST_UPWARD))
        rows = np.hstack([(polygons.corners - self.low) / cell, places * sheet.size])
        dots = dotted(rows[floors], 1.5).astype(int)
        x, y, z, across, down = np.clip(dots, 0, np.array([*shape, *sheet.size]) - 1).T
        texels = np.frombuffer(sheet.read(), "u4").reshape(sheet.size[::-1])
        grid = np.zeros(shape[::-1], "u4")  # a texel of the sheet is never 0: its alpha is full
        grid[z, y, x] = texels[down, across]
        self.texture = gpu.gl.texture3d(tuple(shape.tolist()), 4, _filled(grid))
        self.texture.repeat_x = self.texture.repeat_y = self.texture.repeat_z = False


def _filled(grid: Array) -> Array:
    """Upward from each floor, and a cell into the walls so that filtering finds no darkness."""
    heights = np.where(grid, np.arange(grid.shape[1])[:, None], 0)
    grid = np.take_along_axis(grid, np.maximum.accumulate(heights, axis=1), axis=1)
    for axis in range(3):
        for step in (1, -1):
            grid = np.where(grid, grid, np.roll(grid, step, axis))
    return np.where(grid, grid, np.uint32(_USUAL * 0x01010101))
