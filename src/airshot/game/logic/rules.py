"""The Rules of every mode: each question of the match goes to a compiled slot."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.vec import clamp, scale
from airshot.game.board import Board
from airshot.game.body import Body
from airshot.game.goal import Goal
from airshot.game.logic.catalog import NODES, OBJECTS
from airshot.game.logic.referee import Referee
from airshot.game.match import Match
from airshot.game.objects.items import Items
from airshot.game.rules import Rules
from airshot.game.scene import Hit
from airshot.game.seat import NEVER, Seat
from airshot.game.standing import LIVE
from airshot.script.catalog import Entry
from airshot.script.compiler import Compiled
from airshot.script.runtime.node import NONE, Node
from airshot.script.runtime.slots import Event, Query
from airshot.script.runtime.state import State
from airshot.script.terms import Program

# The params that the match asks for by name, without any slot's doing.
MATCH_PARAMS: Final = ("roundEndTime", "matchEndTime", "warmupCountdown", "warmupRespawn")
_NOBODYS: Final = vec[i64]([0])  # the one turn of a timer that is no player's
_MOST_PUSH: Final = 10.0  # times a hit's own


@final
class Logic(Rules):
    """The shared layer answers every query, while any event may be unwritten."""

    def __init__(self, program: Program, match: Match) -> None:
        self._referee: Final = Referee(match, program.params, list(program.timers.values()))
        self._standing: Final = match.standing
        supplies, used = match.settings.supplies, dict.fromkeys(_used(program))
        has_pickups = match.settings.items or "items" in used
        if has_pickups or supplies.backpacks or supplies.drops:
            used["items"] = None
        self._in_use: Final = [self._referee.object_of(OBJECTS[name]) for name in used]
        for each in self._in_use:
            each.is_in_use = True
        if has_pickups:
            self._referee.object_of(Items).stock_map()
        compiled = Compiled(program, self._referee, self._bind)
        self._referee.events = compiled.events
        self.orders: Final = self._referee.orders
        self.meters: Final = [self._referee.meter, *self._referee.passive_meters]
        self.states: Final[dict[str, State]] = compiled.states
        self._events: Final[dict[str, Event]] = compiled.events
        self._queries: Final[dict[str, Query]] = compiled.queries
        # Those that run every tick, or for every hit, are looked up once.
        self._timers: Final = [
            (numbers.start, len(numbers) > 1, self._events.get(f"timer {name}"))
            for name, numbers in program.timers.items()
        ]
        self._hud: Final = self._events.get("hud")
        self._bot_goal: Final = self._events.get("botGoal")
        self._tick: Final = self._events.get("tick")
        self._time_up: Final = self._events.get("timeUp")
        self._warmup: Final = self._events.get("warmup")
        self._kill: Final = self._events.get("kill")
        self._can_auto_start: Final = self._queries["canAutoStart"]
        self._can_damage: Final = self._queries["canDamage"]
        self._can_hit: Final = self._queries["canHit"]
        self._hit_damage: Final = self._queries.get("hitDamage")
        self._hit_push: Final = self._queries.get("hitPush")
        self._world_damage: Final = self._queries.get("worldDamage")
        self._hit: Final = self._events.get("hit")
        self._respawn_delay: Final = self._queries["respawnDelay"]
        self._spawn_type: Final = self._queries["spawnType"]
        self._frozen: Final = self._queries["frozen"]
        # `frozen` is asked for every command of every player, and mostly reads only the phase.
        self._frozen_is_by_phase: Final[bool] = program.slots["frozen"].reads_only("phase")
        self._frozen_known_in: i64 = NONE
        self._is_frozen = False
        self._last_asked: Seat | None = None
        self._left_when_asked: i64 = 0

    def _bind(self, entry: Entry, operands: list[Node]) -> Node:
        return NODES[entry.kind, entry.name](self._referee, operands)

    def param(self, name: str) -> float:
        return float(self._referee.params[name])

    def forget(self, seat: Seat) -> None:
        for state in self.states.values():
            state.forget("player", seat.number)
        self._referee.timers.forget(seat.number)

    def set_aside(self, seat: Seat) -> None:
        for state in self.states.values():
            state.release("player", seat.number)

    def put_off(self, ms: i64) -> None:
        self._referee.timers.put_off(ms)
        self._referee.objective_touched += ms

    def memory(self) -> list[float]:
        return [value for state in self.states.values() for value in state.values()]

    def show(self, viewer: Seat, board: Board) -> None:
        for each in self._in_use:
            each.show(viewer, board)
        if self._hud is not None:
            self._referee.board = board
            self._referee.fire_passive(self._hud, viewer.number)

    def direct(self, bot: Seat, goal: Goal) -> None:
        for each in self._in_use:
            each.direct(bot, goal)
        if self._bot_goal is not None:
            self._referee.goal = goal
            self._referee.fire_passive(self._bot_goal, bot.number)

    def clear(self) -> None:
        self._restore_match()

    def reset(self) -> None:
        _fire(self._events.get("reset"))

    def warmup(self) -> None:
        _fire(self._warmup)

    def match_start(self) -> None:
        self._restore_match()
        _fire(self._events.get("matchStart"))

    def round_setup(self) -> None:
        self._restore_round()
        _fire(self._events.get("roundSetup"))

    def round_start(self) -> None:
        _fire(self._events.get("roundStart"))

    def live(self) -> None:
        _fire(self._events.get("live"))

    def tick(self) -> None:
        referee = self._referee
        if referee.match.now >= referee.timers.soonest:
            self._fire_timers()
            if self._standing.phase != LIVE:
                return
        _fire(self._tick)

    def end_tick(self) -> None:
        self._last_asked = None
        self._referee.end_tick()

    def _fire_timers(self) -> None:
        timers, now = self._referee.timers, self._referee.match.now
        for first, is_for_each, slot in self._timers:
            for player in self._referee.player_order.members if is_for_each else _NOBODYS:
                # That of a kept seat waits for its player to come back.
                is_due = now >= timers.due(first + player)
                if is_due and not (is_for_each and self._referee.match.seat(player) is None):
                    timers.ring(first + player, now, self._referee.match.tick_ms)
                    _fire(slot, player)
                    timers.ringing = -1
                    if self._standing.phase != LIVE:
                        return
        timers.find_soonest()

    def time_up(self) -> None:
        _fire(self._time_up)

    def kill(self, victim: Seat, killer: Seat | None, weapon: i64) -> None:
        _fire(self._kill, victim.number, NONE if killer is None else killer.number, weapon)

    def joined(self, seat: Seat) -> None:
        self._referee.draw_lots()
        _fire(self._events.get("joined"), seat.number)

    def spawned(self, seat: Seat) -> None:
        _fire(self._events.get("spawned"), seat.number)

    def leave(self, seat: Seat) -> None:
        _fire(self._events.get("leave"), seat.number)

    def spectate(self, seat: Seat) -> None:
        _fire(self._events.get("spectate"), seat.number)

    def round_over(self) -> None:
        _fire(self._events.get("roundOver"))

    def freeze_length(self) -> float:
        return self._queries["freezeLength"].real()

    def round_length(self) -> float:
        return self._queries["roundLength"].real()

    def rounds_to_win(self) -> i64:
        return self._queries["roundsToWin"].whole()

    def respawn_delay(self, seat: Seat) -> float:
        return self._respawn_delay.real(seat.number)

    def can_damage(self, attacker: Seat, victim: Seat, weapon: i64) -> bool:
        return self._can_damage.whole(attacker.number, victim.number, weapon) != 0

    def can_hit(self, attacker: Seat, victim: Seat, weapon: i64) -> bool:
        return self._can_hit.whole(attacker.number, victim.number, weapon) != 0

    def weigh(self, hit: Hit, attacker: Body, hurts: bool) -> None:
        victim, damage = hit.victim, hit.damage
        if self._hit_damage is not None and hurts:
            damage = _within(
                self._hit_damage.real(attacker.seat, victim.seat, hit.weapon), 0.0, 1e6
            )
        if self._hit_push is not None and attacker is not victim:
            factor = self._hit_push.real(attacker.seat, victim.seat, hit.weapon)
            hit.push = scale(hit.push, _within(factor, -_MOST_PUSH, _MOST_PUSH))
        hit.damage = damage

    def weigh_harm(self, hit: Hit) -> None:
        if self._world_damage is not None:
            hit.damage = _within(self._world_damage.real(hit.victim.seat, hit.weapon), 0.0, 1e6)

    def hit(self, hit: Hit, attacker: Body) -> None:
        _fire(self._hit, attacker.seat, hit.victim.seat, hit.weapon)

    def frozen(self, seat: Seat) -> bool:
        if self._frozen_known_in == self._standing.phase:
            return self._is_frozen
        # A client that catches up sends many commands at once, which must not use up the budget.
        meter = self._referee.meter
        if seat is not self._last_asked or meter.left != self._left_when_asked:
            self._is_frozen = self._frozen.whole(seat.number) != 0
            if self._frozen_is_by_phase and meter.left >= 0:
                self._frozen_known_in = self._standing.phase
            elif not self._frozen_is_by_phase:
                self._last_asked, self._left_when_asked = seat, meter.left
        return self._is_frozen

    def spawn_type(self, seat: Seat) -> i64:
        return self._spawn_type.whole(seat.number)

    def team_locked(self) -> bool:
        return self._queries["teamLocked"].whole() != 0

    def can_auto_start(self) -> bool:
        return self._can_auto_start.whole() != 0

    def _restore_match(self) -> None:
        for state in self.states.values():
            state.restore()
        self._referee.timers.stop_all()
        self._referee.draw_lots()
        self._referee.objective_touched = -NEVER

    def _restore_round(self) -> None:
        for state in self.states.values():
            if state.lifetime == "round":
                state.restore()
        self._referee.draw_lots()
        self._referee.objective_touched = -NEVER


def _used(program: Program) -> list[str]:
    """Naming a zone brings its markers and bot goals, unless an object in use looks after it."""
    tended = [OBJECTS[name].entry.needs.rpartition(" ")[2] for name in program.objects]
    brought = [entry.brings for entry in program.named if entry.needs not in tended]
    return [name for name in dict.fromkeys(brought + program.objects) if name]


def _within(value: float, low: float, high: float) -> float:
    return clamp(value, low, high) if value == value else 0.0


def _fire(event: Event | None, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> None:
    if event is not None:
        event.fire(first, second, third)
