"""The icons that art/icons.py paints. Those below `SKULL` are the weapons, by their style."""

from typing import Final

from airshot.client.stage.styles import STYLE_COUNT

SKULL: Final = STYLE_COUNT
SIGHT: Final = SKULL + 1
ARC: Final = SKULL + 2
DIAMOND: Final = SKULL + 3
CHEVRON: Final = SKULL + 4
HOOK: Final = SKULL + 5
CROSS: Final = SKULL + 6
GLASS: Final = SKULL + 7
DROP: Final = SKULL + 8
FLAME: Final = SKULL + 9
DISC: Final = SKULL + 10
BOMB: Final = SKULL + 11
CART: Final = SKULL + 12
BALL: Final = SKULL + 13
FLAG: Final = SKULL + 14
GATE: Final = SKULL + 15
NET: Final = SKULL + 16
ORB: Final = SKULL + 17
SHIELD: Final = SKULL + 18
FLAKE: Final = SKULL + 19
CROWN: Final = SKULL + 20
PORTAL: Final = SKULL + 21
PRESS: Final = SKULL + 22
# Four of each, by kind.
AMMO: Final = SKULL + 23
POWER: Final = AMMO + 4
RUNE: Final = POWER + 4
