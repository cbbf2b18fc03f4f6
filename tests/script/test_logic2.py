"""What `logic 2` adds to the core of the language."""

from collections import Counter

import pytest

from airshot.content.modes import load_mode
from airshot.game.roster import join, leave
from modeplay import Game, faults, logic2_file, logic_file, mode_file
from playground import FLOOR, level_of


def said(parts, before="", players=2, base="vs", **keys):
    logic = f"{before}\nslot live:\n  log({parts})"
    return Game(logic2_file(logic, base), players, **keys).texts("log")[-1]


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ('div(7, roundNo + 1), " ", div(-7, roundNo + 1), " ", div(7, roundNo - 1)', "3 -3 0"),
        ("div(-2147483647 - roundNo, -1)", "-2147483648"),
        ('floor(-1.5 * roundNo), " ", ceil(1.25f), " ", round(2.5), " ", round(3)', "-2 2 3 3"),
        ('pow(2, 10), " ", abs(-4 * roundNo)', "1024 4"),
        ('2.449, " ", -0.04, " ", -7.96f, " ", 1.0 / 0, " ", sqrt(-1.0)', "2.4 0 -8 inf ?"),
        ('rocket, roundNo == 1 ? " first" : " later"', "rocket first"),
        ("sum(q in playing by 2), sum(q in playing where team(q) == A by 0.5f)", "40.5"),
        ("least(q in playing by team(q) == B ? 1 : 2)", "p1"),
        ("count(t in sides where any(q in team(t) where alive(q)))", "2"),
        ("names(t in sides)", "TEAM A, TEAM B"),
        ("best(t in sides by t == B ? 1 : 0), C in sides ? 1 : 0", "TEAM B0"),
    ],
)
def test_values(parts, expected):
    assert said(parts) == expected


def test_updates_continue_and_nested_loops():
    logic = """
        state match total f32 = 1
        state match each[player] int = 0
        slot live:
          for t in sides:
            for q in team(t):
              if t == B: continue
              total += 2
              score[q] -= 3
          total *= 3
          total /= 2
          each[random(q in playing)] += 1
    """
    game = Game(logic2_file(logic), players=4)
    assert (game.state("total"), game.scores) == (7.5, [-3, 0, -3, 0])
    assert sum(game.state("each")) == 1


def test_an_update_works_out_its_index_once():
    logic = """
        state match each[player] int = 0
        slot tick:
          each[random(q in playing)] += 1
    """
    game = Game(logic2_file(logic), players=4)
    game.wait(1)
    assert sum(game.state("each")) == 100


def test_inherited_runs_the_replaced_slot_or_proc_and_comes_back():
    logic = """
        proc firstToRounds:
          log("deciding")
          inherited()
        slot kill:
          inherited()
          addScore(victim, 10)
        slot leave:
          inherited()
        slot respawnDelay:
          s = 100
          return team(p) == A ? inherited() * 2 + s : inherited()
    """
    game = Game(logic2_file(logic), rounds=1)
    assert [game.match.rules.respawn_delay(seat) for seat in game.seats] == [98, -1]
    game.kill(0)
    assert game.scores == [10, 0]
    game.until("matchEnd")
    assert game.texts("log") == ["deciding"]


def test_the_label_follows_a_slot_that_only_inherited_reaches():
    def label(base):
        return load_mode(logic2_file("slot tick:\n  inherited()", base)).label

    assert label("vs") == label("vs") != label("koth")


def test_each_player_has_a_timer_which_leaves_with_them():
    logic = """
        timer fuse[player]
        slot live:
          startTimer(fuse[first(q in playing where no)], 1)
          for q in playing: startTimer(fuse[q], team(q) == A ? 1 : 2)
        slot timer fuse:
          log(p, " ", timerLeft(fuse[p]), " ", now - liveSince)
    """
    game = Game(logic2_file(logic, "koth"), players=4)
    for gone in game.seats[2:]:
        leave(game.match, gone)
    join(game.match, "new")
    game.wait(3)
    assert game.texts("log") == ["p0 0 1", "p1 0 2"]


@pytest.mark.parametrize(
    "statement",
    [
        "log(first(q in playing where few[q]))",
        "log(best(q in playing where few[q] by 1))",
        "log(least(q in playing by few[q] ? 0 : 1))",
        "for q in playing where few[q]:\n    log(q)\n    break",
    ],
)
def test_no_seat_is_favoured_in_a_tie(statement):
    logic = f"state match few[player] bool = no\ntimer again\nslot timer again:\n  {statement}\n"
    logic += "  startTimer(again, 1)\nslot live:\n  startTimer(again, 1)\n"
    game = Game(logic2_file(logic, "koth"), players=8)
    for cell in game.match.rules.states["few"].cells[:3]:
        cell.put_whole(1)
    game.wait(600, step=1000)
    picks = Counter(game.texts("log"))
    assert set(picks) == {"p0", "p1", "p2"}
    assert all(160 < count < 240 for count in picks.values())


def test_a_loop_comes_to_everyone_once_though_they_change_sides():
    logic = "slot live:\n  for q in playing:\n    setTeam(q, other(team(q)))\n    score[q] += 1"
    assert Game(logic2_file(logic, "koth"), players=12).scores == [1] * 12


@pytest.mark.parametrize(
    "use",
    ["if pointStep(): log(1)", "x = pointStep()", "for q in playing where pointStep(): log(1)"],
)
def test_an_action_in_an_expression_stops_the_slot_if_it_changes_the_phase(use):
    logic = f"""
        use points
        param captureTime f32 = 0.1
        slot capture:
          endRound(A)
        slot tick:
          {use}
          if phase != live: log(2)
    """
    game = Game(logic2_file(logic), level=level_of(f"{FLOOR}point -2 0 48 2 3 52\nspawn any 0 0 0"))
    game.move(0)
    game.until("roundEnd")
    assert game.texts("log") == []


