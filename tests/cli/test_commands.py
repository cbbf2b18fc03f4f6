"""The commands as a script sees them: a real process, its output and its status."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pytest import approx

from airshot.lab import simulation

SOURCE = Path(__file__).parents[2] / "src"


def run(*arguments, **environment):
    command = [sys.executable, "-m", "airshot", *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=300, env=os.environ | environment
    )


def sim(*arguments, **environment):
    done = run("sim", "--json", *arguments, **environment)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def kills(records):
    return [record for record in records if record.get("event") == "kill"]


@pytest.mark.parametrize("mode", ["ffa", "vs", "1v1", "koth"])
def test_bots_play_each_mode_to_its_end(mode):
    start, *middle, end = sim("--mode", mode)
    assert (start["type"], start["mode"], start["seed"]) == ("start", mode, 1)
    assert end["finished"]
    assert len(end["players"]) == (2 if mode == "1v1" else 8)
    assert sum(player["deaths"] for player in end["players"]) == len(kills(middle)) >= 5
    if mode == "ffa":
        assert end["winner"] == max(end["players"], key=lambda player: player["score"])["name"]
    else:
        assert end["teams"][end["winner"]] == (100 if mode == "koth" else 5)


def test_bots_fight_on_a_quake_map(quake_maps):
    records = sim("--map", quake_maps / "lqdm3.bsp", "--bots", 8, "--seconds", 120)
    assert len([kill for kill in kills(records) if kill["killer"]]) >= 10


def test_frames_come_at_their_rate_and_change_nothing():
    records = sim("--seconds", 10, "--frames", 30)
    frames = [record for record in records if record["type"] == "frame"]
    assert [frame["t"] for frame in frames] == approx([n / 30 for n in range(301)], abs=6e-4)
    assert (frames[0]["phase"], frames[-1]["phase"]) == ("freeze", "live")
    assert len({tuple(player["name"] for player in frame["players"]) for frame in frames}) == 1
    end = records[-1]
    assert (end["seconds"], end["finished"], end["winner"]) == (10, False, None)
    assert end["hash"] == sim("--seconds", 10)[-1]["hash"]


def test_a_seed_gives_one_hash_and_another_seed_another():
    hashes = [sim("--seconds", 30, "--seed", seed)[-1]["hash"] for seed in (5, 5, 6)]
    assert hashes[0] == hashes[1] != hashes[2]


@pytest.mark.skipif(simulation.__file__.endswith(".py"), reason="this is not the release build")
@pytest.mark.parametrize("level", ["built-in", "quake"])
def test_compiled_and_interpreted_play_the_same_match(level, request):
    flags = ["--skill", 6, "--seconds", 20, "--mode", "koth"]
    if level == "quake":
        flags[-2:] = ["--map", request.getfixturevalue("quake_maps") / "lqdm3.bsp"]
    compiled, interpreted = sim(*flags), sim(*flags, PYTHONPATH=str(SOURCE))
    assert (compiled[-1]["perf"]["compiled"], interpreted[-1]["perf"]["compiled"]) == (True, False)
    assert kills(compiled) == kills(interpreted) != []
    assert compiled[-1]["hash"] == interpreted[-1]["hash"]


def test_people_get_a_scoreboard():
    done = run("sim", "--mode", "1v1")
    assert "Kills" in done.stdout
    assert "Finished after" in done.stdout


def test_a_trial_prints_a_row_a_step_until_death(tmp_path):
    (tmp_path / "ledge.qmap").write_text("box -2 -1 -2 2 0 2\nspawn any 0 0 0\nvoid -3\n")
    (tmp_path / "run.csv").write_text("ms,forward,side,yaw,pitch,buttons\n5000,1,0,-90,0,\n")
    done = run("trial", "--map", tmp_path / "ledge.qmap", "--at=-1,0,0", tmp_path / "run.csv")
    rows = list(csv.DictReader(done.stdout.splitlines()))
    assert [int(row["ms"]) for row in rows] == list(range(1, len(rows) + 1))
    assert (float(rows[99]["vx"]), rows[99]["ground"], rows[99]["alive"]) == (9.5, "1", "1")
    assert (float(rows[-1]["y"]), rows[-1]["alive"]) == (approx(-3, abs=0.02), "0")


def test_the_lists_agree_and_survive_a_broken_file(home):
    (home / "maps").mkdir()
    (home / "maps" / "mine.qmap").write_text("box -2 -1 -2 2 0 2\nspawn any 0 0 0\n")
    (home / "maps" / "broken.qmap").write_text("box 1 2\n")
    modes = {row["name"]: row["maps"] for row in json.loads(run("mode", "list", "--json").stdout)}
    done = run("map", "list", "--json")
    maps = {row["name"]: row["modes"] for row in json.loads(done.stdout)}
    assert len(modes) == 27
    assert all(mode in maps[offers[0]] for mode, offers in modes.items())
    assert "ffa" in maps["mine"] and not {"vs", "koth", "race", "ctf"} & set(maps["mine"])
    assert "broken.qmap:1" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["sim", "--mode", "kot"], 1, "unknown mode 'kot'; did you mean 'koth'?"),
        (["sim", "--map", "meridain"], 1, "did you mean 'meridian'?"),
        (["sim", "--map", "gone.bsp"], 1, "gone.bsp: no such map file"),
        (["sim", "--map", "\x1b[2J\n.bsp"], 1, "airshot: ?[2J?.bsp: no such map file"),
        (["sim", "--set", "gravty=2"], 1, "did you mean 'gravity'?"),
        (["trial", "gone.csv"], 1, "gone.csv: cannot be read"),
        (["sim", "--skill", "9"], 2, "must be from 0 to 7"),
        (["sym"], 2, "did you mean 'sim'?"),
    ],
)
def test_bad_input_gets_one_message(arguments, status, message):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr.splitlines()[0]
    assert "Traceback" not in done.stderr


def test_the_readmes_mode_plays_as_it_says(tmp_path):
    readme = (SOURCE.parent / "README.md").read_text("utf-8")
    mode = tmp_path / "headhunt.qmode"
    mode.write_text(readme.partition("```qmode\n")[2].partition("```")[0])
    records = sim("--mode", mode)
    end = records[-1]
    scored = [kill for kill in kills(records) if kill["killer"] not in (None, kill["victim"])]
    points = sum(3 if kill["weapon"] == "sniper" else 1 for kill in scored)
    assert end["finished"]
    assert sum(player["score"] for player in end["players"]) == points > len(scored)


def test_text_that_the_terminal_cannot_encode_stops_nothing(tmp_path):
    mode = tmp_path / os.fsdecode(b"caf\xe9.qmode")
    logic = "slot live:\n  kill(first(q in playing), none, fell)\n"
    logic += "slot kill:\n  respawn(victim)\n  kill(victim, none, fell)\n"
    mode.write_text(f"custommode=\u5730\nmode=ffa\nlogic 1\n{logic}", "utf-8")
    done = run("sim", "--mode", mode, "--bots", 1, "--seconds", 3, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr, done.stdout[:2]) == (0, "", "?#")
    assert "caf?.qmode:6: this slot was skipped" in done.stdout


def test_the_slowest_frame_rate_gives_the_first_frame():
    records = sim("--bots", 1, "--seconds", 1, "--frames", 1e-320)
    assert [record["type"] for record in records] == ["start", "frame", "end"]
