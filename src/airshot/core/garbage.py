"""Keeps the cycle collector off what lasts. One search through a level takes many ticks."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """For building something large, which would be searched again and again as it grows."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def settle() -> None:
    """Frees what is left of the last match, and spares all the rest from later searches."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
