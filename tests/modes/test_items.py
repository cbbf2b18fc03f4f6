from collections import Counter

import pytest

from airshot.game.board import ARMOUR, HEALTH, MOST_MARKERS, WEAPON
from airshot.game.goal import Goal
from modeplay import Game, logic2_file
from playground import FLOOR, level_of

SPAWNS = "spawn a -80 0 0\nspawn b 80 0 0\nspawn any 0 0 -80\nspawn any 0 0 80\n"
SPOT, AWAY = (30.0, 0.0, 30.0), (-30.0, 0.0, -30.0)


def item(fields="", at="30,0,30"):
    return f"entity item at={at} {fields}\n"


def game_with(lines, logic="", base="ffa", **options):
    level = level_of(FLOOR + SPAWNS + lines)
    return Game(logic2_file("use items\n" + logic, base), level=level, **options)


def visit(game, player=0, feet=SPOT):
    game.move(player, feet)
    game.wait(0.02)
    game.move(player, AWAY)
    return game.seats[player].body


def test_health_is_left_for_someone_hurt_and_comes_back():
    game = game_with(item("amount=30 respawn=5"))
    assert visit(game).health == 100
    game.seats[0].body.health = 50.0
    assert visit(game).health == 80
    game.wait(4.94)
    assert visit(game).health == 80
    assert game.match.show(game.seats[0]).markers[0].faint
    game.wait(0.02)
    assert visit(game).health == 100


def test_armour_adds_up_to_100():
    game = game_with(item("gives=armour amount=60 respawn=1"))
    assert visit(game).armour == 60
    game.wait(1)
    assert visit(game).armour == 100


def test_a_weapon_that_nobody_begins_with_can_be_picked_up():
    game = game_with(item("gives=sniper"), weapons="knife")
    assert [weapon.name for weapon in visit(game).arms.loadout] == ["sniper", "knife"]
    assert [weapon.name for weapon in game.seats[1].body.arms.loadout] == ["knife"]


def test_the_key_alone_does_it():
    level = level_of(FLOOR + SPAWNS + item("gives=sniper"))
    assert visit(Game("vs", level=level, weapons="knife", items=1)).arms.carries(3)
    assert not visit(Game("vs", level=level, weapons="knife")).arms.carries(3)


@pytest.mark.parametrize(("gap", "armour"), [(0.99, 25), (1.01, 0)])
def test_the_reach(gap, armour):
    assert visit(game_with(item("gives=armour")), 0, (30 + gap, 0.0, 30.0)).armour == armour


def test_not_through_a_wall_nor_in_a_freeze():
    game = game_with(item("gives=armour") + "box 30.3 0 20 30.4 3 40\n")
    assert visit(game, 0, (30.9, 0.0, 30.0)).armour == 0
    game.match.start()
    assert visit(game).armour == 0


def test_each_round_brings_them_all_back():
    game = game_with(item("gives=armour respawn=600"), base="vs")
    visit(game)
    game.kill(1, 0)
    game.until("freeze", step=500)
    game.until("live", step=500)
    assert game.seats[0].body.armour == 0
    assert visit(game).armour == 25


def test_two_at_once_draw_lots():
    game, wins = game_with(item("gives=armour amount=1 respawn=1")), Counter()
    game.move(0, SPOT)
    game.move(1, SPOT)
    game.wait(99.5, step=500)
    wins.update({seat.number: seat.body.armour for seat in game.seats})
    assert wins.total() == 100 and 35 <= wins[0] <= 65


TELLS = """slot pickup:
  log(p, " ", int(item.health), " ", int(item.armour), " ", item.token, " ", int(xOf(item.place)))
  if item.weapon != none: log(item.weapon)
"""


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ("placeHealth(victim, 15, 0)", ["p0 15 0 0 30"]),
        ("placeArmour(victim, 40, 0)", ["p0 0 40 0 30"]),
        ("placeToken(victim, 7, 0)", ["p0 0 0 7 30"]),
        ("placeWeapon(victim, locator, 0)", ["p0 0 0 0 30", "locator"]),
    ],
)
def test_a_drop_falls_to_the_floor_and_is_taken_once(action, told):
    game = game_with("", f"{TELLS}slot kill:\n  {action}\n")
    game.seats[0].body.health = 1.0
    game.move(1, (30.0, 9.0, 30.0))
    game.kill(1)
    visit(game)
    game.wait(1)
    visit(game)
    assert game.texts("log") == told


def test_a_drop_lasts_30_seconds_and_one_that_comes_back_for_the_round():
    logic = "slot live:\n  placeToken(spawnPlace(0), 1, 0)\n  placeArmour(spawnPlace(1), 5, 1)\n"
    game = game_with("", logic)
    game.wait(29.9, step=100)
    assert len(game.match.show(game.seats[0]).markers) == 2
    game.wait(0.1, step=100)
    assert [marker.look for marker in game.match.show(game.seats[0]).markers] == [ARMOUR]


def test_markers_and_room_for_the_modes_own():
    game = game_with(item() + item("gives=armour") + item("gives=sniper") + item("gives=zapper"))
    markers = game.match.show(game.seats[0]).markers
    assert [marker.look for marker in markers] == [HEALTH, ARMOUR, WEAPON]
    assert (markers[2].weapon, markers[2].feet) == (3, SPOT)
    game = game_with("".join(item(at=f"{x},0,30") for x in range(200)))
    game.move(0, (199.0, 0.0, 0.0))
    markers = game.match.show(game.seats[0]).markers
    assert [marker.feet[0] for marker in markers] == list(range(56, 200))
    assert len(markers) < MOST_MARKERS


def test_health_lures_a_bot_the_more_it_is_hurt():
    game, goal = game_with(item()), Goal()

    def worths(health):
        game.seats[0].body.health = health
        game.match.direct(game.seats[0], goal)
        return [lure.worth for lure in goal.lures]

    assert worths(100.0) == []
    assert worths(30.0)[0] > 2 * worths(90.0)[0]
    assert goal.lures[0].feet == SPOT
