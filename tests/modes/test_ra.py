import pytest

from airshot.content.modes import load_mode
from airshot.game.body import SPECTATOR
from airshot.game.goal import CHASE, ROAM
from airshot.game.lineup import queue
from airshot.game.roster import leave
from playground import level_of
from quakeplay import ARENA, LAUNCHER, ORDINARY, PLAIN, Bout, is_among


def fighters(game):
    return {seat.number for seat in game.match.seats if seat.body.team != SPECTATOR}


def line(game):
    return [seat.number for seat in queue(game.match)]


def test_two_fight_in_the_arena_with_everything_and_the_rest_roam_the_stands():
    game = Bout("ra", 4)
    for player in (0, 1):
        assert is_among(game.feet(player), ARENA)
        assert game.carried(player) == {"axe", "hook", "sg", "ssg", "ng", "sng", "gl", "rl", "lg"}
        assert (game.kit(player), game.ammo(player)) == (
            (100, 200, 0.8, "rl"),
            [100, 200, 100, 100],
        )
        assert (game.goal(player).aim, game.goal(player).body) == (CHASE, game.body(1 - player))
    assert game.feet(0) != game.feet(1)
    for player in (2, 3):
        assert is_among(game.feet(player), ORDINARY) and game.body(player).ghost
        assert (game.carried(player), game.goal(player).aim) == ({"axe"}, ROAM)


@pytest.mark.parametrize("arena", ["", "spawn arena 0 0 170"])
def test_without_two_arena_spawns_it_uses_the_ordinary_ones(arena):
    game = Bout("ra", level=level_of(PLAIN + arena))
    assert is_among(game.feet(0), ORDINARY) and is_among(game.feet(1), ORDINARY)


def test_there_is_nothing_to_pick_up():
    game = Bout("ra")
    game.body(0).arms.ammo[2] = 0
    game.go(0, LAUNCHER)
    game.frag(0, 1)
    assert (game.feats(), game.board(0).markers) == ([], [])


def test_the_winner_stays_in_place_and_is_topped_up_and_the_loser_goes_to_the_back():
    game = Bout("ra", 4)
    game.go(1, (33.0, 0.0, 44.0))
    game.go(3, (5.0, 0.0, 6.0))
    game.hit(0, 1, 100)
    game.body(1).arms.ammo[2] = 0
    game.frag(1, 0)
    assert game.until("freeze") == 2
    assert (fighters(game), line(game), game.scores) == ({1, 2}, [3, 0], [0, 1, 0, 0])
    assert (game.feet(1), game.feet(3)) == ((33, 0, 44), (5, 0, 6))
    assert (game.kit(1), game.ammo(1)) == ((100, 200, 0.8, "rl"), [100, 200, 100, 100])
    assert is_among(game.feet(2), ARENA) and not game.body(2).ghost
    assert game.until("live") == 3
    assert is_among(game.feet(0), ORDINARY) and game.carried(0) == {"axe"}


def test_the_queue_is_in_order_of_arrival_for_people_and_bots_alike():
    game = Bout("ra", 0, live=False)
    for is_bot in (True, True, True, False):
        game.arrive(is_bot)
    assert (fighters(game), line(game)) == ({0, 1}, [2, 3])


@pytest.mark.parametrize("players, stays", [(2, {0, 1}), (4, {2, 3})])
def test_two_who_fall_together_both_go_to_the_back(players, stays):
    game = Bout("ra", players)
    game.kill(0, 1)
    game.kill(1, 0)
    game.next_round()
    assert (fighters(game), sum(game.scores)) == (stays, 0)


def test_one_who_waits_alone_comes_on_after_a_draw():
    game = Bout("ra", 3)
    game.kill(0, 1)
    game.kill(1, 0)
    game.next_round()
    assert 2 in fighters(game) and len(fighters(game)) == 2


def test_a_leaver_loses_and_the_next_comes_on():
    game = Bout("ra", 3)
    leave(game.match, game.seats[0])
    game.next_round()
    assert (fighters(game), game.seats[1].score) == ({1, 2}, 1)


def test_one_who_starts_alone_wins_nothing_and_waits_for_a_challenger():
    game = Bout("ra", 1)
    game.kill(0)
    game.wait(100, step=100)
    assert (game.phase, game.scores, game.texts("announce")) == ("live", [0], [])
    assert game.body(0).alive and game.board(0).lines == ["Waiting for a challenger"]
    game.arrive()
    game.next_round()
    assert (fighters(game), game.scores, game.texts("announce")) == ({0, 1}, [0, 0], ["FIGHT"])
    assert game.board(0).lines == []


@pytest.mark.parametrize("leaver", [0, 1])
def test_one_who_leaves_in_the_countdown_gives_no_point_away(leaver):
    game = Bout("ra", 3, live=False)
    game.match.start()
    leave(game.match, game.seats[leaver])
    game.until("live")
    game.next_round()
    assert (fighters(game), sum(game.scores)) == ({1 - leaver, 2}, 0)


@pytest.mark.parametrize("format", ["2on2", "ffa", "2on2on2", "1on1"])
def test_a_format_is_ignored(format):
    mode = load_mode("ra", [("format", format)])
    assert (mode.label, len(mode.warnings)) == (load_mode("ra").label, 1)


@pytest.mark.parametrize("keys, wins", [({}, 10), ({"scorelimit": 1}, 1), ({"param.rounds": 1}, 1)])
def test_enough_wins_take_the_match(keys, wins):
    game = Bout("ra", **keys)
    for _ in range(wins - 1):
        game.frag(0, 1)
        game.next_round()
    game.frag(0, 1)
    assert game.until("matchEnd") == 2
    assert game.match.winning_team == 0


@pytest.mark.parametrize("keys, seconds", [({}, 600), ({"timelimit": 1}, 1), ({"matchTime": 1}, 1)])
def test_the_clock_is_the_whole_matchs(keys, seconds):
    game = Bout("ra", stalemate=600, **keys)
    assert game.until("matchEnd", step=100) == seconds
    assert game.standing.result == "Drawn match"


@pytest.mark.parametrize("limit, seconds", [(20, 20), (9, 7)])
def test_the_leader_wins_on_time_even_from_the_stands(limit, seconds):
    game = Bout("ra", 3, timelimit=limit)
    game.frag(0, 1)
    game.next_round()
    game.seats[0].score = 5
    game.frag(2, 0)
    game.until("matchEnd")
    assert game.match.now / 1000 - 3 == pytest.approx(seconds, abs=0.3)
    assert game.match.winning_seat is game.seats[0]


def test_with_no_limits_it_goes_on():
    game = Bout("ra", **{"matchTime": 0, "param.rounds": 0})
    game.frag(0, 1)
    game.next_round()
    assert (game.standing.phase_end, game.scores) == (0, [1, 0])


def test_after_60_quiet_seconds_the_fighters_health_runs_out():
    game = Bout("ra", 3)
    game.wait(60, step=100)
    assert game.body(0).health == 100
    assert game.until("roundEnd", step=100) == 20
    assert game.body(2).health == 100
