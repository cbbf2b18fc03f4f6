"""Where particles come from, and the inks that several effects share."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage.batch import PLUS, PUFF, RING, TRACER, Ink
from airshot.client.stage.particles import Particle, Particles, Puff, Ripple, Spark
from airshot.client.stage.styles import HEALING
from airshot.core.angles import TURN
from airshot.core.rng import Rng
from airshot.core.vec import Vec, add, raised, scale, unit

EMBER: Final = Ink(TRACER, (1.0, 0.6, 0.15), 0.9, 0.8)
SMOKE: Final = Ink(PUFF, (0.42, 0.41, 0.42), 0.48)

DAZZLES: Final = 1.8  # metres from the eye, within which a glare would fill the screen

_CURE: Final = Ink(PLUS, HEALING, 1.0, 0.4)


@final
class Emitter:
    def __init__(self) -> None:
        self.particles: Final = Particles()
        self.rng: Final = Rng(0, "effects")

    def add(self, particle: Particle) -> None:
        self.particles.add(particle)

    def puff(self, ink: Ink, life: float, start: Vec, drift: Vec, radius: float) -> None:
        self.add(Puff(ink, life, start, drift, radius, self.turn()))

    def sparks(self, ink: Ink, count: i64, start: Vec, velocity: Vec, scatter: float) -> None:
        for _ in range(count):
            thrown = add(velocity, self.scatter(scatter))
            self.add(Spark(ink, self.rng.between(0.2, 0.45), start, thrown))

    def ripple(self, color: Vec, centre: Vec, normal: Vec, radius: float) -> None:
        self.add(Ripple(Ink(RING, color, 1.0, 0.6), 0.4, centre, normal, radius))

    def cure(self, centre: Vec) -> None:
        for _ in range(7):
            start, life = add(centre, self.scatter(0.55)), self.rng.between(0.5, 0.9)
            self.add(Puff(_CURE, life, start, raised(self.scatter(0.15), 0.8), 0.14, 0.0))

    def turn(self) -> float:
        return self.rng.between(0.0, TURN)

    def scatter(self, reach: float) -> Vec:
        rng = self.rng
        return scale(unit((rng.bell(), rng.bell(), rng.bell())), reach * rng.between(0.5, 1.0))
