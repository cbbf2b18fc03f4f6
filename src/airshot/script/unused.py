"""Warns of what a file declares and never puts to use, which is mostly a slip in a name."""

from airshot.core.errors import nearest
from airshot.script.diagnostics import Report
from airshot.script.layers import Layered, Merged
from airshot.script.terms import Program, Term, walk


def warn_of_unused(merged: Merged, program: Program, report: Report) -> None:
    top = merged.top
    terms = [term for slot in program.slots.values() for term in walk(slot.body)]
    variables = {term.detail for term in terms if term.op == "variable"}
    for each in merged.in_sight(top, "param", "state", "timer"):
        kind, name, at = each.declaration.kind, each.declaration.name, each.declaration.at
        if each.layer is not top or each.replaced or name in top.public:
            continue
        if kind == "timer":
            number = program.timers[each.key].start
            if number not in _timers_given_to("startTimer", terms):
                report.warn(at, f"nothing starts {name}; call startTimer")
            elif f"timer {each.key}" not in program.slots and number not in _timers_given_to(
                "timerLeft", terms
            ):
                report.warn(at, f"nothing happens when {name} is due; write 'slot timer {name}:'")
        elif each.key not in program.params_read and program.states.get(each.key) not in variables:
            report.warn(at, f"nothing uses {name}{_meant(each, merged)}")


def _timers_given_to(call: str, terms: list[Term]) -> set[int]:
    given = [term.parts[0] for term in terms if term.op == "entry" and term.detail.name == call]
    return {(each.parts[0] if each.op == "offset" else each).detail for each in given}


def _meant(own: Layered, merged: Merged) -> str:
    alike = merged.in_sight(merged.top, own.declaration.kind)
    inherited = [each.declaration.name for each in alike if each.layer is not merged.top]
    meant = nearest(own.declaration.name, inherited)
    return f"; did you mean the inherited {meant!r}?" if meant else ""
