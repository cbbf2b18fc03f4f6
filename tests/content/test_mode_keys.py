"""Each key reaches the match."""

import pytest

from airshot.content.mode_formulas import formula_keys
from airshot.content.modes import load_mode
from airshot.game.rulesets import RULESETS
from modeplay import Game, mode_file
from playground import FLOOR, Playground

NINE = "rocket rifle laser shotgun sniper sticky crossbow bubble knife"
CEILING = FLOOR + "box -50 20 -50 50 21 50"


def loaded(mode="ffa", **keys):
    return load_mode(mode, [(key, str(value)) for key, value in keys.items()])


def carried(mode="ffa", **keys):
    return " ".join(weapon.name for weapon in loaded(mode, **keys).arsenal.weapons)


def test_a_file_with_every_key_at_its_default_is_the_base_mode():
    keys = (
        "custommode=ffa mode=ffa weapons=0 gravity=1 speed=1 jump=1 knockback=1 health=100 dash=1 "
        "grapple=1 rocketride=1 selfdamage=1 instagib=0 vampire=0 regen=0 timelimit=0 "
        "scorelimit=0 rounds=0 weaponset= maps= label=old#12345678"
    )
    lines = [*keys.split(), *(f"move_{name}=1" for name in list(formula_keys().values())[3:])]
    lines += [f"weapon={number},1,1,1" for number in range(11)]
    mode = load_mode(mode_file("\r\n".join(lines)))
    assert (mode.label, mode.warnings) == (loaded().label, [])


@pytest.mark.parametrize(
    ("mode", "keys", "expected"),
    [
        ("ffa", {}, NINE),
        ("1v1", {}, NINE),
        ("vs", {}, NINE),
        ("koth", {}, NINE + " syringe"),
        ("koth", {"ruleset": "Vanilla"}, NINE),
        ("ffa", {"weapons": 2047}, NINE + " syringe locator"),
        ("ffa", {"weapons": 2047, "ruleset": 0}, NINE),
        ("ffa", {"weapons": "Knife, rocket"}, "rocket knife"),
        ("ffa", {"weapons": 0b111, "ruleset": "classic"}, "rocket knife"),
        ("ffa", {"weapons": 0b1001, "ruleset": "classic"}, "rifle sniper"),
        ("ffa", {"ruleset": 1}, "laser"),
        ("ffa", {"ruleset": 2}, "rocket laser knife"),
        ("ffa", {"ruleset": 3}, "rifle sticky crossbow"),
        ("ffa", {"ruleset": 4}, "rifle laser shotgun sniper knife"),
        ("ffa", {"ruleset": 5}, "sniper"),
        ("ffa", {"ruleset": 6}, "rocket sticky"),
        ("ffa", {"ruleset": 7}, "knife"),
        ("ffa", {"ruleset": 8}, "shotgun"),
    ],
)
def test_what_is_carried(mode, keys, expected):
    assert carried(mode, **keys) == expected


def test_each_ruleset_has_its_rule_whatever_the_file_says():
    def rules(name):
        each = loaded(ruleset=name, instagib=0, vampire=0, selfdamage=1, gravity=2).settings
        physics = each.physics
        dash = physics.dash_cooldown, physics.dash_recharge
        return each.vampire, each.instagib, each.self_damage, dash, round(physics.gravity, 9)

    usual = (False, False, True, (600, 1200), 48)
    found = {
        name: [a for a, b in zip(rules(name), usual, strict=True) if a != b] for name in RULESETS
    }
    assert {name: changes for name, changes in found.items() if changes} == {
        "vampire": [True],
        "instagib": [True],
        "boomers": [False],
        "blades": [(200, 400)],
        "moon": [19.2],
    }
    assert loaded(ruleset=8).label == loaded(ruleset="moon").label != loaded().label


def test_weapon_lines_multiply_both_fires_and_layer_by_weapon():
    path = mode_file("mode=koth\nweapon=1,2,3,0.5\nweapon=0,2,2,1\nweapon=9,1,2,1")
    lines = [("weapon", "Rifle, 1, 0.5, 1"), ("weapon", "sniper,10,1,1")]
    mode = load_mode(path, lines)
    rifle, rocket, sniper, syringe = map(mode.arsenal.numbered, (0, 1, 3, 9))
    assert (rocket.primary.refire_us, rocket.primary.speed, rocket.alt.speed) == (600_000, 24, 16.8)
    assert (rocket.alt.damage, rocket.alt.direct_damage, rocket.alt.knockback) == (102, 150, 22)
    assert (rifle.primary.refire_us, rifle.primary.head_damage) == (151_500, 4.25)
    assert (sniper.alt.refire_us, syringe.primary.heals, syringe.alt.heals) == (150_000, 10, 30)
    assert mode.label != load_mode(path).label and not mode.warnings


@pytest.mark.parametrize("rate", [0.1, 1, 3, 10])
def test_the_rate_of_a_beam_scales_its_damage(rate):
    play = Playground(arsenal=loaded(weapon=f"laser,{rate},1,1").arsenal)
    target = play.add((0, 0, -5))
    play.hold(1000, buttons="fire", weapon="laser", pitch=-5, command_ms=8)
    assert play.damage_to(target) == pytest.approx(40 * rate, rel=0.02)


def test_damage_multiplies_a_hit():
    game = Game("ffa", damage=2.5)
    game.shoot(0, 1, 10)
    game.wait(0.01)
    assert game.seats[1].body.health == 75


def test_size_decides_what_fits():
    tunnel = FLOOR + "box -5 1.2 -9 5 9 -3"
    assert Playground(tunnel, size=0.6).hold(1000, forward=1).feet[2] < -8
    assert Playground(tunnel).hold(1000, forward=1).feet[2] == pytest.approx(-2.6, abs=0.01)
    giant = loaded(size=2).settings.physics
    assert (giant.hull.height, giant.hull.half_width, giant.eye, giant.chest) == (3.6, 0.8, 3.2, 2)


def test_without_walking_only_the_grapple_moves():
    play = Playground(CEILING, walk=0, doublejump=2)
    start = play.feet
    assert play.hold(500, forward=1, buttons="jump+dash").feet == start
    assert play.hold(500, buttons="grapple", pitch=80).feet[1] > 2


def test_surf_has_no_dash_or_grapple():
    play = Playground(CEILING, surf=1)
    start = play.feet
    assert play.hold(300, buttons="dash+grapple", pitch=80).feet == start


def test_the_thrown_hooks_speeds():
    usual, quick = loaded().settings.physics, loaded(hookspeed=2, hookpull=2).settings.physics
    assert (usual.hook_throw, usual.hook_reel) == (31.25, 25)
    assert (quick.hook_throw, quick.hook_reel) == (50, 50)
    play = Playground(CEILING, throwhook=1, hookspeed=2)
    ms = play.until(lambda: play.motion.hooked, buttons="grapple", pitch=89)
    assert ms == pytest.approx(18.4 / 50 * 1000, abs=5)
