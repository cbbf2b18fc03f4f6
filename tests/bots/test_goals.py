"""Each aim of a goal, given as a mode gives it: in the slot `botGoal`."""

from math import dist

import pytest

from airshot.game.body import SPECTATOR
from airshot.game.command import FIRE, USE
from airshot.game.events import HIT, KILL, LOCATED, SHOT
from airshot.game.roster import set_team
from airshot.game.traits import arm
from airshot.world.material import STOPS_SIGHT
from bots.stage import Stage, only
from modeplay import mode_file

FLOOR = "box -20 -1 -12 20 0 12\nspawn any -15 0 0 -90\n"
YARD = (
    FLOOR + "box -21 0 -13 21 4 -12\nbox -21 0 12 21 4 13\nbox -21 0 -12 -20 4 12\n"
    "box 20 0 -12 21 4 12\n"
)
BLOCK = "box -8 0 -5 8 4 5\n"
CLOSET = "box 14 0 7 20 4 8\nbox 11 0 4 12 4 12\n"
PERSON = "for q in everyone where q != p: "


def staged(text, *orders, base="ffa", **keys):
    slot = "".join(f"  {order}\n" for order in orders)
    stage = Stage(text, mode_file(f"logic 2\nbase {base}\nslot botGoal:\n{slot}"), **keys)
    for seat in stage.people:
        seat.body.health = 1e5
    return stage


def near(stage, spot, gap):
    return lambda: dist(stage.motion.feet, spot) < gap


def is_using(stage):
    return bool(stage.crew.bots[0].command.buttons & USE)


def in_sight(stage, other):
    eyes = [(x, y + 1.6, z) for x, y, z in (stage.motion.feet, other.motion.feet)]
    return stage.match.scene.ray.clear(*eyes, STOPS_SIGHT)


@pytest.mark.parametrize("skill", [0, 7])
def test_a_spot_is_reached_exactly_and_at_full_speed(skill):
    stage = staged(FLOOR + BLOCK, "goTo(at(15.2f, 0, 0.9f))", skill=skill)
    assert stage.play(4.6, near(stage, (15.2, 0, 0.9), 0.4))
    stage.play(2)
    assert near(stage, (15.2, 0, 0.9), 0.6)()


def test_it_jumps_for_a_spot_in_the_air():
    stage = staged(FLOOR, "goTo(at(-5, 1.6f, 0))")
    assert stage.play(4, near(stage, (-5, 1.6, 0), 0.8))


def test_it_leaves_the_graph_to_squeeze_into_a_slot():
    stage = staged(YARD + "box 0 0 -12 20 4 -0.5\nbox 0 0 0.5 20 4 12\n", "goTo(at(2.5f, 0, 0))")
    assert stage.play(8, near(stage, (2.5, 0, 0), 0.8))


@pytest.mark.parametrize("order", ["goTo({})", "guard({}, 2)"])
@pytest.mark.parametrize(
    ("spot", "nearest"), [("at(6, 4, 0)", (9, 0, 0)), ("at(300, 0, 0)", (17, 0, 0))]
)
def test_a_spot_with_no_way_to_it_is_waited_by(order, spot, nearest):
    stage = staged(FLOOR + BLOCK, order.format(spot))
    stage.play(6)
    rested = stage.motion.feet
    stage.play(4)
    assert dist(rested, stage.motion.feet) < 0.5
    assert abs(rested[0] - nearest[0]) < 3
    assert not [event for event in stage.events if event.kind == KILL]


def test_it_keeps_near_a_spot_that_moves():
    stage = staged(FLOOR, "guard(at(f32(2.5 * (now - liveSince) - 12), 0, 4), 4)")
    stage.play(2)
    inside = 0
    for _ in range(100):
        stage.play(0.1)
        x = -12 + 2.5 * (stage.match.now - stage.match.live_since) / 1000
        inside += dist(stage.motion.feet, (x, 0, 4)) < 4
    assert inside >= 90


def test_it_stands_still_to_use_until_it_is_shot_at():
    stage = staged(YARD + BLOCK, "goTo(at(-15, 0, 9))", "holdUse()", people=1)
    enemy = stage.person((12, 0, -3))
    assert stage.play(3, lambda: is_using(stage))
    assert not stage.play(2, lambda: not is_using(stage))
    assert near(stage, (-15, 0, 9), 0.8)()
    stage.match.scene.hit(enemy, stage.body, 0).damage = 5.0
    assert stage.play(0.1, lambda: not is_using(stage))
    assert stage.play(3, lambda: is_using(stage))


def test_in_a_hurry_it_uses_under_fire():
    stage = staged(YARD + BLOCK, "goTo(at(-15, 0, 9))", "holdUse()", "hurry()", people=1)
    enemy = stage.person((12, 0, -3))
    assert stage.play(3, lambda: is_using(stage))
    stage.play(1)
    stage.match.scene.hit(enemy, stage.body, 0).damage = 5.0
    assert not stage.play(1, lambda: not is_using(stage))


@pytest.mark.parametrize(("more", "arrives"), [("pass", False), ("hurry()", True)])
def test_only_in_a_hurry_does_it_run_past_an_enemy(more, arrives):
    stage = staged(YARD, "goTo(at(18, 0, 0))", more, people=1, weapons=only("rifle"))
    stage.person((5, 0, 4))
    assert stage.play(5, near(stage, (18, 0, 0), 1)) == arrives
    assert stage.did(HIT)


