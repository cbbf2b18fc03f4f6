"""What each material does to a body."""

from math import exp

import pytest
from pytest import approx

from airshot.core.vec import length
from airshot.game.events import KILL
from airshot.game.movement.dash import charges
from airshot.game.weapons.arsenal import DISSOLVED
from airshot.maps.qmap.materials import FAMILY_OF
from playground import EAST, FLOOR, Playground
from skirmish import Skirmish

RUN = {"forward": 1, "yaw": EAST}

# Speed, jump, grip, gravity, drag and health.
LIQUIDS = {
    "clearlagoon": (0.9, 1, 1, 1, 0, 0),
    "swampwater": (0.7, 0.8, 1, 1, 1, 0),
    "oilslick": (1, 1, 0.08, 1, 0, 0),
    "tarpit": (0.35, 0.4, 1, 1, 4, 0),
    "honey": (0.5, 0.6, 1, 1, 2, 0),
    "mercury": (0.8, 1, 1, 1.6, 0, 0),
    "toxicsludge": (0.85, 1, 1, 1, 0, -5),
    "bloodpool": (0.9, 1, 1, 1, 0, 0),
    "hotspring": (0.85, 1, 1, 1, 0, 5),
    "quicksandliquids": (0.3, 0.3, 1, 0.5, 5, 0),
    "iceslush": (0.7, 1, 1, 1, 0, 0),
    "plasmapool": (0.9, 1, 1, 1, 0, -20),
    "ink": (0.85, 1, 1, 1, 0, 0),
    "glowingtide": (0.9, 1, 1, 1, 0, 0),
    "sewage": (0.85, 1, 1, 1, 0, 0),
    "wetcement": (0.4, 0.5, 1, 1, 3, 0),
    "pinkslime": (0.9, 1, 1, 1, 0, 0),
    "coolant": (1.3, 1, 1, 1, 0, 0),
    "deepocean": (0.85, 1, 1, 0.6, 0, 0),
    "fizzingsoda": (1, 1.8, 1, 1, 0, 0),
    "mudbath": (0.6, 0.7, 1, 1, 0, 0),
}
DEADLY = ["moltengold", "magmariver", "liquidvoid"]


def floor_of(material):
    return FLOOR.replace("box", material)


def pool_of(material):
    return FLOOR + f"{material} -300 0 -300 300 99 300\n"


@pytest.mark.parametrize(
    ("material", "speed", "jump", "friction", "grip"),
    [
        ("ice", 1, 1, 0.08, 0.2),
        ("rubber", 1, 1, 1.6, 1.6),
        ("asphalt", 1.15, 1, 1.4, 1.4),
        ("mud", 0.6, 0.75, 2.5, 1),
        ("glacierice", 1, 1, 1, 1),
    ],
)
def test_a_floor_scales(material, speed, jump, friction, grip):
    world = floor_of(material)
    assert Playground(world).hold(1, **RUN).speed == approx(16 * grip * 9.5 * speed / 1000)
    top = 9.5 * speed * min(16 * grip / (7 * friction), 1)  # mud brakes harder than legs push
    assert Playground(world).hold(1000, **RUN).speed == approx(top, rel=0.001)
    assert Playground(world, velocity=(20, 0, 0)).hold(1).speed == approx(20 - 0.14 * friction)
    rise = Playground(world).hold(1, buttons="jump").motion.velocity[1]
    assert rise == approx(7.67 * jump - 0.024)


def test_a_dash_from_ice_is_only_a_nudge():
    play = Playground(floor_of("ice"), velocity=(3, 0, 0)).hold(1, yaw=EAST, buttons="dash")
    assert (play.speed, play.motion.dashing) == (approx(3 + (11 - 3) / 4, rel=0.001), False)
    assert charges(play.scene.physics, play.motion) == 1


@pytest.mark.parametrize("axis", [(1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, -1)])
@pytest.mark.parametrize("speed", [20, 130])
def test_rubber_throws_a_body_back(axis, speed):
    cell = "rubber 1 -9 -9 2 9 9\nrubber -9 2.5 -9 9 3 9\nrubber -9 -2 -9 9 -0.6 9\n"
    cell += "rubber -9 -9 -2 9 9 -1"
    play = Playground(cell, velocity=[speed * part for part in axis])
    play.until(lambda: play.tricks)
    along = sum(a * b for a, b in zip(play.motion.velocity, axis, strict=True))
    assert along == approx(-0.85 * speed, rel=0.05)


