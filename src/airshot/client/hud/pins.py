"""Icons over the things that a mode marks. They show through walls, and wait at the edge."""

from typing import Final

from mypy_extensions import i64

from airshot.client.hud import icons
from airshot.client.hud.canvas import BOLD, INK, LOUD, MIDDLE, SLANT, Canvas, Type
from airshot.client.hud.room import Box, first_free
from airshot.client.hud.sights import on_canvas
from airshot.client.stage.camera import Camera
from airshot.client.stage.sightings import Sighting
from airshot.client.stage.styles import WHITE, ink_on
from airshot.core.angles import QUARTER_TURN, TURN, cos, sin, yaw_of
from airshot.core.vec import Vec, clamp, distance, flat_length
from airshot.game import board

_LABEL: Final = Type(BOLD, 12.0, MIDDLE)
_LETTER: Final = Type(LOUD, 20.0, MIDDLE)
_BORNE: Final = Type(LOUD, 17.0)
_ICONS: Final = {
    board.GATE: icons.GATE,
    board.NET: icons.NET,
    board.BOMB: icons.BOMB,
    board.CART: icons.CART,
    board.BALL: icons.BALL,
    board.FLAG: icons.FLAG,
    board.ORB: icons.ORB,
    board.PAD: icons.SIGHT,
    board.HEALTH: icons.CROSS,
    board.ARMOUR: icons.SHIELD,
    board.AURA: icons.SIGHT,
    board.ICE: icons.FLAKE,
    board.CROWN: icons.CROWN,
}
# A label tells others what to do about it.
_CARRIED: Final = {board.BOMB: "BOMB", board.FLAG: "FLAG", board.ORB: "ORB", board.ICE: "FROZEN"}
_MOST_PINS: Final = 12
_MOST_BORNE: Final = 3
_RADIUS: Final = 16.0
_RING_STEPS: Final = 28
_ABOVE: Final = 24.0  # what a pin takes up, from the middle of its disc
_BELOW: Final = 40.0
_EDGE: Final = 48.0
_ABOVE_GEAR: Final = 200.0
_AMMO_SIZE: Final = (150.0, 300.0)  # from the bottom right corner, with room for a pin
_WIDEST_LABEL: Final = 110.0


def draw_pins(canvas: Canvas, camera: Camera, sightings: list[Sighting], taken: list[Box]) -> None:
    """They keep off each other, and off what is `taken`."""
    pinned = [seen for seen in sightings if seen.marker.pinned and not seen.is_own]
    while len(pinned) > _MOST_PINS:
        far = [distance(seen.pin, camera.eye) for seen in pinned]
        pinned.pop(far.index(max(far)))
    for seen in pinned:
        _draw_pin(canvas, camera, seen, taken)
    canvas.opacity = 1.0


def draw_borne(canvas: Canvas, sightings: list[Sighting]) -> None:
    """What the viewer carries or is marked by, which they cannot see on themselves."""
    x, y = 56.0, canvas.height - 140.0
    for seen in [seen for seen in sightings if seen.is_own][:_MOST_BORNE]:
        marker = seen.marker
        if marker.look == board.ICE:
            canvas.glow(seen.color, 0.6, 0.22)
        label = canvas.fitted(_CARRIED.get(marker.look, marker.label), _BORNE, 170.0)
        if label:
            canvas.box(x, y - 14.0, canvas.measure(label, _BORNE) + 40.0, 28.0, INK, 0.66, SLANT)
            canvas.text(label, x + 27.0, y, _BORNE, WHITE)
        _draw_badge(canvas, seen, x, y, "")
        y -= 44.0


def _draw_pin(canvas: Canvas, camera: Camera, seen: Sighting, taken: list[Box]) -> None:
    marker, middle_x, middle_y = seen.marker, canvas.width * 0.5, canvas.height * 0.5
    letter = marker.label if len(marker.label) <= 2 else ""
    label = "" if letter else canvas.fitted(marker.label, _LABEL, _WIDEST_LABEL)
    metres = distance(seen.feet, camera.eye)
    if metres > max(flat_length(seen.size) * 0.5, 4.0):
        label = f"{label}  ·  {round(metres)} m" if label else f"{round(metres)} m"
    half = max(canvas.measure(label, _LABEL) * 0.5 + 12.0, _ABOVE)
    true_x, true_y, ahead = on_canvas(canvas, camera, seen.pin)
    if ahead <= 0.0:
        true_x, true_y = (-1e4 if true_x < middle_x else 1e4), middle_y
    margin, lowest = max(_EDGE, half + 8.0), canvas.height - _ABOVE_GEAR
    x = clamp(true_x, margin, canvas.width - margin)
    if x > canvas.width - _AMMO_SIZE[0]:
        lowest = canvas.height - _AMMO_SIZE[1]
    y = _clear_of(taken, x, half, clamp(true_y - _BELOW, _EDGE, canvas.height - 150.0))
    is_away = not (0.0 < true_x < canvas.width and 0.0 < true_y < canvas.height)
    if y > lowest and (is_away or x < 400.0 or abs(x - middle_x) < 100.0):
        y = lowest
        if _clear_of(taken, x, half, y) > y + 1.0:
            return
    taken.append((x - half, y - _ABOVE, x + half, y + _BELOW))
    hides_aim = abs(x - middle_x) < half and -_BELOW < y - middle_y < _ABOVE
    canvas.opacity = 0.45 if hides_aim else 0.6 if marker.faint else 1.0
    _draw_badge(canvas, seen, x, y, letter)
    if is_away:
        angle = -yaw_of((true_x - x, 0.0, true_y - y))
        tip_x, tip_y = x + sin(angle) * 28.0, y - cos(angle) * 28.0
        canvas.icon(icons.CHEVRON, tip_x + 1.0, tip_y + 1.0, 16.0, INK, angle - QUARTER_TURN)
        canvas.icon(icons.CHEVRON, tip_x, tip_y, 16.0, seen.color, angle - QUARTER_TURN)
    points_down = is_away and true_y - y > abs(true_x - x) * 0.5
    canvas.tag(label, x, y + (-30.0 if points_down else 30.0), _LABEL, WHITE)


def _clear_of(taken: list[Box], x: float, half: float, y: float) -> float:
    """The first height, from `y` down, at which a pin covers nothing."""
    return first_free(taken, (x - half, y - _ABOVE, x + half, y + _BELOW)) + _ABOVE


def _draw_badge(canvas: Canvas, seen: Sighting, x: float, y: float, letter: str) -> None:
    progress, color = seen.marker.progress, seen.color
    canvas.icon(icons.DISC, x, y, _RADIUS * 2.0 + (10.0 if progress >= 0.0 else 2.0), INK)
    canvas.icon(icons.DISC, x, y, _RADIUS * 2.0 - 2.0, color)
    if letter:
        canvas.text(letter, x - 1.0, y, _LETTER, ink_on(color))
    else:
        icon: i64 = _ICONS.get(seen.marker.look, icons.DIAMOND)
        if seen.marker.look == board.RUNE:
            icon = icons.RUNE + (seen.marker.weapon & 3)
        canvas.icon(icon, x, y, 19.0, ink_on(color))
    _draw_ring(canvas, x, y, progress, WHITE)


def _draw_ring(canvas: Canvas, x: float, y: float, share: float, color: Vec) -> None:
    for step in range(int(share * _RING_STEPS + 0.5)):
        angle = TURN * (float(step) + 0.5) / _RING_STEPS
        canvas.ray(x, y, angle, (_RADIUS + 0.5, _RADIUS + 4.0), 5.0, color)
