"""A short form of `./run bench quake_maps`."""

from importlib import import_module
from pathlib import Path

import pytest

from airshot.bots.places import Places
from airshot.content.levels import load_level
from airshot.content.modes import load_mode
from airshot.game.match import Match
from bots.stage import Stage


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return import_module("quake_maps")


@pytest.mark.parametrize("name", ["dm2", "dm4", "lqdm13"])
def test_bots_fight_and_shop_and_are_never_in_a_wall(bench, quake_maps, name):
    report = bench.fight(quake_maps / f"{name}.bsp", 40)
    assert report.in_walls == 0
    assert report.deaths - report.world_deaths >= 8
    assert report.world_deaths <= 0.2 * report.deaths
    assert len(report.taken) >= 0.4 * report.pickups
    assert report.longest_stay < 10


def test_a_body_in_a_wall_or_a_door_would_be_noticed(bench):
    door = "entity door box=4,0,-2,5,3,2 move=0,3,0 material=metal name=shut"
    stage = Stage(f"box -9 -1 -9 9 0 9\nspawn a 0 0 0\nspawn b 0 0 5\n{door}")

    def is_buried(feet):
        stage.motion.feet = feet
        return bench.is_buried(stage.match, stage.body.probe, stage.body)

    assert not is_buried((2.0, 0.01, 0.0))
    assert is_buried((4.5, 0.01, 0.0))
    assert is_buried((2.0, -0.2, 0.0))


@pytest.mark.parametrize("physics", ["quake", "arena"])
@pytest.mark.parametrize("name", ["dm2", "dm3", "dm4"])
def test_there_is_a_way_to_every_pickup_and_flag_and_back(quake_maps, name, physics):
    level = load_level(str(quake_maps / f"{name}.bsp"), entities="ctf")
    graph = Places(Match(level, load_mode("qctf", [("physics", physics)]), 1)).graph
    things = level.entities_of("item") + level.entities_of("flag")
    assert len(level.entities_of("flag")) == 2
    assert [one for one in things if not graph.near(one.feet).connected] == []
