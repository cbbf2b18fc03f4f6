"""`airshot mode new`, `fmt` and `convert`."""

import sys
from argparse import Namespace
from pathlib import Path

from airshot.content import find
from airshot.content.mode_convert import convert as converted
from airshot.content.mode_file import MOST_BYTES, read_script
from airshot.content.mode_layers import known_files
from airshot.content.mode_save import Keys, patched, save_mode
from airshot.content.mode_starter import write_starter
from airshot.core.errors import InputError
from airshot.core.files import read_bytes
from airshot.script.printer import print_script


def new(arguments: Namespace) -> int:
    print(write_starter(arguments.name, arguments.base or ""))
    return 0


def fmt(arguments: Namespace) -> int:
    path = find.locate("mode", arguments.file, known_files())
    return _rewrite(path, {}, print_script(read_script(path)), arguments.write)


def convert(arguments: Namespace) -> int:
    path = find.locate("mode", arguments.file, known_files())
    keys, logic, notes = converted(path)
    for note in notes:
        print(note, file=sys.stderr)
    return _rewrite(path, keys, logic, arguments.write)


def _rewrite(path: Path, keys: Keys, logic: str, in_place: bool) -> int:
    if not in_place:
        sys.stdout.flush()
        sys.stdout.buffer.write(patched(read_bytes(path, MOST_BYTES), str(path), keys, logic))
    elif path.is_relative_to(find.BUILT_IN):
        raise InputError("is built in; leave out --write to print a copy", path.name)
    else:
        print(f"{path}: {'written' if save_mode(path, keys, logic) else 'unchanged'}")
    return 0
