"""What a weapon is made of. The figures themselves are in the arsenal files."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.core.angles import PI, TURN, cos, sin
from airshot.core.declared import Sheet

HITSCAN: Final = 0
BEAM: Final = 1
PROJECTILE: Final = 2
_KINDS: Final = ("hitscan", "beam", "projectile")

# Causes of death that are no weapon, numbered as the mode language knows them.
HAZARD: Final = 240  # lava and the like, which the language counts as `fell`
FELL: Final = 252
DRAINED: Final = 254
GAVE_UP: Final = 255
WORLD_CAUSES: Final = {HAZARD: "hazard", FELL: "fell", DRAINED: "drained", GAVE_UP: "gave up"}

_FIRST_RING: Final = 6
_BURST_LENGTH: Final = 16
_GOLDEN_ANGLE: Final = 2.39996


@final
class Weapon:
    def __init__(self, name: str, sheet: Sheet) -> None:
        number, whole = sheet.number, sheet.whole
        self.name: Final = name
        self.number: Final[i64] = whole("number", 0, "", 0, 63, "Its number in mode files.")
        kind = sheet.text("kind", "hitscan", "How it fires.", _KINDS)
        self.kind: Final[i64] = _KINDS.index(kind)
        self.damage: Final = number("damage", 0, "hp", 0, 1000, "A pellet's, or a blast centre's.")
        self.head_damage: Final = number("head_damage", 0, "hp", 0, 1000, "0 for no headshots.")
        refire = number("refire", 1, "s", 0.001, 60, "Between two shots.")
        self.refire_us: Final[i64] = round(refire * 1e6)
        self.knockback: Final = number("knockback", 0, "m/s", 0, 100, "The push of that damage.")
        self.range: Final = number("range", 300, "m", 0.1, 2000, "Of a ray.")
        self.spread: Final = number("spread", 0, "rad", 0, 1, "Half the width of its cone.")
        self.pellets: Final[i64] = whole("pellets", 1, "", 1, 64, "Rays in one shot.")
        self.pierces: Final = sheet.switch("pierces", False, "Hits everyone in line.")
        self.keeps_click: Final = sheet.switch("keeps_click", False, "An early click waits.")
        self.scope_fov: Final = number("scope_fov", 0, "deg", 0, 120, "Alt fire's zoom, or 0.")
        scope_rate = number("scope_rate", 1, "x", 0.1, 1, "The rate of fire while zoomed.")
        self.scoped_refire_us: Final[i64] = round(refire * 1e6 / scope_rate)
        self.speed: Final = number("speed", 0, "m/s", 0, 1000, "A projectile's, at launch.")
        self.thrust: Final = number("thrust", 0, "m/s2", 0, 100, "Along its path.")
        self.drop: Final = number("drop", 0, "m/s2", -100, 100, "Its gravity.")
        self.life_ms: Final[i64] = round(number("life", 5, "s", 0.01, 60, "Then it is gone.") * 1e3)
        self.blast_radius: Final = number("blast_radius", 0, "m", 0, 50, "0 for no blast.")
        self.direct_damage: Final = number("direct_damage", 0, "hp", 0, 1000, "Least, if it hits.")
        self._pattern: Final = _rings(self.pellets) if self.pellets > 1 else _spiral()

    def scatter(self, pellet: i64, shot: i64) -> tuple[float, float]:
        """How far right and up one ray leans, for each metre ahead. No chance is involved."""
        right, up = self._pattern[pellet if self.pellets > 1 else shot % _BURST_LENGTH]
        return right * self.spread, up * self.spread


@final
class Arsenal:
    """The weapons that everyone carries, in the order of their keys. The first is in hand."""

    def __init__(self, weapons: list[Weapon]) -> None:
        self.weapons: Final = weapons

    def numbered(self, number: i64) -> Weapon | None:
        for weapon in self.weapons:
            if weapon.number == number:
                return weapon
        return None

    def name_of(self, cause: i64) -> str:
        """The name of a weapon, or of another cause of death."""
        weapon = self.numbered(cause)
        return WORLD_CAUSES.get(cause, "world") if weapon is None else weapon.name


def _rings(pellets: int) -> list[tuple[float, float]]:
    """One in the middle, and the rest in rings that give each pellet the same area."""
    pattern = [(0.0, 0.0)]
    ring = 0
    while len(pattern) < pellets:
        ring += 1
        placed, left = len(pattern), pellets - len(pattern)
        count = _FIRST_RING * ring if left >= _FIRST_RING * (2 * ring + 1) - ring else left
        radius = sqrt((placed + count / 2) / pellets)
        for place in range(count):
            angle = TURN * place / count + (0.0 if ring % 2 else PI / count)
            pattern.append((radius * sin(angle), radius * cos(angle)))
    return pattern


def _spiral() -> list[tuple[float, float]]:
    radii = [sqrt(shot / _BURST_LENGTH) for shot in range(_BURST_LENGTH)]
    return [
        (radius * cos(_GOLDEN_ANGLE * shot), radius * sin(_GOLDEN_ANGLE * shot))
        for shot, radius in enumerate(radii)
    ]
