import pytest
from pytest import approx

from modeplay import logic_file
from tracks import CartGame

A, B, NEITHER = 0, 1, -1


def npayload(players=2, **more):
    return CartGame("npayload", players, **more)


@pytest.mark.parametrize(("players", "seconds"), [(2, 240), (3, 360), (8, 960)])
def test_the_clock_is_two_minutes_a_player(players, seconds):
    assert npayload(players).clock == seconds


def test_without_that_it_is_five_minutes():
    assert npayload(roundTimePerPlayer=0).clock == 300


def test_each_team_pushes_its_own_way_from_the_middle_and_nothing_rolls_back():
    game = npayload(4)
    assert game.distance == 50
    game.escort(5, 0)
    assert game.distance == approx(58)
    game.escort(5, 0, 1, 3)
    assert (game.distance, game.standing.contested) == (approx(58), True)
    game.escort(30)
    game.escort(2, 1, 3)
    assert (game.distance, game.standing.owner) == (approx(54), B)
    assert [seat.objective_time for seat in game.seats] == approx([10, 7, 0, 7])
    assert game.respawn_time(0) == 5


@pytest.mark.parametrize(("aside", "moves"), [(3.99, True), (4.01, False)])
def test_the_range_is_four_metres(aside, moves):
    game = npayload()
    game.escort(0.1, 1, aside=aside)
    assert (game.distance < 50) == moves


@pytest.mark.parametrize(("team", "end"), [(A, 100), (B, 0)])
def test_arrival_at_an_end_wins(team, end):
    game = npayload()
    game.escort(40, team)
    assert (game.phase, game.match.winning_team, game.distance) == ("matchEnd", team, end)
    assert game.elapsed == approx(31.25, abs=0.06)


@pytest.mark.parametrize(
    ("team", "ms", "winner"), [(A, 31, NEITHER), (A, 32, A), (B, 31, NEITHER), (B, 32, B)]
)
def test_at_the_deadline_five_centimetres_past_the_middle_win(team, ms, winner):
    game = npayload()
    game.escort(ms / 1000, team, step=1)
    game.escort(300, step=500)
    assert (game.phase, game.match.winning_team) == ("matchEnd", winner)
    assert game.elapsed == approx(240, abs=0.5)


@pytest.mark.parametrize(
    ("leader", "near", "lasts"),
    [(A, [0], 240), (B, [1], 240), (A, [1], 247), (B, [0], 247), (A, [0, 1], 247)],
)
def test_only_the_trailing_team_holds_overtime(leader, near, lasts):
    game = npayload()
    game.escort(10, leader)
    game.escort(229, step=500)
    game.escort(3, *near)
    if game.phase == "live":
        game.escort(20)
    assert (game.match.winning_team, game.elapsed) == (leader, lasts)


@pytest.mark.parametrize("team", [A, B])
def test_when_level_either_team_holds_it(team):
    game = npayload(cartSpeed=0)
    game.escort(239, step=500)
    game.escort(3, team)
    game.escort(20)
    assert (game.match.winning_team, game.elapsed) == (NEITHER, 247)


def test_the_cart_works_under_another_base_and_begins_each_round_in_the_middle():
    logic = """
        use ncart
        slot tick:
          neutralCartStep()
          if cart.dist < 40: endRound(B)
        """
    game = CartGame(logic_file(logic))
    game.escort(10, 1)
    assert (game.team_scores, game.elapsed) == ([0, 1], approx(6.25, abs=0.06))
    game.next_round()
    assert game.base == (50, 0, 0)


def test_a_logic_1_file_can_read_and_change_the_carts_params():
    logic = "param cartSpeed f32 = 3\nslot live:\n  hud.target = int(cartRange)\n"
    game = CartGame(logic_file(logic, "npayload"))
    game.escort(1, 0)
    assert (game.distance, game.standing.target) == (approx(53), 4)
