"""A best-first search over moves, which spreads out wherever the straight way is barred."""

from collections.abc import Callable
from heapq import heappop, heappush
from math import floor
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import nearest_way
from airshot.bots.racing.beacons import Beacons
from airshot.bots.racing.dummy import Dummy
from airshot.bots.racing.line import ALOFT, FLOOR, RAMP, Point, footing_of
from airshot.bots.racing.moves import FAILED, Move
from airshot.bots.racing.style import Style
from airshot.core.rng import Rng
from airshot.core.vec import Vec, add, distance, flat_length, raised
from airshot.world.material import STOPS_PLAYERS

MOST_STEPS: Final = 4_000_000  # of one dummy

_MOVES_A_TURN: Final = 14
# A stop that has had a turn waits as if it were this many seconds worse, and has so many turns.
_PATIENCE: Final = 0.7
_MOST_TURNS: Final = 6
# So does each turn in a district this many metres wide, which drives it out of dead ends.
_CROWDING: Final = 0.5
_DISTRICT: Final = 12.0
# Careless tries of a move, as skew and drag, and the seconds that it costs to fail one.
_SLIPS: Final = [(0.03, 2.5), (-0.03, 2.5), (0.0, -2.0)]
_SLIP_COST: Final = 1.5
# Metres from a stop that such a try may end, and more for each metre of the move.
_ASTRAY: Final = 2.0
_ASTRAY_SHARE: Final = 0.12
# Stops are alike within so many metres and m/s.
_CELL: Final = 3.0
_SPEED_CELL: Final = 5.0
_BETTER_BY: Final = 0.15  # seconds
# Metres to an edge, and what each edge that near costs in seconds.
_MARGIN: Final = 1.1
_EDGE_COST: Final = 0.9
_AROUND: Final = [
    (_MARGIN, 0.0, 0.0),
    (-_MARGIN, 0.0, 0.0),
    (0.0, 0.0, _MARGIN),
    (0.0, 0.0, -_MARGIN),
]
# How near in metres and m/s two stops must be for one line to go on as the other does.
_JOINS_WITHIN: Final = 1.5
_JOINS_AT: Final = 2.5


@final
class Stop:
    """The dummy between two moves."""

    def __init__(self, dummy: Dummy, before: "Stop | None", move: Move | None, cost: float) -> None:
        self.before: Final = before
        self.move: Final = move
        self.cost = cost
        self.saved: Final = dummy.save()
        self.passed: Final = dummy.passed
        self.feet: Final = dummy.motion.feet
        self.velocity: Final = dummy.motion.velocity
        self.cell: Final = _cell(dummy)
        self.district: Final = _with_place(dummy.passed, self.feet, _DISTRICT)
        self.crowding = 0.0  # that its rank already allows for
        self.turns: i64 = 0
        self.is_tried = False  # carelessly
        # Once it is on a line: how many points come before it, and those that follow.
        self.place: i64 = 0
        self.onward: list[Point] = []


