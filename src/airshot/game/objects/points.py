"""The object `points`: zones that the attackers capture, one after another."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.game.board import AREA, Board, floor_of
from airshot.game.body import NO_TEAM, SPECTATOR
from airshot.game.goal import HOLD, Goal
from airshot.game.logic.bound import Bound, flag, param, seconds
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.logic.zones import overlaps
from airshot.game.objects.sites import site_letter
from airshot.game.objects.squad import drawn
from airshot.game.objects.stopwatch import Stopwatch
from airshot.game.seat import Seat
from airshot.script.catalog import Entry
from airshot.script.runtime.node import NONE, Node
from airshot.script.runtime.numbers import single

_MOST_WHO_COUNT: Final = 3
_EACH_ADDS: Final = 0.5  # of one attacker's rate
_PART_WORTH: Final = 0.99  # so that no part of a capture equals a whole one
_ALL_BUT_FULL: Final = 1.0 - 1e-9  # thousands of small steps add up to a hair less

ENTRIES: Final = (
    Entry("event", "capture", "i int", "", "A zone has fallen; `i` counts from 1.", owner="points"),
    param("points", "captureTime", 12, "s", 0.1, 300, "For one; two take 2/3 of it, three half."),
    param("points", "captureDecay", 0.05, "1/s", 0, 1, "Lost while no attacker is on it."),
)


@final
class Points(BoundObject):
    entry: ClassVar = Entry(
        "object", "points", "", "", "Zones that `attackers` capture in order.", needs="point"
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._zones: Final = self.match.scene.level.zones_of("point")
        self._stopwatch: Final = referee.object_of(Stopwatch)
        self._rate: Final = 1.0 / max(self.param("captureTime"), 0.001)
        self._decay: Final = max(self.param("captureDecay"), 0.0)
        self.taken: i64 = 0
        self.capture = 0.0

    def begin_round(self) -> None:
        self.taken, self.capture = 0, 0.0

    def run(self) -> bool:
        if self.taken == len(self._zones):
            return True
        match, zone, elapsed = self.match, self._zones[self.taken], seconds(self.match.tick_ms)
        attacking: i64 = 0
        defending: i64 = 0
        count: i64 = 0
        for seat in match.seats:
            if seat.body.alive and overlaps(seat.body, zone):
                if seat.body.team == match.attackers:
                    attacking |= 1 << seat.number
                    count += 1
                else:
                    defending |= 1 << seat.number
        match.standing.contested = count > 0 and defending != 0
        match.standing.owner = match.attackers if count > 0 and not defending else NO_TEAM
        if count == 0:
            self.capture = max(self.capture - self._decay * elapsed, 0.0)
            return False
        self.referee.objective_touched = match.now
        for seat in match.seats:
            if (attacking | defending) >> seat.number & 1:
                seat.objective_time += elapsed
        if defending:
            return False
        helpers = float(min(count, _MOST_WHO_COUNT) - 1)
        self.capture += self._rate * (1.0 + _EACH_ADDS * helpers) * elapsed
        if self.capture < _ALL_BUT_FULL:
            progress = float(self.taken) + _PART_WORTH * self.capture
            self._stopwatch.note_progress(match.attackers, progress)
            return False
        text = f"{match.team_title(match.attackers)} captured {site_letter(self.taken)}"
        self.taken, self.capture = self.taken + 1, 0.0
        match.stage = self.taken
        self._stopwatch.note_progress(match.attackers, float(self.taken))
        event = match.feat("capture", drawn(match, attacking), floor_of(zone), text)
        event.amount = float(self.taken)
        self.referee.fire("capture", self.taken)
        return True

    def spawn_side(self, seat: Seat) -> i64:
        return self.match.role_spawn(seat) if self.is_in_use and self.match.settings.teams else NONE

    def show(self, viewer: Seat, board: Board) -> None:
        match, attackers = self.match, self.match.attackers
        for place, zone in enumerate(self._zones):
            team = attackers if place < self.taken else NO_TEAM
            marker = board.mark_zone(AREA, zone, site_letter(place), team)
            marker.pinned, marker.faint = place == self.taken, place != self.taken
            if place == self.taken:
                marker.progress, marker.alarmed = self.capture, match.standing.contested
                marker.team = match.standing.owner
        if self.taken < len(self._zones):
            team = viewer.body.team
            task = "ZONE" if team == SPECTATOR else "CAPTURE" if team == attackers else "DEFEND"
            caption = f"{task} {site_letter(self.taken)}  ({self.taken + 1} of {len(self._zones)})"
            board.bar(self.capture, caption, attackers)

    def direct(self, bot: Seat, goal: Goal) -> None:
        if self.taken < len(self._zones):
            goal.set_zone(HOLD, self._zones[self.taken])

    def pack(self, packer: Packer) -> None:
        packer.whole(self.taken)
        packer.number(self.capture)


class _OfPoints(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.points: Final = referee.object_of(Points)


@final
class PointStep(_OfPoints):
    entry: ClassVar = Entry(
        "action",
        "pointStep",
        "",
        "bool",
        "Call it each tick. Yes if a zone has just fallen, or none is left.",
        owner="points",
    )

    def whole(self) -> i64:
        return flag(self.points.run())


@final
class Index(_OfPoints):
    entry: ClassVar = Entry("field", "point.index", "", "int", "How many zones have fallen.")

    def whole(self) -> i64:
        return self.points.taken


@final
class Capture(_OfPoints):
    entry: ClassVar = Entry("field", "point.capture", "", "f32", "Of the next one, from 0 to 1.")

    def real(self) -> float:
        return single(self.points.capture)
