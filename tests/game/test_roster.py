"""Who plays on which side, as people come and go."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airshot.core.vec import ZERO
from airshot.game.body import SPECTATOR
from airshot.game.requests import GIVE_UP, JOIN_TEAM, PLAY, REQUEST_CODES, SPECTATE, request
from airshot.game.roster import join, leave
from airshot.game.weapons.arms import Projectile
from modeplay import Game, logic_file, mode_file


def teams(game):
    return {seat.name: seat.body.team for seat in game.match.seats}


def test_a_warm_up_that_loses_a_whole_team_still_starts():
    game = Game("koth", players=3, live=False)
    leave(game.match, game.seats[1])
    assert teams(game) == {"p0": 0, "p2": 1}
    assert game.seats[2].body.motion.feet[0] == 20
    game.until("freeze", limit=6)


def test_teams_are_evened_between_matches_and_bots_move_first():
    game = Game("koth", players=4, live=False)
    bot = join(game.match, "bot", True)
    late = [join(game.match, name) for name in ("p4", "p5")]
    game.until("live")
    for seat in (game.seats[1], game.seats[3], late[0]):
        leave(game.match, seat)
    assert set(teams(game).values()) == {0}
    game.match.end_match(0, None, "")
    game.until("freeze", limit=16)
    assert teams(game) == {"p0": 0, "p2": 0, bot.name: 1, "p5": 1}


def test_the_bench_is_a_queue_whatever_the_seats():
    game = Game("1v1", players=4, live=False)
    leave(game.match, game.seats[2])
    join(game.match, "late")
    leave(game.match, game.seats[0])
    assert teams(game) == {"p1": 1, "late": SPECTATOR, "p3": 0}


def test_someone_who_was_locked_out_takes_a_bots_place_in_the_next_match():
    game = Game(logic_file("slot teamLocked:\n  return phase != warmup", "1v1"), 0, live=False)
    for name in ("one", "two"):
        join(game.match, name, True)
    game.until("live")
    assert join(game.match, "person").body.team == SPECTATOR
    game.match.end_match(0, None, "")
    game.until("warmup")
    assert teams(game) == {"one": 0, "two": SPECTATOR, "person": 1}
    assert [seat.deaths for seat in game.match.seats] == [0, 0, 0]


def test_a_benched_bot_leaves_no_body_and_no_rocket():
    game = Game(logic_file("slot kill:\n  respawn(victim)", "1v1"), players=1, live=False)
    body = join(game.match, "bot", True).body
    body.arms.projectiles.append(Projectile(body.arms.weapon.primary, 0, ZERO, ZERO, 0))
    join(game.match, "person")
    assert (body.team, body.alive, body.arms.projectiles) == (SPECTATOR, False, [])


def asks(game, player, code):
    request(game.match, game.seats[player], code)
    game.wait(0.01)
    return game.match.show(game.seats[player]).lines


def comes_back(game, seat):
    return join(game.match, seat.name, identity=seat.identity)


def known(mode, players=2, **keys):
    """A live game of players who can reconnect."""
    game = Game(mode, players=0, live=False, **keys)
    game.seats = [join(game.match, f"p{n}", identity=f"key {n}") for n in range(players)]
    game.match.start()
    game.until("live", step=100)
    return game


def test_a_newcomer_joins_the_smallest_of_eight_teams():
    game = Game("koth", players=11, teams=8)
    assert list(teams(game).values()) == [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2]
    leave(game.match, game.seats[5])
    assert join(game.match, "new").body.team == 5


@pytest.mark.parametrize(("mode", "spawns"), [("koth", True), ("vs", False)])
def test_a_mid_round_joiner_spawns_only_where_the_mode_respawns(mode, spawns):
    game = Game(mode)
    late = join(game.match, "late")
    assert late.body.alive == spawns
    game.wait(9, step=100)
    assert late.body.alive == spawns


def test_changing_team_kills_and_in_a_match_only_a_smaller_team_can_be_joined():
    game = Game("koth", players=3)
    assert asks(game, 1, JOIN_TEAM) == ["During a match you can only join a smaller team"]
    assert asks(game, 1, JOIN_TEAM + 2) == ["There is no such team"]
    asks(game, 0, JOIN_TEAM + 1)
    mover = game.seats[0]
    assert (mover.body.team, mover.deaths, mover.body.alive) == (1, 1, False)
    game.wait(3.99)
    assert (mover.body.alive, mover.body.motion.feet[0]) == (True, 20)


def test_spectating_is_no_short_cut_to_a_respawn():
    game = Game("koth", players=4)
    game.kill(0, 1)
    asks(game, 0, SPECTATE)
    asks(game, 0, PLAY)
    game.wait(3.9)
    assert (game.seats[0].body.team, game.seats[0].body.alive) == (0, False)


def test_friends_can_take_one_side_of_a_format_from_the_bots():
    game = Game("koth", players=2, live=False, format="2on2")
    for name in ("one", "two"):
        join(game.match, name, True)
    asks(game, 1, JOIN_TEAM)
    game.match.start()
    assert teams(game) == {"p0": 0, "p1": 0, "one": 1, "two": 1}
    assert asks(game, 0, JOIN_TEAM + 1)[0] == "The teams are locked until the next warm-up"


def test_a_format_starts_itself_only_when_people_fill_it():
    game = Game("vs", players=2, live=False, format="1on2")
    join(game.match, "bot", True)
    game.wait(9, step=100)
    assert game.match.show(game.seats[0]).lines == ["Press Enter to start (0 of 2 ready)"]
    join(game.match, "p2")
    assert game.until("freeze") == pytest.approx(5, abs=0.011)
    assert teams(game) == {"p0": 0, "p1": 1, "bot": SPECTATOR, "p2": 1}


@pytest.mark.parametrize(("delay", "kills"), [(2.9, 1), (3.1, 0)])
def test_giving_up_soon_after_a_hit_is_the_enemys_kill(delay, kills):
    game = Game("ffa")
    game.shoot(0, 1, 10)
    game.wait(delay)
    asks(game, 1, GIVE_UP)
    assert (game.seats[0].kills, game.seats[1].deaths, game.scores[1]) == (kills, 1, kills - 1)


def test_a_short_handed_match_waits_ten_seconds_and_is_then_forfeit():
    game = Game("vs")
    leave(game.match, game.seats[0])
    game.wait(1)
    assert game.match.is_frozen(game.seats[1])
    assert game.match.show(game.seats[1]).banner == "Paused: waiting 10 s for players"
    assert game.until("matchEnd") == 9.01
    assert (game.standing.result, game.team_scores) == ("TEAM B wins by forfeit", [0, 0])


CLOCKS = """
param roundTime f32 = 20
timer bell
state match began f64 = 0
state match rang f64 = 0
slot live:
  began = now
  startTimer(bell, 5)
