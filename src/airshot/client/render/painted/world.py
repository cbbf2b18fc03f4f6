"""Draws a painted level: its walls, fences, liquids, sky and flames."""

import moderngl
import numpy as np

from airshot.client.render.gpu import BLOCKS, UNITS, Gpu
from airshot.client.render.layer import Layer
from airshot.client.render.light_sheet import painted_light_sheet
from airshot.client.render.murk import Murk
from airshot.client.render.painted.albums import Albums
from airshot.client.render.painted.floor_light import FloorLight
from airshot.client.render.painted.lightmaps import Lightmaps, on_axes
from airshot.client.render.polygons import Array, Polygons
from airshot.client.render.shifts import Shifts, slots_of
from airshot.client.render.surfaces import Surfaces
from airshot.client.stage.batch import Batch
from airshot.core.vec import Vec
from airshot.world.level import Level, Scenery
from airshot.world.paint import FENCE, LIQUID, SKY, WALL, Paint

_LAYOUT = "position:3f texel:2f sheet_uv:2f scale:2f frames:4f opacity:1f slot:1f"
_SWITCHES = {WALL: (), FENCE: ("FENCE",), LIQUID: ("LIQUID",)}
_MODELS_SUN = (0.36, 0.9, 0.225)  # it only gives them their shape


class PaintedWorld:
    def __init__(self, gpu: Gpu, level: Level, scenery: Scenery) -> None:
        gl = gpu.gl
        self.sun = scenery.sun
        self.murk = Murk(level, scenery)
        self._shifts = Shifts(gpu, level)
        polygons = Polygons(scenery.faces) if scenery.lighting else Surfaces(level, scenery.faces)
        paints = [face.paint for face in polygons.faces if face.paint]
        kinds = np.array([paint.frames[0].kind for paint in paints], int)
        slots = slots_of(level, polygons.faces)

        self._lightmaps = scenery.lighting and Lightmaps(gpu, polygons, scenery.lighting)
        if self._lightmaps:
            sheet, places = self._lightmaps.sheet, self._lightmaps.places
        elif isinstance(polygons, Surfaces):
            sheet = painted_light_sheet(gpu, polygons, scenery, kinds)
            places = polygons.sheet_places()
        floor_light = FloorLight(gpu, polygons, (kinds == WALL) & (slots == 0), sheet, places)
        self._daylight = gl.buffer(_daylight(floor_light))
        no_shadows = gl.depth_texture((1, 1), np.ones(1, "f4"))
        self._textures: dict[str, moderngl.Texture | moderngl.Texture3D] = {
            "light_sheet": sheet,
            "floor_light": floor_light.texture,
            "shifts": self._shifts.texture,
            "sun_depth": no_shadows,
        }

        albums = Albums(gpu, paints)
        figures = _figures(albums, paints)
        own = figures[polygons.face_of]
        texels = on_axes(polygons, figures[:, :8].reshape(-1, 2, 4))
        columns = [polygons.corners, texels, places, own[:, 8:15], slots[polygons.face_of, None]]
        vertices = [(gl.buffer(np.hstack(columns, dtype="f4")), _LAYOUT)]
        self._opaque: list[_Pass] = []
        self._clear: list[_Pass] = []
        groups = np.column_stack([kinds, figures[:, 14] < 1, figures[:, 15]]).astype(int)
        for kind, is_clear, album in sorted(set(map(tuple, groups.tolist()))):
            if kind == SKY:
                programs = [gpu.program("clouds")] * 2
            else:
                switches = _SWITCHES[kind] + ("CLEAR",) * is_clear
                programs = [gpu.program("painted", *switches, *more) for more in ((), ("FLASH",))]
            layer = Layer(
                gpu, programs, vertices, polygons, (groups == (kind, is_clear, album)).all(1)
            )
            passes = self._clear if is_clear and kind != SKY else self._opaque
            passes.append((albums.textures[album], layer))

        flames = np.array([(*foot, height) for foot, height in scenery.flames], "f4")
        self._flames = None
        if len(flames):
            self._flames = gpu.vertex_array(gpu.program("flame"), (gl.buffer(flames), "foot:4f/i"))
            self._flames.vertices, self._flames.instances = 4, len(flames)
        self._has_flash = False

    def bind(self) -> None:
        self._daylight.bind_to_uniform_block(BLOCKS["Daylight"])
        for name, texture in self._textures.items():
            texture.use(UNITS[name])

    def follow(self, batch: Batch) -> None:
        """It may leave another target in use."""
        self._shifts.follow(batch)
        self._has_flash = batch.has_flash()
        if self._lightmaps:
            self._lightmaps.follow(batch.seconds)

    def draw_opaque(self, eye: Vec) -> None:
        for album, layer in self._opaque:
            album.use(UNITS["pictures"])
            layer.draw_opaque(eye, self._has_flash)

    def draw_clear(self, eye: Vec) -> None:
        for album, layer in self._clear:
            album.use(UNITS["pictures"])
            layer.draw_clear(eye, self._has_flash)
        if self._flames:
            self._flames.render(moderngl.TRIANGLE_STRIP)


_Pass = tuple[moderngl.TextureArray, Layer]


def _figures(albums: Albums, paints: list[Paint]) -> Array:
    """A row for each face: its two axes, scale, frames, opacity and album."""
    numbers = {paint: at for at, paint in enumerate(dict.fromkeys(paints))}
    pages = map(albums.page_of, numbers)
    rows = [
        (*paint.across, *paint.down, *page.scale, *page.frames, paint.opacity, page.album)
        for paint, page in zip(numbers, pages, strict=True)
    ]
    return np.array(rows)[[numbers[paint] for paint in paints]]


def _daylight(floor_light: FloorLight) -> Array:
    """The `Daylight` block of scene.glsl, with no shadows."""
    rows = [(*_MODELS_SUN, 0), (0, 0, 0, 0), (*floor_light.low, 1), (*(1 / floor_light.size), 0)]
    return np.vstack([np.zeros((3, 4)), rows], dtype="f4")
