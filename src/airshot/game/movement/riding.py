"""Bodies and movers: being carried, pushed or shoved, and blocking what cannot push."""

from typing import Final

from mypy_extensions import i64

from airshot.core.vec import (
    ZERO,
    Vec,
    add,
    along,
    boxes_overlap,
    distance,
    dot,
    flat,
    length,
    raised,
    rebound,
    scale,
    sub,
    unit,
)
from airshot.game.command import Command
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics
from airshot.game.movement.step import step
from airshot.world.clearing import SKIN
from airshot.world.mover import Mover, Movers
from airshot.world.obstacle import Obstacle
from airshot.world.probe import Probe

# Metres from a mover within which a body touches it.
TOUCHING: Final = 3.0 * SKIN

# m/s that one step may add to a body's speed: a dash at once, or a jump in a longer step.
_SUDDEN: Final = 100.0
_MOST_SUDDEN: Final = 1.0  # metres
_SPARE: Final = 0.1  # metres; the looks for a floor, a lip or a ramp reach less far
_FASTEST: Final = 400.0  # m/s; a mover that goes faster has been put somewhere else
_SEEN_WITHIN: Final = 0.2  # metres, by which a snapshot may be off a fast lift
_NEXT_TO: Final[Vec] = (2.0, 2.0, 2.0)  # metres; one mover must not shove a body into another
_SIDES: Final = 4
_FACES: Final = 6


def step_among(
    movers: Movers,
    physics: Physics,
    probe: Probe,
    motion: Motion,
    command: Command,
    now: i64,
    ms: i64,
    passes_gates: bool,
) -> bool:
    """`step`, in a scene that has movers. It leaves those that were near in `probe.obstacles`."""
    if not meet_movers(movers, probe, motion, physics.step, now, ms, passes_gates):
        return step(physics, probe, motion, command, now, ms)
    before = motion.velocity
    lives = step(physics, probe, motion, command, now, ms)
    probe.release()
    motion.carried = ZERO
    for obstacle in probe.obstacles:
        if obstacle.mover.model is None:
            _keep_up(obstacle, motion, before, now, ms)
    return lives


def meet_movers(
    movers: Movers,
    probe: Probe,
    motion: Motion,
    stair: float,
    now: i64,
    ms: i64,
    passes_gates: bool = False,
) -> bool:
    """Before a step. True if it has put some in the probe's way, which `probe.release` ends."""
    if probe.obstacles:
        probe.obstacles.clear()
        if not motion.grounded:
            motion.carrier = None
    hull, seconds = probe.hull, float(ms) * 0.001
    reach = length(motion.velocity) * seconds + min(_SUDDEN * seconds, _MOST_SUDDEN) + _SPARE
    around = (reach, reach + stair, reach)
    low, high = sub(hull.low(motion.feet), around), add(hull.high(motion.feet), around)
    for shape in probe.near_movers.around(movers.reaches, low, high):
        mover = movers.all[shape.tag]
        if not (passes_gates and mover.is_gate):
            _obstruct(probe, mover, low, high, now, ms)
    for cart in movers.boxes:
        _obstruct(probe, cart, low, high, now, ms)
    if not probe.is_obstructed:
        motion.carrier = None
        return False
    stood = motion.feet
    for obstacle in probe.obstacles:
        obstacle.is_solid = False
        obstacle.is_solid = _move(probe, motion, obstacle, stood, stair, now, ms)
    return True


def get_clear(movers: Movers, probe: Probe, motion: Motion, stair: float, time: i64) -> None:
    """Between two steps, for a body that has been put inside a mover, or the reverse."""
    low, high = (
        sub(probe.hull.low(motion.feet), _NEXT_TO),
        add(probe.hull.high(motion.feet), _NEXT_TO),
    )
    for shape in probe.near_movers.around(movers.reaches, low, high):
        mover = movers.all[shape.tag]
        recoil = mover.recoil(time)
        if mover.is_there:
            obstacle = probe.obstruct(mover, time)
            obstacle.nudge(recoil)
            obstacle.until, obstacle.is_solid = time, not obstacle.holds(motion.feet, 0.0)
    if probe.is_obstructed:
        for obstacle in probe.obstacles:
            if not obstacle.is_solid:
                obstacle.is_solid = _shove(probe, motion, obstacle, stair)
        probe.release()


def carrier_of(movers: Movers, probe: Probe, feet: Vec, time: i64) -> Mover | None:
    """What a body stood on, given only its feet as a snapshot had them."""
    low, high = probe.hull.low(raised(feet, -_SEEN_WITHIN)), probe.hull.high(feet)
    near = [movers.all[shape.tag] for shape in probe.near_movers.around(movers.reaches, low, high)]
    near.extend(movers.boxes)
    for mover in near:
        obstacle = probe.obstacle_of(mover)
        obstacle.set_at(time)
        is_under = mover.is_there and obstacle.holds(raised(feet, -_SEEN_WITHIN))
        if is_under and not obstacle.holds(raised(feet, _SEEN_WITHIN)):
            return mover
    return None


