import pytest

from airshot.core.vec import ZERO
from airshot.game.requests import NEXT_ROUTE, RESET, request
from airshot.world.level import Exit, Zone
from modeplay import logic2_file
from playground import FLOOR, level_of
from quakeplay import Bout
from racing import TRACK, feats, run

ROUTES = f"""{FLOOR}spawn any -50 0 0
entity zone name=near box=10,0,-3,10.1,4,3
entity zone name=far box=20,0,-3,20.1,4,3
entity zone name=aside box=-3,0,40,3,4,41
entity route name=straight at=0,0,0 yaw=-90 via=near,far timeout=15
entity route name=rockets at=0,0,30 via=aside weapons=1
"""
COURSE = level_of(ROUTES)
FINISH = (25.0, 0.0, 0.0)


def trial(players=2, level=COURSE, mode="qrace", **keys):
    game = Bout(mode, players, level=level, **keys)
    game.wait(0.01)
    return game


def lap(game, player, seconds):
    """Off the pad at once, and over the line that much later."""
    run(game, player, (2.0, 0.0, 0.0), step=1)
    game.wait(seconds - 0.01)
    run(game, player, FINISH)


def is_at(game, player, x, z):
    return game.feet(player)[::2] == pytest.approx((x, z))


def test_everyone_starts_on_the_pad_with_the_axe_and_stock_movement():
    game = trial()
    physics = game.body(0).physics
    assert is_at(game, 0, 0, 0) and is_at(game, 1, 0, 0) and game.body(1).alive
    assert (game.carried(0), physics.speed * 32) == ({"axe"}, 320)
    assert (physics.air_jumps, physics.wall_jump, physics.hook_range) == (0, False, 0)
    assert "elevatorjump" not in game.match.mode.keys


def test_it_begins_at_once_for_one_runner():
    game = Bout("qrace", 1, level=COURSE, live=False)
    assert game.until("live", step=1) < 0.01


def test_each_clock_starts_as_its_runner_leaves_the_pad():
    game = trial()
    game.wait(7)
    # The hull is clear of where it stood after 1 m, and meets a gate half a metre early.
    run(game, 1, (40.0, 0.0, 0.0), step=4000)
    times = [split for _, _, _, split in feats(game)]
    assert times == pytest.approx([850, 1850, 1850], abs=1)
    assert game.texts("feat")[-1].startswith("p1 finished in 1.8")


def test_a_finisher_is_back_at_the_start_after_a_second_and_a_half():
    game = trial()
    lap(game, 0, 3)
    assert game.seconds_until(lambda: is_at(game, 0, 0, 0)) == pytest.approx(1.5, abs=0.015)
    assert game.board(0).lines[-1].startswith("Best 2.99")


def test_a_run_that_outlasts_the_routes_timeout_is_reset():
    game = trial()
    game.wait(20)
    run(game, 0, (12.0, 0.0, 0.0))
    assert game.seconds_until(lambda: is_at(game, 0, 0, 0)) == pytest.approx(15, abs=0.015)
    assert "Out of time: this route allows 15 seconds" in game.board(0).lines
    assert not any("Out of time" in line for line in game.board(1).lines)
    lap(game, 0, 2)
    game.wait(2)
    assert not any("Out of time" in line for line in game.board(0).lines)


def test_a_death_or_a_reset_leads_back_to_the_start():
    game = trial()
    for player in (0, 1):
        run(game, player, (12.0, 0.0, 0.0))
    request(game.match, game.seats[0], RESET)
    game.kill(1)
    assert game.seconds_until(lambda: game.body(1).alive) == 0.5
    assert is_at(game, 0, 0, 0) and is_at(game, 1, 0, 0) and game.scores == [0, 0]
    assert game.board(1).bars[0].share == 0


def test_the_best_time_wins_after_ten_minutes():
    game = trial(3)
    for player, seconds in ((0, 5), (1, 4), (0, 3), (0, 6)):
        lap(game, player, seconds)
        game.wait(2)
    assert game.scores == [3, 2, 0]
    assert game.board(2).notes[0].startswith("best 2.99")
    game.until("matchEnd", step=100)
    assert (game.match.now - game.match.live_since) // 100 == 6000
    assert game.standing.result == "p0 wins with the best time"


def test_no_finish_or_equal_times_are_a_draw():
    idle, level = trial(timelimit=1), trial(timelimit=20)
    for player in (0, 1):
        lap(level, player, 3)
    for game, result in ((idle, "Nobody finished"), (level, "A dead heat")):
        assert game.until("matchEnd") < 20
        assert game.standing.result == result


