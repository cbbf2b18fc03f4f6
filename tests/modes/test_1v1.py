"""1v1's queue. Its rounds are tested with those of vs."""

from airshot.game.body import SPECTATOR
from airshot.game.requests import JOIN_TEAM, SPECTATE, request
from airshot.game.roster import join, leave
from modeplay import Game


def playing(game):
    seated = [seat for seat in game.match.seats if seat.body.team != SPECTATOR]
    return [seat.name for seat in sorted(seated, key=lambda seat: seat.body.team)]


def after_match(game, winner):
    game.match.start()
    game.match.end_match(winner, None, "")
    game.until("warmup", step=1000)
    return playing(game)


def test_one_plays_on_each_side_and_the_others_are_told_their_place():
    game = Game("1v1", players=4)
    assert [seat.body.alive for seat in game.seats] == [True, True, False, False]
    board = game.match.show(game.seats[3])
    assert board.lines == ["On the bench, behind 1 more"]
    assert board.notes == {2: "next", 3: "2 in line"}


def test_the_winner_stays_and_the_loser_goes_to_the_back():
    game = Game("1v1", players=4)
    assert after_match(game, 0) == ["p0", "p2"]
    assert after_match(game, 1) == ["p3", "p2"]
    assert after_match(game, -1) == ["p3", "p2"]
    assert after_match(game, 1) == ["p1", "p2"]
    assert after_match(game, 0) == ["p1", "p0"]


def test_with_nobody_waiting_the_same_two_play_again():
    assert after_match(Game("1v1"), 1) == ["p0", "p1"]


def test_spectating_leaves_the_queue_and_asking_for_a_full_side_joins_its_back():
    game = Game("1v1", players=4)
    request(game.match, game.seats[2], SPECTATE)
    assert after_match(game, 0) == ["p0", "p3"]
    request(game.match, game.seats[2], JOIN_TEAM)
    assert after_match(game, 0) == ["p0", "p1"]
    assert after_match(game, 0) == ["p0", "p2"]


def test_a_vacated_side_is_filled_only_in_warm_up():
    game = Game("1v1", players=3)
    leave(game.match, game.seats[0])
    game.until("matchEnd", step=100)
    assert (playing(game), game.standing.result) == (["p1"], "p1 wins by forfeit")
    game.until("warmup", step=100)
    assert playing(game) == ["p2", "p1"]


def test_bots_queue_too_but_never_ahead_of_a_person():
    game = Game("1v1", players=1, live=False)
    for name in ("x", "y"):
        join(game.match, name, True)
    assert after_match(game, 0) == ["p0", "y"]
    assert after_match(game, 1) == ["p0", "y"]
    assert after_match(game, 0) == ["p0", "x"]
