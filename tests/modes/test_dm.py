"""dm, and through it what all the Quake modes share."""

import pytest

from airshot.content.modes import load_mode
from airshot.game.body import SPECTATOR
from airshot.game.goal import ROAM
from airshot.game.requests import PLAY, START, request
from airshot.game.roster import join, leave, spectate
from airshot.game.scene import SLAY
from airshot.game.weapons.arsenal import FELL
from playground import level_of
from quakeplay import LAUNCHER, ORDINARY, PLAIN, Bout, is_among


def teams(game):
    return [seat.body.team for seat in game.seats]


@pytest.mark.parametrize("name", ["dm", "ra", "midair", "qctf"])
def test_the_defaults_are_quakes_with_every_move(name):
    keys = load_mode(name).keys
    wanted = {"physics": "quake", "arsenal": "quake", "doublejump": "1", "walljump": "1"}
    assert {key: keys[key] for key in wanted} == wanted
    assert (float(keys["elevatorjump"]), load_mode(name).settings.shootable) == (2, True)
    assert "hook" in Bout(name).carried(0)


@pytest.mark.parametrize("name", ["dm", "ra", "midair", "qctf"])
@pytest.mark.parametrize("physics, arsenal", [("arena", "quake"), ("quake", "arena")])
def test_either_physics_and_either_arsenal_will_do(name, physics, arsenal):
    game = Bout(name, physics=physics, arsenal=arsenal)
    game.wait(0.5)
    game.play(0, buttons="fire")
    assert game.shots(0) == 1


def test_a_frag_is_a_point_and_ones_own_death_costs_one():
    game = Bout("dm", 3)
    game.frag(0, 1)
    game.frag(2, 2)
    assert game.scores == [1, 0, -1]


def test_a_death_to_the_map_is_nobodys_frag_even_after_a_hit():
    game = Bout("dm")
    game.hit(0, 1, 10)
    game.match.scene.hit(None, game.body(1), FELL, SLAY)
    game.wait(0.01)
    assert game.scores == [0, -1]


@pytest.mark.parametrize("limits, seconds", [({}, 600), ({"timelimit": 60}, 60)])
def test_the_leader_wins_on_time(limits, seconds):
    game = Bout("dm", **limits)
    game.frag(1, 0)
    assert game.until("matchEnd", step=100) == pytest.approx(seconds, abs=0.11)
    assert game.match.winning_seat is game.seats[1]


def test_a_shared_lead_at_the_time_limit_is_a_draw():
    game = Bout("dm", timelimit=5)
    assert game.until("matchEnd") == 5
    assert game.standing.result == "Drawn match"


def test_with_no_limits_it_goes_on():
    game = Bout("dm", matchTime=0)
    game.seats[0].score = 5000
    game.wait(4000, step=50_000)
    assert game.phase == "live"


def test_three_teams_of_two_frag_to_the_limit():
    game = Bout("dm", 6, format="2on2on2", scorelimit=3)
    assert teams(game) == [0, 1, 2, 0, 1, 2]
    for killer, victim in [(2, 0), (5, 1), (2, 3)]:
        assert game.phase == "live"
        game.frag(killer, victim)
    assert (game.phase, game.match.winning_team) == ("matchEnd", 2)


def test_duel_is_1on1():
    assert load_mode("dm", [("format", "Duel")]).settings.team_sizes == [1, 1]


@pytest.mark.parametrize("mode", ["dm", "qctf"])
@pytest.mark.parametrize(
    "keys, hurt, score", [({}, 30, -1), ({"teamplay": 1}, 0, 0), ({"teamplay": 0}, 30, 0)]
)
def test_friendly_fire_follows_teamplay(mode, keys, hurt, score):
    game = Bout(mode, 4, format="2on2", **keys)
    assert game.hit(0, 2, 30) == hurt
    game.hit(0, 2, 500)
    assert game.scores == [score, 0, 0, 0]


def test_teams_have_their_own_spawns_or_else_the_ordinary_ones():
    game = Bout("dm", 4, format="2on2")
    assert [game.feet(player)[0] for player in range(4)] == [-20, 20, -20, 20]
    game = Bout("dm", 4, format="2on2", level=level_of(PLAIN))
    game.frag(0, 1)
    game.revive(1)
    assert is_among(game.feet(1), ORDINARY)


def test_the_dead_are_back_in_5_s():
    game = Bout("dm")
    game.frag(0, 1)
    assert game.seconds_until(lambda: game.body(1).alive) == 5


@pytest.mark.parametrize("button", ["fire", "jump"])
def test_a_fresh_press_brings_them_back_after_half_a_second(button):
    game = Bout("dm")
    game.frag(0, 1)
    game.wait(0.48)
    game.play(1, 5, buttons=button)
    assert not game.body(1).alive
    assert game.board(1).lines == ["Fire or jump to respawn"]
    game.play(1)
    game.play(1, buttons=button)
    assert game.body(1).alive


def test_a_bot_is_back_as_soon_as_it_can_be():
    game = Bout("dm")
    bot = game.arrive(is_bot=True)
    game.wait(0.01)
    game.frag(0, bot)
    assert game.seconds_until(lambda: game.body(bot).alive) == 0.5


