"""Draws what a board marks: things that stand, roll or are carried, and signs on bodies."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage import models
from airshot.client.stage.batch import (
    BUBBLE,
    CURTAIN,
    GLOW,
    RING,
    STAR,
    TRACER,
    Batch,
    Ink,
    Pose,
    upright,
)
from airshot.client.stage.emitter import DAZZLES
from airshot.client.stage.figures import HEIGHT, Actor, draw_shadow
from airshot.client.stage.grounds import draw_area, draw_gate, draw_net, draw_track
from airshot.client.stage.pickups import draw_worn_rune, is_pickup
from airshot.client.stage.sightings import CART_SIZE, POLE_HEIGHT, Sighting
from airshot.client.stage.styles import POWER_COLORS, WHITE, is_quake, style_of
from airshot.core.angles import QUARTER_TURN, TURN, cos, sin
from airshot.core.vec import (
    ZERO,
    Vec,
    add,
    along,
    cross,
    distance,
    dot,
    length,
    lerp,
    raised,
    scale,
    sub,
    unit,
)
from airshot.game import board
from airshot.game.powers import PENTAGRAM, QUAD
from airshot.net.view import View

_UP: Final[Vec] = (0.0, 1.0, 0.0)
_STRIPS: Final = 7
_STRIP_LENGTH: Final = 0.18
_CLOTH_HEIGHT: Final = 0.85
_RING_SIDES: Final = 24
_HOVER: Final = 0.85  # metres over the floor


@final
class Props:
    def __init__(self, batch: Batch, view: View, actors: list[Actor]) -> None:
        self._batch: Final = batch
        self._view: Final = view
        self._actors: Final = actors
        self._balls: Final[dict[int, Pose]] = {}  # as they were last drawn, by body

    def draw(self, seen: Sighting) -> None:
        batch, look = self._batch, seen.marker.look
        reach = seen.marker.reach
        if reach > 0.0:
            # A wide ring crosses floors of many heights, so it stands as a wall.
            _draw_ring(batch, seen.feet, reach, seen.color, 0.35 + max(reach - 6.0, 0.0) * 0.5)
        if look == board.AREA:
            draw_area(batch, seen)
        elif look == board.GATE:
            draw_gate(batch, seen)
        elif look == board.NET:
            draw_net(batch, seen)
        elif look == board.CART:
            draw_track(batch, self._view.scene.level.track, seen.color)
            _draw_cart(batch, seen)
        elif look == board.BALL:
            self._draw_ball(seen)
        elif not seen.is_own and batch.camera.may_see(seen.feet, 8.0):
            self._draw_small(seen)

    def _draw_small(self, seen: Sighting) -> None:
        batch, look, color = self._batch, seen.marker.look, seen.color
        ground, back = upright(seen.feet, 1.0).yawed(seen.marker.yaw), None
        if seen.bearer is not None:
            actor = self._actors[seen.bearer.number]
            ground, back = actor.ground, actor.trunk
        if look == board.BOMB:
            _draw_bomb(batch, seen, ground, back)
        elif look == board.FLAG:
            _draw_flag(batch, seen, ground, back)
        elif look == board.PAD:
            batch.model(models.PAD, ground, color, 0.0)
            _draw_ring(batch, seen.feet, 0.8, color, 0.5)
        elif look == board.AURA:
            draw_aura(batch, ground, color)
        elif look == board.ICE:
            batch.model(models.ICE, ground, color, 0.0)
            batch.stain(Ink(GLOW, color, 0.6, 0.3), 0.9, seen.feet, _UP, 1.5)
        elif look == board.CROWN:
            over = ground.moved((0.0, HEIGHT + 0.08, 0.0))
            batch.model(models.CROWN, over.yawed(batch.seconds * 1.5), color, 0.0)
            draw_aura(batch, ground, color)
        elif look == board.RUNE and seen.bearer is not None:
            actor = self._actors[seen.bearer.number]
            if not actor.is_unseen:
                draw_worn_rune(batch, seen.marker, actor.trunk)
        elif look != board.PIN and not is_pickup(seen.marker, is_quake(self._view)):
            self._draw_floating(seen, ground, back)

    def _draw_floating(self, seen: Sighting, ground: Pose, back: Pose | None) -> None:
        """An orb or an item. While it is away, only a ghost of its light is left."""
        batch, marker, color = self._batch, seen.marker, seen.color
        height = (_HOVER if back is None else HEIGHT + 0.4) + 0.07 * sin(batch.seconds * 2.4)
        pose = upright(ground.at((0.0, height, 0.0)), 1.0).yawed(batch.seconds * 1.8)
        if back is None:
            base = upright(seen.feet, 0.55)
            if marker.look != board.ORB:
                batch.model(models.PAD, base, scale(color, 0.3 if marker.faint else 1.0), 0.0)
            else:
                batch.stain(Ink(RING, color, 1.0, 0.4), 1.0, seen.feet, _UP, 0.9)
        if marker.faint:
            grown = 0.16 + 0.24 * max(marker.progress, 0.0)
            batch.spot(Ink(BUBBLE, color, 1.0, 0.4), 0.55, pose.origin, grown, 0.0)
            return
        model: i64 = models.HEALTH if marker.look == board.HEALTH else models.ARMOUR
        if marker.look == board.ORB:
            model, pose = models.ORB, pose.pitched(0.5).scaled(1.3 if back is None else 0.9)
            batch.spot(Ink(GLOW, color, 0.9), 0.3, pose.origin, 0.8, 0.0)
        elif marker.look == board.WEAPON:
            style = style_of(self._view.scene.arsenal, marker.weapon)
            model = models.CARRIED + style.index
            pose = pose.scaled(1.2).pitched(0.3).moved((0.0, -0.05, style.muzzle[2] * -0.35))
        batch.model(model, pose, color, 0.0)

    def _draw_ball(self, seen: Sighting) -> None:
        batch, radius = self._batch, seen.size[1] * 0.5
        centre = raised(seen.feet, radius)
        before = self._balls.get(seen.marker.body) or upright(centre, 1.0)
        axis = cross(_UP, sub(centre, before.origin))
        pose = _spun(before, centre, unit(axis), min(length(axis) / radius, 1.0))
        self._balls[seen.marker.body] = pose
        batch.model(models.BALL, pose.scaled(radius * 2.0), seen.color, 0.0)
        draw_shadow(batch, self._view.scene, seen.feet, radius * 2.0)
        velocity = seen.marker.velocity if seen.bearer is None else seen.bearer.shown_velocity
        if length(velocity) > 12.0:
            wake = along(centre, velocity, -0.15)
            batch.streak(Ink(TRACER, seen.color, 0.5, 0.5), 0.7, wake, centre, radius)


def _draw_cart(batch: Batch, seen: Sighting) -> None:
    wide, high, long = seen.size
    pose = upright(seen.feet, high / CART_SIZE[1])
    yaw = seen.marker.yaw or (QUARTER_TURN if wide > long else 0.0)
    batch.model(models.CART, pose.yawed(yaw), seen.color, 0.0)


def _draw_bomb(batch: Batch, seen: Sighting, ground: Pose, back: Pose | None) -> None:
    """Armed, it blinks, and the faster the further its progress."""
    pose = ground.scaled(1.5)
    if back is not None:
        pose = back.moved((0.0, -0.42, 0.28)).pitched(QUARTER_TURN)
    batch.model(models.BOMB, pose, seen.color, 0.0)
    if seen.marker.alarmed:
        beat = batch.seconds * (3.0 if seen.marker.progress > 0.75 else 1.0) % 1.0
        lamp, red = pose.at((0.0, 0.3, 0.0)), (1.0, 0.12, 0.08)
        batch.spot(Ink(STAR, red, 0.6, 1.0), 1.0 - beat, lamp, 0.6, 0.0)
        batch.stain(Ink(RING, red, 1.0, 0.3), 1.0 - beat, seen.feet, _UP, 0.6 + beat * 2.0)
        batch.flash(lamp, 4.0, scale(red, 2.5 * (1.0 - beat)))
    elif back is None:
        batch.stain(Ink(RING, seen.color, 1.0, 0.4), 1.0, seen.feet, _UP, 1.0)


def _draw_flag(batch: Batch, seen: Sighting, ground: Pose, back: Pose | None) -> None:
    """On a back it leans and trails. On the ground it flies across the view, to be seen whole."""
    if back is None:
        way = batch.camera.right
        pose = Pose(seen.feet, cross(_UP, way), _UP, way).yawed(0.35)
        pose = pose.pitched(0.3) if seen.marker.alarmed else pose
    else:
        pose = back.moved((0.0, -0.85, 0.27)).pitched(0.14).rolled(0.1).yawed(-0.6).scaled(0.85)
    batch.model(models.POLE, pose, WHITE, 0.0)
    hem = pose.moved((0.0, POLE_HEIGHT - 0.05 - _CLOTH_HEIGHT * 0.5, 0.0))
    start = hem.origin
    for strip in range(_STRIPS):
        wave = sin(batch.seconds * 6.0 - float(strip) * 1.1) * (0.2 + 0.07 * float(strip))
        turned = hem.yawed(wave)
        reach = along(scale(turned.back, _STRIP_LENGTH), turned.up, -0.012)
        tall = scale(turned.up, _CLOTH_HEIGHT * (1.0 - 0.03 * float(strip)))
        batch.model(models.CLOTH, Pose(start, turned.right, tall, reach), seen.color, 0.0)
        start = add(start, reach)


def draw_aura(batch: Batch, ground: Pose, color: Vec) -> None:
    """A ring at the feet, and sparks that climb around the body."""
    size = length(ground.up)
    _draw_ring(batch, ground.origin, 0.7 * size, color, 0.9 * size)
    spark = Ink(TRACER, color, 0.9, 0.4)
    for mote in range(6):
        age, angle = (batch.seconds * 0.7 + float(mote) * 0.37) % 1.0, float(mote) * 2.4
        at = along(ground.origin, (cos(angle) * 0.55, age * 2.0, sin(angle) * 0.55), size)
        batch.streak(spark, min(3.0 - age * 3.0, 1.0), raised(at, -0.4 * age), at, 0.035)


def draw_power_glow(batch: Batch, actor: Actor, powers: i64) -> None:
    """A quad or a pentagram lights up its bearer and the walls round them, ring or no ring."""
    for power in (QUAD, PENTAGRAM):
        if powers >> power & 1:
            color = POWER_COLORS[power]
            batch.flash(actor.chest, 7.0, scale(color, 3.5))
            if distance(actor.chest, batch.camera.eye) > DAZZLES:
                batch.spot(Ink(GLOW, color, 0.1), 0.5, raised(actor.chest, -0.35), 1.4, 0.0)
                draw_aura(batch, actor.ground, color)


def _draw_ring(batch: Batch, centre: Vec, radius: float, color: Vec, height: float) -> None:
    if not batch.camera.may_see(centre, radius + height):
        return
    ink, up = Ink(CURTAIN, color, 1.0, 0.12), (0.0, height * 0.5, 0.0)
    sides: i64 = _RING_SIDES if radius > 1.5 else _RING_SIDES // 2
    if radius > 12.0:
        sides *= 3
    start = add(centre, (radius, 0.0, 0.0))
    for side in range(sides):
        angle = TURN * float(side + 1) / float(sides)
        end = add(centre, (cos(angle) * radius, 0.0, sin(angle) * radius))
        middle = lerp(start, end, 0.5)
        batch.quad(ink, 0.9, add(middle, up), sub(end, middle), up)
        start = end


def _spun(pose: Pose, origin: Vec, axis: Vec, angle: float) -> Pose:
    """Its axes are squared up afresh, or rounding would skew them over a match."""
    if axis == ZERO:
        return Pose(origin, pose.right, pose.up, pose.back)
    right = unit(_about(pose.right, axis, angle))
    back = unit(cross(right, _about(pose.up, axis, angle)))
    return Pose(origin, right, cross(back, right), back)


def _about(vector: Vec, axis: Vec, angle: float) -> Vec:
    swung = along(scale(vector, cos(angle)), cross(axis, vector), sin(angle))
    return along(swung, axis, dot(axis, vector) * (1.0 - cos(angle)))
