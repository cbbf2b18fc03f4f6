"""Draws a level and a frame's batch, in the order that blending needs."""

import moderngl

from airshot.client.render.gpu import BLOCKS, Gpu
from airshot.client.render.models import Models
from airshot.client.render.painted.world import PaintedWorld
from airshot.client.render.sprites import Sprites
from airshot.client.render.world import World
from airshot.client.stage.batch import Batch
from airshot.core.vec import ZERO
from airshot.world.level import Level


class Renderer:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._frame = gpu.gl.buffer(Batch().frame_block(ZERO, 0.0), dynamic=True)
        self._models = Models(gpu)
        self._sprites = Sprites(gpu)
        self._tint = gpu.vertex_array(gpu.program("tint"))
        self._digest = ""
        self._world: World | PaintedWorld | None = None

    def load(self, level: Level) -> World | PaintedWorld:
        """Takes a moment, unless it is the level that was drawn last."""
        if self._world is None or level.facts.digest != self._digest:
            scenery = level.scenery()
            is_painted = any(face.paint and face.paint.opacity for face in scenery.faces)
            kind = PaintedWorld if is_painted else World
            self._world, self._digest = kind(self._gpu, level, scenery), level.facts.digest
            self._gpu.gl.gc()
        return self._world

    def draw(self, target: moderngl.Framebuffer, level: Level, batch: Batch) -> None:
        gl, world = self._gpu.gl, self.load(level)
        world.bind()
        world.follow(batch)
        self._frame.orphan()
        murk, thickness = world.murk.at(batch.camera.eye)
        self._frame.write(batch.frame_block(murk, thickness))
        self._frame.bind_to_uniform_block(BLOCKS["Frame"])
        target.depth_mask = True
        target.use()
        target.clear()
        gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        gl.depth_func = "<="
        self._models.draw(batch)
        world.draw_opaque(batch.camera.eye)
        target.depth_mask = False
        gl.enable(moderngl.BLEND)
        gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        world.draw_clear(batch.camera.eye)
        self._models.draw_phantoms(batch)
        gl.disable(moderngl.CULL_FACE)
        self._sprites.draw(batch)
        if thickness:
            gl.disable(moderngl.DEPTH_TEST)
            self._tint.render(vertices=3)