@pytest.mark.parametrize("mode", ["dm", "ra", "midair", "qctf"])
def test_for_3_s_players_move_but_neither_fire_nor_bleed_and_then_it_is_fight(mode):
    game = Bout(mode, live=False)
    game.match.start()
    start = game.feet(0)
    game.play(0, 40, forward=1)
    assert game.feet(0) != start
    assert not game.board(0).blinds
    game.play(0, buttons="fire")
    assert game.board(0).blinds and not game.board(1).blinds
    game.play(0, 10, buttons="fire")
    assert not game.board(0).blinds
    assert (game.hit(1, 0, 50), game.hit(None, 0, 50)) == (0, 0)
    while game.phase == "freeze":
        assert (game.shots(0), game.texts("announce")) == (0, [])
        game.play(0, buttons="fire") if game.match.now < 2987 else game.match.advance(1)
    assert (game.match.now, game.texts("announce")) == (3000, ["FIGHT"])
    game.play(0, 2, buttons="fire")
    assert game.shots(0) == 1


def test_warm_up_start_live_results_and_warm_up_again_with_fresh_items():
    game = Bout("dm", 3, format="2on2", timelimit=5, live=False)
    game.wait(30, step=100)
    assert (game.phase, teams(game)) == ("warmup", [0, 1, 0])
    game.go(0, LAUNCHER)
    game.go(1, LAUNCHER)
    assert ["rl" in game.carried(player) for player in (0, 1)] == [True, False]
    for player in (0, 1):
        request(game.match, game.seats[player], START)
    assert game.until("live") == pytest.approx(3, abs=0.02)
    game.go(1, LAUNCHER)
    assert ["rl" in game.carried(player) for player in (0, 1)] == [False, True]
    game.until("matchEnd")
    assert game.until("warmup") == 10


def benched():
    game = Bout("dm", 3, format="1on1")
    game.wait(0.2)
    return game


def test_whoever_is_over_the_count_or_late_roams_with_an_axe():
    game = Bout("dm", 3, format="2on2")
    late = game.arrive()
    game.wait(0.2)
    for each, player in [(benched(), 2), (game, late)]:
        body = each.body(player)
        assert (body.team, body.alive, body.ghost) == (SPECTATOR, True, True)
        assert each.carried(player) == {"axe"}
        assert is_among(each.feet(player), ORDINARY)
        assert each.goal(player).aim == ROAM
    game.match.enter_warmup()
    assert (game.body(late).team, game.body(late).ghost) == (1, False)
    assert "sg" in game.carried(late)


def test_the_bench_does_no_harm_takes_none_and_picks_nothing_up():
    game = benched()
    assert (game.hit(0, 2, 50), game.hit(None, 2, 50)) == (0, 0)
    game.go(0, (50.0, 0.0, 50.0))
    game.go(2, (51.2, 0.0, 50.0))
    game.wait(0.3)
    game.fire_at(2, (50.0, 1.0, 50.0))
    assert (game.shots(2), game.body(0).health) == (1, 100)
    game.go(2, LAUNCHER)
    assert game.feats() == []


def test_a_fall_from_the_stands_is_no_death_and_a_spectator_has_no_body():
    game = benched()
    game.match.scene.hit(None, game.body(2), FELL, SLAY)
    game.wait(0.2)
    assert (game.body(2).alive, game.seats[2].deaths, game.texts("kill")) == (True, 0, [])
    spectate(game.match, game.seats[2])
    game.wait(0.2)
    assert not game.body(2).alive
    request(game.match, game.seats[2], PLAY)
    game.wait(0.2)
    assert game.body(2).alive


def test_people_get_seats_before_bots():
    game = Bout("dm", 0, format="1on1", live=False)
    for is_bot in (True, True, False):
        game.arrive(is_bot)
    assert [team == SPECTATOR for team in teams(game)] == [False, True, False]


def test_whoever_reconnects_has_their_team_and_frags_back():
    game = Bout("dm", 3, format="2on2", live=False)
    back = game.arrive(identity="key")
    game.match.start()
    game.until("live")
    game.frag(back, 0)
    leave(game.match, game.seats[back])
    stranger = game.arrive()
    seat = join(game.match, "p3", identity="key")
    assert (seat.body.team, seat.score, game.body(stranger).team) == (1, 1, SPECTATOR)


@pytest.mark.parametrize("player, opens", [(0, True), (2, False)])
@pytest.mark.parametrize("field, keys", [("", {"forward": 1}), ("health=1", {"buttons": "fire"})])
def test_the_bench_works_no_button(field, keys, player, opens):
    button = f"entity button box=49,0,48.5,51,2,49 move=0,0,-0.2 wait=9 material=metal {field}"
    game = Bout("dm", 3, format="1on1", level=level_of(PLAIN + button))
    game.go(player, (50.0, 0.0, 50.0))
    game.play(player, 60, **keys)
    machines = game.match.scene.machines
    assert (machines.offset_of(machines.all[0].index, game.match.now)[2] < 0) == opens
