"""Joins Dear ImGui to pygame's events and to OpenGL."""

import ctypes

import moderngl
import pygame
from slimgui import imgui

from airshot.client.render.gpu import UNITS, Gpu
from airshot.client.render.overlay import UPRIGHT_FONT

_Key = imgui.Key
_KEYS = {
    pygame.K_UP: _Key.KEY_UP_ARROW,
    pygame.K_DOWN: _Key.KEY_DOWN_ARROW,
    pygame.K_LEFT: _Key.KEY_LEFT_ARROW,
    pygame.K_RIGHT: _Key.KEY_RIGHT_ARROW,
    pygame.K_RETURN: _Key.KEY_ENTER,
    pygame.K_KP_ENTER: _Key.KEY_ENTER,
} | {
    getattr(pygame, f"K_{name}"): getattr(_Key, f"KEY_{name.upper()}")
    for name in ["TAB", "SPACE", "BACKSPACE", "DELETE", "HOME", "END", *"acvxz"]
}
_MODIFIERS = {pygame.KMOD_CTRL: _Key.MOD_CTRL, pygame.KMOD_SHIFT: _Key.MOD_SHIFT}
_INDEX_SIZE = imgui.INDEX_SIZE


class Backend:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu, gl = gpu, gpu.gl
        imgui.create_context()
        io = self._io = imgui.get_io()
        io.ini_filename = None
        io.backend_flags |= imgui.BackendFlags.RENDERER_HAS_TEXTURES
        io.config_flags |= imgui.ConfigFlags.NAV_ENABLE_KEYBOARD
        io.config_nav_cursor_visible_always = True
        # ImGui reads only this font's lightest weight, which needs darkening.
        heavier = imgui.FontConfig()
        heavier.rasterizer_multiply = 1.8
        self.font = io.fonts.add_font_from_memory_ttf(UPRIGHT_FONT.read_bytes(), 0, heavier)
        self._textures: dict[int, moderngl.Texture] = {}
        self._vertices = gl.buffer(reserve=imgui.VERTEX_SIZE, dynamic=True)
        self._indices = gl.buffer(reserve=_INDEX_SIZE, dynamic=True)
        self._array = gl.vertex_array(
            gpu.program("imgui"),
            [(self._vertices, "2f 2f 4f1", "position", "uv", "color")],
            self._indices,
            _INDEX_SIZE,
        )

    def handle(self, event: pygame.Event) -> None:
        io = self._io
        if event.type == pygame.MOUSEMOTION:
            io.add_mouse_pos_event(*event.pos)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == 1:
            io.add_mouse_pos_event(*event.pos)
            io.add_mouse_button_event(0, event.type == pygame.MOUSEBUTTONDOWN)
        elif event.type == pygame.TEXTINPUT:
            io.add_input_characters_utf8(event.text)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            for mask, modifier in _MODIFIERS.items():
                io.add_key_event(modifier, bool(event.mod & mask))
            if event.key in _KEYS:
                io.add_key_event(_KEYS[event.key], event.type == pygame.KEYDOWN)

    def forget_input(self) -> None:
        """The release of the key that closed a menu went to the game instead."""
        self._io.clear_events_queue()
        self._io.clear_input_keys()
        self._io.clear_input_mouse()

    def begin(self, size: tuple[int, int], seconds: float) -> None:
        self._io.display_size = size
        self._io.delta_time = max(seconds, 1e-4)
        imgui.new_frame()  # type: ignore[no-untyped-call]

    def draw(self, target: moderngl.Framebuffer) -> None:
        """Over the canvas, with the blending that it left."""
        data, whole = imgui.get_draw_data(), target.scissor
        for texture in data.textures or ():
            self._update(texture)
        self._gpu.program("imgui")["screen"] = target.viewport[2:]
        for shapes in data.commands_lists:
            _fill(
                self._vertices, shapes.vtx_buffer_data, shapes.vtx_buffer_size * imgui.VERTEX_SIZE
            )
            _fill(self._indices, shapes.idx_buffer_data, shapes.idx_buffer_size * _INDEX_SIZE)
            for command in shapes.commands:
                left, top, right, bottom = map(int, command.clip_rect)
                target.scissor = (left, target.viewport[3] - bottom, right - left, bottom - top)
                self._textures[command.tex_ref.get_tex_id()].use(UNITS["picture"])
                self._array.render(vertices=command.elem_count, first=command.idx_offset)
        target.scissor = whole

    def _update(self, texture: imgui.TextureData) -> None:
        status = imgui.TextureStatus
        if texture.status == status.WANT_CREATE:
            made = self._gpu.gl.texture((texture.width, texture.height), 4)
            self._textures[made.glo] = made
            texture.set_tex_id(made.glo)
        if texture.status in (status.WANT_CREATE, status.WANT_UPDATES):
            self._textures[texture.get_tex_id()].write(texture.get_pixels())
            texture.set_status(status.OK)
        elif texture.status == status.WANT_DESTROY:
            del self._textures[texture.get_tex_id()]
            texture.set_tex_id(0)
            texture.set_status(status.DESTROYED)


def _fill(buffer: moderngl.Buffer, address: int, size: int) -> None:
    if size:
        buffer.orphan(size)
        buffer.write(ctypes.string_at(address, size))
