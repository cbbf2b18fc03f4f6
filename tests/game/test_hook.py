"""The grapple on enemies, glass and rockets, and the thrown hook."""

import pytest
from pytest import approx

from airshot.core.vec import distance, length
from airshot.game.events import BLAST
from airshot.game.roster import leave
from playground import EAST, FLOOR, WEST, Playground, pitch_to
from skirmish import Skirmish

GRAB = {"yaw": EAST, "pitch": pitch_to(1, 30), "buttons": "grapple"}
PANE = FLOOR + "breakableglass 20 0 -3 20.05 9 3"


def held(**options):
    play = Skirmish((0, 0, 0), (30, 0, 0), **options).hold(2, **GRAB)
    assert play.bodies[0].motion.hooked and play.bodies[1].motion.holder == 0
    return play


def is_free(play):
    return not play.bodies[0].motion.hooked and play.bodies[1].motion.holder < 0


def test_a_caught_enemy_is_hurt_and_both_are_pulled_alike():
    play = held().hold(498, **GRAB)
    first, second = (body.motion.velocity[0] for body in play.bodies)
    assert (play.healths, first, second) == ([100, 90], approx(19, rel=0.01), approx(-19, rel=0.01))
    play.until(lambda: is_free(play), **GRAB)
    assert distance(*(body.motion.feet for body in play.bodies)) == approx(1.2, abs=0.1)


@pytest.mark.parametrize(("keys", "health"), [({}, 85), ({"instagib": 1}, 100)])
def test_a_catch_by_the_head(keys, health):
    play = Skirmish((0, 0, 0), (30, 0, 0), **keys).hold(9, yaw=EAST, buttons="grapple")
    assert (play.healths[1], play.bodies[1].motion.holder) == (health, 0)


@pytest.mark.parametrize("victim", [{"buttons": "dash"}, {"pitch": -30, "buttons": "grapple"}])
def test_the_victim_breaks_a_hold_by_dashing_or_hooking(victim):
    assert is_free(held().hold(2, victim, **GRAB))


def test_a_hold_ends_on_release_after_three_seconds_and_beyond_its_range():
    assert is_free(held().hold(2))
    slow = held(move_hook_accel=0.1, move_hook_max=0.1)
    assert slow.until(lambda: is_free(slow), **GRAB) == approx(3000, abs=3)
    far = held()
    far.bodies[1].motion.feet = (46.0, 0.001, 0.0)
    assert is_free(far.hold(3, **GRAB))


def test_a_hold_ends_behind_a_wall_with_the_round_and_with_either_player():
    play = held(world=FLOOR + "box 20 0 2 21 9 9")
    play.bodies[1].motion.feet = (30.0, 0.001, 8.0)
    assert is_free(play.hold(3, **GRAB))
    play = held()
    play.match.end_round(0, "over", False)
    assert is_free(play.hold(2, **GRAB))
    for player in (0, 1):
        play = held()
        play.match.damage(play.bodies[player], 999.0)
        assert is_free(play.hold(2, **GRAB))
        play = held()
        leave(play.match, play.seats[player])
        assert play.bodies[1].motion.holder < 0 if player == 0 else not play.bodies[0].motion.hooked


def test_the_grapple_passes_a_teammate():
    play = Skirmish((0, 0, 0), (30, 0, 0), (15, 0, 0), mode="vs").hold(2, **GRAB)
    assert [body.motion.holder for body in play.bodies] == [-1, 0, -1]


def test_of_two_who_catch_one_player_at_once_either_may_keep_the_hold():
    keepers = set()
    for seed in range(12):
        play = Skirmish((0, 0, 0), (60, 0, 0), (30, 0, 0), seed=seed)
        play.hold(3, GRAB | {"yaw": WEST}, **GRAB)
        keeper = play.bodies[2].motion.holder
        assert [body.motion.hooked for body in play.bodies[:2]] == [keeper == 0, keeper == 1]
        assert play.healths[2] == 90
        keepers.add(keeper)
    assert keepers == {0, 1}


def test_the_pull_is_the_same_whichever_seat_holds():
    one = held().hold(400, **GRAB)
    other = Skirmish((30, 0, 0), (0, 0, 0)).hold(402, GRAB)
    assert [body.motion.feet for body in one.bodies] == [
        body.motion.feet for body in other.bodies[::-1]
    ]


def test_glass_holds_a_grapple_that_comes_at_it_and_shatters_on_arrival():
    play = Skirmish((0, 0, 0), world=PANE).hold(50, forward=1, yaw=EAST)
    play.hold(1, yaw=EAST, buttons="grapple")
    assert play.bodies[0].motion.hooked
    play.hold(1200, yaw=EAST, buttons="grapple")
    assert play.bodies[0].motion.feet[0] > 21 and play.hold(3000).healths == [90]


