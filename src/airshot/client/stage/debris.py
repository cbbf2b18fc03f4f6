"""What a piece of the level flies into: the game's own shards of glass, or rubble."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage.batch import PUFF, SPLINTER, Batch, Ink, facing
from airshot.client.stage.emitter import Emitter
from airshot.client.stage.particles import Chunk
from airshot.client.stage.styles import WHITE
from airshot.core.angles import sin
from airshot.core.vec import (
    Vec,
    add,
    along,
    clamp,
    cross,
    distance,
    dot,
    length,
    lerp,
    raised,
    scale,
    sub,
)
from airshot.game.scene import Scene
from airshot.game.shards import Shards
from airshot.world.material import STOPS_WRECKING, Look
from airshot.world.piece import Piece
from airshot.world.polytope import Side
from airshot.world.ray import Ray

_LIES: Final = 0.7  # seconds for which a shard is seen once it has landed
_LANDINGS_A_FRAME: Final = 60  # each takes many rays
_GLINTS_TOWARD: Final[Vec] = (0.48, 0.8, 0.36)


@final
class Burst:
    """The shards start in the plane of the pane, and tumble out of it."""

    def __init__(self, shards: Shards, look: Look) -> None:
        self.shards: Final = shards
        self._color: Final = lerp(_on_screen(look.color), WHITE, 0.25)
        self._followed: i64 = 0
        front = _front(shards.piece)
        self._normal: Final = front.normal
        self._radius: Final = clamp(0.75 * sqrt(_area(front) / float(shards.count())), 0.05, 0.5)

    def draw(self, batch: Batch, ray: Ray, seconds: float, stride: i64) -> None:
        shards, camera = self.shards, batch.camera
        self._followed += _LANDINGS_A_FRAME * stride
        for shard in range(0, shards.count(), stride):
            landing = shards.landing(ray, shard) if shard < self._followed else seconds
            flown = min(seconds, landing)
            centre, number = shards.position(shard, flown), float(shard)
            radius = self._radius * (1.0 + 0.4 * sin(number * 7.3))
            strength = min(
                1.0 - (seconds - flown) / _LIES, distance(centre, camera.eye) - 2.0 * radius
            )
            if strength > 0.0 and camera.may_see(centre, radius):
                pose = facing(centre, self._normal).rolled(number * 2.4)
                pose = pose.pitched(flown * 9.0 * sin(number * 3.7)).yawed(flown * 5.0)
                if seconds > landing:
                    pose = facing(raised(centre, 0.02), (0.0, 1.0, 0.0)).rolled(number * 2.4)
                glint = dot(pose.back, _GLINTS_TOWARD) ** 4
                ink = Ink(
                    SPLINTER, scale(self._color, 0.55 + 0.3 * glint), 0.85, 0.12 + 0.6 * glint
                )
                across, up = scale(pose.right, radius), scale(pose.up, radius * 1.25)
                batch.quad(ink, min(strength, 1.0), pose.origin, across, up)


def show_rubble(
    emitter: Emitter, scene: Scene, piece: Piece, centre: Vec, reach: Vec, velocity: Vec, most: i64
) -> None:
    """From the part of a piece that is within `reach` of `centre` along each axis."""
    look, rng, ray = scene.level.materials[piece.shape.tag].look, emitter.rng, scene.ray
    color, across = _on_screen(look.color), length(reach)
    size = clamp(across * 0.22, 0.12, 0.45)
    shape = (0.6, 0.3, 2.0) if look.pattern in ("wood", "crate") else (1.3, 0.9, 1.0)
    dust = Ink(PUFF, scale(lerp(color, WHITE, 0.3), 0.45), 0.5)
    for chunk in range(min(i64(8.0 + across * 12.0), most)):
        offset = (
            reach[0] * rng.between(-1.0, 1.0),
            reach[1] * rng.between(-1.0, 1.0),
            reach[2] * rng.between(-1.0, 1.0),
        )
        start = piece.nearest_point(add(centre, offset))
        thrown = along(
            scale(velocity, rng.between(0.3, 1.0)), emitter.scatter(0.5), length(velocity)
        )
        ray.cast(along(start, thrown, 0.3), (0.0, -40.0, 0.0), STOPS_WRECKING)
        tint, big = scale(color, rng.between(0.55, 0.8)), size * rng.between(0.5, 1.2)
        life = rng.between(1.2, 2.0)
        emitter.add(
            Chunk(tint, life, start, raised(thrown, 1.0), ray.end[1] + 0.2 * big, scale(shape, big))
        )
        if chunk % 5 == 0:
            emitter.puff(dust, 0.7, start, scale(thrown, 0.15), size * 2.2)


def _on_screen(linear: Vec) -> Vec:
    return (sqrt(linear[0]), sqrt(linear[1]), sqrt(linear[2]))


def _front(piece: Piece) -> Side:
    return max(piece.polytope().sides, key=_area)


def _area(side: Side) -> float:
    area, corners = 0.0, side.corners
    for place in range(2, len(corners)):
        area += 0.5 * length(
            cross(sub(corners[place - 1], corners[0]), sub(corners[place], corners[0]))
        )
    return area
