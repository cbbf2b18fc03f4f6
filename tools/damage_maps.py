"""Damages real map files at random. Each must load or give one message, within 2 s and 500 MB.

    .venv/bin/python tools/damage_maps.py FOLDER [--cases N] [--seed K] [--only .ent]

It takes every .bsp, .map, .ent and .route under the folder, and makes a .pak of the smallest .bsp.
Set PYTHONPATH=.venv/built for the release build, to which the limits apply.
"""

import os
import re
import struct
import sys
import traceback
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from airshot.content.levels import load_level
from airshot.content.quake_data.search import VARIABLE
from airshot.core.errors import InputError

_MOST_SECONDS = 2.0
_MOST_MEGABYTES = 500.0
_OUTCOMES = ("loaded", "refused", "crashed")
_FOLDERS = {".bsp": "maps", ".map": "maps", ".ent": "maps", ".route": "race/routes", ".pak": "."}

_AWKWARD_BYTES = [
    *(struct.pack("<i", number) for number in (0, 1, -1, 2**31 - 1, -(2**31), 0x7FFF7FFF)),
    *(struct.pack("<f", float(word)) for word in ("nan", "inf", "1e30", "-1e-30", "131072")),
    *(b"1e99", b"nan ", b'"', b"{", b"}", b"*999", b"\xb2", b"../", b"\0"),
]
_AWKWARD_WORDS = [
    *(b"", b"0", b"-1", b"1e-30", b"1e308", b"nan", b"inf", b"99999", b"-131072", b"9" * 5000),
    *(b"*1", b"*999", b'"', b"{", b"}", b"(", b"//", b"\n", b"\0", b"\xff\x1b[2J", b"../../x"),
]


def pak_of(files: dict[str, bytes]) -> bytes:
    body, directory = b"", b""
    for name, data in files.items():
        directory += struct.pack("<56sII", name.encode("latin-1"), 12 + len(body), len(data))
        body += data
    return struct.pack("<4sII", b"PACK", 12 + len(body), len(directory)) + body + directory


def damaged(data: bytes, suffix: str, rng: Random) -> bytes:
    if rng.random() < 0.15:
        return data[: rng.randrange(len(data))]
    times = rng.choice((1, 1, 3, 20))
    if suffix == ".bsp":
        return _overwritten(data, [(0, 124), *struct.iter_unpack("<II", data[4:124])], times, rng)
    if suffix == ".pak":
        return _overwritten(data, [(0, 12), struct.unpack("<II", data[4:12])], times, rng)
    return _miswritten(data, times, rng)


def _overwritten(data: bytes, parts: list[tuple[int, int]], times: int, rng: Random) -> bytes:
    """Each part is as likely to be hit as any other."""
    changed = bytearray(data)
    for _ in range(times):
        start, size = rng.choice([part for part in parts if part[1]])
        small = bytes([rng.randrange(4), 0])
        new = rng.choice([rng.choice(_AWKWARD_BYTES), rng.randbytes(1), small])
        at = start + rng.randrange(size) // len(new) * len(new)
        changed[at : at + len(new)] = new
    return bytes(changed)


def _miswritten(data: bytes, times: int, rng: Random) -> bytes:
    """Changes words, and drops or repeats runs of them."""
    parts = re.split(rb'([\s"]+)', data)
    for _ in range(times):
        at, kind = rng.randrange(0, len(parts), 2), rng.random()
        if kind < 0.8:
            parts[at] = rng.choice(_AWKWARD_WORDS) if kind < 0.5 else rng.choice(parts[::2])
        else:
            run = slice(at + 1, at + 1 + 2 * rng.randrange(1, 40))
            parts[run] = parts[run] * rng.choice((0, 2, 50))
    return b"".join(parts)


def _samples(folder: Path) -> list[tuple[Path, bytes, Path | None]]:
    """A file's name and bytes, and the map that it goes with."""
    files = [path for path in sorted(folder.rglob("*")) if path.suffix in _FOLDERS]
    maps = {path.stem: path for path in files if path.suffix == ".bsp"}
    samples: list[tuple[Path, bytes, Path | None]] = []
    for path in files:
        if path.suffix in (".bsp", ".map"):
            samples.append((path, path.read_bytes(), None))
        elif path.suffix != ".pak" and path.stem in maps:
            samples.append((path, path.read_bytes(), maps[path.stem]))
    if maps:
        small = min(maps.values(), key=lambda path: path.stat().st_size)
        inside = {f"maps/{small.name}": small.read_bytes(), "gfx/palette.lmp": bytes(768)}
        samples.append((small.with_suffix(".pak"), pak_of(inside), None))
    return samples


def _attempt(path: Path, data: bytes, map: Path | None) -> tuple[str, float, float]:
    """The outcome, CPU seconds and megabytes, from a process of its own."""
    with TemporaryDirectory() as root:
        (Path(root) / "maps").mkdir()
        (Path(root) / "race/routes").mkdir(parents=True)
        (Path(root) / _FOLDERS[path.suffix] / path.name).write_bytes(data)
        if map:
            (Path(root) / "maps" / map.name).symlink_to(map.absolute())
        os.environ[VARIABLE] = os.environ["AIRSHOT_HOME"] = root
        if (child := os.fork()) == 0:
            os._exit(_OUTCOMES.index(_load(path.stem)))
        _, status, usage = os.wait4(child, 0)
    outcome = _OUTCOMES[os.WEXITSTATUS(status)] if os.WIFEXITED(status) else "crashed"
    return outcome, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def _load(name: str) -> str:
    try:
        load_level(name).scenery()
    except InputError as error:
        return "refused" if str(error).isprintable() else "crashed"
    except Exception:
        traceback.print_exc()
        return "crashed"
    return "loaded"


def main() -> None:
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cases", type=int, default=100, help="for each file")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="the end of the names of the files to take")
    arguments = parser.parse_args()
    failures = 0
    for path, data, map in _samples(arguments.folder):
        if not path.name.endswith(arguments.only):
            continue
        tally, slowest, largest = Counter[str](), 0.0, 0.0
        for case in range(arguments.cases):
            rng = Random(f"{arguments.seed} {path.name} {case}")
            outcome, seconds, megabytes = _attempt(path, damaged(data, path.suffix, rng), map)
            tally[outcome] += 1
            slowest, largest = max(slowest, seconds), max(largest, megabytes)
            if outcome == "crashed" or seconds > _MOST_SECONDS or megabytes > _MOST_MEGABYTES:
                failures += 1
                print(f"FAILED {path.name} {case}: {outcome}, {seconds:.2f} s, {megabytes:.0f} MB")
        counts = ", ".join(f"{tally[outcome]} {outcome}" for outcome in _OUTCOMES)
        print(f"{path.name}: {counts}; at most {slowest:.2f} s and {largest:.0f} MB", flush=True)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
