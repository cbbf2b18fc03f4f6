"""The bounds on a script, which keep both checking and running it quick."""

from typing import Final, NamedTuple

TOKENS_PER_LINE = 512
NESTING = 48  # of brackets, and of blocks
DEPTH = 96  # of operators and blocks together, with procs and curves written out
STRING_BYTES = 120
FORMULA_LENGTH = 512

PROGRAM_SIZE = 32768  # of all slots together; `logic 1` bounds only each slot
PROC_ARGUMENTS = 4
CURVE_POINTS = 16
NUMBERED: Final = 32  # the cells of a state with an int for its index, and the most in a range


class Limits(NamedTuple):
    """Those that a version sets. The counts take in the inherited names that a file can see."""

    declarations: dict[str, int]
    state_cells: int
    text_parts: int
    slot_size: int  # operands, operators and statements, with procs and curves written out
    slot_cost: int  # the same along the dearest path, with a loop's body counted for every member


BY_VERSION = {
    1: Limits({"param": 64, "state": 32, "timer": 8, "proc": 16, "curve": 256}, 512, 8, 4096, 8192),
    2: Limits(
        {"param": 256, "state": 128, "timer": 32, "proc": 64, "curve": 256}, 2048, 16, 8192, 65536
    ),
}
NEWEST = max(BY_VERSION)
