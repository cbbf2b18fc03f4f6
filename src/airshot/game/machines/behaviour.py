"""How each kind of machine answers a player, another machine, and its own clock."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec
from airshot.game.machines.blueprint import STALL_MS
from airshot.game.machines.history import History, Note
from airshot.game.machines.machine import (
    BUTTON,
    COUNTER,
    DOOR,
    HURT,
    LIFT,
    NEVER,
    PUSH,
    RELAY,
    SECRET_DOOR,
    SHORTEST_MS,
    TELEPORTER,
    TRAIN,
    TRIGGER,
    Machine,
)
from airshot.game.machines.state import (
    BLOCK,
    DAMAGE_STEPS,
    ENTER,
    MOST_DELAYED,
    RESET,
    SHOT,
    TOUCH,
    State,
    Stir,
)

MOST_USES: Final = 256  # of machines by others, in one millisecond

_DOOR_FIELD_MS: Final = 1000
_HINT_MS: Final = 2000
_SECRET_PAUSE_MS: Final = 1000
_TRAIN_STARTS_MS: Final = 100
_TELEPORTER_OPEN_MS: Final = 200
# A lift at the top leaves a second after its rider, give or take this, which saves on messages.
_LIFT_HOLD_MS: Final = 1000
_LIFT_SLACK_MS: Final = 100


def first_state(machine: Machine, time: i64) -> State:
    state = State(time)
    if machine.kind == LIFT and machine.name:
        state.stop = 1
    elif machine.kind == TRAIN and not machine.name:
        state.is_used, state.due = True, time + _TRAIN_STARTS_MS
    state.start = state.end = machine.stops[state.stop]
    return state


def heeds(machine: Machine, state: State, kind: i64, time: i64) -> bool:
    """Whether such a stir would change anything."""
    if state.is_gone:
        return False
    if kind == ENTER:
        return _heeds_entry(machine, state, time)
    if kind == TOUCH and machine.kind != BUTTON:
        return machine.hint != "" and not state.is_used and time >= state.ready
    if kind == TOUCH:
        return machine.is_pressed and (state.is_at_home() or state.is_returning)
    if kind != SHOT:
        return True
    if machine.kind == TRIGGER:
        return time >= state.ready
    may_turn = state.is_returning and machine.kind != SECRET_DOOR
    return machine.health > 0.0 and (state.is_at_home() or may_turn)


def _heeds_entry(machine: Machine, state: State, time: i64) -> bool:
    if machine.kind == LIFT:
        if state.is_moving or (machine.name != "" and not state.is_used):
            return False
        return state.stop == 0 or abs(state.due - time - _LIFT_HOLD_MS) > _LIFT_SLACK_MS
    if machine.kind == DOOR and not machine.toggles and machine.wait_ms == NEVER:
        return not state.is_used
    if machine.kind == TELEPORTER and machine.name:
        return is_open(state, time) and machine.has_effects()
    return time >= state.ready and (machine.kind != PUSH or machine.wait_ms == NEVER)


def is_open(teleporter: State, time: i64) -> bool:
    """Of one with a name."""
    return time < teleporter.ready


@final
class Behaviour:
    """Works out one millisecond at a time, from `begin` to `finish`."""

    def __init__(self, machines: list[Machine], history: History) -> None:
        self._machines: Final = machines
        self._history: Final = history
        self._now: i64 = 0
        self._uses: Final[list[tuple[Machine, int]]] = []  # and for whom

    def begin(self, time: i64) -> None:
        self._now = time
        for machine in self._machines:
            if self._history.latest(machine.number).wakes_at() <= time:
                self._wake(machine, self._edit(machine))

    def take(self, stir: Stir) -> None:
        if stir.kind == RESET:
            self._uses.clear()
            for each in self._machines:
                self._history.put(each.number, first_state(each, self._now))
            return
        machine = self._machines[stir.machine]
        if not heeds(machine, self._history.latest(stir.machine), stir.kind, self._now):
            return
        state = self._edit(machine)
        if stir.kind == BLOCK:
            self._block(machine, state, self._now - stir.amount)
        elif stir.kind == SHOT:
            state.count += stir.amount
            if float(state.count) >= machine.health * DAMAGE_STEPS:
                state.count = 0
                self._use(machine, stir.actor)
        elif stir.kind == ENTER:
            self._enter(machine, state, stir.actor)
        elif stir.kind == TOUCH and machine.kind != BUTTON:
            state.ready = self._now + _HINT_MS
            self._say(stir.actor, machine.hint)
        else:
            self._use(machine, stir.actor)

    def finish(self) -> None:
        """Passes on what has been fired, and what that fires."""
        for machine, actor in self._uses:
            self._use(machine, actor)
        self._uses.clear()

    def _enter(self, machine: Machine, state: State, actor: i64) -> None:
        now, kind = self._now, machine.kind
        if kind == LIFT and state.stop == 0:
            self._send(machine, state, 1)
        elif kind == LIFT:
            state.due = now + _LIFT_HOLD_MS + _LIFT_SLACK_MS // 2
        elif kind == PUSH:
            state.is_gone = True
        elif kind == HURT:
            state.ready = now + machine.damage_every_ms
        elif kind == TELEPORTER:
            self._fire(machine, state, actor)
        else:
            if kind == DOOR:
                state.ready = now + _DOOR_FIELD_MS
            self._use(machine, actor)

    def _use(self, machine: Machine, actor: i64) -> None:
        if self._history.latest(machine.number).is_gone:
            return
        state, kind, now = self._edit(machine), machine.kind, self._now
        if kind == DOOR:
            self._use_doors(machine.group, actor)
        elif kind == BUTTON and (state.is_at_home() or state.is_returning):
            state.actor = actor
            self._send(machine, state, 1)
        elif kind == SECRET_DOOR and state.is_at_home():
            self._send(machine, state, 1)
            self._fire(machine, state, actor)
        elif kind == LIFT and machine.name and not state.is_used:
            self._send(machine, state, 0)
        elif kind == TRAIN and not state.is_used:
            self._send_on(machine, state)
        elif kind == TRIGGER and now >= state.ready:
            state.ready, state.is_gone = _after(now, machine.wait_ms), machine.wait_ms == NEVER
            self._fire(machine, state, actor)
        elif kind == RELAY:
            self._fire(machine, state, actor)
        elif kind == COUNTER:
            self._count(machine, state, actor)
        elif kind == TELEPORTER:
            state.ready = now + _TELEPORTER_OPEN_MS
        state.is_used = True

    def _use_doors(self, group: list[Machine], actor: i64) -> None:
        first = self._history.latest(group[0].number)
        if first.is_moving and first.leaves == self._now:
            return  # several of the group bear the name that was fired
        shuts = group[0].toggles and first.stop == 1
        for door in group:
            state = self._edit(door)
            state.is_used = True
            if shuts:
                self._send(door, state, 0)
            elif state.stop == 0 and not state.is_gone:
                self._send(door, state, 1)
                self._fire(door, state, actor)
            elif not state.is_moving:
                self._rest(door, state)

    def _count(self, counter: Machine, state: State, actor: i64) -> None:
        state.count += 1
        left = counter.count - state.count
        if counter.counts_aloud:
            self._say(actor, f"{left} more to go" if left else "Sequence complete")
        if left <= 0:
            state.is_gone = True
            self._fire(counter, state, actor)

    def _wake(self, machine: Machine, state: State) -> None:
        while state.delayed and state.delayed[0][0] <= self._now:
            actor = state.delayed[0][1]
            state.delayed = state.delayed[1:]
            self._fire_now(machine, actor)
        if state.due > self._now:
            return
        state.due = NEVER
        if state.is_gone:
            return
        if state.is_moving:
            state.is_moving = False
            self._rest(machine, state)
            if machine.kind == BUTTON and state.stop == 1:
                self._fire(machine, state, state.actor)
        elif machine.kind == TRAIN:
            self._send_on(machine, state)
        elif state.is_returning or state.stop == len(machine.stops) - 1:
            self._send(machine, state, max(state.stop - 1, 0))
        else:
            self._send(machine, state, state.stop + 1)

    def _rest(self, machine: Machine, state: State) -> None:
        """At a stop."""
        wait: i64 = NEVER
        if machine.kind == TRAIN:
            wait = machine.pauses[state.stop] if machine.pauses else NEVER
        elif state.stop == len(machine.stops) - 1:
            wait = NEVER if machine.toggles else machine.wait_ms
        elif state.stop > 0:
            wait = _SECRET_PAUSE_MS
        state.due = _after(self._now, wait)

    def _send_on(self, train: Machine, state: State) -> None:
        stop = state.stop + 1 if state.stop + 1 < len(train.stops) else train.loops_to
        if stop >= 0:
            self._send(train, state, stop)

    def _send(self, machine: Machine, state: State, stop: i64) -> None:
        stop = min(stop, len(machine.stops) - 1)
        state.is_returning = stop < state.stop or stop == 0
        _set_out(machine, state, state.offset(self._now), stop, self._now)

    def _block(self, machine: Machine, state: State, clear_at: i64) -> None:
        """It goes back to where it was last clear of the body."""
        if state.blocked_at > clear_at or len(machine.stops) < 2:
            return
        now, place = self._now, state.offset(clear_at)
        state.blocked_at = now
        if clear_at >= state.ready and machine.damage_every_ms:
            state.ready = now + machine.damage_every_ms
        if machine.turns_back:
            state.is_returning = state.stop == 1
            _set_out(machine, state, place, 1 - state.stop, now)
        else:
            _set_out(machine, state, place, state.stop, now + STALL_MS)

    def _fire(self, machine: Machine, state: State, actor: i64) -> None:
        if machine.delay_ms == 0:
            self._fire_now(machine, actor)
        elif len(state.delayed) < MOST_DELAYED:
            # On a beat, so that a knot of relays keeps only one millisecond in ten busy.
            beats = (self._now + machine.delay_ms + SHORTEST_MS - 1) // SHORTEST_MS
            state.delayed = [*state.delayed, (beats * SHORTEST_MS, actor)]

    def _fire_now(self, machine: Machine, actor: i64) -> None:
        self._say(actor, machine.message)
        for other in machine.removes:
            if not self._history.latest(other.number).is_gone:
                self._edit(other).is_gone = True
        for other in machine.targets:
            if len(self._uses) >= MOST_USES:
                break
            self._uses.append((other, actor))

    def _say(self, actor: i64, text: str) -> None:
        if text and actor >= 0:
            self._history.notes.append(Note(self._now, actor, text))

    def _edit(self, machine: Machine) -> State:
        return self._history.edit(machine.number, self._now)


def _set_out(machine: Machine, state: State, place: Vec, stop: i64, time: i64) -> None:
    state.is_moving, state.stop, state.start, state.end = True, stop, place, machine.stops[stop]
    state.leaves = time
    state.arrives = state.due = time + machine.travel_ms(place, state.end)


def _after(time: i64, wait: i64) -> i64:
    return min(time + wait, NEVER)
