"""A private X server with the real game on it, driven as a person would drive it."""

import json
import os
import select
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

PATIENCE = 90  # seconds; reached only when something is wrong


@contextmanager
def killed_at_exit(command, **options):
    with subprocess.Popen(command, text=True, stdout=subprocess.PIPE, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def x_server(*options):
    """Yields an environment whose display it is."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    with killed_at_exit([*command, "-noreset", *options], stderr=subprocess.DEVNULL) as server:
        yield os.environ | {"DISPLAY": f":{read_line(server)}"}
        server.terminate()  # so that it removes its socket
        server.wait(PATIENCE)


@contextmanager
def game_on_screen(*arguments):
    command = [sys.executable, str(Path(__file__).with_name("reporting_game.py")), *arguments]
    with (
        x_server() as environment,
        killed_at_exit(command, env=environment, stdin=subprocess.PIPE) as process,
    ):
        yield Desktop(process, environment)


def read_line(process):
    assert select.select([process.stdout], [], [], PATIENCE)[0], f"{process.args[0]} hangs"
    return process.stdout.readline().strip()


class Desktop:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment
        self.state()

    def state(self):
        print(file=self.process.stdin, flush=True)
        return json.loads(read_line(self.process))

    def do(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True, timeout=60)

    def press(self, *keys):
        for key in keys:
            self.do("key", key)
            self.state()
            self.state()

    def click(self, x, y):
        self.do("mousemove", x, y)
        self.state()
        self.do("click", 1)
        self.state()

    def until(self, holds, meanwhile=lambda state: None):
        deadline = monotonic() + PATIENCE
        while not holds(state := self.state()):
            assert monotonic() < deadline, state
            meanwhile(state)
        return state