def test_a_chaser_with_a_knife_catches_a_runner():
    text = "box -20 -1 -4 120 0 4\nspawn any -15 0 0 -90\n"
    stage = staged(text, PERSON + "chase(q)", people=1, skill=2, weapons=only("knife"))
    stage.person((-5, 0, 0))
    stage.commands[0].steer_by(-1.0, 0.0, 1.5708, 0.0)
    assert stage.play(11, lambda: stage.did(HIT))


def test_a_chaser_goes_round_a_wall_to_someone_unseen():
    stage = staged(YARD + BLOCK + CLOSET, PERSON + "chase(q)", people=1, weapons=only("knife"))
    stage.person((18, 0, 10))
    assert stage.play(7, lambda: stage.did(HIT))


def test_a_knife_fighter_keeps_track_of_someone_who_slips_behind_it():
    stage = staged(YARD, "guard(at(-15, 0, 0), 1)", people=1, skill=0, weapons=only("knife"))
    stage.person((-12, 0, 0))
    assert stage.play(3, lambda: stage.did(HIT))
    x, _, z = stage.motion.feet
    stage.person((x - 2, 0, z))
    stage.events.clear()
    assert stage.play(1.7, lambda: stage.did(HIT))


def pursued(stage, hunter, seconds):
    """The least gap to one who walks straight at the bot, at three quarters of its speed."""
    least = 1e9
    for _ in range(seconds * 10):
        stage.face(0, 0.75)
        stage.play(0.1)
        least = min(least, dist(hunter.motion.feet, stage.motion.feet))
    return least


@pytest.mark.parametrize("seed", [1, 2])
def test_a_runner_keeps_out_of_the_corners(seed):
    pillar = "box -2 0 -2 2 0.9 2\n"
    stage = staged(YARD + pillar, PERSON + "flee(q)", people=1, seed=seed)
    arm(stage.match.scene, stage.body, 0)
    assert pursued(stage, stage.person((-5, 0, 5)), 15) > 3.5


def test_unseen_it_hides_and_keeps_still():
    stage = staged(YARD + BLOCK + CLOSET, PERSON + "flee(q)", people=1)
    arm(stage.match.scene, stage.body, 0)
    hunter = stage.person((-15, 0, 8))
    stage.play(12)
    hidden = stage.motion.feet
    stage.play(3)
    assert dist(hidden, stage.motion.feet) < 0.1
    assert not in_sight(stage, hunter)
    assert not stage.did(SHOT)


@pytest.mark.parametrize("spot", [(19, 0, 11), (9, 0, -4)])
def test_a_seeker_searches_until_it_finds_someone_silent(spot):
    stage = staged(YARD + BLOCK + CLOSET, "seek()", people=1, weapons=only("knife"))
    stage.person(spot)
    assert stage.play(30, lambda: stage.did(HIT))


def test_a_seeker_goes_where_the_locator_showed():
    stage = staged(YARD + BLOCK + CLOSET, "seek()", people=1, weapons=only("knife", "locator"))
    stage.person((19, 0, 11))
    assert stage.play(6, lambda: stage.did(LOCATED))
    assert stage.play(7, lambda: stage.did(HIT))


@pytest.mark.parametrize(("order", "target"), [("pass", 0), ("fight(q)", 1)])
def test_prey_comes_before_a_nearer_enemy(order, target):
    orders = ["guard(at(-15, 0, 0), 1)", f"for q in everyone where xOf(position(q)) > 5: {order}"]
    stage = staged(YARD, *orders, people=2, weapons=only("rifle"))
    bodies = [stage.person((-5, 0, 2)), stage.person((10, 0, -2), 1)]
    stage.play(4)
    assert {hit.target for hit in stage.did(HIT)[-5:]} == {bodies[target].number}


def test_someone_spared_is_never_shot_at():
    stage = staged(YARD, PERSON + "spare(q)", people=1)
    stage.person((-5, 0, 0))
    stage.play(5)
    assert not stage.did(SHOT)


def test_a_body_with_no_seat_is_never_shot_at():
    stage = staged(YARD, "roam()")
    dummy = stage.match.scene.new_body(100)
    dummy.alive, dummy.team, dummy.health = True, 1, 100.0
    stage.put(dummy, (-5, 0, 0))
    stage.play(5)
    assert not stage.did(SHOT)


def test_with_nothing_to_fight_with_it_goes_on_its_way():
    stage = staged(YARD, "goTo(at(18, 0, 0))", people=1)
    arm(stage.match.scene, stage.body, only("syringe"))
    stage.person((5, 0, 4))
    assert stage.play(5, near(stage, (18, 0, 0), 1))


def test_a_change_of_team_changes_whom_it_fights():
    text = YARD + "spawn a -15 0 0 -90\nspawn b 15 0 0 90\n"
    stage = staged(text, "roam()", base="vs", people=1, weapons=only("rifle"))
    enemy = stage.person((-5, 0, 0))
    assert stage.play(3, lambda: stage.did(HIT))
    stage.body.team = enemy.team
    stage.play(0.1)
    assert not stage.play(0.5, lambda: stage.crew.bots[0].command.buttons & FIRE)


def test_a_bot_that_watches_sends_nothing():
    stage = staged(YARD, "goTo(at(18, 0, 0))", people=2)
    stage.play(1)
    set_team(stage.match, stage.crew.bots[0].seat, SPECTATOR)
    stage.play(0.1)
    command = stage.crew.bots[0].command
    assert (command.forward, command.side, command.buttons) == (0, 0, 0)
