"""Reads a Quake server's config, and those that it runs, into the variables that they set."""

from dataclasses import dataclass, field
from pathlib import Path

from airshot.content.quake_data.search import data_round, game_folders
from airshot.content.quake_data.shelf import Folder, normal
from airshot.core.console import Statement, read_statements
from airshot.core.declared import Given
from airshot.core.files import is_file, read_bytes

_MOST_BYTES = 1024 * 1024
_MOST_FILES = 64
_SETTERS = ("set", "seta", "sets", "set_tp", "serverinfo", "localinfo")


@dataclass
class Config:
    """A command with words counts as a variable, and the last value of each stands."""

    path: Path
    values: dict[str, Given] = field(default_factory=dict)  # by names in lower case
    bare: dict[str, None] = field(default_factory=dict)  # commands without words
    absent: dict[str, Given] = field(default_factory=dict)  # files that `exec` names


def read_config(path: Path) -> Config:
    config = Config(path)
    _run(config, [path], [])
    return config


def _run(config: Config, chain: list[Path], done: list[Path]) -> None:
    path = chain[-1]
    done.append(path)
    for statement in read_statements(read_bytes(path, _MOST_BYTES), str(path)):
        name, words = statement.name, statement.words
        if name in _SETTERS and words:
            name, words = words[0].lower(), words[1:]
        words = words[1:] if words[:1] == ["="] else words
        if not words:
            config.bare[name] = None
        elif name == "exec":
            _exec(config, statement, chain, done)
        else:
            config.values[name] = Given(" ".join(words).strip(), statement.file, statement.line)


def _exec(config: Config, statement: Statement, chain: list[Path], done: list[Path]) -> None:
    """Quake looks in its game folders. The first config may lie anywhere."""
    name, data = " ".join(statement.words).replace("\\", "/"), data_round(chain[0])
    folders = [chain[0].parent, *(game_folders(data) if data else []), chain[-1].parent]
    files = (_file(folder, each) for each in (name, f"{name}.cfg") for folder in folders)
    found = next(filter(None, files), None)
    if found is None:
        config.absent.setdefault(name, Given(name, statement.file, statement.line))
    elif any(found.samefile(each) for each in chain):
        raise statement.refusal(f"exec {found.name} goes round in a circle")
    elif len(done) == _MOST_FILES:
        raise statement.refusal(f"a config may exec at most {_MOST_FILES} files")
    else:
        _run(config, [*chain, found], done)


def _file(folder: Path, name: str) -> Path | None:
    """In any letter case, as configs come from Windows too."""
    if is_file(folder / name):
        return folder / name
    stored = Folder(folder).find(normal(name))
    return stored and Path(stored.file)
