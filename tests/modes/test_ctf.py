import pytest

from airshot.game.goal import CHASE, HOLD, REACH
from airshot.game.roster import leave
from grounds import AWAY, STANDS, Contest
from playground import FLOOR, level_of


def go(game, player, feet):
    game.move(player, feet)
    game.wait(0.01)


def capture(game, player):
    go(game, player, STANDS[1 - player % 2])
    go(game, player, STANDS[player % 2])
    go(game, player, AWAY)


def test_a_capture_pays_15_and_each_teammate_10():
    game = Contest("ctf", 4)
    go(game, 0, (61.55, 0.0, 0.0))
    assert game.feats() == []
    go(game, 0, (61.45, 0.0, 0.0))
    assert game.noted("FLAG") == [0]
    go(game, 0, STANDS[0])
    assert (game.feats(), game.scores) == (["take", "capture"], [15, 0, 10, 0])
    assert game.team_scores == [1, 0]


def test_no_capture_while_ones_own_flag_is_away():
    game = Contest("ctf", 4)
    go(game, 1, STANDS[0])
    go(game, 1, AWAY)
    go(game, 0, STANDS[1])
    go(game, 0, STANDS[0])
    assert game.team_scores == [0, 0]
    assert [game.goal(player).aim for player in (0, 2)] == [HOLD, CHASE]
    game.kill(1, 2)
    assert (game.goal(2).aim, game.goal(2).spot[0]) == (REACH, 200)
    go(game, 2, AWAY)
    game.wait(0.01)
    assert game.feats()[-3:] == ["drop", "return", "capture"]
    assert game.scores == [15, 0, 1 + 2 + 1 + 10, 0]


def test_only_a_carrier_is_worth_more_and_the_dead_return_in_3_s():
    game = Contest("ctf")
    game.kill(1, 0)
    assert game.scores == [1, 0]
    assert game.seconds_until(lambda: game.body(1).alive) == 3


def test_a_leavers_flag_goes_home_after_40_s():
    game = Contest("ctf", 4)
    go(game, 0, STANDS[1])
    go(game, 0, AWAY)
    leave(game.match, game.seats[0])
    assert game.seconds_to("return") == 40


@pytest.mark.parametrize("limit, captures", [(0, 5), (1, 1)])
def test_the_limit_wins(limit, captures):
    game = Contest("ctf", scorelimit=limit)
    for _ in range(captures):
        assert game.phase == "live"
        capture(game, 1)
    assert game.match.winning_team == 1


@pytest.mark.parametrize("limit, seconds", [(0, 600), (1, 1)])
def test_the_leader_wins_on_time(limit, seconds):
    game = Contest("ctf", timelimit=limit)
    capture(game, 0)
    assert game.until("matchEnd", step=100) == pytest.approx(seconds, abs=0.1)
    assert game.match.winning_team == 0


def test_a_tie_plays_on_for_300_s_or_to_the_next_capture():
    game = Contest("ctf", timelimit=10)
    assert game.until("matchEnd", step=100) == 310
    assert game.match.winning_team == -1
    game = Contest("ctf", timelimit=10)
    game.wait(11)
    capture(game, 1)
    assert game.match.winning_team == 1


@pytest.mark.parametrize(
    "spawns, stands",
    [
        ("spawn a -20 0 0\nspawn b 30 0 0", [-20, 30]),
        ("spawn any 9 0 0\nspawn any 50 0 0", [9, 50]),
    ],
)
def test_with_no_stand_a_flag_is_at_a_spawn(spawns, stands):
    game = Contest("ctf", level=level_of(FLOOR + spawns), live=False)
    assert [marker.feet[0] for marker in game.board(0).markers if marker.pinned] == stands


def test_two_who_touch_it_together_have_equal_chances():
    takers = []
    for seed in range(12):
        game = Contest("ctf", 4, seed=seed)
        game.move(0, STANDS[1])
        go(game, 2, STANDS[1])
        takers += game.noted("FLAG")
    assert set(takers) == {0, 2}


@pytest.mark.parametrize("extra", [0, 1])
def test_overtime_can_be_short_or_left_out(extra):
    game = Contest("ctf", timelimit=10, extraTime=extra)
    assert game.until("matchEnd") == 10 + extra
    assert len(game.texts("announce")) == extra
