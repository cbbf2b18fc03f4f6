import random
import re

import pytest

from airshot.content.modes import check_mode
from generated_logic import Author
from modeplay import Game, faults, logic2_file, logic_file


def slot(name, *lines):
    return f"slot {name}:\n" + "".join(f"  {line}\n" for line in lines)


def tick(*lines):
    return slot("tick", *lines)


def kill(*lines):
    return slot("kill", *lines)


ERRORS = [
    (kill("addScore(kiler, 1)"), "4:12", "unknown name 'kiler'; did you mean 'killer'?"),
    (kill("addscore(killer, 1)"), "4:3", "did you mean 'addScore'?"),
    (kill("x = scor[killer]"), "4:7", "did you mean 'score'?"),
    (tick("hud.clok = 1"), "4:3", "did you mean 'hud.clock'?"),
    (slot("tik", "pass"), "3:6", "did you mean 'tick'?"),
    ("use drian", "3:5", "did you mean 'drain'?"),
    ("param x float = 1", "3:9", "unknown param type 'float'"),
    ("state game x int = 1", "3:7", "choose from match, round"),
    ("state match x[teams] int = 1", "3:15", "did you mean 'team'?"),
    ("param x int = 1.5", "3:15", "1.5 is not an int"),
    ("state match x player = A", "3:24", "A is not a player"),
    ("param score int = 1", "3:7", "is reserved"),
    ("param victim int = 1", "3:7", "is reserved"),
    ("param x int = 1\ntimer x", "4:7", "already declared on line 3"),
    ("param rounds f32 = 1", "3:7", "inherited as a param of type int"),
    ("base vs", "3:6", "belongs at the very start"),
    (slot("timer soon", "pass"), "3:12", "'timer soon'"),
    (tick("startTimer(soon, 1)"), "4:14", "unknown timer 'soon'"),
    (tick("setClock(0.5)"), "4:12", "must be an f32, not an f64; end the number with f"),
    (tick("hud.target = dt"), "4:16", "convert it with int(...)"),
    (tick("x = 1 / 2"), "4:9", "cannot divide two ints"),
    (tick("x = 1.0 % 2"), "4:11", "takes ints"),
    (tick("x = abs(1)"), "4:7", "takes an f32 or f64"),
    (tick("x = yes + 1"), "4:7", "takes numbers, not a bool"),
    (tick("if roundNo: pass"), "4:6", "must be a bool, not an int"),
    (kill("x = killer == A"), "4:14", "cannot mix a player and a team"),
    (tick("x = none == none"), "4:12", "none cannot be compared"),
    (tick("x = none"), "4:3", "only ever none"),
    (tick("x = 1", "x = yes"), "5:7", "x must be an int, not a bool"),
    (tick("if teams: x = 1", "y = x"), "5:7", "not assigned on every path"),
    (tick("for q in playing:", "  x = 1", "y = x"), "6:7", "not assigned on every path"),
    (tick('x = "a"'), "4:7", "only be given to an action"),
    (tick("announce(now)"), "4:12", "cannot be shown as text"),
    (tick("announce(1, 2, 3, 4, 5, 6, 7, 8, 9)"), "4:36", "at most 8 parts"),
    (tick("rounds = 3"), "4:3", "read-only"),
    (kill("victim = killer"), "4:3", "read-only"),
    (kill("kills[victim] = 0"), "4:3", "read-only"),
    (tick("x = score"), "4:7", "write score[...]"),
    (tick("x = playing"), "4:7", "only follow 'in'"),
    (kill("alive(victim)"), "4:3", "only gives a value"),
    (kill("x = respawn(victim)"), "4:7", "gives no value"),
    (kill("addScore(killer)"), "4:3", "addScore(p player, points int)"),
    (slot("leave", "for p in playing: pass"), "4:7", "already names an argument"),
    (tick("break"), "4:3", "inside a 'for'"),
    (tick("return 1"), "4:10", "returns no value"),
    (tick("x = best(q in playing)"), "4:7", "needs a 'by'"),
    (tick("x = any(q in playing where any(r in playing))"), "4:30", "cannot stand in another"),
    (
        "proc a:\n  for r in playing: pass\n" + tick("for q in playing: a()"),
        "4:7",
        "inside another",
    ),
    ("proc a:\n  a()\n" + tick("a()"), "4:3", "would call itself"),
    ("proc a:\n  y = x\n" + tick("x = 1", "a()"), "4:7", "unknown name 'x'"),
    ("curve c(x f32) = c(x)", "3:18", "would call itself"),
    ("curve c(x f32) = x + now", "3:22", "a curve cannot read now"),
    ("curve c(x f32) = points 2: 0, 2: 1", "3:25", "must rise"),
    (tick("endMatch(first(q in playing))"), "4:12", "must be a team, not a player"),
    ("".join(f"timer t{n}\n" for n in range(9)), "11:7", "over 8 timers"),
    ("".join(f"state match x{n}[player] int = 0\n" for n in range(17)), "19:13", "512 cells"),
    (tick(*["x = 1"] * 2100), "3:6", "more than 4096"),
    (tick("for q in playing:", *["  x = count(r in playing where alive(r))"] * 4), "3:6", "8192"),
]
WARNINGS = [
    (slot("canHit", "addScore(victim, 1)", "return yes"), "4:3", "addScore is skipped"),
    (slot("canHit", "score[victim] = 1", "return yes"), "4:3", "setting score is skipped"),
    (slot("canHit", "pass"), "3:6", "never sets its result"),
    (tick("endRound(A)", "x = 1", "y = 2"), "5:3", "can never run"),
    ("proc idle:\n  nonsense()", "3:6", "never called"),
    (slot("roundOver", "pass"), "1:0", "the match never ends"),
    (kill("freeze(killer, 1)"), "4:3", "holds nobody"),
]


