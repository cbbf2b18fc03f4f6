"""Pictures in files."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path

import moderngl
import pygame

from airshot.client.render.gpu import Gpu
from airshot.client.render.renderer import Renderer
from airshot.client.stage.batch import Batch
from airshot.core.errors import InputError
from airshot.core.vec import Vec
from airshot.world.level import Level

Size = tuple[int, int]


def smooth_target(gpu: Gpu, size: Size) -> moderngl.Framebuffer:
    gl, samples = gpu.gl, min(gpu.gl.max_samples, 4)
    return gl.framebuffer(
        gl.renderbuffer(size, samples=samples), gl.depth_renderbuffer(size, samples=samples)
    )


def photograph(
    gpu: Gpu, size: Size, draw: Callable[[moderngl.Framebuffer], None]
) -> pygame.Surface:
    """A still has smooth edges even where a moving picture cannot afford them."""
    smooth, plain = smooth_target(gpu, size), gpu.gl.framebuffer(gpu.gl.renderbuffer(size))
    draw(smooth)
    gpu.gl.copy_framebuffer(plain, smooth)
    return pygame.image.frombytes(plain.read(), size, "RGB", True)


def photograph_level(
    gpu: Gpu, level: Level, views: list[tuple[Vec, float, float]], size: Size = (1280, 720)
) -> list[pygame.Surface]:
    """The empty level from each eye, yaw and pitch."""
    renderer, batch = Renderer(gpu), Batch()
    batch.camera.aspect = size[0] / size[1]
    pictures = []
    for view in views:
        batch.camera.look(*view)
        pictures.append(photograph(gpu, size, lambda target: renderer.draw(target, level, batch)))
    return pictures


def save_png(picture: pygame.Surface, path: Path) -> None:
    encoded = BytesIO()
    pygame.image.save(picture, encoded, "png")
    unfinished = path.parent / f".{path.name}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(encoded.getvalue())
        try:
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", str(path)) from None
