"""The lines that the bots of a match know: from each start, and from each gate after a fall."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.racing.dummy import Dummy
from airshot.bots.racing.follower import Follower
from airshot.bots.racing.line import ALOFT, Point
from airshot.bots.racing.search import Search, Stop
from airshot.bots.racing.style import STYLES
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, distance
from airshot.game.command import DASH, GRAPPLE
from airshot.game.gates import onward_yaw, return_spot
from airshot.game.movement.physics import Physics
from airshot.world.level import Level, Spawn

# Steps of search without a further gate, after which it gives up.
_STEPS_A_GATE: Final = 600_000
_STEPS_A_REPAIR: Final = 100_000
_MOST_STARTS: Final = 16
_OWN_WAYS: Final = 2  # the first lines go all the way, and later ones may join them
_MOST_REPAIRS: Final = 12
_THINKS_MS: Final = 10
_REHEARSAL_STEP_MS: Final = 5
_ON_THE_LINE: Final = 1.4  # metres
_PROVED_AFTER: Final = 100  # points of a known line that it has joined
_DRIFTS: Final = (0.0, 0.4, -0.4)  # metres beside a line, at which it is rehearsed
_SOUND: Final = -1


@final
class Course:
    def __init__(self, level: Level, physics: Physics) -> None:
        self._level: Final = level
        self._physics: Final = physics
        self._lines: Final[dict[int, list[list[Point]]]] = {}

    def lines(self, style: i64, meanwhile: Callable[[], None] | None = None) -> list[list[Point]]:
        """Found when first asked for. They depend on nothing but the map and the physics."""
        if style not in self._lines:
            is_boldest = style == len(STYLES) - 1
            found = _Scout(self._level, self._physics, style, meanwhile).lines()
            self._lines[style] = found if found or is_boldest else self.lines(style + 1, meanwhile)
        return self._lines[style]


@final
class _Scout:
    def __init__(
        self, level: Level, physics: Physics, style: i64, meanwhile: Callable[[], None] | None
    ) -> None:
        self._level: Final = level
        self._meanwhile: Final = meanwhile
        self._dummy: Final = Dummy(level, physics)
        self._search: Final = Search(self._dummy, STYLES[style], Rng(style, "lines"), meanwhile)
        self._is_boldest: Final = style == len(STYLES) - 1
        # The boldest tries longest, since nothing comes after it.
        self._steps: Final = _STEPS_A_GATE * (3 if self._is_boldest else 1)
        self._known: Final[dict[int, Stop]] = {}
        self._lines: Final[list[list[Point]]] = []

    def lines(self) -> list[list[Point]]:
        """None if the first does not reach the finish and a bolder style is left to try."""
        starts, gates = _starts(self._level), self._level.zones_of("checkpoint")
        for number in range(_OWN_WAYS):
            start = starts[-number]
            self._add(start.feet, start.yaw, 0, {})
            if not self._lines or self._lines[0][-1].passed < len(gates):
                if not self._is_boldest:
                    return []
                break
        for passed in range(i64(1), i64(len(gates))):
            self._add(
                return_spot(gates[passed - 1]), onward_yaw(gates, passed), passed, self._known
            )
        for start in starts[1:-1] if self._lines and self._lines[0][0].passed == 0 else []:
            self._add(start.feet, start.yaw, 0, self._known)
        return self._lines

    def _add(self, feet: Vec, yaw: float, passed: i64, known: dict[int, Stop]) -> None:
        dummy = self._dummy
        if not dummy.stand(feet, yaw, passed):
            return
        root = Stop(dummy, None, None, 0.0)
        stops = _stops_to(self._search.run(root, known, self._steps))
        if stops[-1].passed == passed and not stops[-1].onward:
            return
        stops = self._repaired(stops, known)
        line = self._trace(stops)
        fault = self._rehearse(stops, line, 0.0)
        if fault == _SOUND:
            self._lines.append(line)
            for each in stops[:-1]:
                each.onward = line[each.place :]
                self._known.setdefault(each.cell, each)
        elif line[fault].passed > passed:
            self._lines.append(line[: fault + 1])  # as far as a gate, from which another goes on

    def _repaired(self, stops: list[Stop], known: dict[int, Stop]) -> list[Stop]:
        """Rehearses, and searches again from before whatever went wrong.

        Gives a way that bears some wandering, or failing that one that can be followed at all.
        """
        reach, passable = stops[-1].passed, stops
        backs_off: i64 = 0
        fault: i64 = 0
        is_new = True
        for _ in range(_MOST_REPAIRS):
            if is_new:
                line, before = self._trace(stops), fault
                for drift in _DRIFTS:
                    fault = self._rehearse(stops, line, drift)
                    if fault != _SOUND:
                        break
                    passable = stops
                if fault == _SOUND:
                    break
                backs_off = 0 if fault > before + _PROVED_AFTER else backs_off
            backs_off += 1
            sound = [each for each in stops[:-1] if each.place <= fault]
            stop = sound[max(len(sound) - backs_off, 0)]
            stop.turns, stop.crowding = 0, 0.0
            end = self._search.run(stop, known, _STEPS_A_REPAIR)
            is_new = end.passed >= reach or len(end.onward) > 0
            stops = _stops_to(end) if is_new else stops
        return passable

    def _trace(self, stops: list[Stop]) -> list[Point]:
        line: list[Point] = []
        for stop in stops:
            if stop.before is not None and stop.move is not None:
                self._dummy.restore(stop.before.saved)
                stop.move.play(self._dummy, line, 0.0, 0.0)
            stop.place = len(line)
        motion = self._dummy.motion
        onward = stops[-1].onward or [Point(motion, self._dummy.passed, line[-1].heading, 0)]
        landing: Point | None = onward[0]
        for point in reversed(line):
            if point.buttons & (DASH | GRAPPLE) or point.warps:
                landing = None
            point.landing = landing
            if point.footing != ALOFT:
                landing = point
        return line + onward

    def _rehearse(self, stops: list[Stop], line: list[Point], drift: float) -> i64:
        """Follows it as a bot would. Gives the last point that went well, or `_SOUND`."""
        dummy = self._dummy
        dummy.restore(stops[0].saved)
        motion, gates, enough = dummy.motion, line[-1].passed, stops[-1].place + _PROVED_AFTER
        follower = Follower(line, 0, motion)
        follower.drift = drift
        good: i64 = 0
        while follower.steer(dummy.physics, motion, _THINKS_MS / 1000):
            point = follower.point
            if point.passed <= dummy.passed and distance(point.feet, motion.feet) < _ON_THE_LINE:
                good = follower.place
            if dummy.passed >= gates or good >= enough:
                return _SOUND
            anchor = follower.anchor or ZERO
            for _ in range(_THINKS_MS // _REHEARSAL_STEP_MS):
                wish, heading = follower.wish, follower.heading
                if not dummy.move(wish, heading, follower.buttons, anchor, _REHEARSAL_STEP_MS):
                    return good
            if self._meanwhile is not None and dummy.now % 1000 == 0:
                self._meanwhile()
        return good


def _starts(level: Level) -> list[Spawn]:
    starts = [spawn for spawn in level.spawns if spawn.side == "race"] or level.spawns
    return starts[:_MOST_STARTS]


def _stops_to(end: Stop) -> list[Stop]:
    stops = [end]
    while (before := stops[-1].before) is not None:
        stops.append(before)
    return stops[::-1]
