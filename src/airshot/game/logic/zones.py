"""Catalog entries for the zones of a map."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.vec import boxes_overlap
from airshot.game.body import Body
from airshot.game.logic.bound import Bound, flag
from airshot.game.logic.referee import Referee
from airshot.script.catalog import Entry
from airshot.script.runtime.node import Node, whole_of
from airshot.world.level import Zone

# A zone's value in the language is its place here.
ENTRIES: Final = (
    Entry(
        "constant",
        "hill",
        "",
        "zone",
        "The hill, which the map must then have.",
        needs="hill",
        brings="hill",
    ),
)


@final
class HasHill(Bound):
    entry: ClassVar = Entry(
        "field", "hasHill", "", "bool", "Whether the map has a hill.", fixed=True
    )

    def whole(self) -> i64:
        return flag(bool(self.match.scene.level.zones_of("hill")))


@final
class InZone(Bound):
    entry: ClassVar = Entry(
        "function",
        "inZone",
        "p player, z zone",
        "bool",
        "Whether the player, alive or not, overlaps the zone.",
        sieves=True,
    )

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        level = referee.match.scene.level
        self.zones: Final = [level.zones_of(entry.needs) for entry in ENTRIES]

    def whole(self) -> i64:
        seat = self.seat()
        if seat is not None:
            for zone in self.zones[whole_of(self.second)]:
                if overlaps(seat.body, zone):
                    return 1
        return 0

    def sift(self, members: i64) -> i64:
        inside: i64 = 0
        for zone in self.zones[whole_of(self.second)]:
            west, east = zone.low[0], zone.high[0]
            for seat in self.match.seats:
                # Most players are far off, and one axis says so at a third of the cost.
                x, reach = seat.body.motion.feet[0], seat.body.probe.hull.half_width
                if x + reach > west and x - reach < east and overlaps(seat.body, zone):
                    inside |= 1 << seat.number
        return members & inside


def overlaps(body: Body, zone: Zone) -> bool:
    feet = body.motion.feet
    return boxes_overlap(body.probe.hull.low(feet), body.probe.hull.high(feet), zone.low, zone.high)
