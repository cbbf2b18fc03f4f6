"""What builds each model, by the number that a batch gives it."""

from collections.abc import Callable
from functools import partial

from airshot.client.art import figure, missiles, ordnance, pickups, props, weapons
from airshot.client.art.mesh import Mesh
from airshot.client.stage import models
from airshot.client.stage.styles import STYLES
from airshot.game.board import LARGE
from airshot.game.weapons.ammo import AMMO_COUNT

_POWERS = (pickups.quad, pickups.pentagram, pickups.ring, pickups.suit)

BUILDERS: dict[int, Callable[[], Mesh]] = {
    models.HEAD: figure.head,
    models.TRUNK: figure.trunk,
    models.THIGH: figure.thigh,
    models.SHIN: figure.shin,
    models.ARMS: partial(figure.arms, one_handed=False),
    models.ONE_ARM: partial(figure.arms, one_handed=True),
    models.EYES: figure.eyes,
    models.ROCKET: missiles.rocket,
    models.GRENADE: missiles.grenade,
    models.MINE: missiles.mine,
    models.BOLT: missiles.bolt,
    models.SHARD: missiles.shard,
    models.CHUNK: missiles.chunk,
    models.CLAW: missiles.claw,
    models.NAIL: missiles.nail,
    models.CANISTER: missiles.canister,
    models.GRAPNEL: missiles.grapnel,
    models.LINKS: missiles.links,
    models.ROTOR: ordnance.rotor,
    models.EMPTY_HAND: weapons.empty_hand,
    models.BOMB: props.bomb,
    models.CART: props.cart,
    models.BALL: props.ball,
    models.POLE: props.pole,
    models.CLOTH: props.cloth,
    models.PAD: props.pad,
    models.ORB: props.orb,
    models.HEALTH: props.health,
    models.ARMOUR: props.armour,
    models.ICE: props.ice,
    models.CROWN: props.crown,
    models.BAR: props.bar,
    models.SMALL_KIT: partial(pickups.health, is_large=False),
    models.KIT: partial(pickups.health, is_large=True),
    models.MEGA: pickups.megahealth,
    models.CUIRASS: pickups.armour,
    models.BACKPACK: pickups.backpack,
    **{models.POWER + power: build for power, build in enumerate(_POWERS)},
    **{models.RUNE + kind: partial(pickups.rune, kind) for kind in range(4)},
    **{
        models.AMMO + kind + size: partial(pickups.ammo, kind, size == LARGE)
        for kind in range(AMMO_COUNT)
        for size in (0, LARGE)
    },
    **{
        first + style.index: partial(build, name)
        for name, style in STYLES.items()
        for first, build in (
            (models.CARRIED, partial(weapons.weapon, close_up=False)),
            (models.DETAILED, partial(weapons.weapon, close_up=True)),
            (models.HELD, weapons.held_weapon),
        )
    },
}
