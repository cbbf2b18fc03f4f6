"""The numbers of the models, which art/models.py builds."""

from typing import Final

from airshot.client.stage.styles import STYLE_COUNT

HEAD: Final = 0
TRUNK: Final = 1
THIGH: Final = 2
SHIN: Final = 3
ARMS: Final = 4
ONE_ARM: Final = 5
EYES: Final = 6
ROCKET: Final = 7
GRENADE: Final = 8
MINE: Final = 9
BOLT: Final = 10
SHARD: Final = 11
CHUNK: Final = 12
CLAW: Final = 13
NAIL: Final = 14
CANISTER: Final = 15
GRAPNEL: Final = 16
LINKS: Final = 17
ROTOR: Final = 18
EMPTY_HAND: Final = 19
BOMB: Final = 20
CART: Final = 21
BALL: Final = 22
POLE: Final = 23
CLOTH: Final = 24
PAD: Final = 25
ORB: Final = 26
HEALTH: Final = 27
ARMOUR: Final = 28
ICE: Final = 29
CROWN: Final = 30
BAR: Final = 31
SMALL_KIT: Final = 32
KIT: Final = 33
MEGA: Final = 34
CUIRASS: Final = 35
BACKPACK: Final = 36

# To each of these, a marker's `weapon` is added.
POWER: Final = 37
RUNE: Final = 41
AMMO: Final = 45

# To each of these, a weapon's style is added.
CARRIED: Final = 53  # as others see it
DETAILED: Final = CARRIED + STYLE_COUNT
HELD: Final = DETAILED + STYLE_COUNT  # with one's own hands
MODEL_COUNT: Final = HELD + STYLE_COUNT
