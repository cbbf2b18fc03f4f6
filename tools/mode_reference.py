"""Writes the references that end docs/modes.md and docs/weapon-sets.md from the declarations.

Run it with .venv/bin/python after changing a key, a weapon field, a built-in or the catalog.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

from airshot.content.arsenals import load_arsenal
from airshot.content.find import built_in
from airshot.content.mode_file import read_mode_file
from airshot.content.mode_keys import FILE_KEYS, WEAPON_KEYS, declared_keys
from airshot.content.weapon_sets import DIRECTIONS, declared_fields, kinds_reading
from airshot.core.declared import Declared
from airshot.game.logic.catalog import mode_catalog
from airshot.game.movement.tuning import INPUTS
from airshot.game.rulesets import RULESETS
from airshot.script.catalog import MATHS, Entry
from airshot.script.diagnostics import Report
from airshot.script.formula import FUNCTIONS
from airshot.script.printer import print_expression
from airshot.script.runtime.easing import EASINGS
from airshot.script.tree import Value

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
    "object": "Objects",
}


def pages() -> dict[Path, str]:
    tables = {DOCS / "modes.md": _mode_tables(), DOCS / "weapon-sets.md": _weapon_tables()}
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
    entries = mode_catalog(True, numbers).entries
    keys = [(f"`{name}`", "", "", help) for name, help in (FILE_KEYS | WEAPON_KEYS).items()]
    keys += map(_key, declared_keys().values())
    formula_names = [(f"`{name}`", help) for name, help in INPUTS.items()]
    formula_names += [(f"`{name}({takes})`", help) for name, (takes, help) in FUNCTIONS.items()]
    formula_names.append(('`"easing"`', f"One of {', '.join(f'`{name}`' for name in EASINGS)}."))
    tables = [
        _table("Keys", "Key|Default|Range|Meaning", keys),
        _table("Rulesets", "Number|Name|Weapons|Rule", _rulesets()),
        _table("Names in formulas", "Name|Meaning", formula_names),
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
    return tables


def _rulesets() -> Iterator[tuple[str, ...]]:
    for number, (name, ruleset) in enumerate(RULESETS.items()):
        weapons = ", ".join(ruleset.weapons.split()) or "all but syringe and locator"
        rules = [f"`{key}={value:d}`" for key, value in ruleset.switches.items()]
        rules += [f"`{key}` x {factor:.3g}" for key, factor in ruleset.factors.items()]
        yield str(number), f"`{name}`", weapons, ", ".join(rules)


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
    for path, text in pages().items():
        path.write_text(text, "utf-8")
