import random

import pytest

from airshot.bots.ballistics import launch_line
from airshot.content.arsenals import arsenal_from
from airshot.core.angles import pitch_of, yaw_of
from airshot.core.vec import ZERO, along, distance, flat, raised, scale, sub, unit
from airshot.game.command import ALT, GRAPPLE
from airshot.game.events import BLAST, HEALED, HIT, LOCATED, SHOT
from airshot.game.weapons.flight import STUCK, Projectile
from bots.stage import WEAPONS, Stage, only

YARD = "box -25 -1 -10 25 0 10\nspawn any -15 0 0 -90\n"
LEDGE = "box -17 -1 -2 -13 0 2\nbox -5 -1 -10 25 0 10\nspawn any -15 0 0 -90\n"


def duel(text, at, *weapons, **more):
    stage = Stage(text, people=1, weapons=only(*weapons), **more)
    return stage, stage.person(at)


@pytest.mark.parametrize("weapon", WEAPONS[:9])
def test_each_weapon_kills_and_spares_its_user(weapon):
    stage, enemy = duel(YARD, (0, 0, 0), weapon)
    assert stage.play(15, lambda: not enemy.alive)
    assert stage.body.health > 90


@pytest.mark.parametrize("weapon", ["rocket", "sticky", "crossbow", "bubble", "knife"])
def test_a_launch_line_meets_a_moving_target(weapon):
    rng, stage = random.Random(3), Stage(YARD, people=1, weapons=only(weapon), skill=0)
    held = stage.match.scene.arsenal.weapons[0]
    for fire in (held.primary, held.alt):
        for _ in range(10 if fire.speed and fire.pellets == 1 else 0):
            toward = (rng.uniform(5, 12), rng.uniform(-3, 3), rng.uniform(-4, 4))
            drift = (rng.uniform(-4, 2), 0.0, rng.uniform(-6, 6))
            line = launch_line(fire, toward, drift, ZERO)
            way = tuple(part / distance(line, ZERO) for part in line)
            place, velocity, nearest = ZERO, [part * fire.speed for part in way], 1e9
            for ms in range(1, 2000):
                velocity = [v + w * fire.thrust / 1000 for v, w in zip(velocity, way, strict=True)]
                velocity[1] -= fire.drop / 1000
                place = tuple(p + v / 1000 for p, v in zip(place, velocity, strict=True))
                target = tuple(t + d * ms / 1000 for t, d in zip(toward, drift, strict=True))
                nearest = min(nearest, distance(place, target))
            assert nearest < 0.15


def shots_from_a_ledge(x, skill, *weapons):
    stage, _ = duel(LEDGE, (x, 0, 0), *weapons, skill=skill, health=1000, knockback=0)
    stage.play(30)
    return stage.did(SHOT)


@pytest.mark.parametrize(
    ("weapon", "x"), [("rocket", -2), ("bubble", -2), ("rifle", 15), ("sniper", 15), ("knife", -4)]
)
def test_alt_fire_comes_with_skill(weapon, x):
    assert any(shot.alt for shot in shots_from_a_ledge(x, 5, weapon))
    assert not any(shot.alt for shot in shots_from_a_ledge(x, 1, weapon))


def test_a_weapon_that_no_code_knows_is_used():
    fields = {"kind": "projectile", "speed": 25, "drop": 20, "damage": 60, "blast_radius": 3}
    mortar = arsenal_from({"mortar": [{key: str(value) for key, value in fields.items()}]})
    stage = Stage(YARD, people=1, arsenal=mortar)
    enemy = stage.person((0, 0, 0))
    assert stage.play(8, lambda: not enemy.alive)


@pytest.mark.parametrize(("skill", "is_hit"), [(0, True), (3, False), (7, False)])
def test_a_rocket_seen_in_time_is_dodged(skill, is_hit):
    perch = "box -1 49 -1 1 50 1\nspawn b 0 50 0\nhill 20 0 -1 22 3 1"
    stage = Stage(YARD.replace("any", "a") + perch, "koth", skill, people=1, dash=0, grapple=0)
    stage.play(1)
    owner, rocket = stage.people[0].body, stage.match.scene.arsenal.weapons[0].primary
    way = unit(flat(stage.motion.velocity))
    start = along(raised(stage.motion.feet, 1.3), way, 45.0)
    owner.arms.projectiles.append(Projectile(rocket, 9, start, scale(way, -48.0), stage.match.now))
    owner.arms.due = 0
    stage.play(1)
    assert (stage.body.health < 100) == is_hit


def test_the_laser_pulls_a_far_enemy():
    stage, enemy = duel(LEDGE, (5, 0, 0), "laser")
    assert stage.play(5, lambda: enemy.motion.velocity[0] < -1)
    assert stage.body.buttons & ALT


def test_the_weapon_follows_the_range():
    near, far = (shots_from_a_ledge(x, 5, "shotgun", "sniper") for x in (-4.5, 22))
    assert WEAPONS.index("shotgun") in {shot.weapon for shot in near}
    assert {shot.weapon for shot in far} == {WEAPONS.index("sniper")}


def lay_sticky(stage, owner, spot):
    fire = stage.match.scene.arsenal.numbered(WEAPONS.index("sticky")).primary
    sticky = Projectile(fire, 99, spot, ZERO, stage.match.now - 1000)
    sticky.restart(STUCK, spot, ZERO, stage.match.now)
    owner.arms.projectiles.append(sticky)
    owner.arms.due = 0


