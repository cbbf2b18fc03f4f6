import pytest

from airshot.game.goal import CHASE, FLEE, HOLD, REACH
from grounds import AWAY, MIDDLE, Contest
from playground import FLOOR, level_of


def hold(game, player, seconds):
    game.move(player, MIDDLE)
    game.wait(seconds)


def test_it_is_taken_within_1_5_m_and_leaves_only_a_knife():
    game = Contest("oddball", 4)
    game.move(0, (1.55, 0.0, 20.0))
    game.wait(0.1)
    assert (game.feats(), game.goal(0).aim) == ([], REACH)
    game.move(0, (1.45, 0.0, 20.0))
    game.wait(0.01)
    assert (game.noted("ORB"), game.carried(0)) == ([0], {"knife"})
    assert [game.goal(player).aim for player in range(3)] == [FLEE, CHASE, HOLD]


@pytest.mark.parametrize("limit, seconds", [(0, 100), (1, 1)])
def test_a_point_a_second_to_the_limit(limit, seconds):
    game = Contest("oddball", scorelimit=limit)
    game.move(1, MIDDLE)
    assert game.until("matchEnd") == pytest.approx(seconds, abs=0.011)
    assert (game.team_scores, game.match.winning_team) == ([0, seconds], 1)


def test_dropped_it_goes_back_after_20_s_and_the_dead_return_in_4():
    game = Contest("oddball")
    hold(game, 0, 2.5)
    game.move(0, AWAY)
    game.kill(0)
    assert game.seconds_until(lambda: game.body(0).alive) == 4
    assert game.seconds_to("return") == 16
    assert (game.team_scores, game.board(0).markers[0].feet) == ([2, 0], MIDDLE)


@pytest.mark.parametrize("limit, seconds", [(0, 600), (1, 1)])
def test_on_time_the_longer_hold_wins(limit, seconds):
    game = Contest("oddball", timelimit=limit)
    assert game.until("matchEnd", step=500) == seconds
    assert game.match.winning_team == -1
    game = Contest("oddball", timelimit=2)
    hold(game, 1, 2)
    assert game.match.winning_team == 1


def test_with_no_stand_it_lies_at_the_first_spawn():
    level = level_of(f"{FLOOR}spawn b 30 0 0\nspawn a -20 0 0")
    assert Contest("oddball", level=level, live=False).board(0).markers[0].feet == (30, 0, 0)
