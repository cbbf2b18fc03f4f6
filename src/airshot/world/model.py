"""The brushes of one entity, such as a door, where the map has them."""

from typing import Final, final

from airshot.core.vec import Vec, add, flat, highest, lowest, sub
from airshot.world.convex import Convex
from airshot.world.index import Index

# Metres by which a cell reaches past its brush: half the width of that hull, and its height.
_BELOW_A_BRUSH: Final[Vec] = (0.5, 1.75, 0.5)


@final
class Model:
    """Its solids are tagged and masked as a level's are. `low` and `high` are the map's own box.

    A compiled Quake map also gives `cells`: where the feet of the hull of the level's `Rooms` may
    not be. Only these hold the model's clip brushes.
    """

    def __init__(
        self, low: Vec, high: Vec, solids: list[Convex], cells: list[Convex] | None = None
    ) -> None:
        self.low: Final = low
        self.high: Final = high
        self.solids: Final = solids
        self.cells: Final = cells
        # Around all of it, clip brushes too.
        for cell in cells or []:
            low = lowest(low, add(cell.low, _BELOW_A_BRUSH))
            high = highest(high, sub(cell.high, flat(_BELOW_A_BRUSH)))
        self.outer_low: Final = low
        self.outer_high: Final = high
        self._solid_index: Index | None = None
        self._cell_index: Index | None = None

    def index(self, of_cells: bool = False) -> Index:
        """Of its solids, or of its cells if it has them. Each is built when first needed."""
        cells = self.cells
        if of_cells and cells is not None:
            index = self._cell_index = self._cell_index or Index(cells)
        else:
            index = self._solid_index = self._solid_index or Index(self.solids)
        return index
