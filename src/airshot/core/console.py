"""Quake's console language, in which server configs and race routes are written. Nothing is run."""

import re
from typing import NamedTuple

from airshot.core.errors import InputError

# A comment may follow a word with no space between, as it may in Quake.
_TOKEN = re.compile(r'"[^"]*"?|//.*|;|(?:(?!//)[^\s;"])+')
_LINE_END = re.compile(r"\r\n?|\n")
_RED_LETTERS = 0xDC80  # where undecodable bytes land. Quake's upper half repeats ASCII, in red.
_AS_ASCII = {_RED_LETTERS + code: chr(max(code, 32)) for code in range(128)} | {0xDC8D: " > "}
_AS_ASCII[0x1A] = " "  # with which DOS editors end a file


class Statement(NamedTuple):
    name: str  # in lower case
    words: list[str]
    file: str
    line: int

    def refusal(self, cause: str) -> InputError:
        return InputError(cause, self.file, self.line)


def read_statements(data: bytes, file: str) -> list[Statement]:
    """A line holds one, or several with semicolons between. A quote ends with its line."""
    if b"\0" in data:
        line = data.count(b"\n", 0, data.index(b"\0")) + 1
        raise InputError("is not UTF-8 text; save it as UTF-8", file, line)
    text = data.decode("utf-8-sig", "surrogateescape").translate(_AS_ASCII)
    statements = []
    for number, row in enumerate(_LINE_END.split(text), 1):
        if row.lstrip().startswith("#"):  # no comment in Quake, but people mean it as one
            continue
        words: list[str] = []
        for token in [*_TOKEN.findall(row), ";"]:
            if token == ";" and words:
                statements.append(Statement(words[0].lower(), words[1:], file, number))
                words = []
            elif token != ";" and not token.startswith("//"):
                words.append(token.strip('"'))
    return statements
