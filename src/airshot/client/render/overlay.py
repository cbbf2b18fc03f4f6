"""Draws a canvas, and keeps the atlas of letters and icons that it asks for."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import moderngl
import pygame
import pygame.freetype

from airshot.client.art.icons import paint_icon
from airshot.client.hud.canvas import BOLD, LOUD, PLAIN, Canvas, Glyph
from airshot.client.render.gpu import UNITS, Gpu, Instances

UPRIGHT_FONT = Path(str(files("fontpkg_rubik")), "files", "Rubik[wght].ttf")
_ITALIC_FONT = UPRIGHT_FONT.with_name("Rubik-Italic[wght].ttf")
# Each with the number of its weight among the font's named ones: medium, bold, extra bold.
_FACES = {PLAIN: (UPRIGHT_FONT, 3), BOLD: (UPRIGHT_FONT, 5), LOUD: (_ITALIC_FONT, 6)}
_ATLAS = 2048
_GAP = 2
_MISSING = "?"


class Overlay:
    def __init__(self, gpu: Gpu) -> None:
        self.canvas = Canvas(self._letter, self._icon)
        self._gpu = gpu
        self._quads = Instances(gpu, "overlay", "centre_across:4f down_source:4f color:4f")
        self._atlas = gpu.gl.texture((_ATLAS, _ATLAS), 1)
        self._atlas.use(UNITS["atlas"])
        self._x = self._y = self._bottom = _GAP
        self._empty()

    def draw(self, target: moderngl.Framebuffer) -> None:
        gl = self._gpu.gl
        target.use()
        gl.enable_only(moderngl.BLEND)
        gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self._gpu.program("overlay")["screen"] = target.viewport[2:]
        self._quads.draw(self.canvas.quads.getvalue())

    def _letter(self, code: int, face: int, pixels: int) -> Glyph:
        font, letter = _font(face), chr(code)
        if not letter.isprintable() or font.get_metrics(letter, pixels)[0] is None:
            letter = _MISSING
        coverage, size = font.render_raw(letter, size=pixels)
        bounds = font.get_rect(letter, size=pixels)
        advance = font.get_metrics(letter, pixels)[0][4]
        return Glyph(self._store(coverage, size), size, bounds.x, bounds.y, advance)

    def _icon(self, icon: int, pixels: int) -> Glyph:
        picture = paint_icon(icon, pixels)
        coverage = pygame.image.tobytes(picture, "RGBA")[3::4]
        return Glyph(self._store(coverage, picture.size), picture.size, 0, 0, picture.width)

    def _store(self, coverage: bytes, size: tuple[int, int]) -> tuple[int, int]:
        width, height = size
        if self._x + width + _GAP > _ATLAS:
            self._x, self._y = _GAP, self._bottom
        if self._y + height + _GAP > _ATLAS:
            self._empty()
        place = (self._x, self._y)
        if width and height:
            self._atlas.write(coverage, (*place, width, height))
        self._x += width + _GAP
        self._bottom = max(self._bottom, self._y + height + _GAP)
        return place

    def _empty(self) -> None:
        """Resizing a window fills the atlas with sizes that are no longer used."""
        self.canvas.glyphs.clear()
        self._atlas.write(bytes(_ATLAS * _ATLAS))
        self._x = self._y = self._bottom = _GAP


@cache
def _font(face: int) -> pygame.freetype.Font:
    pygame.freetype.init()
    path, weight = _FACES[face]
    return pygame.freetype.Font(path, font_index=weight << 16, ucs4=True)
