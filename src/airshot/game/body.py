"""A body: what moves, shoots and is shot. A seat plays one, but a body needs no seat."""

from math import ceil
from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import Exchange
from airshot.core.vec import ZERO, Vec, add
from airshot.game.movement.build import Build, factor_of
from airshot.game.movement.motion import Motion
from airshot.game.physics_keys import Physique
from airshot.game.powers import Powers
from airshot.game.trail import Trail
from airshot.game.weapons.arms import Arms
from airshot.game.weapons.arsenal import Arsenal
from airshot.game.weapons.tally import Tally
from airshot.world.hull import Hull
from airshot.world.probe import Probe

MOST_BODIES: Final = 128
MOST_TEAMS: Final = 8
NOBODY: Final = -1
NO_TEAM: Final = -1
SPECTATOR: Final = MOST_TEAMS
_HAIR: Final = 1e-9  # so that 0.6 of 5 points is 3, however it rounds


@final
class Body:
    def __init__(self, number: i64, probe: Probe, physique: Physique, arsenal: Arsenal) -> None:
        # What every tick reads comes first, and so shares a few lines of the cache.
        self.motion: Final = Motion()
        self.arms: Final = Arms(arsenal)
        self.probe = probe  # with its hull
        self.physics = physique.standard
        self.alive = False
        self.frozen = False
        self.is_ball = False
        self.ghost = False  # it and others pass through each other's shots, blasts and grapples
        self.born: i64 = 0
        self.clock: i64 = 0  # the world time of the step that it is taking, or last took
        # Its latest input.
        self.yaw: i64 = 0
        self.pitch: i64 = 0
        self.buttons: i64 = 0
        self.trail: Trail | None = None
        # The feet as the last tick left them. Others see and shoot at this, so that it does not
        # matter whose command runs first.
        self.shown = ZERO
        self.shown_velocity = ZERO

        self.number: Final = number
        self.seat: i64 = NOBODY
        self.team: i64 = SPECTATOR
        self.shown_warps: i64 = 0
        self.health = 0.0
        self.most_health = 0.0
        self.armour = 0.0
        self.armour_share = 0.0  # of a hit
        self.powers: Final = Powers()
        self.rides = True  # its grapple catches rockets
        self.tally = Tally()
        self.fired_at: i64 = -1_000_000
        self.hurt_at: i64 = -1_000_000
        self.in_acid_since: i64 = -1_000_000
        self.in_acid_until: i64 = -1_000_000
        self.submerged_since: i64 = -1_000_000
        self.submerged_until: i64 = -1_000_000
        self.gasps: i64 = 0  # for air, since then
        self.burns_at: i64 = -1_000_000  # slime or lava can next hurt it
        self.last_enemy: i64 = NOBODY  # the last enemy body to hit or push it
        self.last_enemy_at: i64 = -1_000_000
        self.located: i64 = NOBODY  # the last body that its locator showed
        self.located_at: i64 = -1_000_000
        self.build: Final = Build()  # call `rebuild` after changing it
        self.build.copy(physique.build)
        self.grows_to: i64 = 0  # a size for which there has been no room yet
        self._physique: Final = physique
        self._standard_probe: Final = probe
        self._own_physics: Final = physique.own(self.build)

    def is_rebuilt(self) -> bool:
        return self.physics is self._own_physics

    def rebuild(self) -> None:
        """Asks nothing about room for a new size: `traits.resize` does that."""
        hull = self.hull_at(self.build.size)
        if hull.height != self.probe.hull.height:
            self.probe = self.probe.resized(hull)
        physics = self.physics = self._own_physics
        physics.hull = self.probe.hull
        physics.shape(self._physique.unbarred(), self.build)

    def unbuild(self) -> None:
        self.build.copy(self._physique.build)
        self.physics, self.probe = self._physique.standard, self._standard_probe

    def hull_at(self, size: i64) -> Hull:
        standard, factor = self._physique.standard.hull, factor_of(size)
        return Hull(standard.half_width * factor, standard.height * factor)

    def feet_at(self, time: i64, now: i64) -> Vec:
        """Movers are seen in the present, and so a rider is taken along to where its own is."""
        if time >= now:
            return self.shown
        trail, carrier = self.trail, self.motion.carrier
        if trail is None:
            return self.shown
        return trail.at(time) if carrier is None else add(trail.at(time), carrier.travel(time, now))

    def is_onlooker(self) -> bool:
        """If it lives, it roams the stands as a ghost, and has no part in play."""
        return self.team == SPECTATOR and self.seat != NOBODY

    def end_life(self) -> None:
        self.alive = self.frozen = self.arms.beaming = self.motion.dashing = False
        self.motion.unhook()
        self.health = 0.0
        self.powers.clear()

    def split(self, damage: float, whole: bool) -> tuple[float, float]:
        """What a hit would take from its armour, and from its health."""
        stopped = damage * self.armour_share
        if not whole or damage < 1.0:
            stopped = min(stopped, self.armour)
            return stopped, damage - stopped
        stopped = min(float(ceil(stopped - _HAIR)), self.armour)
        return stopped, float(ceil(damage - stopped - _HAIR))

    def heal(self, amount: float) -> None:
        """Health that a mode has raised above the most stays."""
        self.health = max(self.health, min(self.health + amount, self.most_health))

    def show(self, now: i64, ms: i64) -> None:
        """Publishes the position reached by the end of a tick."""
        feet, trail = self.motion.feet, self.trail
        if trail is not None:
            warped = self.shown_warps != self.motion.warps
            trail.record(now, ms, feet if warped else self.shown, feet)
            self.shown_warps = self.motion.warps
        self.shown, self.shown_velocity = feet, self.motion.velocity

    def exchange_predicted(self, wire: Exchange, arsenal: Arsenal) -> None:
        """All that its own commands change or depend on, and so all that a client has to know."""
        self.alive = wire.flag(self.alive)
        self.ghost = wire.flag(self.ghost)
        if wire.flag(self.is_rebuilt()):
            self.build.exchange(wire)
            if wire.is_reading:
                self.rebuild()
        elif self.is_rebuilt():
            self.unbuild()
        self.motion.exchange(wire, self.probe.level.effects)
        self.arms.exchange(wire, arsenal)
        self.powers.exchange(wire)


def team_name(team: i64) -> str:
    return "spectator" if team == SPECTATOR else "ABCDEFGH"[team]
