"""Runs a grammar over one line, within the limits, and says where and why it does not fit."""

import unicodedata
from collections.abc import Callable, Mapping
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from airshot.script import limits, tree
from airshot.script.diagnostics import Place

_BRACKETS = {"(": 1, "[": 1, ")": -1, "]": -1}
# What to ask for, by the first of these terminals that the parser would have taken.
_WANTED = {
    "NUMBER": "a value",
    "NAME": "a name",
    "RPAR": "')'",
    "RSQB": "']'",
    "COLON": "':'",
    "EQUAL": "'='",
    "IN": "'in'",
    "$END": "the end of the line",
    "LPAR": "'('",
}


@v_args(inline=True)
class Pieces(Transformer[Token, Any]):
    """A method for each rule that the grammars share. A token's `value` is its place."""

    def choice(self, condition: Any, mark: Token, then: Any, otherwise: Any) -> tree.Operation:
        return tree.Operation("?:", [condition, then, otherwise], at=mark.value)

    def infix(self, left: Any, operator: Token, right: Any) -> tree.Operation:
        return tree.Operation(str(operator), [left, right], at=operator.value)

    def expressions(self, *pieces: tree.Piece) -> list[tree.Piece]:
        return list(pieces)

    def name(self, name: Token) -> tree.Name:
        return tree.Name(str(name), at=name.value)


class Reader:
    """`foreign` has advice for stray characters, and `advise` may have some for a stray token."""

    def __init__(
        self,
        grammar: str,
        pieces: Pieces,
        foreign: Mapping[str, str],
        advise: Callable[[list[Token], Token], str],
    ) -> None:
        self._foreign = foreign
        self._advise = advise
        # Building the tables takes longer than all the rest, so they are kept beside the bytecode.
        self._lark = Lark(
            Path(__file__).with_name(grammar).read_text("utf-8"),
            start="line",
            parser="lalr",
            lexer="basic",
            transformer=pieces,
            cache=f"{cache_from_source(__file__)}.{grammar}",
        )

    def read(self, code: str, start: Place) -> tuple[Any, list[Token]]:
        """`code` begins at `start`. Raises InputError at the first fault."""
        parser: Any = self._lark.parse_interactive(code)
        taken: list[Token] = []
        depth = 0
        try:
            for token in parser.lexer_thread.lex(parser.parser_state):
                # The tree's builder is shared, so each token carries its own place to it.
                token.value = at = start._replace(column=start.column + token.start_pos)
                depth += _BRACKETS.get(token, 0)
                if depth > limits.NESTING:
                    raise at.refusal(f"brackets are nested more than {limits.NESTING} deep")
                if len(taken) == limits.TOKENS_PER_LINE:
                    raise at.refusal(f"a line holds at most {len(taken)} names, numbers and signs")
                parser.feed_token(token)
                taken.append(token)
            return parser.feed_eof(), taken
        except UnexpectedCharacters as error:
            cause = self._foreign.get(error.char, f"unexpected character {_described(error.char)}")
            raise start._replace(column=start.column + error.column - 1).refusal(cause) from None
        except UnexpectedToken as error:
            at = error.token.value or start._replace(column=start.column + len(code))
            cause = self._advise(taken, error.token) or self._expected(taken, error.token)
            raise at.refusal(cause) from None

    def keywords(self) -> list[str]:
        spellings = [terminal.pattern.value for terminal in self._lark.terminals]
        return [word for word in spellings if word.isalpha()]

    def _expected(self, taken: list[Token], token: Token) -> str:
        parser: Any = self._lark.parse_interactive()
        for each in taken:
            parser.feed_token(each)
        accepted = parser.accepts()
        wanted = next(words for terminal, words in _WANTED.items() if terminal in accepted)
        return f"expected {wanted}, found {shown(token)}"


def shown(token: Token) -> str:
    return f"{str(token)!r}" if token else "the end of the line"


def shallow(expression: tree.Expression) -> tree.Expression:
    level = [expression]
    for _ in range(limits.DEPTH):
        level = [part for each in level for part in each.parts()]
        if not level:
            return expression
    raise expression.at.refusal(f"operators are nested more than {limits.DEPTH} deep")


def _described(character: str) -> str:
    """One that is not ASCII may be invisible, or look like one that is."""
    if character.isascii():
        return repr(character)
    return f"{character!r} ({unicodedata.name(character, 'unnamed').lower()})"
