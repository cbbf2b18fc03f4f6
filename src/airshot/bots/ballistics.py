"""Where to point a projectile so that it meets a moving target."""

from math import sqrt
from typing import Final

from airshot.core.vec import Vec, along, cross, length, raised, sub, unit
from airshot.game.weapons.arsenal import Fire
from airshot.game.weapons.flight import inherited
from airshot.game.weapons.rays import right_of
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import Ray

_REFINEMENTS: Final = 3
_CHORDS: Final = 4


def mean_speed(fire: Fire) -> float:
    """Of a volley's projectiles."""
    speed = (
        fire.speed if fire.loft == 0.0 else sqrt(fire.speed * fire.speed + fire.loft * fire.loft)
    )
    return max(speed * (0.5 + 0.5 * fire.slowest if fire.pellets > 1 else 1.0), 0.1)


def flight_time(fire: Fire, metres: float) -> float:
    speed = mean_speed(fire)
    return 2.0 * metres / (speed + sqrt(speed * speed + 2.0 * fire.thrust * metres))


def launch_line(fire: Fire, toward: Vec, drift: Vec, own: Vec) -> Vec:
    """The point to look at, for a target at `toward` that moves by `drift`. Both are from the eye.

    `own` is the shooter's velocity. Of two arcs this is the flatter.
    """
    drift = sub(drift, inherited(fire, toward, own))
    line = toward
    for _ in range(_REFINEMENTS):
        seconds = min(flight_time(fire, length(line)), float(fire.life_ms) * 0.001)
        waited = max(seconds - float(fire.head_start_ms) * 0.001, 0.0)
        line = raised(along(toward, drift, waited), 0.5 * fire.drop * seconds * seconds)
    return line


def view_for(fire: Fire, line: Vec) -> Vec:
    """Where to look for a shot to leave along a `launch_line`: lower, if the weapon lofts it."""
    if fire.loft == 0.0:
        return line
    return along(line, cross(right_of(unit(line)), line), -fire.loft / max(fire.speed, 0.1))


def landing(ray: Ray, fire: Fire, eye: Vec, line: Vec) -> Vec:
    """Where a shot from rest along a `launch_line` ends: at its target, or at a wall before it."""
    seconds, start = flight_time(fire, length(line)), eye
    for chord in range(1, _CHORDS + 1):
        share = float(chord) / _CHORDS
        end = raised(along(eye, line, share), -0.5 * fire.drop * seconds * seconds * share * share)
        if ray.cast(start, sub(end, start), STOPS_SHOTS):
            return ray.end
        start = end
    return start
