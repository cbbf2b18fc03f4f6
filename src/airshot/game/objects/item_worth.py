"""What a pickup is worth to one player just now, as the metres that a bot would run for it."""

from typing import Final

from mypy_extensions import i64

from airshot.game.board import AMMO_BOX, ARMOUR, BACKPACK, HEALTH, MEGA, POWER, WEAPON
from airshot.game.body import Body
from airshot.game.objects.item import Item
from airshot.game.weapons.ammo import AMMO_COUNT, SMALL_BOX
from airshot.game.weapons.arsenal import Weapon

_A_STEP: Final = 8.0
_A_WALK: Final = 30.0
_A_TRIP: Final = 60.0
_A_SEARCH: Final = 1000.0  # for a weapon, when it has none
_MEGA: Final = 130.0
_POWERS: Final = [260.0, 260.0, 120.0, 20.0]  # in the order of `POWERS`
# For each point of health, when unhurt and when all but dead; and for each that armour will stop.
_HEALTH_POINT: Final = 0.6
_LAST_HEALTH_POINT: Final = 5.0
_ARMOUR_POINT: Final = 1.1
_A_RANK: Final = 32.0  # by which a weapon beats the best that is loaded
_PLENTY: Final = 5.0  # small boxes of ammo


def worth_of(item: Item, body: Body, best_rank: float) -> float:
    """Of one that is of use to it. `best_rank` is that of its best loaded weapon."""
    kind = item.kind
    if kind == HEALTH:
        lacking = body.most_health - body.health
        hurt = lacking / body.most_health
        point = _HEALTH_POINT + _LAST_HEALTH_POINT * hurt * hurt
        return _A_STEP + min(item.amount, lacking) * point
    if kind == ARMOUR:
        gain = item.amount * item.share - body.armour * body.armour_share
        return _A_WALK if item.share == 0.0 else _A_STEP + gain * _ARMOUR_POINT
    if kind == MEGA:
        return _MEGA
    if kind == POWER:
        return _POWERS[item.which]
    if kind == WEAPON or kind == BACKPACK or kind == AMMO_BOX:  # noqa: SIM109
        return (
            _A_STEP + _of_weapon(item.weapon(), body, best_rank) + _of_ammo(item, body, best_rank)
        )
    return _A_TRIP


def _of_weapon(weapon: Weapon | None, body: Body, best_rank: float) -> float:
    arms = body.arms
    if weapon is None or arms.carries(weapon.number):
        return 0.0
    if not arms.is_armed:
        return _A_SEARCH
    if weapon.rank == 0:
        return _A_TRIP if len(arms.loadout) < 3 else _A_WALK
    return _A_WALK + max(float(weapon.rank) - best_rank, 0.0) * _A_RANK


def _of_ammo(item: Item, body: Body, best_rank: float) -> float:
    """Most of all for a better weapon that has run dry."""
    arms, worth = body.arms, 0.0
    for kind in range(AMMO_COUNT):
        rounds: i64 = item.ammo[kind]
        if rounds > 0:
            box = float(i64(SMALL_BOX[kind]))
            want = max(1.0 - float(i64(arms.ammo[kind])) / (box * _PLENTY), 0.0)
            rank = 0.0
            for weapon in arms.loadout:
                if weapon.primary.cost and weapon.primary.ammo == kind:
                    rank = max(rank, float(weapon.rank))
            worth += want * min(float(rounds) / box, 2.0) * (_A_STEP + 4.0 * rank)
            worth += max(rank - best_rank, 0.0) * _A_RANK * 0.7
    return worth
