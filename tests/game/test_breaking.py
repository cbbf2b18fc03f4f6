"""Glass, brick, blocks and platforms."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from airshot.core.vec import dot
from airshot.game.events import BREAK, KILL
from airshot.game.shards import Shards
from airshot.game.weapons.arsenal import SHARDS
from airshot.maps.qmap.materials import FAMILY_OF
from airshot.world.material import STOPS_SIGHT
from airshot.world.wreckage import MOST_HOLES
from playground import EAST, FLOOR, Playground, level_of, pitch_to
from skirmish import Skirmish

RUN = {"forward": 1, "yaw": EAST}
BRICKS = FLOOR + "breakablebrick 9 0 -6 9.125 4 6\n"
# Strength, bullet factor, blast factor, and what else breaks it.
BLOCKS = {
    "woodencrate": (80, 1, 3, ""),
    "plywoodboardup": (40, 1, 2, "dash"),
    "drywall": (25, 1, 3, "dash"),
    "cinderblockwall": (400, 0.5, 1.5, ""),
    "paperscreen": (1, 1, 1, "contact"),
    "bamboofence": (60, 1, 2, ""),
    "cardboardboxes": (10, 1, 1, "contact"),
    "picketfence": (20, 1, 2, "dash"),
    "chipboard": (30, 1, 3, ""),
    "rustedsheet": (50, 1, 3, ""),
    "thinconcretepanel": (120, 0, 2.5, ""),
    "crystalcluster": (60, 1, 2, ""),
    "sandstoneslab": (200, 1, 2, ""),
    "sugarglass": (1, 1, 1, "contact"),
    "haybales": (100, 0, 3, ""),
    "rottenplanks": (30, 1, 1, ""),
    "ceramictilewall": (120, 1, 2, ""),
    "mirror": (12, 1, 2, ""),
    "barricade": (80, 1, 2, ""),
    "frozenwaterfall": (200, 0.5, 3, ""),
    "stainedglasswindow": (20, 1, 2, ""),
    "tyrestack": (300, 0.25, 2, ""),
    "lathandplaster": (50, 1, 3, ""),
    "glassbottles": (10, 1, 2, ""),
}


def wall_of(material, x=9, thick=0.5):
    return FLOOR + f"{material} {x} 0 -2 {x + thick} 4 2\n"


def gone(play):
    wreckage = play.scene.wreckage
    return [condition.is_gone(play.scene.now) for condition in wreckage.conditions]


def test_every_block_is_listed():
    assert set(BLOCKS) == {name for name, family in FAMILY_OF.items() if family == "breakable"}


@pytest.mark.parametrize("name", BLOCKS)
def test_a_block_takes_its_strength(name):
    strength, bullets, blasts, other = BLOCKS[name]
    for weapon, damage in (("sniper", 40 * bullets), ("rocket", 34 * (1 - 0.05 / 3.6) * blasts)):
        play = Playground(wall_of(name)).hold(1, yaw=EAST, weapon=weapon, buttons="fire").hold(200)
        assert play.scene.wreckage.conditions[0].damage / 1e6 == approx(damage)
        assert gone(play) == [damage >= strength]
    walker = Playground(wall_of(name, 1)).hold(300, **RUN)
    dasher = Playground(wall_of(name, 1)).hold(100, buttons="dash", **RUN)
    assert (walker.feet[0] > 2, dasher.feet[0] > 2) == (other == "contact", other != "")


def test_damage_adds_up_and_the_way_is_then_clear():
    play = Playground(wall_of("woodencrate"))
    assert play.until(lambda: gone(play)[0], yaw=EAST, weapon="laser", buttons="fire") == 2000
    assert play.scene.ray.clear((0.0, 1.0, 0.0), (20.0, 1.0, 0.0), STOPS_SIGHT) is False
    assert play.hold(1500, **RUN).feet[0] > 12
    assert play.scene.ray.clear((0.0, 1.0, 0.0), (20.0, 1.0, 0.0), STOPS_SIGHT)


@pytest.mark.parametrize(("aside", "breaks"), [(0.44, True), (0.46, False)])
def test_contact_is_within_5_cm(aside, breaks):
    play = Playground(FLOOR + f"paperscreen 2 0 {aside} 3 2 1").hold(500, **RUN)
    assert gone(play) == [breaks]


def test_bubbles_break_nothing_and_a_lasting_wall_shields_what_is_behind_it():
    play = Playground(wall_of("sugarglass", 3) + "breakableglass 2.9 0 -1 2.95 3 1")
    assert gone(play.hold(900, yaw=EAST, weapon="bubble", buttons="fire")) == [False, False]
    play = Playground(wall_of("box") + wall_of("sugarglass", 10))
    for weapon in ("rocket", "sniper"):
        assert gone(play.hold(1).hold(1600, yaw=EAST, weapon=weapon, buttons="fire")) == [False]


def test_a_bullet_breaks_every_thin_pane_on_its_way_but_none_behind_its_target():
    play = Playground(FLOOR + "".join(f"breakableglass {x} 0 -2 {x}.05 4 2\n" for x in (3, 5, 12)))
    target = play.add((9, 0, 0))
    play.hold(1, yaw=EAST, pitch=pitch_to(1, 9), weapon="rifle", buttons="fire")
    assert (gone(play), play.damage_to(target)) == ([True, True, False], 3)


def test_a_shot_breaks_the_sloped_pane_that_it_meets_and_not_one_whose_box_it_crosses():
    play = Playground(FLOOR + "wedge 37 0 5 0 -2 13 4 2\nwedge 37 1 5 0 -2 13 4 2", at=(12, 9, 0))
    assert gone(play.hold(1, pitch=-90, weapon="rifle", buttons="fire")) == [True, False]


@pytest.mark.parametrize(("violent", "least", "most"), [(False, 2, 5), (True, 25, 100)])
def test_shards_start_on_the_true_shape_and_are_the_same_each_time(violent, least, most):
    play = Playground(FLOOR + "wedge 37 0 3 0 -0.5 5 1.5 0.5")
    play.hold(100, yaw=EAST, pitch=-12, weapon="crossbow" if violent else "rifle", buttons="fire")
    piece, condition = play.scene.level.pieces[0], play.scene.wreckage.conditions[0]
    one, other = Shards(piece, condition), Shards(piece, condition)
    area = (2 + 1.5 + 2.5 + 3) / 2
    assert least * area - 1 <= one.count() == other.count() <= most * area + 1
    for shard in range(one.count()):
        start = one.position(shard, 0.0)
        assert all(dot(start, side.normal) <= side.offset + 1e-9 for side in piece.polytope().sides)
        assert one.position(shard, 0.5) == other.position(shard, 0.5)
        assert one.position(shard, one.landing(play.scene.ray, shard))[1] == approx(0, abs=0.04)


def under_a_skylight(weapon, **keys):
    world = FLOOR + "breakableglass 7 5 -2 11 5.05 2"
    play = Skirmish((9, 12, 0), (9, 0, 0.6), world=world + "\nbox 9.2 11 -1 10 12 1", **keys)
    return play.hold(1, pitch=-90, weapon=weapon, buttons="fire").hold(3000)


def test_falling_shards_cut_up_to_50_from_a_pane_and_credit_the_breaker():
    hurt = 100 - under_a_skylight("rifle").healths[1]
    assert hurt in (10, 20, 30, 40, 50)
    assert 5 < 100 - under_a_skylight("crossbow").healths[1] <= 50
    (kill,) = under_a_skylight("crossbow", health=5).heard(KILL)
    assert (kill.actor, kill.weapon) == (0, SHARDS)


def test_landed_shards_are_harmless():
    play = Skirmish((0, 0, 0), world=wall_of("breakableglass", 12, 0.05))
    play.hold(1, yaw=EAST, weapon="rifle", buttons="fire").hold(2500, **RUN)
    assert play.bodies[0].motion.feet[0] > 20 and play.healths == [100]


def test_a_dash_through_glass_costs_ten_health_and_no_speed():
    play = Skirmish((0, 0, 0), world=wall_of("breakableglass", 1, 0.05))
    play.hold(100, yaw=EAST, buttons="dash")
    motion = play.bodies[0].motion
    assert (motion.velocity[0], motion.feet[0]) == approx((24, 2.4), abs=0.03)
    assert play.hold(3000).healths == [90] and len(play.heard(BREAK)) == 1


def test_a_rocket_makes_a_hole_to_walk_see_and_shoot_through():
    play = Playground(BRICKS).hold(1, yaw=EAST, pitch=pitch_to(1.2, 9), buttons="fire").hold(300)
    open_at = [
        z / 100
        for z in range(-595, 600, 10)
        if play.scene.ray.clear((8.0, 1.2, z / 100), (10.0, 1.2, z / 100), STOPS_SIGHT)
    ]
    assert open_at[-1] - open_at[0] == approx(2.5, abs=0.15)
    assert play.hold(1500, **RUN).feet[0] > 12
    beside = Playground(level=play.scene.level, at=(0, 0, 3)).hold(1500, **RUN)
    assert beside.feet[0] < 9


def test_a_blast_further_off_makes_a_smaller_hole():
    play = Playground(BRICKS).hold(1, yaw=EAST, pitch=pitch_to(0, 8.05), buttons="fire").hold(300)
    (hole,) = play.scene.wreckage.conditions[0].holes
    assert hole.radius == approx(75, abs=2)


@pytest.mark.parametrize(
    ("world", "weapon"),
    [(BRICKS, "sniper"), (BRICKS, "crossbow"), (wall_of("breakablebrick"), "rocket")],
)
def test_only_a_blast_on_a_thin_wall_makes_a_hole(world, weapon):
    assert (
        not Playground(world)
        .hold(500, yaw=EAST, weapon=weapon, buttons="fire")
        .scene.wreckage.touched
    )


def test_a_wall_falls_once_four_fifths_are_gone():
    play = Playground(FLOOR + "breakablecobblestone 9 0.6 -1.75 9.1 2.6 1.75")
    assert gone(play.hold(1200, yaw=EAST + 5, buttons="fire")) == [False]
    assert gone(play.hold(1200, yaw=EAST - 6, buttons="fire")) == [True]


def test_a_map_takes_only_so_many_holes():
    play = Playground(BRICKS)
    play.scene.wreckage.holes = MOST_HOLES
    assert not play.hold(400, yaw=EAST, buttons="fire").scene.wreckage.touched


@settings(max_examples=40)
@given(
    st.sampled_from(["0 0 0 0.1 4.1 5.3", "0 0 0 5.3 0.1 4.1", "0 0 0 4.1 5.3 0.1"]),
    st.lists(st.tuples(*[st.floats(0, 5)] * 3, st.floats(0.1, 1.25)), min_size=1, max_size=6),
    st.tuples(*[st.floats(0, 5.3)] * 3),
)
def test_what_stands_of_a_wall_is_all_that_no_hole_covers(box, blasts, point):
    (piece,) = level_of(f"breakablebrick {box}").pieces
    centres = [(piece.nearest_point(blast[:3]), blast[3]) for blast in blasts]
    parts = piece.without([piece.hole_at(0, centre, radius) for centre, radius in centres])
    point = piece.nearest_point(point)
    stands = any(
        all(a - 1e-6 <= x <= b + 1e-6 for a, x, b in zip(part.low, point, part.high, strict=True))
        for part in parts
    )
    clearance = min(
        sum((a - b) ** 2 for a, b in zip(point, centre, strict=True)) ** 0.5 - radius
        for centre, radius in centres
    )
    assert stands == (clearance > 0) or abs(clearance) < 0.3


def test_rotten_planks_bear_a_body_for_0_3_s():
    play = Playground(FLOOR + "rottenplanks -1 3 -1 1 3.1 1", at=(0, 3.1, 0))
    assert play.until(lambda: not play.motion.grounded) == 301


def test_a_platform_falls_after_a_second_and_returns_five_later():
    play = Playground(FLOOR + "crumbleplatform -1 3 -1 1 3.5 1", at=(0, 3.5, 0))
    assert play.until(lambda: gone(play)[0]) == 1000
    assert play.until(lambda: not gone(play)[0]) == 5000 and play.feet[1] < 0.01


def test_a_platform_does_not_return_into_anyone():
    play = Playground(FLOOR + "crumbleplatform -1 0.5 -1 1 1 1", at=(0, 1, 0)).hold(9000)
    assert gone(play) == [True]
    assert gone(play.hold(500, **RUN)) == [False]


def test_everything_is_repaired_for_a_new_round():
    world = BRICKS + wall_of("breakableglass", 7, 0.05) + "cinderblockwall 7 0 2 8 1 3"
    play = Skirmish((0, 0, 0), (0, 0, 50), world=world, mode="vs", roundEndTime=0.1)
    assert len(play.hold(2000, yaw=EAST, buttons="fire").scene.wreckage.touched) == 3
    play.match.damage(play.bodies[1], 999.0)
    play.until(lambda: play.match.standing.round == 2)
    assert not play.scene.wreckage.touched and play.scene.wreckage.holes == 0
