"""The colours of teams and weapons, and how each weapon sits in the hands."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec
from airshot.game.body import MOST_TEAMS
from airshot.game.weapons.arsenal import BEAM, PROJECTILE, Arsenal
from airshot.net.view import View

WHITE: Final[Vec] = (1.0, 1.0, 1.0)
GOLD: Final[Vec] = (1.0, 0.78, 0.22)
ENEMY: Final[Vec] = (1.0, 0.13, 0.42)  # where there are no teams

_TEAMS: Final[list[Vec]] = [
    (0.13, 0.62, 1.0),
    (1.0, 0.3, 0.14),
    (0.3, 0.9, 0.3),
    (1.0, 0.85, 0.15),
    (0.72, 0.38, 1.0),
    (0.15, 0.92, 0.85),
    (1.0, 0.5, 0.8),
    (0.72, 0.52, 0.3),
]


@final
class Style:
    def __init__(
        self,
        index: i64,
        color: Vec,
        muzzle: Vec,
        kick: float,
        tracer: float = 0.0,
        one_handed: bool = False,
    ) -> None:
        self.index: Final = index
        self.color: Final = color
        self.muzzle: Final = muzzle  # from the grip
        self.kick: Final = kick
        self.tracer: Final = tracer  # seconds that its whole path lingers; 0 for a flying streak
        self.one_handed: Final = one_handed


STYLE_COUNT: Final = 11
STYLES: Final = {
    "rifle": Style(0, (1.0, 0.76, 0.16), (0.0, 0.095, -0.66), 0.3),
    "rocket": Style(1, (1.0, 0.36, 0.12), (0.0, 0.12, -0.64), 1.0),
    "laser": Style(2, (0.1, 0.88, 1.0), (0.0, 0.095, -0.6), 0.0),
    "shotgun": Style(3, (0.5, 0.92, 0.2), (0.0, 0.1, -0.62), 1.1),
    "sniper": Style(4, (0.72, 0.4, 1.0), (0.0, 0.09, -0.92), 1.0, 0.7),
    "sticky": Style(5, (1.0, 0.2, 0.24), (0.0, 0.125, -0.55), 0.8),
    "crossbow": Style(6, (0.25, 0.5, 1.0), (0.0, 0.12, -0.62), 0.7),
    "bubble": Style(7, (1.0, 0.48, 0.86), (0.0, 0.085, -0.58), 0.2),
    "knife": Style(8, (1.0, 0.56, 0.3), (0.0, 0.0, -0.38), 0.0, one_handed=True),
    "syringe": Style(9, (0.2, 1.0, 0.56), (0.0, 0.0, -0.36), 0.0, one_handed=True),
    "locator": Style(10, (0.95, 0.95, 0.3), (0.0, 0.06, -0.34), 0.3, one_handed=True),
}


def style_of(arsenal: Arsenal, number: i64) -> Style:
    """A weapon with no style of its own borrows that of one which fires as it does."""
    weapon = arsenal.numbered(number)
    if weapon is None:
        return STYLES["rifle"]
    if weapon.name in STYLES:
        return STYLES[weapon.name]
    return STYLES[{BEAM: "laser", PROJECTILE: "rocket"}.get(weapon.primary.kind, "rifle")]


def team_color(team: i64) -> Vec:
    return _TEAMS[team] if 0 <= team < MOST_TEAMS else WHITE


def player_color(view: View, team: i64, is_own: bool) -> Vec:
    if view.settings.teams:
        return team_color(team)
    return GOLD if is_own else ENEMY
