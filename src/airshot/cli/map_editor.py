"""`airshot map trenchbroom`."""

from argparse import Namespace
from pathlib import Path

from airshot.core.errors import InputError
from airshot.maps.editor.trenchbroom import game_files


def trenchbroom(arguments: Namespace) -> int:
    """The files get a folder of their own, so that no other game's are ever overwritten."""
    folder = Path(arguments.games).expanduser() / "Airshot"
    for name, data in game_files().items():
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}", str(path)) from None
        print(path)
    return 0
