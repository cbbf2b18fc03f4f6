"""One pickup: what it gives, and who has a use for it."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.angles import DEGREE, wrap
from airshot.core.vec import ZERO, Vec
from airshot.game.board import AMMO_BOX, ARMOUR, BACKPACK, HEALTH, LARGE, MEGA, POWER, WEAPON
from airshot.game.body import NO_TEAM, NOBODY, Body
from airshot.game.goal import Lure
from airshot.game.powers import PENTAGRAM, POWERS
from airshot.game.scene import Scene
from airshot.game.weapons.ammo import AMMO, AMMO_COUNT, MOST_AMMO, SMALL_BOX
from airshot.game.weapons.arms import UNARMED
from airshot.game.weapons.arsenal import Weapon, bit_of
from airshot.game.weapons.switching import offer, switch_weapon
from airshot.world.entity import Entity
from airshot.world.liquids import WAIST

MOST_MEGA: Final = 2.5  # of full health
_LAVISH_PACK: Final = 10.0  # health, where ammo is worth nothing


@final
class Item:
    """`kind` is its look. `amount` is points, rounds, seconds, a weapon's number or a value."""

    def __init__(self, scene: Scene, kind: i64, feet: Vec, amount: float, again_ms: i64) -> None:
        self._scene: Final = scene
        self.kind: Final = kind
        self.feet = feet
        self.velocity = ZERO  # on a mover
        self.lure: Final = Lure(feet)
        self.amount: Final = amount
        self.again_ms: Final = again_ms  # from being taken; 0 for never
        self.since: i64 = 0  # when it was put there, or will be back
        self.ends: i64 = 0  # if it does not last
        self.team: i64 = NO_TEAM  # whose colour it has
        self.yaw = 0.0
        self.reach = 0.0  # of its own box, which needs no line of sight; 0 for the mode's
        self.which: i64 = 0  # kind of ammo, or power-up
        self.share = 0.0  # of a hit, if it is armour that replaces what is worn
        self.most_armour = 0.0  # if it is armour that adds up
        self.ammo: Final = [0] * AMMO_COUNT  # in a backpack, or with a weapon
        self.target = ""  # the machines that taking it sets off
        self.stays = False  # for the next player
        self.dropper: i64 = NOBODY  # a body, which cannot take it back at once

    def weapon(self) -> Weapon | None:
        holds_one = self.kind == WEAPON or self.kind == BACKPACK
        return self._scene.arsenal.numbered(i64(self.amount) if holds_one else UNARMED)

    def variant(self) -> i64:
        """As `Marker.weapon` has it."""
        if self.kind == ARMOUR:
            return round(self.share * 100.0)
        if self.kind == AMMO_BOX:
            return self.which + (LARGE if self.amount > SMALL_BOX[self.which] else 0)
        if self.kind == POWER:
            return self.which
        return i64(self.amount) if self.kind == WEAPON or self.kind == HEALTH else 0

    def is_of_use_to(self, body: Body) -> bool:
        kind, scene = self.kind, self._scene
        is_sated = scene.settings.supplies.is_lavish and body.powers.has(PENTAGRAM, scene.now)
        if kind in (HEALTH, MEGA):
            most = body.most_health * (MOST_MEGA if kind == MEGA else 1.0)
            return body.health < most and not is_sated
        if kind == ARMOUR and self.share > 0.0:
            return body.armour * body.armour_share < self.amount * self.share and not is_sated
        if kind == ARMOUR:
            return body.armour < self.most_armour
        if kind == AMMO_BOX:
            return body.arms.ammo[self.which] < MOST_AMMO[self.which]
        if kind == WEAPON and body.arms.carries(i64(self.amount)):
            return not self.stays and any(self.ammo)
        return kind != WEAPON or not self.needs_swap(body)

    def needs_swap(self, body: Body) -> bool:
        """Whether it holds a weapon that the body lacks, and has no slot for."""
        limit = self._scene.settings.supplies.carry
        weapon = self.weapon() if limit else None
        if weapon is None or weapon.kept or body.arms.carries(weapon.number):
            return False
        return sum([not one.kept for one in body.arms.loadout]) >= limit

    def unpacked_weapon(self) -> "Item":
        """A backpack's, to be left behind by a player with no slot for it."""
        item = Item(self._scene, WEAPON, self.feet, self.amount, 0)
        item.reach, item.yaw = self.reach, self.yaw
        return item

    def give(self, body: Body, readies: bool) -> None:
        """`readies` lets it change the weapon in hand."""
        kind, scene = self.kind, self._scene
        if kind == HEALTH:
            body.heal(self.amount)
        elif kind == MEGA:
            body.health = min(body.health + self.amount, body.most_health * MOST_MEGA)
        elif kind == ARMOUR and self.share > 0.0:
            body.armour, body.armour_share = self.amount, self.share
        elif kind == ARMOUR:
            body.armour_share = body.armour_share if body.armour else scene.settings.armour_share
            body.armour = min(body.armour + self.amount, self.most_armour)
        elif kind == POWER:
            body.powers.grant(self.which, scene.now + round(self.amount * 1000.0))
        elif kind == BACKPACK and scene.settings.supplies.is_lavish:
            body.health += _LAVISH_PACK
        else:
            self._arm(body, readies)

    def _arm(self, body: Body, readies: bool) -> None:
        arms, scene, weapon = body.arms, self._scene, self.weapon()
        is_wet = body.motion.depth >= WAIST
        had_the_best = arms.selected is arms.best(False, is_wet)
        if not self.stays or arms.first_finds(i64(self.amount)):
            for kind in range(AMMO_COUNT):
                arms.stock(kind, self.ammo[kind])
        if weapon is None:
            if readies and had_the_best and self.kind == AMMO_BOX:
                offer(scene.arsenal, body, arms.best(False, is_wet), scene.now)
        elif not self.needs_swap(body):
            fills_a_slot = scene.settings.supplies.carry > 0 and not arms.carries(weapon.number)
            arms.carry(scene.arsenal, arms.carried | bit_of(weapon.number))
            if readies and fills_a_slot:
                switch_weapon(scene.arsenal, arms, weapon.number, scene.now)
            elif readies:
                offer(scene.arsenal, body, weapon, scene.now)


