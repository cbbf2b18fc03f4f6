"""Where each of a board's markers is in this frame's picture."""

from typing import Final, final

from airshot.client.stage.pickups import is_pickup, pickup_color
from airshot.client.stage.styles import GOLD, HEALING, WHITE, is_quake, team_color
from airshot.core.angles import sin
from airshot.core.vec import ZERO, Vec, lerp, raised, sub
from airshot.game.board import (
    AREA,
    ARMOUR,
    AURA,
    BALL,
    BOMB,
    CART,
    CROWN,
    FLAG,
    GATE,
    HEALTH,
    ICE,
    NET,
    ORB,
    RUNE,
    WEAPON,
    Marker,
)
from airshot.game.body import MOST_TEAMS, NOBODY, Body
from airshot.net.view import Own, View

CART_SIZE: Final[Vec] = (1.8, 1.5, 2.4)
POLE_HEIGHT: Final = 2.5

# Of those that belong to no team.
_COLORS: Final[dict[int, Vec]] = {
    AREA: GOLD,
    GATE: GOLD,
    BOMB: (1.0, 0.5, 0.12),
    CART: GOLD,
    BALL: GOLD,
    ORB: (0.75, 0.42, 1.0),
    HEALTH: HEALING,
    ARMOUR: (0.3, 0.8, 1.0),
    AURA: GOLD,
    ICE: (0.6, 0.88, 1.0),
    CROWN: GOLD,
}
# Metres from the feet to the pin.
_PIN_HEIGHTS: Final = {BOMB: 0.7, FLAG: POLE_HEIGHT + 0.4, ORB: 1.6}
_USUAL_PIN_HEIGHT: Final = 1.5
_HIGHEST_PIN: Final = 2.6


@final
class Sighting:
    def __init__(self, marker: Marker, color: Vec) -> None:
        self.marker: Final = marker
        self.color: Final = color
        self.feet = marker.feet
        self.size = marker.size
        self.bearer: Body | None = None
        self.is_own = False  # the viewer bears it
        self.pin = ZERO  # the point over which its icon stands


def sight(view: View, own: Own, seconds: float) -> list[Sighting]:
    """Leaves out plain pickups, and what goes about with a body that is not there."""
    sightings, under_quake = [], is_quake(view)
    for marker in own.board.markers:
        if not marker.pinned and marker.body == NOBODY and is_pickup(marker, under_quake):
            continue
        seen = Sighting(marker, _color_of(view, marker, seconds))
        if marker.body != NOBODY:
            body = view.scene.body(marker.body)
            if body is None or not body.alive:
                continue
            seen.bearer, seen.is_own = body, body is own.body
            seen.feet = own.feet if seen.is_own else body.motion.feet
        elif marker.mover != NOBODY:
            _ride(view, seen)
        if marker.look == CART and seen.size[1] <= 0.0:
            seen.size = CART_SIZE
        elif marker.look == BALL and seen.size[1] <= 0.0:
            seen.size = (1.0, 1.0, 1.0)
        seen.pin = raised(seen.feet, _pin_height(view, seen))
        sightings.append(seen)
    return sightings


def _ride(view: View, seen: Sighting) -> None:
    """As the player's own prediction bumps into it."""
    movers, number = view.scene.movers.boxes, seen.marker.mover
    if number < len(movers) and movers[number].waypoints:
        mover = movers[number]
        mover.look_at(view.now)
        seen.size = sub(mover.high, mover.low)
        seen.feet = raised(lerp(mover.low, mover.high, 0.5), seen.size[1] * -0.5)


def _pin_height(view: View, seen: Sighting) -> float:
    look, bearer = seen.marker.look, seen.bearer
    if look in (AREA, GATE, NET):
        return min(seen.size[1], _HIGHEST_PIN) if look == AREA else seen.size[1] * 0.6
    if look in (CART, BALL):
        return seen.size[1] + 0.3
    if bearer is not None:
        return bearer.physics.hull.height + (1.1 if look in (FLAG, ORB) else 0.5)
    return _PIN_HEIGHTS.get(look, _USUAL_PIN_HEIGHT)


def _color_of(view: View, marker: Marker, seconds: float) -> Vec:
    color = _COLORS.get(marker.look, WHITE)
    if 0 <= marker.team < MOST_TEAMS and not (marker.look == BOMB and marker.alarmed):
        color = team_color(marker.team)
    elif marker.look in (WEAPON, RUNE):
        color = pickup_color(view, marker)
    if marker.alarmed and marker.look != FLAG:  # whose colour must never be in doubt
        alarm = (1.0, 0.1, 0.08) if marker.look == BOMB else WHITE if color == GOLD else GOLD
        return lerp(color, alarm, 0.5 + 0.5 * sin(seconds * 9.0))
    return color
