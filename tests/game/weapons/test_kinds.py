"""What sets each weapon and its alt fire apart."""

from math import hypot

import pytest
from pytest import approx

from airshot.content.arsenals import load_arsenal
from airshot.core.declared import Given, Sheet
from airshot.core.vec import length
from airshot.game.events import BLAST, HIT, LOCATED, SHOT
from airshot.game.roster import leave
from airshot.game.weapons import flight
from airshot.game.weapons.arsenal import Weapon
from playground import EAST, FLOOR, WEST, Playground, pitch_to
from skirmish import Skirmish

HOME = (0, 0, 0)


def aimed(distance, height=1.0, **keys):
    return {"yaw": EAST, "pitch": pitch_to(height, distance)} | keys


def velocity_of(projectile):
    return tuple(1000 * part for part in projectile.pace)


@pytest.mark.parametrize(
    ("weapon", "buttons", "speed", "drop", "life"),
    [
        ("rocket", "alt", 33.6, 13.5, 5),
        ("sticky", "fire", 22, 15, 30),
        ("crossbow", "fire", 76.5, 6, 3),
        ("bubble", "fire", 15.6, -1.5, 4),
        ("knife", "alt", 38, 14, 2),
        ("syringe", "alt", 30, 9, 2),
    ],
)
def test_a_projectile_follows_its_curve_and_ends(weapon, buttons, speed, drop, life):
    play = Playground("box -1 -1 -1 1 0 1").hold(1, yaw=EAST, weapon=weapon, buttons=buttons)
    (projectile,) = play.body.arms.projectiles
    for ms in range(50, 1900, 37):
        play.hold(ms - play.scene.now)
        wanted = (0.3 + speed * ms / 1000, 1.601 - drop * (ms / 1000) ** 2 / 2, 0)
        assert projectile.position(ms) == approx(wanted, abs=0.005)
    assert play.hold(life * 1000 - play.scene.now).body.arms.projectiles
    assert not play.hold(1).body.arms.projectiles


def test_the_laser_pulls_with_both_buttons_and_alt_alone_does_nothing():
    play = Playground()
    target = play.add((9, 0, 0))
    assert play.hold(100, yaw=EAST, weapon="laser", buttons="alt").damage_to(target) == 0
    assert play.hold(1000, yaw=EAST, buttons="fire+alt").damage_to(target) == approx(30)
    assert play.scene.hits[0].push[0] == approx(-36.4)


@pytest.mark.parametrize(("buttons", "damage"), [("alt", 17), ("fire+alt", 17), ("fire", 0)])
def test_ricochets_come_back_off_a_wall_at_half_damage_and_spare_the_shooter(buttons, damage):
    play = Playground(FLOOR + "box 1 0 -9 2 9 9")
    target = play.add((-1, 0.7, 0))
    play.hold(1, yaw=EAST, weapon="shotgun", buttons=buttons)
    assert (play.damage_to(target), play.damage_to(play.body)) == (approx(damage), 0)


@pytest.mark.parametrize(("z", "is_hit"), [(-3, True), (-5, True), (-7, False)])
def test_a_pellet_glances_off_two_walls_and_no_more(z, is_hit):
    play = Playground(FLOOR + "box 1 0 -99 2 9 9\nbox -2 0 -99 -1 9 9")
    target = play.add((0.55 if z != -3 else -0.55, 0.7, z + 0.4))
    play.hold(1, yaw=-45, weapon="shotgun", buttons="alt")
    assert (play.damage_to(target) > 0) == is_hit


@pytest.mark.parametrize(
    ("walls", "damage"),
    [
        ("wallbang 3 0 -5 5 5 5", 3),
        ("box 3 0 -5 3.125 5 5", 3),
        ("box 3 0 -5 3.005 5 5\nwallbang 4 0 -5 5 5 5\nglass 6 0 -5 6.1 5 5", 3),
        ("box 3 0 -5 3.13 5 5", 0),
        ("wallbang 3 0 -5 4 5 5\nshieldwall 5 0 -5 6 5 5", 0),
        ("hexforcefield 3 0 -5 4 5 5\nclip 5 0 -5 6 5 5\nsmokewall 7 0 -5 8 5 5", 6),
    ],
)
def test_a_wallbang_halves_a_bullet_once(walls, damage):
    play = Playground(FLOOR + walls)
    target = play.add((9, 0, 0))
    assert play.hold(1, **aimed(9, weapon="rifle", buttons="fire")).damage_to(target) == damage


