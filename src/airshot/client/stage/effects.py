"""What shots, beams, missiles, blasts, ropes, deaths and zones look like."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage.batch import (
    BEAM,
    CLAW,
    CORD,
    CURTAIN,
    GLOW,
    PUFF,
    RING,
    ROCKET,
    STAR,
    TRACER,
    Batch,
    Ink,
    facing,
)
from airshot.client.stage.particles import (
    Flash,
    Particles,
    Puff,
    Shard,
    Spark,
    Stain,
    Trace,
    Tracer,
)
from airshot.client.stage.styles import WHITE, Style, style_of
from airshot.core.angles import TURN
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, add, along, distance, lerp, raised, scale, sub, unit
from airshot.game.events import Event
from airshot.game.scene import Scene
from airshot.game.weapons.arsenal import PROJECTILE, Weapon
from airshot.game.weapons.rays import first_struck, pellet_direction
from airshot.net.view import Missile, View
from airshot.world.level import Zone
from airshot.world.material import STOPS_SHOTS

_FIRE: Final = Ink(PUFF, (1.0, 0.42, 0.08), 0.9, 1.0)
_GLARE: Final = Ink(STAR, (1.0, 0.62, 0.2), 0.5, 1.0)
_SHOCK: Final = Ink(RING, (0.4, 0.3, 0.18), 0.15, 0.1)
_EMBER: Final = Ink(TRACER, (1.0, 0.6, 0.15), 0.9, 0.8)
_SOOT: Final = Ink(PUFF, (0.13, 0.11, 0.11), 0.6)
_SMOKE: Final = Ink(PUFF, (0.42, 0.41, 0.42), 0.48)
_SCORCH: Final = Ink(GLOW, ZERO, 0.9)
_ROPE: Final = Ink(CORD, (0.1, 0.11, 0.15), 1.0, 0.55)

_TRAIL_STEP_MS: Final = 9
_DAZZLES: Final = 1.8  # metres from the eye, within which a glare would fill the screen
_CURTAIN_HEIGHT: Final = 1.4


@final
class Effects:
    def __init__(self) -> None:
        self.particles: Final = Particles()
        self._rng: Final = Rng(0, "effects")

    def shot(self, view: View, event: Event, muzzle: Vec) -> None:
        scene, add_particle = view.scene, self.particles.add
        weapon = scene.arsenal.numbered(event.weapon)
        if weapon is None:
            return
        style = style_of(scene.arsenal, event.weapon)
        add_particle(Flash(scale(lerp(style.color, WHITE, 0.4), 0.8), 0.08, muzzle, 4.0))
        if weapon.primary.kind == PROJECTILE:
            return
        ink = Ink(BEAM if style.tracer else TRACER, style.color, 0.9, 1.0)
        spark = Ink(STAR, style.color, 0.7, 1.0)
        for pellet in range(weapon.primary.pellets):
            way = pellet_direction(
                weapon.primary, event.direction, pellet, weapon.primary.pellets, int(event.amount)
            )
            end, on_wall = _landing(view, event.actor, weapon, event.position, way)
            if style.tracer:
                add_particle(Trace(ink, style.tracer, muzzle, end, 0.035))
            elif pellet % 2 == 0:
                add_particle(Tracer(ink, muzzle, end))
            if distance(end, event.position) < weapon.primary.range * 0.999:
                add_particle(self._puff(spark, 0.12, along(end, way, -0.1), ZERO, 0.22))
            if on_wall:
                self._impact(end, scene.ray.normal, 4 // weapon.primary.pellets)

    def beam(
        self, batch: Batch, view: View, body: i64, number: i64, eye: Vec, way: Vec, muzzle: Vec
    ) -> None:
        weapon = view.scene.arsenal.numbered(number)
        if weapon is None:
            return
        color = style_of(view.scene.arsenal, number).color
        end = along(_landing(view, body, weapon, eye, way)[0], way, -0.1)
        flicker = self._rng.between(0.8, 1.2)
        batch.streak(Ink(BEAM, color, 0.9, 1.0), 1.0, muzzle, end, 0.03 * flicker)
        glare = Ink(STAR, color, 0.7, 1.0)
        batch.spot(glare, 1.0, muzzle, 0.12 * flicker, self._rng.between(0.0, TURN))
        if (
            distance(end, eye) < weapon.primary.range - 0.11
            and distance(end, batch.camera.eye) > _DAZZLES
        ):
            batch.spot(glare, 1.0, end, 0.4 * flicker, self._rng.between(0.0, TURN))
            batch.flash(end, 2.5, scale(color, 2.0))

    def muzzle_flash(self, batch: Batch, style: Style, muzzle: Vec) -> None:
        ink = Ink(STAR, lerp(style.color, (1.0, 0.7, 0.3), 0.4), 0.7, 1.0)
        batch.spot(ink, 1.0, muzzle, 0.2 + 0.12 * style.kick, self._rng.between(0.0, TURN))

    def missile(self, batch: Batch, missile: Missile, since: i64, now: i64) -> None:
        """Its trail gains a puff for each step of world time between the two frames."""
        position, velocity = missile.position, missile.velocity
        first = max(since, missile.launched, now - 100) // _TRAIL_STEP_MS + 1
        for step in range(first, now // _TRAIL_STEP_MS + 1):
            passed = along(position, velocity, float(step * _TRAIL_STEP_MS - now) * 0.001)
            self.particles.add(self._puff(_SMOKE, 0.55, passed, self._scatter(0.2), 0.36))
        if distance(position, batch.camera.eye) > _DAZZLES:
            batch.model(ROCKET, facing(position, velocity), WHITE, 0.0)
            exhaust = along(position, unit(velocity), -0.35)
            batch.streak(_EMBER, 1.0, along(exhaust, unit(velocity), -1.3), exhaust, 0.14)
            batch.spot(_GLARE, 1.0, exhaust, 0.55, self._rng.between(0.0, TURN))
            batch.flash(position, 4.0, (1.6, 0.7, 0.2))

    def blast(self, scene: Scene, event: Event) -> None:
        weapon, centre, add_particle = (
            scene.arsenal.numbered(event.weapon),
            event.position,
            self.particles.add,
        )
        radius = 1.0 if weapon is None else max(weapon.primary.blast_radius, 1.0)
        add_particle(Flash((5.0, 2.0, 0.5), 0.3, centre, radius * 2.2))
        for _ in range(3):
            drift = raised(self._scatter(radius * 0.3), radius * 0.35)
            add_particle(self._puff(_SOOT, 0.8, centre, drift, radius * 0.36))
        for _ in range(6):
            drift = raised(self._scatter(radius * 0.34), radius * 0.1)
            life = self._rng.between(0.22, 0.42)
            add_particle(self._puff(_FIRE, life, centre, drift, radius * 0.34))
        add_particle(self._puff(_SHOCK, 0.2, centre, ZERO, radius * 0.8))
        add_particle(self._puff(_GLARE, 0.12, centre, ZERO, radius * 0.7))
        for _ in range(16):
            velocity = raised(self._scatter(13.0), 3.0)
            add_particle(Spark(_EMBER, self._rng.between(0.25, 0.55), centre, velocity))

    def death(self, scene: Scene, feet: Vec, color: Vec) -> None:
        height, ray, add_particle = scene.physics.hull.height, scene.ray, self.particles.add
        middle = raised(feet, height * 0.55)
        ray.cast(middle, (0.0, -30.0, 0.0), STOPS_SHOTS)
        for _ in range(26):
            start = add(raised(feet, height * self._rng.between(0.2, 1.0)), self._scatter(0.2))
            velocity, life = raised(self._scatter(4.5), 3.5), self._rng.between(0.6, 1.2)
            add_particle(Shard(color, life, start, velocity, ray.end[1] + 0.05))
        add_particle(self._puff(Ink(RING, color, 0.8, 0.5), 0.3, middle, ZERO, 1.7))
        add_particle(self._puff(Ink(STAR, color, 0.7, 1.0), 0.2, middle, ZERO, 1.6))
        add_particle(Flash(scale(color, 4.0), 0.3, middle, 5.0))

    def arrival(self, feet: Vec, color: Vec) -> None:
        self.particles.add(Stain(Ink(RING, color, 0.8, 0.5), 0.6, feet, (0.0, 1.0, 0.0), 1.0))
        self.particles.add(Trace(Ink(TRACER, color, 0.4, 0.6), 0.5, raised(feet, 5.0), feet, 0.7))

    def _impact(self, point: Vec, normal: Vec, sparks: i64) -> None:
        self.particles.add(Stain(_SCORCH, 2.5, point, normal, 0.09))
        if sparks:
            self.particles.add(self._puff(_SMOKE, 0.4, point, scale(normal, 0.35), 0.28))
        for _ in range(sparks):
            self.particles.add(Spark(_EMBER, 0.22, point, along(self._scatter(3.0), normal, 3.5)))

    def _puff(self, ink: Ink, life: float, start: Vec, drift: Vec, radius: float) -> Puff:
        return Puff(ink, life, start, drift, radius, self._rng.between(0.0, TURN))

    def _scatter(self, reach: float) -> Vec:
        rng = self._rng
        return scale(unit((rng.bell(), rng.bell(), rng.bell())), reach * rng.between(0.5, 1.0))


def draw_rope(batch: Batch, hand: Vec, anchor: Vec, color: Vec) -> None:
    batch.streak(_ROPE, 1.0, hand, anchor, 0.012)
    batch.model(CLAW, facing(anchor, sub(anchor, hand)), color, 0.0)


def draw_zone(batch: Batch, zone: Zone, color: Vec) -> None:
    """A low curtain of light on its rim, and a post at each corner."""
    (west, floor, north), (east, top, south) = zone.low, zone.high
    corners = [
        (west, floor, north),
        (east, floor, north),
        (east, floor, south),
        (west, floor, south),
    ]
    curtain, post = Ink(CURTAIN, color, 1.0, 0.12), Ink(TRACER, color, 0.8, 0.5)
    for side in range(4):
        start = corners[side]
        middle = lerp(start, corners[(side + 1) % 4], 0.5)
        up = (0.0, _CURTAIN_HEIGHT * 0.5, 0.0)
        batch.quad(curtain, 1.0, add(middle, up), sub(middle, start), up)
        batch.streak(post, 1.0, (start[0], top, start[2]), start, 0.05)


def _landing(view: View, body: i64, weapon: Weapon, eye: Vec, way: Vec) -> tuple[Vec, bool]:
    """Where a ray ends, and whether that is on a wall."""
    scene, path = view.scene, scale(way, weapon.primary.range)
    on_wall = scene.ray.cast(eye, path, STOPS_SHOTS)
    shooter = scene.body(body)
    if shooter is not None and not weapon.primary.pierces:
        struck = first_struck(scene, shooter, eye, path, view.now)
        if struck is not None and struck.share < scene.ray.fraction:
            return along(eye, path, struck.share), False
    return scene.ray.end, on_wall
