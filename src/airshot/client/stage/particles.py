"""Short-lived things that exist only for show. Each is worked out from its age alone."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage.batch import Batch, Ink, Pose, upright
from airshot.client.stage.models import CHUNK, SHARD
from airshot.core.vec import ZERO, Vec, along, clamp, distance, lerp, raised, scale

_MOST: Final = 1200
_GRAVITY: Final = 16.0
_CLEAR_OF_EYE: Final = 1.5  # metres
_TRACER_SPEED: Final = 170.0
_TRACER_LENGTH: Final = 7.0


class Particle:
    def __init__(self, life: float) -> None:
        self.life: Final = life
        self.age = 0.0

    def draw(self, batch: Batch, left: float) -> None:
        """`left` falls from 1 to 0 over its life."""
        raise NotImplementedError


@final
class Puff(Particle):
    """Swells and drifts, quickly at first."""

    def __init__(
        self, ink: Ink, life: float, start: Vec, drift: Vec, radius: float, turn: float
    ) -> None:
        super().__init__(life)
        self._ink: Final = ink
        self._start: Final = start
        self._drift: Final = drift
        self._radius: Final = radius
        self._turn: Final = turn

    def draw(self, batch: Batch, left: float) -> None:
        grown = 1.0 - left * left * left
        centre, radius = along(self._start, self._drift, grown), self._radius * (0.3 + 0.7 * grown)
        # One that fills the screen would blind the player, and cost the most to draw.
        away = distance(centre, batch.camera.eye)
        clearance = clamp(min(away / radius - 1.6, away - _CLEAR_OF_EYE), 0.0, 1.0)
        if clearance > 0.0:
            batch.spot(self._ink, min(left * 1.7, 1.0) * clearance, centre, radius, self._turn)


@final
class Spark(Particle):
    def __init__(self, ink: Ink, life: float, start: Vec, velocity: Vec) -> None:
        super().__init__(life)
        self._ink: Final = ink
        self._start: Final = start
        self._velocity: Final = velocity

    def draw(self, batch: Batch, left: float) -> None:
        tail = _thrown(self._start, self._velocity, max(self.age - 0.045, 0.0))
        head = _thrown(self._start, self._velocity, self.age + 0.005)
        batch.streak(self._ink, min(left * 2.0, 1.0), tail, head, 0.025)


@final
class Shard(Particle):
    def __init__(self, color: Vec, life: float, start: Vec, velocity: Vec, floor: float) -> None:
        super().__init__(life)
        self._color: Final = color
        self._start: Final = start
        self._velocity: Final = velocity
        self._floor: Final = floor

    def draw(self, batch: Batch, left: float) -> None:
        x, y, z = _thrown(self._start, self._velocity, self.age)
        pose = upright((x, max(y, self._floor), z), min(left * 2.0, 1.0) * self.life)
        spin = self.age + 1.0
        pose = pose.yawed(spin * self._velocity[0] * 3.0).pitched(spin * self._velocity[2] * 3.0)
        batch.model(SHARD, pose, self._color, max(1.0 - self.age * 8.0, 0.0))


@final
class Chunk(Particle):
    """Rubble, which tumbles until it lands. `size` is its metres along each of its own axes."""

    def __init__(
        self, color: Vec, life: float, start: Vec, velocity: Vec, floor: float, size: Vec
    ) -> None:
        super().__init__(life)
        self._color: Final = color
        self._start: Final = start
        self._velocity: Final = velocity
        self._size: Final = size
        rise, height = velocity[1], max(start[1] - floor, 0.0)
        self._lands: Final = (rise + sqrt(rise * rise + 2.0 * _GRAVITY * height)) / _GRAVITY

    def draw(self, batch: Batch, left: float) -> None:
        flown, velocity = min(self.age, self._lands), self._velocity
        centre = _thrown(self._start, velocity, flown)
        if batch.camera.may_see(centre, 1.0) and distance(centre, batch.camera.eye) > 0.8:
            pose = upright(centre, min(left * 4.0, 1.0)).yawed((flown + 2.0) * velocity[0] * 2.0)
            pose = pose.pitched((self._lands - flown) * (velocity[2] * 2.0 + 3.0))
            wide, tall, long = self._size
            shape = Pose(
                centre, scale(pose.right, wide), scale(pose.up, tall), scale(pose.back, long)
            )
            batch.model(CHUNK, shape, self._color, 0.0)


@final
class Lodged(Particle):
    """A model that stays where it struck."""

    def __init__(self, model: i64, life: float, pose: Pose) -> None:
        super().__init__(life)
        self._model: Final = model
        self._pose: Final = pose

    def draw(self, batch: Batch, left: float) -> None:
        batch.model(self._model, self._pose, ZERO, 0.0)


@final
class Ripple(Particle):
    """A flat ring that spreads."""

    def __init__(self, ink: Ink, life: float, centre: Vec, normal: Vec, radius: float) -> None:
        super().__init__(life)
        self._ink: Final = ink
        self._centre: Final = centre
        self._normal: Final = normal
        self._radius: Final = radius

    def draw(self, batch: Batch, left: float) -> None:
        radius = self._radius * (1.0 - 0.75 * left * left)
        batch.stain(self._ink, min(left * 1.5, 1.0), self._centre, self._normal, radius)


@final
class Tracer(Particle):
    """A short streak that flies along a shot's path."""

    def __init__(self, ink: Ink, start: Vec, end: Vec) -> None:
        super().__init__(max(distance(start, end) / _TRACER_SPEED, 0.07))
        self._ink: Final = ink
        self._start: Final = start
        self._end: Final = end

    def draw(self, batch: Batch, left: float) -> None:
        span = min(_TRACER_LENGTH / (self.life * _TRACER_SPEED), 1.0)
        tail = lerp(self._start, self._end, (1.0 - left) * (1.0 - left))
        head = lerp(self._start, self._end, min(1.0 - left + span, 1.0))
        batch.streak(self._ink, 1.0, tail, head, 0.012)


