import pytest

from airshot.game.body import SPECTATOR
from airshot.game.roster import join, leave, spectate
from grounds import Contest


def it(game):
    (player,) = game.noted("IT")
    return player


def test_it_needs_two_players():
    game = Contest("tag", 1, live=False)
    game.wait(6)
    assert game.phase == "warmup"
    join(game.match, "second")
    assert game.until("freeze") == pytest.approx(5, abs=0.02)


def test_anyone_can_be_it_first():
    assert {it(Contest("tag", 3, seed=seed)) for seed in range(12)} == {0, 1, 2}


def test_a_knife_hit_passes_it_on_without_damage_and_holds_for_2_s():
    game = Contest("tag", 3)
    first = it(game)
    second = (first + 1) % 3
    assert (game.labels(first), game.labels(second)) == ([], ["IT"])
    game.stab(second, first)
    game.stab(first, second)
    assert (it(game), game.scores[first], sum(game.scores)) == (second, 1, 1)
    assert (game.carried(first), game.carried(second)) == (set(), {"knife", "locator"})
    assert game.body(second).health == 100
    assert game.seconds_until(
        lambda: not game.match.is_frozen(game.seats[second])
    ) == pytest.approx(2, abs=0.011)


def test_a_fall_costs_2_s():
    game = Contest("tag")
    game.kill(0)
    assert game.seconds_until(lambda: game.body(0).alive) == 2
    assert game.scores == [0, 0]


def test_after_60_s_it_is_out_for_the_match_and_the_last_one_in_wins():
    game = Contest("tag", 3)
    first = it(game)
    assert game.until("roundEnd", step=100) == 60
    assert game.scores == [int(player != first) for player in range(3)]
    game.next_round()
    second = it(game)
    assert not game.body(first).alive
    game.seats[second].score = 50
    game.until("matchEnd", step=100)
    assert game.match.winning_seat is game.seats[3 - first - second]


def test_leaving_or_spectating_is_elimination():
    game = Contest("tag", 4)
    first = it(game)
    spectate(game.match, game.seats[(first + 1) % 4])
    assert game.phase == "live"
    leave(game.match, game.seats[first])
    assert game.phase == "roundEnd"
    leave(game.match, game.seats[(first + 2) % 4])
    assert game.match.winning_seat is game.seats[(first + 3) % 4]


def test_nobody_joins_a_match():
    assert join(Contest("tag").match, "late").body.team == SPECTATOR
