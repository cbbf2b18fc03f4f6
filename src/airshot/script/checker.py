"""Checks merged declarations against a catalog, reporting every fault, and makes a Program."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import isinf

from airshot.core.errors import unknown
from airshot.script import limits, tree
from airshot.script.catalog import NUMBERS, REALS, Catalog, Entry
from airshot.script.costs import worst_case
from airshot.script.diagnostics import Place, Report
from airshot.script.expressions import Expressions
from airshot.script.layers import Layered, Merged
from airshot.script.printer import print_expression
from airshot.script.runtime.node import NONE
from airshot.script.runtime.numbers import single
from airshot.script.scope import Frame, Scope, TooLargeError, an, needs_newer
from airshot.script.statements import Statements
from airshot.script.terms import FAULTY, Program, Slot, Variable

_PLAIN = ("bool", *NUMBERS)


def check(merged: Merged, catalog: Catalog, report: Report) -> Program:
    """The program can be built only if the report has no errors."""
    return _Checker(merged, catalog, report).run()


class _Checker:
    def __init__(self, merged: Merged, catalog: Catalog, report: Report) -> None:
        self.merged = merged
        self.catalog = catalog
        self.report = report
        self.program = Program()
        self.called: set[Layered] = set()
        self.size = 0

    def run(self) -> Program:
        if not self._is_within_counts():
            return self.program
        for each in self.merged.in_force.values():
            if not self.report.is_full and each.declaration.kind != "slot":
                self._declare(each)
        if self.report.is_full:
            return self.program
        for entry in self.catalog.entries:
            if entry.kind == "param":  # the host may read one that no object in use supplies
                self.program.params.setdefault(entry.name, entry.value)
        for curve in self.merged.of_kind("curve"):
            self._curve(curve)
        for slot in self.merged.of_kind("slot"):
            if not self.report.is_full and (slot_entry := self._slot_entry(slot)):
                self._slot(slot, slot_entry)
                if self.size > limits.PROGRAM_SIZE:
                    cause = (
                        f"the slots so far have over {limits.PROGRAM_SIZE} operands and operators"
                    )
                    self.report.error(slot.declaration.at, f"with their procs written out, {cause}")
                    return self.program
        for proc in self.merged.of_kind("proc"):
            is_new = proc.layer is self.merged.top and not proc.replaced
            is_idle = proc not in self.called and proc.key not in self.merged.top.public
            if is_new and is_idle and not self.report.has_errors:
                name = proc.declaration.name
                self.report.warn(proc.declaration.at, f"{name} is never called, so not checked")
        self.program.replaced_in_use = [
            each.declaration for each in self._replaced() if each in self.called
        ]
        return self.program

    def _replaced(self) -> Iterator[Layered]:
        for each in self.merged.in_force.values():
            while each.replaced:
                each = each.replaced
                yield each

    def _is_within_counts(self) -> bool:
        top = self.merged.top
        bounds, sizes = limits.BY_VERSION[top.version], self.catalog.at(top.version).cells
        for kind, most in bounds.declarations.items():
            if excess := self.merged.in_sight(top, kind)[most:]:
                at = excess[0].declaration.at
                self.report.error(at, f"over {most} {kind}s, inherited ones included")
                return False
        cells = 0
        for each in self.merged.in_sight(top, "state"):
            state = each.declaration
            assert isinstance(state, tree.Value)
            cells += sizes.get(state.index.name, 1) if state.index else 1
            if cells > bounds.state_cells:
                self.report.error(state.at, f"state takes more than {bounds.state_cells} cells")
                break
        return True

    def _declare(self, source: Layered) -> None:
        declaration, catalog = source.declaration, self.catalog.at(source.layer.version)
        kind, name, at = declaration.kind, declaration.name, declaration.at
        if kind in tree.NAMED and (not catalog.leaves_free(kind, name) or "." in name):
            why = "has a dot" if "." in name else "is reserved"
            self.report.error(at, f"the name {name!r} {why}; choose another for this {kind}")
        if isinstance(declaration, tree.Timer):
            self._timer(source.key, declaration, catalog)
        elif kind == "use":
            self.program.objects.append(name)
            if entry := self._entry("object", source):
                self.program.named.setdefault(entry, at)
                self.program.params_read.update(e.name for e in self.catalog.supplied([name]))
                if entry.needs:
                    self.program.needs.setdefault(entry.needs, at)
        elif isinstance(declaration, tree.Value):
            self._value(source.key, declaration, catalog)
        elif isinstance(declaration, tree.Curve):
            is_table = isinstance(declaration.body, tree.Table)
            self._one_of("curve type", declaration.argument.type, REALS[: 1 if is_table else 2])
        elif isinstance(declaration, tree.Routine):
            for argument in declaration.arguments:
                self._one_of("type", argument.type, (*_PLAIN, *catalog.storable))
            if len(declaration.arguments) > limits.PROC_ARGUMENTS:
                self.report.error(at, f"a proc takes at most {limits.PROC_ARGUMENTS} arguments")
        else:
            self.report.error(at, f"a {kind!r} line belongs at the very start, once")

    def _timer(self, key: str, timer: tree.Timer, catalog: Catalog) -> None:
        if timer.index and catalog.version == 1:
            self.report.error(timer.index.at, needs_newer(f"a timer for each {catalog.member}"))
        elif timer.index:
            self._one_of("index", timer.index, [catalog.member])
        first = sum(map(len, self.program.timers.values()))
        count = catalog.cells[catalog.member] if timer.index else 1
        self.program.timers[key] = range(first, first + count)

    def _entry(self, form: str, source: Layered) -> Entry | None:
        name, catalog = source.declaration.name, self.catalog.at(source.layer.version)
        entry = catalog.find(form, name)
        if not entry:
            is_newer = self.catalog.find(form, name)
            cause = unknown(form, name, catalog.names(form))
            cause = needs_newer(f"the {form} {name}") if is_newer else cause
            self.report.error(source.declaration.at, cause)
        return entry

    def _one_of(self, what: str, word: tree.Name, choices: Sequence[str]) -> bool:
        if word.name not in choices:
            self.report.error(word.at, unknown(what, word.name, choices))
        return word.name in choices

    def _value(self, key: str, declared: tree.Value, catalog: Catalog) -> None:
        type = declared.type.name
        types = (*_PLAIN, *catalog.storable) if declared.lifetime else _PLAIN
        is_known = self._one_of(f"{declared.kind} type", declared.type, types)
        initial = self._initial(declared.value, type, catalog) if is_known else 0
        if not declared.lifetime:
            self.program.params[key] = initial
            return
        self._one_of("lifetime", declared.lifetime, catalog.lifetimes)
        index = declared.index.name if declared.index else ""
        if declared.index and not self._one_of("index", declared.index, list(catalog.cells)):
            index = FAULTY.type
        cells = self.catalog.cells.get(index, 1)
        self.program.states[key] = Variable(
            type if is_known else FAULTY.type, initial, declared.lifetime.name, index, cells
        )

    def _initial(self, value: tree.Literal | tree.Name, type: str, catalog: Catalog) -> float:
        match value:
            case tree.Name(name):
                entry = catalog.find("value", name)
                if entry and entry.kind == "constant" and entry.type == type:
                    if entry.needs:
                        self.program.needs.setdefault(entry.needs, value.at)
                    return entry.value
            case tree.Literal("none") if type in catalog.nullable:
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

    def _slot_entry(self, source: Layered) -> Entry | None:
        slot = source.declaration
        name = slot.name.partition(" ")[2]
        if not name:
            return self._entry("slot", source)
        found = self.merged.named(name, source.layer)
        if not found or not isinstance(timer := found.declaration, tree.Timer):
            self.report.error(slot.at, f"declare this timer with the line 'timer {name}'")
            return Entry("event", slot.name, "", "", "")
        return Entry("event", slot.name, f"p {self.catalog.member}" if timer.index else "", "", "")

    def _slot(self, source: Layered, entry: Entry) -> None:
        slot = self._checked(source, entry, self.program, self.report)
        if slot and source.layer.version == 1 and source.replaced and entry.kind == "event":
            # What it names is not what the mode names, and its faults are not the file's.
            scratch = replace(self.program, named={}, needs={}, params_read=set())
            called, faults = set(self.called), Report()
            fallback = self._checked(source.replaced, entry, scratch, faults)
            self.called = called
            if not faults.has_errors and scratch.needs.keys() <= self.program.needs.keys():
                slot = slot._replace(fallback=fallback)
        if slot:
            self.program.slots[source.key] = slot

    def _checked(
        self, source: Layered, entry: Entry, program: Program, report: Report
    ) -> Slot | None:
        at = source.declaration.at
        try:
            # A first reading, whose faults are dropped, finds the types of locals begun as none.
            trial = Report()
            slot, body = self._body(source, entry, program, trial, {})
            if body.begun_as_none or trial.in_order():
                settled = {place: each.type for place, each in body.begun_as_none.items()}
                slot, body = self._body(source, entry, program, report, settled)
        except TooLargeError as error:
            self.size += limits.BY_VERSION[source.layer.version].slot_size
            report.error(at, f"with its procs and curves written out, {entry.name} {error}")
            return None
        self.called |= body.scope.called
        self.size += body.scope.sizes[limits.NEWEST]
        for place, variable in body.begun_as_none.items():
            if variable.type == "none":
                report.error(place, "this local is only ever none, so it has no type")
        if slot.result and not body.scope.sets_result:
            report.warn(at, f"{entry.name} never sets its result; end it with 'return ...'")
        most = limits.BY_VERSION[source.layer.version].slot_cost
        cost = worst_case(slot.body, self.catalog.at(source.layer.version))
        if cost > most:
            cause = f"{entry.name} may take {cost} steps, and the limit is {most}"
            report.error(at, f"{cause}; a loop or aggregate inside another is the dearest")
        return slot

    def _body(
        self,
        source: Layered,
        entry: Entry,
        program: Program,
        report: Report,
        settled: dict[Place, str],
    ) -> tuple[Slot, Statements]:
        slot = source.declaration
        assert isinstance(slot, tree.Routine)
        scope = Scope(self.merged, self.catalog, program, report)
        arguments = {name: Variable(type) for name, type in entry.arguments}
        scope.slot, scope.slot_arguments = entry, arguments
        scope.frames.append(Frame(source, arguments))
        for name in (*arguments, entry.result):
            if entry.since > 1 and (found := scope.declared(name)):
                cause = f"{name!r} is given by this slot, and is also {an(found.declaration.kind)}"
                scope.fault(slot.at, f"{cause}; rename that")
        if entry.owner:
            scope.mention(entry, slot.at)
        if entry.kind == "query":
            scope.result = Variable(entry.type)
        statements = Statements(scope, settled)
        body = statements.block(slot.body)
        return Slot([*arguments.values()], scope.result, body, slot.at, entry.passive), statements