@final
class Trace(Particle):
    """A whole path, which lingers."""

    def __init__(self, ink: Ink, life: float, start: Vec, end: Vec, radius: float) -> None:
        super().__init__(life)
        self._ink: Final = ink
        self._start: Final = start
        self._end: Final = end
        self._radius: Final = radius

    def draw(self, batch: Batch, left: float) -> None:
        batch.streak(self._ink, left * left, self._start, self._end, self._radius)


@final
class Stain(Particle):
    def __init__(self, ink: Ink, life: float, centre: Vec, normal: Vec, radius: float) -> None:
        super().__init__(life)
        self._ink: Final = ink
        self._centre: Final = centre
        self._normal: Final = normal
        self._radius: Final = radius

    def draw(self, batch: Batch, left: float) -> None:
        batch.stain(self._ink, min(left * 3.0, 1.0), self._centre, self._normal, self._radius)


@final
class Flash(Particle):
    def __init__(self, color: Vec, life: float, centre: Vec, reach: float) -> None:
        super().__init__(life)
        self._color: Final = color
        self._centre: Final = centre
        self._reach: Final = reach

    def draw(self, batch: Batch, left: float) -> None:
        batch.flash(self._centre, self._reach, lerp(ZERO, self._color, left))


@final
class Particles:
    def __init__(self) -> None:
        self._living: list[Particle] = []

    def add(self, particle: Particle) -> None:
        self._living.append(particle)

    def draw(self, batch: Batch, seconds: float) -> None:
        """Each is drawn at least once, however long the frame."""
        living = self._living[-_MOST:]
        for particle in living:
            particle.draw(batch, 1.0 - particle.age / particle.life)
            particle.age += seconds
        self._living = [particle for particle in living if particle.age < particle.life]


def _thrown(start: Vec, velocity: Vec, seconds: float) -> Vec:
    return raised(along(start, velocity, seconds), -0.5 * _GRAVITY * seconds * seconds)
