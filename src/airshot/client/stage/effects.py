"""What deaths, arrivals and zones look like."""

from typing import Final

from airshot.client.stage.batch import CURTAIN, RING, STAR, TRACER, Batch, Ink
from airshot.client.stage.emitter import Emitter
from airshot.client.stage.particles import Flash, Shard, Stain, Trace
from airshot.core.vec import ZERO, Vec, add, lerp, raised, scale, sub
from airshot.game.scene import Scene
from airshot.world.level import Zone
from airshot.world.material import STOPS_SHOTS

_CURTAIN_HEIGHT: Final = 1.4


def show_death(emitter: Emitter, scene: Scene, feet: Vec, color: Vec) -> None:
    height, ray, rng = scene.physics.hull.height, scene.ray, emitter.rng
    middle = raised(feet, height * 0.55)
    ray.cast(middle, (0.0, -30.0, 0.0), STOPS_SHOTS)
    for _ in range(26):
        start = add(raised(feet, height * rng.between(0.2, 1.0)), emitter.scatter(0.2))
        velocity, life = raised(emitter.scatter(4.5), 3.5), rng.between(0.6, 1.2)
        emitter.add(Shard(color, life, start, velocity, ray.end[1] + 0.05))
    emitter.puff(Ink(RING, color, 0.8, 0.5), 0.3, middle, ZERO, 1.7)
    emitter.puff(Ink(STAR, color, 0.7, 1.0), 0.2, middle, ZERO, 1.6)
    emitter.add(Flash(scale(color, 4.0), 0.3, middle, 5.0))


def show_arrival(emitter: Emitter, feet: Vec, color: Vec) -> None:
    emitter.add(Stain(Ink(RING, color, 0.8, 0.5), 0.6, feet, (0.0, 1.0, 0.0), 1.0))
    emitter.add(Trace(Ink(TRACER, color, 0.4, 0.6), 0.5, raised(feet, 5.0), feet, 0.7))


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
