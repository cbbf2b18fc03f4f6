"""The process behind a `LocalServer`. It prints its port, or ends with the cause of its failure."""

import json
import os
import signal
import sys
from threading import Thread

from airshot.content.modes import load_mode
from airshot.content.setup import load_schedule
from airshot.core.errors import InputError
from airshot.server.address import listen
from airshot.server.hosting import prepare, run
from airshot.server.house import House
from airshot.server.rotation import Rotation


def main() -> None:
    Thread(target=_end_with_parent, daemon=True).start()
    map, mode, overrides, bots, skill, public_port = json.loads(sys.argv[1])
    address = ("127.0.0.1", 0) if public_port is None else ("0.0.0.0", public_port)
    try:
        with listen(address) as port:
            settings = [(key, value) for key, value in overrides]
            schedule = load_schedule(map, load_mode(mode, settings))
            authority = prepare(schedule.first, House("Airshot game", bots, skill))
            # A locked format would shut out the friends who have yet to join.
            authority.starts_on_join = public_port is None or not authority.match.settings.locked
            rotation = Rotation(authority, schedule.cycle)
            run(authority, rotation, port, lambda: print(port.getsockname()[1], flush=True))
    except InputError as error:
        sys.exit(" ".join(str(error).splitlines()))


def _end_with_parent() -> None:
    """The parent holds the other end of standard input, which closes however the parent ends."""
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    main()
