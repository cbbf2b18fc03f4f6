"""The peer: what a deathmatch between 16 bots costs OpenArena's dedicated server.

Its loop spins through the last millisecond before each frame, so timing it as it serves would
charge it for waiting. It is run flat out instead, as ours is: `fixedtime` hands every frame the
time that `sv_fps` would have, and the rates below leave it nothing to wait for. Its own log
confirms how much time was played.
"""

import os
import re
import shutil
import subprocess
import time
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from figure import Unmeasured, cpu_seconds, without_network

MAP = "q3dm6ish"  # the cheapest for it of five deathmatch maps tried, and the busiest

_BOTS = """Angelyss Arachna Assassin Ayumi Beret Dark Gargoyle Grism Grunt Jenna Kyonshi Liz Major
Merman Penguin Sarge""".split()  # noqa: SIM905
_TOP_SKILL = 5
_SETTINGS = {
    "dedicated": 1,
    "net_enabled": 0,
    "vm_game": 0,  # the native game module
    "sv_pure": 0,
    "sv_maxclients": len(_BOTS),
    "g_gametype": 0,
    "fraglimit": 0,
    "timelimit": 0,
    "bot_nochat": 1,
    "g_log": "game.log",
}
_MARK = "echo bench-mark"
_WARM_UP_SECONDS = 10  # bots work out their routes as they first need them
_SERVING_SECONDS = 2
_MOST_CPU_SECONDS = 300


@dataclass(frozen=True)
class Cost:
    us_per_ms: float
    kills_a_minute: float
    serving_us_per_ms: float  # against the clock, with its spinning


@dataclass(frozen=True)
class _Mark:
    cpu: float
    clock: float
    kills: int


def cost(hertz: int, seconds: int = 40, windows: int = 3) -> Cost:
    """The median of several windows of `seconds` of play. `hertz` must divide 1000."""
    script = [*_flat_out(1000 // hertz), f"wait {hertz * _WARM_UP_SECONDS}", _MARK]
    marks, played = _run(hertz, script + [f"wait {hertz * seconds}", _MARK] * windows)
    planned = _WARM_UP_SECONDS + windows * seconds
    if abs(played - planned) > 1 + planned / 100:
        raise Unmeasured(f"OpenArena played {played} s in place of {planned} at {hertz} Hz")
    kills = marks[-1].kills - marks[0].kills
    if not kills:
        raise Unmeasured("OpenArena's bots killed nobody")
    cpu = median(after.cpu - before.cpu for before, after in pairwise(marks))
    if cpu / (hertz * seconds) > 0.0009:
        raise Unmeasured("OpenArena still waited for the clock between frames")
    script = [f"wait {hertz}", _MARK, f"wait {hertz * _SERVING_SECONDS}", _MARK]
    (first, last), _ = _run(hertz, script)
    serving = (last.cpu - first.cpu) / (last.clock - first.clock)
    return Cost(1000 * cpu / seconds, 60 * kills / (windows * seconds), 1000 * serving)


def _flat_out(frame_ms: int) -> list[str]:
    # Above 1000 Hz the wait rounds down to nothing, and frames are still 1 ms long.
    script = ["set sv_fps 2000", "set fixedtime 1", "wait 3"]
    if frame_ms > 1:
        # `timescale` lengthens the frame but not the wait, which 1 ms left over then covers.
        script += ["set sv_fps 1000", f"set timescale {frame_ms}", "wait 1"]
    return [*script, f"set fixedtime {frame_ms}"]


def _run(hertz: int, script: list[str]) -> tuple[list[_Mark], int]:
    """Where it stood at each mark in the script, and the seconds that it played in all."""
    server = shutil.which("openarena-server", path=f"{os.environ.get('PATH')}:/usr/games")
    if not server or not shutil.which("unshare"):
        raise Unmeasured("install the peer with: sudo apt-get install openarena-server")
    bots = [f"addbot {name} {_TOP_SKILL}" for name in _BOTS]
    with TemporaryDirectory() as home:
        folder = Path(home, "baseoa")
        folder.mkdir()
        (folder / "bench.cfg").write_text(
            "\n".join([f"devmap {MAP}", "wait 5", *bots, *script, "quit\n"])
        )
        command = without_network(["prlimit", f"--cpu={_MOST_CPU_SECONDS}", server])
        for name, value in (_SETTINGS | {"fs_homepath": home, "sv_fps": hertz}).items():
            command += ["+set", name, str(value)]
        marks, lines = _watch([*command, "+exec", "bench.cfg"], home)
        if len(marks) != script.count(_MARK):
            raise Unmeasured(f"OpenArena stopped early: {lines[-1] if lines else ''!a}")
        log = (folder / "game.log").read_text("latin-1")
    if not any(line.startswith("Sys_LoadGameDll") for line in lines):
        raise Unmeasured("OpenArena did not load its native game module")
    if len(set(re.findall(r"ClientBegin: (\d+)", log))) != len(_BOTS):
        raise Unmeasured(f"OpenArena did not seat all {len(_BOTS)} bots")
    minutes, seconds = re.findall(r"(\d+):(\d\d) ShutdownGame", log)[-1]
    return marks, 60 * int(minutes) + int(seconds)


def _watch(command: list[str], home: str) -> tuple[list[_Mark], list[str]]:
    marks: list[_Mark] = []
    lines: list[str] = []
    kills = 0
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="latin-1",
        env=os.environ | {"HOME": home},
    ) as process:
        for line in process.stdout or ():
            lines.append(line.strip())
            kills += line.startswith("Kill:")
            if f"echo {lines[-1]}" == _MARK:
                marks.append(_Mark(cpu_seconds(process.pid), time.monotonic(), kills))
    return marks, lines
