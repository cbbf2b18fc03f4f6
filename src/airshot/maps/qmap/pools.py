"""The class `pool`: a box of liquid to swim in, which looks like one of the format's materials."""

from airshot.maps.qmap.brush import Brush
from airshot.maps.qmap.materials import NUMBERS
from airshot.world.entity import Entity

_LOOKS_LIKE = {"water": "water", "slime": "acid", "lava": "lava"}


def pool_brushes(entities: list[Entity]) -> list[Brush]:
    """To be drawn, and no more."""
    return [
        Brush(NUMBERS[_LOOKS_LIKE[one.text("liquid")]], one.low, one.high, [], 0)
        for one in entities
        if one.kind == "pool"
    ]
