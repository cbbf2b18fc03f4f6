"""The twists that a duel's rounds are played under."""

from typing import Final, NamedTuple


class Modifier(NamedTuple):
    title: str
    weapons: str = ""  # their names; none for all
    health: int = 0  # 0 for the mode's own
    damage: float = 1.0
    size: float = 1.0
    gravity: float = 1.0
    dash_wait: float = 1.0
    walks: bool = True
    self_damage: bool = True
    instagib: bool = False
    vampire: bool = False
    regen: bool = False


PLAIN: Final = Modifier("")
_LOW: Final = 0.4
_QUICK: Final = 1 / 3

MODIFIERS: Final = (
    Modifier("Rockets only", "rocket"),
    Modifier("Knives only", "knife"),
    Modifier("Snipers only", "sniper"),
    Modifier("Shotguns only", "shotgun"),
    Modifier("Stickies only", "sticky"),
    Modifier("Crossbows only", "crossbow"),
    Modifier("Rifles only", "rifle"),
    Modifier("Lasers only", "laser"),
    Modifier("Lasers, and damage heals you", "laser", vampire=True),
    Modifier("Snipers, and one hit kills", "sniper", instagib=True),
    Modifier("Crossbows, and one hit kills", "crossbow", instagib=True),
    Modifier("Rockets in low gravity", "rocket", gravity=_LOW),
    Modifier("Shotguns in low gravity", "shotgun", gravity=_LOW),
    Modifier("Rockets, with no self damage", "rocket", self_damage=False),
    Modifier("Knives and quick dashes", "knife", dash_wait=_QUICK),
    Modifier("Shotguns and knives", "shotgun knife"),
    Modifier("Hitscan weapons only", "rifle sniper laser shotgun"),
    Modifier("Explosives, with no self damage", "rocket sticky", self_damage=False),
    Modifier("1 health", health=1),
    Modifier("Knives, and 1 health", "knife", health=1),
    Modifier("250 health", health=250),
    Modifier("50 health and double damage", health=50, damage=2.0),
    Modifier("Double damage", damage=2.0),
    Modifier("Health grows back", regen=True),
    Modifier("Giants", size=2.0),
    Modifier("Tiny players", size=0.6),
    Modifier("Giants with snipers", "sniper", size=2.0),
    Modifier("No walking: move by grapple", walks=False),
    Modifier("Low gravity", gravity=_LOW),
    Modifier("Quick dashes", dash_wait=_QUICK),
)
