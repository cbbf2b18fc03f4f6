"""A script's text into its tree: lines into blocks, and comments onto what follows them."""

import re
from typing import NamedTuple

from airshot.core.errors import InputError
from airshot.script import limits, tree
from airshot.script.diagnostics import Place, Report
from airshot.script.grammar import parse_line

_CODE = re.compile(r'(?:[^"#]+|"[^"]*"?)*+')
_SPACES = " \N{NO-BREAK SPACE}"
_MOST_FAULTS = 20


class _Row(NamedTuple):
    piece: tree.Line
    word: str
    start: Place


def split_lines(text: str) -> list[str]:
    """As an editor counts them, which `str.splitlines` does not."""
    return re.split(r"\r*\n|\r", text)


def parse(
    text: str, file: str = "", first_line: int = 1, report: Report | None = None
) -> tree.Script:
    """Raises InputError for the first fault. The report gets one for each line that is unsound."""
    rows, tail = _rows(text, file, first_line, report)
    rows.reverse()
    declarations = []
    while rows:
        piece, _, start = rows.pop()
        if not isinstance(piece, tree.Declaration):
            is_key = isinstance(piece, tree.Assign) and start.column == 1
            advice = ", and a key must stand above the line 'logic'" if is_key else ""
            raise start.refusal(f"a statement must be indented under a slot or a proc{advice}")
        if isinstance(piece, tree.Routine):
            piece.body = _block(rows, start._replace(column=1), 1)
        declarations.append(piece)
    return tree.Script(declarations, tail)


def _rows(
    text: str, file: str, first_line: int, report: Report | None
) -> tuple[list[_Row], list[str]]:
    rows: list[_Row] = []
    comments: list[str] = []
    faults: list[InputError] = []
    for number, line in enumerate(split_lines(text), first_line):
        found = _CODE.match(line)
        assert found
        code, comment = found[0].rstrip(), line[found.end() :].rstrip()
        if code:
            start = Place(file, number, len(code) - len(code.lstrip(_SPACES)) + 1)
            try:
                piece, word = parse_line(code.lstrip(_SPACES), start)
            except InputError as error:
                faults.append(error)
                if not report or len(faults) == _MOST_FAULTS:
                    break
                report.refuse(error)
                continue
            piece.comments, piece.trail, comments = comments, comment, []
            rows.append(_Row(piece, word, start))
        elif comment or (comments[-1] if comments else rows):
            comments.append(comment)
    if faults:
        raise faults[0]
    return rows, comments[:-1] if comments[-1:] == [""] else comments


def _block(rows: list[_Row], header: Place, depth: int) -> list[tree.Statement]:
    """Takes from the end of `rows` all that is indented under the header."""
    if not _is_under(rows, header):
        raise header.refusal("this line needs an indented block under it; 'pass' does nothing")
    if depth > limits.NESTING:
        raise header.refusal(f"blocks are nested more than {limits.NESTING} deep")
    first = rows[-1]
    if first.piece.comments[:1] == [""]:
        del first.piece.comments[0]
    body: list[tree.Statement] = []
    while _is_under(rows, header):
        piece, word, start = rows.pop()
        if start.column != first.start.column:
            raise start.refusal(f"this line's indent must match line {first.start.line}'s")
        if isinstance(piece, tree.Arm | tree.For) and not piece.body:
            piece.body = _block(rows, start, depth + 1)
        if isinstance(piece, tree.Statement):
            body.append(piece)
        elif isinstance(piece, tree.Arm):
            _add_arm(body, piece, word)
    return body


def _is_under(rows: list[_Row], header: Place) -> bool:
    if not rows or isinstance(rows[-1].piece, tree.Declaration):
        return False
    return rows[-1].start.column > header.column


def _add_arm(body: list[tree.Statement], arm: tree.Arm, word: str) -> None:
    if word == "if":
        body.append(tree.If([arm], at=arm.at))
    elif body and isinstance(body[-1], tree.If) and body[-1].arms[-1].condition:
        body[-1].arms.append(arm)
    else:
        raise arm.at.refusal(f"{word!r} must follow an 'if' or 'elif' at the same indent")
