"""The keys that shape movement, and the `Physics` that they come to."""

from typing import Final

from airshot.core.declared import Declared, Given, Sheet
from airshot.game.movement.physics import Physics
from airshot.game.movement.tuning import Formulas, Multiplier
from airshot.script.terms import Term

MOVE_PREFIX: Final = "move_"
_MOVES: Final = (
    "crouch_speed ground_accel friction stop_speed air_accel air_cap overstrafe air_control step "
    "dash_speed dash_time dash_exit_min dash_keep dash_exit_max dash_vertical dash_charges "
    "dash_cooldown bounce_gain bounce_max hook_range hook_accel hook_max hook_gravity hook_release "
    "hook_cooldown ladder_speed ladder_side dash_jump_window super_dash_boost super_dash_jump "
    "super_dash_max dash_bounce_angle air_drift strafe_boost"
)
_ALSO_MULTIPLIES: Final = {"dash_cooldown": "dash_recharge"}
_USUAL_HOOK_SPEED: Final = 1.25  # as rtx counts it


def read_physics(sheet: Sheet, rule: dict[str, float], formulas: dict[str, Term]) -> Physics:
    """`rule` has a ruleset's factors, and `formulas` those that follow the body, by multiplier."""
    multipliers = read_multipliers(sheet)
    fixed, moves = _fixed_factors(sheet), _moves(sheet)
    for name, factor in rule.items():
        for target in multipliers[name].targets:
            fixed[target.name] = fixed.get(target.name, 1.0) * factor
    factors = dict(fixed)
    for multiplier in multipliers.values():
        for target in multiplier.targets:
            factors[target.name] = multiplier.plain * fixed.get(target.name, 1.0)
    physics = Physics(Sheet(moves, factors))
    if formulas:
        physics.tuning = Formulas(Physics(Sheet(moves, factors)), multipliers, formulas, fixed)
    return physics


def read_multipliers(sheet: Sheet) -> dict[str, Multiplier]:
    """Those that a formula can give, by their names in formulas."""
    standard = Sheet()
    Physics(standard)
    keys = [
        ("gravity", "gravity", 0.1, 3.0),
        ("speed", "speed", 0.25, 3.0),
        ("jump", "jump", 0.25, 3.0),
    ]
    keys += [(MOVE_PREFIX + name, name, 0.1, 5.0) for name in _MOVES.split()]
    multipliers = {}
    for key, name, low, high in keys:
        named = (name, _ALSO_MULTIPLIES.get(name, ""))
        targets = [standard.declared[each] for each in named if each in standard.declared]
        plain = sheet.number(key, 1, "x", low, high, _help(targets))
        multipliers[name] = Multiplier(sheet.declared[key], plain, targets)
    return multipliers


def _help(targets: list[Declared]) -> str:
    amounts = [f"{float(each.default):g} {each.unit}".rstrip() for each in targets]
    parts = [f"{amount}. {each.help}" for amount, each in zip(amounts, targets, strict=True)]
    return f"Multiplies {' Also '.join(parts)}" if targets else "Has nothing to multiply."


def _fixed_factors(sheet: Sheet) -> dict[str, float]:
    """By physics value. No formula changes these."""
    number, switch = sheet.number, sheet.switch
    size = number("size", 1, "x", 0.5, 2, "Multiplies the hull, hitboxes, eye and chest.")
    factors = dict.fromkeys(("width", "height", "eye", "chest"), size)
    factors["hook_release"] = max(size, 1.0)  # or a giant's chest could never get that near
    factors["knockback"] = number("knockback", 1, "x", 0, 5, "Multiplies the push of every hit.")
    if not switch("dash", True, "Players can dash."):
        factors["dash_charges"] = 0.0
    if not switch("grapple", True, "Players can grapple."):
        factors["hook_range"] = 0.0
    if not switch("walk", True, "0 is grapple only: no walking, jumping or dashing."):
        factors["ground_accel"] = factors["jump"] = factors["dash_charges"] = 0.0
    if _is_surf(sheet):
        factors["dash_charges"] = factors["hook_range"] = 0.0
    throw = number(
        "hookspeed", _USUAL_HOOK_SPEED, "x", 0.1, 8, "A thrown hook flies at 25 m/s x this."
    )
    factors["hook_throw"] = throw / _USUAL_HOOK_SPEED
    factors["hook_reel"] = number("hookpull", 1, "x", 0.1, 8, "It reels in at 25 m/s x this.")
    return factors


def _moves(sheet: Sheet) -> dict[str, Given]:
    values = {
        "throws_hook": sheet.switch("throwhook", False, "A thrown hook replaces the grapple."),
        "rides_rockets": sheet.switch("rocketride", True, "The grapple catches flying rockets."),
        "air_jumps": sheet.whole("doublejump", 0, "", 0, 10, "How many jumps in mid-air."),
        "wall_jump": sheet.switch("walljump", False, "Jump kicks off a wall."),
        "surf": _is_surf(sheet),
    }
    return {name: Given(str(value)) for name, value in values.items()}


def _is_surf(sheet: Sheet) -> bool:
    return sheet.switch("surf", False, "Surf physics: ramps grip better; no dash or grapple.")
