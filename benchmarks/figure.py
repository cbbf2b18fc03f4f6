"""What a benchmark hands back: one row of the table."""

import os
import resource
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    """`value` is None if it could not be measured, and `note` then says why.

    `must` and `aim` are its budgets. `peer` is the best rival's figure for the same work, and
    `peer_name` ends in "published" unless it was measured in this run.
    """

    work: str
    value: float | None
    unit: str
    must: float | None = None
    aim: float | None = None
    peer: float | None = None
    peer_name: str = ""
    note: str = ""
    more_is_better: bool = False

    def meets(self, budget: float | None) -> bool | None:
        if self.value is None or budget is None:
            return None
        return self.value >= budget if self.more_is_better else self.value <= budget


class Unmeasured(Exception):
    """The reason why there is no figure."""


def children_seconds() -> float:
    """The CPU time of all the child processes that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(pid: int) -> float:
    """That a running process has used so far."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def without_network(command: list[str]) -> list[str]:
    """For another game's server, which would report to a master server."""
    return ["unshare", "-rn" if os.geteuid() else "-n", *command]


def quake_map() -> Path:
    """The real Quake map to measure on. `--quake-map` is handed on through the environment."""
    if chosen := os.environ.get("AIRSHOT_QUAKE_MAP"):
        return Path(chosen)
    if data := os.environ.get("AIRSHOT_TEST_DATA"):
        return Path(data, "quake", "maps", "lqdm3.bsp")
    raise Unmeasured("name a .bsp file with --quake-map")
