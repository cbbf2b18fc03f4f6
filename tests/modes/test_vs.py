"""vs, and the shared layer under it."""

import pytest

from airshot.content.modes import load_mode
from airshot.content.setup import default_bots
from airshot.game.roster import join
from modeplay import Game, logic_file, mode_file


@pytest.mark.parametrize("mode", ["ffa", "vs", "1v1", "winner", "tourney", "koth"])
def test_a_match_starts_itself_with_two_players_and_begins_with_a_freeze(mode):
    game = Game(mode, players=1, live=False)
    game.wait(20, step=100)
    assert game.phase == "warmup"
    rules, one, other = game.match.rules, game.seats[0], join(game.match, "p1")
    assert not rules.frozen(one) and rules.can_damage(one, other, 0)
    assert game.until("freeze") == 5.01
    assert rules.frozen(one) and not rules.can_damage(one, other, 0)
    assert game.until("live") == 3
    assert not rules.frozen(one) and rules.can_damage(one, other, 0)


def test_the_dead_come_back_after_a_second_and_a_half_in_warm_up():
    game = Game("vs", live=False)
    game.kill(1, 0)
    game.wait(1.49)
    assert not game.seats[1].body.alive
    game.wait(0.01)
    assert game.seats[1].body.alive


def test_teammates_cannot_hurt_each_other_and_killing_one_costs_a_point():
    game = Game("vs", players=6)
    for victim in (0, 1, 2):
        game.shoot(0, victim, 30)
    game.wait(0.01)
    assert [seat.body.health for seat in game.seats[:4]] == [70, 70, 100, 100]
    game.kill(1, 0)
    game.kill(0, 2)
    game.kill(3, 3)
    assert game.scores == [1, 0, -1, 0, 0, 0]


@pytest.mark.parametrize(("mode", "pause"), [("vs", 4), ("1v1", 2.5)])
@pytest.mark.parametrize("winner", [0, 1])
def test_five_rounds_take_the_match(mode, pause, winner):
    game = Game(mode)
    for round, loser in enumerate([winner] * 4 + [1 - winner] * 5, 1):
        game.until("live", step=100)
        assert (game.standing.round, game.standing.phase_end) == (round, 0)
        game.kill(loser, 1 - loser)
        game.until("roundEnd")
        assert game.until("freeze" if round < 9 else "matchEnd") == pause
    assert game.match.winning_team == winner
    title = f"p{winner}" if mode == "1v1" else f"TEAM {'AB'[winner]}"
    assert game.standing.result == f"{title} wins, 5 to 4"
    assert game.until("warmup") == 10


def test_the_dead_stay_dead_while_a_teammate_fights_on():
    game = Game("vs", players=4)
    game.kill(1, 0)
    game.wait(20)
    assert (game.phase, game.seats[1].body.alive) == ("live", False)
    game.kill(3, 0)
    game.wait(0.01)
    assert (game.team_scores, game.standing.result) == ([1, 0], "TEAM A wins the round")


def test_the_last_of_eight_teams_standing_takes_the_round():
    game = Game("vs", players=16, format="on".join("2" * 8), rounds=1)
    for player in range(16):
        assert game.phase == "live"
        if player != 14:
            game.kill(player)
            game.wait(0.01)
    assert game.standing.result == "TEAM G wins the round"
    game.until("matchEnd")
    assert (game.match.winning_team, game.standing.result) == (6, "TEAM G wins, 1 to 0")


@pytest.mark.parametrize("mode", ["vs", "1v1", "winner", "tourney"])
def test_a_stalemate_drains_everyone_into_a_draw(mode):
    game = Game(mode)
    game.wait(20)
    assert (game.standing.clock, game.standing.draining) == (10, False)
    game.wait(12.1)
    assert ([seat.body.health for seat in game.seats], game.standing.draining) == ([90, 90], True)
    assert game.until("roundEnd") == pytest.approx(17.9)
    assert (game.team_scores, game.standing.result) == ([0, 0], "Drawn round")


def test_only_hurting_another_player_stops_the_drain():
    game = Game("vs")
    game.wait(30.99)
    game.shoot(0, 0, 1)
    game.wait(1)
    game.shoot(0, 1, 1)
    game.wait(29)
    assert [seat.body.health for seat in game.seats] == [90, 90]
    assert not game.standing.draining


def test_the_hosts_round_count_wins_over_the_param():
    game = Game("vs", rounds=1)
    game.kill(0, 1)
    game.until("matchEnd", limit=5)
    assert game.match.winning_team == 1


@pytest.mark.parametrize(
    ("keys", "seconds"), [({"roundTimePerPlayer": 1}, 3), ({"roundTime": 7}, 7)]
)
def test_a_clock_given_to_it_draws_the_round(keys, seconds):
    game = Game("vs", players=3, teams=3, **keys)
    assert game.until("roundEnd") == seconds
    assert game.standing.result == "Drawn round (out of time)"


@pytest.mark.parametrize(("won", "rounds", "winner"), [(False, 5, -1), (True, 8, 1)])
def test_five_draws_in_a_row_end_the_match_as_it_stands(won, rounds, winner):
    game = Game("vs")
    if won:
        while (game.standing.round, game.phase) != (3, "live"):
            game.wait(1, step=1000)
        game.kill(0, 1)
    game.until("matchEnd", step=500)
    assert (game.standing.round, game.match.winning_team) == (rounds, winner)


@pytest.mark.parametrize(("teams", "result"), [(0, "p1 wins, 1 to 0"), (2, "TEAM B wins, 1 to 0")])
def test_the_shared_layer_alone_gives_the_match_to_the_first_rounds_winner(teams, result):
    text = f"teams={teams}\nlogic 2\nslot kill:\n  endRound(sideOf(killer))"
    game = Game(mode_file(text))
    game.kill(0, 1)
    assert game.until("matchEnd") == 4
    assert game.standing.result == result


def test_a_touch_of_the_objective_holds_overtime_for_five_seconds():
    logic = """
    slot live:
      touchObjective()
    slot tick:
      if not holdOvertime(): endRound(none)
    """
    assert Game(logic_file(logic)).until("roundEnd") == 5


def test_a_clock_for_each_player_counts_at_least_one():
    assert Game("koth", players=1, roundTimePerPlayer=4).until("matchEnd") == 4


@pytest.mark.parametrize(("mode", "bots"), [("vs", 8), ("1v1", 2), ("winner", 4), ("tourney", 4)])
def test_how_many_it_suits(mode, bots):
    assert default_bots(load_mode(mode), 0) == bots
