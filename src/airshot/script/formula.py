"""A formula's text, through formula.lark and the tree, into a term. Letter case is ignored."""

import re
from collections.abc import Mapping
from functools import cache
from math import isinf
from typing import Any

from lark import Token, v_args

from airshot.core.errors import unknown
from airshot.script import limits, tree
from airshot.script.diagnostics import Place
from airshot.script.reader import Pieces, Reader, shallow
from airshot.script.runtime.easing import EASINGS
from airshot.script.terms import Term, constant

# Each with its arguments and help. An easing may be left out.
FUNCTIONS = {
    "sqrt": ("x", "The square root."),
    "abs": ("x", "x without its sign."),
    "min": ("a, b, ...", "The least."),
    "max": ("a, b, ...", "The greatest."),
    "pow": ("x, y", "The same as `x ^ y`."),
    "exp": ("x", "e to the power of x."),
    "log": ("x", "The natural logarithm."),
    "floor": ("x", "The whole number at or below x."),
    "ceil": ("x", "The whole number at or above x."),
    "round": ("x", "The nearest whole number; a half goes away from 0."),
    "sign": ("x", "-1, 0 or 1."),
    "clamp": ("x, low, high", "x, kept from low to high."),
    "lerp": ("a, b, t", "a when t is 0 and b when it is 1, on a line that runs on beyond them."),
    "step": ("edge, x", "0 below the edge, and 1 from it on."),
    "ease": ('t, "easing"', "Goes from 0 to 1 as t does, and is level beyond."),
    "curve": ('x, x0, x1, y0, y1, "easing"', "Eases from y0 to y1 as x goes from x0 to x1."),
}
_NUMBER = re.compile(r"([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_OPERATORS = {"||": "or", "&&": "and", "^": "pow"}
_FOREIGN = {
    '"': "this text has no closing quote",
    "'": 'an easing goes between double quotes, "like this"',
    "&": "write '&&'",
    "|": "write '||'",
    "=": "compare with '=='",
    "%": "there is no '%'; write a - b * floor(a / b)",
    "#": "a comment needs a line of its own",
}


def read_formula(text: str, start: Place, names: Mapping[str, Term]) -> Term:
    """An f64 term. Raises InputError at the first fault."""
    if len(text) > limits.FORMULA_LENGTH:
        raise start.refusal(f"a formula holds at most {limits.FORMULA_LENGTH} characters")
    return _Checker(names).real(shallow(_reader().read(text, start)[0]))


def formula_input(name: str) -> Term:
    return Term("input", "f64", detail=name)


def compact(text: str) -> str:
    """One spelling for a formula that has been read, however it was spaced."""
    return "".join(text.lower().split())


@cache
def _reader() -> Reader:
    return Reader("formula.lark", _Pieces(), _FOREIGN, _advice)


def _advice(taken: list[Token], token: Token) -> str:
    last = taken[-1] if taken else None
    if token == "*" and last == "*":
        return "write '^' for a power"
    if token in ("and", "or") or (last == "not" and token):
        return "write '&&', '||' and '!' for and, or and not"
    if token == "," and last and last.type == "NUMBER":
        return "unexpected ','; decimals take a point"
    return ""


@v_args(inline=True)
class _Pieces(Pieces):
    def prefix(self, operator: Token, operand: Any) -> Any:
        if operator == "+":
            return operand
        return tree.Operation("neg" if operator == "-" else "not", [operand], at=operator.value)

    def call(self, name: Token, arguments: list[tree.Expression] | None) -> tree.Call:
        return tree.Call(name.lower(), arguments or [], at=name.value)

    def number(self, text: Token) -> tree.Literal:
        at: Place = text.value
        if not _NUMBER.fullmatch(text):
            raise at.refusal(f"{str(text)!r} is not a number; write one as 3, 0.5 or 1e-3")
        if isinf(float(text)):
            raise at.refusal("this number is too large")
        return tree.Literal("f64", float(text), at=at)

    def string(self, quoted: Token) -> tree.Literal:
        return tree.Literal("text", quoted[1:-1].lower(), at=quoted.value)


class _Checker:
    """A formula has only doubles. Its tests are bools here, converted where they meet a number."""

    def __init__(self, names: Mapping[str, Term]) -> None:
        self._names = names

    def real(self, expression: tree.Expression) -> Term:
        term = self._term(expression)
        return _real("f64", term) if term.type == "bool" else term

    def _test(self, expression: tree.Expression) -> Term:
        term = self._term(expression)
        return term if term.type == "bool" else Term("!=", "bool", (term, constant("f64", 0.0)))

    def _term(self, expression: tree.Expression) -> Term:
        match expression:
            case tree.Literal("f64", value):
                return constant("f64", value)
            case tree.Name(name) if name.lower() in self._names:
                return self._names[name.lower()]
            case tree.Name(name) if name.lower() in FUNCTIONS:
                raise expression.at.refusal(f"{name} is a function; write {name}(...)")
            case tree.Name(name):
                raise expression.at.refusal(unknown("name", name, self._names))
            case tree.Call():
                return self._call(expression)
            case tree.Operation(operator, operands):
                return self._operation(_OPERATORS.get(operator, operator), operands)
        raise expression.at.refusal("text can only name the easing of ease or curve")

    def _operation(self, operator: str, operands: list[tree.Expression]) -> Term:
        if operator in ("and", "or", "not"):
            return Term(operator, "bool", tuple(map(self._test, operands)))
        if operator == "?:":
            return _real(operator, self._test(operands[0]), *map(self.real, operands[1:]))
        type = "bool" if operator[0] in "<>=!" else "f64"
        return Term(operator, type, tuple(map(self.real, operands)))

    def _call(self, call: tree.Call) -> Term:
        name, arguments = call.name, list(call.arguments)
        if name not in FUNCTIONS:
            raise call.at.refusal(unknown("function", name, FUNCTIONS))
        takes = FUNCTIONS[name][0]
        count = sum(argument.isalnum() for argument in takes.split(", "))
        has_easing = takes.endswith('"') and len(arguments) == count + 1
        easing = _easing(arguments.pop()) if has_easing else EASINGS["linear"]
        if len(arguments) < count or (len(arguments) > count and not takes.endswith("...")):
            raise call.at.refusal(f"wrong number of arguments for {name}({takes})")
        parts = [self.real(argument) for argument in arguments]
        match name:
            case "min" | "max":
                return _in_pairs(name, parts)
            case "clamp":  # unlike the logic's, it lets a NaN through
                return _real("min", _real("max", *parts[:2]), parts[2])
            case "step":
                return Term("<=", "bool", tuple(parts))
            case "ease":
                return Term("ease", "f64", tuple(parts), easing)
            case "curve":
                eased = Term("ease", "f64", (_real("share", *parts[:3]),), easing)
                return _real("lerp", *parts[3:], eased)
        return _real(name, *parts)


def _real(op: str, *parts: Term) -> Term:
    return Term(op, "f64", parts)


def _in_pairs(op: str, parts: list[Term]) -> Term:
    """Halved, so that a long list makes no deep tree."""
    if len(parts) == 1:
        return parts[0]
    half = len(parts) // 2
    return _real(op, _in_pairs(op, parts[:half]), _in_pairs(op, parts[half:]))


def _easing(given: tree.Expression) -> int:
    if not isinstance(given, tree.Literal) or not isinstance(given.value, str):
        raise given.at.refusal('an easing goes between double quotes, as in "smooth"')
    if given.value not in EASINGS:
        raise given.at.refusal(unknown("easing", given.value, EASINGS))
    return EASINGS[given.value]
