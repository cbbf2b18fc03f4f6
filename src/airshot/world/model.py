"""The brushes of one entity, such as a door, where the map has them."""

from typing import Final, final

from airshot.core.vec import Vec
from airshot.world.convex import Convex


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
