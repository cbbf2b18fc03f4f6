"""Turns a checked Program into nodes that run against one host."""

from collections.abc import Callable, Sequence
from functools import reduce
from pathlib import PurePath

from airshot.script.catalog import REALS, Entry
from airshot.script.costs import is_dear, prepaid
from airshot.script.diagnostics import Place
from airshot.script.folding import Folder
from airshot.script.runtime import flow, ranging
from airshot.script.runtime import operators as ops
from airshot.script.runtime.meter import Bill, Charged, Meter
from airshot.script.runtime.node import BREAK, CONTINUE, GO_ON, RETURN, Cell, Node
from airshot.script.runtime.slots import PASSIVE_BUDGET, Ask, Do, Event, Halt, Host, Query
from airshot.script.runtime.state import Element, State
from airshot.script.terms import YES, Program, Slot, Term, Variable, constant, read, walk

_RANGING: dict[str, type[ranging.Ranging]] = {
    "for": ranging.For,
    "count": ranging.Count,
    "any": ranging.AnyOf,
    "first": ranging.First,
    "random": ranging.Random,
    "best": ranging.Best,
    "least": ranging.Best,
    "sum": ranging.Sum,
    "names": ranging.Names,
}
_ORDERED = ("for", "first", "best", "least")
_SIGNALS = {"break": int(BREAK), "continue": int(CONTINUE), "return": int(RETURN)}
_SLOT_ARGUMENTS = 3
# Steps beside those of the text: to enter a slot, to come to a member, and to name one.
_ENTRY_STEPS, _MEMBER_STEPS, _NAME_STEPS = 4, 3, 12
_SIFTED_MEMBERS = 16  # sifting a whole set costs what asking this many would
_DEAR_TEST = 24
_NOTHING = flow.Signal(GO_ON)


