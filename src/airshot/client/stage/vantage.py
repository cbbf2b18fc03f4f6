"""A place from which to look at a board's objective."""

from typing import Final

from airshot.client.stage.sightings import Sighting
from airshot.client.stage.tour import reach
from airshot.core.angles import TURN, view_direction
from airshot.core.vec import Vec, add, clamp, distance, flat_length, raised, scale, sub
from airshot.game.board import BALL, BOMB, CART, FLAG, ORB
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import Ray

_BEARINGS: Final = 24


def objective(sightings: list[Sighting]) -> Sighting | None:
    """Of the markers that are pinned or borne, the one where most is happening."""
    best: Sighting | None = None
    for seen in sightings:
        is_shown = (seen.marker.pinned or seen.bearer is not None) and not seen.is_own
        if is_shown and (best is None or _interest(seen) > _interest(best)):
            best = seen
    return best


def focus(seen: Sighting) -> Vec:
    return raised(seen.feet, clamp(seen.size[1] * 0.4, 1.0, 3.0))


def vantage(ray: Ray, seen: Sighting, rise: float) -> Vec:
    """The clearest view of it, from `rise` radians above."""
    middle, metres = focus(seen), 4.5 + max(flat_length(seen.size), seen.size[1]) * 0.65
    best, best_worth = middle, -1.0
    for bearing in range(_BEARINGS):
        yaw = TURN * float(bearing) / _BEARINGS
        eye = reach(ray, middle, view_direction(yaw, rise), metres)
        worth = distance(eye, middle) / metres * 8.0
        for step in range(-3, 4):
            aside = scale(view_direction(yaw + TURN / 4.0, 0.0), float(step) * metres * 0.2)
            ray.cast(eye, scale(sub(add(middle, aside), eye), 1.5), STOPS_SHOTS)
            worth += ray.fraction
        if worth > best_worth:
            best, best_worth = eye, worth
    return best


def _interest(seen: Sighting) -> int:
    marker = seen.marker
    moves = marker.look in (BOMB, CART, BALL, FLAG, ORB) or seen.bearer is not None
    return (
        (8 if marker.pinned and not marker.faint else 0)
        + (2 if moves else 0)
        + (3 if marker.alarmed else 0)
    )
