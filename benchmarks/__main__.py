"""`./run bench`: our figures beside the peer's and the budgets, all from one run.

To add rows, put a module in this folder whose `measure()` yields `figure.Figure`s, and name it in
`BENCHMARKS`.
"""

import json
import os
import platform
import sys
from argparse import ArgumentParser
from dataclasses import asdict
from importlib import import_module

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from airshot.core.errors import unknown
from airshot.world import probe
from figure import Figure, Unmeasured

BENCHMARKS = (
    "matches",
    "deathmatch",
    "quake_maps",
    "quakemoves",
    "machines",
    "objectives",
    "slots",
    "network",
    "startup",
    "frame",
    "bigmap",
    "sources",
    "loading",
    "fairness",
)


def main() -> None:
    parser = ArgumentParser(prog="./run bench", description="Times the release build, in CPU time.")
    parser.add_argument("only", nargs="*", help=f"which to run: {', '.join(BENCHMARKS)}")
    parser.add_argument("--quake-map", metavar="FILE", help="a .bsp file to measure on as well")
    parser.add_argument("--seeds", type=int, default=2, help="matches of each mode, in objectives")
    parser.add_argument("--modes", default="", metavar="A,B", help="only these, in objectives")
    parser.add_argument("--json", action="store_true", help="print JSON alone")
    arguments = parser.parse_args()
    for name in arguments.only:
        if name not in BENCHMARKS:
            parser.error(unknown("benchmark", name, BENCHMARKS))
    if arguments.seeds < 1:
        parser.error("--seeds must be 1 or more")
    if probe.__file__.endswith(".py"):
        sys.exit("bench: only the release build is worth timing; unset AIRSHOT_INTERPRETED")
    os.environ.update(AIRSHOT_SEEDS=str(arguments.seeds), AIRSHOT_MODES=arguments.modes)
    if arguments.quake_map:
        os.environ["AIRSHOT_QUAKE_MAP"] = arguments.quake_map
    figures = [figure for name in arguments.only or BENCHMARKS for figure in _measure(name)]
    if arguments.json:
        rows = [asdict(figure) | {"meets_must": figure.meets(figure.must)} for figure in figures]
        print(json.dumps({"machine": _machine(), "figures": rows}))
    else:
        _print_table(figures)


def _measure(name: str) -> list[Figure]:
    print(f"bench: {name}", file=sys.stderr, flush=True)
    figures: list[Figure] = []
    try:
        figures.extend(import_module(name).measure())
    except Unmeasured as reason:
        figures.append(Figure(name, None, "", note=str(reason)))
    return figures


def _print_table(figures: list[Figure]) -> None:
    table = Table("Work", box=box.SIMPLE_HEAD, title=Text(f"CPU time on {_machine()}"))
    for heading in ("Ours", "Unit", "Must", "Aim", "Meets", "Peer"):
        table.add_column(heading, justify="right" if heading in ("Ours", "Must", "Aim") else "left")
    notes: list[str] = []
    for figure in figures:
        if figure.note and figure.note not in notes:
            notes.append(figure.note)
        mark = f" [{notes.index(figure.note) + 1}]" if figure.note else ""
        cells = [figure.work + mark, _number(figure.value), figure.unit]
        cells += [_number(figure.must), _number(figure.aim)]
        peer = f"{_number(figure.peer)} {figure.peer_name}" if figure.peer else ""
        table.add_row(*map(Text, cells), _verdict(figure), Text(peer))
    console = Console(width=None if sys.stdout.isatty() else 120)
    console.print(table)
    for number, note in enumerate(notes, 1):
        console.print(Text(f"  [{number}] {note}"))


def _verdict(figure: Figure) -> Text:
    if figure.value is None and (figure.peer is None or figure.must):
        return Text("skipped", "yellow")
    if figure.meets(figure.aim):
        return Text("aim", "green")
    verdicts = {True: Text("must", "green"), False: Text("NO", "red"), None: Text()}
    return verdicts[figure.meets(figure.must)]


def _number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _machine() -> str:
    return f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
