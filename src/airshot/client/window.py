"""The window, or the lack of one."""

import os
import sys

import moderngl
import pygame

from airshot.client.render.gpu import NO_OPENGL, Gpu
from airshot.client.render.smooth import Size, Smooth
from airshot.core.errors import InputError

SIZE = (1280, 720)


def has_display() -> bool:
    if sys.platform == "linux":
        # The OpenGL context is adopted through X11, which Wayland desktops offer too.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("offscreen", "dummy")


class Window:
    def __init__(self) -> None:
        for attribute, value in (
            (pygame.GL_CONTEXT_MAJOR_VERSION, 3),
            (pygame.GL_CONTEXT_MINOR_VERSION, 3),
            (pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE),
            (pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG, True),
            (pygame.GL_DEPTH_SIZE, 24),
        ):
            pygame.display.gl_set_attribute(attribute, value)
        try:
            self._window = pygame.Window("Airshot", SIZE, opengl=True, resizable=True)
        except pygame.error:
            raise InputError(NO_OPENGL) from None
        self._window.minimum_size = (480, 300)
        self.gpu = Gpu(windowed=True)
        self._smooth: Smooth | None = None
        self._is_fullscreen = False
        self._has_mouse = False

    @property
    def size(self) -> Size:
        return self._window.size

    def target(self) -> moderngl.Framebuffer:
        """Smooth edges would take a software rasteriser three times as long."""
        gl, size = self.gpu.gl, self.size
        if gl.screen.viewport[2:] != size:
            gl.screen.viewport = gl.screen.scissor = (0, 0, *size)
        if not self.gpu.is_software and (self._smooth is None or self._smooth.target.size != size):
            self._smooth = Smooth(self.gpu, size)
            gl.gc()
        return self._smooth.target if self._smooth else gl.screen

    def show(self) -> None:
        if self._smooth is not None:
            self._smooth.resolve(self.gpu.gl.screen)
        self._window.flip()

    def take_mouse(self, wanted: bool) -> None:
        """While the game has the mouse, keys are not text, and no input method may catch them."""
        if wanted != self._has_mouse:
            self._has_mouse = self._window.grab_mouse = wanted
            pygame.mouse.set_relative_mode(wanted)
            (pygame.key.stop_text_input if wanted else pygame.key.start_text_input)()

    def toggle_fullscreen(self) -> None:
        self._is_fullscreen = not self._is_fullscreen
        if self._is_fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
