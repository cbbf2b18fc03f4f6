"""No file can make a tick do more than its budget of steps."""

from functools import cache

import pytest

from airshot.content.levels import load_level
from airshot.content.modes import load_mode, mode_names
from airshot.content.setup import maps_for
from airshot.game.command import Command
from airshot.game.goal import Goal
from modeplay import Game, logic2_file

BUSY = "for a in playing:\n    for b in playing: x = sqrt(now + 1) * 2 + now * 3 + now / 4"
STOPPED = "the rules did too much in one tick"
level_named = cache(load_level)


def full(logic, live=True):
    return Game(logic2_file(logic, "koth"), players=32, live=live, freezeTime=0)


def send(game, seats):
    command = Command()
    command.ms = 1
    for seat in seats:
        game.match.run(seat, command)
    game.match.advance(1)


@pytest.mark.parametrize("mode", mode_names(built_in_only=True))
def test_a_built_in_keeps_well_within_it_though_32_players_spawn_and_die_at_once(mode):
    game = Game(mode, players=32, live=False, level=level_named(maps_for(load_mode(mode))[0]))
    game.match.advance(1)
    game.match.start()
    game.until("live", step=1000, limit=60)
    for victim in range(32):
        game.kill(victim, (victim + 1) % 32)
    for seat in game.seats[:2]:  # viewers and bots take turns
        game.match.show(seat)
        game.match.direct(seat, Goal())
    game.match.advance(1)
    game.wait(6, step=1000)
    game.match.show(game.seats[0])
    assert all(meter.least_left > meter.steps * 0.4 for meter in game.match.rules.meters)


def test_slots_share_the_tick_and_each_tick_starts_afresh():
    game = full(f"slot kill:\n  {BUSY}")
    for victim in range(8):
        game.kill(victim)
        game.match.advance(1)
    assert game.phase == "live"
    for victim in range(8, 32):
        game.kill(victim)
    game.match.advance(1)
    assert game.standing.result.startswith(f"mine.qmode:5: {STOPPED}")


def test_queries_for_commands_count():
    game = full(f"slot frozen:\n  {BUSY}\n  return no")
    send(game, game.seats[:1] * 200)  # one client catching up
    assert game.phase == "live"
    send(game, game.seats)
    assert STOPPED in game.standing.result


def test_timers_count():
    start = "slot live:\n  for q in playing: startTimer(each[q], 1)"
    game = full(f"timer each[player]\n{start}\nslot timer each:\n  {BUSY}")
    game.wait(1.1, step=100)
    assert STOPPED in game.standing.result


@pytest.mark.parametrize("dear", ["x = altitude(b)", "x = teleport(a, b)", "respawn(b)"])
def test_dear_entries_count_wherever_they_stand(dear):
    game = full(f"slot tick:\n  for a in playing:\n    for b in playing: {dear}")
    game.match.advance(1)
    assert game.standing.result.startswith(f"mine.qmode:5: {STOPPED}")


@pytest.mark.parametrize(("height", "phase"), [(0, "live"), (-0.5, "matchEnd")])
def test_a_teleport_that_must_look_for_room_costs_more(height, phase):
    game = full(f"slot tick:\n  for q in playing: teleport(q, at(5, {height}, 5))")
    game.match.advance(1)
    assert game.phase == phase


def test_warm_up_says_so_once_and_never_starts_the_match():
    game = full("slot warmup:\n  for a in playing:\n    for b in playing: x = altitude(b)", False)
    game.wait(7, step=1000)
    [message] = game.texts("announce")
    assert (game.phase, STOPPED in message) == ("warmup", True)


def test_a_passive_slot_is_cut_short_and_the_match_goes_on():
    game = full(f"slot hud:\n  {BUSY}")
    for seat in game.seats:
        game.match.show(seat)
    game.match.advance(1)
    assert game.phase == "live"
    assert game.texts("log") == ["mine.qmode:5: too much in one tick, so it was cut short"]
