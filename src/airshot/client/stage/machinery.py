"""Follows the doors, lifts and buttons: where each entity's model is, and its state."""

from typing import Final, final

from airshot.client.stage.batch import AT_EASE, PRESSED, REMOVED, Batch, write_four
from airshot.core.vec import ZERO
from airshot.game.machines.machine import BUTTON, Machine
from airshot.net.view import View
from airshot.world.level import Level


@final
class Machinery:
    """On the predicted clock, as one's own body is, so that a rider does not jitter."""

    def __init__(self, batch: Batch, view: View) -> None:
        self._batch: Final = batch
        self._view: Final = view
        machines = {machine.index: machine for machine in view.scene.machines.all}
        self._machines: Final[list[Machine | None]] = [
            machines.get(entity) for entity in modelled(view.scene.level)
        ]

    def draw(self) -> None:
        out, machines, now = self._batch.shifts, self._view.scene.machines, self._view.now
        out.truncate(0)
        for machine in self._machines:
            if machine is None:
                write_four(out, ZERO, AT_EASE)
                continue
            state = machines.state(machine, now)
            is_in = machine.kind == BUTTON and state.stop != 0 and not state.is_moving
            mark = REMOVED if state.is_gone else PRESSED if is_in else AT_EASE
            write_four(out, state.offset(now), mark)


def modelled(level: Level) -> list[int]:
    """The entities that have a row in `Batch.shifts`, in order."""
    return [at for at, entity in enumerate(level.entities) if entity.model is not None]
