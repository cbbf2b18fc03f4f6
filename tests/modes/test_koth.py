import pytest

from airshot.content.find import BUILT_IN
from modeplay import Game, logic_file, mode_file

AWAY = (0.0, 0.0, 0.0)


@pytest.mark.parametrize(("teams", "team"), [(2, 0), (2, 1), (8, 7)])
def test_a_hundred_seconds_on_the_hill_win_however_many_stand_there(teams, team):
    game = Game("koth", players=2 * teams, teams=teams)
    game.move(team)
    game.move(team + teams)
    assert game.until("matchEnd", step=100) == 100
    assert (game.match.winning_team, game.standing.team_scores[team]) == (team, 100)


def test_single_milliseconds_add_up_however_many_points_there_are():
    game = Game(logic_file("slot live:\n  hold[A] = 9998", "koth"), scorelimit=10000)
    game.move(0)
    assert game.until("matchEnd", step=1) == pytest.approx(2, abs=0.0011)


def test_the_dead_come_back_after_four_seconds():
    game = Game("koth")
    game.kill(1, 0)
    game.wait(3.99)
    assert not game.seats[1].body.alive
    game.wait(0.01)
    assert game.seats[1].body.alive


def test_a_contested_hill_earns_nothing_and_fractions_are_kept():
    game = Game("koth", scorelimit=30)
    assert game.standing.target == 30
    game.move(0)
    game.wait(0.6, step=1)
    assert (game.team_scores, game.standing.owner) == ([0, 0], 0)
    assert game.state("hold")[:2] == pytest.approx([0.6, 0])
    game.move(1)
    game.wait(5)
    assert (game.team_scores, game.standing.owner, game.standing.contested) == ([0, 0], -1, True)
    game.kill(1, 0)
    game.wait(0.5)
    assert (game.team_scores, game.standing.contested) == ([1, 0], False)
    game.move(0, AWAY)
    game.wait(2)
    assert game.team_scores == [1, 0]
    assert [seat.objective_time for seat in game.seats] == pytest.approx([6.1, 5], abs=0.01)


@pytest.mark.parametrize(("teams", "holder", "winner"), [(2, None, -1), (3, 2, 2)])
def test_a_clock_given_to_it_ends_the_match_as_it_stands(teams, holder, winner):
    game = Game("koth", players=3, teams=teams, roundTime=8)
    if holder is not None:
        game.move(holder)
    assert (game.until("matchEnd"), game.match.winning_team) == (8, winner)


def test_a_copy_with_one_scoring_line_changed_plays_differently():
    original = (BUILT_IN / "modes" / "koth.qmode").read_text("utf-8")
    changed = original.replace("carry[holder] + dt", "carry[holder] + 4 * dt")
    games = [Game("koth"), *(Game(mode_file(text)) for text in (original, changed))]
    for game in games:
        game.move(1)
        game.wait(2.1)
    assert [game.team_scores for game in games] == [[0, 2], [0, 2], [0, 8]]
    built_in, copy, variant = (game.match.mode.label for game in games)
    assert built_in == copy != variant


def test_the_lowest_score_limit_is_one_second_on_the_hill():
    game = Game("koth", scorelimit=1)
    game.move(1)
    assert game.until("matchEnd", step=100) == 1
