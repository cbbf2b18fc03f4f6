from airshot.game.body import SPECTATOR
from airshot.game.roster import join, leave
from modeplay import Game, logic_file


def playing(game):
    seated = [seat for seat in game.match.seats if seat.body.team != SPECTATOR]
    return [seat.number for seat in sorted(seated, key=lambda seat: seat.body.team)]


def lose(game, *losers, then="freeze"):
    game.until("live", step=100)
    (killer, *_) = [player for player in playing(game) if player not in losers] or [None]
    for loser in losers:
        game.kill(loser, killer)
    game.until("roundEnd")
    assert game.until(then) == 2.5
    return playing(game)


def test_the_queue_turns_after_each_round_and_wins_stay_with_the_player():
    game = Game("winner", players=3)
    assert (lose(game, 1), game.scores, game.team_scores) == ([0, 2], [1, 0, 0], [1, 0])
    assert (lose(game, 0), game.scores, game.team_scores) == ([1, 2], [1, 0, 1], [0, 1])
    assert (lose(game, 1, 2), game.scores) == ([1, 2], [1, 0, 1])
    assert (lose(game, 1), game.scores, game.team_scores) == ([0, 2], [1, 0, 2], [1, 2])
    assert game.texts("round")[0] == "p0 wins the round"


def test_the_tenth_win_ends_the_match_before_the_queue_turns():
    game = Game("winner", players=3)
    lose(game, 0)
    for _ in range(8):
        lose(game, playing(game)[0])
    before = playing(game)
    assert lose(game, before[0], then="matchEnd") == before
    assert (game.scores, game.standing.result) == ([0, 10, 0], "p1 wins, 10 to 0")


def test_a_leavers_side_is_filled_between_rounds_with_no_pause():
    game = Game("winner", players=3)
    leave(game.match, game.seats[0])
    assert (game.until("freeze"), playing(game)) == (2.51, [2, 1])
    leave(game.match, game.seats[2])
    game.until("matchEnd", step=100)
    assert game.standing.result == "p1 wins by forfeit"


def test_bots_take_turns_too():
    game = Game("winner", players=0, live=False)
    game.seats = [join(game.match, name, True) for name in "wxyz"]
    game.match.start()
    assert [lose(game, loser) for loser in (0, 2, 3)] == [[2, 1], [3, 1], [0, 1]]


def test_a_files_own_round_goes_to_the_seated_player():
    game = Game(logic_file("slot tick:\n  endRound(B)", "winner"), players=3)
    game.until("freeze")
    assert (game.scores, playing(game)) == ([0, 1, 0], [2, 1])
