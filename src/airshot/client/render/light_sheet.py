"""The light of the sky and the lamps on every face, worked out on the GPU when a level loads.

Rays march through a coarse voxel copy of the level, which gives soft shadows and dark corners.
"""

import moderngl
import numpy as np

from airshot.client.render.gpu import UNITS, Gpu
from airshot.client.render.polygons import Array, dotted
from airshot.client.render.surfaces import Surfaces
from airshot.world.level import Light, Scenery
from airshot.world.paint import FULL_LIGHT, LIQUID, WALL

_PATCH = "patch_box:4f origin:3f across:3f upward:3f phase:2f"
_LAMP = " lamp:4f lamp_color:3f"
_FINEST_VOXEL = 0.4  # metres
_MOST_VOXELS = 4_000_000
_LONGEST_SIDE = 1000  # voxels
_SAMPLES_A_VOXEL = 1.5  # along an edge; fewer would leave holes in slanted walls
_MOST_LIT_TEXELS = 5_000_000  # counted once for each lamp
_GREED = 4  # one lamp may take this many even shares of those that are left
_WALL, _SKY = 255, 128  # in a voxel
# What an open place gets in a painted level, so that none is black: with lamps, and with none.
_DIM, _BRIGHT = 0.22, 1.0
_FULL_LIGHT = bytes([FULL_LIGHT] * 4)


def light_sheet(gpu: Gpu, surfaces: Surfaces, lamps: list[Light]) -> moderngl.Texture:
    return _sheet(gpu, surfaces, lamps, {_WALL: surfaces.are_solid})


def painted_light_sheet(
    gpu: Gpu, surfaces: Surfaces, scenery: Scenery, kinds: Array
) -> moderngl.Texture:
    """On the scale of lightmaps, with the sun in it. `kinds` has each face's kind of picture."""
    gather = gpu.program("gather", "PAINTED")
    gather["toward_sun"] = scenery.sun
    gather["sunlight"], gather["skylight"] = scenery.sunlight, scenery.skylight
    is_lit = scenery.lights or any(scenery.sunlight + scenery.skylight)
    gather["least_light"] = _DIM if is_lit else _BRIGHT
    fillings = {_SKY: surfaces.are_sky, _WALL: surfaces.are_solid & (kinds == WALL)}
    sheet = _sheet(gpu, surfaces, scenery.lights, fillings, "PAINTED")
    for x, y, width, height in surfaces.patches[kinds == LIQUID, :4].astype(int).tolist():
        sheet.write(_FULL_LIGHT * (width * height), (x, y, width, height))
    return sheet


def _sheet(
    gpu: Gpu, surfaces: Surfaces, lamps: list[Light], fillings: dict[int, Array], *switches: str
) -> moderngl.Texture:
    gl = gpu.gl
    extent = surfaces.high - surfaces.low
    voxel = max(_FINEST_VOXEL, np.cbrt(extent.prod() / _MOST_VOXELS), extent.max() / _LONGEST_SIDE)
    grid = _voxels(surfaces, voxel, fillings)
    voxels = gl.texture3d(grid.shape[::-1], 1, grid)
    voxels.use(UNITS["voxels"])

    gathered = gl.texture(surfaces.sheet_size, 4, dtype="f2")
    target = gl.framebuffer(gathered)
    target.use()
    target.clear()
    gl.enable_only(moderngl.BLEND)
    gl.blend_func = moderngl.ONE, moderngl.ONE
    for program, layout, rows in (
        (gpu.program("gather", *switches), _PATCH, surfaces.patches),
        (gpu.program("gather", "LAMP", *switches), _PATCH + _LAMP, _lit_patches(surfaces, lamps)),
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
    gpu.vertex_array(gpu.program("blur", *switches)).render(vertices=3)
    return sheet


def _voxels(surfaces: Surfaces, voxel: float, fillings: dict[int, Array]) -> Array:
    """Marks every voxel that a chosen, lasting face passes through. The outermost stay empty."""
    shape = np.ceil((surfaces.high - surfaces.low) / voxel).astype(int)
    grid = np.zeros(shape[::-1], np.uint8)
    for filling, chosen in fillings.items():
        corners = surfaces.triangles(chosen & surfaces.are_near & surfaces.are_lasting)
        dots = dotted((corners - surfaces.low) / voxel, _SAMPLES_A_VOXEL)
        x, y, z = np.clip(dots.astype("i4"), 0, shape - 1).T
        grid[z, y, x] = filling
    grid[[0, -1]] = grid[:, [0, -1]] = grid[:, :, [0, -1]] = 0
    return grid


def _lit_patches(surfaces: Surfaces, lamps: list[Light]) -> Array:
    """A row for each lamp and each face that it may reach. Too many lamps reach less far."""
    rows = [np.empty((0, surfaces.patches.shape[1] + 7), "f4")]
    heights = (surfaces.patches[:, 4:7] * surfaces.normals).sum(1)
    texels, texels_left = surfaces.patches[:, 2:4].prod(1), float(_MOST_LIT_TEXELS)
    for done, lamp in enumerate(lamps):
        above = surfaces.normals @ lamp.position - heights
        facing = np.flatnonzero((above > 0) & (above < lamp.radius))
        gap = np.clip(lamp.position, surfaces.lows[facing], surfaces.highs[facing]) - lamp.position
        metres, radius = np.sqrt((gap * gap).sum(1)), lamp.radius
        allowed = texels_left * min(_GREED / (len(lamps) - done), 1.0)
        while texels[reached := facing[metres < radius]].sum() > allowed:
            radius = metres[metres < radius].max() * 0.7
        texels_left -= texels[reached].sum()
        figures = (*lamp.position, radius, *(part * lamp.intensity for part in lamp.color))
        rows.append(
            np.hstack([surfaces.patches[reached], np.tile(figures, (len(reached), 1))], dtype="f4")
        )
    return np.vstack(rows)
