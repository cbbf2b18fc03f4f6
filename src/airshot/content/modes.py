"""Loads a mode: three layers of keys and logic, checked, labelled and ready for a match."""

import json
from collections.abc import Mapping, Sequence
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

from airshot.content import find
from airshot.content.arsenals import arsenal_from
from airshot.content.mode_file import LOGIC_VERSION, ModeFile, key_name, read_mode_file
from airshot.content.mode_keys import custom_name, key_names, read_settings
from airshot.content.mode_overrides import PARAM_PREFIX, SET, override_params
from airshot.content.mode_weapons import read_armament
from airshot.core.declared import Given
from airshot.core.errors import InputError, unknown
from airshot.game.logic.catalog import mode_catalog
from airshot.game.logic.rules import MATCH_PARAMS, Logic
from airshot.game.mode import ArsenalData, Mode
from airshot.game.needs import has
from airshot.game.weapons.arsenal import WORLD_CAUSES
from airshot.script import tree
from airshot.script.checker import check
from airshot.script.diagnostics import Diagnostic, Place, Report, place_of
from airshot.script.grammar import keywords
from airshot.script.layers import Merged, merge
from airshot.script.printer import print_script
from airshot.script.terms import Program
from airshot.world.level import Level

_SUFFIXES = (".qmode", ".qlogic")
_SHARED = "common"
_BASE_OF_BARE_KEYS = "ffa"  # the file format's default, for a file with no logic
# These keys do nothing but fill a field, which the logic has to read.
_KEY_FIELDS = {
    "timelimit": "cfg.timeLimit",
    "scorelimit": "cfg.scoreLimit",
    "rounds": "cfg.roundsToWin",
}


def mode_names(built_in_only: bool = False) -> list[str]:
    files = find.built_in("mode", _SUFFIXES) if built_in_only else _known()
    return [name for name in files if name != _SHARED]


def load_mode(name_or_path: str, overrides: Sequence[tuple[str, str]] = ()) -> Mode:
    mode, diagnostics = check_mode(name_or_path, overrides)
    if mode:
        return mode
    first, *others = (each for each in diagnostics if each.severity == "error")
    more = f" (and {len(others)} more: see 'airshot mode check')" if others else ""
    raise first.at.refusal(first.message + more)


def check_mode(
    name_or_path: str, overrides: Sequence[tuple[str, str]] = (), level: Level | None = None
) -> tuple[Mode | None, list[Diagnostic]]:
    """Every fault, and the mode if none is an error."""
    report = Report()
    mode = path = None
    try:
        known = {name: path for name, path in _known().items() if name != _SHARED}
        path = find.locate("mode", name_or_path, known)
        mode = _assemble(path, overrides, level, report)
    except InputError as error:
        report.refuse(error)
    return mode, [_naming_its_layer(fault, path) for fault in report.in_order()]


def _naming_its_layer(fault: Diagnostic, own: Path | None) -> Diagnostic:
    file = Path(fault.at.file)
    if file == own or not file.is_relative_to(find.BUILT_IN):
        return fault
    return fault._replace(message=f"{fault.message} (inherited from {file.stem})")


def _known() -> dict[str, Path]:
    """A built-in's name always means the built-in."""
    built_in = find.built_in("mode", _SUFFIXES)
    return built_in | find.users_own("mode", _SUFFIXES) | built_in


@cache
def _built_in(name: str) -> ModeFile:
    return read_mode_file(find.built_in("mode", _SUFFIXES)[name], Report())


