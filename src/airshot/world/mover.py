"""Solids that move through a level without turning: a door's model, or a cart's box.

Where one is depends on the time alone. So a command gets the same answer early, late or on a
replay, as long as each leg of the way is known before it begins.
"""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import (
    ZERO,
    Vec,
    add,
    boxes_overlap,
    highest,
    lerp,
    lowest,
    nearest_whole,
    sub,
)
from airshot.world.convex import Convex, box
from airshot.world.index import Index
from airshot.world.model import Model

MOST_MOVERS: Final = 64
MOST_WAYPOINTS: Final = 128
# Corners are whole steps, which both ends of a connection hold exactly.
STEPS_A_METRE: Final = 1024.0

KEPT_MS: Final = 3000  # longer than any command is late, or any replay goes back


class Mover:
    """This one stays at `offset`. Its subclasses follow the time."""

    def __init__(self, model: Model | None, offset: Vec = ZERO) -> None:
        self.model: Final = model  # None for a plain box
        self.number: i64 = -1  # its place in `Movers.all`
        self.machine: i64 = -1  # that it is the solid of
        self.is_gate = False  # it only bars a way, and is no floor
        # What `look_at` has found.
        self.is_there = True
        self.offset = offset
        self.low = offset if model is None else add(model.outer_low, offset)
        self.high = offset if model is None else add(model.outer_high, offset)
        # Around every place that it may have.
        self.reach_low = self.low
        self.reach_high = self.high

    def look_at(self, time: i64) -> None:
        pass

    def recoil(self, time: i64) -> Vec:
        """How far it jumps back just after `time`, because a body has blocked it."""
        return ZERO

    def may_enter(self, low: Vec, high: Vec) -> bool:
        """A quick test, before `look_at`."""
        return boxes_overlap(low, high, self.reach_low, self.reach_high)

    def travel(self, since: i64, until: i64) -> Vec:
        """How far it moves between two times."""
        self.look_at(since)
        before = self.offset
        self.look_at(until)
        return sub(self.offset, before)


@final
class Waypoint:
    def __init__(self, time: i64, low: Vec, high: Vec) -> None:
        self.time: Final = time
        self.low: Final = _in_steps(low)
        self.high: Final = _in_steps(high)


@final
class BoxMover(Mover):
    """It rests before its first waypoint and after its last, and is nowhere without one."""

    def __init__(self) -> None:
        super().__init__(None)
        self.is_there = False
        self.waypoints: Final[list[Waypoint]] = []
        self.runs: i64 = 0  # counts the times that it has been put somewhere
        self.added: i64 = 0  # counts waypoints

    def put(self, waypoint: Waypoint) -> None:
        """As if it had always been there, so that nobody is carried along."""
        self.waypoints.clear()
        self.runs += 1
        self.add(waypoint)

    def add(self, waypoint: Waypoint) -> None:
        """Takes waypoints in the order of their times."""
        points = self.waypoints
        while len(points) >= MOST_WAYPOINTS or (
            len(points) > 2 and points[1].time < points[-1].time - KEPT_MS
        ):
            points.pop(0)
        points.append(waypoint)
        self.added += 1
        low, high = waypoint.low, waypoint.high
        for point in points:
            low, high = lowest(low, point.low), highest(high, point.high)
        self.reach_low, self.reach_high, self.is_there = low, high, True

    def base_at(self, time: i64) -> Vec:
        """The middle of its bottom face."""
        self.look_at(time)
        return self.offset

    def look_at(self, time: i64) -> None:
        if not self.is_there:
            return
        points = self.waypoints
        place: i64 = len(points) - 1
        later = points[place]
        while place > 0 and time < later.time:
            place -= 1
            earlier = points[place]
            if earlier.time <= time:
                share = float(time - earlier.time) / float(later.time - earlier.time)
                self._fill(
                    lerp(earlier.low, later.low, share), lerp(earlier.high, later.high, share)
                )
                return
            later = earlier
        self._fill(later.low, later.high)

    def _fill(self, low: Vec, high: Vec) -> None:
        self.low, self.high, self.offset = low, high, lerp(low, (high[0], low[1], high[2]), 0.5)


@final
class Movers:
    """Those of one scene. The level's are found through `reaches`, a mode's few boxes in turn."""

    def __init__(self, models: list[Mover]) -> None:
        self.all: Final = models.copy()
        self.boxes: Final[list[BoxMover]] = []
        self.exist = len(models) > 0
        reaches: list[Convex] = []
        for number, mover in enumerate(models):
            mover.number = number
            reaches.append(box(mover.reach_low, mover.reach_high, 1, number))
        self.reaches: Final = Index(reaches)
        self._near: Final[list[Convex]] = []

    def are_moving_in(self, low: Vec, high: Vec, since: i64, until: i64) -> bool:
        near = self._near
        near.clear()
        self.reaches.gather(low, high, 1, near)
        for shape in near:
            if self.all[shape.tag].travel(since, until) != ZERO:
                return True
        for cart in self.boxes:
            if cart.may_enter(low, high) and cart.travel(since, until) != ZERO:
                return True
        return False

    def new_box(self) -> BoxMover:
        mover = BoxMover()
        mover.number, self.exist = len(self.all), True
        self.all.append(mover)
        self.boxes.append(mover)
        return mover


def _in_steps(point: Vec) -> Vec:
    return (
        float(nearest_whole(point[0] * STEPS_A_METRE)) / STEPS_A_METRE,
        float(nearest_whole(point[1] * STEPS_A_METRE)) / STEPS_A_METRE,
        float(nearest_whole(point[2] * STEPS_A_METRE)) / STEPS_A_METRE,
    )
