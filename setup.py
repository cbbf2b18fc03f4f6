"""Compiles the modules that pyproject.toml lists under `tool.airshot.compiled`."""

import os
import re
import shlex
import subprocess
import sysconfig
import tomllib
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

# A fused multiply-add rounds differently, and two machines must agree to the last bit.
EXACT_FLAGS = ["-ffp-contract=off"]
# Each is used if the compiler knows it. None changes a result.
SPEED_FLAGS = [
    "-fno-math-errno",
    "-flto=auto",  # lets one large file compile on every core
    # Error paths make small functions look too big to inline.
    "--param=max-inline-insns-auto=100",
    "--param=inline-unit-growth=100",
    # A vector that was stored one number at a time stalls the processor if it is read in pairs.
    "-fno-tree-vectorize",
    "-mtune-ctrl=^sse_unaligned_load_optimal,^sse_unaligned_store_optimal",
]


def compiled_modules() -> list[str]:
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))
    patterns = project["tool"]["airshot"]["compiled"]
    paths = {path for pattern in patterns for path in Path("src/airshot").glob(pattern)}
    return sorted(str(path) for path in paths if path.name != "__init__.py")


def compiler_knows(flag: str) -> bool:
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC"))
    command = [*compiler, "-Werror", flag, "-fsyntax-only", "-x", "c", os.devnull]
    return subprocess.run(command, capture_output=True).returncode == 0


def mend(source: Path) -> None:
    code = source.read_text("utf-8")
    # mypyc 2.5 negates only half of this test, and so finds every `Final` tuple of floats unset.
    code = code.replace("!= -113.0 && PyErr_Occurred()", "!= -113.0 || !PyErr_Occurred()")
    if os.name != "nt":
        # Half of the code runs once, on import. Optimising it would only make the build slow.
        once = r'__attribute__((cold, optimize("O0"))) \g<0>'
        code = re.sub(r"^char CPyDef_\w+top_level__\(void\) \{", once, code, flags=re.MULTILINE)
        # Nor is it worth inlining each function into the wrapper that Python calls it through.
        wrapper = r"__attribute__((cold)) \g<0>"
        code = re.sub(r"^PyObject \*CPyPy_.*\{$", wrapper, code, flags=re.MULTILINE)
    source.write_text(code, "utf-8")


extensions = mypycify(
    # The interpreted modules import libraries that are absent while a wheel is built.
    ["--ignore-missing-imports", "--follow-imports=silent", *compiled_modules()],
    opt_level="2",
    debug_level="0",
    group_name="airshot.compiled",
    include_runtime_files=True,
)
for source in {Path(source) for extension in extensions for source in extension.sources}:
    mend(source)
if os.name != "nt":
    added = EXACT_FLAGS + [flag for flag in SPEED_FLAGS if compiler_knows(flag)]
    for extension in extensions:
        kept = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        extension.extra_compile_args = kept + added
        extension.extra_link_args = added

setup(ext_modules=extensions)
