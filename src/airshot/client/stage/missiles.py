"""What projectiles look like: in flight, at rest, and as they end."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage.batch import (
    BUBBLE,
    GLOW,
    PUFF,
    RING,
    STAR,
    TRACER,
    Batch,
    Ink,
    facing,
    upright,
)
from airshot.client.stage.emitter import DAZZLES, EMBER, SMOKE, Emitter
from airshot.client.stage.lightning import show_discharge
from airshot.client.stage.models import BOLT, CANISTER, CARRIED, GRENADE, MINE, NAIL, ROCKET
from airshot.client.stage.particles import Flash, Lodged
from airshot.client.stage.styles import STYLES, WHITE, Style, style_of
from airshot.core.angles import sin
from airshot.core.vec import ZERO, Vec, along, distance, length, lerp, raised, scale, unit
from airshot.game.events import Event
from airshot.game.weapons.arsenal import Fire
from airshot.game.weapons.flight import STUCK
from airshot.net.view import Missile, View
from airshot.world.material import STOPS_WRECKING

_FIRE: Final = Ink(PUFF, (1.0, 0.42, 0.08), 0.9, 1.0)
_GLARE: Final = Ink(STAR, (1.0, 0.62, 0.2), 0.5, 1.0)
_SHOCK: Final = Ink(RING, (0.4, 0.3, 0.18), 0.15, 0.1)
_SOOT: Final = Ink(PUFF, (0.13, 0.11, 0.11), 0.6)
_HOT: Final[Vec] = (1.0, 0.7, 0.3)
_BUBBLES: Final = STYLES["bubble"]

_TRAIL_STEP_MS: Final = 9
_FROM_MUZZLE_MS: Final = 220.0  # one's own leaves the weapon, and takes this to join its true path
_FIERY_SHARE: Final = 0.65  # of the reach of a blast that fades with distance
_TOO_NEAR: Final = 0.7  # metres from the eye
_THROWN_SIZE: Final = 1.5  # larger than life, to be seen and dodged


@final
class Missiles:
    def __init__(self, emitter: Emitter, view: View) -> None:
        self._emitter: Final = emitter
        self._view: Final = view
        self._drawn_to: i64 = view.now
        self._drawn: list[Missile] = []

    def draw(self, batch: Batch, colors: list[Vec], own: i64, to_muzzle: Vec) -> None:
        """`colors` are by body, and `to_muzzle` leads from the own eye."""
        view = self._view
        for missile in view.missiles:
            position, projectile = missile.position, missile.projectile
            if missile.owner == own and projectile.state < STUCK:
                position = along(
                    position, to_muzzle, max(1.0 - float(missile.age) / _FROM_MUZZLE_MS, 0.0)
                )
            fire, style = projectile.fire, style_of(view.scene.arsenal, missile.weapon)
            if distance(position, batch.camera.eye) < _TOO_NEAR:
                continue
            if fire.sticks:
                _draw_mine(batch, missile, position, colors[missile.owner])
            elif style is _BUBBLES:
                _draw_bubble(batch, missile, position)
            elif style.is_quake and fire.blast_radius == 0.0 and not fire.throws_ms:
                _draw_nail(batch, missile, position)
            elif fire.throws_ms or fire.blast_radius == 0.0:
                _draw_dart(batch, missile, position, style)
            else:
                self._draw_rocket(batch, missile, position)
        self._drawn_to, self._drawn = view.now, view.missiles

    def show_end(self, event: Event, fire: Fire) -> None:
        emitter, centre = self._emitter, event.position
        style = style_of(self._view.scene.arsenal, event.weapon)
        if style is _BUBBLES:
            emitter.puff(
                Ink(RING, style.color, 0.9, 0.6), 0.22, centre, ZERO, 0.3 + fire.blast_radius * 0.3
            )
            emitter.sparks(Ink(TRACER, style.color, 0.8, 0.5), 5, centre, (0.0, 1.5, 0.0), 5.0)
        elif fire.discharge > 0.0:
            show_discharge(emitter, centre)
        elif fire.blast_radius > 0.0:
            radius = fire.blast_radius * (_FIERY_SHARE if fire.falloff > 0.0 else 1.0)
            show_blast(emitter, centre, max(radius, 1.0))
        elif style.is_quake:
            emitter.puff(_GLARE, 0.1, centre, ZERO, 0.25)
            emitter.sparks(EMBER, 2, centre, (0.0, 1.5, 0.0), 3.5)
        else:
            emitter.puff(Ink(STAR, style.color, 0.7, 1.0), 0.15, centre, ZERO, 0.45)
            emitter.sparks(Ink(TRACER, style.color, 0.9, 0.8), 6, centre, (0.0, 2.0, 0.0), 4.0)
            self._lodge(event, fire, style)
        if fire.heals > 0.0:
            emitter.cure(centre)

    def _lodge(self, event: Event, fire: Fire, style: Style) -> None:
        """In a wall, at the angle at which it was last seen."""
        nearest, way = 1e9, ZERO
        for missile in self._drawn:
            gap = distance(missile.position, event.position)
            if missile.owner == event.actor and missile.projectile.fire is fire and gap < nearest:
                nearest, way = gap, unit(missile.velocity)
        ray = self._view.scene.ray
        if nearest < 1e9 and ray.cast(event.position, scale(way, 0.1), STOPS_WRECKING):
            pose = facing(along(ray.end, way, -0.25), way).scaled(_THROWN_SIZE)
            self._emitter.add(Lodged(_dart_of(fire, style), 3.0, pose))

    def _draw_rocket(self, batch: Batch, missile: Missile, position: Vec) -> None:
        """Its trail gains a puff for each step of world time between the two frames."""
        emitter, fire, now = self._emitter, missile.projectile.fire, self._view.now
        velocity, is_lobbed = missile.velocity, fire.thrust == 0.0 and fire.drop > 0.0
        if missile.projectile.state == STUCK:
            pose = upright(raised(position, 0.09), 1.0).yawed(float(missile.projectile.serial))
            batch.model(CANISTER if fire.bounce > 0.0 else GRENADE, pose, WHITE, 0.0)
            return
        first = max(self._drawn_to, now - missile.age, now - 100) // _TRAIL_STEP_MS + 1
        for step in range(first, now // _TRAIL_STEP_MS + 1):
            passed = along(position, velocity, float(step * _TRAIL_STEP_MS - now) * 0.001)
            emitter.puff(SMOKE, 0.55, passed, emitter.scatter(0.2), 0.2 if is_lobbed else 0.36)
        pose = facing(position, velocity)
        if is_lobbed:
            model: i64 = CANISTER if fire.bounce > 0.0 else GRENADE
            batch.model(model, pose.pitched(float(missile.age) * -0.012), WHITE, 0.0)
            batch.spot(_GLARE, 0.7, along(position, pose.back, 0.2), 0.22, emitter.turn())
        elif distance(position, batch.camera.eye) > DAZZLES:
            batch.model(ROCKET, pose, WHITE, 0.0)
            exhaust = along(position, pose.back, 0.35)
            batch.streak(EMBER, 1.0, along(exhaust, pose.back, 1.3), exhaust, 0.14)
            batch.spot(_GLARE, 1.0, exhaust, 0.55, emitter.turn())
            batch.flash(position, 4.0, (1.6, 0.7, 0.2))


def is_armed(missile: Missile) -> bool:
    return missile.projectile.is_armed(missile.launched + missile.age)


def _draw_mine(batch: Batch, missile: Missile, position: Vec, color: Vec) -> None:
    """Dark until it is armed, and then it throbs in its owner's colour."""
    if not batch.camera.may_see(position, 1.0):
        return
    projectile, tint = missile.projectile, color if is_armed(missile) else scale(color, 0.3)
    spin = float(projectile.serial) + (
        float(missile.age) * 0.01 if projectile.state < STUCK else 0.0
    )
    batch.model(MINE, upright(position, 1.0).yawed(spin).pitched(spin * 1.3), tint, 0.0)
    if projectile.state < STUCK:
        _draw_wake(batch, missile, position, color, 0.07)
    if is_armed(missile) and distance(position, batch.camera.eye) > DAZZLES:
        beat = float(missile.age % 700) / 700.0
        batch.spot(Ink(RING, color, 0.9, 0.3), 1.0 - beat, position, 0.2 + 0.3 * beat, 0.0)
        batch.spot(Ink(GLOW, color, 0.2, 0.3), 0.5 - 0.4 * beat, position, 0.3, 0.0)


