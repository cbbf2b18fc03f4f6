import pytest

from airshot.content.modes import load_mode
from airshot.game.body import SPECTATOR
from airshot.game.goal import CHASE
from quakeplay import LAUNCHER, UNIT, Bout

SHOOTER, TARGET = (100.0, 0.0, 100.0), (110.0, 0.0, 100.0)


def lift(game, player, units, over=TARGET):
    motion = game.body(player).motion
    motion.feet, motion.grounded = (over[0], units * UNIT, over[2]), units == 0
    game.match.advance(1)


def duel(units, players=2, **keys):
    game = Bout("midair", players, **keys)
    game.go(0, SHOOTER)
    lift(game, 1, units)
    return game


def velocity(game, player):
    return game.body(player).motion.velocity


def test_the_kit_and_nothing_to_pick_up():
    game = Bout("midair")
    assert (game.carried(0), game.kit(0)) == ({"axe", "hook", "rl"}, (250, 200, 0.8, "rl"))
    assert (game.ammo(0)[2], game.body(0).physics.gravity) == (255, 25)
    game.body(0).arms.ammo[2] = 1
    game.go(0, LAUNCHER)
    game.kill(1, 0)
    assert (game.feats(), game.board(0).markers) == ([], [])


def test_rockets_are_back_within_a_second_of_running_out():
    game = Bout("midair")
    game.body(1).arms.ammo[2] = 1
    for _ in range(2):
        game.body(0).arms.ammo[2] = 0
        assert game.seconds_until(lambda: game.ammo(0)[2] == 255) == 1
    assert game.ammo(1)[2] == 1


def test_it_is_1on1_unless_another_format_is_asked_for():
    assert [Bout("midair", 3).body(player).team for player in range(3)] == [0, 1, SPECTATOR]
    assert load_mode("midair").settings.locked
    free = load_mode("midair", [("format", "ffa")]).settings
    assert (free.teams, free.locked, free.players) == (False, False, 4)
    assert load_mode("midair", [("format", "2on2")]).settings.team_sizes == [2, 2]


@pytest.mark.parametrize("units, dies", [(0, False), (39.5, False), (40, True)])
def test_a_direct_rocket_kills_from_40_units_up(units, dies):
    game = duel(units)
    assert game.hit(0, 1, 1, "rl") == (250 if dies else 0)
    assert game.body(1).alive != dies


def test_standing_on_an_edge_is_not_being_airborne():
    game = duel(100)
    game.body(1).motion.grounded = True
    assert game.hit(0, 1, 110, "rl") == 0


def test_a_real_rocket_throws_one_who_stands_and_kills_one_who_flies():
    game = duel(0)
    game.fire_at(0, (110.0, 1.0, 100.0), 70)
    assert game.kit(1)[:2] == (250, 200)
    assert velocity(game, 1)[1] > 50
    lift(game, 1, 300)
    game.fire_at(0, (110.0, 300 * UNIT + 1.0, 100.0))
    assert game.scores == [2, 0]


def test_the_push_is_6_times_and_upward_on_the_ground_and_3_times_in_the_air():
    game = duel(0)
    game.hit(0, 1, 100, "rl", (0.03, 0.0, 0.04))
    assert velocity(game, 1) == pytest.approx((0, 0.3, 0))
    game.hit(0, 1, 100, "axe", (1.0, 0.0, 0.0))
    assert velocity(game, 1) == pytest.approx((1, 0.3, 0))
    game = duel(100)
    assert game.hit(0, 1, 100, "rl", (3.0, 0.0, 4.0), direct=False) == 0
    assert velocity(game, 1) == pytest.approx((9, 0, 12))


def test_nothing_else_hurts_but_a_pit_that_kills_outright():
    game = duel(100)
    assert [game.hit(0, 1, 500, "axe"), game.hit(None, 1, 249), game.hit(1, 1, 99, "rl")] == [0] * 3
    assert game.body(1).armour == 200
    game.hit(None, 1, 5000)
    assert game.scores == [0, -1]


def test_a_rocket_jump_is_free():
    game = duel(0)
    game.play(0, buttons="fire", pitch=-89)
    game.play(0, 20, pitch=-89)
    assert game.feet(0)[1] > 2 and game.kit(0)[:2] == (250, 200)


@pytest.mark.parametrize(
    "units, medal",
    [
        (-0.5, "bronze, +1"),
        (0, "bronze, +1"),
        (256, "bronze, +1"),
        (257, "silver, +2"),
        (512, "silver, +2"),
        (513, "gold, +4"),
        (1024, "gold, +4"),
        (1025, "platinum, +8"),
    ],
)
def test_a_medal_goes_by_the_height_above_where_the_shot_was_fired(units, medal):
    game = duel(64 + units)
    lift(game, 0, 64, SHOOTER)
    game.hit(0, 1, 110, "rl")
    points = int(medal[-1])
    assert (game.scores, game.team_scores) == ([points, 0], [points, 0])
    where = "from above" if units < 0 else f"at {units} units"
    assert game.texts("announce")[-1] == f"p0 airshot p1 {where}: {medal}"


def test_where_the_shooter_goes_afterwards_does_not_count():
    game = duel(600)
    game.fire_at(0, (110.0, 600 * UNIT + 1.0, 100.0), 1)
    lift(game, 0, 590, SHOOTER)
    game.play(0, 70)
    assert game.scores == [4, 0]


def test_a_teammate_earns_no_medal_and_a_bot_hunts_the_nearest_enemy():
    game = duel(0, 4, format="2on2")
    lift(game, 2, 600, SHOOTER)
    assert (game.goal(0).aim, game.goal(0).body) == (CHASE, game.body(1))
    game.hit(0, 2, 110, "rl")
    assert game.scores == [-1, 0, 0, 0]
