import pytest

from airshot.game.body import SPECTATOR
from airshot.game.requests import SPECTATE, request
from airshot.game.roster import join, leave
from modeplay import Game


def pair(game):
    seated = [seat for seat in game.match.seats if seat.body.team != SPECTATOR]
    return [seat.number for seat in sorted(seated, key=lambda seat: seat.body.team)]


def lose_round(game, loser):
    game.until("live", step=100)
    game.kill(loser)
    game.until("roundEnd")
    game.wait(2.49)
    assert game.phase == "roundEnd"
    game.wait(0.01)


def play_out(game):
    """The higher number always wins. Gives each pairing."""
    pairings = []
    while game.phase != "matchEnd":
        pairings.append(pair(game))
        assert (game.standing.round, game.team_scores) == (1, [0, 0])
        for _ in range(3):
            lose_round(game, min(pairings[-1]))
    return pairings


def test_warm_up_is_a_free_for_all_before_and_after():
    game = Game("tourney", players=3, live=False)
    for _ in range(2):
        assert [(seat.body.team, seat.body.alive) for seat in game.seats] == [(0, True)] * 3
        assert game.match.rules.can_damage(*game.seats[:2], 0)
        game.until("live", step=100)
        play_out(game)
        game.until("warmup", step=100)


def test_three_rounds_take_a_pairing_which_is_played_from_both_ends():
    game = Game("tourney")
    one, other = pair(game)
    assert [game.seats[player].body.motion.feet[0] for player in (one, other)] == [-20, 20]
    for loser in (one, other, one, other):
        lose_round(game, loser)
    assert (game.phase, game.team_scores) == ("freeze", [2, 2])
    assert game.texts("round")[0] == f"p{other} wins the round"
    lose_round(game, one)
    assert game.match.winning_seat is game.seats[other]
    assert game.standing.result == f"p{other} wins the tourney"


@pytest.mark.parametrize(("players", "most_played"), [(3, 2), (4, 2), (5, 3), (8, 3), (9, 4)])
def test_everyone_but_the_champion_loses_once(players, most_played):
    game = Game("tourney", players=players, freezeTime=0.1)
    pairings = play_out(game)
    assert sorted(map(min, pairings)) == list(range(players - 1))
    counts = [sum(player in each for each in pairings) for player in range(players)]
    assert max(counts) <= most_played <= counts[-1] + 1
    assert game.match.winning_seat is game.seats[-1]


def test_the_table_shows_the_bracket():
    game = Game("tourney", players=3)
    one, other = pair(game)
    bye = 3 - one - other
    lose_round(game, one)
    board = game.match.show(game.seats[0])
    assert board.table == [f"Semi-final: p{one} 0 : 1 p{other}", f"Final: p{bye} v ?"]
    assert board.scores == {one: 0, other: 1}
    lose_round(game, one)
    lose_round(game, one)
    board = game.match.show(game.seats[0])
    assert board.table == [f"Semi-final: p{other} beat p{one}", f"Final: p{bye} 0 : 0 p{other}"]
    assert board.notes == {one: "out"}


@pytest.mark.parametrize("quit", [leave, lambda match, seat: request(match, seat, SPECTATE)])
def test_if_a_contestant_leaves_the_other_advances_at_once(quit):
    game = Game("tourney", players=3)
    one, other = pair(game)
    quit(game.match, game.seats[one])
    game.wait(0.01)
    assert (game.standing.result, pair(game)) == (
        f"p{other} has a walkover",
        [3 - one - other, other],
    )
    assert game.until("freeze") == 2.5
    assert game.standing.round == 1


def test_an_entrant_who_has_gone_is_passed_over_and_a_latecomer_waits():
    game = Game("tourney", players=3)
    leave(game.match, game.seats[3 - sum(pair(game))])
    late = join(game.match, "late")
    assert len(play_out(game)) == 1
    assert late.body.team == SPECTATOR
    game.until("warmup", step=100)
    assert late.body.alive


def test_five_draws_in_a_row_send_on_whoever_leads():
    game = Game("tourney")
    one, other = pair(game)
    lose_round(game, one)
    game.until("matchEnd", step=500)
    assert (game.standing.round, game.match.winning_seat) == (6, game.seats[other])


def test_one_player_makes_no_tourney():
    game = Game("tourney", players=1, live=False)
    game.match.start()
    assert (game.phase, game.standing.result) == ("matchEnd", "A tourney needs two players")


@pytest.mark.parametrize("draws", [1, 5])
def test_a_pairing_with_nothing_but_draws_is_settled_by_lot(draws):
    game = Game("tourney", pairingDraws=draws)
    game.until("matchEnd", step=500)
    assert game.standing.round == draws and game.match.winning_seat in game.seats


@pytest.mark.parametrize("seed", range(8))
def test_a_person_among_bots_plays_first_and_the_waiting_know_where_they_stand(seed):
    game = Game("tourney", players=1, seed=seed, live=False)
    game.seats += [join(game.match, f"bot{number}", is_bot=True) for number in range(7)]
    game.match.start()
    assert 0 in pair(game)
    rival = max(pair(game))
    for _ in range(3):
        lose_round(game, 0)
    assert [game.match.show(game.seats[one]).lines[-1] for one in (0, rival)] == [
        "You are knocked out",
        "You are still in: your turn will come",
    ]
