"""What deaths, arrivals and feats look like."""

from typing import Final

from airshot.client.stage.batch import PUFF, RING, STAR, TRACER, Ink
from airshot.client.stage.emitter import Emitter
from airshot.client.stage.missiles import show_blast
from airshot.client.stage.particles import Chunk, Flash, Shard, Stain, Trace
from airshot.client.stage.styles import GOLD, team_color
from airshot.core.vec import ZERO, Vec, add, along, flat, raised, scale
from airshot.game.events import FEATS, Event
from airshot.game.scene import Scene
from airshot.world.material import STOPS_SHOTS

_EXPLODE: Final = FEATS.index("explode")
_TRIUMPHS: Final = [FEATS.index(name) for name in ("capture", "goal", "deliver", "defuse")]
_BLAST_RADIUS: Final = 18.0
_PICKUP: Final = FEATS.index("pickup")
_GIBS_ABOVE: Final = 40.0
_GORE: Final[Vec] = (0.45, 0.07, 0.06)
_MIST: Final = Ink(PUFF, (0.3, 0.02, 0.02), 0.65)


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


def show_gibs(emitter: Emitter, scene: Scene, feet: Vec, color: Vec, to_spare: float) -> None:
    """The more damage there was to spare, the further the pieces fly."""
    if to_spare <= _GIBS_ABOVE:
        return
    middle, ray, rng = raised(feet, scene.physics.chest), scene.ray, emitter.rng
    speed = min(4.0 + to_spare * 0.03, 9.0)
    for piece in range(12):
        velocity, size = raised(emitter.scatter(speed), speed * 0.7), rng.between(0.16, 0.34)
        ray.cast(middle, scale(flat(velocity), 0.8), STOPS_SHOTS)
        velocity = raised(scale(flat(velocity), ray.fraction * 0.8), velocity[1])
        ray.cast(along(middle, flat(velocity), 0.8), (0.0, -30.0, 0.0), STOPS_SHOTS)
        tint, floor = _GORE if piece % 3 else scale(color, 0.8), ray.end[1] + 0.08
        emitter.add(Chunk(tint, rng.between(2.0, 3.0), middle, velocity, floor, (size, size, size)))
        if piece % 2:
            emitter.puff(_MIST, 0.6, middle, scale(velocity, 0.16), 0.6)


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
        emitter.ripple(color, at, up, 0.8 if event.weapon == _PICKUP else 1.4)
