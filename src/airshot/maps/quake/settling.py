"""Quake drops its items and flags as a map starts, as if each were a player."""

from collections.abc import Iterable
from dataclasses import replace

from airshot.core.vec import Vec, add, raised
from airshot.game.machines.blueprint import machines_of
from airshot.game.machines.machine import WALL
from airshot.maps.quake import units
from airshot.world.convex import Convex, box
from airshot.world.index import Index
from airshot.world.level import Level
from airshot.world.material import STOPS_PLAYERS
from airshot.world.mover import Mover
from airshot.world.probe import Probe
from airshot.world.ray import Ray

_DROPPED_FROM = 6 * units.UNIT  # above its origin
_FALL = (0.0, -256 * units.UNIT, 0.0)
_REACH = (1.0, 2.0, 1.0)  # more than the hull
_MOST_UNDERFOOT = 8


def settle(level: Level, falling: Iterable[int]) -> None:
    """Those of its entities come to rest on the world, or on a machine where that starts."""
    probe, ray = Probe(level, units.PLAYER), Ray(level)
    movers, boxes = list[Mover](), list[Convex]()
    for machine in machines_of(level):
        if machine.model and machine.kind <= WALL:
            boxes.append(box(*machine.box_at(0), 1, len(movers)))
            movers.append(Mover(machine.model, machine.stops[0]))
    index = Index(boxes)
    for at in falling:
        start, near = raised(level.entities[at].feet, _DROPPED_FROM), list[Convex]()
        low = (start[0] - _REACH[0], start[1] + _FALL[1], start[2] - _REACH[2])
        index.gather(low, add(start, _REACH), 1, near)
        for shape in near[:_MOST_UNDERFOOT]:
            probe.obstruct(movers[shape.tag], 0)
        feet = _landing(start, probe, ray)
        probe.release()
        if feet is not None:
            level.entities[at] = replace(level.entities[at], feet=feet)


def _landing(start: Vec, probe: Probe, ray: Ray) -> Vec | None:
    """One that is wedged, which Quake would remove, falls as a point."""
    if probe.fits(start):
        return probe.end if probe.sweep(start, _FALL) else None
    return ray.end if ray.cast(start, _FALL, STOPS_PLAYERS) else None
