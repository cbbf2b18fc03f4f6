"""A level's pictures in a few array textures, so that a few calls draw all of its faces.

An album's layers are squares of one size. A smaller picture is repeated to fill its layer.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import moderngl
import numpy as np

from airshot.client.render.gpu import Gpu
from airshot.client.render.painted.texels import layers_of, size_of
from airshot.world.paint import SKY, Paint, Picture

Rounds = tuple[tuple[Picture, ...], tuple[Picture, ...]]

_LEAST_SIDE, _MOST_SIDE = 128, 1024
_MOST_LAYERS = 256  # all that OpenGL promises
_MOST_TEXELS = 20 * 2**20  # past this, the largest pictures lose detail


@dataclass(frozen=True)
class Page:
    album: int
    frames: tuple[int, int, int, int]  # the first layer and the count, as usual and when pressed
    scale: tuple[float, float]  # from the picture's texels to shares of a layer


class Albums:
    def __init__(self, gpu: Gpu, paints: Iterable[Paint]) -> None:
        all_rounds = list(dict.fromkeys((paint.frames, paint.pressed) for paint in paints))
        most = _MOST_SIDE
        while most > 1 and sum(_texels(each, most) for each in all_rounds) > _MOST_TEXELS:
            most //= 2
        self._pages: dict[Rounds, Page] = {}
        self._albums: list[list[bytes]] = []
        self._open: dict[int, int] = {}  # the album that is being filled, by its side
        for rounds in all_rounds:
            self._pages[rounds] = self._add(rounds, most)
        self.textures = [_uploaded(gpu, layers) for layers in self._albums]
        self._albums.clear()

    def page_of(self, paint: Paint) -> Page:
        return self._pages[paint.frames, paint.pressed]

    def _add(self, rounds: Rounds, most: int) -> Page:
        first = rounds[0][0]
        width, height, side = _fitted(first, most)
        layers = [
            np.tile(layer, (side // height, side // width, 1)).tobytes()
            for picture in _pictures(rounds)
            for layer in layers_of(picture, width, height)
        ]
        album = self._open.get(side)
        if album is None or len(self._albums[album]) + len(layers) > _MOST_LAYERS:
            album = self._open[side] = len(self._albums)
            self._albums.append([])
        start, usual, pressed = len(self._albums[album]), len(rounds[0]), len(rounds[1])
        self._albums[album] += layers
        frames = (start, usual, start + usual * (rounds[0] != rounds[1]), pressed)
        across, down = (1, 1) if first.kind == SKY else (first.width, first.height)
        return Page(album, frames, (width / side / across, height / side / down))


def _pictures(rounds: Rounds) -> tuple[Picture, ...]:
    return rounds[0] if rounds[0] == rounds[1] else rounds[0] + rounds[1]


def _fitted(picture: Picture, most: int) -> tuple[int, int, int]:
    """Its width and height as powers of two, and the side of its layer."""
    width, height = (min(1 << (each - 1).bit_length(), most) for each in size_of(picture))
    return width, height, max(width, height, min(_LEAST_SIDE, most))


def _texels(rounds: Rounds, most: int) -> int:
    return _fitted(rounds[0][0], most)[2] ** 2 * len(_pictures(rounds))


def _uploaded(gpu: Gpu, layers: list[bytes]) -> moderngl.TextureArray:
    side = round((len(layers[0]) / 4) ** 0.5)
    return gpu.mipmapped((side, side, len(layers)), b"".join(layers))
