"""The four kinds of ammo."""

from typing import Final

AMMO: Final = ("shells", "nails", "rockets", "cells")
AMMO_COUNT: Final = 4
MOST_AMMO: Final = [100, 200, 100, 100]  # that pickups give
SMALL_BOX: Final = [20, 25, 5, 6]  # one with more is drawn large
HANDFUL: Final = [20, 20, 10, 20]  # that a player drops for another
MOST_SET: Final = 999  # that a mode can give
