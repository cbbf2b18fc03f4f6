"""The largest maps that the format allows, and some that it does not."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from airshot.content.levels import load_level
from airshot.content.modes import load_mode
from airshot.core.garbage import uncollected
from airshot.core.vec import ZERO
from airshot.game.command import DASH, FIRE, JUMP, Command
from airshot.game.movement.step import place
from airshot.game.play import run_command
from airshot.game.scene import Scene
from airshot.maps.qmap.parser import MAX_BRUSHES
from airshot.world.level import Level
from figure import Figure, children_seconds
from generated_map import (
    CENTRAL,
    DISTRICT_BRUSHES,
    Maker,
    districts,
    map_text,
    mixed,
    six_plane_cut,
)

_SIM = [sys.executable, "-P", "-m", "airshot", "sim", "--json", "--seconds=0"]
_SMALL = DISTRICT_BRUSHES
_REPEATS = 5
_RUNS = 200
_RUN_MS = 1000
_WHOLE = "all of `airshot sim --bots 0 --seconds 0`, from start to exit"


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:

        def written(brushes: int, make: Maker) -> Path:
            path = Path(folder, f"{make.__name__}{brushes}.qmap")
            path.write_text(map_text(brushes, make))
            return path

        yield Figure("Load, 600 mixed brushes", _load(written(_SMALL, mixed)), "s", note=_WHOLE)
        for kind, make in (("mixed brushes", mixed), ("six-plane cuts", six_plane_cut)):
            small, large = written(_SMALL, make), written(MAX_BRUSHES, make)
            yield Figure(f"Load, 60,000 {kind}", _load(large), "s", 3, 1.5, note=_WHOLE)
            yield from _steps(kind, small, large)
            yield from _waits(kind, large)
        for brushes, make in ((60_001, six_plane_cut), (290_000, mixed), (1_000_000, mixed)):
            seconds = _load(written(brushes, make), is_refused=True)
            yield Figure(f"Refusal, {brushes:,} brushes", seconds, "s", 1, 0.5, note=_WHOLE)


def _load(path: Path, is_refused: bool = False) -> float:
    times = []
    for _ in range(_REPEATS):
        before = children_seconds()
        done = subprocess.run([*_SIM, "--bots=0", f"--map={path}"], capture_output=True, text=True)
        times.append(children_seconds() - before)
        was_refused = done.returncode == 1 and any(w in done.stderr for w in ("at most", "limit"))
        if was_refused != is_refused or (done.returncode and not was_refused):
            sys.exit(done.stderr.strip() or f"bench: {path.name} was not refused")
    return median(times)


def _steps(kind: str, small: Path, large: Path) -> Iterator[Figure]:
    levels = {_SMALL: load_level(str(small)), MAX_BRUSHES: load_level(str(large))}
    with uncollected():
        rounds = [[_step_us(*each) for each in levels.items()] for _ in range(_REPEATS)]
    few, many = (median(costs) for costs in zip(*rounds, strict=True))
    note = (
        f"{many:.2f} against {few:.2f} µs, for a body that runs, jumps, dashes and fires: the same "
        f"{_RUNS} runs on both maps, spread all over the large one"
    )
    yield Figure(f"A step, 60,000 against 600 {kind}", many / few, "x", 1.5, 1.2, note=note)


def _step_us(brushes: int, level: Level) -> float:
    mode, chance = load_mode("ffa"), Random(1)
    scene = Scene(level, mode.settings, mode.arsenal)
    body = scene.new_body(0)
    body.alive = True
    corners, spent = districts(brushes), 0.0
    for run in range(_RUNS):
        (west, north), (x, z) = corners[run % len(corners)], chance.choice(CENTRAL)
        scene.wreckage.repair()
        assert place(body.probe, body.motion, (float(west + x), 0.01, float(north + z)), 0.0, ZERO)
        commands = list(_commands(scene.now, chance))
        began = process_time()
        for command in commands:
            run_command(scene, body, command)
        spent += process_time() - began
        scene.now += _RUN_MS
        scene.drop_acts()
        scene.events.clear()
    return spent * 1e6 / (_RUNS * _RUN_MS)


def _commands(start: int, chance: Random) -> Iterator[Command]:
    for ms in range(_RUN_MS):
        if ms % 250 == 0:
            yaw, buttons = chance.uniform(-3.14, 3.14), FIRE | chance.choice((0, 0, JUMP, DASH))
        command = Command()
        command.steer_by(1.0, 0.0, yaw, 0.0)
        command.at = command.seen = start + ms
        command.ms, command.buttons = 1, buttons
        yield command


def _waits(kind: str, path: Path) -> Iterator[Figure]:
    level = load_level(str(path))
    began = process_time()
    faces = len(level.scenery().faces)
    yield Figure(f"Faces, 60,000 {kind}", process_time() - began, "s", note=f"{faces:,} to draw")
    done = subprocess.run([*_SIM, "--bots=1", f"--map={path}"], capture_output=True, check=True)
    seconds = json.loads(done.stdout.splitlines()[-1])["perf"]["navigation_seconds"]
    yield Figure(f"Navigation, 60,000 {kind}", seconds, "s")
