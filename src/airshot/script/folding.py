"""Turns the terms of operators and functions into nodes, working out whatever is constant."""

from collections.abc import Mapping

from airshot.script.catalog import REALS
from airshot.script.runtime import easing, ranging
from airshot.script.runtime import operators as ops
from airshot.script.runtime.node import Cell, Node
from airshot.script.terms import Term

_MATHS = {
    "+": ops.ADD,
    "-": ops.SUBTRACT,
    "*": ops.MULTIPLY,
    "/": ops.DIVIDE,
    "%": ops.DIVIDE,
    "div": ops.DIVIDE_WHOLE,
    "min": ops.LEAST,
    "max": ops.GREATEST,
    "pow": ops.POWER,
}
_FUNCTIONS = {
    "neg": ops.NEGATE,
    "abs": ops.ABSOLUTE,
    "sqrt": ops.ROOT,
    "exp": ops.EXPONENTIAL,
    "log": ops.LOGARITHM,
    "floor": ops.FLOOR,
    "ceil": ops.CEILING,
    "round": ops.ROUND,
    "sign": ops.SIGN,
}
_COMPARISONS = {
    "<": ops.LESS,
    "<=": ops.LESS | ops.EQUAL,
    ">": ops.GREATER,
    ">=": ops.GREATER | ops.EQUAL,
    "==": ops.EQUAL,
    "!=": ops.ANY_OUTCOME ^ ops.EQUAL,
}
_TRIPLES: dict[str, type[ops.Triple]] = {
    "clamp": ops.Clamp,
    "?:": ops.Choice,
    "lerp": easing.Blend,
    "share": easing.Share,
}


def formula_node(term: Term, inputs: Mapping[str, Node | float]) -> Node:
    """A node that answers `real`. An input that is given as a number is constant."""
    return _Formula(inputs)._node(term)


class Folder:
    def __init__(self) -> None:
        self._constants: set[Node] = set()

    def _node(self, term: Term) -> Node:
        if term.op == "constant":
            return self._constant(term.type, term.detail)
        return self._folded(term)

    def _constant(self, type: str, value: float | str) -> Node:
        if isinstance(value, str):
            return ops.Words(value)
        cell = Cell(0, float(value)) if type in REALS else Cell(int(value))
        self._constants.add(cell)
        return cell

    def _folded(self, term: Term) -> Node:
        operands = [self._node(part) for part in term.parts]
        if term.op in ("?:", "and", "or") and operands[0] in self._constants:
            holds = bool(operands[0].whole())
            return operands[2 - holds if term.op == "?:" else holds == (term.op == "and")]
        node = _operation(term, operands)
        return self._settled(term.type, node) if self._constants.issuperset(operands) else node

    def _settled(self, type: str, node: Node) -> Node:
        return self._constant(type, node.real() if type in REALS else int(node.whole()))


class _Formula(Folder):
    def __init__(self, inputs: Mapping[str, Node | float]) -> None:
        super().__init__()
        self._inputs = inputs

    def _node(self, term: Term) -> Node:
        if term.op != "input":
            return super()._node(term)
        given = self._inputs[term.detail]
        return given if isinstance(given, Node) else self._constant(term.type, given)


def _operation(term: Term, operands: list[Node]) -> Node:
    op, first, last = term.op, operands[0], operands[-1]
    is_real, rounds = term.parts[0].type in REALS, term.type == "f32"
    if op in _MATHS:
        return (ops.RealMaths if is_real else ops.WholeMaths)(first, last, _MATHS[op], rounds)
    if op in _COMPARISONS:
        comparison = ops.RealComparison if is_real else ops.WholeComparison
        return comparison(first, last, _COMPARISONS[op])
    if op in _FUNCTIONS:
        if is_real:
            return ops.RealFunction(first, _FUNCTIONS[op], rounds)
        return ops.WholeMaths(Cell(0), first, ops.SUBTRACT)
    if op in _TRIPLES:
        return _TRIPLES[op](*operands)
    match op:
        case "int":
            return ops.Truncate(first) if is_real else first
        case "f32" | "f64" if not is_real:
            return ops.Widen(first, 0, rounds)
        case "f32" | "f64":
            return ops.RealFunction(first, ops.KEEP, True) if rounds else first
        case "not" if isinstance(first, ops.WholeComparison | ops.RealComparison):
            return type(first)(first.left, first.right, first.code ^ ops.ANY_OUTCOME)
        case "not":
            return ops.Not(first)
        case "table":
            return ops.Table(first, term.detail.xs, term.detail.ys)
        case "ease":
            return easing.Ease(first, term.detail)
    return {"and": ops.Both, "or": ops.Either, "in": ranging.Member}[op](first, last)