@pytest.mark.parametrize(
    ("fall", "buttons", "rise"),
    [(2.5, "", 0), (5, "jump", 7.67), (10, "jump", 8.835), (30, "jump", 25.5)],
)
def test_rubber_and_a_held_jump_give_the_higher_bounce(fall, buttons, rise):
    play = Playground(floor_of("rubber"), at=(0, 0.052, 0), velocity=(0, -fall, 0))
    assert play.hold(2, buttons=buttons).motion.velocity[1] == approx(rise, rel=0.01)


def test_every_liquid_is_listed():
    liquids = {name for name, family in FAMILY_OF.items() if family == "liquid"}
    assert liquids == {*LIQUIDS, *DEADLY, "whiterapids"} and len(liquids) == 25


@pytest.mark.parametrize("name", LIQUIDS)
def test_a_liquid_scales(name):
    speed, jump, grip, gravity, drag, health = LIQUIDS[name]
    world = pool_of(name)
    assert Playground(world).hold(1).hold(1, **RUN).speed == approx(0.152 * grip * speed)
    play = Playground(world).hold(1200, **RUN)
    assert play.speed == approx(9.5 * speed, rel=0.01)
    assert play.damage_to(play.body) == approx(-1.2 * health)
    assert play.hold(1, buttons="jump").motion.velocity[1] == approx(7.67 * jump, rel=0.02)
    play = Playground(world, at=(0, 50, 0), velocity=(10, 0, 0)).hold(100)
    fall = 24 * gravity * ((1 - exp(-0.1 * drag)) / drag if drag else 0.1)
    assert play.motion.velocity == approx((10 * exp(-0.1 * drag), -fall, 0), rel=0.02)


@pytest.mark.parametrize("name", ["lava", *DEADLY])
def test_a_deadly_liquid_kills(name):
    play = Skirmish((5, 0, 0), world=FLOOR + f"{name} 4 0 -1 6 0.1 1").hold(1)
    assert play.healths == [0]


def test_the_first_liquid_in_the_map_applies():
    for first, second, speed in (("honey", "coolant", 4.75), ("coolant", "honey", 12.35)):
        world = pool_of(first) + f"{second} -9 0 -9 99 9 9"
        assert Playground(world).hold(500, **RUN).speed == approx(speed)


def test_rapids_carry_a_body_along():
    assert Playground(pool_of("whiterapids")).hold(1000).motion.velocity == approx((12, 0, 0))
    upstream = Playground(pool_of("whiterapids")).hold(1000, forward=1, yaw=90)
    assert upstream.motion.velocity[0] == approx(12 - 0.9 * 9.5)


def test_slime_throws_a_fall_back_up():
    play = Playground(FLOOR + "pinkslime -9 0 -9 9 1 9", at=(0, 1.1, 0), velocity=(0, -20, 0))
    assert play.hold(10).motion.velocity[1] == approx(17, rel=0.02)


def test_water_does_nothing():
    dry, wet = (
        Playground(world).hold(500, buttons="jump", **RUN) for world in (FLOOR, pool_of("water"))
    )
    assert wet.path == dry.path


@pytest.mark.parametrize(("name", "health"), [("healingtile", 140), ("spikefloor", 80)])
def test_a_tile_heals_or_hurts_by_shares_of_full_health(name, health):
    play = Skirmish((5, 0, 0), (9, 30, 0), world=floor_of(name), health=200)
    for body in play.bodies:
        body.health = 120.0
    assert play.hold(1000).healths == [health, 120]


def test_a_tile_heals_no_further_than_full():
    assert Skirmish((5, 0, 0), world=floor_of("healingtile")).hold(100).healths == [100]


@pytest.mark.parametrize(("away_ms", "health"), [(400, 80), (600, 70)])
def test_acid_stings_on_entry_and_rearms_after_half_a_second(away_ms, health):
    play = Skirmish((5, 0, 0), world=FLOOR + "acid 4 0 -1 6 1 1").hold(500)
    motion = play.bodies[0].motion
    inside, motion.feet = motion.feet, (20.0, 0.001, 0.0)
    play.hold(away_ms)
    motion.feet = inside
    assert play.hold(500).healths == [health]


