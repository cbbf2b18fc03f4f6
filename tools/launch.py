"""Decides what `./run` has to set up, and then becomes the program.

This runs before every command, so it only compares fingerprints; `prepare.py` does the work.
"""

import os
import sys
import zlib

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
PYTHON = f"{ROOT}/.venv/bin/python"
STAMPS = f"{ROOT}/.venv/stamps"


def fingerprint(*paths: str) -> str:
    """Changes when any of these files, or any file under these folders, is touched."""
    files = [f"{ROOT}/{path}" for path in paths if os.path.isfile(f"{ROOT}/{path}")]
    for path in paths:
        for folder, _, names in os.walk(f"{ROOT}/{path}"):
            if "__pycache__" not in folder and ".egg-info" not in folder:
                files += [f"{folder}/{name}" for name in names if not name.startswith(".")]
    states = [(file, (stat := os.stat(file)).st_size, stat.st_mtime_ns) for file in sorted(files)]
    return str(zlib.crc32(repr(states).encode()))


def needs(arguments: list[str], interpreted: bool) -> dict[str, str]:
    """The steps of `prepare.py` that this command relies on, each with its inputs' fingerprint."""
    command = arguments[0] if arguments else ""
    has_display = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    pins = fingerprint("pyproject.toml", "constraints.txt", "tools/prepare.py")
    steps = {"environment": pins}
    if command in ("play", "test") or (not command and has_display):
        steps["graphics"] = pins
    if command == "test":
        steps["testing"] = pins
    if not interpreted:
        steps["build"] = pins + fingerprint("src", "setup.py")
    return steps


def is_done(step: str, inputs: str) -> bool:
    try:
        with open(f"{STAMPS}/{step}") as stamp:
            return stamp.read() == inputs
    except FileNotFoundError:
        return False


def main(arguments: list[str]) -> None:
    interpreted = os.environ.get("AIRSHOT_INTERPRETED", "0") not in ("", "0")
    steps = needs(arguments, interpreted)
    if not all(is_done(step, inputs) for step, inputs in steps.items()):
        sys.path.insert(0, f"{ROOT}/tools")
        import prepare

        prepare.run(steps)
    if interpreted:
        os.environ["PYTHONPATH"] = f"{ROOT}/src"
    program = ["-m", "airshot", *arguments]
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        program = ["-m", "pytest", "-n", "auto" if len(arguments) == 1 else "0", *arguments[1:]]
    elif arguments[:1] == ["bench"]:
        program = [f"{ROOT}/benchmarks", *arguments[1:]]
    os.execv(PYTHON, [PYTHON, "-P", *program])


if __name__ == "__main__":
    main(sys.argv[1:])
