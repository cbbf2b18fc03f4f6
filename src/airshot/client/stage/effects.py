"""What deaths, arrivals and feats look like."""

from typing import Final

from airshot.client.stage.batch import RING, STAR, TRACER, Ink
from airshot.client.stage.emitter import Emitter
from airshot.client.stage.missiles import show_blast
from airshot.client.stage.particles import Flash, Shard, Stain, Trace
from airshot.client.stage.styles import GOLD, team_color
from airshot.core.vec import ZERO, Vec, add, raised, scale
from airshot.game.events import FEATS, Event
from airshot.game.scene import Scene
from airshot.world.material import STOPS_SHOTS

_EXPLODE: Final = FEATS.index("explode")
_TRIUMPHS: Final = [FEATS.index(name) for name in ("capture", "goal", "deliver", "defuse")]
_BLAST_RADIUS: Final = 18.0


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


def show_feat(emitter: Emitter, event: Event) -> None:
    at, color, up = event.position, team_color(event.team), (0.0, 1.0, 0.0)
    if event.weapon == _EXPLODE:
        for height in range(4):
            show_blast(emitter, raised(at, 1.0 + 2.5 * float(height)), _BLAST_RADIUS * 0.5)
        emitter.ripple(GOLD, raised(at, 0.2), up, _BLAST_RADIUS)
    elif event.weapon in _TRIUMPHS:
        emitter.ripple(color, at, up, 6.0)
        emitter.sparks(Ink(TRACER, color, 0.9, 0.6), 40, raised(at, 0.5), (0.0, 11.0, 0.0), 8.0)
        emitter.add(Flash(scale(color, 4.0), 0.5, raised(at, 1.0), 10.0))
    else:
        emitter.ripple(color, at, up, 1.4)