def test_acid_credits_whoever_hit_just_before_the_entry():
    play = Skirmish((0, 0, 5), (5, 1.5, 5), world=FLOOR + "acid 4 0 0 9 0.5 9")
    play.hold(1, yaw=EAST, weapon="rifle", buttons="fire")
    play.until(lambda: play.heard(KILL))
    (kill,) = play.heard(KILL)
    assert (kill.actor, kill.weapon, kill.time > 8000) == (0, DISSOLVED, True)


def test_a_low_gravity_field_halves_gravity():
    play = Playground(pool_of("lowgravityfield")).hold(1).hold(1, buttons="jump").hold(1400)
    assert max(y for _, y, _ in play.path) == approx(2.45, rel=0.01)


def test_over_a_gravity_flip_the_ceiling_is_the_floor():
    world = floor_of("gravityflip") + "box -99 10 -9 99 11 9\nbox 9 9.6 -9 99 10 9"
    play = Playground(world).hold(1000)
    assert (play.motion.grounded, play.feet[1]) == (True, approx(8.2, abs=0.002))
    assert (play.hold(1500, **RUN).speed, play.feet[1]) == approx((9.5, 7.8), abs=0.002)
    play.path.clear()
    play.hold(1, buttons="jump").hold(900)
    assert min(y for _, y, _ in play.path) == approx(7.8 - 1.22, abs=0.01)


def test_a_gravity_flip_reaches_64_m_and_no_further_than_its_edge():
    play = Playground(FLOOR + "gravityflip -1 0 -1 1 0.1 1", at=(0, 0.1, 0))
    play.until(lambda: play.motion.up < 0)
    play.until(lambda: play.motion.up > 0)
    assert play.feet[1] == approx(64.1, abs=0.12)
    assert Playground(level=play.scene.level, at=(1.5, 0, 0)).hold(100).motion.grounded


@pytest.mark.parametrize("offset", range(8))
@pytest.mark.parametrize(
    ("kind", "before", "after"), [("", 60, 60), ("walk", 60, 9.5), ("walk", 6.1, 6.1)]
)
def test_a_wall_teleporter_turns_the_speed_out_of_its_partner(offset, kind, before, after):
    world = FLOOR + f"teleporter 1 0 -2 2 9 2 tp 7 1 {kind}\nteleporter 98 0 -1 102 9 1 tp 7 4"
    play = Playground(world, at=(offset * 0.0075, 3, 0), velocity=(before, 2, 0))
    play.until(lambda: play.tricks)
    assert play.motion.velocity == approx((0, 0, after), rel=0.01)
    assert play.feet == approx((100, 3.6, 1.46))


def test_teleporters_lead_on_in_the_order_of_the_map_and_one_alone_leads_nowhere():
    pads = [
        f"teleporter {x} -1 -1 {x + 2} 0 1 tp {link} 2"
        for x, link in ((-1, 3), (9, 4), (19, 3), (29, 3))
    ]
    play = Playground("\n".join(pads), at=(0, 2, 0))
    stops = []
    for _ in range(3):
        warps = play.motion.warps
        play.until(lambda warps=warps: play.motion.warps != warps)
        stops.append(play.feet[0])
        assert not play.motion.warp_turns and length(play.motion.velocity) == approx(9.7, rel=0.03)
    assert stops == [20, 30, 0]
    assert Playground(level=play.scene.level, at=(10, 2, 0)).hold(900).motion.grounded


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("slab", "inlay"), [("box", "ice"), ("ice", "box")])
def test_an_inlay_flush_with_a_floor_is_what_is_stood_on(order, slab, inlay):
    lines = [f"{slab} -99 -1 -99 99 0 99", f"{inlay} -50 -0.1 -2 50 0 2"]
    play = Playground("\n".join(lines[::order]), velocity=(9, 0, 0))
    assert (play.hold(500).speed > 6) == (inlay == "ice")


@pytest.mark.parametrize("order", [1, -1])
def test_an_inlay_flush_with_a_wall_is_what_bodies_and_rockets_meet(order):
    world = FLOOR + "\n".join(["box 9 0 -9 10 9 9", "rubber 9 0 -2 9.1 4 2"][::order])
    assert Playground(world, at=(8, 1, 0), velocity=(9, 0, 0)).hold(99).motion.velocity[0] < -7
    (rocket,) = Playground(world).hold(250, yaw=EAST, buttons="fire").body.arms.projectiles
    assert rocket.velocity[0] < 0
