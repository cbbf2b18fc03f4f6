"""The object `race`: a map's checkpoints, taken in order."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.core.vec import ZERO, Vec
from airshot.game.board import GATE, Board
from airshot.game.body import SPECTATOR
from airshot.game.gates import crossing, onward_yaw, return_spot
from airshot.game.goal import REACH, Goal
from airshot.game.logic.bound import Bound, flag, seconds
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.requests import RESET, RESTART
from airshot.game.rules import RACE_SPAWN
from airshot.game.seat import MOST_SEATS, Seat
from airshot.game.standing import LIVE, WARMUP
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, Node
from airshot.world.level import Spawn

ENTRIES: Final = (
    Entry(
        "event", "checkpoint", "p player, i int", "", "p has passed gate i, from 1.", owner="race"
    ),
    Entry("event", "finish", "p player", "", "Follows p's last `checkpoint`.", owner="race"),
)

_GATES_SHOWN: Final = 3


@final
class _Run:
    """One player's round. Times are milliseconds from going live."""

    def __init__(self) -> None:
        self.splits: Final[list[int]] = []
        self.furthest: i64 = 0  # of gates, whatever restarts there have been
        self.was_alive = False  # so that a gate just short of a death still counts
        self.feet = ZERO  # where its path was last swept to
        self.warps: i64 = -1


