"""Zones, places, chance, and what the slots `hud` and `botGoal` fill."""

from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from airshot.game import goal as aims
from airshot.game.board import LOOKS
from airshot.game.logic.places import packed, unpacked
from grounds import GROUNDS, POINTS, SITE_B, Contest
from modeplay import logic2_file, mode_file
from playground import FLOOR, level_of

WALLED = level_of(f"{FLOOR}box -1 0 -30 1 30 30\nspawn a -20 0 0 -90\nspawn b 20 0 0")


def value_of(type, expression, feet=None, level=GROUNDS):
    start = {"bool": "no"}.get(type, 0)
    game = Contest(
        logic2_file(
            f"state match got {type} = {start}\nslot tick:\n  me = first(q in team(A))\n"
            f"  you = first(q in team(B))\n  got = {expression}\n"
        ),
        level=level,
    )
    if feet:
        game.move(0, feet)
    game.wait(0.01)
    return game.state("got")


@given(st.tuples(*[st.floats(-8000, 8000)] * 3))
def test_a_place_keeps_a_point_to_half_a_step(point):
    assert packed(point) >= 0
    assert unpacked(packed(point)) == pytest.approx(point, abs=1 / 128)


@pytest.mark.parametrize(
    "expression, feet, expected",
    [
        ("inZone(me, sites)", SITE_B, 1),
        ("inZone(me, site(0))", SITE_B, 0),
        ("inZone(me, site(1))", SITE_B, 1),
        ("inZone(me, site(2)) or inZone(me, site(-1))", SITE_B, 0),
        ("inZone(me, point(2))", POINTS[2], 1),
        ('inZone(me, zone("Pit"))', (-150.0, 0.0, 2.39), 1),
        ('inZone(me, zone("pit"))', (-150.0, 0.0, 2.41), 0),
        ("siteCount == 2 and pointCount == 3 and checkpointCount == 0", None, 1),
        ("spawnPlace(-1) == spawnPlace(spawnCount - 1)", None, 1),
    ],
)
def test_zones(expression, feet, expected):
    assert value_of("bool", expression, feet) == expected


@pytest.mark.parametrize(
    "expression, expected",
    [
        ("xOf(me) + yOf(me) * 10 + zOf(me) * 100", 3 + 40 - 1200),
        ("distance(me, at(0, 0, 0))", 13),
        ("distance(hill, you)", 120),
        ("distance(me, centre(site(9)))", inf),
        ("altitude(me)", 4),
        ("altitude(you)", 0),
        ("altitude(at(400, 0, 0))", 500),
    ],
)
def test_measures(expression, expected):
    assert value_of("f32", expression, (3.0, 4.0, -12.0)) == pytest.approx(expected, abs=0.02)


def test_a_wall_blocks_sight():
    assert value_of("bool", "sees(me, you)") == 1
    assert value_of("bool", "sees(me, you)", level=WALLED) == 0


def test_where_a_player_aims():
    assert value_of("bool", "aimedAt(me) == none", level=WALLED) == 1
    assert value_of("f32", "zOf(aimedAt(me))", (0.0, 0.0, 50.0), WALLED) == pytest.approx(
        30.05, abs=0.02
    )


def test_a_teleport_needs_room():
    assert value_of("f32", "teleport(me, at(5, 2, 7)) ? zOf(me) : -1", level=WALLED) == 7
    assert value_of("f32", "teleport(me, at(0, 9, 0)) ? 1 : xOf(me)", level=WALLED) == -20


def test_chance_is_even_and_follows_the_seed():
    path = logic2_file("""
        state match total f64 = 0
        state match sixes int = 0
        state match strays int = 0
        state match heads int = 0
        slot tick:
          total += roll()
          thrown = dice(1, 6)
          if thrown == 6: sixes += 1
          if thrown < 1 or thrown > 6 or chance(0) or not chance(1): strays += 1
          if chance(0.25f): heads += 1
        """)
    results = []
    for seed in (1, 1, 2):
        game = Contest(path, seed=seed)
        game.wait(30)
        results.append([game.state(name) for name in ("total", "sixes", "strays", "heads")])
        assert results[-1] == pytest.approx([1500, 500, 0, 750], rel=0.12)
    assert results[0] == results[1] != results[2]


def test_the_hud_slot_fills_each_viewers_board():
    game = Contest(
        logic2_file("""
        slot hud:
          you = first(q in playing where q != p)
          hudText("Hello, ", p)
          hudBar(2, team(p), "full")
          hudNote(you, "THEM")
          mark(at(1, 2, 3), A, "here")
          mark(centre(point(7)), A, "nowhere")
          markZone(zone("pit"), B, "pit")
          markPlayer(you, none, "you")
          dress(you, look.ice, B)
          prop(you, look.flag, B)
        """)
    )
    board = game.board(1)
    assert (board.lines[-1], board.notes) == ("Hello, p1", {0: "THEM"})
    assert [(bar.share, bar.text, bar.team) for bar in board.bars] == [(1, "full", 1)]
    assert [(LOOKS[one.look], one.label, one.body, one.feet[0]) for one in board.markers] == [
        ("pin", "here", -1, 1),
        ("area", "pit", -1, -150),
        ("pin", "you", 0, 0),
        ("ice", "", 0, 0),
        ("flag", "", -1, -20),
    ]


@pytest.mark.parametrize(
    "orders, expected",
    [
        ("goTo(you)\n  hurry()", {"aim": aims.REACH, "spot": (20, 0, 0), "urgent": True}),
        ("guard(you, 5)\n  holdUse()", {"aim": aims.HOLD, "radius": 5, "uses": True}),
        ('guardZone(zone("pit"))', {"aim": aims.HOLD, "spot": (-150, 0, 0)}),
        ("chase(you)", {"aim": aims.CHASE, "body": "you"}),
        ("flee(none)\n  fight(you)", {"aim": aims.FLEE, "body": None, "prey": "you"}),
        ("seek()\n  spare(you)", {"aim": aims.SEEK, "spared": 2}),
        ("seek()\n  roam()", {"aim": aims.ROAM}),
        ("seek()\n  goTo(none)", {"aim": aims.SEEK}),
    ],
)
def test_the_bot_goal_slot(orders, expected):
    game = Contest(logic2_file(f"slot botGoal:\n  you = first(q in team(B))\n  {orders}\n"))
    goal = game.goal(0)
    for name, value in expected.items():
        assert getattr(goal, name) == (game.body(1) if value == "you" else value)


def test_naming_the_sites_in_logic_1_marks_them_and_sends_bots():
    path = mode_file("""
        mode=ffa
        logic 1
        slot tick:
          for q in playing where inZone(q, sites):
            addScore(q, 1)
        """)
    game = Contest(path)
    assert game.labels(0) == ["A", "B"]
    assert {game.goal(player).spot[2] for player in (0, 1)} == {50, -50}


def test_the_hill_has_a_king_only_while_one_player_is_on_it():
    path = mode_file("""
        teams=0
        logic 2
        use hill
        slot tick:
          hillStep()
          addScore(hill.king, 1)
        """)
    game = Contest(path)
    game.move(1, (-100.0, 0.0, 0.0))
    game.wait(1)
    game.move(0, (-100.0, 0.0, 0.0))
    game.wait(1)
    assert (game.scores, game.standing.contested) == ([0, 100], True)
