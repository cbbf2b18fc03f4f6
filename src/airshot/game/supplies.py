"""The keys that say what players begin with, what they find, and what they leave behind."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.declared import Sheet

ARSENALS: Final = ("arena", "quake")


@final
class Supplies:
    def __init__(self, sheet: Sheet) -> None:
        switch = sheet.switch
        brings = "The weapons. `quake` also changes [some defaults](quake-weapons.md#keys)."
        self.arsenal: Final = sheet.text("arsenal", "arena", brings, ARSENALS)
        begins = "`basic`, `full`, or `auto`: full where there are no weapons to find."
        self.kit: Final = sheet.text("kit", "auto", begins, ("auto", "basic", "full"))
        ways = "2: weapons stay and items do not return. 3: they stay. 4: nothing to find."
        deathmatch = sheet.whole("deathmatch", 1, "", 1, 4, ways)
        self.weapons_stay: Final = deathmatch in (2, 3)
        self.items_return: Final = deathmatch != 2
        self.ammo_wait: Final = 0.5 if deathmatch == 3 else 1.0  # of a box's own
        self.is_lavish: Final = deathmatch == 4  # a life begins with everything
        endless = switch("endlessammo", False, "Firing uses up no ammo.")
        self.endless_ammo: Final = endless or self.is_lavish
        self.quad: Final = 8.0 if self.is_lavish else 4.0
        self.backpacks: Final = switch("backpacks", False, "The dead leave their ammo and weapon.")
        self.drops: Final = switch("dropitems", False, "Players can drop ammo or their weapon.")
        most = "The most weapons that one player holds; 0 is any number."
        self.carry: Final[i64] = sheet.whole("carry", 0, "", 0, 64, most)
        self.telefrags: Final = switch("telefrags", False, "An arrival kills whoever is there.")
        whole = "Damage and armour's share round up, and armour takes the world's harm too."
        self.whole_damage: Final = switch("wholedamage", False, whole)
