"""What a command runs in. The match owns one, and a predicting client owns another."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, along, raised, scale, sub, unit
from airshot.game.body import NOBODY, Body
from airshot.game.command import Command
from airshot.game.events import Event
from airshot.game.machines.machines import Machines
from airshot.game.movement.rolling import BALL
from airshot.game.outfit import Outfit
from airshot.game.powers import QUAD
from airshot.game.settings import Settings
from airshot.game.shards import Shards
from airshot.game.weapons.arsenal import Arsenal, Fire
from airshot.game.weapons.flight import Projectile
from airshot.world.level import Level
from airshot.world.mover import BoxMover
from airshot.world.probe import Probe
from airshot.world.ray import Ray
from airshot.world.wreckage import Wreckage

# What a hit does.
HURT: Final = 0  # the world's can be negative, and then heals
SLAY: Final = 1
MEND: Final = 2  # by its `damage`
REFRESH: Final = 3  # ends every cooldown
SEIZE: Final = 4  # with the grapple
FIND: Final = 5  # an enemy, for the attacker

# Of a body's height: the point that a `shove` pushes away from its source.
ORIGIN_SHARE: Final = 24.0 / 56.0


@final
class Hit:
    """An act that is yet to be judged. The attacker is None for the world."""

    def __init__(self, attacker: Body | None, victim: Body, weapon: i64, act: i64) -> None:
        self.act: Final = act
        self.attacker: Final = attacker
        self.victim: Final = victim
        self.weapon: Final = weapon
        self.damage = 0.0
        self.push = ZERO
        self.headshot = False
        self.direct = False  # not by a blast alone
        self.origin = ZERO if attacker is None else attacker.motion.feet  # when it fired

    def add(self, damage: float, push: Vec, headshot: bool, direct: bool = True) -> None:
        self.direct = self.direct or direct
        self.damage += damage
        self.push = add(self.push, push)
        self.headshot = self.headshot or headshot


@final
class Scene:
    """A command changes only its own body. What it does to others waits in `hits`."""

    def __init__(self, level: Level, settings: Settings, arsenal: Arsenal) -> None:
        self.level: Final = level
        self.settings: Final = settings
        self.physique: Final = settings.physique.on(level.facts)
        self.physics: Final = self.physique.standard  # the mode's standard; each body has its own
        self.arsenal: Final = arsenal
        self.outfit: Final = Outfit(level, settings, arsenal)
        self.wreckage: Final = Wreckage(level.pieces)
        self.machines: Final = Machines(level, self.physics.step_ms, self.physics.longest_step)
        self.movers: Final = self.machines.movers
        self.ray: Final = Ray(level, self.wreckage, self.movers)
        self.widest = self.physics.hull.half_width  # of any body
        self.tallest = self.physics.hull.height
        self.now: i64 = 0
        self.has_movers = self.machines.exist  # or other machines
        self.has_hook: Final = arsenal.hook is not None  # as a weapon
        self.bodies: Final[list[Body]] = []
        self.hits: Final[list[Hit]] = []
        self.fuses: Final[list[tuple[Body, Projectile]]] = []  # of others, that are set off
        # Who broke each pane, and whether that spares them its shards.
        self.shattered: Final[list[tuple[Body, Shards, bool]]] = []
        self.arrivals: Final[list[tuple[Body, Vec]]] = []  # that may telefrag whoever is there
        self.events: Final[list[Event]] = []
        self.no_input: Final = Command()

    def new_body(self, number: i64) -> Body:
        probe = Probe(self.level, self.physics.hull, self.wreckage)
        body = Body(number, probe, self.physique, self.arsenal)
        body.most_health = self.settings.health
        self.bodies.append(body)
        return body

    def make_ball(self, body: Body) -> None:
        body.is_ball = True
        body.physics, body.probe = BALL, Probe(self.level, BALL.hull, self.wreckage)
        self.measure()

    def new_mover(self) -> BoxMover:
        self.has_movers = True
        return self.movers.new_box()

    def measure(self) -> None:
        """After a body's hull has changed."""
        self.widest, self.tallest = self.physics.hull.half_width, self.physics.hull.height
        for body in self.bodies:
            self.widest = max(self.widest, body.probe.hull.half_width)
            self.tallest = max(self.tallest, body.probe.hull.height)

    def body(self, number: i64) -> Body | None:
        for body in self.bodies:
            if body.number == number:
                return body
        return None

    def are_enemies(self, one: Body, other: Body) -> bool:
        if one is other or other.is_ball:
            return False
        return one.team != other.team or not self.settings.teams

    def hit(self, attacker: Body | None, victim: Body, weapon: i64, act: i64 = HURT) -> Hit:
        """The tick's one record for these four, so that pellets add up."""
        for hit in self.hits:
            is_same_pair = hit.victim is victim and hit.attacker is attacker
            if is_same_pair and hit.weapon == weapon and hit.act == act:
                return hit
        hit = Hit(attacker, victim, weapon, act)
        self.hits.append(hit)
        return hit

    def wound(
        self,
        attacker: Body,
        victim: Body,
        fire: Fire,
        way: Vec,
        head: bool,
        share: float,
        away: Vec,
    ) -> Hit:
        """With a bullet, a blade or a bolt, which flew that `way` and shoves `away`."""
        headshot = head and fire.head_damage > 0.0
        damage = (fire.head_damage if headshot else fire.damage) * self.might(attacker)
        push = along(scale(way, fire.knockback), away, damage * fire.shove)
        hit = self.hit(attacker, victim, fire.weapon)
        hit.add(damage * share, scale(push, self.physics.knockback * share), headshot)
        return hit

    def might(self, body: Body) -> float:
        """What its damage is multiplied by."""
        return self.settings.supplies.quad if body.powers.has(QUAD, body.clock) else 1.0

    def arrive(self, body: Body) -> None:
        """By a spawn or a teleport."""
        if self.settings.supplies.telefrags and not body.is_onlooker():
            self.arrivals.append((body, body.motion.feet))

    def drop_acts(self) -> None:
        """For whoever runs commands with no match to judge them."""
        self.hits.clear()
        self.fuses.clear()
        self.shattered.clear()
        self.arrivals.clear()

    def emit(self, kind: i64, actor: i64 = NOBODY, text: str = "") -> Event:
        event = Event(kind, self.now, actor, text)
        self.events.append(event)
        return event


def shoved_from(source: Vec, body: Body, feet: Vec) -> Vec:
    return unit(sub(raised(feet, body.probe.hull.height * ORIGIN_SHARE), source))
