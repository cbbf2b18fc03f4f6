"""A column of widgets. ImGui handles focus, clicks and typing; the canvas paints them."""

from collections.abc import Iterator
from contextlib import contextmanager

from slimgui import imgui

from airshot.client.hud.canvas import BOLD, INK, LOUD, MIDDLE, MIST, PLAIN, SLANT, Canvas, Type
from airshot.client.hud.icons import CHEVRON
from airshot.client.stage.styles import GOLD, WHITE
from airshot.core.angles import PI
from airshot.core.vec import Vec

LEFT_EDGE = 64.0
WIDTH = 390.0

_BUTTON = Type(LOUD, 24.0)
_LABEL = Type(BOLD, 13.0)
_VALUE = Type(PLAIN, 17.0, MIDDLE)
_NOTE = Type(PLAIN, 15.0)
_VALUE_FROM = 110.0
_ROW = 34.0
_GAP = 5.0
_CLEAR = (0.0, 0.0, 0.0, 0.0)
_BARE = (
    imgui.WindowFlags.NO_DECORATION | imgui.WindowFlags.NO_BACKGROUND | imgui.WindowFlags.NO_MOVE
)


class Column:
    def __init__(self, canvas: Canvas, font: imgui.Font) -> None:
        self._canvas, self._font = canvas, font
        self._y = 0.0
        self._page = ""
        self._is_new = False  # until the page's first widget has taken the focus
        self._focused = ""

    @contextmanager
    def page(self, name: str, top: float) -> Iterator[None]:
        self._y, self._is_new, self._page = top, name != self._page, name
        pixels = self._canvas.pixels
        imgui.set_next_window_pos((0, 0))
        imgui.set_next_window_size(imgui.get_io().display_size)
        imgui.push_font(self._font, 21 * pixels)
        imgui.push_style_var(imgui.StyleVar.FRAME_PADDING, (6 * pixels, 6.5 * pixels))
        imgui.push_style_color(imgui.Col.FRAME_BG, _CLEAR)
        imgui.push_style_color(imgui.Col.NAV_CURSOR, _CLEAR)
        imgui.begin(name, flags=_BARE)
        try:
            yield
        finally:
            imgui.end()
            imgui.pop_style_color(2)
            imgui.pop_style_var()
            imgui.pop_font()
            imgui.render()

    def restart(self) -> None:
        self._page = ""

    def space(self, height: float = 14.0) -> None:
        self._y += height

    def button(self, label: str) -> bool:
        canvas, top = self._canvas, self._y
        is_pressed, is_lit = self._area(label, 46.0)
        canvas.box(
            LEFT_EDGE, top, WIDTH, 46.0, GOLD if is_lit else WHITE, 1 if is_lit else 0.13, SLANT
        )
        canvas.text(label.upper(), LEFT_EDGE + 22, top + 23, _BUTTON, INK if is_lit else WHITE)
        if is_lit:
            canvas.icon(CHEVRON, LEFT_EDGE + WIDTH - 28, top + 23, 18.0, INK)
        return is_pressed

    def chooser(self, label: str, value: str) -> int:
        """Returns -1 or 1 for a step to the choice before or after, and else 0."""
        canvas, middle = self._canvas, self._y + _ROW / 2
        first, last = LEFT_EDGE + _VALUE_FROM + 10, LEFT_EDGE + WIDTH - 22
        is_pressed, is_lit = self._area(label, _ROW)
        color = self._row(label, middle, is_lit)
        canvas.icon(CHEVRON, first, middle, 12.0, color, PI)
        canvas.icon(CHEVRON, last, middle, 12.0, color)
        shown = canvas.fitted(value, _VALUE, last - first - 30)
        canvas.text(shown, (first + last) / 2, middle, _VALUE, WHITE)
        if is_pressed:
            is_left = imgui.get_mouse_pos()[0] / canvas.pixels < (first + last) / 2
            return -1 if is_left and imgui.is_mouse_released(imgui.MouseButton.LEFT) else 1
        keys = (imgui.Key.KEY_LEFT_ARROW, imgui.Key.KEY_RIGHT_ARROW)
        return is_lit * (imgui.is_key_pressed(keys[1]) - imgui.is_key_pressed(keys[0]))

    def field(self, label: str, text: str, hint: str = "") -> tuple[bool, str]:
        """Returns whether Enter was pressed in it, and its text."""
        pixels, top = self._canvas.pixels, self._y
        self._place(LEFT_EDGE + _VALUE_FROM, _ROW)
        imgui.set_next_item_width((WIDTH - _VALUE_FROM - 14) * pixels)
        flags = imgui.InputTextFlags.AUTO_SELECT_ALL
        text = imgui.input_text_with_hint(f"##{label}", hint, text, flags)[1]
        is_entered = imgui.is_item_deactivated() and imgui.is_key_pressed(imgui.Key.KEY_ENTER)
        is_lit = imgui.is_item_focused()
        if is_lit and self._focused != label and not imgui.is_item_active():
            imgui.set_keyboard_focus_here(-1)  # arriving by the arrow keys is enough to type
        self._focused = label if is_lit else self._focused
        self._row(label, top + _ROW / 2, is_lit)
        return is_entered, text

    def note(self, text: str, color: Vec = MIST) -> None:
        for line in wrapped(self._canvas, text, _NOTE, WIDTH):
            self._canvas.text(line, LEFT_EDGE, self._y + 10, _NOTE, color)
            self._y += 21

    def _area(self, label: str, height: float) -> tuple[bool, bool]:
        """Whether it was pressed, and whether it has the focus, which follows a moving mouse."""
        pixels, takes_focus = self._canvas.pixels, self._is_new
        self._is_new = False
        self._place(LEFT_EDGE, height)
        size = (WIDTH * pixels, height * pixels)
        is_pressed = imgui.invisible_button(label, size, imgui.ButtonFlags.ENABLE_NAV)
        is_pointed_at = imgui.is_item_hovered(imgui.HoveredFlags.NO_NAV_OVERRIDE)
        if takes_focus or (is_pointed_at and imgui.get_io().mouse_delta != (0, 0)):
            imgui.set_keyboard_focus_here(-1)
        if imgui.is_item_focused():
            self._focused = label
        return is_pressed, imgui.is_item_focused()

    def _place(self, x: float, height: float) -> None:
        if self._is_new:
            imgui.set_keyboard_focus_here()
            self._is_new = False
        imgui.set_cursor_screen_pos((x * self._canvas.pixels, self._y * self._canvas.pixels))
        self._y += height + _GAP

    def _row(self, label: str, middle: float, is_lit: bool) -> Vec:
        canvas, top, color = self._canvas, middle - _ROW / 2, GOLD if is_lit else MIST
        canvas.box(
            LEFT_EDGE, top, WIDTH, _ROW, GOLD if is_lit else INK, 0.2 if is_lit else 0.5, SLANT
        )
        canvas.text(label.upper(), LEFT_EDGE + 22, middle, _LABEL, color)
        return color


def wrapped(canvas: Canvas, text: str, type: Type, width: float) -> list[str]:
    """Breaks lines between words, or within one that is too long, such as a path."""
    lines = [""]
    for letter in " ".join(text.split()):
        lines[-1] += letter
        if canvas.measure(lines[-1], type) > width:
            kept, space, rest = lines[-1].rpartition(" ")
            lines[-1:] = [kept, rest] if space else [rest[:-1], letter]
    return lines
