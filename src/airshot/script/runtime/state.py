"""What a script remembers from one slot to the next."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.script.runtime.node import NONE, Cell, Node, whole_of


@final
class State:
    """One declaration: a lone `cell`, or with an index a row of `size` values."""

    def __init__(self, type: str, initial: float, lifetime: str, index: str, size: i64) -> None:
        self.type: Final = type
        self.lifetime: Final = lifetime
        self.index: Final = index
        self.is_real: Final = type in ("f32", "f64")
        self.cell: Final = Cell()
        self.wholes: Final = vec[i64]([0] * size)
        self.reals: Final = vec[float]([0.0] * size)
        self._whole: Final[i64] = 0 if self.is_real else int(initial)
        self._real: Final = float(initial)
        self.restore()

    def restore(self) -> None:
        self.cell.stored_whole, self.cell.stored_real = self._whole, self._real
        for at in range(len(self.wholes)):
            self.wholes[at], self.reals[at] = self._whole, self._real

    def forget(self, type: str, value: i64) -> None:
        """Leaves no trace of one value of a type, as when a player has gone."""
        if self.index == type:
            self.wholes[value], self.reals[value] = self._whole, self._real
        if self.type == type:
            if self.cell.stored_whole == value:
                self.cell.stored_whole = NONE
            for at in range(len(self.wholes)):
                if self.wholes[at] == value:
                    self.wholes[at] = NONE

    def values(self) -> list[float]:
        if not self.index:
            return [self.cell.stored_real if self.is_real else float(self.cell.stored_whole)]
        return list(self.reals) if self.is_real else [float(value) for value in self.wholes]


@final
class Element(Node):
    """An index outside the row reads 0, and a write to it is dropped."""

    def __init__(self, state: State, index: Node) -> None:
        super().__init__()
        self.state: Final = state
        self.index: Final = index
        self.size: Final[i64] = len(state.wholes)

    def whole(self) -> i64:
        at = whole_of(self.index)
        return self.state.wholes[at] if 0 <= at < self.size else 0

    def real(self) -> float:
        at = whole_of(self.index)
        return self.state.reals[at] if 0 <= at < self.size else 0.0

    def put_whole(self, value: i64) -> None:
        at = whole_of(self.index)
        if 0 <= at < self.size:
            self.state.wholes[at] = value

    def put_real(self, value: float) -> None:
        at = whole_of(self.index)
        if 0 <= at < self.size:
            self.state.reals[at] = value
