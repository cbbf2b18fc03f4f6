"""What a script remembers from one slot to the next."""

from typing import Final, final

from mypy_extensions import i64

from airshot.script.runtime.node import NONE, Cell, Node, whole_of


@final
class State:
    """One declaration: a lone cell, or one for each value of its index's type."""

    def __init__(self, type: str, initial: float, lifetime: str, index: str, size: int) -> None:
        self.type: Final = type
        self.lifetime: Final = lifetime
        self.index: Final = index
        self.cells: Final = [Cell() for _ in range(size)]
        self._is_real: Final = type in ("f32", "f64")
        self._initial: Final = Cell(0, initial) if self._is_real else Cell(int(initial))
        self.restore()

    def restore(self) -> None:
        for cell in self.cells:
            cell.copy(self._initial)

    def forget(self, type: str, value: i64) -> None:
        """Leaves no trace of one value of a type, as when a player has gone."""
        if self.index == type:
            self.cells[value].copy(self._initial)
        self.release(type, value)

    def release(self, type: str, value: i64) -> None:
        """No cell goes on holding that value."""
        if self.type == type:
            for cell in self.cells:
                if cell.stored_whole == value:
                    cell.stored_whole = NONE

    def values(self) -> list[float]:
        return [cell.real() if self._is_real else float(cell.whole()) for cell in self.cells]


@final
class Element(Node):
    """An index outside the state reads `missing`, and a write to it is dropped."""

    def __init__(self, state: State, index: Node, missing: i64) -> None:
        super().__init__()
        self.missing: Final = missing
        self.cells: Final = state.cells
        self.size: Final[i64] = len(state.cells)
        self.index: Final = index

    def whole(self) -> i64:
        at = whole_of(self.index)
        return self.cells[at].stored_whole if 0 <= at < self.size else self.missing

    def real(self) -> float:
        at = whole_of(self.index)
        return self.cells[at].stored_real if 0 <= at < self.size else 0.0

    def put_whole(self, value: i64) -> None:
        at = whole_of(self.index)
        if 0 <= at < self.size:
            self.cells[at].stored_whole = value

    def put_real(self, value: float) -> None:
        at = whole_of(self.index)
        if 0 <= at < self.size:
            self.cells[at].stored_real = value
