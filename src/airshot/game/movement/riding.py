"""Bodies and moving boxes: being carried, being shoved, and keeping up with one from behind."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import (
    Vec,
    add,
    along,
    boxes_overlap,
    dot,
    flat,
    length,
    lerp,
    rebound,
    scale,
    sub,
)
from airshot.game.command import Command
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics
from airshot.game.movement.step import step
from airshot.world.clearing import SKIN
from airshot.world.mover import Mover
from airshot.world.probe import Probe

# Metres from a box within which a body touches it, and within which it counts as inside.
_TOUCHING: Final = 3.0 * SKIN
_INSIDE: Final[Vec] = (0.5 * SKIN, 0.5 * SKIN, 0.5 * SKIN)
# m/s that one step may add to a body's speed, or a box have of its own.
_SUDDEN: Final = 100.0
_SPARE: Final = 0.1  # metres; the looks for a floor, a lip or a ramp reach less far
_SIDES: Final = 4
_FACES: Final = 6


def step_among(
    movers: list[Mover],
    physics: Physics,
    probe: Probe,
    motion: Motion,
    command: Command,
    now: i64,
    ms: i64,
) -> bool:
    """`step`, in a scene that has movers."""
    if not meet_movers(movers, probe, motion, physics.step, now, ms):
        return step(physics, probe, motion, command, now, ms)
    before = motion.velocity
    lives = step(physics, probe, motion, command, now, ms)
    probe.release()
    _keep_up(movers, probe, motion, before, now + ms)
    return lives


def meet_movers(
    movers: list[Mover], probe: Probe, motion: Motion, stair: float, now: i64, ms: i64
) -> bool:
    """Before a step. True if it has put boxes in the probe's way, which `probe.release` ends."""
    hull, reach = probe.hull, (length(motion.velocity) + _SUDDEN) * float(ms) * 0.001 + _SPARE
    around = (reach, reach + stair, reach)
    near_low, near_high = sub(hull.low(motion.feet), around), add(hull.high(motion.feet), around)
    for mover in movers:
        if mover.may_enter(near_low, near_high):
            low, high = _closed_to_feet(mover, probe, now + ms)
            if boxes_overlap(near_low, near_high, mover.low, mover.high):
                _carry(probe, motion, mover, low, high, now)
                # A body with nowhere to go is let through, rather than pressed into a wall.
                if not _is_inside(motion.feet, low, high) or _shove(
                    probe, motion, low, high, stair
                ):
                    probe.obstruct(low, high)
    return probe.is_obstructed


def _keep_up(movers: list[Mover], probe: Probe, motion: Motion, before: Vec, now: i64) -> None:
    """After a step that ends at `now`. A box that draws away slows a body only to its own pace."""
    feet, hull = motion.feet, probe.hull
    touch = (_TOUCHING, 0.0, _TOUCHING)
    near_low, near_high = sub(hull.low(feet), touch), add(hull.high(feet), touch)
    for mover in movers:
        if mover.may_enter(near_low, near_high):
            old_low, old_high = _closed_to_feet(mover, probe, now - 1)
            low, high = _closed_to_feet(mover, probe, now)
            if boxes_overlap(near_low, near_high, mover.low, mover.high):
                for face in range(_SIDES):
                    depth, inward = _depth(feet, low, high, face), scale(_outward(face), -1.0)
                    if depth < 0.0:
                        pace = (_depth(feet, old_low, old_high, face) - depth) * 1000.0
                        lost = min(dot(before, inward), pace) - dot(motion.velocity, inward)
                        if lost > 0.0 and dot(motion.velocity, inward) == 0.0:
                            motion.velocity = along(motion.velocity, inward, lost)


def _closed_to_feet(mover: Mover, probe: Probe, time: i64) -> tuple[Vec, Vec]:
    """The box, grown by the hull."""
    mover.look_at(time)
    half = probe.hull.half_width
    return sub(mover.low, (half, probe.hull.height, half)), add(mover.high, (half, 0.0, half))


def _carry(probe: Probe, motion: Motion, mover: Mover, low: Vec, high: Vec, now: i64) -> None:
    if not motion.grounded:
        return
    old_low, old_high = _closed_to_feet(mover, probe, now)
    if not _is_inside(along(motion.feet, (0.0, -_TOUCHING, 0.0), motion.up), old_low, old_high):
        return
    rise = high[1] - old_high[1] if motion.up > 0.0 else low[1] - old_low[1]
    if abs(motion.feet[1] - (old_high[1] if motion.up > 0.0 else old_low[1])) < _TOUCHING:
        moved = sub(lerp(low, high, 0.5), lerp(old_low, old_high, 0.5))
        path = (moved[0], rise, moved[2])
        if probe.sweep(motion.feet, path):
            probe.sweep(probe.end, rebound(scale(path, 1.0 - probe.fraction), probe.normal, 0.0))
        motion.feet = probe.end


def _shove(probe: Probe, motion: Motion, low: Vec, high: Vec, stair: float) -> bool:
    """Out by the nearest face that no wall closes. False if walls close them all."""
    feet = motion.feet
    tried: i64 = 0
    for _ in range(_FACES):
        nearest: i64 = 0
        least = 1e30
        for face in range(_FACES):
            depth = _depth(feet, low, high, face)
            if depth < least and not tried & (1 << face):
                nearest, least = face, depth
        tried |= 1 << nearest
        way = _outward(nearest)
        if _can_go(probe, feet, scale(way, least + SKIN), stair * motion.up):
            motion.feet = probe.end
            motion.velocity = along(motion.velocity, way, max(-dot(motion.velocity, way), 0.0))
            return True
    return False


def _can_go(probe: Probe, feet: Vec, path: Vec, stair: float) -> bool:
    """Straight, or up a slope or a stair. The probe's `end` is where that leads."""
    if not probe.sweep(feet, path):
        return True
    if path[1] != 0.0:
        return False
    probe.sweep(feet, (0.0, stair, 0.0))
    if probe.sweep(probe.end, flat(path)):
        return False
    probe.sweep(probe.end, (0.0, feet[1] - probe.end[1], 0.0))
    return True


def _is_inside(feet: Vec, low: Vec, high: Vec) -> bool:
    return boxes_overlap(sub(feet, _INSIDE), add(feet, _INSIDE), low, high)


def _outward(face: i64) -> Vec:
    sign = -1.0 if face & 1 else 1.0
    return (sign, 0.0, 0.0) if face < 2 else (0.0, 0.0, sign) if face < _SIDES else (0.0, sign, 0.0)


def _depth(feet: Vec, low: Vec, high: Vec, face: i64) -> float:
    """Behind one face; negative in front of it."""
    return dot(sub(low if face & 1 else high, feet), _outward(face))
