import pytest

from airshot.game.goal import HOLD, REACH
from airshot.game.roster import leave
from grounds import AWAY, SITE_A, SITE_B, Contest
from modeplay import mode_file
from playground import level_of


def carrier(game):
    attacker = next(
        at for at, seat in enumerate(game.seats) if seat.body.team == game.match.attackers
    )
    (holder,) = game.noted("BOMB", attacker)
    return holder


def plant(game, site=SITE_A):
    planter = carrier(game)
    game.move(planter, site)
    game.use(planter)
    took = game.seconds_to("plant")
    game.use(planter, False)
    return planter, took


def test_the_clock_runs_105_s_and_the_defenders_win_it():
    game = Contest("bomb")
    assert game.until("roundEnd") == 105
    assert game.team_scores == [0, 1]
    assert game.until("freeze") == 4


def test_planting_takes_3_s_and_the_fuse_40_even_past_the_clock():
    game = Contest("bomb")
    game.wait(100, step=100)
    assert plant(game)[1] == 3
    game.move(0, AWAY)
    assert game.until("roundEnd") == 40
    assert (game.team_scores, game.feats()) == ([1, 0], ["plant", "explode"])


def test_an_interruption_loses_all_progress_and_the_planter_is_held():
    game = Contest("bomb")
    game.move(0, SITE_B)
    game.use(0)
    game.wait(2.9)
    assert [game.match.is_frozen(seat) for seat in game.seats] == [True, False]
    game.use(0, False)
    game.wait(0.01)
    assert not game.match.is_frozen(game.seats[0])
    game.use(0)
    assert game.seconds_to("plant") == 3


@pytest.mark.parametrize("feet, grounded", [(AWAY, True), (SITE_A, False)])
def test_it_is_planted_only_on_the_floor_of_a_site(feet, grounded):
    game = Contest("bomb")
    game.move(0, feet)
    game.body(0).motion.grounded = grounded
    game.use(0)
    game.wait(5)
    assert game.feats() == []


def test_defusing_takes_6_s_within_1_8_m():
    game = Contest("bomb")
    plant(game)
    game.move(1, (1.85, 0.0, 50.0))
    game.use(1)
    game.wait(7)
    game.move(1, (1.75, 0.0, 50.0))
    assert game.until("roundEnd") == 6
    assert (game.team_scores, game.feats()) == ([0, 1], ["plant", "defuse"])


def test_the_blast_kills_both_teams_within_18_m_for_no_credit():
    game = Contest("bomb", 4)
    plant(game)
    for player, gap in enumerate([17.9, 17.9, 18.1, 18.1]):
        game.move(player, (gap, 0.0, 50.0))
    game.until("roundEnd")
    assert [seat.body.alive for seat in game.seats] == [False, False, True, True]
    assert game.scores == [0, 0, 0, 0]


def test_eliminations():
    game = Contest("bomb")
    game.kill(1)
    assert game.until("roundEnd") == 0.01
    game.next_round()
    game.kill(0)
    assert game.until("roundEnd") == 0.01
    game.next_round()
    plant(game)
    game.kill(0)
    assert game.until("roundEnd") == 40
    assert game.team_scores == [2, 1]


def test_a_dropped_bomb_is_taken_within_1_2_m_by_attackers_alone():
    game = Contest("bomb", 4)
    first = carrier(game)
    game.move(first, (50.0, 7.0, 50.0))
    game.kill(first)
    game.move(1, (50.0, 0.0, 50.0))
    game.move(2 - first, (51.25, 0.0, 50.0))
    game.wait(1)
    assert game.feats() == ["drop"]
    game.move(2 - first, (51.15, 0.0, 50.0))
    game.wait(0.01)
    assert carrier(game) == 2 - first


def test_left_by_a_leaver_it_goes_to_an_attacker_after_15_s():
    game = Contest("bomb", 4)
    first = carrier(game)
    game.move(first, AWAY)
    leave(game.match, game.seats[first])
    assert game.seconds_to("take") == 15


def test_over_the_void_it_returns_to_where_its_carrier_last_stood():
    game = Contest("bomb", 4)
    first = carrier(game)
    game.move(first, AWAY)
    game.wait(0.01)
    game.body(first).motion.grounded = False
    game.move(first, (400.0, -30.0, 0.0))
    game.kill(first)
    assert [marker.feet for marker in game.board(2 - first).markers][-1] == AWAY


