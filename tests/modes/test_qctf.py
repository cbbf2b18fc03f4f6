"""qctf and its runes. Even seats play on A."""

import pytest

from airshot.content.modes import load_mode
from airshot.game.board import FLAG, RUNE
from airshot.game.goal import CHASE, HOLD, REACH
from airshot.game.requests import TOSS_FLAG, TOSS_RUNE, request
from airshot.game.roster import leave
from grounds import AWAY, STANDS
from playground import level_of
from quakeplay import ORDINARY, PLAIN, Bout, is_among

RESISTANCE, STRENGTH, HASTE, REGENERATION = range(4)
FAR = (-200.0, 0.0, 200.0)


def beside(spot, metres):
    return (spot[0], 0.0, spot[2] + metres)


def take(game, player, then=AWAY):
    game.go(player, STANDS[1 - player % 2])
    game.go(player, then)


def capture(game, player):
    take(game, player, STANDS[player % 2])
    game.go(player, AWAY)


def lying(game, look):
    return [marker for marker in game.board(0).markers if marker.look == look and marker.body < 0]


def runes(game):
    return {marker.weapon: marker.feet for marker in lying(game, RUNE)}


def holding(kind, players=2, **keys):
    game = Bout("qctf", players, **keys)
    game.go(0, runes(game)[kind])
    game.go(0, AWAY)
    return game


def test_a_capture_is_1_for_the_team_15_for_the_carrier_and_10_for_each_teammate():
    game = Bout("qctf", 6)
    capture(game, 0)
    assert (game.scores, game.team_scores) == ([15, 0, 10, 0, 10, 0], [1, 0])


def test_a_killed_carrier_drops_it_there_and_a_touch_returns_it_for_1():
    game = Bout("qctf", 4, backpacks=0)
    take(game, 1)
    game.frag(1, 1)
    assert lying(game, FLAG)[0].feet == pytest.approx(AWAY, abs=0.05)
    game.go(0, AWAY)
    assert (game.feats(), game.scores) == (["take", "drop", "return"], [1, -1, 0, 0])


def test_a_dropped_flag_goes_home_after_40_s():
    game = Bout("qctf", 4)
    take(game, 0)
    leave(game.match, game.seats[0])
    assert game.seconds_to("return") == 40


@pytest.mark.parametrize("grave", [(30.0, 0.0, 30.0), (900.0, -5.0, 900.0)], ids=["lava", "void"])
@pytest.mark.parametrize("leaves", [False, True])
def test_a_flag_and_a_rune_that_would_be_lost_lie_where_their_carrier_last_stood(grave, leaves):
    level = level_of(f"{PLAIN}entity pool liquid=lava box=28,0,28,32,2,32")
    game = holding(HASTE, 4, level=level)
    take(game, 0)
    game.play(0)
    game.body(0).motion.feet, game.body(0).motion.grounded = grave, False
    leave(game.match, game.seats[0]) if leaves else game.kill(0)
    assert lying(game, FLAG)[1].feet == runes(game)[HASTE] == pytest.approx(AWAY, abs=0.05)


def test_the_dead_are_back_in_5_s():
    game = Bout("qctf")
    game.frag(0, 1)
    assert game.seconds_until(lambda: game.body(1).alive) == 5


def test_eight_captures_win():
    game = Bout("qctf")
    for _ in range(8):
        assert game.phase == "live"
        capture(game, 1)
    assert game.match.winning_team == 1


@pytest.mark.parametrize("captures, winner", [(9, 0), (0, -1)])
def test_with_no_capture_limit_it_ends_on_time(captures, winner):
    game = Bout("qctf", captures=0, timelimit=10)
    for _ in range(captures):
        capture(game, 0)
    game.until("matchEnd")
    assert (game.match.now, game.match.winning_team) == (13_000, winner)


@pytest.mark.parametrize(
    "format, sizes", [("open", [0, 0]), ("ffa", [0, 0]), ("4on4", [4, 4]), ("3on3on3", [3, 3])]
)
def test_there_are_always_two_teams(format, sizes):
    assert load_mode("qctf", [("format", format)]).settings.team_sizes == sizes


@pytest.mark.parametrize("held, points", [(1.9, 1), (2, 3)])
def test_a_carrier_of_2_s_is_worth_2_more(held, points):
    game = Bout("qctf")
    take(game, 1)
    game.go(0, FAR)
    game.wait(held - 0.05)
    game.frag(0, 1)
    assert game.scores == [points, 0]


