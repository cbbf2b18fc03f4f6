"""Each machine's states over the last few seconds, which can be taken back."""

from typing import Final, final

from mypy_extensions import i64

from airshot.game.machines.machine import NEVER
from airshot.game.machines.state import State


@final
class Note:
    """A message for one body's player."""

    def __init__(self, time: i64, actor: i64, text: str) -> None:
        self.time: Final = time
        self.actor: Final = actor
        self.text: Final = text


@final
class History:
    def __init__(self, first: list[State]) -> None:
        self.states: Final = [[state] for state in first]  # of each machine, the oldest first
        self.notes: list[Note] = []
        self._journal: list[int] = []  # the machine of each later state, in the order of time

    def latest(self, number: i64) -> State:
        return self.states[number][-1]

    def at(self, number: i64, time: i64) -> State:
        states = self.states[number]
        place: i64 = len(states) - 1
        while place > 0 and states[place].since > time:
            place -= 1
        return states[place]

    def edit(self, number: i64, time: i64) -> State:
        """The state to change at `time`, which is no earlier than any before."""
        state = self.latest(number)
        if state.since < time:
            state = state.copy(time)
            self.put(number, state)
        return state

    def put(self, number: i64, state: State) -> None:
        self.states[number].append(state)
        self._journal.append(number)

    def next_wake(self) -> i64:
        soonest: i64 = NEVER
        for states in self.states:
            soonest = min(soonest, states[-1].wakes_at())
        return soonest

    def undo(self, time: i64) -> None:
        """All that happened from `time` on."""
        journal, notes = self._journal, self.notes
        while journal and self.latest(journal[-1]).since >= time:
            self.states[journal.pop()].pop()
        while notes and notes[-1].time >= time:
            notes.pop()

    def forget(self, time: i64) -> None:
        """Each machine's state at `time` becomes its first."""
        count: i64 = 0
        for number in self._journal:
            states = self.states[number]
            if states[1].since > time:
                break
            states.pop(0)
            count += 1
        if count:
            self._journal = self._journal[count:]
        if self.notes:
            self.notes = [note for note in self.notes if note.time > time]