@pytest.mark.parametrize(
    ("severity", "logic", "place", "message"),
    [("error", *case) for case in ERRORS] + [("warning", *case) for case in WARNINGS],
    ids=lambda value: value[:24],
)
def test_one_fault_gets_one_message(severity, logic, place, message):
    [fault] = faults(logic_file(logic))
    assert fault.startswith(f"{place} {severity}: ")
    assert message in fault


@pytest.mark.parametrize(
    "logic",
    [
        tick("if teams: x = 1", "else: x = 2", "y = x"),
        tick("if teams: x = 1", "else: endRound(A)", "y = x"),
        tick("w = none", "for q in playing:", "  if w == none: w = q", "addScore(w, 1)"),
        tick("for q in playing: pass", "for q in team(A): pass"),
        tick("s = 1", "count = count(q in playing)", "hud.clock = count + s"),
        "proc pay(p player):\n  addScore(p, 1)\n" + slot("leave", "pay(p)"),
        "proc pay:\n  addScore(killer, 1)\n" + kill("pay()"),
    ],
)
def test_sound_logic_passes(logic):
    assert faults(logic_file(logic, "ffa")) == []


def test_every_fault_is_reported_in_order():
    found = faults(logic_file(tick("a()", "x = b + c") + "param y nat = 0"))
    assert [fault.split()[0] for fault in found] == ["4:3", "5:7", "5:11", "6:9"]


def test_an_action_of_an_object_needs_its_use_line():
    assert faults(logic_file(slot("live", "stalemateDrain()"), "koth")) == [
        "4:3 error: stalemateDrain needs the line 'use drain'"
    ]


def test_a_fault_that_a_file_causes_in_an_inherited_layer_names_that_layer():
    fault = check_mode(logic_file("proc decide(x int):\n  pass", "ffa"))[1][0]
    assert fault.at.file.endswith("ffa.qmode")
    assert fault.message.endswith("decide(x int) (inherited from ffa)")


def test_a_new_name_never_captures_an_inherited_local():
    game = Game(logic_file("state match holder int = 9", "koth"))
    game.move(0)
    game.wait(1.5)
    assert (game.state("holder"), game.team_scores) == (9, [1, 0])


@pytest.mark.parametrize(
    "link",
    ["proc p{0}:\n" + "  p{1}()\n" * 50, "curve p{0}(x f32) = p{1}(x) + p{1}(x) + p{1}(x)\n"],
)
def test_growth_through_calls_is_cut_short(link):
    last = "proc p14:\n  pass\n" if "proc" in link else "curve p14(x f32) = x\n"
    logic = "".join(link.format(n, n + 1) for n in range(14)) + last
    found = faults(logic_file(logic + tick("p0()" if "proc" in link else "x = p0(1)")))
    assert "more than 4096" in found[-1]


def test_depth_through_calls_is_cut_short():
    nest = "".join(f"{' ' * depth}if teams:\n" for depth in range(1, 41))
    logic = "".join(f"proc p{n}:\n{nest}{' ' * 41}p{n + 1}()\n" for n in range(14))
    [fault] = faults(logic_file(logic + tick("p0()")))
    assert "nested more than 96" in fault


@pytest.mark.parametrize("version", [1, 2])
def test_logic_with_a_word_swapped_is_refused_or_runs(version):
    ran = 0
    for seed in range(120):
        chance = random.Random(seed)
        pieces = re.split(r"(\w+)", Author(chance, version).logic())
        words = [*pieces[1::2], "none", "round", "announce", "firstToRounds", "names", "random"]
        words += ["inherited", "sum", "sides", "hill", "rocket", "hud", "canHit", "place"]
        pieces[chance.randrange(1, len(pieces), 2)] = chance.choice(words)
        path = (logic_file, logic2_file)[version - 1]("".join(pieces))
        if check_mode(path)[0]:
            Game(path).wait(0.02)
            ran += 1
    assert 5 < ran < 150