class Compiled(Folder):
    """A program's state and slots. `bind` makes the node for a catalog entry from its operands."""

    def __init__(
        self,
        program: Program,
        host: Host,
        bind: Callable[[Entry, list[Node]], Node],
    ) -> None:
        super().__init__()
        self._host = host
        self._bind = bind
        self._states = {
            each: State(each.type, each.initial, each.lifetime, each.index, each.cells)
            for each in program.states.values()
        }
        # These three are the slot's that is being compiled.
        self._variables: dict[Variable, Cell] = {}
        self._meter = host.meter
        self._halted = Variable("bool")
        self.states = {name: self._states[each] for name, each in program.states.items()}
        self.events: dict[str, Event] = {}
        self.queries: dict[str, Query] = {}
        for name, slot in program.slots.items():
            if slot.result:
                self.queries[name] = Query(host, *self._slot(slot))
            else:
                self.events[name] = Event(host, *self._slot(slot))
                if slot.fallback:
                    self.events[name].fallback = Event(host, *self._slot(slot.fallback))

    def _slot(self, slot: Slot) -> tuple[Node, list[Cell], Bill]:
        unused = [Variable("int") for _ in range(_SLOT_ARGUMENTS - len(slot.arguments))]
        self._variables = {argument: Cell() for argument in slot.arguments + unused}
        self._meter = self._host.meter
        if slot.is_passive:
            self._meter = Meter(PASSIVE_BUDGET)
            self._host.passive_meters.append(self._meter)
        body = self._answer(slot.body, slot.result) if slot.result else self._node(slot.body)
        if self._halted in self._variables:
            body = _in_turn([flow.SetWhole(self._cell(self._halted), Cell()), body])
        bill = self._bill(_ENTRY_STEPS + prepaid(slot.body), slot.at)
        return body, list(self._variables.values()), bill

    def _bill(self, steps: int, at: Place) -> Bill:
        """Players may be shown its place, so that names no folder."""
        return Bill(self._meter, steps, f"{PurePath(at.file).name}:{at.line}")

    def _answer(self, body: Term, result: Variable) -> Node:
        if value := _as_value(_flattened(body), result):
            return self._node(value)
        clear = Term("assign", parts=(read(result), constant(result.type, 0)))
        return ops.After(self._node(Term("block", parts=(clear, body))), self._node(read(result)))

    def _node(self, term: Term) -> Node:
        match term.op:
            case "variable":
                return self._variable(term)
            case "entry":
                return self._entry(term)
            case "let":
                return self._let(term)
            case "block":
                return _in_turn([self._statement(part) for part in _flattened(term)])
            case "if":
                return self._if(term.parts)
            case "assign":
                return _assignment(term.parts[0].type, *map(self._node, term.parts))
            case "do":
                action = term.parts[0]
                bill = self._bill(action.detail.steps, action.at)
                return Do(self._host, bill, self._bound(action), action.detail.ends)
            case "proc":
                return flow.Proc(self._node(term.parts[0]))
            case "answer":
                return self._answer(term.parts[0], term.detail)
            case "join":
                return ops.Join([self._node(part) for part in term.parts])
            case "decimals":
                return ops.Decimals(self._node(term.parts[0]))
            case "offset":
                return ops.Offset(self._node(term.parts[0]), self._node(term.parts[1]), term.detail)
            case jump if jump in _SIGNALS:
                return flow.Signal(_SIGNALS[jump])
        return self._ranging(term) if term.op in _RANGING else super()._node(term)

    def _statement(self, term: Term) -> Node:
        """An action in one of its expressions may have to stop the slot."""
        if term.op == "if":
            return self._node(term)
        return _in_turn(
            [self._node(term), self._halt(term.parts[:2] if term.op == "for" else [term])]
        )

    def _halt(self, terms: Sequence[Term]) -> Node:
        return Halt(self._cell(self._halted)) if any(map(_asks, terms)) else _NOTHING

    def _bound(self, term: Term) -> Node:
        return self._bind(term.detail, [self._node(part) for part in term.parts])

    def _entry(self, term: Term) -> Node:
        entry, node = term.detail, self._bound(term)
        if entry.fixed and all(part.op == "constant" for part in term.parts):
            return self._settled(term.type, node)
        if not is_dear(entry):
            return node
        bill = self._bill(entry.steps, term.at)
        if entry.kind == "action":
            return Ask(self._host, bill, node, self._cell(self._halted))
        return Charged(bill, node)

    def _variable(self, term: Term) -> Node:
        state = self._states.get(term.detail)
        if not state or not term.parts:
            return state.cells[0] if state else self._cell(term.detail)
        index = self._node(term.parts[0])
        if index in self._constants and 0 <= index.whole() < len(state.cells):
            return state.cells[index.whole()]
        return Element(state, index, term.parts[1].detail if term.parts[1:] else 0)

    def _cell(self, variable: Variable) -> Cell:
        return self._variables.setdefault(variable, Cell())

    def _let(self, term: Term) -> Node:
        steps = []
        for variable, part in zip(term.detail, term.parts[:-1], strict=True):
            value = self._node(part)
            if isinstance(value, Cell) and value in self._constants:
                self._variables[variable] = value
            else:
                steps.append(_assignment(variable.type, self._cell(variable), value))
        body = self._node(term.parts[-1])
        if not term.type:
            return _in_turn([*steps, self._halt(term.parts[:-1]), body])
        return ops.After(_in_turn(steps), body) if steps else body

    def _if(self, parts: tuple[Term, ...]) -> Node:
        node = self._node(parts[-1])
        for test, then in zip(parts[-3::-2], parts[-2::-2], strict=True):
            condition, halt = self._node(test), self._halt([test])
            if condition in self._constants:
                node = self._node(then) if condition.whole() else node
                continue
            body, node = _in_turn([halt, self._node(then)]), _in_turn([halt, node])
            node = (
                flow.When(condition, body) if node is _NOTHING else flow.Arm(condition, body, node)
            )
        return node

    def _ranging(self, term: Term) -> Node:
        members, tests = self._node(term.parts[0]), _conjuncts(term.parts[1])
        # Unless an action might change its answer, a test can sift the whole set at once.
        acts = any(_acts(each) for each in walk(term))
        while tests and _sifts(tests[0], term.detail) and not acts:
            test = tests.pop(0)
            bill = self._bill(test.detail.steps * _SIFTED_MEMBERS, test.at)
            members = Charged(bill, ranging.Sifted(members, self._bound(test)))
        # Most members fail the first test, and should not be charged for dear ones after it.
        where, *later = [_all_of(tests)] if len(tests) < 2 else [tests[0], _all_of(tests[1:])]
        if later and prepaid(later[0]) < _DEAR_TEST:
            where, later = _all_of(tests), []
        each = term.parts[-1] if len(term.parts) > 2 else YES
        if term.op in ("best", "least"):
            each = Term("f64", "f64", (each,))
            each = Term("neg", "f64", (each,)) if term.op == "least" else each
        bills = [
            self._bill(_MEMBER_STEPS + prepaid(where), term.at),
            self._bill(prepaid(each) + _NAME_STEPS * (term.op == "names"), term.at),
        ]
        body = self._node(each)
        if term.op == "for":
            body = _in_turn([self._halt(tests), body])
        is_drawn = term.version > 1 and term.op in _ORDERED and term.detail.type != "int"
        order = self._host.orders[term.detail.type] if is_drawn else None
        passes = self._node(where)
        for test in later:
            passes = ops.Both(passes, Charged(self._bill(prepaid(test), term.at), self._node(test)))
        parts = [members, passes, body]
        node = _RANGING[term.op](parts, self._cell(term.detail), bills, order, self._host.rng)
        return ops.RealFunction(node, ops.KEEP, True) if term.type == "f32" else node


