"""A bot match, through `airshot sim`."""

import json
import subprocess
import sys
from typing import Any

Match = dict[str, Any]


def played(*arguments: str) -> Match:
    """Its first and last record as one, with those between as `events`."""
    command = [sys.executable, "-P", "-m", "airshot", "sim", "--json", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr.strip())
    first, *events, last = map(json.loads, done.stdout.splitlines())
    return {**first, **last, "events": events}
