"""What a texture's name tells: its material, and a look to stand in for its picture."""

import re
from dataclasses import replace
from zlib import crc32

from airshot.core.vec import Vec, lerp, scale
from airshot.maps.quake.entities import readable
from airshot.world.material import STOPS_ALL, STOPS_SIGHT, Look, Material

_UNSEEN = re.compile(r"trigger|clip|origin|hint|(\*?(water|slime|lava)|hint)?skip")
_LIQUIDS = {
    "lava": Look("lava", (0.2, 0.005, 0.0), (0.9, 0.2, 0.01), glow=1.0),
    "slime": Look("liquid", (0.02, 0.07, 0.005), (0.09, 0.2, 0.02), opacity=0.8),
    "tele": Look("liquid", (0.01, 0.005, 0.03), (0.2, 0.17, 0.5), size=0.5, glow=1.0),
    "": Look("liquid", (0.02, 0.05, 0.07), (0.07, 0.14, 0.17), opacity=0.6),
}
_SKY = Look("sky", (0.04, 0.035, 0.09), (0.2, 0.17, 0.3), glow=1.0)
_LAMP = re.compile(r"light|lite|^(t_|tek_)?lit|lamp")
_DIMMEST_LAMP = 0.6
_LAMP_LOOK = Look("tile", (0.75, 0.62, 0.36), (0.03, 0.025, 0.02), size=0.75, glow=0.9)
# The first that is found in a name gives the pattern, and its usual colour on the screen.
_PATTERNS: dict[str, tuple[str, Vec]] = {
    r"^\{": ("bars", (0.25, 0.22, 0.2)),
    r"grat|grill|fence|vent": ("grate", (0.3, 0.27, 0.24)),
    r"hazard|caution|warn": ("hazard", (0.55, 0.45, 0.1)),
    r"crate": ("crate", (0.4, 0.29, 0.16)),
    r"wood|wd|plank": ("wood", (0.3, 0.2, 0.11)),
    r"bri?c?k|city|wiz1|wswamp": ("brick", (0.36, 0.25, 0.17)),
    r"rock|cliff|cave|crack": ("rock", (0.33, 0.28, 0.22)),
    r"grass": ("ground", (0.22, 0.27, 0.1)),
    r"ground|dirt|sand|mud|snow|grave": ("ground", (0.3, 0.25, 0.15)),
    r"floo?r|tile|ceil": ("tile", (0.33, 0.3, 0.25)),
    r"cop": ("metal", (0.22, 0.3, 0.25)),
    r"met|rust|pipe|iron|rune|plat|door": ("metal", (0.31, 0.25, 0.19)),
    r"tech|tek|comp|twall|^t_|panel|trim|supp|slip|tlight|butt?o?n|^wall_": (
        "panel",
        (0.34, 0.29, 0.22),
    ),
    r"conc|flat|plaster|stucco": ("concrete", (0.36, 0.35, 0.32)),
    r"": ("stone", (0.35, 0.31, 0.26)),
}
_COLORS: dict[str, Vec] = {
    r"(^|_)red": (0.42, 0.13, 0.1),
    r"gr[ae]y": (0.36, 0.36, 0.36),
    r"brn|brown": (0.3, 0.21, 0.13),
    r"(^|_)tan": (0.45, 0.36, 0.26),
    r"green|grn|olive": (0.24, 0.31, 0.14),
    r"blue?(_|\d|$)": (0.2, 0.23, 0.4),
    r"orange|orng": (0.55, 0.3, 0.1),
    r"yellow": (0.55, 0.48, 0.12),
    r"purple": (0.33, 0.21, 0.38),
    r"white|snow": (0.62, 0.62, 0.62),
    r"black|void": (0.04, 0.04, 0.05),
}


class Materials:
    """A level's materials, added as textures are asked for."""

    def __init__(self) -> None:
        self.all: list[Material] = []
        self._known: dict[tuple[str, float, bool], int] = {}

    def index(self, name: str, opacity: float, is_sky: bool) -> int:
        key = (name.lower(), opacity, is_sky)
        if key not in self._known:
            self._known[key] = len(self.all)
            self.all.append(_material(*key))
        return self._known[key]


def is_sky(name: str) -> bool:
    return name.lower().startswith("sky")


def is_liquid(name: str) -> bool:
    return name.startswith("*")


def is_drawn(name: str) -> bool:
    return not _UNSEEN.fullmatch(name.lower())


def look_of(name: str, color: Vec | None = None) -> Look:
    """`color` is on the screen's scale. Without it, the name suggests one."""
    if is_liquid(name):
        return next(look for word, look in _LIQUIDS.items() if word in name)
    color = color or next((_COLORS[words] for words in _COLORS if re.search(words, name)), None)
    if is_sky(name):
        return _tinted(_SKY, color, 0.3, 1.3) if color else _SKY
    if _LAMP.search(name) and (color is None or max(color) > _DIMMEST_LAMP):
        return _LAMP_LOOK
    pattern, usual = next(_PATTERNS[words] for words in _PATTERNS if re.search(words, name))
    # Textures of one family differ a little, so that trim stands out from its wall.
    shade, warmth = (byte / 255 for byte in crc32(name.encode()).to_bytes(4)[:2])
    usual = scale(lerp(usual, (0.3, 0.31, 0.33), warmth * 0.45), 0.8 + 0.4 * shade)
    return _tinted(Look(pattern, usual, usual), color or usual, 1.0, 0.25)


def _tinted(look: Look, color: Vec, base: float, detail: float) -> Look:
    linear = (color[0] ** 2, color[1] ** 2, color[2] ** 2)
    return replace(look, color=scale(linear, base), detail=scale(linear, detail))


def _material(name: str, opacity: float, is_sky: bool) -> Material:
    shown = readable(name) or "untextured"
    if is_sky:
        return Material(shown, _SKY, holds_hook=False)
    if is_liquid(name):
        return Material(shown, look_of(name), stops=0)
    stops = STOPS_ALL if opacity == 1.0 else STOPS_ALL & ~STOPS_SIGHT
    return Material(shown, replace(look_of(name), opacity=opacity), stops)
