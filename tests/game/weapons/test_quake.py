"""The quake weapons against QuakeWorld's own figures, in its units."""

from itertools import pairwise
from math import atan2, degrees

import pytest
from pytest import approx

from airshot.core.vec import length
from airshot.game.events import BLAST, HIT, KILL, SHOT
from airshot.game.powers import PENTAGRAM, QUAD
from airshot.game.weapons.flight import STUCK
from airshot.game.weapons.rays import pellet_direction
from airshot.maps.bsp.reader import read_bsp
from maps.bsp.reference import LAVA
from maps.bsp.tiny import Brush, tiny_map
from quakefight import UNIT, Quake

HOME = (0, 0, 0)
BOTH = pytest.mark.parametrize("physics", ["quake", "arena"])


def armed(*spots, **keys):
    """Every weapon, full ammo and no armour."""
    return Quake(*spots or [HOME], **{"items": 0, "health": 1000} | keys)


def hall(*brushes):
    return read_bsp(tiny_map(brushes), "hall.bsp")


def ahead(units):
    return (0, 0, -units)


def lost(play, player=1):
    return 1000 - play.bodies[player].health


def once(play, weapon, ms=400, **keys):
    return play.hold(1, weapon=weapon, buttons="fire", **keys).hold(ms, **keys)


@BOTH
@pytest.mark.parametrize(
    ("weapon", "seconds", "kind", "cost"),
    [
        ("axe", 0.5, "shells", 0),
        ("sg", 0.5, "shells", 1),
        ("ssg", 0.7, "shells", 2),
        ("ng", 0.1, "nails", 1),
        ("sng", 0.1, "nails", 2),
        ("gl", 0.6, "rockets", 1),
        ("rl", 0.8, "rockets", 1),
        ("lg", 0.1, "cells", 1),
    ],
)
def test_refire_and_cost(physics, weapon, seconds, kind, cost):
    play, times = armed(physics=physics), []
    before = play.ammo()[kind]
    while len(times) < 6:
        play.until(lambda: play.body.fired_at > (times or [0])[-1], weapon=weapon, buttons="fire")
        times.append(play.body.fired_at)
    assert before - play.ammo()[kind] == 6 * cost
    assert times[-1] - times[0] == approx(5000 * seconds, abs=play.scene.physics.step_ms - 0.5)


def test_13_ms_steps_do_not_slow_a_held_trigger():
    play = armed()
    began = play.match.now
    play.hold(9999, weapon="lg", buttons="fire")
    assert play.ammo()["cells"] == 0 and play.body.fired_at - began == approx(9900, abs=12)


@BOTH
@pytest.mark.parametrize(
    ("weapon", "gap", "damage"),
    [
        ("axe", 70, 20),
        ("sg", 70, 24),
        ("ssg", 70, 56),
        ("ng", 200, 9),
        ("sng", 200, 18),
        ("lg", 200, 30),
    ],
)
def test_damage_and_8_units_of_push_a_point(physics, weapon, gap, damage):
    play = armed(HOME, ahead(gap), physics=physics).hold(1, weapon=weapon, buttons="fire")
    play.until(lambda: lost(play))
    assert lost(play) == damage
    assert length(play.bodies[1].motion.velocity) / UNIT == approx(8 * damage, rel=0.001)


@pytest.mark.parametrize(("weapon", "reach"), [("axe", 64), ("lg", 600)])
def test_range(weapon, reach):
    assert lost(once(armed(HOME, ahead(reach + 15.5)), weapon)) > 0
    assert lost(once(armed(HOME, ahead(reach + 16.5)), weapon)) == 0


def test_the_axe_lands_after_a_fifth_of_a_second():
    play = armed(HOME, ahead(70), physics="arena").hold(1, weapon="axe", buttons="fire")
    assert play.until(lambda: lost(play)) == approx(200, abs=2)


def test_the_axe_does_75_in_deathmatch_4():
    play = armed(HOME, ahead(70), deathmatch=4).wait(3)
    assert [hit.amount for hit in once(play, "axe").heard(HIT)] == [75]


def test_the_whole_hull_is_hit_and_there_is_no_head():
    corner = {"pitch": degrees(atan2(55 - 40, 184)), "yaw": degrees(atan2(15, 184))}
    play = once(armed(HOME, ahead(200)), "lg", **corner)
    assert lost(play) == 30 and not play.heard(HIT)[0].headshot


