"""The object `race`: a route's gates, taken in order."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.core.vec import Vec
from airshot.game.board import Board
from airshot.game.gates import crossing, leaving, onward_yaw, return_spot, routes_of
from airshot.game.goal import REACH, Goal
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.objects.race_board import show_race
from airshot.game.objects.run import WAITING, Run, race_time
from airshot.game.requests import NEXT_ROUTE, RESET, RESTART, voters
from airshot.game.rules import RACE_SPAWN
from airshot.game.seat import MOST_SEATS, Seat
from airshot.game.standing import LIVE, WARMUP
from airshot.script.catalog import Entry
from airshot.world.level import Route, Spawn, Zone

_ROUTE: Final = Entry(
    "param", "route", "", "int", "Which of the map's routes, from 0.", 0, owner="race", since=2
)
_TIME_TRIAL: Final = Entry(
    "param",
    "timeTrial",
    "",
    "bool",
    "Each racer's own clock starts as they leave the start, and each life begins there.",
    0,
    owner="race",
    since=2,
)
ENTRIES: Final = (
    Entry(
        "event", "checkpoint", "p player, i int", "", "p has passed gate i, from 1.", owner="race"
    ),
    Entry("event", "finish", "p player", "", "Follows p's last `checkpoint`.", owner="race"),
    Entry(
        "event", "raceFail", "p player", "", "p has touched what ends a run.", owner="race", since=2
    ),
    Entry("event", "routeChanged", "", "", "All are at a new start.", owner="race", since=2),
    _ROUTE,
    _TIME_TRIAL,
)

_FAILED: Final = 1 << 20  # in place of a gate, and after any that is met at the same moment


@final
class Race(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "race",
        "",
        "",
        "A route's checkpoints, in order. A racer respawns at the latest, or resets to it at will.",
        needs="checkpoint",
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        level = self.match.scene.level
        self.routes: Final = routes_of(level) or [Route()]
        self.number = self._held(i64(referee.params.get(_ROUTE.name, 0)))
        self.route = self.routes[self.number]
        self.gates = self.route.gates
        self._fails: Final = [each.zone for each in level.exits if each.fails]
        self._ends: Final = [each.zone for each in level.exits if each.ends]
        self.is_trial: Final = bool(referee.params.get(_TIME_TRIAL.name, 0))
        self.runs: Final = [Run() for _ in range(MOST_SEATS)]
        self._has_start: Final = any(spawn.side == "race" for spawn in level.spawns)
        self._swept_at: i64 = -1
        self.clock: i64 = 0  # from going live
        # This tick's: how far through it, a lot, the gate and the seat.
        self._crossings: Final[list[tuple[float, float, int, int]]] = []
        self.order: Final[list[Seat]] = []  # by gates passed, then by who got there first

    def begin_round(self) -> None:
        for run in self.runs:
            run.forget()
        self.order.clear()
        self.clock = 0

    def note_departure(self, seat: Seat) -> None:
        self._wipe(seat)

    def forget(self, seat: Seat) -> None:
        self._wipe(seat)
        self.runs[seat.number].forget()

    def note_spawn(self, seat: Seat) -> None:
        run, motion = self.runs[seat.number], seat.body.motion
        run.feet, run.warps, run.was_alive = motion.feet, motion.warps, True
        if self.is_trial:
            self._wipe(seat)
            hull = seat.body.probe.hull
            run.began = WAITING
            run.pad = self.route.pad or Zone("start", hull.low(run.feet), hull.high(run.feet))

    def spawn_side(self, seat: Seat) -> i64:
        return RACE_SPAWN if self._has_start and self.is_in_use else -1

    def spawn_spot(self, seat: Seat) -> Spawn | None:
        passed = self.passed(seat)
        if passed == 0 or self.is_trial:
            return self.route.start if self.is_in_use else None
        return Spawn(return_spot(self.gates[passed - 1]), onward_yaw(self.gates, passed))

    def request(self, seat: Seat, code: i64) -> None:
        body, phase = seat.body, self.match.standing.phase
        is_free = body.alive and not body.frozen and phase in (LIVE, WARMUP)
        if code == NEXT_ROUTE and self.is_in_use and self.may_change_route():
            self.runs[seat.number].wants_next = not self.runs[seat.number].wants_next
            if 2 * self.wishes() > len(voters(self.match)):
                self.take_route((self.number + 1) % len(self.routes))
        is_running = self.is_trial or not self.has_finished(seat)
        if code in (RESET, RESTART) and self.is_in_use and is_running:
            # The dead wait out their time, but may choose where to come back.
            if code == RESTART and (is_free or not body.alive):
                self._wipe(seat)
            if is_free:
                health = body.health
                self.match.respawn(seat)
                body.health = min(body.health, health)  # it is no way to heal

    def may_change_route(self) -> bool:
        """Whether the players may. A race from one start is under way for all of them."""
        phase = self.match.standing.phase
        return len(self.routes) > 1 and (phase == WARMUP or (self.is_trial and phase == LIVE))

    def wishes(self) -> i64:
        return len([seat for seat in voters(self.match) if self.runs[seat.number].wants_next])

    def take_route(self, number: i64) -> None:
        if self._held(number) == self.number:
            return
        self.number = self._held(number)
        self.route = self.routes[self.number]
        self.gates = self.route.gates
        self.order.clear()
        for run in self.runs:
            run.forget()
        for seat in self.match.seats:
            self.restart(seat)
        self.match.announce(f"Route {self.number + 1}: {self.route.name}")
        self.referee.fire("routeChanged")

    def _held(self, number: i64) -> i64:
        return max(0, min(number, len(self.routes) - 1))

    def restart(self, seat: Seat) -> None:
        self._wipe(seat)
        if seat.body.alive:
            self.match.respawn(seat)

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
        return self.order.index(seat) + 1 if self.passed(seat) else 0

    def sweep(self, counts: bool) -> None:
        """Follows each racer's path since the last tick. Laps that do not count go round again."""
        match = self.match
        if self._swept_at == match.now:
            return
        is_unbroken, self._swept_at = self._swept_at == match.now - match.tick_ms, match.now
        if counts:
            self.clock = match.now - match.live_since
        for seat in match.seats:
            self._follow(seat, is_unbroken)
        if not self._crossings:
            return
        crossings, phase = sorted(self._crossings), match.standing.phase
        self._crossings.clear()
        for share, _, gate, number in crossings:
            racer = match.seat(number)
            if match.standing.phase != phase or racer is None:
                continue
            if gate == _FAILED and not self.has_finished(racer):
                self.referee.fire("raceFail", number)
            elif self.passed(racer) == gate and self.runs[number].began != WAITING:
                self._pass_gate(racer, self.runs[number].at(self._moment(share)), counts)

    def _moment(self, share: float) -> i64:
        """That far through the tick."""
        return max(self.clock - i64((1.0 - share) * float(self.match.tick_ms)), 0)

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
        run, hull, span = self.runs[seat.number], seat.body.probe.hull, until - since
        share = 0.0
        if run.began == WAITING:
            share = leaving(run.pad, hull, start, end)
            if share >= 1.0:
                return gate
            run.began = self._moment(since + span * share)
        for fail in self._fails:
            self._note(seat, _FAILED, since, span, crossing(fail, hull, start, end, share))
        while gate < len(self.gates):
            first = crossing(self.gates[gate], hull, start, end, share)
            if gate == len(self.gates) - 1:
                for finish in self._ends:
                    first = min(first, crossing(finish, hull, start, end, share))
            if not self._note(seat, gate, since, span, first):
                break
            gate, share = gate + 1, first
        return gate

    def _note(self, seat: Seat, gate: i64, since: float, span: float, share: float) -> bool:
        """Says whether there was a crossing to note."""
        if share > 1.0:
            return False
        crossings = self._crossings
        has_lot = len(crossings) > 0 and crossings[-1][3] == seat.number
        lot = crossings[-1][1] if has_lot else self.match.rng.share()
        crossings.append((since + span * share, lot, gate, seat.number))
        return True

    def _pass_gate(self, seat: Seat, time: i64, counts: bool) -> None:
        match, run = self.match, self.runs[seat.number]
        run.splits.append(time)
        gate, is_last = len(run.splits), self.has_finished(seat)
        if seat in self.order:
            self.order.remove(seat)
        self.order.insert(len([one for one in self.order if self.passed(one) >= gate]), seat)
        if not counts:
            if is_last:
                self._wipe(seat)
                match.respawn(seat)
            return
        if gate > run.furthest:
            run.furthest, match.last_progress = gate, match.now
        self._tell("checkpoint", seat, gate, time, "")
        self.referee.fire("checkpoint", seat.number, gate)
        if is_last and self.has_finished(seat):
            run.keep_if_best()
            self._tell("finish", seat, gate, time, f"{seat.name} finished in {race_time(time)}")
            self.referee.fire("finish", seat.number)

    def _tell(self, feat: str, seat: Seat, gate: i64, time: i64, text: str) -> None:
        event = self.match.feat(feat, seat, seat.body.motion.feet, text)
        event.amount, event.split = float(gate), time

    def _wipe(self, seat: Seat) -> None:
        self.runs[seat.number].splits.clear()
        if seat in self.order:
            self.order.remove(seat)

    def show(self, viewer: Seat, board: Board) -> None:
        show_race(self, viewer, board)

    def direct(self, bot: Seat, goal: Goal) -> None:
        if self.gates and not self.has_finished(bot):
            goal.set_zone(REACH, self.gates[self.passed(bot)])
            goal.urgent = True

    def pack(self, packer: Packer) -> None:
        for seat in self.order:
            packer.whole(seat.number)
            for split in self.runs[seat.number].splits:
                packer.whole(split)
        for run in self.runs if self.is_trial else []:
            packer.whole(run.began)
            packer.whole(run.best_time())
