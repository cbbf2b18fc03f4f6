"""A body's weapon state. Its projectiles are part of it, so they are predicted with it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.core.packing import Exchange, MalformedError
from airshot.core.vec import ZERO
from airshot.game.movement.build import USUAL, WEAKEST, exchange_factor
from airshot.game.weapons.ammo import AMMO_COUNT, MOST_AMMO, MOST_SET
from airshot.game.weapons.arsenal import MOST_WEAPONS, Arsenal, Fire, Weapon, bit_of
from airshot.game.weapons.flight import Projectile

MOST_PROJECTILES: Final = 128
UNARMED: Final[i64] = -1  # in place of a weapon's number
_HALF_THE_BITS: Final = 0xFFFFFFFF


@final
class Arms:
    def __init__(self, arsenal: Arsenal) -> None:
        self.held: i64 = 0  # buttons
        self.click_until: i64 = 0
        self.swing_until: i64 = 0
        self.due: i64 = 0  # no projectile needs attention before then
        loadout = arsenal.among(arsenal.issued)
        weapon = loadout[0]
        self.weapon = weapon  # which means nothing unless it `is_armed`
        self.selected = weapon  # which is another while a switch waits
        self.loadout = loadout
        self.carried = arsenal.issued  # a bit for each weapon's number
        self.is_armed = True
        self.previous = weapon  # to return to after a throw
        self.thrown: Final[list[tuple[i64, i64]]] = []  # a weapon's number, and when it is back
        self.ready_us: i64 = 0  # world microseconds, as a refire need not be whole milliseconds
        self.last_fire = weapon.primary
        self.burst: i64 = 0  # shots since the trigger went down
        self.awaits_release: i64 = 0  # those that were down when the weapon came into hand
        self.beaming = False
        self.launches: i64 = 0
        self.projectiles: list[Projectile] = []
        self.busy_until: i64 = 0  # a switch waits until then
        self.lent: i64 = UNARMED  # the weapon that the grapple key has put aside
        self.haste: i64 = USUAL  # of the rate of fire, in thousandths
        self._found = 0  # a bit for each weapon found in this life; only the server knows
        self.ammo: Final = vec[i64]([0] * AMMO_COUNT)

    def hold_fire_until(self, time: i64) -> None:
        self.ready_us = max(self.ready_us, time * 1000)

    def carries(self, weapon: i64) -> bool:
        return 0 <= weapon < MOST_WEAPONS and self.carried & bit_of(weapon) != 0

    def carry(self, arsenal: Arsenal, weapons: int) -> None:
        """The weapon in hand stays there if it is among them."""
        self._stow(arsenal, weapons)
        if not self.carries(self.weapon.number):
            self.beaming = False
            self.click_until = self.swing_until = 0
            if self.is_armed:
                self.take(self.best(True, True))
        elif not self.carries(self.selected.number):
            self.selected = self.weapon

    def _stow(self, arsenal: Arsenal, weapons: int) -> None:
        if weapons != self.carried:
            self.carried, self.loadout = weapons & arsenal.every, arsenal.among(weapons)
            self.is_armed = self.carried != 0

    def is_away(self, weapon: i64, now: i64) -> bool:
        """Whether it is thrown and not yet back, or not carried at all."""
        return not self.carries(weapon) or self.is_thrown(weapon, now)

    def is_thrown(self, weapon: i64, now: i64) -> bool:
        for number, back_at in self.thrown:  # noqa: SIM110  a generator would be slower compiled
            if number == weapon and now < back_at:
                return True
        return False

    def can_afford(self, fire: Fire) -> bool:
        return fire.cost == 0 or self.ammo[fire.ammo] >= fire.cost

    def can_select(self, weapon: Weapon, now: i64) -> bool:
        return not self.is_away(weapon.number, now) and self.can_afford(weapon.primary)

    def stock(self, kind: i64, amount: i64) -> None:
        """Ammo that a mode has raised above the most stays."""
        self.ammo[kind] = max(self.ammo[kind], min(self.ammo[kind] + amount, MOST_AMMO[kind]))

    def first_finds(self, weapon: i64) -> bool:
        """True once a life, so that dropping a weapon that stays cannot farm its ammo."""
        before, self._found = self._found, self._found | bit_of(weapon)
        return self._found != before

    def best(self, blasts: bool, is_wet: bool) -> Weapon:
        """The loaded one of highest rank, else any. Wet, none that would discharge."""
        found: Weapon | None = None
        for weapon in self.loadout:
            fire = weapon.primary
            is_safe = (blasts or fire.blast_radius == 0.0) and not (is_wet and fire.discharge > 0.0)
            if is_safe and self.can_afford(fire) and (found is None or weapon.rank > found.rank):
                found = weapon
        if found is not None:
            return found
        return (
            self.weapon if self.carries(self.weapon.number) or not self.loadout else self.loadout[0]
        )

    def select(self, weapon: Weapon, now: i64) -> None:
        self.selected = weapon
        if weapon is not self.weapon and now >= self.busy_until:
            self.take(weapon)

    def take(self, weapon: Weapon) -> None:
        self.awaits_release = 0 if self.weapon.waits else self.held & weapon.buttons
        self.previous, self.weapon, self.selected = self.weapon, weapon, weapon
        self.click_until = self.swing_until = 0

    def rest(self) -> None:
        """Ends every cooldown."""
        self.ready_us = self.click_until = self.swing_until = self.busy_until = 0
        self.thrown.clear()

    def renew(self) -> None:
        """For a new life."""
        self.haste, self.lent, self.selected = USUAL, UNARMED, self.weapon
        self._found = 0

    def set_off(self, projectile: Projectile) -> None:
        projectile.fused, self.due = True, 0

    def exchange(self, wire: Exchange, arsenal: Arsenal) -> None:
        self.weapon = _exchange_weapon(wire, arsenal, self.weapon)
        self.previous = _exchange_weapon(wire, arsenal, self.previous)
        if wire.flag(self.carried != arsenal.issued):
            low = wire.count(self.carried & _HALF_THE_BITS, _HALF_THE_BITS)
            high = wire.count(self.carried >> 32, _HALF_THE_BITS)
            self._stow(arsenal, int(high) << 32 | int(low))
        else:
            self._stow(arsenal, arsenal.issued)
        thrown = self.thrown
        count = wire.count(len(thrown), MOST_WEAPONS)
        if count != len(thrown):
            thrown[:] = [(0, 0) for _ in range(count)]
        for place in range(count):
            thrown[place] = (wire.whole(thrown[place][0]), wire.whole(thrown[place][1]))
        self.ready_us = wire.whole(self.ready_us)
        self.last_fire = _exchange_fire(wire, arsenal, self.last_fire)
        self.burst = wire.whole(self.burst)
        self.held = wire.whole(self.held)
        self.awaits_release = wire.whole(self.awaits_release)
        self.click_until = wire.whole(self.click_until)
        self.swing_until = wire.whole(self.swing_until)
        self.beaming = wire.flag(self.beaming)
        self.launches = wire.whole(self.launches)
        self._exchange_stores(wire, arsenal)
        count = wire.count(len(self.projectiles), MOST_PROJECTILES)
        if wire.is_reading:
            self.projectiles = [Projectile(self.last_fire, 0, ZERO, ZERO, 0) for _ in range(count)]
            self.due = 0
        for projectile in self.projectiles:
            projectile.fire = _exchange_fire(wire, arsenal, projectile.fire)
            projectile.exchange(wire)

    def _exchange_stores(self, wire: Exchange, arsenal: Arsenal) -> None:
        is_hasted = wire.flag(self.haste != USUAL)
        self.haste = exchange_factor(wire, self.haste, WEAKEST) if is_hasted else USUAL
        if arsenal.has_ammo:
            for kind in range(AMMO_COUNT):
                self.ammo[kind] = wire.count(self.ammo[kind], MOST_SET)
        if arsenal.has_waits:
            self.selected = _exchange_weapon(wire, arsenal, self.selected)
            self.busy_until = wire.whole(self.busy_until)
            self.lent = wire.whole(self.lent)
        else:
            self.selected = self.weapon


def _exchange_weapon(wire: Exchange, arsenal: Arsenal, weapon: Weapon) -> Weapon:
    found = arsenal.numbered(wire.whole(weapon.number))
    if found is None:
        raise MalformedError("no such weapon")
    return found


def _exchange_fire(wire: Exchange, arsenal: Arsenal, fire: Fire) -> Fire:
    found = arsenal.fire(wire.whole(fire.code()))
    if found is None:
        raise MalformedError("no such weapon")
    return found
