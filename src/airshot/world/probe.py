"""Sweeps of one hull through a level."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, along, dot, highest, lowest, raised, scale, sub
from airshot.world.clearing import SKIN, Clearing
from airshot.world.convex import Convex
from airshot.world.hull import Hull
from airshot.world.level import CONTACT, FELT_BY_BODIES, LIQUID, TELEPORT, THROWS, Level, Volume
from airshot.world.material import PLAIN, SPECIAL, STOPS_PLAYERS
from airshot.world.mover import Mover
from airshot.world.nearby import Nearby
from airshot.world.obstacle import Obstacle
from airshot.world.vicinity import Calm, Vicinity
from airshot.world.wreckage import Wreckage

# Metres a sweep. Closing on a plane by less is sliding along it: the rest is rounding.
_PARALLEL: Final = 1e-9
# Metres. Rooms that ought to share a wall may be this far apart.
_ROOM_SLOP: Final = 1e-4
# Metres from the wall of a room at which a body that nears it is stopped. Under `SKIN`, so that
# sliding along a solid never meets the wall that a map compiler rounded differently behind it.
# The difference is a 32nd of Quake's unit, which is how far a body may close on a wall there.
_ROOM_SKIN: Final = SKIN - 1.0 / 1024.0
# Normals whose dot product is above this differ only by rounding in a map file.
_SAME_WAY: Final = 1.0 - 1e-8
# Metres. A diagonal path would often run exactly through the corner of a doorway and a wall, and
# could be stopped by the doorway. No map is laid out along this offset.
_OFF_CORNERS: Final[Vec] = (1.3e-8, 2.9e-8, 4.7e-8)
# Metres that the hull may travel before the nearby planes are collected again.
_ROAM: Final = 0.9
# Steps outside a clearing before the next search for one, after one that found some and none.
_SEARCH_AFTER: Final = 2
_RETRY_AFTER: Final = 8
_MET: Final = -1
_PASSED: Final = -2
_FIT_HEIGHTS: Final = (SKIN, 0.03, 0.06, 0.125, 0.25, 0.5, 0.75, 1.0)
_FIT_SHIFTS: Final = (0.0, SKIN, 0.1, 0.25, 0.5)


@final
class Probe:
    """Holds the last hit, and the planes near it. No answer depends on an earlier question."""

    def __init__(
        self, level: Level, hull: Hull, wreckage: Wreckage | None = None, roam: float = _ROAM
    ) -> None:
        wreckage = wreckage or Wreckage(level.pieces)
        self._wreckage: Final = wreckage
        self._roam: Final = (roam, roam, roam)
        self.level: Final = level
        self.hull: Final = hull
        self.fraction = 1.0
        self.end = ZERO
        self.normal = ZERO
        # What `touched` has found.
        self.teleporter: Volume | None = None
        self.liquid = PLAIN
        self.throw = ZERO
        self.contacts: Final[list[int]] = []  # pieces
        self.is_obstructed = False
        self.obstacles: Final[list[Obstacle]] = []  # they stay listed after `release`
        self.near_movers: Final = Vicinity()
        self.calm: Final = Calm()  # where no machine is near
        self.near_fields: Final = Vicinity()
        self._known: Final[dict[Mover, Obstacle]] = {}
        self._met: i64 = -1  # among the nearby solids, or -1 for a mover or the wall of a room
        self._solids: Final = Nearby(wreckage)
        self._rooms: Final = Nearby(wreckage)
        self._triggers: Final = Nearby(wreckage)
        self._clearing: Final = Clearing()
        self._searches_in: i64 = _SEARCH_AFTER
        self._in_rooms: Final = level.rooms is not None
        self._low = (1.0, 1.0, 1.0)
        self._high = ZERO

    def resized(self, hull: Hull) -> "Probe":
        return Probe(self.level, hull, self._wreckage)

    def is_clear(self, start: Vec, end: Vec, on_floor: bool) -> bool:
        """If so, the way meets no solid or volume, and ends on a plain floor or near none."""
        return self._clearing.holds(start, end, on_floor)

    def obstacle_of(self, mover: Mover) -> Obstacle:
        """The mover as this hull meets it."""
        obstacle = self._known.get(mover)
        if obstacle is None:
            rooms, hull = self.level.rooms, self.hull
            is_native = rooms is not None and (
                rooms.hull.half_width == hull.half_width and rooms.hull.height == hull.height
            )
            obstacle = self._known[mover] = Obstacle(mover, hull, is_native, self._wreckage)
        return obstacle

    def obstruct(self, mover: Mover, time: i64) -> Obstacle:
        """Sweeps keep out of this too, where it is at `time`, until `release`."""
        if not self.is_obstructed:
            self.is_obstructed = True
            self.obstacles.clear()
            self._clearing.drop()
        obstacle = self.obstacle_of(mover)
        obstacle.set_at(time)
        self.obstacles.append(obstacle)
        obstacle.is_solid, obstacle.is_blocked = True, False
        return obstacle

    def release(self) -> None:
        self.is_obstructed = False

    def look_around(self, feet: Vec, on_floor: bool) -> None:
        """After a step that was not clear, so that the next ones may be."""
        if self.is_obstructed:
            return
        self._searches_in -= 1
        if self._searches_in > 0:
            return
        self._cover(feet, feet)
        solids, rooms = self._solids, self._rooms if self._in_rooms else None
        found = not (solids.has_special or solids.has_pieces) and self._clearing.find(
            feet, on_floor, self._low, self._high, solids, self._triggers, rooms
        )
        self._searches_in = _SEARCH_AFTER if found else _RETRY_AFTER

    def sweep(self, start: Vec, path: Vec) -> bool:
        """Moves the feet from `start` by `path`, and says whether something stopped them."""
        self._cover(start, add(start, path))
        self.fraction = 1.0
        self._meet_solids(self._solids, start, path)
        if self._in_rooms:
            self._stay_in_rooms(start, path)
        if self.is_obstructed:
            self._meet_obstacles(start, path)
        self.end = along(start, path, self.fraction)
        return self.fraction < 1.0

    def met(self) -> Convex | None:
        """The solid that stopped the last sweep, or None for a mover or the wall of a room."""
        return None if self._met < 0 else self._solids.shapes[self._met]

    def special(self) -> Convex | None:
        """That solid, or an inlay flush with it, if it has an effect or can break."""
        near = self._solids
        shape = self.met() if near.has_special else None
        if shape is None:
            return None
        inside = along(self.end, self.normal, -2.0 * SKIN)
        for place in range(near.count):
            other = near.shapes[place]
            if other.thickness() < shape.thickness() and _entry(near, place, inside, ZERO) < 1.0:
                shape = other
        return shape if shape.mask & SPECIAL else None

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
        """The kinds of volume met on the way, which ends at the first teleporter."""
        self._cover(start, end)
        return self._meet_triggers(start, end) if self._triggers.count else 0

    def _meet_triggers(self, start: Vec, end: Vec) -> i64:
        near, volumes, path = self._triggers, self.level.volumes, sub(end, start)
        kinds: i64 = 0
        reached = 1.5
        for shape in range(near.count):
            if near.shapes[shape].mask == TELEPORT:
                enter = _entry(near, shape, start, path)
                if enter < reached:
                    kinds, reached = TELEPORT, enter
                    self.teleporter = volumes[near.shapes[shape].tag]
        first_liquid: i64 = len(volumes)
        self.contacts.clear()
        for shape in range(near.count):
            kind, tag = near.shapes[shape].mask, near.shapes[shape].tag
            if kind != TELEPORT and _entry(near, shape, start, path) <= reached:
                kinds |= kind
                if kind == LIQUID and tag < first_liquid:
                    first_liquid, self.liquid = tag, volumes[tag].effect
                elif kind == THROWS:
                    self.throw = volumes[tag].exit_velocity
                elif kind == CONTACT:
                    self.contacts.append(volumes[tag].piece)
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
            or (self._solids.has_pieces and self._solids.is_outdated())
        ):
            self._collect(sub(low, self._roam), add(high, self._roam))

    def _collect(self, low: Vec, high: Vec) -> None:
        self._low, self._high = low, high
        level, half, height = self.level, self.hull.half_width, self.hull.height
        down, up = (half, height, half), (half, 0.0, half)
        self._triggers.collect(level.triggers, FELT_BY_BODIES, low, high, down, up)
        rooms = level.rooms
        if rooms is not None:
            narrower, shorter = rooms.hull.half_width - half, rooms.hull.height - height
            side = max(narrower, 0.0)
            above = (side, max(shorter, 0.0), side)
            self._rooms.collect(rooms.cells, 1, low, high, (side, 0.0, side), above)
            if narrower == 0.0 and shorter == 0.0:
                return
        self._solids.collect(level.solids, STOPS_PLAYERS, low, high, down, up)

    def _meet_solids(self, near: Nearby, start: Vec, path: Vec) -> None:
        planes, guards, ends = near.planes, near.guards, near.ends
        for shape in range(near.count):
            if self.fraction == 0.0:
                return
            # The plane that kept the last sweep out nearly always keeps this one out too.
            at = guards[shape]
            normal = _normal(planes, at)
            before = dot(normal, start) - planes[at + 3]
            if before <= 0.0 or not _stays_outside(before, -dot(normal, path)):
                first = ends[shape - 1] if shape else 0
                guard = self._meet_solid(planes, first, ends[shape], start, path)
                if guard >= 0:
                    guards[shape] = guard
                elif guard == _MET:
                    self._met = shape

    def _meet_obstacles(self, start: Vec, path: Vec) -> None:
        fraction = self.fraction
        for obstacle in self.obstacles:
            if obstacle.is_solid and obstacle.cover(start, add(start, path)):
                self._meet_solids(obstacle.near, sub(start, obstacle.shift), path)
        if self.fraction < fraction:
            self._met = -1

    def _meet_solid(self, planes: vec[float], first: i64, last: i64, start: Vec, path: Vec) -> i64:
        """Returns a plane that keeps the path out, `_MET` if it is stopped sooner, or `_PASSED`."""
        enter, leave, touch = -1e30, 1.0, -1e30
        face: i64 = -1
        grazed: i64 = -1
        least_rate = 1e30
        for at in range(first, last, 4):
            normal = _normal(planes, at)
            before = dot(normal, start) - planes[at + 3]
            rate = -dot(normal, path)
            if before > 0.0:
                if _stays_outside(before, rate):
                    return at
                enter = max(enter, (before - SKIN) / rate)
                # The skin would make a ledge of a ramp's top edge, so it has no say in the face.
                if before / rate > touch:
                    touch, face = before / rate, at
                if before > rate and rate < least_rate:
                    least_rate, grazed = rate, at
            elif before > rate:
                leave = min(leave, before / rate)
        if face >= 0 and enter < leave and max(enter, 0.0) < self.fraction:
            # A path that only grazes one side must not be stopped by another: that other is the
            # seam between two pieces of one surface.
            self.fraction = max(enter, 0.0)
            self.normal = _normal(planes, grazed if grazed >= 0 else face)
            return _MET
        return _PASSED

    def _stay_in_rooms(self, start: Vec, path: Vec) -> None:
        """Shortens the sweep to the wall of a room, unless a solid stands for that very wall."""
        near = self._rooms
        # A sideways path is followed past the solid that stopped it, which may be only the end
        # of a wall that a clip continues. The look for the floor, every step, needs no such care.
        followed = scale(path, self.fraction) if path[0] == 0.0 and path[2] == 0.0 else path
        if dot(followed, followed) == 0.0 or _one_room_holds(near, start, followed):
            return
        wall = _wall_ahead(near, start, followed)
        if wall < 0:
            wall = _wall_too_near(near, add(start, followed), followed)
            if wall < 0:
                return
        normal = _normal(near.planes, wall)
        depth, rate = near.planes[wall + 3] - dot(normal, start), dot(normal, path)
        is_met = self.fraction < 1.0 and dot(normal, self.normal) < -_SAME_WAY
        if is_met and depth - rate * self.fraction > _ROOM_SKIN:
            return
        fraction = max((depth - SKIN) / rate, 0.0)
        if fraction <= self.fraction:
            self.fraction, self.normal, self._met = fraction, sub(ZERO, normal), -1


def _stays_outside(height: float, closing: float) -> bool:
    return height - closing >= SKIN - _PARALLEL or (closing <= _PARALLEL and height > closing)


def _one_room_holds(near: Nearby, start: Vec, path: Vec) -> bool:
    """The usual case: the path stays in a room, and comes near no side that it is closing on."""
    planes, ends = near.planes, near.ends
    at: i64 = 0
    for room in range(near.count):
        last = ends[room]
        while at < last:
            normal = (planes[at], planes[at + 1], planes[at + 2])
            depth, rate = planes[at + 3] - dot(normal, start), dot(normal, path)
            if depth < -_ROOM_SLOP or (depth - rate < _ROOM_SKIN and rate > _PARALLEL):
                break
            at += 4
        if at == last:
            return True
        at = last
    return False


def _wall_ahead(near: Nearby, start: Vec, path: Vec) -> i64:
    """Follows the path from room to room. The side beyond which no room takes it further, or -1."""
    planes, ends = near.planes, near.ends
    start = add(start, _OFF_CORNERS)
    reached = 0.0
    while True:
        furthest = -1e30
        wall: i64 = -1
        at: i64 = 0
        for room in range(near.count):
            last = ends[room]
            leave = 1.0
            side: i64 = -1
            while at < last:
                normal = (planes[at], planes[at + 1], planes[at + 2])
                depth, rate = planes[at + 3] - dot(normal, start), dot(normal, path)
                if depth - rate * reached < -_ROOM_SLOP:
                    break
                if rate > _PARALLEL and depth < rate * leave:
                    leave, side = depth / rate, at
                at += 4
            if at == last:
                if side < 0:
                    return -1
                if leave > furthest:
                    furthest, wall = leave, side
            at = last
        if furthest <= reached:
            return wall
        reached = furthest


def _wall_too_near(near: Nearby, end: Vec, path: Vec) -> i64:
    """A wall that the path is closing on and ends just short of, or -1. Most sides are doorways."""
    for side in range(0, near.ends[near.count - 1] if near.count else 0, 4):
        normal = _normal(near.planes, side)
        depth = near.planes[side + 3] - dot(normal, end)
        if -_ROOM_SLOP < depth < _ROOM_SKIN and dot(normal, path) > _PARALLEL:
            wall = _wall_ahead(near, end, scale(normal, _ROOM_SKIN))
            if wall >= 0 and dot(_normal(near.planes, wall), path) > _PARALLEL:
                return wall
    return -1


def _normal(planes: vec[float], at: i64) -> Vec:
    return (planes[at], planes[at + 1], planes[at + 2])


def _holder(near: Nearby, point: Vec, slop: float) -> i64:
    """The first shape that has `point` inside it or on it, or -1."""
    first: i64 = 0
    for shape in range(near.count):
        enter, leave = _span(near, first, near.ends[shape], point, ZERO, slop)
        if enter < leave:
            return shape
        first = near.ends[shape]
    return -1


def _entry(near: Nearby, shape: i64, start: Vec, path: Vec) -> float:
    """The share of the path at which it is first inside a shape, or 2."""
    first = near.ends[shape - 1] if shape else 0
    enter, leave = _span(near, first, near.ends[shape], start, path, 0.0)
    return enter if enter < leave else 2.0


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
