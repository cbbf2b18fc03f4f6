"""Printing for people. Text from maps and modes is never taken for markup or escape codes."""

import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from airshot.game.mode import Mode
    from airshot.world.level import Level


def plain(text: object) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in str(text))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def warn(message: object) -> None:
    print(f"airshot: warning: {plain(message)}", file=sys.stderr)


def warn_about(level: "Level", mode: "Mode") -> None:
    for message in level.facts.warnings + mode.misgivings(level) + mode.warnings:
        warn(message)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns of whole numbers are set to the right."""
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    cells = list(rows)
    table = Table(box=SIMPLE_HEAD, show_edge=False)
    for column, heading in enumerate(headings):
        numbers = all(isinstance(row[column], int) for row in cells)
        table.add_column(heading, justify="right" if numbers else "left")
    for row in cells:
        table.add_row(*(Text(plain(cell)) for cell in row))
    Console().print(table)
