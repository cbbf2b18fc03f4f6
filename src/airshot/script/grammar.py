"""One line of text, through grammar.lark, into a piece of the tree."""

import re
import unicodedata
from functools import cache
from math import copysign, isinf
from typing import Any

from lark import Token, v_args

from airshot.core.errors import nearest, unknown
from airshot.script import limits, tree
from airshot.script.diagnostics import Place
from airshot.script.reader import Pieces, Reader, shallow, shown
from airshot.script.runtime.numbers import INT_MAX, single

_NUMBER = re.compile(r"([0-9]+)((?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?)(f?)")
_OPENERS = "param state curve use timer proc slot if elif else for return break continue pass"
# `sum(p in playing)` has no `by`, and so calls a proc of that name in `logic 1`.
_BARE = [name for name in tree.AGGREGATES if name not in ("least", "sum")]
_BEGINNINGS = {
    "/": "; a comment begins with '#'",
    **dict.fromkeys(("and", "or", "where", "by"), "; a statement must stand on one line"),
}
_EXAMPLES = {"param": "param reach f32 = 4", "state": "state round streak[player] int = 0"}
_FOREIGN = {
    "\t": "a tab cannot stand here; use spaces",
    '"': "this text has no closing quote",
    "'": 'text goes between double quotes, "like this"',
    "!": "write 'not' instead of '!'",
    "&": "write 'and' instead of '&&'",
    "|": "write 'or' instead of '||'",
    ";": "each statement takes a line of its own, with no ';'",
    "{": "a block is opened by ':' and indented, with no braces",
}


def parse_line(code: str, start: Place) -> tuple[tree.Line, str]:
    """`code` begins at `start` and has no comment. Also gives its first word."""
    piece, tokens = _reader().read(code, start)
    return piece, str(tokens[0])


def keywords() -> list[str]:
    return _reader().keywords()


def parse_number(text: str, at: Place) -> tree.Literal:
    found = _NUMBER.fullmatch(text)
    if not found:
        raise at.refusal(f"{text!r} is not a number; write one as 3, 0.5, 0.5f or 1e-3")
    digits, fraction, suffix = found.groups()
    value = single(float(digits + fraction)) if suffix else float(digits + fraction)
    kind = "f32" if suffix else "f64" if fraction else "int"
    if isinf(value) or (kind == "int" and value > INT_MAX):
        raise at.refusal(f"this number is too large for an {kind}")
    return tree.Literal(kind, int(value) if kind == "int" else value, at=at)


@cache
def _reader() -> Reader:
    return Reader("grammar.lark", _Pieces(), _FOREIGN, _complaint)


def _complaint(taken: list[Token], token: Token) -> str:
    found = shown(token)
    if not taken:
        return f"a line cannot begin with {found}{_BEGINNINGS.get(token, '')}"
    last = taken[-1]
    if taken[0] == "state" and last == "[" and token.type == "NUMBER":
        return f"write [int], which gives {limits.NUMBERED} cells, numbered from 0"
    if taken[0] in _EXAMPLES and "=" not in taken and (not token or token == "="):
        return f"write it as in {_EXAMPLES[taken[0]]!r}"
    if taken[0] == "slot" and token == "(":
        return "a slot has its arguments already; write its name alone, and then ':'"
    if token == "is":
        return "compare with '==' or '!='"
    if token.type in ("PLUS", "MINUS", "SCALING") and taken[0].type == "NAME" and "=" not in taken:
        return f"expected '=', found {found}; write it out, as in x = x {token} 1"
    if token == "=" and taken[0] in ("if", "elif") and ":" not in taken:
        return "'=' assigns; compare with '=='"
    if token.type == "COMPARISON" and any(each.type == "COMPARISON" for each in taken):
        return "comparisons cannot be chained; join them with 'and'"
    if token in ("if", "for") and last == ":":
        return f"{found} needs an indented line of its own here"
    if token == "if" and last == "else":
        return "write 'elif' instead of 'else if'"
    if len(taken) == 1 and last.type == "NAME":
        return _stray_word(last)
    return ""


def _stray_word(word: str) -> str:
    if meant := nearest(word, _OPENERS.split()):
        return f"unknown word {str(word)!r}; did you mean {meant!r}?"
    return f"expected '=' or '(' after {str(word)!r}"


def _bare(value: Any) -> Any:
    if isinstance(value, tree.Literal) and value.type == "f32":
        raise value.at.refusal("a declared number is written without the f")
    return value


def _block(statement: tree.Statement | None) -> list[tree.Statement]:
    return [statement] if statement else []