@pytest.mark.parametrize(("weapon", "wide", "high"), [("sg", 0.04, 0.04), ("ssg", 0.14, 0.08)])
def test_pellets_fill_their_rectangle_evenly(weapon, wide, high):
    fire = armed().scene.arsenal.named(weapon).primary
    ways = [
        pellet_direction(fire, (0.0, 0.0, -1.0), pellet, fire.pellets, shot)
        for shot in range(1000)
        for pellet in range(fire.pellets)
    ]
    leans = [(x / -z / wide, y / -z / high) for x, y, z in ways]
    assert max(max(abs(x), abs(y)) for x, y in leans) == approx(1, abs=0.01)
    assert sum(x > 0.5 and y < -0.5 for x, y in leans) / len(leans) == approx(1 / 16, abs=0.01)
    assert len(set(leans)) == len(leans)


@pytest.mark.parametrize(
    ("weapon", "start", "velocity"),
    [
        ("ng", (4, 40, -50), (0, 0, -1000)),
        ("sng", (0, 40, -50), (0, 0, -1000)),
        ("rl", (0, 40, -58), (0, 0, -1000)),
        ("gl", (0, 33, -30), (0, 160, -600)),
    ],
)
def test_where_and_how_fast_a_projectile_is_after_its_head_start(weapon, start, velocity):
    shot = armed().hold(1, weapon=weapon, buttons="fire").arms.projectiles[0]
    assert [part / UNIT for part in shot.origin] == approx(start, abs=0.6)
    assert [part / UNIT for part in shot.velocity] == approx(
        velocity, abs=11 * (weapon == "gl") + 0.1
    )


def test_nails_leave_the_two_barrels_in_turn():
    nails = armed().hold(350, weapon="ng", buttons="fire").arms.projectiles
    assert [round(nail.origin[0] / UNIT) for nail in nails] == [4, -4, 4, -4]


def test_a_direct_rocket_does_100_to_120_and_no_blast_besides():
    play, dealt = armed(HOME, ahead(300), knockback=0), []
    for _ in range(40):
        play.bodies[1].health = 1000.0
        dealt.append(lost(once(play, "rl", 810)))
    assert 100 <= min(dealt) <= 103 and 117 <= max(dealt) <= 120


@BOTH
@pytest.mark.parametrize(("aside", "damage"), [(40, 95), (100, 68), (150, 44), (162, 0)])
def test_a_blast_loses_half_a_point_a_unit_and_ends_at_160(physics, aside, damage):
    """The rocket meets a wall. The victim's middle is 30 from it, and about 12 below the shot."""
    play = armed(HOME, (aside, 0, -290), world="box -20 0 -11 20 5 -10\n", physics=physics)
    assert lost(once(play, "rl")) == approx(damage, abs=0 if physics == "quake" else 2)


def test_a_wall_shields_from_a_blast():
    walls = "box -20 0 -11 20 5 -10\nbox 1 0 -11 1.2 5 -5\n"
    assert lost(once(armed(HOME, (100, 0, -290), world=walls), "rl")) == 0


def height_of(play, **keys):
    play.hold(1, weapon="rl", pitch=-90, **keys).hold(100)
    play.until(lambda: play.body.motion.velocity[1] <= 0)
    return play.body.motion.feet[1] / UNIT


def test_a_rocket_at_the_feet_costs_53_and_gives_424():
    play = armed()
    assert height_of(play, buttons="fire") == approx(424**2 / 1600, rel=0.03)
    assert lost(play, 0) == approx(53, abs=1)


def test_a_rocket_jump_reaches_285():
    """The rocket lands within the first step, 31 below the middle: 417 more on the 260 left."""
    assert height_of(armed(), buttons="fire+jump") == approx(285, abs=1)


@pytest.mark.parametrize(
    ("buttons", "heights"),
    [
        ("fire", [5.1, 10.1, 15.0, 19.8, 24.4, 28.8]),
        ("fire+jump", [11.9, 20.1, 28.4, 36.4, 44.2, 52.0]),
    ],
)
def test_a_rocket_lifts_as_on_mvdsv_from_the_second_step(buttons, heights):
    play = armed().hold(1, weapon="rl", pitch=-80, buttons=buttons)
    assert [play.hold(1).body.motion.feet[1] / UNIT for _ in heights] == approx(heights, abs=0.15)


@pytest.mark.parametrize(("gap", "is_hit"), [(60, True), (90, False)])
def test_a_head_start_passes_through_nobody(gap, is_hit):
    assert (lost(armed(HOME, ahead(gap)).hold(1, weapon="sng", buttons="fire")) == 18) == is_hit


def test_the_quad_multiplies_damage_and_push_ones_own_too():
    play = armed(HOME, ahead(200))
    play.body.powers.grant(QUAD, 10**6)
    assert lost(once(play, "lg", 200)) == 120
    assert height_of(play, buttons="fire") == approx((4 * 424) ** 2 / 1600, rel=0.03)


