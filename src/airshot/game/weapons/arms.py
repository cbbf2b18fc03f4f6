"""A body's weapon state. Its projectiles are part of it, so they are predicted with it."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import Exchange, MalformedError
from airshot.core.vec import ZERO, Vec
from airshot.game.weapons.arsenal import Arsenal, Weapon

MOST_PROJECTILES: Final = 12  # with more, a body's exact state could outgrow a datagram


@final
class Projectile:
    def __init__(self, weapon: Weapon, position: Vec, velocity: Vec, launched: i64) -> None:
        self.weapon = weapon
        self.position = position
        self.velocity = velocity
        self.launched = launched  # the world time; with the owner, its identity
        self.clear_for = 0.0  # metres straight ahead that are known to hold no wall


@final
class Arms:
    def __init__(self, weapon: Weapon) -> None:
        self.weapon = weapon
        self.ready_us: i64 = 0  # world microseconds, as a refire need not be whole milliseconds
        self.burst: i64 = 0  # shots since the trigger went down
        self.trigger_held = False
        self.awaits_release = False
        self.click_until: i64 = 0
        self.beaming = False
        self.projectiles: list[Projectile] = []

    def hold_fire_until(self, time: i64) -> None:
        self.ready_us = max(self.ready_us, time * 1000)

    def exchange(self, wire: Exchange, arsenal: Arsenal) -> None:
        self.weapon = _exchange_weapon(wire, arsenal, self.weapon)
        self.ready_us = wire.whole(self.ready_us)
        self.burst = wire.whole(self.burst)
        self.trigger_held = wire.flag(self.trigger_held)
        self.awaits_release = wire.flag(self.awaits_release)
        self.click_until = wire.whole(self.click_until)
        self.beaming = wire.flag(self.beaming)
        count = wire.count(len(self.projectiles), MOST_PROJECTILES)
        if count != len(self.projectiles):
            self.projectiles = [Projectile(self.weapon, ZERO, ZERO, 0) for _ in range(count)]
        for projectile in self.projectiles:
            projectile.weapon = _exchange_weapon(wire, arsenal, projectile.weapon)
            projectile.position = wire.vector(projectile.position)
            projectile.velocity = wire.vector(projectile.velocity)
            projectile.launched = wire.whole(projectile.launched)
            projectile.clear_for = wire.number(projectile.clear_for)


def _exchange_weapon(wire: Exchange, arsenal: Arsenal, weapon: Weapon) -> Weapon:
    found = arsenal.numbered(wire.whole(weapon.number))
    if found is None:
        raise MalformedError("no such weapon")
    return found
