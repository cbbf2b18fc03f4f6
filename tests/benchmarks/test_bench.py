"""The command's own behaviour. No figure is judged here: a test is no place for timing."""

import json
import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from airshot.maps.qmap.parser import parse
from airshot.maps.qmap.reader import read_qmap
from airshot.world import probe

ROOT = Path(__file__).parents[2]

compiled_only = pytest.mark.skipif(probe.__file__.endswith(".py"), reason="needs the release build")


def bench(*arguments, **environment):
    command = [sys.executable, "-P", ROOT / "benchmarks", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


@pytest.fixture
def openarena(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    return import_module("openarena")


def test_it_refuses_to_time_the_interpreted_build():
    done = bench("startup", PYTHONPATH=str(ROOT / "src"))
    assert (done.returncode, done.stdout) == (1, "")
    assert "release build" in done.stderr


def test_an_unknown_benchmark_gets_the_nearest_name():
    done = bench("startpu")
    assert done.returncode == 2
    assert "did you mean 'startup'" in done.stderr


@compiled_only
def test_json_gives_each_figure_with_its_budget():
    figure = json.loads(bench("startup", "--json").stdout)["figures"][0]
    assert (figure["work"], figure["must"]) == ("airshot --help", 0.15)
    assert figure["meets_must"] == (0 < figure["value"] <= 0.15)


@compiled_only
def test_a_map_that_cannot_be_played_ends_the_run(tmp_path):
    done = bench("matches", "--quake-map", str(tmp_path / "absent.bsp"))
    assert done.returncode == 1
    assert "absent.bsp: no such map file" in done.stderr


def test_the_generated_maps_are_what_they_claim(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    generated = import_module("generated_map")
    text = generated.map_text(1200, generated.mixed)
    level = read_qmap(text, "mixed.qmap")
    assert len(parse(text, "").brushes) == 1200 and not level.facts.warnings
    assert {line.split()[0] for line in text.splitlines()} >= {"wedge", "corner", "tetra", "cut"}
    assert len(level.materials) > 250 and level.pieces and level.volumes
    cuts = parse(generated.map_text(20, generated.six_plane_cut), "").brushes[1:]
    assert all(brush.polytope().to_convex(1, 0).faces_end == 4 * 6 for brush in cuts)


def test_a_missing_peer_is_named_with_the_way_to_install_it(openarena, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    with pytest.raises(openarena.Unmeasured, match="apt-get install openarena-server"):
        openarena.cost(125)


def test_fairness_counts_deviations_from_an_even_split(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    figure = import_module("fairness")._figure
    even, skewed = (figure("", [True] * wins + [False] * (400 - wins)) for wins in (210, 169))
    assert (even.value, even.meets(even.must), skewed.meets(skewed.must)) == (1, True, False)