@final
class Search:
    def __init__(
        self, dummy: Dummy, style: Style, rng: Rng, meanwhile: Callable[[], None] | None
    ) -> None:
        self._dummy: Final = dummy
        self._style: Final = style
        self._rng: Final = rng
        self._meanwhile: Final = meanwhile
        self._beacons: Final = Beacons(dummy.level, dummy.gates)
        self._hurry: Final = style.greed / max(dummy.physics.speed * style.pace, 1.0)

    def run(self, root: Stop, known: dict[int, Stop], steps: i64) -> Stop:
        """Ends at the finish, on a `known` line, or at a gate when `steps` bring no further one."""
        dummy, beacons = self._dummy, self._beacons
        stops, cheapest, furthest = [root], {root.cell: root.cost}, root
        waiting: list[tuple[float, int]] = [(0.0, 0)]
        turns_in: dict[int, int] = {}
        gives_up = dummy.steps + steps
        while waiting and dummy.steps < min(gives_up, MOST_STEPS):
            rank, number = heappop(waiting)
            stop = stops[number]
            if stop.cost > cheapest[stop.cell]:
                continue
            crowding = _CROWDING * float(turns_in.get(stop.district, 0)) - stop.crowding
            if crowding > _PATIENCE:
                stop.crowding += crowding
                heappush(waiting, (rank + crowding, number))
                continue
            risk = 0.0 if stop.is_tried else self._risk(stop)
            if risk > 0.0:
                cheapest[stop.cell] = stop.cost = stop.cost + risk
                heappush(waiting, (rank + risk, number))
                continue
            if stop.passed == len(dummy.gates):
                return stop
            if stop is not root and _joins(stop, known.get(stop.cell)):
                stop.onward = known[stop.cell].onward
                return stop
            if stop.passed > furthest.passed:
                furthest, gives_up = stop, dummy.steps + steps
            for _ in range(_MOVES_A_TURN):
                onward = self._try_move(stop, cheapest)
                if onward is not None:
                    left = beacons.remaining(onward.feet, onward.passed)
                    heappush(waiting, (onward.cost + left * self._hurry, len(stops)))
                    stops.append(onward)
            stop.turns += 1
            turns_in[stop.district] = turns_in.get(stop.district, 0) + 1
            if stop.turns < _MOST_TURNS or stop.before is None:
                own = stop.cost + beacons.remaining(stop.feet, stop.passed) * self._hurry
                heappush(waiting, (max(rank, own) + _PATIENCE * float(stop.turns), number))
            if self._meanwhile is not None:
                self._meanwhile()
        return furthest

    def _try_move(self, stop: Stop, cheapest: dict[int, float]) -> Stop | None:
        dummy = self._dummy
        dummy.restore(stop.saved)
        self._beacons.remaining(stop.feet, stop.passed)
        move = Move(dummy, self._style, self._beacons.toward, self._rng)
        cost = move.play(dummy, None, 0.0, 0.0)
        if cost == FAILED:
            return None
        cost += stop.cost
        cell = _cell(dummy)
        to_beat = cheapest.get(cell, 1e30) - _BETTER_BY
        if cost < to_beat and dummy.passed < len(dummy.gates):
            cost += _EDGE_COST * self._edges_near()
        if cost >= to_beat:
            return None
        cheapest[cell] = cost
        return Stop(dummy, stop, move, cost)

    def _risk(self, stop: Stop) -> float:
        dummy, before, move = self._dummy, stop.before, stop.move
        stop.is_tried, risk = True, 0.0
        if before is not None and move is not None:
            leeway = _ASTRAY + _ASTRAY_SHARE * distance(before.feet, stop.feet)
            for skew, drag in _SLIPS:
                dummy.restore(before.saved)
                has_failed = move.play(dummy, None, skew, drag) == FAILED
                if has_failed or dummy.passed < stop.passed:
                    risk += 2.0 * _SLIP_COST
                elif distance(dummy.motion.feet, stop.feet) > leeway:
                    risk += _SLIP_COST
        return risk

    def _edges_near(self) -> float:
        motion, ray = self._dummy.motion, self._dummy.ray
        footing = footing_of(motion)
        if footing != FLOOR and footing != RAMP:
            return 0.0
        depth = (1.8 if footing == FLOOR else 4.0) * motion.up
        edges = 0.0
        for offset in _AROUND:
            beside = add(motion.feet, offset)
            if ray.clear(raised(beside, 0.5 * motion.up), raised(beside, -depth), STOPS_PLAYERS):
                edges += 1.0
        return edges


def _joins(stop: Stop, other: Stop | None) -> bool:
    return (
        other is not None
        and distance(stop.feet, other.feet) < _JOINS_WITHIN
        and distance(stop.velocity, other.velocity) < _JOINS_AT
    )


def _cell(dummy: Dummy) -> int:
    """Far-apart cells may share a number, which only costs the search a stop."""
    motion = dummy.motion
    speed = flat_length(motion.velocity)
    is_committed = speed > 1.2 * dummy.physics.speed
    cell = dummy.passed * 2 + (1 if footing_of(motion) == ALOFT else 0)
    cell = cell * 8 + (nearest_way(motion.velocity) if is_committed else 0)
    cell = cell * 32 + (min(i64(speed / _SPEED_CELL), 31) if is_committed else 0)
    return _with_place(cell, motion.feet, _CELL)


def _with_place(cell: i64, feet: Vec, size: float) -> i64:
    for metres in (feet[0], feet[1] * 1.5, feet[2]):
        cell = cell * 4096 + (i64(floor(metres / size)) & 4095)
    return cell
