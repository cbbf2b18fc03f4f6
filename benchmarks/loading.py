"""How long real Quake maps take to load: every one in the folder of `--quake-map`."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from airshot.content.levels import load_level
from figure import Figure, quake_map

_REPEATS = 5
_BUDGETS = {"dm3": 0.5}


def measure() -> Iterator[Figure]:
    for path in sorted(quake_map().parent.glob("*.bsp")):
        loading, drawing = zip(*(_seconds(str(path)) for _ in range(_REPEATS)), strict=True)
        yield Figure(f"Loading {path.name}", median(loading), "s", _BUDGETS.get(path.stem))
        yield Figure("  and its scenery, in a client", median(drawing), "s")


def _seconds(path: str) -> tuple[float, float]:
    start = process_time()
    level = load_level(path)
    loaded = process_time()
    level.scenery()
    return loaded - start, process_time() - loaded
