"""A mode's keys: the numbers and switches that stand before its logic."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.declared import Given, Sheet
from airshot.game.movement.physics import Physics

MOST_MAPS: Final = 32
# The physics values that a `move_` key multiplies.
_MOVE_KEYS: Final = (
    "ground_accel friction stop_speed air_accel air_cap overstrafe air_control strafe_boost step "
    "dash_speed dash_time dash_exit_min dash_keep dash_exit_max dash_vertical dash_charges "
    "dash_cooldown hook_range hook_accel hook_max hook_gravity hook_release hook_cooldown "
    "ladder_speed ladder_side"
)


@final
class Settings:
    def __init__(self, sheet: Sheet) -> None:
        whole, switch = sheet.whole, sheet.switch
        self.title: Final = sheet.text("title", "", "The name that menus and scoreboards show.")
        self.teams: Final = switch("teams", True, "Two teams, or else everyone for themselves.")
        self.team_size: Final[i64] = whole("teamsize", 0, "", 0, 32, "Most on a team; 0 is any.")
        self.players: Final[i64] = whole("players", 8, "", 1, 32, "How many the mode suits.")
        self.weapons: Final = whole("weapons", 0, "", 0, 2047, "Bit n allows weapon n; 0 is all.")
        self.health: Final = float(whole("health", 100, "hp", 1, 1000, "At spawn, and the most."))
        self.self_damage: Final = switch("selfdamage", True, "One's own blasts hurt.")
        self.instagib: Final = switch("instagib", False, "Any hit on another player kills.")
        self.vampire: Final = switch("vampire", False, "Damage dealt heals.")
        self.regen: Final = switch("regen", False, "10 health a second after 3 s unhurt.")
        self.time_limit: Final[i64] = whole("timelimit", 0, "s", 0, 3600, "0 is the mode's own.")
        self.score_limit: Final[i64] = whole("scorelimit", 0, "", 0, 10000, "0 is the mode's own.")
        self.rounds: Final[i64] = whole("rounds", 0, "", 0, 50, "To win; 0 is the mode's own.")
        self.maps: Final = _map_list(sheet)
        self.damage: Final = sheet.number("damage", 1, "x", 0, 10, "Multiplies players' damage.")
        self.shootable: Final = switch("shootable", False, "A grenade or sticky can be shot.")
        self.physics: Final = Physics(Sheet(_moves(sheet), _physics_multipliers(sheet)))


def settings_from(keys: dict[str, str]) -> Settings:
    return Settings(Sheet({key: Given(text) for key, text in keys.items()}))


def _map_list(sheet: Sheet) -> list[str]:
    text = sheet.text("maps", "", f"Up to {MOST_MAPS} maps, with commas, played in turn.")
    return [name.strip() for name in text.split(",") if name.strip()]


def _moves(sheet: Sheet) -> dict[str, Given]:
    values = {
        "air_jumps": sheet.whole("doublejump", 0, "", 0, 10, "Jumps in mid-air."),
        "wall_jump": sheet.switch("walljump", False, "Jump kicks off a wall."),
        "throws_hook": sheet.switch("throwhook", False, "A thrown hook replaces the grapple."),
        "rides_rockets": sheet.switch("rocketride", True, "The grapple catches rockets."),
        "surf": sheet.switch("surf", False, "Surf physics, with no dash or grapple."),
    }
    return {name: Given(str(value)) for name, value in values.items()}


def _physics_multipliers(sheet: Sheet) -> dict[str, float]:
    factors = {
        "gravity": sheet.number("gravity", 1, "x", 0.1, 3, "Multiplies gravity."),
        "speed": sheet.number("speed", 1, "x", 0.25, 3, "Multiplies running speed."),
        "jump": sheet.number("jump", 1, "x", 0.25, 3, "Multiplies a jump's upward speed."),
        "knockback": sheet.number("knockback", 1, "x", 0, 5, "Multiplies the push of every hit."),
    }
    standard = Sheet()
    Physics(standard)
    for name in _MOVE_KEYS.split():
        declared = standard.declared[name]
        amount = f"{float(declared.default):g} {declared.unit}".rstrip()
        help = f"Multiplies {amount}. {declared.help}"
        factors[name] = sheet.number(f"move_{name}", 1, "x", 0.1, 5, help)
    factors["dash_recharge"] = factors["dash_cooldown"]
    if not sheet.switch("dash", True, "Players can dash."):
        factors["dash_charges"] = 0.0
    if not sheet.switch("grapple", True, "Players can grapple."):
        factors["hook_range"] = 0.0
    return factors
