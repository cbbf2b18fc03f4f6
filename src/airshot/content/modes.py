"""Loads a mode: layers of keys and logic, checked, labelled and ready for a match."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path

from airshot.content import find
from airshot.content.arsenals import arsenal_from, arsenal_keys
from airshot.content.mode_file import ModeFile, key_name
from airshot.content.mode_keys import custom_name, key_names, read_settings, report_strays
from airshot.content.mode_layers import (
    SHARED_FILE,
    bases_of,
    built_in_files,
    inherited_keys,
    known_files,
    layers_of,
    read_file,
)
from airshot.content.mode_overrides import PARAM_PREFIX, SET, override_params
from airshot.content.mode_weapons import Armament
from airshot.content.quark_keys import as_quark_reads
from airshot.core.declared import Given
from airshot.core.errors import InputError
from airshot.game.logic.catalog import OBJECTS, mode_catalog
from airshot.game.logic.rules import MATCH_PARAMS, Logic
from airshot.game.mode import ArsenalData, Mode
from airshot.game.needs import has
from airshot.game.weapons.arsenal import WORLD_CAUSES
from airshot.script import tree
from airshot.script.catalog import Catalog
from airshot.script.checker import check
from airshot.script.diagnostics import Diagnostic, Place, Report, place_of
from airshot.script.grammar import keywords
from airshot.script.layers import Merged, merge
from airshot.script.printer import print_script
from airshot.script.terms import Program, walk
from airshot.script.unused import warn_of_unused
from airshot.world.level import Level

_Numbered = tuple[tuple[str, int], ...]

_ENDING_OBJECTS = {"bracket", "tiebreak"}  # they end the match themselves
# These keys do nothing but fill a field, which the logic has to read.
_KEY_FIELDS = {
    "timelimit": "cfg.timeLimit",
    "scorelimit": "cfg.scoreLimit",
    "rounds": "cfg.roundsToWin",
    "ghosts": "cfg.ghosts",
    "teamplay": "cfg.teamplay",
}

# Keys and params, from the command line or with their places in a file.
Overrides = Sequence[tuple[str, str | Given]]


def mode_names(built_in_only: bool = False) -> list[str]:
    return list(built_in_files() if built_in_only else known_files())


def load_mode(name_or_path: str, overrides: Overrides = ()) -> Mode:
    mode, diagnostics = check_mode(name_or_path, overrides)
    if mode:
        return mode
    first, *others = (each for each in diagnostics if each.severity == "error")
    more = f" (and {len(others)} more: see 'airshot mode check')" if others else ""
    raise first.at.refusal(first.message + more)


def check_mode(
    name_or_path: str, overrides: Overrides = (), level: Level | None = None
) -> tuple[Mode | None, list[Diagnostic]]:
    """Every fault, and the mode if none is an error."""
    report = Report()
    mode = path = None
    try:
        path = find.locate("mode", name_or_path, known_files())
        mode = _assemble(path, overrides, level, report)
    except InputError as error:
        report.refuse(error)
    return mode, [_naming_its_layer(fault, path) for fault in report.in_order()]


def _naming_its_layer(fault: Diagnostic, own: Path | None) -> Diagnostic:
    file = Path(fault.at.file)
    if file == own or not file.is_relative_to(find.BUILT_IN):
        return fault
    return fault._replace(message=f"{fault.message} (inherited from {file.stem})")


def _assemble(path: Path, overrides: Overrides, level: Level | None, report: Report) -> Mode | None:
    file = as_quark_reads(read_file(path, report), report)
    report_strays(file, report)
    set_lines: dict[str, list[Given]] = {}
    givens = [(key, _as_given(key, value)) for key, value in overrides]
    for key, given in givens:
        if key_name(key) in key_names():
            set_lines.setdefault(key_name(key), []).append(given)
    set_keys = {key: lines[-1] for key, lines in set_lines.items()}
    own_keys = file.keys | set_keys
    base, layers = bases_of(file, own_keys.get("mode"))
    keys = inherited_keys(layers) | set_keys
    keys = arsenal_keys(keys) | keys
    params = [each.name for layer in layers for each in layer.declarations if each.kind == "param"]
    normal, settings = read_settings(keys, params, report, file.is_quarks)
    name = custom_name(keys.get("custommode"), report) or _bare_name(file, base)
    key_lines = [*(layer.key_lines for layer in layers), set_lines]
    reserved = {
        *_catalog(True, (), ()).at(file.version).reserved,
        *keywords(),
        *WORLD_CAUSES.values(),
        *params,
    }
    armament = Armament(keys, key_lines, settings, reserved, report)
    if not armament.is_sound:
        return None

    if armament.lacks_hook:
        normal, settings = read_settings(keys | {"grapple": Given("0")}, params, Report(), True)

    weapon_names = tuple(armament.numbers.items()), tuple(armament.aliases.items())
    catalog = _catalog(settings.teams, *weapon_names)
    merged = merge(layers_of(layers, catalog), catalog, report)
    set_params = {key: given for key, given in givens if key_name(key) not in set_keys}
    params_set = override_params(merged, set_params, report)
    program = check(merged, catalog, report)
    needs = program.needs
    for kind, at in needs.items():
        if level and not has(level, kind):
            report.error(at, f"the map {level.facts.name} has no {kind}, which this line needs")
    if report.has_errors:
        return None

    _warn_of_idle_settings(
        program, {key: keys[key] for key in normal if key in keys}, params_set, report
    )
    if merged.top.version > 1:
        warn_of_unused(merged, program, report)
        _warn_of_idle_objects(program, merged, catalog, report)
        _warn_of_no_clock(program, merged, report)
    _warn_of_idle_logic(program, merged, file.header or Place(str(path)), report)
    _warn_of_misfit_objects(merged, settings.team_count, report)
    for key in set_keys.keys() & set(params) - _KEY_FIELDS.keys():
        report.warn(SET, f"this sets the key {key}; for the param, write {PARAM_PREFIX}{key}")
    weapons = armament.data(program)
    label = f"{name}#{_digest(base, normal, weapons, merged, program)}"
    warnings = [str(warning) for warning in report.in_order()]
    new_rules = partial(Logic, program)
    arsenal = arsenal_from(weapons)
    return Mode(
        name=name,
        label=label,
        base=base,
        keys=normal,
        settings=settings,
        arsenal=arsenal,
        arsenal_data=weapons,
        needs=list(needs),
        new_rules=new_rules,
        warnings=warnings,
        sources=keys,
        params=frozenset([*program.params_read, *MATCH_PARAMS]),
    )


def _as_given(key: str, value: str | Given) -> Given:
    flag = "--format" if key == "format" else SET.file
    return Given(value, flag) if isinstance(value, str) else value


@lru_cache(maxsize=8)
def _catalog(teams: bool, weapons: _Numbered, aliases: _Numbered) -> Catalog:
    return mode_catalog(teams, dict(weapons), dict(aliases))


def _bare_name(file: ModeFile, base: str) -> str:
    return base or custom_name(Given(file.path.stem, ""), Report())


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


def _warn_of_idle_logic(program: Program, merged: Merged, start: Place, report: Report) -> None:
    named = {(entry.kind, entry.name): at for entry, at in program.named.items()}
    for use in merged.of_kind("use"):
        if use.layer.version == 1 and not use.replaced:
            cause = "is not an object of the base mode: it works in full here, but not in quark"
            report.warn(use.declaration.at, f"{use.declaration.name} {cause}")
    if not _can_end(program) and _ENDING_OBJECTS.isdisjoint(program.objects):
        report.warn(start, "nothing calls endMatch, so the match never ends")
    if ("action", "freeze") in named and ("array", "freezeUntil") not in named:
        advice = "freeze holds nobody until the slot 'frozen' tests now < freezeUntil[p]"
        report.warn(named["action", "freeze"], advice)


def _warn_of_idle_objects(
    program: Program, merged: Merged, catalog: Catalog, report: Report
) -> None:
    for use in merged.of_kind("use"):
        name = use.declaration.name
        steps = [each for each in catalog.entries if each.owner == name and each.is_step]
        # The hill is of use for its marker alone.
        if use.layer is merged.top and name != "hill" and steps and steps[0] not in program.named:
            cause = f"{name} does nothing until the slot 'tick' calls {steps[0].name}()"
            report.warn(use.declaration.at, cause)


def _warn_of_no_clock(program: Program, merged: Merged, report: Report) -> None:
    time_up = merged.in_force["slot", "timeUp"]
    length = merged.in_force["slot", "roundLength"]
    is_set = any(entry.name in ("setClock", "addTime") for entry in program.named)
    is_chosen = merged.in_force["name", "roundTime"].layer is merged.top  # and left to --set
    has_clock = _has_round_time(program) or length.replaced or is_set or is_chosen
    if time_up.layer is merged.top and not has_clock:
        advice = "give it one with a line such as 'param roundTime f32 = 300'"
        report.warn(time_up.declaration.at, f"timeUp never runs, as a round has no clock; {advice}")


def _has_round_time(program: Program) -> bool:
    return program.params["roundTime"] > 0 or program.params["roundTimePerPlayer"] > 0


def _warn_of_misfit_objects(merged: Merged, teams: int, report: Report) -> None:
    for use in merged.of_kind("use"):
        kind, at = OBJECTS[use.declaration.name], use.declaration.at
        if teams == 0 and kind.without_teams:
            report.warn(at, f"without teams, {kind.without_teams}")
        elif teams > 2 and kind.beyond_two_teams:
            report.warn(at, f"with {teams} teams, {kind.beyond_two_teams}")


def _can_end(program: Program) -> bool:
    """The shared layer ends a match only after a round, and a round only by its clock."""
    terms = [term for slot in program.slots.values() for term in walk(slot.body)]
    endings = [term for term in terms if term.op == "entry" and term.detail.ends]
    is_own = any(Path(term.at.file) != SHARED_FILE for term in endings)
    is_begun = _has_round_time(program) or is_own
    return is_begun and any(term.detail.name == "endMatch" for term in endings)


def _digest(
    base: str, keys: Mapping[str, str], arsenal: ArsenalData, merged: Merged, program: Program
) -> str:
    header = [tree.Declaration("logic", str(merged.top.version)), tree.Declaration("base", base)]
    header += [each.declaration for each in merged.in_force.values()]
    logic = print_script(tree.Script(header + program.replaced_in_use), comments=False)
    lines = "".join(f"{key}={value}\n" for key, value in {"mode": base, **keys}.items())
    return sha256(f"{lines}\n{json.dumps(arsenal)}\n{logic}".encode()).hexdigest()[:8]
