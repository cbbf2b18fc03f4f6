"""Draws a level: its faces, its liquids and its sky, and the sun's shadows on them."""

from itertools import product

import moderngl
import numpy as np

from airshot.client.render.fields import SIZE
from airshot.client.render.gpu import BLOCKS, UNITS, Gpu
from airshot.client.render.layer import Layer
from airshot.client.render.light_sheet import light_sheet
from airshot.client.render.murk import Murk
from airshot.client.render.patterns import pattern_texels
from airshot.client.render.polygons import Array
from airshot.client.render.ruins import Ruins
from airshot.client.render.shifts import Shifts
from airshot.client.render.surfaces import LAYOUT, LIVELY_LAYOUT, Surfaces
from airshot.client.stage.batch import Batch
from airshot.core.vec import Vec, unit
from airshot.world.level import Level, Scenery

_SHADOW_TEXELS = 4096
_SHADOW_MARGIN = 0.2  # metres


class World:
    def __init__(self, gpu: Gpu, level: Level, scenery: Scenery) -> None:
        self._gpu, gl = gpu, gpu.gl
        self._shifts = Shifts(gpu, level)
        self.sun = scenery.sun
        self._materials, self.murk = level.materials, Murk(level, scenery)
        surfaces = self._surfaces = Surfaces(level, scenery.faces)
        self._pieces, self._ruins = level.pieces, Ruins(gpu, surfaces, len(level.pieces))
        daylight = _daylight(scenery, surfaces)
        self._to_shadow, self._daylight = daylight[:3], gl.buffer(daylight)
        self._daylight.bind_to_uniform_block(BLOCKS["Daylight"])
        self._vertices = [
            (gl.buffer(surfaces.vertices() or bytes(4)), LAYOUT),
            (gl.buffer(surfaces.lively_vertices() or bytes(4)), LIVELY_LAYOUT),
        ]
        depth = gl.depth_texture((_SHADOW_TEXELS, _SHADOW_TEXELS))
        depth.repeat_x = depth.repeat_y = False
        self._shadows = gl.framebuffer(depth_attachment=depth)
        self._textures: dict[str, moderngl.Texture | moderngl.TextureArray] = {
            "marks": self._ruins.marks,
            "shifts": self._shifts.texture,
            "sun_depth": depth,
            "light_sheet": light_sheet(gpu, surfaces, scenery.lights),
            "patterns": self._patterns(),
        }
        lively, clear = surfaces.are_lively, surfaces.are_clear
        self._plain = self._layer(~lively & ~surfaces.are_sky)
        self._lively = self._layer(lively & ~clear, "LIVELY")
        self._clear = self._layer(clear, "LIVELY", "CLEAR")
        self._casters = self._layer(surfaces.are_solid & ~lively, shader="sun_depth")
        breakable = surfaces.are_solid & lively & (surfaces.slots == 0)
        self._casters += self._layer(breakable, "LIVELY", shader="sun_depth")
        self._has_flash = False
        self._shadows.clear()
        self.bind()
        self._cast_shadows(np.zeros(2), np.ones(2))
        self._sky = gpu.vertex_array(gpu.program("sky"), (gl.buffer(_sky(surfaces)), "position:4f"))

    def bind(self) -> None:
        """Everything else in the picture takes its daylight from here too."""
        self._daylight.bind_to_uniform_block(BLOCKS["Daylight"])
        for name, texture in self._textures.items():
            texture.use(UNITS[name])

    def follow(self, batch: Batch) -> None:
        """Takes in what has moved, broken or is back. It may leave another target in use."""
        self._shifts.follow(batch)
        self._has_flash = batch.has_flash()
        shapes = [self._pieces[number].shape for number in self._ruins.follow(batch)]
        shapes = [shape for shape in shapes if self._materials[shape.tag].look.opacity == 1]
        if shapes:
            ends = np.array([(shape.low, shape.high) for shape in shapes])
            axes, shift = self._to_shadow[:2, :3], self._to_shadow[:2, 3]
            middles = ends.mean(1) @ axes.T + shift
            reaches = (np.ptp(ends, axis=1) / 2 + _SHADOW_MARGIN) @ np.abs(axes).T
            self._cast_shadows((middles - reaches).min(0), (middles + reaches).max(0))

    def draw_opaque(self, eye: Vec) -> None:
        for layer in self._plain + self._lively:
            layer.draw_opaque(eye, self._has_flash)
        self._ruins.draw_walls("world")
        self._sky.render()

    def draw_clear(self, eye: Vec) -> None:
        if self.murk.at(eye)[1]:
            self._gpu.gl.disable(moderngl.CULL_FACE)  # the surface shows from below
        for layer in self._clear:
            layer.draw_clear(eye, self._has_flash)

    def _layer(self, chosen: Array, *switches: str, shader: str = "world") -> list[Layer]:
        if not chosen.any():
            return []
        buffers = self._vertices if switches else self._vertices[:1]
        program = self._gpu.program(shader, *switches)
        return [Layer(self._gpu, [program], buffers, self._surfaces, chosen)]

    def _cast_shadows(self, low: Array, high: Array) -> None:
        """Anew, within these shares of the shadows' picture."""
        # The rim stays empty, so that all beyond it is in the sun.
        start, end = np.clip(np.array([low, high]) * _SHADOW_TEXELS, 2, _SHADOW_TEXELS - 2).astype(
            int
        )
        self._shadows.use()
        self._shadows.scissor = area = (*start.tolist(), *(end - start).tolist())
        self._shadows.clear(viewport=area)
        self._gpu.gl.enable_only(moderngl.DEPTH_TEST)
        for layer in self._casters:
            layer.draw()
        self._ruins.draw_walls("sun_depth")

    def _patterns(self) -> moderngl.TextureArray:
        names = self._surfaces.patterns
        texels = b"".join(pattern_texels(name) for name in names)
        return self._gpu.mipmapped((SIZE, SIZE, len(names)), texels)


def _daylight(scenery: Scenery, surfaces: Surfaces) -> Array:
    """The `Daylight` block of scene.glsl."""
    sun = np.array(unit(scenery.sun) if any(scenery.sun) else (0.0, 1.0, 0.0))
    across = np.cross((0, 1, 0) if abs(sun[1]) < 0.99 else (1, 0, 0), sun)
    across /= np.linalg.norm(across)
    axes = np.array([across, np.cross(sun, across), -sun])
    seen = surfaces.corners_in_play() @ axes.T
    low, span = seen.min(0) - 1, np.ptp(seen, axis=0) + 2
    to_shadow = np.column_stack([axes, -low]) / span[:, None]
    texel = span[:2].max() / _SHADOW_TEXELS
    rest = [[*sun, texel], [*scenery.sky, surfaces.patterns.index("sky")]]
    return np.vstack([to_shadow, rest, np.zeros((2, 4))], dtype="f4")


def _sky(surfaces: Surfaces) -> bytes:
    """The level's own sky faces, and an octahedron at infinity, where w is 0."""
    own = surfaces.triangles(surfaces.are_sky).reshape(-1, 3)
    octants = [np.diag(signs)[:: -int(np.prod(signs))] for signs in product((1, -1), repeat=3)]
    rows = [np.insert(own, 3, 1, axis=1), np.insert(np.vstack(octants), 3, 0, axis=1)]
    return np.vstack(rows, dtype="f4").tobytes()