def test_logic_1_keeps_slot_order():
    logic = """
        slot tick:
          log(first(q in playing), best(q in playing by 1))
          for q in playing: log(q)
    """
    game = Game(logic_file(logic, "koth"), players=3)
    game.wait(20, step=1000)
    assert game.texts("log") == ["p0p0", "p0", "p1", "p2"] * 20


def test_a_mode_needs_no_base():
    logic = 'teams=0\nlogic 2\nslot tick:\n  endMatch(first(q in playing), "Done")'
    game = Game(mode_file(logic, "alone.qmode"), live=False)
    game.until("matchEnd", step=100)
    assert game.match.mode.label.startswith("alone#")
    assert game.match.winning_seat in game.seats


@pytest.mark.parametrize(
    ("base", "result", "scores", "team_scores"),
    [("ffa", "p1 wins the round", [0, 1], [0, 0]), ("vs", "TEAM B wins the round", [0, 0], [0, 1])],
)
def test_a_player_can_win_a_round(base, result, scores, team_scores):
    game = Game(logic2_file("slot kill:\n  endRound(killer)", base))
    game.kill(0, 1)
    assert (game.standing.result, game.scores, game.team_scores) == (result, scores, team_scores)


def test_an_f64_narrows_by_itself_and_a_proc_may_hide_a_slots_argument():
    logic = """
        state match got f32 = 0
        proc tally:
          got += 0.1 * count(p in playing)
          p = 5
          got += p
        slot spawned:
          if phase == freeze: tally()
    """
    assert Game(logic2_file(logic)).state("got") == pytest.approx(10.4)


def test_a_value_may_be_named_like_a_newer_call():
    assert said("chance(chance) ? sum : 0", "param chance f32 = 1\nstate match sum int = 4") == "4"
    assert "is reserved" in faults(logic2_file("proc chance:\n  pass"))[0]


def test_a_small_file_cannot_grow_without_bound_across_its_slots():
    procs = "proc a0:\n  x = 1\n" + "".join(
        f"proc a{n + 1}:\n  a{n}()\n  a{n}()\n" for n in range(10)
    )
    slots = "".join(f"timer t{n}\nslot timer t{n}:\n  a10()\n" for n in range(30))
    [fault] = faults(logic2_file(procs + slots))
    assert "over 32768 operands" in fault


def test_an_index_of_none_reads_none():
    before = "state match foe[player] player = none"
    assert said("foe[first(q in playing where no)]", before) == "nobody"


@pytest.mark.parametrize(
    ("logic", "message"),
    [
        ("slot hud:\n  addScore(p, 1)", "cannot call addScore"),
        ("state match x int = 0\nslot hud:\n  x = 1", "cannot set x"),
        ("slot botGoal:\n  score[p] += 1", "cannot set score"),
        ("slot hud:\n  x = random(q in playing)", "cannot draw on chance"),
        ("timer t\nproc a:\n  stopTimer(t)\nslot hud:\n  a()", "cannot call stopTimer"),
        ("slot tick:\n  continue", "must stand inside a 'for'"),
        ("slot tick:\n  x = inherited()", "only in a query"),
        ("slot canHit:\n  inherited()\n  return no", "write 'return inherited()'"),
        ("proc a:\n  inherited()\nslot tick:\n  a()", "no inherited proc a"),
        ("timer t[player]\nslot tick:\n  stopTimer(t)", "write t[...]"),
        ("slot tick:\n  x = sum(q in playing)", "sum(NAME in SET by NUMBER)"),
        ("slot tick:\n  x += 1", "unknown name 'x'"),
        ("slot tick:\n  x = 1\n  x += 0.5", "x began as an int"),
        ("slot tick:\n  x = div(1.0, 2)", "div takes ints"),
        ("slot tick:\n  x = A in playing", "must be a player"),
    ],
)
def test_faults(logic, message):
    errors = [fault for fault in faults(logic2_file(logic)) if "error" in fault]
    assert len(errors) == 1
    assert message in errors[0]


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ("names(k in range(4))", "0, 1, 2, 3"),
        ('count(k in range(99 * roundNo)), " ", count(k in range(-roundNo))', "32 0"),
        ('first(k in range(32) where k > 4), " ", first(k in range(2) where k > 4)', "5 -1"),
        ("best(k in range(9) by k % 3), sum(k in range(5) by k)", "210"),
        ("2 in range(3) ? 1 : 0, 3 in range(3) ? 1 : 0, 64 * roundNo in range(3) ? 1 : 0", "100"),
    ],
)
def test_ranges(parts, expected):
    assert said(parts) == expected


def test_numbered_state_passes_over_a_number_that_it_lacks():
    logic = """
        param range int = 3
        state round cell[int] int = 7
        state round owner[int] team = B
        slot live:
          for k in range(range):
            cell[k - 1] += k
          cell[32 * roundNo] = 1
          log(cell[0], cell[1], cell[2], cell[31], cell[-roundNo])
          log(owner[-roundNo] == none ? 1 : 0)
    """
    assert Game(logic2_file(logic)).texts("log")[-2:] == ["89770", "1"]


@pytest.mark.parametrize("value", ["count(k in range(33))", "cell[32]", "cell[-1]"])
def test_a_number_known_to_be_too_large_is_refused(value):
    [fault] = faults(logic2_file(f"state round cell[int] int = 0\nslot live:\n  log({value})"))
    assert "must be from 0 to 3" in fault