@v_args(inline=True)
class _Pieces(Pieces):
    def named(self, word: Token, name: Token) -> tree.Declaration:
        return tree.Declaration(str(word), str(name), at=name.value)

    def timer(self, word: Token, name: Token, index: tree.Name | None) -> tree.Timer:
        return tree.Timer(str(word), str(name), index, at=name.value)

    def param(self, name: Token, type: tree.Name, value: Any) -> tree.Value:
        return tree.Value("param", str(name), type, _bare(value), at=name.value)

    def state(
        self, life: tree.Name, name: Token, index: tree.Name | None, type: tree.Name, value: Any
    ) -> tree.Value:
        return tree.Value("state", str(name), type, _bare(value), life, index, at=name.value)

    def curve(self, name: Token, argument: tree.Argument, body: Any) -> tree.Curve:
        body = body if isinstance(body, tree.Table) else shallow(body)
        return tree.Curve("curve", str(name), argument, body, at=name.value)

    def table(self, opener: Token, *numbers: tree.Literal) -> tree.Table:
        values = [float(_bare(number).value) for number in numbers]
        if opener.type == "STEPS":
            return tree.Table("steps", values[1::2], values[::2], at=numbers[0].at)
        return tree.Table("points", values[::2], values[1::2], at=numbers[0].at)

    def proc(self, name: Token, arguments: list[tree.Argument] | None) -> tree.Routine:
        return tree.Routine("proc", str(name), arguments or [], [], at=name.value)

    def slot(self, timer: Token | None, name: Token) -> tree.Routine:
        return tree.Routine("slot", f"timer {name}" if timer else str(name), [], [], at=name.value)

    def arguments(self, *pieces: tree.Piece) -> list[tree.Piece]:
        return list(pieces)

    def argument(self, name: Token, type: tree.Name) -> tree.Argument:
        return tree.Argument(str(name), type, at=name.value)

    def arm(self, word: Token, condition: tree.Expression, body: Any) -> tree.Arm:
        return tree.Arm(shallow(condition), _block(body), at=word.value)

    def otherwise(self, word: Token, body: Any) -> tree.Arm:
        return tree.Arm(None, _block(body), at=word.value)

    def loop(self, variable: tree.Name, members: Any, where: Any, body: Any) -> tree.For:
        where = where and shallow(where)
        return tree.For(variable, shallow(members), where, _block(body), at=variable.at)

    def assign(self, target: tree.Name | tree.Index, value: tree.Expression) -> tree.Assign:
        shallow(target)
        return tree.Assign(target, shallow(value), at=target.at)

    def update(self, target: tree.Name | tree.Index, sign: Token, value: Any) -> tree.Assign:
        shallow(target)
        return tree.Assign(target, shallow(value), sign[0], at=target.at)

    def alone(self, word: tree.Name) -> tree.Jump:
        """`continue` is no keyword, since `logic 1` may use it as a name."""
        if word.name != "continue":
            raise word.at.refusal(_stray_word(word.name))
        return tree.Jump(word.name, at=word.at)

    def do(self, call: tree.Expression) -> tree.Do:
        shallow(call)
        if not isinstance(call, tree.Call):
            raise call.at.refusal("this gives a value, which must be assigned or tested")
        return tree.Do(call, at=call.at)

    def jump(self, word: Token, value: tree.Expression | None = None) -> tree.Jump:
        return tree.Jump(str(word), value and shallow(value), at=word.value)

    def prefix(self, operator: Token, operand: tree.Expression) -> tree.Expression:
        match str(operator), operand:
            case "-", tree.Literal("int" | "f32" | "f64" as kind, int() | float() as value) if (
                copysign(1, value) > 0
            ):
                return tree.Literal(kind, -value, at=operator.value)
        return tree.Operation("neg" if operator == "-" else "not", [operand], at=operator.value)

    def index(self, name: Token, index: tree.Expression) -> tree.Index:
        return tree.Index(str(name), index, at=name.value)

    def call(self, name: Token, arguments: list[tree.Expression] | None) -> tree.Expression:
        match arguments:
            case [tree.Operation("in", [tree.Name(), _]) as ranging] if name in _BARE:
                return self.aggregate(name, ranging, (None, None))
        return tree.Call(str(name), arguments or [], at=name.value)

    def aggregate(self, name: Token, ranging: Any, clauses: tuple[Any, Any]) -> tree.Aggregate:
        at: Place = name.value
        if name not in tree.AGGREGATES:
            raise at.refusal(unknown("aggregate", str(name), tree.AGGREGATES))
        match ranging:
            case tree.Operation("in", [tree.Name() as variable, members]):
                return tree.Aggregate(str(name), variable, members, *clauses, at=at)
        raise at.refusal(f"an aggregate begins as {name}(NAME in SET")

    def clauses(self, where: Any, by: Any) -> tuple[Any, Any]:
        return where, by

    def ranking(self, by: Any) -> tuple[Any, Any]:
        return None, by

    def number(self, text: Token) -> tree.Literal:
        return parse_number(str(text), text.value)

    def string(self, quoted: Token) -> tree.Literal:
        at: Place = quoted.value
        text = quoted[1:-1]
        if "\\" in text or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
            raise at.refusal("text cannot hold a backslash, a tab or another control character")
        if len(text.encode()) > limits.STRING_BYTES:
            raise at.refusal(f"this text is longer than {limits.STRING_BYTES} bytes")
        return tree.Literal("text", text, at=at)

    def word(self, word: Token) -> tree.Literal:
        if word == "none":
            return tree.Literal("none", at=word.value)
        return tree.Literal("bool", int(word in ("yes", "true")), at=word.value)
