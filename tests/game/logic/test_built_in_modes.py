import pytest

from airshot.content.find import BUILT_IN
from airshot.game.roster import leave
from modeplay import Game, mode_file

MODES = ["ffa", "vs", "1v1", "koth"]
AWAY = (0.0, 0.0, 0.0)


@pytest.mark.parametrize("mode", MODES)
def test_a_match_starts_itself_and_begins_with_a_freeze(mode):
    alone = Game(mode, players=1, live=False)
    alone.wait(20, step=100)
    assert alone.phase == "warmup"
    game = Game(mode, live=False)
    rules, (one, other) = game.match.rules, game.seats
    assert not rules.frozen(one) and rules.can_damage(one, other, 0)
    assert game.until("freeze") == pytest.approx(5, abs=0.011)
    assert rules.frozen(one) and not rules.can_damage(one, other, 0)
    assert game.until("live") == 3
    assert not rules.frozen(one) and rules.can_damage(one, other, 0)


@pytest.mark.parametrize(
    ("mode", "live", "seconds"), [("ffa", True, 2), ("koth", True, 4), ("vs", False, 1.5)]
)
def test_respawn_times(mode, live, seconds):
    game = Game(mode, live=live)
    game.kill(1, 0)
    game.wait(seconds - 0.01)
    assert not game.seats[1].body.alive
    game.wait(0.01)
    assert game.seats[1].body.alive


def test_teammates_cannot_hurt_each_other_and_killing_one_costs_a_point():
    game = Game("koth", players=4)
    for victim in (0, 1, 2):
        game.shoot(0, victim, 30)
    game.wait(0.01)
    assert [seat.body.health for seat in game.seats] == [70, 70, 100, 100]
    game.kill(1, 0)
    game.kill(0, 2)
    game.kill(3, 3)
    assert game.scores == [1, 0, -1, 0]


@pytest.mark.parametrize(("mode", "pause"), [("vs", 4), ("1v1", 2.5)])
@pytest.mark.parametrize("winner", [0, 1])
def test_five_rounds_take_an_elimination_match(mode, pause, winner):
    game = Game(mode)
    for round, loser in enumerate([winner] * 4 + [1 - winner] * 5, 1):
        game.until("live", step=100)
        assert (game.standing.round, game.standing.phase_end) == (round, 0)
        game.kill(loser, 1 - loser)
        game.until("roundEnd")
        assert game.until("freeze" if round < 9 else "matchEnd") == pause
    assert game.match.winning_team == winner
    title = f"p{winner}" if mode == "1v1" else f"TEAM {'AB'[winner]}"
    assert game.standing.result == f"{title} wins, 5 to 4"
    assert game.until("warmup") == 10


def test_the_dead_stay_dead_in_vs_while_a_teammate_fights_on():
    game = Game("vs", players=4)
    game.kill(1, 0)
    game.wait(20)
    assert (game.phase, game.seats[1].body.alive) == ("live", False)
    game.kill(3, 0)
    game.wait(0.01)
    assert (game.team_scores, game.standing.result) == ([1, 0], "TEAM A wins the round")


def test_1v1_seats_one_a_side():
    assert [seat.body.alive for seat in Game("1v1", players=3).seats] == [True, True, False]


@pytest.mark.parametrize("mode", ["vs", "1v1"])
def test_a_stalemate_drains_everyone_into_a_draw(mode):
    game = Game(mode)
    game.wait(20)
    assert (game.standing.clock, game.standing.draining) == (10, False)
    game.wait(12.1)
    assert ([seat.body.health for seat in game.seats], game.standing.draining) == ([90, 90], True)
    assert game.until("roundEnd") == pytest.approx(17.9)
    assert (game.team_scores, game.standing.result) == ([0, 0], "Drawn round")


def test_only_hurting_another_player_stops_the_drain():
    game = Game("vs")
    game.wait(30.99)
    game.shoot(0, 0, 1)
    game.wait(1)
    game.shoot(0, 1, 1)
    game.wait(29)
    assert [seat.body.health for seat in game.seats] == [90, 90]
    assert not game.standing.draining