def test_a_grenade_bounces_settles_and_goes_off_after_2500_ms():
    play = armed().hold(1, weapon="gl", buttons="fire")
    grenade, rises = play.arms.projectiles[0], []
    while grenade.state != STUCK:
        turns = grenade.turns
        play.until(lambda turns=turns: grenade.turns > turns)
        rises.append(grenade.velocity[1] / UNIT)
    assert rises[0] == approx(140, abs=8) and rises[-1] == 0
    assert all(b == approx(a / 2, rel=0.06) for a, b in pairwise(rises[:-1])) and rises[-2] >= 60
    play.until(lambda: play.heard(BLAST))
    assert 2500 - 13 <= play.heard(BLAST)[0].time - grenade.launched <= 2500


@pytest.mark.parametrize(("gravity", "height"), [(1, 25), (0.5, 50), (2, 12.5)])
def test_a_grenade_falls_with_the_modes_gravity(gravity, height):
    play = armed(gravity=gravity).hold(1, weapon="gl", buttons="fire")
    grenade = play.arms.projectiles[0]
    start, path = 24 * UNIT, []
    for _ in range(45):
        path.append(grenade.position(play.hold(1).match.now)[1])
    assert (max(path) - start) / UNIT == approx(height, rel=0.11)


def test_a_grenade_goes_off_on_a_player_in_flight_or_at_rest():
    assert lost(once(armed(HOME, ahead(100)), "gl")) == approx(108, abs=4)
    play = armed(HOME, (500, 0, 0)).hold(1, weapon="gl", buttons="fire")
    grenade = play.arms.projectiles[0]
    play.until(lambda: grenade.state == STUCK)
    play.bodies[1].motion.feet = (grenade.origin[0], 0.001, grenade.origin[2])
    assert lost(play.hold(52)) == approx(107, abs=1)


@pytest.mark.parametrize("weapon", ["sg", "lg", "sng", "rl"])
@pytest.mark.parametrize("shootable", [0, 1])
def test_any_shot_sets_off_a_grenade_where_the_mode_allows(weapon, shootable):
    play = armed(HOME, (500, 0, 0), shootable=shootable)
    play.hold(1, {"weapon": "gl", "buttons": "fire"})
    grenade = play.bodies[1].arms.projectiles[0]
    grenade.restart(STUCK, (0.0, 1.25, -5.0), (0.0, 0.0, 0.0), play.match.now)
    grenade.until += 9000
    assert len(once(play, weapon).bodies[1].arms.projectiles) == 1 - shootable


@pytest.mark.parametrize(("z", "is_left"), [(-4.0, False), (-6.0, True)])
def test_a_blast_sets_off_no_grenade_behind_a_wall(z, is_left):
    play = armed(HOME, (500, 0, 0), world="box -9 0 -5.2 9 9 -5\n")
    play.hold(1, {"weapon": "gl", "buttons": "fire"})
    grenade = play.bodies[1].arms.projectiles[0]
    grenade.restart(STUCK, (1.0, 0.05, z), (0.0, 0.0, 0.0), play.match.now)
    grenade.until += 9000
    assert len(once(play, "rl").bodies[1].arms.projectiles) == is_left


def test_a_rocket_is_lost_in_the_sky():
    play = once(armed(level=hall()), "rl", pitch=90)
    assert not play.arms.projectiles and not play.heard(BLAST)
    assert once(play.hold(400), "rl", 600).heard(BLAST)


def test_lightning_in_a_liquid_discharges_35_a_cell():
    pool = Brush((-500, -500, 0), (500, 500, 99), "*lava1", LAVA)
    play = armed(HOME, (200, 0, 0), (400, 0, 0), level=hall(pool))
    play.arms.ammo[3] = 10
    once(play, "lg", 13)
    assert {hit.target: hit.amount for hit in play.heard(HIT)} == approx({0: 175, 1: 250})
    assert play.ammo()["cells"] == 0


@pytest.mark.parametrize(("weapon", "kind", "damage"), [("ssg", 0, 24), ("sng", 1, 9)])
def test_the_last_round_fires_as_the_lesser_weapon(weapon, kind, damage):
    play = armed(HOME, ahead(70)).hold(1, weapon=weapon)
    play.arms.ammo[kind] = 1
    assert lost(play.hold(1, buttons="fire").hold(99)) == damage


@pytest.mark.parametrize(
    ("ammo", "best"),
    [
        ((9, 9, 0, 9), "lg"),
        ((9, 2, 0, 0), "sng"),
        ((2, 1, 0, 0), "ssg"),
        ((1, 1, 0, 0), "ng"),
        ((1, 0, 0, 0), "sg"),
        ((0, 0, 0, 0), "axe"),
    ],
)
def test_an_empty_weapon_gives_way_to_the_best(ammo, best):
    play = armed()
    for kind, amount in enumerate(ammo):
        play.arms.ammo[kind] = amount
    assert play.hold(1, buttons="fire").arms.weapon.name == best
    assert play.hold(1, weapon="gl").arms.weapon.name == best


