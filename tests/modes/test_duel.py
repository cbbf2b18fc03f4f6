from collections import Counter

import pytest
from pytest import approx

from airshot.game.objects.modifiers import MODIFIERS
from modeplay import Game, logic_file

ALL = "bubble crossbow knife laser rifle rocket shotgun sniper sticky"
PLAIN = {
    "weapons": ALL,
    "health": 100,
    "height": 1.8,
    "gravity": 24,
    "dash": (2, 600, 1200),
    "walks": True,
    "of 10 damage": 10,
    "self damage": True,
    "vampire": False,
    "regen": False,
}
LOW, QUICK, KILLS = {"gravity": 9.6}, {"dash": (2, 200, 400)}, {"of 10 damage": "kills"}
HARMLESS = {"self damage": False}


def only(weapons, rule=()):
    return {"weapons": weapons} | dict(rule)


EXPECTED = [
    *map(only, ["rocket", "knife", "sniper", "shotgun", "sticky", "crossbow", "rifle", "laser"]),
    only("laser", {"vampire": True}),
    only("sniper", KILLS),
    only("crossbow", KILLS),
    only("rocket", LOW),
    only("shotgun", LOW),
    only("rocket", HARMLESS),
    only("knife", QUICK),
    only("knife shotgun"),
    only("laser rifle shotgun sniper"),
    only("rocket sticky", HARMLESS),
    {"health": 1},
    only("knife", {"health": 1}),
    {"health": 250},
    {"health": 50, "of 10 damage": 20},
    {"of 10 damage": 20},
    {"regen": True},
    {"height": 3.6},
    {"height": 1.08},
    only("sniper", {"height": 3.6}),
    {"walks": False, "dash": (0, 600, 1200)},
    LOW,
    QUICK,
]


def carried(body):
    return " ".join(sorted(weapon.name for weapon in body.arms.loadout))


def observed(game):
    """How the round differs from a plain one. It is over afterwards if a hit kills."""
    one, other = (seat.body for seat in game.seats)
    assert (carried(one), one.health) == (carried(other), other.health)
    physics = one.physics
    seen = {
        "weapons": carried(one),
        "health": one.health,
        "height": round(one.probe.hull.height, 6),
        "gravity": round(physics.gravity, 6),
        "dash": (physics.dash_charges, physics.dash_cooldown, physics.dash_recharge),
        "walks": physics.ground_accel > 0 and physics.jump > 0,
    }
    one.most_health = other.most_health = 100.0
    one.health = other.health = 50.0
    game.wait(0.1)
    seen["regen"] = one.health > 50
    one.health = other.health = 50.0
    game.shoot(0, 0, 5)
    game.wait(0.01)
    seen["self damage"], before = one.health < 50, one.health
    other.health = 50.0
    game.shoot(0, 1, 10)
    game.wait(0.01)
    seen["vampire"] = one.health > before
    seen["of 10 damage"] = 50 - other.health if other.alive else "kills"
    return {name: value for name, value in seen.items() if value != PLAIN[name]}


@pytest.mark.parametrize("number", range(1, 31))
def test_each_modifier(number):
    assert observed(Game("duel", onlyModifier=number)) == EXPECTED[number - 1]


def next_round(game):
    game.kill(game.standing.round % 2)
    game.until("freeze", step=500)
    game.until("live", step=500)


def test_none_comes_again_until_all_are_played_and_none_outlasts_its_round():
    game, titles = Game("duel", rounds=50), []
    by_title = {each.title: EXPECTED[number] for number, each in enumerate(MODIFIERS)}
    for _ in range(60):
        (title,) = game.match.show(game.seats[1]).lines
        assert game.texts("announce")[-1] == title
        assert observed(game) == by_title[title]
        titles.append(title)
        next_round(game)
    assert len(set(titles[:30])) == len(set(titles[30:])) == 30
    assert titles[29] != titles[30] and titles[:30] != titles[30:]


def test_the_first_is_drawn_by_lot():
    firsts = Counter(Game("duel", seed=seed).texts("announce")[-1] for seed in range(12))
    assert len(firsts) > 6


def test_eleven_rounds_win_with_short_pauses():
    game = Game("duel")
    for _ in range(10):
        game.kill(1, 0)
        game.wait(0.01)
        assert game.until("freeze", step=100) == approx(2.5)
        game.until("live", step=500)
    game.kill(1, 0)
    game.until("matchEnd", step=100, limit=3)
    assert game.standing.result == "p0 wins, 11 to 0"


def test_warm_up_is_plain_again():
    game = Game("duel", rounds=1, onlyModifier=27)
    game.kill(1, 0)
    game.until("warmup", step=100)
    assert observed(game) == {}
    assert game.match.show(game.seats[0]).lines == []


def test_a_stalemate_drains():
    game = Game("duel", onlyModifier=1)
    game.wait(32, step=100)
    assert game.seats[0].body.health == 90


def test_one_a_side_unless_the_host_says_two():
    assert [seat.body.alive for seat in Game("duel", players=4).seats].count(True) == 2
    game = Game("duel", players=4, format="2on2", onlyModifier=21)
    assert [(seat.body.health, carried(seat.body)) for seat in game.seats] == [(250, ALL)] * 4
    game.kill(1, 0)
    game.kill(3, 0)
    game.wait(0.01)
    assert game.standing.result == "p0 & p2 wins the round"


@pytest.mark.parametrize(
    ("number", "expected"), [(17, "rifle"), (2, "rifle rocket"), (21, "rifle rocket")]
)
def test_a_custom_list_is_intersected_and_wins_if_nothing_is_common(number, expected):
    game = Game("duel", onlyModifier=number, weapons="rocket,rifle")
    assert carried(game.seats[0].body) == expected


def test_modifiers_come_on_top_of_the_keys():
    body = Game("duel", onlyModifier=29, gravity=0.5, health=70).seats[0].body
    assert (body.physics.gravity, body.health) == (approx(4.8), 70)
    assert observed(Game("duel", onlyModifier=23, damage=1.5)) == {"of 10 damage": 30}


def test_any_mode_can_draw_one_in_mid_round():
    logic = "use duelmods\nslot kill:\n  pickDuelModifier()\n"
    game = Game(logic_file(logic, "ffa"), players=3, onlyModifier=27)
    game.kill(2)
    body = game.seats[0].body
    assert (carried(body), body.probe.hull.height) == ("sniper", 3.6)
