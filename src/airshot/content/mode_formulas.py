"""A mode's `expr.` keys: read, put in order, and worked out at once where they are constant."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from graphlib import TopologicalSorter
from math import isnan

from airshot.content.normal import as_given
from airshot.core.angles import PI
from airshot.core.declared import Given, Sheet
from airshot.core.errors import InputError
from airshot.game.movement.tuning import INPUTS, Multiplier
from airshot.game.physics_keys import read_multipliers
from airshot.script.diagnostics import Place, Report
from airshot.script.folding import formula_node
from airshot.script.formula import compact, formula_input, read_formula
from airshot.script.printer import print_number
from airshot.script.terms import Term, constant, walk

FORMULA_PREFIX = "expr."


@dataclass
class Formulas:
    """`keys` has a plain key for each constant formula, and an `expr.` key for each other."""

    keys: dict[str, str] = field(default_factory=dict)
    moving: dict[str, Term] = field(default_factory=dict)  # each after those that it reads


@cache
def formula_keys() -> dict[str, str]:
    """The multiplier that each `expr.` key gives."""
    return {FORMULA_PREFIX + name: name for name in read_multipliers(Sheet())}


def read_formulas(keys: Mapping[str, Given], plain: Mapping[str, str], report: Report) -> Formulas:
    """A faulty formula gets a warning, and leaves its multiplier as the `plain` keys have it."""
    multipliers = read_multipliers(Sheet(as_given(plain)))
    written = {name: keys[key] for key, name in formula_keys().items() if key in keys}
    written = {name: given for name, given in written.items() if given.text}

    def give_up(name: str, at: Place, cause: str) -> None:
        instead = f"{multipliers[name].key.name}={multipliers[name].plain:g}"
        report.warn(at, f"{FORMULA_PREFIX}{name} is ignored, and {instead} holds: {cause}")

    terms, names = {}, _names(plain.get("physics", "arena"))
    for name, given in written.items():
        try:
            terms[name] = read_formula(given.text, _start(given), names)
        except InputError as error:
            give_up(name, Place(error.file, error.line, error.column), error.cause)
    reads = {name: _inputs(term) for name, term in terms.items()}
    for name in list(terms):
        if circle := _circle(name, reads):
            give_up(name, _start(written[name]), f"it depends on itself ({' > '.join(circle)})")
            del terms[name]

    found = Formulas()
    values = {name: each.plain for name, each in multipliers.items()}
    order = TopologicalSorter({name: reads[name] for name in terms}).static_order()
    for name in filter(terms.__contains__, order):
        if any(each in INPUTS or each in found.moving for each in reads[name]):
            found.moving[name] = terms[name]
            found.keys[FORMULA_PREFIX + name] = compact(written[name].text)
        elif isnan(value := formula_node(terms[name], values).real()):
            give_up(name, _start(written[name]), "its value is not a number")
        else:
            values[name] = multipliers[name].limited(value)
            found.keys[multipliers[name].key.name] = print_number(values[name])
    return found


@cache
def _names(physics: str) -> dict[str, Term]:
    names = {"pi": constant("f64", PI)} | {name: formula_input(name) for name in INPUTS}
    for name, multiplier in read_multipliers(Sheet({"physics": Given(physics)})).items():
        names[name] = names[multiplier.key.name] = formula_input(name)
        names[f"base.{name}"] = names[f"base.{multiplier.key.name}"] = _standard(multiplier)
    return names


def _standard(multiplier: Multiplier) -> Term:
    return constant("f64", float(multiplier.targets[0].default) if multiplier.targets else 0.0)


def _start(given: Given) -> Place:
    """A value from the command line counts as a line of its own."""
    return Place(given.file, given.line or 1, given.column or 1)


def _inputs(term: Term) -> list[str]:
    return sorted({each.detail for each in walk(term) if each.op == "input"})


def _circle(start: str, reads: Mapping[str, list[str]]) -> list[str]:
    """The shortest way from a formula back to itself, if there is one."""
    ways, reached = [[start]], set()
    for way in ways:
        for name in reads.get(way[-1], ()):
            if name == start:
                return [*way, name]
            if name not in reached:
                reached.add(name)
                ways.append([*way, name])
    return []