slot timer bell:
  rang = now - began
"""


def test_every_clock_stops_in_the_pause():
    game = Game(logic_file(CLOCKS, "koth"))
    game.wait(1)
    game.kill(0)
    leave(game.match, game.seats[1])
    game.wait(8)
    join(game.match, "new")
    game.wait(3.99)
    assert not game.seats[0].body.alive
    game.wait(0.01)
    assert (game.seats[0].body.alive, game.state("rang")) == (True, pytest.approx(5))
    assert game.until("matchEnd") == 15


def test_no_pause_when_started_short_or_where_the_mode_has_none():
    short, unwaiting = Game("koth", players=1), Game("koth", shortpause=0)
    leave(short.match, join(short.match, "passer-by"))
    leave(unwaiting.match, unwaiting.seats[1])
    for game in (short, unwaiting):
        game.move(0)
        game.wait(12.5, step=100)
        assert (game.phase, game.team_scores) == ("live", [12, 0])


def test_bots_do_not_keep_a_locked_match_going_when_its_people_have_left():
    game = Game("koth", players=1, live=False, format="2on2")
    for name in "xyz":
        join(game.match, name, True)
    game.match.start()
    leave(game.match, game.seats[0])
    late = join(game.match, "late")
    assert late.body.team == SPECTATOR
    assert (game.until("warmup"), late.body.team) == (10.01, 0)


TALLIES = """
state match tally[player] int = 0
state round streak[player] int = 0
slot kill:
  addScore(killer, 1)
  tally[killer] = tally[killer] + 1
  streak[killer] = streak[killer] + 1
