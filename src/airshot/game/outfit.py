"""What a life begins with, which depends on what the map offers."""

from typing import Final, final

from mypy_extensions import i64

from airshot.game.body import Body
from airshot.game.powers import PENTAGRAM
from airshot.game.settings import Settings
from airshot.game.weapons.ammo import AMMO, AMMO_COUNT, MOST_AMMO
from airshot.game.weapons.arsenal import Arsenal, Weapon, bit_of
from airshot.world.level import Level

_FULL_ARMOUR: Final = (150.0, 0.6)  # points, and their share
_LAVISH_ARMOUR: Final = (200.0, 0.8)
_LAVISH_HEALTH: Final = 250.0
_LAVISH_AMMO: Final = 255
_LAVISH_GRACE_MS: Final = 3000


@final
class Outfit:
    def __init__(self, level: Level, settings: Settings, arsenal: Arsenal) -> None:
        supplies = settings.supplies
        self._arsenal: Final = arsenal
        self._is_lavish: Final = supplies.is_lavish
        has_finds = any(weapon.rank > 0 and not weapon.issued for weapon in arsenal.weapons)
        is_bare = arsenal.has_ammo and not (
            settings.items and _is_stocked(level, arsenal, has_finds)
        )
        is_full = supplies.kit == "full" or (supplies.kit == "auto" and is_bare)
        wanted = arsenal.every if has_finds and (is_full or supplies.is_lavish) else arsenal.issued
        self.weapons: Final = _within(arsenal.among(wanted), supplies.carry)
        self._ammo: Final = [0] * AMMO_COUNT
        for weapon in arsenal.among(self.weapons):
            if weapon.primary.cost:
                self._ammo[weapon.primary.ammo] += weapon.rounds
        for kind in range(AMMO_COUNT):
            if arsenal.burns(kind) and (is_full or supplies.is_lavish):
                self._ammo[kind] = _LAVISH_AMMO if supplies.is_lavish else MOST_AMMO[kind]
        self._armour = (settings.armour, settings.armour_share)
        if supplies.is_lavish:
            self._armour = _LAVISH_ARMOUR
        elif is_full and has_finds and settings.items and settings.armour == 0.0:
            self._armour = _FULL_ARMOUR
        self._most_health: Final = settings.health
        self._health: Final = max(settings.health, _LAVISH_HEALTH if supplies.is_lavish else 0.0)

    def equip(self, body: Body, now: i64) -> None:
        arms = body.arms
        had_to_make_do = arms.carried & self.weapons != self.weapons
        for kind in range(AMMO_COUNT):
            arms.ammo[kind] = self._ammo[kind]
        arms.carry(self._arsenal, self.weapons)
        if had_to_make_do or self._arsenal.has_ranks:  # so the one in hand was hardly a choice
            arms.take(arms.best(True, True))
        arms.renew()
        body.health, body.most_health = self._health, self._most_health
        body.armour, body.armour_share = self._armour
        body.powers.clear()
        if self._is_lavish:
            body.powers.grant(PENTAGRAM, now + _LAVISH_GRACE_MS)


def _is_stocked(level: Level, arsenal: Arsenal, has_finds: bool) -> bool:
    """With better weapons or, if the match has none, with ammo."""
    for entity in level.entities_of("item"):
        gives = entity.text("gives")
        weapon = arsenal.named(gives)
        if weapon is not None and not weapon.issued:
            return True
        if not has_finds and gives in AMMO and arsenal.burns(AMMO.index(gives)):
            return True
    return False


def _within(weapons: list[Weapon], limit: i64) -> int:
    """A bit for each that needs no slot, and for as many of the best as there are slots."""
    bits, slots = 0, int(limit) or len(weapons)
    for weapon in sorted(weapons, key=lambda one: -one.rank):
        if weapon.kept or slots > 0:
            bits |= bit_of(weapon.number)
            slots -= 0 if weapon.kept else 1
    return bits