def _acts(term: Term) -> bool:
    if term.op == "assign":
        return term.parts[0].op == "entry" and term.parts[0].detail.since > 1
    return term.op == "entry" and term.detail.kind == "action" and not term.detail.within


def _asks(term: Term) -> bool:
    """Whether an action stands within its expressions. The blocks in it look after themselves."""
    if term.op in ("block", "proc"):
        return False
    if term.op == "do":
        return any(map(_asks, term.parts[0].parts))
    return (term.op == "entry" and term.detail.kind == "action") or any(map(_asks, term.parts))


def _assignment(type: str, target: Node, value: Node) -> Node:
    return flow.SetReal(target, value) if type in REALS else flow.SetWhole(target, value)


def _in_turn(steps: list[Node]) -> Node:
    steps = [step for step in steps if step is not _NOTHING]
    if len(steps) < 2:
        return steps[0] if steps else _NOTHING
    if len(steps) <= 4:
        return flow.Steps(steps)
    return _in_turn([_in_turn(steps[at : at + 4]) for at in range(0, len(steps), 4)])


def _flattened(statement: Term) -> list[Term]:
    if statement.op != "block":
        return [statement]
    return [each for part in statement.parts for each in _flattened(part)]


def _as_value(body: list[Term], result: Variable) -> Term | None:
    """The value of a query that is one `return`, or a few `if ...: return` before one."""
    match body:
        case [Term("assign", _, (Term("variable", _, _, target), value)), Term("return"), *_]:
            return value if target is result and not _reads(value, result) else None
        case [Term("if", _, (test, then, Term("block", _, ()))), *rest] if len(rest) < 8:
            early, late = _as_value(_flattened(then), result), _as_value(rest, result)
            if early and late and not _reads(test, result):
                return Term("?:", result.type, (test, early, late))
    return None


def _reads(term: Term, variable: Variable) -> bool:
    return any(each.detail is variable for each in walk(term))


def _all_of(tests: list[Term]) -> Term:
    return reduce(lambda *both: Term("and", "bool", both), tests or [YES])


def _conjuncts(test: Term) -> list[Term]:
    return [*_conjuncts(test.parts[0]), test.parts[1]] if test.op == "and" else [test]


def _is_fixed(term: Term) -> bool:
    is_settled = term.op == "constant" or (term.op == "entry" and term.detail.fixed)
    return is_settled and all(map(_is_fixed, term.parts))


def _sifts(test: Term, variable: Variable) -> bool:
    if test.op != "entry" or not test.detail.sieves:
        return False
    subject, *others = test.parts
    is_fixed = all(_is_fixed(other) for other in others)
    return subject.op == "variable" and subject.detail is variable and is_fixed
