"""`dm` on dm3 with 16 bots, beside `mvdsv` with KTX and 16 of its bots."""

import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

import mvdsv
from figure import Figure, cpu_seconds, quake_map
from played import played

_SEEDS = (1, 2, 3)
_WINDOW_SECONDS = 10
_WARM_UP_SECONDS = 12  # by when the match is live


def measure() -> Iterator[Figure]:
    dm3 = quake_map().with_name("dm3.bsp")
    peer, peer_frags = mvdsv.cost(dm3, _WINDOW_SECONDS)
    flags = [f"--map={dm3}", "--mode=dm", f"--bots={mvdsv.BOTS}", "--skill=7"]
    work = f"dm, {mvdsv.BOTS} bots, dm3"
    note = "the whole process, serving in real time with nobody to send to"
    yield Figure(f"{work}: server", _serving(flags), "µs/ms", peer / 2, None, peer, "mvdsv", note)
    matches = [played(*flags, "--seconds=180", f"--seed={seed}") for seed in _SEEDS]
    cost = median(match["perf"]["us_per_ms"] for match in matches)
    yield Figure(f"{work}: sim", cost, "µs/ms", 4, 2)
    frags = median(
        60 * sum(player["score"] for player in match["players"]) / match["seconds"]
        for match in matches
    )
    yield Figure("Frags, dm3", frags, "a minute", peer=peer_frags, peer_name="mvdsv")


def _serving(flags: list[str]) -> float:
    command = [sys.executable, "-P", "-m", "airshot", "server", "--bind=127.0.0.1", "--port=0"]
    costs = []
    with subprocess.Popen([*command, *flags], stdout=subprocess.DEVNULL) as server:
        try:
            time.sleep(_WARM_UP_SECONDS)
            for _ in range(3):
                cpu, clock = cpu_seconds(server.pid), time.monotonic()
                time.sleep(_WINDOW_SECONDS)
                costs.append(1000 * (cpu_seconds(server.pid) - cpu) / (time.monotonic() - clock))
            if server.poll() is not None:
                sys.exit("bench: the server stopped early")
        finally:
            server.terminate()
    return median(costs)
