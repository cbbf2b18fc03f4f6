"""A box in which a body's feet meet nothing, so that its steps need no sweeps at all.

It only ever says what the sweeps would have found, so it may be dropped or kept at will.
"""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, dot, flat, sub
from airshot.world.nearby import Nearby

# Metres. A sweep stops this far short, so that rounding never leaves a body inside what it met.
SKIN: Final = 0.001
# Metres. A difference this small is rounding.
ROUNDING: Final = 1e-9
# Metres. A falling body this near a floor stands on it.
FLOOR_REACH: Final = 0.05

_MARGIN: Final = 3.0 * SKIN


@final
class Clearing:
    """Either thin air, or a patch of one plain and level floor."""

    def __init__(self) -> None:
        self._low = (1.0, 1.0, 1.0)
        self._high = ZERO
        self._on_floor = False
        # While it is being found, the two corners are relative to these feet.
        self._feet = ZERO

    def holds(self, start: Vec, end: Vec, on_floor: bool) -> bool:
        low, high = self._low, self._high
        return (
            on_floor == self._on_floor
            and low[0] <= min(start[0], end[0])
            and max(start[0], end[0]) <= high[0]
            and low[2] <= min(start[2], end[2])
            and max(start[2], end[2]) <= high[2]
            and low[1] <= min(start[1], end[1])
            and max(start[1], end[1]) <= high[1]
        )

    def find(
        self,
        feet: Vec,
        on_floor: bool,
        low: Vec,
        high: Vec,
        solids: Nearby,
        triggers: Nearby,
        rooms: Nearby | None,
    ) -> bool:
        """Around `feet`, within the region from `low` to `high` that the planes were kept for."""
        self._feet, self._on_floor = feet, on_floor
        low, high = sub(low, feet), sub(high, feet)
        if on_floor:
            self._low, self._high = flat(low), flat(high)
        else:
            self._low = add(low, (0.0, FLOOR_REACH, 0.0))
            self._high = sub(high, (0.0, FLOOR_REACH, 0.0))
        # A hull that has the rooms' own size meets no solids, and stands on a room's floor.
        has_only_rooms = rooms is not None and solids.count == 0
        found = (
            self._low[1] <= 0.0 <= self._high[1]
            and (has_only_rooms or self._avoid_solids(solids))
            and self._avoid_triggers(triggers)
            and (rooms is None or self._enter_a_room(rooms, has_only_rooms and on_floor))
        )
        self._low, self._high = add(feet, self._low), add(feet, self._high)
        if not found:
            self.drop()
        return found

    def drop(self) -> None:
        self._low, self._high = (1.0, 1.0, 1.0), ZERO

    def _avoid_solids(self, near: Nearby) -> bool:
        is_held_up = not self._on_floor
        first: i64 = 0
        for shape in range(near.count):
            last = near.ends[shape]
            drop = self._drop_to(near, first, last) if self._on_floor else -1.0
            is_level_with = abs(drop - SKIN) < ROUNDING * 0.5
            if is_level_with and not is_held_up and self._stay_inside(near, first, last, 1.0):
                is_held_up = True
            elif not _is_underfoot(near, first, last, drop) and (
                not self._stay_outside(near, first, last)
            ):
                return False
            first = last
        return is_held_up

    def _avoid_triggers(self, near: Nearby) -> bool:
        for shape in range(near.count):
            if not self._stay_outside(near, near.ends[shape - 1] if shape else 0, near.ends[shape]):
                return False
        return True

    def _enter_a_room(self, near: Nearby, needs_floor: bool) -> bool:
        for room in range(near.count):
            first, last = near.ends[room - 1] if room else 0, near.ends[room]
            if self._stay_inside(near, first, last, -1.0):
                return not needs_floor or self._keep_to_floor(near, first, last)
        return False

    def _keep_to_floor(self, near: Nearby, first: i64, last: i64) -> bool:
        """The bottom of a room is a floor, except where another room lies right under it."""
        is_on_bottom = False
        for at in range(first, last, 4):
            if near.planes[at + 1] == -1.0:
                is_on_bottom = abs(self._feet[1] + near.planes[at + 3] - SKIN) < ROUNDING * 0.5
        for room in range(near.count):
            begins, ends = near.ends[room - 1] if room else 0, near.ends[room]
            is_under = abs(self._drop_to(near, begins, ends)) < FLOOR_REACH
            if is_on_bottom and is_under and not self._stay_outside(near, begins, ends):
                return False
        return is_on_bottom

    def _drop_to(self, near: Nearby, first: i64, last: i64) -> float:
        """From the feet to a shape's level top, or -1 if it has none here."""
        planes = near.planes
        for at in range(first, last, 4):
            if planes[at + 1] == 1.0:
                return self._feet[1] - planes[at + 3]
        return -1.0

    def _stay_outside(self, near: Nearby, first: i64, last: i64) -> bool:
        planes = near.planes
        widest, away = 0.0, ZERO
        for at in range(first, last, 4):
            normal = (planes[at], planes[at + 1], planes[at + 2])
            room = dot(normal, self._feet) - planes[at + 3] - self._margin(normal)
            if room > widest:
                widest, away = room, normal
        if widest > 0.0:
            self._keep_side(away, widest)
        return widest > 0.0

    def _stay_inside(self, near: Nearby, first: i64, last: i64, floor: float) -> bool:
        """Of every plane but the one stood on, whose normal's y is `floor`."""
        planes = near.planes
        for shrinks in range(2):
            for at in range(first, last, 4):
                normal = (planes[at], planes[at + 1], planes[at + 2])
                depth = planes[at + 3] - dot(normal, self._feet)
                if self._on_floor and normal[1] == floor and (floor > 0.0 or depth >= 0.0):
                    continue
                if depth <= self._margin(normal):
                    return False
                if shrinks:
                    self._keep_side(sub(ZERO, normal), depth - self._margin(normal))
        return True

    def _margin(self, normal: Vec) -> float:
        """In the air, the look for a floor has to find nothing either."""
        return _MARGIN if self._on_floor else _MARGIN + FLOOR_REACH * abs(normal[1])

    def _keep_side(self, normal: Vec, room: float) -> None:
        """Shrinks the box until no point of it is more than `room` against `normal`."""
        x, y, z = normal
        low, high = self._low, self._high
        worst = (
            low[0] if x > 0.0 else high[0],
            low[1] if y > 0.0 else high[1],
            low[2] if z > 0.0 else high[2],
        )
        reach = -dot(normal, worst)
        if reach > room:
            share = room / reach
            self._low = (_cut(low[0], x, share), _cut(low[1], y, share), _cut(low[2], z, share))
            self._high = (
                _cut(high[0], -x, share),
                _cut(high[1], -y, share),
                _cut(high[2], -z, share),
            )


def _is_underfoot(near: Nearby, first: i64, last: i64, drop: float) -> bool:
    """Well below the feet, or level with them and with no slope to be found in place of a floor."""
    if drop > _MARGIN or drop <= SKIN - ROUNDING * 0.5:
        return drop > _MARGIN
    planes = near.planes
    for at in range(first, last, 4):  # noqa: SIM110  a generator would be slower compiled
        if 0.0 < planes[at + 1] < 1.0:
            return False
    return True


def _cut(extent: float, facing: float, share: float) -> float:
    return extent * share if facing > 0.0 else extent
