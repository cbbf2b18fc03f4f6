"""What bullets, pellets, beams and blades look like, along the paths that the game gives them."""

from typing import Final

from mypy_extensions import i64

from airshot.client.stage.batch import (
    BEAM,
    EYEPIECE,
    GLOW,
    RING,
    SLASH,
    STAR,
    TRACER,
    Batch,
    Ink,
    facing,
)
from airshot.client.stage.emitter import DAZZLES, EMBER, SMOKE, Emitter
from airshot.client.stage.lightning import draw_bolt
from airshot.client.stage.particles import Flash, Ripple, Stain, Trace, Tracer
from airshot.client.stage.styles import WHITE, Style
from airshot.core.vec import ZERO, Vec, along, distance, lerp, raised, scale, sub, unit
from airshot.game.events import Event
from airshot.game.weapons.arsenal import HEAL, HITSCAN, LOCATE, Fire
from airshot.game.weapons.rays import first_struck, pellet_direction, trace
from airshot.net.view import View
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import Ray

_SCORCH: Final = Ink(GLOW, ZERO, 0.9)
_EYEPIECE: Final = Ink(EYEPIECE, (0.01, 0.015, 0.03), 0.48)
_EYEPIECE_AHEAD: Final = 0.15  # metres
_PULL: Final[Vec] = (1.0, 0.3, 0.9)
_PULL_RINGS_APART: Final = 1.6  # metres
_PULL_RINGS: Final = 14
_INTO_WALL: Final = 0.02  # metres


def show_shot(
    emitter: Emitter, view: View, event: Event, fire: Fire, style: Style, muzzle: Vec
) -> None:
    if style.flash:
        emitter.add(Flash(scale(lerp(style.color, WHITE, 0.4), 0.8), 0.08, muzzle, 4.0))
    if fire.kind == HEAL:
        emitter.cure(raised(event.position, -0.6))
    elif fire.kind == LOCATE:
        for pulse in (1.0, 2.0, 3.0):
            ink, ahead = (
                Ink(RING, style.color, 0.9, 0.2),
                along(muzzle, event.direction, 1.2 * pulse),
            )
            emitter.add(Ripple(ink, 0.2 + 0.15 * pulse, ahead, event.direction, 0.3 * pulse))
    elif fire.kind == HITSCAN:
        for pellet in range(fire.pellets):
            way = pellet_direction(fire, event.direction, pellet, fire.pellets, int(event.amount))
            points = _path(view, event.actor, fire, event.position, way)
            _show_marks(emitter, view.scene.ray, fire, style, points)
            if not (fire.swing_ms or fire.windup_ms) and pellet % 2 == 0:
                _show_path(emitter, fire, style, [muzzle, *points[1:]])


def draw_beam(
    batch: Batch,
    emitter: Emitter,
    view: View,
    body: i64,
    fire: Fire,
    style: Style,
    eye: Vec,
    way: Vec,
    muzzle: Vec,
) -> None:
    pulls, flicker = fire.knockback < 0.0, emitter.rng.between(0.8, 1.2)
    eye = raised(eye, -fire.muzzle_below)
    color, points = _PULL if pulls else style.color, _path(view, body, fire, eye, way)
    glare, start, flown = Ink(STAR, color, 0.7, 1.0), muzzle, 0.0
    for place in range(1, len(points)):
        flown += distance(points[place], points[place - 1])
        end = along(points[place], unit(sub(points[place], start)), -0.1)
        if style.is_quake:
            draw_bolt(batch, emitter, start, end)
        else:
            batch.streak(Ink(BEAM, color, 0.9, 1.0), 1.0, start, end, 0.03 * flicker)
        if pulls:
            _draw_pull(batch, start, end)
        start = end
    batch.spot(glare, 1.0, muzzle, 0.12 * flicker, emitter.turn())
    if flown < fire.range - 0.01 and distance(start, batch.camera.eye) > DAZZLES:
        batch.spot(glare, 1.0, start, 0.4 * flicker, emitter.turn())
        batch.flash(start, 2.5, scale(color, 2.0))


def draw_muzzle_flash(batch: Batch, emitter: Emitter, style: Style, muzzle: Vec) -> None:
    if style.flash:
        ink = Ink(STAR, lerp(style.color, (1.0, 0.7, 0.3), 0.4), 0.7, 1.0)
        batch.spot(ink, 1.0, muzzle, style.flash, emitter.turn())