@pytest.mark.parametrize("weapon", ["rocket", "crossbow", "sticky", "bubble"])
def test_no_projectile_or_blast_passes_a_wall_5_mm_thin(weapon):
    play = Playground(FLOOR + "box 3 0 -50 3.005 50 50")
    target = play.add((3.5, 0, 0))
    play.hold(1, yaw=EAST, weapon=weapon, buttons="fire").hold(500).hold(1, buttons="alt")
    assert [event.position[0] for event in play.scene.events if event.kind == BLAST] == approx(
        [2.95], abs=0.003
    )
    assert play.damage_to(target) == 0


@pytest.mark.parametrize(("height", "damage"), [(1.0, 50), (1.65, 75)])
def test_a_bolt_hits_hard_and_pushes(height, damage):
    play = Playground()
    target = play.add((5, 0, 0))
    play.hold(100, **aimed(5, height, weapon="crossbow", buttons="fire"))
    assert (play.damage_to(target), length(play.scene.hits[0].push)) == approx((damage, 21.28))


@pytest.mark.parametrize("speed", [0, 130])
def test_a_projectile_meets_a_body_that_rushes_at_it(speed):
    play = Skirmish((0, 200, 0), (30, 200, 0), gravity=0.1)
    play.bodies[1].motion.push((-float(speed), 0.0, 0.0))
    assert (
        play.hold(1, **aimed(30, 1.3, weapon="crossbow", buttons="fire")).hold(420).healths[1] < 100
    )


@pytest.mark.parametrize(("enemy", "count"), [(4, 5), (17.5, 15), (30, 25), (200, 25)])
def test_a_volley_grows_with_the_distance_to_the_nearest_enemy(enemy, count):
    play = Playground(teams=0)
    play.add((-enemy, 0, 0))
    play.hold(1, yaw=EAST, pitch=20, weapon="bubble", buttons="alt")
    speeds = [length(bubble.velocity) for bubble in play.body.arms.projectiles]
    assert speeds == approx([24 - 15.6 * place / (count - 1) for place in range(count)])
    assert play.until(lambda: play.body.arms.launches > count, buttons="fire") == 1800


def test_a_held_burst_spirals_outward_and_starts_over():
    play = Playground().hold(16 * 167 + 1, weapon="bubble", buttons="fire")
    leans = [abs(one.velocity[0] / one.velocity[2]) for one in play.body.arms.projectiles]
    assert len(leans) == 17 and leans[0] == leans[16] == 0 and 0.03 < max(leans) < 0.04


def test_four_stickies_on_an_enemy_kill():
    play = Skirmish(HOME, (1.5, 0, 0), selfdamage=0)
    play.hold(2251, **aimed(1.5, weapon="sticky", buttons="fire")).hold(360)
    assert play.healths[1] == 100 and len(play.heard(SHOT)) == 4
    assert play.hold(2, buttons="alt").healths[1] == 0


@pytest.mark.parametrize(("wait_ms", "blasts"), [(340, 0), (350, 1)])
def test_a_sticky_arms_after_a_while(wait_ms, blasts):
    play = Skirmish(HOME).hold(1, weapon="sticky", buttons="fire").hold(wait_ms)
    assert len(play.hold(1, buttons="alt").heard(BLAST)) == blasts


def test_a_seventh_sticky_removes_the_oldest():
    play = Playground().hold(7 * 750, pitch=-45, weapon="sticky", buttons="fire")
    assert [one.serial for one in play.body.arms.projectiles] == [2, 3, 4, 5, 6, 7]
    assert {one.state for one in play.body.arms.projectiles} == {flight.STUCK}


def test_a_sticky_inherits_speed_along_the_aim_and_upward():
    play = Playground(at=(0, 9, 0), velocity=(10, 5, 7)).hold(
        1, yaw=EAST, weapon="sticky", buttons="fire"
    )
    assert play.body.arms.projectiles[0].velocity == approx((31, 4.5, 0), abs=0.03)


def test_a_sticky_rides_an_enemy_and_drops_off_the_dead_and_teammates():
    play = Skirmish(
        HOME, (3, 0, 0), (-3, 0, 0), (50, 0, 0), mode="koth", world=FLOOR + "hill 90 0 0 91 1 1"
    )
    play.hold(750, **aimed(3, weapon="sticky", buttons="fire"))
    play.hold(750, {"forward": 1}, yaw=WEST, pitch=-10, buttons="fire")
    on_enemy, on_friend = play.bodies[0].arms.projectiles
    assert (on_enemy.state, on_friend.state) == (flight.CARRIED, flight.STUCK)
    play.match.damage(play.bodies[1], 999.0)
    play.hold(600)
    assert (on_enemy.state, on_enemy.origin[2] < -6) == (flight.STUCK, True)


