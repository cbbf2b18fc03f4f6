"""What the checker knows at one point of a slot: the names in sight, and what it stands inside."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from airshot.core.errors import unknown
from airshot.script import limits, tree
from airshot.script.catalog import Catalog, Entry
from airshot.script.diagnostics import Place, Report
from airshot.script.layers import Layered, Merged
from airshot.script.terms import FAULTY, Program, Term, Variable


class TooLargeError(Exception):
    """Ends the check of a slot at once: procs that call procs can grow without bound."""


@dataclass
class Frame:
    """The body being checked: a slot's own, a proc's or a curve's."""

    source: Layered
    given: dict[str, Variable]  # arguments and loop variables, which are read-only
    locals: dict[str, Variable] = field(default_factory=dict)
    assigned: set[str] = field(default_factory=set)  # the locals set on every path to here
    is_reachable: bool = True
    in_own_loop: bool = False


class Scope:
    def __init__(self, merged: Merged, catalog: Catalog, program: Program, report: Report) -> None:
        self.merged = merged
        self.catalog = catalog
        self.program = program
        self.report = report
        self.frames: list[Frame] = []
        self.query: Entry | None = None
        self.result: Variable | None = None
        self.in_loop = False
        self.in_aggregate = False
        self._size = 0
        self._depth = 0

    @property
    def frame(self) -> Frame:
        return self.frames[-1]

    @property
    def in_curve(self) -> bool:
        return self.frame.source.declaration.kind == "curve"

    def fault(self, at: Place, message: str) -> Term:
        self.report.error(at, message)
        return FAULTY

    def unknown(self, at: Place, kind: str, name: str, choices: list[str]) -> Term:
        if self.report.is_full:
            return FAULTY
        return self.fault(at, self.catalog.withheld.get(name) or unknown(kind, name, choices))

    def variable(self, name: str) -> Variable | None:
        if self.query and name == self.query.result and not self.in_curve:
            return self.result
        return self.frame.given.get(name) or self.frame.locals.get(name)

    def declared(self, name: str) -> Layered | None:
        found = self.merged.in_force.get(("name", name))
        return found if found and found.known_since <= self.frame.source.layer else None

    def declared_names(self, *kinds: str) -> list[str]:
        return [each.name for kind in kinds for each in self.merged.declarations(kind)]

    def meaning(self, name: str) -> str:
        """What a name already stands for, calls aside, or nothing if it is free."""
        if self.variable(name):
            return "variable" if name in self.frame.locals else "argument"
        if found := self.declared(name):
            return found.declaration.kind
        for form in ("value", "array", "set"):
            if (entry := self.catalog.find(form, name)) and not (form == "set" and entry.takes):
                return entry.kind
        return ""

    def claim(self, name: tree.Name | tree.Argument) -> None:
        """Checks the name of a new local, argument or loop variable."""
        if meaning := self.meaning(name.name):
            self.fault(name.at, f"{name.name!r} already names {an(meaning)}; choose another name")

    def mention(self, entry: Entry, at: Place) -> None:
        self.program.named.setdefault(entry, at)
        self.program.params_read.update(entry.reads)
        if entry.owner and entry.owner not in self.program.objects:
            self.fault(at, f"{entry.name} needs the line 'use {entry.owner}'")
        if self.in_curve and entry.kind != "constant":
            self.fault(at, f"a curve cannot read {entry.name}; pass it as the argument")

    @contextmanager
    def deeper(self) -> Iterator[None]:
        """Counts one operand, operator or statement."""
        self._size += 1
        self._depth += 1
        if self._size > limits.SLOT_SIZE:
            raise TooLargeError(f"has more than {limits.SLOT_SIZE} operands and operators")
        if self._depth > limits.DEPTH:
            raise TooLargeError(f"is nested more than {limits.DEPTH} deep")
        yield
        self._depth -= 1

    @contextmanager
    def inside(self, source: Layered, given: dict[str, Variable]) -> Iterator[None]:
        self.frames.append(Frame(source, given))
        yield
        self.frames.pop()

    def is_inside(self, source: Layered) -> bool:
        return any(frame.source is source for frame in self.frames)

    @contextmanager
    def ranging(self, name: tree.Name) -> Iterator[Variable]:
        """Holds a loop's or an aggregate's variable in sight."""
        self.claim(name)
        outer = self.frame.given
        variable = Variable(self.catalog.member)
        self.frame.given = outer | {name.name: variable}
        yield variable
        self.frame.given = outer


def an(noun: str) -> str:
    if noun in ("none", "text"):
        return noun
    return f"an {noun}" if noun[0] in "aeio" or noun in ("f32", "f64") else f"a {noun}"
