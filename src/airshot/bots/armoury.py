"""Which weapon suits a distance. Judged from a weapon's figures, so new ones need no code."""

from typing import Final

from airshot.core.rng import Rng
from airshot.game.weapons.arsenal import BEAM, PROJECTILE, Arsenal, Weapon

# Microseconds. A weapon slower than this is for single, careful shots.
_DELIBERATE: Final = 1_000_000
# Metres across. Pellets spread wider than this mostly miss.
_BODY_SPREAD: Final = 0.35
_TASTE: Final = 0.3


def best_range(weapon: Weapon) -> float:
    if weapon.primary.pellets > 1 and weapon.primary.spread > 0.0:
        return min(_BODY_SPREAD / weapon.primary.spread, weapon.primary.range * 0.5)
    if weapon.primary.kind == PROJECTILE:
        return max(weapon.primary.speed * 0.27, weapon.primary.blast_radius * 2.0)
    if weapon.primary.kind == BEAM:
        return weapon.primary.range * 0.45
    return min(40.0 if weapon.primary.refire_us > _DELIBERATE else 22.0, weapon.primary.range * 0.5)


def reaches(weapon: Weapon, distance: float) -> bool:
    fire = weapon.primary
    return fire.damage > 0.0 and (fire.kind == PROJECTILE or distance <= fire.range)


def pick(arsenal: Arsenal, distance: float, rng: Rng) -> Weapon:
    """The one whose best range is nearest in proportion, give or take a whim."""
    best, highest = arsenal.weapons[0], -1e30
    for weapon in arsenal.weapons:
        ideal = best_range(weapon)
        fit = min(distance, ideal) / max(distance, ideal) + _TASTE * rng.share()
        if not reaches(weapon, distance * 1.15) or distance < weapon.primary.blast_radius * 1.5:
            fit -= 1.0
        if fit > highest:
            best, highest = weapon, fit
    return best
