import pytest

from airshot.game.goal import FLEE, SEEK
from airshot.game.requests import CHOOSE_1, request
from airshot.game.roster import join, leave
from grounds import Contest

ROCK, PAPER, SCISSORS = range(3)


def test_it_needs_two_players():
    game = Contest("hide", 1, live=False)
    game.wait(6)
    assert game.phase == "warmup"
    join(game.match, "second")
    assert game.until("freeze") == pytest.approx(5, abs=0.02)


def test_the_seeker_is_held_blind_for_5_s_and_alone_is_armed():
    game = Contest("hide", 3, live=False)
    game.match.start()
    assert [game.match.is_frozen(seat) for seat in game.seats] == [True, False, False]
    assert [game.board(player).blinds for player in range(3)] == [True, False, False]
    assert [game.carried(player) for player in range(2)] == [{"knife", "locator"}, set()]
    assert game.until("live") == 5
    assert not game.board(0).blinds
    assert [game.goal(player).aim for player in range(2)] == [SEEK, FLEE]


def test_one_knife_hit_finds_a_hider_for_the_round():
    game = Contest("hide", 3)
    game.stab(1, 2)
    game.stab(0, 1)
    game.wait(5)
    assert [seat.body.alive for seat in game.seats] == [True, False, True]
    assert (game.scores, game.noted("OUT"), game.phase) == ([1, 0, 0], [1], "live")
    game.stab(0, 2)
    assert (game.scores, game.phase) == ([2, 0, 0], "roundEnd")
    game.next_round()
    assert game.noted("IT") == [1]
    assert all(seat.body.alive for seat in game.seats)


def test_after_300_s_each_hider_still_in_scores():
    game = Contest("hide", 3)
    game.kill(1)
    game.kill(0)
    assert game.seconds_until(lambda: game.body(0).alive) == 2
    assert game.until("roundEnd", step=100) == 298
    assert (game.scores, game.body(1).alive) == ([0, 0, 1], False)


def test_the_round_ends_if_the_seeker_leaves_and_the_match_if_one_is_left():
    game = Contest("hide")
    leave(game.match, game.seats[0])
    assert game.until("matchEnd") == 4.01
    assert (game.match.winning_seat, game.scores[1]) == (game.seats[1], 1)


def test_a_late_joiner_waits_for_the_next_round_and_gets_a_turn():
    game = Contest("hide", roundTime=5)
    late = join(game.match, "late")
    game.wait(4)
    assert not late.body.alive
    game.next_round()
    game.next_round()
    assert game.noted("IT") == [2]


def tied(players, waits=()):
    """Each seeker finds everyone, after the given wait."""
    game = Contest("hide", players)
    for seeker in range(players):
        game.wait(waits[seeker] if waits else 1)
        for hider in set(range(players)) - {seeker}:
            game.match.scene.hit(game.body(seeker), game.body(hider), 2)
        game.wait(0.01)
        if seeker + 1 < players:
            game.next_round()
    game.wait(4)
    return game


def throw(game, *shapes):
    for seat, shape in zip(game.seats, shapes, strict=False):
        if shape is not None:
            request(game.match, seat, CHOOSE_1 + shape)
    game.wait(3.01)


def test_a_tie_goes_to_the_longest_hidden():
    game = tied(2, waits=(1, 2))
    assert (game.phase, game.match.winning_seat) == ("matchEnd", game.seats[0])


def test_then_two_throw_to_two_wins_and_replay_draws():
    game = tied(2)
    for shapes in [(ROCK, PAPER), (ROCK, ROCK), (ROCK, SCISSORS)]:
        throw(game, *shapes)
        assert game.phase == "roundEnd"
    throw(game, PAPER, SCISSORS)
    assert game.match.winning_seat is game.seats[1]


def test_of_more_the_weaker_of_two_shapes_drops_out():
    game = tied(3)
    throw(game, ROCK, PAPER, SCISSORS)
    assert len(game.board(0).table) == 3
    throw(game, ROCK, SCISSORS, ROCK)
    assert [row[:2] for row in game.board(0).table] == ["p0", "p2"]


def test_a_choice_is_secret_and_the_undecided_throw_after_6_s():
    game = tied(2)
    request(game.match, game.seats[0], CHOOSE_1 + PAPER)
    assert game.board(1).table[0].startswith("p0: ready")
    assert game.seconds_until(lambda: "paper" in game.board(1).table[0]) == 6
    assert game.seconds_until(lambda: "choosing" in game.board(1).table[0]) == 3
    game.until("matchEnd")
    assert game.match.winning_seat in game.seats
