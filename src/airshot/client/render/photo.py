"""Pictures in files."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path

import moderngl
import pygame

from airshot.client.render.gpu import Gpu
from airshot.client.render.smooth import Size, Smooth
from airshot.core.errors import InputError


def photograph(
    gpu: Gpu, size: Size, draw: Callable[[moderngl.Framebuffer], None]
) -> pygame.Surface:
    """A still has smooth edges even where a moving picture cannot afford them."""
    smooth, plain = Smooth(gpu, size), gpu.gl.framebuffer(gpu.gl.renderbuffer(size))
    draw(smooth.target)
    smooth.resolve(plain)
    return pygame.image.frombytes(plain.read(), size, "RGB", True)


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
