"""KTX's race routes, as a map's own entities give them. `route_file` reads the other form."""

from airshot.core.vec import ZERO, Vec, add, raised, scale, sub
from airshot.maps.quake import units
from airshot.maps.quake.entities import Record, readable
from airshot.maps.quake.translation import Table, Translation
from airshot.maps.route_class import MOST_GATES, MOST_ROUTES
from airshot.world.level import NEVER_ARMED, Exit, Route, Spawn, Zone

# What touching a teleporter does to a run, as bits of `race_flags`.
FAILS, ENDS = 1, 2
# Seconds until weapons are allowed, by KTX's names and in the order of their numbers from 1.
WEAPON_MODES = {"raceWeaponNo": NEVER_ARMED, "raceWeaponAllowed": 0.0, "raceWeapon2s": 2.0}

_ARROW = "\x8d"  # the letter with which routes join the names of places
_REACH: Vec = (4 * units.UNIT, 4 * units.UNIT, 4 * units.UNIT)  # so that it is met first


def node(origin: Vec, size: Vec = ZERO) -> Zone:
    """Without a size in Quake's units, the box of a player at that origin."""
    if size == ZERO:
        feet = raised(origin, -units.ORIGIN_HEIGHT)
        return Zone("checkpoint", units.PLAYER.low(feet), units.PLAYER.high(feet))
    half = scale((abs(size[0]), abs(size[2]), abs(size[1])), units.UNIT / 2)
    return Zone("checkpoint", sub(origin, half), add(origin, half))


def start(origin: Vec, degrees: float) -> Spawn:
    return Spawn(raised(origin, -units.ORIGIN_HEIGHT), units.yaw(degrees), "race")


def caption(text: str) -> str:
    places = text.replace("\\215", _ARROW).split(_ARROW)
    return " > ".join(filter(None, map(readable, places)))[:80]


def exits(translation: Translation) -> list[Exit]:
    """Each teleporter, by its target, and any other trigger with `race_flags`."""
    found = []
    for record in translation.of("trigger_teleport", "trigger_hurt", "trigger_multiple"):
        bits, is_teleporter = int(record.number("race_flags")), record.kind == "trigger_teleport"
        if (bits or is_teleporter) and (box := translation.brushwork.box(record)):
            zone = Zone("checkpoint", sub(box[0], _REACH), add(box[1], _REACH))
            name = record.text("target") if is_teleporter else ""
            found.append(Exit(name, zone, bool(bits & FAILS), bool(bits & ENDS)))
    return found


def _route(translation: Translation, record: Record) -> None:
    markers: list[Record] = []
    last = record
    while target := last.text("target"):
        onward = [each for each in translation.named(target) if each.kind == "race_route_marker"]
        if not onward or onward[0] in markers or len(markers) == MOST_GATES:
            cause = f"its markers must lead to an end within {MOST_GATES}"
            translation.warn(record, f"is left out: {cause}, and stop at {readable(target)!r}")
            return
        last = onward[0]
        markers.append(last)
    if not markers or len(translation.routes) == MOST_ROUTES:
        cause = f"a map has at most {MOST_ROUTES} routes" if markers else "it has no target"
        translation.warn(record, f"is left out: {cause}")
        return
    armed = dict(enumerate(WEAPON_MODES.values(), 1))
    route = Route(
        caption(record.text("race_route_name")) or f"route {len(translation.routes) + 1}",
        caption(record.text("race_route_description")),
        start(record.origin, record.number("race_route_start_yaw")),
        node(record.origin, record.triple("size")),
        [node(marker.origin, marker.triple("size")) for marker in markers],
        max(record.number("race_route_timeout"), 0.0),
        armed.get(int(record.number("race_route_weapon_mode")), NEVER_ARMED),
    )
    translation.routes.append(route)


def _marker(translation: Translation, record: Record) -> None:
    """Its route's start has dealt with it."""


TABLE: Table = {"race_route_start": _route, "race_route_marker": _marker}
