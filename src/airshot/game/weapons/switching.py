"""Which weapon is in hand: by choice, by the grapple key, or because of a find."""

from mypy_extensions import i64

from airshot.game.body import Body
from airshot.game.command import FIRE, GRAPPLE
from airshot.game.weapons.arms import UNARMED, Arms
from airshot.game.weapons.arsenal import Arsenal, Weapon


def switch_weapon(arsenal: Arsenal, arms: Arms, number: i64, now: i64) -> None:
    wanted = arsenal.numbered(number)
    if wanted is not None and arms.can_select(wanted, now):
        if arms.lent == UNARMED:
            arms.select(wanted, now)
        else:
            arms.lent = number


def wield_hook(arsenal: Arsenal, arms: Arms, hook: Weapon, buttons: i64, now: i64) -> bool:
    """Whether the hook is out. The grapple key takes it in hand for as long as it is held."""
    if buttons & GRAPPLE:
        if arms.selected is not hook and arms.carries(hook.number):
            arms.lent = arms.selected.number
            arms.select(hook, now)
    elif arms.lent != UNARMED:
        number, arms.lent = arms.lent, UNARMED
        before = arsenal.numbered(number)
        is_there = before is not None and arms.carries(number)
        arms.select(before if before is not None and is_there else arms.best(False, True), now)
    return arms.weapon is hook and buttons & (FIRE | GRAPPLE) != 0 and arms.carries(hook.number)


def offer(arsenal: Arsenal, body: Body, weapon: Weapon, now: i64) -> None:
    """Readies a find that is better than the one chosen, unless it would shock its finder."""
    chosen = body.arms.selected
    is_safe = weapon.primary.discharge == 0.0 or body.motion.depth == 0
    if weapon.rank > chosen.rank and is_safe and not body.motion.hook_used:
        switch_weapon(arsenal, body.arms, weapon.number, now)
