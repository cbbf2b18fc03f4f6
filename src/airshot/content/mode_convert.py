"""Turns a `logic 1` file into a `logic 2` one that plays the same, but for the order of ties."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import NamedTuple

from airshot.content.mode_file import ModeFile, read_mode_file, read_script
from airshot.content.mode_layers import bases_of, layers_of
from airshot.content.mode_save import Keys
from airshot.content.modes import load_mode
from airshot.content.quark_keys import amendments
from airshot.content.weapon_sets import newer_names
from airshot.core.errors import InputError
from airshot.game.logic.catalog import mode_catalog
from airshot.script import tree
from airshot.script.catalog import Catalog
from airshot.script.diagnostics import Place, Report
from airshot.script.layers import Layer, Merged, merge
from airshot.script.printer import print_script
from airshot.script.tree import pieces_of


class Conversion(NamedTuple):
    keys: Keys
    logic: str
    notes: list[str]


def convert(path: Path) -> Conversion:
    """Raises InputError if the file has a fault, or is not `logic 1`."""
    file = read_mode_file(path, Report())
    if not file.header or file.version != 1:
        raise InputError("has no 'logic 1' to convert", str(path))
    load_mode(str(path))
    catalog = mode_catalog(True, {}, newer_names())
    _, files = bases_of(file, file.keys.get("mode"))
    merged = merge(layers_of(files, catalog), catalog, Report())
    script = read_script(path)
    script.declarations[0].name = "2"
    rewriter = _Rewriter(script, merged, catalog)
    rewriter.drop_what_is_skipped()
    rewriter.rename()
    notes = [str(at.refusal(text)) for at, text in sorted(rewriter.notes)]
    return Conversion(_keys(file, files[:-1]), print_script(script), notes)


def _keys(file: ModeFile, lower: list[ModeFile]) -> Keys:
    """A key at its default is left alone, unless it would now override the base's."""
    inherited = {"weaponset", *(key for each in lower for key in each.keys)}
    changes = amendments(file, Report()).items()
    return {key: text or [] for key, text in changes if text or key in inherited}


