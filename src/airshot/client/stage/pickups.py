"""Draws pickups and runes. A map may have a hundred, so each costs one record and no more."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage import models
from airshot.client.stage.batch import BUBBLE, GLOW, Batch, Ink, Pose
from airshot.client.stage.styles import (
    MEGA_BLUE,
    POWER_COLORS,
    RUNE_COLORS,
    WHITE,
    armour_color,
    is_quake,
    style_of,
)
from airshot.core.angles import QUARTER_TURN, cos, sin
from airshot.core.vec import Vec, along, distance, raised, scale
from airshot.game.board import (
    AMMO_BOX,
    ARMOUR,
    BACKPACK,
    HEALTH,
    LARGE,
    MEGA,
    POWER,
    RUNE,
    WEAPON,
    Marker,
)
from airshot.game.body import NOBODY
from airshot.net.view import View

_SPIN: Final = 1.75  # radians a second
_REACH: Final = 1.6  # metres from its feet, within which all of one lies
_DETAILED_WITHIN: Final = 14.0
_WEAPON_SIZE: Final = 1.75
_LIT: Final = -1.3  # or dark metal would be lost in a dark room
_SMALL_HEALTH: Final = 15
_RIM: Final[Vec] = (0.42, 0.4, 0.36)  # the light on the edges of what has no colour of its own
_UP: Final[Vec] = (0.0, 1.0, 0.0)


def is_pickup(marker: Marker, under_quake: bool) -> bool:
    """The arena's own health, armour and weapons float over pads, and are drawn as props."""
    look = marker.look
    if look in (HEALTH, WEAPON):
        return under_quake
    if look == ARMOUR:
        return under_quake or marker.weapon > 0
    return look in (MEGA, AMMO_BOX, POWER, BACKPACK, RUNE)


def pickup_color(view: View, marker: Marker) -> Vec:
    look = marker.look
    if look == ARMOUR:
        return armour_color(float(marker.weapon) * 0.01)
    if look == POWER:
        return POWER_COLORS[marker.weapon & 3]
    if look == RUNE:
        return RUNE_COLORS[marker.weapon & 3]
    if look == WEAPON:
        return style_of(view.scene.arsenal, marker.weapon).color
    return MEGA_BLUE if look == MEGA else WHITE


@final
class Pickups:
    def __init__(self, batch: Batch, view: View) -> None:
        self._batch: Final = batch
        self._view: Final = view
        self._under_quake: Final = is_quake(view)

    def draw(self, markers: list[Marker]) -> None:
        camera = self._batch.camera
        for marker in markers:
            lies = marker.body == NOBODY and is_pickup(marker, self._under_quake)
            if lies and camera.may_see(marker.feet, _REACH):
                if not marker.faint:
                    self._draw_one(marker)
                elif not self._under_quake:
                    ink = Ink(BUBBLE, pickup_color(self._view, marker), 1.0, 0.4)
                    self._batch.spot(ink, 0.55, raised(marker.feet, 0.5), 0.16, 0.0)

    def _draw_one(self, marker: Marker) -> None:
        batch, look, which = self._batch, marker.look, marker.weapon
        if look == HEALTH:
            self._stand(models.KIT if which > _SMALL_HEALTH else models.SMALL_KIT, marker)
        elif look == AMMO_BOX:
            self._stand(models.AMMO + (which & (LARGE | 3)), marker)
        elif look == MEGA:
            self._stand(models.MEGA, marker)
            self._shine(marker, MEGA_BLUE, 0.4)
        elif look == BACKPACK:
            batch.model(models.BACKPACK, self._spun(marker, 0.45, 1.0), _RIM, 0.0)
        elif look == WEAPON:
            style = style_of(self._view.scene.arsenal, which)
            pose = self._spun(marker, 0.6, _WEAPON_SIZE).moved((0.0, 0.0, style.muzzle[2] * -0.35))
            is_near = distance(marker.feet, batch.camera.eye) < _DETAILED_WITHIN
            first: i64 = models.DETAILED if is_near else models.CARRIED
            batch.model(first + style.index, pose, scale(style.color, 0.7), _LIT)
            batch.stain(Ink(GLOW, style.color, 0.1), 0.3, marker.feet, _UP, 0.9)
        else:
            color = pickup_color(self._view, marker)
            model: i64 = models.CUIRASS
            if look != ARMOUR:
                model = (models.POWER if look == POWER else models.RUNE) + (which & 3)
                self._shine(marker, color, 0.9)
            batch.model(model, self._spun(marker, 0.9, 1.0), color, 0.0)

    def _stand(self, model: i64, marker: Marker) -> None:
        self._batch.model(model, _turned(marker.feet, marker.yaw, 1.0), scale(_RIM, 0.5), 0.0)

    def _spun(self, marker: Marker, height: float, size: float) -> Pose:
        seconds = self._batch.seconds
        middle = raised(marker.feet, height + 0.05 * sin(seconds * 2.4 + marker.feet[0]))
        return _turned(middle, marker.yaw + seconds * _SPIN, size)

    def _shine(self, marker: Marker, color: Vec, height: float) -> None:
        batch, ink = self._batch, Ink(GLOW, color, 0.0)
        behind = along(raised(marker.feet, height), batch.camera.forward, 0.9)
        batch.spot(ink, 0.22 + 0.04 * sin(batch.seconds * 4.0), behind, 0.95, 0.0)
        batch.stain(ink, 0.3, marker.feet, _UP, 1.2)


def draw_worn_rune(batch: Batch, marker: Marker, trunk: Pose) -> None:
    """Over its bearer's head, with its face to the camera."""
    camera, kind = batch.camera, marker.weapon & 3
    pose = Pose(trunk.at((0.0, 0.55, 0.0)), camera.right, camera.up, scale(camera.forward, -1.0))
    batch.model(models.RUNE + kind, pose.yawed(QUARTER_TURN).scaled(0.55), RUNE_COLORS[kind], 0.0)


def _turned(origin: Vec, yaw: float, size: float) -> Pose:
    kept, crossed = cos(yaw) * size, sin(yaw) * size
    return Pose(origin, (kept, 0.0, -crossed), (0.0, size, 0.0), (crossed, 0.0, kept))
