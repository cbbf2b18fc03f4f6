"""Sweeps of one hull through a level."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, along, dot, highest, lowest, raised, sub
from airshot.world.hull import Hull
from airshot.world.level import DEADLY, LADDER, TELEPORT, Level, Volume
from airshot.world.material import STOPS_PLAYERS
from airshot.world.nearby import Nearby

# Metres. A sweep stops this far short, so that rounding never leaves a body inside what it met.
SKIN: Final = 0.001
# Metres a sweep. Closing on a plane by less is sliding along it: the rest is rounding.
_PARALLEL: Final = 1e-9
# Metres. Rooms that ought to share a wall may be this far apart.
_ROOM_SLOP: Final = 1e-4
# Metres that the hull may travel before the nearby planes are collected again.
_ROAM: Final = 0.6
_FIT_HEIGHTS: Final = (SKIN, 0.03, 0.06, 0.125, 0.25, 0.5, 0.75, 1.0)
_FIT_SHIFTS: Final = (0.0, SKIN, 0.1, 0.25, 0.5)


@final
class Probe:
    """Holds the last hit, and the planes near it. No answer depends on an earlier question."""

    def __init__(self, level: Level, hull: Hull) -> None:
        self.level: Final = level
        self.hull: Final = hull
        self.fraction = 1.0
        self.end = ZERO
        self.normal = ZERO
        self.material: i64 = -1  # -1 for the wall of a room
        self.teleporter: Volume | None = None
        self._solids: Final = Nearby()
        self._rooms: Final = Nearby()
        self._triggers: Final = Nearby()
        self._in_rooms: Final = level.rooms is not None
        self._low = (1.0, 1.0, 1.0)
        self._high = ZERO

    def sweep(self, start: Vec, path: Vec) -> bool:
        """Moves the feet from `start` by `path`, and says whether something stopped them."""
        self._cover(start, add(start, path))
        self.fraction = 1.0
        self._meet_solids(start, path)
        if self._in_rooms:
            self._stay_in_rooms(start, path)
        self.end = along(start, path, self.fraction)
        return self.fraction < 1.0

    def fits(self, feet: Vec) -> bool:
        self._cover(feet, feet)
        if _holder(self._solids, feet, 0.0) >= 0:
            return False
        return not self._in_rooms or _holder(self._rooms, feet, _ROOM_SLOP) >= 0

    def nearest_fit(self, feet: Vec) -> Vec | None:
        """`feet` if the hull fits there, else a free place just above or beside, else None."""
        if self.fits(raised(feet, -SKIN * 0.5)):
            return feet
        for height in _FIT_HEIGHTS:
            for shift in _FIT_SHIFTS:
                for x in (0.0, -shift, shift):
                    for z in (0.0, -shift, shift):
                        spot = add(feet, (x, height, z))
                        if self.fits(spot):
                            return spot
        return None

    def touched(self, start: Vec, end: Vec) -> i64:
        """The kinds of volume met on the way. The first teleporter is left in `teleporter`."""
        self._cover(start, end)
        near = self._triggers
        kinds: i64 = 0
        earliest = 2.0
        first: i64 = 0
        for shape in range(near.count):
            enter, leave = _span(near, first, near.ends[shape], start, sub(end, start), 0.0)
            first = near.ends[shape]
            if enter < leave:
                volume = self.level.volumes[near.tags[shape]]
                kinds |= volume.kind
                if volume.kind == TELEPORT and enter < earliest:
                    earliest, self.teleporter = enter, volume
        return kinds

    def _cover(self, start: Vec, end: Vec) -> None:
        low, high = lowest(start, end), highest(start, end)
        if (
            low[0] < self._low[0]
            or low[1] < self._low[1]
            or low[2] < self._low[2]
            or high[0] > self._high[0]
            or high[1] > self._high[1]
            or high[2] > self._high[2]
        ):
            self._collect(sub(low, (_ROAM, _ROAM, _ROAM)), add(high, (_ROAM, _ROAM, _ROAM)))

    def _collect(self, low: Vec, high: Vec) -> None:
        self._low, self._high = low, high
        level, half, height = self.level, self.hull.half_width, self.hull.height
        down, up = (half, height, half), (half, 0.0, half)
        self._triggers.collect(level.triggers, LADDER | DEADLY | TELEPORT, low, high, down, up)
        rooms = level.rooms
        if rooms is not None:
            narrower, shorter = rooms.hull.half_width - half, rooms.hull.height - height
            side = max(narrower, 0.0)
            above = (side, max(shorter, 0.0), side)
            self._rooms.collect(rooms.cells, 1, low, high, (side, 0.0, side), above)
            if narrower == 0.0 and shorter == 0.0:
                return
        self._solids.collect(level.solids, STOPS_PLAYERS, low, high, down, up)

    def _meet_solids(self, start: Vec, path: Vec) -> None:
        near = self._solids
        planes, ends = near.planes, near.ends
        at: i64 = 0
        for shape in range(near.count):
            last = ends[shape]
            enter, leave = -1e30, 1.0
            face: i64 = -1
            grazed: i64 = -1
            least_rate = 1e30
            while at < last:
                normal = (planes[at], planes[at + 1], planes[at + 2])
                before = dot(normal, start) - planes[at + 3]
                rate = -dot(normal, path)
                after = before - rate
                if before > 0.0:
                    if after >= SKIN - _PARALLEL or (rate <= _PARALLEL and after > 0.0):
                        face = -1
                        break
                    if (before - SKIN) / rate > enter:
                        enter, face = (before - SKIN) / rate, at
                    if after > 0.0 and rate < least_rate:
                        least_rate, grazed = rate, at
                elif after > 0.0:
                    leave = min(leave, before / rate)
                at += 4
            at = last
            if face >= 0 and enter < leave and max(enter, 0.0) < self.fraction:
                # A path that only grazes one side must not be stopped by another: that other is
                # the seam between two pieces of one surface.
                face = grazed if grazed >= 0 else face
                self.fraction = max(enter, 0.0)
                self.normal = (planes[face], planes[face + 1], planes[face + 2])
                self.material = near.tags[shape]

    def _stay_in_rooms(self, start: Vec, path: Vec) -> None:
        """Follows the path from room to room, and stops it where no room takes it further."""
        near = self._rooms
        planes, ends = near.planes, near.ends
        reached = 0.0
        while True:
            furthest = reached
            wall: i64 = -1
            wall_rate = 1e30
            at: i64 = 0
            for shape in range(near.count):
                last = ends[shape]
                leave, exit_rate = 1.0, 0.0
                exit_plane: i64 = -1
                while at < last:
                    normal = (planes[at], planes[at + 1], planes[at + 2])
                    depth = planes[at + 3] - dot(normal, start)
                    rate = dot(normal, path)
                    if depth - rate * reached < -_ROOM_SLOP:
                        break
                    if rate > _PARALLEL and depth < rate * leave:
                        leave, exit_plane, exit_rate = depth / rate, at, rate
                    at += 4
                if at == last:
                    if exit_plane < 0:
                        return
                    furthest = max(furthest, leave)
                    if exit_rate < wall_rate:  # the gentlest wall, so that seams stop nobody
                        wall, wall_rate = exit_plane, exit_rate
                at = last
            if furthest == reached:
                break
            reached = furthest
        if wall >= 0 and max(reached - SKIN / wall_rate, 0.0) < self.fraction:
            self.fraction = max(reached - SKIN / wall_rate, 0.0)
            self.normal = (-planes[wall], -planes[wall + 1], -planes[wall + 2])
            self.material = -1


def _holder(near: Nearby, point: Vec, slop: float) -> i64:
    """The first shape that has `point` inside it or on it, or -1."""
    first: i64 = 0
    for shape in range(near.count):
        enter, leave = _span(near, first, near.ends[shape], point, ZERO, slop)
        if enter < leave:
            return shape
        first = near.ends[shape]
    return -1


def _span(
    near: Nearby, first: i64, last: i64, start: Vec, path: Vec, slop: float
) -> tuple[float, float]:
    """The shares of the path between which it is inside one shape."""
    planes = near.planes
    enter, leave = 0.0, 1.0
    for at in range(first, last, 4):
        normal = (planes[at], planes[at + 1], planes[at + 2])
        before = dot(normal, start) - planes[at + 3] - slop
        after = before + dot(normal, path)
        if before > 0.0:
            if after > 0.0:
                return 1.0, 0.0
            enter = max(enter, before / (before - after))
        elif after > 0.0:
            leave = min(leave, before / (before - after))
    return enter, leave
