"""The machines' states as a function of the stirs so far, whatever order those came in.

It is worked out only as far as someone asks. A stir that arrives for an earlier time takes back
what followed, which is then worked out again. So a server that runs a command late and a client
that runs it early agree, and nobody gains from being run first.
"""

from typing import Final, final

from mypy_extensions import i64

from airshot.game.machines.behaviour import Behaviour, first_state
from airshot.game.machines.history import History
from airshot.game.machines.machine import NEVER, Machine
from airshot.game.machines.state import State, Stir


@final
class Timeline:
    def __init__(self, machines: list[Machine]) -> None:
        self.history: Final = History([first_state(machine, -1) for machine in machines])
        self.stirs: Final[list[Stir]] = []  # in the order in which they count
        self.settled: i64 = -1  # nothing up to this time can change, and its stirs are forgotten
        self._behaviour: Final = Behaviour(machines, self.history)
        self._done: i64 = -1  # the last moment worked out
        self._taken: i64 = 0  # the stirs up to then
        self._next_at: i64 = self.history.next_wake()

    def state(self, number: i64, time: i64) -> State:
        if time >= self._next_at:
            self.reach(time)
        return self.history.at(number, time)

    def reach(self, time: i64) -> None:
        behaviour, stirs = self._behaviour, self.stirs
        while self._next_at <= time:
            now = self._done = self._next_at
            behaviour.begin(now)
            while self._taken < len(stirs) and stirs[self._taken].time <= now:
                behaviour.take(stirs[self._taken])
                self._taken += 1
            behaviour.finish()
            self._look_ahead()

    def latest(self, machine: i64, kind: i64, actor: i64, after: i64) -> Stir | None:
        """The last such stir, if it is later than `after`."""
        for stir in reversed(self.stirs):
            if stir.time <= after:
                break
            if stir.machine == machine and stir.kind == kind and stir.actor == actor:
                return stir
        return None

    def add(self, stir: Stir) -> None:
        if stir.time <= self.settled:
            return
        stirs = self.stirs
        place: i64 = len(stirs)
        while place > 0 and stirs[place - 1].is_after(stir):
            place -= 1
        self.reopen(stir.time)
        stirs.insert(place, stir)
        self._next_at = min(self._next_at, stir.time)

    def remove(self, stir: Stir) -> None:
        self.reopen(stir.time)
        self.stirs.remove(stir)

    def reopen(self, time: i64) -> None:
        """Before a change to the stirs of that time."""
        if time <= self._done:
            self.history.undo(time)
            self._done = time - 1
            while self._taken > 0 and self.stirs[self._taken - 1].time >= time:
                self._taken -= 1
            self._look_ahead()

    def settle(self, time: i64) -> None:
        if time <= self.settled:
            return
        self.reach(time)
        self.settled = time
        self.history.forget(time)
        while self.stirs and self.stirs[0].time <= time:
            self.stirs.pop(0)
            self._taken -= 1

    def restart(self, time: i64, states: list[State]) -> None:
        """From each machine's state at `time`, as a server has told them."""
        self.history.undo(-1)
        for number, state in enumerate(states):
            self.history.states[number][0] = state
        self.stirs.clear()
        self.settled, self._done, self._taken = time, time, 0
        self._look_ahead()

    def halt(self) -> None:
        """Nothing happens until `restart`."""
        self.settled = self._next_at = NEVER

    def _look_ahead(self) -> None:
        self._next_at = self.history.next_wake()
        if self._taken < len(self.stirs):
            self._next_at = min(self._next_at, self.stirs[self._taken].time)
