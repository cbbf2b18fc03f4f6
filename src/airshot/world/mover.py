"""A solid box that moves through a level, from one waypoint to the next.

Where it is depends on the time alone. So a command gets the same answer early, late or on a
replay, as long as each waypoint is known before the box sets out for it.
"""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, boxes_overlap, highest, lerp, lowest, nearest_whole

MOST_MOVERS: Final = 64
MOST_WAYPOINTS: Final = 128
# Corners are whole steps, which both ends of a connection hold exactly.
STEPS_A_METRE: Final = 1024.0

_KEPT_MS: Final = 3000  # longer than any command is late, or any replay goes back


@final
class Waypoint:
    def __init__(self, time: i64, low: Vec, high: Vec) -> None:
        self.time: Final = time
        self.low: Final = _in_steps(low)
        self.high: Final = _in_steps(high)


@final
class Mover:
    """It rests before its first waypoint and after its last, and is nowhere without one."""

    def __init__(self) -> None:
        self.waypoints: Final[list[Waypoint]] = []
        self.runs: i64 = 0  # counts the times that it has been put somewhere
        self.added: i64 = 0  # counts waypoints
        # What `look_at` has found.
        self.low = ZERO
        self.high = ZERO
        # Around all its waypoints.
        self._reach_low = ZERO
        self._reach_high = ZERO

    def put(self, waypoint: Waypoint) -> None:
        """As if it had always been there, so that nobody is carried along."""
        self.waypoints.clear()
        self.runs += 1
        self.add(waypoint)

    def add(self, waypoint: Waypoint) -> None:
        """Takes waypoints in the order of their times."""
        points = self.waypoints
        while len(points) >= MOST_WAYPOINTS or (
            len(points) > 2 and points[1].time < points[-1].time - _KEPT_MS
        ):
            points.pop(0)
        points.append(waypoint)
        self.added += 1
        low, high = waypoint.low, waypoint.high
        for point in points:
            low, high = lowest(low, point.low), highest(high, point.high)
        self._reach_low, self._reach_high = low, high

    def may_enter(self, low: Vec, high: Vec) -> bool:
        """A quick test, before `look_at`."""
        is_near = boxes_overlap(low, high, self._reach_low, self._reach_high)
        return is_near and len(self.waypoints) > 0

    def base_at(self, time: i64) -> Vec:
        """The middle of its bottom face."""
        self.look_at(time)
        return lerp(self.low, (self.high[0], self.low[1], self.high[2]), 0.5)

    def look_at(self, time: i64) -> None:
        points = self.waypoints
        place: i64 = len(points) - 1
        later = points[place]
        while place > 0 and time < later.time:
            place -= 1
            earlier = points[place]
            if earlier.time <= time:
                share = float(time - earlier.time) / float(later.time - earlier.time)
                self.low = lerp(earlier.low, later.low, share)
                self.high = lerp(earlier.high, later.high, share)
                return
            later = earlier
        self.low, self.high = later.low, later.high


def _in_steps(point: Vec) -> Vec:
    return (
        float(nearest_whole(point[0] * STEPS_A_METRE)) / STEPS_A_METRE,
        float(nearest_whole(point[1] * STEPS_A_METRE)) / STEPS_A_METRE,
        float(nearest_whole(point[2] * STEPS_A_METRE)) / STEPS_A_METRE,
    )
