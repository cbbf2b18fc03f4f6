"""Writes docs/mode-reference.md, and the end of docs/weapon-sets.md, from the declarations.

Run it with .venv/bin/python after changing a key, a weapon field, a built-in or the catalog.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from airshot.content.arsenals import load_arsenal
from airshot.content.find import BUILT_IN, files_in
from airshot.content.mode_file import read_mode_file
from airshot.content.mode_keys import FILE_KEYS, WEAPON_KEYS, declared_keys
from airshot.content.mode_layers import SHARED, SUFFIXES
from airshot.content.weapon_sets import DIRECTIONS, declared_fields, kinds_reading, newer_names
from airshot.core.declared import Declared
from airshot.game.logic.catalog import mode_catalog
from airshot.game.movement.tuning import INPUTS
from airshot.game.rulesets import RULESETS
from airshot.script.catalog import Entry
from airshot.script.diagnostics import Report
from airshot.script.formula import FUNCTIONS
from airshot.script.printer import print_heading
from airshot.script.runtime.easing import EASINGS
from airshot.script.tree import NAMED

DOCS = Path(__file__).parent.parent / "docs"
_MARK = "<!-- tools/mode_reference.py writes the rest of this page. -->\n"
_SECTIONS = {
    "event": "Event slots",
    "query": "Query slots",
    "field": "Fields",
    "array": "Arrays",
    "set": "Sets",
    "function": "Functions",
    "action": "Actions",
}
_COLUMNS = "Name|Type|Since|Meaning"


def pages() -> dict[Path, str]:
    tables = {DOCS / "mode-reference.md": _mode_tables(), DOCS / "weapon-sets.md": _weapon_tables()}
    return {
        path: path.read_text("utf-8").partition(_MARK)[0] + _MARK + "".join(written)
        for path, written in tables.items()
    }


def _weapon_tables() -> list[str]:
    fields = [(f"`{name}`", "", "", "", help) for name, help in DIRECTIONS.items()]
    for field in declared_fields().values():
        name, default, limits, help = _key(field)
        default = "see above" if field.name == "number" else default
        if isinstance(field.default, bool):
            default, limits = str(field.default).lower(), "true or false"
        fields.append((name, default, limits, ", ".join(kinds_reading(field.name)), help))
    weapons = [
        (f"`{one.name}`", str(one.number), str(1 << one.number), str(one.key))
        for one in load_arsenal(-1).weapons
    ]
    return [
        _table("Fields", "Field|Default|Range|Only for|Meaning", fields),
        _table("Standard weapons", "Name|Number|Bit in `weapons`|Key", weapons),
    ]


def _mode_tables() -> list[str]:
    numbers = {weapon.name: weapon.number for weapon in load_arsenal(-1).weapons}
    catalog = mode_catalog(True, numbers, newer_names())
    entries = catalog.entries
    keys = [(f"`{name}`", "", "", help) for name, help in (FILE_KEYS | WEAPON_KEYS).items()]
    keys += map(_key, declared_keys().values())
    formula_names = [(f"`{name}`", help) for name, help in INPUTS.items()]
    formula_names += [(f"`{name}({takes})`", help) for name, (takes, help) in FUNCTIONS.items()]
    formula_names.append(('`"easing"`', f"One of {', '.join(f'`{name}`' for name in EASINGS)}."))
    tables = [_table("Keys", "Key|Default|Range|Meaning", keys, 2)]
    shared = [entry for entry in entries if not entry.owner]
    for kind, title in _SECTIONS.items():
        rows = [_row(each) for each in shared if each.kind == kind and not each.within]
        if kind == "function":
            rows += [
                (f"`{name}({takes})`", "number", _since(name in catalog.at(1).maths), help)
                for name, (takes, help) in catalog.maths.items()
            ]
        tables.append(_table(title, _COLUMNS, rows, 2))
    for slot in dict.fromkeys(entry.within for entry in shared if entry.within):
        rows = [_row(each) for each in shared if each.within == slot]
        tables.append(_table(f"Actions of `{slot}`", _COLUMNS, rows, 2))
    constants: dict[tuple[str, str], list[str]] = {}
    for entry in entries:
        if entry.kind == "constant":
            constants.setdefault((entry.type, str(entry.since)), []).append(f"`{entry.name}`")
    listed = [(*kind, ", ".join(names)) for kind, names in sorted(constants.items())]
    return [
        *tables,
        _table("Constants", "Type|Since|Names", listed, 2),
        "\n## Objects\n",
        *(_object(each, entries) for each in _by_name(entries) if each.kind == "object"),
        _table("Inherited names", "From|Name|Value|Since|Meaning", _inherited(entries), 2),
        _table("Rulesets", "Number|Name|Weapons|Rule", _rulesets(), 2),
        _table("Names in formulas", "Name|Meaning", formula_names, 2),
    ]


def _by_name(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: entry.name)


def _object(owner: Entry, entries: Iterable[Entry]) -> str:
    own = [entry for entry in entries if entry.owner == owner.name]
    rows = [_row(each, each.kind) for kind in _SECTIONS for each in own if each.kind == kind]
    params = [
        (f"`{each.name}`", f"{each.value:g}", _range(each), str(each.since), each.help)
        for each in own
        if each.kind == "param"
    ]
    about = f"{_help(owner)} Since `logic {owner.since}`."
    tables = [_rows(_COLUMNS, rows), _rows("Param|Default|Range|Since|Meaning", params)]
    return f"\n### use {owner.name}\n\n{about}\n" + "".join(f"\n{each}" for each in tables if each)


def _range(param: Entry) -> str:
    limits = f"{param.low:g} to {param.high:g}" if param.low < param.high else ""
    return f"{limits} {param.unit}".strip()


def _row(entry: Entry, kind: str = "") -> tuple[str, ...]:
    usage = ("slot " if kind in ("event", "query") else "") + _usage(entry)
    return usage, entry.type, str(entry.since), _help(entry)


def _since(is_in_first: bool) -> str:
    return "1" if is_in_first else "2"


def _rulesets() -> Iterator[tuple[str, ...]]:
    for number, (name, ruleset) in enumerate(RULESETS.items()):
        weapons = ", ".join(ruleset.weapons.split()) or "all but syringe and locator"
        rules = [f"`{key}={value:d}`" for key, value in ruleset.switches.items()]
        rules += [f"`{key}` x {factor:.3g}" for key, factor in ruleset.factors.items()]
        yield str(number), f"`{name}`", weapons, ", ".join(rules)


def _table(title: str, heading: str, rows: Iterable[tuple[str, ...]], level: int = 3) -> str:
    return f"\n{'#' * level} {title}\n\n{_rows(heading, rows)}"


def _rows(heading: str, rows: Iterable[tuple[str, ...]]) -> str:
    """Leaves out a column that is empty."""
    columns = zip(heading.split("|"), *rows, strict=True)
    lines = zip(*[(top, "---", *cells) for top, *cells in columns if any(cells)], strict=True)
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _key(key: Declared) -> tuple[str, str, str, str]:
    if isinstance(key.default, str):
        return f"`{key.name}`", key.default, "text", key.help
    limits = "0 or 1" if isinstance(key.default, bool) else f"{key.low:g} to {key.high:g}"
    return f"`{key.name}`", f"{key.default:g}", f"{limits} {key.unit}".strip(), key.help


def _inherited(entries: Iterable[Entry]) -> Iterator[tuple[str, ...]]:
    """A param that only changes a lower layer's value takes that one's meaning."""
    modes = files_in(BUILT_IN / "modes", SUFFIXES)
    objects = files_in(BUILT_IN / "modes" / "objects", SUFFIXES)
    layers = {SHARED: modes[SHARED]} | modes | {f"use {name}": objects[name] for name in objects}
    known = {each.name: (each.since == 1, each.help) for each in entries if each.kind == "param"}
    for layer, path in layers.items():
        file = read_mode_file(path, Report())
        for each in file.declarations:
            if each.kind in NAMED:
                is_public, meaning = known.get(each.name, (each.name in file.public, ""))
                said = each.trail or " ".join(line.lstrip("# ") for line in each.comments)
                name, _, value = print_heading(each).removesuffix(":").partition(" = ")
                meaning = said.strip("# ") or meaning
                if layer == SHARED:
                    known[each.name] = is_public, meaning
                yield layer, f"`{name}`", value, _since(is_public), meaning


def _usage(entry: Entry) -> str:
    entry = replace(entry, takes=entry.takes.replace("|", " or "))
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
        f"Needs the map's {entry.needs}.": entry.needs,
        "Also works in a query.": entry.in_queries,
    }
    return " ".join([entry.help, *(note for note, holds in notes.items() if holds)])


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")
