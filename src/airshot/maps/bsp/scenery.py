"""What is drawn of a map: its faces, its lamps, and its sun and sky."""

from airshot.core.angles import DEGREE, view_direction
from airshot.core.vec import Vec, add, clamp, highest, scale
from airshot.maps.bsp.lumps import Polygon
from airshot.maps.quake import units
from airshot.maps.quake.entities import Record
from airshot.world.level import Face, Light, Scenery
from airshot.world.material import Material

# Faces with one origin, the material of each of their textures that is drawn, and their entity.
Batch = tuple[list[Polygon], Vec, dict[int, int], int]

_USUAL_LIGHT = 300.0
_STARTS_OFF = 1
_FARTHEST_REACH = 32.0  # metres
_WHITE: Vec = (1.0, 1.0, 1.0)
_FLAME: Vec = (1.0, 0.72, 0.42)
# A light fades in a line unless its `delay` names another curve. On those, a far smaller number
# gives the same light: these make it comparable.
_CURVE_GAINS = {1: 3.0, 2: 3.0, 3: 2.0, 5: 2.0}


def build_scenery(
    batches: list[Batch], materials: list[Material], entities: list[Record]
) -> Scenery:
    faces = [
        Face(
            [add(corner, origin) for corner in face.corners],
            face.normal,
            drawn[face.texture],
            entity=entity,
        )
        for polygons, origin, drawn, entity in batches
        for face in polygons
        if face.texture in drawn and len(face.corners) >= 3
    ]
    scenery = Scenery(faces, [_light(entity) for entity in entities if _shines(entity)])
    for key in ("_sunlight_mangle", "_sun_mangle"):
        if entities[0].text(key):
            angle, pitch, _ = entities[0].triple(key)  # the way that its light travels
            scenery.sun = scale(view_direction(units.yaw(angle), pitch * DEGREE), -1.0)
    skies = (material.look.color for material in materials if material.look.pattern == "sky")
    scenery.sky = next(skies, scenery.sky)
    return scenery


def _shines(entity: Record) -> bool:
    is_off = bool(entity.text("targetname")) and entity.has_flag(_STARTS_OFF)
    return entity.kind.startswith("light") and entity.number("light") >= 0.0 and not is_off


def _light(entity: Record) -> Light:
    level = entity.number("light") or _USUAL_LIGHT
    level *= _CURVE_GAINS.get(int(entity.number("delay")), 1.0)
    fading = max(entity.number("wait"), 0.0) or 1.0
    radius = clamp(level / fading * units.UNIT, 1.0, _FARTHEST_REACH)
    color = highest(entity.triple("_color"), (0.0, 0.0, 0.0))
    if max(color) > 1e-3:
        color = scale(color, 1.0 / max(color))  # maps count to 1 or to 255
    else:
        color = _FLAME if "flame" in entity.kind or "torch" in entity.kind else _WHITE
    return Light(entity.origin, radius, min(level / _USUAL_LIGHT, 2.0), color)
