"""A new author's slips each get a message that says what to write."""

import pytest

from modeplay import faults, logic2_file, mode_file


@pytest.mark.parametrize(
    ("logic", "advice"),
    [
        ("slot kill(victim, killer):\n  pass", "a slot has its arguments already"),
        ("gravity=0.5", "a key must stand above the line 'logic'"),
        ("param reach = 3", "write it as in 'param reach f32 = 4'"),
        ("state x int = 0", "write it as in 'state round streak[player] int = 0'"),
        ("state round owner[3] team = none", "write [int]"),
        ("slot kill:\n  // note", "a comment begins with '#'"),
        ("slot kill:\n  x = yes\n    and no", "a statement must stand on one line"),
        ("slot kill:\n  if killer is none: return", "compare with '=='"),
        ("slot kill:\n  if killer == None: return", "did you mean 'none'?"),
        ("slot kill:\n  killer.score += 1", "write score[killer] instead"),
        ("slot kill:\n  log(victim.health)", "write health(victim) instead"),
        ('slot kill:\n  log("by " + killer)', "join text with commas"),
        ('slot kill:\n  arm(killer, "rocket")', "write rocket with no quotes"),
        ("slot kill:\n  addScore(p, 1)", "the slot kill has victim, killer, weapon"),
        ("slot tick:\n  log(random())", "roll() and dice(1, 6) give numbers"),
        ("slot tick:\n  x = 0\n  x += dt", "begin it with a value such as 0.0"),
    ],
)
def test_an_error_says_what_to_write(logic, advice):
    [fault] = faults(logic2_file(logic))
    assert "error" in fault and advice in fault


@pytest.mark.parametrize(
    ("logic", "advice"),
    [
        ("param respawntime f32 = 9", "did you mean the inherited 'respawnTime'?"),
        ("state round spare int = 0", "nothing uses spare"),
        ("timer bell[player]\nslot timer bell:\n  pass", "nothing starts bell"),
        ("timer bell\nslot live:\n  startTimer(bell, 2)", "write 'slot timer bell:'"),
        ("use bomb", "bomb does nothing until the slot 'tick' calls bombStep()"),
        ("slot timeUp:\n  endRound(A)", "timeUp never runs"),
        ("slot roundSetup:\n  for q in playing: setSpeed(q, 2)", "undoes setSpeed"),
    ],
)
def test_what_would_do_nothing_gets_a_warning(logic, advice):
    [fault] = faults(logic2_file(logic))
    assert "warning" in fault and advice in fault


@pytest.mark.parametrize(
    "logic",
    [
        "param roundEndTime f32 = 9\nuse items\nuse hill",
        "timer bell[player]\nslot spawned:\n  if timerLeft(bell[p]) == 0: startTimer(bell[p], 2)",
        "slot live:\n  setClock(5)\nslot timeUp:\n  endRound(A)",
        "slot roundLength:\n  return 5\nslot timeUp:\n  endRound(A)",
    ],
)
def test_what_does_something_gets_none(logic):
    assert faults(logic2_file(logic)) == []


def test_a_brief_may_be_as_long_as_a_line_of_the_hud():
    assert faults(mode_file("brief=" + "x" * 80)) == []
    assert "up to 80" in faults(mode_file("brief=" + "x" * 81))[0]
