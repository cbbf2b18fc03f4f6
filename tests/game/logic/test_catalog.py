import re

import pytest

from airshot.game.command import USE
from airshot.game.roster import join, leave
from airshot.game.weapons.arsenal import HAZARD
from airshot.server.log import describe_event
from modeplay import Game, logic_file


def play(logic, base="koth", **options):
    return Game(logic_file(logic, base), **options)


def test_events_come_in_order():
    slots = "reset matchStart roundSetup roundStart live roundOver leave"
    logic = "".join(f'slot {name}:\n  log("{name} ", roundNo)\n' for name in slots.split())
    game = play(logic + 'slot tick:\n  endRoundText("enough")')
    game.until("freeze")
    leave(game.match, game.seats[0])
    assert ", ".join(game.texts("log")) == (
        "reset 0, matchStart 0, roundSetup 1, roundStart 1, live 1, roundOver 1, roundSetup 2, "
        "roundStart 2, leave 2"
    )


@pytest.mark.parametrize(
    ("parts", "text"),
    [
        ('victim, " ", name(killer), " ", team(victim), " ", -3', "p1 p0 TEAM B -3"),
        ('none, " ", team(none), " ", letter(2), letter(26)', "nobody nobody C?"),
        ("names(q in playing where alive(q))", "p0, p2"),
        ("kills[killer], deaths[victim], int(health(killer)), int(health(victim))", "111000"),
        ('teamCount(A), aliveCount(B), count(q in everyone), " ", tickRate', "203 10"),
        ("int(now), int(liveSince), int(roundStartTime), int(lastProgress)", "4333"),
        ("hasHill and teams and not ranked and weapon == rifle and phase == live ? 1 : 0", "1"),
        ("useHeld(killer) and not (useHeld(victim) or isBot(killer)) ? 1 : 0", "1"),
        ("mapSpawn(victim) == spawn.b and victim in team(B) ? 1 : 0", "1"),
        ("none in playing or onGround(none) ? 1 : 0", "0"),
    ],
)
def test_what_logic_can_read(parts, text):
    game = play(f"slot kill:\n  log({parts})", players=3)
    game.wait(1, step=100)
    game.seats[0].body.buttons = USE
    game.kill(1, 0)
    assert game.texts("log") == [text]


def test_spectators_and_freed_seats_in_sets():
    logic = 'slot live:\n  log(names(q in everyone), "/", names(q in playing))'
    game = play(logic, "1v1", players=5, live=False)
    leave(game.match, game.seats[3])
    game.until("live")
    assert game.texts("log") == ["p0, p1, p2, p4/p0, p1"]


def test_actions_on_none_do_nothing():
    logic = """
        state match marks[player] int = 4
        slot live:
          nobody = first(q in playing where no)
          marks[nobody] = 9
          score[nobody] = 9
          teamScore[team(nobody)] = 9
          addTeamScore(none, 9)
          kill(nobody, none, none)
          damage(nobody, 9)
          respawn(nobody)
          log(marks[nobody], score[nobody], teamScore[none])
    """
    game = play(logic, "vs")
    assert (game.texts("log"), game.team_scores, game.scores) == (["000"], [0, 0], [0, 0])
    assert set(game.state("marks")) == {4}


def test_damage_heals_and_kills_and_team_scores_saturate():
    logic = """
        slot live:
          damage(first(q in team(A)), -50)
          damage(first(q in team(B)), 100)
        slot kill:
          if weapon == drained and killer == none: addTeamScore(A, 100000)
    """
    game = play(logic, "vs")
    assert ([seat.body.health for seat in game.seats], game.team_scores) == ([150, 0], [32767, 0])


def test_timers_fire_once_in_order_and_only_while_live():
    logic = """
        timer early
        timer again
        timer stopped
        slot roundStart:
          startTimer(again, 1)
          startTimer(early, 2)
          startTimer(stopped, 1)
          stopTimer(stopped)
          log(int(timerLeft(early)), int(timerLeft(stopped)))
        slot timer again:
          log("again ", int(now))
          startTimer(again, 2)
        slot timer early:
          log("early")
        slot timer stopped:
          log("stopped")
    """
    game = play(logic)
    game.wait(5)
    assert game.texts("log") == ["20", "early", "again 3", "again 5", "again 7"]


def test_round_state_is_restored_each_round_and_match_state_each_match():
    logic = """
        state round inRound int = 10
        state match inMatch int = 10
        slot tick:
          inRound = inRound + 1
          inMatch = inMatch + 1
          log(inRound, " ", inMatch)
          endRound(B, "quick")
    """
    game = play(logic, "vs", rounds=2)
    game.until("warmup", step=100)
    game.until("roundEnd", step=100)
    assert game.texts("log") == ["11 11", "11 12", "11 11"]
    assert game.standing.result == "TEAM B wins the round (quick)"


def test_state_leaves_with_its_player():
    logic = """
        state match streak[player] int = 5
        state match marked player = none
        state match rival[player] player = none
        slot kill:
          streak[killer] = 9
          marked = killer
          rival[victim] = killer
    """
    game = play(logic)
    game.kill(0, 1)
    assert (game.state("streak")[1], game.state("marked"), game.state("rival")[0]) == (9, 1, 1)
    leave(game.match, game.seats[1])
    assert join(game.match, "newcomer").number == 1
    assert (game.state("streak")[1], game.state("marked"), game.state("rival")[0]) == (5, -1, -1)


