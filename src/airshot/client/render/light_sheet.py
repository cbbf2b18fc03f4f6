"""The light of the sky and the lamps on every face, worked out on the GPU when a level loads.

Rays march through a coarse voxel copy of the level, which gives soft shadows and dark corners.
"""

import moderngl
import numpy as np

from airshot.client.render.gpu import UNITS, Gpu
from airshot.client.render.surfaces import Array, Surfaces, places_within
from airshot.world.level import Light

_PATCH = "patch_box:4f origin:3f across:3f upward:3f phase:2f"
_LAMP = " lamp:4f lamp_color:3f"
_FINEST_VOXEL = 0.4  # metres
_MOST_VOXELS = 4_000_000
_LONGEST_SIDE = 1000  # voxels
_SAMPLES_A_VOXEL = 1.5  # along an edge; fewer would leave holes in slanted walls


def light_sheet(gpu: Gpu, surfaces: Surfaces, lamps: list[Light]) -> moderngl.Texture:
    gl = gpu.gl
    extent = surfaces.high - surfaces.low
    voxel = max(_FINEST_VOXEL, np.cbrt(extent.prod() / _MOST_VOXELS), extent.max() / _LONGEST_SIDE)
    grid = _voxels(surfaces, voxel)
    voxels = gl.texture3d(grid.shape[::-1], 1, grid)
    voxels.use(UNITS["voxels"])

    gathered = gl.texture(surfaces.sheet_size, 4, dtype="f2")
    target = gl.framebuffer(gathered)
    target.use()
    target.clear()
    gl.enable_only(moderngl.BLEND)
    gl.blend_func = moderngl.ONE, moderngl.ONE
    for program, layout, rows in (
        (gpu.program("gather"), _PATCH, surfaces.patches),
        (gpu.program("gather", "LAMP"), _PATCH + _LAMP, _lit_patches(surfaces, lamps)),
    ):
        if len(rows):
            program["grid"] = (*surfaces.low, voxel)
            program["sheet_size"] = surfaces.sheet_size
            patches = gpu.vertex_array(program, (gl.buffer(rows), layout + "/i"))
            patches.render(moderngl.TRIANGLE_STRIP, 4, instances=len(rows))

    sheet = gl.texture(surfaces.sheet_size, 4)
    sheet.repeat_x = sheet.repeat_y = False
    gl.framebuffer(sheet).use()
    gl.enable_only(moderngl.NOTHING)
    gathered.use(UNITS["picture"])
    gpu.vertex_array(gpu.program("blur")).render(vertices=3)
    return sheet


def _voxels(surfaces: Surfaces, voxel: float) -> Array:
    """Marks every voxel that a lasting solid face passes through. The outermost ones stay empty."""
    shape = np.ceil((surfaces.high - surfaces.low) / voxel).astype(int)
    corners = surfaces.triangles(surfaces.are_solid & surfaces.are_near & (surfaces.pieces < 0))
    corners = ((corners - surfaces.low) / voxel).astype("f4")
    # Each triangle is ruled with lines from one side to another, and each line is dotted.
    apex, left, right = corners[:, 0], corners[:, 1], corners[:, 2]
    longer = np.maximum(np.abs(left - apex).max(1), np.abs(right - apex).max(1))
    triangle, share = _spread(longer)
    starts = apex[triangle] + (left - apex)[triangle] * share
    paths = (right - left)[triangle] * share
    line, share = _spread(np.abs(paths).max(1))
    x, y, z = np.clip((starts[line] + paths[line] * share).astype("i4"), 0, shape - 1).T
    grid = np.zeros(shape[::-1], np.uint8)
    grid[z, y, x] = 255
    grid[[0, -1]] = grid[:, [0, -1]] = grid[:, :, [0, -1]] = 0
    return grid


def _spread(lengths: Array) -> tuple[Array, Array]:
    """Even samples along each length: whose each is, and how far along."""
    counts = (np.minimum(lengths, _LONGEST_SIDE) * _SAMPLES_A_VOXEL).astype(int) + 1
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, ((places_within(counts) + 0.5) / counts[owner]).astype("f4")[:, None]


def _lit_patches(surfaces: Surfaces, lamps: list[Light]) -> Array:
    """A row for each lamp and each face that it may reach."""
    rows = [np.empty((0, surfaces.patches.shape[1] + 7), "f4")]
    heights = (surfaces.patches[:, 4:7] * surfaces.normals).sum(1)
    for lamp in lamps:
        above = surfaces.normals @ lamp.position - heights
        facing = np.flatnonzero((above > 0) & (above < lamp.radius))
        gap = np.clip(lamp.position, surfaces.lows[facing], surfaces.highs[facing]) - lamp.position
        patches = surfaces.patches[facing[(gap * gap).sum(1) < lamp.radius**2]]
        figures = (*lamp.position, lamp.radius, *(part * lamp.intensity for part in lamp.color))
        rows.append(np.hstack([patches, np.tile(figures, (len(patches), 1))], dtype="f4"))
    return np.vstack(rows)
