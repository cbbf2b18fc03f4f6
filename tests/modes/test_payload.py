import pytest
from pytest import approx

from airshot.game.board import CART
from airshot.game.events import FEAT, FEATS
from airshot.game.goal import HOLD, Goal
from modeplay import logic_file
from playground import FLOOR, level_of
from tracks import CHECKS, ENDS, LINE, CartGame

STAGES = "spawn att0 -9 0 30\nspawn def0 50 0 30\nspawn att2 40 0 -30\nspawn def1 110 0 -30\n"
STAGED = level_of(FLOOR + ENDS + LINE + CHECKS + STAGES)
A, B = 0, 1


def payload(players=2, **more):
    return CartGame("payload", players, **more)


def feats(game):
    events = [event for event in game.match.scene.events if event.kind == FEAT]
    return [(FEATS[event.weapon], event.team, event.amount) for event in events]


@pytest.mark.parametrize(
    ("pushers", "speed"), [(1, 1.6), (2, 2.0), (3, 2.4), (4, 2.8), (5, 3.2), (6, 3.2)]
)
def test_each_pusher_up_to_five_adds_speed(pushers, speed):
    game = payload(12)
    game.escort(2, *range(0, 2 * pushers, 2))
    assert game.distance == approx(2 * speed)
    assert game.standing.owner == A


@pytest.mark.parametrize(("aside", "moves"), [(3.99, True), (4.01, False)])
def test_the_range_is_four_metres(aside, moves):
    game = payload()
    game.escort(0.1, 0, aside=aside)
    assert (game.distance > 0) == moves


def test_a_defender_blocks_and_gains_objective_time_only_while_blocking():
    game = payload()
    game.escort(1, 1)
    game.escort(2, 0, 1)
    assert (game.distance, game.standing.contested) == (0, True)
    game.escort(1, 0)
    assert [seat.objective_time for seat in game.seats] == approx([3, 2])
    assert not game.standing.contested


def test_the_dead_neither_push_nor_block():
    game = payload(4)
    game.kill(1)
    game.kill(2)
    game.escort(1, 0, 1, 2)
    assert game.distance == approx(1.6)


def test_it_rolls_back_after_ten_seconds_but_never_behind_a_checkpoint():
    game = payload()
    game.escort(20, 0)
    game.escort(10)
    assert game.distance == approx(32)
    game.escort(5, 1)
    assert game.distance == approx(29)
    game.escort(20)
    assert game.distance == 25


def test_a_checkpoint_adds_a_minute_to_four():
    game = payload()
    assert game.clock == 240
    game.escort(15.6, 0)
    assert game.clock == approx(224.4)
    game.escort(0.05, 0)
    assert game.clock == approx(284.35)
    assert feats(game) == [("checkpoint", A, 1)]
    assert game.texts("announce") == ["TEAM A passed checkpoint 1 of 2"]


def test_attackers_respawn_sooner_past_the_last_checkpoint_unless_spawns_move_up():
    game = payload(6)
    game.escort(16, 0)
    assert game.respawn_time(2) == 5
    game.escort(16, 0)
    assert (game.respawn_time(4), game.respawn_time(1)) == (3, 5)
    staged = payload(level=STAGED)
    staged.escort(32, 0)
    assert staged.respawn_time(0) == 5
    assert payload(level=level_of(FLOOR + ENDS + LINE)).respawn_time(0) == 5
    single = payload(level=level_of(FLOOR + ENDS + LINE + "cartcheck 0.01"))
    single.escort(1, 0)
    assert single.respawn_time(0) == 3


def test_staged_spawns_follow_the_role_and_the_checkpoints():
    game = payload(level=STAGED)

    def spawns():
        for seat in game.seats:
            game.match.respawn(seat)
        return [round(seat.body.motion.feet[0]) for seat in game.seats]

    assert spawns() == [-9, 50]
    game.escort(16, 0)
    assert spawns() == [-9, 110]
    game.escort(16, 0)
    assert spawns() == [40, 110]
    game.escort(40, 0)
    game.next_round()
    assert (spawns(), game.base) == ([50, -9], (0, 0, 0))


def test_without_them_the_teams_keep_their_ends_and_b_pushes_in_reverse():
    game = payload()
    game.escort(70, 0)
    game.next_round()
    assert [round(seat.body.motion.feet[0]) for seat in game.seats] == [-20, 120]
    assert game.base == (100, 0, 0)
    game.escort(5, 1)
    game.escort(1)
    assert (game.distance, game.base[0]) == approx((8, 92), abs=0.002)


def test_an_attacker_in_range_holds_overtime_for_five_seconds_even_when_blocked():
    game = payload()
    game.escort(239, step=500)
    game.escort(10, 0, 1)
    assert (game.phase, game.standing.overtime) == ("live", True)
    game.escort(60)
    assert (game.phase, game.elapsed) == ("roundEnd", 254)


