"""What changes about a machine, and the acts of players that change it."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import Exchange
from airshot.core.vec import ZERO, Vec, lerp
from airshot.game.body import MOST_BODIES, NOBODY
from airshot.game.machines.machine import NEVER

MOST_DELAYED: Final = 8  # firings that one machine can have waiting

# Kinds of stir, in the order in which those of one millisecond count.
RESET: Final = 0  # of all machines
BLOCK: Final = 1  # `amount` is the ms since the solid was last clear of the body
SHOT: Final = 2  # `amount` is the damage, in `DAMAGE_STEPS` a point
TOUCH: Final = 3  # of its solid
ENTER: Final = 4  # its field
USE: Final = 5  # by the mode's logic

DAMAGE_STEPS: Final = 64.0


@final
class Stir:
    """One act on a machine, which takes effect at `time`. Only these pass over the network."""

    def __init__(self, time: i64, machine: i64, kind: i64, actor: i64, amount: i64 = 0) -> None:
        self.time: Final = time
        self.machine: Final = machine
        self.kind: Final = kind
        self.actor: Final = actor
        self.amount = amount
        self.made: i64 = 0  # by the step that began then
        self.is_told = False  # by the server, to its clients
        # Each body takes its turn to be the first of several.
        self.rank: Final[i64] = (kind << 24) + (machine << 8) + ((actor + time) & (MOST_BODIES - 1))

    def is_after(self, other: "Stir") -> bool:
        return self.time > other.time or (self.time == other.time and self.rank > other.rank)


@final
class State:
    """One machine, from `since` until its next state. Only the newest moment's are ever changed."""

    def __init__(self, since: i64) -> None:
        self.since = since
        self.is_gone = False
        self.is_used = False  # it has been set off at least once
        self.actor: i64 = NOBODY  # who last did that
        # Its latest journey, which ends at `stop`.
        self.stop: i64 = 0
        self.is_moving = False
        self.is_returning = False
        self.start = ZERO
        self.end = ZERO
        self.leaves: i64 = 0
        self.arrives: i64 = 0
        self.blocked_at: i64 = 0

        self.due: i64 = NEVER  # when it arrives, or sets out again
        self.ready: i64 = 0  # before then its field, its hint or its harm is at rest
        self.count: i64 = 0  # damage taken, or a counter's uses
        self.delayed: list[tuple[int, int]] = []  # times to fire its targets, and for whom

    def copy(self, since: i64) -> "State":
        other = State(since)
        other.is_gone, other.is_used, other.actor = self.is_gone, self.is_used, self.actor
        other.stop, other.start, other.end = self.stop, self.start, self.end
        other.is_moving, other.is_returning = self.is_moving, self.is_returning
        other.leaves, other.arrives, other.blocked_at = self.leaves, self.arrives, self.blocked_at
        other.due, other.ready, other.count = self.due, self.ready, self.count
        other.delayed = self.delayed
        return other

    def offset(self, time: i64) -> Vec:
        if time >= self.arrives:
            return self.end
        if time <= self.leaves:
            return self.start
        share = float(time - self.leaves) / float(self.arrives - self.leaves)
        return lerp(self.start, self.end, share)

    def is_at_home(self) -> bool:
        return self.stop == 0 and not self.is_moving

    def wakes_at(self) -> i64:
        if not self.delayed:
            return self.due
        fires: i64 = self.delayed[0][0]
        return min(self.due, fires)

    def exchange(self, wire: Exchange, stops: i64) -> None:
        self.is_gone, self.is_used = wire.flag(self.is_gone), wire.flag(self.is_used)
        self.actor = wire.count(self.actor + 1, MOST_BODIES) - 1
        self.stop = wire.count(self.stop, stops - 1)
        self.is_moving, self.is_returning = wire.flag(self.is_moving), wire.flag(self.is_returning)
        self.start, self.end = wire.vector(self.start), wire.vector(self.end)
        self.leaves, self.arrives = wire.count(self.leaves, NEVER), wire.count(self.arrives, NEVER)
        self.blocked_at = wire.count(self.blocked_at, NEVER)
        self.due, self.ready = wire.count(self.due, NEVER), wire.count(self.ready, NEVER)
        self.count = wire.count(self.count, NEVER)
        delayed: list[tuple[int, int]] = []
        for place in range(wire.count(len(self.delayed), MOST_DELAYED)):
            time, actor = (0, 0) if wire.is_reading else self.delayed[place]
            delayed.append((wire.count(time, NEVER), wire.count(actor + 1, MOST_BODIES) - 1))
        self.delayed = delayed
