"""The rulesets: a choice of weapons and a twist, which any mode can be played under."""

from typing import Final, NamedTuple


class Ruleset(NamedTuple):
    weapons: str  # their names; none for all that fight
    switches: dict[str, bool]  # which win over the mode's own
    factors: dict[str, float]  # on top of the mode's multipliers and formulas


# In the order of their numbers.
RULESETS: Final = {
    "vanilla": Ruleset("", {}, {}),
    "vampire": Ruleset("laser", {"vampire": True}, {}),
    "classic": Ruleset("rocket laser knife", {}, {}),
    "quirky": Ruleset("crossbow sticky rifle", {}, {}),
    "hitscan": Ruleset("rifle sniper laser shotgun knife", {}, {}),
    "instagib": Ruleset("sniper", {"instagib": True}, {}),
    "boomers": Ruleset("rocket sticky", {"selfdamage": False}, {}),
    "blades": Ruleset("knife", {}, {"dash_cooldown": 1 / 3}),
    "moon": Ruleset("shotgun", {}, {"gravity": 0.4}),
}
