import pytest

from airshot.game.goal import CHASE, FLEE
from airshot.game.roster import join
from grounds import Contest


def infected(game):
    return [player for player, seat in enumerate(game.seats) if seat.body.team == 1]


def test_it_needs_two_players():
    game = Contest("infection", 1, live=False)
    game.wait(6)
    assert game.phase == "warmup"
    join(game.match, "second")
    assert game.until("freeze") == pytest.approx(5, abs=0.02)


def test_one_starts_infected_with_a_knife_speed_and_300_health():
    game = Contest("infection", 4)
    (first,) = infected(game)
    other = (first + 1) % 4
    assert (game.carried(first), game.body(first).health) == ({"knife"}, 300)
    assert game.body(first).physics.speed == pytest.approx(9.5 * 1.3)
    assert (game.carried(other), game.body(other).health) == ({"shotgun", "rifle", "knife"}, 100)
    assert (game.goal(first).aim, game.goal(other).aim) == (CHASE, FLEE)
    assert (len(game.labels(first)), game.labels(other)) == (3, [])


def test_the_dead_return_infected_in_2_s_and_so_do_joiners():
    game = Contest("infection", 3)
    (first,) = infected(game)
    other = (first + 1) % 3
    game.kill(other, first)
    assert game.seconds_until(lambda: game.body(other).alive) == 2
    assert (game.carried(other), game.body(other).health) == ({"knife"}, 100)
    game.seats.append(join(game.match, "late"))
    assert (len(infected(game)), game.carried(3), game.scores[first]) == (3, {"knife"}, 1)
    game.kill((first + 2) % 3)
    assert (game.until("roundEnd"), game.team_scores) == (0.01, [0, 1])


def test_surviving_90_s_is_worth_5():
    game = Contest("infection", 3)
    assert game.until("roundEnd", step=100) == 90
    assert sorted(game.scores) == [0, 5, 5]
    game.next_round()
    assert len(infected(game)) == 1


@pytest.mark.parametrize("limit, lead_from, rounds", [(0, 1, 5), (0, 7, 7), (1, 1, 1)])
def test_the_sole_leader_after_five_rounds_wins(limit, lead_from, rounds):
    game = Contest("infection", mostdraws=0, rounds=limit)
    assert game.standing.rounds_to_win == 0
    while game.phase != "matchEnd":
        game.until("live", step=100)
        game.seats[1].score = int(game.standing.round >= lead_from)
        game.kill(1 - infected(game)[0])
        game.wait(4.1, step=100)
    assert (game.standing.round, game.match.winning_seat) == (rounds, game.seats[1])
