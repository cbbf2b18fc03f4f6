"""Chance that a client can predict: it follows from numbers that both ends know."""

from typing import Final

from mypy_extensions import i64

_MASK: Final = 0x7FFFFFFF


def share_of(shot: i64, draw: i64) -> float:
    """From 0 up to 1, evenly."""
    mixed = ((shot & _MASK) * 0x2C1B3C6D + (draw + 1) * 0x297A2D39) & _MASK
    mixed = ((mixed ^ (mixed >> 15)) * 0x5BD1E995) & _MASK
    mixed = ((mixed ^ (mixed >> 13)) * 0x27D4EB2F) & _MASK
    return float(mixed ^ (mixed >> 16)) / 2147483648.0
