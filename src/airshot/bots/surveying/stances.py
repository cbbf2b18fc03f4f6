"""Where the survey takes each machine's solid to be."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, boxes_overlap, distance, raised, sub
from airshot.game.machines.machine import DOOR, HURT, TRAIN, Machine
from airshot.world.mover import Mover
from airshot.world.probe import Probe

# Metres: how far the scout may go before the solids near it are listed again, and how near that is.
_ROAM: Final = 3.0
_NEAR: Final[Vec] = (8.0, 8.0, 8.0)
_UNDERFOOT: Final = 0.05
_GRIEVOUS: Final = 10.0  # damage


@final
class Stance:
    """One solid, at home or at the far end of its run."""

    def __init__(self, machine: Machine, probe: Probe) -> None:
        self.machine: Final = machine
        self.last: Final[i64] = len(machine.stops) - 1
        self.home: Final = Mover(machine.model, machine.stops[0])
        self.far: Final = Mover(machine.model, machine.stops[-1])
        self.opens_itself: Final = machine.kind == DOOR and machine.group[0].has_field
        self.is_far = self.opens_itself
        self._probe: Final = probe

    def blocks(self, feet: Vec, is_far: bool) -> bool:
        obstacle = self._probe.obstacle_of(self.far if is_far else self.home)
        obstacle.set_at(0)
        return obstacle.holds(feet, 0.0)

    def bears(self, feet: Vec, is_far: bool) -> bool:
        """Whether it is all that a body there stands on."""
        below = raised(feet, -_UNDERFOOT)
        if self.blocks(feet, is_far) or not self.blocks(below, is_far):
            return False
        return self._probe.fits(below)


@final
class Stances:
    """At first each is at home, but for doors that open to whoever comes. Trains are left out."""

    def __init__(self, machines: list[Machine], probe: Probe) -> None:
        self.machines: Final = machines
        solids = [one for one in machines if one.model is not None and one.kind <= TRAIN + 1]
        self.all: Final = [Stance(one, probe) for one in solids if not _runs_by_itself(one)]
        self._hurts: Final = [
            one
            for one in machines
            if one.kind == HURT and one.has_field and one.damage >= _GRIEVOUS
        ]
        self._probe: Final = probe
        self._listed_at: Vec = (1e30, 0.0, 0.0)

    def put(self, stances: list[Stance], is_far: bool) -> None:
        for stance in stances:
            stance.is_far = is_far
        self._listed_at = (1e30, 0.0, 0.0)

    def meet(self, feet: Vec) -> None:
        """Puts those near the feet in the probe's way."""
        if self.all and distance(feet, self._listed_at) > _ROAM:
            self._listed_at = feet
            self._probe.release()
            for stance in self.all:
                mover = stance.far if stance.is_far else stance.home
                if mover.may_enter(sub(feet, _NEAR), add(feet, _NEAR)):
                    self._probe.obstruct(mover, 0)

    def hurts(self, feet: Vec) -> bool:
        hull = self._probe.hull
        for one in self._hurts:
            if boxes_overlap(hull.low(feet), hull.high(feet), one.field_low, one.field_high):
                return True
        return False


def _runs_by_itself(machine: Machine) -> bool:
    return machine.kind == TRAIN and not machine.name and len(machine.stops) > 1
