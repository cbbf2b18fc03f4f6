"""The keys that shape movement, and the `Physics` that they come to."""

from dataclasses import replace
from typing import Final, final

from airshot.core.declared import Declared, Given, Sheet
from airshot.game.movement.build import MOST_AIR_JUMPS, Build
from airshot.game.movement.physics import Physics
from airshot.game.movement.profiles import Profile, read_profile
from airshot.game.movement.tuning import BuiltFormulas, Formulas, Multiplier
from airshot.script.terms import Term
from airshot.world.level import MapFacts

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


@final
class Physique:
    """A mode's standard physics, and what the physics of a body with its own build comes from."""

    def __init__(
        self,
        sheet: Sheet,
        rule: dict[str, float],
        formulas: dict[str, Term],
        facts: MapFacts | None = None,
    ) -> None:
        """`rule` has a ruleset's factors, and `formulas` those that follow the body."""
        self._sheet: Final = sheet
        self._rule: Final = rule
        self.profile: Final = _fitted(read_profile(sheet), facts)
        self._multipliers: Final = read_multipliers(sheet, self.profile)
        self._formulas: Final = formulas
        self.build: Final = Build()
        self._fixed: Final = _fixed_factors(sheet, self.profile, self.build)
        self._moves: Final = _given(self.profile.values) | _given(_moves(sheet, self.profile))
        for name, factor in rule.items():
            for target in self._multipliers[name].targets:
                self._fixed[target.name] = self._fixed.get(target.name, 1.0) * factor
        barred = self._fixed | dict.fromkeys(_barred_by(self.build), 0.0)
        self.standard: Final = self._physics(barred)
        self.build.air_jumps = self.standard.air_jumps
        if formulas:
            self.standard.tuning = self._tuning(barred)
        self._unbarred: Physics | None = None

    def on(self, facts: MapFacts) -> "Physique":
        """As it is on one map."""
        if _fitted(self.profile, facts) == self.profile:
            return self
        return Physique(self._sheet, self._rule, self._formulas, facts)

    def gravity_factor(self) -> float:
        """Of the key and the ruleset."""
        return self._multipliers["gravity"].plain * self._rule.get("gravity", 1.0)

    def unbarred(self) -> Physics:
        """The standard with every move allowed, since a build may allow what the keys do not."""
        physics = self._unbarred
        if physics is None:
            physics = self._unbarred = self._physics(self._fixed)
            if self._formulas:
                names = [to.name for key in self._formulas for to in self._multipliers[key].targets]
                scratch = self._physics(self._fixed)
                physics.tuning = BuiltFormulas(self._tuning(self._fixed), scratch, names)
        return physics

    def own(self, build: Build) -> Physics:
        """For one body to keep, and to `shape` whenever its build changes."""
        physics = self._physics(self._fixed)
        physics.tuning, physics.build = self.unbarred().tuning, build
        return physics

    def _physics(self, fixed: dict[str, float]) -> Physics:
        factors = dict(fixed)
        for multiplier in self._multipliers.values():
            for target in multiplier.targets:
                factors[target.name] = multiplier.plain * fixed.get(target.name, 1.0)
        return Physics(Sheet(self._moves, factors))

    def _tuning(self, fixed: dict[str, float]) -> Formulas:
        return Formulas(self._physics(fixed), self._multipliers, self._formulas, fixed)


def _barred_by(build: Build) -> list[str]:
    barred: list[str] = [] if build.walks else ["ground_accel", "jump", "dash_charges"]
    barred += [] if build.dashes else ["dash_charges"]
    return barred if build.grapples else [*barred, "hook_range"]


def _fitted(profile: Profile, facts: MapFacts | None) -> Profile:
    if facts is None or (facts.player is None and facts.stair == 0.0 and facts.gravity == 1.0):
        return profile
    usual = Physics(Sheet(_given(profile.values)))
    hull = facts.player or usual.hull
    values = {
        "width": 2.0 * hull.half_width,
        "height": hull.height,
        "step": max(usual.step, facts.stair),
        "gravity": usual.gravity * facts.gravity,
    }
    return Profile(profile.values | values, profile.keys, profile.ignores)