def dropped_on(material, feet, velocity):
    level = level_of(
        f"{material} -300 -1 -300 300 0 300\nsite 0 0 90 2 3 92\nspawn a -20 0 0\nspawn b 20 0 0"
    )
    game = Contest("bomb", 4, level, bombReturn=100)
    first = carrier(game)
    game.move(first, feet)
    game.body(first).motion.velocity = velocity
    game.kill(first)
    return game, lambda: game.board(2 - first).markers[-1]


def test_on_ice_it_slides_to_rest():
    game, bomb = dropped_on("ice", (50.0, 0.0, 50.0), (10.0, 0.0, 0.0))
    game.wait(1)
    assert bomb().velocity[0] == pytest.approx(5.7, abs=0.05)
    game.wait(6)
    assert bomb().velocity == (0, 0, 0)
    assert bomb().feet[0] == pytest.approx(50 + 9.7 / 0.56, abs=0.2)


def test_on_rubber_it_bounces_to_rest():
    game, bomb = dropped_on("rubber", (50.0, 3.0, 50.0), (0.0, 0.0, 0.0))
    game.seconds_until(lambda: bomb().velocity[1] > 0)
    assert bomb().velocity[1] == pytest.approx(12 * 0.85, abs=0.3)
    game.wait(30, step=2)
    assert bomb().velocity == (0, 0, 0)


def test_an_attacker_on_a_site_holds_overtime_for_5_s_after_leaving():
    game = Contest("bomb")
    game.move(0, SITE_A)
    game.wait(120, step=100)
    assert (game.phase, game.standing.overtime) == ("live", True)
    game.move(0, AWAY)
    assert game.until("roundEnd") == 5


@pytest.mark.parametrize("rounds, attackers", [(0, [0] * 6 + [1] * 7), (1, [0]), (2, [0, 1, 1])])
def test_sides_swap_one_short_of_the_rounds_to_win(rounds, attackers):
    game, seen = Contest("bomb", rounds=rounds), []
    while True:
        seen.append(game.match.attackers)
        assert game.feet(seen[-1])[0] == -20
        game.kill(len(seen) % 2)
        game.until("roundEnd")
        game.wait(4, step=100)
        if game.phase == "matchEnd":
            break
        game.until("live", step=100)
    assert (seen, game.match.winning_team) == (attackers, 0)


def test_defenders_are_not_told_where_the_bomb_is_until_it_is_planted():
    game = Contest("bomb")
    assert (game.labels(0), game.labels(1)) == (["A", "B", "BOMB"], ["A", "B"])
    assert (game.goal(0).aim, game.goal(0).uses, game.goal(1).aim) == (REACH, True, HOLD)
    plant(game)
    assert game.labels(1) == ["BOMB"]
    assert (game.goal(1).aim, game.goal(1).uses, game.goal(1).spot) == (REACH, True, SITE_A)


def test_a_bot_plants_under_fire_only_while_a_teammate_covers_it():
    game = Contest("bomb", 4)
    planter = carrier(game)
    assert game.goal(planter).urgent
    game.kill(planter ^ 2)
    assert not game.goal(planter).urgent


def test_defending_bots_split_up_until_one_is_attacked_at_a_site():
    game = Contest("bomb", 4)
    assert {game.goal(player).spot for player in (1, 3)} == {SITE_A, SITE_B}
    game.move(1, SITE_B)
    game.shoot(0, 1, 5)
    game.wait(1)
    assert {game.goal(player).spot for player in (1, 3)} == {SITE_B}
    game.wait(8)
    assert {game.goal(player).spot for player in (1, 3)} == {SITE_A, SITE_B}


def test_in_another_mode_its_events_do_as_they_do_at_home():
    path = mode_file("""
        mode=vs
        logic 1
        use bomb
        slot roundStart:
          giveBomb(first(q in team(A)))
        slot tick:
          bombStep()
        """)
    game = Contest(path)
    plant(game)
    assert game.until("roundEnd") == 40
    assert game.team_scores == [1, 0]
