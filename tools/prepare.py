"""The set-up behind `./run`: system packages, the environment and the release build.

The build goes to .venv/built and never beside the sources, where a stale extension would hide an
edited file.
"""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path

import launch

ROOT = Path(launch.ROOT)
STAMPS = Path(launch.STAMPS)
SOURCE = ROOT / "src/airshot"
BUILT = ROOT / ".venv/built"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))

# Debian's package for each shared library that the window loads.
GRAPHICS = {
    "GL": "libgl1",
    "EGL": "libegl1",
    "X11": "libx11-6",
    "Xext": "libxext6",
    "Xcursor": "libxcursor1",
    "Xi": "libxi6",
    "Xfixes": "libxfixes3",
    "Xrandr": "libxrandr2",
}
TEST_PROGRAMS = {"Xvfb": "xvfb", "xdotool": "xdotool"}


def say(message: str) -> None:
    print(f"run: {message}", file=sys.stderr, flush=True)


def call(*command: str) -> None:
    """Runs a step quietly, and shows its output only if it fails."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
    )
    if done.returncode:
        sys.exit(f"{done.stdout}\nrun: this failed: {' '.join(command)}")


def install_system(packages: list[str]) -> None:
    if not packages:
        return
    names = " ".join(packages)
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        sys.exit(
            f"run: system packages are missing. Install them with: sudo apt-get install {names}"
        )
    say(f"installing {names}")
    call("apt-get", "update")
    call("apt-get", "install", "-y", "--no-install-recommends", *packages)


def install_python(requirements: list[str]) -> None:
    call(launch.PYTHON, "-m", "pip", "install", "-c", "constraints.txt", *requirements)


def missing_for(step: str) -> list[str]:
    """The Debian packages that a step needs and this machine lacks."""
    python = f"python3.{sys.version_info.minor}"
    if step == "environment":
        return [] if find_spec("ensurepip") else [f"{python}-venv"]
    if step == "graphics":
        missing = [package for name, package in GRAPHICS.items() if not find_library(name)]
        return [*missing, "libgl1-mesa-dri"] if missing and sys.platform == "linux" else []
    if step == "testing":
        return [package for name, package in TEST_PROGRAMS.items() if not shutil.which(name)]
    missing = [] if shutil.which("cc") else ["gcc", "libc6-dev", "make"]
    has_headers = Path(sysconfig.get_config_var("INCLUDEPY"), "Python.h").exists()
    return missing if has_headers else [*missing, f"{python}-dev"]


def environment() -> None:
    say("installing the Python dependencies")
    if not (ROOT / ".venv/bin/pip").exists():
        call(sys.executable, "-m", "venv", ".venv")
    install_python(PROJECT["build-system"]["requires"] + PROJECT["project"]["dependencies"])
    for packages in ROOT.glob(".venv/lib/*/site-packages"):
        (packages / "airshot.pth").write_text(f"{BUILT}\n")


def testing() -> None:
    say("installing the test tools")
    install_python(PROJECT["project"]["optional-dependencies"]["test"])


def compiler_inputs() -> list[Path]:
    """The compiled modules, and those that they import, whose constants are copied into them."""
    patterns = PROJECT["tool"]["airshot"]["compiled"]
    compiled = {path for pattern in patterns for path in SOURCE.glob(pattern)}
    imported = {
        SOURCE / (module.replace(".", "/") + ending)
        for path in compiled
        for module in re.findall(r"from airshot\.([\w.]+) import", path.read_text("utf-8"))
        for ending in (".py", "/__init__.py")
    }
    return sorted(compiled) + sorted(path for path in imported - compiled if path.exists())


def build() -> None:
    digest = hashlib.sha256(sys.version.encode())
    for path in [*compiler_inputs(), ROOT / "setup.py", ROOT / "constraints.txt"]:
        digest.update(str(path).encode() + path.read_bytes())
    stamp = BUILT / "compiled-from"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        say("compiling the core; this takes about six minutes")
        shutil.rmtree(BUILT, ignore_errors=True)
        call(launch.PYTHON, "setup.py", "build_ext", "--build-lib", str(BUILT), "--parallel", "4")
        stamp.write_text(digest.hexdigest())
    for path in (BUILT / "airshot").rglob("*"):
        if path.is_file() and path.suffix != ".so":
            path.unlink()
    ignored = shutil.ignore_patterns("__pycache__", ".*")
    shutil.copytree(SOURCE, BUILT / "airshot", ignore=ignored, dirs_exist_ok=True)
    call(launch.PYTHON, "-m", "compileall", "-q", str(BUILT))


def run(steps: dict[str, str]) -> None:
    work = {"environment": environment, "testing": testing, "build": build}
    STAMPS.mkdir(parents=True, exist_ok=True)
    with (STAMPS / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # a second ./run waits, then finds the work done
        due = {step: inputs for step, inputs in steps.items() if not launch.is_done(step, inputs)}
        try:
            install_system([package for step in due for package in missing_for(step)])
            for step, inputs in due.items():
                (STAMPS / step).unlink(missing_ok=True)
                if step in work:
                    work[step]()
                (STAMPS / step).write_text(inputs)
        except KeyboardInterrupt:
            sys.exit(130)
