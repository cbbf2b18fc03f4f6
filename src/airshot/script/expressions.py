"""Checks an expression's names and types, and makes a term of it."""

from collections.abc import Callable

from airshot.script import limits, tree
from airshot.script.catalog import NUMBERS, REALS, Catalog, Entry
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
    """`inherited` gives the value of a call of that name."""

    def __init__(self, scope: Scope, inherited: Callable[[tree.Call], Term] | None = None) -> None:
        self.scope = scope
        self._inherited = inherited

    @property
    def catalog(self) -> Catalog:
        return self.scope.catalog

    def value(self, expression: tree.Expression) -> Term:
        """Any expression but text."""
        term = self._term(expression)
        if term.type == "text":
            is_name = term.op == "constant" and self.catalog.find("value", term.detail)
            advice = f"; write {term.detail} with no quotes" if is_name else ""
            return self.scope.fault(expression.at, f"text can only be given to an action{advice}")
        return term

    def typed(self, expression: tree.Expression, wanted: str, role: str) -> Term:
        return self.fit(self.value(expression), wanted, role, expression.at)

    def fit(self, term: Term, wanted: str, role: str, at: Place) -> Term:
        """Converts a value where that is needed. `role` names the value in the message."""
        if term.type in (wanted, FAULTY.type) or wanted == FAULTY.type:
            return term
        if term.type == "none" and wanted in self.catalog.nullable:
            return term._replace(type=wanted)
        conversion = self.catalog.find("conversion", term.type)
        if conversion and conversion.type == wanted:
            self.scope.mention(conversion, at)
            return Term("entry", wanted, (term,), conversion, at)
        cause = f"{role} must be {an(wanted)}, not {an(term.type)}"
        if term.type in NUMBERS and wanted in NUMBERS:
            narrows = wanted == "f32" and self.scope.version > 1
            if narrows or NUMBERS.index(term.type) < NUMBERS.index(wanted):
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
        members = self.entry(entry, expression.parts(), expression.at)
        if members.type == "int" and members.parts:
            self._within_numbered(members.parts[0], limits.NUMBERED, "a range's n", expression.at)
        return members

    def _within_numbered(self, number: Term, most: int, role: str, at: Place) -> None:
        if number.op == "constant" and not 0 <= number.detail <= most:
            self.scope.fault(at, f"{role} must be from 0 to {most}, not {number.detail}")

    def entry(self, entry: Entry, given: list[tree.Expression], at: Place) -> Term:
        self.scope.mention(entry, at)
        if entry.kind == "constant":
            return constant(entry.type, entry.value)
        parts = self.arguments(entry.name, entry.arguments, given, at)
        if entry.needs and parts and entry.takes.endswith("label"):
            self.scope.program.needs.setdefault(f"{entry.needs} {parts[-1].detail}", at)
        if entry.kind == "action" and not self._can_act(entry, parts, at):
            return constant(entry.type, 0)
        return Term("entry", entry.type, parts, entry, at)

    def _can_act(self, action: Entry, parts: tuple[Term, ...], at: Place) -> bool:
        scope, name = self.scope, action.name
        if action.within:
            if action.within != scope.slot.name:
                scope.fault(at, f"{name} belongs in the slot {action.within}")
            return True
        scope.forbid_in_passive(at, f"call {name}")
        if scope.in_query and not action.in_queries:
            self.skip(f"the action {name}", at)
            return False
        # A proc may be meant for several slots, and test the phase first.
        if scope.slot.name in action.idle_in and len(scope.frames) == 1:
            scope.skipped(at, f"{name} does nothing in {scope.slot.name}; move it to 'tick'")
        if scope.slot.name in action.undone_after and len(scope.frames) == 1:
            cause = f"the spawn after {scope.slot.name} undoes {name}"
            scope.report.warn(at, f"{cause}; move it to 'spawned' or 'roundStart'")
        if action.ignores_none and parts and is_none(parts[0]):
            scope.skipped(at, f"{name} does nothing to none")
        return True

    def skip(self, what: str, at: Place) -> None:
        query = self.scope.slot.name
        self.scope.skipped(at, f"{what} is skipped: {query} is a query, which only answers")

    def arguments(
        self, name: str, wanted: list[tuple[str, str]], given: list[tree.Expression], at: Place
    ) -> tuple[Term, ...]:
        fixed = [argument for argument in wanted if argument[1] != "text"]
        has_text = len(fixed) < len(wanted)
        if len(given) < len(fixed) or (len(given) > len(fixed) and not has_text):
            takes = ", ".join(f"{role} {'|'.join(_choices(type))}" for role, type in wanted)
            self.scope.fault(at, f"wrong number of arguments for {name}({takes})")
            return ()
        parts = [
            self._argument(each, type, f"{name}'s {role}")
            for each, (role, type) in zip(given, fixed, strict=False)
        ]
        chosen = [
            constant("text", part.type)
            for part, (_, type) in zip(parts, fixed, strict=True)
            if "|" in type
        ]
        return (*parts, *([self._text(given[len(fixed) :])] if has_text else []), *chosen)

    def _argument(self, given: tree.Expression, type: str, role: str) -> Term:
        if type == "timer":
            return self._timer(given)
        if type == "label":
            if isinstance(given, tree.Literal) and _is_text(given):
                return constant("text", given.value)
            return self.scope.fault(given.at, f'{role} must be written out in quotes, "like this"')
        term, choices = self.value(given), _choices(type)
        return self.fit(term, term.type if term.type in choices else choices[0], role, given.at)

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
        meaning = meaning or ("function" if name in self.catalog.maths else "")
        if not meaning:
            words = ["none", "yes", "no", "true", "false"]
            is_word = kind == "name" and name.lower() in words
            return self.scope.unknown(at, kind, name, words if is_word else choices)
        state = self.scope.state(name)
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
                scope.program.params_read.add(found.key)
                return constant(declared.type.name, scope.program.params[found.key])
            return self._state(name.name, name.at)
        if entry := self.catalog.find("value", name.name):
            return self.entry(entry, [], name.at)
        choices = [*frame.given, *frame.locals, *scope.declared_names("param", "state")]
        if advice := self._out_of_place(name.name):
            return scope.fault(name.at, advice)
        return self.misused(name.name, name.at, "name", choices + self.catalog.names("value"))

    def _out_of_place(self, name: str) -> str:
        """Advice for `victim.health`, and for an argument of some other slot."""
        scope, (owner, _, member) = self.scope, name.partition(".")
        if member and scope.meaning(owner) in ("argument", "variable", "state"):
            state = scope.state(member)
            if (state and state.index) or self.catalog.find("array", member):
                return f"write {member}[{owner}] instead of {name}"
            if self.catalog.find("call", member):
                return f"write {member}({owner}) instead of {name}"
        slots = [each for each in self.catalog.entries if each.form == "slot" and each.since == 1]
        if scope.slot.name and any(name in dict(each.arguments) for each in slots):
            given = ", ".join(scope.slot_arguments) or "no arguments"
            return f"unknown name {name!r}; the slot {scope.slot.name} has {given}"
        return ""

    def _index(self, index: tree.Index) -> Term:
        if (state := self.scope.state(index.name)) and state.index:
            cell = self.typed(index.index, state.index, f"{index.name}'s index")
            if state.index == "int":
                self._within_numbered(cell, state.cells - 1, f"{index.name}'s index", index.at)
            return self._state(index.name, index.at, cell)
        if entry := self.catalog.find("array", index.name):
            return self.entry(entry, [index.index], index.at)
        choices = [*self.scope.declared_names("state"), *self.catalog.names("array")]
        return self.misused(index.name, index.at, "array", choices)

    def _state(self, name: str, at: Place, *index: Term) -> Term:
        state = self.scope.state(name)
        if self.scope.in_curve or not state:
            return self.scope.fault(at, f"a curve cannot read {name}; pass it as the argument")
        # Where the index is none, `logic 1` reads team A or the first player.
        is_none = self.scope.version > 1 and state.type in self.catalog.nullable
        return read(state, *index, *([constant("int", int(NONE))] if index and is_none else []))

    def _call(self, call: tree.Call) -> Term:
        scope = self.scope
        if call.name in self.catalog.maths:
            return self._maths(call)
        if call.name in self.catalog.aggregates:
            by = " by NUMBER" if call.name in tree.RANKING else ""
            cause = f"write this aggregate as {call.name}(NAME in SET{by})"
            is_number = call.name == "random" and self.catalog.find("call", "dice")
            return scope.fault(
                call.at, cause + "; roll() and dice(1, 6) give numbers" * bool(is_number)
            )
        if call.name == "inherited" and scope.version > 1:
            if self._inherited and not scope.in_curve:
                return self._inherited(call)
            return scope.fault(call.at, "only a slot or a proc can call inherited()")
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
        choices = [*self.catalog.maths, *self.catalog.aggregates, *scope.declared_names("curve")]
        return self.misused(call.name, call.at, "function", choices + self.catalog.names("call"))

    def _maths(self, call: tree.Call) -> Term:
        takes = self.catalog.maths[call.name][0]
        if len(call.arguments) != len(takes.split()):
            return self.scope.fault(call.at, f"wrong number of arguments for {call.name}({takes})")
        type, parts = self._numbers(call.name, call.arguments)
        if call.name in NUMBERS:
            return Term(call.name, call.name, parts)
        if call.name == "div" and type in REALS:
            return self.scope.fault(call.at, "div takes ints; divide other numbers with '/'")
        if call.name in ("floor", "ceil", "round") and parts:
            return Term("int", "int", parts if type == "int" else (Term(call.name, type, parts),))
        if call.name == "pow" and type == "int":
            return Term("pow", "f32", tuple(Term("f32", "f32", (part,)) for part in parts))
        if type == "int" and call.name == "abs" and self.scope.version > 1:
            size = Variable(type)
            greater = Term("max", type, (read(size), Term("neg", type, (read(size),))))
            return Term("let", type, (*parts, greater), [size])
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
            # A player and a zone are both places.
            found = [self.catalog.find("conversion", type) for type in types]
            if user == "?:":
                types = {each.type if each else t for each, t in zip(found, types, strict=True)}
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
            members = self.members(operands[1])
            member = self.typed(operands[0], members.type, "the left side of 'in'")
            return Term("in", "bool", (member, members))
        if operator == "?:":
            condition = self.typed(operands[0], "bool", "a condition")
            take = self._term if self.scope.version > 1 else self.value
            type, parts = self._alike([take(each) for each in operands[1:]], "?:", at)
            return Term("?:", type, (condition, *parts))
        if operator in ("==", "!="):
            type, parts = self._alike([self.value(each) for each in operands], operator, at)
            if type == "none":
                self.scope.fault(at, "none cannot be compared with none")
            return Term(operator, "bool", parts)
        if operator == "+" and any(_is_text(each) for each in operands):
            return self.scope.fault(at, 'join text with commas, as in announce("Round ", roundNo)')
        type, parts = self._numbers("-" if operator == "neg" else operator, operands)
        if operator == "/" and type == "int":
            whole = ", or div(a, b)" if self.scope.version > 1 else ""
            return self.scope.fault(at, f"'/' cannot divide two ints; write f32(a) / b{whole}")
        if operator == "%" and type in REALS:
            return self.scope.fault(at, "'%' takes ints; convert with int(...)")
        return Term(operator, "bool" if operator[0] in "<>" else type, parts)

    def _aggregate(self, aggregate: tree.Aggregate) -> Term:
        scope, name = self.scope, aggregate.name
        if name not in self.catalog.aggregates:
            return scope.too_old(aggregate.at, repr(name))
        if scope.in_aggregate and scope.version == 1:
            return scope.fault(aggregate.at, "one aggregate cannot stand in another; use a local")
        if (aggregate.by is None) == (name in tree.RANKING):
            cause = "needs a 'by'" if aggregate.by is None else "takes no 'by'"
            return scope.fault(aggregate.at, f"{name!r} {cause}")
        if name == "random":
            scope.forbid_in_passive(aggregate.at, "draw on chance; 'first' picks without a draw")
        was_inside, scope.in_aggregate = scope.in_aggregate, True
        members = self.members(aggregate.members)
        with scope.ranging(aggregate.variable, members.type) as variable:
            parts = (members, self.where(aggregate.where))
            rated, extra = self._numbers("by", [aggregate.by]) if aggregate.by else ("", ())
        scope.in_aggregate = was_inside
        if name == "names":
            extra = (self._worded(read(variable), aggregate.at),)
        type = {"count": "int", "any": "bool", "names": "text", "sum": rated}.get(
            name, members.type
        )
        return Term(name, type, parts + extra, variable, aggregate.at, scope.version)

    def where(self, condition: tree.Expression | None) -> Term:
        return self.typed(condition, "bool", "a condition") if condition else YES

    def _timer(self, given: tree.Expression) -> Term:
        scope = self.scope
        if not isinstance(given, tree.Name | tree.Index):
            return scope.fault(given.at, "a timer's name is needed here")
        found = scope.declared(given.name)
        if not found or not isinstance(timer := found.declaration, tree.Timer):
            return scope.unknown(given.at, "timer", given.name, scope.declared_names("timer"))
        numbers = scope.program.timers[found.key]
        first = constant("timer", numbers.start)
        if isinstance(given, tree.Name) and not timer.index:
            return first
        if isinstance(given, tree.Index) and timer.index:
            whose = self.typed(given.index, self.catalog.member, f"{given.name}'s index")
            return Term("offset", "timer", (first, whose), len(numbers))
        usage = f"{given.name}[...], to say whose" if timer.index else f"{given.name} alone"
        return scope.fault(given.at, f"write {usage}")

    def _text(self, parts: list[tree.Expression]) -> Term:
        most = limits.BY_VERSION[self.scope.version].text_parts
        if len(parts) > most:
            return self.scope.fault(parts[most].at, f"text has at most {most} parts")
        return Term("join", "text", tuple([self._worded(self._term(p), p.at) for p in parts]))

    def _worded(self, term: Term, at: Place) -> Term:
        if term.type in ("text", "int", FAULTY.type):
            return term
        if term.type in REALS and self.scope.version > 1:
            return Term("decimals", "text", (term,))
        type = self.catalog.member if term.type == "none" else term.type
        if wording := self.catalog.find("wording", type):
            return Term("entry", "text", (term,), wording, at)
        advice = "; convert it with int(...)" if type in REALS else ""
        return self.scope.fault(at, f"{an(type)} cannot be shown as text{advice}")


def _is_text(expression: tree.Expression) -> bool:
    return isinstance(expression, tree.Literal) and expression.type == "text"


def _choices(type: str) -> list[str]:
    return list(dict.fromkeys(type.split("|")))


def is_none(term: Term) -> bool:
    return term.op == "constant" and term.type not in NUMBERS and term.detail == NONE