@pytest.mark.parametrize(("spots", "goes_off"), [([0], True), ([12], False), ([0, -15], False)])
def test_stickies_go_off_near_an_enemy_and_never_near_their_owner(spots, goes_off):
    stage, _ = duel(LEDGE, (0, 0, 1), "rifle", "sticky")
    stage.body.arms.hold_fire_until(10**6)
    for x in spots:
        lay_sticky(stage, stage.body, (float(x), 0.05, 0.0))
    stage.play(2)
    assert bool(stage.did(BLAST)) == goes_off


def test_a_sticky_that_has_been_seen_is_given_room():
    text = YARD.replace("any", "a") + "spawn b 0 50 0\nbox -1 49 -1 1 50 1\nhill 18 0 -2 22 3 2"
    nearest = []
    for skill in (0, 3):
        stage = Stage(text, "koth", skill, people=1)
        lay_sticky(stage, stage.people[0].body, (0.0, 0.05, 0.0))
        assert stage.play(8, lambda stage=stage: stage.motion.feet[0] > 17)
        nearest.append(min(distance(feet, ZERO) for feet in stage.path))
    assert nearest[0] < 2 < 3.4 < nearest[1]


@pytest.mark.parametrize(("screen", "is_hit"), [("glass", True), ("shieldwall", False)])
def test_bullets_go_through_a_thin_pane_and_are_not_spent_on_a_thick_one(screen, is_hit):
    wall = f"{screen} -8 -1 -20 {-7.9 if is_hit else -7} 30 20"
    stage, enemy = duel(LEDGE + wall, (0, 0, 0), "rocket", "rifle")
    stage.play(4)
    assert (enemy.health < 100) == is_hit
    assert {shot.weapon for shot in stage.did(SHOT)} == ({0} if is_hit else set())


def test_no_blast_is_fired_into_glass_at_arms_length():
    stage, _ = duel(LEDGE + "breakableglass -13.5 0 -9 -13.4 9 9", (0, 0, 0), "rocket", dash=0)
    stage.play(4)
    assert stage.body.health == 100


@pytest.mark.parametrize(
    ("weapon", "cover"),
    [
        ("rifle", "wallbang -5 0 0.6 -4.5 9 9"),
        ("shotgun", "box -5 0 0.6 -4.5 9 9\nbox -30 -1 -7 30 9 -6"),
        ("sticky", "box -5 0 0.6 -4.5 9 9"),
    ],
)
def test_an_enemy_who_has_just_stepped_behind_cover_is_still_shot_at(weapon, cover):
    stage, _ = duel(LEDGE + cover, (-2, 0, -1), weapon, health=1000, knockback=0)
    for _ in range(10):
        stage.person((-3, 0, -1.5))
        stage.body.arms.hold_fire_until(stage.match.now + 1200)
        stage.play(0.7)
        stage.commands[0].steer_by(-1.0, 0.0, 0.0, 0.0)
        stage.play(0.3)
        stage.commands[0].steer_by(0.0, 0.0, 0.0, 0.0)
        stage.play(0.15)
        assert stage.people[0].body.shown[2] > 1.5
        stage.events.clear()
        stage.play(1)
        if stage.did(SHOT) and stage.did(HIT):
            return
    raise AssertionError("it was never hit")


def test_a_hurt_bot_heals_itself_only_when_left_alone():
    stage = Stage(YARD, weapons=only("rifle", "syringe"))
    stage.body.health = 80.0
    assert stage.play(6, lambda: stage.body.health == 100)
    stage, _ = duel(LEDGE, (5, 0, 0), "rifle", "syringe", health=1000)
    stage.body.health = 80.0
    stage.play(4)
    assert not stage.did(HEALED)


def test_a_hurt_teammate_has_the_syringe_thrown_at_them():
    text = YARD + "spawn a -15 0 0\nspawn b 0 50 0\nbox -1 49 -1 1 50 1\nhill 18 0 -2 22 3 2"
    stage = Stage(text, "koth", people=2)
    number = next(n for n, seat in enumerate(stage.people) if seat.body.team == stage.body.team)
    mate = stage.person((2, 0, 1), number)
    mate.health = 40.0
    assert stage.play(4, lambda: mate.health == 55)


def test_the_locator_leads_to_an_enemy_who_hides():
    maze = "box -40 -1 -40 40 0 40\nspawn any 0 0 0\nbox 33 0 30 34 9 40\nbox 33 0 30 37 9 31"
    stage, enemy = duel(maze, (35, 0, 38), "rifle", "locator")
    assert stage.play(4, lambda: stage.did(LOCATED))
    assert stage.play(12, lambda: enemy.health < 100)


def test_a_dash_breaks_an_enemys_hold():
    stage, enemy = duel(YARD, (15, 0, 0), "syringe", skill=3)
    command = stage.commands[0]
    toward = sub(raised(stage.motion.feet, 1.0), raised(enemy.shown, 1.6))
    command.steer_by(0.0, 0.0, yaw_of(toward), pitch_of(toward))
    command.buttons = GRAPPLE
    assert stage.play(0.1, lambda: stage.motion.holder >= 0)
    assert stage.play(0.5, lambda: stage.motion.holder < 0)
    assert stage.motion.dashing
