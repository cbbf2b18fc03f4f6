"""The bounds on a script, which keep both checking and running it quick."""

TOKENS_PER_LINE = 512
NESTING = 48  # of brackets, and of blocks
DEPTH = 96  # of operators and blocks together, with procs and curves written out
STRING_BYTES = 120
TEXT_PARTS = 8
FORMULA_LENGTH = 512

PARAMS = 64
STATES = 32
STATE_CELLS = 512
TIMERS = 8
PROCS = 16
PROC_ARGUMENTS = 4
CURVES = 64
CURVE_POINTS = 16

SLOT_SIZE = 4096  # operands, operators and statements, with procs and curves written out
SLOT_COST = 8192  # the same along the dearest path, with a loop's body counted for every member