@pytest.mark.parametrize("leaves", [True, False])
def test_a_sticky_does_not_go_off_on_a_host_who_has_left_or_begun_a_new_life(leaves):
    play = Skirmish((50, 0, 0), (53, 0, 0))
    play.hold(510, **aimed(3, weapon="sticky", buttons="fire"))
    assert [one.state for one in play.bodies[0].arms.projectiles] == [flight.CARRIED]
    if leaves:
        leave(play.match, play.seats.pop())
    else:
        play.match.respawn(play.seats[1])
    assert not play.hold(3, buttons="alt").heard(BLAST) and not play.bodies[0].arms.projectiles


def test_any_blast_sets_off_everyones_stickies():
    play = Skirmish(HOME, (20, 0, 0))
    keys = {"pitch": -6, "weapon": "sticky", "buttons": "fire"}
    play.hold(1, keys | {"yaw": WEST}, yaw=EAST, **keys).hold(700)
    assert [event.actor for event in play.hold(5, buttons="alt").heard(BLAST)] == [0]
    play = Skirmish(HOME, (16, 0, 0))
    play.hold(1, keys | {"yaw": WEST}, yaw=EAST, **keys).hold(700)
    assert [event.actor for event in play.hold(5, buttons="alt").heard(BLAST)] == [0, 1]


@pytest.mark.parametrize(("shootable", "blasts"), [(0, 0), (1, 1)])
@pytest.mark.parametrize(("weapon", "buttons"), [("sticky", "fire"), ("rocket", "alt")])
def test_a_grenade_in_flight_can_be_shot_where_the_mode_says_so(shootable, blasts, weapon, buttons):
    play = Skirmish((0, 0, 9), (0, 0, 0), shootable=shootable)
    play.hold(1, {"pitch": 90, "weapon": weapon, "buttons": buttons}).hold(99)
    height = play.bodies[1].arms.projectiles[0].position(play.match.now)[1]
    play.hold(3, pitch=pitch_to(height, 9), weapon="rifle", buttons="fire")
    assert len(play.heard(BLAST)) == blasts


@pytest.mark.parametrize("weapon", ["rocket", "sticky"])
def test_rubber_sends_rockets_and_stickies_back(weapon):
    play = Playground(FLOOR + "rubber 2 0 -9 3 9 9").hold(
        1, yaw=EAST, weapon=weapon, buttons="fire"
    )
    (projectile,) = play.body.arms.projectiles
    before = projectile.velocity[0]
    play.until(lambda: projectile.turns)
    assert projectile.velocity[0] == approx(-0.85 * before, rel=0.02)


def test_a_sticky_slides_on_ice_until_it_is_slow():
    play = Playground(FLOOR.replace("box", "ice")).hold(
        1, yaw=EAST, pitch=-80, weapon="sticky", buttons="fire"
    )
    (sticky,) = play.body.arms.projectiles
    play.until(lambda: sticky.state == flight.SLIDING)
    speed = length(sticky.velocity)
    assert play.until(lambda: sticky.state == flight.STUCK) == approx(
        (speed - 0.5) / 1.5e-3, rel=0.02
    )


def test_a_slow_motion_field_halves_a_projectiles_speed_inside_it():
    play = Playground(FLOOR + "slowmofield 5 0 -9 15 9 9\nbox 20 0 -9 21 9 9")
    play.hold(1, yaw=EAST, weapon="crossbow", buttons="fire")
    assert play.until(lambda: not play.body.arms.projectiles) == approx(29.7 / 0.0765, rel=0.01)


def test_a_projectile_leaves_even_a_walk_teleporter_at_full_speed():
    play = Playground(
        FLOOR + "teleporter 5 0 -2 6 4 2 tp 1 1 walk\nteleporter 99 0 -1 101 4 1 tp 1 5"
    )
    play.hold(1, yaw=EAST, weapon="crossbow", buttons="fire").hold(70)
    (bolt,) = play.body.arms.projectiles
    assert (bolt.origin[0], velocity_of(bolt)[2]) == approx((100, -76.5), rel=0.001)


@pytest.mark.parametrize(("aside", "damage"), [(0.43, 30), (0.45, 0)])
def test_the_knife_finds_targets_a_little_wider(aside, damage):
    play = Playground()
    target = play.add((3, 0, aside))
    assert play.hold(1, **aimed(3, weapon="knife", buttons="fire")).damage_to(target) == damage


@pytest.mark.parametrize(("late_ms", "damage"), [(0, 30), (110, 30), (130, 0)])
def test_a_swing_keeps_cutting_and_hits_once(late_ms, damage):
    play = Playground()
    target = play.add((3, 0, 0))
    play.hold(1, weapon="knife", buttons="fire").hold(late_ms).hold(300, yaw=EAST)
    assert play.damage_to(target) == damage