def test_glass_hooked_from_rest_breaks_toward_the_hand_and_holds_nothing():
    play = Playground(PANE).hold(5, yaw=EAST, buttons="grapple")
    condition = play.scene.wreckage.conditions[0]
    assert (play.motion.hooked, condition.blow, condition.violent) == (False, (-1, 0, 0), False)


def test_a_grapple_lets_go_of_what_breaks():
    play = Playground(FLOOR + "paperscreen 40 0 -3 41 9 3").hold(9, yaw=EAST, buttons="grapple")
    assert play.motion.hooked
    assert not play.hold(3, yaw=EAST, weapon="rifle", buttons="grapple+fire").motion.hooked


@pytest.mark.parametrize("rides", [1, 0])
def test_the_grapple_rides_ones_own_rocket_until_it_goes_off(rides):
    play = Playground(FLOOR + "nograpple -9 99 -9 9 100 9", rocketride=rides)
    play.hold(1, pitch=90, buttons="fire").hold(17, pitch=90, buttons="grapple")
    assert not play.motion.hooked
    play.hold(1000, pitch=90, buttons="grapple")
    assert (play.motion.hooked, play.feet[1] > 10) == (rides, rides)
    if rides:
        assert play.motion.anchor[1] == approx(59, abs=0.5)
        play.until(lambda: not play.motion.hooked, buttons="grapple")
        assert play.scene.events[-1].kind == BLAST


def test_the_grapple_rides_anothers_rocket():
    play = Skirmish((20, 0, 9), (0, 0, 0)).hold(1, {"yaw": EAST, "buttons": "fire"})
    play.hold(900, buttons="grapple")
    motion = play.bodies[0].motion
    assert (motion.hooked, motion.anchor_body) == (True, 1) and motion.velocity[0] > 9


def test_a_thrown_hook_flies_sticks_reels_in_and_holds():
    play = Playground(FLOOR + "box -9 33 -9 9 34 9", throwhook=1)
    up = {"pitch": 90, "buttons": "grapple"}
    assert play.until(lambda: play.motion.hooked, **up) == approx(1005, abs=2)
    assert play.feet[1] < 0.01
    assert play.hold(200, **up).motion.velocity == approx((0, 25, 0), abs=0.01)
    hanging = play.hold(2000, **up).feet
    assert play.hold(500, **up).feet == hanging and hanging[1] == approx(31.2, abs=0.01)
    assert play.hold(500).feet[1] < 29


def test_the_reel_never_jerks():
    play = Playground(FLOOR + "box 30 0 -9 31 50 9", at=(0, 30, 0), velocity=(0, 0, 2), throwhook=1)
    for _ in range(2000):
        before = play.motion.velocity
        after = play.hold(1, yaw=EAST, buttons="grapple").motion.velocity
        assert distance(before, after) < 0.41
    assert play.motion.hooked


def test_a_thrown_hook_that_finds_nothing_comes_back():
    play = Playground(throwhook=1).hold(1, pitch=90, buttons="grapple")
    assert play.until(lambda: not play.motion.hook_flying, buttons="grapple") == approx(1440, abs=2)


def test_a_thrown_hook_sticks_to_a_player_and_drags_them():
    play = Skirmish((0, 0, 0), (30, 0, 0), throwhook=1).hold(1100, **GRAB)
    assert play.healths == [100, 90]
    assert play.bodies[0].motion.velocity[0] > 15 and play.bodies[1].motion.velocity[0] < -3


def test_a_moving_anchor_carries_the_thrown_hooks_holder_along():
    play = Skirmish((20, 0, 3), (0, 0, 0), throwhook=1).hold(1, {"yaw": EAST, "buttons": "fire"})
    play.hold(299).hold(1500, buttons="grapple")
    motion = play.bodies[0].motion
    assert (
        motion.hooked and length(motion.velocity) > 60 and distance(motion.feet, motion.anchor) < 3
    )


def test_an_enemy_too_near_to_be_held_is_still_hurt():
    play = Skirmish((0, 0, 0), (1, 0, 0)).hold(30, buttons="grapple", yaw=EAST, pitch=-45)
    assert (play.healths, play.bodies[1].motion.holder) == ([100, 90], -1)


@pytest.mark.parametrize("size", [0.6, 1, 2])
def test_a_body_of_any_size_arrives_at_a_ceiling(size):
    play = Playground(FLOOR + "box -9 9 -9 9 10 9", size=size).hold(9, pitch=90, buttons="grapple")
    assert play.motion.hooked and not play.hold(900, buttons="grapple").motion.hooked