def test_a_touch_of_the_objective_holds_overtime():
    logic = """
        slot live:
          setClock(1)
          addTime(2)
        slot tick:
          if now - liveSince <= 2: touchObjective()
        slot timeUp:
          if not holdOvertime(): endRoundNoScore(A)
    """
    game = play(logic)
    game.wait(4)
    assert (game.standing.overtime, game.standing.clock) == (True, 3)
    assert game.until("roundEnd") == 3
    assert (game.team_scores, game.texts("announce")) == ([0, 0], ["Overtime"])


def test_a_frozen_slot_that_asks_about_the_player_is_asked_each_time():
    game = play("slot kill:\n  freeze(killer, 2)\nslot frozen:\n  return now < freezeUntil[p]")
    game.kill(1, 0)
    assert [game.match.rules.frozen(seat) for seat in game.seats] == [True, False]
    game.wait(2)
    assert not game.match.rules.frozen(game.seats[0])


def test_random_draws_evenly_among_those_who_pass():
    game = play("slot tick:\n  addScore(random(q in team(A) where deaths[q] == 0), 1)", players=8)
    game.kill(2)
    game.wait(3, step=1)
    assert game.scores == pytest.approx([1000, 0, 0, 0, 1000, 0, 1000, 0], rel=0.1)


@pytest.mark.parametrize("base", ["vs", "koth", "ffa"])
def test_a_round_that_a_mode_ends_never_hangs(base):
    game = play("slot live:\n  if roundNo == 1: endRound(none)", base, live=False)
    game.until("roundEnd", step=100)
    assert game.until("freeze") == 4


def test_a_slot_stops_once_an_action_has_changed_the_phase():
    logic = """
        slot tick:
          kill(first(q in playing), none, fell)
          log("too late")
        slot kill:
          endMatch(B, "over")
    """
    game = play(logic)
    game.wait(0.01)
    assert (game.phase, game.texts("log")) == ("matchEnd", [])


def test_slots_nest_four_deep_and_each_keeps_its_own_locals():
    logic = """
        slot kill:
          left = count(q in playing where alive(q))
          kill(first(q in playing where alive(q)), victim, rocket)
          log(victim, " ", left)
    """
    game = play(logic, players=8)
    game.kill(0)
    skipped, *unwound = game.texts("log")
    assert skipped == "mine.qmode:3: this slot was skipped, since 4 were already running"
    assert unwound == ["p3 4", "p2 5", "p1 6", "p0 7"]


def test_slots_that_set_each_other_off_without_end_lose_the_match_not_the_server():
    logic = """
        slot kill:
          for q in playing:
            respawn(q)
            kill(q, none, none)
    """
    game = play(logic, players=32)
    game.kill(0)
    game.wait(0.01)
    assert game.phase == "matchEnd"
    assert re.match("mine.qmode:[56]: the rules did too much", game.standing.result)
    assert sum(seat.deaths for seat in game.seats) < 100


def test_respawning_and_killing_a_full_server_is_within_the_budget():
    logic = "slot live:\n  for q in playing:\n    kill(q, none, none)\n    respawn(q)"
    game = play(logic, players=32)
    assert (game.phase, {seat.deaths for seat in game.seats}) == ("live", {1})


@pytest.mark.parametrize("odd", ["0.0f / 0", "1.0f / 0", "-1.0f / 0", "1e30f"])
def test_odd_numbers_never_reach_the_match(odd):
    logic = f"""
        timer soon
        slot respawnDelay:
          return {odd}
        slot tick:
          for q in playing:
            objTime[q] = {odd}
            damage(q, {odd})
          hud.clock = {odd}
          startTimer(soon, {odd})
          addTime({odd})
        slot timeUp:
          pass
    """
    game = play(logic)
    game.wait(0.1)
    shown = [game.standing.clock, game.seats[0].objective_time, game.seats[0].body.health]
    assert all(0 <= number <= 1e8 for number in shown)


def test_lava_is_a_hazard_in_the_log_and_a_fall_to_the_logic():
    game = play("slot kill:\n  if weapon == fell: addScore(victim, 7)")
    game.match.kill(game.seats[0].body, None, HAZARD)
    assert describe_event(game.match, game.match.scene.events[-1]) == "p0 died (hazard)"
    assert game.scores == [7, 0]


def test_added_time_never_outgrows_what_players_can_be_sent():
    game = play("slot tick:\n  addTime(f32(exp(1000.0)))")
    game.wait(1)
    assert game.standing.phase_end == game.match.now + 10**10


def test_a_flood_of_log_lines_is_cut_and_the_host_told_once():
    game = play('slot tick:\n  for q in playing: log("again")')
    game.wait(1.5, step=1)
    lines = game.texts("log")
    assert (lines.count("again"), len(lines)) == (200, 201)
    assert lines[100] == "log lines beyond 100 a second are left out"


def test_the_drain_kills_no_seat_first():
    logic = 'slot kill:\n  endMatch(other(team(victim)), "last to fall")'
    winners = []
    for seed in range(30):
        game = play(logic, "1v1", seed=seed, stalemate=0, drainRate=1000)
        game.until("matchEnd")
        winners.append(game.match.winning_team)
    assert 8 <= winners.count(0) <= 22
