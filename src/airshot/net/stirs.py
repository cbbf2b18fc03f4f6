"""Machines, from a server's scene to a client's.

Both run the same machines. A newcomer is told how they stood a few seconds ago, and from then on
only the stirs: what players have done to them. A client adds its own as guesses.
"""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import MalformedError, Packer, Unpacker
from airshot.game.body import MOST_BODIES, NOBODY
from airshot.game.machines.behaviour import first_state
from airshot.game.machines.machine import NEVER
from airshot.game.machines.machines import Machines
from airshot.game.machines.state import USE, State, Stir
from airshot.net.bits import Bits
from airshot.net.messages import MACHINE, MACHINES_SETTLED, STIR, TIME_ORDER, begin

_SETTLE_EVERY_MS: Final = 10_000
# A guess that the server has not confirmed this long after its time was wrong.
_UNANSWERED_MS: Final = 600
# No message is older than a client's patience while it loads, or much newer than its snapshots.
_FURTHEST_MS: Final = 300_000
_MOST_STIRS: Final = 1 << 17  # between two settlings


@final
class StirTeller:
    def __init__(self, machines: Machines) -> None:
        self._machines: Final = machines
        self._settled: i64 = -1

    def has_news(self) -> bool:
        machines = self._machines
        return machines.has_news or machines.timeline.settled >= self._settled + _SETTLE_EVERY_MS

    def untold(self) -> list[bytes]:
        timeline = self._machines.timeline
        self._machines.has_news = False
        news = [_stir_message(stir) for stir in timeline.stirs if not stir.is_told]
        for stir in timeline.stirs:
            stir.is_told = True
        if timeline.settled >= self._settled + _SETTLE_EVERY_MS:
            self._settled = timeline.settled
            news.append(_settled_message(timeline.settled))
        return news

    def told(self) -> list[bytes]:
        """For a newcomer."""
        if not self._machines.exist:
            return []
        timeline = self._machines.timeline
        news: list[bytes] = []
        for machine in self._machines.all:
            stops = len(machine.stops)
            state = _packed(timeline.history.states[machine.number][0], stops)
            if state != _packed(first_state(machine, -1), stops):
                bits = begin(MACHINE)
                bits.natural(machine.number)
                bits.blob(state)
                news.append(bits.finish())
        news.append(_settled_message(timeline.settled))
        return news + [_stir_message(stir) for stir in timeline.stirs if stir.is_told]


@final
class StirFollower:
    """The machines stand still until the server has told how they stood."""

    def __init__(self, machines: Machines) -> None:
        self._machines: Final = machines
        self._timeline: Final = machines.timeline
        self._first: Final = [first_state(machine, -1) for machine in machines.all]
        machines.timeline.halt()

    def learn(self, kind: i64, bits: Bits, server_time: i64) -> None:
        machines = self._machines.all
        if kind == MACHINE:
            number = bits.count(0, len(machines) - 1)
            self._first[number] = State(-1)
            self._first[number].exchange(Unpacker(bits.blob(b"")), len(machines[number].stops))
            return
        time = bits.natural(0, TIME_ORDER) - 1
        if abs(time - server_time) > _FURTHEST_MS:
            raise MalformedError("a time is out of range")
        if kind == STIR:
            self._take(_exchange_stir(bits, Stir(time, 0, 0, NOBODY), len(machines)))
        elif self._timeline.settled != NEVER:
            self._timeline.settle(time)
        elif any(state.wakes_at() <= time for state in self._first):
            raise MalformedError("a machine is overdue")
        else:
            self._timeline.restart(time, self._first)

    def rewind(self, time: i64, body: i64) -> None:
        """The body's commands from `time` on are about to run again."""
        for guess in self._guesses():
            if guess.actor == body and guess.made >= time:
                self._timeline.remove(guess)

    def expire(self, server_time: i64) -> None:
        if self._machines.has_news:
            guesses = self._guesses()
            self._machines.has_news = len(guesses) > 0
            for guess in guesses:
                if guess.time < server_time - _UNANSWERED_MS:
                    self._timeline.remove(guess)

    def _take(self, told: Stir) -> None:
        if len(self._timeline.stirs) > _MOST_STIRS:
            raise MalformedError("too much is being done to the machines")
        told.is_told = True
        for guess in self._guesses():
            if guess.rank == told.rank and guess.time == told.time:
                self._timeline.remove(guess)
        self._timeline.add(told)

    def _guesses(self) -> list[Stir]:
        if not self._machines.has_news:
            return []
        return [stir for stir in self._timeline.stirs if not stir.is_told]


def _packed(state: State, stops: i64) -> bytes:
    packer = Packer()
    state.exchange(packer, stops)
    return packer.bytes.getvalue()


def _settled_message(time: i64) -> bytes:
    bits = begin(MACHINES_SETTLED)
    bits.natural(time + 1, TIME_ORDER)
    return bits.finish()


def _stir_message(stir: Stir) -> bytes:
    bits = begin(STIR)
    bits.natural(stir.time + 1, TIME_ORDER)
    _exchange_stir(bits, stir, stir.machine + 1)
    return bits.finish()


def _exchange_stir(bits: Bits, stir: Stir, machines: i64) -> Stir:
    """All but its time."""
    machine, kind = bits.count(stir.machine, machines - 1, 3), bits.count(stir.kind, USE)
    actor = bits.count(stir.actor + 1, MOST_BODIES, 3) - 1
    return Stir(stir.time, machine, kind, actor, bits.count(stir.amount, 1 << 40))
