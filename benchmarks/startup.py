"""How long a command takes to start."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from figure import Figure, children_seconds

_RUN = Path(__file__).resolve().parent.parent / "run"
_REPEATS = 11


def measure() -> Iterator[Figure]:
    direct, launched = [], []
    for _ in range(_REPEATS):
        direct.append(_cpu_seconds([sys.executable, "-P", "-m", "airshot", "--help"]))
        launched.append(_cpu_seconds([str(_RUN), "--help"]))
    yield Figure("airshot --help", median(direct), "s", 0.15, 0.08)
    yield Figure("What ./run adds", median(launched) - median(direct), "s", 0.1)


def _cpu_seconds(command: list[str]) -> float:
    before = children_seconds()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return children_seconds() - before
