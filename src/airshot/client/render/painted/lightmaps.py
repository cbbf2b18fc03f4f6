"""The light sheet of a level that brings its own light. The GPU adds up each face's styles."""

import moderngl
import numpy as np

from airshot.client.render.gpu import UNITS, Gpu
from airshot.client.render.polygons import Array, Polygons, shelve
from airshot.world.level import Face
from airshot.world.paint import BEATS_A_SECOND, FULL_LIGHT, LIQUID, Lighting, Lightmap

_ROW = 4096  # samples, as in lightmap.glsl
_STYLES = 4
_NO_AXIS = (0.0, 0.0, 0.0, 0.0)
_MARGIN = 1  # a smoothed edge reads a little beyond its face


class Lightmaps:
    """`places` has the place of each corner on the `sheet`."""

    def __init__(self, gpu: Gpu, polygons: Polygons, lighting: Lighting) -> None:
        self._gl = gl = gpu.gl
        count = len(lighting.samples) // 3
        grids = [face.lightmap or _plain(face, count) for face in polygons.faces]
        sizes = np.array([(grid.width, grid.height) for grid in grids])
        corners, size = shelve(sizes + 2 * _MARGIN)
        axes = np.array([(grid.across, grid.down) for grid in grids])
        self.places = (on_axes(polygons, axes) + (corners + _MARGIN + 0.5)[polygons.face_of]) / size

        rows = (count + 2) // _ROW + 1
        samples = (lighting.samples + bytes(3 * [0] + 3 * [FULL_LIGHT])).ljust(3 * _ROW * rows)
        self._samples = gl.texture((_ROW, rows), 3, samples)
        self.sheet = gl.texture(size, 4)
        self._target = gl.framebuffer(self.sheet)

        self._rounds = [*lighting.styles, [0.0], [1.0]]
        lacking, steady = len(lighting.styles), len(lighting.styles) + 1
        styles = np.array([[*grid.styles, *[lacking] * _STYLES][:_STYLES] for grid in grids])
        styles[styles[:, 0] == lacking, 0] = steady
        self._strengths = np.array([each[0] for each in self._rounds], "f4")
        self._changing = [at for at in np.unique(styles).tolist() if len(self._rounds[at]) > 1]
        patches = np.column_stack([corners, sizes, [grid.start for grid in grids]]).astype("i4")
        self._program = gpu.program("lightmap")
        self._factors = gl.buffer(reserve=16 * len(grids), dynamic=True)
        self._choose(gpu, patches, styles)
        self._draw()
        change = np.isin(styles, self._changing).any(1)
        if change.any():
            self._choose(gpu, patches[change], styles[change])
        self._beat = 0

    def follow(self, seconds: float) -> None:
        """It may leave another target in use."""
        if self._changing and (beat := int(seconds * BEATS_A_SECOND)) != self._beat:
            self._beat = beat
            for style in self._changing:
                self._strengths[style] = self._rounds[style][beat % len(self._rounds[style])]
            self._draw()

    def _choose(self, gpu: Gpu, patches: Array, styles: Array) -> None:
        self._styles = styles
        self._patches = gpu.vertex_array(
            self._program,
            (gpu.gl.buffer(patches), "patch_box:4i start:1i/i"),
            (self._factors, "strengths:4f/i"),
        )

    def _draw(self) -> None:
        self._factors.write(self._strengths[self._styles])
        self._program["sheet_size"] = self.sheet.size
        self._target.use()
        self._gl.enable_only(moderngl.NOTHING)
        self._samples.use(UNITS["picture"])
        self._patches.render(moderngl.TRIANGLE_STRIP, 4, instances=len(self._styles))


def on_axes(polygons: Polygons, axes: Array) -> Array:
    """Each corner's place on the two axes of its face."""
    own = axes[polygons.face_of]
    places: Array = np.einsum("ijk,ik->ij", own[..., :3], polygons.corners) + own[..., 3]
    return places


def _plain(face: Face, count: int) -> Lightmap:
    """One of the two samples that are added after the level's: dark, or full light."""
    is_liquid = face.paint is not None and face.paint.frames[0].kind == LIQUID
    return Lightmap(count + is_liquid, 1, 1, _NO_AXIS, _NO_AXIS, b"")