class _Rewriter:
    def __init__(self, script: tree.Script, merged: Merged, catalog: Catalog) -> None:
        self.notes: set[tuple[Place, str]] = set()
        self._script = script
        self._merged = merged
        self._new, self._old = catalog, catalog.at(1)
        self._colliding = _colliding(merged.top, catalog)
        self._taken = self._colliding | catalog.reserved | merged.top.names.keys()
        self._taken |= {getattr(piece, "name", "") for piece in self._pieces()}
        self._procs = {each.name: each for each in self._routines("proc")}
        self._for_queries: dict[str, tree.Routine] = {}

    def drop_what_is_skipped(self) -> None:
        used = {each.declaration.name for each in self._merged.of_kind("use")}
        for proc in self._procs.values():
            proc.body = self._cleared(proc.body, "", False)
        for slot in self._routines("slot"):
            entry = self._old.find("slot", slot.name)
            if entry and entry.owner and entry.owner not in used:
                self.notes.add((slot.at, f"dropped {slot.name}, which never ran"))
                self._script.declarations.remove(slot)
            else:
                is_query = bool(entry and entry.kind == "query")
                slot.body = self._cleared(slot.body, slot.name, is_query)
        self._place_procs_for_queries()

    def rename(self) -> None:
        pieces = list(self._pieces())
        declared = {each.name for each in self._script.declarations if each.kind in tree.NAMED}
        bound = declared | {each.name for each in pieces if isinstance(each, tree.Argument)}
        bound |= {each.target.name for each in pieces if isinstance(each, tree.Assign)}
        bound |= {e.variable.name for e in pieces if isinstance(e, tree.For | tree.Aggregate)}
        names = {old: self._fresh(f"my{_capital(old)}") for old in sorted(bound & self._colliding)}
        noted = set()
        for piece in pieces:
            if isinstance(piece, tree.Declaration) and piece.kind == "slot":
                timer = piece.name.partition(" ")[2]
                piece.name = f"timer {names[timer]}" if timer in names else piece.name
            elif isinstance(piece, tree.Declaration) and piece.kind not in tree.NAMED:
                continue
            elif isinstance(piece, _HAS_NAME) and piece.name in names:
                # A local may share its name with a function, which keeps its own.
                if isinstance(piece, tree.Call) and piece.name not in declared:
                    continue
                if piece.name not in noted:
                    noted.add(piece.name)
                    self.notes.add((piece.at, f"renamed {piece.name} to {names[piece.name]}"))
                piece.name = names[piece.name]
            if isinstance(piece, tree.Value) and piece.index and piece.type.name in self._old.cells:
                change = "now reads none, where it read A or the first player"
                self.notes.add((piece.at, f"{piece.name}[none] {change}"))

    def _pieces(self) -> Iterator[tree.Piece]:
        return (piece for each in self._script.declarations for piece in pieces_of(each))

    def _routines(self, kind: str) -> list[tree.Routine]:
        found = self._script.declarations
        return [each for each in found if isinstance(each, tree.Routine) and each.kind == kind]

    def _fresh(self, name: str) -> str:
        tries = (name + (str(number) if number > 1 else "") for number in count(1))
        name = next(each for each in tries if each not in self._taken)
        self._taken.add(name)
        return name

    def _cleared(self, body: list[tree.Statement], slot: str, query: bool) -> list[tree.Statement]:
        kept: list[tree.Statement] = []
        for statement in body:
            if instead := self._instead_of(statement, slot, query):
                self.notes.add((statement.at, "dropped a statement that did nothing"))
                if instead != "pass" or statement.comments or statement.trail:
                    kept.append(tree.Jump(instead, comments=statement.comments))
                    kept[-1].trail = statement.trail
                continue
            for block in statement.arms if isinstance(statement, tree.If) else [statement]:
                if isinstance(block, tree.Arm | tree.For):
                    block.body = self._cleared(block.body, slot, query)
            if query:
                self._clear_calls(statement)
            kept.append(statement)
        return kept or [tree.Jump("pass")]

    def _instead_of(self, statement: tree.Statement, slot: str, in_query: bool) -> str:
        """The jump that does the same, if it does nothing else."""
        match statement:
            case tree.Do(tree.Call(name, arguments)):
                action = self._old.find("call", name)
                if not action:  # of an inherited proc, a query could only ever skip the actions
                    return "pass" if in_query and name not in self._procs else ""
                if in_query and not action.in_queries:
                    return "pass"
                if slot in action.idle_in:
                    return "return"
                return "pass" if action.ignores_none and arguments[0] == _NONE else ""
            case tree.Assign(target, value):
                entry = self._old.find("value", target.name) or self._old.find("array", target.name)
                is_idle = entry and (in_query or (entry.ignores_none and value == _NONE))
                return "pass" if is_idle or target.parts() == [_NONE] else ""
        return ""

    def _clear_calls(self, statement: tree.Statement) -> None:
        def is_action(piece: tree.Expression) -> bool:
            entry = self._old.find("call", piece.name) if isinstance(piece, tree.Call) else None
            return bool(entry and entry.kind == "action" and entry.type)

        for at in tree.replace_expressions(statement, is_action, tree.Literal("bool", 0)):
            self.notes.add((at, "put 'no' for an action that a query skipped"))
        if isinstance(statement, tree.Do) and (proc := self._procs.get(statement.call.name)):
            if proc.name not in self._for_queries:
                copy = self._for_queries[proc.name] = deepcopy(proc)
                copy.body = self._cleared(copy.body, "", True)
                if copy != proc:
                    copy.name = self._fresh(f"{proc.name}InQuery")
            statement.call.name = self._for_queries[proc.name].name

    def _place_procs_for_queries(self) -> None:
        """A proc that events call as well keeps its actions, and queries get a copy without."""
        declarations = self._script.declarations
        copies = {name: copy for name, copy in self._for_queries.items() if copy.name != name}
        for name, copy in copies.items():
            declarations.insert(declarations.index(self._procs[name]) + 1, copy)
        for name, copy in copies.items():  # callers come first
            calls = [each for each in self._pieces() if isinstance(each, tree.Call)]
            inherited = self._merged.named(name, self._merged.top)
            if all(call.name != name for call in calls) and not (inherited and inherited.replaced):
                declarations.remove(self._procs[name])
                for piece in [copy, *(call for call in calls if call.name == copy.name)]:
                    assert isinstance(piece, tree.Routine | tree.Call)
                    piece.name = name


_NONE = tree.Literal("none")
_HAS_NAME = tree.Declaration | tree.Argument | tree.Name | tree.Call | tree.Index


def _colliding(top: Layer, catalog: Catalog) -> set[str]:
    """The names that mean nothing to `logic 1` there, and something to `logic 2`."""
    old = catalog.at(1)
    private = {
        name
        for lower in top.over
        for name, key in lower.names.items()
        if top.names.get(name) != key
    }
    forms = ("value", "array", "set", "param")
    return (
        private
        | (catalog.reserved - old.reserved)
        | ({*catalog.names(*forms)} - {*old.names(*forms)})
    )


def _capital(name: str) -> str:
    return name[0].upper() + name[1:]