def _draw_bubble(batch: Batch, missile: Missile, position: Vec) -> None:
    age, serial = float(missile.age), float(missile.projectile.serial)
    color = lerp(_BUBBLES.color, (0.4, 0.8, 1.0), 0.35 + 0.35 * sin(serial * 2.4 + age * 0.004))
    radius = min(0.07 + age * 0.001, 0.24) * (1.0 + 0.07 * sin(serial + age * 0.02))
    strength = min(distance(position, batch.camera.eye) - _TOO_NEAR + 0.3, 1.0)
    batch.spot(Ink(BUBBLE, color, 1.0, 1.0), strength, position, radius, 0.0)


def _draw_dart(batch: Batch, missile: Missile, position: Vec, style: Style) -> None:
    """A bolt, or a weapon that was thrown."""
    fire, pose = missile.projectile.fire, facing(position, missile.velocity)
    if fire.throws_ms and fire.damage > 0.0:
        pose = pose.rolled(-0.5).pitched(float(missile.age) * -0.025).moved((0.0, 0.0, 0.18))
    batch.model(_dart_of(fire, style), pose.scaled(_THROWN_SIZE), style.color, 0.0)
    _draw_wake(batch, missile, position, style.color, 0.04)


def _draw_nail(batch: Batch, missile: Missile, position: Vec) -> None:
    if batch.camera.may_see(position, 2.0):
        batch.model(NAIL, facing(position, missile.velocity), _HOT, 0.3)
        tail = along(position, missile.velocity, -min(float(missile.age) * 0.001, 0.03))
        batch.streak(EMBER, 0.6, tail, position, 0.015)