def draw_eyepiece(batch: Batch, scoped: float) -> None:
    """It dims what is outside the scope, and closes in as that comes to the eye."""
    camera = batch.camera
    half = _EYEPIECE_AHEAD / camera.zoom * max(2.0 / camera.aspect, 1.0) * (1.8 - 0.78 * scoped)
    centre = along(camera.eye, camera.forward, _EYEPIECE_AHEAD)
    batch.quad(_EYEPIECE, scoped, centre, scale(camera.right, half), scale(camera.up, half))


def draw_slash(batch: Batch, style: Style, eye: Vec, way: Vec, share: float) -> None:
    """The arc of a blade, `share` of the way through its swing from right to left."""
    if 0.0 < share < 1.0:
        pose = facing(raised(along(eye, way, 0.75), -0.3), way).rolled(0.3).pitched(-1.0)
        pose, ink = pose.rolled(share * 1.6 - 1.0), Ink(SLASH, style.color, 0.8, 1.0)
        strength = min(2.5 - 2.5 * share, 1.0)
        batch.quad(ink, strength, pose.origin, scale(pose.right, 0.85), scale(pose.up, 0.85))


def _draw_pull(batch: Batch, start: Vec, end: Vec) -> None:
    """Rings that run back along the beam."""
    way, long, ink = unit(sub(end, start)), distance(start, end), Ink(RING, _PULL, 1.0, 0.7)
    for ring in range(_PULL_RINGS):
        metres = (float(ring + 1) - batch.seconds * 5.0 % 1.0) * _PULL_RINGS_APART
        centre = along(start, way, metres)
        if metres < long and distance(centre, batch.camera.eye) > 1.0:
            batch.spot(ink, 1.0, centre, min(0.07 + metres * 0.035, 0.35), 0.0)


def _path(view: View, body: i64, fire: Fire, eye: Vec, way: Vec) -> list[Vec]:
    """The game's own, cut short at the first body."""
    scene = view.scene
    points, shooter = trace(scene.ray, fire, eye, way), scene.body(body)
    if shooter is not None and not fire.pierces:
        for place in range(1, len(points)):
            start = points[place - 1]
            leg = sub(points[place], start)
            struck = first_struck(scene, shooter, start, leg, view.now, None, fire.width)
            if struck is not None:
                return [*points[:place], along(start, leg, struck.share)]
    return points


def _show_path(emitter: Emitter, fire: Fire, style: Style, points: list[Vec]) -> None:
    if not (style.tracer or fire.ricochets):
        emitter.add(Tracer(Ink(TRACER, style.color, 0.9, 1.0), points[0], points[1]))
        return
    ink = Ink(BEAM, style.color, 0.9, 1.0 if style.tracer else 0.4)
    for place in range(1, len(points)):
        life, radius = style.tracer or 0.15 + 0.1 * float(place), 0.035 if style.tracer else 0.008
        emitter.add(Trace(ink, life, points[place - 1], points[place], radius))


def _show_marks(emitter: Emitter, ray: Ray, fire: Fire, style: Style, points: list[Vec]) -> None:
    """Where it meets a wall or a body, and both sides of a wall that it goes through."""
    sparks, flown = 4 // fire.pellets, 0.0
    for place in range(1, len(points)):
        start, end = points[place - 1], points[place]
        way = unit(sub(end, start))
        short = along(end, way, -_INTO_WALL)
        flown += distance(start, end)
        if not fire.ricochets and ray.cast(start, sub(short, start), STOPS_SHOTS):
            _show_impact(emitter, ray, sparks)
            if ray.cast(short, sub(start, short), STOPS_SHOTS):
                _show_impact(emitter, ray, sparks)
        if flown < fire.range * 0.999:
            before = along(end, way, -0.1)
            if style.is_quake:
                emitter.puff(SMOKE, 0.45, before, (0.0, 0.22, 0.0), 0.2)
            emitter.puff(Ink(STAR, style.color, 0.7, 1.0), 0.12, before, ZERO, 0.22)
            if ray.cast(short, scale(way, 2.0 * _INTO_WALL), STOPS_SHOTS):
                _show_impact(emitter, ray, sparks)


def _show_impact(emitter: Emitter, ray: Ray, sparks: i64) -> None:
    """A scorch on something that can break would be left hanging in the air."""
    point, normal = ray.end, ray.normal
    emitter.add(Stain(_SCORCH, 2.5 if ray.piece < 0 else 0.3, point, normal, 0.09))
    if sparks:
        emitter.puff(SMOKE, 0.4, point, scale(normal, 0.35), 0.28)
        emitter.sparks(EMBER, sparks, point, scale(normal, 3.5), 3.0)
