"""Quake's space in ours. Quake has +z up and 32 units to the metre; the turn mirrors nothing."""

from typing import Final

from airshot.core.angles import DEGREE, wrap
from airshot.core.vec import Vec, scale
from airshot.world.hull import Hull

UNIT: Final = 0.03125  # metres
# Units. Well past the 32,768 that the format's own boxes can hold.
FARTHEST: Final = 131072.0

# The player for whom a map's hull 1 was made, and how far their origin is above their feet.
PLAYER: Final = Hull(0.5, 1.75)
ORIGIN_HEIGHT: Final = 0.75


def direction(x: float, y: float, z: float) -> Vec:
    return (x, z, 0.0 - y)


def in_quake(way: Vec) -> Vec:
    """The inverse of `direction`."""
    return (way[0], 0.0 - way[2], way[1])


def point(x: float, y: float, z: float) -> Vec:
    return scale(direction(x, y, z), UNIT)


def written(place: Vec) -> str:
    """As a map's author would write it."""
    x, y, z = scale(place, 1.0 / UNIT)
    return f"{round(x)} {round(-z)} {round(y)}"


def yaw(degrees: float) -> float:
    """Quake's angle 0 faces +x, which is a quarter turn to the right of our yaw 0."""
    return wrap((degrees - 90.0) * DEGREE)