def _dart_of(fire: Fire, style: Style) -> i64:
    return CARRIED + style.index if fire.throws_ms else BOLT


def _draw_wake(batch: Batch, missile: Missile, position: Vec, color: Vec, radius: float) -> None:
    seconds = min(float(missile.age) * 0.001, 0.07)
    metres = min(length(missile.velocity) * seconds, distance(position, batch.camera.eye) - 0.5)
    tail = along(position, unit(missile.velocity), -metres)
    batch.streak(Ink(TRACER, color, 0.8, 0.6), 0.9, tail, position, radius)


def show_blast(emitter: Emitter, centre: Vec, radius: float) -> None:
    rng = emitter.rng
    emitter.add(Flash((5.0, 2.0, 0.5), 0.3, centre, radius * 2.2))
    for _ in range(3):
        drift = raised(emitter.scatter(radius * 0.3), radius * 0.35)
        emitter.puff(_SOOT, 0.8, centre, drift, radius * 0.36)
    for _ in range(6):
        drift = raised(emitter.scatter(radius * 0.34), radius * 0.1)
        emitter.puff(_FIRE, rng.between(0.22, 0.42), centre, drift, radius * 0.34)
    emitter.puff(_SHOCK, 0.2, centre, ZERO, radius * 0.8)
    emitter.puff(_GLARE, 0.12, centre, ZERO, radius * 0.7)
    emitter.sparks(EMBER, 16, centre, (0.0, 3.0, 0.0), 13.0)
