"""What moves look like: the ring of a trick, the spray of a slide, and the grapple's rope."""

from math import ceil
from typing import Final

from mypy_extensions import i64

from airshot.client.stage.batch import CORD, PUFF, RING, STAR, TRACER, Batch, Ink, Pose, facing
from airshot.client.stage.emitter import DAZZLES, Emitter
from airshot.client.stage.models import CLAW, GRAPNEL, LINKS
from airshot.client.stage.particles import Flash
from airshot.client.stage.styles import GOLD, TRICKS
from airshot.core.angles import sin
from airshot.core.vec import ZERO, Vec, along, distance, flat, raised, scale, sub, unit
from airshot.game.movement.motion import (
    DASH_JUMP,
    REBOUND,
    SUPER_DASH,
    TELEPORTED,
    WALL_BOUNCE,
    WALL_JUMP,
)
from airshot.world.material import STOPS_PLAYERS
from airshot.world.ray import Ray

_ROPE: Final = Ink(CORD, (0.1, 0.11, 0.15), 1.0, 0.55)
_CHAIN: Final = Ink(CORD, (0.2, 0.2, 0.22), 1.0, 0.1)
_LINKS_WITHIN: Final = 14.0  # metres from the eye; further off, a chain is a line
_LONGEST_CHAIN: Final = 200
_DUST: Final = Ink(PUFF, (0.5, 0.48, 0.45), 0.55)
_SPRAY: Final = Ink(TRACER, (0.1, 0.7, 1.0), 1.0, 0.3)
_SPARK: Final = Ink(TRACER, (1.0, 0.4, 0.05), 1.0, 0.25)
_COMPASS: Final[list[Vec]] = [(1.0, 0.0, 0.0), (-1.0, 0.0, 0.0), (0.0, 0.0, 1.0), (0.0, 0.0, -1.0)]
_UP: Final[Vec] = (0.0, 1.0, 0.0)


def show_trick(emitter: Emitter, ray: Ray, trick: i64, feet: Vec, velocity: Vec) -> None:
    if trick not in TRICKS:
        return
    color = TRICKS[trick][1]
    streaks = Ink(TRACER, color, 0.8, 0.6)
    if trick == TELEPORTED:
        middle = raised(feet, 0.9)
        emitter.puff(Ink(RING, color, 0.9, 0.7), 0.4, middle, ZERO, 1.5)
        emitter.puff(Ink(STAR, color, 0.6, 1.0), 0.25, middle, ZERO, 1.3)
        emitter.sparks(streaks, 12, middle, (0.0, 3.0, 0.0), 5.0)
        emitter.add(Flash(scale(color, 3.0), 0.3, middle, 5.0))
    elif trick in (WALL_BOUNCE, WALL_JUMP, REBOUND) and _finds_wall(ray, raised(feet, 0.7)):
        emitter.ripple(color, ray.end, ray.normal, 1.2)
        emitter.sparks(streaks, 8, ray.end, scale(ray.normal, 3.0), 4.0)
    else:
        emitter.ripple(color, raised(feet, 0.03), _UP, 1.8 if trick == SUPER_DASH else 1.2)
        if trick in (DASH_JUMP, SUPER_DASH):
            emitter.sparks(streaks, 10, feet, scale(velocity, 0.5), 3.0)
        for _ in range(4):
            emitter.puff(_DUST, 0.4, feet, flat(emitter.scatter(1.1)), 0.3)


def _finds_wall(ray: Ray, start: Vec) -> bool:
    """Leaves the ray on one of the nearest."""
    for reach in (0.5, 1.0, 2.0):
        for way in _COMPASS:
            if ray.cast(start, scale(way, reach), STOPS_PLAYERS):
                return True
    return False


def show_skid(emitter: Emitter, feet: Vec, velocity: Vec, surfing: bool) -> None:
    """One moment of a slide or of surfing."""
    emitter.sparks(
        _SPRAY if surfing else _SPARK, 3, raised(feet, 0.05), raised(scale(velocity, 0.3), 3.0), 2.5
    )
    emitter.puff(_DUST, 0.35, feet, (0.0, 0.25, 0.0), 0.25)


def draw_rope(batch: Batch, hand: Vec, anchor: Vec, color: Vec) -> None:
    batch.streak(_ROPE, 1.0, hand, anchor, 0.012)
    if distance(anchor, batch.camera.eye) > 1.0:
        batch.model(CLAW, facing(anchor, sub(anchor, hand)), color, 0.0)


def draw_chain(batch: Batch, muzzle: Vec, anchor: Vec) -> None:
    """That of the weapon `hook`. Its links keep their place from the claw, so they run out."""
    long, pose = distance(muzzle, anchor), facing(anchor, sub(muzzle, anchor))
    if long < 1.0:
        return
    claw = facing(along(anchor, pose.back, -0.3), pose.back).scaled(2.0)
    batch.model(GRAPNEL, claw, ZERO, 0.15)
    batch.streak(_CHAIN, 1.0, muzzle, anchor, 0.004)
    for metre in range(min(ceil(long), _LONGEST_CHAIN)):
        start = along(anchor, pose.back, -float(metre))
        if distance(start, batch.camera.eye) < _LINKS_WITHIN:
            reach = scale(pose.back, min(long - float(metre), 1.0))
            batch.model(LINKS, Pose(start, pose.right, pose.up, reach), ZERO, 0.0)


def draw_bonds(batch: Batch, chest: Vec) -> None:
    """Round someone who is held by a grapple."""
    if distance(chest, batch.camera.eye) > DAZZLES:
        for coil in range(3):
            turn = batch.seconds * 9.0 + float(coil) * 2.1
            centre, tilt = (
                raised(chest, -0.15 - 0.2 * float(coil)),
                (sin(turn), 3.0, sin(turn + 1.6)),
            )
            batch.stain(Ink(RING, GOLD, 1.0, 0.7), 1.0, centre, unit(tilt), 0.55)
