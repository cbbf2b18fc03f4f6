"""What a command runs in. The match owns one, and a predicting client owns another."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add
from airshot.game.body import NOBODY, Body
from airshot.game.command import Command
from airshot.game.events import Event
from airshot.game.movement.physics import Physics
from airshot.game.weapons.arsenal import Arsenal
from airshot.world.level import Level
from airshot.world.probe import Probe
from airshot.world.ray import Ray


@final
class Hit:
    """Harm that is yet to be judged. The attacker is None for the world."""

    def __init__(self, attacker: Body | None, victim: Body, weapon: i64) -> None:
        self.attacker: Final = attacker
        self.victim: Final = victim
        self.weapon: Final = weapon
        self.damage = 0.0
        self.push = ZERO
        self.headshot = False

    def add(self, damage: float, push: Vec, headshot: bool) -> None:
        self.damage += damage
        self.push = add(self.push, push)
        self.headshot = self.headshot or headshot


@final
class Scene:
    """A command changes only its own body. What it does to others waits in `hits`."""

    def __init__(self, level: Level, physics: Physics, arsenal: Arsenal) -> None:
        self.level: Final = level
        self.physics: Final = physics
        self.arsenal: Final = arsenal
        self.ray: Final = Ray(level)
        self.now: i64 = 0
        self.bodies: Final[list[Body]] = []
        self.hits: Final[list[Hit]] = []
        self.events: Final[list[Event]] = []
        self.no_input: Final = Command()

    def new_body(self, number: i64) -> Body:
        body = Body(number, Probe(self.level, self.physics.hull), self.arsenal.weapons[0])
        self.bodies.append(body)
        return body

    def body(self, number: i64) -> Body | None:
        for body in self.bodies:
            if body.number == number:
                return body
        return None

    def hit(self, attacker: Body | None, victim: Body, weapon: i64) -> Hit:
        """The tick's one record for these three, so that pellets add up."""
        for hit in self.hits:
            if hit.victim is victim and hit.attacker is attacker and hit.weapon == weapon:
                return hit
        hit = Hit(attacker, victim, weapon)
        self.hits.append(hit)
        return hit

    def emit(self, kind: i64, actor: i64 = NOBODY, text: str = "") -> Event:
        event = Event(kind, self.now, actor, text)
        self.events.append(event)
        return event
