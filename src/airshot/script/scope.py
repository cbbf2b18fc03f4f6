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
        self.newest = catalog
        self.program = program
        self.report = report
        self.frames: list[Frame] = []
        self.slot = Entry("event", "", "", "", "")
        self.slot_arguments: dict[str, Variable] = {}
        self.result: Variable | None = None
        self.sets_result = False
        self.called: set[Layered] = set()  # procs, and whatever `inherited()` has reached
        self.in_loop = False  # of `logic 1`, which lets neither loops nor aggregates nest
        self.in_aggregate = False
        self.sizes = dict.fromkeys(limits.BY_VERSION, 0)
        self._depth = 0

    @property
    def version(self) -> int:
        """That of the text being checked, whoever called it."""
        return self.frame.source.layer.version

    @property
    def catalog(self) -> Catalog:
        return self.newest.at(self.version)

    @property
    def in_query(self) -> bool:
        return self.slot.kind == "query"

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
        catalog, newest = self.catalog, self.newest
        if catalog is not newest and name not in catalog.reserved:
            is_newer = name in (*newest.names("value", "array", "call", "set"), *newest.maths)
            if is_newer or name == "inherited" or self._is_hidden(name):
                return self.too_old(at, repr(name))
        return self.fault(at, catalog.withheld.get(name) or unknown(kind, name, choices))

    def _is_hidden(self, name: str) -> bool:
        layer = self.frame.source.layer
        return name not in layer.names and any(name in lower.names for lower in layer.over)

    def too_old(self, at: Place, what: str) -> Term:
        return self.fault(at, needs_newer(what))

    def skipped(self, at: Place, message: str) -> None:
        """What `logic 1` passes over without a word is an error from then on."""
        # Text of any version may be called from an older slot, and is then no more at fault.
        is_strict = all(frame.source.layer.version > 1 for frame in self.frames)
        (self.report.error if is_strict else self.report.warn)(at, message)

    def forbid_in_passive(self, at: Place, what: str) -> None:
        if self.slot.passive:
            self.fault(at, f"{self.slot.name} must leave the match as it is, so it cannot {what}")

    def variable(self, name: str) -> Variable | None:
        if self.in_query and name == self.slot.result and not self.in_curve:
            return self.result
        return self.frame.given.get(name) or self.frame.locals.get(name)

    def declared(self, name: str) -> Layered | None:
        return self.merged.named(name, self.frame.source.layer)

    def state(self, name: str) -> Variable | None:
        found = self.declared(name)
        return self.program.states.get(found.key) if found else None

    def declared_names(self, *kinds: str) -> list[str]:
        found = self.merged.in_sight(self.frame.source.layer, *kinds)
        return [each.declaration.name for each in found]

    def meaning(self, name: str) -> str:
        """What a name already stands for, calls aside, or nothing if it is free."""
        if self.variable(name):
            return "variable" if name in self.frame.locals else "argument"
        if found := self.declared(name):
            return found.declaration.kind
        entry = self.catalog.value_named(name)
        return entry.kind if entry else ""

    def may_hide(self, name: str) -> bool:
        """A proc cannot know who will call it, so its own names may hide the slot's arguments."""
        given = self.frame.given.get(name)
        is_proc = self.frame.source.declaration.kind == "proc"
        return is_proc and given is not None and given is self.slot_arguments.get(name)

    def claim(self, name: tree.Name | tree.Argument) -> None:
        """Checks the name of a new local, argument or loop variable."""
        if not self.may_hide(name.name) and (meaning := self.meaning(name.name)):
            self.fault(name.at, f"{name.name!r} already names {an(meaning)}; choose another name")

    def mention(self, entry: Entry, at: Place) -> None:
        self.program.named.setdefault(entry, at)
        self.program.params_read.update(entry.reads)
        if entry.needs and not entry.takes.endswith("label"):
            self.program.needs.setdefault(entry.needs, at)
        if entry.owner and entry.owner not in self.program.objects:
            cause = f"{entry.name} needs the line 'use {entry.owner}'"
            if entry.kind == "action" or entry.since > 1:
                self.fault(at, cause)
            elif entry.form == "slot":
                self.skipped(at, f"{cause}, and never runs without it")
            elif entry.kind != "constant" and self.frame.source.layer is self.merged.top:
                self.report.warn(at, f"{cause} to be kept up")
        if entry.draws:
            self.forbid_in_passive(at, f"draw on chance with {entry.name}")
        if self.in_curve and entry.kind != "constant":
            self.fault(at, f"a curve cannot read {entry.name}; pass it as the argument")

    @contextmanager
    def deeper(self) -> Iterator[None]:
        """Counts one operand, operator or statement."""
        version = self.version
        self.sizes[version] += 1
        self._depth += 1
        if self.sizes[version] > (most := limits.BY_VERSION[version].slot_size):
            raise TooLargeError(f"has more than {most} operands and operators")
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
    def ranging(self, name: tree.Name, type: str) -> Iterator[Variable]:
        """Holds a loop's or an aggregate's variable in sight."""
        self.claim(name)
        outer = self.frame.given
        variable = Variable(type)
        self.frame.given = outer | {name.name: variable}
        yield variable
        self.frame.given = outer


def needs_newer(what: str) -> str:
    return f"{what} needs 'logic {limits.NEWEST}'; 'airshot mode convert' turns a file into that"


def an(noun: str) -> str:
    if noun in ("none", "text"):
        return noun
    return f"an {noun}" if noun[0] in "aeio" or noun in ("f32", "f64") else f"a {noun}"
