"""The light that a map's entities describe: lamps, flames, the sun, and how each flickers."""

from math import sin, tau

from airshot.core.angles import DEGREE, view_direction
from airshot.core.rng import Rng
from airshot.core.vec import Vec, clamp, highest, raised, scale
from airshot.maps.quake import units
from airshot.maps.quake.entities import Record
from airshot.world.level import Light, Scenery

_USUAL_LIGHT = 300.0
_FULL_LIGHT = 256.0  # the level that shows a picture as it is
_STARTS_OFF = 1
_FARTHEST_REACH = 32.0  # metres
_MOST_LAMPS = 4096
_WHITE: Vec = (1.0, 1.0, 1.0)
_FLAME: Vec = (1.0, 0.82, 0.6)
# A light fades in a line unless its `delay` names another curve. Those are about as bright as a
# line that starts this many times as high, and reaches this many times as far.
_CURVES = {1: (1.5, 2.5), 2: (1.5, 2.0), 3: (1.0, 4.0), 5: (1.0, 1.5)}
# Units from a flame's origin up to its foot, and its height.
_FLAMES = {"light_flame_large": (-20, 52), "light_flame_small": (-13, 26), "light_torch": (4, 22)}
_FIRST_SWITCHED_STYLE = 32


def add_light(scenery: Scenery, entities: list[Record]) -> None:
    world = entities[0]
    scenery.lights = [_lamp(entity) for entity in entities if _shines(entity)][:_MOST_LAMPS]
    scenery.flames = [
        (raised(entity.origin, foot * units.UNIT), height * units.UNIT)
        for entity in entities
        for kind, (foot, height) in _FLAMES.items()
        if entity.kind.startswith(kind)
    ]
    for key in ("_sunlight_mangle", "_sun_mangle"):
        if world.text(key):
            angle, pitch, _ = world.triple(key)  # the way that its light travels
            scenery.sun = scale(view_direction(units.yaw(angle), pitch * DEGREE), -1.0)
    scenery.sunlight = _daylight(world, "_sunlight")
    scenery.skylight = _daylight(world, "_sunlight2")


def light_styles(entities: list[Record]) -> list[list[float]]:
    """All 256. A switched light stays as the map starts it."""
    styles = [[1.0] for _ in range(256)]
    styles[1:12] = [
        _flicker(1, 0.2),
        _pulse(51, 0.0, 2.1),
        _flicker(3, 0.7),
        [1.0, 0.0],
        _pulse(34, 0.75, 2.1),
        _flicker(6, 0.25),
        _flicker(7, 0.7),
        _flicker(8, 0.7),
        [0.0] * 8 + [2.1] * 8,
        [float(beat not in (2, 7, 9, 13, 15, 16, 20)) for beat in range(25)],  # a failing tube
        _pulse(35, 0.0, 1.4),
    ]
    for entity in entities:
        style = int(entity.number("style"))
        if entity.kind.startswith("light") and _FIRST_SWITCHED_STYLE <= style < len(styles):
            styles[style] = [0.0 if entity.has_flag(_STARTS_OFF) else 1.0]
    return styles


def _flicker(seed: int, depth: float) -> list[float]:
    chance = Rng(seed)
    return [1.05 + depth * (chance.share() - 0.5) for _ in range(29)]


def _pulse(beats: int, low: float, high: float) -> list[float]:
    return [low + (high - low) * (0.5 + 0.5 * sin(tau * beat / beats)) for beat in range(beats)]


def _shines(entity: Record) -> bool:
    is_off = bool(entity.text("targetname")) and entity.has_flag(_STARTS_OFF)
    return entity.kind.startswith("light") and entity.number("light") >= 0.0 and not is_off


def _lamp(entity: Record) -> Light:
    level = entity.number("light") or _USUAL_LIGHT
    height, reach = _CURVES.get(int(entity.number("delay")), (1.0, 1.0))
    fading = max(entity.number("wait"), 0.0) or 1.0
    radius = clamp(level * reach / fading * units.UNIT, 1.0, _FARTHEST_REACH)
    usual = _FLAME if "flame" in entity.kind or "torch" in entity.kind else _WHITE
    color = _color(entity, "_color", _color(entity, "color", usual))
    return Light(entity.origin, radius, min(level * height / _FULL_LIGHT, 4.0), color)


def _daylight(world: Record, key: str) -> Vec:
    strength = clamp(world.number(key) / _FULL_LIGHT, 0.0, 2.0)
    return scale(_color(world, f"{key}_color", _WHITE), strength)


def _color(entity: Record, key: str, usual: Vec) -> Vec:
    color = highest(entity.triple(key), (0.0, 0.0, 0.0))
    return scale(color, 1.0 / max(color)) if max(color) > 1e-3 else usual  # to 1 or to 255
