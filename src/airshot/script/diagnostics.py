"""Where something stands in a file, and what is wrong with it."""

from typing import NamedTuple

from airshot.core.declared import Given
from airshot.core.errors import InputError

# Finding the nearest name is slow, and nobody reads further than this.
_MOST_FAULTS = 100


class Place(NamedTuple):
    """Lines and columns count from 1; 0 is unknown."""

    file: str = ""
    line: int = 0
    column: int = 0

    def refusal(self, cause: str) -> InputError:
        return InputError(cause, self.file, self.line, self.column)


def place_of(given: Given) -> Place:
    return Place(given.file, given.line)


class Diagnostic(NamedTuple):
    at: Place
    severity: str  # error or warning
    message: str

    def __str__(self) -> str:
        return str(self.at.refusal(self.message))

    def record(self) -> dict[str, object]:
        """For JSON."""
        return {"severity": self.severity, **self.at._asdict(), "message": self.message}


class Report:
    """Collects faults, each once, though a proc is checked at every call."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self._errors = 0

    def error(self, at: Place, message: str) -> None:
        fault = Diagnostic(at, "error", message)
        if fault not in self._found and not self.is_full:
            self._found[fault] = None
            self._errors += 1

    def warn(self, at: Place, message: str) -> None:
        self._found[Diagnostic(at, "warning", message)] = None

    def refuse(self, error: InputError) -> None:
        self.error(Place(error.file, error.line, error.column), error.cause)

    @property
    def has_errors(self) -> bool:
        return self._errors > 0

    @property
    def is_full(self) -> bool:
        return self._errors >= _MOST_FAULTS

    def in_order(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda fault: fault.at)
