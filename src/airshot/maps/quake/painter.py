"""Turns a map's texture names and mappings into paint, and its faces into scenery."""

import re
from collections.abc import Iterable
from functools import cache, cached_property, partial

from airshot.core.errors import InputError
from airshot.core.vec import ZERO, Vec, dot, scale
from airshot.maps.quake import palette, units
from airshot.maps.quake.companions import Companions
from airshot.maps.quake.entities import Record, readable
from airshot.maps.quake.lamps import add_light, light_styles
from airshot.maps.quake.looks import is_liquid, is_sky, look_of
from airshot.maps.quake.textures import Texture, wad_textures
from airshot.world.level import Face, Scenery
from airshot.world.paint import FENCE, LIQUID, SKY, WALL, Axis, Lighting, Paint, Picture

_PALETTE = "gfx/palette.lmp"
_FRAME = re.compile(r"\+([0-9a-j])(.*)", re.DOTALL)
_STAND_IN_SIDE = 128  # units, which is what one square of a pattern covers
_MOST_WADS = 32
_MOST_WAD_BYTES = 192 * 2**20
_MOST_TEXELS = 64 * 2**20  # in all; textures past it get stand-ins
_FLATNESS_SAMPLES = 128
_STEEPEST = 2.0**24
_PLAIN_AXIS: Axis = (0.0, 0.0, 0.0, 0.0)


class Painter:
    """Nothing that it reads can fail: what is absent or damaged gets a stand-in."""

    def __init__(self, find: Companions) -> None:
        self.warnings: list[str] = []
        self._find = find
        self._textures: dict[str, Texture] = {}
        self._texels_left = _MOST_TEXELS
        self._palette = self._read_palette()
        self._with_alpha = cache(partial(palette.with_alpha, self._palette))
        self._picture = cache(self._new_picture)
        self._frames = cache(self._new_frames)
        self._paint = cache(self._new_paint)

    def companion(self, name: str) -> bytes | None:
        try:
            return self._find(name)
        except InputError as error:
            self.warnings.append(f"{readable(name)} is not used: it {error.cause}")
            return None

    def add_textures(self, textures: Iterable[Texture]) -> None:
        """Of several with one name, the first that has texels counts."""
        for texture in textures:
            if texture.name not in self._textures or not self._textures[texture.name].texels:
                self._textures[texture.name] = texture

    def open_wads(self, listed: str) -> None:
        """The world's `wad` key. Its paths are often those of the author's own computer."""
        paths = [path.strip().replace("\\", "/") for path in listed.split(";") if path.strip()]
        absent, bytes_left = [], _MOST_WAD_BYTES
        for path in list(dict.fromkeys(paths))[:_MOST_WADS]:
            name = path.rpartition("/")[2]
            places = dict.fromkeys((path, name, f"gfx/{name}", f"wads/{name}", f"maps/{name}"))
            data = next((found for found in map(self.companion, places) if found is not None), None)
            if data is None:
                absent.append(readable(name))
                continue
            if (bytes_left := bytes_left - len(data)) < 0:
                limit = f"the limit for all WADs is {_MOST_WAD_BYTES >> 20} MiB"
                self.warnings.append(f"{readable(name)} and those after it are not used: {limit}")
                break
            try:
                self.add_textures(wad_textures(data, name))
            except InputError as error:
                self.warnings.append(f"{readable(name)} is not used: it {error.cause}")
        if absent:
            self.warnings.append(f"stand-ins are drawn for want of {', '.join(absent)}")

    def paint(self, name: str, s: Axis, t: Axis, opacity: float = 1.0, origin: Vec = ZERO) -> Paint:
        """`s` and `t` are in Quake's space. `origin` is how far the face was moved, in ours."""
        return self._paint(name, s, t, opacity, origin)

    def scenery(self, faces: list[Face], entities: list[Record], light: bytes = b"") -> Scenery:
        """`light` holds the samples of the faces' lightmaps."""
        scenery = Scenery(faces, warnings=self.warnings)
        add_light(scenery, entities)
        scenery.lighting = Lighting(light, light_styles(entities)) if light else None
        return scenery

    def _read_palette(self) -> bytes:
        found = self.companion(_PALETTE)
        if found is not None and len(found) != palette.SIZE:
            self.warnings.append(f"{_PALETTE} is not used: it is not {palette.SIZE} bytes long")
        return found if found and len(found) == palette.SIZE else palette.stand_in_palette()

    def _new_paint(self, name: str, s: Axis, t: Axis, opacity: float, origin: Vec) -> Paint:
        frames, pressed = self._frames(name.lower())
        opacity *= frames[0].look.opacity
        return Paint(frames, pressed, our_axis(s, origin), our_axis(t, origin), opacity)

    def _new_frames(self, name: str) -> tuple[tuple[Picture, ...], tuple[Picture, ...]]:
        """`+0` to `+9` are one round and `+a` to `+j` another. A face starts on its own."""
        own = (self._picture(name),)
        if not (frame := _FRAME.fullmatch(name)):
            return own, own
        numbered, lettered = (
            tuple(
                self._picture(each)
                for step in steps
                if (each := f"+{step}{frame[2]}") == name or each in self._textures
            )
            for steps in ("0123456789", "abcdefghij")
        )
        usual, pressed = (numbered, lettered) if frame[1].isdigit() else (lettered, numbered)
        return usual, pressed or usual

    def _new_picture(self, name: str) -> Picture:
        texture = self._textures.get(name, Texture(name))
        kind = (
            SKY
            if is_sky(name)
            else LIQUID
            if is_liquid(name)
            else FENCE
            if name[:1] == "{"
            else WALL
        )
        is_blank = self._is_blanked and _is_flat(texture)
        look = look_of(name, self._lifted(texture.texels[0]) if is_blank and kind != SKY else None)
        if is_blank or not 0 < len(texture.texels) <= self._texels_left:
            side = round(_STAND_IN_SIDE * look.size)
            return Picture(name, kind, side, side, look)
        self._texels_left -= len(texture.texels)
        texels, colors = bytes(texture.texels), self._with_alpha(kind)
        return Picture(name, kind, texture.width, texture.height, look, texels, colors)

    @cached_property
    def _is_blanked(self) -> bool:
        """Some maps are given out with one colour in place of each texture that is not free."""
        return 2 * sum(map(_is_flat, self._textures.values())) > len(self._textures)

    def _lifted(self, index: int) -> Vec:
        red, green, blue = (0.11 + part / 230 for part in self._palette[3 * index : 3 * index + 3])
        return min(red, 1.0), min(green, 1.0), min(blue, 1.0)


def _is_flat(texture: Texture) -> bool:
    texels = texture.texels
    return len(set(texels[:: len(texels) // _FLATNESS_SAMPLES | 1])) == 1


def our_axis(axis: Axis, origin: Vec) -> Axis:
    if not all(abs(number) <= _STEEPEST for number in axis):
        return _PLAIN_AXIS
    way = scale(units.direction(*axis[:3]), 1.0 / units.UNIT)
    return (*way, axis[3] - dot(way, origin))
