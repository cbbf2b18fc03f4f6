"""Checks merged declarations against a catalog, reporting every fault, and makes a Program."""

from collections.abc import Sequence
from itertools import pairwise
from math import isinf

from airshot.core.errors import unknown
from airshot.script import limits, tree
from airshot.script.catalog import NUMBERS, REALS, Catalog, Entry
from airshot.script.diagnostics import Place, Report
from airshot.script.expressions import Expressions
from airshot.script.layers import Layered, Merged
from airshot.script.printer import print_expression
from airshot.script.runtime.node import NONE
from airshot.script.runtime.numbers import single
from airshot.script.scope import Frame, Scope, TooLargeError, an
from airshot.script.statements import Statements
from airshot.script.terms import FAULTY, Program, Slot, Term, Variable

_PLAIN = ("bool", *NUMBERS)
_MOST = {
    "param": limits.PARAMS,
    "state": limits.STATES,
    "timer": limits.TIMERS,
    "proc": limits.PROCS,
    "curve": limits.CURVES,
}


def check(merged: Merged, catalog: Catalog, report: Report) -> Program:
    """The program can be built only if the report has no errors."""
    return _Checker(merged, catalog, report).run()


class _Checker:
    def __init__(self, merged: Merged, catalog: Catalog, report: Report) -> None:
        self.merged = merged
        self.catalog = catalog
        self.report = report
        self.program = Program()
        self.storable = (*_PLAIN, *catalog.cells)
        self.procs_called: set[str] = set()
        self.cells = 0

    def run(self) -> Program:
        if not self._is_within_counts():
            return self.program
        for declaration in self.merged.declarations():
            if not self.report.is_full:
                self._declare(declaration)
        if self.report.is_full:
            return self.program
        for curve in self.merged.of_kind("curve"):
            self._curve(curve)
        for slot in self.merged.of_kind("slot"):
            if not self.report.is_full and (entry := self._slot_entry(slot.declaration)):
                self._slot(slot, entry)
        for proc in self.merged.of_kind("proc"):
            name = proc.declaration.name
            is_new = proc.known_since == self.merged.top
            if is_new and name not in self.procs_called and not self.report.has_errors:
                self.report.warn(proc.declaration.at, f"{name} is never called, so not checked")
        return self.program

    def _is_within_counts(self) -> bool:
        for kind, most in _MOST.items():
            if excess := self.merged.declarations(kind)[most:]:
                self.report.error(excess[0].at, f"over {most} {kind}s, inherited ones included")
                return False
        return True

    def _declare(self, declaration: tree.Declaration) -> None:
        kind, name, at = declaration.kind, declaration.name, declaration.at
        if kind in _MOST and (name in self.catalog.reserved or "." in name):
            why = "has a dot" if "." in name else "is reserved"
            self.report.error(at, f"the name {name!r} {why}; choose another for this {kind}")
        if kind == "timer":
            self.program.timers.append(name)
        elif kind == "use":
            self.program.objects.append(name)
            if entry := self._entry("object", name, at):
                self.program.named.setdefault(entry, at)
        elif isinstance(declaration, tree.Value):
            self._value(declaration)
        elif isinstance(declaration, tree.Curve):
            is_table = isinstance(declaration.body, tree.Table)
            self._one_of("curve type", declaration.argument.type, REALS[: 1 if is_table else 2])
        elif isinstance(declaration, tree.Routine):
            for argument in declaration.arguments:
                self._one_of("type", argument.type, self.storable)
            if len(declaration.arguments) > limits.PROC_ARGUMENTS:
                self.report.error(at, f"a proc takes at most {limits.PROC_ARGUMENTS} arguments")
        else:
            self.report.error(at, f"a {kind!r} line belongs at the very start, once")

    def _entry(self, form: str, name: str, at: Place) -> Entry | None:
        entry = self.catalog.find(form, name)
        if not entry:
            withheld = self.catalog.withheld.get(f"{form} {name}")
            self.report.error(at, withheld or unknown(form, name, self.catalog.names(form)))
        return entry

    def _one_of(self, what: str, word: tree.Name, choices: Sequence[str]) -> bool:
        if word.name not in choices:
            self.report.error(word.at, unknown(what, word.name, choices))
        return word.name in choices

    def _value(self, declared: tree.Value) -> None:
        type = declared.type.name
        types = self.storable if declared.lifetime else _PLAIN
        is_known = self._one_of(f"{declared.kind} type", declared.type, types)
        initial = self._initial(declared.value, type) if is_known else 0
        if not declared.lifetime:
            self.program.params[declared.name] = initial
            return
        self._one_of("lifetime", declared.lifetime, self.catalog.lifetimes)
        index = declared.index.name if declared.index else ""
        if declared.index and not self._one_of("index", declared.index, list(self.catalog.cells)):
            index = FAULTY.type
        cells = self.catalog.cells.get(index, 1)
        self.program.states[declared.name] = Variable(
            type if is_known else FAULTY.type, initial, declared.lifetime.name, index, cells
        )
        self.cells += cells
        if self.cells - cells <= limits.STATE_CELLS < self.cells:
            self.report.error(declared.at, f"state takes more than {limits.STATE_CELLS} cells")

    def _initial(self, value: tree.Literal | tree.Name, type: str) -> float:
        match value:
            case tree.Name(name):
                entry = self.catalog.find("value", name)
                if entry and entry.kind == "constant" and entry.type == type:
                    return entry.value
            case tree.Literal("none") if type in self.catalog.nullable:
                return int(NONE)
            case tree.Literal("int" | "f64", number) if type in REALS:
                real = single(float(number)) if type == "f32" else float(number)
                if not isinf(real):
                    return real
            case tree.Literal(kind, number) if kind == type:
                return int(number)
        self.report.error(value.at, f"{print_expression(value)} is not {an(type)}")
        return 0

    def _curve(self, source: Layered) -> None:
        curve = source.declaration
        assert isinstance(curve, tree.Curve)
        if isinstance(table := curve.body, tree.Table):
            if len(table.xs) > limits.CURVE_POINTS:
                self.report.error(table.at, f"a curve has at most {limits.CURVE_POINTS} points")
            if any(isinf(single(number)) for number in table.xs + table.ys):
                self.report.error(table.at, "a curve's numbers must fit an f32")
            elif any(single(left) >= single(right) for left, right in pairwise(table.xs)):
                self.report.error(table.at, "a curve's x values must rise from each to the next")
            return
        try:
            scope = Scope(self.merged, self.catalog, self.program, self.report)
            Expressions(scope).curve(source, FAULTY)
        except TooLargeError as error:
            self.report.error(curve.at, f"with its curves written out, {curve.name} {error}")

    def _slot_entry(self, slot: tree.Declaration) -> Entry | None:
        timer = slot.name.partition(" ")[2]
        if not timer:
            return self._entry("slot", slot.name, slot.at)
        if timer not in self.program.timers:
            self.report.error(slot.at, f"declare this timer with the line 'timer {timer}'")
        return Entry("event", slot.name, "", "", "")

    def _slot(self, source: Layered, entry: Entry) -> None:
        at = source.declaration.at
        try:
            # A first reading, whose faults are dropped, finds the types of locals begun as none.
            trial = Report()
            slot, body = self._body(source, entry, trial, {})
            if body.begun_as_none or trial.in_order():
                settled = {place: each.type for place, each in body.begun_as_none.items()}
                slot, body = self._body(source, entry, self.report, settled)
        except TooLargeError as error:
            self.report.error(at, f"with its procs and curves written out, {entry.name} {error}")
            return
        self.program.slots[entry.name] = slot
        self.procs_called |= body.procs_called
        for place, variable in body.begun_as_none.items():
            if variable.type == "none":
                self.report.error(place, "this local is only ever none, so it has no type")
        if slot.result and not body.sets_result:
            self.report.warn(at, f"{entry.name} never sets its result; end it with 'return ...'")
        if slot.cost > limits.SLOT_COST:
            cause = f"{entry.name} may take {slot.cost} steps, and the limit is {limits.SLOT_COST}"
            self.report.error(at, f"{cause}; an aggregate inside a 'for' is the dearest")

    def _body(
        self, source: Layered, entry: Entry, report: Report, settled: dict[Place, str]
    ) -> tuple[Slot, Statements]:
        slot = source.declaration
        assert isinstance(slot, tree.Routine)
        scope = Scope(self.merged, self.catalog, self.program, report)
        arguments = {name: Variable(type) for name, type in entry.arguments}
        scope.frames.append(Frame(source, arguments))
        if entry.owner:
            scope.mention(entry, slot.at)
        if entry.kind == "query":
            scope.query, scope.result = entry, Variable(entry.type)
        statements = Statements(scope, settled)
        body = statements.block(slot.body)
        cost = self._cost(body)
        return Slot(list(arguments.values()), scope.result, body, cost, slot.at), statements

    def _cost(self, term: Term) -> int:
        costs = [self._cost(part) for part in term.parts]
        if term.op == "for" or term.op in tree.AGGREGATES:
            return 1 + costs[0] + self.catalog.cells[self.catalog.member] * sum(costs[1:])
        if term.op == "if":
            return 1 + sum(costs[:-1:2]) + max(costs[1::2] + costs[-1:])
        return (term.op not in ("block", "let", "proc", "do", "join")) + sum(costs)
