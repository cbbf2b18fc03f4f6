"""Spawn protection, for the modes that ask for it. Attacking ends it, as does any objective."""

from typing import TYPE_CHECKING

from airshot.core.vec import boxes_overlap
from airshot.game.seat import Seat

if TYPE_CHECKING:
    from airshot.game.match import Match


def protect(match: "Match", seat: Seat) -> None:
    seat.protected_until = match.now + round(match.settings.protection * 1000.0)
    seat.objective_time_at_spawn = seat.objective_time


def review_protection(match: "Match") -> None:
    """Before a tick's hits are judged, so that nobody both fires and is spared."""
    for seat in match.seats:
        if seat.protected_until and (seat.protected_until <= match.now or _has_acted(match, seat)):
            seat.protected_until = 0


def _has_acted(match: "Match", seat: Seat) -> bool:
    body = seat.body
    if body.fired_at >= body.born or seat.objective_time > seat.objective_time_at_spawn:
        return True
    low, high = body.probe.hull.low(body.motion.feet), body.probe.hull.high(body.motion.feet)
    for zone in match.scene.level.zones:
        need = f"{zone.kind} {zone.name}".strip()
        if need in match.mode.needs and boxes_overlap(low, high, zone.low, zone.high):
            return True
    return False
