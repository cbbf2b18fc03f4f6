from random import Random

import pytest
from pytest import approx

from airshot.core.vec import add, boxes_overlap
from airshot.game.events import BLAST
from airshot.world.mover import Waypoint
from playground import EAST, FLOOR, WEST, Playground


def with_box(start, end, seconds=10, **options):
    """A box of 2 by 1.5 by 2 m goes from one base to the other."""
    ground = Playground(**options)
    ground.box = ground.scene.new_mover()
    for time, base in ((0, start), (seconds * 1000, end)):
        ground.box.add(Waypoint(time, add(base, (-1.0, 0.0, -1.0)), add(base, (1.0, 1.5, 1.0))))
    return ground


def is_in_box(ground):
    hull, feet = ground.body.probe.hull, ground.motion.feet
    ground.box.look_at(ground.scene.now)
    return boxes_overlap(hull.low(feet), hull.high(feet), ground.box.low, ground.box.high)


def test_a_resting_box_stops_a_run_as_a_wall_does():
    ground = with_box((5, 0, 0), (5, 0, 0)).hold(1000, forward=1, yaw=EAST)
    assert ground.motion.feet == approx((3.6, 0, 0), abs=0.002)


def test_following_a_box_is_as_smooth_as_the_box():
    ground = with_box((3, 0, 0), (33, 0, 0)).hold(1000, forward=1, yaw=EAST)
    ground.hold(300, forward=1, yaw=EAST)
    strides = [b[0] - a[0] for a, b in zip(ground.path[-300:], ground.path[-299:], strict=False)]
    assert strides == approx([0.003] * 299, abs=1e-6)


@pytest.mark.parametrize("end", [(20, 0, 10), (10, 10, 0), (10, -0.9, 0)])
def test_a_rider_stands_and_goes_along(end):
    ground = with_box((0, 0, 0), end, at=(0.5, 1.6, 0)).hold(200)
    x, _, z = ground.motion.feet
    assert all(ground.hold(1).motion.grounded for _ in range(800))
    wanted = (x + end[0] * 0.08, 1.5 + end[1] * 0.1, z + end[2] * 0.08)
    assert ground.motion.feet == approx(wanted, abs=0.003)
    assert not ground.hold(50, buttons="jump").motion.grounded


def test_a_rider_is_scraped_off_by_a_wall():
    ground = with_box((0, 0, 0), (30, 0, 0), at=(0, 1.6, 0), text=FLOOR + "box 2 2 -5 3 5 5")
    assert ground.hold(2000).motion.feet == approx((1.6, 0, 0), abs=0.01)


def test_a_box_pushes_whoever_is_in_its_way_even_up_a_slope():
    ground = with_box((-2, 0, 0), (28, 0, 0), text=FLOOR + "wedge 25 0 1 0 -5 11 1 5").hold(2000)
    assert ground.motion.feet == approx((5.4, 0.48, 0), abs=0.01)


@pytest.mark.parametrize(
    ("walls", "feet"),
    [
        ("", (1.6, 0, 1.4)),
        ("box -5 0 1.2 5 5 2", (1.6, 1.5, 0.3)),
        ("box -5 0 1.2 5 5 2\nbox -5 2 -5 5 3 5", (1.6, 0, -1.4)),
    ],
)
def test_against_a_wall_it_shoves_aside_or_onto_its_top(walls, feet):
    text = f"{FLOOR}box 2 0 -5 3 5 5\n{walls}"
    ground = with_box((-2, 0, 0), (1, 0, 0), 1, at=(0, 0, 0.3), text=text).hold(1200)
    assert ground.motion.feet == approx(feet, abs=0.005)


@pytest.mark.parametrize(("behind", "x"), [("", -1.2), ("box -2 0 -5 0.5 5 5", 1.6)])
def test_in_a_dead_end_it_leaves_a_body_behind_or_passes_through(behind, x):
    tunnel = "box 2 0 -5 3 5 5\nbox -9 0 1.1 9 5 2\nbox -9 0 -2 9 5 -1.1\nbox -9 2 -5 9 3 5"
    ground = with_box(
        (-2, 0, 0), (1, 0, 0), 1, at=(1.5, 0, 0), text=f"{FLOOR}{tunnel}\n{behind}"
    ).hold(1000)
    assert ground.motion.feet == approx((x, 0, 0), abs=0.005)


def test_it_stops_shots_and_holds_the_grapple():
    ground = with_box((9, 0.5, 0), (9, 0.5, 0))
    other = ground.add((14, 0, 0))
    ground.hold(10, weapon="sniper", buttons="fire", yaw=EAST)
    assert not [hit for hit in ground.scene.hits if hit.victim is other]
    ground.hold(1500, weapon="rocket").hold(400, buttons="fire", yaw=EAST)
    blasts = [event.position[0] for event in ground.scene.events if event.kind == BLAST]
    assert blasts == approx([7.95], abs=0.01)
    assert ground.hold(1, buttons="grapple", yaw=EAST).motion.anchor[0] == approx(8)


@pytest.mark.parametrize("seed", range(3))
def test_no_move_ends_inside_the_box_or_a_wall(seed):
    chance = Random(seed)
    walls = "box -5 0 2.2 25 4 3\nbox -5 0 -3 25 4 -1.5\nbox 6 0 1.1 7 4 3\nbox -6 0 -3 -5 4 3"
    ground = with_box((-3, 0, 0), (20, 0, 0), 6, text=FLOOR + walls)
    touches = 0
    for _ in range(60):
        is_behind = ground.motion.feet[0] < ground.box.base_at(ground.scene.now)[0]
        yaw = (EAST if is_behind else WEST) + chance.uniform(-70, 70)
        buttons = chance.choice(["", "", "", "jump", "dash"])
        for _ in range(20):
            ground.hold(5, chance.choice([1, 5]), forward=1, yaw=yaw, buttons=buttons)
            assert ground.body.probe.fits(ground.motion.feet)
            assert not is_in_box(ground)
            touches += abs(ground.motion.feet[0] - ground.box.low[0] - 1) < 1.41
    assert touches > 200
