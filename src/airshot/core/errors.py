"""The one error for input that cannot be used, worded for the person who wrote it."""

from collections.abc import Iterable
from difflib import get_close_matches

_NAMES_WORTH_LISTING = 8


class InputError(Exception):
    """Reads as `file:line:column: cause`, without the parts that are unknown."""

    def __init__(self, cause: str, file: str = "", line: int = 0, column: int = 0) -> None:
        super().__init__(cause, file, line, column)
        self.cause = cause
        self.file = file
        self.line = line
        self.column = column

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{place}: {self.cause}" if place else self.cause


def nearest(word: str, names: Iterable[str]) -> str:
    """The valid name that `word` was most likely meant to be, or nothing."""
    by_lower = {name.lower(): name for name in names}
    matches = get_close_matches(word.lower(), by_lower, n=1)
    return by_lower[matches[0]] if matches else ""


def unknown(kind: str, word: str, names: Iterable[str]) -> str:
    """The cause to give for a name that does not exist, with the way out."""
    choices = list(names)
    cause = f"unknown {kind} {word!r}"
    if match := nearest(word, choices):
        return f"{cause}; did you mean {match!r}?"
    if 0 < len(choices) <= _NAMES_WORTH_LISTING:
        return f"{cause}; choose from {', '.join(choices)}"
    return cause
