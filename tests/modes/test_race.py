import pytest

from airshot.core.vec import ZERO
from airshot.game.command import FIRE, GRAPPLE, Command
from airshot.game.goal import REACH, Goal
from airshot.game.requests import RESET, RESTART, request
from airshot.game.roster import join, leave, spectate
from airshot.lab.records import event_records
from modeplay import logic2_file, logic_file
from racing import GATES, TRACK, RacingRules, feats, passed, race, run


class TestRace(RacingRules):
    mode = "race"


def test_a_clock_that_runs_out_gives_nobody_the_round():
    game = race(roundTime=20)
    game.wait(20)
    assert (game.standing.result, game.scores) == ("Drawn round (out of time)", [0, 0])


def test_only_the_next_gate_counts():
    game = race()
    run(game, 0, (0.0, 0.0, 9.0), (20.0, 0.0, 9.0), GATES[1], GATES[2], GATES[3])
    assert feats(game) == []


def test_one_long_tick_passes_each_gate_at_its_own_moment():
    game = race()
    run(game, 0, (40.0, 0.0, 0.0), step=1000)
    # The hull's front is 0.4 m ahead of its feet.
    assert [(number, split) for _, _, number, split in feats(game)] == [
        (1, pytest.approx(250, abs=1)),
        (2, pytest.approx(500, abs=1)),
        (3, pytest.approx(750, abs=1)),
    ]


def test_gates_met_backward_count_only_in_order():
    game = race()
    run(game, 0, (0.0, 0.0, 9.0), (40.0, 0.0, 9.0), (40.0, 0.0, 0.0), ZERO)
    assert passed(game) == 1


def test_a_teleport_passes_the_gates_on_either_side_and_none_between():
    for arrival, gates in ((19.0, 3), (25.0, 1)):
        game = race()
        motion = game.seats[0].body.motion
        motion.feet = (12.0, 0.0, 0.0)
        motion.warp((arrival, 0.0, 0.0), 0.0, ZERO)
        run(game, 0, (40.0, 0.0, 0.0))
        assert passed(game) == gates


def photo_finish(seed, *ends):
    game = race(seed=seed)
    for player in (0, 1):
        run(game, player, *GATES[:3])
    for player, end in enumerate(ends):
        game.move(player, (30.0, 0.0, end))
    game.wait(0.01)
    assert sum(game.scores) == 1
    return game.scores.index(1)


def test_the_earlier_of_two_finishers_in_one_tick_wins():
    assert {photo_finish(seed, 22.0, 22.1) for seed in range(6)} == {1}
    assert {photo_finish(seed, 22.1, 22.0) for seed in range(6)} == {0}


def test_a_dead_heat_goes_by_lot():
    assert 12 <= sum(photo_finish(seed, 22.0, 22.0) for seed in range(40)) <= 28


def test_reset_keeps_the_gates_and_restart_does_not_and_neither_heals():
    game = race()
    seat = game.seats[0]
    run(game, 0, GATES[0], (15.0, 0.0, 0.0))
    seat.body.health = 40.0
    request(game.match, seat, RESET)
    assert (round(seat.body.motion.feet[0]), passed(game)) == (10, 1)
    request(game.match, seat, RESTART)
    game.wait(0.1)
    assert (seat.body.motion.feet[0], passed(game), seat.body.health) == (0, 0, 40)


def test_reset_does_not_raise_the_dead():
    game = race()
    game.kill(0)
    request(game.match, game.seats[0], RESET)
    assert not game.seats[0].body.alive


def test_a_run_leaves_with_its_racer():
    game = race(players=3)
    run(game, 0, GATES[0])
    run(game, 1, GATES[0])
    leave(game.match, game.seats[0])
    game.seats[0] = join(game.match, "new")
    spectate(game.match, game.seats[1])
    assert (passed(game), game.match.show(game.seats[0]).notes) == (0, {})


def attack(game, buttons, pitch=0.0):
    """Player 0 aims at player 1, 3 m away."""
    game.move(0, ZERO)
    game.move(1, (0.0, 0.0, -3.0))
    game.wait(0.5)
    command = Command()
    command.steer_by(0.0, 0.0, 0.0, pitch)
    command.buttons = buttons
    for _ in range(120):
        command.at = command.seen = game.match.now
        game.match.run(game.seats[0], command)
        game.match.advance(1)
    return game.seats[0].body, game.seats[1].body


def test_racers_fight_in_warm_up_alone():
    assert attack(race(live=False, weapons="rocket"), FIRE)[1].health < 100
    for buttons in (FIRE, GRAPPLE):
        one, other = attack(race(weapons="rocket"), buttons)
        assert (other.health, other.motion.velocity, one.motion.hooked) == (100, ZERO, False)


def test_ones_own_blast_pushes_and_does_not_hurt():
    one, _ = attack(race(weapons="rocket"), FIRE, -1.5)
    assert (one.health, one.motion.velocity[1] > 10) == (100, True)


def test_the_board_and_the_records_tell_the_way_the_times_and_the_places():
    game = race()
    game.wait(61)
    run(game, 1, GATES[0], step=1)
    game.wait(0.5)
    run(game, 0, GATES[0], step=1)
    board = game.match.show(game.seats[0])
    markers = [(one.label, one.pinned, one.faint) for one in board.markers]
    assert markers == [("2", True, False), ("3", False, True), ("FINISH", False, True)]
    assert board.lines[0] == "2nd · split 1:01.512 · +0.501"
    assert board.lines[1].startswith("R: back to the last gate")
    assert board.bars[0].text == "1:01.5 · 1 of 4 gates"
    assert board.notes == {1: "1st, gate 1", 0: "2nd, gate 1"}
    assert event_records(game.match, game.match.scene.events)[-1]["split_ms"] == 61_512
    goal = Goal()
    game.match.direct(game.seats[0], goal)
    assert (goal.aim, goal.zone, goal.spared) == (REACH, TRACK.zones[1], 0b11)


def test_it_works_in_a_team_mode_written_for_quark():
    game = race(logic_file("use race\nslot tick:\n  raceStep()\n"))
    run(game, 1, *GATES)
    assert game.team_scores == [0, 1]


def test_logic_can_let_everyone_finish_and_read_their_times_and_places():
    logic = """
        state match seconds[player] f64 = 0
        slot checkpoint:
          addScore(p, i * race.checkpoint[p])
        slot finish:
          seconds[p] = race.time[p]
          if race.finished[p]: addScore(p, 100 * race.place[p])
    """
    game = race(logic2_file(logic, "race"))
    run(game, 1, *GATES, step=1)
    run(game, 0, *GATES, step=1)
    assert game.scores == [230, 130]
    assert game.state("seconds")[:2] == [0.018, 0.014]
