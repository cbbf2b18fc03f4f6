"""A checked script: names resolved, types known, procs and curves written out at each call.

Terms hold no running state, so one `Program` serves any number of matches.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from airshot.script.catalog import Entry
from airshot.script.diagnostics import Place


@dataclass(eq=False)
class Variable:
    """A local, an argument or a state. Only a state has a lifetime, and may have an index."""

    type: str
    initial: float = 0
    lifetime: str = ""
    index: str = ""
    cells: int = 0


class Term(NamedTuple):
    """An expression or a statement. By `op`, what `detail` and `parts` hold:

    constant   its value
    variable   the Variable; its index, if it has one
    entry      the catalog's Entry; the arguments
    input      its name, in a formula
    ease       the easing's number; the argument
    table      the tree's Table; the argument
    let        Variables; a value for each, and then the body in which they hold
    an aggregate, or for   the Variable; set, condition, and what is ranked, named or run
    if         nothing; condition and body for each arm, and last the else
    do         its Place; the action
    assign     nothing; target and value
    an operator, a function of MATHS, join, block, proc, break or return   nothing; its operands
    """

    op: str
    type: str = ""
    parts: tuple["Term", ...] = ()
    detail: Any = None


class Slot(NamedTuple):
    arguments: list[Variable]
    result: Variable | None
    body: Term
    cost: int
    at: Place

    def reads_only(self, field_name: str) -> bool:
        """Whether its result follows from that one field, so that it can be remembered."""
        return all(
            term.detail.name == field_name if term.op == "entry" else term.detail is self.result
            for term in walk(self.body)
            if term.op in ("entry", "variable")
        )


@dataclass
class Program:
    params: dict[str, float] = field(default_factory=dict)
    params_read: set[str] = field(default_factory=set)
    states: dict[str, Variable] = field(default_factory=dict)
    timers: list[str] = field(default_factory=list)
    objects: list[str] = field(default_factory=list)
    slots: dict[str, Slot] = field(default_factory=dict)
    named: dict[Entry, Place] = field(default_factory=dict)  # each entry's first mention


FAULTY = Term("constant", "faulty", detail=0)  # fits anywhere, so that one fault gets one message
YES = Term("constant", "bool", detail=1)
NOTHING = Term("block")


def constant(type: str, value: float | str) -> Term:
    return Term("constant", type, detail=value)


def read(variable: Variable, *index: Term) -> Term:
    return Term("variable", variable.type, index, variable)


def walk(term: Term) -> Iterator[Term]:
    waiting = [term]
    while waiting:
        term = waiting.pop()
        waiting += term.parts
        yield term
