from pathlib import Path

import pytest

from airshot.cli import mode_files
from airshot.cli.arguments import parser
from airshot.content.modes import load_mode, mode_names
from airshot.core.errors import InputError
from modeplay import Game, logic_file, mode_file


def run(capsys, command, *words):
    assert getattr(mode_files, command)(parser().parse_args(["mode", command, *words])) == 0
    return capsys.readouterr()


def test_fmt_lays_out_the_logic_and_leaves_the_keys(capsys):
    keys = " Mode = ffa\r\n;x\r\nzzz=1\r\n"
    path = mode_file(f"{keys}LOGIC  1 # v\r\n\r\nbase ffa\r\nslot kill :\r\n     x=(1+2)  # why")
    label = load_mode(path).label
    tidy = f"{keys}logic 1 # v\r\nbase ffa\r\nslot kill:\r\n  x = 1 + 2 # why\r\n"
    assert run(capsys, "fmt", path).out == tidy
    assert run(capsys, "fmt", path, "--write").out.endswith("written\n")
    assert run(capsys, "fmt", path, "--write").out.endswith("unchanged\n")
    assert (Path(path).read_bytes(), load_mode(path).label) == (tidy.encode(), label)


def test_fmt_touches_neither_a_broken_file_nor_a_built_in(capsys):
    with pytest.raises(InputError, match=r"mine\.qmode:4:7: "):
        run(capsys, "fmt", logic_file("slot tick:\n  x = )"), "--write")
    with pytest.raises(InputError, match="is built in"):
        run(capsys, "fmt", "koth", "--write")
    assert run(capsys, "fmt", mode_file("speed = 2")).out == "speed = 2"


@pytest.mark.parametrize("base", mode_names(built_in_only=True))
def test_a_starter_stands_on_any_built_in(capsys, base):
    run(capsys, "new", "Mine", "--base", base.upper())
    mode = load_mode("mine")
    assert (mode.name, mode.base, mode.warnings) == ("Mine", base, [])


def test_the_starter_with_no_base_plays_to_its_end(capsys, home):
    assert run(capsys, "new", "streaks").out == f"{home / 'modes' / 'streaks.qmode'}\n"
    game = Game("streaks", target=6)
    for _ in range(3):
        game.kill(1, 0)
        game.wait(2.1)
    assert (game.standing.result, game.scores, game.match.mode.warnings) == ("p0 wins", [6, 0], [])


def test_new_never_overwrites(capsys, home):
    path = mode_file("speed=2")
    run(capsys, "new", "twice")
    for name in (path, path.removesuffix(".qmode"), "TWICE"):
        with pytest.raises(InputError, match="already exists"):
            run(capsys, "new", name)
    assert Path(path).read_text() == "speed=2"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["koth"], "add --base koth"),
        (["a.txt"], "only letters"),
        ([".."], "only letters"),
        (["a", "--base", "kohh"], "did you mean 'koth'"),
    ],
)
def test_new_refuses(capsys, words, cause):
    with pytest.raises(InputError, match=cause):
        run(capsys, "new", *words)


OLD = """\
custommode=old
mode=ffa
speed=9
logic 1
state match distance int = 0
state match calls int = 0
timer sides

proc sum(continue bool):
  calls = calls + 1
  addScore(first(q in playing where team(q) == B), 1) # skipped in a query

proc quiet:
  announce("never")

slot live:
  startTimer(sides, 1)

slot timer sides:
  C = 2
  distance = distance + C
  score[none] = 1
  sum(yes)

slot respawnDelay:
  sum(p in playing)
  quiet()
  hud.clock = 1
  return holdOvertime() ? 1 : 2

slot roundOver:
  endRound(none)
"""
NEW = """\
custommode=old
mode=ffa
speed=3
logic 2
state match myDistance int = 0
state match calls int = 0
timer mySides

proc mySum(myContinue bool):
  calls = calls + 1
  addScore(first(q in playing where team(q) == B), 1) # skipped in a query

proc sumInQuery(myContinue bool):
  calls = calls + 1
  pass # skipped in a query

proc quiet:
  pass

slot live:
  startTimer(mySides, 1)

slot timer mySides:
  myC = 2
  myDistance = myDistance + myC
  mySum(yes)

slot respawnDelay:
  sumInQuery(p in playing)
  quiet()
  return no ? 1 : 2

slot roundOver:
  return
"""


def test_convert_renames_what_collides_and_drops_what_was_skipped(capsys):
    def outcome(path):
        game = Game(path)
        game.kill(0, 1)
        game.wait(3)
        return game.match.rules.memory(), game.scores, game.match.mode.keys

    path = mode_file(OLD)
    before = outcome(path)
    printed = run(capsys, "convert", path)
    assert printed.out == NEW
    assert f"{path}:5:13: renamed distance to myDistance\n" in printed.err
    run(capsys, "convert", path, "--write")
    assert (outcome(path), load_mode(path).warnings) == (before, [])
    with pytest.raises(InputError, match="no 'logic 1'"):
        run(capsys, "convert", path)
