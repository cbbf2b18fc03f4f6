"""The node that all others derive from, and the cell that holds a value.

The checker has settled every type, so a node is only ever asked in its own way: `real` for f32
and f64, `text` for text, `run` for a statement, `whole` for the rest. A bool is 0 or 1, and a set
has a bit for each member.
"""

from typing import Final, final

from mypy_extensions import i64

# Typed, since mypyc boxes a conditional that has a plain int on one side and an i64 on the other.
NONE: Final[i64] = -1
NIL: Final[i64] = 0  # also `no`

# What `run` tells the statements around it.
GO_ON: Final[i64] = 0
BREAK: Final = 1
RETURN: Final = 2
CONTINUE: Final = 3
STOP: Final = 4  # leaves the slot, even from inside a proc


class Node:
    def __init__(self) -> None:
        self.is_stored = False
        self.stored_whole: i64 = 0
        self.stored_real = 0.0

    def whole(self) -> i64:
        raise NotImplementedError

    def real(self) -> float:
        raise NotImplementedError

    def text(self) -> str:
        return str(whole_of(self))

    def run(self) -> i64:
        """An action that is only a statement defines this, and one with a result `whole`."""
        self.whole()
        return GO_ON

    def put_whole(self, value: i64) -> None:
        raise NotImplementedError

    def put_real(self, value: float) -> None:
        raise NotImplementedError

    def sift(self, members: i64) -> i64:
        """Those of a set for whom a test holds, were each its first argument."""
        raise NotImplementedError


@final
class Cell(Node):
    """A variable or, if nothing writes to it, a constant."""

    def __init__(self, whole: i64 = 0, real: float = 0.0) -> None:
        self.is_stored = True
        self.stored_whole = whole
        self.stored_real = real

    def whole(self) -> i64:
        return self.stored_whole

    def real(self) -> float:
        return self.stored_real

    def put_whole(self, value: i64) -> None:
        self.stored_whole = value

    def put_real(self, value: float) -> None:
        self.stored_real = value

    def copy(self, other: "Cell") -> None:
        self.stored_whole, self.stored_real = other.stored_whole, other.stored_real


# Most operands are cells. Reading them in place fuses each into the node that uses it.
def whole_of(node: Node) -> i64:
    return node.stored_whole if node.is_stored else node.whole()


def real_of(node: Node) -> float:
    return node.stored_real if node.is_stored else node.real()
