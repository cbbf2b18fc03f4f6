import pytest

from airshot.game.events import ROUND
from grounds import AWAY, POINTS, Contest
from modeplay import mode_file


def take(game, point, *players):
    for player in players:
        game.move(player, POINTS[point])
    return game.seconds_to("capture")


def attack(game, player, zones, wait=0, part=0):
    game.wait(wait, step=100)
    for point in range(zones):
        take(game, point, player)
    if zones < 3 and game.phase == "live":
        game.move(player, POINTS[zones])
        game.wait(part)
        game.move(player, AWAY)
    game.until("roundEnd", step=100)


@pytest.mark.parametrize("attackers, seconds", [(1, 12), (2, 8), (3, 6), (4, 6)])
def test_capture_times(attackers, seconds):
    game = Contest("points", 8)
    assert take(game, 0, *range(0, 2 * attackers, 2)) == seconds


def test_only_the_next_zone_counts():
    game = Contest("points")
    game.move(0, POINTS[1])
    game.wait(13)
    assert game.feats() == []


def test_a_defender_freezes_it_and_alone_it_drains_5_percent_a_second():
    game = Contest("points")
    game.move(0, POINTS[0])
    game.wait(6)
    game.move(1, POINTS[0])
    game.wait(20)
    assert game.standing.contested
    assert game.board(0).bars[0].share == pytest.approx(0.5)
    game.move(0, AWAY)
    game.wait(4)
    assert game.board(0).bars[0].share == pytest.approx(0.3)
    assert [seat.objective_time for seat in game.seats] == pytest.approx([26, 20])


def test_the_clock_is_150_s_and_90_for_each_zone():
    game = Contest("points")
    take(game, 0, 0)
    assert game.until("roundEnd") == 150 + 90 - 12
    assert (game.team_scores, game.standing.result) == ([0, 0], "TEAM A took 1 of 3")


def test_overtime_is_held_on_a_contested_zone_and_a_bonus_counts_from_then():
    game = Contest("points")
    game.move(0, POINTS[0])
    game.move(1, POINTS[0])
    game.wait(170, step=100)
    game.move(1, AWAY)
    game.seconds_to("capture")
    assert not game.standing.overtime
    assert game.until("roundEnd") == 90


def test_the_dead_return_in_5_s_at_the_stage_reached():
    game = Contest("points")
    assert (game.feet(0)[0], game.feet(1)[0]) == (-80, 80)
    take(game, 0, 0)
    game.kill(0)
    assert game.seconds_until(lambda: game.body(0).alive) == 5
    assert game.feet(0)[0] == -40


@pytest.mark.parametrize(
    "first, second, winner, lasts",
    [
        ((3, 10), (3, 0), 1, 36),
        ((3, 0), (2, 0), 0, 36),
        ((2, 0), (2, 0, 1), 1, 24),
        ((1, 0, 6), (1, 0, 3), 0, 240),
        ((0, 20, 6), (0, 0, 6), 1, 6),
        ((1, 0), (1, 20), 0, 240),
        ((1, 0), (1, 0), -1, 240),
        ((0, 0), (0, 0), -1, 150),
    ],
)
def test_the_better_attack_wins_as_soon_as_that_is_sure(first, second, winner, lasts):
    game = Contest("points")
    attack(game, 0, *first)
    game.next_round()
    began = game.match.now
    attack(game, 1, *second)
    ended = [event.time for event in game.match.scene.events if event.kind == ROUND][1]
    assert (ended - began) / 1000 == pytest.approx(lasts, abs=0.11)
    game.until("matchEnd")
    assert (game.match.winning_team, game.standing.round) == (winner, 2)
    assert game.team_scores == [winner == 0, winner == 1]


def test_an_attack_that_a_file_never_finishes_does_not_stay_in_overtime():
    game = Contest(mode_file("mode=points\nlogic 1\nslot capture:\n  pass\n"), roundTime=30)
    for point in range(3):
        take(game, point, 0)
    assert game.phase == "roundEnd"


@pytest.mark.parametrize(
    "zones, result", [(2, "A wins with the better"), (3, "B wins with the faster")]
)
def test_an_attack_of_under_a_second_counts_as_finished(zones, result):
    game = Contest("points", captureTime=0.1)
    attack(game, 0, 3, wait=0.5)
    game.next_round()
    for point in range(zones):
        take(game, point, 1)
    assert game.until("matchEnd") < 4.7
    assert result in game.standing.result
