from math import hypot

import pytest
from pytest import approx

from airshot.content.arsenals import load_arsenal
from airshot.core.vec import length
from airshot.game.events import BLAST, SHOT
from airshot.game.trail import Trail
from playground import EAST, FLOOR, Playground, pitch_to


def range_with_target(distance, world=FLOOR, **keys):
    play = Playground(world, **keys)
    return play, play.add((distance, 0, 0))


def shots(play):
    return [event.time for event in play.scene.events if event.kind == SHOT]


@pytest.mark.parametrize(
    ("weapon", "height", "distance", "seconds"),
    [
        ("rifle", 1.0, 20, 2.424),
        ("rifle", 1.6, 20, 1.667),
        ("laser", 1.0, 20, 2.5),
        ("laser", 1.6, 20, 2.5),
        ("shotgun", 0.8, 3, 1.5),
        ("sniper", 1.0, 200, 3.0),
        ("sniper", 1.6, 200, 1.5),
        ("rocket", 1.0, 6, 1.2 + 0.11),
        ("crossbow", 1.0, 1, 2.0),
        ("bubble", 1.0, 0.75, 1.5),
        ("knife", 1.0, 3, 2.25),
    ],
)
def test_time_to_kill(weapon, height, distance, seconds):
    play, target = range_with_target(distance, knockback=0)
    keys = {"yaw": EAST, "pitch": pitch_to(height, distance), "weapon": weapon, "buttons": "fire"}
    ms = play.until(lambda: play.damage_to(target) > 99.999, **keys)
    assert ms / 1000 == approx(seconds, rel=0.01)


@pytest.mark.parametrize(("aside", "damage"), [(0.17, 50), (0.19, 0)])
def test_the_air_beside_a_head_is_a_miss(aside, damage):
    play = Playground()
    target = play.add((10, 0, aside))
    assert play.hold(1, yaw=EAST, weapon="sniper", buttons="fire").damage_to(target) == damage


@pytest.mark.parametrize(("weapon", "damages"), [("sniper", [50, 50, 0]), ("rifle", [8.5, 0, 0])])
def test_the_sniper_pierces_bodies_and_nothing_pierces_walls(weapon, damages):
    play = Playground(FLOOR + "box 15 0 -5 16 5 5")
    targets = [play.add((x, 0, 0)) for x in (5, 10, 20)]
    play.hold(1, yaw=EAST, weapon=weapon, buttons="fire")
    assert [play.damage_to(target) for target in targets] == damages


@pytest.mark.parametrize(("weapon", "damage"), [("sniper", 40), ("laser", 20)])
def test_two_bodies_in_one_spot_are_hit_alike(weapon, damage):
    play = Playground()
    targets = [play.add((5, 0, 0)) for _ in range(2)]
    play.hold(1000, yaw=EAST, pitch=-5, weapon=weapon, buttons="fire")
    assert [play.damage_to(target) for target in targets] == approx([damage, damage], abs=0.1)


@pytest.mark.parametrize(("distance", "damage"), [(24, 40), (25, 0)])
def test_the_laser_reaches_24_m(distance, damage):
    play, target = range_with_target(distance)
    play.hold(1000, yaw=EAST, weapon="laser", buttons="fire")
    assert play.damage_to(target) == approx(damage)
    assert sum(hit.push[0] for hit in play.scene.hits) == approx(damage / 2)


def test_the_pellet_pattern_is_one_six_and_thirteen():
    shotgun = load_arsenal().numbered(5).primary
    radii = [hypot(*shotgun.scatter(pellet, 20, 0)) / 0.085 for pellet in range(20)]
    assert radii == approx([0] + [0.45] * 6 + [0.82] * 13, abs=0.005)
    assert shotgun.scatter(1, 20, 0)[0] == 0


def test_pellets_sum_into_one_hit():
    play, _ = range_with_target(3)
    play.hold(1, yaw=EAST, pitch=pitch_to(0.8, 3), weapon="shotgun", buttons="fire")
    (hit,) = play.scene.hits
    assert (hit.damage, length(hit.push)) == (approx(34), approx(8, rel=0.01))


@pytest.mark.parametrize(("ms", "speed", "flown"), [(1000, 64, 56), (2000, 80, 128)])
def test_a_rocket_gathers_speed(ms, speed, flown):
    play = Playground().hold(1, yaw=EAST, buttons="fire").hold(ms - 1)
    (rocket,) = play.body.arms.projectiles
    assert 1000 * length(rocket.pace) == approx(speed, rel=0.01)
    assert rocket.position(ms)[0] - 0.3 == approx(flown, rel=1e-3)
    assert play.hold(5001 - ms).body.arms.projectiles == []


def test_a_blast_on_the_floor_hurts_and_lifts_by_its_distance():
    play, target = range_with_target(12)
    play.hold(1, yaw=EAST, pitch=pitch_to(0, 10), buttons="fire").hold(400)
    (blast,) = [event for event in play.scene.events if event.kind == BLAST]
    (hit,) = play.scene.hits
    strength = 1 - (11.6 - blast.position[0]) / 3.6
    outward = (12 - blast.position[0], 0.9 - blast.position[1])
    x, y = (22 * strength * part / hypot(*outward) for part in outward)
    assert (hit.victim, hit.damage) == (target, approx(34 * strength))
    assert hit.push == approx((x, 2 * y, 0), abs=0.02)


def test_a_wall_shields_from_a_blast():
    play, target = range_with_target(11, FLOOR + "box 10 0 -5 10.3 5 5")
    assert play.hold(400, yaw=EAST, buttons="fire").damage_to(target) == 0


def test_a_rocket_jump_pushes_hard_and_hurts_little():
    play = Playground()
    play.until(lambda: not play.motion.grounded, pitch=-90, buttons="fire")
    assert play.motion.velocity[1] == approx(22 * 1.3)
    assert play.damage_to(play.body) == approx(3.4)


def test_a_held_trigger_keeps_an_exact_cadence_and_a_scope_slows_it():
    assert len(shots(Playground().hold(15150, weapon="rifle", buttons="fire"))) == 100
    assert len(shots(Playground().hold(15140, weapon="rifle", buttons="fire+alt"))) == 90


def test_all_weapons_share_one_cooldown():
    play = Playground().hold(1, buttons="fire").hold(1).hold(1300, weapon="rifle", buttons="fire")
    assert shots(play) == [0, 1200]


def test_a_switch_with_the_trigger_down_waits_for_its_release():
    play = Playground().hold(1, weapon="rifle", buttons="fire")
    play.hold(1000, weapon="shotgun", buttons="fire").hold(1).hold(1, buttons="fire")
    assert shots(play) == [0, 1002]


@pytest.mark.parametrize(("early_ms", "times"), [(90, [0, 1200]), (110, [0])])
def test_an_early_click_is_remembered_briefly(early_ms, times):
    play = Playground().hold(1, buttons="fire").hold(1199 - early_ms).hold(1, buttons="fire")
    assert shots(play.hold(300)) == times


def test_a_trail_gives_back_each_millisecond_of_a_long_tick():
    trail = Trail()
    trail.record(1026, 4, (0.0, 0.0, 0.0), (8.0, 0.0, 0.0))
    assert [trail.at(time)[0] for time in range(1023, 1027)] == [2, 4, 6, 8]


def test_a_mask_chooses_the_weapons():
    assert [weapon.name for weapon in load_arsenal(0b11000).weapons] == ["laser", "sniper"]
