"""Catalog entries for the type `place`: a point of the map, to 1/64 m."""

from math import inf
from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.angles import view_direction
from airshot.core.vec import ZERO, Vec, along, clamp, distance, nearest_whole, raised, scale
from airshot.game.board import floor_of
from airshot.game.command import radians
from airshot.game.logic.bound import Bound, flag
from airshot.game.logic.zones import OfZones
from airshot.game.movement.step import place as put
from airshot.script.catalog import Entry
from airshot.script.runtime.node import NIL, NONE, Node, real_of, whole_of
from airshot.script.runtime.numbers import single
from airshot.world.material import STOPS_PLAYERS, STOPS_SIGHT

_STEPS_A_METRE: Final = 64.0
_BITS: Final = 20
_MASK: Final = 0xFFFFF
_HALF: Final = 0x80000
_FARTHEST: Final = 8000.0
_LONGEST_RAY: Final = 500.0
_CLEAR: Final = 0.05  # metres; a ray begins, or a place lies, this far off a surface
_RAY_WEIGHT: Final = 200

_SEARCH_STEPS: Final = 7000  # to look all around a place that has no room


def packed(point: Vec) -> i64:
    """A place is one whole number, so that state can hold it."""
    return _steps(point[0]) << 2 * _BITS | _steps(point[1]) << _BITS | _steps(point[2])


def unpacked(place: i64) -> Vec:
    if place < 0:
        return ZERO
    return (_metres(place >> 2 * _BITS), _metres(place >> _BITS), _metres(place))


def _steps(metres: float) -> i64:
    if metres != metres:
        return 0
    return nearest_whole(clamp(metres, -_FARTHEST, _FARTHEST) * _STEPS_A_METRE) & _MASK


def _metres(steps: i64) -> float:
    return float(((steps + _HALF) & _MASK) - _HALF) / _STEPS_A_METRE


def _function(name: str, takes: str, type: str, help: str, weight: int = 16) -> Entry:
    return Entry("function", name, takes, type, help, weight=weight, since=2)


@final
class At(Bound):
    entry: ClassVar = _function("at", "x f32, y f32, z f32", "place", "In metres; y is up.")

    def whole(self) -> i64:
        return packed((real_of(self.first), real_of(self.second), real_of(self.third)))


class Position(Bound):
    entry: ClassVar = _function(
        "position", "p player", "place", "Where the player's feet are, or were when they died."
    )

    def whole(self) -> i64:
        seat = self.seat()
        return NONE if seat is None else packed(seat.body.motion.feet)


@final
class PlayerAsPlace(Position):
    entry: ClassVar = Entry(
        "conversion", "player", "p player", "place", "A player's feet.", since=2
    )


class Centre(OfZones):
    entry: ClassVar = _function("centre", "z zone", "place", "The middle of the zone's floor.")

    def whole(self) -> i64:
        boxes = self.boxes(self.first)
        return packed(floor_of(boxes[0])) if boxes else NONE


@final
class ZoneAsPlace(Centre):
    entry: ClassVar = Entry(
        "conversion", "zone", "z zone", "place", "The middle of a zone's floor.", since=2
    )


@final
class XOf(Bound):
    entry: ClassVar = _function("xOf", "spot place", "f32", "Its x; 0 for none.")

    def real(self) -> float:
        return unpacked(whole_of(self.first))[0]


@final
class YOf(Bound):
    entry: ClassVar = _function("yOf", "spot place", "f32", "Its y, which is up.")

    def real(self) -> float:
        return unpacked(whole_of(self.first))[1]


@final
class ZOf(Bound):
    entry: ClassVar = _function("zOf", "spot place", "f32", "Its z.")

    def real(self) -> float:
        return unpacked(whole_of(self.first))[2]


@final
class Distance(Bound):
    entry: ClassVar = _function(
        "distance", "a place, b place", "f32", "Metres between them; infinite if either is none."
    )

    def real(self) -> float:
        return single(_between(self.first, self.second))


def _between(first: Node, second: Node) -> float:
    one, other = whole_of(first), whole_of(second)
    return inf if one < 0 or other < 0 else distance(unpacked(one), unpacked(other))


@final
class Altitude(Bound):
    entry: ClassVar = _function(
        "altitude",
        "spot place",
        "f32",
        "Its height above the floor; 500 over the void.",
        _RAY_WEIGHT,
    )

    def real(self) -> float:
        spot, ray = whole_of(self.first), self.match.scene.ray
        if spot < 0:
            return 0.0
        start = raised(unpacked(spot), _CLEAR)
        if not ray.cast(start, (0.0, -_LONGEST_RAY, 0.0), STOPS_PLAYERS):
            return _LONGEST_RAY
        height = unpacked(spot)[1] - ray.end[1]
        return single(height) if height > 1.0 / _STEPS_A_METRE else 0.0


@final
class Sees(Bound):
    entry: ClassVar = _function(
        "sees",
        "p player, spot place",
        "bool",
        "Whether nothing blocks the line from the player's eye to a metre above the place.",
        _RAY_WEIGHT,
    )

    def whole(self) -> i64:
        seat, spot = self.seat(), whole_of(self.second)
        if seat is None or spot < 0:
            return NIL
        eye = raised(seat.body.motion.feet, seat.body.physics.eye)
        return flag(self.match.scene.ray.clear(eye, raised(unpacked(spot), 1.0), STOPS_SIGHT))


@final
class AimedAt(Bound):
    entry: ClassVar = _function(
        "aimedAt", "p player", "place", "The wall that the player looks at, or none.", _RAY_WEIGHT
    )

    def whole(self) -> i64:
        seat, ray = self.seat(), self.match.scene.ray
        if seat is None:
            return NONE
        body = seat.body
        view = view_direction(radians(body.yaw), radians(body.pitch))
        eye = raised(body.motion.feet, body.physics.eye)
        if not ray.cast(eye, scale(view, _LONGEST_RAY), STOPS_PLAYERS):
            return NONE
        return packed(along(ray.end, ray.normal, _CLEAR))


@final
class SpawnCount(Bound):
    entry: ClassVar = Entry(
        "field", "spawnCount", "", "int", "How many spawns the map has.", fixed=True, since=2
    )

    def whole(self) -> i64:
        return len(self.match.scene.level.spawns)


@final
class SpawnPlace(Bound):
    entry: ClassVar = _function(
        "spawnPlace",
        "i int",
        "place",
        "A spawn of any team, counting from 0 and going round: a safe place on every map.",
    )

    def whole(self) -> i64:
        spawns = self.match.scene.level.spawns
        return packed(spawns[whole_of(self.first) % len(spawns)].feet)


@final
class Teleport(Bound):
    entry: ClassVar = Entry(
        "action",
        "teleport",
        "p player, to place",
        "bool",
        "Puts a living player there, or close by, at rest. No if there is no room.",
        weight=500,
        since=2,
    )

    def whole(self) -> i64:
        seat, spot = self.seat(), whole_of(self.second)
        if seat is None or spot < 0 or not seat.body.alive:
            return NIL
        body = seat.body
        if not body.probe.fits(raised(unpacked(spot), 0.01)):
            self.referee.meter.surcharge(_SEARCH_STEPS)
        if not put(body.probe, body.motion, unpacked(spot), radians(body.yaw), ZERO):
            return NIL
        body.motion.warp_turns = False
        return 1