def test_no_explosive_comes_to_hand_by_itself():
    play = armed().hold(1, weapon="lg")
    play.arms.ammo[0] = play.arms.ammo[1] = play.arms.ammo[3] = 0
    assert play.hold(1, buttons="fire").arms.weapon.name == "axe"


@BOTH
def test_a_switch_waits_for_the_refire_and_a_held_trigger_fires_on(physics):
    play = armed(physics=physics).hold(1, weapon="rl", buttons="fire")
    play.hold(1, weapon="sg", buttons="fire")
    assert (play.arms.weapon.name, play.arms.selected.name) == ("rl", "sg")
    first, second = play.hold(900, buttons="fire").heard(SHOT)
    assert second.time - first.time == approx(800, abs=12) and second.weapon == 3


CEILING = "box -9 20 -9 9 21 9\n"


@BOTH
def test_the_hook_is_thrown_by_fire_and_holds_while_that_is_down(physics):
    play = armed(world=CEILING, grapple=1, physics=physics)
    play.hold(900, weapon="hook", buttons="fire", pitch=90)
    assert play.body.motion.hooked and play.body.motion.feet[1] > 3
    assert not play.hold(13).body.motion.hooked


@pytest.mark.parametrize("spot", [ahead(600), (0, 300, -300)])
def test_a_hooked_enemy_is_dragged_in_and_the_two_do_not_fly_off_together(spot):
    play = armed(HOME, spot, grapple=1, world="box -1 9 -11 1 9.375 -9\n")
    aim = {"buttons": "grapple", "pitch": degrees(atan2(spot[1], -spot[2]))}
    play.until(lambda: play.body.motion.hooked, **aim)
    assert play.until(lambda: not play.body.motion.hooked, **aim) < 1000
    play.hold(3000, **aim)
    assert [hit.amount for hit in play.heard(HIT)] == [10]
    assert play.bodies[1].motion.feet[2] / UNIT > spot[2] + 30
    assert all(-700 < body.motion.feet[2] / UNIT < 100 for body in play.bodies)


def test_the_hook_is_a_poorer_weapon_than_the_axe():
    play = armed(HOME, ahead(40), grapple=1).hold(1, weapon="hook")
    for _ in range(38):
        play.hold(39, buttons="fire").hold(91)
    assert 0 < lost(play) <= 5 * 20


def test_the_grapple_key_borrows_the_hand():
    play = armed(world=CEILING, grapple=1).hold(900, buttons="grapple", pitch=90)
    assert play.body.motion.hooked and play.arms.weapon.name == "hook"
    assert play.hold(13).arms.weapon.name == "rl" and not play.body.motion.hooked
    play.hold(99, buttons="grapple").hold(13, buttons="grapple", weapon="lg")
    assert play.arms.weapon.name == "hook" and play.hold(13).arms.weapon.name == "lg"


@pytest.mark.parametrize("keys", [{"grapple": 0}, {"grapple": 1, "weapons": "axe sg rl"}])
def test_the_key_and_the_list_must_both_allow_the_hook(keys):
    play = armed(world=CEILING, **keys).hold(900, buttons="grapple", pitch=90)
    assert "hook" not in play.carried() and not play.body.motion.hooked


@pytest.mark.parametrize(
    ("points", "share", "left"), [(100, 0.3, (91, 979)), (150, 0.6, (132, 988)), (5, 0.8, (0, 975))]
)
def test_armour_takes_its_share_rounded_up(points, share, left):
    play = armed(HOME, ahead(200))
    victim = play.bodies[1]
    victim.armour, victim.armour_share = float(points), share
    once(play, "lg")
    assert (victim.armour, victim.health) == left


def test_the_pentagram_saves_health_but_neither_armour_nor_footing():
    play = armed(HOME, ahead(200))
    victim = play.bodies[1]
    victim.armour, victim.armour_share = 100.0, 0.3
    victim.powers.grant(PENTAGRAM, 10**6)
    once(play, "lg")
    play.scene.hit(None, victim, 240).damage = 10.0
    play.hold(1)
    assert (victim.health, victim.armour) == (1000, 88) and victim.motion.feet[2] < -200 * UNIT


def test_a_kill_says_how_much_damage_was_to_spare():
    assert once(armed(HOME, ahead(70), health=10), "ssg").heard(KILL)[0].amount == 46
