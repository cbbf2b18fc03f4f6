"""Turns a checked Program into nodes that run against one host."""

from collections.abc import Callable
from functools import reduce
from pathlib import PurePath

from airshot.script.catalog import REALS, Entry
from airshot.script.diagnostics import Place
from airshot.script.folding import Folder
from airshot.script.runtime import flow
from airshot.script.runtime import operators as ops
from airshot.script.runtime.node import BREAK, GO_ON, RETURN, Cell, Node
from airshot.script.runtime.slots import Do, Event, Host, Query
from airshot.script.runtime.state import Element, State
from airshot.script.terms import YES, Program, Slot, Term, Variable, constant, read, walk

_RANGING: dict[str, type[flow.Ranging]] = {
    "for": flow.For,
    "count": flow.Count,
    "any": flow.AnyOf,
    "first": flow.First,
    "random": flow.Random,
    "best": flow.Best,
    "names": flow.Names,
}
_SLOT_ARGUMENTS = 3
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
        self._variables: dict[Variable, Cell] = {}
        self.states = {name: self._states[each] for name, each in program.states.items()}
        self.events: dict[str, Event] = {}
        self.queries: dict[str, Query] = {}
        for name, slot in program.slots.items():
            self._slot(name, slot)

    def _slot(self, name: str, slot: Slot) -> None:
        unused = [Variable("int") for _ in range(_SLOT_ARGUMENTS - len(slot.arguments))]
        self._variables = {argument: Cell() for argument in slot.arguments + unused}
        body = self._answer(slot.body, slot.result) if slot.result else self._node(slot.body)
        parts = (self._host, body, list(self._variables.values()), slot.cost, _where(slot.at))
        if slot.result:
            self.queries[name] = Query(*parts)
        else:
            self.events[name] = Event(*parts)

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
                node = self._bind(term.detail, [self._node(part) for part in term.parts])
                return self._settled(term.type, node) if term.detail.fixed else node
            case "let":
                return self._let(term)
            case "block":
                return _in_turn([self._node(part) for part in _flattened(term)])
            case "if":
                return self._if(term.parts)
            case "assign":
                return _assignment(term.parts[0].type, *map(self._node, term.parts))
            case "do":
                entry, action = term.parts[0].detail, self._node(term.parts[0])
                return Do(self._host, action, entry.ends, entry.weight, _where(term.detail))
            case "proc":
                return flow.Proc(self._node(term.parts[0]))
            case "break" | "return":
                return flow.Signal(BREAK if term.op == "break" else RETURN)
            case "join":
                return ops.Join([self._node(part) for part in term.parts])
        return self._ranging(term) if term.op in _RANGING else super()._node(term)

    def _variable(self, term: Term) -> Node:
        state = self._states.get(term.detail)
        if not state or not term.parts:
            return state.cells[0] if state else self._cell(term.detail)
        index = self._node(term.parts[0])
        if index in self._constants and 0 <= index.whole() < len(state.cells):
            return state.cells[index.whole()]
        return Element(state, index)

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
            return _in_turn([*steps, body])
        return ops.After(_in_turn(steps), body) if steps else body

    def _if(self, parts: tuple[Term, ...]) -> Node:
        node = self._node(parts[-1])
        for test, body in zip(parts[-3::-2], parts[-2::-2], strict=True):
            condition = self._node(test)
            if condition in self._constants:
                node = self._node(body) if condition.whole() else node
            elif node is _NOTHING:
                node = flow.When(condition, self._node(body))
            else:
                node = flow.Arm(condition, self._node(body), node)
        return node

    def _ranging(self, term: Term) -> Node:
        members, tests = self._node(term.parts[0]), _conjuncts(term.parts[1])
        # Unless an action might change its answer, a test can sift the whole set at once.
        acts = any(each.op == "entry" and each.detail.kind == "action" for each in walk(term))
        while tests and _sifts(tests[0], term.detail) and not acts:
            members = flow.Sifted(members, self._node(tests.pop(0)))
        where = reduce(lambda *both: Term("and", "bool", both), tests or [YES])
        each = term.parts[-1] if len(term.parts) > 2 else YES
        if term.op == "best":
            each = Term("f64", "f64", (each,))
        nodes = (self._cell(term.detail), members, self._node(where), self._node(each))
        return _RANGING[term.op](*nodes, self._host.rng)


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


def _conjuncts(test: Term) -> list[Term]:
    return [*_conjuncts(test.parts[0]), test.parts[1]] if test.op == "and" else [test]


def _sifts(test: Term, variable: Variable) -> bool:
    if test.op != "entry" or not test.detail.sieves:
        return False
    subject, *others = test.parts
    is_fixed = all(other.op == "constant" for other in others)
    return subject.op == "variable" and subject.detail is variable and is_fixed


def _where(at: Place) -> str:
    """Players may be shown this, so it names no folder."""
    return f"{PurePath(at.file).name}:{at.line}"
