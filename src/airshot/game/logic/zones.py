"""Catalog entries for the zones of a map."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.body import Body
from airshot.game.logic.bound import Bound, flag
from airshot.game.logic.referee import Referee
from airshot.game.needs import NAMED_ZONE
from airshot.script.catalog import Entry
from airshot.script.runtime.node import Node, whole_of
from airshot.world.level import Level, Zone

# The language's zones: none, these two, and then each of the level's in order.
_NOWHERE: Final = 0
_HILL: Final = 1
_SITES: Final = 2
_FIRST_OF_LEVEL: Final = 3

ENTRIES: Final = (
    Entry("constant", "hill", "", "zone", "The hill.", _HILL, needs="hill", brings="hill"),
    Entry("constant", "sites", "", "zone", "All the sites.", _SITES, needs="site", brings="sites"),
)


def overlaps(body: Body, zone: Zone) -> bool:
    # Most players are far off, and one axis says so at a third of the cost.
    feet, hull = body.motion.feet, body.probe.hull
    x, reach = feet[0], hull.half_width
    if x + reach <= zone.low[0] or x - reach >= zone.high[0]:
        return False
    return (
        feet[2] + reach > zone.low[2]
        and feet[2] - reach < zone.high[2]
        and feet[1] + hull.height > zone.low[1]
        and feet[1] < zone.high[1]
    )


class OfZones(Bound):
    """An entry that takes a zone, which may be made of several boxes."""

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self._boxes: Final = _boxes_of(referee.match.scene.level)

    @final
    def boxes(self, zone: Node) -> list[Zone]:
        return self._boxes[max(whole_of(zone), _NOWHERE)]


def _boxes_of(level: Level) -> list[list[Zone]]:
    named: dict[str, list[Zone]] = {}
    for zone in level.zones_of(NAMED_ZONE):
        named.setdefault(zone.name, []).append(zone)
    own = [named.get(zone.name, [zone]) for zone in level.zones]
    return [[], level.zones_of("hill"), level.zones_of("site"), *own]


@final
class InZone(OfZones):
    entry: ClassVar = Entry(
        "function",
        "inZone",
        "p player, z zone",
        "bool",
        "Whether the player, alive or not, overlaps the zone.",
        sieves=True,
    )

    def whole(self) -> i64:
        seat = self.seat()
        if seat is not None:
            for zone in self.boxes(self.second):
                if overlaps(seat.body, zone):
                    return 1
        return 0

    def sift(self, members: i64) -> i64:
        inside: i64 = 0
        for zone in self.boxes(self.second):
            for seat in self.match.seats:
                if overlaps(seat.body, zone):
                    inside |= 1 << seat.number
        return members & inside


@final
class HasHill(Bound):
    entry: ClassVar = Entry(
        "field", "hasHill", "", "bool", "Whether the map has a hill.", fixed=True
    )

    def whole(self) -> i64:
        return flag(bool(self.match.scene.level.zones_of("hill")))


class _Nth(Bound):
    """Of the kind that its entry needs."""

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        zones, kind = referee.match.scene.level.zones, type(self).entry.needs
        self._values: Final = [
            _FIRST_OF_LEVEL + place for place, zone in enumerate(zones) if zone.kind == kind
        ]

    def whole(self) -> i64:
        place = whole_of(self.first)
        if 0 <= place < len(self._values):
            return self._values[place]
        return _NOWHERE


def _nth(kind: str, what: str, brings: str = "") -> Entry:
    help = f"{what}, counting from 0. Nobody is in one that the map lacks."
    return Entry("function", kind, "i int", "zone", help, needs=kind, brings=brings)


def _count(kind: str, what: str) -> Entry:
    return Entry("field", f"{kind}Count", "", "int", f"How many {what} the map has.", fixed=True)


@final
class Site(_Nth):
    entry: ClassVar = _nth("site", "A site", "sites")


@final
class Point(_Nth):
    entry: ClassVar = _nth("point", "A capture zone")


@final
class Checkpoint(_Nth):
    entry: ClassVar = _nth("checkpoint", "A race's gate")


class _Count(Bound):
    def whole(self) -> i64:
        return len(self.match.scene.level.zones_of(type(self).entry.name.removesuffix("Count")))


@final
class SiteCount(_Count):
    entry: ClassVar = _count("site", "sites")


@final
class PointCount(_Count):
    entry: ClassVar = _count("point", "capture zones")


@final
class CheckpointCount(_Count):
    entry: ClassVar = _count("checkpoint", "gates")


@final
class NamedZone(Bound):
    entry: ClassVar = Entry(
        "function",
        "zone",
        "name label",
        "zone",
        "The map's zone of that name, which it must then have.",
        fixed=True,
        needs=NAMED_ZONE,
        since=2,
    )

    def whole(self) -> i64:
        names = [zone.name for zone in self.match.scene.level.zones]
        return _FIRST_OF_LEVEL + names.index(self.first.text().lower())