def item_of(scene: Scene, entity: Entity) -> Item | None:
    """None for what this match has no use for."""
    gives, supplies = entity.text("gives"), scene.settings.supplies
    wait = entity.number("respawn") * (supplies.ammo_wait if gives in AMMO else 1.0)
    again_ms: i64 = round(wait * 1000.0) if supplies.items_return or gives in POWERS else 0
    feet, amount = entity.feet, entity.number("amount")
    if gives in ("health", "megahealth"):
        item = Item(scene, HEALTH if gives == "health" else MEGA, feet, amount, again_ms)
    elif gives == "armour":
        item = Item(scene, ARMOUR, feet, amount, again_ms)
        item.share = entity.number("share")
    elif gives in POWERS:
        item = Item(scene, POWER, feet, amount, again_ms)
        item.which = POWERS.index(gives)
    elif gives in AMMO:
        item = Item(scene, AMMO_BOX, feet, amount, again_ms)
        item.which = AMMO.index(gives)
        item.ammo[item.which] = round(amount)
        if supplies.endless_ammo or not scene.arsenal.burns(item.which):
            return None
    else:
        weapon = scene.arsenal.named(gives)
        if weapon is None or supplies.is_lavish or _is_idle(scene, weapon, gives):
            return None
        item = loaded_weapon(scene, weapon, feet, again_ms)
        item.stays = supplies.weapons_stay
    item.yaw, item.reach = wrap(entity.number("yaw") * DEGREE), entity.number("reach")
    item.target = entity.text("target")
    return item


def loaded_weapon(scene: Scene, weapon: Weapon, feet: Vec, again_ms: i64) -> Item:
    item = Item(scene, WEAPON, feet, float(weapon.number), again_ms)
    item.ammo[weapon.primary.ammo] = weapon.rounds if weapon.primary.cost else 0
    return item


def _is_idle(scene: Scene, weapon: Weapon, name: str) -> bool:
    """A map made for another arsenal would be littered with weapons that everyone has."""
    is_everyones = scene.outfit.weapons & bit_of(weapon.number) != 0
    has_worth = weapon.primary.cost > 0 or scene.settings.supplies.carry > 0
    return name != weapon.name and is_everyones and not has_worth
