"""A checked script: names resolved, types known, procs and curves written out at each call.

Terms hold no running state, so one `Program` serves any number of matches.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from airshot.script.catalog import Entry
from airshot.script.diagnostics import Place
from airshot.script.tree import AGGREGATES, Declaration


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
    variable   the Variable; its index, if it has one, and what a bad index reads, unless 0
    entry      the catalog's Entry; the arguments
    input      its name, in a formula
    ease       the easing's number; the argument
    table      the tree's Table; the argument
    let        Variables; a value for each, and then the body in which they hold
    an aggregate, or for   the Variable; set, condition, and what is ranked, named or run
    if         nothing; condition and body for each arm, and last the else
    do         nothing; the action
    answer     the result's Variable; the body of a query
    offset     how many; the first timer of a run, and the member whose timer is meant
    assign     nothing; target and value
    an operator, a function of MATHS, join, decimals, block, proc or a jump   nothing; its operands
    """

    op: str
    type: str = ""
    parts: tuple["Term", ...] = ()
    detail: Any = None
    at: Place = Place()  # of what charges to the budget: an entry, a loop or an aggregate
    version: int = 0  # of the text, where that decides what it does or costs


class Slot(NamedTuple):
    arguments: list[Variable]
    result: Variable | None
    body: Term
    at: Place
    is_passive: bool = False
    fallback: "Slot | None" = None

    def reads_only(self, field_name: str) -> bool:
        """Whether its result follows from that one field, so that it can be remembered."""
        return all(
            term.detail.name == field_name if term.op == "entry" else term.detail is self.result
            for term in walk(self.body)
            if term.op in ("entry", "variable")
        )


@dataclass
class Program:
    """Params, states, timers and their slots go by their keys."""

    params: dict[str, float] = field(default_factory=dict)
    params_read: set[str] = field(default_factory=set)
    states: dict[str, Variable] = field(default_factory=dict)
    timers: dict[str, range] = field(default_factory=dict)  # one number each, or one a member
    objects: list[str] = field(default_factory=list)
    slots: dict[str, Slot] = field(default_factory=dict)
    named: dict[Entry, Place] = field(default_factory=dict)  # each entry's first mention
    needs: dict[str, Place] = field(default_factory=dict)
    replaced_in_use: list[Declaration] = field(default_factory=list)  # through `inherited()`


FAULTY = Term("constant", "faulty", detail=0)  # fits anywhere, so that one fault gets one message
YES = Term("constant", "bool", detail=1)
NOTHING = Term("block")


def constant(type: str, value: float | str) -> Term:
    return Term("constant", type, detail=value)


def read(variable: Variable, *index: Term) -> Term:
    return Term("variable", variable.type, index, variable)


def is_ranging(term: Term) -> bool:
    return term.op == "for" or term.op in AGGREGATES


def walk(term: Term) -> Iterator[Term]:
    waiting = [term]
    while waiting:
        term = waiting.pop()
        waiting += term.parts
        yield term
