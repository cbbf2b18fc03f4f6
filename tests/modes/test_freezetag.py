import pytest

from airshot.game.goal import HOLD
from airshot.game.weapons.arsenal import BURNED, DISSOLVED, DROWNED, FELL, SLIMED
from grounds import AWAY, Contest


def frozen(game):
    return [player for player, seat in enumerate(game.seats) if game.match.is_frozen(seat)]


def test_death_freezes_a_player_where_they_were_beyond_harm():
    game = Contest("freezetag", 4)
    game.move(0, AWAY)
    game.kill(0, 1)
    game.shoot(1, 0, 500)
    game.wait(10)
    assert (frozen(game), game.noted("FROZEN"), game.scores) == ([0], [0], [0, 1, 0, 0])
    assert (game.feet(0), game.body(0).health) == (pytest.approx(AWAY, abs=0.02), 100)
    assert (game.labels(2), game.labels(1)) == (["THAW"], [])
    assert (game.goal(2).aim, game.goal(2).radius, game.goal(1).spared) == (HOLD, 2.5, 1)


@pytest.mark.parametrize("cause", [FELL, DISSOLVED, BURNED, SLIMED, DROWNED])
def test_one_whom_the_map_kills_is_frozen_at_a_spawn(cause):
    game = Contest("freezetag", 4)
    game.move(0, (400.0, -50.0, 0.0))
    game.match.kill(game.body(0), None, cause)
    assert (frozen(game), game.feet(0)[0]) == ([0], -20)


def test_a_teammate_within_2_5_m_thaws_in_3_unbroken_seconds():
    game = Contest("freezetag", 4)
    for _ in range(2):
        game.move(0, AWAY)
        game.kill(0)
        game.move(1, AWAY)
        game.move(2, (202.4, 0.0, 200.0))
        game.wait(0.5)
        assert len(game.board(2).bars) == 1
        game.wait(2)
        assert game.board(0).bars[0].share == pytest.approx(2.5 / 3)
        assert [bar.text for bar in game.board(2).bars] == ["THAWING p0"]
        game.move(2, (202.6, 0.0, 200.0))
        game.wait(5)
        game.move(2, (202.4, 0.0, 200.0))
        assert game.seconds_until(lambda: not frozen(game)) == 3
    assert game.scores == [0, 0, 2, 0]


def test_five_rounds_of_freezing_a_whole_team_win():
    game = Contest("freezetag", 4)
    for won in range(1, 6):
        assert frozen(game) == []
        game.kill(0)
        game.kill(2)
        assert game.until("roundEnd") == 0.25
        assert game.team_scores == [0, won]
        game.until("matchEnd" if won == 5 else "live", step=100, limit=8)
    assert game.match.winning_team == 1


def test_a_round_is_drawn_after_180_s():
    game = Contest("freezetag")
    assert (game.until("roundEnd", step=250), game.team_scores) == (180, [0, 0])