def test_a_thrown_knife_is_gone_for_four_seconds():
    play = Playground()
    target, arms = play.add((5, 0, 0)), play.body.arms
    play.hold(1, weapon="sniper").hold(1, weapon="knife").hold(500, yaw=EAST, buttons="alt")
    assert (play.damage_to(target), arms.weapon.name, arms.awaits_release) == (30, "sniper", 0)
    assert play.until(lambda: arms.weapon.name == "knife", weapon="knife") == 3501


def test_with_only_a_knife_a_throw_leaves_the_hand_empty():
    play = Skirmish(HOME, weapons=4).hold(1, buttons="alt").hold(4100, buttons="fire")
    assert [shot.time - play.heard(SHOT)[0].time for shot in play.heard(SHOT)] == [0, 4000]


@pytest.mark.parametrize(("weapon", "shots"), [("shotgun", 0), ("laser", 1), ("sniper", 1)])
def test_a_held_alt_locks_only_a_weapon_that_it_would_fire(weapon, shots):
    play = (
        Playground().hold(1, weapon="rifle", buttons="alt").hold(50, weapon=weapon, buttons="alt")
    )
    assert play.body.fired_at < 0
    if shots:
        assert play.hold(1, buttons="alt+fire").body.fired_at == 51


def test_the_syringe_heals_its_user_by_five_a_second():
    play = Skirmish(HOME)
    play.bodies[0].health = 88.0
    assert play.hold(1500, weapon="syringe", buttons="fire").healths == [98]
    assert play.hold(1000, buttons="fire").healths == [100]


@pytest.mark.parametrize(("yaw", "healths"), [(WEST, [50, 50, 65]), (EAST, [50, 50, 50])])
def test_a_thrown_syringe_heals_and_refreshes_only_a_teammate(yaw, healths):
    play = Skirmish(HOME, (3, 0, 0), (-3, 0, 0), mode="vs")
    for body in play.bodies:
        body.health = 50.0
    busy = {"weapon": "knife", "buttons": "alt", "pitch": 80}
    play.hold(1, busy, busy, yaw=yaw, weapon="syringe", buttons="alt").hold(150)
    assert play.healths == healths
    assert [bool(body.arms.thrown) for body in play.bodies] == [True, True, yaw == EAST]


def test_the_locator_shows_an_enemy_drawn_at_random_every_five_seconds():
    play = Skirmish(HOME, (9, 0, 0), (-9, 0, 0), (0, 0, 9), mode="vs", drainRate=0)
    found = play.hold(30_001, weapon="locator", buttons="fire").heard(LOCATED)
    assert len(found) == 7 and {event.target for event in found} == {1, 3}


@pytest.mark.parametrize(("pressure", "shots"), [(1, 10), (0.5, 6), (0, 2)])
def test_a_weapon_may_take_its_rate_from_the_trigger(pressure, shots):
    fields = {"refire": "0.1", "light_rate": "0.2"}
    play = Playground()
    play.body.arms.weapon = play.body.arms.selected = Weapon(
        "drill", Sheet({key: Given(text) for key, text in fields.items()}), None
    )
    play.hold(990, buttons="fire", pressure=pressure)
    assert sum(event.kind == SHOT for event in play.scene.events) == shots


def test_the_standard_weapons_ignore_pressure():
    assert {weapon.primary.light_rate for weapon in load_arsenal(-1).weapons} == {1}


def test_accuracy_is_the_mean_over_weapons():
    play = Skirmish(HOME, (9, 0, 0), knockback=0)
    play.hold(300, **aimed(9, weapon="laser", buttons="fire")).hold(700, buttons="fire").hold(1)
    play.hold(1, **aimed(9, weapon="sniper", buttons="fire")).hold(1500)
    play.hold(1, weapon="syringe", buttons="fire")
    assert play.bodies[0].tally.accuracy() == approx((0.3 + 1) / 2)
    play.match.start()
    assert play.bodies[0].tally.accuracy() == 0


def test_a_blast_on_two_enemies_is_one_hit_and_on_oneself_none():
    play = Skirmish(HOME, (9, 0, 1), (9, 0, -1))
    play.hold(1200, **aimed(9, 0, buttons="fire")).hold(100, pitch=-90, buttons="fire")
    assert len(play.heard(HIT)) == 3 and play.bodies[0].tally.accuracy() == 0.5


def test_a_sticky_jump_pushes_its_owner():
    play = (
        Playground()
        .hold(1, pitch=-90, weapon="sticky", buttons="fire")
        .hold(400)
        .hold(1, buttons="alt")
    )
    assert hypot(*play.motion.velocity) == approx(11 * 1.3)
