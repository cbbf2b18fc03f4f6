from airshot.game.roster import join, leave
from grounds import Contest


def pools(game):
    board = game.board(0)
    return [(str(board.scores[bar.team]), round(bar.share, 3)) for bar in board.bars]


def hurt(game, attacker, victim, damage):
    game.shoot(attacker, victim, damage)
    game.wait(0.01)


def test_enemies_drain_a_pool_of_2500_a_player_and_never_health():
    game = Contest("power", 4)
    hurt(game, 0, 1, 500.5)
    hurt(game, 0, 2, 50)
    hurt(game, 0, 0, 50)
    assert pools(game) == [("5000", 1), ("4500", 0.9)]
    assert [seat.body.health for seat in game.seats] == [100] * 4


def test_a_drained_pool_loses_the_one_round():
    game = Contest("power")
    hurt(game, 1, 0, 2499.5)
    assert game.phase == "live"
    hurt(game, 1, 0, 0.5)
    assert game.until("matchEnd") == 4
    assert game.match.winning_team == 1


def test_an_instagib_hit_costs_101():
    game = Contest("power", instagib=1)
    hurt(game, 0, 1, 1)
    assert pools(game)[1][0] == "2399"


def test_a_fall_costs_2_s_and_nothing_of_the_pool():
    game = Contest("power")
    game.kill(0)
    assert game.seconds_until(lambda: game.body(0).alive) == 2
    assert pools(game)[0] == ("2500", 1)


def test_a_joiner_adds_a_share_and_a_leaver_trims_the_capacity():
    game = Contest("power")
    hurt(game, 1, 0, 1000)
    newcomer = join(game.match, "late")
    game.wait(0.01)
    assert pools(game)[0] == ("4000", 0.8)
    leave(game.match, newcomer)
    game.wait(0.01)
    assert pools(game)[0] == ("2500", 1)


def test_after_600_s_the_larger_share_wins_and_a_draw_plays_again():
    game = Contest("power", 3)
    assert game.until("roundEnd", step=500) == 600
    assert game.team_scores == [0, 0]
    game.next_round()
    hurt(game, 1, 0, 2000)
    hurt(game, 0, 1, 900)
    game.until("matchEnd", step=500)
    assert game.match.winning_team == 1


def test_the_last_of_three_pools_wins():
    game = Contest("power", 3, format="1on1on1")
    hurt(game, 0, 1, 2500)
    assert game.phase == "live"
    hurt(game, 2, 0, 2500)
    assert game.match.round_winner == game.body(2).team


def test_half_a_point_of_health_is_still_a_pool():
    game = Contest("power")
    hurt(game, 0, 1, 2499.5)
    hurt(game, 1, 0, 2500)
    assert game.team_scores == [0, 1]
    game = Contest("power", roundTime=1)
    hurt(game, 0, 1, 2499.25)
    hurt(game, 1, 0, 2499.5)
    game.until("roundEnd")
    assert game.team_scores == [0, 1]