def read_multipliers(sheet: Sheet, fitted: Profile | None = None) -> dict[str, Multiplier]:
    """Those that a formula can give, by their names in formulas."""
    profile, standard = fitted or read_profile(sheet), Sheet()
    Physics(standard)
    values = {
        name: replace(declared, default=profile.values.get(name, declared.default))
        for name, declared in standard.declared.items()
        if name not in profile.ignores
    }
    keys = [
        ("gravity", "gravity", 0.1, 3.0),
        ("speed", "speed", 0.25, 3.0),
        ("jump", "jump", 0.25, 3.0),
    ]
    keys += [(MOVE_PREFIX + name, name, 0.1, 5.0) for name in _MOVES.split()]
    multipliers = {}
    for key, name, low, high in keys:
        named = (name, _ALSO_MULTIPLIES.get(name, ""))
        targets = [values[each] for each in named if each in values]
        plain = sheet.number(key, 1, "x", low, high, _help(targets))
        multipliers[name] = Multiplier(sheet.declared[key], plain, targets)
    return multipliers


def _help(targets: list[Declared]) -> str:
    amounts = [f"{float(each.default):g} {each.unit}".rstrip() for each in targets]
    parts = [f"{amount}. {each.help}" for amount, each in zip(amounts, targets, strict=True)]
    return f"Multiplies {' Also '.join(parts)}" if targets else "Has nothing to multiply."


def _fixed_factors(sheet: Sheet, profile: Profile, build: Build) -> dict[str, float]:
    """By physics value. No formula changes these. The switches for moves go into `build`."""
    number, switch = sheet.number, sheet.switch
    size = number("size", 1, "x", 0.5, 2, "Multiplies the hull, hitboxes, eye and chest.")
    factors = dict.fromkeys(("width", "height", "eye", "chest"), size)
    factors["hook_release"] = max(size, 1.0)  # or a giant's chest could never get that near
    factors["knockback"] = number("knockback", 1, "x", 0, 5, "Multiplies the push of every hit.")
    build.dashes = _switch(sheet, profile, "dash", True, "Players can dash.")
    build.grapples = _switch(sheet, profile, "grapple", True, "Players can grapple.")
    build.walks = switch("walk", True, "0 is grapple only: no walking, jumping or dashing.")
    if _is_surf(sheet, profile):
        build.dashes = build.grapples = False
    throw = number(
        "hookspeed", _USUAL_HOOK_SPEED, "x", 0.1, 8, "A thrown hook flies at 25 m/s x this."
    )
    factors["hook_throw"] = throw / _USUAL_HOOK_SPEED
    factors["hook_reel"] = number("hookpull", 1, "x", 0.1, 8, "It reels in at 25 m/s x this.")
    return factors


def _moves(sheet: Sheet, profile: Profile) -> dict[str, float]:
    lifted = "A jump off a rising lift adds the lift's speed times this."
    hurts = "For landing at more than 20.3 m/s."
    return {
        "lift_jump": sheet.number("elevatorjump", 0, "x", 0, 10, lifted),
        "fall_damage": sheet.whole(
            "falldamage", profile.keys.get("falldamage", 0), "hp", 0, 1000, hurts
        ),
        "throws_hook": _switch(
            sheet, profile, "throwhook", False, "A thrown hook replaces the grapple."
        ),
        "rides_rockets": _switch(
            sheet, profile, "rocketride", True, "The grapple catches flying rockets."
        ),
        "air_jumps": sheet.whole(
            "doublejump", 0, "", 0, MOST_AIR_JUMPS, "How many jumps in mid-air."
        ),
        "wall_jump": sheet.switch("walljump", False, "Jump kicks off a wall."),
        "surf": _is_surf(sheet, profile),
    }


def _given(values: dict[str, float]) -> dict[str, Given]:
    return {name: Given(f"{value:.17g}") for name, value in values.items()}


def _switch(sheet: Sheet, profile: Profile, name: str, usual: bool, help: str) -> bool:
    return sheet.switch(name, bool(profile.keys.get(name, usual)), help)


def _is_surf(sheet: Sheet, profile: Profile) -> bool:
    asked = sheet.switch("surf", False, "Surf physics: ramps grip better; no dash or grapple.")
    return asked and "surf" not in profile.ignores
