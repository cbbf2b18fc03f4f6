"""A line that says what one has just picked up."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.hud.canvas import BOLD, MIDDLE, Canvas, Type
from airshot.client.stage.pickups import pickup_color
from airshot.client.stage.styles import WHITE, armour_kind
from airshot.core.vec import distance, lerp
from airshot.game import board
from airshot.game.board import Marker
from airshot.game.events import FEAT, FEATS, Event
from airshot.game.weapons.ammo import AMMO
from airshot.game.weapons.arsenal import Weapon
from airshot.net.view import Own, View

_LINE: Final = Type(BOLD, 15.0, MIDDLE)
_LIFE: Final = 1.6  # seconds
_PICKUP: Final = FEATS.index("pickup")
_SAME_PLACE: Final = 0.1  # metres
_ARMOURS: Final = ("Green", "Yellow", "Red")
_POWERS: Final = ("Quad damage", "Pentagram", "Ring of invisibility", "Biosuit")
_WEAPONS: Final = {
    "sg": "shotgun",
    "ssg": "super shotgun",
    "ng": "nailgun",
    "sng": "super nailgun",
    "gl": "grenade launcher",
    "rl": "rocket launcher",
    "lg": "lightning gun",
}


def title_of(weapon: Weapon) -> str:
    return _WEAPONS.get(weapon.name, weapon.name)


@final
class Finds:
    def __init__(self, view: View, own: Own) -> None:
        self._view: Final = view
        self._own: Final = own
        self.line = ""
        self._color = WHITE
        self._left = 0.0

    def hear(self, event: Event) -> None:
        if event.kind == FEAT and event.weapon == _PICKUP and event.actor == self._own.body.number:
            look = i64(event.amount)
            # What a player dropped may have left the board already.
            self.line = board.LOOKS[look].capitalize() if 0 <= look < len(board.LOOKS) else ""
            self._color, self._left = WHITE, _LIFE
            for marker in self._own.board.markers:
                if marker.look == look and distance(marker.feet, event.position) < _SAME_PLACE:
                    self.line = self._name(marker) or self.line
                    self._color = lerp(pickup_color(self._view, marker), WHITE, 0.4)

    def age(self, seconds: float) -> None:
        self._left -= seconds

    def draw(self, canvas: Canvas) -> None:
        if self._left > 0.0:
            canvas.opacity = min(self._left * 3.0, 1.0)
            canvas.tag(self.line, canvas.width * 0.5, canvas.height - 184.0, _LINE, self._color)
            canvas.opacity = 1.0

    def _name(self, marker: Marker) -> str:
        look, which = marker.look, marker.weapon
        if look == board.WEAPON:
            weapon = self._view.scene.arsenal.numbered(which)
            return "" if weapon is None else title_of(weapon).capitalize()
        if look == board.ARMOUR and which > 0:
            return f"{_ARMOURS[armour_kind(float(which) * 0.01)]} armour"
        if look == board.AMMO_BOX:
            return AMMO[which & 3].capitalize()
        if look == board.POWER:
            return _POWERS[which & 3]
        if look == board.HEALTH:
            return f"{which} health"
        return "Megahealth" if look == board.MEGA else ""
