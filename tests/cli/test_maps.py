"""`map check`, and the flags for Quake's files."""

import json
from contextlib import closing
from time import sleep

import pytest
from damage_maps import pak_of

from airshot.content.levels import load_level
from airshot.content.modes import load_mode, mode_names
from airshot.content.quake_data.search import VARIABLE
from airshot.server.local import LocalServer
from cli.test_commands import run
from maps.bsp.tiny import SPAWN, entity_text, tiny_map
from playground import FLOOR

TEAMS = [{"classname": f"info_player_team{n}", "origin": f"{n * 64} 0 24"} for n in (1, 2)]
WORLD = {"classname": "worldspawn"}


@pytest.fixture
def pak(tmp_path):
    teams = entity_text([WORLD, SPAWN, *TEAMS]).encode()
    files = {"maps/yard.bsp": tiny_map(), "maps/ctf/yard.ent": teams}
    (tmp_path / "maps.pak").write_bytes(pak_of(files))
    return tmp_path / "maps.pak"


def checked(*arguments):
    done = run("map", "check", "--json", *arguments)
    assert done.stderr == ""
    report = json.loads(done.stdout)
    faults = [(each["severity"], each["line"], each["message"]) for each in report["diagnostics"]]
    return done.returncode, faults, report


def test_check_lists_what_is_left_out_and_passes(pak, tmp_path):
    entities = [
        SPAWN | {"target": "lost"},
        SPAWN | {"origin": "0,0,24"},
        *[{"classname": "monster_dog"}] * 2,
        {"classname": "misc_gadget"},
        {"classname": "light"},
        {"classname": "item_heallth"},
        {"classname": "item_shells"},
    ]
    (tmp_path / "my.ent").write_text(entity_text([WORLD, *entities]))
    status, faults, report = checked("yard", "--quake-data", pak, "--ent", tmp_path / "my.ent")
    assert (status, report["unknown"]) == (
        0,
        {"monster_dog": 2, "misc_gadget": 1, "item_heallth": 1},
    )
    assert report["with"] == [str(tmp_path / "my.ent")]
    for line, words in [
        (4, "has the target 'lost', which names nothing"),
        (9, "has the origin '0,0,24', which is not three numbers"),
        (13, "2 of class monster_dog left out: there are no monsters"),
        (19, "1 of class misc_gadget left out: the class is unknown"),
        (25, "did you mean 'item_health'?"),
        (28, "item_shells has no origin"),
    ]:
        assert any(fault[:2] == ("warning", line) and words in fault[2] for fault in faults)


def test_check_fails_a_spawn_inside_a_wall_and_gives_warnings_their_lines(tmp_path):
    text = f"version 13\nwobble 1\n{FLOOR}\nspawn any 0 0 0\nspawn any 20 1 20\nbox 15 0 15 25 9 25"
    (tmp_path / "a.qmap").write_text(text)
    status, faults, _ = checked(tmp_path / "a.qmap")
    assert status == 1
    assert faults[0] == ("error", 0, "a player does not fit at the spawn at 20,1,20")
    assert faults[1][:2] == ("warning", 2) and faults[1][2].count("wobble") == 1


def test_check_reports_a_map_that_cannot_be_loaded(tmp_path):
    (tmp_path / "cut.bsp").write_bytes(tiny_map()[:200])
    status, ((severity, _, message),), _ = checked(tmp_path / "cut.bsp")
    assert (status, severity) == (1, "error") and "is cut short" in message
    lines = run("map", "check", tmp_path / "cut.bsp").stdout.splitlines()
    assert "cut.bsp: error: is cut short" in lines[0] and lines[1:] == ["1 error, 0 warnings"]


def test_the_list_offers_a_mode_where_its_entities_suit(pak):
    for flags in (["--quake-data", pak, "map", "list"], ["map", "list", "--quake-data", pak]):
        modes = {row["name"]: row["modes"] for row in json.loads(run(*flags, "--json").stdout)}
        assert {"ffa", "ctf"} <= set(modes["yard"]) and "koth" not in modes["yard"]


def test_wrong_flags_get_one_message(tmp_path):
    for flags, cause in [
        (["--quake-data", tmp_path / "lost"], "lost: is named as the Quake data, but does not"),
        (["--ent", "a.ent"], "--ent needs --map"),
    ]:
        done = run("sim", *flags)
        assert done.returncode == 1 and cause in done.stderr and done.stderr.count("\n") == 1


def test_the_data_reaches_a_local_server(pak, monkeypatch):
    monkeypatch.setenv(VARIABLE, str(pak))
    with closing(LocalServer("yard#ctf", "ffa", [], 0, 3)) as server:
        while server.poll() is None:  # it raises if the server fails
            sleep(0.02)


def test_duels_are_offered_on_a_map_without_bases(quake_maps):
    level = load_level(str(quake_maps / "lqdm3.bsp"))
    offered = {name for name in mode_names() if load_mode(name).suits(level)}
    assert {"dm", "ra", "midair", "1v1"} <= offered and not {"qctf", "qrace", "koth"} & offered
