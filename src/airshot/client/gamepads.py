"""Keeps every gamepad open, since only an open one sends events."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller


class Gamepads:
    def __init__(self) -> None:
        """Those that are already plugged in arrive as events too."""
        self._open: list[controller.Controller] = []
        with suppress(pygame.error):  # a machine with no way to read them still plays
            controller.init()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open = [pad for pad in self._open if pad.attached()]
            with suppress(pygame.error):  # it may be gone again
                self._open.append(controller.Controller(event.device_index))
