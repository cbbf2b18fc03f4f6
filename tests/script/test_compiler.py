import random
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from airshot.content.mode_convert import convert
from airshot.content.mode_save import save_mode
from airshot.script.parser import parse
from airshot.script.runtime.numbers import single
from generated_logic import Author, Evaluator
from modeplay import Game, faults, logic_file, mode_file


def f32(value):
    with np.errstate(over="ignore"):
        return float(np.float32(value))


@given(st.floats() | st.floats(-1e-37, 1e-37) | st.floats(3e38, 4e38))
def test_rounding_to_f32_is_ieee(value):
    assert repr(single(value)) == repr(f32(value))


@given(st.floats(width=32, allow_nan=False, allow_infinity=False))
def test_a_value_halfway_between_two_f32s_rounds_to_the_even_one(value):
    halfway = (value + float(np.nextafter(np.float32(value), np.float32(0)))) / 2
    assert repr(single(halfway)) == repr(f32(halfway))


def staged(path):
    game = Game(path, players=5, live=False)
    game.match.start()
    game.kill(3)
    for player in (1, 2, 3):
        game.move(player)
    return game


def generated(version, batch):
    """Those of 15 programs that are within the limits, with their files."""
    within = 0
    for seed in range(batch * 15, batch * 15 + 15):
        logic = Author(random.Random(seed), version).logic()
        path = mode_file(f"custommode=x\nlogic {version}\nbase vs\n{logic}")
        errors = [fault for fault in faults(path) if " error: " in fault]
        assert all("and the limit is" in error for error in errors), (errors, logic)
        if not errors:
            within += 1
            yield logic, path
    assert within >= 8


@pytest.mark.parametrize("batch", range(5))
@pytest.mark.parametrize("version", [1, 2])
def test_compiled_logic_agrees_with_a_plain_evaluator(version, batch):
    for logic, path in generated(version, batch):
        game = staged(path)
        players, sides = range(5), "AB"
        if version == 2:
            orders = game.match.rules.orders
            players = list(orders["player"].members)[:5]
            sides = ["AB"[team] for team in list(orders["team"].members)[:2]]
        teams = {player: "ABABA"[player] for player in players}
        plain = Evaluator(parse(logic), teams, sides, {0, 1, 2, 4}, {1, 2, 3})
        for _ in range(3):
            game.match.rules.tick()
            plain.tick()
        for name in ("anInt", "aSingle", "aDouble", "aBool", "aPlayer", "ints", "singles", "foes"):
            expected = plain.values[name]
            cells = [*map(expected.get, sorted(expected))] if type(expected) is dict else [expected]
            got = game.match.rules.states[name].values()[: len(cells)]
            assert repr(got) == repr([-1.0 if x is None else float(x) for x in cells]), (
                name,
                logic,
            )
        assert game.scores == [plain.values["score"][player] for player in range(5)], logic


def test_a_converted_program_does_the_same_once_the_lot_gives_slot_order():
    for _, path in generated(1, 5):
        old = staged(path)
        keys, logic, _ = convert(Path(path))
        save_mode(Path(path), keys, logic)
        new = staged(path)
        for member in range(32):
            new.match.rules.orders["player"].members[member] = member
        for game in (old, new) * 3:
            game.match.rules.tick()
        assert repr((new.match.rules.memory(), new.scores)) == repr(
            (old.match.rules.memory(), old.scores)
        )


def result_of(expression, type, declarations=""):
    logic = f"{declarations}\nstate match got {type} = 0\nslot live:\n  got = {expression}"
    return Game(logic_file(logic)).state("got")


@pytest.mark.parametrize(
    ("expression", "type", "expected"),
    [
        ("2147483647 + roundNo", "int", -(2**31)),
        ("-7 % (roundNo + 2)", "int", -1),
        ("7 % (roundNo - 1)", "int", 0),
        ("int(-2.9 * roundNo)", "int", -2),
        ("int(roundNo / 0.0)", "int", 2**31 - 1),
        ("int(sqrt(-1.0 * roundNo))", "int", 0),
        ("clamp(0.0 / (roundNo - 1), 4, 5)", "f64", 4),
        ("16777216.0f + roundNo", "f64", 16777216),
        ("0.1f * roundNo", "f64", f32(0.1)),
        ("1 + 2 * 3 - -4 % 3", "int", 8),
        ("no ? 1 : yes ? 2 : 3", "int", 2),
    ],
)
def test_arithmetic_at_its_edges(expression, type, expected):
    assert result_of(expression, type) == expected


@pytest.mark.parametrize(("x", "step", "point"), [(0, 9, 1), (1, 9, 1), (4, 1, 2.5), (9, 4, 4)])
def test_curves(x, step, point):
    assert result_of(f"c({x})", "f32", "curve c(x f32) = steps 9, 1: 1, 7: 4") == step
    assert result_of(f"c({x})", "f32", "curve c(x f32) = points 1: 1, 7: 4") == point


def test_a_query_starts_from_nothing_each_time_and_may_be_answered_by_a_proc():
    logic = """
        proc add(more f32):
          s = s + more
          return
        slot respawnDelay:
          add(2)
          if team(p) == B: add(0.5f)
    """
    game = Game(logic_file(logic))
    delays = [game.match.rules.respawn_delay(seat) for seat in game.seats * 2]
    assert delays == [2, 2.5, 2, 2.5]


def test_a_loop_tests_each_player_as_they_come_up():
    logic = """
        slot live:
          for q in playing where inZone(q, hill):
            addScore(q, 1)
            respawn(best(z in playing by z == q ? 0 : 1))
    """
    game = Game(logic_file(logic), live=False)
    game.match.start()
    game.move(0)
    game.move(1)
    game.until("live")
    assert game.scores == [1, 0]


def test_a_long_chain_of_arms_runs():
    arms = "  elif hud.drain: pass\n" * 1500
    logic = f"state match got int = 5\nslot live:\n  if no: pass\n{arms}  else: got = 0"
    assert Game(logic_file(logic)).state("got") == 0