def _obstruct(probe: Probe, mover: Mover, low: Vec, high: Vec, now: i64, ms: i64) -> None:
    if mover.may_enter(low, high):
        path = mover.travel(now, now + ms)
        moved = length(path)
        more = (moved, moved, moved)
        if mover.is_there and boxes_overlap(sub(low, more), add(high, more), mover.low, mover.high):
            obstacle = probe.obstruct(mover, now)
            obstacle.path, obstacle.until = path, now + ms


def _move(
    probe: Probe, motion: Motion, obstacle: Obstacle, stood: Vec, stair: float, now: i64, ms: i64
) -> bool:
    """Takes one mover through the step. False if the body is inside it, with nowhere to go."""
    mover, start = obstacle.mover, motion.feet
    path, recoil = obstacle.path, ZERO
    was_clear = not obstacle.holds(start, 0.0)
    if path == ZERO and mover.model is not None and was_clear:
        return True
    if not was_clear and mover.model is not None:  # as after a step in which this body blocked it
        recoil = mover.recoil(now)
        obstacle.nudge(recoil)
        path, was_clear = sub(path, recoil), not obstacle.holds(start, 0.0)
    far = length(path)
    is_felt = was_clear and 0.0 < far < _FASTEST * float(ms) * 0.001
    rides = (
        is_felt and motion.grounded and obstacle.holds(raised(start, -TOUCHING * motion.up), 0.0)
    )
    obstacle.set_at(now + ms)
    if rides:
        motion.carried, motion.carrier = scale(path, 1000.0 / float(ms)), mover
        _carry(probe, motion, sub(add(stood, path), start))
    elif is_felt and motion.carrier is mover:
        motion.carrier = None
    if is_felt and mover.model is not None and obstacle.holds(motion.feet):
        way = unit(path)
        gave_way = _go(probe, motion, way, obstacle.way_out(motion.feet, way, far), stair)
        if not gave_way or obstacle.holds(motion.feet, 0.0):
            motion.feet, motion.carried, obstacle.is_blocked = start, ZERO, True
            obstacle.set_at(now)
            obstacle.nudge(recoil)
        return True
    if not obstacle.holds(motion.feet, 0.0):
        return True
    # A body with nowhere to go is let through, rather than pressed into a wall.
    return _shove(probe, motion, obstacle, stair)


def _carry(probe: Probe, motion: Motion, path: Vec) -> None:
    if probe.sweep(motion.feet, path):
        probe.sweep(probe.end, rebound(scale(path, 1.0 - probe.fraction), probe.normal, 0.0))
    motion.feet = probe.end


def _shove(probe: Probe, motion: Motion, obstacle: Obstacle, stair: float) -> bool:
    """Out by the nearest side that no wall closes. False if walls close them all."""
    most = distance(obstacle.low, obstacle.high)
    ways = [(obstacle.way_out(motion.feet, _outward(face), most), face) for face in range(_FACES)]
    for far, face in sorted(ways):  # noqa: SIM110  a generator would be slower compiled
        if _go(probe, motion, _outward(face), far, stair):
            return True
    return False


def _go(probe: Probe, motion: Motion, way: Vec, far: float, stair: float) -> bool:
    """Straight, or up a slope or a stair, unless something is in the way."""
    feet, path = motion.feet, scale(way, far)
    if probe.sweep(feet, path):
        if way[1] != 0.0:
            return False
        probe.sweep(feet, (0.0, stair * motion.up, 0.0))
        if probe.sweep(probe.end, flat(path)):
            return False
        probe.sweep(probe.end, (0.0, feet[1] - probe.end[1], 0.0))
    motion.feet = probe.end
    motion.velocity = along(motion.velocity, way, max(-dot(motion.velocity, way), 0.0))
    return True


def _keep_up(box: Obstacle, motion: Motion, before: Vec, now: i64, ms: i64) -> None:
    """After a step. A box that draws away slows a body only to its own pace."""
    feet = motion.feet
    if not (box.holds(feet, TOUCHING) and box.low[1] <= feet[1] <= box.high[1]):
        return
    low, high = box.low, box.high
    box.set_at(now)
    for face in range(_SIDES):
        depth, inward = _depth(feet, low, high, face), scale(_outward(face), -1.0)
        if depth < 0.0:
            pace = (_depth(feet, box.low, box.high, face) - depth) * 1000.0 / float(ms)
            lost = min(dot(before, inward), pace) - dot(motion.velocity, inward)
            if lost > 0.0 and dot(motion.velocity, inward) == 0.0:
                motion.velocity = along(motion.velocity, inward, lost)


def _outward(face: i64) -> Vec:
    sign = -1.0 if face & 1 else 1.0
    return (sign, 0.0, 0.0) if face < 2 else (0.0, 0.0, sign) if face < _SIDES else (0.0, sign, 0.0)


def _depth(feet: Vec, low: Vec, high: Vec, face: i64) -> float:
    """Behind one face; negative in front of it."""
    return dot(sub(low if face & 1 else high, feet), _outward(face))