@pytest.mark.parametrize("damage, since, points", [(0.5, 3.9, 3), (0.5, 4, 1), (0, 1, 1)])
def test_fragging_who_hurt_ones_carrier_in_the_last_4_s_is_worth_2_more(damage, since, points):
    game = Bout("qctf", 4)
    take(game, 2)
    game.hit(1, 2, damage)
    game.wait(since)
    game.frag(0, 1)
    assert game.scores[0] == points


def test_a_carrier_earns_nothing_for_protecting_themselves():
    game = Bout("qctf")
    take(game, 0)
    game.hit(1, 0, 5)
    game.frag(0, 1)
    assert game.scores == [1, 0]


@pytest.mark.parametrize("ends", ["capture", "drop", "death"])
def test_the_danger_ends_with_the_carry_or_the_attackers_life(ends):
    game = Bout("qctf", 6, live=False, freezeTime=0)
    game.match.start()
    game.until("live")
    take(game, 2)
    game.hit(1, 2, 5)
    if ends == "capture":
        game.go(2, STANDS[0])
        take(game, 2)
    elif ends == "drop":
        game.frag(2, 2)
        game.go(4, AWAY)
    else:
        game.frag(1, 1)
        game.revive(1)
    before = game.scores[0]
    game.frag(0, 1)
    assert game.match.now < 1000 and game.scores[0] - before == 1


@pytest.mark.parametrize("near", [0, 1])
@pytest.mark.parametrize("units, points", [(400, 2), (402, 1)])
@pytest.mark.parametrize("guarded", [AWAY, STANDS[0]])
def test_a_frag_within_400_units_of_ones_carrier_or_flag_is_worth_1_more(
    guarded, units, points, near
):
    game = Bout("qctf", 4)
    take(game, 2)
    game.go(near, beside(guarded, units / 32))
    game.go(1 - near, FAR)
    game.frag(0, 1)
    assert game.scores[0] == points


def test_a_flag_in_enemy_hands_is_not_defended():
    game = Bout("qctf", 4)
    take(game, 3)
    game.go(1, AWAY)
    game.frag(0, 1)
    assert game.scores[0] == 1


@pytest.mark.parametrize("since, assist", [(3.9, 1), (4, 0)])
def test_a_return_within_4_s_of_a_capture_is_an_assist_of_1(since, assist):
    game = Bout("qctf", 4)
    take(game, 0, FAR)
    take(game, 1)
    game.frag(1, 1)
    game.go(2, AWAY)
    game.wait(since - 0.02)
    game.go(0, STANDS[0])
    assert game.scores[:3:2] == [15, 1 + 10 + assist]


@pytest.mark.parametrize("since, assist", [(5.9, 2), (6, 0)])
def test_fragging_their_carrier_within_6_s_of_a_capture_is_an_assist_of_2(since, assist):
    game = Bout("qctf", 4, flagReturn=0)
    take(game, 0, FAR)
    take(game, 1)
    game.frag(2, 1)
    game.wait(since)
    game.go(0, STANDS[0])
    assert game.scores[:3:2] == [15, 1 + 10 + assist]


def test_no_assist_is_paid_for_nothing_at_the_very_start():
    game = Bout("qctf", 4, freezeTime=0)
    capture(game, 0)
    take(game, 0)
    game.frag(2, 1)
    assert game.match.now < 1000 and game.scores == [15, 0, 11, 0]


@pytest.mark.parametrize("size, defenders", [(2, 1), (3, 1), (6, 2)])
def test_about_a_third_of_the_bots_defend_and_the_rest_attack(size, defenders):
    game = Bout("qctf", 2 * size, withRunes=0, items=0)
    goals = [game.goal(player) for player in range(0, 2 * size, 2)]
    assert [(goal.aim, goal.spot) for goal in goals].count((HOLD, STANDS[0])) == defenders
    assert [(goal.aim, goal.spot) for goal in goals].count((REACH, STANDS[1])) == size - defenders


def test_a_defender_chases_the_thief_and_runs_home_with_a_flag_of_its_own():
    game = Bout("qctf", 4, withRunes=0, items=0)
    defender = next(player for player in (0, 2) if game.goal(player).aim == HOLD)
    take(game, 1)
    assert (game.goal(defender).aim, game.goal(defender).body) == (CHASE, game.body(1))
    take(game, defender, FAR)
    assert game.goal(defender).spot == STANDS[0]


def test_four_runes_lie_at_different_ordinary_spawns_unless_they_are_off():
    spots = runes(Bout("qctf"))
    assert sorted(spots) == [0, 1, 2, 3] and len(set(spots.values())) == 4
    assert all(is_among(spot, ORDINARY) for spot in spots.values())
    assert runes(Bout("qctf", withRunes=0)) == {}


