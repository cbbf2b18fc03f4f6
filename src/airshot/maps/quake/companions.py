"""The files that go with a map, wherever it came from: a folder, a pak or a Quake folder."""

from collections.abc import Callable
from typing import NamedTuple

# The kinds of addendum.
ENTITIES = ".ent"
ROUTES = ".route"
KINDS = (ENTITIES, ROUTES)
MOST_BYTES = 4 * 2**20  # of each

# From a name as a game folder would have it, such as `gfx/palette.lmp` or `maps/dm3.lit`, to the
# file's bytes or None. Letter case does not matter. It raises `InputError` if a file is unreadable.
Companions = Callable[[str], bytes | None]


class Addendum(NamedTuple):
    """A companion that changes how the map plays, such as an `.ent`."""

    file: str
    data: bytes


def no_companions(name: str) -> bytes | None:
    return None
