import pytest

from airshot.game.roster import leave
from modeplay import Game


def test_a_kill_scores_and_any_other_death_costs_a_point():
    game = Game("ffa", players=4)
    game.kill(1, 0)
    game.kill(2, 2)
    game.kill(3)
    assert game.scores == [1, 0, -1, -1]


def test_a_death_costs_nothing_before_play_is_live():
    game = Game("ffa", live=False)
    game.kill(0)
    assert game.scores == [0, 0]


def test_the_dead_come_back_after_two_seconds():
    game = Game("ffa")
    game.kill(1, 0)
    game.wait(1.99)
    assert not game.seats[1].body.alive
    game.wait(0.01)
    assert game.seats[1].body.alive


@pytest.mark.parametrize(("keys", "seconds"), [({}, 600), ({"timelimit": 1}, 1)])
def test_the_leader_wins_when_time_is_up(keys, seconds):
    game = Game("ffa", players=3, **keys)
    game.kill(0, 2)
    assert game.until("matchEnd", step=100) == seconds
    assert (game.match.winning_seat, game.standing.result) == (game.seats[2], "p2 wins with 1")


def test_a_ranked_match_would_last_five_minutes():
    assert Game("ffa").match.rules.param("rankedTime") == 300


def test_a_shared_lead_plays_on_until_one_leads_alone():
    game = Game("ffa", players=4, scorelimit=1)
    game.kill(2, 0)
    game.kill(3, 1)
    game.wait(0.01)
    assert game.standing.overtime
    game.wait(700, step=500)
    assert (game.phase, game.standing.overtime, len(game.texts("announce"))) == ("live", True, 1)
    game.kill(0)
    game.wait(0.01)
    assert game.match.winning_seat is game.seats[1]


def test_one_player_left_alone_goes_back_to_warm_up():
    game = Game("ffa")
    leave(game.match, game.seats[0])
    assert game.until("warmup") == 10.01


def test_with_teams_it_is_team_deathmatch():
    game = Game("ffa", players=6, format="2on2on2", scorelimit=2)
    game.kill(0, 2)
    game.kill(1, 4)
    game.kill(3)
    game.wait(0.01)
    assert (list(game.standing.team_scores)[:3], game.scores) == ([-1, -1, 1], [0, 0, 1, -1, -1, 0])
    leave(game.match, game.seats[2])
    game.kill(4, 5)
    game.wait(0.01)
    assert (game.match.winning_team, game.standing.result) == (2, "TEAM C wins with 2")


def test_level_teams_go_to_overtime():
    game = Game("ffa", players=4, teams=2, timelimit=5)
    game.wait(9, step=100)
    assert (game.phase, game.standing.overtime) == ("live", True)
    game.kill(0, 1)
    game.wait(0.01)
    assert game.match.winning_team == 1


@pytest.mark.parametrize("teamplay, health, score", [(0, 70, 0), (1, 100, -1), (2, 70, -1)])
def test_teamplay_says_whether_teammates_hurt_and_what_a_team_kill_costs(teamplay, health, score):
    game = Game("ffa", 4, teams=2, teamplay=teamplay)
    game.shoot(0, 2, 30)
    game.wait(0.01)
    assert game.seats[2].body.health == health
    game.kill(2, 0)
    assert (game.scores, game.team_scores) == ([score, 0, 0, 0], [score, 0])