def test_a_route_may_allow_weapons_which_push_but_never_hurt():
    game = trial(route=1)
    game.wait(0.3)
    assert game.body(0).arms.weapon.name == "rl" and "hook" not in game.carried(0)
    game.play(0, 10, buttons="fire", pitch=-90)
    assert game.body(0).motion.velocity[1] > 5
    assert (game.body(0).health, game.body(1).motion.velocity) == (100, ZERO)
    assert game.ammo(0)[2] < 100


def test_a_route_may_hold_weapons_back_for_a_while():
    level = level_of(ROUTES)
    level.routes[0].armed_after = 2.0
    game = trial(level=level)
    game.wait(5)
    run(game, 0, (5.0, 0.0, 0.0))
    assert game.seconds_until(lambda: "rl" in game.carried(0)) == pytest.approx(2, abs=0.015)
    request(game.match, game.seats[0], RESET)
    run(game, 0, (5.0, 0.0, 0.0))
    assert game.carried(0) == {"axe"}
    assert game.seconds_until(lambda: "rl" in game.carried(0)) == pytest.approx(2, abs=0.015)


def test_the_number_of_the_route_is_clamped():
    assert is_at(trial(route=7), 0, 0, 30) and is_at(trial(route=-3), 0, 0, 0)


def test_most_of_the_people_can_change_the_route_which_moves_everyone():
    game = trial(3)
    lap(game, 0, 3)
    request(game.match, game.seats[1], NEXT_ROUTE)
    assert "Route 1 of 2: straight. N: the next (1 of 2)" in game.board(2).lines
    request(game.match, game.seats[2], NEXT_ROUTE)
    assert all(is_at(game, player, 0, 30) for player in range(3))
    assert (game.scores, game.board(0).notes) == ([0, 0, 0], {})
    assert game.texts("announce") == ["Route 2: rockets"]


def test_logic_that_changes_route_without_end_is_stopped():
    logic = "state match turns int = 1\nslot routeChanged:\n  turns += 1\n  setRoute(turns % 2)"
    mode = logic2_file(logic, base="qrace")
    game = Bout(mode, 1, level=COURSE, live=False)
    request(game.match, game.seats[0], NEXT_ROUTE)
    game.wait(0.1)
    assert any("were stopped" in text for text in game.texts("log") + game.texts("result"))


def test_an_exit_can_end_a_run_or_stand_for_its_finish():
    level = level_of(ROUTES)
    level.exits.append(Exit("", Zone("", (5.0, 0.0, 9.0), (6.0, 3.0, 9.1)), fails=True))
    level.exits.append(Exit("", Zone("", (11.0, 0.0, -9.1), (13.0, 3.0, -9.0)), ends=True))
    game = trial(level=level)
    run(game, 0, (5.5, 0.0, 0.0), (5.5, 0.0, 30.0))
    assert is_at(game, 0, 0, 0)
    run(game, 1, (0.0, 0.0, -9.0), (12.0, 0.0, -9.0), (0.0, 0.0, -9.0), ZERO)
    assert game.feats() == []
    run(game, 1, (12.0, 0.0, 0.0), (12.0, 0.0, -30.0))
    assert game.feats() == ["checkpoint", "checkpoint", "finish"]


def test_a_maps_checkpoints_are_a_route_and_a_route_serves_race_too():
    game = trial(level=TRACK)
    run(game, 0, (30.0, 0.0, 0.0), (30.0, 0.0, 22.0))
    assert game.feats()[-1] == "finish"
    game = trial(mode="race")
    run(game, 1, FINISH)
    assert game.scores == [0, 1]


def test_there_is_nothing_to_pick_up():
    game = trial(level=level_of(f"{ROUTES}entity item gives=rl at=0,0,0"))
    game.wait(0.1)
    assert (game.carried(0), game.feats()) == ({"axe"}, [])


def test_a_long_fall_is_free():
    game = trial()
    game.move(0, (0.0, 20.0, 0.0))
    game.play(0, 120)
    assert (game.body(0).motion.grounded, game.body(0).health) == (True, 100)
    assert game.body(0).physics.fall_damage == 0


def test_a_timeout_or_a_time_of_a_second_or_less_counts_too():
    game = trial(level=level_of(ROUTES.replace("timeout=15", "timeout=1")), timelimit=5)
    lap(game, 0, 0.5)
    run(game, 1, (12.0, 0.0, 0.0))
    assert game.seconds_until(lambda: is_at(game, 1, 0, 0)) == pytest.approx(1, abs=0.015)
    game.until("matchEnd")
    assert (game.scores, game.standing.result) == ([2, 0], "p0 wins with the best time")
