"""Writes the reference at the end of docs/modes.md from the declarations themselves.

Run it with .venv/bin/python after changing a key, a built-in's params or the catalog.
"""

from collections.abc import Iterable
from pathlib import Path

from airshot.content.arsenals import load_arsenal
from airshot.content.find import built_in
from airshot.content.mode_file import read_mode_file
from airshot.content.mode_keys import FILE_KEYS, declared_keys
from airshot.core.declared import Declared
from airshot.game.logic.catalog import mode_catalog
from airshot.script.catalog import MATHS, Entry
from airshot.script.diagnostics import Report
from airshot.script.printer import print_expression
from airshot.script.tree import Value

PAGE = Path(__file__).parent.parent / "docs" / "modes.md"
_MARK = "<!-- tools/mode_reference.py writes the rest of this page. -->\n"
_SECTIONS = {
    "event": "Event slots",
    "query": "Query slots",
    "field": "Fields",
    "array": "Arrays",
    "set": "Sets",
    "function": "Functions",
    "action": "Actions",
    "object": "Objects",
}


def page() -> str:
    entries = mode_catalog(True, load_arsenal()).entries
    keys = [(f"`{name}`", "", "", help) for name, help in FILE_KEYS.items()]
    keys += map(_key, declared_keys().values())
    tables = [
        _table("Keys", "Key|Default|Range|Meaning", keys),
        _table("Inherited params and state", "From|Name|Type|Value|Meaning", _inherited(entries)),
    ]
    for kind, title in _SECTIONS.items():
        rows = [(_usage(each), each.type, _help(each)) for each in entries if each.kind == kind]
        if kind == "function":
            rows += [
                (f"`{name}({takes})`", "number", help) for name, (takes, help) in MATHS.items()
            ]
        tables.append(_table(title, "Name|Type|Meaning", rows))
    constants: dict[str, list[str]] = {}
    for entry in entries:
        if entry.kind == "constant":
            constants.setdefault(entry.type, []).append(f"`{entry.name}`")
    listed = [(type, ", ".join(names)) for type, names in constants.items()]
    tables.append(_table("Constants", "Type|Names", listed))
    return PAGE.read_text("utf-8").partition(_MARK)[0] + _MARK + "".join(tables)


def _table(title: str, heading: str, rows: Iterable[tuple[str, ...]]) -> str:
    """Leaves out a column that is empty."""
    columns = zip(heading.split("|"), *rows, strict=True)
    lines = zip(*[(top, "---", *cells) for top, *cells in columns if any(cells)], strict=True)
    return f"\n### {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _key(key: Declared) -> tuple[str, str, str, str]:
    if isinstance(key.default, str):
        return f"`{key.name}`", key.default, "text", key.help
    limits = "0 or 1" if isinstance(key.default, bool) else f"{key.low:g} to {key.high:g}"
    return f"`{key.name}`", f"{key.default:g}", f"{limits} {key.unit}".strip(), key.help


def _inherited(entries: Iterable[Entry]) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = []
    for layer, path in built_in("mode", (".qmode",)).items():
        for each in read_mode_file(path, Report()).declarations:
            if isinstance(each, Value):
                name = f"`{each.name}[{each.index.name}]`" if each.index else f"`{each.name}`"
                value = print_expression(each.value)
                rows.append((layer, name, each.type.name, value, each.trail.lstrip("# ")))
    rows.sort(key=lambda row: row[0] != "common")
    return rows + [
        (f"`use {each.owner}`", f"`{each.name}`", each.type, f"{each.value:g}", each.help)
        for each in entries
        if each.kind == "param"
    ]


def _usage(entry: Entry) -> str:
    if entry.kind == "array":
        return f"`{entry.name}[{entry.arguments[0][1]}]`"
    if entry.form == "slot":
        return f"`{entry.name}`" + (f" with `{entry.takes}`" if entry.takes else "")
    is_called = entry.form == "call" or entry.takes
    return f"`{entry.name}({entry.takes})`" if is_called else f"`{entry.name}`"


def _help(entry: Entry) -> str:
    notes = {
        "Writable.": entry.writable,
        f"Its result is named `{entry.result}`.": entry.result,
        f"Needs `use {entry.owner}`.": entry.owner,
    }
    return " ".join([entry.help, *(note for note, holds in notes.items() if holds)])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
