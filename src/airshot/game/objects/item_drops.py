"""What leaves a player's hands: at death, for a teammate, or in a swap."""

from typing import Final

from mypy_extensions import i64

from airshot.core.angles import view_direction
from airshot.core.vec import Vec, along, raised, scale
from airshot.game.board import BACKPACK, WEAPON
from airshot.game.body import NOBODY, Body
from airshot.game.command import radians
from airshot.game.objects.item import Item
from airshot.game.scene import Scene
from airshot.game.weapons.ammo import AMMO_COUNT, HANDFUL
from airshot.game.weapons.arms import UNARMED
from airshot.game.weapons.arsenal import Weapon, bit_of
from airshot.world.material import STOPS_PLAYERS

MIDDLE: Final = 0.5  # metres above an item's floor
_LONGEST_FALL: Final = 500.0
_TOSS: Final = 4.0  # metres
_OFF_THE_WALL: Final = 0.4
_REACH: Final = 1.0


def floor_under(scene: Scene, spot: Vec) -> Vec | None:
    is_there = scene.ray.cast(raised(spot, MIDDLE), (0.0, -_LONGEST_FALL, 0.0), STOPS_PLAYERS)
    return scene.ray.end if is_there else None


def remains_of(scene: Scene, body: Body) -> Item | None:
    """A backpack with all its ammo. Where there is no ammo, a weapon that not everyone has."""
    arms = body.arms
    held = scene.arsenal.numbered(arms.lent) or arms.weapon  # the grapple key hides nothing
    weapon = held.number if arms.carries(held.number) and not held.kept else UNARMED
    if not scene.arsenal.has_ammo:
        is_rare = weapon != UNARMED and not scene.outfit.weapons & bit_of(weapon)
        return _dropped(scene, body, WEAPON, weapon, 0.0) if is_rare else None
    has_any = any(arms.ammo[kind] > 0 for kind in range(AMMO_COUNT))
    item = _dropped(scene, body, BACKPACK, weapon, 0.0) if has_any else None
    if item is not None:
        for kind in range(AMMO_COUNT):
            item.ammo[kind] = arms.ammo[kind]
    return item


def drop_ammo(scene: Scene, body: Body) -> Item | None:
    ammo = body.arms.ammo
    given = [min(int(ammo[kind]), HANDFUL[kind]) for kind in range(AMMO_COUNT)]
    can_spare = any(given) and not scene.settings.supplies.endless_ammo
    item = _dropped(scene, body, BACKPACK, UNARMED, _TOSS) if can_spare else None
    if item is not None:
        for kind in range(AMMO_COUNT):
            item.ammo[kind] = given[kind]
            ammo[kind] -= given[kind]
    return item


def drop_weapon(scene: Scene, body: Body, weapon: Weapon, is_tossed: bool) -> Item | None:
    """Its ammo stays with the player."""
    arms = body.arms
    if weapon.kept or not arms.carries(weapon.number):
        return None
    item = _dropped(scene, body, WEAPON, weapon.number, _TOSS if is_tossed else 0.0)
    if item is not None:
        arms.carry(scene.arsenal, arms.carried & ~bit_of(weapon.number))
    return item


def given_up(body: Body) -> Weapon:
    """In a swap: the weapon chosen, though another may still be in hand. Else the least."""
    chosen = body.arms.selected
    others = [weapon for weapon in body.arms.loadout if not weapon.kept]
    return min(others, key=lambda one: one.rank) if chosen.kept and others else chosen


def _dropped(scene: Scene, body: Body, kind: i64, weapon: i64, toss: float) -> Item | None:
    """Short of any wall, and at the player's own feet rather than into a void."""
    feet, ahead = body.motion.feet, view_direction(radians(body.yaw), 0.0)
    chest = raised(feet, body.physics.chest)
    scene.ray.cast(chest, scale(ahead, toss), STOPS_PLAYERS)
    far = along(chest, ahead, max(toss * scene.ray.fraction - _OFF_THE_WALL, 0.0))
    spot = floor_under(scene, raised(far, -MIDDLE)) or floor_under(scene, feet)
    if spot is None:
        return None
    item = Item(scene, kind, spot, float(weapon), 0)
    item.reach, item.yaw = _REACH, radians(body.yaw)
    item.dropper = body.number if body.alive else NOBODY
    return item
