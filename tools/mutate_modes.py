"""Changes each number in the built-in modes, one at a time, and lists those that no test sees.

Run it from the root, after any `./run`: `.venv/bin/python tools/mutate_modes.py [MODE...]`
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import pytest

from airshot.content import mode_file
from airshot.content.find import BUILT_IN

MODES = BUILT_IN / "modes"
TESTS = Path("tests/modes")
# Comments, texts, the header and keys that only describe are passed over; a number is kept.
_PIECES = re.compile(
    r'#.*|"[^"]*"|^(?:logic |base |mode=|title=|brief=|formats=|spawnset=).*'
    r"|(?<![\w.])(-?\d+(?:\.\d+)?)",
    re.MULTILINE,
)


def mutants(path: Path) -> Iterator[tuple[Path, int, str]]:
    text = path.read_text("utf-8")
    for found in _PIECES.finditer(text):
        if number := found[1]:
            is_switch = number == "1" and text[found.start() - 1] == "="  # where 2 means the same
            other = str(
                float(number) * 1.5 if "." in number else 0 if is_switch else int(number) + 1
            )
            changed = text[: found.start()] + other + text[found.end() :]
            yield path, text.count("\n", 0, found.start()) + 1, changed


def tests_of(path: Path) -> list[Path]:
    """A layer that modes share is tested through all that stand on it."""
    if path.stem == "common":
        return sorted(TESTS.glob("test_*.py"), key=lambda test: test.stem != "test_common")
    if path.suffix == ".qmode":
        return [TESTS / f"test_{path.stem}.py"]
    use = re.compile(rf"^use {path.stem}\b", re.MULTILINE)
    users = [other for other in MODES.rglob("*.q*") if use.search(other.read_text("utf-8"))]
    return [test for user in sorted(users) for test in tests_of(user)]


def fails(tests: list[Path]) -> bool:
    with redirect_stdout(StringIO()):
        return pytest.main(["-xq", "-p", "no:cacheprovider", *map(str, dict.fromkeys(tests))]) == 1


def survives(mutant: tuple[Path, int, str]) -> bool:
    path, _, changed = mutant
    real = mode_file.read_text
    with patch.object(
        mode_file, "read_text", lambda at, most: changed if at == path else real(at, most)
    ):
        return not fails([*tests_of(path), TESTS / "test_keys.py"])


def main(names: list[str]) -> int:
    paths = [path for path in sorted(MODES.rglob("*.q*")) if path.stem in names or not names]
    every = [mutant for path in paths for mutant in mutants(path)]
    unseen = 0
    with get_context("fork").Pool(os.cpu_count(), maxtasksperchild=1) as pool:
        if pool.apply(fails, ([test for path in paths for test in tests_of(path)],)):
            sys.exit("A test fails with nothing changed, so every change would seem to be seen")
        for (path, line, changed), lives in zip(every, pool.imap(survives, every), strict=True):
            if lives:
                unseen += 1
                print(f"{path.name}:{line}: {changed.splitlines()[line - 1].strip()}", flush=True)
    print(f"{len(every) - unseen} of {len(every)} changes fail a test")
    return int(unseen > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