def test_a_player_holds_one_rune_and_drops_it_on_dying():
    game = holding(STRENGTH)
    game.go(0, runes(game)[HASTE])
    game.go(0, AWAY)
    assert sorted(runes(game)) == [RESISTANCE, HASTE, REGENERATION]
    assert game.board(0).lines == ["You hold the rune of Strength"]
    assert (game.noted("Strength"), game.noted("Strength", viewer=1)) == ([0], [])
    game.frag(1, 0)
    assert runes(game)[STRENGTH] == pytest.approx(AWAY, abs=0.05)
    game.revive(0)
    assert game.hit(0, 1, 20) == 20


def test_a_rune_that_lies_for_120_s_moves():
    game = Bout("qctf")
    before = runes(game)
    game.wait(119.8, step=100)
    assert runes(game) == before
    game.wait(0.2, step=100)
    assert all(runes(game)[kind] != before[kind] for kind in before)


def test_a_bot_fetches_a_rune_that_is_near():
    game = Bout("qctf", items=0)
    spot = runes(game)[HASTE]
    game.go(0, beside(spot, 6))
    assert game.goal(0).spot == STANDS[1]
    game.go(0, beside(spot, 4))
    assert (game.goal(0).aim, game.goal(0).spot) == (REACH, spot)


def test_strength_doubles_damage_and_its_push():
    game = holding(STRENGTH)
    assert (game.hit(0, 1, 20, push=(1.0, 0.0, 0.0)), game.hit(1, 0, 20)) == (40, 20)
    assert game.body(1).motion.velocity == (2, 0, 0)


def test_resistance_halves_all_damage_while_it_is_held():
    game = holding(RESISTANCE, tossRune=1)
    assert (game.hit(1, 0, 20), game.hit(None, 0, 20), game.hit(0, 1, 20)) == (10, 10, 20)
    request(game.match, game.seats[0], TOSS_RUNE)
    assert game.hit(1, 0, 20) == 20


@pytest.mark.parametrize("keys, speed", [({}, 400), ({"hasteSpeed": 1}, 320)])
def test_haste_doubles_the_rate_of_fire_and_may_add_a_quarter_to_speed(keys, speed):
    game = holding(HASTE, tossRune=1, **keys)
    game.play(0, 150, buttons="fire")
    assert (game.shots(0), game.body(0).physics.speed * 32) == (8, speed)
    request(game.match, game.seats[0], TOSS_RUNE)
    game.go(0, FAR)
    game.wait(1)
    game.play(0, 150, buttons="fire")
    assert (game.shots(0), game.body(0).physics.speed * 32) == (12, 320)


@pytest.mark.parametrize(
    "before, after_2_s, after_60_s",
    [
        ((50, 0), (70, 0), (150, 0)),
        ((50, 1), (60, 11), (150, 150)),
        ((148, 200), (150, 200), (150, 200)),
        ((150, 100), (150, 120), (150, 150)),
    ],
)
def test_regeneration_mends_10_a_second_up_to_150(before, after_2_s, after_60_s):
    game = holding(REGENERATION)
    game.body(0).health, game.body(0).armour = map(float, before)
    game.wait(2)
    assert game.kit(0)[:2] == after_2_s
    game.wait(58, step=100)
    assert game.kit(0)[:2] == after_60_s


def test_nothing_can_be_tossed_by_default():
    game = holding(HASTE)
    take(game, 0)
    for code in (TOSS_FLAG, TOSS_RUNE):
        request(game.match, game.seats[0], code)
    assert (game.noted("FLAG"), HASTE in runes(game)) == ([0], False)


def test_a_tossed_flag_flies_ahead_to_a_teammate_and_its_tosser_is_no_carrier():
    game = Bout("qctf", 4, tossFlag=1)
    take(game, 0)
    game.wait(3)
    request(game.match, game.seats[0], TOSS_FLAG)
    game.wait(1.5)
    landed = lying(game, FLAG)[1].feet
    assert landed == pytest.approx(beside(AWAY, -6), abs=0.5)
    game.go(0, landed)
    assert game.noted("FLAG") == []
    game.go(0, FAR)
    game.frag(1, 0)
    game.go(2, landed)
    assert (game.noted("FLAG"), game.scores[1]) == ([2], 1)


def test_a_tossed_rune_can_be_taken_back_after_2_s():
    game = holding(HASTE, tossRune=1)
    request(game.match, game.seats[0], TOSS_RUNE)
    game.wait(1.9)
    game.go(0, runes(game)[HASTE])
    assert HASTE in runes(game)
    game.wait(0.1)
    assert HASTE not in runes(game)
