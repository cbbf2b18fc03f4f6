"""The machines of one scene."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.core.vec import ZERO, Vec, add, highest, lowest, sub
from airshot.game.body import NOBODY
from airshot.game.machines.behaviour import heeds
from airshot.game.machines.blueprint import by_name, machines_of
from airshot.game.machines.machine import NEVER, Machine
from airshot.game.machines.state import BLOCK, DAMAGE_STEPS, RESET, SHOT, USE, State, Stir
from airshot.game.machines.timeline import Timeline
from airshot.world.convex import box
from airshot.world.index import Index
from airshot.world.level import Level
from airshot.world.model import Model
from airshot.world.mover import KEPT_MS, Mover, Movers

_TIDY_EVERY_MS: Final = 1000
_MESSAGE_MS: Final = 2500
_LATEST_COMMAND_MS: Final = 500
_MOST_DAMAGE: Final = 1e6


@final
class _Driven(Mover):
    """A machine's solid."""

    def __init__(self, machine: Machine, model: Model, timeline: Timeline) -> None:
        super().__init__(model, machine.stops[0])
        self.machine = machine.number
        self.is_gate = machine.is_gate()
        self._timeline: Final = timeline
        self._resting: State | None = None  # that the last look found
        self._low: Final = model.outer_low
        self._high: Final = model.outer_high
        for stop in machine.stops:
            self.reach_low = lowest(self.reach_low, add(self._low, stop))
            self.reach_high = highest(self.reach_high, add(self._high, stop))

    def look_at(self, time: i64) -> None:
        # A step that ends at `time` must not see what another such step has done.
        state = self._timeline.state(self.machine, time - 1)
        if state is self._resting:
            return
        self._resting = state if state.arrives <= state.since else None
        offset = self.offset = state.offset(time)
        self.is_there = not state.is_gone
        self.low, self.high = add(self._low, offset), add(self._high, offset)

    def recoil(self, time: i64) -> Vec:
        self.look_at(time)
        return sub(self._timeline.state(self.machine, time).offset(time), self.offset)


@final
class Machines:
    """What a step does to one takes effect after the step, and a shot after the longest of steps.

    So no step sees what another of its tick has done.
    """

    def __init__(self, level: Level, usual_step: i64, longest_step: i64) -> None:
        machines = machines_of(level)
        self.all: Final = machines
        self.exist: Final = len(machines) > 0
        self.timeline: Final = Timeline(machines)
        self.has_news = False  # there may be stirs that are not told
        self.tidies_at: i64 = 0 if machines else NEVER
        self.recoils_until: i64 = 0  # a blocked solid may have sprung back into someone
        self.shootable: Final = [one for one in machines if one.health > 0.0]
        self.fields: Final = Index(
            [box(one.field_low, one.field_high, 1, one.number) for one in machines if one.has_field]
        )
        solids: list[Mover] = []
        for one in machines:
            if one.model is not None:
                solids.append(_Driven(one, one.model, self.timeline))
        self.movers: Final = Movers(solids)
        self._usual_step: Final = usual_step
        self._longest_step: Final = longest_step
        self._named: Final = by_name(machines)
        self._of_entity: Final[dict[int, Machine]] = {one.index: one for one in machines}

    def state(self, machine: Machine, time: i64) -> State:
        return self.timeline.state(machine.number, time)

    def offset_of(self, entity: i64, time: i64) -> Vec:
        """Of an entity's model from where the map has it."""
        machine = self._of_entity.get(entity)
        return ZERO if machine is None else self.state(machine, time).offset(time)

    def is_there(self, entity: i64, time: i64) -> bool:
        """False once a `killtarget` has removed it."""
        machine = self._of_entity.get(entity)
        return machine is None or not self.state(machine, time).is_gone

    def stir(self, machine: Machine, kind: i64, actor: i64, now: i64, ms: i64) -> bool:
        """From a step that began at `now`. False if it is to no effect, or is under way already."""
        if not heeds(machine, self.state(machine, now), kind, now):
            return False
        if self.timeline.latest(machine.number, kind, actor, now) is not None:
            return False
        lag = max(ms, self._usual_step)
        if kind == BLOCK:
            self.recoils_until = max(self.recoils_until, now + _LATEST_COMMAND_MS)
        self._add(Stir(now + lag, machine.number, kind, actor, lag if kind == BLOCK else 0), now)
        return True

    def damage(self, machine: Machine, damage: float, actor: i64, now: i64) -> None:
        if not heeds(machine, self.state(machine, now), SHOT, now):
            return
        time, amount = now + self._longest_step, i64(min(damage, _MOST_DAMAGE) * DAMAGE_STEPS) + 1
        same = self.timeline.latest(machine.number, SHOT, actor, time - 1)
        if same is None or same.time != time:
            self._add(Stir(time, machine.number, SHOT, actor, amount), now)
        elif not same.is_told:
            self.timeline.reopen(time)
            same.amount += amount

    def fire(self, name: str, actor: i64, now: i64) -> None:
        """Sets off all that bear the name."""
        for machine in self._named.get(name, []):
            self.stir(machine, USE, actor, now, 1)

    def reset(self, now: i64) -> None:
        if self.exist and self.timeline.latest(0, RESET, NOBODY, now - 2) is None:
            self._add(Stir(now - 1, 0, RESET, NOBODY), now)

    def tidy(self, now: i64) -> None:
        self.tidies_at = now + _TIDY_EVERY_MS
        self.timeline.settle(now - KEPT_MS)

    def message_for(self, body: i64, now: i64) -> str:
        self.timeline.reach(now)
        for note in reversed(self.timeline.history.notes):
            if note.actor == body and now - _MESSAGE_MS < note.time <= now:
                return note.text
        return ""

    def pack(self, packer: Packer, now: i64) -> None:
        for machine in self.all:
            self.state(machine, now).exchange(packer, len(machine.stops))

    def _add(self, stir: Stir, now: i64) -> None:
        stir.made = now
        self.timeline.add(stir)
        self.has_news = True
