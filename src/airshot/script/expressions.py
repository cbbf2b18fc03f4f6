"""Checks an expression's names and types, and makes a term of it."""

from airshot.script import limits, tree
from airshot.script.catalog import MATHS, NUMBERS, REALS, Entry
from airshot.script.diagnostics import Place
from airshot.script.layers import Layered
from airshot.script.runtime.node import NONE
from airshot.script.scope import Scope, an
from airshot.script.terms import FAULTY, YES, Term, Variable, constant, read

_USAGE = {
    "array": "write {}[...]",
    "state": "write {}[...]",
    "function": "write {}(...)",
    "action": "write {}(...)",
    "curve": "write {}(...)",
    "proc": "write {}(...) on a line of its own",
    "set": "it can only follow 'in'",
    "timer": "it can only be started, stopped or asked for its time",
}


class Expressions:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.catalog = scope.catalog

    def value(self, expression: tree.Expression) -> Term:
        """Any expression but text."""
        term = self._term(expression)
        if term.type == "text":
            return self.scope.fault(expression.at, "text can only be given to an action")
        return term

    def typed(self, expression: tree.Expression, wanted: str, role: str) -> Term:
        return self.fit(self.value(expression), wanted, role, expression.at)

    def fit(self, term: Term, wanted: str, role: str, at: Place) -> Term:
        """Widens a number where that is needed. `role` names the value in the message."""
        if term.type in (wanted, FAULTY.type) or wanted == FAULTY.type:
            return term
        if term.type == "none" and wanted in self.catalog.nullable:
            return term._replace(type=wanted)
        cause = f"{role} must be {an(wanted)}, not {an(term.type)}"
        if term.type in NUMBERS and wanted in NUMBERS:
            if NUMBERS.index(term.type) < NUMBERS.index(wanted):
                return Term(wanted, wanted, (term,))
            is_literal = term.op == "constant" and wanted == "f32"
            cause += "; end the number with f" if is_literal else f"; convert it with {wanted}(...)"
        return self.scope.fault(at, cause)

    def members(self, expression: tree.Expression) -> Term:
        assert isinstance(expression, tree.Name | tree.Call)
        entry = self.catalog.find("set", expression.name)
        if not entry:
            choices = self.catalog.names("set")
            return self.scope.unknown(expression.at, "set", expression.name, choices)
        return self.entry(entry, expression.parts(), expression.at)

    def entry(self, entry: Entry, given: list[tree.Expression], at: Place) -> Term:
        self.scope.mention(entry, at)
        if entry.kind == "constant":
            return constant(entry.type, entry.value)
        parts = self.arguments(entry.name, entry.arguments, given, at)
        if entry.kind == "action" and self.scope.query:
            self.skip(f"the action {entry.name}", at)
            return constant(entry.type, 0)
        return Term("entry", entry.type, parts, entry)

    def skip(self, what: str, at: Place) -> None:
        assert self.scope.query
        query = self.scope.query.name
        self.scope.report.warn(at, f"{what} is skipped: {query} is a query, which only answers")

    def arguments(
        self, name: str, wanted: list[tuple[str, str]], given: list[tree.Expression], at: Place
    ) -> tuple[Term, ...]:
        fixed = [argument for argument in wanted if argument[1] != "text"]
        has_text = len(fixed) < len(wanted)
        if len(given) < len(fixed) or (len(given) > len(fixed) and not has_text):
            takes = ", ".join(" ".join(argument) for argument in wanted)
            self.scope.fault(at, f"wrong number of arguments for {name}({takes})")
            return ()
        parts = [
            self._timer(each) if type == "timer" else self.typed(each, type, f"{name}'s {role}")
            for each, (role, type) in zip(given, fixed, strict=False)
        ]
        return (*parts, self._text(given[len(fixed) :])) if has_text else tuple(parts)

    def curve(self, source: Layered, argument: Term) -> Term:
        curve = source.declaration
        assert isinstance(curve, tree.Curve)
        if isinstance(curve.body, tree.Table):
            return Term("table", "f32", (argument,), curve.body)
        variable = Variable(curve.argument.type.name)
        with self.scope.inside(source, {}):
            if self.scope.declared(curve.argument.name):
                self.scope.claim(curve.argument)
            self.scope.frame.given[curve.argument.name] = variable
            body = self.value(curve.body)
        return Term("let", body.type, (argument, body), [variable])

    def misused(self, name: str, at: Place, kind: str, choices: list[str]) -> Term:
        """The fault for a name that means nothing in the way that it was written."""
        entry = self.catalog.find("call", name) or self.catalog.find("set", name)
        meaning = self.scope.meaning(name) or (entry.kind if entry else "")
        meaning = meaning or ("function" if name in MATHS else "")
        if not meaning:
            return self.scope.unknown(at, kind, name, choices)
        state = self.scope.program.states.get(name)
        usage = _USAGE.get(meaning) if not state or state.index else None
        advice = (usage or "write it without brackets").format(name)
        return self.scope.fault(at, f"{name!r} is {an(meaning)}; {advice}")

    def _term(self, expression: tree.Expression) -> Term:
        with self.scope.deeper():
            match expression:
                case tree.Literal(type, value):
                    return constant(type, int(NONE) if type == "none" else value)
                case tree.Name():
                    return self._name(expression)
                case tree.Index():
                    return self._index(expression)
                case tree.Call():
                    return self._call(expression)
                case tree.Aggregate():
                    return self._aggregate(expression)
            assert isinstance(expression, tree.Operation)
            return self._operation(expression)

    def _name(self, name: tree.Name) -> Term:
        scope, frame = self.scope, self.scope.frame
        if variable := scope.variable(name.name):
            if name.name in frame.locals and name.name not in frame.assigned and frame.is_reachable:
                scope.fault(name.at, f"{name.name!r} is not assigned on every path to here")
            return FAULTY if variable.type == "none" else read(variable)
        found = scope.declared(name.name)
        if found and isinstance(declared := found.declaration, tree.Value) and not declared.index:
            if declared.kind == "param":
                scope.program.params_read.add(name.name)
                return constant(declared.type.name, scope.program.params[name.name])
            return self._state(name.name, name.at)
        if entry := self.catalog.find("value", name.name):
            return self.entry(entry, [], name.at)
        choices = [*frame.given, *frame.locals, *scope.declared_names("param", "state")]
        return self.misused(name.name, name.at, "name", choices + self.catalog.names("value"))

    def _index(self, index: tree.Index) -> Term:
        states = self.scope.program.states
        if self.scope.declared(index.name) and index.name in states and states[index.name].index:
            cell = self.typed(index.index, states[index.name].index, f"{index.name}'s index")
            return self._state(index.name, index.at, cell)
        if entry := self.catalog.find("array", index.name):
            return self.entry(entry, [index.index], index.at)
        return self.misused(index.name, index.at, "array", [*states, *self.catalog.names("array")])

    def _state(self, name: str, at: Place, *index: Term) -> Term:
        if self.scope.in_curve:
            return self.scope.fault(at, f"a curve cannot read {name}; pass it as the argument")
        return read(self.scope.program.states[name], *index)

    def _call(self, call: tree.Call) -> Term:
        scope = self.scope
        if call.name in MATHS:
            return self._maths(call)
        if call.name in tree.AGGREGATES:
            return scope.fault(call.at, f"an aggregate begins as {call.name}(NAME in SET")
        found = scope.declared(call.name)
        if found and isinstance(curve := found.declaration, tree.Curve):
            if scope.is_inside(found):
                return scope.fault(call.at, f"the curve {call.name} would call itself")
            wanted = [(curve.argument.name, curve.argument.type.name)]
            parts = self.arguments(call.name, wanted, call.arguments, call.at)
            return self.curve(found, parts[0]) if parts else FAULTY
        if entry := self.catalog.find("call", call.name):
            if not entry.type:
                return scope.fault(call.at, f"{call.name} gives no value")
            return self.entry(entry, call.arguments, call.at)
        choices = [*MATHS, *tree.AGGREGATES, *scope.declared_names("curve")]
        return self.misused(call.name, call.at, "function", choices + self.catalog.names("call"))

    def _maths(self, call: tree.Call) -> Term:
        takes = MATHS[call.name][0]
        if len(call.arguments) != len(takes.split()):
            return self.scope.fault(call.at, f"wrong number of arguments for {call.name}({takes})")
        type, parts = self._numbers(call.name, call.arguments)
        if call.name in NUMBERS:
            return Term(call.name, call.name, parts)
        if type == "int" and len(parts) == 1:
            return self.scope.fault(call.at, f"{call.name} takes an f32 or f64; write f32(...)")
        return Term(call.name, type, parts)

    def _numbers(self, user: str, operands: list[tree.Expression]) -> tuple[str, tuple[Term, ...]]:
        """The operands, all in the widest of their types."""
        terms = []
        for operand in operands:
            term = self.value(operand)
            if term.type not in (*NUMBERS, FAULTY.type):
                term = self.scope.fault(operand.at, f"{user!r} takes numbers, not {an(term.type)}")
            terms.append(term)
        return self._alike(terms, user, operands[0].at)

    def _alike(self, terms: list[Term], user: str, at: Place) -> tuple[str, tuple[Term, ...]]:
        types = {term.type for term in terms}
        if FAULTY.type in types:
            return FAULTY.type, ()
        if types <= set(NUMBERS):
            types = {max(types, key=NUMBERS.index)}
        elif types & set(self.catalog.nullable):
            types.discard("none")
        if len(types) > 1:
            first, second = (an(term.type) for term in terms)
            return self.scope.fault(at, f"{user!r} cannot mix {first} and {second}").type, ()
        type = types.pop()
        return type, tuple(self.fit(term, type, user, at) for term in terms)

    def _operation(self, operation: tree.Operation) -> Term:
        operator, operands, at = operation.operator, operation.operands, operation.at
        if operator in ("and", "or", "not"):
            role = f"an operand of {operator!r}"
            return Term(operator, "bool", tuple([self.typed(o, "bool", role) for o in operands]))
        if operator == "in":
            member = self.typed(operands[0], self.catalog.member, "the left side of 'in'")
            return Term("in", "bool", (member, self.members(operands[1])))
        if operator == "?:":
            condition = self.typed(operands[0], "bool", "a condition")
            type, parts = self._alike([self.value(each) for each in operands[1:]], "?:", at)
            return Term("?:", type, (condition, *parts))
        if operator in ("==", "!="):
            type, parts = self._alike([self.value(each) for each in operands], operator, at)
            if type == "none":
                self.scope.fault(at, "none cannot be compared with none")
            return Term(operator, "bool", parts)
        type, parts = self._numbers("-" if operator == "neg" else operator, operands)
        if operator == "/" and type == "int":
            return self.scope.fault(at, "'/' cannot divide two ints; write f32(a) / b")
        if operator == "%" and type in REALS:
            return self.scope.fault(at, "'%' takes ints; convert with int(...)")
        return Term(operator, "bool" if operator[0] in "<>" else type, parts)

    def _aggregate(self, aggregate: tree.Aggregate) -> Term:
        scope, name = self.scope, aggregate.name
        if scope.in_aggregate:
            return scope.fault(aggregate.at, "one aggregate cannot stand in another; use a local")
        if (aggregate.by is None) == (name == "best"):
            return scope.fault(aggregate.at, "'best' needs a 'by', and no other aggregate has one")
        scope.in_aggregate = True
        members = self.members(aggregate.members)
        with scope.ranging(aggregate.variable) as variable:
            parts = (members, self.where(aggregate.where))
            extra = self._numbers("by", [aggregate.by])[1] if aggregate.by else ()
        scope.in_aggregate = False
        if name == "names":
            extra = (self._worded(read(variable), aggregate.at),)
        type = {"count": "int", "any": "bool", "names": "text"}.get(name, self.catalog.member)
        return Term(name, type, parts + extra, variable)

    def where(self, condition: tree.Expression | None) -> Term:
        return self.typed(condition, "bool", "a condition") if condition else YES

    def _timer(self, given: tree.Expression) -> Term:
        timers = self.scope.program.timers
        if not isinstance(given, tree.Name):
            return self.scope.fault(given.at, "a timer's name is needed here")
        if given.name not in timers:
            return self.scope.unknown(given.at, "timer", given.name, timers)
        return constant("timer", timers.index(given.name))

    def _text(self, parts: list[tree.Expression]) -> Term:
        if len(parts) > limits.TEXT_PARTS:
            at = parts[limits.TEXT_PARTS].at
            return self.scope.fault(at, f"text has at most {limits.TEXT_PARTS} parts")
        return Term("join", "text", tuple([self._worded(self._term(p), p.at) for p in parts]))

    def _worded(self, term: Term, at: Place) -> Term:
        if term.type in ("text", "int", FAULTY.type):
            return term
        type = self.catalog.member if term.type == "none" else term.type
        if wording := self.catalog.find("wording", type):
            return Term("entry", "text", (term,), wording)
        advice = "; convert it with int(...)" if type in REALS else ""
        return self.scope.fault(at, f"{an(type)} cannot be shown as text{advice}")
