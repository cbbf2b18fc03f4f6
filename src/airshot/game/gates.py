"""The geometry of a race: passing a gate, and coming back to one."""

from typing import Final

from mypy_extensions import i64

from airshot.core.angles import yaw_of
from airshot.core.vec import Vec, flat, flat_length, lerp, raised, sub
from airshot.game.board import floor_of
from airshot.world.hull import Hull
from airshot.world.level import Level, Route, Zone
from airshot.world.ray import enters_box, reciprocal

_ABOVE_FLOOR: Final = 0.05


def routes_of(level: Level) -> list[Route]:
    checkpoints = level.zones_of("checkpoint")
    own = [Route(level.facts.title or level.facts.name, gates=checkpoints)] if checkpoints else []
    return own + level.routes


def crossing(gate: Zone, hull: Hull, start: Vec, end: Vec, after: float) -> float:
    """The first share of the feet's path, from `after` on, at which the hull touches the gate.

    Above 1 if it never does.
    """
    reach, rest = hull.half_width, lerp(start, end, after)
    low = (gate.low[0] - reach, gate.low[1] - hull.height, gate.low[2] - reach)
    high = (gate.high[0] + reach, gate.high[1], gate.high[2] + reach)
    share = enters_box(rest, reciprocal(sub(end, rest)), low, high)
    return share if share > 1.0 else after + (1.0 - after) * share


def leaving(pad: Zone, hull: Hull, start: Vec, end: Vec) -> float:
    """The share of the feet's path after which the hull is clear of the pad; 1 if it ends on it."""
    return max(1.0 - crossing(pad, hull, end, start, 0.0), 0.0)


def return_spot(gate: Zone) -> Vec:
    return raised(floor_of(gate), _ABOVE_FLOOR)


def onward_yaw(gates: list[Zone], passed: i64) -> float:
    """From the latest gate toward the next. At the finish, the way that the course came in."""
    later = min(passed, len(gates) - 1)
    way = flat(sub(floor_of(gates[later]), floor_of(gates[max(later - 1, 0)])))
    return yaw_of(way) if flat_length(way) > 0.0 else 0.0