def test_the_hosts_round_count_wins_over_the_param():
    game = Game("vs", rounds=1)
    game.kill(0, 1)
    game.until("matchEnd", limit=5)
    assert game.match.winning_team == 1


def test_ffa_scores_kills_and_charges_for_other_deaths():
    game = Game("ffa", players=4)
    game.kill(1, 0)
    game.kill(2, 2)
    game.kill(3)
    assert game.scores == [1, 0, -1, -1]


@pytest.mark.parametrize(("keys", "seconds"), [({}, 600), ({"timelimit": 45}, 45)])
def test_ffa_goes_to_the_leader_when_time_is_up(keys, seconds):
    game = Game("ffa", players=3, **keys)
    game.kill(0, 2)
    assert game.until("matchEnd", step=100) == seconds
    assert game.match.winning_seat is game.seats[2]


def test_a_shared_lead_in_ffa_plays_on_until_one_leads_alone():
    game = Game("ffa", players=4, scorelimit=1)
    game.kill(2, 0)
    game.kill(3, 1)
    game.wait(700, step=500)
    assert (game.phase, game.standing.overtime, len(game.texts("announce"))) == ("live", True, 1)
    game.kill(0)
    game.wait(0.01)
    assert game.match.winning_seat is game.seats[1]


def test_an_ffa_that_everyone_has_left_ends():
    game = Game("ffa", timelimit=1)
    for seat in game.seats:
        leave(game.match, seat)
    assert game.until("warmup") == 10.01


@pytest.mark.parametrize("team", [0, 1])
def test_a_hundred_seconds_on_the_hill_win_however_many_stand_there(team):
    game = Game("koth", players=4)
    game.move(team)
    game.move(team + 2)
    assert game.until("matchEnd") == pytest.approx(100, abs=0.05)
    assert (game.match.winning_team, game.team_scores[team]) == (team, 100)


def test_a_contested_hill_earns_nothing_and_fractions_are_kept():
    game = Game("koth", scorelimit=30)
    assert game.standing.target == 30
    game.move(0)
    game.wait(0.6, step=1)
    assert (game.team_scores, game.standing.owner) == ([0, 0], 0)
    game.move(1)
    game.wait(5)
    assert (game.team_scores, game.standing.owner, game.standing.contested) == ([0, 0], -1, True)
    game.kill(1, 0)
    game.wait(0.5)
    assert (game.team_scores, game.standing.contested) == ([1, 0], False)
    game.move(0, AWAY)
    game.wait(2)
    assert game.team_scores == [1, 0]
    assert [seat.objective_time for seat in game.seats] == pytest.approx([6.1, 5], abs=0.01)


def test_a_copy_of_koth_with_one_scoring_line_changed_plays_differently():
    original = (BUILT_IN / "modes" / "koth.qmode").read_text("utf-8")
    changed = original.replace("hold[holder] + dt", "hold[holder] + 4 * dt")
    games = [Game("koth"), *(Game(mode_file(text)) for text in (original, changed))]
    for game in games:
        game.move(1)
        game.wait(2.1)
    assert [game.team_scores for game in games] == [[0, 2], [0, 2], [0, 8]]
    built_in, copy, variant = (game.match.mode.label for game in games)
    assert built_in == copy != variant


@pytest.mark.parametrize(("mode", "phase"), [("vs", "roundEnd"), ("koth", "matchEnd")])
def test_a_clock_given_to_an_untimed_mode_ends_something(mode, phase):
    assert Game(mode, roundTimePerPlayer=4).until(phase) == 8


@pytest.mark.parametrize("mode", ["vs", "1v1"])
@pytest.mark.parametrize(("won", "rounds", "winner"), [(False, 5, -1), (True, 8, 1)])
def test_five_draws_in_a_row_end_the_match_as_it_stands(mode, won, rounds, winner):
    game = Game(mode)
    if won:
        while (game.standing.round, game.phase) != (3, "live"):
            game.wait(1, step=1000)
        game.kill(0, 1)
    game.until("matchEnd", step=500)
    assert (game.standing.round, game.match.winning_team) == (rounds, winner)