@final
class Race(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "race",
        "",
        "",
        "The map's checkpoints, in order. A racer respawns at the latest, or resets to it at will.",
        needs="checkpoint",
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        level = self.match.scene.level
        self.gates: Final = level.zones_of("checkpoint")
        self.runs: Final = [_Run() for _ in range(MOST_SEATS)]
        self._has_start: Final = any(spawn.side == "race" for spawn in level.spawns)
        self._swept_at: i64 = -1
        self._clock: i64 = 0
        # This tick's: how far through it, a lot, the gate and the seat.
        self._crossings: Final[list[tuple[float, float, int, int]]] = []
        self._order: Final[list[Seat]] = []  # by gates passed, then by who got there first

    def begin_round(self) -> None:
        for run in self.runs:
            run.splits.clear()
            run.furthest = 0
        self._order.clear()
        self._clock = 0

    def note_departure(self, seat: Seat) -> None:
        self._wipe(seat)

    def forget(self, seat: Seat) -> None:
        self._wipe(seat)
        self.runs[seat.number].furthest = 0

    def note_spawn(self, seat: Seat) -> None:
        run, motion = self.runs[seat.number], seat.body.motion
        run.feet, run.warps, run.was_alive = motion.feet, motion.warps, True

    def spawn_side(self, seat: Seat) -> i64:
        return RACE_SPAWN if self._has_start and self.is_in_use else -1

    def spawn_spot(self, seat: Seat) -> Spawn | None:
        passed = self.passed(seat)
        if passed == 0:
            return None
        return Spawn(return_spot(self.gates[passed - 1]), onward_yaw(self.gates, passed))

    def request(self, seat: Seat, code: i64) -> None:
        body, phase = seat.body, self.match.standing.phase
        is_free = body.alive and not body.frozen and phase in (LIVE, WARMUP)
        if code in (RESET, RESTART) and self.is_in_use and not self.has_finished(seat):
            # The dead wait out their time, but may choose where to come back.
            if code == RESTART and (is_free or not body.alive):
                self._wipe(seat)
            if is_free:
                health = body.health
                self.match.respawn(seat)
                body.health = min(body.health, health)  # it is no way to heal

    def passed(self, seat: Seat) -> i64:
        return len(self.runs[seat.number].splits)

    def has_finished(self, seat: Seat) -> bool:
        return 0 < self.passed(seat) == len(self.gates)

    def time_of(self, seat: Seat) -> i64:
        """At the latest gate, or 0."""
        splits = self.runs[seat.number].splits
        return splits[-1] if splits else 0

    def place_of(self, seat: Seat) -> i64:
        """From 1, or 0 before the first gate."""
        return self._order.index(seat) + 1 if self.passed(seat) else 0

    def sweep(self, counts: bool) -> None:
        """Follows each racer's path since the last tick. Laps that do not count go round again."""
        match = self.match
        if self._swept_at == match.now:
            return
        is_unbroken, self._swept_at = self._swept_at == match.now - match.tick_ms, match.now
        for seat in match.seats:
            self._follow(seat, is_unbroken)
        if counts:
            self._clock = match.now - match.live_since
        if not self._crossings:
            return
        crossings, phase = sorted(self._crossings), match.standing.phase
        self._crossings.clear()
        for share, _, gate, number in crossings:
            racer = match.seat(number)
            if match.standing.phase == phase and racer is not None and self.passed(racer) == gate:
                early = i64((1.0 - share) * float(match.tick_ms))
                self._pass_gate(racer, max(self._clock - early, 0), counts)

    def _follow(self, seat: Seat, is_unbroken: bool) -> None:
        run, body = self.runs[seat.number], seat.body
        motion, gate = body.motion, self.passed(seat)
        if (body.alive or run.was_alive) and gate < len(self.gates):
            if not is_unbroken:
                self._meet(seat, gate, motion.feet, motion.feet, 1.0, 1.0)
            elif motion.warps == run.warps:
                self._meet(seat, gate, run.feet, motion.feet, 0.0, 1.0)
            else:
                if motion.warps == run.warps + 1:
                    gate = self._meet(seat, gate, run.feet, motion.warped_from, 0.0, 0.5)
                self._meet(seat, gate, motion.warped_to, motion.feet, 0.5, 1.0)
        run.feet, run.warps, run.was_alive = motion.feet, motion.warps, body.alive

    def _meet(self, seat: Seat, gate: i64, start: Vec, end: Vec, since: float, until: float) -> i64:
        """Notes the gates on a path that took that part of the tick, and gives the next."""
        share, crossings = 0.0, self._crossings
        while gate < len(self.gates):
            share = crossing(self.gates[gate], seat.body.probe.hull, start, end, share)
            if share > 1.0:
                break
            has_lot = len(crossings) > 0 and crossings[-1][3] == seat.number
            lot = crossings[-1][1] if has_lot else self.match.rng.share()
            crossings.append((since + (until - since) * share, lot, gate, seat.number))
            gate += 1
        return gate

    def _pass_gate(self, seat: Seat, time: i64, counts: bool) -> None:
        match, run = self.match, self.runs[seat.number]
        run.splits.append(time)
        gate, is_last = len(run.splits), self.has_finished(seat)
        if seat in self._order:
            self._order.remove(seat)
        self._order.insert(len([one for one in self._order if self.passed(one) >= gate]), seat)
        if not counts:
            if is_last:
                self._wipe(seat)
                match.respawn(seat)
            return
        if gate > run.furthest:
            run.furthest, match.last_progress = gate, match.now
        self._tell("checkpoint", seat, gate, time, "")
        self.referee.fire("checkpoint", seat.number, gate)
        if is_last:
            self._tell("finish", seat, gate, time, f"{seat.name} finished in {race_time(time)}")
            self.referee.fire("finish", seat.number)

    def _tell(self, feat: str, seat: Seat, gate: i64, time: i64, text: str) -> None:
        event = self.match.feat(feat, seat, seat.body.motion.feet, text)
        event.amount, event.split = float(gate), time

    def _wipe(self, seat: Seat) -> None:
        self.runs[seat.number].splits.clear()
        if seat in self._order:
            self._order.remove(seat)

    def show(self, viewer: Seat, board: Board) -> None:
        count, passed = len(self.gates), self.passed(viewer)
        for gate in range(passed, min(passed + _GATES_SHOWN, count)):
            label = "FINISH" if gate == count - 1 else str(gate + 1)
            marker = board.mark_zone(GATE, self.gates[gate], label)
            marker.pinned, marker.faint = gate == passed, gate != passed
        is_practice = self.match.standing.phase == WARMUP
        if viewer.body.team != SPECTATOR:
            self._show_run(viewer, board, is_practice)
        for place, seat in enumerate([] if is_practice else self._order):
            where = "finished" if self.has_finished(seat) else f"gate {self.passed(seat)}"
            board.notes[seat.number] = f"{_ordinal(place + 1)}, {where}"

    def _show_run(self, viewer: Seat, board: Board, is_practice: bool) -> None:
        passed, count = self.passed(viewer), len(self.gates)
        time = self.time_of(viewer) if self.has_finished(viewer) else self._clock
        watch = "Practice" if is_practice else race_time(time)[:-2]
        board.bar(float(passed) / float(max(count, 1)), f"{watch} · {passed} of {count} gates")
        if passed and not is_practice:
            split, leader = self.time_of(viewer), self._order[0]
            first = min([self.runs[one.number].splits[passed - 1] for one in self._ahead(viewer)])
            gap = "" if viewer is leader else f" · +{race_time(split - first)}"
            board.say(f"{_ordinal(self.place_of(viewer))} · split {race_time(split)}{gap}")
        if is_practice or 0 < passed < count:
            board.say("R: back to the last gate. Backspace: restart")

    def _ahead(self, seat: Seat) -> list[Seat]:
        """And the racer too."""
        return self._order[: self.place_of(seat)]

    def direct(self, bot: Seat, goal: Goal) -> None:
        if self.gates and not self.has_finished(bot):
            goal.set_zone(REACH, self.gates[self.passed(bot)])
            goal.urgent = True

    def pack(self, packer: Packer) -> None:
        for seat in self._order:
            packer.whole(seat.number)
            for split in self.runs[seat.number].splits:
                packer.whole(split)


def race_time(ms: i64) -> str:
    """As in 7.250 or 1:07.250."""
    minutes, rest = ms // 60_000, f"{ms // 1000 % 60}.{ms % 1000:03}"
    return f"{minutes}:{rest.zfill(6)}" if minutes else rest


def _ordinal(place: i64) -> str:
    is_plain = place % 10 > 3 or place // 10 == 1
    return f"{place}{'th' if is_plain else ('th', 'st', 'nd', 'rd')[place % 10]}"


class _OfRace(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.race: Final = referee.object_of(Race)


@final
class RaceStep(_OfRace):
    entry: ClassVar = Entry(
        "action",
        "raceStep",
        "",
        "",
        "Call it each tick. Fires `checkpoint` and `finish`, for the earliest crossing first.",
        owner="race",
    )

    def run(self) -> i64:
        self.race.sweep(True)
        return GO_ON


@final
class RacePractice(_OfRace):
    entry: ClassVar = Entry(
        "action",
        "racePractice",
        "",
        "",
        "`raceStep` for warm-up: no times or events, and the finish leads back to the start.",
        owner="race",
    )

    def run(self) -> i64:
        self.race.sweep(False)
        return GO_ON


@final
class Passed(_OfRace):
    entry: ClassVar = Entry(
        "array", "race.checkpoint", "p player", "int", "How many checkpoints the player has passed."
    )

    def whole(self) -> i64:
        seat = self.seat()
        return 0 if seat is None else self.race.passed(seat)


@final
class Finished(_OfRace):
    entry: ClassVar = Entry(
        "array", "race.finished", "p player", "bool", "Whether the player has finished this round."
    )

    def whole(self) -> i64:
        seat = self.seat()
        return flag(seat is not None and self.race.has_finished(seat))


@final
class Time(_OfRace):
    entry: ClassVar = Entry(
        "array",
        "race.time",
        "p player",
        "f64",
        "Seconds from going live to the player's latest checkpoint; 0 before the first.",
        owner="race",
        since=2,
    )

    def real(self) -> float:
        seat = self.seat()
        return 0.0 if seat is None else seconds(self.race.time_of(seat))


@final
class Place(_OfRace):
    entry: ClassVar = Entry(
        "array",
        "race.place",
        "p player",
        "int",
        "From 1, by checkpoints passed and then by who got there first; 0 before the first.",
        owner="race",
        since=2,
    )

    def whole(self) -> i64:
        seat = self.seat()
        return 0 if seat is None else self.race.place_of(seat)
