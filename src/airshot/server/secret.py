"""The key by which servers know a player who comes back. It never leaves this machine."""

import os
from contextlib import suppress
from secrets import token_bytes

from airshot.content.find import home
from airshot.core.errors import InputError
from airshot.core.files import read_text

_BYTES = 32


def own_secret() -> bytes:
    """Made on first use. A file that cannot be used is left alone, and this run has its own key."""
    path, fresh = home() / "secret.key", token_bytes(_BYTES)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(fresh.hex() + "\n")
    with suppress(InputError, ValueError):
        if len(kept := bytes.fromhex(read_text(path, 1024))) == _BYTES:
            return kept
    return fresh
