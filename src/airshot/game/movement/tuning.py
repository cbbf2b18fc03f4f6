"""Physics that follows a body's motion, by the formulas of a mode's `expr.` keys."""

from math import isnan
from typing import Final, NamedTuple, final

from mypy_extensions import i64

from airshot.core.declared import Declared
from airshot.core.vec import flat_length, length
from airshot.game.movement.dash import charges
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics, Tuning
from airshot.script.folding import formula_node
from airshot.script.runtime.node import Cell, Node
from airshot.script.terms import Term

# What a formula may read of the body, in the order in which `apply` fills them in.
INPUTS: Final = {
    "p.speed": "Speed, in m/s.",
    "p.hspeed": "Its level part.",
    "p.vspeed": "Its upward part; negative when falling.",
    "p.air": "Seconds since leaving the floor; 0 on it.",
    "p.ground": "Seconds since landing; 0 in the air.",
    "p.onground": "1 on the floor, else 0.",
    "p.charges": "Dashes in hand.",
    "p.dashing": "1 during a dash, else 0.",
    "p.hooked": "1 while the grapple holds, else 0.",
    "p.height": "The y of the feet, in metres.",
}


class Multiplier(NamedTuple):
    """A key that multiplies physics values, and its value as given."""

    key: Declared
    plain: float
    targets: list[Declared]

    def limited(self, value: float) -> float:
        return _limited(value, self.plain, self.key.low, self.key.high)


@final
class Formulas(Tuning):
    """Each of `terms` reads only those before it. `factors` multiply values on top of them."""

    def __init__(
        self,
        scratch: Physics,
        multipliers: dict[str, Multiplier],
        terms: dict[str, Term],
        factors: dict[str, float],
    ) -> None:
        self._scratch: Final = scratch
        self._inputs: Final = [Cell() for _ in INPUTS]
        self._formulas: Final[list[_Formula]] = []
        known: dict[str, Node | float] = {name: each.plain for name, each in multipliers.items()}
        known.update(zip(INPUTS, self._inputs, strict=True))
        for name, term in terms.items():
            multiplier = multipliers[name]
            targets = [_Target(scratch, to, factors.get(to.name, 1.0)) for to in multiplier.targets]
            formula = _Formula(formula_node(term, known), multiplier, targets)
            known[name] = formula.result
            self._formulas.append(formula)

    def apply(self, physics: Physics, motion: Motion) -> Physics:
        cells, velocity, grounded = self._inputs, motion.velocity, motion.grounded
        stance = float(motion.stance_ms) / 1000.0
        cells[0].stored_real = length(velocity)
        cells[1].stored_real = flat_length(velocity)
        cells[2].stored_real = velocity[1]
        cells[3].stored_real = 0.0 if grounded else stance
        cells[4].stored_real = stance if grounded else 0.0
        cells[5].stored_real = 1.0 if grounded else 0.0
        cells[6].stored_real = float(charges(physics, motion))
        cells[7].stored_real = 1.0 if motion.dashing else 0.0
        cells[8].stored_real = 1.0 if motion.hooked else 0.0
        cells[9].stored_real = motion.feet[1]
        for formula in self._formulas:
            formula.update()
        return self._scratch


@final
class BuiltFormulas(Tuning):
    """For bodies with a build of their own, which comes on top of the formulas."""

    def __init__(self, formulas: Formulas, scratch: Physics, names: list[str]) -> None:
        self._formulas: Final = formulas
        self._scratch: Final = scratch
        self._names: Final = names  # of the values that the formulas give

    def apply(self, physics: Physics, motion: Motion) -> Physics:
        plain, build = self._formulas.apply(physics, motion), physics.build
        if build is None:
            return plain
        for name in self._names:
            setattr(self._scratch, name, getattr(plain, name))
        self._scratch.hull = physics.hull
        self._scratch.shape(plain, build)
        return self._scratch


@final
class _Formula:
    def __init__(self, node: Node, multiplier: Multiplier, targets: list["_Target"]) -> None:
        self._node: Final = node
        self._plain: Final = multiplier.plain
        self._low: Final = float(multiplier.key.low)
        self._high: Final = float(multiplier.key.high)
        self._targets: Final = targets
        self.result: Final = Cell(0, multiplier.plain)

    def update(self) -> None:
        value = _limited(self._node.real(), self._plain, self._low, self._high)
        if value != self.result.stored_real:
            self.result.stored_real = value
            for target in self._targets:
                target.put(value)


@final
class _Target:
    """One value of Physics, worked out just as its constructor would."""

    def __init__(self, scratch: Physics, declared: Declared, factor: float) -> None:
        self._name: Final = declared.name
        self._standard: Final = float(declared.default)
        self._factor: Final = factor
        self._low: Final = float(declared.low)
        self._high: Final = float(declared.high)
        # Times are kept as whole milliseconds.
        self._per_unit: Final[i64] = 1000 if declared.unit == "s" else 1
        self._is_whole: Final = isinstance(getattr(scratch, declared.name), int)
        self._scratch: Final = scratch

    def put(self, multiplier: float) -> None:
        value = min(max(self._standard * (multiplier * self._factor), self._low), self._high)
        if self._is_whole:
            setattr(self._scratch, self._name, round(value * float(self._per_unit)))
        else:
            setattr(self._scratch, self._name, value)


def _limited(value: float, plain: float, low: float, high: float) -> float:
    return plain if isnan(value) else min(max(value, low), high)