"""


def test_a_kept_seat_has_its_team_score_and_state_but_not_that_of_a_past_round():
    game = known(logic_file(TALLIES), players=4)
    game.kill(0, 3)
    leave(game.match, game.seats[3])
    assert join(game.match, "new").number == 4
    game.kill(2, 1)
    game.until("freeze")
    back = comes_back(game, game.seats[3])
    assert (back.number, back.body.team, back.score, back.body.alive) == (3, 1, 1, True)
    assert (game.state("tally")[3], game.state("streak")[3]) == (1, 0)


def test_a_kept_seats_timer_waits_for_its_player():
    text = "mode=koth\nlogic 2\ntimer curse[player]\nslot kill:\n  startTimer(curse[victim], 1)"
    game = known(mode_file(text + "\nslot timer curse:\n  log(p)"), players=3)
    game.kill(2)
    leave(game.match, game.seats[2])
    game.wait(2)
    assert game.texts("log") == []
    comes_back(game, game.seats[2])
    game.wait(0.2)
    assert game.texts("log") == ["p2"]


def test_reconnecting_does_not_undo_an_elimination():
    game = known("tag", players=4)
    leave(game.match, game.seats[0])
    back = comes_back(game, game.seats[0])
    game.wait(9, step=100)
    assert (game.phase, back.body.alive) == ("live", False)


def test_a_match_started_over_brings_back_those_whom_the_last_had_benched():
    game = Game("tourney", players=4)
    game.match.start()
    assert len(game.match.show(game.seats[0]).table) == 3


def test_reconnecting_gives_no_second_life():
    game = known("vs", players=4)
    game.kill(0, 1)
    leave(game.match, game.seats[0])
    back = comes_back(game, game.seats[0])
    game.wait(9, step=100)
    assert (back.body.team, back.body.alive) == (0, False)


def test_a_seat_is_kept_only_until_its_match_is_over():
    game = known("koth", players=3)
    leave(game.match, game.seats[2])
    game.match.end_match(0, None, "")
    game.until("warmup", step=100)
    assert comes_back(game, game.seats[2]) is not game.seats[2]


def test_a_side_of_one_waits_for_whoever_dropped_out_of_it():
    game = known("1v1")
    leave(game.match, game.seats[0])
    assert join(game.match, "stranger").body.team == SPECTATOR
    game.wait(5)
    assert comes_back(game, game.seats[0]).body.team == 0
    game.wait(0.01)
    assert not game.match.pause.is_on


def test_a_mode_moves_players_between_teams_and_hears_who_joins():
    text = """
    mode=koth
    teams=3
    logic 2
    slot joined:
      if phase == live: setTeam(p, C)
    slot kill:
      setTeam(victim, other(team(victim)))
    """
    game = Game(mode_file(text), players=3)
    for player in range(3):
        game.kill(player)
    assert join(game.match, "late").body.alive
    assert teams(game) == {"p0": 1, "p1": 2, "p2": 0, "late": 2}


def test_a_round_with_no_clock_and_nobody_alive_does_not_hang():
    game = Game(logic_file("slot tick:\n  pass"))
    game.kill(0)
    game.kill(1)
    assert game.until("roundEnd", step=100) == pytest.approx(31, abs=1)


@pytest.mark.parametrize("ending", ["endRound(none)", 'endRoundText("Again")'])
@pytest.mark.parametrize("base", ["koth", "ffa"])
def test_rounds_that_settle_nothing_do_not_go_on_for_ever(base, ending):
    game = Game(logic_file(f"slot tick:\n  {ending}\nslot roundOver:\n  pass", base))
    game.until("matchEnd", step=100)
    assert game.standing.result == "Drawn match, after 5 drawn rounds"


@given(
    st.sampled_from(["vs", "1v1", "winner", "tourney", "ffa", "koth 2on2on2", "ffa 1on2"]),
    st.lists(st.tuples(st.integers(0, REQUEST_CODES + 9), st.integers(0, 99)), max_size=60),
)
@settings(max_examples=60)
def test_whatever_happens_teams_keep_their_size_and_no_spectator_lives(played, acts):
    mode, _, format = played.partition(" ")
    match = Game(mode, players=0, live=False, format=format or "open", freezeTime=0.1).match
    for act, which in acts:
        seat = match.seats[which % len(match.seats)] if match.seats else None
        if seat is None or act > REQUEST_CODES + 5:
            join(match, "p", which % 3 == 0, f"key {which % 5}" * (which % 3 > 0))
        elif act < REQUEST_CODES:
            request(match, seat, act)
        elif act == REQUEST_CODES:
            leave(match, seat)
        elif act == REQUEST_CODES + 1:
            match.start()
        elif act == REQUEST_CODES + 2:
            match.kill(seat.body, None, 0)
        match.advance(1 + 60 * which)
        numbers = [seat.number for seat in match.seats]
        assert numbers == sorted(set(numbers) - {seat.number for seat in match.kept})
        for team, size in enumerate(match.settings.team_sizes):
            assert match.team_count(team) <= (size or 32)
        for seat in match.seats:
            assert not (seat.body.alive and seat.body.team == SPECTATOR)
            assert seat.body.team == SPECTATOR or not seat.is_watching
            match.show(seat)
