"""What fills a brush, as its textures tell."""

from functools import lru_cache

from airshot.maps.quake.assembly import LAVA, SLIME, WATER
from airshot.maps.quake.looks import is_liquid, is_sky
from airshot.maps.source.parser import Side

SOLID, SKY, CLIP, HINT, ORIGIN, SKIP = range(6)
LIQUIDS = (WATER, SLIME, LAVA)

_TOOLS = {"clip": CLIP, "hint": HINT, "hintskip": HINT, "origin": ORIGIN, "skip": SKIP}
_QUAKE_2_FLAGS = {8: LAVA, 16: SLIME, 32: WATER, 0x10000: CLIP}


def contents_of(sides: list[Side], in_world: bool) -> tuple[int, bool]:
    """The first side that is no `skip` decides, as in Quake's compilers. Also says if any disagree.

    A wall with sky on one side is no disagreement: both stop a body. Only the world has liquids.
    """
    kinds = [kind for side in sides if (kind := _kind(side.texture, side.flags)) != SKIP] or [SOLID]
    kinds = kinds if in_world else [SOLID if kind in LIQUIDS else kind for kind in kinds]
    return kinds[0], len({SOLID if kind == SKY else kind for kind in kinds}) > 1


def plain_name(texture: str) -> str:
    """The Quake 2 form gives a texture's folder too."""
    return texture.rpartition("/")[2]


@lru_cache(4096)
def _kind(texture: str, flags: int) -> int:
    name = plain_name(texture)
    if is_liquid(name):
        return LAVA if name.startswith("*lava") else SLIME if name.startswith("*slime") else WATER
    usual = SKY if is_sky(name) else _TOOLS.get(name, SOLID)
    return next((kind for flag, kind in _QUAKE_2_FLAGS.items() if flags & flag), usual)
