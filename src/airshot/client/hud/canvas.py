"""Flat drawing for the HUD and the menus, in units of which a window is 720 high or more.

Colours are the screen's. A `y` given for text or an icon is its middle.
"""

from collections.abc import Callable
from math import floor
from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64

from airshot.client.stage.batch import write_four
from airshot.core.angles import cos, sin
from airshot.core.vec import Vec

INK: Final[Vec] = (0.035, 0.05, 0.1)
MIST: Final[Vec] = (0.72, 0.78, 0.88)
ALARM: Final[Vec] = (1.0, 0.22, 0.2)

PLAIN: Final = 0
BOLD: Final = 1
LOUD: Final = 2
_ICON: Final = 3

LEFT: Final = 0.0
MIDDLE: Final = 0.5
RIGHT: Final = 1.0

SLANT: Final = 0.21  # that of the loud typeface

_LEAST_WIDTH: Final = 1120.0
_LEAST_HEIGHT: Final = 720.0
_CAPITALS: Final = 0.7  # their share of a typeface's size
_ELLIPSIS: Final = 0x2026


@final
class Glyph:
    """A picture in the atlas, and how it stands to the pen on the baseline, all in pixels."""

    def __init__(
        self, place: tuple[int, int], size: tuple[int, int], left: int, top: int, advance: float
    ) -> None:
        self.u: Final = float(place[0])
        self.v: Final = float(place[1])
        self.width: Final = float(size[0])
        self.height: Final = float(size[1])
        self.left: Final = float(left)
        self.top: Final = float(top)
        self.advance: Final = advance


@final
class Type:
    def __init__(self, face: i64, size: float, align: float = LEFT) -> None:
        self.face: Final = face
        self.size: Final = size
        self.align: Final = align


@final
class Canvas:
    """Letters and icons are asked for once at each size, by number and height in pixels."""

    def __init__(
        self, letter: Callable[[int, int, int], Glyph], icon: Callable[[int, int], Glyph]
    ) -> None:
        self.quads: Final = BytesWriter()
        self.width = _LEAST_WIDTH
        self.height = _LEAST_HEIGHT
        self.pixels = 1.0  # to a unit
        self.opacity = 1.0  # of all that is drawn next
        self.glyphs: Final[dict[int, Glyph]] = {}
        self._letter: Final = letter
        self._icon: Final = icon

    def begin(self, width: i64, height: i64) -> None:
        self.quads.truncate(0)
        self.pixels = max(min(float(width) / _LEAST_WIDTH, float(height) / _LEAST_HEIGHT), 0.01)
        self.width, self.height = float(width) / self.pixels, float(height) / self.pixels
        self.opacity = 1.0

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: Vec,
        alpha: float = 1.0,
        slant: float = 0.0,
        fade: float = 0.0,
    ) -> None:
        """`fade` is the share of its opacity that is gone at its right edge."""
        left, top = self._snapped(x), self._snapped(y)
        wide, tall = self._snapped(x + width) - left, self._snapped(y + height) - top
        if wide != 0.0 and tall > 0.0:
            out = self.quads
            write_four(out, (left + wide * 0.5, top + tall * 0.5, wide), 0.0)
            write_four(out, (-slant * tall, tall, -1.0), fade)
            write_four(out, color, alpha * self.opacity)

    def glow(self, color: Vec, alpha: float, share: float) -> None:
        """From both sides, across that share of the width."""
        self.box(0.0, 0.0, self.width * share, self.height, color, alpha, 0.0, 1.0)
        self.box(self.width, 0.0, -self.width * share, self.height, color, alpha, 0.0, 1.0)

    def ray(
        self, x: float, y: float, angle: float, span: tuple[float, float], thick: float, color: Vec
    ) -> None:
        """A stroke between two distances from a point. An angle of 0 points up."""
        right, down, pixels = sin(angle) * self.pixels, -cos(angle) * self.pixels, self.pixels
        middle, long, out = (span[0] + span[1]) * 0.5, span[1] - span[0], self.quads
        centre = (x * pixels + right * middle, y * pixels + down * middle, right * long)
        write_four(out, centre, down * long)
        write_four(out, (-down * thick, right * thick, -1.0), 0.0)
        write_four(out, color, self.opacity)

    def icon(
        self, icon: i64, x: float, y: float, height: float, color: Vec, turn: float = 0.0
    ) -> None:
        glyph = self._glyph(icon, _ICON, height)
        right, down, out = cos(turn), sin(turn), self.quads
        across = self._snapped(x) + glyph.width % 2.0 * 0.5
        middle = self._snapped(y) + glyph.height % 2.0 * 0.5
        write_four(out, (across, middle, glyph.width * right), glyph.width * down)
        write_four(out, (-glyph.height * down, glyph.height * right, glyph.u), glyph.v)
        write_four(out, color, self.opacity)

    def text(self, text: str, x: float, y: float, type: Type, color: Vec) -> None:
        if type.align:
            x -= self.measure(text, type) * type.align
        pen, baseline = self._snapped(x), self._snapped(y + type.size * _CAPITALS * 0.5)
        out = self.quads
        for letter in text:
            glyph = self._glyph(ord(letter), type.face, type.size)
            if glyph.width > 0.0:
                left, top = float(floor(pen + 0.5)) + glyph.left, baseline - glyph.top
                write_four(
                    out, (left + glyph.width * 0.5, top + glyph.height * 0.5, glyph.width), 0.0
                )
                write_four(out, (0.0, glyph.height, glyph.u), glyph.v)
                write_four(out, color, self.opacity)
            pen += glyph.advance

    def caption(self, text: str, x: float, y: float, type: Type, color: Vec) -> None:
        """Text with a shadow, which reads on any background."""
        opacity, drop = self.opacity, 1.0 + type.size * 0.03
        self.opacity = opacity * 0.7
        self.text(text, x + drop * 0.6, y + drop, type, INK)
        self.opacity = opacity
        self.text(text, x, y, type, color)

    def tag(self, text: str, x: float, y: float, type: Type, color: Vec) -> None:
        """Small text on a dark plate."""
        if text:
            width, size = self.measure(text, type), type.size
            left = x - width * type.align - size * 0.6
            self.box(left, y - size * 0.75, width + size * 1.2, size * 1.5, INK, 0.6, SLANT)
            self.text(text, x, y, type, color)

    def measure(self, text: str, type: Type) -> float:
        width = 0.0
        for letter in text:
            width += self._glyph(ord(letter), type.face, type.size).advance
        return width / self.pixels

    def fitted(self, text: str, type: Type, width: float) -> str:
        """Cut short, if it is wider than that."""
        if self.measure(text, type) <= width:
            return text
        room = width * self.pixels - self._glyph(_ELLIPSIS, type.face, type.size).advance
        kept = 0
        for letter in text:
            room -= self._glyph(ord(letter), type.face, type.size).advance
            if room < 0.0:
                break
            kept += 1
        return text[:kept] + chr(_ELLIPSIS)

    def _snapped(self, units: float) -> float:
        return float(floor(units * self.pixels + 0.5))

    def _glyph(self, number: i64, face: i64, size: float) -> Glyph:
        pixels: i64 = max(int(size * self.pixels + 0.5), 1)
        key: int = (pixels << 23) | (face << 21) | number
        glyph = self.glyphs.get(key)
        if glyph is None:
            glyph = (
                self._icon(number, pixels) if face == _ICON else self._letter(number, face, pixels)
            )
            self.glyphs[key] = glyph
        return glyph
