"""`airshot map check`."""

import json
from argparse import Namespace

from airshot.cli.output import counted, plain
from airshot.content.map_check import check_map


def check(arguments: Namespace) -> int:
    level, diagnostics = check_map(arguments.map)
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    if arguments.json:
        report = {
            "name": level and level.facts.name,
            "diagnostics": [diagnostic.record() for diagnostic in diagnostics],
            "unknown": level.facts.unknown if level else {},
            "with": level.facts.addenda_files if level else [],
        }
        print(json.dumps(report))
    else:
        for at, severity, message in diagnostics:
            print(plain(at.refusal(f"{severity}: {message}")))
        for file in level.facts.addenda_files if level else []:
            print(plain(f"read with {file}"))
        tally = f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"
        print(plain(f"{level.facts.name}: {tally}") if level else tally)
    return 1 if errors else 0
