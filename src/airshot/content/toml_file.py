"""Reads TOML into values that know their lines, which `tomllib` does not keep."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from typing import Any

from airshot.core.declared import Given
from airshot.core.errors import InputError

Key = tuple[str, ...]

_NAME = r"""[\w-]+|"[^"]*"|'[^']*'"""
_OPENING = re.compile(rf"\s*(\[*)\s*((?:{_NAME})(?:\s*\.\s*(?:{_NAME}))*)\s*[]=]")
_POSITION = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
_DEEPEST = 4
# By how tomllib's message begins.
_ADVICE = {
    "Invalid value": 'write a value as 3, 0.5, true, false or "text in quotes"',
    "Expected newline": "a line holds one value, with a point for decimals and no unit",
    "Expected '='": "write NAME = VALUE",
    "Cannot overwrite": "this is already set above",
}


class Toml:
    """Each table and value by its full name in lower case, in the order of the file."""

    def __init__(self, lines: Sequence[Given]) -> None:
        self.tables: dict[Key, Given] = {}
        self.values: dict[Key, Given] = {}
        self._lines = dict(_openings(lines))
        self._lines[()] = lines[0]
        self._take((), _parsed(lines))

    def _take(self, table: Key, content: dict[str, Any]) -> None:
        for name, value in content.items():
            key = (*table, name.strip().lower())
            # What stands inside braces has the line of the key before them.
            line = self._lines.setdefault(key, self._lines[table])
            if key in self.values or key in self.tables:
                raise InputError(f"{name} is already set above", line.file, line.line)
            if isinstance(value, list) or len(key) > _DEEPEST:
                raise InputError(f"{name} cannot be a list, nor nested", line.file, line.line)
            if isinstance(value, dict):
                self.tables[key] = Given("", line.file, line.line)
                self._take(key, value)
            else:
                text = str(value).lower() if isinstance(value, bool) else str(value)
                self.values[key] = Given(text, line.file, line.line)


def _parsed(lines: Sequence[Given]) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(line.text for line in lines))
    except RecursionError:
        raise InputError("is nested too deeply", lines[0].file) from None
    except ValueError as error:  # an absurdly long number raises a plain one
        found = _POSITION.fullmatch(str(error))
        cause, number, column = found.groups() if found else ("Invalid value", None, None)
        line = lines[int(number or 0) - 1]
        advice = "".join(f"; {text}" for start, text in _ADVICE.items() if cause.startswith(start))
        at = int(column) + line.column - 1 if column and line.column else 0
        raise InputError(f"not valid TOML: {cause}{advice}", line.file, line.line, at) from None


def _openings(lines: Sequence[Given]) -> Iterator[tuple[Key, Given]]:
    """The line on which each table and key is first named, or last for a key named twice."""
    table: Key = ()
    seen: set[Key] = set()
    for line in lines:
        if found := _OPENING.match(line.text):
            names = tuple(name.strip("\"' ").lower() for name in re.findall(_NAME, found[2]))
            key = names if found[1] else table + names
            table = key if found[1] else table
            for length in range(1, min(len(key), _DEEPEST) + 1):
                if key[:length] not in seen or length == len(key):
                    seen.add(key[:length])
                    yield key[:length], line
