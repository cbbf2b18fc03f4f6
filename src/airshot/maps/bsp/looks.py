"""Stand-ins for a map's textures: a pattern from the name, and colours from the pixels."""

import re
from dataclasses import replace

from airshot.core.vec import Vec, add, lerp, scale
from airshot.maps.bsp.lumps import Texture
from airshot.maps.quake.entities import readable
from airshot.world.material import STOPS_ALL, STOPS_SIGHT, Look, Material

_UNSEEN = re.compile(r"trigger|clip|origin|hint|(\*?(water|slime|lava)|hint)?skip")
_LIQUIDS = {
    "lava": Look("lava", (0.25, 0.02, 0.0), (1.0, 0.3, 0.02), glow=1.0, ripple=0.6),
    "slime": Look("liquid", (0.1, 0.32, 0.03), (0.4, 0.7, 0.08), glow=0.5, opacity=0.9, ripple=1.0),
    "tele": Look("liquid", (0.1, 0.05, 0.35), (0.55, 0.5, 1.0), size=0.5, glow=1.0, ripple=2.0),
    "": Look(
        "liquid",
        (0.05, 0.16, 0.22),
        (0.2, 0.38, 0.45),
        glow=0.15,
        opacity=0.55,
        gloss=1.0,
        ripple=1.0,
    ),
}
_LAMP = re.compile(r"light|lite|^(t_)?lit|lamp")
# The first that is found in a texture's name gives its pattern.
_PATTERNS = {
    "grate": re.compile(r"^\{|grat|grill|fence|vent"),
    "hazard": re.compile(r"hazard|caution|warn"),
    "wood": re.compile(r"wood|wd|crate|plank"),
    "brick": re.compile(r"bri?c?k|city|wiz1|wswamp"),
    "rock": re.compile(r"rock|cliff|cave"),
    "ground": re.compile(r"ground|grass|dirt|sand|mud|snow|grave"),
    "tile": re.compile(r"floo?r|tile|ceil"),
    "metal": re.compile(r"met|cop|rust|pipe|iron|rune|plat|door"),
    "panel": re.compile(r"tech|tek|comp|twall|^t_|panel|trim|supp|slip|butt?o?n|^wall_"),
    "concrete": re.compile(r"conc|flat|plaster|stucco"),
}
_PLAIN: Vec = (0.36, 0.33, 0.3)
_DAY_SKY: Vec = (0.3, 0.5, 0.9)

# A map holds no palette. Those made for Quake agree on its layout, though: ramps of 16 shades,
# each of one hue. These are our own colours for the bright end of each ramp.
_RAMPS: tuple[Vec, ...] = (
    (0.9, 0.9, 0.9),  # grey
    (0.6, 0.44, 0.22),  # brown
    (0.52, 0.54, 0.8),  # slate
    (0.42, 0.44, 0.1),  # moss
    (0.55, 0.05, 0.04),  # blood
    (0.68, 0.42, 0.12),  # ochre
    (0.95, 0.52, 0.22),  # rust
    (0.92, 0.62, 0.45),  # skin
    (0.66, 0.5, 0.64),  # violet
    (0.74, 0.44, 0.56),  # rose
    (0.85, 0.72, 0.62),  # sand
    (0.42, 0.54, 0.47),  # sage
    (1.0, 0.88, 0.12),  # gold
    (0.15, 0.18, 0.9),  # blue
    (1.0, 0.45, 0.15),  # fire
    (1.0, 0.85, 0.65),  # lamps
)
_DARKENING_RAMPS = range(8, 14)
_LAMP_RAMP = 15


def _shade(index: int) -> Vec:
    ramp, step = divmod(index, 16)
    if ramp in _DARKENING_RAMPS:
        step = 15 - step
    # Quake's textures are made for light twice as bright as white, so the dark end is lifted.
    return scale(_RAMPS[ramp], 1.0 if ramp == _LAMP_RAMP else 0.1 + 0.06 * step)


_SHADES = [_shade(index) for index in range(256)]
_BRIGHTNESS = [sum(shade) for shade in _SHADES]


class Materials:
    """A level's materials, added as textures are asked for."""

    def __init__(self, textures: list[Texture]) -> None:
        self.all: list[Material] = []
        self._textures = textures
        self._known: dict[tuple[int, float, bool], int] = {}

    def index(self, texture: int, opacity: float, is_sky: bool) -> int:
        key = (texture, opacity, is_sky)
        if key not in self._known:
            self._known[key] = len(self.all)
            self.all.append(_material(self._textures[texture], opacity, is_sky))
        return self._known[key]


def is_sky(texture: Texture) -> bool:
    return texture.name.startswith("sky")


def is_liquid(texture: Texture) -> bool:
    return texture.name.startswith("*")


def is_drawn(texture: Texture) -> bool:
    return not _UNSEEN.fullmatch(texture.name)


def _material(texture: Texture, opacity: float, is_sky: bool) -> Material:
    name = readable(texture.name) or "untextured"
    if is_sky:
        color = _mean(texture.pixels.replace(b"\0", b""), _DAY_SKY)  # 0 is a gap in the clouds
        color = lerp(scale(color, 0.75 / max(color)), _DAY_SKY, 0.4)
        look = Look("sky", color, lerp(color, (1.0, 1.0, 1.0), 0.5), glow=1.0)
        return Material(name, look, holds_hook=False)
    if is_liquid(texture):
        return Material(name, next(_LIQUIDS[word] for word in _LIQUIDS if word in name), stops=0)
    stops = STOPS_ALL if opacity == 1.0 else STOPS_ALL & ~STOPS_SIGHT
    return Material(name, replace(_solid_look(texture), opacity=opacity), stops)


def _solid_look(texture: Texture) -> Look:
    pixels = bytes(sorted(texture.pixels, key=_BRIGHTNESS.__getitem__))
    quarter = len(pixels) // 4
    color = _mean(pixels[quarter:], _PLAIN)
    if _LAMP.search(texture.name):
        bright = _mean(pixels[-quarter:], _RAMPS[_LAMP_RAMP])
        return Look("panel", scale(bright, 0.7 / max(bright)), color, size=0.5, glow=0.5)
    detail = lerp(_mean(pixels[:quarter], color), scale(color, 0.4), 0.5)
    matches = (pattern for pattern, names in _PATTERNS.items() if names.search(texture.name))
    return Look(next(matches, "stone"), color, detail)


def _mean(pixels: bytes, otherwise: Vec) -> Vec:
    total = (0.0, 0.0, 0.0)
    for index in set(pixels):
        total = add(total, scale(_SHADES[index], pixels.count(index) / len(pixels)))
    return total if pixels else otherwise
