"""The colours of teams, moves and weapons, and how each weapon sits in the hands."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec
from airshot.game.body import MOST_TEAMS, SPECTATOR
from airshot.game.movement.motion import (
    DASH_JUMP,
    DOUBLE_JUMP,
    LANDING_BOUNCE,
    REBOUND,
    SUPER_DASH,
    TELEPORTED,
    WALL_BOUNCE,
    WALL_JUMP,
)
from airshot.game.weapons.arsenal import BEAM, HEAL, HITSCAN, PROJECTILE, Arsenal, Fire
from airshot.net.view import View

WHITE: Final[Vec] = (1.0, 1.0, 1.0)
GOLD: Final[Vec] = (1.0, 0.78, 0.22)
HEALING: Final[Vec] = (0.2, 1.0, 0.56)
ENEMY: Final[Vec] = (1.0, 0.13, 0.42)  # where there are no teams
MEGA_BLUE: Final[Vec] = (0.35, 0.72, 1.0)

# In the orders of `game.weapons.ammo`, `game.powers` and the runes.
AMMO_COLORS: Final[list[Vec]] = [
    (1.0, 0.72, 0.2),
    (0.62, 0.66, 1.0),
    (1.0, 0.33, 0.18),
    (0.3, 0.95, 0.9),
]
POWER_COLORS: Final[list[Vec]] = [
    (0.2, 0.45, 1.0),
    (1.0, 0.14, 0.1),
    (1.0, 0.82, 0.4),
    (0.3, 0.85, 0.35),
]
RUNE_COLORS: Final[list[Vec]] = [
    (0.35, 0.65, 1.0),
    (1.0, 0.3, 0.2),
    (1.0, 0.85, 0.2),
    (0.3, 1.0, 0.45),
]

_ARMOURS: Final[list[Vec]] = [(0.25, 0.78, 0.25), (1.0, 0.8, 0.14), (1.0, 0.2, 0.15)]
_DARK: Final[Vec] = (0.03, 0.04, 0.08)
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


# Each move's name on the HUD, and the colour of its cue.
TRICKS: Final[dict[int, tuple[str, Vec]]] = {
    DASH_JUMP: ("DASH JUMP", (0.3, 0.9, 1.0)),
    SUPER_DASH: ("SUPER DASH", (1.0, 0.78, 0.22)),
    WALL_BOUNCE: ("WALL BOUNCE", (1.0, 0.55, 0.2)),
    LANDING_BOUNCE: ("BOUNCE", (0.6, 1.0, 0.4)),
    DOUBLE_JUMP: ("DOUBLE JUMP", (0.85, 0.92, 1.0)),
    WALL_JUMP: ("WALL JUMP", (0.75, 0.6, 1.0)),
    REBOUND: ("REBOUND", (1.0, 0.45, 0.7)),
    TELEPORTED: ("TELEPORT", (0.3, 0.7, 1.0)),
}


@final
class Style:
    def __init__(
        self,
        index: i64,
        color: Vec,
        muzzle: Vec,
        kick: float,
        flash: float,
        tracer: float = 0.0,
        one_handed: bool = False,
        tilt: float = 0.035,
    ) -> None:
        self.index: Final = index
        self.color: Final = color
        self.muzzle: Final = muzzle  # from the grip
        self.kick: Final = kick
        self.flash: Final = flash  # the radius of that at its muzzle
        self.tracer: Final = tracer  # seconds that its whole path lingers; 0 for a flying streak
        self.one_handed: Final = one_handed
        self.tilt: Final = tilt  # how far up it points at rest
        self.is_quake: Final = index >= _FIRST_QUAKE


_FIRST_QUAKE: Final = 11
STYLE_COUNT: Final = 20
STYLES: Final = {
    "rifle": Style(0, (1.0, 0.76, 0.16), (0.0, 0.095, -0.66), 0.3, 0.24),
    "rocket": Style(1, (1.0, 0.36, 0.12), (0.0, 0.12, -0.64), 1.0, 0.32),
    "laser": Style(2, (0.1, 0.88, 1.0), (0.0, 0.095, -0.6), 0.0, 0.2),
    "shotgun": Style(3, (0.5, 0.92, 0.2), (0.0, 0.1, -0.62), 1.1, 0.33),
    "sniper": Style(4, (0.72, 0.4, 1.0), (0.0, 0.09, -0.92), 1.0, 0.32, tracer=0.7),
    "sticky": Style(5, (1.0, 0.2, 0.24), (0.0, 0.125, -0.55), 0.8, 0.2),
    "crossbow": Style(6, (0.25, 0.5, 1.0), (0.0, 0.12, -0.62), 0.7, 0.0),
    "bubble": Style(7, (1.0, 0.48, 0.86), (0.0, 0.085, -0.58), 0.2, 0.0),
    "knife": Style(8, (1.0, 0.56, 0.3), (0.0, 0.0, -0.38), 0.3, 0.0, one_handed=True, tilt=0.7),
    "syringe": Style(9, HEALING, (0.0, 0.0, -0.36), 0.3, 0.0, one_handed=True, tilt=0.8),
    "locator": Style(10, (0.95, 0.95, 0.3), (0.0, 0.06, -0.34), 0.3, 0.1, one_handed=True),
    "axe": Style(11, (0.8, 0.83, 0.88), (0.0, -0.15, -0.4), 0.0, 0.0, one_handed=True, tilt=0.95),
    "hook": Style(12, (0.25, 0.75, 0.62), (0.0, 0.1, -0.44), 0.3, 0.0),
    "sg": Style(13, (1.0, 0.82, 0.35), (0.0, 0.112, -0.68), 0.8, 0.26),
    "ssg": Style(14, (1.0, 0.58, 0.16), (0.0, 0.112, -0.6), 1.4, 0.38),
    "ng": Style(15, (0.38, 0.55, 0.85), (0.0, 0.105, -0.58), 0.25, 0.16),
    "sng": Style(16, (0.62, 0.45, 0.9), (0.0, 0.11, -0.66), 0.35, 0.22),
    "gl": Style(17, (0.55, 0.8, 0.22), (0.0, 0.12, -0.5), 0.9, 0.22),
    "rl": Style(18, (1.0, 0.3, 0.16), (0.0, 0.12, -0.76), 1.1, 0.32),
    "lg": Style(19, (0.5, 0.75, 1.0), (0.0, 0.11, -0.62), 0.12, 0.2),
}


def style_of(arsenal: Arsenal, number: i64) -> Style:
    weapon = arsenal.numbered(number)
    if weapon is None:
        return STYLES["rifle"]
    return STYLES.get(weapon.look or weapon.name) or STYLES[_likeness(weapon.primary)]


def _likeness(fire: Fire) -> str:
    """The standard weapon that fires most as this does."""
    if fire.kind == PROJECTILE:
        if fire.sticks:
            return "sticky"
        return "bubble" if fire.drop < 0.0 else "rocket" if fire.blast_radius else "crossbow"
    if fire.kind == HITSCAN:
        if fire.swing_ms:
            return "knife"
        return "shotgun" if fire.pellets > 1 else "sniper" if fire.pierces else "rifle"
    return "laser" if fire.kind == BEAM else "syringe" if fire.kind == HEAL else "locator"


def armour_kind(share: float) -> i64:
    """Green, yellow or red, by the share of a hit that it takes."""
    return 0 if share < 0.45 else 1 if share < 0.7 else 2


def armour_color(share: float) -> Vec:
    return _ARMOURS[armour_kind(share)]


def is_quake(view: View) -> bool:
    return view.settings.supplies.arsenal == "quake"


def team_color(team: i64) -> Vec:
    return _TEAMS[team] if 0 <= team < MOST_TEAMS else WHITE


def ink_on(color: Vec) -> Vec:
    """What reads on it."""
    return _DARK if color[0] * 0.3 + color[1] * 0.6 + color[2] * 0.1 > 0.6 else WHITE


def player_color(view: View, team: i64, is_own: bool) -> Vec:
    if view.settings.teams or team == SPECTATOR:
        return team_color(team)
    return GOLD if is_own else ENEMY
