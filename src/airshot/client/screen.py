"""What is on screen: a level seen through a batch, and the canvas over it."""

import moderngl

from airshot.client.render.gpu import Gpu
from airshot.client.render.overlay import Overlay
from airshot.client.render.renderer import Renderer
from airshot.client.stage.batch import Batch
from airshot.world.level import Level


class Screen:
    def __init__(self, gpu: Gpu) -> None:
        self.renderer = Renderer(gpu)
        self._overlay = Overlay(gpu)
        self.canvas = self._overlay.canvas

    def draw(self, target: moderngl.Framebuffer, level: Level | None, batch: Batch) -> None:
        if level is None:
            target.clear()
        else:
            self.renderer.draw(target, level, batch)
        self._overlay.draw(target)
