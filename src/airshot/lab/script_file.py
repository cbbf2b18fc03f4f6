"""Reads a trial's input: a CSV file with a row for each stretch of input."""

import csv
import io
import re
from dataclasses import dataclass
from math import radians
from pathlib import Path

from airshot.core.errors import InputError, nearest, unknown
from airshot.core.files import read_text
from airshot.game.command import BUTTONS

COLUMNS = ("ms", "forward", "side", "yaw", "pitch", "buttons")

_LARGEST_FILE = 64 << 20
_LONGEST_MS = 3_600_000
_NAME = rf"\b({'|'.join(COLUMNS)})\b"
_HEADER = re.compile(rf"{_NAME}[^\w\r\n]{{1,40}}{_NAME}[^\r\n]*", re.IGNORECASE)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")  # 1.000 is a thousand in much of the world
_RANGES = {
    "forward": (-1, 1),
    "side": (-1, 1),
    "yaw": (-(10**9), 10**9),
    "pitch": (-90, 90),
    "pressure": (0, 1),
}


@dataclass(frozen=True)
class Row:
    ms: int
    forward: float
    side: float
    yaw: float  # radians
    pitch: float
    buttons: int
    pressure: float  # on the trigger; its column may be left out


def read_script(path: Path) -> list[Row]:
    text = read_text(path, _LARGEST_FILE).replace("\N{MINUS SIGN}", "-")
    header = _HEADER.search(text)
    delimiter = max(",;\t|", key=(header[0] if header else "").count)
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    columns: list[str] = []
    rows: list[Row] = []
    total_ms = 0
    try:
        for line in reader:
            cells = [cell.strip().lower() for cell in line]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not columns:
                columns = _header(cells)
            elif cells:
                rows.append(_row(columns, cells, decimal_comma=delimiter == ";"))
                total_ms += rows[-1].ms
                if total_ms > _LONGEST_MS:
                    raise ValueError("a trial may last an hour at most")
    except (ValueError, csv.Error) as error:
        raise InputError(str(error), str(path), reader.line_num) from None
    if not columns:
        fault = "has no header" if text.strip() else "is empty"
        raise InputError(f"{fault}; it should begin with {','.join(COLUMNS)}", str(path), 1)
    return rows


def _header(cells: list[str]) -> list[str]:
    """Nothing for a title or a note above the header. Other columns than ours are ignored."""
    if len(set(cells) & set(COLUMNS)) < 2:
        if sum(cell.lstrip("-").replace(".", "").isdigit() for cell in cells) > 2:
            raise ValueError(f"a line above this must name the columns: {','.join(COLUMNS)}")
        return []
    for column in (*COLUMNS, "pressure"):
        if slip := column not in cells and nearest(column, set(cells) - set(COLUMNS)):
            raise ValueError(unknown("column", slip, [column]))
        if cells.count(column) > 1 or (column in COLUMNS and column not in cells):
            raise ValueError(f"the header must have the column {column!r} once")
    return cells


def _row(columns: list[str], cells: list[str], decimal_comma: bool) -> Row:
    if len(cells) > len(columns):
        raise ValueError(f"has {len(cells)} values for {len(columns)} columns")
    values = dict.fromkeys(columns, "") | dict(zip(columns, cells, strict=False))
    numbers = {}
    values["pressure"] = values.get("pressure") or "1"
    for column in (*COLUMNS[:-1], "pressure"):
        typed = values[column]
        try:
            numbers[column] = float(typed.replace(",", ".") if decimal_comma else typed)
        except ValueError:
            raise ValueError(f"{column} must be a number, not {typed!r}") from None
        limits = _RANGES.get(column)
        if limits and not limits[0] <= numbers[column] <= limits[1]:
            raise ValueError(f"{column} must be from {limits[0]} to {limits[1]}, not {typed}")
    if _GROUPED.fullmatch(values["ms"]):
        raise ValueError(f"ms must be written with no separator, not {values['ms']}")
    if not (numbers["ms"] >= 0 and numbers["ms"].is_integer()):
        raise ValueError(f"ms must be a whole number of milliseconds, not {values['ms']}")
    buttons = 0
    for name in filter(None, (word.strip() for word in values["buttons"].split("+"))):
        if name not in BUTTONS:
            raise ValueError(unknown("button", name, BUTTONS))
        buttons |= BUTTONS[name]
    yaw, pitch = radians(numbers["yaw"]), radians(numbers["pitch"])
    ms, pressure = int(numbers["ms"]), numbers["pressure"]
    return Row(ms, numbers["forward"], numbers["side"], yaw, pitch, buttons, pressure)
