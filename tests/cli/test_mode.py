import json
import re

from airshot.cli.arguments import parser
from airshot.cli.mode import check
from modeplay import logic_file, mode_file
from playground import FLOOR

TYPO = "slot kill:\n  addScore(kiler, 1) # \x1b[2J"


def run(capsys, *words):
    status = check(parser().parse_args(["mode", "check", *words]))
    return status, capsys.readouterr().out


def test_a_sound_mode_shows_its_label(capsys):
    status, printed = run(capsys, "koth", "--map", "meridian")
    assert status == 0
    assert re.fullmatch(r"koth#[0-9a-f]{8}: 0 errors, 0 warnings\n", printed)


def test_a_fault_is_shown_with_its_line_and_a_caret(capsys):
    path = logic_file(TYPO)
    assert run(capsys, path) == (
        1,
        f"{path}:4:12: error: unknown name 'kiler'; did you mean 'killer'?\n"
        "      addScore(kiler, 1) #  [2J\n"
        "               ^\n"
        "1 error, 0 warnings\n",
    )


def test_json(capsys):
    status, printed = run(capsys, logic_file(TYPO), "--json")
    [fault] = json.loads(printed)["diagnostics"]
    assert (status, fault["severity"], fault["line"], fault["column"]) == (1, "error", 4, 12)
    status, printed = run(capsys, mode_file("zzz=a"), "--json")
    result = json.loads(printed)
    assert (status, result["label"][:4]) == (0, "ffa#")
    assert result["diagnostics"][0]["severity"] == "warning"


def test_each_listed_map_is_checked(capsys):
    bare = mode_file(f"version 13\n{FLOOR}spawn any 0 0 0\n", "bare.qmap")
    path = mode_file(f"mode=koth\nmaps=meridian,meridain,{bare}")
    status, printed = run(capsys, path)
    assert status == 1 and printed.endswith("2 errors, 0 warnings\n")
    assert f"{path}:2:6: error: maps: unknown map 'meridain'; did you mean 'meridian'?" in printed
    assert f"{path}:2:6: error: maps: bare has no hill, which koth needs" in printed


def test_a_map_that_lacks_what_the_mode_needs(capsys):
    bare = mode_file(f"version 13\n{FLOOR}spawn any 0 0 0\n", "bare.qmap")
    status, printed = run(capsys, "koth", "--map", bare)
    assert status == 1
    assert "has no hill" in printed
    assert "use hill" in printed