def _assemble(
    path: Path, overrides: Sequence[tuple[str, str]], level: Level | None, report: Report
) -> Mode | None:
    file = read_mode_file(path, report)
    set_lines: dict[str, list[Given]] = {}
    for key, text in overrides:
        if key_name(key) in key_names():
            set_lines.setdefault(key_name(key), []).append(Given(text, SET.file))
    set_keys = {key: lines[-1] for key, lines in set_lines.items()}
    own_keys = file.keys | set_keys
    base = _base_name(file, own_keys.get("mode"))
    layers = [_built_in(_SHARED), _built_in(base), file]
    keys = layers[0].keys | layers[1].keys | own_keys
    params = [each.name for layer in layers for each in layer.declarations if each.kind == "param"]
    normal, settings = read_settings(keys, params, report)
    name = custom_name(keys.get("custommode"), report) or base
    key_lines = [*(layer.key_lines for layer in layers), set_lines]
    reserved = {*mode_catalog(True, {}).reserved, *keywords(), *WORLD_CAUSES.values(), *params}
    armament = read_armament(keys, key_lines, settings, reserved, report)
    if not armament.carried:
        return None

    catalog = mode_catalog(settings.teams, armament.numbers)
    merged = merge([layer.declarations for layer in layers], catalog, report)
    set_params = {key: text for key, text in overrides if key_name(key) not in set_keys}
    params_set = override_params(merged, set_params, report)
    program = check(merged, catalog, report)
    needs = {entry.needs: at for entry, at in program.named.items() if entry.needs}
    for kind, at in needs.items():
        if level and not has(level, kind):
            report.error(at, f"the map {level.facts.name} has no {kind}, which this line needs")
    if report.has_errors:
        return None

    _warn_of_idle_settings(
        program, {key: keys[key] for key in normal if key in keys}, params_set, report
    )
    _warn_of_idle_logic(program, file.header or Place(str(path)), report)
    for key in set_keys.keys() & set(params) - _KEY_FIELDS.keys():
        report.warn(SET, f"this sets the key {key}; for the param, write {PARAM_PREFIX}{key}")
    label = f"{name}#{_digest(base, normal, armament.carried, merged)}"
    warnings = [str(warning) for warning in report.in_order()]
    new_rules = partial(Logic, program)
    arsenal = arsenal_from(armament.carried)
    return Mode(
        name=name,
        label=label,
        base=base,
        keys=normal,
        settings=settings,
        arsenal=arsenal,
        arsenal_data=armament.carried,
        needs=list(needs),
        new_rules=new_rules,
        warnings=warnings,
        sources=keys,
    )


def _base_name(file: ModeFile, key: Given | None) -> str:
    names = {_built_in_named(given) for given in (key, file.base) if given}
    if file.base and len(names) > 1:
        raise place_of(file.base).refusal("this line and the key 'mode' name different bases")
    if file.header and not names:
        choices = ", ".join(mode_names(built_in_only=True))
        raise file.header.refusal(
            f"name the base mode ({choices}) on a line 'base NAME' after this"
        )
    return names.pop() if names else _BASE_OF_BARE_KEYS


def _built_in_named(given: Given) -> str:
    names, wanted = mode_names(built_in_only=True), given.text.lower()
    if wanted in names:
        return wanted
    for name in names:
        if (alias := _built_in(name).keys.get("alias")) and alias.text == wanted:
            return name
    raise place_of(given).refusal(unknown("base mode", given.text, names))


def _warn_of_idle_settings(
    program: Program, keys: Mapping[str, Given], params_set: list[str], report: Report
) -> None:
    named = {entry.name for entry in program.named}
    for key, field in _KEY_FIELDS.items():
        if key in keys and field not in named:
            report.warn(place_of(keys[key]), f"{key} has no effect: this mode never reads {field}")
    for param in params_set:
        if param not in program.params_read and param not in MATCH_PARAMS:
            report.warn(SET, f"{param} has no effect: this mode never reads it")


def _warn_of_idle_logic(program: Program, start: Place, report: Report) -> None:
    named = {(entry.kind, entry.name): at for entry, at in program.named.items()}
    if ("action", "endMatch") not in named:
        report.warn(start, "nothing calls endMatch, so the match never ends")
    if ("action", "freeze") in named and ("array", "freezeUntil") not in named:
        advice = "freeze holds nobody until the slot 'frozen' tests now < freezeUntil[p]"
        report.warn(named["action", "freeze"], advice)


def _digest(base: str, keys: Mapping[str, str], arsenal: ArsenalData, merged: Merged) -> str:
    header = [tree.Declaration("logic", LOGIC_VERSION), tree.Declaration("base", base)]
    logic = print_script(tree.Script(header + merged.declarations()), comments=False)
    lines = "".join(f"{key}={value}\n" for key, value in {"mode": base, **keys}.items())
    return sha256(f"{lines}\n{json.dumps(arsenal)}\n{logic}".encode()).hexdigest()[:8]
