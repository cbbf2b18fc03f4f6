"""A target whose edges are smoothed, by several samples in each pixel."""

import moderngl

from airshot.client.render.gpu import UNITS, Gpu

Size = tuple[int, int]


class Smooth:
    def __init__(self, gpu: Gpu, size: Size) -> None:
        gl = self._gl = gpu.gl
        samples = min(gl.max_samples, 4)
        self._picture = gl.texture(size, 4, samples=samples)
        self.target = gl.framebuffer(self._picture, gl.depth_renderbuffer(size, samples=samples))
        program = gpu.program("resolve")
        program["samples"] = samples
        self._cover = gpu.vertex_array(program)

    def resolve(self, plain: moderngl.Framebuffer) -> None:
        """By drawing, since a blit fails where the window's format is not the picture's."""
        plain.use()
        self._gl.enable_only(moderngl.NOTHING)
        self._picture.use(UNITS["picture"])
        self._cover.render(vertices=3)
