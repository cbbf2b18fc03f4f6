"""The class `route`: a race through a map's named zones."""

from airshot.core.angles import DEGREE, wrap
from airshot.core.errors import InputError, unknown
from airshot.maps.fields import NEEDED, Fields, Values
from airshot.world.entity import Entity
from airshot.world.level import NEVER_ARMED, Route, Spawn, Zone

MOST_ROUTES = MOST_GATES = 64


def route_fields(fields: Fields) -> Values:
    """A way to race, for modes that use the object `race`."""
    fields.at("Where its runners start.")
    via = fields.text("via", NEEDED, "The zones to pass, by name and with commas. They come first.")
    return {
        "name": fields.name("name", NEEDED, "What players know it by."),
        "yaw": fields.number("yaw", 0, "degrees", -360, 360, "The way that they face."),
        "via": "" if via == NEEDED else via.lower(),
        "timeout": fields.number("timeout", 0, "s", 0, 3600, "The longest run; 0 is any."),
        "weapons": fields.switch("weapons", False, "Allows rocket jumps, under `qrace`."),
    }


def route_of(entity: Entity, zones: list[Zone]) -> Route:
    named = {zone.name: zone for zone in reversed(zones)}
    via = entity.text("via").replace(",", " ").split()
    if not via:
        raise InputError("needs via=ZONE,ZONE")
    for name in via:
        if name not in named:
            raise InputError(f"{unknown('zone', name, named)} (a route's zones come before it)")
    return Route(
        entity.text("name").replace("_", " "),
        start=Spawn(entity.feet, wrap(entity.number("yaw") % 360.0 * DEGREE), "race"),
        gates=[named[name] for name in via],
        timeout=entity.number("timeout"),
        armed_after=0.0 if entity.whole("weapons") else NEVER_ARMED,
    )
