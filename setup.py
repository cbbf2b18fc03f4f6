"""Compiles the modules that pyproject.toml lists under `tool.airshot.compiled`."""

import os
import tomllib
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

FLAGS = [
    # A fused multiply-add rounds differently, and two machines must agree to the last bit.
    "-ffp-contract=off",
    "-fno-math-errno",
    # Error paths make small functions look too big to inline, and vectors that are passed through
    # memory stall when they are read back in pairs.
    "-fno-tree-vectorize",
    "--param=max-inline-insns-auto=100",
    "--param=inline-unit-growth=100",
]

patterns = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["tool"]["airshot"]["compiled"]
modules = {path for pattern in patterns for path in Path("src/airshot").glob(pattern)}
extensions = mypycify(
    [
        # The interpreted modules import libraries that are absent while a wheel is built.
        "--ignore-missing-imports",
        "--follow-imports=silent",
        *sorted(str(path) for path in modules if path.name != "__init__.py"),
    ],
    opt_level="2",
    debug_level="0",
    group_name="airshot.compiled",
    include_runtime_files=True,
)
for source in {Path(source) for extension in extensions for source in extension.sources}:
    # mypyc 2.5 negates only half of this test, and so finds every `Final` tuple of floats unset.
    code = source.read_text("utf-8")
    mended = code.replace("!= -113.0 && PyErr_Occurred()", "!= -113.0 || !PyErr_Occurred()")
    if mended != code:
        source.write_text(mended, "utf-8")
if os.name != "nt":
    for extension in extensions:
        flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        extension.extra_compile_args = [*flags, *FLAGS]

setup(ext_modules=extensions)