def test_a_checkpoint_in_overtime_counts_from_that_moment():
    game = payload()
    game.escort(239, step=500)
    game.escort(15.65, 0)
    assert (game.clock, game.standing.overtime) == (60, False)


def test_the_first_round_only_sets_a_mark():
    game = payload()
    game.escort(70, 0)
    assert (game.phase, game.team_scores) == ("roundEnd", [0, 0])
    assert game.elapsed == approx(62.5, abs=0.06)
    assert feats(game)[-1][:2] == ("deliver", A)
    assert game.until("freeze") == 4
    assert game.until("live") == 3


def test_the_second_round_shows_the_mark_to_beat():
    game = payload()
    game.escort(10, 0)
    game.escort(300, step=500)
    game.next_round()
    markers = game.match.show(game.seats[1]).markers
    assert [one.feet[0] for one in markers if one.label == "TO BEAT"] == [approx(84)]


def outcome(first, second):
    """Each attack waits so long, then pushes so long with so many."""
    game = payload(4)
    for team, (wait, seconds, pushers) in enumerate((first, second)):
        game.escort(wait, step=500)
        game.escort(seconds, *range(team, 2 * pushers, 2), step=250)
        if game.phase == "live":
            game.escort(400, step=500)
        lasted = game.elapsed
        game.next_round() if team == A else game.until("matchEnd", step=100)
    return game.match.winning_team, lasted


@pytest.mark.parametrize(
    ("first", "second", "winner", "second_lasts"),
    [
        ((0, 70, 1), (0, 70, 2), B, 50),
        ((0, 70, 2), (0, 70, 1), A, 50.25),
        ((0, 10, 1), (0, 70, 1), B, 10.25),
        ((0, 10, 1), (0, 9, 1), A, 240),
        ((5, 10, 1), (0, 10, 1), B, 10),
        ((0, 10, 1), (5, 10, 1), A, 240),
        ((0, 10, 1), (0, 10, 1), -1, 240),
        ((0, 0, 1), (0, 0, 1), -1, 240),
    ],
)
def test_the_better_attack_wins_as_soon_as_that_is_certain(first, second, winner, second_lasts):
    assert outcome(first, second) == (winner, approx(second_lasts, abs=0.26))


def test_the_box_lies_along_the_nearer_axis():
    game = payload(level=level_of(FLOOR + ENDS + "path 0 0 0\npath 3 0 1\npath 4 0 40"))
    box = game.match.scene.movers.boxes[0]

    def size():
        game.escort(0.5)
        return [high - low for low, high in zip(box.low, box.high, strict=True)]

    assert size() == approx([2.4, 1.5, 1.8], abs=0.002)
    game.escort(3, 0)
    assert size() == approx([1.8, 1.5, 2.4], abs=0.002)


def test_the_cart_works_under_another_base_with_its_marker_and_bots():
    logic = """
        use cart
        slot tick:
          cartStep()
          if nearCart(first(q in team(A))) and cart.near[A] == 1: hud.target = int(cart.dist)
          teamScore[B] = hasCart ? int(cart.length) + cart.checkpointCount : 0
          score[first(q in team(A))] = cart.checkpoint
        """
    game = CartGame(logic_file(logic))
    game.escort(16, 0)
    assert (game.standing.target, game.team_scores[B], game.scores[0]) == (25, 102, 1)
    assert game.standing.phase_end == 0  # a bonus does not start a clock
    boards = [game.match.show(seat) for seat in game.seats]
    carts = [marker for board in boards for marker in board.markers if marker.look == CART]
    assert [(cart.label, cart.mover, cart.reach) for cart in carts] == [
        ("PUSH", 0, 4),
        ("BLOCK", 0, 4),
    ]
    assert boards[0].bars[0].share == approx(0.256)
    goal = Goal()
    game.match.direct(game.seats[0], goal)
    assert (goal.aim, goal.spot) == (HOLD, game.base)
    game.escort(60, 0)
    assert game.phase == "roundEnd"


def test_one_bot_in_three_goes_ahead_while_the_cart_is_rolling():
    game, goal = payload(6), Goal()

    def leads():
        for seat in game.seats[::2]:
            game.match.direct(seat, goal)
            yield round(goal.spot[0] - game.base[0])

    assert list(leads()) == [0, 0, 0]
    game.escort(1, 0)
    assert list(leads()) == [0, 0, 12]


def test_a_logic_1_file_sees_the_names_that_it_may_rely_on():
    logic = """
        param cartSpeed f32 = 10
        param lateRespawn int = 9
        slot tick:
          cartStep()
          hud.target = int(cartRange + cartRollback + cartIdle + cartCheckBonus)
          stopwatchLocked()
        """
    game = CartGame(logic_file(logic, "payload"))
    game.escort(6, 0)
    assert (game.distance, game.standing.target) == (approx(60), 74)
    assert game.respawn_time(0) == 3
